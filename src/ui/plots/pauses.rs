//! Each pause as a pin: where it stands is when, how tall is how long, and its head is its kind.

use super::axis::{Scale, clock};
use super::chart::Chart;
use super::{PlotAction, PlotData, Plots, Plotted, concurrent};
use crate::text::Text;
use crate::timeline::{Pause, PauseKind, StallKind, Tally, Timeline};
use crate::tr;
use crate::ui::palette;
use crate::units::Time;
use egui::{Color32, CursorIcon, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use std::cmp::Reverse;
use std::sync::Arc;

/// Of the pauses that share a column, the longest of each kind is drawn.
const COLUMN: f32 = 2.0;
/// How near the pointer must be to pick a pause.
const REACH: f32 = 7.0;

impl Plots {
    pub fn pauses(&mut self, ui: &mut Ui, data: &PlotData, text: Text) -> Option<PlotAction> {
        let mut chart = self.chart(ui, data, tr!(text, "plot-pauses"), text);
        let (timeline, plotted) = data.run;
        let band = (!timeline.phases.is_empty()).then(|| chart.take_band(concurrent::BAND_HEIGHT));
        let stalls = concurrent::visible_stalls(&chart, data.run);
        let longest = data.runs().filter_map(|(timeline, plotted)| {
            plotted.longest_pauses(timeline, chart.range()).next().map(|index| timeline.pauses[index].length)
        });
        match longest.chain(stalls.iter().map(|stall| stall.length)).max() {
            Some(longest) => chart.set_scale(ui, Scale::time(longest, chart.area.height())),
            None if timeline.pauses.is_empty() => chart.explain(ui, tr!(text, "plot-no-pauses")),
            None => chart.explain(ui, tr!(text, "plot-no-pauses-here")),
        }

        let dark = ui.visuals().dark_mode;
        let mut legend = chart.legend(ui);
        let longest: Vec<_> =
            plotted.longest_pauses(timeline, Time::ZERO..=Time::MAX).map(|index| &timeline.pauses[index]).collect();
        for kind in longest.iter().map(|pause| pause.kind).collect::<std::collections::BTreeSet<_>>() {
            legend.key(text.pin_kind(kind), text.pause_kind_help(kind), 9.0, |painter, rect| {
                head(painter, rect.center(), kind, 3.5, palette::pause(kind, dark));
            });
        }
        if let Some(pause) = longest.iter().find(|pause| pause.is_degenerated()) {
            legend.key(text.pause_name(pause), text.tally_help(Tally::Degenerated), 9.0, |painter, rect| {
                head(painter, rect.center(), pause.kind, 3.5, colour(pause, dark));
            });
        }
        let is_on_phase = band.is_some_and(|band| concurrent::phases(ui, &chart, band, data.run, &mut legend, text));
        if let Some(ghost) = data.ghost {
            let colour = palette::tint(palette::ghost(dark), 0.4, ui.visuals());
            let shown = visible(&chart, ghost);
            let width = 2.0 * head_radius(&chart, shown.len());
            for top in shown.iter().map(|&index| tip(&chart, &ghost.0.pauses[index])) {
                chart.painter.vline(top.x, top.y..=chart.area.bottom(), (width, colour));
            }
            let (name, help) = data.ghost_words(text);
            legend.swatch(name, help, colour);
        }

        let shown = visible(&chart, data.run);
        let radius = head_radius(&chart, shown.len());
        for &index in shown.iter() {
            pin(&chart, &timeline.pauses[index], radius, dark);
        }
        chart.marks(ui, data, |pause| Some(tip(&chart, pause)));
        chart.cursor(ui, data.cursor);
        let is_on_stall = concurrent::stalls(ui, &chart, &stalls, &mut legend, text);
        let pointer = chart.pointer().filter(|_| chart.response.hovered() && !is_on_phase && !is_on_stall);
        let hovered = pointer.and_then(|pointer| nearest(&chart, timeline, &shown, pointer));
        let ringed = data.selected_pause.into_iter().chain(hovered).filter_map(|index| timeline.pauses.get(index));
        for pause in ringed.filter(|pause| chart.range().contains(&pause.at)) {
            pin(&chart, pause, 3.5, dark);
            chart.painter.circle_stroke(tip(&chart, pause), 6.0, (1.5, palette::emphasis(dark)));
        }
        if let Some(stepped) = stepped(&chart, data) {
            return Some(stepped);
        }
        let Some(index) = hovered else { return chart.seek(data) };
        let pause = &timeline.pauses[index];
        ui.set_cursor_icon(CursorIcon::PointingHand);
        chart.read_out(ui, chart.x(pause.at), |ui| read_out(ui, index, pause, text));
        chart.response.clicked().then_some(PlotAction::SelectPause(index))
    }
}

/// In the order of painting: the longest first, so that it hides no other.
fn visible(chart: &Chart, (timeline, plotted): (&Timeline, &Plotted)) -> Arc<[usize]> {
    plotted.pauses.of(chart, || {
        let longest = chart.columns(COLUMN).flat_map(|(_, range)| plotted.longest_pauses(timeline, range));
        let mut shown: Vec<_> = longest.map(|index| (Reverse(timeline.pauses[index].length), index)).collect();
        shown.sort_unstable();
        shown.dedup();
        shown.into_iter().map(|(_, index)| index).collect()
    })
}

/// The pause that the arrow keys lead to.
fn stepped(chart: &Chart, data: &PlotData) -> Option<PlotAction> {
    let last = data.run.0.pauses.len().checked_sub(1).filter(|_| chart.steps() != 0)?;
    let index = data.selected_pause.map_or(0, |index| index.saturating_add_signed(chart.steps()));
    Some(PlotAction::SelectPause(index.min(last)))
}

fn head_radius(chart: &Chart, pins: usize) -> f32 {
    (0.4 * chart.area.width() / pins as f32).clamp(1.2, 3.5)
}

/// In step with the columns, or a crowd of pins would shimmer. The shortest pause still stands clear of the floor.
fn tip(chart: &Chart, pause: &Pause) -> Pos2 {
    pos2(
        (chart.x(pause.at) / COLUMN).round() * COLUMN,
        chart.y(pause.length.nanos() as f64).min(chart.area.bottom() - 4.0),
    )
}

fn colour(pause: &Pause, dark: bool) -> Color32 {
    match pause {
        _ if pause.is_degenerated() => palette::stall(StallKind::Allocation, dark),
        _ if pause.is_averaged() => palette::pause(pause.kind, dark).gamma_multiply(0.45),
        _ => palette::pause(pause.kind, dark),
    }
}

fn pin(chart: &Chart, pause: &Pause, radius: f32, dark: bool) {
    let (top, colour) = (tip(chart, pause), colour(pause, dark));
    chart.painter.vline(top.x, top.y..=chart.area.bottom(), (COLUMN, colour));
    // Full collections are what people look for, so they stay large in a crowd.
    let radius = if pause.kind == PauseKind::Full { radius.max(2.5) } else { radius };
    head(&chart.painter, top, pause.kind, radius, colour);
}

fn head(painter: &Painter, centre: Pos2, kind: PauseKind, radius: f32, colour: Color32) {
    let polygon = |corners: &[Vec2]| {
        let corners = corners.iter().map(|&corner| centre + corner * radius * 1.3).collect();
        Shape::convex_polygon(corners, colour, Stroke::NONE)
    };
    painter.add(match kind {
        PauseKind::Young => Shape::circle_filled(centre, radius, colour),
        PauseKind::Mixed => polygon(&[Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]),
        PauseKind::Full => Shape::rect_filled(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), 0, colour),
        PauseKind::Other => polygon(&[Vec2::UP, vec2(0.9, 0.7), vec2(-0.9, 0.7)]),
    });
}

/// Height decides between pauses at one instant, such as a young collection and the full one after it.
fn nearest(chart: &Chart, timeline: &Timeline, shown: &[usize], pointer: Pos2) -> Option<usize> {
    let offsets = shown.iter().map(|&index| (index, (tip(chart, &timeline.pauses[index]) - pointer).abs()));
    let near = offsets.filter(|(_, offset)| offset.x <= REACH);
    near.min_by(|(_, a), (_, b)| (a.x + a.y / 4.0).total_cmp(&(b.x + b.y / 4.0))).map(|(index, _)| index)
}

fn read_out(ui: &mut Ui, index: usize, pause: &Pause, text: Text) {
    ui.strong(format!("GC {index} · {} · {}", text.pause_name(pause), pause.length));
    ui.label(tr!(text, "plot-pause-when", at = clock(pause.at), cause = text.cause(pause.cause)));
    if pause.after.is_recorded() {
        ui.label(tr!(text, "plot-pause-heap", before = pause.before.heap.used, after = pause.after.heap.used));
    }
    if let Some(promoted) = pause.promoted.filter(|promoted| !promoted.is_zero()) {
        ui.label(tr!(text, "plot-pause-promoted", promoted = promoted));
    }
    ui.weak(tr!(text, "plot-pause-click"));
}
