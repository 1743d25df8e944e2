//! Command lines that a JVM accepts, drawn from the table of flags.

use super::sources::spread;
use fastrand::Rng;
use strum::VariantArray;
use tenure::jvm::{self, BarrierSwitch, Collector, CommandLine, Flag, Jdk, Kind, Machine, Settings, Textbook, Value};
use tenure::simulation::{Inputs, Intervention, Source};
use tenure::units::{Bytes, Time};

const MIB: u64 = 1 << 20;

fn heap(random: &mut Rng) -> u64 {
    match random.u8(..10) {
        0 => random.u64(1..=8) * MIB,
        1 => random.choice([16 << 40, 16 << 40, 128 << 40]).unwrap(),
        2 | 3 => spread(random, MIB, 16 << 40) / MIB * MIB,
        _ => spread(random, 4 * MIB, 512 * MIB) / MIB * MIB,
    }
}

/// At an end of what the JDK accepts, or anywhere between, or near what it would be anyway.
fn value(flag: Flag, jdk: Jdk, heap: u64, random: &mut Rng) -> Value {
    let (least, most) = flag.range(jdk).into_inner();
    let amount = match (flag.kind(), random.u8(..8)) {
        (Kind::Switch, _) => random.u8(..2).into(),
        (_, 0) => least,
        (_, 1) => most,
        (_, 2) => *random.choice(&[1.0, 2.0, 99.0, 100.0, i32::MAX.into(), u32::MAX.into(), 1e14, 9e18]).unwrap(),
        (Kind::Size, 3) => (1_u64 << random.u32(..45)) as f64,
        (Kind::Size, 4) => heap as f64 * random.f64(),
        (Kind::Size, _) => spread(random, 1024, heap) as f64,
        (Kind::Decimal, 3) => 0.1_f64.powi(random.i32(1..12)),
        (_, 3 | 4) => flag.default(jdk).as_f64() * random.f64() * 3.0,
        _ => spread(random, 1, 300) as f64,
    };
    flag.kind().value_of(amount.max(least).min(most))
}

/// Its source is still to be replaced.
pub fn any(random: &mut Rng, is_program: bool) -> (Inputs, Settings) {
    let collector = *random.choice(Collector::VARIANTS).unwrap();
    let jdks: Vec<_> = Jdk::VARIANTS.iter().copied().filter(|&jdk| collector.is_in(jdk)).collect();
    let (jdk, heap) = (random.choice(jdks).unwrap(), heap(random));
    let mut machine = Machine { cpus: random.choice([1, 2, 4, 4, 64, 4096]).unwrap(), ..Machine::default() };
    if random.u8(..8) == 0 {
        let [young_percent, full_percent, concurrent_percent] = [(); 3].map(|()| spread(random, 1, 100_000) as u32);
        machine.calibration = jvm::Calibration { young_percent, full_percent, concurrent_percent };
    }
    let mut line = CommandLine::default();
    line.choose(collector, jdk);
    match random.u8(..8) {
        0 if is_program => line.choose_textbook(*random.choice(Textbook::VARIANTS).unwrap()),
        1 | 2 if is_program && collector == Collector::Cms => {
            line.set_barrier(random.choice(BarrierSwitch::VARIANTS).copied());
        }
        _ => {}
    }
    let resolve = |line: &CommandLine| jvm::resolve(&CommandLine::parse(&line.to_string()), jdk, machine);
    let heeded: Vec<_> = Flag::VARIANTS.iter().filter(|flag| flag.exists_in(jdk) && flag.affects(collector)).collect();
    let mut changes = vec![(Flag::MaxHeapSize, Bytes::new(heap).into())];
    changes.extend(random.bool().then_some((Flag::InitialHeapSize, Bytes::new(heap).into())));
    changes.extend(random.bool().then_some((Flag::ZGenerational, true.into())).filter(|_| collector == Collector::Zgc));
    for _ in 0..random.choice([0, 2, 5, 12, 40]).unwrap() {
        let flag = if random.u8(..10) == 0 { Flag::NewSize } else { **random.choice(&heeded).unwrap() };
        changes.push((flag, value(flag, jdk, heap, random)));
    }
    for (flag, value) in changes {
        let mut changed = line.clone();
        changed.set(flag, value, jdk);
        if resolve(&changed).is_ok() {
            line = changed;
        }
    }
    let Ok(settings) = resolve(&line) else { return any(random, is_program) };
    let clicks = (0..random.u8(..3)).map(|_| Time::from_nanos(spread(random, 1, 100_000_000_000) - 1));
    let interventions = clicks.map(|at| Intervention::PerformGc { at }).collect();
    let empty = Inputs::new(Source::Java { code: String::new(), method: None });
    (Inputs { jdk, machine, flags: line.to_string(), interventions, ..empty }, settings)
}
