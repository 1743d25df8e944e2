//! The full collection, for when the cycles have not been enough.

use super::Old;
use super::initiating::WEIGHT;
use super::tracing::Tracing;
use crate::collectors::World;
use crate::collectors::averages::Padded;
use crate::collectors::costs::Work;
use crate::collectors::generational::{Compacting, DeadWood, Spaces};
use crate::collectors::serial::{OldCollector, OldSize};
use crate::collectors::world::Report;
use crate::heap::SoftPolicy;
use crate::timeline::{Cause, Goal, Reason};
use crate::units::{Bytes, Time};

impl OldCollector for Old {
    const FOLLOWS_YOUNG: bool = false;

    fn promotion_average() -> Padded {
        Padded::of_promotions_weighing(WEIGHT)
    }

    fn young_ended(&mut self, now: Time, promoted: Bytes) {
        self.initiating.young_ended(now, promoted);
        if let Some(cycle) = &mut self.cycle {
            cycle.young_ended(now);
        }
    }

    fn collect(&mut self, spaces: &mut Spaces, world: &mut World, report: &mut Report, soft: SoftPolicy) -> OldSize {
        let is_explicit = report.cause == Cause::SystemGc;
        let young_has_failed = report.reasons.iter().any(|reason| {
            matches!(reason, Reason::AfterPromotionFailure | Reason::GuaranteeFailed { .. } | Reason::YoungNotEmptied)
        });
        let request = report.reasons.iter().find_map(|reason| match *reason {
            Reason::NoRoomInOld { request, .. } => Some(request),
            _ => None,
        });
        report.reasons.extend(request.and_then(|request| spaces.fragmentation(world.heap, request)));
        self.abandon_cycle(world, report, is_explicit);

        let is_due = |sweeps| self.full_since_cycle >= sweeps || is_explicit || young_has_failed;
        let compacts = soft == SoftPolicy::All || self.sweeps_before_compaction.is_some_and(is_due);
        self.full_since_cycle += 1;
        if compacts {
            spaces.compact(world, report, DeadWood::None, soft, Compacting { cost: self.full_cost, piece: None });
        } else {
            self.mark_and_sweep(spaces, world, report);
        }
        if young_has_failed {
            spaces.resize(world.heap, report, spaces.old, spaces.sizes.old_max, Goal::Promotion);
        }
        if compacts && !young_has_failed { OldSize::ByFreeRatios } else { OldSize::Settled }
    }
}

impl Old {
    fn abandon_cycle(&mut self, world: &mut World, report: &mut Report, is_explicit: bool) {
        self.initiating.satisfy();
        let Some(mut cycle) = self.cycle.take() else { return self.initiating.wake(world.now) };
        cycle.record_phase(world);
        world.heap.abandon_concurrent_marking();
        self.initiating.rest(world.now);
        let phase = cycle.phase;
        report.reasons.push(match is_explicit {
            true => Reason::CycleInterrupted { phase },
            false => Reason::ConcurrentModeFailure { phase },
        });
    }

    /// A whole cycle in one pause. Nothing moves, and the young generation stays as it is.
    fn mark_and_sweep(&mut self, spaces: &Spaces, world: &mut World, report: &mut Report) {
        let mut work = Tracing::start(spaces, world);
        work.objects += Tracing::advance(world.heap, u64::MAX).objects;
        self.tracing.finish(spaces, world, report);
        report.spend(self.tracing.remark, Work::of_all(world.heap, &spaces.young()));
        report.spend(self.tracing.mark.alone(), work);
        report.spend(self.tracing.sweep, Work::of_all(world.heap, &[spaces.old]));
        let (freed, resized) = self.tracing.sweep(spaces, world);
        report.reasons.push(Reason::SweptInPause { freed, is_always: self.sweeps_before_compaction.is_none() });
        report.reasons.extend(resized);
    }
}
