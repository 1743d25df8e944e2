//! The full collection: mark the whole heap, then slide what is live into the lowest regions.

use super::{Destination, Kind, Regions, SpanId};
use crate::collectors::costs::Work;
use crate::collectors::world::World;
use crate::heap::{Cleared, Heap, Move, Order, SoftPolicy};
use crate::timeline::{Role, Selection};
use crate::units::Bytes;

pub struct Compaction {
    /// What all regions but those of large objects are afterwards.
    pub kind: Kind,
    /// Regions with a larger live share than this are left as they are.
    pub dense: f64,
    pub soft: SoftPolicy,
}

#[derive(Clone, Copy, Debug)]
pub struct Compacted {
    pub work: Work,
    pub cleared: Cleared,
    /// Live bytes that were young.
    pub promoted: Bytes,
    /// The garbage in the regions that were left as they are.
    pub dead_wood: Bytes,
}

impl Regions {
    /// After a compaction, slides the large objects down too, so that the free regions lie side by side.
    pub fn pack_large(&mut self, heap: &mut Heap) {
        let mut large = self.spans(Role::Humongous).to_vec();
        large.sort_by_key(|&id| self[id].runs.first().map(|run| run.start));
        for id in large {
            let count = self[id].regions;
            while let Some(run) = self.detach(heap, id, count) {
                self.free.give(run);
            }
            // At worst it gets its own regions back.
            self.free.take_adjacent(count).into_iter().for_each(|run| self.attach(heap, id, run));
        }
    }

    /// Ends any marking that is under way. Large objects stay where they are. The buffer must have been taken back.
    pub fn compact(&mut self, world: &mut World, how: Compaction) -> Compacted {
        let (roots, heap, mut work) = (world.list_roots(), &mut *world.heap, Work::default());
        let mut spans = self.all_spans();
        heap.abandon_concurrent_marking();
        for &id in &spans {
            heap.check_watch(id);
        }
        let count = &mut |heap: &mut Heap, block| work.count(heap, block);
        let mut marking = heap.condemn(&spans, Order::DepthFirst, how.soft);
        marking.reach_roots(heap, &roots, count);
        marking.reach_cohorts(heap, &spans, world.now, count);
        let cleared = marking.process_references(heap, count);
        heap.sweep(&marking, &spans);

        let (mut promoted, mut dead_wood, mut moving) = (Bytes::ZERO, Bytes::ZERO, Vec::<SpanId>::new());
        let mut destination = Destination::new(how.kind, None);
        spans.sort_by_key(|&id| self[id].runs.first().map(|run| run.start));
        for id in spans {
            let live: Bytes = heap.area(id).blocks().iter().map(|&block| heap.live_size(block)).sum();
            let span = &mut self[id];
            (span.selection, span.verdict) = (Selection::None, None);
            (span.marked, span.top_at_mark) = (Some(live), heap.area(id).top);
            promoted += if span.kind.space.is_young() { live } else { Bytes::ZERO };
            let is_large = span.kind.role == Role::Humongous;
            if live.is_zero() || !is_large && live.share_of(heap.area(id).capacity) <= how.dense {
                self.vacate(heap, id);
                moving.push(id);
            } else if !is_large {
                dead_wood += heap.area(id).top - live;
                if self[id].kind.space.is_young() {
                    destination.adopt(heap.area(id).blocks());
                }
                self.convert(heap, id, how.kind);
            }
        }
        // Blocks keep their order, so they need no more regions than they came from.
        for &id in &moving {
            for block in heap.take_blocks(id) {
                heap.trim(block);
                destination.take(self, heap, block, Move::Compacted);
            }
        }
        self.spare.extend(moving);
        destination.close(heap, world.now);
        for id in self.all_spans() {
            if self[id].marked.is_none() {
                (self[id].marked, self[id].top_at_mark) = (Some(heap.area(id).top), heap.area(id).top);
            }
        }
        Compacted { work, cleared, promoted, dead_wood }
    }
}
