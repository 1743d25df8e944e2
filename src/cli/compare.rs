//! `tenure compare`: one source under several setups, side by side.

use super::arguments::SourceOptions;
use super::diagnostics::Failure;
use super::setup::Loaded;
use super::table::{self, Align::*};
use super::{adjusting, json, output};
use crate::jvm::CommandLine;
use crate::session;
use crate::simulation::Inputs;
use crate::text::{Cell, Explanation, Row, Text};
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::{self, Difference, Goals, LogPin, Pin, Sweep, Trial};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

const MOST_RUNS: usize = Sweep::MOST_STEPS as usize;

#[derive(clap::Args)]
#[group(id = "compare-options")]
pub struct Options {
    #[command(flatten)]
    pub source: SourceOptions,
    #[arg(long, value_name = "[NAME=]FLAGS", allow_hyphen_values = true)]
    pub with: Vec<String>,
    #[arg(long, value_name = "LOG")]
    pub real: Vec<PathBuf>,
    #[arg(long)]
    pub collectors: bool,
    #[arg(long, value_name = "OUT.ron")]
    pub save: Option<PathBuf>,
}

pub fn execute(options: &Options, mut loaded: Loaded, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    for path in &options.real {
        let runs = session::real_runs(path, &mut |_| ControlFlow::Continue(())).map_err(Failure::at(path))?;
        loaded.session.pinned_logs.extend(LogPin::of_file(path, &runs));
    }
    let session = &loaded.session;
    let mut pins = text.contenders(&session.pins, &session.inputs);
    if options.collectors {
        let each = Pin::of_each_collector(&session.inputs, &session.pins);
        pins = text.contenders(&[session.pins.clone(), each].concat(), &session.inputs);
    }
    pins.extend(options.with.iter().map(|typed| pin_from(typed, &session.inputs, text)));
    if pins.len() + session.pinned_logs.len() < 2 {
        return Err(Failure::refused("cli-nothing-to-compare", text));
    }
    if pins.len() > MOST_RUNS {
        let cause = tr!(text, "compare-too-many", count = pins.len(), most = MOST_RUNS);
        return Err(Failure::Input(Explanation::new(cause, tr!(text, "compare-too-many-fix"))));
    }
    let trials = loaded.try_all(&pins.iter().map(|pin| pin.on(&session.inputs)).collect::<Vec<_>>(), text)?;
    let goals = session.goals;
    if let Some(path) = &options.save {
        loaded.session.pins.clone_from(&pins);
        output::save(&loaded.session, path)?;
    }
    let logs = &loaded.session.pinned_logs;
    if options.source.jvm.json {
        return Ok(json::write(&answer(&pins, &trials, logs, &goals, text), out)?);
    }
    Ok(write(&pins, &trials, logs, &goals, out, text)?)
}

/// `FLAGS` or `NAME=FLAGS`.
fn pin_from(typed: &str, base: &Inputs, text: Text) -> Pin {
    let named = typed.split_once('=').filter(|(name, flags)| !name.contains(" -") && flags.trim().starts_with('-'));
    let (name, flags) = named.filter(|(name, _)| !name.starts_with('-')).unwrap_or((typed, typed));
    Pin { flags: adjusting::adjusted(base, &CommandLine::parse(flags), text), ..Pin::of(name.trim(), base) }
}

fn write(
    pins: &[Pin],
    trials: &[Trial],
    logs: &[LogPin],
    goals: &Goals,
    out: &mut impl Write,
    text: Text,
) -> io::Result<()> {
    let setups: Vec<_> =
        pins.iter().map(|pin| [pin.name.clone(), format!("JDK {}", pin.jdk.number()), pin.flags.clone()]).collect();
    writeln!(out, "{}\n", table::lines([Left; 3], &setups).join("\n"))?;

    let comparison = text.comparison(&trials.iter().map(Some).collect::<Vec<_>>(), goals, logs);
    let cell = |Cell { value, change, meets_goal }: &Cell| {
        let parts = [change.as_ref().map(|change| format!("({})", change.0)), meets_goal.map(|met| text.met(met))];
        parts.into_iter().flatten().fold(value.clone(), |all, part| format!("{all} {part}"))
    };
    let line = |row: &Row| [row.name.clone()].into_iter().chain(row.cells.iter().map(cell)).collect::<Vec<_>>();
    let troubles: Vec<_> = trials.iter().map(|trial| text.trouble(trial)).collect();
    let names = pins.iter().map(|pin| pin.name.clone()).chain(logs.iter().map(|log| log.name.clone()));
    let mut rows = vec![[String::new()].into_iter().chain(names).collect()];
    rows.extend(comparison.settings.iter().map(line));
    let words = troubles.iter().map(|trouble| trouble.clone().unwrap_or_default().0);
    rows.push([String::new()].into_iter().chain(words).chain(logs.iter().map(|_| String::new())).collect());
    rows.extend(comparison.figures.iter().map(line));
    writeln!(out, "{}\n", table::lines(vec![Left; pins.len() + logs.len() + 1], &rows).join("\n"))?;

    for (pin, trouble) in pins.iter().zip(troubles) {
        trouble.map_or(Ok(()), |(_, why)| writeln!(out, "{}: {why}", pin.name))?;
    }
    if trials.iter().flatten().any(|run| run.figures.is_overloaded) {
        writeln!(out, "{}", tr!(text, "measure-overloaded"))?;
    }
    writeln!(out, "{}", tr!(text, "compare-table-help"))
}

fn answer(pins: &[Pin], trials: &[Trial], logs: &[LogPin], goals: &Goals, text: Text) -> Value {
    let runs: Vec<_> = trials.iter().flatten().collect();
    let key = |difference| match difference {
        Difference::Jdk => "jdk",
        Difference::Textbook => "textbook",
        Difference::Barrier => "barrier",
        Difference::Collector => "collector",
        Difference::Cpus => "cpus",
        Difference::Ram => "ram",
        Difference::Flag(flag) => flag.name(),
    };
    let run = |(pin, tried): (&Pin, _)| {
        let mut run = json!(json::trial(pin.jdk, &pin.flags, tried, goals, text));
        run["name"] = json!(pin.name);
        run
    };
    let log =
        |log: &LogPin| json!({"name": log.name, "figures": json::figures(log), "goals": json::verdicts(log, goals)});
    json!({
        "differing": Vec::from_iter(tuning::differing_settings(&runs).into_iter().map(key)),
        "changed": Vec::from_iter(tuning::changed_figures(&runs, &Goals::default()).into_iter().map(Figure::key)),
        "runs": Vec::from_iter(pins.iter().zip(trials).map(run)),
        "logs": Vec::from_iter(logs.iter().map(log)),
    })
}
