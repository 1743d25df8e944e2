//! The text of a session file.

use super::{Excerpt, Flaw, Session, SessionError, View};
use crate::simulation::{Inputs, Source};
use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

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
    #[serde(default)]
    view: View,
}

/// What every version has in common.
#[derive(Deserialize)]
#[serde(rename = "Session")]
struct Header {
    version: u32,
}

impl Session {
    pub fn from_ron(text: &str) -> Result<Self, SessionError> {
        let options =
            ron::Options::default().with_recursion_limit(DEEPEST).with_default_extension(Extensions::IMPLICIT_SOME);
        match options.from_str::<Version1>(text) {
            Ok(Version1 { version, title, notes, inputs, view }) => {
                check_version(version, text)?;
                Ok(Self { title, notes, inputs, view })
            }
            Err(error) => {
                // What a newer version added is no flaw, so the version is the cause to name.
                if let Ok(Header { version }) = options.from_str(text) {
                    check_version(version, text)?;
                }
                Err(broken(error, text))
            }
        }
    }

    pub fn to_ron(&self) -> String {
        let Self { title, notes, inputs, view } = self.clone();
        let document = Version1 { version: VERSION, title, notes, inputs, view };
        let style = ron::ser::PrettyConfig::new().new_line("\n");
        let body = ron::ser::to_string_pretty(&document, style).expect("every part of a session has a RON form");
        let Source::Java { code, .. } = &self.inputs.source;
        // The code comes later in the file, so the notes cannot be mistaken for it.
        let body = with_raw_string(body, "code", code);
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
    const FIELD: &str = "version";
    if version == VERSION {
        return Ok(());
    }
    let code = text.lines().map(|line| line.split("//").next().unwrap_or(line));
    let found = code.enumerate().find_map(|(index, line)| Some((index + 1, line[..line.find(FIELD)?].chars().count())));
    let (line, before) = found.unwrap_or((1, 0));
    let place = Excerpt::new(text, line, before + 1..before + 1 + FIELD.len());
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
