//! The use and the capacity of one part of memory over time.

use super::axis::Scale;
use super::chart::Chart;
use crate::timeline::{Occupancy, Timeline, Usage};
use crate::ui::palette;
use crate::units::{Bytes, Time};
use egui::{Color32, Ui, pos2};

/// A capacity that is this many times the use would flatten the plot, so it is left off the scale.
pub const ROOMY: f64 = 4.0;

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
    pub fn new(chart: &Chart, timeline: &Timeline, until: Time, part: impl Fn(&Occupancy) -> Option<Usage>) -> Self {
        let (samples, until) = (&timeline.samples, until.min(timeline.end));
        let past = chart.columns(1.0).take_while(|(_, range)| *range.start() <= until);
        let columns = past.filter_map(|(x, range)| {
            let (start, end) = (*range.start(), until.min(*range.end()));
            let inside = samples[samples.partition_point(|sample| sample.at < start)..].iter();
            let inside = inside.take_while(|sample| sample.at <= end).filter_map(|sample| part(&sample.occupancy));
            let mut usages = [start, end].into_iter().filter_map(|at| part(&timeline.occupancy_at(at)?)).chain(inside);
            let Usage { used, capacity } = usages.next()?;
            Some(usages.fold(Column { x, low: used, high: used, capacity }, |column, usage| Column {
                low: column.low.min(usage.used),
                high: column.high.max(usage.used),
                capacity: column.capacity.max(usage.capacity),
                x,
            }))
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
