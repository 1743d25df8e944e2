//! ZGC, with one generation or two. It marks and relocates beside the program, and has no collection that stops the
//! world: a thread that finds no page waits for a cycle to free one.

mod cycle;
mod director;
mod pages;
mod relocation;
mod tenuring;

use super::costs::{self, Cost};
use super::low_pause::{self, Lane, Schedule, Supply, Watch};
use super::references::SoftReferences;
use super::regional::{Kind, Regions};
use super::{Allocation, Collector, Request, World};
use crate::heap::{Heap, WORD};
use crate::jvm::{Flag, LowPauseRules, Settings};
use crate::timeline::{Ages, Cause, Occupancy, Role, Space, StallKind, Usage, ZgcReason};
use crate::units::{Bytes, Time};
use cycle::{Cycle, Order, Scope};
use director::Director;
use pages::Pages;

#[derive(Clone, Copy)]
struct Costs {
    mark: Cost,
    select: Cost,
    relocate: Cost,
}

#[derive(Clone)]
pub struct Zgc {
    supply: Supply,
    pages: Pages,
    schedule: Schedule,
    watch: Watch,
    director: Director,
    /// By [`Lane`].
    cycles: [Option<Cycle>; 2],
    /// A collection that was asked for while another was running.
    waiting: Option<Order>,
    soft: SoftReferences,
    rules: LowPauseRules,
    costs: Costs,
    is_generational: bool,
    /// The share of garbage that makes a page worth relocating, and the same for a young one.
    fragmentation_limit: f64,
    young_compaction_limit: f64,
    ages: Ages,
}

impl Zgc {
    pub fn new(settings: &Settings, heap: &mut Heap) -> Self {
        let rules = settings.jdk.release().low_pause;
        let is_generational = rules.has_generations(settings.is_on(Flag::ZGenerational));
        let kind = if is_generational { Kind::EDEN } else { Kind::new(Role::Regular, Space::Old) };
        let (pages, threads) = (Pages::new(settings, kind), costs::threads(settings, Flag::ConcGCThreads));
        let director = Director::new(settings, is_generational, pages.headroom(settings));
        let max_threshold = tenuring::max_age(settings.heap.max, pages.headroom(settings));
        let on = |costs: costs::Costs| costs.concurrent(settings, threads);
        Self {
            supply: Supply::new(settings, heap, pages::SMALL, kind, pages::LARGEST_SMALL_OBJECT),
            schedule: Schedule::default(),
            watch: director.watch(),
            cycles: [None, None],
            waiting: None,
            soft: SoftReferences::new(settings),
            rules,
            costs: Costs { mark: on(costs::ZGC_MARK), select: on(costs::ZGC_SELECT), relocate: on(costs::RELOCATE) },
            is_generational,
            fragmentation_limit: low_pause::share(settings, Flag::ZFragmentationLimit),
            young_compaction_limit: low_pause::share(settings, Flag::ZYoungCompactionLimit),
            ages: Ages { threshold: 1, max_threshold, ..Ages::default() },
            pages,
            director,
        }
    }

    /// What a collection of everything is in this mode.
    fn widest(&self) -> Scope {
        if self.is_generational { Scope::Major } else { Scope::Whole }
    }

    /// A minor collection may run beside the old part of a major one.
    fn is_busy_for(&self, scope: Scope) -> bool {
        self.cycles[Lane::Main as usize].is_some() || scope != Scope::Minor && self.cycles[Lane::Old as usize].is_some()
    }

    fn catch_up(&mut self, world: &mut World) {
        self.watch.rate.add(world.uptime(), self.supply.allocated(world.heap));
        while let Some(lane) = self.schedule.due(world.now) {
            self.step(world, lane);
        }
    }

    /// Starts the collection that is due, if any, and works out when to look again.
    fn direct(&mut self, world: &mut World) {
        if let Some(order) = self.waiting.clone().filter(|order| !self.is_busy_for(order.scope)) {
            self.waiting = None;
            self.start(world, order);
        }
        self.list_rules(world);
        if let Some(rule) = self.watch.test(world, self.supply.taken(world.heap)) {
            let may_be_major = !self.is_busy_for(Scope::Major);
            let order = self.director.order(rule, self.old_used(), may_be_major);
            self.start(world, order);
            self.list_rules(world);
        }
        self.watch.plan(world, self.supply.taken(world.heap));
    }

    fn list_rules(&mut self, world: &World) {
        self.watch.rules.clear();
        if !self.is_busy_for(Scope::Minor) {
            let heap = director::Reading {
                used: self.supply.taken(world.heap),
                old: self.old_used(),
                allocated: self.supply.allocated(world.heap),
                uptime: world.uptime(),
                is_old_busy: self.is_busy_for(Scope::Major),
            };
            self.director.list_rules(&mut self.watch, heap);
        }
    }

    /// Stalls the program while `order` waits for its turn and runs, or until `is_enough`.
    fn wait_for(
        &mut self,
        world: &mut World,
        order: Order,
        kind: StallKind,
        is_enough: &mut impl FnMut(&mut Self, &mut Heap) -> bool,
    ) -> bool {
        let (scope, mut order) = (order.scope, Some(order));
        loop {
            if !self.is_busy_for(scope) {
                let Some(order) = order.take() else { return false };
                self.start(world, order);
            }
            let Some(lane) = self.schedule.stall_until_next(world, kind) else { return false };
            self.step(world, lane);
            if is_enough(self, world.heap) {
                return true;
            }
        }
    }

    /// The thread gives up only when a whole collection that began after its request has not helped.
    fn stall(&mut self, world: &mut World, size: Bytes) -> Allocation {
        let remedies = if self.is_generational { &[Scope::Minor, Scope::Major][..] } else { &[Scope::Whole] };
        let (began, place) = (*world.paused, &mut |this: &mut Self, heap: &mut Heap| this.place(heap, size));
        let is_placed = remedies.iter().any(|&scope| {
            let reasons = vec![ZgcReason::NoPage { request: size }.into()];
            let order = Order { scope, cause: Cause::AllocationStall, reasons, is_thorough: scope != Scope::Minor };
            self.wait_for(world, order, StallKind::Allocation, place)
        });
        world.add_reason(ZgcReason::Stalled { request: size, length: *world.paused - began }.into());
        if is_placed { Allocation::Granted } else { world.refuse(size) }
    }

    fn place(&mut self, heap: &mut Heap, size: Bytes) -> bool {
        self.supply.take_back(heap);
        self.pages.place(&mut self.supply, heap, size, self.watch.distance)
    }

    /// Whole pages count as used, however little is in them.
    fn used_in(&self, space: Space, role: Role) -> Bytes {
        let regions = &self.supply.regions;
        regions.bytes(regions.count(role) + regions.count_in(Role::Humongous, space))
    }

    fn old_used(&self) -> Bytes {
        if self.is_generational { self.used_in(Space::Old, Role::Old) } else { Bytes::ZERO }
    }
}

impl Collector for Zgc {
    fn allocate(&mut self, world: &mut World, size: Bytes) -> Allocation {
        self.catch_up(world);
        self.supply.take_back(world.heap);
        self.list_rules(world);
        self.watch.plan(world, self.supply.taken(world.heap));
        let answer = if self.place(world.heap, size) { Allocation::Granted } else { self.stall(world, size) };
        // No cycle may start before the object is in the room that it was given.
        self.list_rules(world);
        self.watch.plan(world, self.supply.taken(world.heap));
        self.watch.poll = self.waiting.as_ref().map(|_| world.now).or(self.watch.poll);
        answer
    }

    fn collect(&mut self, world: &mut World, request: Request) {
        self.catch_up(world);
        let is_thorough = !matches!(request, Request::Metaspace { .. });
        let order =
            Order { scope: self.widest(), cause: request.cause(), reasons: vec![request.reason()], is_thorough };
        if low_pause::waits_for(request, world.heap) {
            self.wait_for(world, order, StallKind::Requested, &mut |_, _| false);
        } else {
            self.waiting.get_or_insert(order);
        }
        self.direct(world);
    }

    fn largest_bulk_object(&self, _heap: &Heap) -> Bytes {
        pages::LARGEST_SMALL_OBJECT + WORD
    }

    fn next_event(&self) -> Option<Time> {
        self.watch.next_event(&self.schedule)
    }

    fn advance(&mut self, world: &mut World) {
        self.catch_up(world);
        self.direct(world);
    }

    fn occupancy(&self, heap: &Heap) -> Occupancy {
        let all = Usage { used: self.supply.taken(heap), capacity: self.supply.committed(heap) };
        if !self.is_generational {
            return heap.occupancy(all);
        }
        // No generation has a size of its own, so each may take all that is free.
        let part = |used| Usage { used, capacity: used + all.free() };
        let (survivor, old) = (self.used_in(Space::Survivor, Role::Survivor), self.old_used());
        Occupancy {
            eden: Some(part(all.used - survivor - old)),
            survivors: Some([part(survivor), Usage::default()]),
            old: Some(part(old)),
            ..heap.occupancy(all)
        }
    }

    fn ages(&self) -> Option<Ages> {
        self.is_generational.then(|| self.ages.clone())
    }

    fn region_table(&self) -> Option<&Regions> {
        Some(&self.supply.regions)
    }
}
