//! One cycle: Mark Start, marking, Mark End, choosing pages, Relocate Start, relocating.

use super::relocation::{self, Relocation};
use super::{Zgc, tenuring};
use crate::collectors::Collector;
use crate::collectors::costs::Work;
use crate::collectors::low_pause::{self, Lane};
use crate::collectors::world::{Report, World};
use crate::timeline::{Cause, CycleStep, PhaseKind, Reason, ZgcReason};
use crate::units::{Bytes, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Of a heap with one generation.
    Whole,
    Minor,
    /// A young cycle, and then an old one.
    Major,
}

/// A collection to be made.
#[derive(Clone)]
pub struct Order {
    pub scope: Scope,
    pub cause: Cause,
    pub reasons: Vec<Reason>,
    /// Whether a major collection first promotes everything, since only old cycles clear references.
    pub is_thorough: bool,
}

/// What a cycle collects.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Whole,
    Minor,
    PromoteAll,
    YoungOfMajor,
    Old,
}

impl Part {
    fn is_young(self) -> bool {
        !matches!(self, Self::Whole | Self::Old)
    }

    fn lane(self) -> Lane {
        if self == Self::Old { Lane::Old } else { Lane::Main }
    }
}

#[derive(Clone)]
enum Stage {
    Marking,
    Selecting,
    Relocating(Relocation),
}

#[derive(Clone)]
pub struct Cycle {
    part: Part,
    stage: Stage,
    cause: Cause,
    /// An uptime.
    began: Time,
    /// The total that had been allocated by then.
    allocated: Bytes,
    live: Bytes,
    freed: Bytes,
}

impl Zgc {
    pub(super) fn start(&mut self, world: &mut World, order: Order) {
        let part = match order.scope {
            Scope::Whole => Part::Whole,
            Scope::Minor => Part::Minor,
            Scope::Major if order.is_thorough => Part::PromoteAll,
            Scope::Major => Part::YoungOfMajor,
        };
        self.start_part(world, part, order.cause, &order.reasons);
    }

    fn pause(&self, world: &World, step: CycleStep, cause: Cause, reasons: &[Reason]) -> Report {
        low_pause::short_pause(step, cause, self.rules.zgc_pause, self.occupancy(world.heap), reasons)
    }

    fn start_part(&mut self, world: &mut World, part: Part, cause: Cause, reasons: &[Reason]) {
        let began = world.uptime();
        // The old generation's marking has no pause of its own to start with.
        let report = (part != Part::Old).then(|| {
            self.pages.retire(&mut self.supply, world.heap);
            self.supply.regions.forget_emptied();
            let mut report = self.pause(world, CycleStep::MarkStart, cause, reasons);
            report.tell_if(part == Part::Minor, ZgcReason::Minor.into());
            report.tell_if(part == Part::PromoteAll, ZgcReason::PromotesAll.into());
            report.tell_if(part == Part::YoungOfMajor, ZgcReason::Major.into());
            report
        });
        let work = if part.is_young() {
            self.supply.regions.mark_young(world)
        } else {
            let soft = self.soft.policy(matches!(cause, Cause::AllocationStall | Cause::MetadataClearSoft));
            self.supply.regions.start_marking(world, soft, part == Part::Whole)
        };
        report.into_iter().for_each(|report| low_pause::record_short(world, report));
        self.schedule.work(part.lane(), PhaseKind::Mark, world.now, self.costs.mark, work);
        let (allocated, live, freed) = (self.supply.allocated(world.heap), work.bytes, Bytes::ZERO);
        self.cycles[part.lane() as usize] =
            Some(Cycle { part, stage: Stage::Marking, cause, began, allocated, live, freed });
    }

    /// Takes the step that ends a lane's present piece of work.
    pub(super) fn step(&mut self, world: &mut World, lane: Lane) {
        let Some(mut cycle) = self.cycles[lane as usize].take() else { return };
        match &mut cycle.stage {
            Stage::Marking => self.end_marking(world, &mut cycle),
            Stage::Selecting => self.select(world, &mut cycle),
            Stage::Relocating(relocation) => {
                let before = self.occupancy(world.heap);
                world.sample(before);
                world.as_part_of_pause(1, |world| relocation.move_batch(&mut self.supply.regions, world));
                world.sample(self.occupancy(world.heap));
                cycle.freed += before.heap.used - self.supply.taken(world.heap);
            }
        }
        if let Stage::Relocating(relocation) = &cycle.stage {
            let Some(work) = relocation.next_work(world.heap) else { return self.end(world, &cycle) };
            self.schedule.work(lane, PhaseKind::Relocate, world.now, self.costs.relocate, work);
        }
        self.cycles[lane as usize] = Some(cycle);
    }

    fn end_marking(&mut self, world: &mut World, cycle: &mut Cycle) {
        let (part, live) = (cycle.part, cycle.live);
        self.schedule.finish(part.lane(), world);
        let marked = match part {
            Part::Whole => ZgcReason::Marked { live },
            Part::Old => ZgcReason::MarkedOld { live },
            _ => ZgcReason::MarkedYoung { live },
        };
        let mut report = self.pause(world, CycleStep::MarkEnd, cycle.cause, &[marked.into()]);
        if !part.is_young() {
            // What is born in the present buffer would count as marked.
            self.supply.take_back(world.heap);
            self.supply.regions.finish_marking(world.heap, &mut report);
            if self.rules.zgc_unloads_classes {
                world.unload_classes(&mut report);
            }
        }
        low_pause::record_short(world, report);
        let work = Work { span: self.supply.taken(world.heap), ..Work::default() };
        self.schedule.work(part.lane(), PhaseKind::SelectRelocationSet, world.now, self.costs.select, work);
        cycle.stage = Stage::Selecting;
    }

    fn select(&mut self, world: &mut World, cycle: &mut Cycle) {
        let is_young = cycle.part.is_young();
        self.schedule.finish(cycle.part.lane(), world);
        world.sample(self.occupancy(world.heap));
        let young = self.supply.taken(world.heap) - self.old_used();
        let empty = self.supply.free_dead(world.heap);
        cycle.freed = self.supply.regions.bytes(empty);

        let mut reasons = Vec::new();
        reasons.extend((empty > 0).then_some(Reason::from(ZgcReason::FreedEmpty { bytes: cycle.freed })));
        let marked = relocation::marked_spans(&mut self.supply.regions, world.heap, is_young);
        if is_young {
            let allocated = self.supply.allocated(world.heap) - cycle.allocated;
            let census = tenuring::Census::of(&self.supply.regions, &marked);
            let pressure = allocated.share_of(young - allocated - cycle.live);
            let threshold = census.threshold(self.director.soft_max, pressure, self.ages.max_threshold);
            let threshold = if cycle.part == Part::PromoteAll { 0 } else { threshold };
            census.fill(&mut self.ages, threshold);
            let bytes = census.at_least(threshold);
            reasons.extend((!bytes.is_zero()).then_some(Reason::from(ZgcReason::Promotes { bytes, threshold })));
        }
        let limit = if is_young { self.young_compaction_limit } else { self.fragmentation_limit };
        let choice = relocation::Choice { limit, is_young, threshold: self.ages.threshold, cost: self.costs.relocate };
        let (relocation, reason) = Relocation::choose(&mut self.supply.regions, world.heap, marked, choice);
        reasons.push(reason.into());

        let report = self.pause(world, CycleStep::RelocateStart, cycle.cause, &reasons);
        low_pause::record_short(world, report);
        cycle.stage = Stage::Relocating(relocation);
    }

    fn end(&mut self, world: &mut World, cycle: &Cycle) {
        self.schedule.finish(cycle.part.lane(), world);
        // The loan was made with no trigger in sight.
        self.supply.take_back(world.heap);
        let history = if cycle.part == Part::Old { &mut self.director.old } else { &mut self.director.main };
        history.add(world.uptime() - cycle.began, cycle.freed);
        match cycle.part {
            Part::Minor => self.director.note_minor(),
            Part::PromoteAll => self.start_part(world, Part::YoungOfMajor, cycle.cause, &[]),
            Part::YoungOfMajor => self.start_part(world, Part::Old, cycle.cause, &[]),
            Part::Whole | Part::Old => {
                let used = self.supply.taken(world.heap);
                let futile_at = cycle.freed.is_zero().then_some(cycle.allocated);
                self.director.note_end(cycle.cause, world.uptime(), used, futile_at);
                (self.director.old_live, self.soft.used) = (cycle.live, used);
            }
        }
    }
}
