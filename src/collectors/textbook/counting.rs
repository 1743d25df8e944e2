//! Free an object as soon as nothing refers to it. Objects that refer to each other never get there.
//!
//! No count is stored and adjusted on each assignment. They are taken afresh between statements, which frees the same
//! objects, and a run that has spent [`EXACT_WORK`] on that goes over to taking them now and then.

use super::{Algorithm, KEEP_SOFT};
use crate::collectors::World;
use crate::collectors::costs::{CMS_SWEEP, Cost, Work};
use crate::collectors::references::tell_references;
use crate::collectors::world::Report;
use crate::heap::{AreaId, Cleared, Heap, Order, Ref, SoftPolicy};
use crate::jvm::Jdk;
use crate::timeline::{Reason, TextbookReason};
use crate::units::Time;

/// In objects and fields gone through.
const EXACT_WORK: u64 = 5_000_000;
/// From then on, a count is followed by this many statements for each unit of its work, and by [`LEAST_GAP`] more.
const STATEMENTS_PER_WORK: u64 = 16;
const LEAST_GAP: u64 = 4096;

#[derive(Clone)]
pub struct Counting {
    area: AreaId,
    cost: Cost,
    last_work: u64,
    total_work: u64,
}

impl Counting {
    pub fn new(area: AreaId, jdk: Jdk) -> Self {
        Self { area, cost: CMS_SWEEP.on(jdk, 1), last_work: 0, total_work: 0 }
    }

    /// Frees all but what is `held`. Also tells how much of that no root leads to, which no counter could know.
    fn free(&self, heap: &mut Heap, roots: &[Ref], held: &[Ref], soft: SoftPolicy, now: Time) -> (Cleared, Work) {
        heap.return_buffer();
        let (mut marking, mut leaked) = (heap.condemn(&[self.area], Order::DepthFirst, soft), Work::default());
        marking.reach_roots(heap, roots, &mut |_, _| ());
        marking.drain(heap, &mut |_, _| ());
        for &object in held {
            marking.reach(heap, object, &mut |heap, block| leaked.count(heap, block));
        }
        let cleared = marking.process_references(heap, &mut |_, _| ());
        heap.sweep(&marking, &[self.area]);
        heap.rebuild_free_list(self.area, now);
        (cleared, leaked)
    }
}

impl Algorithm for Counting {
    fn area(&self) -> AreaId {
        self.area
    }

    /// Counting needs no pause. This one is where a request or a full heap gets its answer.
    fn collect(&mut self, world: &mut World, report: &mut Report, soft: SoftPolicy) {
        let roots = world.list_roots();
        let counts = world.heap.count_references(&roots, soft);
        world.heap.observe_counts(&counts);
        let (cleared, Work { objects, bytes, .. }) = self.free(world.heap, &roots, &counts.held, soft, world.now);

        let freed = report.before.heap.used - world.heap.area(self.area).used();
        report.reasons.push(Reason::Textbook(TextbookReason::Counted { freed }));
        report.tell_if(objects > 0, Reason::Textbook(TextbookReason::Leaked { objects, bytes }));
        tell_references(report, cleared, soft);
        report.spend(self.cost, Work::default());
    }

    fn statements_per_turn(&self) -> Option<u64> {
        Some(if self.total_work < EXACT_WORK { 1 } else { LEAST_GAP + self.last_work * STATEMENTS_PER_WORK })
    }

    fn free_at_once(&mut self, world: &mut World) {
        let roots = world.list_roots();
        let counts = world.heap.count_references(&roots, KEEP_SOFT);
        (self.last_work, self.total_work) = (counts.work, self.total_work + counts.work);
        if counts.has_zero {
            self.free(world.heap, &roots, &counts.held, KEEP_SOFT, world.now);
        }
    }
}
