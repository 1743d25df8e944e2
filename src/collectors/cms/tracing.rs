//! The work of marking and sweeping the old generation, be it beside the program or in one pause.

use crate::collectors::World;
use crate::collectors::costs::{self, CMS_INITIAL_MARK, CMS_MARK, CMS_REMARK, CMS_SWEEP, Cost, Work};
use crate::collectors::generational::Spaces;
use crate::collectors::references::tell_references;
use crate::collectors::world::Report;
use crate::heap::{Barrier, Heap, Marking, Ref};
use crate::jvm::{Flag, Settings};
use crate::timeline::{Goal, Reason};
use crate::units::Bytes;

#[derive(Clone)]
pub struct Tracing {
    pub initial_mark: Cost,
    pub mark: Cost,
    pub remark: Cost,
    pub sweep: Cost,
    unloads_classes: bool,
    min_free: f64,
}

impl Tracing {
    pub fn new(settings: &Settings) -> Self {
        let threads =
            |switch| if settings.is_on(switch) { costs::threads(settings, Flag::ParallelGCThreads) } else { 1 };
        Self {
            initial_mark: CMS_INITIAL_MARK.concurrent(settings, threads(Flag::CMSParallelInitialMarkEnabled)),
            mark: CMS_MARK.concurrent(settings, costs::threads(settings, Flag::ConcGCThreads)),
            remark: CMS_REMARK.concurrent(settings, threads(Flag::CMSParallelRemarkEnabled)),
            sweep: CMS_SWEEP.concurrent(settings, 1),
            unloads_classes: settings.is_on(Flag::CMSClassUnloadingEnabled),
            min_free: settings.number(Flag::MinHeapFreeRatio) as f64 / 100.0,
        }
    }

    /// Marks what the roots hold. Cohorts are judged now, so what dies of them from here on floats to the next cycle.
    /// Tells the work of marking them.
    pub fn start(spaces: &Spaces, world: &mut World) -> Work {
        let (roots, mut work) = (world.list_roots(), Work::default());
        world.heap.start_concurrent_marking(Barrier::IncrementalUpdate, spaces.soft.policy(false));
        world.heap.mark_concurrently(|marking, heap| {
            reach_roots(marking, heap, spaces, &roots);
            marking.mark_cohorts(heap, &[spaces.old], world.now, &mut |heap, block| work.count(heap, block));
        });
        work
    }

    /// Scans up to `budget` objects.
    pub fn advance(heap: &mut Heap, budget: u64) -> Work {
        let scanned = heap.mark_concurrently(|marking, heap| marking.advance(heap, budget, &mut |_, _| ()));
        Work { objects: scanned.unwrap_or_default(), ..Work::default() }
    }

    /// Looks at the roots again, and completes the marking. Tells the work of what that newly reached.
    pub fn finish(&self, spaces: &Spaces, world: &mut World, report: &mut Report) -> Work {
        let (roots, mut work) = (world.list_roots(), Work::default());
        world.heap.mark_concurrently(|marking, heap| {
            reach_roots(marking, heap, spaces, &roots);
            let cleared = marking.process_references(heap, &mut |heap, block| work.count(heap, block));
            tell_references(report, cleared, marking.soft);
        });
        if self.unloads_classes {
            world.unload_classes(report);
        }
        work
    }

    /// Frees what is not marked, and grows the old generation if too little of it is free. Tells how much was freed.
    pub fn sweep(&self, spaces: &Spaces, world: &mut World) -> (Bytes, Option<Reason>) {
        let before = world.heap.area(spaces.old).used();
        world.heap.sweep_concurrently_marked(spaces.old, world.now);
        let old = world.heap.area_mut(spaces.old);
        let (from, growth) = (old.capacity, spaces.growth);
        let missing = old.used().scaled(1.0 / (1.0 - self.min_free)).min(growth.max) - from;
        if !missing.is_zero() {
            old.capacity = (from + missing.max(growth.least_step).align_up(growth.alignment)).min(growth.max);
        }
        let resized = Reason::Resized { space: old.space, from, to: old.capacity, goal: Goal::MinFree };
        (before - old.used(), (old.capacity > from).then_some(resized))
    }
}

/// All of the young generation counts as roots, dead or alive.
pub fn reach_roots(marking: &mut Marking, heap: &mut Heap, spaces: &Spaces, roots: &[Ref]) {
    marking.reach_roots(heap, roots, &mut |_, _| ());
    for area in spaces.young() {
        marking.reach_from_area(heap, area, &mut |_, _| ());
    }
}
