//! A drill in the window. This file holds its state; `sheet` draws its strip.

mod operator;
mod picker;
mod sheet;

pub use operator::{OPERATOR, gives_away};
pub use picker::{DrillPicker, Results};

use super::Achieved;
use crate::learn::drill::{Attempt, Drill, Fault, Solution, Stage, Verdict};
use crate::session::Session;
use crate::simulation::Inputs;
use crate::ui::explore::Explorer;
use crate::ui::mode::Mode;
use crate::ui::panes::{Pane, Panes};
use crate::ui::worker::{Crash, Task, Worker};

#[derive(Clone, Debug)]
pub enum DrillAction {
    Name(Fault),
    Hint,
    Submit(Solution),
    GiveUp,
    /// In the debrief.
    ShowFault,
    ShowAnswer,
}

/// What came of the learner's last answer, where that did not end the stage.
enum Reply {
    WrongFault(Fault),
    Graded(Solution, Verdict),
    Crashed(Crash),
}

pub struct Examiner {
    drill: Drill,
    answered: Inputs,
    worker: Worker<Solution, (Solution, Verdict)>,
    reply: Option<Reply>,
    /// The stage for which the views were last set.
    arranged: Option<Stage>,
}

impl Examiner {
    pub fn new(window: &egui::Context, seed: u32) -> Self {
        let drill = Drill::new(seed);
        let own = drill.clone();
        let worker = Worker::spawn(window, Task::Drill, move |(): &mut (), solution: Solution, job| {
            if let Some(verdict) = own.grade(&solution, || job.is_superseded()) {
                job.reply((solution, verdict));
            }
        });
        Self { answered: drill.answered(), drill, worker, reply: None, arranged: None }
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }

    /// Whether `inputs` are the drill's own, so that nothing is lost by leaving them.
    pub fn has_set(&self, inputs: &Inputs) -> bool {
        [&self.drill.inputs, &self.answered].contains(&inputs)
    }

    pub fn apply(&mut self, action: DrillAction, session: &mut Session, explorer: &mut Explorer) {
        let Some(attempt) = &mut session.drill else { return };
        self.reply = None;
        match action {
            DrillAction::Name(fault) => self.reply = (!attempt.name(fault)).then_some(Reply::WrongFault(fault)),
            DrillAction::Hint => attempt.take_hint(),
            DrillAction::Submit(solution) => self.worker.request(solution),
            DrillAction::GiveUp => attempt.stage = Stage::GivenUp,
            DrillAction::ShowFault => explorer.change_to(session, self.drill.inputs.clone()),
            DrillAction::ShowAnswer => explorer.change_to(session, self.answered.clone()),
        }
    }

    fn receive(&mut self, attempt: &mut Attempt) {
        while let Some(graded) = self.worker.receive() {
            match graded {
                _ if attempt.is_over() => {}
                Ok((_, Verdict::Solved)) => attempt.stage = Stage::Solved,
                Ok((solution, verdict)) => {
                    attempt.is_helped |= matches!(verdict, Verdict::Innocent { .. });
                    self.reply = Some(Reply::Graded(solution, verdict));
                }
                Err(crash) => self.reply = Some(Reply::Crashed(crash)),
            }
        }
    }

    /// Takes in the model's verdict, and sets the views for a new stage. Gives the mode to switch to.
    pub fn follow(
        &mut self,
        session: &mut Session,
        explorer: &mut Explorer,
        panes: &mut Panes,
        achieved: &mut Achieved,
    ) -> Option<Mode> {
        self.receive(session.drill.as_mut()?);
        let attempt = session.drill?;
        let was = self.arranged.replace(attempt.stage);
        if was == Some(attempt.stage) {
            return None;
        }
        if !attempt.is_over() {
            let needs_flags = attempt.stage == Stage::Mending && !self.drill.fault.is_leak();
            let is_in_dump = session.dump.as_ref().is_some_and(|dump| !dump.view.is_hidden);
            return needs_flags.then_some(Mode::Explore).or((was.is_none() && !is_in_dump).then_some(Mode::Monitor));
        }
        // A debrief that was opened from a file may be someone else's.
        if was.is_some() {
            achieved.drills.note(attempt);
            explorer.change_to(session, self.drill.inputs.clone());
        }
        explorer.point_at_findings();
        panes.point_at(Some(Pane::Why), &[Pane::Workload, Pane::Graph]);
        Some(Mode::Explore)
    }
}
