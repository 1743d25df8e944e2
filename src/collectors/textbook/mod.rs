//! The four collectors of the textbooks. HotSpot has none of them as such, but they are made of its collectors' steps.
//!
//! All share one flow: a heap of fixed size with no generations, collected when an object finds no room.

mod counting;
mod mark_compact;
mod mark_sweep;
mod semispace;

use super::costs::Work;
use super::references::tell_references;
use super::world::Report;
use super::{Allocation, Collector, Request, World};
use crate::heap::{AreaId, Block, Heap, Order, SoftPolicy};
use crate::jvm::{Settings, Textbook};
use crate::timeline::{Cause, Occupancy, OldMap, PauseKind, Reason, Space, TextbookReason, Usage};
use crate::units::{Bytes, Time};

/// Soft references stay until memory runs out.
const KEEP_SOFT: SoftPolicy = SoftPolicy::IdleLongerThan(Time::MAX);
/// Lent at a time, which only saves asking for each object.
const LOAN: Bytes = Bytes::kib(16);

pub fn start(kind: Textbook, settings: &Settings, heap: &mut Heap) -> Box<dyn Collector> {
    heap.has_generations = false;
    let (jdk, size) = (settings.jdk, settings.heap.max);
    let mut area = |size| heap.add_area(Space::Old, size);
    match kind {
        Textbook::ReferenceCounting => Flow::boxed(counting::Counting::new(area(size), jdk), size),
        Textbook::MarkSweep => Flow::boxed(mark_sweep::MarkSweep::new(area(size), heap, jdk), size),
        Textbook::Semispace => Flow::boxed(semispace::Semispace::new([area(size / 2), area(size / 2)], jdk), size),
        Textbook::MarkCompact => Flow::boxed(mark_compact::MarkCompact::new(area(size), jdk), size),
    }
}

trait Algorithm: Clone + Send + Sync + 'static {
    /// Where objects are allocated.
    fn area(&self) -> AreaId;

    /// Does the work of a pause that has begun.
    fn collect(&mut self, world: &mut World, report: &mut Report, soft: SoftPolicy);

    /// Its own weakness, if that is why `request` finds no room.
    fn weakness(&self, heap: &Heap, request: Bytes) -> Option<TextbookReason> {
        let (free, largest) = (heap.area(self.area()).usage().free(), self.map(heap).largest_free);
        (request <= free).then_some(TextbookReason::OnlyHoles { request, free, largest })
    }

    fn map(&self, heap: &Heap) -> OldMap {
        heap.map_of(self.area())
    }

    /// For one that frees as the program runs: after how many statements [`Self::free_at_once`] is due.
    fn statements_per_turn(&self) -> Option<u64> {
        None
    }

    fn free_at_once(&mut self, _world: &mut World) {}
}

/// Reaches all that is live in `area`, shows each block to `visit`, and frees the rest.
fn trace(
    world: &mut World,
    report: &mut Report,
    area: AreaId,
    (order, soft): (Order, SoftPolicy),
    mut visit: impl FnMut(&mut Heap, Block),
) -> Work {
    let (roots, heap, mut work) = (world.list_roots(), &mut *world.heap, Work::default());
    let reach = &mut |heap: &mut Heap, block| {
        work.count(heap, block);
        visit(heap, block);
    };
    let mut marking = heap.condemn(&[area], order, soft);
    marking.reach_roots(heap, &roots, reach);
    tell_references(report, marking.process_references(heap, reach), soft);
    heap.sweep(&marking, &[area]);
    work
}

#[derive(Clone)]
struct Flow<A> {
    algorithm: A,
    size: Bytes,
}

impl<A: Algorithm> Flow<A> {
    fn boxed(algorithm: A, size: Bytes) -> Box<dyn Collector> {
        Box::new(Self { algorithm, size })
    }

    /// In the hole that fits best, or else at the top.
    fn find_room(&self, heap: &mut Heap, size: Bytes) -> bool {
        let area = self.algorithm.area();
        heap.return_buffer();
        if let Some(place) = heap.take_from_hole(area, size, size) {
            heap.grant(place);
            return true;
        }
        heap.lend(area, size, if heap.area(area).has_holes() { size } else { size.max(LOAN) })
    }

    fn pause(&mut self, world: &mut World, cause: Cause, trigger: Reason, soft: SoftPolicy) {
        world.heap.return_buffer();
        let mut report = Report::new(PauseKind::Full, cause, self.occupancy(world.heap), &[trigger]);
        self.algorithm.collect(world, &mut report, soft);
        world.unload_classes(&mut report);
        world.record(report, self.occupancy(world.heap), None);
    }
}

impl<A: Algorithm> Collector for Flow<A> {
    fn allocate(&mut self, world: &mut World, request: Bytes) -> Allocation {
        if self.find_room(world.heap, request) {
            return Allocation::Granted;
        }
        self.follow(world);
        let free = world.heap.area(self.algorithm.area()).usage().free();
        let tries = [
            (TextbookReason::NoRoom { request, free }, KEEP_SOFT),
            (TextbookReason::LastTry { request }, SoftPolicy::All),
        ];
        for (trigger, soft) in tries {
            if self.find_room(world.heap, request) {
                return Allocation::Granted;
            }
            self.pause(world, Cause::AllocationFailure, Reason::Textbook(trigger), soft);
        }
        if self.find_room(world.heap, request) {
            return Allocation::Granted;
        }
        if let Some(weakness) = self.algorithm.weakness(world.heap, request) {
            world.add_reason(Reason::Textbook(weakness));
        }
        world.refuse(request)
    }

    fn collect(&mut self, world: &mut World, request: Request) {
        let soft = if request.is_last_ditch() { SoftPolicy::All } else { KEEP_SOFT };
        self.pause(world, request.cause(), request.reason(), soft);
    }

    fn statements_per_turn(&self) -> Option<u64> {
        self.algorithm.statements_per_turn()
    }

    fn follow(&mut self, world: &mut World) {
        let before = self.occupancy(world.heap);
        self.algorithm.free_at_once(world);
        let after = self.occupancy(world.heap);
        if after != before {
            world.sample(before);
            world.sample(after);
        }
    }

    fn largest_bulk_object(&self, _heap: &Heap) -> Bytes {
        Bytes::ZERO
    }

    fn occupancy(&self, heap: &Heap) -> Occupancy {
        let area = self.algorithm.area();
        heap.occupancy(Usage { used: heap.area(area).used() - heap.lent_in(area), capacity: self.size })
    }

    fn old_map(&self, heap: &Heap) -> Option<OldMap> {
        Some(self.algorithm.map(heap))
    }

    fn max_memory(&self, heap: &Heap) -> Bytes {
        heap.area(self.algorithm.area()).capacity
    }
}
