//! A young generation that is collected too often, or lets short-lived objects through to Old.

use super::floors::{Floors, traces_all};
use super::heap::is_crowded;
use super::remedy::{heap_of, rounded};
use super::subject::is_forced;
use super::{Advice, Change, Evidence, Finding, Kind, Numbers, Remedy, Subject, indices, median};
use crate::jvm::{Collector, Flag};
use crate::timeline::{Cause, Pause, PauseKind, Reason, Space};
use crate::units::{Bytes, Time};

/// Fewer young collections tell nothing of a steady state.
const ENOUGH: usize = 10;
/// Of what leaves Eden. A healthy service promotes about a hundredth.
const HEAVY_PROMOTION: f64 = 0.05;
/// Of the time on the wall.
const COSTLY: f64 = 0.02;

/// One young collection that Eden's filling up began.
#[derive(Clone, Copy)]
pub(super) struct Scavenge {
    index: usize,
    at: Time,
    length: Time,
    may_be_early: bool,
    /// What left Eden, dead or alive.
    eden: Bytes,
    promoted: Bytes,
    survivors: Bytes,
}

pub(super) fn scavenges(subject: &Subject) -> Vec<Scavenge> {
    let (mut all, mut last) = (Vec::with_capacity(subject.timeline.pauses.len()), None);
    let pauses = subject.timeline.pauses.iter().enumerate();
    for (index, pause) in pauses.filter(|(_, pause)| pause.kind != PauseKind::Other && pause.after.is_recorded()) {
        let (before, after) = (&pause.before, &pause.after);
        let Some(left) = last.replace(after.heap.used) else { continue };
        if pause.kind == PauseKind::Young && is_forced(pause.cause) && pause.cause != Cause::G1Humongous {
            let growth = before.old.zip(after.old).map(|(before, after)| after.used - before.used);
            all.push(Scavenge {
                index,
                at: pause.at,
                length: pause.length,
                may_be_early: is_early(pause) != Some(false),
                eden: before.eden.map_or(before.heap.used - left, |eden| eden.used),
                promoted: pause.promoted.or(growth).unwrap_or(after.heap.used - left),
                survivors: after.of(Space::Survivor).unwrap_or_default().used,
            });
        }
    }
    all
}

/// Whether the survivor space, and not their age, decided what was promoted. `None` where the source does not tell.
fn is_early(pause: &Pause) -> Option<bool> {
    let overflowed = pause.reasons.iter().any(|reason| matches!(reason, Reason::Overflowed { .. }));
    let is_hasty = pause.ages.as_ref().map(|ages| ages.threshold <= 1);
    let survivor = pause.after.of(Space::Survivor).filter(|usage| !usage.capacity.is_zero());
    // Beyond half full, the threshold falls.
    let is_full = survivor.map(|usage| usage.fill() > 0.5 || usage.used.is_zero());
    [overflowed.then_some(true), is_hasty, is_full].into_iter().flatten().max()
}

pub(super) fn premature_promotion(subject: &Subject, all: &[Scavenge], floors: &Floors) -> Option<Finding> {
    let live = floors.usual()?;
    let old_collections = indices(subject, |pause| traces_all(pause) && is_forced(pause.cause)).len();
    let early: Vec<_> = all.iter().filter(|one| !one.promoted.is_zero() && one.may_be_early).collect();
    let promoted: Bytes = early.iter().map(|one| one.promoted).sum();
    let share = promoted.share_of(all.iter().map(|one| one.eden).sum());
    // It must have died there, and made work for the collector.
    let has_died = promoted >= floors.measured.last()?.used * 2 && old_collections >= 2;
    if early.len() < ENOUGH || share < HEAVY_PROMOTION || !has_died || is_crowded(subject, Some(live)) {
        return None;
    }
    let surviving = median(early.iter().map(|one| one.promoted + one.survivors))?;
    Some(Finding {
        kind: Kind::PrematurePromotion,
        numbers: Numbers::Promotion { promoted, share, old_collections },
        evidence: Evidence::of_pauses(early.iter().map(|one| one.index).collect()),
        remedy: longer_stay(subject, median(early.iter().map(|one| one.eden))?, surviving, live),
    })
}

fn longer_stay(subject: &Subject, eden: Bytes, surviving: Bytes, live: Bytes) -> Remedy {
    if subject.given(Flag::MaxTenuringThreshold).is_some_and(|age| age <= 1)
        || subject.given(Flag::AlwaysTenure) == Some(1)
    {
        let changes = [Flag::MaxTenuringThreshold, Flag::AlwaysTenure].map(Change::Unset);
        return Remedy::with_flags(Advice::LaterTenuring, changes.into(), subject);
    }
    if subject.is(Collector::G1) && subject.given(Flag::NewSize).is_none() && has_tight_goal(subject) {
        return Remedy::with_flags(Advice::LooserGoal, vec![Change::Unset(Flag::MaxGCPauseMillis)], subject);
    }
    // Survivors should fill less than half of their space, and a larger Eden gives them longer to die.
    let survivor = surviving.scaled(2.5);
    let sizes = subject.settings.as_ref().and_then(|settings| settings.generations);
    let is_roomy =
        sizes.is_some_and(|sizes| sizes.young_max / 4 >= surviving.scaled(1.1) && sizes.survivor < surviving);
    if is_roomy && !subject.is(Collector::Parallel) {
        return Remedy::with_flags(Advice::LargerSurvivors, vec![Change::number(Flag::SurvivorRatio, 2)], subject);
    }
    let eden = eden.max(survivor * 2);
    let ratio = Change::number(Flag::SurvivorRatio, (eden.share_of(survivor) as u64).clamp(2, 6));
    let young = rounded(eden + survivor * 2);
    let heap = young + (live * 2).max(young / 2);
    let mut changes = if heap > subject.heap_limit { heap_of(subject, heap) } else { Vec::new() };
    if subject.has_fixed_generations() || subject.given(Flag::NewSize).is_some() {
        changes.push(Change::size(Flag::NewSize, young));
    }
    changes.push(ratio);
    changes.extend(subject.is(Collector::Parallel).then(|| Change::switch(Flag::UseAdaptiveSizePolicy, false)));
    Remedy::with_flags(Advice::LargerSurvivors, changes, subject)
}

pub(super) fn too_small(subject: &Subject, all: &[Scavenge], floors: &Floors) -> Option<Finding> {
    let limit = subject.heap_limit;
    let share = subject.share_of_time(all.iter().map(|one| one.length).sum());
    let gap = median(all.array_windows().map(|[from, to]| to.at - from.at))?;
    // A log's stamps may be too coarse for a single gap.
    let gap = if gap.is_zero() { (all.last()?.at - all[0].at) / (all.len() as u64 - 1) } else { gap };
    // The later half, since collectors that size Eden themselves begin small.
    let eden = median(all[all.len() / 2..].iter().map(|one| one.eden))?;
    let live = floors.usual().or(floors.levels.last().map(|level| level.used))?;
    let young = (limit / 3).min(limit - live * 2);
    if all.len() < ENOUGH * 3
        || share < COSTLY
        || gap > Time::from_secs(1)
        || young < eden * 3
        || subject.is_low_pause()
    {
        return None;
    }
    let (advice, changes) = match subject.given(Flag::NewSize).or(subject.given(Flag::MaxNewSize)) {
        Some(_) if subject.is(Collector::G1) => (Advice::FreeYoung, unfixed()),
        None if has_tight_goal(subject) => (Advice::LooserGoal, vec![Change::Unset(Flag::MaxGCPauseMillis)]),
        _ => (Advice::LargerYoung, vec![Change::size(Flag::NewSize, young)]),
    };
    let (first, last) = (all.first()?.at, all.last()?.at);
    Some(Finding {
        kind: Kind::YoungTooSmall,
        numbers: Numbers::Frequency { eden, gap, share },
        evidence: Evidence { pauses: Vec::new(), ranges: vec![first..=last] },
        remedy: Remedy::with_flags(advice, changes, subject),
    })
}

/// Tighter than G1's default.
fn has_tight_goal(subject: &Subject) -> bool {
    subject.given(Flag::MaxGCPauseMillis).is_some_and(|goal| goal < 200)
}

/// Lets G1 size its young generation.
pub(super) fn unfixed() -> Vec<Change> {
    [Flag::NewSize, Flag::MaxNewSize].map(Change::Unset).into()
}
