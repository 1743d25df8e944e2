//! A collector that could not keep to its plan, and stopped the program for longer.

use super::heap::{is_crowded, more_room};
use super::subject::is_forced_full;
use super::{Advice, Change, Evidence, Finding, Kind, Numbers, Remedy, Subject, indices};
use crate::jvm::{Collector, Flag};
use crate::timeline::{CycleStep, G1Reason, Mishap, PauseKind, Reason, Stall, StallKind};
use crate::units::{Bytes, Time};

/// Less waiting than this, in all, is lost among a machine's own hiccups.
const NOTICEABLE: Time = Time::from_millis(10);
/// Shenandoah slows threads a little in most cycles.
const HEAVY_PACING: f64 = 0.01;

/// The pauses that a log marks so, or that the model explains so, and `others`.
fn failed(
    subject: &Subject,
    mishap: Mishap,
    is_reason: impl Fn(&Reason) -> bool,
    others: Vec<usize>,
) -> Option<Vec<usize>> {
    let tells = |reason: &Reason| *reason == Reason::Logged(mishap) || is_reason(reason);
    let mut pauses = indices(subject, |pause| pause.reasons.iter().any(tells));
    pauses.extend(others);
    pauses.sort_unstable();
    pauses.dedup();
    Some(pauses).filter(|pauses| !pauses.is_empty())
}

pub(super) fn concurrent_mode(subject: &Subject, live: Option<Bytes>) -> Option<Finding> {
    if !subject.is(Collector::Cms) {
        return None;
    }
    // Unified logging names it only at the debug level, but a full collection amid a marking is one.
    let (mut is_marking, mut amid) = (false, Vec::new());
    for (index, pause) in subject.timeline.pauses.iter().enumerate() {
        amid.extend((is_marking && is_forced_full(pause)).then_some(index));
        if pause.kind != PauseKind::Young {
            is_marking = pause.step == Some(CycleStep::InitialMark);
        }
    }
    let is_reason = |reason: &Reason| matches!(reason, Reason::ConcurrentModeFailure { .. });
    // A cycle that has not even begun when Old is full is later still, though no log calls that a failure.
    let unbegun = || {
        Some(indices(subject, is_forced_full)).filter(|fulls| fulls.len() >= 2 && promotion(subject, live).is_none())
    };
    let pauses = failed(subject, Mishap::ConcurrentMode, is_reason, amid).or_else(unbegun)?;
    Some(Finding::of_pauses(Kind::ConcurrentModeFailure, pauses, subject, earlier_cycles(subject, live)))
}

/// A third of the way from the live data to a full Old, unless cycles begin as early already.
fn earlier_cycles(subject: &Subject, live: Option<Bytes>) -> Remedy {
    let share = live.map_or(0.4, |live| live.share_of(subject.old_room()));
    let percent = ((share + (1.0 - share) / 3.0) * 20.0).round() as u64 * 5;
    if is_crowded(subject, live)
        || subject.given(Flag::CMSInitiatingOccupancyFraction).is_some_and(|now| now <= percent)
    {
        return more_room(subject, live);
    }
    let changes = [
        Change::number(Flag::CMSInitiatingOccupancyFraction, percent),
        Change::switch(Flag::UseCMSInitiatingOccupancyOnly, true),
    ];
    Remedy::with_flags(Advice::EarlierCycles, changes.into(), subject)
}

pub(super) fn promotion(subject: &Subject, live: Option<Bytes>) -> Option<Finding> {
    let is_reason = |reason: &Reason| matches!(reason, Reason::PromotionFailed { .. });
    let pauses =
        failed(subject, Mishap::Promotion, is_reason, Vec::new()).filter(|_| subject.has_fixed_generations())?;
    let remedy = if subject.is(Collector::Cms) { earlier_cycles(subject, live) } else { more_room(subject, live) };
    Some(Finding::of_pauses(Kind::PromotionFailure, pauses, subject, remedy))
}

pub(super) fn evacuation(subject: &Subject, live: Option<Bytes>) -> Option<Finding> {
    if !subject.is(Collector::G1) {
        return None;
    }
    let is_reason = |reason: &Reason| matches!(reason, Reason::G1(G1Reason::EvacuationFailed { .. }));
    let pauses = failed(subject, Mishap::Evacuation, is_reason, Vec::new())?;
    let remedy = if subject.given(Flag::NewSize).is_some() && live.is_none_or(|live| live < subject.heap_limit / 2) {
        Remedy::with_flags(Advice::FreeYoung, super::young::unfixed(), subject)
    } else {
        Remedy::larger_heap(subject, live)
    };
    Some(Finding::of_pauses(Kind::EvacuationFailure, pauses, subject, remedy))
}

pub(super) fn stalls(subject: &Subject, live: Option<Bytes>) -> Option<Finding> {
    let timeline = subject.timeline;
    let of_kind = |kind| timeline.stalls.iter().filter(move |stall| stall.kind == kind);
    let is_paced = subject.share_of_time(of_kind(StallKind::Pacing).map(|stall| stall.length).sum()) >= HEAVY_PACING;
    let counts = |stall: &&Stall| stall.kind == StallKind::Allocation || (stall.kind == StallKind::Pacing && is_paced);
    let stalls = || timeline.stalls.iter().filter(counts);
    let pauses = indices(subject, |pause| subject.is_low_pause() && (pause.is_degenerated() || is_forced_full(pause)));
    let lengths =
        || stalls().map(|stall| stall.length).chain(pauses.iter().map(|&index| timeline.pauses[index].length));
    if lengths().sum::<Time>() < NOTICEABLE && lengths().count() < 3 {
        return None;
    }
    // Application time stands still in a stall.
    let mut ranges: Vec<_> = stalls().map(|stall| stall.at..=stall.at).collect();
    ranges.dedup();
    let (numbers, remedy) = (
        Numbers::of_stops(lengths()),
        Remedy::larger_heap(subject, live.max(Some(subject.heap_limit.scaled(2.0 / 3.0)))),
    );
    Some(Finding { kind: Kind::Stalls, numbers, evidence: Evidence { pauses, ranges }, remedy })
}
