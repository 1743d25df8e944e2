//! The three classes of pages, and which one an object goes to.

use crate::collectors::low_pause::Supply;
use crate::collectors::regional::{Kind, SpanId};
use crate::heap::Heap;
use crate::jvm::{Flag, Settings};
use crate::units::Bytes;

/// Also the step in which all pages are sized.
pub const SMALL: Bytes = Bytes::mib(2);
/// An object takes at most this part of a page that it shares.
pub const OBJECTS_PER_PAGE: u64 = 8;
pub const LARGEST_SMALL_OBJECT: Bytes = Bytes::new(SMALL.get() / OBJECTS_PER_PAGE);
const LARGEST_MEDIUM: Bytes = Bytes::mib(32);

#[derive(Clone)]
pub struct Pages {
    /// Zero in a heap that is too small for any.
    medium_size: Bytes,
    medium_kind: Kind,
    medium: Option<SpanId>,
}

impl Pages {
    pub fn new(settings: &Settings, small: Kind) -> Self {
        let scaled = Bytes::new(1 << (settings.heap.max.get() / 32).max(1).ilog2()).min(LARGEST_MEDIUM);
        let size = if settings.jdk.release().low_pause.zgc_scales_medium_pages { scaled } else { LARGEST_MEDIUM };
        let medium_size = if size > SMALL { size } else { Bytes::ZERO };
        Self { medium_size, medium_kind: Kind { page: (size.get() / SMALL.get()) as u32, ..small }, medium: None }
    }

    /// What the triggers keep free, so that each worker has a page to relocate into.
    pub fn headroom(&self, settings: &Settings) -> Bytes {
        SMALL * settings.number(Flag::ConcGCThreads) + self.medium_size
    }

    /// From now on, new objects go to new pages.
    pub fn retire(&mut self, supply: &mut Supply, heap: &mut Heap) {
        supply.retire(heap);
        self.medium = None;
    }

    pub fn place(&mut self, supply: &mut Supply, heap: &mut Heap, size: Bytes, distance: Bytes) -> bool {
        if size <= LARGEST_SMALL_OBJECT {
            supply.lend(heap, size, distance)
        } else if size > self.medium_size / OBJECTS_PER_PAGE {
            // Pages are mapped piece by piece, so any free memory will do.
            supply.grant_large(heap, size, false)
        } else if self.medium.is_some_and(|page| supply.grant_in(heap, page, size)) {
            true
        } else {
            let Some(page) = supply.regions.open(heap, self.medium_kind, self.medium_kind.page) else { return false };
            self.medium = Some(page);
            supply.grant_in(heap, page, size)
        }
    }
}
