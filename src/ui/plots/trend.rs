//! The further plots, of which one is on show: figures window by window, memory outside the heap, and the histogram.

use super::axis::{self, Scale};
use super::chart::Chart;
use super::levels::{Levels, ROOMY};
use super::{PlotAction, PlotData, Plots, histogram};
use crate::text::Text;
use crate::timeline::{Bucket, FIVE_MINUTES, Figure, Occupancy, PauseKind, Reading, Space, Timeline, Usage};
use crate::tr;
use crate::ui::palette;
use crate::ui::widgets::placeholder;
use crate::units::Time;
use egui::{Color32, ComboBox, Pos2, RichText, Shape, Stroke, Ui, pos2};
use strum::VariantArray;

const WINDOWS_IN_VIEW: u64 = 300;
const MOST_WINDOWS: u64 = 5_000;
/// With fewer in a window, a curve shows where the pauses fell and not how the run went.
const PAUSES_PER_WINDOW: u64 = 4;
const FEWEST_WINDOWS: u64 = 10;

/// In the order in which they are offered. Its name in kebab case ends the ids of its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Trend {
    Latency,
    Metaspace,
    Direct,
    Collections,
    Rates,
    Cpu,
    Histogram,
}

impl Trend {
    /// The one that shows a finding, where the heap and the pauses do not.
    pub fn showing(finding: &crate::tuning::findings::Finding, timeline: &Timeline) -> Option<Self> {
        use crate::tuning::findings::Kind::*;
        let pools = [(MetaspaceLeak, Self::Metaspace), (DirectLeak, Self::Direct)];
        pools.into_iter().find(|&(kind, trend)| kind == finding.kind && trend.matters(timeline)).map(|pool| pool.1)
    }

    pub fn offered(timeline: &Timeline) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|trend| trend.matters(timeline))
    }

    pub fn name(self, text: Text) -> String {
        tr!(text, &format!("trend-{}", <&str>::from(self)))
    }

    pub fn help(self, text: Text) -> String {
        tr!(text, &format!("trend-{}-help", <&str>::from(self)))
    }

    /// Whether it has anything to tell about this run.
    pub fn matters(self, timeline: &Timeline) -> bool {
        let first = timeline.samples.first().and_then(|sample| self.part(&sample.occupancy));
        // A few samples will do: what comes and goes is seldom back at its first level.
        let mut spread = timeline.samples.iter().rev().step_by(timeline.samples.len() / 64 + 1);
        match self {
            Self::Latency => timeline.requests.is_some(),
            Self::Metaspace | Self::Direct => spread.any(|sample| self.part(&sample.occupancy) != first),
            _ => true,
        }
    }

    fn part(self, occupancy: &Occupancy) -> Option<Usage> {
        if self == Self::Direct { occupancy.direct } else { occupancy.metaspace }
    }

    /// The first is the one that a ghost is drawn for.
    fn figures(self, timeline: &Timeline) -> &'static [Figure] {
        use Figure::*;
        let has_only_cycles =
            || !timeline.phases.is_empty() && timeline.pauses.iter().all(|pause| pause.kind != PauseKind::Young);
        match self {
            Self::Latency => &[LatencyP99, LatencyP999, LatencyP50],
            Self::Collections if has_only_cycles() && timeline.end < FIVE_MINUTES => &[Cycles, Full],
            Self::Collections if has_only_cycles() => &[CyclesPer5Min, FullPer5Min],
            Self::Collections if timeline.end < FIVE_MINUTES => &[Young, Mixed, Full, Cycles],
            Self::Collections => &[YoungPer5Min, MixedPer5Min, FullPer5Min, CyclesPer5Min],
            Self::Rates => &[AllocationRate, PromotionRate],
            Self::Cpu => &[GcCpu],
            Self::Metaspace | Self::Direct | Self::Histogram => &[],
        }
    }
}

/// For a pane's header: the list, which `last` may add to, and the time that a reading covers. Gives the one picked.
pub fn pick_trend(
    ui: &mut Ui,
    current: Trend,
    timeline: &Timeline,
    curves: Option<&Curves>,
    text: Text,
    last: impl FnOnce(&mut Ui),
) -> Option<Trend> {
    let mut picked = None;
    let list = ComboBox::from_id_salt("trend").selected_text(current.name(text)).show_ui(ui, |ui| {
        for trend in Trend::offered(timeline) {
            if ui.selectable_label(trend == current, trend.name(text)).on_hover_text(trend.help(text)).clicked() {
                picked = Some(trend);
            }
        }
        last(ui);
    });
    list.response.accessible_name(tr!(text, "trend-choose")).on_hover_text(current.help(text));
    if let Some(curves) = curves.filter(|curves| !curves.series.is_empty()) {
        ui.add_space(8.0);
        ui.weak(tr!(text, "trend-window", time = curves.window));
    }
    picked
}

/// What a trend needs that takes too long to work out in a frame.
pub struct Curves {
    pub trend: Trend,
    /// The time that each reading covers.
    window: Time,
    series: Vec<(Figure, Vec<Reading>)>,
    ghost: Option<Vec<Reading>>,
    buckets: Vec<Bucket>,
}

impl Curves {
    pub fn new(trend: Trend, timeline: &Timeline, ghost: Option<&Timeline>, range: Option<(Time, Time)>) -> Self {
        let (start, end) = range.unwrap_or((Time::ZERO, timeline.end));
        let crowded = timeline.end / (timeline.pauses.len() as u64 / PAUSES_PER_WINDOW).max(FEWEST_WINDOWS);
        let least = ((end - start) / WINDOWS_IN_VIEW).max(timeline.end / MOST_WINDOWS).max(crowded);
        let window = axis::time_steps().find(|&step| step >= least).unwrap_or(least);
        let figures = trend.figures(timeline);
        let mut series: Vec<_> = figures.iter().map(|&figure| (figure, timeline.series(figure, window))).collect();
        series.retain(|(figure, readings)| *figure == figures[0] || values(readings).any(|value| value > 0.0));
        let ghost = ghost.zip(figures.first()).map(|(ghost, &figure)| ghost.series(figure, window));
        let buckets = if trend == Trend::Histogram { timeline.pause_histogram(start..=end) } else { Vec::new() };
        Self { trend, window, series, ghost, buckets }
    }
}

fn values(readings: &[Reading]) -> impl Iterator<Item = f64> {
    readings.iter().filter_map(|reading| reading.value)
}

fn in_view<'a>(chart: &Chart, readings: &'a [Reading]) -> &'a [Reading] {
    let later = &readings[readings.partition_point(|reading| reading.end < *chart.range().start())..];
    &later[..later.partition_point(|reading| reading.start <= *chart.range().end())]
}

/// Level across each window that is wide enough to show it.
fn points(chart: &Chart, readings: &[Reading]) -> Vec<Pos2> {
    let step = |reading: &Reading| {
        let (left, right) = (chart.x(reading.start), chart.x(reading.end));
        let y = chart.y(reading.value?).min(chart.area.bottom() - 1.0);
        let ends = if right - left < 4.0 { vec![left.midpoint(right)] } else { vec![left, right] };
        Some(ends.into_iter().map(move |x| pos2(x.clamp(chart.area.left(), chart.area.right()), y)))
    };
    in_view(chart, readings).iter().filter_map(step).flatten().collect()
}

fn colour(figure: Figure, dark: bool) -> Color32 {
    match figure {
        Figure::Full | Figure::FullPer5Min | Figure::LatencyP999 => palette::pause(PauseKind::Full, dark),
        Figure::Mixed | Figure::MixedPer5Min => palette::pause(PauseKind::Mixed, dark),
        Figure::Cycles | Figure::CyclesPer5Min => palette::pause(PauseKind::Other, dark),
        Figure::AllocationRate | Figure::LatencyP50 => palette::space(Space::Eden, dark),
        Figure::PromotionRate => palette::space(Space::Old, dark),
        _ => palette::pause(PauseKind::Young, dark),
    }
}

impl Plots {
    pub fn trend(&mut self, ui: &mut Ui, data: &PlotData, curves: &Curves, text: Text) -> Option<PlotAction> {
        if curves.trend == Trend::Histogram {
            if curves.buckets.is_empty() {
                placeholder(ui, tr!(text, "plot-no-pauses-here"));
            } else {
                histogram::show(ui, &curves.buckets, text);
            }
            return None;
        }
        let mut chart = self.chart(ui, data, curves.trend.name(text), text);
        if curves.series.is_empty() {
            memory(ui, &mut chart, data, curves.trend, text);
        } else {
            figures(ui, &mut chart, curves, text);
        }
        chart.marks(ui, data, |_| None);
        chart.cursor(ui, data.cursor);
        chart.seek(data)
    }
}

fn memory(ui: &Ui, chart: &mut Chart, data: &PlotData, trend: Trend, text: Text) {
    let (timeline, dark) = (data.run.0, ui.visuals().dark_mode);
    let colour = if trend == Trend::Direct { palette::direct_memory(dark) } else { palette::metaspace(dark) };
    let levels = Levels::new(chart, (timeline, data.run.1), timeline.end, |occupancy| trend.part(occupancy));
    let Usage { used, capacity } = levels.peak();
    let is_roomy = capacity > used.scaled(ROOMY) && !used.is_zero();
    levels.paint(ui, chart, if is_roomy { used } else { capacity.max(used) }, colour);
    let mut legend = chart.legend(ui);
    legend.swatch(trend.name(text), trend.help(text), colour);
    let label =
        if is_roomy { tr!(text, "plot-capacity-above", capacity = capacity) } else { tr!(text, "plot-capacity") };
    if !capacity.is_zero() {
        legend.line(label, trend.help(text), palette::capacity(dark));
    }
    let read = |pointer: Pos2| Some((pointer.x, trend.part(&timeline.occupancy_at(chart.time_at(pointer.x))?)?));
    if let Some((x, usage)) = chart.pointer().and_then(read) {
        chart.read_usage(ui, x, usage, text);
    }
}

fn figures(ui: &Ui, chart: &mut Chart, curves: &Curves, text: Text) {
    let (dark, first) = (ui.visuals().dark_mode, curves.series[0].0);
    let all = curves.series.iter().map(|series| &series.1).chain(&curves.ghost);
    let Some(highest) = all.flat_map(|readings| values(in_view(chart, readings))).reduce(f64::max) else {
        return chart.explain(ui, tr!(text, "plot-no-samples"));
    };
    chart.set_scale(ui, Scale::figure(first.scale(), highest, chart.area.height(), text));
    let mut legend = chart.legend(ui);
    for (figure, _) in &curves.series {
        legend.line(text.figure_name(*figure), curves.trend.help(text), colour(*figure, dark));
    }
    let ghost_name = tr!(text, "trend-ghost", figure = text.figure_name(first));
    if let Some(ghost) = &curves.ghost {
        let stroke = Stroke::new(1.2, palette::ghost(dark));
        chart.painter.extend(Shape::dashed_line(&points(chart, ghost), stroke, 4.0, 2.5));
        legend.dashes(ghost_name.clone(), tr!(text, "plot-ghost-help"), stroke);
    }
    for (figure, readings) in curves.series.iter().rev() {
        for pair in points(chart, readings).windows(2) {
            chart.painter.line_segment([pair[0], pair[1]], (1.4, colour(*figure, dark)));
        }
    }

    let Some(pointer) = chart.pointer() else { return };
    let at = chart.time_at(pointer.x);
    let read = |readings: &[Reading]| readings.get(readings.partition_point(|reading| reading.end < at)).copied();
    let Some(window) = read(&curves.series[0].1) else { return };
    chart.read_out(ui, pointer.x, |ui| {
        ui.strong(format!("{} – {}", axis::instant(window.start), axis::instant(window.end)));
        let own = curves
            .series
            .iter()
            .map(|(figure, readings)| (*figure, text.figure_name(*figure), colour(*figure, dark), readings));
        let ghost = curves.ghost.iter().map(|readings| (first, ghost_name.clone(), palette::ghost(dark), readings));
        for (figure, name, colour, readings) in own.chain(ghost) {
            ui.horizontal(|ui| {
                ui.label(RichText::new("■").color(colour));
                ui.label(name);
                ui.strong(text.figure_value(figure, read(readings).and_then(|reading| reading.value)));
            });
        }
    });
}
