//! How well a guess explains a real run: it is played under that run's flags, and both are read alike.

use super::guess::Guess;
use super::outline::Outline;
use super::pace::Pace;
use super::trace::{self, Trace, gap};
use super::{IsCancelled, mean};
use crate::heap::Lifetime;
use crate::hotspot::log::GcLog;
use crate::simulation::{self, Inputs, Keep, Outcome, Run, Source};
use crate::timeline::{PauseKind, Statistics, Timeline};
use crate::units::{Bytes, Time};
use crate::workload::{Load, Memory, Workload};
use std::ops::ControlFlow;

const MOST_FLOORS: usize = 24;
/// Worse than any guess that could be played.
const HOPELESS: f64 = 100.0;
/// A guess may make so many times the full collections of the real run, and so many more.
const FULL_FACTOR: usize = 4;
const FULL_SLACK: usize = 50;
/// Beyond this many pauses, a run's start says ever less about the rest.
const SHORT_RUN: f64 = 600.0;

/// `None` if it is refused or cancelled.
pub fn play(inputs: &Inputs, is_cancelled: IsCancelled) -> Option<Run> {
    if is_cancelled() {
        return None;
    }
    simulation::record_unless(inputs, Keep::Timeline, is_cancelled).ok().filter(|run| run.outcome != Outcome::Running)
}

#[derive(Clone)]
pub struct Judge<'a> {
    pub real: &'a GcLog,
    pub trace: &'a Trace,
    pub counts: Statistics,
    pub outline: Outline,
    /// Its source is replaced by each guess.
    pub setup: Inputs,
    pub heap_max: Bytes,
    /// The step in which the real run gives the sizes of spaces.
    pub blur: f64,
    /// How much of the run is played.
    pub share: f64,
    /// How far floors lie above what is live, for a part of a run that is too short to have its own.
    pub slack: f64,
    pub is_cancelled: IsCancelled<'a>,
}

impl Judge<'_> {
    pub fn workload(&self, guess: &Guess) -> Workload {
        guess.workload(&self.outline, self.longest_life())
    }

    fn longest_life(&self) -> f64 {
        let runs = match (self.trace.floors.len(), self.outline.warm) {
            // A workload starts with an empty heap, so what a run under way holds must build up early in it.
            (1.., None) => 0.25,
            // Anything longer would pass for a leak, which these floors can show.
            (3.., Some(_)) => 0.5,
            _ => 4.0,
        };
        self.outline.duration * runs
    }

    pub fn play(&self, guess: &Guess) -> Option<Run> {
        let workload = match self.share {
            1.0 => self.workload(guess),
            share => guess.workload(&self.outline.shortened(share), self.longest_life()),
        };
        // It would collect without end before it gave up.
        let is_too_large = live_at(&workload, workload.duration.secs(), Time::ZERO) > self.heap_max.as_f64() * 1.1;
        let inputs = Inputs { source: Source::Workload(workload), ..self.setup.clone() };
        if is_too_large || (self.is_cancelled)() {
            return None;
        }
        // A guess that nearly fills the heap is as wrong, and the slowest of all to play.
        let (most, mut seen, mut full) = (self.counts.full * FULL_FACTOR + FULL_SLACK, 0, 0);
        let mut thrashes = |timeline: &Timeline| {
            let new = &timeline.pauses[std::mem::replace(&mut seen, timeline.pauses.len())..];
            full += new.iter().filter(|pause| pause.kind == PauseKind::Full).count();
            full > most
        };
        let run = simulation::record(&inputs, Keep::Timeline, &mut |progress| {
            let is_done = (self.is_cancelled)() || thrashes(progress.timeline());
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        run.ok().filter(|run| run.outcome != Outcome::Running && !thrashes(&run.timeline))
    }

    /// About a sum of relative errors.
    pub fn loss(&self, guess: &Guess) -> f64 {
        let Some(run) = self.play(guess) else { return HOPELESS + guess.point.iter().sum::<f64>().abs() };
        let Some(played) = run.inputs.source.workload() else { return HOPELESS };
        let model = trace_of(&run);
        let opening = match self.outline.warm {
            Some(_) => {
                self.trace.opening_distance_to(&model) * (SHORT_RUN / self.counts.pauses() as f64).clamp(0.05, 1.0)
            }
            None => 0.0,
        };
        let unplayed = 1.0 - run.timeline.end.share_of(played.duration);
        let slack = slack_of(&model, played).filter(|_| self.share == 1.0 || model.floors.len() > 1);
        self.trace.distance_to(&model, self.blur)
            + 4.0 * opening
            + 2.0 * (unplayed + self.floor_distance(guess, slack.unwrap_or(self.slack)))
            + self.count_distance(&trace::counts(&run.timeline))
    }

    fn floor_distance(&self, guess: &Guess, slack: f64) -> f64 {
        let workload = self.workload(guess);
        // With neither a start nor an old collection, all that the heap holds at first may be alive.
        let first = self.trace.opening.first().filter(|_| self.outline.warm.is_none() && self.trace.floors.is_empty());
        let floors = spread(&self.trace.floors).chain(first.map(|first| (0.0, first.1)));
        let expected = |at| (live_at(&workload, at, self.outline.history) + slack).max(0.0);
        mean(floors.map(|(at, level)| gap(level, expected(at), Bytes::mib(1).as_f64()))).unwrap_or_default()
    }

    fn count_distance(&self, model: &Statistics) -> f64 {
        let real = &self.counts;
        // A short part of a run is mostly the filling of an empty old generation, where there is one.
        let is_telling = self.share == 1.0 || real.young == 0 || real.pauses() as f64 * self.share > SHORT_RUN;
        let old = if is_telling { 0.3 } else { 0.0 };
        let terms = [
            (0.5, real.young + real.mixed, model.young + model.mixed),
            (old, real.full, model.full),
            (old, real.cycles, model.cycles),
            (old / 2.0 * f64::from(!trace::is_sampled(&self.real.timeline)), real.mixed, model.mixed),
        ];
        terms.iter().map(|&(weight, real, model)| weight * gap(real as f64 * self.share, model as f64, 2.0)).sum()
    }
}

pub fn trace_of(run: &Run) -> Trace {
    let resident = run.inputs.source.workload().map_or(0.0, |workload| workload.resident.as_f64());
    Trace::of(&run.timeline, &Pace::of(&run.timeline, true), resident)
}

/// Dead wood, floating garbage and regions that were not worth collecting.
pub fn slack_of(model: &Trace, played: &Workload) -> Option<f64> {
    mean(spread(&model.floors).map(|(at, level)| level - live_at(played, at, Time::ZERO)))
}

fn spread(floors: &[(f64, f64)]) -> impl Iterator<Item = (f64, f64)> {
    floors.iter().copied().step_by(floors.len().div_ceil(MOST_FLOORS).max(1))
}

/// What is alive in the heap, had the sites that free their objects already run for `history`.
fn live_at(workload: &Workload, at: f64, history: Time) -> f64 {
    let now = history + Time::from_secs_f64(at);
    let mut phases = vec![(Time::ZERO, history, 1.0)];
    if let [Load::Phases(own)] = &workload.load[..] {
        for &(length, factor) in own {
            let start = phases[phases.len() - 1].1;
            phases.push((start, start + length, factor.get()));
        }
    }
    phases.last_mut().into_iter().for_each(|last| last.1 = Time::MAX);
    phases.retain(|phase| phase.0 < now);
    let seconds_alive = |curve: Lifetime| match curve {
        Lifetime::Forever => at,
        _ => (phases.iter())
            .map(|&(start, end, factor)| {
                factor * (end.min(now) - start).secs() * curve.survival(now - end, now - start)
            })
            .sum(),
    };
    let sites = workload.sites.iter().filter(|site| site.memory == Memory::Heap);
    let parts = sites.flat_map(|site| {
        site.lifetime.parts().into_iter().map(|part| part.0 * seconds_alive(part.1) * site.rate.bytes_per_second())
    });
    workload.resident.as_f64() + parts.sum::<f64>()
}
