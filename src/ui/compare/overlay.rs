//! Two figures over time, with a line for each run.

use super::chart;
use super::screen::Facts;
use crate::timeline::{Figure, Reading, Scale};
use crate::tr;
use crate::tuning::{Column, OVER_TIME};
use crate::ui::palette;
use crate::ui::widgets::{placeholder, swatch};
use crate::units::Time;
use egui::Ui;
use egui_plot::{HoverPosition, Line, LineStyle};

/// The first that the source knows is shown until another is picked.
const FIRST_CHOICES: [[Figure; 2]; 2] =
    [[Figure::LatencyP99, Figure::LongestPause], [Figure::YoungPer5Min, Figure::PeakHeap]];

#[derive(Default)]
pub struct Overlay {
    picked: [Option<Figure>; 2],
}

impl Overlay {
    pub fn show(&mut self, ui: &mut Ui, facts: Facts) {
        let text = facts.text;
        let runs = facts.columns();
        let is_known = |&figure: &Figure| {
            runs.iter().any(|(.., run)| run.figure(figure).is_some() && !run.series(figure).is_empty())
        };
        let offered: Vec<_> = OVER_TIME.into_iter().filter(is_known).collect();
        let Some(first) =
            offered.iter().find_map(|&figure| runs.iter().find_map(|run| run.2.series(figure).first().copied()))
        else {
            let id = match facts.trials.iter().any(Option::is_none) && facts.crash.is_none() {
                true => "compare-running",
                false if facts.logs.is_empty() => "window-nothing-ran",
                false => "log-times-not-recorded",
            };
            return placeholder(ui, tr!(text, id));
        };
        ui.horizontal_wrapped(|ui| {
            for &(index, name, _) in &runs {
                swatch(ui, palette::run(index, ui.visuals().dark_mode));
                ui.label(name);
            }
        });
        let height = (ui.available_height() / 2.0 - 28.0).max(40.0);
        for (slot, picked) in self.picked.iter_mut().enumerate() {
            let figure = picked.iter().chain(&FIRST_CHOICES[slot]).copied().find(is_known).unwrap_or(offered[0]);
            let name = tr!(text, "compare-overlay-figure", number = slot + 1);
            ui.horizontal(|ui| {
                *picked = chart::pick_figure(ui, name.clone(), figure, &offered, text).or(*picked);
                ui.weak(tr!(text, "compare-window", window = first.end - first.start));
            });
            plot(ui, &name, figure, height, &runs, facts);
        }
    }
}

fn plot(ui: &mut Ui, id: &str, figure: Figure, height: f32, runs: &[(usize, &str, &dyn Column)], facts: Facts) {
    let (text, is_dark) = (facts.text, ui.visuals().dark_mode);
    let runs: Vec<_> = runs.iter().map(|&(index, name, run)| (index, name, run.series(figure))).collect();
    let end = runs.iter().filter_map(|run| Some(run.2.last()?.end)).max().unwrap_or_default();
    let plot = chart::plot(id, Scale::Seconds, figure.scale(), height, text)
        .include_y(chart::anchor(figure))
        .include_x(0.0)
        .include_x(end.secs());
    let plot = plot.set_margin_fraction([0.06, 0.1].into()).label_formatter(|hover| {
        let (HoverPosition::NearDataPoint { position, .. } | HoverPosition::Elsewhere { position }) = hover;
        let at = Time::from_secs_f64(position.x);
        let lines = runs.iter().filter_map(|(_, name, series)| {
            let reading = series.iter().find(|reading| reading.end >= at)?;
            Some(format!("{name}: {}", text.figure_value(figure, reading.value)))
        });
        Some([at.to_string()].into_iter().chain(lines).collect::<Vec<_>>().join("\n"))
    });
    let shown = plot.show(ui, |plot| {
        for &(index, _, ref series) in &runs {
            let point =
                |reading: &Reading| Some([f64::midpoint(reading.start.secs(), reading.end.secs()), reading.value?]);
            let points: Vec<_> = series.iter().filter_map(point).collect();
            // Where two runs agree, the dashes of one let the other show through.
            let style = if index % 2 == 0 { LineStyle::Solid } else { LineStyle::dashed_loose() };
            let line = Line::new(format!("{index}"), points).color(palette::run(index, is_dark));
            plot.line(line.style(style).width(1.4_f32));
        }
    });
    chart::name(&shown.response, tr!(text, "keys-plot-of", figure = text.figure_name(figure)));
}
