//! The young collection: copy what is live out of Eden and the survivor space in use.

use super::destination::Destination;
use super::{NEAR_MISS, Spaces};
use crate::collectors::costs::{Cost, Work};
use crate::collectors::references::tell_references;
use crate::collectors::world::{Report, World};
use crate::heap::journal::Cue;
use crate::heap::{Block, Heap, Move, Order};
use crate::timeline::{Ages, Goal, Reason, Space};
use crate::units::Bytes;

/// How a collector copies.
#[derive(Clone, Copy)]
pub struct Copying {
    pub order: Order,
    pub threads: u64,
    /// Zero where there are none.
    pub survivor_plab: Bytes,
    pub old_plab: Bytes,
    pub cost: Cost,
}

#[derive(Clone, Copy)]
pub struct Scavenged {
    /// An object fitted neither space. Nothing was freed, and a full collection must follow.
    pub failed: bool,
    /// A PLAB no longer fitted the survivor space.
    pub filled_survivor: bool,
    pub grew_old: bool,
}

struct Copier {
    survivor: Destination,
    old: Destination,
    ages: Ages,
    by_age: Bytes,
    overflowed: Bytes,
    stranded: Bytes,
    work: Work,
}

impl Copier {
    #[inline]
    fn copy(&mut self, heap: &mut Heap, block: Block) {
        heap.trim(block);
        self.work.count(heap, block);
        let (age, mut left) = (heap.age(block), heap.size(block));
        // What has survived this often will probably keep surviving, so further copying is wasted work.
        let has_aged = age >= self.ages.threshold;
        if !has_aged {
            let copied = self.survivor.take(heap, block, Move::Survived);
            self.ages.bytes[usize::from((age + 1).min(Ages::OLDEST))] += copied;
            left -= copied;
        }
        if !left.is_zero() {
            let promoted = self.old.take(heap, block, if has_aged { Move::ReachedAge } else { Move::Overflowed });
            *(if has_aged { &mut self.by_age } else { &mut self.overflowed }) += promoted;
            self.stranded += left - promoted;
        }
    }
}

impl Spaces {
    pub fn scavenge(&mut self, world: &mut World, report: &mut Report, copying: Copying) -> Scavenged {
        let (roots, soft, young) = (world.list_roots(), self.soft.policy(false), [self.eden, self.from]);
        let heap = &mut *world.heap;
        let (old_before, old_blocks) = (heap.area(self.old).usage(), heap.area(self.old).blocks().len());
        let mut copier = Copier {
            survivor: Destination::new(self.to, None, copying.survivor_plab),
            old: Destination::new(self.old, Some(self.growth), copying.old_plab),
            ages: Ages { bytes: Default::default(), ..self.ages.clone() },
            by_age: Bytes::ZERO,
            overflowed: Bytes::ZERO,
            stranded: Bytes::ZERO,
            work: Work::default(),
        };

        let has_small_objects = young
            .iter()
            .flat_map(|&area| heap.area(area).blocks())
            .any(|&block| heap.is_cohort(block) && heap.grain(block) <= copying.survivor_plab / 2);
        let copy = &mut |heap: &mut Heap, block| copier.copy(heap, block);
        let mut marking = heap.condemn(&young, copying.order, soft);
        marking.reach_roots(heap, &roots, copy);
        let cards = marking.reach_from_cards(heap, copy);
        marking.reach_cohorts(heap, &young, world.now, copy);
        let cleared = marking.process_references(heap, copy);
        heap.sweep(&marking, &young);
        heap.update_cards(self.old, old_blocks);
        copier.survivor.close(heap, copying.threads);
        copier.old.close(heap, copying.threads);

        // Threads race, so whatever the order here, some small objects come after the survivor space has filled.
        let filled_survivor =
            copier.survivor.is_full || copying.threads > 1 && has_small_objects && !copier.overflowed.is_zero();
        let failed = !copier.stranded.is_zero();
        if failed {
            report.reasons.push(Reason::PromotionFailed { stranded: copier.stranded });
            report.reasons.extend(self.fragmentation(heap, copier.stranded));
        } else {
            self.tell_copies(heap, report, &copier);
            for area in young {
                heap.area_mut(area).top = Bytes::ZERO;
            }
            heap.cue(Cue::Swapped { emptied: self.from, filled: self.to });
        }
        report.tell_if(cards > 0, Reason::DirtyCards { cards });
        tell_references(report, cleared, soft);
        let old = heap.area(self.old).usage();
        let grew_old = old.capacity > old_before.capacity;
        let (from, to) = (old_before.capacity, old.capacity);
        report.tell_if(grew_old, Reason::Resized { space: Space::Old, from, to, goal: Goal::Promotion });
        report.promoted = old.used - old_before.used;
        report.spend(copying.cost, Work { cards, promoted: report.promoted, span: old.capacity, ..copier.work });
        (self.from, self.to, self.ages) = (self.to, self.from, copier.ages);
        Scavenged { failed, filled_survivor, grew_old }
    }

    fn tell_copies(&self, heap: &Heap, report: &mut Report, copier: &Copier) {
        let (survivor, Copier { by_age, overflowed, ages, .. }) = (heap.area(self.to), copier);
        let (freed, capacity) = (self.young_used(heap) - copier.work.bytes, survivor.capacity);
        report.reasons.push(Reason::Survived { freed, copied: ages.bytes.into_iter().sum(), capacity });
        let (threshold, max) = (ages.threshold, ages.max_threshold);
        report.tell_if(!by_age.is_zero(), Reason::PromotedByAge { bytes: *by_age, threshold, max });
        report.tell_if(!overflowed.is_zero(), Reason::Overflowed { bytes: *overflowed, capacity });
        let was_close = overflowed.is_zero() && survivor.free() < NEAR_MISS.min(capacity / 10);
        report.tell_if(was_close, Reason::SurvivorWasClose { free: survivor.free() });
    }

    /// The dynamic threshold: the first age at which the running total passes the target share of a survivor space.
    pub fn set_threshold_by_ages(&mut self, heap: &Heap, report: &mut Report, target_percent: u64) {
        let desired = heap.area(self.to).capacity * target_percent / 100;
        let (from, to) = (self.ages.threshold, self.ages.set_threshold_to_fit(desired));
        report.tell_if(from != to, Reason::ThresholdByAges { from, to, desired });
    }
}
