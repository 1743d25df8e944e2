//! One command line that was tried, and how far it is from the goals.

use super::patience::{Patience, Sums};
use super::{Watcher, margin};
use crate::simulation::{self, Inputs, Keep, Outcome, Refusal, Run};
use crate::timeline::{Figure, Figures, StallKind, Timeline};
use crate::tuning::{Column, Depth, Goals, Measured};
use crate::units::{Bytes, Time};
use std::ops::ControlFlow;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub flags: String,
    pub run: Measured,
    /// The same run, with each pause and stall [`margin`] times as long.
    pub cautious: Figures,
    /// Whether a thread ever had to wait for memory, which no goal for pauses would notice.
    pub(super) has_stalled: bool,
    /// Whether the run was over before its first collection, while what it stands for goes on. It would meet any goal.
    pub(super) is_untested: bool,
}

impl Candidate {
    /// `None` if it runs out of memory or of patience, or is cancelled.
    pub(super) fn attempt(
        inputs: &Inputs,
        heap: Bytes,
        patience: Patience,
        watcher: &dyn Watcher,
    ) -> Result<Option<Self>, Refusal> {
        let mut sums = Sums::default();
        let run = simulation::record(inputs, Keep::Timeline, &mut |progress| {
            let is_done = watcher.is_cancelled() || patience.has_run_out(progress.timeline(), heap, &mut sums);
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let is_whole = run.outcome != Outcome::Running && run.out_of_memory_at.is_none();
        let is_sound = is_whole && !patience.has_run_out(&run.timeline, heap, &mut sums);
        Ok(is_sound.then(|| Self::of(run)).filter(|candidate| !candidate.run.has_broken_down()))
    }

    fn of(mut run: Run) -> Self {
        let measured = Measured::of(&run, Depth::Figures);
        let has_ended = run.inputs.source.workload().is_none() && !matches!(run.outcome, Outcome::Limit(_));
        let is_untested = run.timeline.pauses.is_empty() && !has_ended;
        let Timeline { pauses, stalls, .. } = &mut run.timeline;
        let (margin, has_stalled) =
            (margin(run.inputs.machine), stalls.iter().any(|stall| stall.kind == StallKind::Allocation));
        pauses.iter_mut().for_each(|pause| pause.length = pause.length.scaled(margin));
        stalls.iter_mut().for_each(|stall| stall.length = stall.length.scaled(margin));
        let cautious = run.timeline.figures(Time::ZERO..=Time::MAX);
        Self { flags: run.inputs.flags, run: measured, cautious, has_stalled, is_untested }
    }

    pub fn heap(&self) -> Bytes {
        self.run.settings.heap.max
    }

    /// As the model estimates it.
    pub fn meets(&self, goals: &Goals) -> bool {
        shortfall(&self.run.figures, goals) == 0.0
    }

    pub fn meets_with_margin(&self, goals: &Goals) -> bool {
        self.meets(goals) && shortfall(&self.cautious, goals) == 0.0
    }
}

/// A figure as something of which less is better, raised by an amount that nobody would notice so that ratios exist.
pub(super) fn burden(figure: Figure, value: f64) -> f64 {
    match figure {
        Figure::Throughput => 1.0 - value + 1e-3,
        Figure::FullPerDay | Figure::PeakHeap => value + 1.0,
        _ => value + 1e-3,
    }
}

/// Zero if every goal that can be judged is met. Otherwise the logarithms of the factors by which they are missed.
pub(super) fn shortfall(figures: &Figures, goals: &Goals) -> f64 {
    let miss =
        |figure| Some((burden(figure, figures.get(figure)?) / burden(figure, goals.limit(figure)?)).ln().max(0.0));
    Goals::FIGURES.into_iter().filter_map(miss).sum()
}
