//! The concurrent cycle: marking, evacuation and updating references, with a short pause before and after each.

use super::heuristics::Outcome;
use super::{REGULAR, Shenandoah};
use crate::collectors::Collector;
use crate::collectors::costs::{Cost, Work};
use crate::collectors::low_pause::{self, Lane};
use crate::collectors::regional::{Destination, SpanId};
use crate::collectors::world::{Report, World};
use crate::heap::{Heap, Move};
use crate::timeline::{Cause, CycleStep, Phase, PhaseKind, Reason, RegionVerdict, Selection, ShenandoahReason};
use crate::units::{Bytes, Time};

/// The processor time of the phases that are too short to be given a length: clearing marks, and recycling regions.
const RESET: Time = Time::from_nanos(400_000);
const CLEANUP: Time = Time::from_nanos(40_000);

#[derive(Clone)]
pub struct Cycle {
    /// Mark, evacuation, or updating references.
    pub phase: PhaseKind,
    cause: Cause,
    /// An uptime.
    began: Time,
    /// The total that had been allocated by then.
    allocated: Bytes,
    pub marked: Work,
    pub set: Vec<SpanId>,
    /// What had been freed beyond what the copies took.
    freed: Bytes,
}

fn instant_phase(world: &mut World, kind: PhaseKind, cpu: Time) {
    world.timeline.phases.push(Phase { kind, start: world.now, end: world.now, cpu: Some(cpu) });
}

impl Shenandoah {
    fn pause(&self, heap: &Heap, step: CycleStep, cause: Cause, reasons: &[Reason]) -> Report {
        let micros = match step {
            CycleStep::FinalMark => 160,
            CycleStep::InitMark | CycleStep::FinalUpdateRefs => 45,
            _ => 20,
        };
        low_pause::short_pause(step, cause, Time::from_nanos(micros * 1000), self.occupancy(heap), reasons)
    }

    pub(super) fn start(&mut self, world: &mut World, cause: Cause, reason: Reason, clears_soft: bool) {
        instant_phase(world, PhaseKind::Reset, RESET);
        let mut cycle = self.mark(world, cause, clears_soft);
        let report = self.pause(world.heap, CycleStep::InitMark, cause, &[reason]);
        low_pause::record_short(world, report);
        let marked = cycle.marked;
        self.begin_phase(world, &mut cycle, PhaseKind::Mark, self.costs.mark, marked);
        self.cycle = Some(cycle);
    }

    fn begin_phase(&mut self, world: &mut World, cycle: &mut Cycle, phase: PhaseKind, cost: Cost, work: Work) {
        cycle.phase = phase;
        self.schedule.work(Lane::Main, phase, world.now, cost, work);
        self.pacer.begin(phase, self.free(), self.supply.allocated(world.heap));
    }

    /// Ends the phase that is running.
    pub(super) fn step(&mut self, world: &mut World) {
        self.schedule.finish(Lane::Main, world);
        let Some(mut cycle) = self.cycle.take() else { return };
        self.supply.take_back(world.heap);
        let goes_on = match cycle.phase {
            PhaseKind::Mark => self.final_mark(world, &mut cycle),
            PhaseKind::Evacuation => {
                world.sample(self.occupancy(world.heap));
                let bytes = world.as_part_of_pause(1, |world| self.evacuate(world, &mut cycle));
                let reason = ShenandoahReason::Evacuated { bytes }.into();
                let report = self.pause(world.heap, CycleStep::InitUpdateRefs, cycle.cause, &[reason]);
                low_pause::record_short(world, report);
                let marked = cycle.marked;
                self.begin_phase(world, &mut cycle, PhaseKind::UpdateReferences, self.costs.update, marked);
                true
            }
            _ => {
                let mut report = self.pause(world.heap, CycleStep::FinalUpdateRefs, cycle.cause, &[]);
                self.recycle(world.heap, &mut cycle, &mut report);
                self.record_and_clean_up(world, report);
                false
            }
        };
        if goes_on {
            self.cycle = Some(cycle);
            return;
        }
        let paced = self.pacer.end();
        if !paced.is_zero() {
            world.add_reason(ShenandoahReason::Paced { length: paced }.into());
        }
        let futile_at = cycle.freed.is_zero().then_some(cycle.allocated);
        self.note(world, Outcome::Concurrent { length: world.uptime() - cycle.began }, futile_at);
    }

    pub(super) fn note(&mut self, world: &World, outcome: Outcome, futile_at: Option<Bytes>) {
        self.heuristics.note(outcome, world.uptime(), futile_at);
        self.degenerated_in_a_row = if outcome == Outcome::Degenerated { self.degenerated_in_a_row + 1 } else { 0 };
        self.soft.used = self.occupancy(world.heap).heap.used;
    }

    /// Regions come free after the pause, and not in it.
    fn record_and_clean_up(&self, world: &mut World, report: Report) {
        low_pause::record_short(world, report);
        instant_phase(world, PhaseKind::Cleanup, CLEANUP);
        world.sample(self.occupancy(world.heap));
    }

    /// Tells whether there is anything to evacuate.
    fn final_mark(&mut self, world: &mut World, cycle: &mut Cycle) -> bool {
        let marked = ShenandoahReason::Marked { live: cycle.marked.bytes }.into();
        let mut report = self.pause(world.heap, CycleStep::FinalMark, cycle.cause, &[marked]);
        self.choose(world, cycle, &mut report);
        self.record_and_clean_up(world, report);
        if !cycle.set.is_empty() {
            let work = low_pause::work_in(world.heap, &cycle.set);
            self.begin_phase(world, cycle, PhaseKind::Evacuation, self.costs.evacuate, work);
        } else if self.rules.shenandoah_pauses_for_final_roots {
            let report =
                self.pause(world.heap, CycleStep::FinalRoots, cycle.cause, &[ShenandoahReason::NothingMoved.into()]);
            low_pause::record_short(world, report);
        }
        !cycle.set.is_empty()
    }

    // The four steps below are the same whether the program runs between them or not.

    pub(super) fn mark(&mut self, world: &mut World, cause: Cause, clears_soft: bool) -> Cycle {
        self.supply.retire(world.heap);
        self.supply.regions.forget_emptied();
        let marked = self.supply.regions.start_marking(world, self.soft.policy(clears_soft), true);
        let (began, allocated) = (world.uptime(), self.supply.allocated(world.heap));
        Cycle { phase: PhaseKind::Mark, cause, began, allocated, marked, set: Vec::new(), freed: Bytes::ZERO }
    }

    pub(super) fn choose(&mut self, world: &mut World, cycle: &mut Cycle, report: &mut Report) {
        self.supply.retire(world.heap);
        self.supply.regions.finish_marking(world.heap, report);
        world.unload_classes(report);
        let taken = self.supply.taken(world.heap);
        cycle.set = self.chooser.choose(&mut self.supply, world.heap, self.costs.evacuate, report);
        cycle.freed = taken - self.supply.taken(world.heap);
    }

    /// Tells how much it copied. A region whose objects find no room leaves the set.
    pub(super) fn evacuate(&mut self, world: &mut World, cycle: &mut Cycle) -> Bytes {
        let (regions, heap) = (&mut self.supply.regions, &mut *world.heap);
        let (mut to, bytes) = (Destination::new(REGULAR, None), low_pause::work_in(heap, &cycle.set).bytes);
        let before = regions.in_use();
        cycle.set.retain(|&id| {
            let is_empty = regions.copy_out(heap, id, &mut to, Move::Compacted);
            if !is_empty {
                let live = low_pause::work_in(heap, &[id]).bytes / regions[id].regions.into();
                (regions[id].selection, regions[id].verdict) =
                    (Selection::None, Some(RegionVerdict::EvacuationFailed { live }));
            }
            is_empty
        });
        to.close(heap, world.now);
        let emptied: u32 = cycle.set.iter().map(|&id| regions[id].regions).sum();
        cycle.freed += regions.bytes(emptied.saturating_sub(regions.in_use() - before));
        bytes
    }

    pub(super) fn recycle(&mut self, heap: &mut Heap, cycle: &mut Cycle, report: &mut Report) {
        let taken = self.supply.taken(heap);
        cycle.set.drain(..).for_each(|id| self.supply.regions.release(heap, id));
        let bytes = taken - self.supply.taken(heap);
        report.tell_if(!bytes.is_zero(), ShenandoahReason::Recycled { bytes }.into());
    }
}
