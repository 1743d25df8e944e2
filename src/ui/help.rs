//! Pages to read, shown over the window.

use super::action::Action;
use super::explore;
use super::focus::Keyed;
use super::shortcuts::Command;
use super::theme::colors;
use super::widgets::{Icon, modal, quiet_button};
use crate::simulation::Inputs;
use crate::text::Text;
use crate::tr;
use egui::{Grid, ScrollArea, Sides, Ui};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Tour,
    Shortcuts,
    FinalFlags,
    InitialFlags,
    About,
}

impl Topic {
    pub fn title(self, text: Text) -> String {
        match self {
            Self::Tour => tr!(text, "window-tour"),
            Self::Shortcuts => Command::Shortcuts.name(text),
            Self::FinalFlags => tr!(text, "window-final-flags"),
            Self::InitialFlags => tr!(text, "window-initial-flags"),
            Self::About => tr!(text, "window-about"),
        }
    }
}

pub fn page(ui: &mut Ui, topic: Topic, inputs: &Inputs, text: Text, actions: &mut Vec<Action>) {
    let height = ui.content_rect().height() - 150.0;
    let (is_closed, is_dismissed) = modal(ui, &format!("{topic:?}"), 560.0, |ui| {
        let close = |ui: &mut Ui| quiet_button(ui, Icon::Close, &tr!(text, "window-close")).clicked();
        let (_, is_closed) = Sides::new().show(ui, |ui| ui.heading(topic.title(text)), close);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).keyed(
            ui,
            text,
            |ui| match topic {
                Topic::Tour => tour(ui, text),
                Topic::Shortcuts => shortcuts(ui, text),
                Topic::FinalFlags | Topic::InitialFlags => {
                    explore::listing(ui, inputs, topic == Topic::InitialFlags, text)
                }
                Topic::About => about(ui, text),
            },
        );
        is_closed
    });
    if is_closed || is_dismissed {
        actions.push(Action::Help(None));
    }
}

fn tour(ui: &mut Ui, text: Text) {
    for step in ["program", "flags", "time", "why", "objects"] {
        ui.colored_label(colors(ui).accent, tr!(text, &format!("window-tour-{step}")));
        ui.label(tr!(text, &format!("window-tour-{step}-help")));
    }
}

fn shortcuts(ui: &mut Ui, text: Text) {
    ui.weak(tr!(text, "window-shortcuts-help"));
    Grid::new("shortcuts").num_columns(2).min_col_width(240.0).spacing([12.0, 3.0]).striped(true).show(ui, |ui| {
        let scale = [egui::gui_zoom::kb_shortcuts::ZOOM_IN, egui::gui_zoom::kb_shortcuts::ZOOM_OUT];
        let scale = (tr!(text, "window-menu-scale"), scale.map(|keys| ui.format_shortcut(&keys)).join(", "));
        let commands: Vec<_> = Command::VARIANTS.iter().map(|command| (command.name(text), command.keys(ui))).collect();
        for (name, keys) in commands.into_iter().chain([scale]) {
            ui.label(name);
            ui.monospace(keys);
            ui.end_row();
        }
    });
    for place in ["moving", "plot", "graph", "list", "divider", "editor"] {
        ui.colored_label(colors(ui).accent, tr!(text, &format!("keys-{place}")));
        ui.label(tr!(text, &format!("keys-{place}-help")));
    }
}

fn about(ui: &mut Ui, text: Text) {
    ui.label(tr!(text, "window-about-what", version = env!("CARGO_PKG_VERSION")));
    ui.label(tr!(text, "window-about-estimates"));
    ui.label(tr!(text, "about-fonts"));
    ui.collapsing(tr!(text, "about-licence"), |ui| ui.small(include_str!("../../LICENSE")));
    ui.collapsing(tr!(text, "window-about-font"), |ui| ui.small(include_str!("../../assets/fonts/OFL.txt")));
}
