//! Summaries of any range of a long sequence, in logarithmic time.

use std::ops::Range;

const FAN_OUT: usize = 8;

/// What is known about several items together. Merging must not depend on order or grouping.
pub(super) trait Summary: Copy {
    const EMPTY: Self;

    fn merge(self, other: Self) -> Self;
}

/// Each level sums up [`FAN_OUT`] entries of the one below. The items themselves stay with the caller.
#[derive(Clone, Debug)]
pub(super) struct Pyramid<S> {
    levels: Vec<Vec<S>>,
}

impl<S: Summary> Pyramid<S> {
    pub fn new(length: usize, item: impl Fn(usize) -> S) -> Self {
        let mut levels = vec![level_above(length, item)];
        while let Some(top) = levels.last().filter(|top| top.len() >= FAN_OUT) {
            levels.push(level_above(top.len(), |index| top[index]));
        }
        Self { levels }
    }

    pub fn over(&self, mut range: Range<usize>, item: impl Fn(usize) -> S) -> S {
        let mut summary = take_ends(&mut range, item);
        for level in &self.levels {
            summary = summary.merge(take_ends(&mut range, |index| level.get(index).copied().unwrap_or(S::EMPTY)));
        }
        summary
    }
}

fn level_above<S: Summary>(length: usize, entry: impl Fn(usize) -> S) -> Vec<S> {
    let block = |block: usize| (block * FAN_OUT..(block + 1) * FAN_OUT).map(&entry).fold(S::EMPTY, S::merge);
    (0..length / FAN_OUT).map(block).collect()
}

/// Sums up the entries that fill no whole block, and leaves in `range` the blocks between them.
fn take_ends<S: Summary>(range: &mut Range<usize>, entry: impl Fn(usize) -> S) -> S {
    let start = range.start.next_multiple_of(FAN_OUT).min(range.end);
    let end = (range.end - range.end % FAN_OUT).max(start);
    let ends = (range.start..start).chain(end..range.end);
    *range = start / FAN_OUT..end / FAN_OUT;
    ends.map(entry).fold(S::EMPTY, S::merge)
}
