//! Every modelled flag with its value and origin, as `-XX:+PrintFlagsFinal` lists them.

use crate::jvm::{self, CommandLine, Listed, Origin};
use crate::simulation::Inputs;
use crate::text::Text;
use crate::ui::theme::colors;
use crate::ui::widgets::explanation;
use egui::{Grid, RichText, Ui};

pub fn listing(ui: &mut Ui, inputs: &Inputs, is_initial: bool, text: Text) {
    let settings = match jvm::resolve(&CommandLine::parse(&inputs.flags), inputs.jdk, inputs.machine) {
        Ok(settings) => settings,
        Err(error) => return explanation(ui, &text.flag_error(&error)),
    };
    let listed = if is_initial { settings.initial_flags() } else { settings.final_flags() };
    Grid::new("flags").num_columns(3).min_col_width(110.0).spacing([12.0, 2.0]).striped(true).show(ui, |ui| {
        for Listed { flag, value, origin } in listed {
            let colour = match origin {
                Origin::Default => colors(ui).weak,
                Origin::Ergonomic => colors(ui).text,
                Origin::User => colors(ui).accent,
            };
            ui.monospace(flag.name()).on_hover_text(text.flag_help(flag));
            ui.label(RichText::new(text.flag_value(value)).monospace().color(colour));
            ui.colored_label(colour, text.origin(origin));
            ui.end_row();
        }
    });
}
