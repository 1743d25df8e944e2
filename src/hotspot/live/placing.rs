//! Turns what changed between two snapshots into pauses and samples.
//!
//! Counters give the number and total time of the pauses of each kind, and the exact times of the latest one. The
//! others share the rest evenly, and say so in their reasons.

use super::snapshot::summed;
use super::{Scheme, Snapshot, Work};
use crate::timeline::{Cause, Census, Occupancy, Pause, PauseKind, Reason, Sample, SampledReason, Timeline, Usage};
use crate::units::{Bytes, Time};

/// Of each kind. More than this between two snapshots are merged into this many.
pub const MOST_BETWEEN_SAMPLES: u64 = 20_000;
const KINDS: [PauseKind; 3] = [PauseKind::Young, PauseKind::Full, PauseKind::Other];

/// How many pauses of each kind lie between two snapshots.
pub fn counts(from: &Snapshot, to: &Snapshot) -> [u64; 3] {
    // Safepoints while Shenandoah is idle are not its own.
    let is_idle = to.phases.is_some() && to.phases == from.phases;
    [0, 1, 2].map(|kind| match (from.works()[kind], to.works()[kind]) {
        (Some(from), Some(to)) if !is_idle => to.count.saturating_sub(from.count).min(MOST_BETWEEN_SAMPLES),
        _ => 0,
    })
}

/// Adds `to`, which follows `from`. `reached` is the uptime at the end of the timeline, and moves on with it.
pub fn place(timeline: &mut Timeline, reached: &mut Time, scheme: Scheme, from: &Snapshot, to: &Snapshot) {
    let mut pauses = pauses(scheme, from, to);
    if scheme.has_survivors() && from.occupancy.is_recorded() && to.occupancy.is_recorded() {
        infer_levels(&mut pauses, from, to);
    }
    for mut pause in pauses {
        pause.uptime = pause.uptime.max(*reached);
        timeline.end += pause.uptime - *reached;
        *reached = pause.uptime + pause.length;
        pause.at = timeline.end;
        if pause.after.is_recorded() {
            timeline.samples.extend([pause.before, pause.after].map(|occupancy| Sample { at: pause.at, occupancy }));
        }
        timeline.pauses.push(pause);
    }
    timeline.end += to.uptime - *reached;
    *reached = to.uptime.max(*reached);
    let at = timeline.end;
    timeline.samples.extend(to.occupancy.is_recorded().then_some(Sample { at, occupancy: to.occupancy }));
    timeline.censuses.extend(to.population.map(|population| Census { at, population }));
}

/// In order of uptime.
fn pauses(scheme: Scheme, from: &Snapshot, to: &Snapshot) -> Vec<Pause> {
    let mut pauses = Vec::new();
    for (index, count) in counts(from, to).into_iter().enumerate().filter(|&(_, count)| count > 0) {
        let [before, now] = [from, to].map(|snapshot| snapshot.works()[index].unwrap_or_default());
        let work = Work { count, time: now.time - before.time, ..now };
        pauses.extend(spread(KINDS[index], work, from.uptime, to.uptime));
    }
    pauses.sort_by_key(|pause| pause.uptime);
    // Only the latest collection's cause is published. G1's remark and cleanup have none, and leave it alone.
    let has_cause = |pause: &&mut Pause| pause.kind != PauseKind::Other || scheme != Scheme::G1;
    if let Some(latest) = pauses.iter_mut().rfind(has_cause) {
        latest.cause = to.cause;
    }
    for pause in &mut pauses {
        if scheme == Scheme::Shenandoah {
            pause.reasons.push(Reason::Sampled(SampledReason::Safepoint));
        }
        if scheme == Scheme::EarlyCms && pause.kind == PauseKind::Full {
            tell_cycle_from_full(pause);
        }
    }
    pauses
}

/// Cycles are routine and full collections are rare, so a pause is only called full where its cause shows it.
fn tell_cycle_from_full(pause: &mut Pause) {
    match pause.cause {
        Cause::CmsInitialMark | Cause::CmsFinalRemark => pause.kind = PauseKind::Other,
        Cause::Unrecorded => {
            pause.kind = PauseKind::Other;
            pause.reasons.push(Reason::Sampled(SampledReason::CycleOrFull));
        }
        _ => {}
    }
}

fn spread(kind: PauseKind, work: Work, from: Time, to: Time) -> impl Iterator<Item = Pause> {
    let Work { count, time: total, last } = work;
    let last = last.map(|(entry, exit)| (entry, if count == 1 { total } else { total.min(exit - entry) }));
    let untimed = count - u64::from(last.is_some());
    let (until, rest) = last.map_or((to, total), |(entry, length)| (entry, total - length));
    let gap = (until - from - rest) / (untimed + 1);
    let spent = move |pauses: u64| rest.scaled(pauses as f64 / untimed as f64);
    let averaged = (0..untimed).map(move |index| {
        let reason = if count == 1 { SampledReason::Alone } else { SampledReason::Averaged { count, total } };
        (from + gap * (index + 1) + spent(index), spent(index + 1) - spent(index), reason)
    });
    let reason = if count == 1 { SampledReason::Alone } else { SampledReason::Latest { count, total } };
    averaged.chain(last.map(|(entry, length)| (entry, length, reason))).map(move |(uptime, length, reason)| Pause {
        at: Time::ZERO,
        uptime,
        length,
        kind,
        cause: Cause::Unrecorded,
        step: None,
        cpu: None,
        before: Occupancy::default(),
        after: Occupancy::default(),
        promoted: None,
        ages: None,
        line: None,
        reasons: vec![Reason::Sampled(reason)],
    })
}

/// No snapshot catches the instant of a collection. But each one empties Eden, most begin because it is full, and the
/// other spaces stay as they were left until the next. Without this, all that was allocated in between would be lost.
fn infer_levels(pauses: &mut [Pause], from: &Snapshot, to: &Snapshot) {
    let mut collections: Vec<_> = pauses.iter_mut().filter(|pause| pause.kind != PauseKind::Other).collect();
    let old = |occupancy: &Occupancy| occupancy.old.unwrap_or_default();
    let last_full = collections.iter().rposition(|pause| pause.kind == PauseKind::Full);
    let (count, mut level) = (collections.len(), from.occupancy);
    let is_promotion = last_full.is_none() && old(&to.occupancy).used >= old(&level).used;
    let was_eden_full = |cause| matches!(cause, Cause::AllocationFailure | Cause::G1Evacuation | Cause::Unrecorded);
    for (index, pause) in collections.iter_mut().enumerate() {
        let mut before = level;
        if pause.kind == PauseKind::Young && was_eden_full(pause.cause) {
            before.eden = before.eden.map(|eden| Usage { used: eden.capacity, ..eden });
        }
        let remaining = (count - index) as u64;
        level = to.occupancy;
        level.eden = level.eden.map(|eden| Usage { used: Bytes::ZERO, ..eden });
        if is_promotion {
            let promoted = (old(&level).used - old(&before).used) / remaining;
            level.old = Some(Usage { used: old(&before).used + promoted, ..old(&level) });
            pause.promoted = Some(promoted);
        } else if index < last_full.unwrap_or(count - 1) {
            (level.old, level.survivors) = (before.old, before.survivors);
        }
        (pause.before, pause.after) = (summed(before), summed(level));
        pause.reasons.push(Reason::Sampled(SampledReason::LevelsInferred));
    }
    if let Some(latest) = collections.last_mut().filter(|pause| pause.kind == PauseKind::Young) {
        latest.ages = to.ages.clone().map(Box::new);
    }
}
