//! Finding room for the copies that a young collection makes.

use crate::heap::{AreaId, Block, Heap, Move, Place, WORD};
use crate::units::Bytes;

/// How an area commits more memory on demand.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    pub max: Bytes,
    pub least_step: Bytes,
    pub alignment: Bytes,
}

impl Growth {
    pub fn bump(&self, heap: &mut Heap, id: AreaId, size: Bytes) -> Option<Place> {
        if let Some(place) = heap.take_from_hole(id, size, size) {
            return Some(place);
        }
        let area = heap.area_mut(id);
        if size > area.free() && size <= self.max - area.top {
            area.capacity = (area.capacity + size.max(self.least_step).align_up(self.alignment)).min(self.max);
        }
        heap.bump(id, size)
    }
}

/// An area being copied into, directly or through a promotion-local allocation buffer (PLAB).
pub struct Destination {
    area: AreaId,
    growth: Option<Growth>,
    /// Zero for direct copying.
    plab_size: Bytes,
    plab: (Place, Bytes),
    has_used_plab: bool,
    /// Once a new PLAB does not fit, the area is not tried again.
    pub is_full: bool,
}

impl Destination {
    pub fn new(area: AreaId, growth: Option<Growth>, plab_size: Bytes) -> Self {
        Self { area, growth, plab_size, plab: Default::default(), has_used_plab: false, is_full: false }
    }

    /// Moves as much of `block` here as fits, and tells how much that was.
    #[inline]
    pub fn take(&mut self, heap: &mut Heap, block: Block, why: Move) -> Bytes {
        if heap.is_cohort(block) {
            let is_swept = heap.area(self.area).is_swept;
            return if is_swept { self.spread_cohort(heap, block, why) } else { self.take_cohort(heap, block, why) };
        }
        let size = heap.size(block);
        let Some(place) = self.claim(heap, size) else { return Bytes::ZERO };
        heap.move_block(block, place, why);
        size
    }

    #[inline]
    fn claim(&mut self, heap: &mut Heap, size: Bytes) -> Option<Place> {
        if size > self.plab.1 {
            if self.is_full {
                return None;
            }
            if size > self.plab_size / 2 {
                return self.bump(heap, size);
            }
            let start = self.bump(heap, self.plab_size);
            (self.is_full, self.has_used_plab, self.plab.1) = (start.is_none(), true, Bytes::ZERO);
            self.plab = (start?, self.plab_size);
        }
        let (place, free) = self.plab;
        self.plab = (place.after(size), free - size);
        Some(place)
    }

    /// Fills the holes that its objects fit, and then the top. No part is wider than a layer, so that a sweep can tell
    /// where its survivors lie.
    fn spread_cohort(&self, heap: &mut Heap, block: Block, why: Move) -> Bytes {
        let mut moved = Bytes::ZERO;
        loop {
            let (area, object) = (heap.area(self.area), heap.grain(block).min(heap.size(block)));
            let room = heap.hole_for(self.area, object).unwrap_or(self.room_at_top(heap));
            let Some(part) = heap.carve(block, room.min(area.layer().max(object))) else { return moved };
            let size = heap.size(part);
            let place = heap.take_from_hole(self.area, object, size).or_else(|| self.bump(heap, size));
            let Some(place) = place else { unreachable!("the part was cut to fit") };
            heap.move_block(part, place, why);
            moved += size;
            if part == block {
                return moved;
            }
        }
    }

    fn room_at_top(&self, heap: &Heap) -> Bytes {
        let area = heap.area(self.area);
        self.growth.map_or(area.capacity, |growth| growth.max) - area.top
    }

    fn take_cohort(&mut self, heap: &mut Heap, block: Block, why: Move) -> Bytes {
        let grain = heap.grain(block);
        let is_buffered = grain <= self.plab_size / 2;
        // On real JVMs a PLAB ends with about a quarter of an object's worth of waste.
        let payload = if is_buffered { 1.0 - (grain / 4).share_of(self.plab_size) } else { 1.0 };
        let room = self.room_at_top(heap);
        let part = heap.carve(block, room.scaled(payload));
        self.has_used_plab |= is_buffered;
        self.is_full |= is_buffered && part != Some(block);
        let Some(part) = part else { return Bytes::ZERO };
        let size = heap.size(part);
        let taken = size.scaled(1.0 / payload).align_down(WORD).clamp(size, room);
        let Some(place) = self.bump(heap, taken) else { unreachable!("the part was cut to fit") };
        heap.move_block(part, place, why);
        size
    }

    #[inline]
    fn bump(&self, heap: &mut Heap, size: Bytes) -> Option<Place> {
        match self.growth {
            Some(growth) => growth.bump(heap, self.area, size),
            None => heap.bump(self.area, size),
        }
    }

    /// Each further thread that copied leaves about half a PLAB unused.
    pub fn close(&self, heap: &mut Heap, threads: u64) {
        if self.has_used_plab {
            let waste = self.plab_size / 2 * threads.saturating_sub(1);
            heap.bump(self.area, waste.min(heap.area(self.area).free()));
        }
    }
}
