//! The use and the capacity of one part of memory over time.

use super::axis::Scale;
use super::chart::Chart;
use crate::timeline::{Detail, Occupancy, Timeline, Usage};
use crate::ui::palette;
use crate::units::{Bytes, Time};
use egui::{Color32, Ui, pos2};
use std::ops::RangeInclusive;

/// A capacity that is this many times the use would flatten the plot, so it is left off the scale.
pub const ROOMY: f64 = 4.0;

impl Chart<'_> {
    /// The columns of one point each, cut off at an instant.
    pub fn columns_until(&self, until: Time) -> impl Iterator<Item = (f32, RangeInclusive<Time>)> {
        let past = self.columns(1.0).take_while(move |(_, range)| *range.start() <= until);
        past.map(move |(x, range)| (x, *range.start()..=until.min(*range.end())))
    }
}

struct Column {
    x: f32,
    low: Bytes,
    high: Bytes,
    capacity: Bytes,
}

/// The least and the most under each column of a chart, so that no spike is lost.
pub struct Levels(Vec<Column>);

impl Levels {
    /// Nothing later than `until` is looked at.
    pub fn new(
        chart: &Chart,
        (timeline, detail): (&Timeline, &Detail),
        until: Time,
        part: impl Fn(&Occupancy) -> Option<Usage>,
    ) -> Self {
        let columns = chart.columns_until(until.min(timeline.end)).filter_map(|(x, range)| {
            let (low, most) = detail.levels(timeline, range, &part)?;
            Some(Column { x, low, high: most.used, capacity: most.capacity })
        });
        Self(columns.collect())
    }

    /// The most that was used, and the largest capacity.
    pub fn peak(&self) -> Usage {
        let most = |of: fn(&Column) -> Bytes| self.0.iter().map(of).max().unwrap_or(Bytes::ZERO);
        Usage { used: most(|column| column.high), capacity: most(|column| column.capacity) }
    }

    pub fn paint(&self, ui: &Ui, chart: &mut Chart, highest: Bytes, colour: Color32) {
        chart.set_scale(ui, Scale::bytes(highest, chart.area.height()));
        let points = |level: fn(&Column) -> Bytes| -> Vec<_> {
            self.0.iter().map(|column| pos2(column.x, chart.y(level(column).as_f64()))).collect()
        };
        let high = points(|column| column.high);
        chart.fill(&high, palette::tint(colour, 0.42, ui.visuals()));
        chart.fill(&points(|column| column.low), palette::tint(colour, 0.62, ui.visuals()));
        chart.painter.line(high, (1.2, colour));
        if !self.peak().capacity.is_zero() {
            chart.painter.line(points(|column| column.capacity), (1.2, palette::capacity(ui.visuals().dark_mode)));
        }
    }
}
