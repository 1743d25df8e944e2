//! The steps that a heap of many small areas needs, beyond those of a heap with a few large ones.

use super::block::Content;
use super::header::Header;
use super::{AreaId, Block, Heap, Place, Ref, WORD, elements};
use crate::timeline::{Holding, Space};
use crate::units::{Bytes, Time};
use std::collections::BTreeMap;

/// How many of the cohorts before it a cohort is compared with for merging.
const MERGE_REACH: usize = 48;

impl Heap {
    /// Makes an empty area as good as new.
    pub fn reuse_area(&mut self, id: AreaId, space: Space, capacity: Bytes) {
        let area = self.area_mut(id);
        area.blocks.clear();
        (area.space, area.capacity, area.top, area.is_watched) = (space, capacity, Bytes::ZERO, false);
    }

    /// Has the references to an old area's one object recorded on cards, so that a young pause can tell that it is dead.
    pub fn watch(&mut self, id: AreaId) {
        self.area_mut(id).is_watched = true;
    }

    /// Whether an area is still watched. That ends once its object turns out to hold references of its own.
    pub fn check_watch(&mut self, id: AreaId) -> bool {
        let object = self.area(id).blocks.first().and_then(|block| block.object());
        let holds_references = |&object: &_| {
            let shape = self.shape(self.shape_of(object));
            shape.element.is_none() || elements::holds_references(shape)
        };
        if let Some(holder) = object.filter(holds_references).filter(|_| self.area(id).is_watched) {
            self.area_mut(id).is_watched = false;
            *self.header_mut(holder) |= Header::OLD;
            self.remember(holder);
        }
        self.area(id).is_watched
    }

    /// Cleans the cards that lead to no young or watched object any more, and dirties those of `arrivals` that do.
    pub fn refresh_cards(&mut self, arrivals: &[Block]) {
        let mut holders = std::mem::take(&mut self.remembered);
        for &holder in &holders {
            *self.header_mut(holder) &= !Header::REMEMBERED;
        }
        holders.extend(arrivals.iter().filter_map(|block| block.object()));
        for holder in holders {
            if self.header(holder).0 & (Header::OLD | Header::REMEMBERED) == Header::OLD
                && self.reference_slots(holder).any(|slot| self.is_young(self.reference(holder, slot)))
            {
                self.remember(holder);
            }
        }
    }

    /// Whether it is a cohort of many objects, which a run of regions holds evenly.
    #[inline]
    pub fn is_divisible(&self, block: Block) -> bool {
        block.cohort().is_some_and(|id| self.cohorts[id].luck.is_none())
    }

    /// Like [`Self::carve`], but a divisible block is cut at any word, so that it fills its regions exactly.
    #[inline]
    pub fn cut(&mut self, block: Block, room: Bytes) -> Option<Block> {
        let room = room.align_down(WORD);
        if self.size(block) <= room {
            return Some(block);
        }
        let id = block.cohort().filter(|_| self.is_divisible(block) && !room.is_zero())?;
        Some(self.divide_cohort(id, room).into())
    }

    /// Gives an area those of the blocks taken out of it that found no room elsewhere.
    pub fn put_back(&mut self, id: AreaId, blocks: Vec<Block>) {
        self.area_mut(id).blocks = blocks;
    }

    /// The objects outside the condemned areas that refer into them: what their remembered sets stand for.
    pub fn holders_into_condemned(&self) -> Vec<Ref> {
        let is_inside = |object: Ref| !object.is_null() && self.area(self.place_of_object(object).area()).is_condemned;
        let outside = self.areas.iter().filter(|area| !area.is_condemned).flat_map(|area| &area.blocks);
        let refers = |&holder: &Ref| self.reference_slots(holder).any(|slot| is_inside(self.reference(holder, slot)));
        outside.filter_map(|block| block.object()).filter(refers).collect()
    }

    /// Hands a `portion` of the cohorts of `from` to the empty area `to`. Nothing is copied or aged.
    pub fn share_out(&mut self, from: AreaId, to: AreaId, portion: impl Fn(Bytes) -> Bytes) {
        // Of the running total, or what is rounded off many small cohorts would overfill `from`.
        let (mut seen, mut given) = (Bytes::ZERO, Bytes::ZERO);
        for block in self.area(from).blocks.clone() {
            self.trim(block);
            seen += self.size(block);
            let Some(part) = self.cut(block, portion(seen) - given) else { continue };
            given += self.size(part);
            self.area_mut(to).blocks.push(part);
            if part == block {
                self.area_mut(from).blocks.retain(|&other| other != block);
            }
        }
        self.line_up(from);
        self.line_up(to);
    }

    /// Merges the cohorts of an area wherever that loses little. The order in which they lie is lost.
    pub fn merge_area(&mut self, id: AreaId, now: Time) {
        if !self.streams || self.area(id).blocks.len() < 2 {
            return;
        }
        let mut blocks = std::mem::take(&mut self.area_mut(id).blocks);
        let mut kept = 0_usize;
        for index in 0..blocks.len() {
            let (block, earlier) = (blocks[index], &blocks[kept.saturating_sub(MERGE_REACH)..kept]);
            if !earlier.iter().rev().any(|&earlier| self.merge(earlier, block, now)) {
                (blocks[kept], kept) = (block, kept + 1);
            }
        }
        blocks.truncate(kept);
        self.area_mut(id).blocks = blocks;
        self.line_up(id);
    }

    /// Lays the cohorts of an area end to end from its bottom.
    pub fn line_up(&mut self, id: AreaId) {
        let mut place = Place::new(id, Bytes::ZERO);
        for cohort in self.areas[id.index()].blocks.iter().filter_map(|block| block.cohort()) {
            self.cohorts[cohort].place = place;
            place = place.after(self.cohorts[cohort].size);
        }
    }

    /// What is live of the cohorts of an area that filled at a steady rate, between two shares of it from the top.
    pub fn live_among_newest(&self, id: AreaId, shares: std::ops::Range<f64>, now: Time) -> Bytes {
        let cohorts = || self.area(id).blocks.iter().filter_map(|block| block.cohort());
        let filling = now - cohorts().next().map_or(now, |first| self.cohorts[first].born.start);
        let [to, from] = [shares.start, shares.end].map(|share| now - filling.scaled(share));
        let live = cohorts().map(|id| {
            let (cohort, born) = (&self.cohorts[id], &self.cohorts[id].born);
            let (start, end) = (born.start.max(from), born.end.min(to));
            let part = (end - start).share_of(born.end - born.start);
            if part > 0.0 {
                cohort.weight * part * self.cohorts.lifetime_of(id).survival(now - end, now - start)
            } else {
                0.0
            }
        });
        Bytes::new(live.sum::<f64>() as u64)
    }

    /// What `share` of an area holds, largest first.
    pub fn contents(&self, id: AreaId, share: f64) -> Vec<Holding> {
        let mut sums = BTreeMap::<&str, (u64, Bytes)>::new();
        for &block in &self.area(id).blocks {
            let name = match block.content() {
                Content::Object(object) => &self.shape(self.shape_of(object)).name,
                Content::Cohort(id) => &self.cohorts.site_of(id).name,
            };
            let sum = sums.entry(name).or_default();
            *sum = (sum.0 + self.object_count(block), sum.1 + self.size(block));
        }
        let holding = |(name, (objects, bytes)): (&str, (u64, Bytes))| Holding {
            name: name.to_owned(),
            objects: (objects as f64 * share).ceil() as u64,
            bytes: bytes.scaled(share),
        };
        let mut contents: Vec<_> = sums.into_iter().map(holding).collect();
        contents.sort_by_key(|holding| std::cmp::Reverse(holding.bytes));
        contents
    }

    /// Shows every reference from one area into another: where it is stored, and the area that it leads to.
    pub fn each_crossing(&self, mut visit: impl FnMut(Place, AreaId)) {
        for holder in self.blocks().filter_map(Block::object) {
            let (place, width) = (self.place_of_object(holder), self.layout.reference_size());
            for (index, slot) in self.reference_slots(holder).enumerate() {
                let target = Some(self.reference(holder, slot)).filter(|target| !target.is_null());
                if let Some(area) = target.map(|it| self.place_of_object(it).area()).filter(|&it| it != place.area()) {
                    visit(place.after(width * index as u64), area);
                }
            }
        }
    }
}
