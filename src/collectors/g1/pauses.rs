//! The pauses that move objects: young, mixed and full.

use super::heap_size::tell_change;
use super::predictor::Measured;
use super::{G1, Stage};
use crate::collectors::World;
use crate::collectors::costs::Work;
use crate::collectors::references::tell_references;
use crate::collectors::regional::{Compaction, Evacuated, Evacuation, Kind, SpanId};
use crate::collectors::world::Report;
use crate::heap::Heap;
use crate::timeline::{Age, Cause, CycleStep, EdenLimit, G1Reason, HeapGoal, PauseKind, Reason, Role};
use crate::units::Bytes;

/// From 17 on, a full collection leaves regions with more live than this alone. It follows from `MarkSweepDeadRatio`.
const DENSE: f64 = 0.95;
/// Dirty cards queue up in buffers of this many, one for each GC thread, before refinement threads take them.
const CARDS_PER_BUFFER: u64 = 256;

impl G1 {
    /// Stops the world for a pause that empties Eden.
    fn begin(&mut self, world: &mut World, kind: PauseKind, cause: Cause, trigger: &[Reason]) -> Report {
        self.regions.take_back(world.heap);
        self.regions.forget_emptied();
        self.eden = None;
        let mut report = Report::new(kind, cause, self.measure(world.heap), trigger);
        let (objects, regions, unused) = std::mem::take(&mut self.new_humongous);
        report.tell_if(objects > 0, G1Reason::HumongousAllocated { objects, regions, unused }.into());
        report
    }

    /// Sizes the next Eden, and lets the program go on.
    fn resume(&mut self, world: &mut World, mut report: Report) {
        let (from, (to, limit)) = (self.eden_target, self.choose_eden(world.heap));
        let predicted = self.predict_young(world.heap, to);
        let is_held_by_goal = matches!(limit, EdenLimit::PauseGoal | EdenLimit::Least);
        report.tell_if(from != to || is_held_by_goal, G1Reason::EdenResized { from, to, predicted, limit }.into());
        report.tell_if(self.last_collection.is_none(), G1Reason::SideTables { bytes: self.side_tables() }.into());
        (self.eden_target, self.last_collection, self.occupied_after_pause) = (to, Some(world.now), self.occupied());
        self.young_target = to + self.regions.count(Role::Survivor);
        self.tlab.resize(self.regions.bytes(to));
        self.soft.used = self.measure(world.heap).heap.used;
        self.finish(world, report);
    }

    /// The card tables and mark bitmaps, which lie outside the heap.
    fn side_tables(&self) -> Bytes {
        self.committed_bytes() / 512 * self.rules.card_tables + self.committed_bytes() / 64 * self.rules.mark_bitmaps
    }

    /// A young or mixed pause, as the stage has it.
    pub(super) fn collect_young(&mut self, world: &mut World, cause: Cause, trigger: &[Reason]) {
        let (stage, committed) = (self.stage, self.regions.committed());
        let kind = if stage == Stage::Mixed { PauseKind::Mixed } else { PauseKind::Young };
        let mut report = self.begin(world, kind, cause, trigger);
        let (old, choice) = self.old_part(world);
        let running = world.now - self.last_collection.unwrap_or_default();
        if !running.is_zero() {
            self.analytics.allocation_rate.add(f64::from(self.regions.count(Role::Eden)) / running.secs());
        }
        self.evacuate(world, &mut report, &old, choice);
        tell_change(&self.regions, &mut report, committed, HeapGoal::Demand);
        let goal = self.young.goal;
        report.tell_if(report.length > goal && !self.young.is_fixed(), G1Reason::MissedGoal { goal }.into());
        if kind == PauseKind::Young {
            let growth = self.occupied() - self.occupied_after_pause;
            self.ihop.young_ended(growth.max(report.promoted), running, self.regions.bytes(self.young_target));
        }
        self.sizer.grow_for_time(&mut self.regions, &mut report, world.uptime());

        match stage {
            Stage::StartNext => self.start_cycle(world, &mut report),
            Stage::Young | Stage::Marking(_) => {}
            Stage::PrepareMixed if self.has_worthwhile_candidates() => {
                (self.stage, report.step) = (Stage::Mixed, Some(CycleStep::PrepareMixed));
                report.reasons.push(G1Reason::PreparedMixed.into());
            }
            Stage::Mixed if self.has_worthwhile_candidates() => {}
            Stage::PrepareMixed | Stage::Mixed => {
                let ended = self.drop_candidates();
                report.tell_if(stage == Stage::Mixed, ended.into());
                self.stage = Stage::Young;
            }
        }
        if stage != Stage::PrepareMixed {
            self.check_threshold(&mut report);
        }
        self.resume(world, report);
    }

    /// The old spans that this pause takes along, and why.
    fn old_part(&mut self, world: &mut World) -> (Vec<SpanId>, Option<G1Reason>) {
        if self.stage == Stage::Mixed {
            self.ihop.mixed_began(world.now);
            let (spans, reason) = self.take_for_pause(world.heap);
            return (spans, Some(reason));
        }
        let spans = std::mem::take(&mut self.sparse);
        let regions = spans.iter().map(|&id| self.regions[id].regions).sum();
        (spans, (regions > 0).then_some(G1Reason::RetriedRegions { regions }))
    }

    fn evacuate(&mut self, world: &mut World, report: &mut Report, old: &[SpanId], choice: Option<G1Reason>) {
        let [eden, survivors] = [Role::Eden, Role::Survivor].map(|role| self.regions.used(world.heap, role));
        let eden_regions = self.regions.count(Role::Eden);
        let young = eden_regions + self.regions.count(Role::Survivor);
        let (survivor_regions, threshold, soft) =
            (self.survivor_limit(), self.set_threshold(report), self.soft.policy(false));
        let plan = Evacuation { old, survivor_regions, threshold, old_in_use: self.old_in_use, soft };
        let evacuated = self.regions.evacuate(world, plan);
        let Evacuated { work, by_age, overflowed, reclaimed: (objects, regions), .. } = evacuated;
        (self.old_in_use, self.ages.bytes, report.promoted) =
            (evacuated.old_in_use, evacuated.ages, by_age + overflowed);

        let (freed, copied) = (eden + survivors - (work.bytes - evacuated.from_old), evacuated.ages.into_iter().sum());
        let (max, queued) = (self.ages.max_threshold, work.cards.min(CARDS_PER_BUFFER * self.costs.young.threads()));
        report.tell_if(evacuated.failed.is_empty(), G1Reason::Evacuated { regions: young, freed, copied }.into());
        self.note_failure(world.heap, report, &evacuated);
        report.tell_if(!by_age.is_zero(), Reason::PromotedByAge { bytes: by_age, threshold, max });
        let overflow = G1Reason::SurvivorsOverflowed { bytes: overflowed, regions: survivor_regions };
        report.tell_if(!overflowed.is_zero(), overflow.into());
        report.reasons.extend(choice.map(Reason::from));
        report.tell_if(objects > 0, G1Reason::HumongousReclaimed { objects, regions }.into());
        report.tell_if(queued > 0, G1Reason::Cards { queued, refined: work.cards - queued }.into());
        tell_references(report, evacuated.cleared, soft);

        let span = eden + survivors;
        report.spend(self.costs.young, Work { span, ..work });
        let fixed = self.costs.young.of(Work { cards: work.cards, span, ..Work::default() });
        self.analytics.learn(Measured {
            evacuated: &evacuated,
            eden_regions,
            survivors,
            fixed,
            copying: report.length - fixed,
        });
    }

    fn note_failure(&mut self, heap: &Heap, report: &mut Report, evacuated: &Evacuated) {
        let regions = evacuated.failed.iter().map(|&id| self.regions[id].regions).sum();
        report.tell_if(regions > 0, G1Reason::EvacuationFailed { stranded: evacuated.stranded, regions }.into());
        if self.rules.retries_failed_regions && self.stage == Stage::Young {
            let is_sparse =
                |&&id: &&SpanId| self.regions[id].marked < Some(self.candidates.live_limit(heap.area(id).capacity));
            self.sparse = evacuated.failed.iter().filter(is_sparse).copied().collect();
        }
    }

    fn survivor_limit(&self) -> u32 {
        u64::from(self.young_target).div_ceil(self.survivor_ratio) as u32
    }

    /// G1 sets the tenuring threshold as a pause begins, from the ages that the last one left.
    fn set_threshold(&mut self, report: &mut Report) -> Age {
        let desired = self.regions.bytes(self.survivor_limit()) * self.target_survivor_percent / 100;
        let from = self.ages.threshold;
        let to = self.ages.set_threshold_to_fit(desired);
        report.tell_if(from != to, Reason::ThresholdByAges { from, to, desired });
        to
    }

    pub(super) fn collect_full(&mut self, world: &mut World, cause: Cause, trigger: &[Reason], is_last_ditch: bool) {
        let mut report = self.begin(world, PauseKind::Full, cause, trigger);
        if let Stage::Marking(cycle) = self.stage {
            cycle.record(world);
            report.reasons.push(G1Reason::CycleAborted.into());
        }
        self.drop_candidates();
        (self.stage, self.old_in_use, self.sparse, self.pinned) = (Stage::Young, None, Vec::new(), Vec::new());
        self.ages.bytes = Default::default();

        let soft = self.soft.policy(is_last_ditch);
        let dense = if self.rules.skips_dense_regions && !is_last_ditch { DENSE } else { 1.0 };
        let compacted = self.regions.compact(world, Compaction { kind: Kind::OLD, dense, soft });
        if is_last_ditch && self.rules.moves_humongous {
            self.regions.pack_large(world.heap);
        }
        let (used, garbage) = (self.measure(world.heap).heap.used, compacted.dead_wood);
        report.reasons.push(Reason::Compacted { freed: report.before.heap.used - used, live: compacted.work.bytes });
        report.tell_if(!compacted.promoted.is_zero(), Reason::EmptiedIntoOld { bytes: compacted.promoted });
        report.tell_if(!garbage.is_zero(), G1Reason::DenseRegions { garbage }.into());
        tell_references(&mut report, compacted.cleared, soft);
        world.unload_classes(&mut report);
        report.promoted = compacted.promoted;
        report.spend(self.costs.full, Work { span: self.committed_bytes(), ..compacted.work });

        let used = if self.rules.counts_whole_regions { self.occupied() } else { used };
        self.sizer.fit(&mut self.regions, &mut report, used);
        self.check_threshold(&mut report);
        self.resume(world, report);
    }
}
