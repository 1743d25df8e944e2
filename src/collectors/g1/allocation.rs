//! Finding room for the program's objects, and what is tried when there is none.

use super::young_size::largest;
use super::{G1, Stage};
use crate::collectors::regional::Kind;
use crate::collectors::{Allocation, World};
use crate::heap::Heap;
use crate::jvm::FullCause;
use crate::timeline::{Cause, G1Reason, Reason, Role};
use crate::units::Bytes;

impl G1 {
    fn is_humongous(&self, size: Bytes) -> bool {
        size > self.regions.size / 2
    }

    pub(super) fn place_or_collect(&mut self, world: &mut World, size: Bytes) -> Allocation {
        if world.heap.streams {
            self.end_loan(world.heap);
        }
        let placed = if self.is_humongous(size) {
            self.place_humongous(world, size)
        } else {
            self.place_in_eden(world.heap, size)
        };
        let Err((cause, trigger)) = placed else { return Allocation::Granted };
        self.collect_young(world, cause, &[trigger.into()]);
        if self.place_anywhere(world.heap, size) {
            return Allocation::Granted;
        }
        let trigger = if self.is_humongous(size) {
            self.no_adjacent_regions(size)
        } else {
            G1Reason::StillNoRegion { request: size }
        };
        self.place_after_compacting(world, size, cause, trigger)
    }

    fn place_after_compacting(
        &mut self,
        world: &mut World,
        size: Bytes,
        cause: Cause,
        trigger: G1Reason,
    ) -> Allocation {
        let cause = match self.rules.full_cause {
            FullCause::AllocationFailure => Cause::AllocationFailure,
            FullCause::OfThePauseBefore => cause,
            FullCause::CompactionPause => Cause::G1Compaction,
        };
        for (trigger, is_last_ditch) in [(trigger.into(), false), (Reason::LastDitch { request: size }, true)] {
            self.collect_full(world, cause, &[trigger], is_last_ditch);
            if self.place_anywhere(world.heap, size) {
                return Allocation::Granted;
            }
        }
        world.refuse(size)
    }

    /// Printing an uncaught error and shutting down each take a few small objects. Those need a whole free region.
    pub(super) fn allocate_for_exit(&mut self, world: &mut World) {
        /// Real runs have from 1 to 9.
        const ATTEMPTS: u32 = 4;
        const SMALL: Bytes = Bytes::new(64);
        for _ in 0..ATTEMPTS {
            if self.regions.available() == 0 && self.eden.is_none() {
                self.collect_young(world, Cause::G1Evacuation, &[G1Reason::ReportingError.into()]);
                self.place_after_compacting(world, SMALL, Cause::G1Evacuation, G1Reason::ReportingError);
            }
        }
    }

    /// Takes back the regions that a workload has not used, so that they count as free.
    pub(super) fn end_loan(&mut self, heap: &mut Heap) {
        self.regions.take_back(heap);
        self.eden.take_if(|&mut id| self.regions[id].regions == 0);
    }

    /// After a pause, the heap grows if that is what it takes.
    fn place_anywhere(&mut self, heap: &mut Heap, size: Bytes) -> bool {
        if self.is_humongous(size) {
            return self.grant_humongous(heap, size);
        }
        self.place_in_eden(heap, size).is_ok() || self.regions.available() > 0 && self.add_to_eden(heap, size, 1)
    }

    fn place_in_eden(&mut self, heap: &mut Heap, size: Bytes) -> Result<(), (Cause, G1Reason)> {
        if !heap.streams && self.take_from_eden(heap, size) {
            return Ok(());
        }
        let (eden, target) = (self.regions.count(Role::Eden), self.eden_target);
        let free = self.regions.committed() - self.regions.in_use();
        let wanted = target.saturating_sub(eden).min(free).min(if heap.streams { u32::MAX } else { 1 });
        let more = match self.rules.preventive_collections {
            true => largest(wanted, |more| self.prevention(heap, eden + more - 1, more).is_none()),
            false => wanted,
        };
        if (more > 0 || heap.streams && self.eden.is_some()) && self.add_to_eden(heap, size, more) {
            return Ok(());
        }
        Err(self.prevention(heap, eden, 1).unwrap_or(match eden < target || eden == 0 {
            true => (Cause::G1Evacuation, G1Reason::NoFreeRegion { eden, target }),
            false => (Cause::G1Evacuation, G1Reason::EdenUsedUp { regions: eden, size: self.regions.size }),
        }))
    }

    /// The pause that JDK 17 takes early, if after `taking` more regions its copies might not fit.
    fn prevention(&self, heap: &Heap, eden: u32, taking: u32) -> Option<(Cause, G1Reason)> {
        if !self.rules.preventive_collections || eden + self.regions.count(Role::Survivor) == 0 {
            return None;
        }
        let (needed, free) = (self.regions_to_copy_into(heap, eden), self.regions.available().checked_sub(taking)?);
        (needed > free).then_some((Cause::G1Preventive, G1Reason::Preventive { needed, free }))
    }

    /// A workload is lent all the regions at once. A program gets one, and takes it a TLAB at a time.
    fn add_to_eden(&mut self, heap: &mut Heap, size: Bytes, more: u32) -> bool {
        if heap.streams {
            self.eden = self.eden.or_else(|| self.regions.open(heap, Kind::EDEN, 0));
            return self.eden.is_some_and(|id| self.regions.lend(heap, id, more, size));
        }
        self.open_eden_region(heap) && self.take_from_eden(heap, size)
    }

    pub(super) fn open_eden_region(&mut self, heap: &mut Heap) -> bool {
        let Some(id) = self.regions.open(heap, Kind::EDEN, 1) else { return false };
        self.tlab.end_loan(heap);
        self.regions.fill(heap, id, self.tlab.is_lent(heap));
        self.eden = Some(id);
        true
    }

    fn take_from_eden(&mut self, heap: &mut Heap, size: Bytes) -> bool {
        self.eden.is_some_and(|id| {
            self.tlab.refill(heap, id, size)
                || self.regions.bump(heap, id, size).map(|place| heap.grant(place)).is_some()
        })
    }

    fn place_humongous(&mut self, world: &mut World, request: Bytes) -> Result<(), (Cause, G1Reason)> {
        let (occupied, threshold) = (self.occupied(), self.threshold());
        if matches!(self.stage, Stage::Young | Stage::StartNext) && occupied + request > threshold {
            self.stage = Stage::StartNext;
            let trigger = G1Reason::HumongousOverThreshold { request, occupied, threshold };
            self.collect_young(world, Cause::G1Humongous, &[trigger.into()]);
        } else if let Some(pause) =
            self.prevention(world.heap, self.regions.count(Role::Eden), self.regions.holding(request))
        {
            return Err(pause);
        }
        match self.grant_humongous(world.heap, request) {
            true => Ok(()),
            false => Err((Cause::G1Humongous, self.no_adjacent_regions(request))),
        }
    }

    fn no_adjacent_regions(&self, request: Bytes) -> G1Reason {
        let (needed, longest) = (self.regions.holding(request), self.regions.longest_free_run());
        G1Reason::NoAdjacentRegions { request, needed, longest, free: self.regions.available() }
    }

    fn grant_humongous(&mut self, heap: &mut Heap, size: Bytes) -> bool {
        let Some(id) = self.regions.grant_large(heap, Kind::HUMONGOUS, size, true) else { return false };
        if self.reclaims_eagerly {
            heap.watch(id);
        }
        let (objects, regions, unused) = self.new_humongous;
        self.new_humongous = (objects + 1, regions + self.regions[id].regions, unused + heap.area(id).free());
        true
    }
}
