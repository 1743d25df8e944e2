//! The steps of collectors that move objects beside the program, some time after they have marked them.

use super::{Destination, Regions, SpanId};
use crate::collectors::costs::Work;
use crate::collectors::world::World;
use crate::heap::{Heap, Move, SoftPolicy};
use crate::units::Time;

impl Regions {
    /// Marks the young spans alone, and drops their dead blocks. All references count as strong. As in
    /// [`Self::start_marking`], the trace is made at the first instant. The buffer must have been taken back.
    pub fn mark_young(&mut self, world: &mut World) -> Work {
        let (roots, heap, mut work) = (world.list_roots(), &mut *world.heap, Work::default());
        let mut young = self.all_spans();
        young.retain(|&id| self[id].kind.space.is_young());
        let count = &mut |heap: &mut Heap, block| work.count(heap, block);
        let mut marking = heap.condemn_regions(&young, SoftPolicy::IdleLongerThan(Time::MAX));
        marking.reach_roots(heap, &roots, count);
        let cards = marking.reach_from_cards(heap, count);
        marking.mark_cohorts(heap, &young, world.now, count);
        marking.keep_referents(heap, count);
        heap.sweep(&marking, &young);
        for id in young {
            let live = heap.live_in(id);
            (self[id].marked, self[id].top_at_mark) = (Some(live), heap.area(id).top);
        }
        Work { cards, ..work }
    }

    /// Moves out what a marking left in a span, which keeps its regions. `false` if room ran out and the rest stayed.
    pub fn copy_out(&mut self, heap: &mut Heap, id: SpanId, to: &mut Destination, why: Move) -> bool {
        let mut blocks = heap.take_blocks(id);
        blocks.retain(|&block| {
            heap.trim(block);
            heap.size(block) > to.take(self, heap, block, why)
        });
        heap.put_back(id, blocks);
        heap.area(id).blocks().is_empty()
    }

    /// Empties and frees a span. Where there is no other room, its objects slide together within its own regions.
    pub fn relocate_or_slide(&mut self, heap: &mut Heap, id: SpanId, to: &mut Destination, why: Move) {
        let is_empty = self.copy_out(heap, id, to, why);
        self.vacate(heap, id);
        if !is_empty {
            self.copy_out(heap, id, to, why);
        }
        self.spare.push(id);
    }
}
