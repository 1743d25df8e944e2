//! `tenure log`: reads GC logs and tells what they record.

use super::diagnostics::Failure;
use super::table::{self, Align::*};
use super::{findings, json};
use crate::hotspot::log::{self, GcLog};
use crate::jvm::Collector;
use crate::text::Text;
use crate::timeline::{Mishap, Pause, PauseKind, Reason};
use crate::tr;
use crate::tuning::lacks_pauses;
use crate::units::{Bytes, Time};
use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};
use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;

const LONGEST_SHOWN: usize = 5;

#[derive(clap::Args)]
#[group(id = "log-options")]
pub struct Options {
    #[arg(required = true, value_name = "FILE_OR_FOLDER")]
    pub logs: Vec<PathBuf>,
    #[arg(long)]
    pub follow: bool,
    #[arg(long)]
    pub json: bool,
}

pub fn execute(options: &Options, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let logs = log::read_pauses(&options.logs);
    let logs = logs.map_err(|error| Failure::Input(text.log_error(&error)))?;
    // Freeing a hundred thousand pauses one by one would only delay the exit.
    let logs = &*logs.leak();
    if options.json {
        let runs: Vec<_> =
            logs.iter().map(|log| run_answer(log, findings::answers(&findings::of_log(log), text))).collect();
        let cycles = runs.iter().map(|run| run.cycles).sum();
        return Ok(json::write(&Answer { cycles, runs, pauses: Pauses(logs) }, out)?);
    }
    for (index, log) in logs.iter().enumerate() {
        if logs.len() > 1 {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}", tr!(text, "gclog-run", number = index + 1, count = logs.len()))?;
        }
        let found = std::thread::scope(|scope| {
            let finding = scope.spawn(|| findings::of_log(log));
            summary(log, out, text).map(|()| finding.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        findings::write(&found?, out, text)?;
    }
    Ok(())
}

fn summary(log: &GcLog, out: &mut impl Write, text: Text) -> io::Result<()> {
    let all = log.timeline.statistics(Time::ZERO..=Time::MAX);
    let timed = |value: String| log.has_times.then_some(value);
    let paused = |value: String| (!lacks_pauses(log)).then_some(value);
    let counts = tr!(text, "gclog-counts", young = all.young, mixed = all.mixed, full = all.full, other = all.other);
    let mut facts = vec![
        ("jdk", log.jdk.map(|jdk| jdk.to_string())),
        ("collector", log.collector.map(|collector| collector.name().to_owned())),
        ("flags", log.flags.clone()),
        ("started", log.started.map(|started| started.to_string())),
        ("time", timed(log.timeline.end.to_string())),
        ("pauses", paused(counts)),
        ("cycles", paused(all.cycles.to_string())),
        ("total", paused(all.total_pause.to_string())),
        ("throughput", paused(format!("{}%", text.percent(all.throughput))).and_then(timed)),
    ];
    facts.extend(all.p99.map(|p99| ("p99", Some(p99.to_string()))));
    facts.extend((!all.stalled.is_zero()).then(|| ("stalled", Some(all.stalled.to_string()))));
    let row = |(name, value): (&str, Option<String>)| {
        [tr!(text, &format!("gclog-fact-{name}")), value.unwrap_or_else(|| tr!(text, "gclog-not-recorded"))]
    };
    writeln!(out, "{}", table::lines([Left, Left], &facts.into_iter().map(row).collect::<Vec<_>>()).join("\n"))?;
    if lacks_pauses(log) {
        writeln!(out, "\n{}", tr!(text, "gclog-hides-pauses"))?;
    } else if all.pauses() > 0 {
        writeln!(out, "\n{}\n\n{}", by_cause(log, text).join("\n"), longest(log, text).join("\n"))?;
    }
    if log.not_understood.count > 0 {
        writeln!(out, "\n{}", tr!(text, "gclog-not-understood", count = log.not_understood.count))?;
    }
    log.not_understood.examples.iter().try_for_each(|(number, line)| writeln!(out, "{number:>7}: {line}"))
}

fn mishaps(pause: &Pause) -> impl Iterator<Item = Mishap> {
    pause.reasons.iter().filter_map(|reason| if let Reason::Logged(mishap) = reason { Some(*mishap) } else { None })
}

/// Its kind, and its cause with whatever failed in it.
pub fn names(pause: &Pause, text: Text) -> [String; 2] {
    let cause = json::cause(pause.cause).unwrap_or_else(|| tr!(text, "gclog-not-recorded"));
    [text.kind_or_step(pause), mishaps(pause).fold(cause, |cause, mishap| format!("{cause} ({mishap})"))]
}

pub fn heap_change(pause: &Pause, text: Text) -> String {
    let heap = json::heap_used(&pause.before).zip(json::heap_used(&pause.after));
    let heap = heap.map(|(before, after)| format!("{before} → {after}"));
    heap.unwrap_or_else(|| tr!(text, "gclog-not-recorded"))
}

fn by_cause(log: &GcLog, text: Text) -> Vec<String> {
    let mut groups = FxHashMap::default();
    for pause in &log.timeline.pauses {
        let failed = mishaps(pause).fold(0_u8, |all, mishap| all | 1 << mishap as u8);
        let key = (pause.kind, pause.step.filter(|_| pause.kind == PauseKind::Other), pause.cause, failed);
        let (_, count, total, longest) = groups.entry(key).or_insert((pause, 0, Time::ZERO, Time::ZERO));
        (*count, *total, *longest) = (*count + 1, *total + pause.length, pause.length.max(*longest));
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|&(first, _, total, _)| (Reverse(total), first.uptime));
    let titles = ["cli-column-kind", "cli-column-cause", "gclog-count", "gclog-total", "gclog-longest"];
    let mut rows = vec![titles.map(|id| tr!(text, id))];
    for (first, count, total, longest) in groups {
        let [name, cause] = names(first, text);
        rows.push([name, cause, count.to_string(), total.to_string(), longest.to_string()]);
    }
    table::lines([Left, Left, Right, Right, Right], &rows)
}

fn longest(log: &GcLog, text: Text) -> Vec<String> {
    let mut pauses: Vec<_> = log.timeline.pauses.iter().zip(&log.lines_of_pause).collect();
    let rank = |&(pause, lines): &(&Pause, &std::ops::Range<usize>)| (Reverse(pause.length), lines.start);
    if pauses.len() > LONGEST_SHOWN {
        pauses.select_nth_unstable_by_key(LONGEST_SHOWN, rank);
        pauses.truncate(LONGEST_SHOWN);
    }
    pauses.sort_by_key(rank);
    let titles = ["gclog-longest", "cli-column-line", "cli-column-kind", "cli-column-cause", "gclog-heap"];
    let mut rows = vec![titles.map(|id| tr!(text, id))];
    for (pause, lines) in pauses {
        let [name, cause] = names(pause, text);
        rows.push([pause.length.to_string(), lines.start.to_string(), name, cause, heap_change(pause, text)]);
    }
    table::lines([Right, Right, Left, Left, Left], &rows)
}

#[derive(Serialize)]
struct Answer<'a> {
    cycles: Option<usize>,
    runs: Vec<RunAnswer<'a>>,
    pauses: Pauses<'a>,
}

#[derive(Serialize)]
struct RunAnswer<'a> {
    jdk: Option<u32>,
    collector: Option<&'static str>,
    flags: Option<&'a str>,
    heap_max: Option<u64>,
    started: Option<String>,
    application_s: Option<f64>,
    cycles: Option<usize>,
    findings: Vec<findings::Answer>,
    not_understood: usize,
    not_understood_examples: &'a [(usize, String)],
}

fn run_answer(log: &GcLog, findings: Vec<findings::Answer>) -> RunAnswer<'_> {
    RunAnswer {
        jdk: log.jdk,
        collector: log.collector.map(Collector::key),
        flags: log.flags.as_deref(),
        heap_max: log.heap_max.map(Bytes::get),
        started: log.started.map(|started| started.to_string()),
        application_s: log.has_times.then(|| log.timeline.end.secs()),
        cycles: (!lacks_pauses(log)).then(|| log.timeline.cycles()),
        findings,
        not_understood: log.not_understood.count,
        not_understood_examples: &log.not_understood.examples,
    }
}

/// Written one at a time, since there may be millions.
struct Pauses<'a>(&'a [GcLog]);

impl Serialize for Pauses<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let logs = self.0.iter().enumerate();
        serializer.collect_seq(
            logs.flat_map(|(run, log)| (0..log.timeline.pauses.len()).map(move |index| pause_answer(log, run, index))),
        )
    }
}

#[derive(Serialize)]
pub struct PauseAnswer {
    run: usize,
    #[serde(flatten)]
    facts: json::PauseFacts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    failures: Vec<String>,
    lines: [usize; 2],
}

pub fn pause_answer(log: &GcLog, run: usize, index: usize) -> PauseAnswer {
    let (pause, lines) = (&log.timeline.pauses[index], &log.lines_of_pause[index]);
    let failures = mishaps(pause).map(|mishap| mishap.to_string()).collect();
    PauseAnswer { run, facts: json::pause_facts(pause, log.has_times), failures, lines: [lines.start, lines.end - 1] }
}
