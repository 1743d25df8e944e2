//! Marking beside the program, by a snapshot at the beginning.
//!
//! Such a marking finds exactly what was reachable when it began, in whatever order it goes. So the trace is made at
//! that instant, which also tells how long the phase must take. The barriers then catch what the program revives from
//! weak references, and all that is born or promoted meanwhile counts as live.

use super::{Regions, SpanId};
use crate::collectors::costs::Work;
use crate::collectors::references::tell_references;
use crate::collectors::world::{Report, World};
use crate::heap::{Heap, SoftPolicy};
use crate::timeline::RegionVerdict;
use crate::units::Bytes;

impl Regions {
    /// Marks the whole heap or, `with_young` off, the old spans with every young object as a root. Only the latter allows
    /// [`Self::evacuate`] before it ends. The program's buffer must have been taken back.
    pub fn start_marking(&mut self, world: &mut World, soft: SoftPolicy, with_young: bool) -> Work {
        let (roots, heap, mut work) = (world.list_roots(), &mut *world.heap, Work::default());
        let (judged, others): (Vec<_>, Vec<_>) =
            self.all_spans().into_iter().partition(|&id| with_young || !self[id].kind.space.is_young());
        for &id in &judged {
            (self[id].marked, self[id].top_at_mark) = (None, heap.area(id).top);
            heap.check_watch(id);
        }
        heap.start_snapshot_marking(with_young, soft);
        heap.mark_concurrently(|marking, heap| {
            let count = &mut |heap: &mut Heap, block| work.count(heap, block);
            marking.reach_roots(heap, &roots, count);
            others.iter().for_each(|&id| marking.reach_from_area(heap, id, count));
            marking.mark_cohorts(heap, &judged, world.now, count);
            marking.drain(heap, count);
        });
        work
    }

    /// Clears references, drops the dead blocks, and sets [`Span::marked`](super::Span::marked). No region is freed.
    pub fn finish_marking(&mut self, heap: &mut Heap, report: &mut Report) {
        let Some(mut marking) = heap.end_snapshot_marking() else { return };
        tell_references(report, marking.process_references(heap, &mut |_, _| ()), marking.soft);
        let mut judged = self.all_spans();
        judged.retain(|&id| marking.judges(self[id].kind.space));
        heap.sweep(&marking, &judged);
        for id in judged {
            let live = heap.live_in(id);
            self[id].marked = Some(live.min(self[id].top_at_mark).min(live - self.added_since_marking(heap, id)));
        }
    }

    pub fn added_since_marking(&self, heap: &Heap, id: SpanId) -> Bytes {
        self.top(heap, id) - self[id].top_at_mark
    }

    /// Frees the regions in which the marking that has just finished found nothing alive. Tells how many.
    pub fn free_dead_spans(&mut self, heap: &mut Heap) -> u32 {
        let before = self.in_use();
        for id in self.all_spans() {
            let dead = match *heap.area(id).blocks() {
                _ if self[id].marked.is_none() || self.filling.is_some_and(|filling| filling.0 == id) => continue,
                [] => id,
                // Objects of one lifetime have died from the bottom up.
                [only] if heap.is_divisible(only) => match self.shed(heap, id, heap.place(only).address()) {
                    Some(dead) => dead,
                    None => continue,
                },
                _ => continue,
            };
            self[dead].verdict = Some(RegionVerdict::AllGarbage);
            self.release(heap, dead);
        }
        before - self.in_use()
    }

    /// Parts the whole pages within the first `dead` bytes from a span.
    fn shed(&mut self, heap: &mut Heap, id: SpanId, dead: Bytes) -> Option<SpanId> {
        let kind = self[id].kind;
        let count = (dead.get() / self.size.get()) as u32 / kind.page * kind.page;
        if count == 0 || count >= self[id].regions {
            return None;
        }
        let (part, bytes) = (self.add_span(heap, kind), self.bytes(count));
        while let Some(run) = self.detach(heap, id, count - self[part].regions) {
            self.attach(heap, part, run);
        }
        heap.area_mut(id).top -= bytes;
        self[id].top_at_mark -= bytes;
        self.recount(heap, id);
        heap.line_up(id);
        Some(part)
    }
}
