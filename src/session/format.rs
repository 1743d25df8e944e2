//! The text of a session file.

use super::{Excerpt, Flaw, HeapDump, RealRun, Session, SessionError, View};
use crate::hotspot::live::Recording;
use crate::learn::Lesson;
use crate::learn::drill::Attempt;
use crate::simulation::Inputs;
use crate::tuning::{Goals, LogPin, Pin};
use crate::workload::Workload;
use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const VERSION: u32 = 1;
/// Several times what a session needs, and far too little to overflow a stack.
const DEEPEST: usize = 48;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Session", deny_unknown_fields)]
struct Version1 {
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    notes: String,
    inputs: Inputs,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pins: Vec<Pin>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pinned_logs: Vec<LogPin>,
    #[serde(default, skip_serializing_if = "Goals::is_empty")]
    goals: Goals,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<Arc<Lesson>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drill: Option<Attempt>,
    #[serde(default)]
    view: View,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dump: Option<HeapDump>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "super::real_log::deserialize")]
    log: Option<RealRun>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    recording: Option<Arc<Recording>>,
}

/// Builds a `Session` from a `Version1`, or the other way, out of the fields that they share and those given.
macro_rules! converted {
    ($from:ident into $to:ident { $($own:tt)* }) => {
        converted!($from $to [title notes inputs pins pinned_logs goals lesson drill view dump] $($own)*)
    };
    ($from:ident $to:ident [$($shared:ident)*] $($own:tt)*) => {
        $to { $($shared: $from.$shared,)* $($own)* }
    };
}

/// What every version has in common.
#[derive(Deserialize)]
#[serde(rename = "Session")]
struct Header {
    version: u32,
}

fn options() -> ron::Options {
    ron::Options::default().with_recursion_limit(DEEPEST).with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Text that was copied from a web page has no-break spaces, which RON takes only inside strings.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, SpannedError> {
    const SPACES: [char; 2] = ['\u{a0}', '\u{3000}'];
    match options().from_str(text) {
        Err(_) if text.contains(SPACES) => options().from_str(&text.replace(SPACES, " ")),
        parsed => parsed,
    }
}

/// Whether the first word after any comments is `Workload`.
pub(super) fn is_workload(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['/', '#', '*']));
    lines.next().is_some_and(|line| line.get(..8).is_some_and(|word| word.eq_ignore_ascii_case("workload")))
}

pub(super) fn workload_from_ron(text: &str) -> Result<Workload, SessionError> {
    let workload: Workload = parse(text).map_err(|error| broken(error, text))?;
    workload.check().map_err(|flaw| {
        let place = place_of(flaw.field(), flaw.site().unwrap_or(0), text);
        SessionError::Unplayable { flaw, place }
    })?;
    Ok(workload)
}

/// Where `word` stands for the `nth` time outside comments.
fn place_of(word: &str, nth: usize, text: &str) -> Excerpt {
    let code = text.lines().map(|line| line.split("//").next().unwrap_or(line)).enumerate();
    let mut places = code
        .flat_map(|(index, line)| line.match_indices(word).map(move |(at, _)| (index + 1, line[..at].chars().count())));
    let (line, before) = places.nth(nth).unwrap_or((1, 0));
    Excerpt::new(text, line, before + 1..before + 1 + word.len())
}

impl Session {
    pub fn from_ron(text: &str) -> Result<Self, SessionError> {
        let file: Version1 = match parse(text) {
            Ok(file) => file,
            Err(error) => {
                // What a newer version added is no flaw, so the version is the cause to name.
                if let Ok(Header { version }) = parse(text) {
                    check_version(version, text)?;
                }
                return Err(broken(error, text));
            }
        };
        check_version(file.version, text)?;
        let real = file.log.or(file.recording.map(RealRun::of_recording));
        let mut session = converted!(file into Session { real });
        if let Some(lesson) = &mut session.lesson {
            // The learner will change the inputs, and the lesson must still know where it starts.
            Arc::make_mut(lesson).base.get_or_insert_with(|| session.inputs.clone());
        }
        session.drill.iter().for_each(|attempt| attempt.restore(&mut session.inputs));
        Ok(session)
    }

    pub fn to_ron(&self) -> String {
        let mut session = self.clone();
        session.drill.iter().for_each(|attempt| attempt.conceal(&mut session.inputs));
        let recording = self.real.as_ref().and_then(RealRun::recording).cloned();
        let log = session.real.filter(|real| real.log().is_some());
        let document = converted!(session into Version1 { version: VERSION, log, recording });
        let style = ron::ser::PrettyConfig::new().new_line("\n");
        let body = ron::ser::to_string_pretty(&document, style).expect("every part of a session has a RON form");
        // The code comes later in the file, so the notes cannot be mistaken for it.
        let body = self.inputs.source.code().into_iter().fold(body, |body, code| with_raw_string(body, "code", code));
        let body = if self.notes.contains('\n') { with_raw_string(body, "notes", &self.notes) } else { body };
        format!("Session{body}\n")
    }
}

/// Rewrites a field so that it reads, and can be edited, without escapes.
fn with_raw_string(body: String, field: &str, value: &str) -> String {
    // Reading turns CRLF into LF, so a carriage return survives only as an escape.
    let Some(escaped) = ron::to_string(value).ok().filter(|_| !value.contains('\r')) else { return body };
    let hashes_after_quote = value.split('"').skip(1).map(|rest| rest.len() - rest.trim_start_matches('#').len());
    let fence = "#".repeat(hashes_after_quote.max().unwrap_or(0) + 1);
    body.replacen(&format!(" {field}: {escaped},\n"), &format!(" {field}: r{fence}\"{value}\"{fence},\n"), 1)
}

fn check_version(version: u32, text: &str) -> Result<(), SessionError> {
    if version == VERSION {
        return Ok(());
    }
    let place = place_of("version", 0, text);
    Err(if version > VERSION {
        SessionError::Newer { version, place }
    } else {
        SessionError::Broken { flaw: Flaw::Expected("version: 1"), place }
    })
}

fn broken(SpannedError { code, span }: SpannedError, text: &str) -> SessionError {
    let (start, end) = (span.start, span.end);
    let place = if start.line == end.line {
        Excerpt::new(text, end.line, start.col..end.col)
    } else {
        Excerpt::new(text, end.line, end.col..end.col)
    };
    SessionError::Broken { flaw: code.into(), place }
}
