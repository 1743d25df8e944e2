//! Stretches of the simulated address space.

use super::free_list::FreeList;
use super::{Block, Heap, WORD};
use crate::timeline::{Space, Usage};
use crate::units::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AreaId(u32);

impl AreaId {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An area and an address in it. Places sort in address order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(u64);

impl Place {
    /// Addresses count 8-byte words, so an area may span the 128 TB of the largest heap. That leaves a million areas.
    const ADDRESS_BITS: u32 = 44;

    pub fn new(area: AreaId, address: Bytes) -> Self {
        Self(u64::from(area.0) << Self::ADDRESS_BITS).after(address)
    }

    #[inline]
    pub fn area(self) -> AreaId {
        AreaId((self.0 >> Self::ADDRESS_BITS) as u32)
    }

    /// From the bottom of the area.
    pub fn address(self) -> Bytes {
        Bytes::new((self.0 & ((1 << Self::ADDRESS_BITS) - 1)) * 8)
    }

    #[inline]
    pub fn after(self, size: Bytes) -> Self {
        Self(self.0 + size.get() / 8)
    }

    #[inline]
    pub(super) fn to_bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub(super) fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

/// Eden, a survivor space or the old generation. What lies below `top` and in no block or hole is waste.
#[derive(Clone)]
pub struct Area {
    pub space: Space,
    pub capacity: Bytes,
    pub top: Bytes,
    /// Where it starts, in a heap of regions.
    pub first_region: Option<u32>,
    /// Whether it is collected by sweeping, which leaves holes.
    pub is_swept: bool,
    pub(super) free_list: FreeList,
    /// Whether the barrier treats its objects as young although it is old. See [`Heap::watch`].
    pub(super) is_watched: bool,
    /// In the order of their arrival.
    pub(super) blocks: Vec<Block>,
    /// Whether the current pause collects it.
    pub(super) is_condemned: bool,
    pub(super) blocks_after_merging: usize,
}

impl Area {
    pub fn used(&self) -> Bytes {
        self.top - self.free_list.total
    }

    pub fn has_holes(&self) -> bool {
        !self.free_list.total.is_zero()
    }

    /// The stretch of an old generation within which cohorts may change places.
    pub fn layer(&self) -> Bytes {
        (self.capacity / 100).align_up(WORD)
    }

    /// For its blocks to be put back from the bottom.
    pub fn reset(&mut self) {
        (self.top, self.free_list) = Default::default();
    }

    /// Above the top.
    pub fn free(&self) -> Bytes {
        self.capacity - self.top
    }

    pub fn is_empty(&self) -> bool {
        self.top.is_zero()
    }

    pub fn usage(&self) -> Usage {
        Usage { used: self.used(), capacity: self.capacity }
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }
}

impl Heap {
    pub fn add_area(&mut self, space: Space, capacity: Bytes) -> AreaId {
        self.areas.push(Area {
            space,
            capacity,
            top: Bytes::ZERO,
            first_region: None,
            is_swept: false,
            is_watched: false,
            free_list: FreeList::default(),
            blocks: Vec::new(),
            is_condemned: false,
            blocks_after_merging: 0,
        });
        AreaId(self.areas.len() as u32 - 1)
    }

    pub(super) fn area_ids(&self) -> impl Iterator<Item = AreaId> + use<> {
        (0..self.areas.len() as u32).map(AreaId)
    }

    #[inline]
    pub fn area(&self, id: AreaId) -> &Area {
        &self.areas[id.index()]
    }

    #[inline]
    pub fn area_mut(&mut self, id: AreaId) -> &mut Area {
        &mut self.areas[id.index()]
    }

    /// What the last trace found alive in an area.
    pub fn live_in(&self, id: AreaId) -> Bytes {
        self.area(id).blocks.iter().map(|&block| self.live_size(block)).sum()
    }

    /// Takes `size` bytes at the top of an area.
    #[inline]
    pub fn bump(&mut self, id: AreaId, size: Bytes) -> Option<Place> {
        let area = self.area_mut(id);
        let place = (size <= area.free()).then_some(Place::new(id, area.top))?;
        area.top += size;
        Some(place)
    }

    /// Removes an area's blocks, in address order, for the caller to put each somewhere with [`Self::move_block`].
    pub fn take_blocks(&mut self, id: AreaId) -> Vec<Block> {
        self.sort_blocks(id);
        std::mem::take(&mut self.area_mut(id).blocks)
    }

    /// Objects that bypass a buffer arrive before the buffer's last ones, which lie below them.
    pub fn sort_blocks(&mut self, id: AreaId) {
        let mut blocks = std::mem::take(&mut self.area_mut(id).blocks);
        blocks.sort_by_key(|&block| self.place(block));
        self.area_mut(id).blocks = blocks;
    }
}
