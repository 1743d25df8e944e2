//! The figures that sum up a stretch of a timeline.

use super::{CycleStep, PauseKind, Timeline};
use crate::units::Time;
use std::ops::RangeInclusive;

/// Something that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Pauses(PauseKind),
    Cycles,
    Degenerated,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statistics {
    pub young: usize,
    pub mixed: usize,
    pub full: usize,
    pub other: usize,
    /// Concurrent markings that reached their last pause.
    pub cycles: usize,
    pub degenerated: usize,
    pub total_pause: Time,
    pub stalled: Time,
    /// This and the percentiles are `None` where there was no pause.
    pub longest: Option<Time>,
    pub p50: Option<Time>,
    pub p95: Option<Time>,
    pub p99: Option<Time>,
    /// Application time over application time plus pauses and stalls, from 0 to 1.
    pub throughput: f64,
}

impl Statistics {
    pub fn count(&self, kind: PauseKind) -> usize {
        match kind {
            PauseKind::Young => self.young,
            PauseKind::Mixed => self.mixed,
            PauseKind::Full => self.full,
            PauseKind::Other => self.other,
        }
    }

    pub fn tally(&self, tally: Tally) -> usize {
        match tally {
            Tally::Pauses(kind) => self.count(kind),
            Tally::Cycles => self.cycles,
            Tally::Degenerated => self.degenerated,
        }
    }

    /// The counts that sum up this run beside `other`. No young collection is news only where cycles do not do the work.
    pub fn tallies(&self, other: Option<&Self>) -> impl Iterator<Item = Tally> {
        use {PauseKind::*, Tally::*};
        [Pauses(Young), Pauses(Mixed), Cycles, Degenerated, Pauses(Full)].into_iter().filter(move |&tally| {
            let is_expected = tally == Pauses(Full) || tally == Pauses(Young) && self.other == 0;
            is_expected || self.tally(tally) + other.map_or(0, |other| other.tally(tally)) > 0
        })
    }

    pub fn pauses(&self) -> usize {
        self.young + self.mixed + self.full + self.other
    }
}

impl Timeline {
    /// What lies beyond the end of the timeline counts for nothing. The cost follows the number of pauses in range.
    pub fn statistics(&self, range: RangeInclusive<Time>) -> Statistics {
        let mut statistics = Statistics::default();
        let mut lengths = Vec::new();
        for pause in within(&self.pauses, |pause| pause.at, &range) {
            *match pause.kind {
                PauseKind::Young => &mut statistics.young,
                PauseKind::Mixed => &mut statistics.mixed,
                PauseKind::Full => &mut statistics.full,
                PauseKind::Other => &mut statistics.other,
            } += 1;
            statistics.total_pause += pause.length;
            statistics.cycles += usize::from(pause.step.is_some_and(CycleStep::ends_marking));
            statistics.degenerated += usize::from(pause.is_degenerated());
            lengths.push(pause.length);
        }
        let [p50, p95, p99, longest] = [50, 95, 99, 100].map(|percent| percentile(&mut lengths, percent));
        let running = self.end.min(*range.end()) - *range.start();
        let stalled = within(&self.stalls, |stall| stall.at, &range).iter().map(|stall| stall.length).sum();
        let lost = statistics.total_pause + stalled;
        Statistics { longest, p50, p95, p99, stalled, throughput: 1.0 - lost.share_of(running + lost), ..statistics }
    }
}

/// The part of `events`, which are in order, that lies in `range`.
pub(super) fn within<'a, T>(events: &'a [T], at: impl Fn(&T) -> Time, range: &RangeInclusive<Time>) -> &'a [T] {
    let rest = &events[events.partition_point(|event| at(event) < *range.start())..];
    &rest[..rest.partition_point(|event| at(event) <= *range.end())]
}

/// By nearest rank, so that the answer is the length of a pause that happened.
fn percentile(lengths: &mut [Time], percent: usize) -> Option<Time> {
    let rank = (lengths.len() * percent).div_ceil(100).checked_sub(1)?;
    Some(*lengths.select_nth_unstable(rank).1)
}
