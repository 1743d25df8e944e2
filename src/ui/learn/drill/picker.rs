//! The Drills pane: the ways to start one, and what has been solved.

use crate::learn::drill::{Attempt, Drill, Fault, Stage};
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, FileAction};
use crate::ui::focus::Keyed;
use crate::ui::theme::colors;
use egui::{Button, Grid, Key, ScrollArea, TextEdit, Ui};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Ending {
    Alone,
    Helped,
    GivenUp,
}

/// By seed, so that no drill counts twice.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Results(BTreeMap<u32, Ending>);

impl Results {
    /// Whoever has seen a debrief has had help.
    pub(super) fn note(&mut self, attempt: Attempt) {
        let ending = match (self.0.get(&attempt.seed), attempt.stage) {
            (Some(Ending::Alone | Ending::Helped), _) => return,
            (None, Stage::Solved) if !attempt.is_helped => Ending::Alone,
            (_, Stage::Solved) => Ending::Helped,
            _ => Ending::GivenUp,
        };
        self.0.insert(attempt.seed, ending);
    }

    fn count(&self, fault: Fault, ending: Ending) -> usize {
        self.0.iter().filter(|&(&seed, &own)| own == ending && Fault::of(seed) == fault).count()
    }

    pub fn summary(&self, text: Text) -> String {
        let solved = |ending| self.0.values().filter(|&&own| own == ending).count();
        let alone = solved(Ending::Alone);
        tr!(text, "drill-summary", all = alone + solved(Ending::Helped), alone = alone)
    }
}

#[derive(Default)]
pub struct DrillPicker {
    typed: String,
}

impl DrillPicker {
    pub fn show(&mut self, ui: &mut Ui, results: &Results, text: Text, actions: &mut Vec<Action>) {
        let mut start = |attempt| actions.push(Action::File(FileAction::Drill(attempt)));
        ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
            ui.weak(tr!(text, "drill-help"));
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                if ui.add(Button::new(tr!(text, "drill-random")).fill(colors(ui).selection)).clicked() {
                    start(Attempt::new(Drill::random_seed()));
                }
                ui.add_space(12.0);
                self.seed(ui, text).map(Attempt::new).into_iter().for_each(&mut start);
            });
            if !self.typed.trim().is_empty() && self.parsed().is_none() {
                ui.colored_label(colors(ui).error, tr!(text, "drill-bad-seed", most = u32::MAX));
            }
            ui.add_space(10.0);
            if let Some(fault) =
                Grid::new("drills").striped(true).spacing([18.0, 5.0]).show(ui, |ui| table(ui, results, text)).inner
            {
                start(Attempt { is_helped: true, ..Attempt::new(fault.seed_from(Drill::random_seed())) });
            }
            ui.add_space(6.0);
            ui.weak(tr!(text, "drill-progress-help"));
        });
    }

    fn parsed(&self) -> Option<u32> {
        self.typed.trim().parse().ok()
    }

    /// Gives the one to start.
    fn seed(&mut self, ui: &mut Ui, text: Text) -> Option<u32> {
        let name = tr!(text, "drill-seed");
        let field = TextEdit::singleline(&mut self.typed).hint_text(&name).desired_width(100.0);
        let is_entered = ui.add(field).accessible_name(name).lost_focus() && ui.input(|it| it.key_pressed(Key::Enter));
        let button = ui.add_enabled(self.parsed().is_some(), Button::new(tr!(text, "drill-open")));
        self.parsed().filter(|_| is_entered || button.clicked())
    }
}

/// Gives the fault to practise.
fn table(ui: &mut Ui, results: &Results, text: Text) -> Option<Fault> {
    for id in ["drill-head-fault", "drill-head-alone", "drill-head-helped"] {
        ui.weak(tr!(text, id));
    }
    ui.end_row();
    let mut chosen = None;
    for &fault in Fault::VARIANTS {
        ui.label(text.fault_name(fault));
        for count in [Ending::Alone, Ending::Helped].map(|ending| results.count(fault, ending)) {
            ui.colored_label(if count > 0 { colors(ui).better } else { colors(ui).weak }, count.to_string());
        }
        let name = tr!(text, "drill-practise-fault", fault = text.fault_name(fault));
        if ui.small_button(tr!(text, "drill-practise")).accessible_name(name).clicked() {
            chosen = Some(fault);
        }
        ui.end_row();
    }
    chosen
}
