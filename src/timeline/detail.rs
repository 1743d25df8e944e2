//! A timeline at the level of detail of a plot: the extremes of any stretch, so that no spike is lost, at a cost that
//! hardly depends on how much happened in it.

use super::digest::{Digest, Totals};
use super::pyramid::{Pyramid, Summary};
use super::{Occupancy, PauseKind, Space, Timeline, Usage};
use crate::units::{Bytes, Time};
use std::ops::{Range, RangeInclusive};
use strum::VariantArray;

/// The upper edges of a stacked plot of the heap, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub old: Bytes,
    pub old_and_survivor: Bytes,
    pub used: Bytes,
    pub capacity: Bytes,
}

impl Stack {
    pub fn of(occupancy: &Occupancy) -> Self {
        let used = |space| occupancy.of(space).map_or(Bytes::ZERO, |usage| usage.used);
        Self {
            old: used(Space::Old),
            old_and_survivor: used(Space::Old) + used(Space::Survivor),
            used: occupancy.heap.used,
            capacity: occupancy.heap.capacity,
        }
    }

    pub fn top_of(self, space: Space) -> Bytes {
        match space {
            Space::Eden => self.used,
            Space::Survivor => self.old_and_survivor,
            Space::Old => self.old,
        }
    }

    const fn level(bytes: Bytes) -> Self {
        Self { old: bytes, old_and_survivor: bytes, used: bytes, capacity: bytes }
    }

    fn combine(self, other: Self, pick: impl Fn(Bytes, Bytes) -> Bytes) -> Self {
        Self {
            old: pick(self.old, other.old),
            old_and_survivor: pick(self.old_and_survivor, other.old_and_survivor),
            used: pick(self.used, other.used),
            capacity: pick(self.capacity, other.capacity),
        }
    }
}

/// The least and the most that each edge reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extremes {
    pub low: Stack,
    pub high: Stack,
}

impl Extremes {
    fn of(occupancy: &Occupancy) -> Self {
        let stack = Stack::of(occupancy);
        Self { low: stack, high: stack }
    }
}

impl Summary for Extremes {
    const EMPTY: Self = Self { low: Stack::level(Bytes::MAX), high: Stack::level(Bytes::ZERO) };

    fn merge(self, other: Self) -> Self {
        Self { low: self.low.combine(other.low, Bytes::min), high: self.high.combine(other.high, Bytes::max) }
    }
}

/// The length and index of the longest pause of each kind.
#[derive(Clone, Copy, Debug)]
struct Longest([Option<(Time, usize)>; PauseKind::VARIANTS.len()]);

impl Longest {
    fn of(timeline: &Timeline, index: usize) -> Self {
        let (pause, mut longest) = (&timeline.pauses[index], Self::EMPTY);
        longest.0[pause.kind as usize] = Some((pause.length, index));
        longest
    }
}

impl Summary for Longest {
    const EMPTY: Self = Self([None; _]);

    fn merge(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].max(other.0[kind])))
    }
}

/// An index over one timeline, which every query must be given again.
#[derive(Clone, Debug)]
pub struct Detail {
    samples: Pyramid<Extremes>,
    pauses: Pyramid<Longest>,
    digest: Digest,
}

impl Detail {
    pub fn new(timeline: &Timeline) -> Self {
        Self {
            samples: Pyramid::new(timeline.samples.len(), |index| Extremes::of(&timeline.samples[index].occupancy)),
            pauses: Pyramid::new(timeline.pauses.len(), |index| Longest::of(timeline, index)),
            digest: Digest::new(timeline),
        }
    }

    /// Of the first `count` pauses.
    pub fn totals(&self, timeline: &Timeline, count: usize) -> Totals {
        self.digest.totals(timeline, count)
    }

    /// The least and the most of one field of the occupancy. `None` where the range has no record of it.
    pub fn levels(
        &self,
        timeline: &Timeline,
        range: RangeInclusive<Time>,
        part: impl Fn(&Occupancy) -> Option<Usage>,
    ) -> Option<(Bytes, Usage)> {
        let inside = indices(&timeline.samples, |sample| sample.at, &range);
        let ends = timeline.ends(&inside, &range).filter_map(|end| part(&end));
        let usages = ends.chain(self.digest.bounds(&timeline.samples, inside).filter_map(&part));
        usages.map(|usage| (usage.used, usage)).reduce(|(least, most), (_, Usage { used, capacity })| {
            (least.min(used), Usage { used: most.used.max(used), capacity: most.capacity.max(capacity) })
        })
    }

    /// `None` where the range lies outside what was sampled.
    pub fn extremes(&self, timeline: &Timeline, range: RangeInclusive<Time>) -> Option<Extremes> {
        let samples = &timeline.samples;
        if *range.start() > timeline.end {
            return None;
        }
        let inside = indices(samples, |sample| sample.at, &range);
        let ends = timeline.ends(&inside, &range);
        let sampled = self.samples.over(inside, |index| Extremes::of(&samples[index].occupancy));
        Some(ends.map(|end| Extremes::of(&end)).fold(sampled, Extremes::merge)).filter(|all| *all != Extremes::EMPTY)
    }

    /// The index of the longest pause of each kind that the range has, longest first.
    pub fn longest_pauses(
        &self,
        timeline: &Timeline,
        range: RangeInclusive<Time>,
    ) -> impl Iterator<Item = usize> + use<> {
        let inside = indices(&timeline.pauses, |pause| pause.at, &range);
        let Longest(mut longest) = self.pauses.over(inside, |index| Longest::of(timeline, index));
        longest.sort_unstable();
        longest.into_iter().rev().flatten().map(|(_, index)| index)
    }
}

fn indices<T>(events: &[T], at: impl Fn(&T) -> Time, range: &RangeInclusive<Time>) -> Range<usize> {
    events.partition_point(|event| at(event) < *range.start())
        ..events.partition_point(|event| at(event) <= *range.end())
}

impl Timeline {
    /// Of a stacked plot, back to front. A source that knows no spaces has one layer, the heap.
    pub fn layers(&self) -> Vec<Option<Space>> {
        let is_known = |space: &Space| self.samples.last().is_some_and(|last| last.occupancy.of(*space).is_some());
        let spaces = Space::VARIANTS.iter().copied().filter(is_known).map(Some);
        (!is_known(&Space::Eden)).then_some(None).into_iter().chain(spaces).collect()
    }

    /// The heap at an instant, after any pause at that instant. `None` before the first sample.
    pub fn occupancy_at(&self, at: Time) -> Option<Occupancy> {
        self.occupancy_before_sample(self.samples.partition_point(|sample| sample.at <= at), at)
    }

    /// The heap at both ends of a range, which holds the samples `inside`.
    fn ends(&self, inside: &Range<usize>, range: &RangeInclusive<Time>) -> impl Iterator<Item = Occupancy> + use<> {
        let ends = [(inside.start, *range.start()), (inside.end, *range.end())];
        ends.map(|(next, at)| self.occupancy_before_sample(next, at)).into_iter().flatten()
    }

    fn occupancy_before_sample(&self, next: usize, at: Time) -> Option<Occupancy> {
        let previous = self.samples.get(next.checked_sub(1)?)?;
        let Some(next) = self.samples.get(next) else { return Some(previous.occupancy) };
        let share = (at - previous.at).share_of(next.at - previous.at);
        // Use moves steadily from one sample to the next. Capacity changes in steps, but in time to hold that.
        let between = |from: Usage, to: Usage| {
            let used = from.used + (to.used - from.used).scaled(share) - (from.used - to.used).scaled(share);
            Usage { used, capacity: from.capacity.max(used.min(to.capacity)) }
        };
        let part = |from: Option<Usage>, to: Option<Usage>| from.map(|from| between(from, to.unwrap_or(from)));
        let (from, to) = (previous.occupancy, next.occupancy);
        Some(Occupancy {
            heap: between(from.heap, to.heap),
            eden: part(from.eden, to.eden),
            survivors: from.survivors.map(|pair| [0, 1].map(|i| between(pair[i], to.survivors.unwrap_or(pair)[i]))),
            old: part(from.old, to.old),
            direct: part(from.direct, to.direct),
            metaspace: part(from.metaspace, to.metaspace),
        })
    }
}
