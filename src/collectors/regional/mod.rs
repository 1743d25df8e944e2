//! The heap of equal regions that G1, ZGC and Shenandoah share. It has no policy: it takes the steps that they ask for.
//!
//! The unit is the [`Span`]: regions of one [`Kind`] that hold the same mixture, as one area of the heap. A program's
//! span is one region, one page or one large object. A workload's may be thousands of regions, which then cost as much
//! as one; it is [split](Regions::split) only when its regions part ways.
//!
//! - Allocation: [`Regions::open`] a span and [fill](Regions::fill) it through a TLAB, [`Regions::lend`] a workload many
//!   regions at once, or [`Regions::grant_large`]. Call [`Regions::take_back`] before counting or collecting.
//! - Marking beside the program: [`Regions::start_marking`], [`Regions::finish_marking`], [`Regions::free_dead_spans`].
//! - Moving: [`Regions::relocate`] after a marking, [`Regions::evacuate`] with a trace of its own, [`Regions::compact`].

mod beside;
mod compact;
mod destination;
mod evacuate;
mod free;
mod map;
mod mark;

pub use compact::{Compacted, Compaction};
pub use destination::Destination;
pub use evacuate::{Evacuated, Evacuation};

use crate::heap::{AreaId, Heap, Move, Place};
use crate::timeline::{Age, RegionVerdict, Role, Selection, Space};
use crate::units::Bytes;
use free::{FreeRuns, Run};
use std::ops::{Index, IndexMut};
use strum::VariantArray;

pub type SpanId = AreaId;

/// What a span is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub role: Role,
    pub space: Space,
    /// How many regions make one page. Only ZGC's medium pages have more than one.
    pub page: u32,
    /// For collectors that age whole pages and not objects.
    pub age: Age,
}

impl Kind {
    pub const EDEN: Self = Self::new(Role::Eden, Space::Eden);
    pub const SURVIVOR: Self = Self::new(Role::Survivor, Space::Survivor);
    pub const OLD: Self = Self::new(Role::Old, Space::Old);
    pub const HUMONGOUS: Self = Self::new(Role::Humongous, Space::Old);

    pub const fn new(role: Role, space: Space) -> Self {
        Self { role, space, page: 1, age: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Span {
    pub kind: Kind,
    /// How many regions it has.
    pub regions: u32,
    /// What the last marking found alive below `top_at_mark`.
    pub marked: Option<Bytes>,
    /// What lies above this came after the last marking began.
    pub top_at_mark: Bytes,
    pub selection: Selection,
    pub verdict: Option<RegionVerdict>,
    /// In the order in which they fill.
    runs: Vec<Run>,
    /// Its share of [`Tally::used`].
    counted: Bytes,
    /// In [`Tally::spans`].
    position: usize,
}

/// All spans of one role.
#[derive(Clone, Debug, Default)]
struct Tally {
    spans: Vec<SpanId>,
    regions: u32,
    used: Bytes,
}

#[derive(Clone)]
pub struct Regions {
    /// Of one region.
    pub size: Bytes,
    /// In a heap of the largest size.
    pub max: u32,
    committed: u32,
    free: FreeRuns,
    /// By the index of their areas. Those without regions wait in `spare`.
    spans: Vec<Span>,
    spare: Vec<SpanId>,
    tallies: [Tally; Role::VARIANTS.len()],
    /// The span that the program's buffer lies in, and whether the buffer's rest comes back.
    filling: Option<(SpanId, bool)>,
    /// What was freed since [`Self::forget_emptied`], for the map.
    emptied: Vec<(Run, RegionVerdict)>,
}

impl Index<SpanId> for Regions {
    type Output = Span;

    fn index(&self, id: SpanId) -> &Span {
        &self.spans[id.index()]
    }
}

impl IndexMut<SpanId> for Regions {
    fn index_mut(&mut self, id: SpanId) -> &mut Span {
        &mut self.spans[id.index()]
    }
}

impl Regions {
    /// The heap must have no areas but those made here.
    pub fn new(size: Bytes, initial: Bytes, max: Bytes) -> Self {
        let [committed, max] = [initial, max].map(|bytes| bytes.get().div_ceil(size.get()) as u32);
        let (spans, spare, tallies, filling, emptied) = Default::default();
        Self { size, max, committed, free: FreeRuns::new(max), spans, spare, tallies, filling, emptied }
    }

    pub fn bytes(&self, regions: u32) -> Bytes {
        self.size * u64::from(regions)
    }

    /// How many regions it takes to hold `bytes`.
    pub fn holding(&self, bytes: Bytes) -> u32 {
        u32::try_from(bytes.get().div_ceil(self.size.get())).unwrap_or(u32::MAX)
    }

    pub fn committed(&self) -> u32 {
        self.committed
    }

    /// Grows or shrinks the heap as far as it can. It also grows by itself when a span needs regions.
    pub fn commit(&mut self, regions: u32) {
        self.committed = regions.clamp(self.in_use(), self.max);
    }

    pub fn in_use(&self) -> u32 {
        self.tallies.iter().map(|tally| tally.regions).sum()
    }

    /// Not in use, be they committed or not.
    pub fn available(&self) -> u32 {
        self.max - self.in_use()
    }

    pub fn longest_free_run(&self) -> u32 {
        self.free.longest()
    }

    pub fn count(&self, role: Role) -> u32 {
        self.tallies[role as usize].regions
    }

    /// In no particular order.
    pub fn spans(&self, role: Role) -> &[SpanId] {
        &self.tallies[role as usize].spans
    }

    pub fn all_spans(&self) -> Vec<SpanId> {
        self.tallies.iter().flat_map(|tally| &tally.spans).copied().collect()
    }

    /// Up to the tops of all spans of a role, less what is only lent.
    pub fn used(&self, heap: &Heap, role: Role) -> Bytes {
        let counted = self.tallies[role as usize].used;
        let filling = self.filling.filter(|&(id, _)| self[id].kind.role == role);
        filling.map_or(counted, |(id, _)| counted - self[id].counted + self.top(heap, id))
    }

    pub fn top(&self, heap: &Heap, id: SpanId) -> Bytes {
        heap.area(id).top - if self.filling == Some((id, true)) { heap.lent_in(id) } else { Bytes::ZERO }
    }

    /// What the last marking found, plus all that has come since.
    pub fn live(&self, heap: &Heap, id: SpanId) -> Option<Bytes> {
        self[id].marked.map(|marked| marked + (self.top(heap, id) - self[id].top_at_mark))
    }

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

    /// Frees a span's regions beyond the first `count`.
    fn shorten(&mut self, heap: &mut Heap, id: SpanId, count: u32) {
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
    fn vacate(&mut self, heap: &mut Heap, id: SpanId) {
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
        let share = f64::from(count) / f64::from(self[id].regions);
        while let Some(run) = self.detach(heap, id, left) {
            left -= run.end - run.start;
            self.attach(heap, part, run);
        }
        let portion = |bytes: Bytes| bytes.scaled(share).align_down(Bytes::new(8));
        let Span { marked, top_at_mark, selection, verdict, .. } = self[id];
        let top = heap.area(id).top;
        heap.share_out(id, part, share);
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

    fn add_span(&mut self, heap: &mut Heap, kind: Kind) -> SpanId {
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
        let tally = &mut self.tallies[span.kind.role as usize];
        span.position = tally.spans.len();
        tally.spans.push(id);
        (tally.regions, tally.used) = (tally.regions + span.regions, tally.used + span.counted);
    }

    fn unlist(&mut self, id: SpanId) {
        let Span { kind, regions, counted, position, .. } = self[id];
        let tally = &mut self.tallies[kind.role as usize];
        (tally.regions, tally.used) = (tally.regions - regions, tally.used - counted);
        tally.spans.swap_remove(position);
        if let Some(&moved) = tally.spans.get(position) {
            self[moved].position = position;
        }
    }

    #[inline]
    fn recount(&mut self, heap: &Heap, id: SpanId) {
        let (span, top) = (&mut self.spans[id.index()], heap.area(id).top);
        let tally = &mut self.tallies[span.kind.role as usize];
        tally.used = tally.used + top - std::mem::replace(&mut span.counted, top);
    }

    fn attach(&mut self, heap: &mut Heap, id: SpanId, run: Run) {
        self.set_length(heap, id, self[id].regions + run.end - run.start);
        self[id].runs.push(run);
        heap.area_mut(id).first_region = Some(self[id].runs[0].start);
    }

    /// Up to `most` of the regions that fill last.
    fn detach(&mut self, heap: &mut Heap, id: SpanId, most: u32) -> Option<Run> {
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
        let tally = &mut self.tallies[span.kind.role as usize];
        tally.regions = tally.regions + regions - std::mem::replace(&mut span.regions, regions);
        heap.area_mut(id).capacity = self.bytes(regions);
    }
}
