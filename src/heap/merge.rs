//! Merging cohorts, which keeps their number bounded however long a run lasts.

use super::cohort::{CohortId, Cohorts};
use super::{AreaId, Block, Heap, Lifetime, Place};
use crate::units::{Bytes, Time};

/// An area is looked at again once it has twice as many blocks as the last merging left, and this many more.
const SLACK: usize = 32;
/// How many of the cohorts before it a cohort is compared with. A workload may have 500 sites.
const PACKING_REACH: usize = 1024;

impl Cohorts {
    /// Adds `other` to `id` if they are alike enough. The live bytes at `now` stay the same.
    fn absorb(&mut self, id: CohortId, other: CohortId, now: Time) -> bool {
        let (first, second, lifetime) = (&self[id], &self[other], self.lifetime_of(id));
        let is_alike = (first.site, first.flags) == (second.site, second.flags) && first.luck.or(second.luck).is_none();
        if !is_alike {
            return false;
        }
        let (start, end) = (first.born.start.min(second.born.start), first.born.end.max(second.born.end));
        let live_at =
            |at| [first, second].map(|each| each.weight * lifetime.survival(at - each.born.end, at - each.born.start));
        let (born, weight) = match lifetime {
            Lifetime::Forever => (start..end, first.weight + second.weight),
            // It has no memory, so what is alive decays from here as if it were new.
            Lifetime::Exponential { .. } => (end..end, live_at(end).iter().sum()),
            _ => match live_at(now) {
                [0.0, 0.0] => (start..end, 0.0),
                [0.0, _] | [_, 0.0] => return false,
                _ if end - start > lifetime.resolution(now - end) => return false,
                [left, right] => (start..end, (left + right) / lifetime.survival(now - end, now - start)),
            },
        };
        let (size, live, judged_at) = (first.size + second.size, first.live + second.live, second.judged_at);
        let merged = &mut self[id];
        (merged.born, merged.weight, merged.size, merged.live) = (born, weight, size, live);
        merged.judged_at = merged.judged_at.max(judged_at);
        self.remove(other);
        true
    }
}

impl Heap {
    /// Adds the cohort `other` to `block`, if that loses little. The caller takes `other` out of its area.
    pub fn merge(&mut self, block: Block, other: Block, now: Time) -> bool {
        let is_old = !self.area(self.place(block).area()).space.is_young();
        let pair = block.cohort().zip(other.cohort()).filter(|_| is_old || self.age(block) == self.age(other));
        pair.is_some_and(|(id, other)| self.cohorts.absorb(id, other, now))
    }

    /// Merges what it can of `members`, lays the rest side by side from `start` and adds them to `kept`. Tells where
    /// they end.
    pub(super) fn pack(&mut self, members: &[Block], start: Place, now: Time, kept: &mut Vec<Block>) -> Place {
        let (first, mut place) = (kept.len(), start);
        for &block in members {
            let reach = if self.is_divisible(block) { PACKING_REACH } else { 0 };
            if !kept[first..].iter().rev().take(reach).any(|&earlier| self.merge(earlier, block, now)) {
                kept.push(block);
            }
        }
        for id in kept[first..].iter().filter_map(|block| block.cohort()) {
            self.cohorts[id].place = place;
            place = place.after(self.cohorts[id].size);
        }
        place
    }

    /// Merges within each `layer` of an area, but never across a hole, when it has become crowded. Wider layers would
    /// lose the order in which the dead and the living lie.
    pub fn merge_cohorts(&mut self, area: AreaId, layer: Bytes, now: Time) {
        if !self.streams || self.area(area).blocks.len() <= 2 * self.area(area).blocks_after_merging + SLACK {
            return;
        }
        let (blocks, mut kept) = (self.take_blocks(area), Vec::<Block>::new());
        let mut rest = &blocks[..];
        while let Some(&first) = rest.first() {
            let (start, mut end) = (self.place(first), self.place(first));
            let is_inside = |&&block: &&Block| {
                let is_next = std::mem::replace(&mut end, self.end_of(block)) == self.place(block);
                self.is_cohort(block) && end <= start.after(layer) && (is_next || !self.area(area).has_holes())
            };
            let (members, later) = rest.split_at(rest.iter().take_while(is_inside).count().max(1));
            self.pack(members, start, now, &mut kept);
            rest = later;
        }
        let area = self.area_mut(area);
        (area.blocks_after_merging, area.blocks) = (kept.len(), kept);
    }
}
