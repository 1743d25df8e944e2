//! The Serial collector: one thread copies the young generation, and compacts the whole heap when that is not enough.
//!
//! ParNew copies with several threads, and CMS has its own [`OldCollector`]. The flow is the same for all.

mod mark_compact;
mod sizing;

pub use mark_compact::{OldCollector, OldSize};

use super::averages::Padded;
use super::costs::{self, PAR_NEW, SERIAL_YOUNG};
use super::generational::{Copying, Growth, Spaces};
use super::{Allocation, Collector, Request, World};
use crate::heap::{Heap, Order};
use crate::jvm::{Flag, GenerationalRules, Generations, Settings};
use crate::timeline::{Ages, Bypass, Cause, Occupancy, PauseKind, Reason};
use crate::units::Bytes;
use mark_compact::MarkCompact;

const PAGE: Bytes = Bytes::kib(4);
const PAR_NEW_PLAB: Bytes = Bytes::kib(32);
/// With less than this free, the old generation asks for a full collection.
const OLD_RESERVE: Bytes = Bytes::new(10_000);

#[derive(Clone)]
pub struct Serial<O = MarkCompact> {
    pub spaces: Spaces,
    pub old: O,
    rules: GenerationalRules,
    sizing: sizing::Sizing,
    copying: Copying,
    pretenure_size: Bytes,
    target_survivor_percent: u64,
    promoted: Padded,
    /// The last full collection could not empty Eden, so allocation falls back on the other spaces.
    is_almost_full: bool,
    /// How much the old generation grew in the young collection that the next full one belongs to.
    grown_in_pause: Bytes,
}

fn copying(settings: &Settings) -> Copying {
    let (order, threads, survivor_plab, costs) = match settings.is_on(Flag::UseParNewGC) {
        true => (Order::DepthFirst, costs::threads(settings, Flag::ParallelGCThreads), PAR_NEW_PLAB, PAR_NEW),
        false => (Order::BreadthFirst, 1, Bytes::ZERO, SERIAL_YOUNG),
    };
    Copying { order, threads, survivor_plab, old_plab: Bytes::ZERO, cost: costs.young(settings, threads) }
}

impl Serial {
    pub fn new(settings: &Settings, sizes: Generations, heap: &mut Heap) -> Self {
        Self::with(MarkCompact::new(settings), settings, sizes, heap)
    }
}

impl<O: OldCollector> Serial<O> {
    pub fn with(old: O, settings: &Settings, sizes: Generations, heap: &mut Heap) -> Self {
        let threshold = settings.size(Flag::PretenureSizeThreshold);
        let pretenure_size = if threshold.is_zero() { Bytes::MAX } else { threshold };
        let growth = Growth { max: sizes.old_max, least_step: settings.size(Flag::MinHeapDeltaBytes), alignment: PAGE };
        Self {
            spaces: Spaces::new(settings, sizes, heap, growth, pretenure_size),
            rules: settings.jdk.release().generational,
            sizing: sizing::Sizing::new(settings),
            copying: copying(settings),
            old,
            pretenure_size,
            target_survivor_percent: settings.number(Flag::TargetSurvivorRatio),
            promoted: O::promotion_average(),
            is_almost_full: false,
            grown_in_pause: Bytes::ZERO,
        }
    }

    /// Why an object of this size would go to the old generation without a collection being tried first.
    fn bypass(&self, heap: &Heap, size: Bytes) -> Option<Bypass> {
        if size >= self.pretenure_size {
            Some(Bypass::Pretenured)
        } else if size > heap.area(self.spaces.eden).capacity {
            Some(Bypass::LargerThanEden)
        } else {
            self.is_almost_full.then_some(Bypass::HeapAlmostFull)
        }
    }

    fn place_young(&self, heap: &mut Heap, size: Bytes) -> bool {
        let may_use_survivor = self.is_almost_full && !self.rules.one_collection_per_failure;
        size < self.pretenure_size
            && (self.spaces.grant(heap, self.spaces.eden, size)
                || may_use_survivor && self.spaces.grant(heap, self.spaces.from, size))
    }

    fn place_anywhere(&mut self, heap: &mut Heap, size: Bytes) -> bool {
        let bypass = self.bypass(heap, size).unwrap_or(Bypass::HeapAlmostFull);
        self.place_young(heap, size) || self.spaces.grant_old(heap, size, bypass, true)
    }

    fn collect_for(&mut self, world: &mut World, size: Bytes) {
        let bypass = self.bypass(world.heap, size);
        let trigger = match bypass {
            Some(bypass) => {
                Reason::NoRoomInOld { request: size, free: world.heap.area(self.spaces.old).usage().free(), bypass }
            }
            None => self.spaces.eden_full(world.heap, size),
        };
        let skips_young =
            bypass == Some(Bypass::Pretenured) || self.is_almost_full && !self.rules.one_collection_per_failure;
        let capacity = world.heap.area(self.spaces.old).capacity;
        let full_trigger =
            if skips_young { vec![trigger] } else { self.try_young(world, Cause::AllocationFailure, size, trigger) };
        if !full_trigger.is_empty() {
            if !self.rules.one_collection_per_failure {
                self.grown_in_pause = world.heap.area(self.spaces.old).capacity - capacity;
            }
            self.collect_full(world, Cause::AllocationFailure, &full_trigger, false);
        }
    }

    /// A young collection that no allocation has caused. It is left out if it is not safe.
    pub fn collect_young(&mut self, world: &mut World, cause: Cause, trigger: Reason) {
        self.spaces.tlab.end_loan(world.heap);
        if self.guarantee(world.heap).is_ok() {
            let full_trigger = self.try_young(world, cause, Bytes::ZERO, trigger);
            if !full_trigger.is_empty() {
                self.collect_full(world, cause, &full_trigger, false);
            }
        }
    }

    pub fn expected_promotion(&self) -> Bytes {
        self.promoted.bytes()
    }

    /// Runs a young collection if it is safe. Returns the reasons for a full one, if one must follow.
    fn try_young(&mut self, world: &mut World, cause: Cause, request: Bytes, trigger: Reason) -> Vec<Reason> {
        let near_miss = match self.guarantee(world.heap) {
            Ok(near_miss) => near_miss,
            Err(reasons) => {
                if !self.rules.full_gc_feeds_promotion_average {
                    self.promoted.add(0.0);
                }
                return [vec![trigger], reasons].concat();
            }
        };
        let mut report = self.spaces.begin(world, PauseKind::Young, cause, &[trigger]);
        let scavenged = self.spaces.scavenge(world, &mut report, self.copying);
        if !(scavenged.failed && self.rules.full_gc_feeds_promotion_average) {
            self.promoted.add(report.promoted.as_f64());
        }
        if !scavenged.failed {
            self.spaces.set_threshold_by_ages(world.heap, &mut report, self.target_survivor_percent);
            self.sizing.resize_young(&self.spaces, world.heap, &mut report);
            self.is_almost_full = false;
        }
        report.reasons.extend(near_miss);
        self.old.young_ended(world.now, report.promoted);
        self.spaces.finish(world, report);

        let [eden_free, old_free] = [self.spaces.eden, self.spaces.old].map(|area| world.heap.area(area).free());
        vec![if scavenged.failed {
            Reason::AfterPromotionFailure
        } else if self.rules.one_collection_per_failure {
            return Vec::new();
        } else if request > eden_free {
            Reason::StillNoRoom { request, eden_free }
        } else if O::FOLLOWS_YOUNG && old_free < OLD_RESERVE {
            Reason::OldFull { free: old_free }
        } else if O::FOLLOWS_YOUNG && scavenged.grew_old {
            Reason::OldHadToGrow
        } else {
            return Vec::new();
        }]
    }

    fn guarantee(&self, heap: &Heap) -> Result<Option<Reason>, Vec<Reason>> {
        self.spaces.guarantee(heap, self.promoted.bytes(), self.spaces.old_room(heap))
    }

    fn collect_full(&mut self, world: &mut World, cause: Cause, trigger: &[Reason], is_last_ditch: bool) {
        let soft = self.spaces.soft.policy(is_last_ditch);
        let old_before = world.heap.area(self.spaces.old).top;

        let mut report = self.spaces.begin(world, PauseKind::Full, cause, trigger);
        let old_size = self.old.collect(&mut self.spaces, world, &mut report, soft);
        let before_pause = world.heap.area(self.spaces.old).capacity - std::mem::take(&mut self.grown_in_pause);
        if old_size == OldSize::ByFreeRatios {
            self.sizing.resize_old(&self.spaces, world.heap, &mut report, before_pause);
        }
        self.sizing.resize_young(&self.spaces, world.heap, &mut report);
        self.spaces.finish(world, report);

        if self.rules.full_gc_feeds_promotion_average {
            self.promoted.add((world.heap.area(self.spaces.old).top - old_before).as_f64());
        }
        self.is_almost_full = !world.heap.area(self.spaces.eden).is_empty()
            && (self.rules.one_collection_per_failure || self.guarantee(world.heap).is_err());
    }
}

impl<O: OldCollector> Collector for Serial<O> {
    fn allocate(&mut self, world: &mut World, size: Bytes) -> Allocation {
        let heap = &mut *world.heap;
        if self.spaces.tlab.refill(heap, self.spaces.eden, size)
            || self.place_young(heap, size)
            || self.bypass(heap, size).is_some_and(|bypass| self.spaces.grant_old(heap, size, bypass, false))
        {
            return Allocation::Granted;
        }
        self.collect_for(world, size);
        if self.place_anywhere(world.heap, size) {
            return Allocation::Granted;
        }
        self.collect_full(world, Cause::AllocationFailure, &[Reason::LastDitch { request: size }], true);
        if self.place_anywhere(world.heap, size) {
            return Allocation::Granted;
        }
        world.refuse(size)
    }

    fn collect(&mut self, world: &mut World, request: Request) {
        self.collect_full(world, request.cause(), &[request.reason()], request.is_last_ditch());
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

    fn max_memory(&self, _heap: &Heap) -> Bytes {
        let sizes = self.spaces.sizes;
        sizes.old_max + sizes.young_max - self.sizing.survivor_of(sizes.young_max, sizes.alignment)
    }
}
