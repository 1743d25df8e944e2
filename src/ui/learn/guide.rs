//! Whoever leads through the session: a lesson's coach or a drill's examiner.

use super::Achieved;
use super::coach::Coach;
use super::drill::Examiner;
use crate::graph::Trail;
use crate::session::Session;
use crate::text::Text;
use crate::ui::action::Action;
use crate::ui::explore::Explorer;
use crate::ui::files::Document;
use crate::ui::mode::Mode;
use crate::ui::panes::Panes;
use egui::{Context, Ui};

pub enum Guide {
    Lesson(Box<Coach>),
    Drill(Box<Examiner>),
}

impl Guide {
    /// `None` for a session that is neither.
    pub fn of(window: &Context, session: &mut Session, explorer: &mut Explorer) -> Option<Self> {
        if session.real.is_some() {
            return None;
        }
        let coach = Coach::of(window, session, explorer).map(|coach| Self::Lesson(coach.into()));
        coach.or_else(|| Some(Self::Drill(Examiner::new(window, session.drill?.seed).into())))
    }

    pub fn is_working(&self) -> bool {
        match self {
            Self::Lesson(coach) => coach.is_working(),
            Self::Drill(examiner) => examiner.is_working(),
        }
    }

    /// An examiner needs none: the learner submits the answer again.
    pub fn recover(&mut self) {
        if let Self::Lesson(coach) = self {
            coach.recover();
        }
    }

    /// `trail` is the one that a heap dump has on show.
    pub fn show(&self, ui: &mut Ui, session: &Session, trail: Option<&Trail>, text: Text, actions: &mut Vec<Action>) {
        match self {
            Self::Lesson(coach) => coach.show(ui, text, actions),
            Self::Drill(examiner) => examiner.show(ui, session, trail, text, actions),
        }
    }

    /// Comes after the frame's actions. Gives the mode to switch to.
    pub fn follow(
        &mut self,
        document: &mut Document,
        explorer: &mut Explorer,
        panes: &mut Panes,
        achieved: &mut Achieved,
    ) -> Option<Mode> {
        let session = &mut document.session;
        let (mode, has_set_inputs) = match self {
            Self::Lesson(coach) => (coach.follow(session, explorer, panes), coach.has_set(&session.inputs)),
            Self::Drill(examiner) => {
                (examiner.follow(session, explorer, panes, achieved), examiner.has_set(&session.inputs))
            }
        };
        if has_set_inputs {
            document.take_inputs_as_saved();
        }
        mode
    }
}
