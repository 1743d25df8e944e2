//! The parts of a workload that can be read off a real run, without a search.

use super::pace::Pace;
use super::trace::{self, Trace};
use super::{median, ratio_of_sums, rounding};
use crate::hotspot::log::GcLog;
use crate::jvm::{Collector, Settings};
use crate::timeline::{Cause, CycleStep, Pause, PauseKind, Sample, Timeline};
use crate::units::{Bytes, Time};
use crate::workload::{self, Lifetime, Memory, Site};

const MOST_PHASES: usize = 96;
/// Rates closer together than this are one phase.
const SAME_LOAD: f64 = 0.12;

#[derive(Clone)]
pub struct Outline {
    pub duration: f64,
    pub rate: f64,
    /// When each ends, and its factor.
    pub phases: Vec<(f64, f64)>,
    /// When the JVM had started and filled its heap, and how much it had allocated by then. Not for a run under way.
    pub warm: Option<(f64, f64)>,
    /// How long the JVM had run before.
    pub history: Time,
    pub rise: Option<Rise>,
    /// Their share of the bytes, and the size of one.
    pub humongous: Option<(f64, Bytes)>,
    pub classes: Bytes,
    pub class_sites: Vec<Site>,
    pub system_gc_every: Option<Time>,
    pub object_size: Bytes,
}

/// Of what old collections leave.
#[derive(Clone, Copy)]
pub struct Rise {
    pub rate: f64,
    /// It goes on in both halves of the settled run, and is more than the scatter. One that levels off is a cache.
    pub is_steady: bool,
}

impl Outline {
    pub fn of(real: &GcLog, pace: &Pace, trace: &Trace, settings: &Settings) -> Self {
        let timeline = &real.timeline;
        let duration = timeline.end.min(workload::LONGEST / 2).secs();
        let warm = real.begins.is_zero().then(|| warm_at(timeline, pace).min(duration / 2.0));
        let from = warm.unwrap_or_default();
        let rate = ((pace.allocated_by(duration) - pace.allocated_by(from)) / (duration - from)).max(1.0);
        let collections = timeline.pauses.iter().filter(|pause| pause.kind != PauseKind::Other).count();
        let bins = (collections.max(trace.floors.len()) / 4).clamp(1, MOST_PHASES);
        let (classes, class_sites) = classes(timeline, settings);
        Self {
            duration,
            rate,
            phases: phases(pace, from, duration, bins).into_iter().map(|(end, own)| (end, own / rate)).collect(),
            warm: warm.map(|at| (at, pace.allocated_by(at))),
            history: real.begins,
            rise: rise(timeline, &trace.floors),
            humongous: humongous(timeline, pace, settings),
            classes,
            class_sites,
            system_gc_every: system_gc_every(timeline),
            object_size: Bytes::kib(1),
        }
    }

    /// The first `share` of the run, at the mean rate.
    pub fn shortened(&self, share: f64) -> Self {
        let warm = self.warm.map(|(at, allocated)| (at.min(allocated / self.rate), allocated));
        let duration = warm.map_or(0.0, |warm| warm.0) + self.duration * share;
        Self { duration, phases: vec![(duration, 1.0)], warm, history: Time::ZERO, ..self.clone() }
    }
}

/// The first collection, or the first that finds most of what is new dead.
fn warm_at(timeline: &Timeline, pace: &Pace) -> f64 {
    let level = |to: &Sample| (to.at.secs(), to.occupancy.heap.used.as_f64());
    let mut levels = trace::falls(&timeline.samples).map(level).take(8).peekable();
    let mut warm = levels.next().unwrap_or_default();
    while let Some(next) = levels.next_if(|_| warm.1 > pace.allocated_by(warm.0) * 0.9) {
        warm = next;
    }
    warm.0
}

/// When each ends, and its rate.
fn phases(pace: &Pace, from: f64, to: f64, bins: usize) -> Vec<(f64, f64)> {
    let rate = |start: f64, end: f64| (pace.allocated_by(end) - pace.allocated_by(start)) / (end - start);
    let edge = |bin: usize| from + (to - from) * bin as f64 / bins as f64;
    let (mut phases, mut start) = (Vec::new(), from);
    for bin in 1..bins {
        let (so_far, next) = (rate(start, edge(bin)), rate(edge(bin), edge(bin + 1)));
        if (next - so_far).abs() > SAME_LOAD * so_far.max(next) {
            phases.push((edge(bin), so_far));
            start = edge(bin);
        }
    }
    phases.push((to, rate(start, to)));
    phases
}

fn rise(timeline: &Timeline, floors: &[(f64, f64)]) -> Option<Rise> {
    let duration = timeline.end.secs();
    // Mixed collections leave the fuller regions alone, so garbage gathers over G1's first cycles.
    let is_early = floors.len() < 8 && timeline.pauses.iter().any(|pause| pause.kind == PauseKind::Mixed);
    let settled = &floors[floors.partition_point(|floor| floor.0 < duration / 5.0)..];
    let slope = |floors: &[(f64, f64)]| {
        let pairs = floors.iter().zip(&floors[floors.len().div_ceil(2)..]).filter(|(from, to)| to.0 > from.0);
        median(pairs.map(|(from, to)| (to.1 - from.1) / (to.0 - from.0)))
    };
    let (first, last, middle, whole) = (settled.first()?, settled.last()?, settled.len() / 2, slope(settled)?);
    let level = median(settled.iter().map(|floor| floor.1 - whole * floor.0))?;
    let scatter = median(settled.iter().map(|floor| (floor.1 - whole * floor.0 - level).abs()))?;
    let goes_on = |half| slope(half).is_some_and(|own| own > whole / 3.0);
    let risen = whole * (last.0 - first.0);
    (risen > 0.05 * first.1).then(|| Rise {
        // What has leaked cannot be more than the floor.
        rate: whole.min(0.9 * last.1 / duration.min(last.0 * 1.1)),
        is_steady: !is_early && risen > 4.0 * scatter && goes_on(&settled[..=middle]) && goes_on(&settled[middle..]),
    })
}

/// Only these make G1's old generation grow between pauses.
fn humongous(timeline: &Timeline, pace: &Pace, settings: &Settings) -> Option<(f64, Bytes)> {
    let region = settings.region.filter(|_| settings.collector == Collector::G1)?;
    let grown = |[last, pause]: &[Pause; 2]| {
        let grown = pause.before.old?.used.as_f64() - last.after.old?.used.as_f64();
        Some((grown, pace.allocated_by(pause.at.secs()) - pace.allocated_by(last.at.secs())))
    };
    let caused = timeline.pauses.iter().filter(|pause| pause.cause == Cause::G1Humongous).count();
    // Without the spaces, the pauses that they cause are all that shows.
    let by_causes = caused as f64 / timeline.pauses.len().max(1) as f64 / 2.0;
    let share = ratio_of_sums(timeline.pauses.array_windows().filter_map(grown)).unwrap_or(by_causes);
    // Eden is logged in whole regions, which blurs Old by up to one at each pause.
    let blur = region.as_f64() * timeline.pauses.len() as f64 / pace.total();
    (share > 0.01 && (caused > 0 || share > blur)).then_some((share.min(0.9), region / 16 * 15))
}

/// What is loaded at the start, and the sites that load more.
fn classes(timeline: &Timeline, settings: &Settings) -> (Bytes, Vec<Site>) {
    let all = timeline
        .samples
        .iter()
        .filter_map(|sample| Some((sample.at.secs(), sample.occupancy.metaspace?.used.as_f64())));
    let levels: Vec<_> = all.filter(|level| level.0 >= timeline.end.secs() / 5.0).collect();
    let (Some(first), Some(last)) = (levels.first(), levels.last()) else { return Default::default() };
    let noise = Bytes::mib(1).as_f64().max(first.1 / 20.0);
    let per_second = |amount: f64| if amount > noise && last.0 > first.0 { amount / (last.0 - first.0) } else { 0.0 };
    let lowest = |part: &[(f64, f64)]| part.iter().map(|level| level.1).fold(f64::INFINITY, f64::min);
    let unloaded = per_second(levels.array_windows().map(|[from, to]| (from.1 - to.1).max(0.0)).sum());
    let (early, late) = levels.split_at(levels.len() / 2);
    let kept = per_second(if unloaded > 0.0 { 2.0 * (lowest(late) - lowest(early)) } else { last.1 - first.1 });
    let site = |(name, rate, lifetime): (&str, f64, Lifetime)| Site {
        memory: Memory::Metaspace,
        steady: true,
        ..Site::new(name, rounding::rate(rate), Bytes::kib(4), lifetime)
    };
    let brief = Lifetime::Fixed(Time::from_millis(100));
    let sites = [("new classes", kept, Lifetime::Forever), ("passing classes", unloaded, brief)];
    let at_start = lowest(&levels) - kept * first.0 - settings.jdk.release().metaspace_at_start.as_f64();
    let at_start = if at_start > noise { rounding::size(at_start) } else { Bytes::ZERO };
    (at_start, sites.into_iter().filter(|site| site.1 > 0.0).map(site).collect())
}

/// As many as the run had, evenly spaced.
fn system_gc_every(timeline: &Timeline) -> Option<Time> {
    let is_one = |pause: &&Pause| {
        let begins = pause.step.is_some_and(CycleStep::begins_cycle);
        pause.cause == Cause::SystemGc && (begins || pause.kind == PauseKind::Full)
    };
    let times: Vec<_> = timeline.pauses.iter().filter(is_one).map(|pause| pause.at.secs()).collect();
    let (count, end) = (times.len() as f64, timeline.end.secs());
    let period = (times.last()? / count).clamp(end / (count + 0.9), end / (count + 0.1));
    Some(rounding::time(period, 3).max(Time::from_millis(1)))
}
