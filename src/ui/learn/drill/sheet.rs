//! The strip of a drill: the complaint, what to do next, and the hints or the verdict. Afterwards, the debrief.

use super::{DrillAction, Examiner, Reply};
use crate::graph::Trail;
use crate::learn::drill::{Attempt, Drill, Fault, Solution, Stage};
use crate::session::Session;
use crate::simulation::Inputs;
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, FileAction};
use crate::ui::learn::prose::prose;
use crate::ui::learn::strip::{Place, strip};
use crate::ui::theme::colors;
use egui::{Align, Button, Layout, TextWrapMode, Ui};
use strum::VariantArray;

struct Sheet<'a> {
    examiner: &'a Examiner,
    attempt: Attempt,
    inputs: &'a Inputs,
    trail: Option<&'a Trail>,
    text: Text,
    actions: &'a mut Vec<Action>,
}

impl Examiner {
    /// `trail` is the one that a heap dump has on show.
    pub fn show(&self, ui: &mut Ui, session: &Session, trail: Option<&Trail>, text: Text, actions: &mut Vec<Action>) {
        let (Some(attempt), drill) = (session.drill, &self.drill) else { return };
        let mut sheet = Sheet { examiner: self, attempt, inputs: &session.inputs, trail, text, actions };
        strip(ui, attempt.stage as usize, text, |ui, place| match (place, attempt.stage) {
            (Place::Heading, _) => sheet.heading(ui),
            (Place::Left, Stage::Naming | Stage::Mending) => {
                prose(ui, &text.complaint(drill), text);
                ui.add_space(3.0);
                ui.weak(text.drill_goals(drill));
            }
            (Place::Middle, Stage::Naming) => sheet.naming(ui),
            (Place::Middle, Stage::Mending) => sheet.mending(ui),
            (Place::Right, Stage::Naming | Stage::Mending) => sheet.replies(ui),
            (Place::Left, _) => sheet.result(ui),
            (Place::Middle, _) => sheet.answer(ui),
            (Place::Right, _) => prose(ui, &text.recognising(drill.fault), text),
        });
    }
}

impl Sheet<'_> {
    fn offer(&mut self, ui: &mut Ui, is_enabled: bool, button: Button, action: impl FnOnce() -> DrillAction) {
        if ui.add_enabled(is_enabled, button.wrap_mode(TextWrapMode::Extend)).clicked() {
            self.actions.push(Action::Drill(action()));
        }
    }

    fn heading(&mut self, ui: &mut Ui) {
        let (text, attempt) = (self.text, self.attempt);
        ui.colored_label(colors(ui).accent, tr!(text, "drill-title", seed = attempt.seed));
        ui.weak(match attempt.stage {
            Stage::Naming => tr!(text, "drill-stage-naming"),
            Stage::Mending => tr!(text, "drill-stage-mending"),
            Stage::Solved | Stage::GivenUp => tr!(text, "drill-stage-debrief"),
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let small = |id| Button::new(tr!(text, id)).small();
            if !attempt.is_over() {
                self.offer(ui, true, small("drill-give-up"), || DrillAction::GiveUp);
                self.offer(ui, attempt.has_hint(), small("drill-hint"), || DrillAction::Hint);
            } else if ui.add(small("drill-another").fill(colors(ui).selection)).clicked() {
                self.actions.push(Action::File(FileAction::Drill(Attempt::new(Drill::random_seed()))));
            }
        });
    }

    fn naming(&mut self, ui: &mut Ui) {
        ui.label(tr!(self.text, "drill-question"));
        ui.horizontal_wrapped(|ui| {
            for &fault in Fault::VARIANTS {
                self.offer(ui, true, Button::new(self.text.fault_name(fault)), || DrillAction::Name(fault));
            }
        });
    }

    fn mending(&mut self, ui: &mut Ui) {
        let (text, inputs, fault) = (self.text, self.inputs, self.examiner.drill.fault);
        ui.colored_label(colors(ui).better, tr!(text, "drill-named", fault = text.fault_name(fault)));
        prose(ui, &tr!(text, if fault.is_leak() { "drill-task-leak" } else { "drill-task-flags" }), text);
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            let fill = colors(ui).selection;
            let field = self.trail.filter(|_| fault.is_leak()).map(|trail| Solution::field(&trail.root));
            if let Some(solution @ Solution::Field(name)) = &field {
                let button = Button::new(tr!(text, "drill-point", field = name)).fill(fill);
                self.offer(ui, true, button, || DrillAction::Submit(solution.clone()));
            }
            let button = Button::new(tr!(text, "drill-check"));
            let button = if fault.is_leak() { button } else { button.fill(fill) };
            self.offer(ui, true, button, || DrillAction::Submit(Solution::Flags(Box::new(inputs.clone()))));
        });
    }

    fn replies(&mut self, ui: &mut Ui) {
        let (text, examiner) = (self.text, self.examiner);
        let failure = match &examiner.reply {
            _ if examiner.is_working() => return drop(ui.weak(tr!(text, "learn-checking"))),
            Some(Reply::WrongFault(fault)) => Some(text.wrong_fault(*fault)),
            Some(Reply::Graded(Solution::Flags(graded), _)) if **graded != *self.inputs => None,
            Some(Reply::Graded(_, verdict)) => Some(text.drill_verdict(&examiner.drill, verdict)),
            Some(Reply::Crashed(crash)) => Some(crash.message(text)),
            None => None,
        };
        if let Some(failure) = failure {
            ui.colored_label(colors(ui).warning, tr!(text, "learn-wrong"));
            prose(ui, &failure, text);
        } else if self.attempt.hints == 0 && self.attempt.stage == Stage::Naming {
            ui.weak(tr!(text, "drill-tools"));
        }
        for hint in text.hints(self.attempt) {
            prose(ui, &tr!(text, "drill-hint-given", hint = hint), text);
        }
    }

    fn result(&mut self, ui: &mut Ui) {
        let (text, fault) = (self.text, self.examiner.drill.fault);
        ui.horizontal_wrapped(|ui| {
            if self.attempt.stage == Stage::Solved {
                let id = if self.attempt.is_helped { "drill-solved-helped" } else { "drill-solved" };
                ui.colored_label(colors(ui).better, tr!(text, id));
            }
            ui.strong(tr!(text, "drill-was", fault = text.fault_name(fault)));
        });
        ui.label(tr!(text, if fault == Fault::Healthy { "drill-no-evidence" } else { "drill-evidence" }));
    }

    fn answer(&mut self, ui: &mut Ui) {
        let (text, Examiner { drill, answered, .. }) = (self.text, self.examiner);
        prose(ui, &text.known_answer(drill), text);
        ui.add_space(2.0);
        if *self.inputs != drill.inputs {
            self.offer(ui, true, Button::new(tr!(text, "drill-show-fault")), || DrillAction::ShowFault);
        } else if *answered != drill.inputs {
            self.offer(ui, true, Button::new(tr!(text, "drill-show-answer")), || DrillAction::ShowAnswer);
        }
    }
}
