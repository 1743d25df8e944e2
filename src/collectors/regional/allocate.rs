//! Handing out regions, and room in them.

use super::{Kind, Regions, SpanId};
use crate::heap::{Heap, Place};
use crate::units::Bytes;

impl Regions {
    /// A new span of `count` regions, which need not be adjacent. Young ones come from the top of the heap.
    pub fn open(&mut self, heap: &mut Heap, kind: Kind, count: u32) -> Option<SpanId> {
        (count <= self.available()).then(|| {
            let id = self.add_span(heap, kind);
            self.extend(heap, id, count);
            id
        })
    }

    /// Adds `count` regions to a span, or as many as there are.
    pub fn extend(&mut self, heap: &mut Heap, id: SpanId, count: u32) {
        let mut left = count.min(self.available());
        self.committed = self.committed.max(self.in_use() + left);
        while left > 0 {
            let high = self[id].kind.space.is_young().then(|| self.free.take_highest(left, self.committed));
            let Some(run) = high.flatten().or_else(|| self.free.take_lowest(left)) else { break };
            left -= run.end - run.start;
            self.attach(heap, id, run);
        }
    }

    /// Gives the waiting object a span of its own. Its regions lie side by side if it `needs_adjacent` ones.
    pub fn grant_large(&mut self, heap: &mut Heap, kind: Kind, size: Bytes, needs_adjacent: bool) -> Option<SpanId> {
        let count = self.holding(size);
        let id = if needs_adjacent {
            let (run, id) = (self.free.take_adjacent(count)?, self.add_span(heap, kind));
            self.attach(heap, id, run);
            self.commit(self.committed);
            id
        } else {
            self.open(heap, kind, count)?
        };
        let place = self.bump(heap, id, size)?;
        heap.grant(place);
        Some(id)
    }

    /// Takes `size` bytes at the top of a span.
    #[inline]
    pub fn bump(&mut self, heap: &mut Heap, id: SpanId, size: Bytes) -> Option<Place> {
        let place = heap.bump(id, size)?;
        self.recount(heap, id);
        Some(place)
    }

    /// Names the span that the program's buffers are cut from, so that its top may move unseen.
    pub fn fill(&mut self, heap: &Heap, id: SpanId, is_lent: bool) {
        if let Some((former, _)) = self.filling.replace((id, is_lent)) {
            self.recount(heap, former);
        }
    }

    /// Lends a workload the rest of a span and `more` regions as one buffer, if that holds `least`.
    pub fn lend(&mut self, heap: &mut Heap, id: SpanId, more: u32, least: Bytes) -> bool {
        self.extend(heap, id, more);
        self.fill(heap, id, true);
        heap.lend(id, least, Bytes::MAX)
    }

    /// Ends the program's buffer, and frees the pages that it has not touched. Its span is gone if that was all of them.
    pub fn take_back(&mut self, heap: &mut Heap) -> Option<SpanId> {
        let (id, is_lent) = self.filling.take()?;
        if is_lent {
            heap.return_buffer();
        }
        heap.close_buffer();
        self.recount(heap, id);
        let needed = self.holding(heap.area(id).top).next_multiple_of(self[id].kind.page);
        if needed == 0 {
            self.release(heap, id);
            return None;
        }
        self.shorten(heap, id, needed);
        Some(id)
    }
}
