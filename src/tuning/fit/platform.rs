//! The JDK, the machine and the flags of a real run.

use super::{median, quantile, rounding, sizes};
use crate::hotspot::log::GcLog;
use crate::jvm::{self, Collector, CommandLine, Flag, Jdk, Kind, Machine, Settings, Value};
use crate::timeline::{Cause, CycleStep, Pause, PauseKind, Timeline};
use crate::units::Time;
use strum::VariantArray;

pub struct Platform {
    pub flags: String,
    pub settings: Settings,
    /// Whether the flags are the run's own, and not inferred.
    pub is_recorded: bool,
    /// Other flags that the run may have had, which only playing them can tell.
    pub variants: Vec<String>,
}

/// Logs name their release up to JDK 8 and from JDK 17 on, but only with details.
pub fn jdk_of(real: &GcLog) -> Jdk {
    let has_details = real.timeline.pauses.iter().any(|pause| pause.after.old.is_some());
    let assumed = match real.collector {
        _ if !real.is_unified => Jdk::V8,
        Some(Collector::Cms) => Jdk::V11,
        _ if has_details && real.begins.is_zero() => Jdk::V11,
        _ => Jdk::V17,
    };
    let named = real.jdk.map_or(assumed, |number| Jdk::nearest(number).unwrap_or(Jdk::V8));
    // Vendors have brought collectors to older releases.
    let has_collector = |jdk: &Jdk| *jdk >= named && real.collector.is_none_or(|collector| collector.is_in(*jdk));
    Jdk::VARIANTS.iter().copied().find(has_collector).unwrap_or(named)
}

impl Platform {
    pub fn of(real: &GcLog) -> Option<Self> {
        let (jdk, usual) = (jdk_of(real), Machine::default());
        let cpus = real.timeline.cpus.or_else(|| cpus_at_work(real)).unwrap_or(usual.cpus).max(1);
        let machine = Machine { cpus, ram: real.ram.unwrap_or(usual.ram.max(sizes::widest(real) * 2)), ..usual };
        let resolve = |line: &CommandLine| jvm::resolve(line, jdk, machine).ok();
        let collector = real.collector.or_else(|| Some(resolve(&CommandLine::default())?.collector))?;
        let recorded = real.flags.as_deref().map(|flags| {
            let mut line = modelled(flags, collector, jdk);
            let settings = resolve(&line)?;
            sizes::complete(&mut line, real, &settings);
            Some((resolve(&line)?, line))
        });
        if let Some((settings, line)) = recorded.flatten() {
            return Some(Self { flags: line.to_string(), settings, is_recorded: true, variants: Vec::new() });
        }
        // Each group of flags is kept only if the JVM would start with it.
        let with = |line: &CommandLine, group: &[(Flag, f64)]| {
            let mut line = line.clone();
            let present = group.iter().filter(|(flag, _)| flag.exists_in(jdk));
            present.for_each(|&(flag, amount)| line.set(flag, flag.kind().value_of(amount), jdk));
            resolve(&line).map(|_| line)
        };
        let mut line = CommandLine::default();
        line.choose(collector, jdk);
        for group in [sizes::heap, sizes::young, sizes::regions, tenuring] {
            line = with(&line, &group(real, &resolve(&line)?)).unwrap_or(line);
        }
        let settings = resolve(&line)?;
        let variants = variants(real, &settings).into_iter().filter_map(|group| Some(with(&line, &group)?.to_string()));
        Some(Self { flags: line.to_string(), variants: variants.collect(), settings, is_recorded: false })
    }
}

/// Those of `flags` that the model heeds. The rest may name files and commands, and a session gets passed around.
fn modelled(flags: &str, collector: Collector, jdk: Jdk) -> CommandLine {
    let respelled = |word: &str| {
        if Flag::VARIANTS.iter().filter_map(|flag| flag.shorthand()).any(|short| word.starts_with(short)) {
            return Some(word.to_owned());
        }
        let setting = word.strip_prefix("-XX:")?.trim_start_matches(['+', '-']);
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        let Ok(flag) = name.parse::<Flag>() else { return name.starts_with("Unlock").then(|| word.to_owned()) };
        // JDK 8 lists these though it chose them itself, and they would not suit a larger heap.
        let is_chosen =
            matches!(flag, Flag::UseCompressedOops | Flag::UseCompressedClassPointers) && word.contains('+');
        let size = flag.kind().parse(value, jdk).filter(|_| flag.kind() == Kind::Size);
        // `-Xmn` would also set a most size.
        let spelled = |size: Value| if flag == Flag::NewSize { flag.spelled_in_full(size) } else { flag.spelled(size) };
        let is_kept = flag.exists_in(jdk) && flag.affects(collector) && !flag.only_reports() && !is_chosen;
        is_kept.then(|| size.map_or_else(|| word.to_owned(), spelled))
    };
    let mut words: Vec<_> = flags.split_whitespace().filter_map(respelled).collect();
    let [least, most] = ["-XX:NewSize=", "-XX:MaxNewSize="]
        .map(|name| words.iter().find_map(|word| Some(word.strip_prefix(name)?.to_owned())));
    if let Some(size) = least.filter(|least| most.as_ref() == Some(least)) {
        words.retain(|word| !word.contains("NewSize="));
        words.push(format!("-Xmn{size}"));
    }
    let mut line = CommandLine::from_words(words);
    if !line.names_collector() {
        line.choose(collector, jdk);
    }
    line
}

/// As many as the pauses kept busy, which is all that bears on their length.
fn cpus_at_work(real: &GcLog) -> Option<u32> {
    let young = real.timeline.pauses.iter().filter(|pause| pause.kind == PauseKind::Young);
    let sums =
        young.filter_map(|pause| Some((pause.cpu?, pause.length))).reduce(|all, own| (all.0 + own.0, all.1 + own.1));
    let (cpu, length) =
        sums.filter(|sums| sums.1 >= Time::from_millis(50) && real.collector != Some(Collector::Serial))?;
    Some((cpu.share_of(length) - 0.4).ceil().clamp(2.0, 256.0) as u32)
}

fn tenuring(real: &GcLog, settings: &Settings) -> Vec<(Flag, f64)> {
    let logged = real.timeline.pauses.iter().find_map(|pause| Some(u64::from(pause.ages.as_ref()?.max_threshold)));
    let other = logged.filter(|&max| max != settings.number(Flag::MaxTenuringThreshold));
    other.map(|max| (Flag::MaxTenuringThreshold, max as f64)).into_iter().collect()
}

fn variants(real: &GcLog, settings: &Settings) -> Vec<Vec<(Flag, f64)>> {
    let timeline = &real.timeline;
    let young = || timeline.pauses.iter().filter(|pause| pause.kind == PauseKind::Young);
    let initiating = initiating_percent(timeline, settings.collector);
    let early = (Flag::MaxTenuringThreshold, 1.0);
    let lacks_ages = young().next().is_some() && young().all(|pause| pause.ages.is_none());
    let own = match settings.collector {
        Collector::Cms => vec![
            initiating
                .map(|at| vec![(Flag::CMSInitiatingOccupancyFraction, at), (Flag::UseCMSInitiatingOccupancyOnly, 1.0)]),
        ],
        Collector::G1 => {
            let goal = quantile(young().map(|pause| pause.length.millis()), 0.9).filter(|&millis| millis < 100.0);
            vec![
                initiating.map(|at| vec![(Flag::InitiatingHeapOccupancyPercent, at), (Flag::G1UseAdaptiveIHOP, 0.0)]),
                goal.map(|millis| vec![(Flag::MaxGCPauseMillis, rounding::significant(millis, 1).max(2.0))]),
                sizes::usual_eden(timeline).map(|eden| vec![(Flag::NewSize, sizes::whole_mib(eden * 8.0 / 7.0))]),
            ]
        }
        Collector::Zgc => vec![Some(vec![(Flag::ZGenerational, 1.0)])],
        Collector::Serial | Collector::Parallel | Collector::Shenandoah => Vec::new(),
    };
    own.into_iter().flatten().chain(lacks_ages.then(|| vec![early])).collect()
}

/// Between the occupancy that began no cycle and the one that did.
fn initiating_percent(timeline: &Timeline, collector: Collector) -> Option<f64> {
    let fill = |pause: &Pause| {
        let old = pause.after.old.filter(|_| pause.kind == PauseKind::Young)?;
        Some(old.used.share_of(if collector == Collector::G1 { pause.after.heap.capacity } else { old.capacity }))
    };
    let crossing = |[earlier, last, pause]: &[Pause; 3]| {
        let begins = matches!(pause.step, Some(CycleStep::ConcurrentStart | CycleStep::InitialMark));
        let is_by_occupancy = !matches!(pause.cause, Cause::SystemGc | Cause::MetadataThreshold | Cause::G1Periodic);
        (begins && is_by_occupancy).then_some((fill(earlier).unwrap_or(fill(last)?) + fill(last)?) * 50.0)
    };
    median(timeline.pauses.array_windows().filter_map(crossing)).map(f64::round)
}
