//! A scrolling graph of GC time, one for each part of memory and, of a watched JVM, its classes and threads.

use super::parts::Part;
use crate::session::counters::{Counters, Gap, Work};
use crate::text::Text;
use crate::timeline::{self, Population, Timeline};
use crate::tr;
use crate::ui::palette;
use crate::ui::plots::axis::Scale;
use crate::ui::plots::chart::{AXIS_HEIGHT, Chart, SCALE_WIDTH};
use crate::ui::plots::levels::Levels;
use crate::ui::widgets::one_line;
use crate::units::Time;
use egui::{FontId, Rect, Ui, pos2, vec2};

const HEADING: f32 = 17.0;
/// A survivor space needs less height than the others.
const LOW: f32 = 0.7;

pub fn show(ui: &mut Ui, timeline: &Timeline, counters: &Counters, span: Time, text: Text) {
    let divided = [&[Part::Eden], Part::survivors(counters), &[Part::Old]];
    let mut parts = if counters.is_undivided() { vec![Part::Heap] } else { divided.concat() };
    parts.extend((!counters.outset.lacks(Gap::Metaspace)).then_some(Part::Metaspace));
    parts.extend(Part::Direct.now(counters).filter(|usage| !usage.used.is_zero()).map(|_| Part::Direct));

    let (_, whole) = ui.allocate_space(ui.available_size().max(vec2(200.0, 200.0)));
    let weight = |part: &Part| if matches!(part, Part::Survivor(_)) { LOW } else { 1.0 };
    let population = timeline.population_at(counters.at);
    // A watched JVM has two more graphs to find room for.
    parts.retain(|part| population.is_none() || part.now(counters).is_some());
    let censuses = if population.is_some() { 2.0 } else { 0.0 };
    let room = whole.height() - AXIS_HEIGHT - HEADING * ((parts.len() + 1) as f32 + censuses);
    let unit = room / (1.0 + LOW * censuses + parts.iter().map(weight).sum::<f32>());
    let (start, mut top) = (counters.at - span, whole.top());
    let mut strip = |heading: String, weight: f32| {
        let row =
            Rect::from_x_y_ranges(whole.left() + SCALE_WIDTH..=whole.right(), top..=top + HEADING + unit * weight);
        top = row.bottom();
        one_line(
            ui,
            row.shrink2(vec2(0.0, 2.0)),
            heading.clone(),
            FontId::proportional(12.0),
            ui.visuals().strong_text_color(),
        );
        let is_last = top > whole.bottom() - AXIS_HEIGHT - 1.0;
        Chart::fixed(ui, timeline, row.with_min_y(row.top() + HEADING), start..=start + span, heading, is_last)
    };

    let counted = |id, Work { count, time }| tr!(text, id, count = count, time = time);
    let has_cycles_among_full = counters.outset.lacks(Gap::CyclesApart);
    let id = if counters.concurrent.count > 0 || has_cycles_among_full { "monitor-pauses" } else { "monitor-work" };
    let all = counters.all().map_or_else(|| tr!(text, "monitor-not-recorded"), |all| counted(id, all));
    let mut heading = tr!(text, "monitor-gc-time", work = all);
    if let Some(cause) = counters.last_cause() {
        heading = tr!(text, "monitor-last-cause", heading = heading, cause = cause.to_string());
    }
    if counters.last_averaged.is_some_and(|pause| pause.at >= start) {
        heading += &format!(" · {}", tr!(text, "watch-pale"));
    }
    pauses(ui, strip(heading, 1.0), counters);

    for part in parts {
        let mut heading = format!("{}: {}", part.name(text), part.figures(counters, text));
        if let (Part::Eden, [Some(done), _]) | (Part::Old, [_, Some(done)]) = (part, counters.collections()) {
            let id = if part == Part::Old && has_cycles_among_full { "monitor-full-or-cycle" } else { "monitor-work" };
            heading += &format!(" · {}", counted(id, done));
        }
        if part == Part::Old && counters.concurrent.count > 0 {
            heading += &format!(" · {}", counted("monitor-cycle-pauses", counters.concurrent));
        }
        let mut chart = strip(heading, weight(&part));
        let levels = Levels::new(&chart, counters.run, counters.at, |occupancy| part.of(occupancy));
        let peak = levels.peak();
        levels.paint(ui, &mut chart, peak.capacity.max(peak.used), part.colour(ui.visuals().dark_mode));
        let pointed = chart.pointer().filter(|pointer| chart.time_at(pointer.x) <= counters.at);
        let read =
            pointed.and_then(|pointer| Some((pointer.x, part.of(&timeline.occupancy_at(chart.time_at(pointer.x))?)?)));
        if let Some((x, usage)) = read {
            chart.read_usage(ui, x, usage, text);
        }
    }
    if let Some(Population { classes, unloaded, threads, daemons }) = population {
        let chart = strip(tr!(text, "watch-classes", loaded = classes, unloaded = unloaded), LOW);
        census(ui, chart, timeline, counters.at, |population| population.classes, text);
        let chart = strip(tr!(text, "watch-threads", live = threads, daemons = daemons), LOW);
        census(ui, chart, timeline, counters.at, |population| population.threads, text);
    }
}

/// The most of each column, so that a burst of threads is not lost.
fn census(ui: &Ui, mut chart: Chart, timeline: &Timeline, until: Time, count: fn(Population) -> u64, text: Text) {
    let columns = chart.columns_until(until).filter_map(|(x, range)| {
        let counted = |at: Time| timeline.censuses.partition_point(|census| census.at <= at);
        let inside = &timeline.censuses[counted(*range.start()).saturating_sub(1)..counted(*range.end())];
        Some((x, inside.iter().map(|census| count(census.population)).max()?))
    });
    let columns: Vec<_> = columns.collect();
    let highest = columns.iter().map(|&(_, most)| most).max().unwrap_or(0);
    chart.set_scale(ui, Scale::figure(timeline::Scale::Count, highest as f64, chart.area.height(), text));
    let line: Vec<_> = columns.iter().map(|&(x, most)| pos2(x, chart.y(most as f64))).collect();
    let colour = palette::space_or_heap(None, ui.visuals().dark_mode);
    chart.fill(&line, palette::tint(colour, 0.42, ui.visuals()));
    chart.painter.line(line, (1.2, colour));
    if let Some(&(x, most)) = chart.pointer().and_then(|pointer| columns.iter().find(|(x, _)| *x >= pointer.x)) {
        chart.read_out(ui, x, |ui| {
            ui.strong(chart.instant_at(x));
            ui.label(most.to_string());
        });
    }
}

/// The longest pause of each column, as a bar.
fn pauses(ui: &Ui, mut chart: Chart, counters: &Counters) {
    let (timeline, detail) = counters.run;
    let longest = |(_, range)| Some(&timeline.pauses[detail.longest_pauses(timeline, range).next()?]);
    let columns = chart.columns_until(counters.at).filter_map(longest);
    let shown: Vec<_> = columns.collect();
    if let Some(longest) = shown.iter().map(|pause| pause.length).max() {
        chart.set_scale(ui, Scale::time(longest, chart.area.height()));
    }
    for pause in shown {
        let top = chart.y(pause.length.nanos() as f64).min(chart.area.bottom() - 2.0);
        let colour = palette::pause(pause.kind, ui.visuals().dark_mode);
        let colour = if pause.is_averaged() { palette::tint(colour, 0.45, ui.visuals()) } else { colour };
        chart.painter.vline(chart.x(pause.at), top..=chart.area.bottom(), (2.5, colour));
    }
}
