//! What goes on beside the pauses: the phases of concurrent cycles as a band below them, and stalls among them.

use super::Plotted;
use super::axis::clock;
use super::chart::Chart;
use crate::text::Text;
use crate::timeline::{Phase, Stall, StallKind, Timeline};
use crate::tr;
use crate::ui::legend::Legend;
use crate::ui::palette;
use crate::units::Time;
use egui::{Color32, Painter, Pos2, Rect, Ui, pos2, vec2};
use std::ops::RangeInclusive;
use strum::VariantArray;

pub const BAND_HEIGHT: f32 = 11.0;
const STALL_COLUMN: f32 = 2.0;
const REACH: f32 = 3.0;

/// The phase that takes most of a stretch of time.
fn main_phase(timeline: &Timeline, range: RangeInclusive<Time>) -> Option<&Phase> {
    let (start, end) = range.into_inner();
    let later = &timeline.phases[timeline.phases.partition_point(|phase| phase.end < start)..];
    later.iter().take_while(|phase| phase.start <= end).max_by_key(|phase| phase.end.min(end) - phase.start.max(start))
}

/// Tells whether the pointer is on a phase.
pub fn phases(ui: &Ui, chart: &Chart, band: Rect, run: (&Timeline, &Plotted), legend: &mut Legend, text: Text) -> bool {
    let ((timeline, plotted), dark) = (run, ui.visuals().dark_mode);
    for &kind in &plotted.phase_kinds {
        legend.swatch(text.phase_name(kind), text.phase_help(kind), palette::phase(kind, dark));
    }
    let mut mesh = egui::Mesh::default();
    let main = |(x, range)| Some((x, main_phase(timeline, range)?.kind));
    for &(x, kind) in plotted.phases.of(chart, || chart.columns(1.0).filter_map(main).collect()).iter() {
        let column = Rect::from_x_y_ranges(x - 0.5..=x + 0.5, band.y_range().shrink(1.0));
        mesh.add_colored_rect(column, palette::phase(kind, dark));
    }
    chart.painter.add(mesh);

    let Some(pointer) = chart.pointer().filter(|pointer| band.contains(*pointer)) else { return false };
    let within = |reach: f32| main_phase(timeline, chart.time_at(pointer.x - reach)..=chart.time_at(pointer.x + reach));
    let Some(phase) = within(0.5).or_else(|| within(REACH)) else { return false };
    chart.read_out(ui, pointer.x, |ui| {
        ui.strong(format!("{} · {}", text.phase_name(phase.kind), phase.end - phase.start));
        ui.label(tr!(text, "trend-phase-when", at = clock(phase.start)));
        if let Some(cpu) = phase.cpu {
            ui.label(tr!(text, "trend-phase-cpu", cpu = cpu));
        }
    });
    true
}

/// The longest of each column.
pub fn visible_stalls<'a>(chart: &Chart, (timeline, plotted): (&'a Timeline, &Plotted)) -> Vec<&'a Stall> {
    let stalls = &timeline.stalls;
    let longest = |(_, range): (f32, RangeInclusive<Time>)| {
        let later = stalls.partition_point(|stall| stall.at < *range.start())..stalls.len();
        later.take_while(|&index| stalls[index].at <= *range.end()).max_by_key(|&index| stalls[index].length)
    };
    let shown = plotted.stalls.of(chart, || chart.columns(STALL_COLUMN).filter_map(longest).collect());
    shown.iter().map(|&index| &stalls[index]).collect()
}

/// Each as a thin pin with a cross for a head. Tells whether the pointer is on one.
pub fn stalls(ui: &Ui, chart: &Chart, shown: &[&Stall], legend: &mut Legend, text: Text) -> bool {
    let colour = |kind| palette::stall(kind, ui.visuals().dark_mode);
    let name = |kind: StallKind, ending: &str| tr!(text, &format!("trend-stall-{}{ending}", <&str>::from(kind)));
    for &kind in StallKind::VARIANTS.iter().filter(|&&kind| shown.iter().any(|stall| stall.kind == kind)) {
        legend
            .key(name(kind, ""), name(kind, "-help"), 9.0, |painter, rect| cross(painter, rect.center(), colour(kind)));
    }
    let tip =
        |stall: &Stall| pos2(chart.x(stall.at), chart.y(stall.length.nanos() as f64).min(chart.area.bottom() - 4.0));
    for stall in shown {
        let top = tip(stall);
        chart.painter.vline(top.x, top.y..=chart.area.bottom(), (1.0, colour(stall.kind)));
        cross(&chart.painter, top, colour(stall.kind));
    }
    let hovered =
        chart.pointer().and_then(|pointer| shown.iter().find(|stall| tip(stall).distance(pointer) <= 2.0 * REACH));
    let Some(stall) = hovered else { return false };
    chart.read_out(ui, tip(stall).x, |ui| {
        ui.strong(format!("{} · {}", name(stall.kind, ""), stall.length));
        ui.label(tr!(text, "trend-phase-when", at = clock(stall.at)));
    });
    true
}

fn cross(painter: &Painter, centre: Pos2, colour: Color32) {
    for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
        painter.line_segment([centre - arm, centre + arm], (1.5, colour));
    }
}
