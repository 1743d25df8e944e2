//! The regions that are not in use, as runs of adjacent ones. A run costs the same however long it is.

use std::collections::VecDeque;
use std::ops::Range;

pub type Run = Range<u32>;

/// In address order. No two touch.
#[derive(Clone, Debug)]
pub struct FreeRuns(VecDeque<Run>);

impl FreeRuns {
    pub fn new(regions: u32) -> Self {
        Self(std::iter::once(0..regions).collect())
    }

    /// Up to `most` regions from the bottom of the heap.
    pub fn take_lowest(&mut self, most: u32) -> Option<Run> {
        let run = self.0.front()?;
        Some(self.take(0, run.start..run.end.min(run.start + most)))
    }

    /// Up to `most` regions, as close below `limit` as there are any.
    pub fn take_highest(&mut self, most: u32, limit: u32) -> Option<Run> {
        let index = self.0.partition_point(|run| run.start < limit).checked_sub(1)?;
        let end = self.0[index].end.min(limit);
        Some(self.take(index, self.0[index].start.max(end.saturating_sub(most))..end))
    }

    /// The lowest `count` regions that lie side by side.
    pub fn take_adjacent(&mut self, count: u32) -> Option<Run> {
        let index = self.0.iter().position(|run| run.end - run.start >= count)?;
        Some(self.take(index, self.0[index].start..self.0[index].start + count))
    }

    pub fn longest(&self) -> u32 {
        self.0.iter().map(|run| run.end - run.start).max().unwrap_or(0)
    }

    fn take(&mut self, index: usize, part: Run) -> Run {
        let run = self.0[index].clone();
        match (run.start < part.start, part.end < run.end) {
            (false, false) => drop(self.0.remove(index)),
            (false, true) => self.0[index].start = part.end,
            (true, false) => self.0[index].end = part.start,
            (true, true) => {
                self.0[index].end = part.start;
                self.0.insert(index + 1, part.end..run.end);
            }
        }
        part
    }

    pub fn give(&mut self, run: Run) {
        let index = self.0.partition_point(|free| free.start < run.start);
        let joins_below = index > 0 && self.0[index - 1].end == run.start;
        match (joins_below, self.0.get(index).is_some_and(|above| above.start == run.end)) {
            (true, true) => self.0[index - 1].end = self.0.remove(index).map_or(run.end, |above| above.end),
            (true, false) => self.0[index - 1].end = run.end,
            (false, true) => self.0[index].start = run.start,
            (false, false) => self.0.insert(index, run),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_region_is_handed_out_twice_or_lost() {
        let (mut random, mut free, mut held) = (fastrand::Rng::with_seed(1), FreeRuns::new(100), Vec::<Run>::new());
        for _ in 0..5000 {
            let count = random.u32(1..9);
            match random.u8(..6) {
                0 => held.extend(free.take_lowest(count)),
                1 => held.extend(free.take_highest(count, random.u32(..=100))),
                2 => held.extend(free.take_adjacent(count)),
                _ if !held.is_empty() => free.give(held.swap_remove(random.usize(..held.len()))),
                _ => {}
            }
            let mut all: Vec<_> = held.iter().chain(&free.0).cloned().flatten().collect();
            all.sort_unstable();
            assert!(all.into_iter().eq(0..100));
            assert!(free.0.iter().zip(free.0.iter().skip(1)).all(|(below, above)| below.end < above.start));
        }
    }
}
