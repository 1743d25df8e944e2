//! The statistics of the range in view, each with its change against the ghost.

use super::runs::Shown;
use crate::session::Session;
use crate::simulation::Run;
use crate::text::Text;
use crate::timeline::{Figure, Statistics};
use crate::tr;
use crate::ui::compare::goal_colour;
use crate::ui::theme::colors;
use crate::units::Time;
use egui::text::{LayoutJob, TextFormat};
use egui::{Label, TextStyle, Ui};
use std::sync::{Arc, Weak};

struct Item {
    text: String,
    help: String,
    change: Option<Change>,
}

#[derive(Debug, PartialEq)]
struct Change {
    text: String,
    is_better: bool,
}

impl Change {
    /// For a figure of which less is better.
    fn of<T: Ord + Copy + std::ops::Sub<Output: std::fmt::Display>>(now: T, before: T) -> Option<Self> {
        let sign = if now < before { '−' } else { '+' };
        (now != before)
            .then(|| Self { text: format!("{sign}{}", now.max(before) - now.min(before)), is_better: now < before })
    }

    fn of_throughput(now: f64, before: f64) -> Option<Self> {
        let hundredths = (now * 10_000.0).floor() - (before * 10_000.0).floor();
        let sign = if hundredths < 0.0 { '−' } else { '+' };
        (hundredths != 0.0)
            .then(|| Self { text: format!("{sign}{:.2}", hundredths.abs() / 100.0), is_better: hundredths > 0.0 })
    }
}

#[derive(Clone, Copy, Default)]
struct Numbers {
    statistics: Statistics,
    latency_p99: Option<Time>,
    is_overloaded: bool,
}

/// Percentiles take a pass over the pauses, which is too much for every frame. The whole run's come from its worker.
#[derive(Default)]
struct Cached {
    run: Weak<Run>,
    range: (Time, Time),
    numbers: Numbers,
}

impl Cached {
    fn get(&mut self, shown: &Shown, range: Option<(Time, Time)>) -> Numbers {
        let Some(range @ (start, end)) = range else {
            let all = &shown.measured.figures;
            let latency_p99 = all.get(Figure::PeakLatencyP99).or(all.get(Figure::LatencyP99)).map(Time::from_secs_f64);
            return Numbers { statistics: all.statistics, latency_p99, is_overloaded: all.is_overloaded };
        };
        let run = Arc::downgrade(&shown.run);
        if !self.run.ptr_eq(&run) || self.range != range {
            let (statistics, latency) =
                (shown.run.timeline.statistics(start..=end), shown.run.timeline.latency(start..=end));
            let is_overloaded = latency.is_some_and(|latency| latency.is_overloaded);
            let numbers = Numbers { statistics, latency_p99: latency.map(|latency| latency.p99), is_overloaded };
            *self = Self { run, range, numbers };
        }
        self.numbers
    }
}

#[derive(Default)]
pub struct Figures {
    run: Cached,
    ghost: Cached,
}

impl Figures {
    /// Fills `ui` from right to left. Where room is short, the least telling figures are left out.
    pub fn show(&mut self, ui: &mut Ui, shown: &Shown, ghost: Option<&Shown>, session: &Session, text: Text) {
        let (goals, range) = (&session.goals, session.view.range);
        if let Some(count) = text.goal_count(goals, &shown.measured).filter(|_| shown.is_whole()) {
            let colour = goal_colour(ui, goals.judge(&shown.measured).iter().all(|goal| goal.1));
            ui.colored_label(colour, count).on_hover_text(text.goal_lines(goals, &shown.measured).join("\n"));
        }
        let now = self.run.get(shown, range);
        let before = ghost.filter(|_| shown.is_whole()).map(|ghost| self.ghost.get(ghost, range));
        let figures = figures(now.statistics, before.map(|before| before.statistics), text)
            .into_iter()
            .chain(latency(now, before, range.is_none(), text))
            .collect();
        let scope = match range {
            Some(_) => tr!(text, "window-figures-in-view"),
            None if shown.is_whole() => tr!(text, "window-figures-whole-run"),
            None => tr!(text, "window-figures-so-far"),
        };
        row(ui, figures, scope);
    }
}

/// The same bar for a source that has no ghost, goals or latency.
pub fn statistics_bar(ui: &mut Ui, statistics: Statistics, is_zoomed: bool, has_throughput: bool, text: Text) {
    let mut figures = figures(statistics, None, text);
    figures.pop_if(|_| !has_throughput);
    row(ui, figures, tr!(text, if is_zoomed { "window-figures-in-view" } else { "window-figures-whole-run" }));
}

fn row(ui: &mut Ui, figures: Vec<(u8, Item)>, scope: String) {
    let mut figures: Vec<_> =
        figures.into_iter().map(|(rank, figure)| (rank, figure.layout(ui), figure.help)).collect();
    let (gap, scope_room) = (12.0, 76.0);
    while figures.iter().map(|(_, galley, _)| galley.size().x + gap).sum::<f32>() + scope_room > ui.available_width() {
        let Some(least) = (0..figures.len()).max_by_key(|&index| figures[index].0) else { return };
        figures.remove(least);
    }
    ui.spacing_mut().item_spacing.x = gap;
    for (_, galley, help) in figures.into_iter().rev() {
        ui.add(Label::new(galley)).on_hover_text(help);
    }
    ui.weak(scope);
}

/// In reading order, each with its rank. Throughput is the last.
fn figures(now: Statistics, before: Option<Statistics>, text: Text) -> Vec<(u8, Item)> {
    let mut figures = Vec::new();
    for tally in now.tallies(before.as_ref()) {
        let count = now.tally(tally);
        let change = before.and_then(|before| Change::of(count, before.tally(tally)));
        figures.push((0, Item { text: text.counted(tally, count), help: text.tally_help(tally), change }));
    }
    if !now.stalled.is_zero() {
        let (name, help) = (tr!(text, "tally-stalled", time = now.stalled), tr!(text, "tally-stalled-help"));
        let change = before.and_then(|before| Change::of(now.stalled, before.stalled));
        figures.push((2, Item { text: name, help, change }));
    }
    let times = |of: Statistics| [Some(of.total_pause), of.p50, of.p95, of.p99, of.longest];
    let named = [(2, "total"), (5, "p50"), (6, "p95"), (3, "p99"), (4, "longest")];
    for (index, (rank, name)) in named.into_iter().enumerate() {
        let Some(time) = times(now)[index] else { continue };
        let change = before.and_then(|before| Change::of(time, times(before)[index]?));
        let (id, help) = (format!("window-figure-{name}"), format!("window-figure-{name}-help"));
        figures.push((rank, Item { text: tr!(text, &id, time = time), help: tr!(text, &help), change }));
    }
    let throughput = Item {
        text: tr!(text, "window-figure-throughput", percent = text.percent(now.throughput)),
        help: tr!(text, "window-figure-throughput-help"),
        change: before.and_then(|before| Change::of_throughput(now.throughput, before.throughput)),
    };
    figures.push((1, throughput));
    figures
}

fn latency(now: Numbers, before: Option<Numbers>, is_peak: bool, text: Text) -> Option<(u8, Item)> {
    let (id, help) = match (now.is_overloaded, is_peak) {
        (true, _) => ("compare-bar-overloaded", "measure-overloaded"),
        (false, true) => ("compare-bar-peak-latency", "compare-bar-peak-latency-help"),
        (false, false) => ("compare-bar-latency", "compare-bar-latency-help"),
    };
    let (time, help) = (now.latency_p99?, tr!(text, help));
    let change = before.and_then(|before| Change::of(time, before.latency_p99?));
    Some((1, Item { text: tr!(text, id, time = time), help, change }))
}

impl Item {
    fn layout(&self, ui: &Ui) -> Arc<egui::Galley> {
        let (colors, font) = (colors(ui), TextStyle::Body.resolve(ui.style()));
        let mut job = LayoutJob::single_section(self.text.clone(), TextFormat::simple(font.clone(), colors.text));
        if let Some(Change { text, is_better }) = &self.change {
            let color = if *is_better { colors.better } else { colors.warning };
            job.append(&format!(" ({text})"), 0.0, TextFormat::simple(font, color));
        }
        ui.painter().layout_job(job)
    }
}
