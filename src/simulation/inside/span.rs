//! Which pauses, and which turns of the collector, make up one collection.

use crate::simulation::Run;
use crate::simulation::state::State;
use crate::timeline::{CycleStep, Pause, PauseKind, Timeline};
use crate::units::Time;
use std::ops::RangeInclusive;

/// Work beside the program that leaves no pause or phase on record is shown for at most this many turns.
const MOST_QUIET_TURNS: usize = 32;

pub struct Span {
    pub pauses: RangeInclusive<usize>,
    pub is_cycle: bool,
    pub start: Time,
    pub end: Time,
}

fn ends_cycle(step: CycleStep) -> bool {
    use CycleStep::*;
    matches!(step, Cleanup | FinalUpdateRefs | FinalRoots | Degenerated)
}

/// Prepare Mixed is an ordinary young collection.
fn step_of(pause: &Pause) -> Option<CycleStep> {
    pause.step.filter(|&step| step != CycleStep::PrepareMixed)
}

impl Span {
    /// A pause by itself, or the whole concurrent cycle that it belongs to.
    pub fn around(timeline: &Timeline, index: usize) -> Option<Self> {
        let (pauses, at) = (&timeline.pauses, timeline.pauses.get(index)?.at);
        let is_in_cycle = |index: &usize| pauses[*index].kind != PauseKind::Full;
        let with_step = |index: usize| Some((index, step_of(&pauses[index])?));
        let earlier = (0..=index).rev().take_while(is_in_cycle).filter_map(with_step);
        let mut earlier = earlier.take_while(|&(other, step)| other == index || !ends_cycle(step));
        let first = with_step(index).and_then(|_| earlier.find(|&(_, step)| step.begins_cycle()));
        let Some((first, _)) = first else {
            return Some(Self { pauses: index..=index, is_cycle: false, start: at, end: at });
        };
        let mut last = first;
        for (later, step) in (first + 1..pauses.len()).take_while(is_in_cycle).filter_map(with_step) {
            if step.begins_cycle() || step_of(&pauses[last]).is_some_and(ends_cycle) {
                break;
            }
            last = later;
        }
        // The phases that follow the last pause, each starting where the one before it ends.
        let next = pauses[last + 1..].iter().find(|pause| step_of(pause).is_some()).map_or(Time::MAX, |pause| pause.at);
        let following = timeline.phases.iter().filter(|phase| phase.end <= next);
        let end = following.fold(pauses[last].at, |end, phase| if phase.start == end { phase.end } else { end });
        Some(Self { pauses: first..=last, is_cycle: true, start: pauses[first].at, end })
    }

    /// The run just before the collection. `prepare` sees it at a checkpoint before `since`.
    pub fn approach(&self, run: &Run, since: Time, prepare: impl FnOnce(&mut State)) -> State {
        let mut state = run.checkpoints.latest(|checkpoint| checkpoint.at < since).restore(None);
        prepare(&mut state);
        if !self.start.is_zero() {
            while state.step(self.start - Time::TICK, &mut Timeline::default()) {}
        }
        state
    }

    /// Gives the next turn. `false` once the collection is over.
    pub fn step(&self, state: &mut State, timeline: &mut Timeline) -> bool {
        let is_over = !self.is_cycle && state.actors.pauses > *self.pauses.end();
        // A replay that is asked for the instant of a pause stops at the first one there.
        !is_over && state.actors.settled <= self.end && state.step(self.end + Time::TICK, timeline)
    }

    /// The turns that do the collection's work, counted from [`Self::approach`], each with whether it has a pause. A
    /// rehearsal finds them, since the heap must be looked at before each and that is too slow to do before all.
    pub fn turns(&self, run: &Run) -> Vec<(usize, bool)> {
        let (mut state, mut turns, mut quiet) = (self.approach(run, self.start, |_| ()), Vec::new(), 0);
        for turn in 0.. {
            let (known, mut timeline) = (state.actors.pauses, Timeline::default());
            if !self.step(&mut state, &mut timeline) || known > *self.pauses.end() && state.actors.settled > self.end {
                break;
            }
            let mut pauses = timeline.pauses.iter().zip(known..).filter(|(_, index)| self.pauses.contains(index));
            let is_own = pauses.any(|(pause, _)| !self.is_cycle || pause.step.is_some());
            let has_pause = !timeline.pauses.is_empty();
            if !is_own
                && known > *self.pauses.end()
                && timeline.pauses.iter().any(|pause| pause.step.is_some())
                && timeline.phases.is_empty()
            {
                break;
            }
            let is_quiet = !has_pause && !timeline.samples.is_empty() && quiet < MOST_QUIET_TURNS;
            if is_own || !turns.is_empty() && (!timeline.phases.is_empty() || is_quiet) {
                quiet += usize::from(is_quiet);
                turns.push((turn, has_pause));
            }
        }
        turns
    }
}
