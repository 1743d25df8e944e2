//! Stepping inside a collection. This file holds the state; `screen` draws it.

mod layout;
mod look;
mod objects;
mod screen;
mod strip;

use super::action::{Action, Direction};
use super::worker::{Crash, Task, Worker};
use crate::graph::Serial;
use crate::simulation::inside::{Cue, Event, Frame, Inside, What};
use crate::simulation::{Inputs, Run};
use crate::text::{Narration, Text};
use std::sync::Arc;

/// How long a step stays while they play.
const SECONDS_PER_STEP: f64 = 1.6;

/// A collection, and the places that its things keep through all its steps.
struct Stage {
    inside: Inside,
    grid: layout::Grid,
    slots: strip::Slots,
}

pub struct Stepper {
    run: Arc<Run>,
    worker: Worker<(), Option<Stage>>,
    /// `None` until the worker has answered.
    stage: Option<Result<Option<Stage>, Crash>>,
    step: usize,
    frame: Option<(usize, Frame)>,
    sentences: (Text, Vec<String>),
    is_playing: bool,
    /// When the present step came into view, by the window's clock.
    shown_at: f64,
}

impl Stepper {
    pub fn new(window: &egui::Context, run: Arc<Run>, pause: usize, follows: Option<Serial>) -> Self {
        let replayed = run.clone();
        let worker = Worker::spawn(window, Task::Inside, move |(): &mut (), (), job| {
            let stage = |inside| Stage { grid: layout::Grid::new(&inside), slots: strip::Slots::new(&inside), inside };
            job.reply(replayed.inside(pause, follows).map(stage));
        });
        worker.request(());
        let sentences = Default::default();
        Self { run, worker, stage: None, step: 0, frame: None, sentences, is_playing: false, shown_at: 0.0 }
    }

    pub fn is_working(&self) -> bool {
        self.stage.is_none()
    }

    pub fn is_about(&self, inputs: &Inputs) -> bool {
        self.run.inputs == *inputs
    }

    fn inside(&self) -> Option<&Inside> {
        Some(&self.stage.as_ref()?.as_ref().ok()?.as_ref()?.inside)
    }

    /// While it is open, the keys and buttons that move through a run move through its steps. Tells whether it was one.
    pub fn take(&mut self, action: &Action) -> bool {
        let last = self.inside().map_or(0, |inside| inside.steps.len() - 1);
        let step = match *action {
            Action::TogglePlay => {
                self.step = if self.step == last && !self.is_playing { 0 } else { self.step };
                self.is_playing = !self.is_playing;
                return true;
            }
            Action::StepStatement(Direction::Forward) => self.step + 1,
            Action::StepStatement(Direction::Back) => self.step.saturating_sub(1),
            Action::StepCollection(Direction::Forward) => {
                (self.step + 1..last).find(|&step| self.begins_part(step)).unwrap_or(last)
            }
            Action::StepCollection(Direction::Back) => {
                (0..self.step).rfind(|&step| self.begins_part(step)).unwrap_or(0)
            }
            Action::Seek(_) => 0,
            Action::SeekEnd => last,
            Action::GoToStep(step) => step,
            Action::PerformGc => self.step,
            _ => return false,
        };
        (self.step, self.is_playing) = (step.min(last), false);
        true
    }

    fn begins_part(&self, step: usize) -> bool {
        let Some(steps) = self.inside().map(|inside| &inside.steps) else { return false };
        let is_cue = matches!(steps[step].what, What::Event(Event::Cue(cue)) if cue != Cue::Cards(0));
        is_cue || step == 0 || steps[step - 1].chapter != steps[step].chapter
    }

    /// Takes in the worker's answer, lets playing go on, and brings the frame and the sentences up to date.
    fn update(&mut self, window: &egui::Context, text: Text) {
        while let Some(reply) = self.worker.receive() {
            self.stage = Some(reply);
        }
        let Some(Ok(Some(Stage { inside, .. }))) = &self.stage else { return };
        let now = window.input(|input| input.time);
        if self.is_playing && self.frame.as_ref().is_some_and(|frame| frame.0 == self.step) {
            self.step = (self.step + usize::from(now - self.shown_at >= SECONDS_PER_STEP)).min(inside.steps.len() - 1);
            self.is_playing = self.step + 1 < inside.steps.len();
        }
        if self.is_playing {
            window.request_repaint_after_secs(0.1);
        }
        if self.frame.as_ref().is_none_or(|frame| frame.0 != self.step) {
            (self.frame, self.shown_at) = (Some((self.step, inside.frame(self.step))), now);
        }
        if self.sentences.0 != text || self.sentences.1.is_empty() {
            self.sentences = (text, Narration { text, run: &self.run, inside }.sentences());
        }
    }
}
