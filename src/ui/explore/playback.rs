//! Moves the time cursor: playing, seeking and stepping.

use super::pace::Pace;
use super::runs::Shown;
use super::scenes::Step;
use crate::session::View;
use crate::timeline::{Pause, Timeline};
use crate::ui::action::Direction;
use crate::units::Time;

/// What the cursor moves through: a run of the model, or a real log.
pub trait Played {
    fn timeline(&self) -> &Timeline;
    fn pace(&self) -> &Pace;
    fn is_whole(&self) -> bool;

    fn end(&self) -> Time {
        self.timeline().end
    }
}

impl Played for Shown {
    fn timeline(&self) -> &Timeline {
        &self.run.timeline
    }

    fn pace(&self) -> &Pace {
        &self.pace
    }

    fn is_whole(&self) -> bool {
        Shown::is_whole(self)
    }
}

pub struct Playback {
    pub is_playing: bool,
    pub speed: f64,
    /// How much of the run the plots show, if not all. That much takes as long to play as the whole otherwise does.
    pub in_view: Option<Time>,
    /// Statements still to step over, negative for back. Only a replay knows where they start.
    pub steps: i32,
    /// The cursor as playing left it, with its finer place on the scrubber.
    playhead: Option<(Time, f64)>,
}

impl Playback {
    pub fn new() -> Self {
        Self { is_playing: false, speed: 1.0, in_view: None, steps: 0, playhead: None }
    }

    pub fn play_from_start(&mut self, view: &mut View) {
        self.seek(view, Time::ZERO);
        view.selected_pause = None;
        self.is_playing = true;
    }

    pub fn toggle(&mut self, view: &mut View, shown: Option<&impl Played>) {
        if self.is_playing {
            self.is_playing = false;
        } else if shown.is_some_and(|shown| shown.is_whole() && view.cursor >= shown.end()) {
            self.play_from_start(view);
        } else {
            (self.is_playing, self.steps, view.selected_pause) = (true, 0, None);
        }
    }

    pub fn advance(&mut self, view: &mut View, shown: &impl Played, seconds: f64) {
        if view.cursor > shown.end() {
            self.is_playing = !shown.is_whole();
            return;
        }
        let pace = shown.pace();
        let position = match self.playhead {
            Some((at, position)) if at == view.cursor && pace.time(position) == at => position,
            _ => pace.position(view.cursor),
        };
        let position = (position + seconds * self.speed / self.seconds_for(pace)).min(1.0);
        view.cursor = pace.time(position);
        self.playhead = Some((view.cursor, position));
        self.is_playing = view.cursor < shown.end() || !shown.is_whole();
    }

    /// How long the whole run takes to play at normal speed.
    pub fn seconds_for(&self, pace: &Pace) -> f64 {
        match (pace, self.in_view) {
            (Pace::Even(end), Some(in_view)) => pace.seconds() * end.share_of(in_view).max(1.0),
            _ => pace.seconds(),
        }
    }

    pub fn stop(&mut self) {
        (self.is_playing, self.steps, self.playhead) = (false, 0, None);
    }

    pub fn seek(&mut self, view: &mut View, at: Time) {
        self.stop();
        view.cursor = at;
    }

    pub fn step_statement(&mut self, direction: Direction) {
        self.is_playing = false;
        self.steps += if direction == Direction::Forward { 1 } else { -1 };
    }

    /// Takes over where a replay's steps led, unless the cursor has gone elsewhere since.
    pub fn finish_step(&mut self, view: &mut View, end: Time, step: Step) {
        if self.steps != 0 && step.from == view.cursor.min(end) {
            view.cursor = step.to;
            self.steps -= step.count;
        }
    }

    pub fn step_collection(&mut self, view: &mut View, shown: Option<&impl Played>, direction: Direction) {
        let Some(shown) = shown else { return };
        let (pauses, cursor) = (&shown.timeline().pauses, view.cursor.min(shown.end()));
        let here = explained_pause(view, pauses).filter(|&index| pauses[index].at == cursor);
        let passed = pauses.partition_point(|pause| pause.at <= cursor);
        let target = match direction {
            Direction::Forward => Some(here.map_or(passed, |index| index + 1)).filter(|&index| index < pauses.len()),
            Direction::Back => here.unwrap_or(pauses.partition_point(|pause| pause.at < cursor)).checked_sub(1),
        };
        let edge = if direction == Direction::Forward { shown.end() } else { Time::ZERO };
        self.seek(view, target.map_or(edge, |index| pauses[index].at));
        // Only a pause that shares its instant with a later one needs pinning.
        view.selected_pause = None;
        if target != explained_pause(view, pauses) {
            view.selected_pause = target;
        }
    }

    pub fn select_pause(&mut self, view: &mut View, shown: Option<&impl Played>, index: Option<usize>) {
        view.selected_pause = index;
        if let Some(pause) = shown.zip(index).and_then(|(shown, index)| shown.timeline().pauses.get(index)) {
            self.seek(view, pause.at);
        }
    }
}

/// The pause that was picked, or else the latest at the cursor.
pub fn explained_pause(view: &View, pauses: &[Pause]) -> Option<usize> {
    let latest = || pauses.partition_point(|pause| pause.at <= view.cursor).checked_sub(1);
    view.selected_pause.filter(|&index| index < pauses.len()).or_else(latest)
}
