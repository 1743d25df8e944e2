//! Objects and cohorts as a collector sees them: an address, a size, a count and an age.

use super::cohort::CohortId;
use super::header::{Header, PLACE};
use super::{Heap, Move, Place, Ref, Step};
use crate::graph::Serial;
use crate::timeline::{Age, Ages};
use crate::units::Bytes;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);

pub(super) enum Content {
    Object(Ref),
    Cohort(CohortId),
}

impl Block {
    const COHORT: u32 = 1 << 31;

    #[inline]
    pub(super) fn content(self) -> Content {
        if self.0 & Self::COHORT == 0 {
            Content::Object(Ref::from_bits(self.0))
        } else {
            Content::Cohort(CohortId(self.0 & !Self::COHORT))
        }
    }

    pub(super) fn object(self) -> Option<Ref> {
        (self.0 & Self::COHORT == 0).then_some(Ref::from_bits(self.0))
    }

    pub(super) fn cohort(self) -> Option<CohortId> {
        (self.0 & Self::COHORT != 0).then_some(CohortId(self.0 & !Self::COHORT))
    }
}

impl From<Ref> for Block {
    #[inline]
    fn from(object: Ref) -> Self {
        Self(object.to_bits())
    }
}

impl From<CohortId> for Block {
    fn from(cohort: CohortId) -> Self {
        Self(cohort.0 | Self::COHORT)
    }
}

impl Heap {
    #[inline]
    pub fn place(&self, block: Block) -> Place {
        match block.content() {
            Content::Object(object) => self.place_of_object(object),
            Content::Cohort(id) => self.cohorts[id].place,
        }
    }

    pub(super) fn end_of(&self, block: Block) -> Place {
        self.place(block).after(self.size(block))
    }

    #[inline]
    pub fn is_cohort(&self, block: Block) -> bool {
        block.cohort().is_some()
    }

    /// The room that it takes.
    #[inline]
    pub fn size(&self, block: Block) -> Bytes {
        match block.content() {
            Content::Object(object) => self.size_of(object),
            Content::Cohort(id) => self.cohorts[id].size,
        }
    }

    /// What the last trace found alive in a block that it kept. The rest is dead objects finely mixed in.
    #[inline]
    pub fn live_size(&self, block: Block) -> Bytes {
        block.cohort().map_or_else(|| self.size(block), |id| self.cohorts[id].live)
    }

    /// The size of each of its objects.
    #[inline]
    pub fn grain(&self, block: Block) -> Bytes {
        let many = block.cohort().filter(|&id| self.cohorts[id].luck.is_none());
        many.map_or_else(|| self.size(block), |id| self.cohorts.site_of(id).object_size)
    }

    #[inline]
    pub fn object_count(&self, block: Block) -> u64 {
        block.cohort().map_or(1, |_| self.size(block).get().div_ceil(self.grain(block).get()))
    }

    #[inline]
    pub fn age(&self, block: Block) -> Age {
        match block.content() {
            Content::Object(object) => self.header(object).age(),
            Content::Cohort(id) => self.cohorts[id].age,
        }
    }

    pub(super) fn block_serial(&self, block: Block) -> Serial {
        match block.content() {
            Content::Object(object) => self.serial(object),
            Content::Cohort(id) => self.cohorts[id].serial,
        }
    }

    /// Leaves a block's dead objects behind, as copying does.
    #[inline]
    pub fn trim(&mut self, block: Block) {
        if let Some(id) = block.cohort() {
            self.cohorts[id].size = self.cohorts[id].live;
        }
    }

    /// As much of a trimmed block as fits in `room`: the block itself, or a part split off it, which is in no area
    /// until it is moved.
    #[inline]
    pub fn carve(&mut self, block: Block, room: Bytes) -> Option<Block> {
        if self.size(block) <= room { Some(block) } else { self.split_cohort(block.cohort()?, room).map(Block::from) }
    }

    /// Adds a block to the area of `place`. Its former area drops it when swept.
    #[inline]
    pub fn move_block(&mut self, block: Block, place: Place, why: Move) {
        let space = self.area(place.area()).space;
        let age = match why {
            Move::Survived => (self.age(block) + 1).min(Ages::OLDEST),
            // Marking overwrites the header, age included.
            Move::Compacted => 0,
            Move::ReachedAge | Move::Overflowed => self.age(block),
        };
        let former = self.place(block);
        let from = self.area(former.area()).space;
        match block.content() {
            Content::Object(object) => {
                let kept = self.header(object).with_age(age).0 & !Header::OLD;
                *self.header_mut(object) = kept | (u32::from(!space.is_young()) * Header::OLD);
                self.set_long(object, PLACE, place.to_bits());
            }
            Content::Cohort(id) => (self.cohorts[id].place, self.cohorts[id].age) = (place, age),
        }
        self.area_mut(place.area()).blocks.push(block);
        self.observe_move(block, former, || Step::Moved { from, to: space, age, why });
        if self.concurrent.is_some() && !space.is_young() {
            self.mark_promoted(block);
        }
    }
}
