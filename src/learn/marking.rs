//! Runs a step before and after its change, and says which answer is right.

use super::{Claim, Ending, Found, Moment, Observed, Step};
use crate::simulation::{self, Inputs, Keep, Outcome, Replay, Run};
use crate::timeline::PauseKind;
use crate::units::Time;
use std::sync::Arc;

/// A line is looked for among this many statements.
const MOST_STATEMENTS: usize = 200_000;

/// A [`Moment`] in one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    pub cursor: Time,
    pub pause: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    /// Before and after the change. `None` where the run has no such moment.
    pub cues: [Option<Cue>; 2],
    pub endings: [Ending; 2],
    /// The choices whose claims hold. A sound step has one.
    pub right: Vec<usize>,
    /// What the right answer rests on.
    pub found: Vec<Found>,
    /// Of the step's own claims, those that do not hold, with their numbers.
    pub untrue: Vec<(Claim, Vec<Found>)>,
}

impl Marked {
    /// `None` once `is_cancelled`.
    pub fn of(step: &Step, inputs: &[Inputs; 2], is_cancelled: impl Fn() -> bool) -> Option<Self> {
        let record = |inputs| simulation::record_unless(inputs, Keep::Timeline, &is_cancelled);
        let before = record(&inputs[0]);
        let after = if inputs[1] == inputs[0] { before.clone() } else { record(&inputs[1]) };
        if [&before, &after].iter().any(|run| run.as_ref().is_ok_and(|run| run.outcome == Outcome::Running)) {
            return None;
        }
        let marked = Self::of_observed(step, &Observed::of(&before), &Observed::of(&after));
        let cues = [(before, step.at), (after, step.then_at.unwrap_or(step.at))];
        Some(Self { cues: cues.map(|(run, at)| run.map_or(Some(Cue::default()), |run| cue(run, at))), ..marked })
    }

    /// With no cues.
    pub fn of_observed(step: &Step, before: &Observed, after: &Observed) -> Self {
        let choices = step.ask.iter().flat_map(|ask| &ask.choices).enumerate();
        let (right, claims): (_, Vec<_>) = choices.filter(|(_, choice)| choice.when.holds(before, after)).unzip();
        let mut found = Vec::new();
        for number in claims.iter().flat_map(|choice| choice.when.numbers(before, after)) {
            if !found.contains(&number) {
                found.push(number);
            }
        }
        let own = step.given.iter().map(|claim| (claim, before)).chain(step.claims.iter().map(|claim| (claim, after)));
        let untrue = own.filter(|(claim, run)| !claim.holds(before, run));
        let untrue = untrue.map(|(claim, run)| (claim.clone(), claim.numbers(before, run))).collect();
        Self { cues: [None; 2], endings: [before.ending.clone(), after.ending.clone()], right, found, untrue }
    }
}

fn cue(run: Run, moment: Moment) -> Option<Cue> {
    let pauses = &run.timeline.pauses;
    let of_pause = |index: usize| Some(Cue { cursor: pauses.get(index)?.at, pause: Some(index) });
    let cursor = match moment {
        Moment::Pause(index) => return of_pause(index),
        Moment::FirstFull => return of_pause(pauses.iter().position(|pause| pause.kind == PauseKind::Full)?),
        Moment::End => run.timeline.end,
        Moment::Time(at) => at.min(run.timeline.end),
        Moment::Line(line) => {
            let mut replay = Replay::new(Arc::new(run));
            let statements = std::iter::from_fn(|| Some((replay.next_statement()?, replay.line())));
            statements.take(MOST_STATEMENTS).find(|statement| statement.1 == Some(line))?.0
        }
    };
    Some(Cue { cursor, pause: None })
}
