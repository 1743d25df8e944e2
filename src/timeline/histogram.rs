//! How the lengths of pauses are spread.

use super::statistics::within;
use super::{PauseKind, Timeline};
use crate::units::Time;
use std::ops::RangeInclusive;
use strum::VariantArray;

/// The pauses that took at least `from`, and less than `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bucket {
    pub from: Time,
    pub to: Time,
    counts: [usize; PauseKind::VARIANTS.len()],
}

impl Bucket {
    pub fn count(&self, kind: PauseKind) -> usize {
        self.counts[kind as usize]
    }

    pub fn total(&self) -> usize {
        self.counts.iter().sum()
    }
}

impl Timeline {
    /// In steps of 1, 2, 5 and 10, from the bucket of the shortest pause to that of the longest.
    pub fn pause_histogram(&self, range: RangeInclusive<Time>) -> Vec<Bucket> {
        let steps = (4..13).flat_map(|power| [1, 2, 5].map(|digit| Time::from_nanos(digit * 10u64.pow(power))));
        let edges: Vec<_> = [Time::ZERO].into_iter().chain(steps).chain([Time::MAX]).collect();
        let mut buckets: Vec<_> =
            edges.array_windows().map(|&[from, to]| Bucket { from, to, counts: [0; _] }).collect();
        for pause in within(&self.pauses, |pause| pause.at, &range) {
            let index = buckets.partition_point(|bucket| bucket.from <= pause.length) - 1;
            buckets[index].counts[pause.kind as usize] += 1;
        }
        buckets.truncate(buckets.iter().rposition(|bucket| bucket.total() > 0).map_or(0, |last| last + 1));
        buckets.into_iter().skip_while(|bucket| bucket.total() == 0).collect()
    }
}
