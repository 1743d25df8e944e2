//! A run, for a person to read.

use super::table::{self, Align::*};
use crate::jvm::Settings;
use crate::simulation::Run;
use crate::text::Text;
use crate::timeline::{Figure, Figures, Pause, Space, Statistics, Usage};
use crate::tr;
use crate::tuning::{Depth, Goals, Measured};
use std::io::{self, Write};
use strum::VariantArray;

/// Of a long run, this many pauses are told from its start and as many from its end.
const PAUSES_AT_EACH_END: usize = 10;

pub fn write(run: &Run, goals: &Goals, shows_all: bool, out: &mut impl Write, text: Text) -> io::Result<()> {
    writeln!(out, "{}\n{}\n", super::flags::heading(&run.settings, text), run.inputs.flags)?;
    if !run.console.is_empty() {
        writeln!(out, "{}\n", run.console.trim_end())?;
    }
    let measured = Measured::of(run, Depth::Figures);
    if run.timeline.pauses.is_empty() {
        writeln!(out, "{}", tr!(text, "cli-no-pauses", time = run.timeline.end))?;
    } else {
        pauses(run, shows_all, out, text)?;
        totals(run, &measured.figures.statistics, out, text)?;
    }
    if let Some(last) = run.timeline.samples.last() {
        let known = Space::VARIANTS.iter().filter_map(|&space| Some((Some(space), last.occupancy.of(space)?)));
        let part =
            |(space, usage): (_, Usage)| format!("{} {} / {}", text.space_or_heap(space), usage.used, usage.capacity);
        let parts: Vec<_> = known.chain([(None, last.occupancy.heap)]).map(part).collect();
        writeln!(out, "{}", tr!(text, "cli-heap-at-end", spaces = parts.join(" · ")))?;
    }
    if run.inputs.source.workload().is_some() {
        service_figures(&measured.figures, out, text)?;
    }
    text.goal_lines(goals, &measured).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "{}", text.outcome(&run.outcome))?;
    if run.outcome.can_continue() {
        writeln!(out, "{}", tr!(text, "cli-go-further"))?;
    }
    super::findings::write(&super::findings::of_run(run), out, text)
}

fn pauses(run: &Run, shows_all: bool, out: &mut impl Write, text: Text) -> io::Result<()> {
    let all = &run.timeline.pauses;
    let skipped = if shows_all { 0..0 } else { PAUSES_AT_EACH_END..all.len().saturating_sub(PAUSES_AT_EACH_END) };
    let shown: Vec<_> = all.iter().enumerate().filter(|(index, _)| !skipped.contains(index)).collect();
    let titles = [
        "GC".to_owned(),
        tr!(text, "cli-column-at"),
        tr!(text, "cli-column-line"),
        tr!(text, "cli-column-kind"),
        tr!(text, "cli-column-cause"),
        tr!(text, "cli-column-pause"),
        text.space_or_heap(None),
        text.space(Space::Old),
    ];
    let rows: Vec<_> =
        [titles].into_iter().chain(shown.iter().map(|&(index, pause)| row(index, pause, text))).collect();
    let lines = table::lines([Right, Right, Right, Left, Left, Right, Left, Left], &rows);
    writeln!(out, "{}", lines[0])?;
    for (&(index, pause), line) in shown.iter().zip(&lines[1..]) {
        if index == skipped.end && !skipped.is_empty() {
            writeln!(out, "{}", tr!(text, "cli-skipped", count = skipped.len()))?;
        }
        writeln!(out, "{line}")?;
        reasons(pause, &run.settings, out, text)?;
    }
    writeln!(out)
}

fn row(index: usize, pause: &Pause, text: Text) -> [String; 8] {
    let change = |(before, after): (Usage, Usage)| format!("{} → {}", before.used, after.used);
    [
        index.to_string(),
        pause.at.to_string(),
        pause.line.map(|line| line.to_string()).unwrap_or_default(),
        text.kind_or_step(pause),
        pause.cause.to_string(),
        pause.length.to_string(),
        change((pause.before.heap, pause.after.heap)),
        pause.before.old.zip(pause.after.old).map(change).unwrap_or_default(),
    ]
}

fn reasons(pause: &Pause, settings: &Settings, out: &mut impl Write, text: Text) -> io::Result<()> {
    for reason in &pause.reasons {
        let flag = reason.flag().map(|flag| format!(" [{}]", text.flag_in_force(flag, settings))).unwrap_or_default();
        writeln!(out, "      {}{flag}", text.reason(reason))?;
    }
    Ok(())
}

/// What a service's dashboard would show, less what this collector or this workload does not have.
fn service_figures(figures: &Figures, out: &mut impl Write, text: Text) -> io::Result<()> {
    use Figure::*;
    let is_in_totals = |figure| {
        matches!(figure, Young | Mixed | Full | Cycles | Stalled | TotalPause | LongestPause | P99Pause | Throughput)
    };
    let row = |&figure: &Figure| {
        let value =
            figures.get(figure).filter(|&value| !is_in_totals(figure) && (value > 0.0 || figure == FullPerDay))?;
        Some([text.figure_name(figure), text.amount(figure.scale(), value)])
    };
    let rows: Vec<_> = Figure::VARIANTS.iter().filter_map(row).collect();
    writeln!(out, "\n{}\n", table::lines([Left, Right], &rows).join("\n"))?;
    if figures.is_overloaded {
        writeln!(out, "{}", tr!(text, "measure-overloaded"))?;
    }
    Ok(())
}

fn totals(run: &Run, all: &Statistics, out: &mut impl Write, text: Text) -> io::Result<()> {
    let counted = all.tallies(None).map(|tally| text.counted(tally, all.tally(tally)));
    let stalled = (!all.stalled.is_zero()).then(|| tr!(text, "tally-stalled", time = all.stalled));
    let counts = counted.chain(stalled).collect::<Vec<_>>().join(" · ");
    let counts = tr!(text, "cli-counts", counts = counts, time = run.timeline.end);
    let (p99, longest) = (all.p99.unwrap_or_default(), all.longest.unwrap_or_default());
    let percent = text.percent(all.throughput);
    let times = tr!(text, "cli-times", total = all.total_pause, p99 = p99, longest = longest, percent = percent);
    writeln!(out, "{counts}\n{times}")
}
