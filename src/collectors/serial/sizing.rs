//! How the generations move between `-Xms` and `-Xmx`: old by its share of free space, and young after old.

use super::PAGE;
use crate::collectors::generational::Spaces;
use crate::collectors::world::Report;
use crate::heap::Heap;
use crate::jvm::{Flag, Settings};
use crate::timeline::Goal;
use crate::units::Bytes;

/// Added to the young generation for each thread that is no daemon.
const PER_THREAD: Bytes = Bytes::new(5320);

#[derive(Clone)]
pub struct Sizing {
    min_free: f64,
    max_free: f64,
    new_ratio: u64,
    survivor_ratio: u64,
    shrinks_in_steps: bool,
    /// The share of the excess that the next shrinking gives up.
    shrink_percent: u64,
}

impl Sizing {
    pub fn new(settings: &Settings) -> Self {
        Self {
            min_free: settings.number(Flag::MinHeapFreeRatio) as f64 / 100.0,
            max_free: settings.number(Flag::MaxHeapFreeRatio) as f64 / 100.0,
            new_ratio: settings.number(Flag::NewRatio).max(1),
            survivor_ratio: settings.number(Flag::SurvivorRatio),
            shrinks_in_steps: settings.is_on(Flag::ShrinkHeapInSteps),
            shrink_percent: 0,
        }
    }

    pub fn survivor_of(&self, young: Bytes, alignment: Bytes) -> Bytes {
        (young / self.survivor_ratio.saturating_add(2)).align_down(alignment).max(alignment)
    }

    /// `before_pause` is the capacity before the young collection that led to this full one.
    pub fn resize_old(&mut self, spaces: &Spaces, heap: &mut Heap, report: &mut Report, before_pause: Bytes) {
        let (used, capacity) = (heap.area(spaces.old).top, heap.area(spaces.old).capacity);
        let leaving = |free: f64| used.scaled(1.0 / (1.0 - free)).max(spaces.sizes.old_initial);
        let step = spaces.growth.least_step;
        let percent = std::mem::take(&mut self.shrink_percent);
        if capacity < leaving(self.min_free) {
            let missing = leaving(self.min_free) - capacity;
            if missing >= step {
                let grown = (capacity + missing.align_up(PAGE)).min(spaces.sizes.old_max);
                spaces.resize(heap, report, spaces.old, grown, Goal::MinFree);
            }
            return;
        }
        // What promotion added in this pause is given back at once, now that the garbage is gone.
        let mut excess = (capacity - before_pause).min(capacity - leaving(self.min_free));
        if self.max_free < 1.0 && capacity > leaving(self.max_free) {
            // 0, 10, 40, 100%: a program that calls System.gc() between its phases should not lose its heap at once.
            self.shrink_percent = (percent * 4).clamp(10, 100);
            let percent = if self.shrinks_in_steps { percent } else { 100 };
            excess = excess.max((capacity - leaving(self.max_free)) / 100 * percent);
        }
        if excess >= step {
            spaces.resize(heap, report, spaces.old, capacity - excess.align_down(PAGE), Goal::MaxFree);
        }
    }

    /// The spaces are laid out anew, so it takes empty survivor spaces and, to shrink, an empty Eden.
    pub fn resize_young(&self, spaces: &Spaces, heap: &mut Heap, report: &mut Report) {
        let sizes = spaces.sizes;
        let [eden, from, to, old] = [spaces.eden, spaces.from, spaces.to, spaces.old].map(|area| heap.area(area));
        let young = (old.capacity / self.new_ratio + PER_THREAD).align_up(sizes.alignment);
        let young = young.min(sizes.young_max).max(sizes.young_initial);
        let survivor = self.survivor_of(young, sizes.alignment);
        let new_eden = young - survivor * 2;
        if from.is_empty() && to.is_empty() && (eden.is_empty() || new_eden > eden.capacity) {
            spaces.resize(heap, report, spaces.eden, new_eden, Goal::FollowOld);
            heap.area_mut(spaces.from).capacity = survivor;
            heap.area_mut(spaces.to).capacity = survivor;
        }
    }
}
