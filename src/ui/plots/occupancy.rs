//! The use of each space over time, stacked under the heap's capacity.

use super::axis::Scale;
use super::chart::Chart;
use super::levels::ROOMY;
use super::{PlotAction, PlotData, Plots, Plotted, drawn_end};
use crate::text::Text;
use crate::timeline::{Extremes, Space, Stack, Timeline, Usage};
use crate::tr;
use crate::ui::palette;
use crate::units::{Bytes, Time};
use egui::{Color32, Grid, Pos2, RichText, Shape, Stroke, Ui, pos2};
use std::ops::RangeInclusive;
use std::sync::Arc;
use strum::VariantArray;

type Columns = [(f32, Extremes)];

impl Plots {
    pub fn occupancy(&mut self, ui: &mut Ui, data: &PlotData, text: Text) -> Option<PlotAction> {
        let mut chart = self.chart(ui, data, tr!(text, "plot-occupancy"), text);
        let peaks = data.runs().filter_map(|(timeline, plotted)| plotted.extremes(timeline, chart.range()));
        let peaks = peaks.map(|peak| (peak.high.used, peak.high.capacity));
        let Some((used, capacity)) = peaks.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))) else {
            chart.explain(ui, tr!(text, "plot-no-samples"));
            return None;
        };
        let highest = if capacity > used.scaled(ROOMY) && !used.is_zero() { used } else { capacity.max(used) };
        chart.set_scale(ui, Scale::bytes(highest, chart.area.height()));

        let dark = ui.visuals().dark_mode;
        let mut legend = chart.legend(ui);
        let run = columns(&chart, data.run);
        for space in data.run.0.layers() {
            let colour = palette::space_or_heap(space, dark);
            layer(ui, &chart, &run, space.unwrap_or(Space::Eden), colour);
            legend.swatch(text.space_or_heap(space), text.space_help(space), colour);
        }
        let limit = palette::capacity(dark);
        line(&chart, &run, |column| column.high.capacity, Stroke::new(1.2, limit));
        let label = match run.iter().map(|(_, column)| column.high.capacity).max().filter(|all| *all > highest) {
            Some(capacity) => tr!(text, "plot-capacity-above", capacity = capacity),
            None => tr!(text, "plot-capacity"),
        };
        legend.line(label, tr!(text, "plot-capacity-help"), limit);
        if let Some(ghost) = data.ghost {
            let colour = palette::ghost(dark);
            let stroke = Stroke::new(1.2, colour);
            let points = points(&chart, &columns(&chart, ghost), |column| column.high.used);
            chart.painter.extend(Shape::dashed_line(&points, stroke, 4.0, 2.5));
            let (name, help) = data.ghost_words(text);
            legend.dashes(name, help, stroke);
        }

        chart.marks(ui, data, |pause| {
            pause.after.is_recorded().then(|| pos2(chart.x(pause.at), chart.y(pause.after.heap.used.as_f64())))
        });
        chart.cursor(ui, data.cursor);
        if let Some(pointer) = chart.pointer() {
            chart.read_out(ui, pointer.x, |ui| {
                ui.strong(chart.instant_at(pointer.x));
                read_out(ui, data, chart.time_at(pointer.x), text);
            });
        }
        chart.seek(data)
    }
}

fn columns(chart: &Chart, (timeline, plotted): (&Timeline, &Plotted)) -> Arc<Columns> {
    let last = timeline.samples.last().map(|sample| Stack::of(&sample.occupancy));
    let column = |(x, range): (f32, RangeInclusive<Time>)| {
        let held = last.filter(|_| (timeline.end..drawn_end(timeline)).contains(range.start()));
        Some((x, plotted.extremes(timeline, range).or(held.map(|stack| Extremes { low: stack, high: stack }))?))
    };
    plotted.occupancy.of(chart, || chart.columns(1.0).filter_map(column).collect())
}

/// Paler between the least and the most of a column, where the level rose and fell too fast to draw.
fn layer(ui: &Ui, chart: &Chart, columns: &Columns, space: Space, colour: Color32) {
    chart.fill(&points(chart, columns, |column| column.high.top_of(space)), palette::tint(colour, 0.42, ui.visuals()));
    chart.fill(&points(chart, columns, |column| column.low.top_of(space)), palette::tint(colour, 0.62, ui.visuals()));
    line(chart, columns, |column| column.high.top_of(space), Stroke::new(1.2, colour));
}

fn line(chart: &Chart, columns: &Columns, level: impl Fn(&Extremes) -> Bytes, stroke: Stroke) {
    chart.painter.line(points(chart, columns, level), stroke);
}

fn points(chart: &Chart, columns: &Columns, level: impl Fn(&Extremes) -> Bytes) -> Vec<Pos2> {
    // A level of nothing lies just out of sight, so that an empty space draws no line.
    let y = |bytes: Bytes| if bytes.is_zero() { chart.area.bottom() + 2.0 } else { chart.y(bytes.as_f64()) };
    columns.iter().map(|(x, column)| pos2(*x, y(level(column)))).collect()
}

fn read_out(ui: &mut Ui, data: &PlotData, at: Time, text: Text) {
    let at_pointer = |timeline: &Timeline| timeline.occupancy_at(at).filter(|_| at <= timeline.end);
    let dark = ui.visuals().dark_mode;
    Grid::new("read-out").min_col_width(0.0).min_row_height(0.0).show(ui, |ui| {
        let mut row = |colour, name: String, usage: Usage| {
            ui.label(RichText::new("■").color(colour));
            ui.label(name);
            ui.label(text.usage(usage));
            ui.end_row();
        };
        if let Some(occupancy) = at_pointer(data.run.0) {
            for &space in Space::VARIANTS {
                if let Some(usage) = occupancy.of(space) {
                    row(palette::space(space, dark), text.space_or_heap(Some(space)), usage);
                }
            }
            row(Color32::TRANSPARENT, text.space_or_heap(None), occupancy.heap);
        }
        if let Some(occupancy) = data.ghost.and_then(|(ghost, _)| at_pointer(ghost)) {
            row(palette::ghost(dark), data.ghost_words(text).0, occupancy.heap);
        }
    });
}
