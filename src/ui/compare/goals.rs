//! The fields in which goals are typed, each with its verdict on the present flags.

use super::Tuning;
use super::screen::Facts;
use super::tuner::Tuner;
use crate::text::Text;
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::Goals;
use crate::ui::action::Action;
use crate::ui::focus::Keyed;
use crate::ui::theme::colors;
use crate::units::UnitError;
use egui::{Color32, Grid, RichText, ScrollArea, TextEdit, Ui};

const EXAMPLES: [&str; Goals::FIGURES.len()] = ["99%", "100ms", "500ms", "6", "4GB"];

pub fn colour(ui: &Ui, is_met: bool) -> Color32 {
    if is_met { colors(ui).better } else { colors(ui).error }
}

pub fn mark(is_met: bool) -> &'static str {
    if is_met { "✔" } else { "✖" }
}

/// A word as well as a colour.
fn verdict(ui: &Ui, is_met: bool, text: Text) -> RichText {
    RichText::new(text.met(is_met)).color(colour(ui, is_met))
}

#[derive(Default)]
pub struct Form {
    /// The field that is being typed in, or was left with a mistake.
    draft: Option<(Figure, String, Option<UnitError>)>,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, facts: Facts, tuner: &mut Tuner, actions: &mut Vec<Action>) {
        ScrollArea::vertical().auto_shrink(false).keyed(ui, facts.text, |ui| {
            Grid::new("goals").spacing([6.0, 3.0]).show(ui, |ui| {
                for (figure, example) in Goals::FIGURES.into_iter().zip(EXAMPLES) {
                    self.row(ui, figure, example, facts, actions);
                    ui.end_row();
                }
            });
            match &self.draft {
                Some((.., Some(error))) => ui.colored_label(colors(ui).error, facts.text.unit_error(error)),
                _ => ui.weak(tr!(facts.text, "compare-goals-help")),
            };
            if !facts.contenders.is_empty() && ui.button(tr!(facts.text, "tune-find")).clicked() {
                tuner.start(facts.session);
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, figure: Figure, example: &str, facts: Facts, actions: &mut Vec<Action>) {
        let (mut goals, text) = (facts.session.goals, facts.text);
        let draft = self.draft.as_ref().filter(|draft| draft.0 == figure).map(|draft| draft.1.clone());
        let mut typed = draft.or_else(|| goals.typed(figure)).unwrap_or_default();
        let label = ui.label(text.goal_name(figure));
        let field = TextEdit::singleline(&mut typed).hint_text(tr!(text, "compare-example", example = example));
        let field = ui.add_sized([76.0, 18.0], field).labelled_by(label.id);
        if field.changed() {
            self.draft = Some((figure, typed.clone(), goals.set(figure, &typed).err()));
            actions.push(Action::Tune(Tuning::SetGoals(goals)));
        }
        self.draft.take_if(|draft| draft.0 == figure && draft.2.is_none() && !field.has_focus());
        if let Some(run) = facts.current().filter(|_| goals.limit(figure).is_some()) {
            match goals.is_met(figure, run) {
                Some(is_met) => {
                    ui.label(verdict(ui, is_met, text)).on_hover_text(text.figure_value(figure, run.figure(figure)))
                }
                None => ui.weak(tr!(text, "compare-unjudged")).on_hover_text(tr!(text, "compare-unjudged-help")),
            };
        }
    }
}
