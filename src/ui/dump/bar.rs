//! Around a dump: what it is, how far the reading has come, and what to do when it cannot be read.

use super::loading::{Loading, Trouble};
use super::{DumpAction, Role};
use crate::graph::Stage;
use crate::hotspot::hprof::{Facts, Header, Packing};
use crate::session::Session;
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, FileAction, Purpose};
use crate::ui::theme::colors;
use crate::ui::widgets::{callout, explanation};
use egui::{Align, ComboBox, Label, Layout, ProgressBar, RichText, Ui, vec2};
use strum::VariantArray;

fn button(ui: &mut Ui, name: String, action: DumpAction, actions: &mut Vec<Action>) {
    if ui.button(name).clicked() {
        actions.push(Action::Dump(action));
    }
}

pub fn heading(ui: &mut Ui, session: &Session, loading: Option<&Loading>, text: Text, actions: &mut Vec<Action>) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
        if !session.is_only_dump() {
            button(ui, tr!(text, "dump-view-close"), DumpAction::Close, actions);
        }
        if let Some((loading, facts)) = loading.zip(loading.and_then(Loading::facts)) {
            layout(ui, &facts, loading.subject.packing, text, actions);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if !session.is_only_dump() {
                button(ui, tr!(text, "dump-view-leave"), DumpAction::Leave, actions);
            }
            let Some(loading) = loading else { return };
            ui.add(Label::new(RichText::new(loading.name(text)).strong()).truncate());
            if let Some(histogram) = loading.histogram() {
                let total =
                    tr!(text, "dump-total", objects = text.count(histogram.objects()), size = histogram.bytes());
                ui.add(Label::new(total).truncate());
            }
        });
    });
    loading.into_iter().for_each(|loading| damage(ui, loading, text));
}

pub fn damage(ui: &mut Ui, loading: &Loading, text: Text) {
    if let Some(damage) = loading.facts().and_then(|facts| facts.damage) {
        callout(ui, colors(ui).warning, |ui| ui.label(text.dump_damage(damage)));
        ui.add_space(2.0);
    }
}

fn layout(ui: &mut Ui, facts: &Facts, chosen: Option<Packing>, text: Text, actions: &mut Vec<Action>) {
    let list = ComboBox::from_id_salt("packing").selected_text(text.dump_layout(facts)).show_ui(ui, |ui| {
        let both = |&header| [true, false].map(|compressed_oops| Some(Packing { header, compressed_oops }));
        for packing in [None].into_iter().chain(Header::VARIANTS.iter().flat_map(both)) {
            let name = packing.map_or_else(|| tr!(text, "dump-view-layout-own"), |packing| text.packing(packing));
            if ui.selectable_label(packing == chosen, name).clicked() {
                actions.push(Action::Dump(DumpAction::SetPacking(packing)));
            }
        }
    });
    list.response.accessible_name(tr!(text, "dump-view-layout")).on_hover_text(tr!(text, "dump-view-layout-help"));
}

/// The two ways to name a file.
pub fn choosers(ui: &mut Ui, role: Role, text: Text, actions: &mut Vec<Action>) {
    let browse = if role == Role::Shown { "dump-view-locate" } else { "dump-view-choose" };
    let purpose = Purpose::ReadDump(role);
    for (id, action) in [(browse, FileAction::Browse(purpose)), ("dump-view-type", FileAction::TypePath(purpose))] {
        if ui.button(tr!(text, id)).clicked() {
            actions.push(Action::File(action));
        }
    }
}

/// In place of what is not there yet, or cannot be had.
pub fn waiting(ui: &mut Ui, loading: &Loading, role: Role, text: Text, actions: &mut Vec<Action>) {
    if let Some(problem) = loading.explanation(text) {
        explanation(ui, &problem);
        ui.horizontal(|ui| {
            if loading.subject.source.path().is_some() {
                choosers(ui, role, text, actions);
            }
            match loading.trouble {
                Some(Trouble::Replaced { .. }) => {
                    button(ui, tr!(text, "dump-view-accept"), DumpAction::Accept(role), actions)
                }
                _ => button(ui, tr!(text, "dump-view-retry"), DumpAction::Retry(role), actions),
            }
        });
    } else if loading.is_cancelled {
        ui.label(tr!(text, "dump-view-cancelled"));
        button(ui, tr!(text, "dump-view-go-on"), DumpAction::SetCancelled(role, false), actions);
    } else {
        let (stage, share) = loading.progress.unwrap_or((Stage::Counting, 0.0));
        ui.label(match loading.progress {
            None => tr!(text, "dump-view-working"),
            Some(_) => tr!(text, "dump-view-stage", stage = text.dump_stage(stage), percent = (share * 100.0) as u32),
        });
        ui.horizontal(|ui| {
            // Most dumps are not zipped, so that stage has the bar to itself.
            let (before, stages) = match (stage as usize).checked_sub(1) {
                Some(before) => (before, Stage::VARIANTS.len() - 1),
                None => (0, 1),
            };
            let done = (before as f32 + share as f32) / stages as f32;
            ui.add(ProgressBar::new(done).desired_width(360.0).desired_height(10.0))
                .accessible_name(text.dump_stage(stage));
            button(ui, tr!(text, "window-cancel"), DumpAction::SetCancelled(role, true), actions);
        });
    }
}
