//! The sizes of the heap and its generations, as flags, from what the pauses of a real run show.

use super::{MIB, median, quantile};
use crate::hotspot::log::GcLog;
use crate::jvm::{Collector, CommandLine, Flag, Origin, Settings, Value};
use crate::timeline::{Cause, Pause, PauseKind, Space, Timeline};
use crate::units::Bytes;

pub fn whole_mib(bytes: f64) -> f64 {
    (bytes / MIB).round().max(1.0) * MIB
}

pub fn widest(real: &GcLog) -> Bytes {
    real.timeline
        .samples
        .iter()
        .map(|sample| sample.occupancy.heap.capacity)
        .chain(real.heap_max)
        .max()
        .unwrap_or_default()
}

/// Young collections that a full Eden caused.
fn regular(timeline: &Timeline) -> impl Iterator<Item = &Pause> + Clone {
    let is_regular = |cause| matches!(cause, Cause::AllocationFailure | Cause::G1Evacuation | Cause::Unrecorded);
    timeline
        .pauses
        .iter()
        .filter(move |pause| pause.kind == PauseKind::Young && is_regular(pause.cause) && pause.after.is_recorded())
}

/// How much the heap rises between two of them.
fn edens(timeline: &Timeline) -> impl Iterator<Item = f64> {
    let pauses = regular(timeline);
    pauses.clone().zip(pauses.skip(1)).map(|(last, pause)| match pause.before.eden {
        Some(eden) => eden.used.as_f64(),
        None => (pause.before.heap.used - last.after.heap.used).as_f64(),
    })
}

/// Eden, if it is always about the same.
pub fn usual_eden(timeline: &Timeline) -> Option<f64> {
    let (low, high) = (quantile(edens(timeline), 0.35)?, quantile(edens(timeline), 0.9)?);
    median(edens(timeline)).filter(|_| high - low <= (high / 50.0).max(MIB))
}

/// The young generation of Serial, Parallel or CMS.
#[derive(Clone, Copy)]
struct Young {
    eden: f64,
    survivor: f64,
}

impl Young {
    fn of(pause: &Pause, timeline: &Timeline, usual_ratio: f64) -> Option<Self> {
        let before = pause.before;
        let logged = before.eden.zip(before.of(Space::Survivor)).filter(|(eden, _)| !eden.capacity.is_zero());
        if let Some((eden, survivor)) = logged {
            return Some(Self { eden: eden.capacity.as_f64(), survivor: survivor.capacity.as_f64() });
        }
        let eden = usual_eden(timeline).or(before.eden.map(|eden| eden.used.as_f64()));
        let Some(old) = before.old else { return eden.map(|eden| Self { eden, survivor: eden / usual_ratio }) };
        // The capacity counts Eden and one survivor space.
        let both = (before.heap.capacity - old.capacity).as_f64();
        let ratio = eden.map(|eden| (eden / (both - eden)).round()).filter(|ratio| (1.0..=32.0).contains(ratio));
        let survivor = both / (ratio.unwrap_or(usual_ratio) + 1.0);
        Some(Self { eden: both - survivor, survivor })
    }

    fn total(self) -> f64 {
        self.eden + 2.0 * self.survivor
    }
}

fn usual_ratio(settings: &Settings) -> f64 {
    if settings.collector == Collector::Parallel { 6.0 } else { 8.0 }
}

/// At the first regular collection, and where the old generation was widest.
fn generations(real: &GcLog, settings: &Settings) -> Option<[(f64, Young); 2]> {
    settings.generations?;
    let timeline = &real.timeline;
    let width = |pause: &&Pause| (pause.before.old.map(|old| old.capacity), pause.before.heap.capacity);
    let sizes = |pause: &Pause| {
        let young = Young::of(pause, timeline, usual_ratio(settings))?;
        // A log without details cuts the capacity to megabytes.
        let cut = if pause.before.old.is_none() { MIB / 2.0 } else { 0.0 };
        Some((pause.before.heap.capacity.as_f64() + young.survivor + cut, young))
    };
    let first = regular(timeline).next()?;
    let widest = regular(timeline)
        .max_by_key(width)
        .filter(|widest| width(widest).0 != width(&first).0 || first.before.old.is_none());
    Some([sizes(first)?, sizes(widest.unwrap_or(first))?])
}

pub fn heap(real: &GcLog, settings: &Settings) -> Vec<(Flag, f64)> {
    let first = real.timeline.samples.first().map(|sample| sample.occupancy.heap.capacity.as_f64()).unwrap_or_default();
    let (initial, reached) = generations(real, settings).map_or((first, 0.0), |[first, widest]| (first.0, widest.0));
    let max = real.heap_max.map_or(whole_mib(reached.max(widest(real).as_f64())), Bytes::as_f64);
    let initial = if initial > max * 0.97 { max } else { whole_mib(initial) };
    vec![(Flag::InitialHeapSize, initial), (Flag::MaxHeapSize, max)]
}

/// Where recorded flags leave the heap to a machine that is not known.
pub fn complete(line: &mut CommandLine, real: &GcLog, settings: &Settings) {
    for (flag, size) in heap(real, settings) {
        if settings.origin(flag) != Origin::User {
            line.set(flag, Value::Size(Bytes::new(size as u64)), settings.jdk);
        }
    }
}

pub fn young(real: &GcLog, settings: &Settings) -> Vec<(Flag, f64)> {
    let (Some([(_, first), (_, widest)]), Some(usual)) = (generations(real, settings), settings.generations) else {
        return Vec::new();
    };
    let is_fixed = usual_eden(&real.timeline).is_some_and(|eden| (eden - first.eden).abs() < eden / 20.0);
    let is_near = |size: f64, usual: Bytes| (size - usual.as_f64()).abs() <= (size / 50.0).max(MIB);
    let is_usual = is_near(first.total(), usual.young_initial) && (!is_fixed || usual.young_initial == usual.young_max);
    let has_grown = widest.total() > first.total() * 1.1 && !is_fixed;
    let ratio = (first.eden / first.survivor).round().max(1.0);
    let flags = [
        (!is_usual && !has_grown, Flag::NewSize, whole_mib(first.total())),
        (ratio != usual_ratio(settings) && (is_fixed || real.begins.is_zero()), Flag::SurvivorRatio, ratio),
        (is_fixed && settings.collector == Collector::Parallel, Flag::UseAdaptiveSizePolicy, 0.0),
    ];
    flags.into_iter().filter(|flag| flag.0).map(|(_, flag, value)| (flag, value)).collect()
}

/// G1's region, and its young generation if that never changes.
pub fn regions(real: &GcLog, settings: &Settings) -> Vec<(Flag, f64)> {
    let Some(usual) = settings.region.filter(|_| settings.collector == Collector::G1) else { return Vec::new() };
    let region = real.region.unwrap_or(usual).as_f64();
    let young = |pause: &Pause| Some((pause.before.eden?.used + pause.before.of(Space::Survivor)?.used).as_f64());
    let sizes = || regular(&real.timeline).filter_map(young);
    let fixed = || {
        let (low, high) = (quantile(sizes(), 0.1)?, quantile(sizes(), 1.0)?);
        let is_usual_most = (high / settings.heap.max.as_f64() - 0.6).abs() < 0.02;
        median(sizes())
            .filter(|_| high - low <= region && !is_usual_most && sizes().count() >= super::FEWEST_COLLECTIONS)
    };
    let other_region = (region != usual.as_f64()).then_some((Flag::G1HeapRegionSize, region));
    other_region.into_iter().chain(fixed().map(|size| (Flag::NewSize, whole_mib(size)))).collect()
}
