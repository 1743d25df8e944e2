//! The levels of any part of memory, and the totals of the pauses, without a look at every sample or pause.

use super::pyramid::{Pyramid, Summary};
use super::{Occupancy, PauseKind, Sample, Timeline, Usage};
use crate::units::{Bytes, Time};
use std::ops::Range;
use strum::VariantArray;

/// A column of a plot reads its blocks and the samples at its edges. With a million pauses, this balances the two.
const BLOCK: usize = 64;

/// Of the pauses up to some instant.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    by_kind: [(usize, Time); PauseKind::VARIANTS.len()],
    /// The index of the last pause that has an age table.
    pub last_aged: Option<usize>,
    /// And of the last one that [is averaged](super::Pause::is_averaged).
    pub last_averaged: Option<usize>,
}

impl Totals {
    fn of_pause(timeline: &Timeline, index: usize) -> Self {
        let (pause, mut by_kind) = (&timeline.pauses[index], Self::EMPTY.by_kind);
        by_kind[pause.kind as usize] = (1, pause.length);
        let [last_aged, last_averaged] = [pause.ages.is_some(), pause.is_averaged()].map(|is| is.then_some(index));
        Self { by_kind, last_aged, last_averaged }
    }

    /// How many there were, and how long they took.
    pub fn of(&self, kind: PauseKind) -> (usize, Time) {
        self.by_kind[kind as usize]
    }
}

impl Summary for Totals {
    const EMPTY: Self = Self { by_kind: [(0, Time::ZERO); _], last_aged: None, last_averaged: None };

    fn merge(self, other: Self) -> Self {
        let (ours, theirs) = (self.by_kind, other.by_kind);
        Self {
            by_kind: std::array::from_fn(|kind| (ours[kind].0 + theirs[kind].0, ours[kind].1 + theirs[kind].1)),
            last_aged: self.last_aged.max(other.last_aged),
            last_averaged: self.last_averaged.max(other.last_averaged),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Digest {
    /// For each block of samples, the least and the most of every part.
    bounds: Vec<[Occupancy; 2]>,
    totals: Pyramid<Totals>,
}

impl Digest {
    pub fn new(timeline: &Timeline) -> Self {
        let bounds = |block: &[Sample; BLOCK]| [bound(block, Bytes::min), bound(block, Bytes::max)];
        Self {
            bounds: timeline.samples.as_chunks().0.iter().map(bounds).collect(),
            totals: Pyramid::new(timeline.pauses.len(), |index| Totals::of_pause(timeline, index)),
        }
    }

    /// Of the first `count` pauses.
    pub fn totals(&self, timeline: &Timeline, count: usize) -> Totals {
        self.totals.over(0..count, |index| Totals::of_pause(timeline, index))
    }

    /// Fewer occupancies than the samples in `range`, in which each part has the same least and most.
    pub fn bounds<'a>(&'a self, samples: &'a [Sample], range: Range<usize>) -> impl Iterator<Item = &'a Occupancy> {
        let start = range.start.next_multiple_of(BLOCK).min(range.end);
        let end = (range.end - range.end % BLOCK).max(start);
        let edges = samples[range.start..start].iter().chain(&samples[end..range.end]);
        edges.map(|sample| &sample.occupancy).chain(self.bounds[start / BLOCK..end / BLOCK].as_flattened())
    }
}

fn bound(block: &[Sample; BLOCK], pick: impl Fn(Bytes, Bytes) -> Bytes) -> Occupancy {
    let usage = |a: Usage, b: Usage| Usage { used: pick(a.used, b.used), capacity: pick(a.capacity, b.capacity) };
    let part = |a: Option<Usage>, b: Option<Usage>| a.zip(b).map(|(a, b)| usage(a, b)).or(a).or(b);
    block.iter().map(|sample| &sample.occupancy).fold(block[0].occupancy, |a, b| {
        let survivors = a.survivors.zip(b.survivors).map(|(a, b)| [usage(a[0], b[0]), usage(a[1], b[1])]);
        Occupancy {
            heap: usage(a.heap, b.heap),
            eden: part(a.eden, b.eden),
            survivors: survivors.or(a.survivors).or(b.survivors),
            old: part(a.old, b.old),
            direct: part(a.direct, b.direct),
            metaspace: part(a.metaspace, b.metaspace),
        }
    })
}
