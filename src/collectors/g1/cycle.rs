//! The marking cycle, on the clock: from Concurrent Start through Remark to Cleanup.

use super::{G1, Stage};
use crate::collectors::World;
use crate::collectors::costs::{Cost, Work};
use crate::collectors::world::Report;
use crate::timeline::{Cause, CycleStep, G1Reason, PauseKind, Phase, PhaseKind, Role};
use crate::units::{Bytes, Time};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cycle {
    phase: PhaseKind,
    began: Time,
    pub due: Time,
    cpu: Time,
    /// What the marking went through.
    live: (u64, Bytes),
    cause: Cause,
}

impl Cycle {
    fn enter(self, phase: PhaseKind, now: Time, cost: Cost, span: Bytes) -> Self {
        let work = Work { objects: self.live.0, bytes: self.live.1, span, ..Work::default() };
        Self { phase, began: now, due: now + cost.of(work), cpu: cost.cpu(work), ..self }
    }

    /// A phase that is cut short has used only part of its time.
    pub fn record(&self, world: &mut World) {
        let done = if world.now > self.began { (world.now - self.began).share_of(self.due - self.began) } else { 1.0 };
        let cpu = Some(self.cpu.scaled(done.min(1.0)));
        world.timeline.phases.push(Phase { kind: self.phase, start: self.began, end: world.now, cpu });
    }
}

impl G1 {
    /// Old and humongous regions, which is what the threshold for marking is held against.
    pub(super) fn occupied(&self) -> Bytes {
        self.regions.bytes(self.regions.count(Role::Old) + self.regions.count(Role::Humongous))
    }

    pub(super) fn threshold(&self) -> Bytes {
        self.ihop.threshold(self.committed_bytes())
    }

    /// Makes the next young pause a Concurrent Start, if the old generation has grown enough.
    pub(super) fn check_threshold(&mut self, report: &mut Report) {
        let (occupied, threshold, is_adaptive) = (self.occupied(), self.threshold(), self.ihop.is_adaptive());
        if self.stage == Stage::Young && occupied > threshold {
            self.stage = Stage::StartNext;
            report.reasons.push(G1Reason::MarkingNext { occupied, threshold, is_adaptive }.into());
        }
    }

    /// The end of a Concurrent Start pause.
    pub(super) fn start_cycle(&mut self, world: &mut World, report: &mut Report) {
        let (occupied, threshold, now) = (self.occupied(), self.threshold(), world.now);
        let (soft, cause, live) = (self.soft.policy(false), report.cause, Default::default());
        let cycle = Cycle { phase: PhaseKind::Mark, began: now, due: now, cpu: Time::ZERO, live, cause };
        report.step = Some(CycleStep::ConcurrentStart);
        if self.rules.undoes_cycles && cause == Cause::G1Humongous && occupied <= threshold {
            report.reasons.push(G1Reason::MarkingUndone { occupied, threshold }.into());
            self.stage = Stage::Marking(cycle.enter(PhaseKind::Undo, now, self.costs.undo, Bytes::ZERO));
            return;
        }
        report.reasons.push(G1Reason::StartedMarking.into());
        self.sparse.clear();
        self.ihop.marking_began(now);
        let work = self.regions.start_marking(world, soft, false);
        let cycle = Cycle { live: (work.objects, work.bytes), ..cycle };
        self.stage = Stage::Marking(cycle.enter(PhaseKind::Mark, now, self.costs.mark, occupied));
    }

    /// Ends the phase in hand, and takes the pause that follows it.
    pub(super) fn advance_cycle(&mut self, world: &mut World, cycle: Cycle) {
        cycle.record(world);
        if world.heap.streams {
            self.end_loan(world.heap);
        }
        match cycle.phase {
            PhaseKind::Undo => self.stage = Stage::Young,
            PhaseKind::Mark => self.remark(world, cycle),
            _ => self.cleanup(world, cycle),
        }
    }

    /// For a thread that waits for the cycle: no application time passes meanwhile.
    pub(super) fn finish_cycle(&mut self, world: &mut World) {
        while let Stage::Marking(cycle) = self.stage {
            self.advance_cycle(world, cycle);
        }
    }

    fn stop(&self, world: &World, cycle: Cycle, step: CycleStep, reason: G1Reason) -> Report {
        let report = Report::new(PauseKind::Other, cycle.cause, self.measure(world.heap), &[reason.into()]);
        Report { step: Some(step), ..report }
    }

    fn remark(&mut self, world: &mut World, cycle: Cycle) {
        let mut report =
            self.stop(world, cycle, CycleStep::Remark, G1Reason::MarkingDone { length: cycle.due - cycle.began });
        let old = [Role::Old, Role::Humongous].into_iter().flat_map(|role| self.regions.spans(role));
        let added = old.map(|&id| self.regions.added_since_marking(world.heap, id)).sum();
        report.reasons.push(G1Reason::Marked { live: cycle.live.1, added }.into());
        self.regions.finish_marking(world.heap, &mut report);
        world.unload_classes(&mut report);
        report.spend(self.costs.remark, Work { span: self.committed_bytes(), ..Work::default() });
        if !self.rules.rebuilds_remembered_sets {
            self.finish(world, report);
            return self.cleanup(world, cycle);
        }
        self.free_empty_regions(world, &mut report);
        if self.rules.resizes_at_remark {
            let used = self.regions.bytes(self.regions.in_use() - self.regions.count(Role::Eden));
            self.sizer.fit(&mut self.regions, &mut report, used);
        }
        self.finish(world, report);
        self.stage = Stage::Marking(cycle.enter(
            PhaseKind::RebuildRememberedSets,
            world.now,
            self.costs.rebuild,
            self.occupied(),
        ));
    }

    fn free_empty_regions(&mut self, world: &mut World, report: &mut Report) {
        let regions = self.regions.free_dead_spans(world.heap);
        self.old_in_use.take_if(|&mut id| self.regions[id].regions == 0);
        report.tell_if(regions > 0, G1Reason::FreedEmpty { regions }.into());
    }

    fn cleanup(&mut self, world: &mut World, cycle: Cycle) {
        let mut report = self.stop(world, cycle, CycleStep::Cleanup, G1Reason::CleaningUp);
        if !self.rules.rebuilds_remembered_sets {
            self.free_empty_regions(world, &mut report);
        }
        let has_candidates = self.choose_candidates(world.heap, &mut report);
        self.stage =
            if has_candidates || self.rules.always_prepares_mixed { Stage::PrepareMixed } else { Stage::Young };
        report.spend(self.costs.cleanup, Work { span: self.committed_bytes(), ..Work::default() });
        self.finish(world, report);
    }
}
