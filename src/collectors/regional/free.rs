//! The regions that are not in use, as runs of adjacent ones. A run costs the same however long it is.

use std::collections::BTreeMap;
use std::ops::Range;

pub type Run = Range<u32>;

/// The start of each, by its end. No two touch.
#[derive(Clone, Debug)]
pub struct FreeRuns(BTreeMap<u32, u32>);

impl FreeRuns {
    pub fn new(regions: u32) -> Self {
        Self([(regions, 0)].into())
    }

    fn all(&self) -> impl Iterator<Item = Run> {
        self.0.iter().map(|(&end, &start)| start..end)
    }

    /// Up to `most` regions from the bottom of the heap.
    pub fn take_lowest(&mut self, most: u32) -> Option<Run> {
        let run = self.all().next()?;
        Some(self.take(run.start..run.end.min(run.start + most), run))
    }

    /// Up to `most` regions, as close below `limit` as there are any.
    pub fn take_highest(&mut self, most: u32, limit: u32) -> Option<Run> {
        let across = self.0.range(limit..).next().filter(|(_, start)| **start < limit);
        let (&end, &start) = across.or_else(|| self.0.range(..limit).next_back())?;
        let top = end.min(limit);
        Some(self.take(start.max(top.saturating_sub(most))..top, start..end))
    }

    /// The lowest `count` regions that lie side by side.
    pub fn take_adjacent(&mut self, count: u32) -> Option<Run> {
        let run = self.all().find(|run| run.end - run.start >= count)?;
        Some(self.take(run.start..run.start + count, run))
    }

    pub fn longest(&self) -> u32 {
        self.all().map(|run| run.end - run.start).max().unwrap_or(0)
    }

    fn take(&mut self, part: Run, of: Run) -> Run {
        if part.end < of.end {
            self.0.insert(of.end, part.end);
        } else {
            self.0.remove(&of.end);
        }
        if of.start < part.start {
            self.0.insert(part.start, of.start);
        }
        part
    }

    pub fn give(&mut self, run: Run) {
        let start = self.0.remove(&run.start).unwrap_or(run.start);
        match self.0.range_mut(run.end..).next().filter(|(_, above)| **above == run.end) {
            Some((_, above)) => *above = start,
            None => drop(self.0.insert(run.end, start)),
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
            let mut all: Vec<_> = held.iter().cloned().chain(free.all()).flatten().collect();
            all.sort_unstable();
            assert!(all.into_iter().eq(0..100));
            assert!(free.all().zip(free.all().skip(1)).all(|(below, above)| below.end < above.start));
        }
    }
}
