//! Points at a part of a plot: shades stretches of time and rings pauses.

use super::PlotData;
use super::chart::Chart;
use crate::timeline::Pause;
use crate::ui::palette;
use egui::{Pos2, Rect, Ui};

const RADIUS: f32 = 5.5;
/// So that an instant shows too.
const NARROWEST: f32 = 3.0;

impl Chart<'_> {
    /// `place` is where a pause stands in this plot, if it does. The cost follows pixels.
    pub(super) fn marks(&self, ui: &Ui, data: &PlotData, place: impl Fn(&Pause) -> Option<Pos2>) {
        let Some(marks) = data.marks else { return };
        let (colour, view) = (palette::mark(ui.visuals().dark_mode), self.range());
        let mut rest = &marks.ranges[marks.ranges.partition_point(|range| range.end() < view.start())..];
        while let Some(range) = rest.split_off_first().filter(|range| range.start() <= view.end()) {
            let [left, right] = [range.start().max(view.start()), range.end().min(view.end())].map(|&at| self.x(at));
            let shade = Rect::from_x_y_ranges(left - NARROWEST / 2.0..=right + NARROWEST / 2.0, self.area.y_range());
            self.painter.rect_filled(shade, 0, colour.gamma_multiply(0.14));
            self.painter.hline(shade.x_range(), shade.top() + 1.0, (2.0, colour));
            let covered = self.time_at(shade.right());
            rest = &rest[rest.partition_point(|range| *range.end() <= covered)..];
        }
        let ringed = self.columns(RADIUS * 2.0).filter_map(|(_, range)| marks.first_pause_in(data.run.0, range));
        for centre in ringed.filter_map(place) {
            self.painter.circle_stroke(centre, RADIUS, (1.6, colour));
        }
    }
}
