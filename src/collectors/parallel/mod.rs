//! The Parallel collector: Parallel Scavenge for the young generation, with Parallel Old or Serial Old behind it.

mod adaptive;
mod costs_seen;
mod young_layout;

use super::averages::Padded;
use super::costs::{Cost, PARALLEL_FULL, PARALLEL_YOUNG, SERIAL_FULL};
use super::generational::{Compacting, Copying, DeadWood, Growth, REGION, Spaces};
use super::{Allocation, Collector, Request, World};
use crate::heap::{Heap, Order};
use crate::jvm::{Flag, GenerationalRules, Generations, Settings};
use crate::timeline::{Age, Ages, Bypass, Cause, Occupancy, PauseKind, Reason};
use crate::units::Bytes;
use adaptive::Adaptive;

/// After a full collection fails to empty Eden, this many allocations go to the old generation without another.
const DEATH_MARCH: u32 = 63;
/// The full collection that compacts completely even though none is due.
const FIRST_COMPLETE: u64 = 3;
/// The costs were measured on data that all had to move. What is already compact costs half, and most of it is.
const MOSTLY_IN_PLACE: f64 = 0.6;

#[derive(Clone)]
pub struct Parallel {
    spaces: Spaces,
    rules: GenerationalRules,
    adaptive: Option<Adaptive>,
    copying: Copying,
    full_cost: Cost,
    has_parallel_old: bool,
    scavenges_before_full: bool,
    dead_percent: u64,
    complete_every: u64,
    promoted: Padded,
    pretenured: Padded,
    full_collections: u64,
    last_complete: u64,
    death_march_left: u32,
}

impl Parallel {
    pub fn new(settings: &Settings, sizes: Generations, heap: &mut Heap) -> Self {
        let threads = settings.number(Flag::ParallelGCThreads).min(settings.machine.cpus.into());
        let least_step = settings.size(Flag::MinHeapDeltaBytes);
        let growth = Growth { max: sizes.old_max, least_step, alignment: sizes.alignment };
        let mut spaces = Spaces::new(settings, sizes, heap, growth, Bytes::MAX);
        let adaptive = settings.is_on(Flag::UseAdaptiveSizePolicy).then(|| Adaptive::new(settings, sizes));
        if adaptive.is_some() && spaces.ages.max_threshold <= Ages::OLDEST {
            spaces.ages.threshold = spaces.ages.threshold.min(settings.number(Flag::InitialTenuringThreshold) as Age);
        }
        if settings.is_on(Flag::AlwaysTenure) != settings.is_on(Flag::NeverTenure)
            && !settings.jdk.release().startup.tenure_switches_set_threshold
        {
            let threshold = if settings.is_on(Flag::AlwaysTenure) { 0 } else { Ages::OLDEST + 1 };
            (spaces.ages.threshold, spaces.ages.max_threshold) = (threshold, threshold);
        }
        let has_parallel_old = settings.is_on(Flag::UseParallelOldGC);
        let interval =
            if has_parallel_old { Flag::HeapMaximumCompactionInterval } else { Flag::MarkSweepAlwaysCompactCount };
        Self {
            spaces,
            rules: settings.jdk.release().generational,
            adaptive,
            copying: Copying {
                order: Order::DepthFirst,
                threads,
                survivor_plab: Bytes::kib(32),
                old_plab: Bytes::kib(8),
                cost: PARALLEL_YOUNG.young(settings, threads),
            },
            full_cost: if has_parallel_old {
                PARALLEL_FULL.full(settings, threads).scaled(MOSTLY_IN_PLACE)
            } else {
                SERIAL_FULL.full(settings, 1)
            },
            has_parallel_old,
            scavenges_before_full: settings.is_on(Flag::ScavengeBeforeFullGC),
            dead_percent: settings.number(Flag::MarkSweepDeadRatio),
            complete_every: settings.number(interval),
            promoted: Padded::of_promotions(),
            pretenured: Padded::of_promotions(),
            full_collections: 0,
            last_complete: 0,
            death_march_left: 0,
        }
    }

    fn is_for_eden(&self, heap: &Heap, size: Bytes) -> bool {
        size < heap.area(self.spaces.eden).capacity / 2
    }

    fn place_eden(&self, heap: &mut Heap, size: Bytes) -> bool {
        self.spaces.grant(heap, self.spaces.eden, size)
    }

    fn place_old(&mut self, heap: &mut Heap, size: Bytes) -> bool {
        let bypass = if self.is_for_eden(heap, size) { Bypass::HeapAlmostFull } else { Bypass::HalfOfEden };
        let is_placed = self.spaces.grant_old(heap, size, bypass, true);
        if is_placed && self.rules.pretenured_feeds_promotion_average {
            // HotSpot samples words here, and later adds the average to bytes.
            self.pretenured.add(size.as_f64() / 8.0);
        }
        is_placed
    }

    fn place_without_collecting(&mut self, heap: &mut Heap, size: Bytes) -> bool {
        if self.spaces.tlab.refill(heap, self.spaces.eden, size) || self.place_eden(heap, size) {
            return true;
        }
        if self.is_for_eden(heap, size) {
            let Some(left) = self.death_march_left.checked_sub(1) else { return false };
            self.death_march_left = left;
        }
        self.place_old(heap, size)
    }

    /// Collects as much as it takes, short of the last-ditch collection, and places the object if it can.
    fn collect_for(&mut self, world: &mut World, size: Bytes) -> bool {
        let is_for_eden = self.is_for_eden(world.heap, size);
        let trigger = if is_for_eden {
            self.spaces.eden_full(world.heap, size)
        } else {
            Reason::NoRoomInOld { request: size, free: self.spaces.old_room(world.heap), bypass: Bypass::HalfOfEden }
        };
        let is_single = self.rules.one_collection_per_failure;
        let full_trigger = if is_single && !is_for_eden {
            vec![trigger]
        } else {
            self.try_young(world, Cause::AllocationFailure, &[trigger])
        };
        if !full_trigger.is_empty() {
            let cause = if is_single { Cause::AllocationFailure } else { Cause::Ergonomics };
            self.collect_full(world, cause, &full_trigger, false);
        } else if !is_single && size > world.heap.area(self.spaces.eden).free() {
            let trigger = Reason::StillNoRoom { request: size, eden_free: world.heap.area(self.spaces.eden).free() };
            self.collect_whole(world, Cause::AllocationFailure, trigger, false);
        }
        if self.place_eden(world.heap, size) {
            self.death_march_left = 0;
            return true;
        }
        if !is_single && is_for_eden && self.death_march_left == 0 {
            self.death_march_left = DEATH_MARCH;
        }
        self.place_old(world.heap, size)
    }

    /// Runs a young collection if it is safe. Returns the reasons for a full one, if one should follow.
    fn try_young(&mut self, world: &mut World, cause: Cause, trigger: &[Reason]) -> Vec<Reason> {
        let committed_free = |heap: &Heap, spaces: &Spaces| heap.area(spaces.old).free();
        let old_free = match self.rules.guarantee_counts_uncommitted {
            true => self.spaces.old_room(world.heap),
            false => committed_free(world.heap, &self.spaces),
        };
        let near_miss = match self.spaces.guarantee(world.heap, self.promoted.bytes(), old_free) {
            Ok(near_miss) => near_miss,
            Err(reasons) => return [trigger, &reasons].concat(),
        };
        let mut report = self.spaces.begin(world, PauseKind::Young, cause, trigger);
        let scavenged = self.spaces.scavenge(world, &mut report, self.copying);
        if !scavenged.failed {
            self.promoted.add(report.promoted.as_f64() + self.pretenured.value());
            if let Some(adaptive) = &mut self.adaptive {
                adaptive.after_young(&mut self.spaces, world, &mut report, scavenged.filled_survivor);
            }
        }
        report.reasons.extend(near_miss);
        self.spaces.finish(world, report);

        let (expected, old_free) = (self.promoted.bytes(), committed_free(world.heap, &self.spaces));
        if scavenged.failed {
            vec![Reason::AfterPromotionFailure]
        } else if self.rules.full_gc_ahead_of_promotion && expected > old_free {
            vec![Reason::NextPromotionTooLarge { expected, old_free }]
        } else {
            Vec::new()
        }
    }

    /// A full collection, with the young one that comes first where `ScavengeBeforeFullGC` is on.
    fn collect_whole(&mut self, world: &mut World, cause: Cause, trigger: Reason, is_last_ditch: bool) {
        if self.scavenges_before_full {
            self.try_young(world, cause, &[trigger.clone(), Reason::YoungBeforeFull]);
        }
        self.collect_full(world, cause, &[trigger], is_last_ditch);
    }

    fn collect_full(&mut self, world: &mut World, cause: Cause, trigger: &[Reason], is_last_ditch: bool) {
        self.full_collections += 1;
        let wood = if is_last_ditch { DeadWood::None } else { self.dead_wood(cause) };
        let clears_soft = is_last_ditch || self.adaptive.as_ref().is_some_and(Adaptive::is_near_overhead_limit);
        let soft = self.spaces.soft.policy(clears_soft);

        let mut report = self.spaces.begin(world, PauseKind::Full, cause, trigger);
        self.spaces.compact(
            world,
            &mut report,
            wood,
            soft,
            Compacting { cost: self.full_cost, piece: self.has_parallel_old.then_some(REGION) },
        );
        if matches!(wood, DeadWood::None) {
            self.last_complete = self.full_collections;
        }
        if let Some(adaptive) = &mut self.adaptive {
            adaptive.after_full(&mut self.spaces, world, &mut report, self.promoted.bytes());
        }
        self.spaces.finish(world, report);
    }

    fn dead_wood(&self, cause: Cause) -> DeadWood {
        let (count, percent) = (self.full_collections, self.dead_percent);
        if !self.has_parallel_old {
            let is_due = count.is_multiple_of(self.complete_every.max(1)) || cause == Cause::SystemGc;
            return if is_due { DeadWood::None } else { DeadWood::Runs { percent } };
        }
        let by_density = self.rules.dense_prefix_by_density;
        if cause == Cause::SystemGc
            || count - self.last_complete > self.complete_every
            || by_density && count == FIRST_COMPLETE
        {
            DeadWood::None
        } else if by_density {
            DeadWood::DensePrefix { percent }
        } else {
            DeadWood::Regions { percent }
        }
    }
}

impl Collector for Parallel {
    fn allocate(&mut self, world: &mut World, size: Bytes) -> Allocation {
        if self.place_without_collecting(world.heap, size) {
            return Allocation::Granted;
        }
        let is_placed = self.collect_for(world, size) || {
            self.collect_whole(world, Cause::AllocationFailure, Reason::LastDitch { request: size }, true);
            self.place_eden(world.heap, size) || self.place_old(world.heap, size)
        };
        if self.adaptive.as_mut().is_some_and(Adaptive::take_overhead_excess) {
            world.heap.withdraw_grant();
            world.add_reason(Reason::OverheadLimit);
            return Allocation::Refused("GC overhead limit exceeded");
        }
        if is_placed {
            return Allocation::Granted;
        }
        world.refuse(size)
    }

    fn collect(&mut self, world: &mut World, request: Request) {
        self.collect_whole(world, request.cause(), request.reason(), request.is_last_ditch());
    }

    fn largest_bulk_object(&self, heap: &Heap) -> Bytes {
        self.spaces.largest_bulk_object(heap)
    }

    fn occupancy(&self, heap: &Heap) -> Occupancy {
        self.spaces.occupancy(heap)
    }

    fn ages(&self) -> Option<Ages> {
        Some(self.spaces.ages.clone())
    }

    fn max_memory(&self, heap: &Heap) -> Bytes {
        let sizes = self.spaces.sizes;
        let survivor =
            self.adaptive.as_ref().map_or(sizes.survivor, |adaptive| adaptive.largest_survivor(sizes.young_max));
        (sizes.old_max + sizes.young_max - survivor).max(self.occupancy(heap).heap.capacity)
    }
}
