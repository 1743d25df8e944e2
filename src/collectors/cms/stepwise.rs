//! The cycle under Tenure's barrier switch: marking keeps step with the program, and the remark checks its result.

use super::Cms;
use crate::collectors::World;
use crate::collectors::world::Report;
use crate::heap::Barrier;
use crate::jvm::BarrierSwitch;
use crate::timeline::{PhaseKind, Reason, TextbookReason};
use crate::units::Time;

/// After this long without a statement, as in a sleep, marking goes on at its usual speed.
const PATIENCE: Time = Time::from_millis(1);

impl Cms {
    pub(super) fn is_marking_stepwise(&self) -> bool {
        self.barrier.is_some() && self.serial.old.cycle.is_some_and(|cycle| cycle.phase == PhaseKind::Mark)
    }

    /// For a marking that has just begun.
    pub(super) fn switch_barrier(&mut self, world: &mut World) {
        let Some(switch) = self.barrier else { return };
        world.heap.switch_barrier(match switch {
            BarrierSwitch::None => None,
            BarrierSwitch::IncrementalUpdate => Some(Barrier::IncrementalUpdate),
            BarrierSwitch::Satb => Some(Barrier::Snapshot),
        });
        world.add_reason(Reason::Textbook(TextbookReason::MarksStepwise(switch)));
        self.await_statement(world, PATIENCE);
    }

    pub(super) fn mark_one(&mut self, world: &mut World) {
        let is_drained = world.heap.mark_concurrently(|marking, heap| {
            marking.advance_stepwise(heap);
            marking.is_drained()
        });
        self.await_statement(world, if is_drained == Some(true) { Time::TICK } else { PATIENCE });
    }

    fn await_statement(&mut self, world: &mut World, patience: Time) {
        world.heap.audit_line(world.line);
        self.serial.old.cycle.iter_mut().for_each(|cycle| cycle.due = world.now + patience);
    }

    /// Tells what the barrier saved and what floats. `false` if an object is lost, and nothing may be freed.
    pub(super) fn audit(&self, world: &mut World, report: &mut Report) -> bool {
        let Some(barrier) = self.barrier else { return true };
        let roots = world.list_roots();
        let findings = world.heap.mark_concurrently(|marking, heap| {
            super::tracing::reach_roots(marking, heap, &self.serial.spaces, &roots);
            marking.drain(heap, &mut |_, _| ());
            marking.conclude_audit(heap, &roots)
        });
        if let Some(lost) = world.heap.lost_object() {
            report.reasons = vec![Reason::LostObject(Box::new(lost.clone()))];
            return false;
        }
        let found = findings.unwrap_or_default();
        let shaded = TextbookReason::Shaded { barrier, shaded: found.shaded, in_use: found.shaded_in_use };
        let floating = TextbookReason::Floating { objects: found.floating_objects, bytes: found.floating_bytes };
        // There was no precleaning to tell of.
        report.reasons = [shaded, floating].map(Reason::Textbook).into();
        true
    }
}
