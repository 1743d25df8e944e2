//! The full collection: mark the whole heap, then slide what is live towards the bottom of the old generation.

use super::{DeadWood, Spaces};
use crate::collectors::costs::Cost;
use crate::collectors::references::tell_references;
use crate::collectors::world::{Report, World};
use crate::heap::{AreaId, Block, Heap, Move, SoftPolicy};
use crate::timeline::Reason;
use crate::units::Bytes;

/// How a collector compacts.
#[derive(Clone, Copy)]
pub struct Compacting {
    pub cost: Cost,
    /// The objects that start in one such piece of the young generation move into the old one together, or not at all.
    pub piece: Option<Bytes>,
}

impl Spaces {
    pub fn compact(
        &mut self,
        world: &mut World,
        report: &mut Report,
        wood: DeadWood,
        soft: SoftPolicy,
        how: Compacting,
    ) {
        let areas = [self.old, self.eden, self.from, self.to];
        let ((work, cleared), heap) = (world.trace_whole(&areas, soft), &mut *world.heap);

        let [old_blocks, young_blocks @ ..] = areas.map(|area| heap.take_blocks(area));
        let dead_wood = wood.allowance(heap, self.old, &old_blocks, work.bytes);
        for area in areas {
            heap.area_mut(area).reset();
        }
        slide_old(heap, self.old, old_blocks, dead_wood);
        let old_top = heap.area(self.old).top;
        match how.piece {
            Some(piece) => slide_young_by_pieces(heap, areas, young_blocks, piece),
            None => slide(heap, &areas, &young_blocks.concat()),
        }
        heap.update_cards(self.old, 0);
        if heap.area(self.from).is_empty() && !heap.area(self.to).is_empty() {
            std::mem::swap(&mut self.from, &mut self.to);
        }
        self.ages.bytes = Default::default();

        let after = self.occupancy(heap).heap.used;
        let (emptied, left) = (heap.area(self.old).top - old_top, after - heap.area(self.old).top);
        report.reasons.push(Reason::Compacted { freed: report.before.heap.used - after, live: work.bytes });
        report.tell_if(!emptied.is_zero(), Reason::EmptiedIntoOld { bytes: emptied });
        report.tell_if(!left.is_zero(), Reason::LeftInYoung { bytes: left });
        report.tell_if(!dead_wood.is_zero(), Reason::DeadWood { bytes: dead_wood });
        tell_references(report, cleared, soft);
        report.promoted = emptied;
        report.spend(how.cost, work);
        world.unload_classes(report);
    }
}

/// Closes the gaps between `blocks`, except for the first `allowance` bytes of them.
fn slide_old(heap: &mut Heap, old: AreaId, blocks: Vec<Block>, allowance: Bytes) {
    let mut left = allowance;
    for block in blocks {
        let dead_below = heap.place(block).address() - heap.area(old).top;
        let dead_within = heap.size(block) - heap.live_size(block);
        let kept = (dead_below + dead_within).min(left);
        left -= kept;
        heap.area_mut(old).top += kept;
        heap.trim(block);
        if let Some(place) = heap.bump(old, heap.size(block)) {
            heap.move_block(block, place, Move::Compacted);
        }
    }
    heap.area_mut(old).top += left;
}

/// Fills each area in turn, whatever the blocks' ages. From the first object that does not fit, the next area is used.
pub fn slide(heap: &mut Heap, areas: &[AreaId], blocks: &[Block]) {
    let mut areas = areas.iter().copied().peekable();
    for &block in blocks {
        heap.trim(block);
        // A block always fits the area that it came from, so the areas cannot run out.
        while let Some(&area) = areas.peek() {
            let part = heap.carve(block, heap.area(area).free());
            if let Some((part, place)) = part.and_then(|part| Some((part, heap.bump(area, heap.size(part))?))) {
                heap.move_block(part, place, Move::Compacted);
            }
            if part == Some(block) {
                break;
            }
            areas.next();
        }
    }
}

/// What does not fit of a space stays in that space, which the next one is then emptied into.
fn slide_young_by_pieces(heap: &mut Heap, areas: [AreaId; 4], blocks: [Vec<Block>; 3], piece: Bytes) {
    let [mut target, young @ ..] = areas;
    for (own, blocks) in young.into_iter().zip(blocks) {
        let (moving, staying) = blocks.split_at(count_that_fit(heap, &blocks, piece, heap.area(target).free()));
        slide(heap, &[target, own], moving);
        slide(heap, &[own], staying);
        if !heap.area(own).is_empty() {
            target = own;
        }
    }
}

/// How many of `blocks` are in the pieces that fit in `room`. A large cohort counts, since it can be cut.
fn count_that_fit(heap: &Heap, blocks: &[Block], piece: Bytes, room: Bytes) -> usize {
    let piece_of = |block: Block| heap.place(block).address().align_down(piece);
    let (mut count, mut total) = (0, Bytes::ZERO);
    for blocks in blocks.chunk_by(|&a, &b| piece_of(a) == piece_of(b)) {
        total += blocks.iter().map(|&block| heap.live_size(block)).sum();
        if total > room {
            let can_be_cut = blocks.iter().any(|&block| heap.is_cohort(block) && heap.size(block) > piece);
            return count + if can_be_cut { blocks.len() } else { 0 };
        }
        count += blocks.len();
    }
    count
}
