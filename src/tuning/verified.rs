//! A real JVM's run, beside the model's run of the same stretch.

use super::{Column, Goals, LogPin};
use crate::hotspot::log::GcLog;
use crate::hotspot::verify::{Ending, Plan, Played, VerifyError};
use crate::simulation::{self, Keep, Outcome};
use crate::timeline::{Figure, Reading};
use std::borrow::Cow;

#[derive(Clone, Debug)]
pub struct Verified {
    pub played: Played,
    pub real: LogPin,
    pub model: LogPin,
    pub model_outcome: Outcome,
    is_workload: bool,
}

impl Verified {
    /// Runs the person's code, so they must have agreed to `plan`. The two pins have no names yet.
    pub fn run(plan: &Plan, is_cancelled: &dyn Fn() -> bool) -> Result<Self, VerifyError> {
        let played = plan.run(is_cancelled)?;
        let mut inputs = plan.inputs.clone();
        if played.ending == Ending::Limit {
            let end = played.log.timeline.end;
            inputs.limit.until = Some(inputs.limit.until.map_or(end, |until| until.min(end)));
        }
        let run = simulation::record_unless(&inputs, Keep::Timeline, is_cancelled)?;
        if is_cancelled() {
            return Err(VerifyError::Cancelled);
        }
        let (jdk, collector) = (Some(inputs.jdk.number()), Some(run.settings.collector));
        let modelled = GcLog { timeline: run.timeline, jdk, collector, has_times: true, ..GcLog::default() };
        let [real, model] = [&played.log, &modelled].map(|log| LogPin::of(String::new(), log));
        // A log tells nothing of what was allocated after its last collection.
        let real = real.without(Figure::AllocationRate);
        Ok(Self { played, real, model, model_outcome: run.outcome, is_workload: inputs.source.workload().is_some() })
    }

    /// Each figure that tells something and that both know, with the model's value and the real one.
    pub fn pairs(&self, goals: &Goals) -> Vec<(Figure, f64, f64)> {
        use Figure::*;
        // A program's clock is virtual, so figures that divide by it say nothing about the model of the heap.
        let is_timed = |figure| matches!(figure, Throughput | LatencyP99 | FullPerDay);
        let pair = |figure| {
            let (model, real) = (self.model.figure(figure)?, self.real.figure(figure)?);
            let tells = (model > 0.0 || real > 0.0 || figure == Full) && (self.is_workload || !is_timed(figure));
            let is_usual = tells && !matches!(figure, FullPerDay | PeakHeap);
            (is_usual || goals.limit(figure).is_some()).then_some((figure, model, real))
        };
        let counts = [Young, Mixed, Full, Cycles, FullPerDay];
        let others = [TotalPause, LongestPause, Stalled, Throughput, LatencyP99, PeakHeap];
        counts.into_iter().chain(others).filter_map(pair).collect()
    }
}

/// The real run. A program may run for ever, but a workload that is stopped has fallen far behind.
impl Column for Verified {
    fn figure(&self, figure: Figure) -> Option<f64> {
        self.real.figure(figure)
    }

    fn series(&self, figure: Figure) -> Cow<'_, [Reading]> {
        self.real.series(figure)
    }

    fn has_broken_down(&self) -> bool {
        match self.played.ending {
            Ending::Completed => false,
            Ending::OutOfMemory | Ending::Failed => true,
            Ending::Limit => self.is_workload,
        }
    }
}
