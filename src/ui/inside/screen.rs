//! Places the list of steps, the sentence, the graph, the strip and the controls.

use super::look::Scene;
use super::{Stepper, objects, strip};
use crate::graph::Serial;
use crate::text::{Narration, Text};
use crate::tr;
use crate::ui::action::Action;
use crate::ui::divider::{Axis, resizable};
use crate::ui::focus::{self, Keys};
use crate::ui::legend;
use crate::ui::shortcuts::Command;
use crate::ui::theme::colors;
use crate::ui::widgets::{Icon, callout, icon_button, placeholder};
use egui::{
    Align, Button, CentralPanel, Frame, Layout, Margin, Panel, Rect, RichText, Role, ScrollArea, Slider, Ui, vec2,
};

const MOVE_SECONDS: f64 = 0.45;
const STEPS_PER_PAGE: usize = 10;
const SENTENCE_HEIGHT: f32 = 42.0;

fn pane(ui: &Ui, gap: Margin) -> Frame {
    Frame::new().fill(colors(ui).pane).corner_radius(6).inner_margin(7).outer_margin(gap)
}

/// A pane's title. Gives the room beside it.
fn heading(ui: &mut Ui, title: String) -> Rect {
    let label = ui.label(RichText::new(title).color(colors(ui).accent)).rect;
    Rect::from_min_size(
        label.right_top() + vec2(16.0, 0.0),
        vec2(ui.available_width() - label.width() - 16.0, legend::HEIGHT),
    )
}

impl Stepper {
    pub fn show(&mut self, ui: &mut Ui, selected: Option<Serial>, text: Text, actions: &mut Vec<Action>) {
        let shown = self.frame.as_ref().map(|frame| frame.0);
        self.update(ui, text);
        let bar = Frame::new().inner_margin(Margin { left: 2, right: 4, top: 5, bottom: 5 });
        Panel::bottom("inside-controls")
            .show_separator_line(false)
            .frame(bar)
            .show(ui, |ui| self.controls(ui, text, actions));
        let (stage, frame) = match (&self.stage, &self.frame) {
            (Some(Ok(Some(stage))), Some((_, frame))) => (stage, frame),
            (None, _) => return placeholder(ui, tr!(text, "inside-waiting")),
            (Some(Err(crash)), _) => return placeholder(ui, crash.message(text)),
            _ => return placeholder(ui, tr!(text, "inside-nothing")),
        };
        let progress = ((ui.input(|input| input.time) - self.shown_at) / MOVE_SECONDS).min(1.0) as f32;
        if progress < 1.0 {
            ui.request_repaint();
        }
        let (words, beat) = (Narration { text, run: &self.run, inside: &stage.inside }, &stage.inside.steps[self.step]);
        let scene = Scene { words, frame, beat, selected, progress, is_new: shown != Some(self.step) };

        let name = tr!(text, "keys-between", first = tr!(text, "keys-steps"), second = tr!(text, "inside-graph"));
        resizable(ui, ("inside-list", 300.0), Axis::Across, name, |ui, list| {
            list.frame(pane(ui, Margin { right: 4, ..Margin::ZERO })).show(ui, |ui| self.list(ui, scene, actions));
        });
        let top = Panel::top("inside-sentence").show_separator_line(false);
        top.frame(pane(ui, Margin { bottom: 4, ..Margin::ZERO })).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(RichText::new(words.title()).color(colors(ui).accent));
                if stage.inside.pauses.start() != stage.inside.pauses.end() {
                    ui.weak(words.chapter(beat.chapter));
                }
            });
            callout(ui, colors(ui).accent, |ui| {
                ui.set_min_height(SENTENCE_HEIGHT);
                ui.label(RichText::new(&self.sentences.1[self.step]).size(16.0).color(colors(ui).strong));
            });
        });
        let bottom = Panel::bottom("inside-strip").show_separator_line(false);
        bottom.frame(pane(ui, Margin { top: 4, ..Margin::ZERO })).show(ui, |ui| {
            let keys = heading(ui, tr!(text, "inside-strip"));
            strip::legend(ui, keys, scene);
            strip::show(ui, &stage.slots, scene);
        });
        CentralPanel::no_frame().frame(pane(ui, Margin::ZERO)).show(ui, |ui| {
            let keys = heading(ui, tr!(text, "inside-graph"));
            objects::legend(ui, keys, scene);
            ui.scope(|ui| objects::show(ui, &stage.grid, scene, actions));
        });
    }

    fn list(&self, ui: &mut Ui, scene: Scene, actions: &mut Vec<Action>) {
        let steps = &scene.words.inside.steps;
        let list = focus::list(ui, ui.available_rect_before_wrap(), ui.scope_id());
        focus::describe(&list, Role::List, &tr!(scene.words.text, "keys-steps"), || {
            self.sentences.1[self.step].clone()
        });
        let keys = Keys::of(&list);
        let step = keys.row(self.step.saturating_add_signed(keys.right), steps.len(), STEPS_PER_PAGE);
        actions.extend((step != self.step).then_some(Action::GoToStep(step)));
        ScrollArea::vertical().id_salt("steps").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, (beat, sentence)) in steps.iter().zip(&self.sentences.1).enumerate() {
                if index == 0 || steps[index - 1].chapter != beat.chapter {
                    ui.add_space(if index == 0 { 0.0 } else { 6.0 });
                    ui.label(RichText::new(scene.words.chapter(beat.chapter)).color(colors(ui).accent));
                }
                let is_followed = beat.subject.is_some() && beat.subject == scene.selected;
                let colour = match is_followed {
                    true => colors(ui).accent,
                    false if index > self.step => colors(ui).weak,
                    false => colors(ui).text,
                };
                let indent = if beat.subject.is_some() { "    " } else { "" };
                let line = RichText::new(format!("{indent}{sentence}")).size(11.5).color(colour);
                let row = ui.add(Button::selectable(index == self.step, line).truncate().sense(egui::Sense::CLICK));
                if index == self.step && scene.is_new {
                    ui.scroll_to_rect(row.rect.expand2(vec2(0.0, 60.0)), None);
                }
                if row.accessible_name((index + 1).to_string()).on_hover_text(sentence).clicked() {
                    actions.push(Action::GoToStep(index));
                }
            }
        });
    }

    fn controls(&self, ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
        ui.horizontal(|ui| {
            let play = if self.is_playing { Icon::Pause } else { Icon::Play };
            for (icon, name, command) in [
                (Icon::Start, "inside-first", Command::Start),
                (Icon::PreviousCollection, "inside-previous-part", Command::PreviousCollection),
                (Icon::PreviousStatement, "inside-previous", Command::PreviousStatement),
                (play, "window-command-play", Command::Play),
                (Icon::NextStatement, "inside-next", Command::NextStatement),
                (Icon::NextCollection, "inside-next-part", Command::NextCollection),
            ] {
                let name = tr!(text, name);
                let tooltip = tr!(text, "window-with-keys", name = &name, keys = command.keys(ui));
                if icon_button(ui, icon, &name, vec2(30.0, 22.0)).on_hover_text(tooltip).clicked() {
                    actions.push(command.action());
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button(tr!(text, "inside-leave")).on_hover_text(Command::RestorePane.keys(ui)).clicked() {
                    actions.push(Action::StepInside);
                }
                let (Some(inside), mut step) = (self.inside(), self.step) else { return };
                let position = tr!(text, "inside-position", step = step + 1, steps = inside.steps.len());
                ui.add_sized([130.0, 20.0], egui::Label::new(position))
                    .on_hover_text(tr!(text, "inside-selection-help"));
                ui.spacing_mut().slider_width = ui.available_width() - 10.0;
                let slider = ui.add(Slider::new(&mut step, 0..=inside.steps.len() - 1).show_value(false));
                if slider.accessible_name(tr!(text, "inside-scrubber")).changed() {
                    actions.push(Action::GoToStep(step));
                }
            });
        });
    }
}
