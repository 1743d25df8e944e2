//! One command line that was tried, and how far it is from the goals.

use super::MARGIN;
use crate::simulation::{self, Inputs, Keep, Outcome, Refusal, Run};
use crate::timeline::{Figure, Figures, Timeline};
use crate::tuning::{Column, Depth, Goals, Measured};
use crate::units::{Bytes, Time};
use std::ops::ControlFlow;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub flags: String,
    pub run: Measured,
    /// The same run, with each pause and stall [`MARGIN`] times as long.
    pub cautious: Figures,
}

/// A run that goes beyond this is of no use to anyone, and such runs are the slowest to simulate.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    lost: Time,
    pauses: usize,
}

/// How much of a growing timeline has been added up.
#[derive(Default)]
struct Counted {
    pauses: usize,
    stalls: usize,
    lost: Time,
}

impl Patience {
    const ENDLESS: Self = Self { lost: Time::MAX, pauses: usize::MAX };

    /// Nothing that is as good as the present flags is given up on, if they run to the end.
    pub fn beside(present: &Measured, inputs: &Inputs) -> Self {
        let whole = Some(present).filter(|run| !run.has_broken_down());
        let planned = inputs.source.workload().map(|work| work.duration.min(inputs.limit.until.unwrap_or(Time::MAX)));
        let Some(length) = planned.or(whole.map(|run| run.end)) else { return Self::ENDLESS };
        let so_far = whole.map(|run| run.figures.statistics).unwrap_or_default();
        Self {
            lost: (length / 3).max((so_far.total_pause + so_far.stalled) * 2).max(Time::from_secs(1)),
            pauses: (5000 + 10 * length.secs() as usize).max(so_far.pauses()),
        }
    }

    /// Once true it stays true, so the answer at the end does not depend on when it was asked before.
    fn has_run_out(self, timeline: &Timeline, counted: &mut Counted) -> bool {
        let pauses = timeline.pauses[counted.pauses..].iter().map(|pause| pause.length);
        counted.lost += pauses.chain(timeline.stalls[counted.stalls..].iter().map(|stall| stall.length)).sum();
        (counted.pauses, counted.stalls) = (timeline.pauses.len(), timeline.stalls.len());
        counted.lost > self.lost || counted.pauses > self.pauses
    }
}

impl Candidate {
    /// Whatever becomes of the run.
    pub(super) fn present(inputs: &Inputs, is_cancelled: &dyn Fn() -> bool) -> Result<Self, Refusal> {
        simulation::record(inputs, Keep::Timeline, &mut |_| go_on_unless(is_cancelled())).map(Self::of)
    }

    /// `None` if the flags are refused, or the run does not come to a sound end.
    pub(super) fn attempt(inputs: &Inputs, patience: Patience, is_cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let mut counted = Counted::default();
        let run = simulation::record(inputs, Keep::Timeline, &mut |progress| {
            go_on_unless(is_cancelled() || patience.has_run_out(progress.timeline(), &mut counted))
        });
        let is_sound = |run: &Run| run.outcome != Outcome::Running && run.out_of_memory_at.is_none();
        let run =
            run.ok().filter(|run| is_sound(run) && !patience.has_run_out(&run.timeline, &mut Counted::default()))?;
        Some(Self::of(run)).filter(|candidate| !candidate.run.has_broken_down())
    }

    fn of(mut run: Run) -> Self {
        let measured = Measured::of(&run, Depth::Figures);
        let Timeline { pauses, stalls, .. } = &mut run.timeline;
        let lengths = pauses.iter_mut().map(|pause| &mut pause.length);
        lengths
            .chain(stalls.iter_mut().map(|stall| &mut stall.length))
            .for_each(|length| *length = length.scaled(MARGIN));
        Self { cautious: run.timeline.figures(Time::ZERO..=Time::MAX), flags: run.inputs.flags, run: measured }
    }

    pub fn heap(&self) -> Bytes {
        self.run.settings.heap.max
    }

    /// As the model estimates it.
    pub fn meets(&self, goals: &Goals) -> bool {
        !self.run.has_broken_down() && shortfall(&self.run.figures, goals) == 0.0
    }

    pub fn meets_with_margin(&self, goals: &Goals) -> bool {
        self.meets(goals) && shortfall(&self.cautious, goals) == 0.0
    }
}

fn go_on_unless(is_done: bool) -> ControlFlow<()> {
    if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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
