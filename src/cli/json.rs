//! The answers for scripts. Keys and their values are the same in every language; only sentences are translated.

use crate::jvm::{self, Flag, Listed, Note, Settings};
use crate::simulation::{Outcome, Run};
use crate::text::Text;
use crate::timeline::{Cause, Figure, Occupancy, Pause, PauseKind, Space};
use crate::tuning::{Column, Depth, Goals, Measured, Trial};
use crate::units::Bytes;
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::io::{self, Write};
use strum::VariantArray;

/// Sentences for more pauses than this would take longer than the run, so they must be asked for.
const MOST_EXPLAINED: usize = 1000;

#[derive(Serialize)]
pub struct SettingsAnswer<'a> {
    jdk: u32,
    collector: String,
    heap_initial: u64,
    heap_max: u64,
    compressed_oops: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<u64>,
    #[serde(flatten)]
    spaces: Option<Spaces>,
    not_modelled: &'a [String],
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<BTreeMap<&'static str, ListedFlag>>,
}

#[derive(Serialize)]
struct Spaces {
    eden: u64,
    survivor: u64,
    old: u64,
    max_tenuring_threshold: u64,
}

#[derive(Serialize)]
struct ListedFlag {
    value: serde_json::Value,
    origin: &'static str,
}

#[derive(Serialize)]
pub struct RunAnswer<'a> {
    #[serde(flatten)]
    result: ResultAnswer,
    stdout: &'a str,
    cycles: usize,
    findings: Vec<super::findings::Answer>,
    #[serde(flatten)]
    settings: SettingsAnswer<'a>,
    pauses: Pauses<'a>,
}

#[derive(Default, Serialize)]
struct ResultAnswer {
    outcome: &'static str,
    /// The outcome as a sentence.
    message: String,
    application_s: f64,
    figures: BTreeMap<&'static str, Option<f64>>,
    overloaded: bool,
    goals: BTreeMap<&'static str, GoalAnswer>,
}

#[derive(Serialize)]
pub struct GoalAnswer {
    limit: f64,
    met: Option<bool>,
}

#[derive(Serialize)]
pub struct TrialAnswer<'a> {
    jdk: u32,
    command_line: &'a str,
    collector: Option<String>,
    #[serde(flatten)]
    result: ResultAnswer,
}

/// Written one at a time, since a day has tens of thousands.
struct Pauses<'a> {
    all: &'a [Pause],
    reasons_in: Option<Text>,
}

impl Serialize for Pauses<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.all.iter().map(|each| pause(each, self.reasons_in)))
    }
}

/// What a pause of the model has in common with a logged one.
#[derive(Serialize)]
pub struct PauseFacts {
    start_s: Option<f64>,
    ms: f64,
    kind: &'static str,
    cause: Option<String>,
    heap_before: Option<u64>,
    heap_after: Option<u64>,
    eden_after: Option<u64>,
    survivor_after: Option<u64>,
    old_before: Option<u64>,
    old_after: Option<u64>,
    promoted: Option<u64>,
}

#[derive(Serialize)]
struct PauseAnswer {
    #[serde(flatten)]
    facts: PauseFacts,
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasons: Option<Vec<String>>,
}

pub fn write(answer: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, answer)?;
    writeln!(out)
}

pub fn settings(settings: &Settings, text: Text) -> SettingsAnswer<'_> {
    let not_modelled = settings.notes.iter().find_map(|note| match note {
        Note::NotModelled { words } => Some(&words[..]),
        _ => None,
    });
    SettingsAnswer {
        jdk: settings.jdk.number(),
        collector: settings.collector_key(),
        heap_initial: settings.heap.initial.get(),
        heap_max: settings.heap.max.get(),
        compressed_oops: settings.is_on(Flag::UseCompressedOops),
        region: settings.region.map(|region| region.get()),
        spaces: settings.generations.map(|sizes| Spaces {
            eden: sizes.eden.get(),
            survivor: sizes.survivor.get(),
            old: sizes.old_initial.get(),
            max_tenuring_threshold: settings.number(Flag::MaxTenuringThreshold),
        }),
        not_modelled: not_modelled.unwrap_or_default(),
        notes: settings.notes.iter().map(|note| text.flag_note(note)).collect(),
        flags: settings.listing().map(|listing| listing.into_iter().map(listed).collect()),
    }
}

fn listed(Listed { flag, value, origin }: Listed) -> (&'static str, ListedFlag) {
    (flag.name(), ListedFlag { value: flag_value(value), origin: origin.into() })
}

pub fn flag_value(value: jvm::Value) -> serde_json::Value {
    match value {
        jvm::Value::Switch(is_on) => is_on.into(),
        jvm::Value::Decimal(decimal) => decimal.into(),
        jvm::Value::Size(_) | jvm::Value::Number(_) => value.as_u64().into(),
    }
}

pub fn run<'a>(run: &'a Run, goals: &Goals, explains_all: bool, text: Text) -> RunAnswer<'a> {
    let all = &run.timeline.pauses;
    RunAnswer {
        result: result(&Measured::of(run, Depth::Figures), goals, text),
        stdout: &run.stdout,
        cycles: run.timeline.cycles(),
        findings: super::findings::answers(&super::findings::of_run(run), text),
        settings: settings(&run.settings, text),
        pauses: Pauses { all, reasons_in: (explains_all || all.len() <= MOST_EXPLAINED).then_some(text) },
    }
}

fn result(run: &Measured, goals: &Goals, text: Text) -> ResultAnswer {
    ResultAnswer {
        outcome: match run.outcome {
            Outcome::Completed => "completed",
            Outcome::OutOfMemory { .. } => "out-of-memory",
            Outcome::Exception { .. } => "exception",
            Outcome::LostObject(_) => "lost-object",
            // A real JVM would wait there until someone stopped it.
            Outcome::Deadlock | Outcome::Limit(_) | Outcome::Running => "limit",
        },
        message: text.outcome(&run.outcome),
        application_s: run.end.secs(),
        figures: figures(run),
        overloaded: run.figures.is_overloaded,
        goals: verdicts(run, goals),
    }
}

pub fn figures(run: &dyn Column) -> BTreeMap<&'static str, Option<f64>> {
    Figure::VARIANTS.iter().map(|&figure| (figure.key(), run.figure(figure))).collect()
}

pub fn verdicts(run: &dyn Column, goals: &Goals) -> BTreeMap<&'static str, GoalAnswer> {
    let goal = |figure: Figure| {
        Some((figure.key(), GoalAnswer { limit: goals.limit(figure)?, met: goals.is_met(figure, run) }))
    };
    Goals::FIGURES.into_iter().filter_map(goal).collect()
}

pub fn trial<'a>(jdk: jvm::Jdk, command_line: &'a str, trial: &Trial, goals: &Goals, text: Text) -> TrialAnswer<'a> {
    let result = match trial {
        Ok(run) => result(run, goals, text),
        Err(refusal) => ResultAnswer { outcome: "refused", message: text.refusal(refusal).cause, ..Default::default() },
    };
    let collector = trial.as_ref().ok().map(|run| run.settings.collector_key());
    TrialAnswer { jdk: jdk.number(), command_line, collector, result }
}

fn kind_key(kind: PauseKind) -> &'static str {
    match kind {
        PauseKind::Young => "young",
        PauseKind::Mixed => "mixed",
        PauseKind::Full => "full",
        PauseKind::Other => "other",
    }
}

fn pause(pause: &Pause, reasons_in: Option<Text>) -> PauseAnswer {
    let reasons = reasons_in.map(|text| pause.reasons.iter().map(|reason| text.reason(reason)).collect());
    let facts = PauseFacts { cause: Some(pause.cause.to_string()), ..pause_facts(pause, true) };
    PauseAnswer { facts, line: pause.line, reasons }
}

pub fn pause_facts(pause: &Pause, has_times: bool) -> PauseFacts {
    let after = |space| pause.after.of(space).map(|usage| usage.used.get());
    PauseFacts {
        start_s: has_times.then(|| pause.uptime.secs()),
        ms: pause.length.millis(),
        kind: kind_key(pause.kind),
        cause: cause(pause.cause),
        heap_before: heap_used(&pause.before).map(Bytes::get),
        heap_after: heap_used(&pause.after).map(Bytes::get),
        eden_after: after(Space::Eden),
        survivor_after: after(Space::Survivor),
        old_before: pause.before.old.map(|usage| usage.used.get()),
        old_after: after(Space::Old),
        promoted: pause.promoted.map(Bytes::get),
    }
}

pub fn cause(cause: Cause) -> Option<String> {
    (cause != Cause::Unrecorded).then(|| cause.to_string())
}

pub fn heap_used(occupancy: &Occupancy) -> Option<Bytes> {
    occupancy.is_recorded().then_some(occupancy.heap.used)
}
