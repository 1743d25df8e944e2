//! Dead wood: garbage at the bottom of the old generation that is left in place, to save moving all that lies above.

use crate::heap::{AreaId, Block, Heap, WORD};
use crate::units::Bytes;

/// Parallel compaction decides by regions of this size.
pub const REGION: Bytes = Bytes::kib(512);

/// How much a full collection leaves. The percentages are `MarkSweepDeadRatio`.
#[derive(Clone, Copy, Debug)]
pub enum DeadWood {
    None,
    /// Whole runs of dead objects, while they fit in a share of the capacity.
    Runs {
        percent: u64,
    },
    /// Whole regions, likewise.
    Regions {
        percent: u64,
    },
    /// Up to the region that frees most for the least copying.
    DensePrefix {
        percent: u64,
    },
}

impl DeadWood {
    /// `blocks` are the live ones of `old`, in address order.
    pub(super) fn allowance(self, heap: &Heap, old: AreaId, blocks: &[Block], heap_live: Bytes) -> Bytes {
        let (top, capacity) = (heap.area(old).top, heap.area(old).capacity);
        match self {
            Self::None => Bytes::ZERO,
            Self::Runs { percent } => whole_runs(heap, blocks, top, capacity * percent / 100),
            Self::Regions { .. } if heap_live > capacity => Bytes::ZERO,
            Self::Regions { percent } => whole_regions(heap, blocks, top, capacity * percent / 100),
            Self::DensePrefix { percent } => dense_prefix(heap, old, blocks, percent),
        }
    }
}

/// Each block's start, size and dead bytes, and then an empty one at `top`, since the last run ends there.
fn stretches(heap: &Heap, blocks: &[Block], top: Bytes) -> impl Iterator<Item = (Bytes, Bytes, Bytes)> {
    let stretch =
        |&block: &Block| (heap.place(block).address(), heap.size(block), heap.size(block) - heap.live_size(block));
    blocks.iter().map(stretch).chain([(top, Bytes::ZERO, Bytes::ZERO)])
}

fn whole_runs(heap: &Heap, blocks: &[Block], top: Bytes, most: Bytes) -> Bytes {
    let most = most.align_down(WORD);
    let (mut dead, mut end) = (Bytes::ZERO, Bytes::ZERO);
    for (start, size, dead_within) in stretches(heap, blocks, top) {
        if dead + (start - end) > most {
            break;
        }
        // The dead objects within a cohort make runs so short that they can use the allowance up.
        dead = (dead + (start - end) + dead_within).min(most);
        end = start + size;
    }
    dead
}

fn whole_regions(heap: &Heap, blocks: &[Block], top: Bytes, most: Bytes) -> Bytes {
    let most = most.align_down(WORD);
    let (mut dead, mut end, mut at_boundary) = (Bytes::ZERO, Bytes::ZERO, Bytes::ZERO);
    for (start, size, dead_within) in stretches(heap, blocks, top) {
        let boundary = start.min(end + (most - dead)).align_down(REGION);
        if boundary >= end {
            at_boundary = dead + (boundary - end);
        }
        dead += start - end;
        if dead > most {
            break;
        }
        (dead, end) = ((dead + dead_within).min(most), start + size);
        if end.align_down(REGION) > start {
            at_boundary = dead;
        }
    }
    at_boundary
}

/// Region boundaries next to live data, each with the live bytes below it.
fn boundaries(heap: &Heap, blocks: &[Block]) -> impl Iterator<Item = (Bytes, Bytes)> {
    const MOST_PER_BLOCK: u64 = 16;
    let (mut live_below, mut next) = (Bytes::ZERO, Bytes::ZERO);
    blocks.iter().flat_map(move |&block| {
        let (start, size, live) = (heap.place(block).address(), heap.size(block), heap.live_size(block));
        let (first, below) = (start.align_down(REGION).max(next), live_below);
        (live_below, next) = (below + live, (start + size).align_up(REGION));
        let step = (size / MOST_PER_BLOCK).max(REGION).align_up(REGION);
        (first.get()..next.get())
            .step_by(step.get() as usize)
            .map(Bytes::new)
            .map(move |boundary| (boundary, below + live.scaled((boundary - start).share_of(size)).align_up(WORD)))
    })
}

fn dense_prefix(heap: &Heap, old: AreaId, blocks: &[Block], percent: u64) -> Bytes {
    let (used, capacity) = (heap.area(old).top, heap.area(old).capacity);
    let live: Bytes = blocks.iter().map(|&block| heap.live_size(block)).sum();
    // The allowance is a bell over the density: largest at half full, and just the flag's share when full.
    let bell = |density: f64| (-0.5 * ((density - 0.5) / 0.8).powi(2)).exp() / (0.8 * std::f64::consts::TAU.sqrt());
    let most = capacity.scaled(bell(live.share_of(capacity)) - bell(1.0) + percent as f64 / 100.0);
    let gain = |&(boundary, live_below): &(Bytes, Bytes)| {
        let live_above = live - live_below;
        (used - boundary - live_above).as_f64() / (live_below.as_f64() + 1.25 * live_above.as_f64())
    };
    let candidates = boundaries(heap, blocks).take_while(|&(boundary, live_below)| boundary - live_below <= most);
    let best = candidates.max_by(|a, b| gain(a).total_cmp(&gain(b)));
    best.map_or(Bytes::ZERO, |(boundary, live_below)| boundary - live_below)
}
