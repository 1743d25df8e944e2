//! The strip that leads through a lesson: what to look at, what to predict, what to change, and what came of it.

use super::prose::prose;
use super::strip::{Place, strip};
use super::{Achieved, sight};
use crate::learn::{Change, Lesson, Marked, Step};
use crate::session::Session;
use crate::simulation::Inputs;
use crate::text::Text;
use crate::tr;
use crate::ui::action::Action;
use crate::ui::explore::Explorer;
use crate::ui::mode::Mode;
use crate::ui::panes::Panes;
use crate::ui::theme::colors;
use crate::ui::widgets::{Icon, crashed, quiet_button};
use crate::ui::worker::{Crash, Task, Worker};
use egui::{Align, Button, Label, Layout, RichText, Ui};
use std::sync::Arc;

#[derive(Clone, Copy, Debug)]
pub enum LessonAction {
    GoTo(usize),
    Choose(usize),
    MakeChange,
    Finish,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Predicting,
    Changing,
    Answered,
}

pub struct Coach {
    lesson: Arc<Lesson>,
    /// For each step, before and after its change.
    inputs: Vec<[Inputs; 2]>,
    worker: Worker<usize, (usize, Marked)>,
    step: usize,
    marked: Option<Result<Marked, Crash>>,
    chosen: Option<usize>,
    phase: Phase,
    /// The phase for which the views were last set.
    pointed: Option<Phase>,
    /// The step that was asked for once, at the cost of changes that the learner made unbidden.
    warned_of: Option<usize>,
}

impl Coach {
    /// `None` for a session with no lesson. One that was saved part of the way through keeps the learner's inputs.
    pub fn of(window: &egui::Context, session: &mut Session, explorer: &mut Explorer) -> Option<Self> {
        let lesson = session.lesson.clone()?;
        let inputs: Vec<_> = lesson.inputs(&session.inputs).collect();
        let (own_lesson, own_inputs) = (lesson.clone(), inputs.clone());
        let worker = Worker::spawn(window, Task::Lesson, move |(): &mut (), step: usize, job| {
            if let Some(marked) = Marked::of(&own_lesson.steps[step], &own_inputs[step], || job.is_superseded()) {
                job.reply((step, marked));
            }
        });
        let is_untouched = session.view.step == 0 && lesson.base.as_ref() == Some(&session.inputs);
        let mut coach = Self {
            lesson,
            inputs,
            worker,
            step: 0,
            marked: None,
            chosen: None,
            phase: Phase::Predicting,
            pointed: None,
            warned_of: None,
        };
        coach.begin(session.view.step);
        // The question is asked again, so the change must not be there already.
        if is_untouched || coach.has_set(&session.inputs) {
            explorer.start_from(session, coach.inputs[coach.step][0].clone());
        }
        Some(coach)
    }

    fn begin(&mut self, step: usize) {
        self.step = step.min(self.lesson.steps.len() - 1);
        (self.marked, self.chosen, self.phase, self.pointed) = (None, None, Phase::Predicting, None);
        self.warned_of = None;
        self.worker.request(self.step);
    }

    fn current(&self) -> &Step {
        &self.lesson.steps[self.step]
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn recover(&mut self) {
        if self.marked.take_if(|marked| marked.is_err()).is_some() {
            self.worker.request(self.step);
        }
    }

    /// Whether `inputs` are the lesson's own, so that nothing is lost by leaving them.
    pub fn has_set(&self, inputs: &Inputs) -> bool {
        self.inputs[self.step].iter().any(|own| Change::is_made(inputs, own))
    }

    /// Gives the mode to switch to.
    pub fn apply(
        &mut self,
        action: LessonAction,
        session: &mut Session,
        explorer: &mut Explorer,
        achieved: &mut Achieved,
    ) -> Option<Mode> {
        match action {
            LessonAction::GoTo(step) if !self.has_set(&session.inputs) && self.warned_of != Some(step) => {
                self.warned_of = Some(step);
            }
            LessonAction::GoTo(step) => {
                self.begin(step);
                session.view.step = self.step;
                explorer.start_from(session, self.inputs[self.step][0].clone());
            }
            LessonAction::Choose(choice) => self.chosen = Some(choice),
            LessonAction::MakeChange => explorer.change_to(session, self.inputs[self.step][1].clone()),
            LessonAction::Finish => {
                achieved.lessons.insert(Text::default().words(&self.lesson.title).to_owned());
                return Some(Mode::Learn);
            }
        }
        None
    }

    /// Follows what the learner has done, and points at the view that the step is about. Gives the mode to switch to.
    pub fn follow(&mut self, session: &Session, explorer: &mut Explorer, panes: &mut Panes) -> Option<Mode> {
        while let Some(reply) = self.worker.receive() {
            if reply.as_ref().map_or(true, |(step, _)| *step == self.step) {
                self.marked = Some(reply.map(|(_, marked)| marked));
            }
        }
        let step = self.current();
        self.phase = self.phase.max(match self.chosen {
            None if step.ask.is_some() => Phase::Predicting,
            _ if !step.change.is_empty() && !Change::is_made(&session.inputs, &self.inputs[self.step][1]) => {
                Phase::Changing
            }
            _ => Phase::Answered,
        });
        let cues = self.marked.as_ref()?.as_ref().ok()?.cues;
        let was = self.pointed.replace(self.phase);
        let step = self.current();
        let (sight, cue) = match self.phase {
            _ if was == Some(self.phase) => return None,
            // The flags and the program are in Explore, whichever view the step began with.
            Phase::Changing if was.is_some() => {
                explorer.stepper = None;
                return Some(Mode::Explore);
            }
            Phase::Answered => (step.then_look.unwrap_or(step.look), cues[1]),
            Phase::Predicting | Phase::Changing => (step.look, cues[0]),
        };
        let (mode, pane, pointing) = sight::place(sight, cue.unwrap_or_default());
        panes.point_at(pane, sight::not_needed(pane));
        explorer.point(pointing);
        Some(mode)
    }

    pub fn show(&self, ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
        strip(ui, self.step, text, |ui, place| match place {
            Place::Heading => self.heading(ui, text, actions),
            Place::Left => prose(ui, text.words(&self.current().say), text),
            Place::Middle => self.question(ui, text, actions),
            Place::Right => self.outcome(ui, text, actions),
        });
    }

    fn heading(&self, ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
        ui.add(Label::new(RichText::new(text.words(&self.lesson.title)).color(colors(ui).accent)).truncate());
        ui.weak(tr!(text, "learn-step", number = self.step + 1, count = self.lesson.steps.len()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (is_last, is_answered) = (self.step + 1 == self.lesson.steps.len(), self.phase == Phase::Answered);
            let (id, action) = match (is_last, is_answered) {
                (true, _) => ("learn-finish", LessonAction::Finish),
                (_, true) => ("learn-next", LessonAction::GoTo(self.step + 1)),
                (_, false) => ("learn-skip", LessonAction::GoTo(self.step + 1)),
            };
            let onwards = Button::new(tr!(text, id)).small();
            let onwards = if is_answered { onwards.fill(colors(ui).selection) } else { onwards };
            if ui.add_enabled(is_answered || !is_last, onwards).clicked() {
                actions.push(Action::Lesson(action));
            }
            if ui.add_enabled(self.step > 0, Button::new(tr!(text, "learn-back")).small()).clicked() {
                actions.push(Action::Lesson(LessonAction::GoTo(self.step - 1)));
            }
            if quiet_button(ui, Icon::Undo, &tr!(text, "learn-again")).clicked() {
                actions.push(Action::Lesson(LessonAction::GoTo(self.step)));
            }
        });
    }

    /// Once it may be told.
    fn verdict(&self) -> Option<&Marked> {
        self.marked.as_ref()?.as_ref().ok().filter(|_| self.phase == Phase::Answered)
    }

    fn question(&self, ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
        let Some(ask) = &self.current().ask else { return };
        prose(ui, text.words(&ask.text), text);
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            for (index, choice) in ask.choices.iter().enumerate() {
                let mut words = RichText::new(text.words(&choice.text).replace('`', ""));
                if self.verdict().is_some_and(|marked| marked.right.contains(&index)) {
                    words = RichText::new(format!("✔ {}", words.text())).color(colors(ui).better);
                }
                let button =
                    Button::new(words).selected(self.chosen == Some(index)).wrap_mode(egui::TextWrapMode::Extend);
                if ui.add(button).clicked() && self.phase != Phase::Answered {
                    actions.push(Action::Lesson(LessonAction::Choose(index)));
                }
            }
        });
    }

    fn outcome(&self, ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
        let step = self.current();
        if self.warned_of.is_some() {
            ui.colored_label(colors(ui).warning, tr!(text, "learn-own-changes"));
        }
        match (self.phase, &self.marked) {
            (_, Some(Err(crash))) => actions.extend(crashed(ui, crash, text).then_some(Action::RunAgain)),
            (Phase::Predicting, _) => drop(ui.weak(tr!(text, "learn-predict"))),
            (Phase::Changing, _) => {
                ui.horizontal(|ui| {
                    ui.colored_label(colors(ui).accent, tr!(text, "learn-your-turn"));
                    if ui.small_button(tr!(text, "learn-do-it")).clicked() {
                        actions.push(Action::Lesson(LessonAction::MakeChange));
                    }
                });
                prose(ui, &text.instructions(&step.change, &self.inputs[self.step][0]).join(" "), text);
            }
            (Phase::Answered, None) => drop(ui.weak(tr!(text, "learn-checking"))),
            (Phase::Answered, Some(Ok(marked))) => {
                if let Some(is_right) = self.chosen.map(|chosen| marked.right.contains(&chosen)) {
                    ui.horizontal_wrapped(|ui| {
                        let colour = if is_right { colors(ui).better } else { colors(ui).warning };
                        ui.colored_label(colour, tr!(text, if is_right { "learn-right" } else { "learn-wrong" }));
                        ui.weak(marked.found.iter().map(|found| text.found(found)).collect::<Vec<_>>().join(" · "));
                    });
                }
                prose(ui, text.words(&step.explain), text);
                for flaw in text.step_flaws(step, &self.inputs[self.step], marked) {
                    ui.colored_label(colors(ui).error, flaw);
                }
            }
        }
    }
}
