//! CMS: Serial's flow, with a thread that marks and sweeps the old generation beside the program.

mod cycle;
mod foreground;
mod initiating;
mod stepwise;
mod tracing;

use super::costs::{CMS_FULL, Cost};
use super::serial::Serial;
use super::{Allocation, Collector, Request, World};
use crate::heap::Heap;
use crate::jvm::{BarrierSwitch, Flag, Generations, Settings};
use crate::timeline::{Ages, Caller, Occupancy, OldMap, Reason};
use crate::units::{Bytes, Time};
use cycle::{Cycle, Schedule};
use initiating::Initiating;
use tracing::Tracing;

/// All that CMS keeps about the old generation.
#[derive(Clone)]
struct Old {
    initiating: Initiating,
    tracing: Tracing,
    cycle: Option<Cycle>,
    full_cost: Cost,
    /// How many full collections in a row may only sweep. `None` if all may.
    sweeps_before_compaction: Option<u64>,
    full_since_cycle: u64,
}

#[derive(Clone)]
pub struct Cms {
    serial: Serial<Old>,
    schedule: Schedule,
    explicit_is_concurrent: bool,
    barrier: Option<BarrierSwitch>,
    /// When the next cycle starts, and why.
    start: Option<(Time, Reason)>,
}

impl Cms {
    pub fn new(settings: &Settings, sizes: Generations, heap: &mut Heap) -> Self {
        let compacts = settings.is_on(Flag::UseCMSCompactAtFullCollection);
        let old = Old {
            initiating: Initiating::new(settings),
            tracing: Tracing::new(settings),
            cycle: None,
            full_cost: CMS_FULL.full(settings, 1),
            sweeps_before_compaction: compacts.then(|| settings.number(Flag::CMSFullGCsBeforeCompaction)),
            full_since_cycle: 0,
        };
        let serial = Serial::with(old, settings, sizes, heap);
        heap.area_mut(serial.spaces.old).is_swept = true;
        Self {
            serial,
            schedule: Schedule::new(settings),
            explicit_is_concurrent: settings.is_on(Flag::ExplicitGCInvokesConcurrent),
            barrier: settings.barrier,
            start: None,
        }
    }

    /// Ends each turn. The background thread polls, but what it looks at changes only in a turn, so the poll that will
    /// find a reason is known beforehand. `request` has been granted and is not yet allocated.
    fn plan(&mut self, world: &mut World, request: Bytes) {
        self.watch_eden(world, request);
        // The program has a turn first, and an instant must not get a second pause after that.
        let earliest = world.now + Time::TICK;
        let planned = self.start.take().map_or(Time::MAX, |start| start.0);
        if let Some(cycle) = &mut self.serial.old.cycle {
            cycle.due = cycle.due.max(earliest);
        } else {
            let Serial { spaces, old, .. } = &self.serial;
            let reason = old.initiating.reason(spaces, world.heap, self.serial.expected_promotion());
            self.start = reason.map(|reason| (old.initiating.next_look(world.now).min(planned).max(earliest), reason));
        }
    }

    /// A young collection and then a cycle, for which the calling thread waits.
    fn collect_concurrently(&mut self, world: &mut World, request: Request, caller: Caller) {
        self.serial.collect_young(world, request.cause(), request.reason());
        self.serial.old.initiating.request(Reason::RequestedCycle);
        // The button and a workload's timer have threads of their own, so the rest runs on.
        // Under the barrier switch the program does too, or it would have nothing to interleave with.
        let waits = caller == Caller::Program && !world.heap.streams && self.barrier.is_none();
        if caller == Caller::DirectMemory || waits {
            self.finish_cycle(world);
            self.start_cycle(world, Reason::RequestedCycle);
            self.finish_cycle(world);
        }
    }

    fn finish_cycle(&mut self, world: &mut World) {
        while self.serial.old.cycle.is_some() {
            self.step(world);
        }
    }
}

impl Collector for Cms {
    fn allocate(&mut self, world: &mut World, size: Bytes) -> Allocation {
        let old = self.serial.spaces.old;
        let (before, pauses) = (world.heap.area(old).usage(), world.timeline.pauses.len());
        let answer = self.serial.allocate(world, size);
        let last_pause = world.timeline.pauses[pauses..].last();
        let (before, after) = (last_pause.and_then(|pause| pause.after.old).unwrap_or(before), world.heap.area(old));
        self.serial.old.initiating.allocated(after.used() - before.used, after.capacity > before.capacity);
        self.plan(world, size);
        answer
    }

    fn collect(&mut self, world: &mut World, request: Request) {
        match request {
            Request::Explicit(caller) if self.explicit_is_concurrent => {
                self.collect_concurrently(world, request, caller)
            }
            Request::Metaspace { .. } => self.serial.old.initiating.notice(request.reason()),
            _ => self.serial.collect(world, request),
        }
        self.plan(world, Bytes::ZERO);
    }

    fn largest_bulk_object(&self, heap: &Heap) -> Bytes {
        self.serial.largest_bulk_object(heap)
    }

    fn next_event(&self) -> Option<Time> {
        self.serial.old.cycle.map(|cycle| cycle.due).or(self.start.as_ref().map(|start| start.0))
    }

    fn advance(&mut self, world: &mut World) {
        match self.start.take() {
            Some((_, reason)) => self.start_cycle(world, reason),
            None => self.step(world),
        }
        self.plan(world, Bytes::ZERO);
    }

    fn statements_per_turn(&self) -> Option<u64> {
        self.is_marking_stepwise().then_some(1)
    }

    fn follow(&mut self, world: &mut World) {
        self.mark_one(world);
    }

    fn occupancy(&self, heap: &Heap) -> Occupancy {
        self.serial.occupancy(heap)
    }

    fn ages(&self) -> Option<Ages> {
        self.serial.ages()
    }

    fn old_map(&self, heap: &Heap) -> Option<OldMap> {
        Some(heap.map_of(self.serial.spaces.old))
    }

    fn max_memory(&self, heap: &Heap) -> Bytes {
        self.serial.max_memory(heap)
    }
}
