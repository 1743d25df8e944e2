//! Ending a trace: dead blocks go, and the record of old-to-young references is brought up to date.

use super::block::Content;
use super::header::Header;
use super::journal::Cue;
use super::{AreaId, Block, Heap, Lifetime, Marking, Ref, Step, arena};

impl Heap {
    /// Frees what `marking` did not reach in `areas`. The rest keeps its addresses, and no area's top changes.
    pub fn sweep(&mut self, marking: &Marking, areas: &[AreaId]) {
        self.sweeps += 1;
        self.cue(Cue::Sweep { leaves_holes: matches!(*areas, [only] if self.area(only).is_swept) });
        let mut remembered = std::mem::take(&mut self.remembered);
        remembered.retain(|&holder| !marking.is_white(self, holder));
        self.remembered = remembered;
        for &area in areas {
            let mut blocks = std::mem::take(&mut self.area_mut(area).blocks);
            self.sweep_blocks(&mut blocks, area, marking.mark);
            let area = self.area_mut(area);
            area.blocks_after_merging = area.blocks_after_merging.min(blocks.len());
            (area.blocks, area.is_condemned) = (blocks, false);
        }
        self.release_dead_buffers();
        self.forget_freed_loaders();
        self.cue(Cue::Swept);
    }

    fn sweep_blocks(&mut self, blocks: &mut Vec<Block>, area: AreaId, mark: u32) {
        let (mut next, mut kept) = (0, 0);
        while let Some(&block) = blocks.get(next) {
            next += 1;
            if self.keep_or_free(block, mark) {
                blocks[kept] = block;
                kept += usize::from(self.place(block).area() == area);
            } else if self.observer.is_none() {
                // Most objects die, and so do their neighbours. Those with no pages need no more of `free` than this.
                let objects = blocks[next..].iter().map_while(|block| block.object());
                next += self.arena.release_while(objects, mark | Header::PAGED, &self.shapes);
            }
        }
        blocks.truncate(kept);
    }

    /// Changes whenever objects may have been freed.
    pub fn sweeps(&self) -> u64 {
        self.sweeps
    }

    /// Whether the last sweep freed `object`. Valid only until the next allocation.
    pub fn was_freed(&self, object: Ref) -> bool {
        !self.header(object).has(Header::EXISTS)
    }

    #[inline]
    pub(super) fn flags_mut(&mut self, block: Block) -> &mut u32 {
        match block.content() {
            Content::Object(object) => self.header_mut(object),
            Content::Cohort(id) => &mut self.cohorts[id].flags,
        }
    }

    /// Takes the mark off a block, or frees it for having none.
    #[inline(always)]
    fn keep_or_free(&mut self, block: Block, mark: u32) -> bool {
        let flags = self.flags_mut(block);
        let is_marked = *flags & mark != 0;
        *flags &= !mark;
        if !is_marked {
            self.observe(block, |_| Step::Freed);
        }
        match block.content() {
            Content::Object(object) if !is_marked => self.free(object),
            Content::Cohort(id) if !is_marked => self.cohorts.remove(id),
            Content::Cohort(id) if matches!(self.cohorts.lifetime_of(id), Lifetime::Fixed(_)) => {
                // The first born died first, so they form one run at the cohort's start.
                let cohort = &mut self.cohorts[id];
                (cohort.place, cohort.size) = (cohort.place.after(cohort.size - cohort.live), cohort.live);
            }
            _ => {}
        }
        is_marked
    }

    #[inline]
    fn free(&mut self, object: Ref) {
        if self.header(object).has(Header::PAGED) {
            self.release_pages(object);
        }
        let start = object.to_bits() as usize;
        self.arena.release(start, arena::extent(&self.arena.words[start..], &self.shapes));
    }

    /// Cleans the cards that no longer lead into the young generation, and dirties those of the blocks that have just
    /// arrived in `old` from position `first_new` on.
    pub fn update_cards(&mut self, old: AreaId, first_new: usize) {
        let mut holders = std::mem::take(&mut self.remembered);
        for &holder in &holders {
            *self.header_mut(holder) &= !Header::REMEMBERED;
        }
        if self.areas.iter().all(|area| !area.space.is_young() || area.blocks.is_empty()) {
            return;
        }
        holders.extend(self.area(old).blocks[first_new..].iter().filter_map(|block| block.object()));
        for holder in holders {
            if self.header(holder).has_clean_card()
                && self.reference_slots(holder).any(|slot| self.is_young(self.reference(holder, slot)))
            {
                self.remember(holder);
            }
        }
    }
}
