//! The real run, its replay and the prediction, side by side above the views.

use super::{Fitted, State, WhatIf, WhatIfAction};
use crate::session::Session;
use crate::text::Text;
use crate::timeline::{Figure, Reading, Scale};
use crate::tr;
use crate::tuning::{Column, Fit, Prediction};
use crate::ui::action::Action;
use crate::ui::compare::{name_plot, small_plot};
use crate::ui::focus::Keyed;
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::ui::widgets::{crashed, explanation, placeholder, strip};
use egui::{Align, Grid, Layout, RichText, ScrollArea, Ui, vec2};
use egui_plot::{FilledArea, Line, LineStyle};

/// Of the strip's width. The notes have the rest.
const TABLE: f32 = 0.48;
const CHART: f32 = 0.24;

impl WhatIf {
    /// In place of the views, until there is a fit.
    pub fn show_waiting(&self, ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
        match &self.state {
            State::Unasked | State::Fitting | State::Fitted(_) => placeholder(ui, tr!(text, "what-if-fitting")),
            State::Crashed(crash) => actions.extend(crashed(ui, crash, text).then_some(Action::RunAgain)),
            State::TooThin(lack) => {
                ui.add_space(ui.available_height() / 3.0);
                ui.vertical_centered(|ui| {
                    explanation(ui, &text.too_thin(*lack));
                    button(ui, "what-if-again", WhatIfAction::FitAgain, text, actions);
                });
            }
        }
    }

    pub fn show_strip(&self, ui: &mut Ui, session: &Session, text: Text, actions: &mut Vec<Action>) {
        let State::Fitted(fitted) = &self.state else { return };
        let is_changed = session.inputs != fitted.fit.inputs;
        let prediction = self.predicted.as_ref().and_then(|(_, prediction)| prediction.as_ref().ok());
        let is_stale = self.predicted.as_ref().is_none_or(|(inputs, _)| *inputs != session.inputs);
        strip(ui, "what-if", text, |ui| {
            let size = ui.available_size();
            let part = |ui: &mut Ui, width: f32, contents: &mut dyn FnMut(&mut Ui)| {
                ui.allocate_ui_with_layout(vec2(width, size.y), Layout::top_down(Align::Min), |ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    contents(ui);
                });
            };
            ui.horizontal_top(|ui| {
                part(ui, size.x * TABLE, &mut |ui| {
                    let table = |ui: &mut Ui| table(ui, &fitted.fit, prediction.filter(|_| is_changed), is_stale, text);
                    ScrollArea::both().id_salt("table").auto_shrink(false).keyed(ui, text, table);
                });
                part(ui, size.x * CHART, &mut |ui| {
                    prediction.into_iter().for_each(|prediction| chart(ui, fitted, prediction, text))
                });
                part(ui, ui.available_width(), &mut |ui| notes(ui, &fitted.fit, prediction, is_changed, text, actions));
            });
        });
    }
}

fn button(ui: &mut Ui, id: &str, action: WhatIfAction, text: Text, actions: &mut Vec<Action>) {
    if ui.small_button(tr!(text, id)).on_hover_text(tr!(text, &format!("{id}-help"))).clicked() {
        actions.push(Action::WhatIf(action));
    }
}

/// A column for each figure. The replay comes first, since it says how far to trust the rows below it.
fn table(ui: &mut Ui, fit: &Fit, prediction: Option<&Prediction>, is_stale: bool, text: Text) {
    use Figure::*;
    let replayed = |figure| fit.replay.iter().find(|replayed| replayed.figure == figure);
    let is_told = |&figure: &Figure| {
        replayed(figure).is_some()
            || prediction.and_then(|all| all.range(figure)).is_some_and(|range| *range.end() > 0.0)
    };
    let figures: Vec<_> =
        [Young, Mixed, Full, Cycles, TotalPause, LongestPause, Stalled].into_iter().filter(is_told).collect();
    let (none, colors) = (|| "–".to_owned(), colors(ui));
    Grid::new("figures").striped(true).min_row_height(0.0).spacing([12.0, 3.0]).show(ui, |ui| {
        let mut row = |id: &str, colour, cell: &dyn Fn(Figure) -> String| {
            ui.weak(if id.is_empty() { String::new() } else { tr!(text, id) });
            figures.iter().for_each(|&figure| drop(ui.label(RichText::new(cell(figure)).color(colour))));
            ui.end_row();
        };
        row("", colors.weak, &|figure| tr!(text, &format!("what-if-{}", figure.key())));
        row("fit-real", colors.text, &|figure| {
            replayed(figure).map_or_else(none, |own| text.amount(figure.scale(), own.real))
        });
        row("fit-replayed", colors.text, &|figure| {
            replayed(figure).map_or_else(none, |own| {
                format!("{} ({})", text.amount(figure.scale(), own.model), text.replay_error(own))
            })
        });
        if let Some(prediction) = prediction {
            let colour = if is_stale { colors.weak } else { colors.accent };
            row("fit-predicted", colour, &|figure| text.figure_value(figure, prediction.likeliest.figure(figure)));
            row("fit-range", colour, &|figure| text.prediction_range(prediction, figure).unwrap_or_else(none));
        }
    });
    if prediction.is_none() {
        ui.colored_label(colors.accent, tr!(text, "what-if-change-a-flag"));
    }
}

/// How long the application has stood still by the end of each window.
fn stopped(throughputs: &[Reading]) -> Vec<[f64; 2]> {
    let sums = throughputs.iter().scan(0.0, |sum, Reading { start, end, value }| {
        *sum += value.filter(|&share| share > 0.0).map_or(0.0, |share| (*end - *start).secs() * (1.0 / share - 1.0));
        Some([end.secs(), *sum])
    });
    [[0.0; 2]].into_iter().chain(sums).collect()
}

/// The band is what the alternatives give, each as it is and as the replay's error would correct it.
fn chart(ui: &mut Ui, Fitted { fit, figures, .. }: &Fitted, prediction: &Prediction, text: Text) {
    let curves: Vec<_> = prediction.runs().map(|run| stopped(&run.series(Figure::Throughput))).collect();
    let replayed = fit.replay.iter().find(|replayed| replayed.figure == Figure::TotalPause && replayed.model > 0.0);
    let factor = replayed.map_or(1.0, |replayed| replayed.real / replayed.model);
    let edge = |pick: fn(f64, f64) -> f64| -> Vec<_> {
        let whole = || curves.iter().filter(|curve| curve.len() == curves[0].len());
        let at = |index: usize| whole().flat_map(|curve| [curve[index][1], curve[index][1] * factor]).reduce(pick);
        (0..curves[0].len()).filter_map(at).collect()
    };
    let (across, accent): (Vec<_>, _) = (curves[0].iter().map(|point| point[0]).collect(), colors(ui).accent);
    let real = palette::ghost(ui.visuals().dark_mode);
    ui.horizontal(|ui| {
        ui.weak(tr!(text, "what-if-chart")).on_hover_text(text.prediction_note(prediction));
        ui.colored_label(real, tr!(text, "what-if-chart-real"));
        ui.colored_label(accent, tr!(text, "what-if-chart-model"));
    });
    let plot = small_plot("stopped", Scale::Seconds, Scale::Seconds, ui.available_height(), text);
    let shown = plot.y_axis_min_width(36.0).show_x(false).show_y(false).show(ui, |plot| {
        plot.add(
            FilledArea::new("range", &across, &edge(f64::min), &edge(f64::max)).fill_color(accent.gamma_multiply(0.3)),
        );
        plot.line(Line::new("model", curves[0].clone()).color(accent).width(1.5_f32));
        plot.line(
            Line::new("real", stopped(&figures.series(Figure::Throughput)))
                .color(real)
                .style(LineStyle::dashed_dense()),
        );
    });
    name_plot(&shown.response, tr!(text, "keys-plot-of", figure = tr!(text, "what-if-chart")));
}

fn notes(
    ui: &mut Ui,
    fit: &Fit,
    prediction: Option<&Prediction>,
    is_changed: bool,
    text: Text,
    actions: &mut Vec<Action>,
) {
    ui.horizontal(|ui| {
        button(ui, "what-if-again", WhatIfAction::FitAgain, text, actions);
        button(ui, "what-if-keep", WhatIfAction::KeepWorkload, text, actions);
    });
    ScrollArea::vertical().id_salt("notes").auto_shrink(false).keyed(ui, text, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        text.replay_warning(fit).into_iter().for_each(|warning| drop(ui.colored_label(colors(ui).warning, warning)));
        match prediction.filter(|_| is_changed) {
            Some(prediction) if prediction.breakdowns() > 0 => {
                ui.colored_label(colors(ui).error, text.prediction_note(prediction))
            }
            Some(prediction) => ui.label(text.prediction_note(prediction)),
            None => ui.label(tr!(text, "what-if-intro")),
        };
        fit.doubts.iter().for_each(|&doubt| drop(ui.weak(text.doubt(doubt, fit))));
    });
}
