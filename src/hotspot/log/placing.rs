//! Moves the events of a log from uptime to application time.

use super::GcLog;
use crate::timeline::{Occupancy, Pause, Sample, Space, Stall, Timeline, Usage};
use crate::units::Time;

/// A stretch of uptime in which the application stood still.
struct Stop {
    from: Time,
    to: Time,
    /// In application time.
    at: Time,
}

/// `begins` and `end` are uptimes.
pub fn place(timeline: &mut Timeline, begins: Time, end: Time) {
    // Stamps are rounded to milliseconds, so short pauses may seem to be out of order.
    let mut latest = Time::ZERO;
    let pauses = timeline.pauses.iter_mut().map(|pause| {
        latest = latest.max(pause.uptime);
        pause.uptime = latest;
        (latest, pause.length)
    });
    merge(&mut timeline.stalls);
    let stops = stops(pauses.chain(timeline.stalls.iter().map(|stall| (stall.at, stall.length))).collect(), begins);
    let at = |uptime: Time| match stops[..stops.partition_point(|stop| stop.from <= uptime)].last() {
        Some(stop) => stop.at + (uptime - stop.to),
        None => uptime - begins,
    };
    timeline.end = at(end.max(stops.last().map_or(end, |stop| stop.to)));
    timeline.stalls.iter_mut().for_each(|stall| stall.at = at(stall.at));
    timeline.phases.iter_mut().for_each(|phase| (phase.start, phase.end) = (at(phase.start), at(phase.end)));
    timeline.phases.sort_by_key(|phase| phase.end);
    timeline.samples.sort_by_key(|sample| sample.at);
    timeline.samples.iter_mut().for_each(|sample| sample.at = at(sample.at));

    // Both are in order, so one walk finds the stop of each pause.
    let mut rest = &stops[..];
    for pause in &mut timeline.pauses {
        while rest.get(1).is_some_and(|next| next.from <= pause.uptime) {
            rest = &rest[1..];
        }
        pause.at = rest.first().map_or(Time::ZERO, |stop| stop.at);
    }
}

/// Gives each pause its two samples.
pub fn sampled(mut logs: Vec<GcLog>) -> Vec<GcLog> {
    for GcLog { timeline, .. } in &mut logs {
        let mut others = std::mem::take(&mut timeline.samples).into_iter().peekable();
        let samples = &mut timeline.samples;
        samples.reserve_exact(others.len() + 2 * timeline.pauses.len());
        for pause in timeline.pauses.iter().filter(|pause| pause.before.is_recorded() && pause.after.is_recorded()) {
            samples.extend(std::iter::from_fn(|| others.next_if(|other| other.at < pause.at)));
            let carried = samples.last().and_then(|last| carried_over(&last.occupancy, pause));
            let sides = carried.unwrap_or([pause.before, pause.after]);
            samples.extend(sides.map(|occupancy| Sample { at: pause.at, occupancy }));
        }
        samples.extend(others);
    }
    logs
}

/// A remark or cleanup logs only the whole heap. So that a plot's layers do not fall to nothing there, they go on as
/// they do between any two samples: Eden takes what is new. What such a pause frees is Old's.
fn carried_over(last: &Occupancy, pause: &Pause) -> Option<[Occupancy; 2]> {
    let old = last.old.filter(|_| pause.step.is_some() && pause.before.old.is_none())?;
    let survivors = last.of(Space::Survivor).unwrap_or_default().used;
    let young = (pause.before.heap.used - old.used).max(survivors);
    Some([pause.before.heap, pause.after.heap].map(|heap| Occupancy {
        heap,
        eden: last.eden.map(|eden| Usage { used: young - survivors, ..eden }),
        old: Some(Usage { used: heap.used - young, ..old }),
        ..*last
    }))
}

/// Each thread logs its own stall; those that overlap are one wait.
fn merge(stalls: &mut Vec<Stall>) {
    stalls.sort_by_key(|stall| stall.at);
    stalls.dedup_by(|next, kept| {
        let overlaps = next.at <= kept.at + kept.length;
        if overlaps {
            kept.length = kept.length.max(next.at + next.length - kept.at);
        }
        overlaps
    });
}

/// From the start and the length of each.
fn stops(mut all: Vec<(Time, Time)>, begins: Time) -> Vec<Stop> {
    all.sort_by_key(|stop| stop.0);
    let (mut to, mut at) = (begins, Time::ZERO);
    let stop = |(from, length): (Time, Time)| {
        (at, to) = (at + (from - to), to.max(from + length));
        Stop { from, to, at }
    };
    all.into_iter().map(stop).collect()
}
