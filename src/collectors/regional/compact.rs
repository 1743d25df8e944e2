//! The full collection: mark the whole heap, then slide what is live into the lowest regions.

use super::{Destination, Kind, Regions, SpanId};
use crate::collectors::costs::Work;
use crate::collectors::world::World;
use crate::heap::{Cleared, Heap, Move, SoftPolicy};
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
        let mut spans = self.all_spans();
        world.heap.abandon_concurrent_marking();
        for &id in self.spans(Role::Humongous) {
            world.heap.check_watch(id);
        }
        let ((work, cleared), heap) = (world.trace_whole(&spans, how.soft), &mut *world.heap);

        let (mut promoted, mut dead_wood, mut moving) = (Bytes::ZERO, Bytes::ZERO, Vec::<SpanId>::new());
        let mut destination = Destination::new(how.kind, None);
        spans.sort_by_cached_key(|&id| self[id].runs.first().map(|run| run.start));
        for id in spans {
            let live = heap.live_in(id);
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
            self.copy_out(heap, id, &mut destination, Move::Compacted);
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
