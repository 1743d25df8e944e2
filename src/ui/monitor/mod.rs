//! The Monitor screen: a timeline as it stood at one instant, in the manner of Visual GC. Nothing later is drawn.

mod graphs;
mod parts;
mod table;

use super::panes::Size::{Fixed, Growing};
use super::panes::{Axis, Contents, Pane, Panes, Tile};
use super::plots::axis::{instant, time_steps};
use super::plots::spaces::histogram;
use super::widgets::placeholder;
use crate::session::counters::{Counters, Gap, Outset};
use crate::text::Text;
use crate::timeline::{Detail, Space, Timeline};
use crate::tr;
use crate::units::Time;
use egui::{ComboBox, Grid, Ui, vec2};

const LEFT: Tile = Tile::Split(
    "monitor-left",
    Axis::Down,
    &[(Tile::Pane(Pane::Tanks), Growing(410.0)), (Tile::Pane(Pane::Ages), Growing(220.0))],
);
const RIGHT: Tile = Tile::Split(
    "monitor-right",
    Axis::Down,
    &[(Tile::Pane(Pane::Graphs), Growing(490.0)), (Tile::Pane(Pane::Jstat), Fixed(140.0))],
);
const LAYOUT: Tile = Tile::Split("monitor", Axis::Across, &[(LEFT, Growing(400.0)), (RIGHT, Growing(868.0))]);

/// Unless a span is chosen, the graphs are about this many collections wide.
const USUAL_COLLECTIONS: u64 = 20;
/// A watched JVM passes in real time, so less than this would race by.
const SHORTEST_WATCHED: Time = Time::from_secs(30);
const SPANS_IN_SECONDS: [u64; 8] = [1, 10, 60, 300, 1_800, 3_600, 6 * 3_600, 86_400];
const LINES_PER_SPAN: u64 = 20;

#[derive(Default)]
pub struct Monitor {
    chosen_span: Option<Time>,
}

impl Monitor {
    /// How much of the past the graphs show.
    pub fn span(&self, timeline: &Timeline) -> Time {
        let usual = timeline.end / timeline.pauses.len().max(1) as u64 * USUAL_COLLECTIONS;
        let usual = if timeline.censuses.is_empty() { usual } else { usual.max(SHORTEST_WATCHED) };
        let span = self.chosen_span.or_else(|| time_steps().find(|&step| step >= usual));
        span.unwrap_or(usual).min(timeline.end).max(Time::TICK)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        panes: &mut Panes,
        run: (&Timeline, &Detail),
        outset: &Outset,
        at: Time,
        text: Text,
    ) {
        let timeline = run.0;
        let (counters, span) = (Counters::new(run, outset, at.min(timeline.end)), self.span(timeline));
        panes.show(ui, &LAYOUT, &mut Screen { monitor: self, timeline, counters, span, text }, text);
    }
}

struct Screen<'a> {
    monitor: &'a mut Monitor,
    timeline: &'a Timeline,
    counters: Counters<'a>,
    span: Time,
    text: Text,
}

impl Contents for Screen<'_> {
    fn title(&self, pane: Pane) -> String {
        pane.title(self.text)
    }

    fn tools(&mut self, ui: &mut Ui, pane: Pane) {
        match pane {
            Pane::Tanks => {
                if let Some(uptime) = self.counters.uptime() {
                    ui.weak(tr!(self.text, "monitor-uptime", time = uptime));
                }
            }
            Pane::Graphs => self.span_picker(ui),
            Pane::Jstat if self.counters.uptime().is_some() => {
                drop(ui.weak(tr!(self.text, "monitor-interval", time = self.interval())))
            }
            _ => {}
        }
    }

    fn body(&mut self, ui: &mut Ui, pane: Pane) {
        let Self { timeline, ref counters, span, text, .. } = *self;
        match pane {
            Pane::Tanks => parts::tanks(ui, counters, text),
            Pane::Graphs => graphs::show(ui, timeline, counters, span, text),
            Pane::Jstat => table::show(ui, counters, self.interval(), text),
            _ => ages(ui, counters, text),
        }
    }
}

impl Screen<'_> {
    fn interval(&self) -> Time {
        time_steps().find(|&step| step * LINES_PER_SPAN >= self.span).unwrap_or(self.span)
    }

    fn span_picker(&mut self, ui: &mut Ui) {
        let (text, chosen) = (self.text, &mut self.monitor.chosen_span);
        let last = |span: Time| tr!(text, "monitor-last", time = instant(span));
        let whole = tr!(text, "plot-whole-run");
        let current = if self.span >= self.timeline.end { whole.clone() } else { last(self.span) };
        let list = ComboBox::from_id_salt("span").selected_text(current).show_ui(ui, |ui| {
            ui.selectable_value(chosen, None, tr!(text, "monitor-span-usual"));
            for span in SPANS_IN_SECONDS.map(Time::from_secs).into_iter().filter(|&span| span < self.timeline.end) {
                ui.selectable_value(chosen, Some(span), last(span));
            }
            ui.selectable_value(chosen, Some(Time::MAX), whole);
        });
        list.response.accessible_name(tr!(text, "monitor-span")).on_hover_text(tr!(text, "monitor-span-help"));
    }
}

fn ages(ui: &mut Ui, counters: &Counters, text: Text) {
    let Some(ages) = counters.ages else {
        let id = match counters.young.count {
            _ if counters.outset.lacks(Gap::Ages) => "monitor-not-recorded",
            0 if counters.occupancy.is_some_and(|heap| heap.eden.is_none()) => "monitor-no-generations",
            0 if counters.collections()[0].is_some() => "monitor-no-ages-yet",
            _ => "monitor-not-recorded",
        };
        return placeholder(ui, tr!(text, id));
    };
    let survivor = counters.occupancy.and_then(|heap| heap.of(Space::Survivor));
    let rows = [
        [
            ("monitor-threshold", Some(ages.threshold.to_string())),
            ("monitor-desired", ages.desired.map(|size| size.to_string())),
        ],
        [
            ("monitor-max-threshold", Some(ages.max_threshold.to_string())),
            ("monitor-survivor", survivor.filter(|it| !it.capacity.is_zero()).map(|it| it.capacity.to_string())),
        ],
    ];
    Grid::new("thresholds").min_col_width(16.0).min_row_height(0.0).show(ui, |ui| {
        for row in rows {
            for (id, value) in row {
                ui.weak(tr!(text, id));
                ui.label(value.unwrap_or_else(|| tr!(text, "monitor-not-recorded")));
            }
            ui.end_row();
        }
    });
    ui.add_space(4.0);
    let (_, cell) = ui.allocate_space(ui.available_size().max(vec2(100.0, 46.0)));
    histogram(ui, cell, ages, text);
}
