//! Moves the events of a log from uptime to application time.

use crate::timeline::{Sample, Stall, Timeline};
use crate::units::Time;

/// A stretch of uptime in which the application stood still.
struct Stop {
    from: Time,
    to: Time,
    /// In application time.
    at: Time,
}

/// Also gives each pause its two samples. `begins` and `end` are uptimes.
pub fn place(timeline: &mut Timeline, begins: Time, end: Time) {
    // Stamps are rounded to milliseconds, so short pauses may seem to be out of order.
    let mut latest = Time::ZERO;
    for pause in &mut timeline.pauses {
        latest = latest.max(pause.uptime);
        pause.uptime = latest;
    }
    merge(&mut timeline.stalls);
    let stops = stops(timeline, begins);
    let at = |uptime: Time| match stops[..stops.partition_point(|stop| stop.from <= uptime)].last() {
        Some(stop) => stop.at + (uptime - stop.to),
        None => uptime - begins,
    };
    timeline.end = at(end.max(stops.last().map_or(end, |stop| stop.to)));
    timeline.stalls.iter_mut().for_each(|stall| stall.at = at(stall.at));
    timeline.phases.iter_mut().for_each(|phase| (phase.start, phase.end) = (at(phase.start), at(phase.end)));
    timeline.phases.sort_by_key(|phase| phase.end);

    let has_other_samples = !timeline.samples.is_empty();
    timeline.samples.reserve_exact(2 * timeline.pauses.len());
    for pause in &mut timeline.pauses {
        pause.at = at(pause.uptime);
        if pause.before.is_recorded() && pause.after.is_recorded() {
            timeline
                .samples
                .extend([pause.before, pause.after].map(|occupancy| Sample { at: pause.uptime, occupancy }));
        }
    }
    if has_other_samples {
        timeline.samples.sort_by_key(|sample| sample.at);
    }
    timeline.samples.iter_mut().for_each(|sample| sample.at = at(sample.at));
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

fn stops(timeline: &Timeline, begins: Time) -> Vec<Stop> {
    let pauses = timeline.pauses.iter().map(|pause| (pause.uptime, pause.length));
    let mut all: Vec<_> = pauses.chain(timeline.stalls.iter().map(|stall| (stall.at, stall.length))).collect();
    all.sort_by_key(|stop| stop.0);
    let (mut to, mut at) = (begins, Time::ZERO);
    let stop = |(from, length): (Time, Time)| {
        (at, to) = (at + (from - to), to.max(from + length));
        Stop { from, to, at }
    };
    all.into_iter().map(stop).collect()
}
