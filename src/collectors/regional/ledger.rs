//! Which regions each span has, and the totals that must follow every change of that.

use super::{Kind, Regions, Run, Span, SpanId};
use crate::heap::{Heap, Move, WORD};
use crate::units::Bytes;

impl Regions {
    /// Frees a span's regions beyond the first `count`.
    pub(super) fn shorten(&mut self, heap: &mut Heap, id: SpanId, count: u32) {
        while let Some(run) = self.detach(heap, id, self[id].regions.saturating_sub(count)) {
            self.free.give(run);
        }
        let area = heap.area_mut(id);
        area.top = area.top.min(area.capacity);
        self.recount(heap, id);
    }

    /// Frees a span whose blocks are dead or have moved. If it has a verdict, the map goes on showing that.
    pub fn release(&mut self, heap: &mut Heap, id: SpanId) {
        self.vacate(heap, id);
        heap.take_blocks(id);
        self.spare.push(id);
    }

    /// Frees a span's regions, but does not yet let its area be used again.
    pub(super) fn vacate(&mut self, heap: &mut Heap, id: SpanId) {
        self.filling.take_if(|filling| filling.0 == id);
        while let Some(run) = self.detach(heap, id, u32::MAX) {
            self.emptied.extend(self[id].verdict.map(|verdict| (run.clone(), verdict)));
            self.free.give(run);
        }
        self.unlist(id);
    }

    /// A collection calls this as it starts, so that the map shows only what the last one emptied.
    pub fn forget_emptied(&mut self) {
        self.emptied.clear();
    }

    /// Parts a workload's span: `count` of its regions, fewer than all, become a new span with the same mixture.
    pub fn split(&mut self, heap: &mut Heap, id: SpanId, count: u32) -> SpanId {
        let (part, mut left) = (self.add_span(heap, self[id].kind), count);
        let whole = u128::from(self[id].regions);
        while let Some(run) = self.detach(heap, id, left) {
            left -= run.end - run.start;
            self.attach(heap, part, run);
        }
        let portion =
            |bytes: Bytes| Bytes::new((u128::from(bytes.get()) * u128::from(count) / whole) as u64).align_down(WORD);
        let Span { marked, top_at_mark, selection, verdict, .. } = self[id];
        let top = heap.area(id).top;
        heap.share_out(id, part, portion);
        for (span, of) in [(part, &portion as &dyn Fn(Bytes) -> Bytes), (id, &|bytes| bytes - portion(bytes))] {
            heap.area_mut(span).top = of(top).min(heap.area(span).capacity);
            self.recount(heap, span);
            let span = &mut self[span];
            (span.marked, span.top_at_mark) = (marked.map(of), of(top_at_mark));
            (span.selection, span.verdict) = (selection, verdict);
        }
        part
    }

    /// Changes what a span is for, where it lies. Its objects follow it into another generation.
    pub fn convert(&mut self, heap: &mut Heap, id: SpanId, kind: Kind) {
        let is_promoted = self[id].kind.space.is_young() && !kind.space.is_young();
        self.unlist(id);
        (self[id].kind, heap.area_mut(id).space) = (kind, kind.space);
        self.enlist(id);
        if is_promoted {
            for block in heap.take_blocks(id) {
                heap.move_block(block, heap.place(block), Move::Overflowed);
            }
        }
    }

    pub(super) fn add_span(&mut self, heap: &mut Heap, kind: Kind) -> SpanId {
        let id = self.spare.pop().unwrap_or_else(|| heap.add_area(kind.space, Bytes::ZERO));
        heap.reuse_area(id, kind.space, Bytes::ZERO);
        let runs = self.spans.get_mut(id.index()).map(|former| std::mem::take(&mut former.runs)).unwrap_or_default();
        let (regions, marked, top_at_mark, selection, verdict, counted, position) = Default::default();
        let span = Span { kind, regions, marked, top_at_mark, selection, verdict, runs, counted, position };
        match self.spans.get_mut(id.index()) {
            Some(former) => *former = span,
            None => self.spans.push(span),
        }
        self.enlist(id);
        id
    }

    fn enlist(&mut self, id: SpanId) {
        let span = &mut self.spans[id.index()];
        let roster = &mut self.rosters[span.kind.role as usize];
        span.position = roster.spans.len();
        roster.spans.push(id);
        roster.regions_in[span.kind.space as usize] += span.regions;
        (roster.regions, roster.used) = (roster.regions + span.regions, roster.used + span.counted);
    }

    fn unlist(&mut self, id: SpanId) {
        let Span { kind, regions, counted, position, .. } = self[id];
        let roster = &mut self.rosters[kind.role as usize];
        (roster.regions, roster.used) = (roster.regions - regions, roster.used - counted);
        roster.regions_in[kind.space as usize] -= regions;
        roster.spans.swap_remove(position);
        if let Some(&moved) = roster.spans.get(position) {
            self[moved].position = position;
        }
    }

    #[inline]
    pub(super) fn recount(&mut self, heap: &Heap, id: SpanId) {
        let (span, top) = (&mut self.spans[id.index()], heap.area(id).top);
        let roster = &mut self.rosters[span.kind.role as usize];
        roster.used = roster.used + top - std::mem::replace(&mut span.counted, top);
    }

    pub(super) fn attach(&mut self, heap: &mut Heap, id: SpanId, run: Run) {
        self.set_length(heap, id, self[id].regions + run.end - run.start);
        self[id].runs.push(run);
        heap.area_mut(id).first_region = Some(self[id].runs[0].start);
    }

    /// Up to `most` of the regions that fill last.
    pub(super) fn detach(&mut self, heap: &mut Heap, id: SpanId, most: u32) -> Option<Run> {
        let span = &mut self[id];
        let (fills_down, last) = (span.kind.space.is_young(), span.runs.last_mut().filter(|_| most > 0)?);
        let count = most.min(last.end - last.start);
        let (run, rest) = match fills_down {
            true => (last.start..last.start + count, last.start + count..last.end),
            false => (last.end - count..last.end, last.start..last.end - count),
        };
        *last = rest;
        span.runs.pop_if(|last| last.start == last.end);
        self.set_length(heap, id, self[id].regions - count);
        Some(run)
    }

    fn set_length(&mut self, heap: &mut Heap, id: SpanId, regions: u32) {
        let span = &mut self.spans[id.index()];
        let roster = &mut self.rosters[span.kind.role as usize];
        let former = std::mem::replace(&mut span.regions, regions);
        for count in [&mut roster.regions, &mut roster.regions_in[span.kind.space as usize]] {
            *count = *count + regions - former;
        }
        heap.area_mut(id).capacity = self.bytes(regions);
    }
}
