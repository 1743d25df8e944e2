//! The question before a real run: which JDK, the exact command line, and the code.

use super::screen::Facts;
use crate::hotspot::Lines;
use crate::hotspot::verify::{self, Plan, VerifyError};
use crate::simulation::{Inputs, Limit};
use crate::text::{Text, harmless};
use crate::tr;
use crate::ui::action::{Action, FileAction, Purpose};
use crate::ui::findings::Parcel;
use crate::ui::focus::Keyed;
use crate::ui::theme::colors;
use crate::ui::widgets::{callout, explanation};
use crate::units::Time;
use egui::{Align, Button, Frame, Label, Layout, RichText, ScrollArea, TextEdit, Ui, vec2};
use std::path::PathBuf;
use std::sync::Arc;

pub enum Answer {
    Run(Box<Plan>),
    PlanAgain,
    Close,
}

#[derive(Default)]
pub struct Form {
    jdk: String,
    length: String,
    /// The two as the plan on show was made from them.
    planned: [String; 2],
}

impl Form {
    /// What to make a plan of, and on which JDK.
    pub fn asked(&mut self, inputs: &Inputs) -> (Inputs, Option<PathBuf>) {
        self.planned = [self.jdk.clone(), self.length.clone()];
        let until = self.length.parse().ok().filter(|_| inputs.source.workload().is_some()).or(inputs.limit.until);
        let chosen = Some(self.jdk.trim()).filter(|typed| !typed.is_empty()).map(crate::ui::files::typed_path);
        (Inputs { limit: Limit { until, ..inputs.limit }, ..inputs.clone() }, chosen)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        plan: Option<&Result<Box<Plan>, VerifyError>>,
        Facts { session, text, .. }: Facts,
        actions: &mut Vec<Action>,
    ) -> Option<Answer> {
        ui.heading(tr!(text, "verify-question"));
        let workload = session.inputs.source.workload();
        let is_typing = ui.horizontal(|ui| self.fields(ui, workload.is_some(), text)).inner;
        let mistake = self.length.parse::<Time>().err().filter(|_| !self.length.trim().is_empty());
        let height = (ui.content_rect().height() - 220.0).min(440.0);
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            ui.set_min_height(height);
            match (&mistake, plan) {
                (Some(error), _) => drop(ui.colored_label(colors(ui).error, text.unit_error(error))),
                (_, Some(Ok(plan))) => details(ui, plan, text),
                (_, Some(Err(error))) => explanation(ui, &text.verify_error(error)),
                (_, None) => drop(ui.weak(tr!(text, "verify-looking"))),
            }
        });
        let is_changed = self.planned != [self.jdk.clone(), self.length.clone()];
        let ready = plan.and_then(|plan| plan.as_ref().ok()).filter(|_| !is_changed && mistake.is_none());
        let mut answer = (is_changed && !is_typing).then_some(Answer::PlanAgain);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
            let button = |id| Button::new(tr!(text, id)).min_size(vec2(0.0, 24.0));
            if ui.add_enabled(ready.is_some(), button("verify-run").fill(colors(ui).selection)).clicked() {
                answer = ready.cloned().map(Answer::Run);
            }
            if ui.add(button("window-cancel")).clicked() {
                answer = Some(Answer::Close);
            }
            if let Some(workload) = workload.filter(|workload| workload.check().is_ok())
                && ui.add(button("verify-save")).clicked()
            {
                let lines = Arc::new(Lines::new(verify::java_program(workload).into_bytes()));
                let parcel = Parcel::Lines(lines);
                actions.push(Action::File(FileAction::Export { purpose: Purpose::Program, parcel, is_typed: false }));
                answer = Some(Answer::Close);
            }
        });
        answer
    }

    /// Tells whether one is being typed in. Half a path must not be run.
    fn fields(&mut self, ui: &mut Ui, is_workload: bool, text: Text) -> bool {
        let label = ui.label(tr!(text, "verify-jdk"));
        let jdk = TextEdit::singleline(&mut self.jdk).hint_text(tr!(text, "verify-jdk-hint")).desired_width(400.0);
        let is_typing = ui.add(jdk).labelled_by(label.id).has_focus();
        if !is_workload {
            return is_typing;
        }
        let label = ui.label(tr!(text, "verify-length"));
        let length = TextEdit::singleline(&mut self.length).hint_text("60s").desired_width(60.0);
        ui.add(length).labelled_by(label.id).has_focus() || is_typing
    }
}

fn details(ui: &mut Ui, plan: &Plan, text: Text) {
    let code = |text: &str| Label::new(RichText::new(harmless(text)).monospace()).wrap();
    let frame = Frame::new().fill(colors(ui).desk).inner_margin(6).corner_radius(3);
    callout(ui, colors(ui).warning, |ui| ui.label(text.verify_warning(plan)));
    ScrollArea::vertical().id_salt("command").max_height(ui.available_height() * 0.55).keyed(ui, text, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        frame.show(ui, |ui| ui.add(code(&plan.command_line())));
        text.verify_cautions(plan).into_iter().for_each(|caution| drop(ui.label(caution)));
    });
    ui.weak(&plan.files[0].0);
    frame.show(ui, |ui| {
        ScrollArea::vertical().id_salt("code").auto_shrink(false).keyed(ui, text, |ui| ui.add(code(plan.code())))
    });
}
