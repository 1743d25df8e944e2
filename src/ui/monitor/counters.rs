//! What a JVM's performance counters would read at an instant, and `jstat -gcutil` print.

use crate::hotspot::live::{self, Scheme};
use crate::session::RealRun;
use crate::timeline::{Ages, Cause, Occupancy, Pause, PauseKind, Timeline, Usage};
use crate::units::Time;

pub const COLUMNS: [&str; 14] =
    ["Timestamp", "S0", "S1", "E", "O", "M", "CCS", "YGC", "YGCT", "FGC", "FGCT", "CGC", "CGCT", "GCT"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    pub count: usize,
    pub time: Time,
}

/// What the counters read when the timeline begins. A JVM may have been running long before it was watched.
#[derive(Default)]
pub struct Outset {
    uptime: Time,
    young: Work,
    full: Work,
    concurrent: Work,
    ages: Option<Ages>,
    /// The collector has no counter for young, and for full collections.
    uncounted: [bool; 2],
}

impl Outset {
    pub fn of(real: &RealRun, index: usize) -> Self {
        let uptime = real.run(index).begins;
        let first = real.recording().and_then(|recording| Some((recording.snapshots().next()?, recording.facts())));
        let Some((first, facts)) = first else { return Self { uptime, ..Self::default() } };
        let work = |work: Option<live::Work>| {
            work.map_or_else(Work::default, |work| Work { count: work.count as usize, time: work.time })
        };
        Self {
            uptime,
            young: work(first.young),
            full: work(first.full),
            // There is no telling which of the earlier safepoints were Shenandoah's.
            concurrent: work(first.other.filter(|_| facts.scheme != Scheme::Shenandoah)),
            ages: first.ages.filter(|_| work(first.young).count > 0),
            uncounted: [first.young.is_none(), first.full.is_none()],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Counters<'a> {
    timeline: &'a Timeline,
    pub outset: &'a Outset,
    pub at: Time,
    /// How many of the timeline's pauses are counted.
    passed: usize,
    /// Mixed collections count here, as they do for HotSpot.
    pub young: Work,
    pub full: Work,
    /// The pauses of concurrent cycles.
    pub concurrent: Work,
    pub occupancy: Option<Occupancy>,
    pub ages: Option<&'a Ages>,
}

impl<'a> Counters<'a> {
    pub fn new(timeline: &'a Timeline, outset: &'a Outset) -> Self {
        let (&Outset { young, full, concurrent, .. }, ages) = (outset, outset.ages.as_ref());
        Self { timeline, outset, at: Time::ZERO, passed: 0, young, full, concurrent, occupancy: None, ages }
    }

    pub fn past(&self) -> &'a [Pause] {
        &self.timeline.pauses[..self.passed]
    }

    /// Those of the young and of the full collections, where the source counts them.
    pub fn collections(&self) -> [Option<Work>; 2] {
        let [lacks_young, lacks_full] = self.outset.uncounted;
        [(!lacks_young).then_some(self.young), (!lacks_full).then_some(self.full)]
    }

    /// Counts on to a later instant, and any pause at it.
    pub fn advanced(mut self, to: Time) -> Self {
        for pause in self.timeline.pauses[self.passed..].iter().take_while(|pause| pause.at <= to) {
            let work = match pause.kind {
                PauseKind::Young | PauseKind::Mixed => &mut self.young,
                PauseKind::Full => &mut self.full,
                PauseKind::Other => &mut self.concurrent,
            };
            *work = Work { count: work.count + 1, time: work.time + pause.length };
            self.passed += 1;
            self.ages = pause.ages.as_deref().or(self.ages);
        }
        Self { at: to, occupancy: self.timeline.occupancy_at(to), ..self }
    }

    pub fn all(&self) -> Work {
        let parts = [self.young, self.full, self.concurrent];
        Work { count: parts.iter().map(|work| work.count).sum(), time: parts.iter().map(|work| work.time).sum() }
    }

    pub fn last_cause(&self) -> Option<Cause> {
        self.past().last().map(|pause| pause.cause)
    }

    /// Unlike application time, it includes the pauses.
    pub fn uptime(&self) -> Time {
        let last = self.past().last();
        last.map_or(self.outset.uptime + self.at, |pause| pause.uptime + pause.length + (self.at - pause.at))
    }

    /// Under [`COLUMNS`]. jstat prints a dash for a counter that the JVM lacks.
    pub fn gcutil(&self) -> [String; COLUMNS.len()] {
        let dash = || "-".to_owned();
        let percent = |part: fn(Occupancy) -> Option<Usage>| {
            let usage = self.occupancy.and_then(part).filter(|usage| !usage.capacity.is_zero());
            usage.map_or_else(dash, |usage| format!("{:.2}", 100.0 * usage.fill()))
        };
        let seconds = |work: Work| format!("{:.3}", work.time.secs());
        let ([young, full], count) = (self.collections(), |work: Work| work.count.to_string());
        let is_concurrent = self.concurrent.count > 0 || !self.timeline.phases.is_empty();
        let concurrent = is_concurrent.then_some(self.concurrent);
        [
            format!("{:.1}", self.uptime().secs()),
            percent(|heap| Some(heap.survivors?[0])),
            percent(|heap| Some(heap.survivors?[1])),
            percent(|heap| heap.eden),
            percent(|heap| heap.old),
            percent(|heap| heap.metaspace),
            dash(),
            young.map_or_else(dash, count),
            young.map_or_else(dash, seconds),
            full.map_or_else(dash, count),
            full.map_or_else(dash, seconds),
            concurrent.map_or_else(dash, count),
            concurrent.map_or_else(dash, seconds),
            seconds(self.all()),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::Sample;
    use crate::units::Bytes;

    #[test]
    fn a_source_that_knows_only_the_heap_prints_dashes_and_not_zeros() {
        let occupancy =
            Occupancy { heap: Usage { used: Bytes::mib(1), capacity: Bytes::mib(4) }, ..Occupancy::default() };
        let timeline = Timeline { samples: vec![Sample { at: Time::ZERO, occupancy }], ..Timeline::default() };
        let line = Counters::new(&timeline, &Outset::default()).advanced(Time::from_millis(2_500)).gcutil();
        assert_eq!(line.join(" "), "2.5 - - - - - - 0 0.000 0 0.000 - - 0.000");
    }
}
