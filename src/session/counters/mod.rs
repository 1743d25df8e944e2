//! What a JVM's performance counters would read at an instant, and `jstat -gcutil` print.

mod outset;

pub use outset::{Gap, Outset};

use crate::timeline::{Ages, Cause, Detail, Occupancy, Pause, PauseKind, Timeline, Usage};
use crate::units::Time;

pub const COLUMNS: [&str; 14] =
    ["Timestamp", "S0", "S1", "E", "O", "M", "CCS", "YGC", "YGCT", "FGC", "FGCT", "CGC", "CGCT", "GCT"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    pub count: usize,
    pub time: Time,
}

impl std::ops::Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { count: self.count + other.count, time: self.time + other.time }
    }
}

#[derive(Clone, Copy)]
pub struct Counters<'a> {
    pub run: (&'a Timeline, &'a Detail),
    pub outset: &'a Outset,
    pub at: Time,
    last: Option<&'a Pause>,
    pub last_averaged: Option<&'a Pause>,
    /// Mixed collections count here, as they do for HotSpot.
    pub young: Work,
    pub full: Work,
    /// The pauses of concurrent cycles.
    pub concurrent: Work,
    pub occupancy: Option<Occupancy>,
    pub ages: Option<&'a Ages>,
}

impl<'a> Counters<'a> {
    /// After any pause at that instant.
    pub fn new(run: (&'a Timeline, &'a Detail), outset: &'a Outset, at: Time) -> Self {
        let (timeline, detail) = run;
        let past = &timeline.pauses[..timeline.pauses.partition_point(|pause| pause.at <= at)];
        let totals = detail.totals(timeline, past.len());
        let work = |kind| {
            let (count, time) = totals.of(kind);
            Work { count, time }
        };
        let (full, concurrent) = (outset.full + work(PauseKind::Full), outset.concurrent + work(PauseKind::Other));
        let (full, concurrent) =
            if outset.lacks(Gap::CyclesApart) { (full + concurrent, Work::default()) } else { (full, concurrent) };
        Self {
            run,
            outset,
            at,
            last: past.last(),
            last_averaged: totals.last_averaged.map(|index| &past[index]),
            young: outset.young + work(PauseKind::Young) + work(PauseKind::Mixed),
            full,
            concurrent,
            occupancy: timeline.occupancy_at(at),
            ages: totals.last_aged.and_then(|index| past[index].ages.as_deref()).or(outset.ages.as_ref()),
        }
    }

    fn unless<T>(&self, gap: Gap, value: T) -> Option<T> {
        (!self.outset.lacks(gap)).then_some(value)
    }

    /// Those of the young and of the full collections, where the source counts them.
    pub fn collections(&self) -> [Option<Work>; 2] {
        [self.unless(Gap::YoungCount, self.young), self.unless(Gap::FullCount, self.full)]
    }

    pub fn all(&self) -> Option<Work> {
        self.unless(Gap::Pauses, self.young + self.full + self.concurrent)
    }

    pub fn last_cause(&self) -> Option<Cause> {
        self.last.map(|pause| pause.cause).filter(|&cause| cause != Cause::Unrecorded)
    }

    /// Whether the heap is known only as a whole. Before a log's first sample, that sample tells.
    pub fn is_undivided(&self) -> bool {
        let heap = self.occupancy.or(self.run.0.samples.first().map(|sample| sample.occupancy));
        heap.is_some_and(|heap| heap.eden.is_none() && heap.old.is_none())
    }

    /// Unlike application time, it includes the pauses.
    pub fn uptime(&self) -> Option<Time> {
        let since = |pause: &Pause| pause.uptime + pause.length + (self.at - pause.at);
        self.unless(Gap::Times, self.last.map_or(self.outset.uptime + self.at, since))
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
        let is_concurrent = self.concurrent.count > 0 || !self.run.0.phases.is_empty();
        let concurrent = self.unless(Gap::Pauses, self.concurrent).filter(|_| is_concurrent);
        [
            self.uptime().map_or_else(dash, |uptime| format!("{:.1}", uptime.secs())),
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
            self.all().map_or_else(dash, seconds),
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
        let run = (&timeline, &Detail::new(&timeline));
        let line = Counters::new(run, &Outset::default(), Time::from_millis(2_500)).gcutil();
        assert_eq!(line.join(" "), "2.5 - - - - - - 0 0.000 0 0.000 - - 0.000");
    }
}
