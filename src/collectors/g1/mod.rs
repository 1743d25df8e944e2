//! G1: young pauses sized to a pause goal, marking beside the program, and mixed pauses that take the old regions with
//! the most garbage first.

mod allocation;
mod cycle;
mod heap_size;
mod ihop;
mod mixed;
mod pauses;
mod predictor;
mod young_size;

use super::costs::{self, Cost};
use super::references::SoftReferences;
use super::regional::{Kind, Regions, SpanId};
use super::tlab::Tlab;
use super::world::Report;
use super::{Allocation, Collector, Request, World, startup};
use crate::heap::{Heap, WORD};
use crate::jvm::{Flag, G1Rules, Settings, Startup};
use crate::timeline::{
    Age, Ages, Caller, Cause, G1Reason, Occupancy, Reason, RegionMap, RegionVerdict, Role, Selection, Usage,
};
use crate::units::{Bytes, Time};

/// Where G1 stands in its round from one marking to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Young,
    /// The next young pause is a Concurrent Start.
    StartNext,
    Marking(cycle::Cycle),
    /// One more young pause comes before the mixed ones.
    PrepareMixed,
    Mixed,
}

#[derive(Clone, Copy)]
struct Costs {
    young: Cost,
    full: Cost,
    mark: Cost,
    remark: Cost,
    rebuild: Cost,
    cleanup: Cost,
    undo: Cost,
}

#[derive(Clone)]
pub struct G1 {
    rules: G1Rules,
    costs: Costs,
    regions: Regions,
    stage: Stage,
    tlab: Tlab,
    /// The Eden span and the old span that are being filled.
    eden: Option<SpanId>,
    old_in_use: Option<SpanId>,
    /// Old spans that are never chosen, and those that the next young pause tries again.
    pinned: Vec<SpanId>,
    sparse: Vec<SpanId>,

    young: young_size::YoungBounds,
    /// In regions, without and with the survivors.
    eden_target: u32,
    young_target: u32,
    ages: Ages,
    analytics: predictor::Analytics,
    ihop: ihop::Ihop,
    candidates: mixed::Candidates,
    sizer: heap_size::HeapSizer,

    last_collection: Option<Time>,
    occupied_after_pause: Bytes,
    /// Since the last pause: objects, their regions, and the unused ends of those.
    new_humongous: (u32, u32, Bytes),

    survivor_ratio: u64,
    target_survivor_percent: u64,
    soft: SoftReferences,
    reclaims_eagerly: bool,
    explicit_is_concurrent: bool,
    period: Option<Time>,
}

impl G1 {
    pub fn new(settings: &Settings, region: Bytes, heap: &mut Heap) -> Self {
        let rules = settings.jdk.release().g1;
        let [parallel, concurrent] =
            [Flag::ParallelGCThreads, Flag::ConcGCThreads].map(|flag| costs::threads(settings, flag));
        let max_threshold = settings.number(Flag::MaxTenuringThreshold) as Age;
        let mut g1 = Self {
            rules,
            costs: Costs {
                young: costs::G1_YOUNG.young(settings, parallel),
                full: costs::G1_FULL.full(settings, if rules.parallel_full { parallel } else { 1 }),
                mark: costs::G1_MARK.concurrent(settings, concurrent),
                remark: costs::G1_REMARK.concurrent(settings, parallel),
                rebuild: costs::G1_REBUILD.concurrent(settings, concurrent),
                cleanup: costs::G1_CLEANUP.concurrent(settings, parallel),
                undo: costs::G1_CLEANUP.concurrent(settings, concurrent),
            },
            regions: Regions::new(region, settings.heap.initial, settings.heap.max),
            stage: Stage::Young,
            tlab: Tlab::new(settings, region, region / 2),
            eden: None,
            old_in_use: None,
            pinned: Vec::new(),
            sparse: Vec::new(),
            young: young_size::YoungBounds::new(settings, region),
            eden_target: 0,
            young_target: 0,
            ages: Ages { threshold: max_threshold, max_threshold, ..Ages::default() },
            analytics: predictor::Analytics::new(settings, region),
            ihop: ihop::Ihop::new(settings),
            candidates: mixed::Candidates::new(settings),
            sizer: heap_size::HeapSizer::new(settings),
            last_collection: None,
            occupied_after_pause: Bytes::ZERO,
            new_humongous: Default::default(),
            survivor_ratio: settings.number(Flag::SurvivorRatio).max(1),
            target_survivor_percent: percent(settings, Flag::TargetSurvivorRatio),
            soft: SoftReferences::new(settings),
            reclaims_eagerly: settings.is_on(Flag::G1EagerReclaimHumongousObjects),
            explicit_is_concurrent: settings.is_on(Flag::ExplicitGCInvokesConcurrent),
            period: Some(Time::from_millis(settings.number(Flag::G1PeriodicGCInterval))).filter(|it| !it.is_zero()),
        };
        g1.start_jvm(settings, heap);
        g1
    }

    fn start_jvm(&mut self, settings: &Settings, heap: &mut Heap) {
        let pinned = if settings.is_on(Flag::UseSharedSpaces) { self.rules.pinned_archive_regions } else { 0 };
        let startup = if pinned > 0 { Startup::WITH_G1_ARCHIVE } else { startup::of(settings) };
        let parts = pinned.max(self.regions.holding(startup.archived));
        // A heap too small for the archive starts without it.
        let mut left = if parts + 2 <= self.regions.max { startup.archived } else { Bytes::ZERO };
        let most = if pinned > 0 { left / pinned.into() } else { self.regions.size };
        while let Some(id) = (!left.is_zero()).then(|| self.regions.open(heap, Kind::OLD, 1)).flatten() {
            let size = left.min(most);
            self.regions
                .bump(heap, id, size)
                .into_iter()
                .for_each(|at| startup::add_objects(heap, "archive", at, size));
            self.pinned.extend((pinned > 0).then_some(id));
            left -= size;
        }
        self.eden_target = self.choose_eden(heap).0;
        (self.young_target, self.occupied_after_pause) = (self.eden_target, self.occupied());
        self.tlab = Tlab::new(settings, self.regions.bytes(self.eden_target), self.regions.size / 2)
            .at_most(self.regions.size / 2);
        if let Some(eden) = self.open_eden_region(heap).then_some(self.eden).flatten() {
            let place = self.regions.bump(heap, eden, startup.live);
            place.into_iter().for_each(|place| startup::add_objects(heap, "start-up", place, startup.live));
            self.regions.bump(heap, eden, startup.allocated - startup.live);
        }
    }

    fn committed_bytes(&self) -> Bytes {
        self.regions.bytes(self.regions.committed())
    }

    /// Humongous objects count as old. The old generation's capacity is all that the young one does not claim.
    fn measure(&self, heap: &Heap) -> Occupancy {
        let (regions, capacity) = (&self.regions, self.committed_bytes());
        let [eden, survivor, old, humongous] =
            [Role::Eden, Role::Survivor, Role::Old, Role::Humongous].map(|role| regions.used(heap, role));
        let humongous =
            if self.rules.counts_whole_regions { regions.bytes(regions.count(Role::Humongous)) } else { humongous };
        let survivor = Usage { used: survivor, capacity: regions.bytes(regions.count(Role::Survivor)) };
        let beside = capacity - survivor.capacity;
        let eden =
            Usage { used: eden, capacity: regions.bytes(self.eden_target).min(beside - self.occupied()).max(eden) };
        let old = Usage { used: old + humongous, capacity: beside - eden.capacity };
        Occupancy {
            eden: Some(eden),
            survivors: Some([survivor, Usage::default()]),
            old: Some(old),
            ..heap.occupancy(eden + survivor + old)
        }
    }

    fn finish(&self, world: &mut World, report: Report) {
        world.record(report, self.measure(world.heap), Some(self.ages.clone()));
    }

    /// A Concurrent Start out of turn, unless a marking is under way. It ends any mixed phase.
    fn request_cycle(&mut self, world: &mut World, cause: Cause, trigger: &[Reason]) {
        if !matches!(self.stage, Stage::Marking(_)) {
            self.drop_candidates();
            self.stage = Stage::StartNext;
            self.collect_young(world, cause, trigger);
        }
    }
}

impl Collector for G1 {
    fn allocate(&mut self, world: &mut World, size: Bytes) -> Allocation {
        self.place_or_collect(world, size)
    }

    fn collect(&mut self, world: &mut World, request: Request) {
        match request {
            Request::Explicit(caller) if self.explicit_is_concurrent => {
                // The caller waits for a whole cycle. A service has other threads, and so has a monitored program.
                let holds_all = caller == Caller::DirectMemory || caller == Caller::Program && !world.heap.streams;
                self.finish_cycle(world);
                self.request_cycle(world, request.cause(), &[request.reason(), Reason::RequestedCycle]);
                if holds_all {
                    self.finish_cycle(world);
                }
            }
            Request::Metaspace { .. } => self.request_cycle(world, request.cause(), &[request.reason()]),
            _ => self.collect_full(world, request.cause(), &[request.reason()], request.is_last_ditch()),
        }
    }

    fn report_out_of_memory(&mut self, world: &mut World) {
        self.allocate_for_exit(world);
    }

    fn largest_bulk_object(&self, _heap: &Heap) -> Bytes {
        self.regions.size / 2 + WORD
    }

    fn next_event(&self) -> Option<Time> {
        match self.stage {
            Stage::Marking(cycle) => Some(cycle.due),
            _ => self.period.map(|period| self.last_collection.unwrap_or_default() + period),
        }
    }

    fn advance(&mut self, world: &mut World) {
        match (self.stage, self.period) {
            (Stage::Marking(cycle), _) => self.advance_cycle(world, cycle),
            (_, Some(interval)) => {
                self.request_cycle(world, Cause::G1Periodic, &[G1Reason::Periodic { interval }.into()])
            }
            _ => {}
        }
    }

    fn occupancy(&self, heap: &Heap) -> Occupancy {
        self.measure(heap)
    }

    fn ages(&self) -> Option<Ages> {
        Some(self.ages.clone())
    }

    fn region_table(&self) -> Option<&Regions> {
        Some(&self.regions)
    }

    fn regions(&self, heap: &Heap) -> Option<RegionMap> {
        let mut map = self.regions.map(heap);
        for region in map.regions.iter_mut().filter(|region| matches!(region.role, Role::Eden | Role::Survivor)) {
            (region.selection, region.verdict) = (Selection::Chosen, Some(RegionVerdict::Young));
        }
        Some(map)
    }
}

/// JDK 8 takes any number for these flags.
fn percent(settings: &Settings, flag: Flag) -> u64 {
    settings.number(flag).min(100)
}
