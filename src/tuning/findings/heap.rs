//! The size of the whole heap: too small for the live data, or changing all the time.

use super::floors::traces_all;
use super::subject::{is_forced, is_forced_full};
use super::{Advice, Change, Evidence, Finding, Kind, Numbers, Remedy, Subject, indices, median};
use crate::jvm::Flag;
use crate::timeline::Pause;
use crate::units::{Bytes, Time};

/// Live data beyond this share of its room leaves each collection little to free.
const CROWDED: f64 = 0.7;
/// A change of capacity by less than this share is a collector's fine tuning.
const SWING: f64 = 0.25;
/// Once or twice is a start or an accident.
const REPEATED: usize = 3;
const MANY: usize = 10;

pub(super) fn is_crowded(subject: &Subject, live: Option<Bytes>) -> bool {
    live.is_some_and(|live| live >= subject.old_room().scaled(CROWDED))
}

pub(super) fn too_small(subject: &Subject, live: Option<Bytes>) -> Option<Finding> {
    let (timeline, limit) = (subject.timeline, subject.heap_limit);
    let finding = |numbers, evidence, remedy| Some(Finding { kind: Kind::HeapTooSmall, numbers, evidence, remedy });
    let fulls = indices(subject, is_forced_full);
    if let Some((at, _)) = subject.out_of_memory.filter(|_| subject.has_run_out_of_heap()) {
        let evidence = Evidence { pauses: fulls, ranges: vec![at..=at] };
        return finding(
            Numbers::OutOfMemory { at, limit },
            evidence,
            Remedy::larger_heap(subject, Some(limit.scaled(2.0 / 3.0))),
        );
    }
    let cost = |all: &[usize]| subject.share_of_time(all.iter().map(|&index| timeline.pauses[index].length).sum());
    // A heap may be too small only at the day's peak.
    let (left, crowded) = (|&index: &usize| timeline.pauses[index].after.heap.used, subject.old_room().scaled(CROWDED));
    let fulls: Vec<_> = fulls.into_iter().filter(|index| left(index) >= crowded).collect();
    let (live, pauses) =
        if fulls.len() >= MANY || (fulls.len() >= REPEATED && (!subject.has_times || cost(&fulls) >= 0.002)) {
            (median(fulls.iter().map(left))?, fulls)
        } else {
            let tracings = indices(subject, |pause| traces_all(pause) && is_forced(pause.cause));
            let concurrent: Time = timeline.phases.iter().map(|phase| phase.end - phase.start).sum();
            let is_costly = tracings.len() >= MANY && (concurrent >= timeline.end / 4 || cost(&tracings) >= 0.02);
            (live.filter(|&live| is_costly && live >= crowded)?, tracings)
        };
    let numbers = Numbers::Crowding { live, room: subject.old_room(), collections: pauses.len() };
    finding(numbers, Evidence::of_pauses(pauses), more_room(subject, Some(live)))
}

/// For long-lived data: from a young generation that has more than its share, or else from a larger heap.
pub(super) fn more_room(subject: &Subject, live: Option<Bytes>) -> Remedy {
    let limit = subject.heap_limit;
    if subject.old_room() < limit / 2 && live.is_some_and(|live| live <= limit / 3) {
        return Remedy::with_flags(Advice::LargerOld, vec![Change::size(Flag::NewSize, limit / 3)], subject);
    }
    Remedy::larger_heap(subject, live)
}

pub(super) fn resizing(subject: &Subject) -> Option<Finding> {
    // These give memory back beside the program, at no cost in pauses.
    if subject.is_low_pause() || subject.given(Flag::InitialHeapSize) >= Some(subject.heap_limit.get()) {
        return None;
    }
    let all = &subject.timeline.pauses;
    let capacities = || {
        all.iter()
            .enumerate()
            .filter(|(_, pause)| pause.after.is_recorded())
            .map(|(index, pause)| (index, pause.after.heap.capacity))
    };
    let (mut turns, mut regrowths, mut extreme, mut has_shrunk) = (Vec::new(), 0, capacities().next()?.1, false);
    for (index, capacity) in capacities() {
        let (low, high) = (capacity.min(extreme), capacity.max(extreme));
        if (capacity < extreme) == has_shrunk {
            extreme = capacity;
        } else if high - low >= high.scaled(SWING) {
            regrowths += usize::from(has_shrunk);
            (has_shrunk, extreme) = (!has_shrunk, capacity);
            turns.push(index);
        }
    }
    let only_grew = |pause: &Pause| {
        let (before, after) = (pause.before.heap.capacity, pause.after.heap.capacity);
        is_forced_full(pause) && after > before.scaled(1.1) && before < subject.heap_limit.scaled(1.0 - SWING)
    };
    // A swing for each day's peak costs nothing.
    let is_frequent = !subject.has_times || subject.timeline.end <= Time::from_secs(3600) * regrowths as u64;
    let pauses = if regrowths >= REPEATED && is_frequent {
        turns
    } else {
        Some(indices(subject, only_grew)).filter(|fulls| fulls.len() >= REPEATED)?
    };
    let sides = pauses.iter().flat_map(|&index| [all[index].before, all[index].after]).map(|side| side.heap.capacity);
    let (least, most) = (sides.filter(|size| !size.is_zero()).min()?, capacities().map(|(_, size)| size).max()?);
    let initial = super::remedy::rounded(most).min(subject.heap_limit).align_down(Bytes::mib(1));
    Some(Finding {
        kind: Kind::ResizingChurn,
        numbers: Numbers::Resizes { count: pauses.len(), least, most },
        evidence: Evidence::of_pauses(pauses),
        remedy: Remedy::with_flags(
            Advice::FixedHeap,
            vec![Change::Set(Flag::InitialHeapSize, initial.into())],
            subject,
        ),
    })
}
