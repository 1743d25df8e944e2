//! What happens when an allocation fails: the cycle is finished with the world stopped, or the whole heap is compacted.

use super::heuristics::Outcome;
use super::{REGULAR, Shenandoah};
use crate::collectors::low_pause::{self, Lane};
use crate::collectors::references::tell_references;
use crate::collectors::regional::Compaction;
use crate::collectors::world::{Report, World};
use crate::collectors::{Allocation, Collector};
use crate::heap::SoftPolicy;
use crate::timeline::{Cause, CycleStep, PauseKind, PhaseKind, Reason, ShenandoahReason};
use crate::units::{Bytes, Time};

/// A degenerated collection must leave this share of the heap free.
const CRITICAL_FREE: f64 = 0.01;
/// Stopping the threads, and scanning and updating their roots.
const DEGENERATED_OVERHEAD: Time = Time::from_millis(1);
/// For one allocation, however high `ShenandoahFullGCThreshold` is. HotSpot would try on, with nothing left to free.
const MOST_ATTEMPTS: u64 = 16;

impl Shenandoah {
    pub(super) fn handle_failure(&mut self, world: &mut World, request: Bytes) -> Allocation {
        let (failure, mut compactions) = (Reason::from(ShenandoahReason::NoRoom { request }), 0_u64);
        let most = self.most_degenerated.min(self.degenerated_in_a_row + MOST_ATTEMPTS);
        loop {
            let is_full = self.degenerated_in_a_row >= most;
            if is_full {
                let reason = ShenandoahReason::TooManyDegenerated { count: self.degenerated_in_a_row }.into();
                self.collect_full(world, Cause::AllocationFailure, &[failure.clone(), reason]);
            } else {
                compactions += u64::from(self.degenerate(world, &failure));
            }
            if self.place(world.heap, request, Bytes::ZERO) {
                return Allocation::Granted;
            }
            if is_full || compactions >= self.rules.shenandoah_futile_compactions {
                return world.refuse(request);
            }
        }
    }

    /// Tells whether it had to go on to compact the heap.
    fn degenerate(&mut self, world: &mut World, failure: &Reason) -> bool {
        self.supply.retire(world.heap);
        let (cause, running) = (Cause::AllocationFailure, self.cycle.take());
        let point = ShenandoahReason::Degenerated { phase: running.as_ref().map(|cycle| cycle.phase) };
        let mut report =
            Report::new(PauseKind::Other, cause, self.occupancy(world.heap), &[failure.clone(), point.into()]);
        let paced = self.pacer.end();
        report.tell_if(!paced.is_zero(), ShenandoahReason::Paced { length: paced }.into());

        let mut cpu = self.schedule.finish(Lane::Main, world);
        let mut cycle = running.unwrap_or_else(|| {
            let cycle = self.mark(world, cause, true);
            cpu += self.costs.mark.cpu(cycle.marked);
            cycle
        });
        if cycle.phase == PhaseKind::Mark {
            report.reasons.push(ShenandoahReason::MarkedInPause { live: cycle.marked.bytes }.into());
            self.choose(world, &mut cycle, &mut report);
            cpu += self.costs.evacuate.cpu(low_pause::work_in(world.heap, &cycle.set));
        }
        if cycle.phase != PhaseKind::UpdateReferences && !cycle.set.is_empty() {
            self.evacuate(world, &mut cycle);
            cpu += self.costs.update.cpu(cycle.marked);
        }
        self.recycle(world.heap, &mut cycle, &mut report);
        report.step = Some(CycleStep::Degenerated);
        (report.length, report.cpu) =
            (DEGENERATED_OVERHEAD + cpu / self.costs.full.threads(), DEGENERATED_OVERHEAD + cpu);

        let (free, freed) = (self.free(), report.before.heap.used - self.occupancy(world.heap).heap.used);
        let is_futile = free < self.supply.max().scaled(CRITICAL_FREE) || freed < self.supply.regions.size;
        if is_futile {
            report.reasons.push(ShenandoahReason::NoProgress { freed, free }.into());
            self.compact(world, &mut report);
        }
        world.record(report, self.occupancy(world.heap), None);
        self.note(world, Outcome::Degenerated, None);
        is_futile
    }

    pub(super) fn collect_full(&mut self, world: &mut World, cause: Cause, trigger: &[Reason]) {
        self.supply.retire(world.heap);
        self.schedule.finish(Lane::Main, world);
        self.pacer.end();
        self.cycle = None;
        let mut report = Report::new(PauseKind::Full, cause, self.occupancy(world.heap), trigger);
        self.compact(world, &mut report);
        world.record(report, self.occupancy(world.heap), None);
        self.note(world, Outcome::Full, None);
    }

    fn compact(&mut self, world: &mut World, report: &mut Report) {
        let (before, soft) = (self.occupancy(world.heap).heap.used, SoftPolicy::All);
        self.supply.regions.forget_emptied();
        let compacted = self.supply.regions.compact(world, Compaction { kind: REGULAR, dense: 1.0, soft });
        let freed = before - self.occupancy(world.heap).heap.used;
        report.reasons.push(Reason::Compacted { freed, live: compacted.work.bytes });
        tell_references(report, compacted.cleared, soft);
        report.spend(self.costs.full, compacted.work);
        world.unload_classes(report);
    }
}
