//! The answers for scripts. Keys and their values are the same in every language; only sentences are translated.

use crate::jvm::{self, Flag, Listed, Note, Settings};
use crate::simulation::{Outcome, Run};
use crate::text::Text;
use crate::timeline::{Pause, PauseKind, Space};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(Serialize)]
pub struct SettingsAnswer<'a> {
    jdk: u32,
    collector: &'static str,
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
    outcome: &'static str,
    /// The outcome as a sentence.
    message: String,
    stdout: &'a str,
    application_s: f64,
    cycles: usize,
    #[serde(flatten)]
    settings: SettingsAnswer<'a>,
    pauses: Vec<PauseAnswer>,
}

#[derive(Serialize)]
struct PauseAnswer {
    start_s: f64,
    ms: f64,
    kind: &'static str,
    cause: String,
    heap_before: u64,
    heap_after: u64,
    eden_after: Option<u64>,
    survivor_after: Option<u64>,
    old_before: Option<u64>,
    old_after: Option<u64>,
    promoted: Option<u64>,
    line: Option<u32>,
    reasons: Vec<String>,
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
        collector: settings.collector.key(),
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
    let value = match value {
        jvm::Value::Switch(is_on) => is_on.into(),
        jvm::Value::Decimal(decimal) => decimal.into(),
        jvm::Value::Size(_) | jvm::Value::Number(_) => value.as_u64().into(),
    };
    (flag.name(), ListedFlag { value, origin: origin.into() })
}

pub fn run(run: &Run, text: Text) -> RunAnswer<'_> {
    RunAnswer {
        outcome: match run.outcome {
            Outcome::Completed => "completed",
            Outcome::OutOfMemory { .. } => "out-of-memory",
            Outcome::Exception { .. } => "exception",
            // A real JVM would wait there until someone stopped it.
            Outcome::Deadlock | Outcome::Limit(_) | Outcome::Running => "limit",
        },
        message: text.outcome(&run.outcome),
        stdout: &run.stdout,
        application_s: run.timeline.end.secs(),
        cycles: run.timeline.cycles(),
        settings: settings(&run.settings, text),
        pauses: run.timeline.pauses.iter().map(|each| pause(each, text)).collect(),
    }
}

fn pause(pause: &Pause, text: Text) -> PauseAnswer {
    let after = |space| pause.after.of(space).map(|usage| usage.used.get());
    PauseAnswer {
        start_s: pause.uptime.secs(),
        ms: pause.length.millis(),
        kind: match pause.kind {
            PauseKind::Young => "young",
            PauseKind::Mixed => "mixed",
            PauseKind::Full => "full",
            PauseKind::Other => "other",
        },
        cause: pause.cause.to_string(),
        heap_before: pause.before.heap.used.get(),
        heap_after: pause.after.heap.used.get(),
        eden_after: after(Space::Eden),
        survivor_after: after(Space::Survivor),
        old_before: pause.before.old.map(|usage| usage.used.get()),
        old_after: after(Space::Old),
        promoted: pause.promoted.map(|promoted| promoted.get()),
        line: pause.line,
        reasons: pause.reasons.iter().map(|reason| text.reason(reason)).collect(),
    }
}
