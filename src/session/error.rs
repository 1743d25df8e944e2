//! Why a file was not opened or not saved.

use crate::hotspot::hprof::DumpError;
use crate::hotspot::log::LogError;
use std::io;
use std::ops::Range;

#[derive(Debug)]
pub enum SessionError {
    Read(io::Error),
    Write(io::Error),
    NotAFile,
    TooLarge,
    UnknownKind,
    Log(LogError),
    /// A session of the model, where a real run was asked for.
    NothingReal,
    Dump(DumpError),
    /// To open.
    LogTooLarge,
    /// Into a session.
    LogDoesNotFit,
    Encoding {
        name: &'static str,
        line: usize,
    },
    Newer {
        version: u32,
        place: Excerpt,
    },
    Broken {
        flaw: Flaw,
        place: Excerpt,
    },
    Unplayable {
        flaw: crate::workload::Flaw,
        place: Excerpt,
    },
    /// What is at the path cannot be read as a session, for this reason, so it is not replaced.
    Protected(Box<SessionError>),
}

impl From<LogError> for SessionError {
    fn from(error: LogError) -> Self {
        Self::Log(error)
    }
}

impl From<DumpError> for SessionError {
    fn from(error: DumpError) -> Self {
        Self::Dump(error)
    }
}

impl SessionError {
    /// Whether naming another encoding could help.
    pub fn is_encoding(&self) -> bool {
        matches!(self, Self::Encoding { .. })
    }

    pub fn place(&self) -> Option<&Excerpt> {
        match self {
            Self::Newer { place, .. } | Self::Broken { place, .. } | Self::Unplayable { place, .. } => Some(place),
            _ => None,
        }
    }
}

/// A place in a file, with the text of its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub text: String,
    /// In bytes of `text`.
    pub span: Range<usize>,
}

impl Excerpt {
    pub(super) fn new(source: &str, line: usize, columns: Range<usize>) -> Self {
        let text = source.lines().nth(line.saturating_sub(1)).unwrap_or_default().to_owned();
        let offset = |column: usize| text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(at, _)| at);
        let span = offset(columns.start)..offset(columns.end.max(columns.start + 1));
        Self { line, column: columns.start, text, span }
    }
}

/// What is wrong with the RON of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    EndsEarly,
    TooDeep,
    NotASession,
    Expected(&'static str),
    NeedsQuotes,
    UnclosedString,
    MissingField(&'static str),
    DuplicateField(&'static str),
    UnknownName {
        found: String,
        known: &'static [&'static str],
    },
    /// In the words of the parser.
    Other(String),
}

impl From<ron::Error> for Flaw {
    fn from(error: ron::Error) -> Self {
        use ron::Error::*;
        match error {
            Eof => Self::EndsEarly,
            ExceededRecursionLimit => Self::TooDeep,
            ExpectedDifferentStructName { expected: "Session", .. } | ExpectedNamedStructLike("Session") => {
                Self::NotASession
            }
            ExpectedStringEnd => Self::UnclosedString,
            ExpectedComma => Self::Expected(","),
            ExpectedMapColon => Self::Expected(":"),
            ExpectedArray => Self::Expected("["),
            ExpectedArrayEnd => Self::Expected("]"),
            ExpectedStructLike | ExpectedNamedStructLike(_) => Self::Expected("("),
            ExpectedStructLikeEnd | ExpectedOptionEnd => Self::Expected(")"),
            ExpectedString => Self::NeedsQuotes,
            MissingStructField { field, .. } => Self::MissingField(field),
            DuplicateStructField { field, .. } => Self::DuplicateField(field),
            NoSuchStructField { expected, found, .. } | NoSuchEnumVariant { expected, found, .. } => {
                Self::UnknownName { found, known: expected }
            }
            other => Self::Other(other.to_string()),
        }
    }
}
