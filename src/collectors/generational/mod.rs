//! What the collectors with one Eden, two survivor spaces and one old generation have in common.

mod compact;
mod dead_wood;
mod destination;
mod scavenge;

pub use compact::{Compacting, slide};
pub use dead_wood::{DeadWood, REGION};
pub use destination::Growth;
pub use scavenge::Copying;

use super::references::SoftReferences;
use super::startup;
use super::tlab::Tlab;
use super::world::{Report, World};
use crate::heap::{AreaId, Heap};
use crate::jvm::{Flag, Generations, Settings};
use crate::timeline::{Age, Ages, Bypass, Cause, Goal, Occupancy, PauseKind, Reason, Space, Usage};
use crate::units::Bytes;

/// The model's sizes are good to about this much, so a decision closer than that may go the other way on a real JVM.
const NEAR_MISS: Bytes = Bytes::kib(256);

#[derive(Clone)]
pub struct Spaces {
    pub sizes: Generations,
    pub eden: AreaId,
    /// The survivor space in use.
    pub from: AreaId,
    pub to: AreaId,
    pub old: AreaId,
    pub growth: Growth,
    pub ages: Ages,
    pub tlab: Tlab,
    /// Allocated in the old generation since the last pause.
    bypassed: Vec<(Bypass, Bytes)>,
    pub soft: SoftReferences,
}

impl Spaces {
    /// `watched_size` is the size from which the collector may send an object past Eden.
    pub fn new(settings: &Settings, sizes: Generations, heap: &mut Heap, growth: Growth, watched_size: Bytes) -> Self {
        let max_threshold = settings.number(Flag::MaxTenuringThreshold) as Age;
        let mut spaces = Self {
            sizes,
            eden: heap.add_area(Space::Eden, sizes.eden),
            from: heap.add_area(Space::Survivor, sizes.survivor),
            to: heap.add_area(Space::Survivor, sizes.survivor),
            old: heap.add_area(Space::Old, sizes.old_initial),
            growth,
            ages: Ages { threshold: max_threshold, max_threshold, ..Ages::default() },
            tlab: Tlab::new(settings, sizes.eden, watched_size),
            bypassed: Vec::new(),
            soft: SoftReferences::new(settings),
        };
        spaces.start_jvm(settings, heap);
        spaces
    }

    fn start_jvm(&mut self, settings: &Settings, heap: &mut Heap) {
        let startup = startup::of(settings);
        if let Some(place) = self.growth.bump(heap, self.old, startup.archived) {
            startup::add_objects(heap, "archive", place, startup.archived);
        }
        let place = heap.bump(self.eden, startup.live).or_else(|| self.growth.bump(heap, self.old, startup.live));
        if let Some(place) = place {
            startup::add_objects(heap, "start-up", place, startup.live);
        }
        // Eden counts whole TLABs as used. The main thread goes on with what is left of its last one.
        let buffer = self.tlab.size();
        let others = buffer.map_or(Bytes::ZERO, |size| size * startup.other_threads);
        let rest = buffer.map_or(Bytes::ZERO, |size| startup.allocated.align_up(size) - startup.allocated);
        heap.bump(self.eden, startup.allocated - startup.live + others);
        if let Some(start) = heap.bump(self.eden, rest) {
            heap.open_buffer(start, rest);
        }
    }

    pub fn young_used(&self, heap: &Heap) -> Bytes {
        heap.area(self.eden).top + heap.area(self.from).top
    }

    /// What the old generation could still take if it grew to its limit.
    pub fn old_room(&self, heap: &Heap) -> Bytes {
        self.sizes.old_max - heap.area(self.old).used()
    }

    pub fn young(&self) -> [AreaId; 3] {
        [self.eden, self.from, self.to]
    }

    /// The promotion guarantee would fail if it were tested now.
    pub fn promotion_at_risk(&self, heap: &Heap, predicted: Bytes) -> Option<Reason> {
        let expected = predicted.min(self.young_used(heap) - heap.lent_in(self.eden));
        let old_free = self.old_room(heap);
        (expected > old_free).then_some(Reason::NextPromotionTooLarge { expected, old_free })
    }

    /// For `size` bytes that found no room in the old generation: whether that was only for want of a large chunk.
    pub fn fragmentation(&self, heap: &Heap, size: Bytes) -> Option<Reason> {
        let (free, largest) = (self.old_room(heap), heap.largest_chunk(self.old, self.sizes.old_max));
        (largest < size && size <= free).then_some(Reason::Fragmented { free, largest })
    }

    pub fn occupancy(&self, heap: &Heap) -> Occupancy {
        let [eden, from, to, old] = [self.eden, self.from, self.to, self.old].map(|id| {
            let lent = if self.tlab.is_lent(heap) { heap.lent_in(id) } else { Bytes::ZERO };
            Usage { used: heap.area(id).used() - lent, capacity: heap.area(id).capacity }
        });
        Occupancy {
            eden: Some(eden),
            survivors: Some(if self.from < self.to { [from, to] } else { [to, from] }),
            old: Some(old),
            ..heap.occupancy(eden + from + old + Usage { capacity: Bytes::ZERO, ..to })
        }
    }

    /// As large as a TLAB, so that it cannot pass the collector unseen.
    pub fn largest_bulk_object(&self, heap: &Heap) -> Bytes {
        heap.area(self.eden).capacity / 50
    }

    /// Sets `size` bytes of `area` aside for the object that is waiting.
    pub fn grant(&self, heap: &mut Heap, area: AreaId, size: Bytes) -> bool {
        if heap.streams {
            return heap.lend(area, size, Bytes::MAX);
        }
        heap.bump(area, size).map(|place| heap.grant(place)).is_some()
    }

    /// The same in the old generation, within its present capacity unless it `may_grow`.
    pub fn grant_old(&mut self, heap: &mut Heap, size: Bytes, bypass: Bypass, may_grow: bool) -> bool {
        let is_stream = heap.streams && bypass == Bypass::HeapAlmostFull;
        if is_stream && (self.grant(heap, self.old, size) || heap.lend_hole(self.old, size)) {
            return true;
        }
        let max = if may_grow { self.growth.max } else { heap.area(self.old).capacity };
        let Some(place) = (Growth { max, ..self.growth }).bump(heap, self.old, size) else { return false };
        heap.grant(place);
        match self.bypassed.iter_mut().find(|(why, _)| *why == bypass) {
            Some((_, bytes)) => *bytes += size,
            None => self.bypassed.push((bypass, size)),
        }
        true
    }

    pub fn eden_full(&self, heap: &Heap, request: Bytes) -> Reason {
        let eden = heap.area(self.eden);
        Reason::EdenFull { request, free: eden.free(), capacity: eden.capacity }
    }

    /// The promotion guarantee: what a young collection may be expected to promote, set against the room for it.
    /// `Ok` holds a near miss, if it was one.
    pub fn guarantee(&self, heap: &Heap, predicted: Bytes, old_free: Bytes) -> Result<Option<Reason>, Vec<Reason>> {
        if !heap.area(self.to).is_empty() {
            return Err(vec![Reason::YoungNotEmptied]);
        }
        let expected = predicted.min(self.young_used(heap));
        let is_close = expected.max(old_free) - expected.min(old_free) < NEAR_MISS && expected > NEAR_MISS;
        let near_miss = is_close.then_some(Reason::GuaranteeWasClose { expected, old_free });
        if expected <= old_free {
            Ok(near_miss)
        } else {
            Err([Reason::GuaranteeFailed { expected, old_free }].into_iter().chain(near_miss).collect())
        }
    }

    /// Stops the world.
    pub fn begin(&mut self, world: &mut World, kind: PauseKind, cause: Cause, trigger: &[Reason]) -> Report {
        self.tlab.retire(world.heap);
        Report::new(kind, cause, self.occupancy(world.heap), trigger)
    }

    pub fn finish(&mut self, world: &mut World, mut report: Report) {
        let after = self.occupancy(world.heap);
        // Eden too holds cohorts after a pause, once the old generation is full.
        for young in [self.eden, self.from] {
            world.heap.merge_cohorts(young, self.sizes.young_max, world.now);
        }
        world.heap.merge_cohorts(self.old, world.heap.area(self.old).layer(), world.now);
        self.soft.used = after.heap.used;
        self.tlab.resize(world.heap.area(self.eden).capacity);
        report.reasons.extend(self.bypassed.drain(..).map(|(bypass, bytes)| Reason::BypassedEden { bytes, bypass }));
        world.record(report, after, Some(self.ages.clone()));
    }

    pub fn resize(&self, heap: &mut Heap, report: &mut Report, area: AreaId, to: Bytes, goal: Goal) {
        let area = heap.area_mut(area);
        let from = std::mem::replace(&mut area.capacity, to);
        report.tell_if(from != to, Reason::Resized { space: area.space, from, to, goal });
    }
}
