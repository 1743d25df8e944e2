//! `UseAdaptiveSizePolicy`: sizes follow the pause goal first, then the throughput goal, then footprint.

use super::costs_seen::CostsSeen;
use super::young_layout::YoungLayout;
use crate::collectors::averages::{Average, Padded};
use crate::collectors::generational::Spaces;
use crate::collectors::world::{Report, World};
use crate::heap::Heap;
use crate::jvm::{Flag, Generations, Settings};
use crate::timeline::{Ages, Cause, Goal, Reason};
use crate::units::{Bytes, Time};

/// Young collections before the policy trusts its figures enough to shrink anything.
const READY_AFTER: u32 = 5;
const GROWTH_PERCENT: u64 = 20;
const SHRINK_PERCENT: u64 = 5;
/// Extra growth at the start, which halves as collections go by.
const FIRST_SUPPLEMENT: u64 = 80;
/// One kind of collection must cost this much more than the other to move the threshold.
const TOLERANCE: f64 = 1.1;
const OVERHEAD_STRIKES: u32 = 5;

#[derive(Clone)]
pub struct Adaptive {
    sizes: Generations,
    layout: YoungLayout,
    pause_goal: Time,
    cost_goal: f64,
    min_survivor_ratio: u64,
    /// The share of time above which, and the share of free space below which, collecting counts as futile.
    overhead_limits: Option<(f64, f64)>,
    minor: CostsSeen,
    major: CostsSeen,
    survived: Padded,
    old_live: Average,
    eden: Bytes,
    eden_goal: Goal,
    survivor: Bytes,
    /// The free space to keep in the old generation.
    promo: Bytes,
    young_supplement: u64,
    old_supplement: u64,
    overhead_strikes: u32,
}

impl Adaptive {
    pub fn new(settings: &Settings, sizes: Generations) -> Self {
        let percent = |flag| settings.number(flag) as f64 / 100.0;
        let limits = (percent(Flag::GCTimeLimit), percent(Flag::GCHeapFreeLimit));
        Self {
            sizes,
            layout: YoungLayout::new(sizes),
            pause_goal: Time::from_millis(settings.number(Flag::MaxGCPauseMillis)),
            cost_goal: 1.0 / (1.0 + settings.number(Flag::GCTimeRatio) as f64),
            min_survivor_ratio: settings.number(Flag::MinSurvivorRatio).max(3),
            overhead_limits: settings.is_on(Flag::UseGCOverheadLimit).then_some(limits),
            minor: CostsSeen::new(),
            major: CostsSeen::new(),
            survived: Padded::new(10, 3.0),
            old_live: Average::new(10),
            eden: sizes.eden,
            eden_goal: Goal::Throughput,
            survivor: sizes.survivor,
            promo: sizes.eden.min(sizes.old_initial),
            young_supplement: FIRST_SUPPLEMENT,
            old_supplement: FIRST_SUPPLEMENT,
            overhead_strikes: 0,
        }
    }

    pub fn largest_survivor(&self, young_max: Bytes) -> Bytes {
        (young_max / self.min_survivor_ratio).align_down(self.sizes.alignment).max(self.sizes.alignment)
    }

    pub fn after_young(&mut self, spaces: &mut Spaces, world: &mut World, report: &mut Report, overflowed: bool) {
        let is_sample = report.cause != Cause::SystemGc;
        self.minor.add(world.uptime(), report.length, self.eden, is_sample);
        self.overhead_strikes = 0;
        let survived = world.heap.area(spaces.from).top + if overflowed { report.promoted } else { Bytes::ZERO };
        self.survived.add(survived.as_f64());
        if self.is_ready() {
            self.choose_survivor(&mut spaces.ages, report, overflowed);
        }
        spaces.ages.desired = Some(self.survivor);
        if is_sample {
            self.choose_eden(spaces, world.heap, self.goal(world.uptime()));
            if self.is_ready() && self.minor.cost.count().is_multiple_of(8) {
                self.young_supplement /= 2;
            }
        }
        self.layout.apply(spaces, world.heap, report, (self.eden, self.eden_goal), self.survivor);
    }

    pub fn after_full(&mut self, spaces: &mut Spaces, world: &mut World, report: &mut Report, promoted: Bytes) {
        let is_sample = report.cause != Cause::SystemGc;
        self.major.add(world.uptime(), report.length, self.promo, is_sample);
        if !is_sample {
            return;
        }
        let (goal, heap) = (self.goal(world.uptime() + report.length), &mut *world.heap);
        if heap.area(spaces.from).is_empty() {
            std::mem::swap(&mut spaces.from, &mut spaces.to);
        }
        let old_used = heap.area(spaces.old).top;
        self.old_live.add(old_used.as_f64());
        self.choose_eden(spaces, heap, goal);
        self.choose_promo(goal);
        self.check_overhead(spaces, heap);
        if self.major.cost.count().is_multiple_of(2) {
            self.old_supplement /= 2;
        }
        let old = (old_used + self.promo + promoted).align_up(self.sizes.alignment);
        spaces.resize(heap, report, spaces.old, old.max(self.sizes.old_min).min(self.sizes.old_max), goal);
        self.layout.apply(spaces, heap, report, (self.eden, self.eden_goal), self.survivor);
    }

    fn is_ready(&self) -> bool {
        self.minor.cost.count() >= READY_AFTER
    }

    fn total_cost(&self) -> f64 {
        (self.minor.cost.value() + self.major.cost.value()).min(1.0)
    }

    /// The first goal that is missed.
    fn goal(&self, now: Time) -> Goal {
        if self.minor.pause.value().max(self.major.pause.value()) > self.pause_goal.secs() {
            Goal::PauseTime
        } else if self.minor.cost.value() + self.major.decayed_cost(now) > self.cost_goal {
            Goal::Throughput
        } else {
            Goal::Footprint
        }
    }

    fn choose_survivor(&mut self, ages: &mut Ages, report: &mut Report, overflowed: bool) {
        let wanted = self.survived.bytes().align_up(self.sizes.alignment).max(self.sizes.alignment);
        self.survivor = wanted.min(self.largest_survivor(self.sizes.young_max));
        let is_survivor_full = overflowed || wanted > self.survivor;
        let (from, minor, major) = (ages.threshold, self.minor.cost.value(), self.major.cost.value());
        if !(1..=Ages::OLDEST).contains(&ages.max_threshold) {
            return;
        } else if is_survivor_full || minor > major * TOLERANCE {
            ages.threshold -= u8::from(from > 1);
        } else if major > minor * TOLERANCE {
            ages.threshold = (from + 1).min(ages.max_threshold);
        }
        report.tell_if(from != ages.threshold, Reason::ThresholdByCosts { from, to: ages.threshold, is_survivor_full });
    }

    /// The next size of a space whose collections are `own`, before limits.
    fn step(&self, size: Bytes, goal: Goal, own: &CostsSeen, supplement: u64, has_longer_pauses: bool) -> Bytes {
        let (alignment, shrinking) = (self.sizes.alignment, size / 100 * SHRINK_PERCENT);
        let next = match goal {
            Goal::PauseTime if has_longer_pauses && !own.trend.is_falling() => size - shrinking.align_down(alignment),
            Goal::Throughput if self.total_cost() > 0.0 => {
                let growth = (size / 100 * (GROWTH_PERCENT + supplement)).align_up(alignment);
                size + growth.scaled(own.cost.value() / self.total_cost())
            }
            Goal::Footprint if self.is_ready() => size - shrinking.scaled(size.share_of(self.eden + self.promo)),
            _ => size,
        };
        next.align_up(alignment).max(alignment)
    }

    fn largest_eden(&self, spaces: &Spaces, heap: &Heap) -> Bytes {
        self.sizes.young_max - heap.area(spaces.from).capacity - heap.area(spaces.to).capacity
    }

    fn choose_eden(&mut self, spaces: &Spaces, heap: &Heap, goal: Goal) {
        self.eden = heap.area(spaces.eden).capacity;
        let has_longer_pauses = self.minor.pause.value() > self.major.pause.value();
        let wanted = self.step(self.eden, goal, &self.minor, self.young_supplement, has_longer_pauses);
        (self.eden, self.eden_goal) = (wanted.min(self.largest_eden(spaces, heap).max(self.eden)), goal);
    }

    fn old_free_on_average(&self) -> Bytes {
        self.sizes.old_max - Bytes::new(self.old_live.value() as u64)
    }

    fn choose_promo(&mut self, goal: Goal) {
        let has_longer_pauses = self.major.pause.value() >= self.minor.pause.value();
        let wanted = self.step(self.promo, goal, &self.major, self.old_supplement, has_longer_pauses);
        self.promo = wanted.min(self.old_free_on_average().max(self.promo).align_down(self.sizes.alignment));
    }

    fn check_overhead(&mut self, spaces: &Spaces, heap: &Heap) {
        let Some((cost_limit, free_limit)) = self.overhead_limits else { return };
        let largest_eden = self.largest_eden(spaces, heap);
        let is_futile = self.total_cost() > cost_limit
            && self.old_free_on_average() < self.sizes.old_max.scaled(free_limit)
            && largest_eden - heap.area(spaces.eden).top < largest_eden.scaled(free_limit);
        self.overhead_strikes = if is_futile { self.overhead_strikes + 1 } else { 0 };
    }

    /// Soft references go before the JVM gives up.
    pub fn is_near_overhead_limit(&self) -> bool {
        self.overhead_strikes + 1 >= OVERHEAD_STRIKES
    }

    /// Whether collecting has been futile for too long. The count then starts again.
    pub fn take_overhead_excess(&mut self) -> bool {
        let is_exceeded = self.overhead_strikes >= OVERHEAD_STRIKES;
        if is_exceeded {
            self.overhead_strikes = 0;
        }
        is_exceeded
    }
}
