//! Shenandoah, with one generation and its adaptive heuristics. It marks, evacuates and updates references beside the
//! program. When it falls behind it first slows allocation down, and then stops the world.

mod collection_set;
mod cycle;
mod fallback;
mod heuristics;
mod pacer;

use super::costs::{self, Cost};
use super::low_pause::{self, Schedule, Supply, Watch};
use super::references::SoftReferences;
use super::regional::{Kind, Regions};
use super::{Allocation, Collector, Request, World};
use crate::heap::{Heap, WORD};
use crate::jvm::{Flag, LowPauseRules, Settings};
use crate::timeline::{Occupancy, Role, Space, StallKind, Usage};
use crate::units::{Bytes, Time};
use collection_set::Chooser;
use cycle::Cycle;
use heuristics::Heuristics;
use pacer::Pacer;

const REGULAR: Kind = Kind::new(Role::Regular, Space::Old);

#[derive(Clone, Copy)]
struct Costs {
    mark: Cost,
    evacuate: Cost,
    update: Cost,
    full: Cost,
}

#[derive(Clone)]
pub struct Shenandoah {
    supply: Supply,
    schedule: Schedule,
    watch: Watch,
    heuristics: Heuristics,
    chooser: Chooser,
    pacer: Pacer,
    cycle: Option<Cycle>,
    /// A cycle that was asked for while another was running.
    waiting: Option<Request>,
    soft: SoftReferences,
    rules: LowPauseRules,
    costs: Costs,
    explicit_is_concurrent: bool,
    /// How many degenerated collections in a row may come before a full one.
    most_degenerated: u64,
    degenerated_in_a_row: u64,
}

impl Shenandoah {
    pub fn new(settings: &Settings, region: Bytes, heap: &mut Heap) -> Self {
        let mut supply = Supply::new(settings, heap, region, REGULAR, region);
        let reserve = settings.heap.max.scaled(low_pause::share(settings, Flag::ShenandoahEvacReserve));
        supply.reserve = supply.regions.holding(reserve);
        let on = |costs: costs::Costs, threads| costs.concurrent(settings, costs::threads(settings, threads));
        // Between cycles the pacer lets the program take only a sliver of the heap ahead of the next test.
        let poll = if settings.is_on(Flag::ShenandoahPacing) { Time::TICK } else { Time::from_millis(1) };
        let may_degenerate = settings.is_on(Flag::ShenandoahDegeneratedGC);
        Self {
            heuristics: Heuristics::new(settings, supply.regions.bytes(supply.reserve)),
            supply,
            schedule: Schedule::default(),
            watch: Watch::new(poll, Time::from_millis(100)),
            chooser: Chooser::new(settings),
            pacer: Pacer::new(settings),
            cycle: None,
            waiting: None,
            soft: SoftReferences::new(settings),
            rules: settings.jdk.release().low_pause,
            costs: Costs {
                mark: on(costs::SHENANDOAH_MARK, Flag::ConcGCThreads),
                evacuate: on(costs::RELOCATE, Flag::ConcGCThreads),
                update: on(costs::SHENANDOAH_UPDATE, Flag::ConcGCThreads),
                full: costs::SHENANDOAH_FULL.full(settings, costs::threads(settings, Flag::ParallelGCThreads)),
            },
            explicit_is_concurrent: settings.is_on(Flag::ExplicitGCInvokesConcurrent),
            most_degenerated: u64::from(may_degenerate)
                * settings.number(Flag::ShenandoahFullGCThreshold).saturating_add(1),
            degenerated_in_a_row: 0,
        }
    }

    /// What the program may still take. The buffer must have been taken back.
    fn free(&self) -> Bytes {
        self.supply.regions.bytes(self.supply.available())
    }

    fn catch_up(&mut self, world: &mut World) {
        self.watch.rate.add(world.uptime(), self.supply.allocated(world.heap));
        while self.schedule.due(world.now).is_some() {
            self.step(world);
        }
    }

    fn list_rules(&mut self, heap: &Heap) {
        self.watch.rules.clear();
        if self.cycle.is_none() {
            self.heuristics.list_rules(&mut self.watch, self.supply.taken(heap), self.supply.allocated(heap));
        }
    }

    fn plan(&mut self, world: &World) {
        self.list_rules(world.heap);
        self.watch.plan(world, self.supply.taken(world.heap));
        self.watch.poll = self.waiting.filter(|_| self.cycle.is_none()).map(|_| world.now).or(self.watch.poll);
    }

    /// Starts the cycle that is due, if any, and works out when to look again.
    fn control(&mut self, world: &mut World) {
        if let Some(request) = self.waiting.take_if(|_| self.cycle.is_none()) {
            self.start_requested(world, request);
        }
        self.list_rules(world.heap);
        if let Some(rule) = self.watch.test(world, self.supply.taken(world.heap)) {
            self.start(world, rule.cause, rule.reason, false);
        }
        self.plan(world);
    }

    fn start_requested(&mut self, world: &mut World, request: Request) {
        let is_explicit = matches!(request, Request::Explicit(_));
        if is_explicit {
            self.heuristics.learn_again();
        }
        self.start(world, request.cause(), request.reason(), is_explicit);
    }

    fn wait_for_cycle(&mut self, world: &mut World) {
        while self.schedule.stall_until_next(world, StallKind::Requested).is_some() {
            self.step(world);
        }
    }

    /// A workload is lent no more than covers `most`.
    fn place(&mut self, heap: &mut Heap, size: Bytes, most: Bytes) -> bool {
        self.supply.take_back(heap);
        if size > self.supply.regions.size {
            self.supply.grant_large(heap, size, true)
        } else {
            self.supply.lend(heap, size, most)
        }
    }
}

impl Collector for Shenandoah {
    fn allocate(&mut self, world: &mut World, size: Bytes) -> Allocation {
        self.catch_up(world);
        self.supply.take_back(world.heap);
        let allowed = self.pace(world, size);
        self.catch_up(world);
        self.plan(world);
        let is_placed = self.place(world.heap, size, self.watch.distance.min(allowed));
        let answer = if is_placed { Allocation::Granted } else { self.handle_failure(world, size) };
        self.plan(world);
        answer
    }

    fn collect(&mut self, world: &mut World, request: Request) {
        self.catch_up(world);
        if request.is_last_ditch() || matches!(request, Request::Explicit(_)) && !self.explicit_is_concurrent {
            self.collect_full(world, request.cause(), &[request.reason()]);
        } else if low_pause::waits_for(request, world.heap) {
            self.wait_for_cycle(world);
            self.start_requested(world, request);
            self.wait_for_cycle(world);
        } else {
            self.waiting.get_or_insert(request);
        }
        self.control(world);
    }

    fn largest_bulk_object(&self, _heap: &Heap) -> Bytes {
        self.supply.regions.size + WORD
    }

    fn next_event(&self) -> Option<Time> {
        self.watch.next_event(&self.schedule)
    }

    fn advance(&mut self, world: &mut World) {
        self.catch_up(world);
        self.control(world);
    }

    fn occupancy(&self, heap: &Heap) -> Occupancy {
        let regions = &self.supply.regions;
        let used = regions.used(heap, Role::Regular) + regions.used(heap, Role::Humongous);
        heap.occupancy(Usage { used, capacity: self.supply.committed(heap) })
    }

    fn region_table(&self) -> Option<&Regions> {
        Some(&self.supply.regions)
    }
}
