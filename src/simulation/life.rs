//! The story of one object, from a replay with an observer.

use super::Run;
use crate::graph::Serial;
use crate::heap::{Observer, Step};
use crate::timeline::{Space, Timeline};
use crate::units::Time;

#[derive(Clone, Debug, PartialEq)]
pub struct LifeEvent {
    pub at: Time,
    pub pause: Option<usize>,
    pub line: Option<u32>,
    pub what: Step,
    pub has_generations: bool,
}

/// No allocation takes less.
const QUICKEST_ALLOCATION: Time = Time::from_nanos(2);

impl Run {
    pub fn life(&self, serial: Serial, until: Time) -> Vec<LifeEvent> {
        let until = until.min(self.timeline.end);
        let mut state = self.checkpoints.latest(|checkpoint| checkpoint.allocations < serial.0).restore(None);
        state.heap.observer =
            Some(Observer { follows: Some(serial), pauses: state.actors.pauses, ..Observer::default() });
        let has_generations = state.heap.has_generations;
        let (mut events, mut scratch) = (Vec::<LifeEvent>::new(), Timeline::default());
        while events.last().is_none_or(|event| event.what != Step::Freed) {
            // Closing in on the birth makes the last step a single statement, whose line is then known.
            let unborn = serial.0.saturating_sub(state.heap.allocations());
            let safe =
                state.actors.driver.wakes_at().unwrap_or(state.now()) + QUICKEST_ALLOCATION * u64::from(unborn / 2);
            let target = if unborn > 0 && !state.heap.streams { (safe + Time::TICK).min(until) } else { until };
            let (at, line) = (state.now(), state.actors.driver.line());
            if !state.step(target, &mut scratch) && (target == until || state.has_ended()) {
                break;
            }
            let steps = state.heap.observer.iter_mut().flat_map(|observer| observer.steps.drain(..));
            for (pause, what) in steps {
                match what {
                    Step::Counted(_) | Step::Moved { from: Space::Old, .. } => {}
                    Step::Allocated(_) => events.push(LifeEvent { at, pause: None, line, what, has_generations }),
                    _ => events.push(LifeEvent {
                        at: state.actors.settled,
                        // Counting frees between statements, outside any pause.
                        pause: Some(pause).filter(|_| self.settings.textbook.is_none() || pause < state.actors.pauses),
                        line: None,
                        what,
                        has_generations,
                    }),
                }
            }
        }
        events
    }
}
