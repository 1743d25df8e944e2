//! Finding regions for the copies of objects.

use super::{Kind, Regions, SpanId};
use crate::heap::{Block, Heap, Move};
use crate::units::{Bytes, Time};

/// A cohort's own span has at most this share of the heap, so that old spans differ where their objects' ages do.
const LONGEST_RUN_SHARE: u32 = 128;

/// The regions of one kind that a collection copies into.
#[derive(Clone, Debug)]
pub struct Destination {
    kind: Kind,
    /// How many more regions it may take.
    pub allowance: u32,
    /// The span being filled. A collection may start with the one that the last one left.
    pub current: Option<SpanId>,
    /// Whether a workload's copies all share one span. That suits regions that are always collected together.
    is_one_span: bool,
    /// Cohorts that follow each other are mixed over this many regions, as parallel threads mix their copies.
    pub mixing: u32,
    touched: Vec<SpanId>,
    /// The objects that entered the old generation.
    arrivals: Vec<Block>,
}

impl Destination {
    pub fn new(kind: Kind, current: Option<SpanId>) -> Self {
        let touched = current.into_iter().collect();
        Self { kind, allowance: u32::MAX, current, is_one_span: false, mixing: 1, touched, arrivals: Vec::new() }
    }

    /// For up to `allowance` regions that will be collected together.
    pub fn together(kind: Kind, allowance: u32) -> Self {
        Self { allowance, is_one_span: true, ..Self::new(kind, None) }
    }

    /// Moves as much of a trimmed block here as there is room for, and tells how much that was.
    #[inline]
    pub fn take(&mut self, regions: &mut Regions, heap: &mut Heap, block: Block, why: Move) -> Bytes {
        let size = heap.size(block);
        loop {
            if let Some(id) = self.current
                && let Some(part) = heap.cut(block, heap.area(id).free())
                && let Some(place) = regions.bump(heap, id, heap.size(part))
            {
                heap.move_block(part, place, why);
                if !self.kind.space.is_young() && !heap.is_cohort(part) {
                    self.arrivals.push(part);
                }
                if part == block {
                    return size;
                }
            }
            if !self.make_room(regions, heap, block) {
                return size - heap.size(block);
            }
        }
    }

    #[cold]
    fn make_room(&mut self, regions: &mut Regions, heap: &mut Heap, block: Block) -> bool {
        let (page, size) = (self.kind.page, heap.size(block));
        let most = self.allowance.min(regions.available()) / page * page;
        let is_shared = self.is_one_span && heap.streams;
        let is_short = |id: &SpanId| heap.streams && regions[*id].regions < self.mixing;
        if let Some(id) = self.current.filter(is_short).filter(|_| most > 0) {
            self.allowance -= page;
            regions.extend(heap, id, page);
            return true;
        }
        let wanted = if is_shared || !heap.is_divisible(block) {
            regions.holding(size)
        } else if heap.streams {
            // Only whole pages, since the last one is shared with the cohorts that follow.
            (regions.holding(size) - 1).min(regions.max / LONGEST_RUN_SHARE) / page * page
        } else {
            1
        };
        let count = wanted.max(1).next_multiple_of(page).min(most);
        if count == 0 || !heap.is_divisible(block) && regions.bytes(count) < size {
            return false;
        }
        self.allowance -= count;
        match self.current.filter(|_| is_shared) {
            Some(id) => regions.extend(heap, id, count),
            None => {
                self.current = regions.open(heap, self.kind, count);
                self.touched.extend(self.current);
            }
        }
        true
    }

    /// Once the blocks' former spans have been swept or released: merges cohorts, and updates the cards. Gives the span
    /// that was being filled.
    pub fn close(self, heap: &mut Heap, now: Time) -> Option<SpanId> {
        for &id in &self.touched {
            heap.merge_area(id, now);
        }
        if !self.kind.space.is_young() {
            heap.refresh_cards(&self.arrivals);
        }
        self.current
    }

    pub(super) fn adopt(&mut self, blocks: &[Block]) {
        self.arrivals.extend_from_slice(blocks);
    }
}
