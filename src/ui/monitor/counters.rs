//! What a JVM's performance counters would read at an instant, and `jstat -gcutil` print.

use crate::timeline::{Ages, Cause, Occupancy, PauseKind, Timeline, Usage};
use crate::units::Time;

pub const COLUMNS: [&str; 14] =
    ["Timestamp", "S0", "S1", "E", "O", "M", "CCS", "YGC", "YGCT", "FGC", "FGCT", "CGC", "CGCT", "GCT"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    pub count: usize,
    pub time: Time,
}

#[derive(Clone, Copy)]
pub struct Counters<'a> {
    timeline: &'a Timeline,
    pub at: Time,
    /// Mixed collections count here, as they do for HotSpot.
    pub young: Work,
    pub full: Work,
    /// The pauses of concurrent cycles.
    pub concurrent: Work,
    pub occupancy: Option<Occupancy>,
    pub ages: Option<&'a Ages>,
}

impl<'a> Counters<'a> {
    pub fn new(timeline: &'a Timeline) -> Self {
        let (at, young, full, concurrent, occupancy, ages) = Default::default();
        Self { timeline, at, young, full, concurrent, occupancy, ages }
    }

    /// Counts on to a later instant, and any pause at it.
    pub fn advanced(mut self, to: Time) -> Self {
        for pause in self.timeline.pauses[self.all().count..].iter().take_while(|pause| pause.at <= to) {
            let work = match pause.kind {
                PauseKind::Young | PauseKind::Mixed => &mut self.young,
                PauseKind::Full => &mut self.full,
                PauseKind::Other => &mut self.concurrent,
            };
            *work = Work { count: work.count + 1, time: work.time + pause.length };
            self.ages = pause.ages.as_deref().or(self.ages);
        }
        Self { at: to, occupancy: self.timeline.occupancy_at(to), ..self }
    }

    pub fn all(&self) -> Work {
        let parts = [self.young, self.full, self.concurrent];
        Work { count: parts.iter().map(|work| work.count).sum(), time: parts.iter().map(|work| work.time).sum() }
    }

    pub fn last_cause(&self) -> Option<Cause> {
        self.timeline.pauses[..self.all().count].last().map(|pause| pause.cause)
    }

    /// Unlike application time, it includes the pauses.
    pub fn uptime(&self) -> Time {
        let last = self.timeline.pauses[..self.all().count].last();
        last.map_or(self.at, |pause| pause.uptime + pause.length + (self.at - pause.at))
    }

    /// Under [`COLUMNS`]. jstat prints a dash for a counter that the JVM lacks.
    pub fn gcutil(&self) -> [String; COLUMNS.len()] {
        let dash = || "-".to_owned();
        let percent = |part: fn(Occupancy) -> Option<Usage>| {
            let usage = self.occupancy.and_then(part).filter(|usage| !usage.capacity.is_zero());
            usage.map_or_else(dash, |usage| format!("{:.2}", 100.0 * usage.fill()))
        };
        let seconds = |work: Work| format!("{:.3}", work.time.secs());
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
            self.young.count.to_string(),
            seconds(self.young),
            self.full.count.to_string(),
            seconds(self.full),
            concurrent.map_or_else(dash, |work| work.count.to_string()),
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
        let line = Counters::new(&timeline).advanced(Time::from_millis(2_500)).gcutil();
        assert_eq!(line.join(" "), "2.5 - - - - - - 0 0.000 0 0.000 - - 0.000");
    }
}
