//! The free chunks of an area that is swept and not compacted.
//!
//! HotSpot splits and joins chunks by statistics of demand. This is plain best fit, with neighbours always joined.

use super::{AreaId, Block, Heap, Lifetime, Place, WORD};
use crate::timeline::OldMap;
use crate::units::{Bytes, Time};
use std::collections::BTreeMap;
use std::ops::Range;

/// The holes below an area's top. A hole is one chunk, or stands for the many that lie between the objects of cohorts.
#[derive(Clone, Default)]
pub(super) struct FreeList {
    /// The size of each, by the size of its chunks and then its address.
    holes: BTreeMap<(Bytes, Bytes), Bytes>,
    pub total: Bytes,
}

impl FreeList {
    fn add(&mut self, hole: Range<Bytes>, chunk: Bytes) {
        let size = hole.end - hole.start;
        if !size.is_zero() {
            self.holes.insert((chunk.min(size), hole.start), size);
            self.total += size;
        }
    }

    fn best_fit(&self, object: Bytes) -> Option<(Range<Bytes>, Bytes)> {
        let (&(chunk, start), &size) = self.holes.range((object, Bytes::ZERO)..).next()?;
        Some((start..start + size, chunk))
    }
}

impl Heap {
    /// The size of the hole that suits objects of this size best.
    pub fn hole_for(&self, area: AreaId, object: Bytes) -> Option<Bytes> {
        self.area(area).free_list.best_fit(object).map(|(hole, _)| hole.end - hole.start)
    }

    /// Takes `size` bytes of that hole, which must have as many.
    #[inline]
    pub fn take_from_hole(&mut self, area: AreaId, object: Bytes, size: Bytes) -> Option<Place> {
        let list = &mut self.area_mut(area).free_list;
        if list.total.is_zero() {
            return None;
        }
        let (hole, chunk) = list.best_fit(object)?;
        list.holes.remove(&(chunk, hole.start));
        list.total -= hole.end - hole.start;
        list.add(hole.start + size..hole.end, chunk);
        Some(Place::new(area, hole.start))
    }

    /// The largest object that fits, if the area may grow to `limit`.
    pub fn largest_chunk(&self, area: AreaId, limit: Bytes) -> Bytes {
        let area = self.area(area);
        let in_holes = area.free_list.holes.last_key_value().map(|(&(chunk, _), _)| chunk);
        in_holes.unwrap_or_default().max(limit - area.top)
    }

    /// After a sweep: whatever lies in no block is free. Cohorts merge within each layer, which bounds their number
    /// and that of the holes.
    pub fn rebuild_free_list(&mut self, area: AreaId, now: Time) {
        let (top, layer) = (self.area(area).top, self.area(area).layer().max(WORD));
        let (blocks, mut kept, mut list) = (self.take_blocks(area), Vec::new(), FreeList::default());
        let (mut rest, mut free_from) = (&blocks[..], Bytes::ZERO);
        while let Some(&first) = rest.first() {
            let address = self.place(first).address();
            let floor = address - Bytes::new(address.get() % layer.get());
            let is_member = |&&block: &&Block| self.is_bulk(block) && self.place(block).address() < floor + layer;
            let count = rest.iter().take_while(is_member).count();
            let members;
            (members, rest) = rest.split_at(count.max(1));
            let end = self.end_of(members[members.len() - 1]).address();
            if count == 0 {
                list.add(free_from..address, Bytes::MAX);
                kept.push(first);
                free_from = end;
                continue;
            }
            let start = floor.max(free_from);
            list.add(free_from..start, Bytes::MAX);
            members.iter().for_each(|&block| self.trim(block));
            let scattered = self.scattered_objects(members);
            free_from = self.pack(members, Place::new(area, start), now, &mut kept).address();
            if let Some((objects, grain)) = scattered {
                let next = rest.first().map_or(top, |&block| self.place(block).address());
                let end = end.max(floor + layer).min(next);
                // Between objects strewn at random, the average free byte lies in a gap of twice the mean length.
                list.add(free_from..end, ((end - free_from) * 2 / (objects + 1) + grain).align_down(WORD));
                free_from = end;
            }
        }
        let area = self.area_mut(area);
        (area.top, area.free_list) = (free_from, list);
        (area.blocks_after_merging, area.blocks) = (kept.len(), kept);
    }

    /// Whether it is many objects of a workload, none of which has an address of its own.
    fn is_bulk(&self, block: Block) -> bool {
        self.streams && self.is_divisible(block)
    }

    /// How many objects of `blocks` outlive their neighbours by chance, and the size of the largest.
    fn scattered_objects(&self, blocks: &[Block]) -> Option<(u64, Bytes)> {
        let dies_by_chance = |&&block: &&Block| {
            let lifetime = block.cohort().map(|id| self.cohorts.lifetime_of(id));
            matches!(lifetime, Some(Lifetime::Exponential { .. } | Lifetime::LogNormal { .. }))
        };
        let each = blocks.iter().filter(dies_by_chance).map(|&block| (self.object_count(block), self.grain(block)));
        each.reduce(|a, b| (a.0 + b.0, a.1.max(b.1)))
    }

    pub fn map_of(&self, id: AreaId) -> OldMap {
        let area = self.area(id);
        let tail = [((area.free(), area.top), area.free())];
        let listed = area.free_list.holes.iter().map(|(key, size)| (*key, *size));
        let width = area.capacity.as_f64() / OldMap::CELLS as f64;
        let (mut cells, mut chunks) = (vec![1.0f64; OldMap::CELLS], 0);
        for ((chunk, start), size) in listed.chain(tail).filter(|(_, size)| !size.is_zero()) {
            chunks += size.get().div_ceil(chunk.get()) as usize;
            let (from, to) = (start.as_f64() / width, (start + size).as_f64() / width);
            for (index, cell) in cells.iter_mut().enumerate().take(to.ceil() as usize).skip(from as usize) {
                *cell -= to.min(index as f64 + 1.0) - from.max(index as f64);
            }
        }
        OldMap {
            cells: cells.into_iter().map(|share| share.max(0.0) as f32).collect(),
            free: area.usage().free(),
            largest_free: self.largest_chunk(id, area.capacity),
            chunks,
        }
    }
}
