//! One flag, stepped through a range.

use crate::jvm::{self, CommandLine, Flag, Jdk, Kind, Origin, Settings, Value};
use crate::simulation::Inputs;
use crate::units::Bytes;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub flag: Flag,
    pub from: f64,
    pub to: f64,
    pub steps: u32,
}

impl Sweep {
    pub const MOST_STEPS: u32 = 100;
    const USUAL_STEPS: u32 = 8;

    /// The flags that can make a difference to this JVM, those with a control first.
    pub fn flags(settings: &Settings) -> Vec<Flag> {
        let matters = |&flag: &Flag| flag.exists_in(settings.jdk) && settings.heeds(flag);
        let mut flags: Vec<_> = Flag::VARIANTS.iter().copied().filter(matters).collect();
        flags.retain(|&flag| !flag.selects_collector() && !flag.only_reports());
        flags.sort_by_key(|flag| !flag.is_tunable());
        flags
    }

    /// A range that is worth a first look.
    pub fn around(flag: Flag, settings: &Settings) -> Self {
        let (heap, now, allowed) = (settings.heap.max.as_f64(), settings.value(flag), flag.range(settings.jdk));
        let (from, to) = match (flag, flag.kind()) {
            (_, Kind::Switch) => (0.0, 1.0),
            (Flag::NewSize | Flag::MaxNewSize, _) => (heap / 16.0, heap / 2.0),
            (Flag::InitialHeapSize | Flag::MinHeapSize | Flag::SoftMaxHeapSize, _) => (heap / 8.0, heap),
            (Flag::MaxHeapSize, _) => (heap / 4.0, heap * 2.0),
            _ if flag.is_tunable() => flag.slider().into_inner(),
            (_, Kind::Size) if now.is_unlimited() || now.as_u64() == 0 => (heap / 64.0, heap / 8.0),
            _ => (now.as_f64() / 2.0, (now.as_f64() * 4.0).max(8.0)),
        };
        let [from, to] = [from, to].map(|end| end.max(*allowed.start()).min(*allowed.end()));
        Self { flag, from, to, steps: Self::USUAL_STEPS }
    }

    /// As `-Xmn`, `Xmn`, `NewSize` or `-XX:NewSize`, in any case.
    pub fn flag_named(typed: &str) -> Option<Flag> {
        let name = typed.trim_start_matches('-').trim_start_matches("XX:").trim_start_matches(['+', '-']);
        let is_called = |flag: &Flag| {
            [flag.name(), flag.label().trim_start_matches('-')].iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        Flag::VARIANTS.iter().copied().find(is_called)
    }

    /// An end of a range, as the JVM reads it or as Tenure prints it: `1536m`, `1.5 GB`.
    pub fn read_end(flag: Flag, typed: &str, jdk: Jdk) -> Option<f64> {
        let otherwise = || match flag.kind() {
            Kind::Size => typed.parse().ok().map(Bytes::as_f64),
            Kind::Switch => typed.parse::<bool>().ok().map(f64::from),
            Kind::Decimal => typed.parse().ok().filter(|number: &f64| number.is_finite()),
            Kind::Number => None,
        };
        flag.kind().parse(typed.trim(), jdk).map(Value::as_f64).or_else(otherwise)
    }

    /// In rising order and evenly spread, but rounded to values that a person would type.
    pub fn values(&self) -> Vec<Value> {
        let (least, most) = (self.from.min(self.to), self.from.max(self.to));
        let gaps = self.steps.clamp(2, Self::MOST_STEPS) - 1;
        let gap = (most - least) / f64::from(gaps);
        let amount = |step| match (self.flag, least + gap * f64::from(step)) {
            (Flag::G1HeapRegionSize | Flag::ShenandoahRegionSize | Flag::ObjectAlignmentInBytes, _) => {
                (least.max(1.0) * (most / least.max(1.0)).powf(f64::from(step) / f64::from(gaps))).log2().round().exp2()
            }
            _ if step == gaps => most,
            (_, exact) if step == 0 || gap == 0.0 => exact,
            (flag, exact) => {
                let grain = match flag.kind() {
                    Kind::Size => (gap / 4.0).log2().floor().exp2(),
                    Kind::Decimal => return (exact * 100.0).round() / 100.0,
                    Kind::Switch | Kind::Number => 1.0,
                };
                (exact / grain).round() * grain
            }
        };
        let mut values: Vec<_> = (0..=gaps).map(|step| self.flag.kind().value_of(amount(step))).collect();
        values.dedup();
        values
    }

    /// `base` with the flag at `value`. A heap of fixed size stays fixed, so `-Xms` then follows `-Xmx`.
    pub fn at(&self, value: Value, base: &Inputs) -> Inputs {
        let mut line = CommandLine::parse(&base.flags);
        let is_fixed =
            |now: Settings| now.origin(Flag::InitialHeapSize) == Origin::User && now.heap.initial == now.heap.max;
        if self.flag == Flag::MaxHeapSize && jvm::resolve(&line, base.jdk, base.machine).is_ok_and(is_fixed) {
            line.set(Flag::InitialHeapSize, value, base.jdk);
        }
        line.set(self.flag, value, base.jdk);
        Inputs { flags: line.to_string(), ..base.clone() }
    }
}
