//! The thread-local allocation buffer: the thread takes Eden a piece at a time, and wastes the end of each piece.

use crate::heap::{AreaId, Heap, WORD};
use crate::jvm::{Flag, Settings};
use crate::units::Bytes;

const SMALLEST: Bytes = Bytes::kib(2);
/// The end of a buffer that compiled code may prefetch into, and that therefore stays unused.
const RESERVE: Bytes = Bytes::new(576);
const WASTE_INCREMENT: Bytes = Bytes::new(32);

#[derive(Clone)]
pub struct Tlab {
    is_on: bool,
    /// `TLABSize`, where it was given.
    given_size: Option<Bytes>,
    resizes: bool,
    refills_per_eden: u64,
    waste_fraction: u64,
    /// With TLABs off, the size from which the collector wants to see an object.
    watched_size: Bytes,
    largest: Bytes,
    desired: Bytes,
    waste_limit: Bytes,
}

impl Tlab {
    pub fn new(settings: &Settings, eden: Bytes, watched_size: Bytes) -> Self {
        let mut tlab = Self {
            is_on: settings.is_on(Flag::UseTLAB),
            given_size: Some(settings.size(Flag::TLABSize)).filter(|size| !size.is_zero()),
            resizes: settings.is_on(Flag::ResizeTLAB),
            refills_per_eden: (100 / (2 * settings.number(Flag::TLABWasteTargetPercent).max(1))).max(2),
            waste_fraction: settings.number(Flag::TLABRefillWasteFraction).max(1),
            watched_size,
            largest: Bytes::MAX,
            desired: Bytes::ZERO,
            waste_limit: Bytes::ZERO,
        };
        tlab.set_desired(tlab.given_size.unwrap_or(eden / tlab.refills_per_eden));
        tlab
    }

    /// For a heap in which a buffer must fit well within one region.
    pub fn at_most(mut self, largest: Bytes) -> Self {
        self.largest = largest;
        self.set_desired(self.desired);
        self
    }

    fn set_desired(&mut self, size: Bytes) {
        self.desired = size.min(self.largest).align_down(WORD).max(SMALLEST + RESERVE);
        self.waste_limit = self.desired / self.waste_fraction;
    }

    /// What a thread holds once it has allocated anything.
    pub fn size(&self) -> Option<Bytes> {
        self.is_on.then_some(self.desired)
    }

    /// Whether the buffer is only a loan, which saves asking for each object. Its rest is given back.
    pub fn is_lent(&self, heap: &Heap) -> bool {
        !self.is_on || heap.streams
    }

    /// Opens a new buffer that holds `size`, unless the present one is too good to throw away or Eden has no room.
    pub fn refill(&mut self, heap: &mut Heap, eden: AreaId, size: Bytes) -> bool {
        if self.is_lent(heap) {
            let is_watched = size >= self.watched_size;
            let most =
                if heap.streams && !is_watched { Bytes::MAX } else { self.desired.min(self.watched_size - WORD) };
            return heap.lend(eden, size, most);
        }
        if heap.buffer_free() > self.waste_limit {
            self.waste_limit += WASTE_INCREMENT;
            return false;
        }
        heap.close_buffer();
        let taken = (self.desired + size).min(heap.area(eden).free()).align_down(WORD);
        let Some(start) = (taken >= (size + RESERVE).max(SMALLEST)).then(|| heap.bump(eden, taken)).flatten() else {
            return false;
        };
        heap.open_buffer(start, taken - RESERVE);
        self.waste_limit = self.desired / self.waste_fraction;
        true
    }

    pub fn end_loan(&self, heap: &mut Heap) {
        if self.is_lent(heap) {
            heap.return_buffer();
        }
    }

    pub fn retire(&self, heap: &mut Heap) {
        self.end_loan(heap);
        heap.close_buffer();
    }

    /// After a collection, the one allocating thread sizes its buffers for the whole of Eden.
    pub fn resize(&mut self, eden: Bytes) {
        self.set_desired(if self.resizes { eden / self.refills_per_eden } else { self.desired });
    }
}
