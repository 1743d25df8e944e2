//! The settings that differ, against the figures that changed.

use super::goals;
use super::screen::Facts;
use crate::text::{Cell, Row, Text};
use crate::timeline::Verdict;
use crate::tr;
use crate::tuning::Pin;
use crate::ui::action::Action;
use crate::ui::focus::Keyed;
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::ui::widgets::{callout, crashed, swatch};
use egui::{Grid, Label, RichText, ScrollArea, Ui};

const NAMES_WIDTH: f32 = 165.0;
/// A narrower column leaves a change to its colour and its tooltip.
const WIDTH_WITH_CHANGE: f32 = 100.0;

pub fn show(ui: &mut Ui, facts: Facts, actions: &mut Vec<Action>) {
    let Facts { session, contenders, trials, logs, text, .. } = facts;
    let (comparison, width) = (text.comparison(trials, &session.goals, logs), ui.available_width());
    actions.extend(facts.crash.is_some_and(|crash| crashed(ui, crash, text)).then_some(Action::RunAgain));
    let columns = (contenders.len() + logs.len()).max(1);
    let column = ((width - NAMES_WIDTH) / columns as f32 - 8.0).max(48.0);
    ScrollArea::both().auto_shrink(false).keyed(ui, text, |ui| {
        ui.set_max_width(width);
        if columns < 2 && !contenders.is_empty() {
            let id = if session.pins.is_empty() { "compare-start" } else { "compare-go-on" };
            callout(ui, colors(ui).accent, |ui| ui.label(tr!(text, id)));
            ui.add_space(4.0);
        }
        Grid::new("differences").striped(true).spacing([8.0, 2.0]).show(ui, |ui| {
            heads(ui, facts, column);
            for (title, rows) in [("compare-settings", &comparison.settings), ("compare-figures", &comparison.figures)]
            {
                if !rows.is_empty() {
                    ui.colored_label(colors(ui).accent, tr!(text, title));
                    ui.end_row();
                }
                for Row { name, cells } in rows {
                    ui.label(name);
                    cells.iter().for_each(|each| cell(ui, each, column >= WIDTH_WITH_CHANGE, text));
                    ui.end_row();
                }
            }
        });
        ui.set_max_width(width);
        ui.add_space(6.0);
        remarks(ui, facts);
    });
}

fn heads(ui: &mut Ui, Facts { contenders, trials, logs, crash, text, .. }: Facts, column: f32) {
    ui.label("");
    for (index, name) in contenders.iter().map(|pin| &pin.name).chain(logs.iter().map(|log| &log.name)).enumerate() {
        ui.vertical(|ui| {
            ui.set_width(column.clamp(64.0, 170.0));
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                swatch(ui, palette::run(index, ui.visuals().dark_mode));
                ui.add(Label::new(RichText::new(name).color(colors(ui).strong)).truncate());
            });
            match trials.get(index).map(|trial| trial.map(|trial| text.trouble(trial))) {
                Some(None) if crash.is_none() => _ = ui.weak(tr!(text, "compare-running")),
                Some(Some(Some((word, _)))) => {
                    _ = ui.add(Label::new(RichText::new(word).color(colors(ui).error)).wrap())
                }
                _ => {}
            }
        });
    }
    ui.end_row();
}

fn cell(ui: &mut Ui, Cell { value, change, meets_goal }: &Cell, has_room: bool, text: Text) {
    let colour = match change.as_ref().map(|change| change.1) {
        Some(Verdict::Better) => colors(ui).better,
        Some(Verdict::Worse) => colors(ui).warning,
        _ => colors(ui).text,
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let label = ui.colored_label(if has_room { colors(ui).text } else { colour }, value);
        if let Some(is_met) = *meets_goal {
            let mark = ui.colored_label(goals::colour(ui, is_met), goals::mark(is_met));
            mark.on_hover_text(text.met(is_met));
        }
        match change {
            Some((change, _)) if has_room => ui.label(RichText::new(change).color(colour).size(11.0)),
            Some((change, _)) => label.on_hover_text(change),
            None => label,
        };
    });
}

fn remarks(ui: &mut Ui, facts: Facts) {
    let Facts { contenders, trials, text, .. } = facts;
    let trouble = |(pin, trial): (&Pin, &Option<_>)| Some(format!("{}: {}", pin.name, text.trouble((*trial)?)?.1));
    let is_overloaded = (0..trials.len()).filter_map(|index| facts.run(index)).any(|run| run.figures.is_overloaded);
    let mut problems: Vec<_> = contenders.iter().zip(trials).filter_map(trouble).collect();
    problems.extend(is_overloaded.then(|| tr!(text, "measure-overloaded")));
    for problem in problems {
        callout(ui, colors(ui).error, |ui| ui.add(Label::new(problem).wrap()));
    }
    if contenders.len() > 1 {
        ui.weak(tr!(text, "compare-table-help"));
    }
}
