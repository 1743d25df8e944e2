//! Handing regions to the program, and counting what it allocates.

use crate::collectors::regional::{Kind, Regions, SpanId};
use crate::collectors::startup;
use crate::heap::Heap;
use crate::jvm::Settings;
use crate::timeline::Role;
use crate::units::Bytes;

/// A workload's span ends a third of the way to the next trigger. Spans so get shorter as a cycle comes nearer, where
/// neighbouring regions differ most in what is still alive.
const STEPS_TO_TRIGGER: u32 = 3;
/// But it need not be shorter than this share of the heap.
const SHORTEST_SPAN_SHARE: u32 = 48;

#[derive(Clone)]
pub struct Supply {
    pub regions: Regions,
    /// Of the regions that small objects are born in.
    kind: Kind,
    /// Free regions that the program may not take.
    pub reserve: u32,
    /// The most that a program's buffer holds.
    longest_buffer: Bytes,
    current: Option<Current>,
    /// Apart from the current span's part.
    allocated: Bytes,
    /// The most regions that were ever in use, loans apart.
    committed: u32,
}

/// The span that small objects go to.
#[derive(Clone, Copy)]
struct Current {
    id: SpanId,
    /// How many regions it may grow to.
    planned: u32,
}

impl Supply {
    pub fn new(settings: &Settings, heap: &mut Heap, size: Bytes, kind: Kind, longest_buffer: Bytes) -> Self {
        let mut regions = Regions::new(size, settings.heap.initial, settings.heap.max);
        heap.has_generations = kind.space.is_young();
        let own = startup::of(settings);
        let bytes = (own.live + own.archived).min(regions.bytes(regions.max) / 2);
        let id = regions.open(heap, kind, regions.holding(bytes));
        if let Some(place) = id.and_then(|id| regions.bump(heap, id, bytes)) {
            startup::add_objects(heap, "start-up", place, bytes);
        }
        let current = id.filter(|&id| regions[id].regions == 1).map(|id| Current { id, planned: 1 });
        let committed = regions.committed();
        Self { regions, kind, reserve: 0, longest_buffer, current, allocated: Bytes::ZERO, committed }
    }

    pub fn allocated(&self, heap: &Heap) -> Bytes {
        self.allocated + self.current.map_or(Bytes::ZERO, |current| self.regions.top(heap, current.id))
    }

    /// What the program can still put in the regions that it has been handed.
    fn unused(&self, heap: &Heap) -> Bytes {
        self.current.map_or(Bytes::ZERO, |Current { id, .. }| heap.area(id).capacity - self.regions.top(heap, id))
    }

    /// Whole regions that are only lent, and not touched yet.
    fn untouched(&self, heap: &Heap) -> Bytes {
        self.unused(heap).align_down(self.regions.size)
    }

    /// The regions that hold anything.
    pub fn taken(&self, heap: &Heap) -> Bytes {
        self.regions.bytes(self.regions.in_use()) - self.untouched(heap)
    }

    pub fn committed(&self, heap: &Heap) -> Bytes {
        self.regions.bytes(self.committed).max(self.taken(heap))
    }

    pub fn max(&self) -> Bytes {
        self.regions.bytes(self.regions.max)
    }

    /// How many more regions the program may take.
    pub fn available(&self) -> u32 {
        self.regions.available().saturating_sub(self.reserve)
    }

    /// Ends the program's buffer. The next one goes on where it stopped.
    pub fn take_back(&mut self, heap: &mut Heap) {
        if let Some(Current { id, .. }) = self.current {
            self.regions.fill(heap, id, true);
            match self.regions.take_back(heap) {
                Some(id) => self.regions.fill(heap, id, true),
                None => self.current = None,
            }
        }
        self.committed = self.committed.max(self.regions.in_use());
        self.regions.commit(self.committed);
    }

    /// The same, and the next buffer starts a new span.
    pub fn retire(&mut self, heap: &mut Heap) {
        self.take_back(heap);
        // The unused end of its last region counts as allocated.
        self.allocated += self.current.take().map_or(Bytes::ZERO, |current| heap.area(current.id).capacity);
        self.regions.take_back(heap);
    }

    /// Opens a buffer for a small object, after [`Self::take_back`]. A workload gets no more than covers `distance`.
    pub fn lend(&mut self, heap: &mut Heap, size: Bytes, distance: Bytes) -> bool {
        let most = if heap.streams { self.regions.holding(distance).max(1) } else { 1 }.min(self.available());
        if let Some(Current { id, planned }) = self.current {
            let more = planned.saturating_sub(self.regions[id].regions).min(most);
            if self.open_buffer(heap, id, more, size) {
                return true;
            }
        }
        let planned = (most / STEPS_TO_TRIGGER).max(self.regions.max / SHORTEST_SPAN_SHARE).max(1).min(most);
        if planned == 0 {
            return false;
        }
        self.retire(heap);
        self.current = self.regions.open(heap, self.kind, planned).map(|id| Current { id, planned });
        self.current.is_some_and(|current| self.open_buffer(heap, current.id, 0, size))
    }

    fn open_buffer(&mut self, heap: &mut Heap, id: SpanId, more: u32, size: Bytes) -> bool {
        self.regions.lend(heap, id, more, size) && (heap.streams || heap.lend(id, size, self.longest_buffer))
    }

    /// Frees the regions in which a marking found nothing alive. Tells how many.
    pub fn free_dead(&mut self, heap: &mut Heap) -> u32 {
        // The sites of a span are finely mixed, so the room of one that has died frees no region.
        if heap.streams {
            self.regions.all_spans().into_iter().for_each(|id| heap.line_up(id));
        }
        self.regions.free_dead_spans(heap)
    }

    /// Sets `size` bytes aside in a page that objects of a middling size share.
    pub fn grant_in(&mut self, heap: &mut Heap, page: SpanId, size: Bytes) -> bool {
        let Some(place) = self.regions.bump(heap, page, size) else { return false };
        heap.grant(place);
        self.allocated += size;
        true
    }

    /// Gives one object regions of its own.
    pub fn grant_large(&mut self, heap: &mut Heap, size: Bytes, needs_adjacent: bool) -> bool {
        let kind = Kind { role: Role::Humongous, ..self.kind };
        let is_granted = self.regions.holding(size) <= self.available()
            && self.regions.grant_large(heap, kind, size, needs_adjacent).is_some();
        self.allocated += if is_granted { size } else { Bytes::ZERO };
        is_granted
    }
}
