//! Two figures over time, with a line for each run.

use super::chart;
use super::screen::Facts;
use crate::timeline::{Figure, Reading, Scale};
use crate::tr;
use crate::tuning::Measured;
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
        let runs: Vec<_> = (0..facts.trials.len()).filter_map(|index| Some((index, facts.run(index)?))).collect();
        let Some(first) = runs.first().and_then(|run| run.1.series(Figure::PeakHeap).first()) else {
            let is_running = facts.trials.iter().any(Option::is_none) && facts.crash.is_none();
            return placeholder(ui, tr!(text, if is_running { "compare-running" } else { "window-nothing-ran" }));
        };
        let is_known = |&figure: &Figure| runs.iter().any(|run| run.1.figures.get(figure).is_some());
        let offered: Vec<_> = Measured::OVER_TIME.into_iter().filter(is_known).collect();
        ui.horizontal_wrapped(|ui| {
            for &(index, _) in &runs {
                swatch(ui, palette::run(index, ui.visuals().dark_mode));
                ui.label(&facts.contenders[index].name);
            }
        });
        let height = (ui.available_height() / 2.0 - 28.0).max(40.0);
        for (slot, picked) in self.picked.iter_mut().enumerate() {
            let figure = picked.iter().chain(&FIRST_CHOICES[slot]).copied().find(is_known).unwrap_or(Figure::PeakHeap);
            let name = tr!(text, "compare-overlay-figure", number = slot + 1);
            ui.horizontal(|ui| {
                *picked = chart::pick_figure(ui, name.clone(), figure, &offered, text).or(*picked);
                ui.weak(tr!(text, "compare-window", window = first.end - first.start));
            });
            plot(ui, &name, figure, height, &runs, facts);
        }
    }
}

fn plot(ui: &mut Ui, id: &str, figure: Figure, height: f32, runs: &[(usize, &Measured)], facts: Facts) {
    let (text, is_dark) = (facts.text, ui.visuals().dark_mode);
    let end = runs.iter().map(|run| run.1.end).max().unwrap_or_default();
    let plot = chart::plot(id, Scale::Seconds, figure.scale(), height, text)
        .include_y(chart::anchor(figure))
        .include_x(0.0)
        .include_x(end.secs());
    let plot = plot.set_margin_fraction([0.06, 0.1].into()).label_formatter(|hover| {
        let (HoverPosition::NearDataPoint { position, .. } | HoverPosition::Elsewhere { position }) = hover;
        let at = Time::from_secs_f64(position.x);
        let lines = runs.iter().filter_map(|&(index, run)| {
            let reading = run.series(figure).iter().find(|reading| reading.end >= at)?;
            Some(format!("{}: {}", facts.contenders[index].name, text.figure_value(figure, reading.value)))
        });
        Some([at.to_string()].into_iter().chain(lines).collect::<Vec<_>>().join("\n"))
    });
    plot.show(ui, |plot| {
        for &(index, run) in runs {
            let point =
                |reading: &Reading| Some([f64::midpoint(reading.start.secs(), reading.end.secs()), reading.value?]);
            let points: Vec<_> = run.series(figure).iter().filter_map(point).collect();
            // Where two runs agree, the dashes of one let the other show through.
            let style = if index % 2 == 0 { LineStyle::Solid } else { LineStyle::dashed_loose() };
            let line = Line::new(format!("{index}"), points).color(palette::run(index, is_dark));
            plot.line(line.style(style).width(1.4_f32));
        }
    });
}
