//! Dead wood: garbage at the bottom of the old generation that is left in place, to save moving all that lies above.

use crate::heap::{AreaId, Block, Heap};
use crate::units::Bytes;

/// Parallel compaction decides by regions of this size.
const REGION: Bytes = Bytes::kib(512);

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
        let capacity = heap.area(old).capacity;
        match self {
            Self::None => Bytes::ZERO,
            Self::Runs { percent } => whole_runs(heap, blocks, capacity * percent / 100),
            Self::Regions { .. } if heap_live > capacity => Bytes::ZERO,
            Self::Regions { percent } => {
                let dead = boundaries(heap, blocks).map(|(address, live)| address - live);
                dead.take_while(|&dead| dead <= capacity * percent / 100).last().unwrap_or_default()
            }
            Self::DensePrefix { percent } => dense_prefix(heap, old, blocks, percent),
        }
    }
}

fn whole_runs(heap: &Heap, blocks: &[Block], most: Bytes) -> Bytes {
    let most = most.align_down(Bytes::new(8));
    let (mut dead, mut end) = (Bytes::ZERO, Bytes::ZERO);
    for &block in blocks {
        let address = heap.place(block).address();
        if dead + (address - end) > most {
            break;
        }
        // The dead objects within a cohort make runs so short that they can use the allowance up.
        dead = (dead + (address - end) + (heap.size(block) - heap.live_size(block))).min(most);
        end = address + heap.size(block);
    }
    dead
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
        (first.get()..next.get()).step_by(step.get() as usize).map(Bytes::new).map(move |boundary| {
            (boundary, below + live.scaled((boundary - start).share_of(size)).align_up(Bytes::new(8)))
        })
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
