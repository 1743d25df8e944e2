//! Why a source is refused, and where.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    /// In bytes of the source.
    pub span: Range<usize>,
    pub kind: ErrorKind,
}

pub(super) type Result<T> = std::result::Result<T, CompileError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Unexpected {
        found: String,
    },
    Missing {
        expected: String,
    },
    /// Chinese punctuation, as an input method types it, where Java needs the ASCII sign.
    FullWidth {
        found: char,
        ascii: char,
    },
    Unsupported(Feature),
    Exceeds(Limit),
    Misuse(Misuse),
    NothingToRun,
    /// The system would not give the compiler its thread.
    NoMemory,
    /// There is no `main`, and any of these could run in its place.
    ChooseMethod {
        candidates: Vec<String>,
    },
    NoSuchEntry {
        name: String,
        candidates: Vec<String>,
    },
    UnknownType {
        name: String,
    },
    UnknownName {
        name: String,
    },
    UnknownMember {
        owner: String,
        name: String,
        is_library: bool,
    },
    NoOverload {
        name: String,
        arguments: String,
    },
    Mismatch {
        expected: String,
        found: String,
    },
    BadOperands {
        operator: String,
        operands: String,
    },
    NeedsInstance {
        name: String,
    },
    Duplicate {
        name: String,
    },
    Unassigned {
        name: String,
    },
    NotImplemented {
        class: String,
        method: String,
    },
}

/// Valid Java that Tenure does not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Feature {
    Threads,
    Streams,
    Reflection,
    InputOutput,
    RegularExpressions,
    Windows,
    NativeMethods,
    HexadecimalFloats,
    StringTemplates,
    Construct,
}

/// A rule of the language that the source breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Misuse {
    BadLiteral,
    NotAssignable,
    NotAStatement,
    NoValue,
    MissingReturn,
    NoJumpTarget,
    CannotInfer,
    NotFunctional,
    AbstractClass,
    BadSupertype,
    BadOverride,
    MissingBody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Limit {
    SourceBytes,
    Nesting,
    NameBytes,
    Classes,
    /// The locals of one method, and the values in the middle of its expressions.
    Variables,
    Instructions,
    /// The steps of checking, which can grow with the square of a source.
    Work,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::SourceBytes => 1 << 20,
            Self::Nesting => 500,
            Self::NameBytes => 500,
            Self::Classes => 2_000,
            Self::Variables => 1_024,
            Self::Instructions => 1_000_000,
            Self::Work => 100_000_000,
        }
    }
}

impl From<Feature> for ErrorKind {
    fn from(feature: Feature) -> Self {
        Self::Unsupported(feature)
    }
}

impl From<Misuse> for ErrorKind {
    fn from(misuse: Misuse) -> Self {
        Self::Misuse(misuse)
    }
}

impl From<Limit> for ErrorKind {
    fn from(limit: Limit) -> Self {
        Self::Exceeds(limit)
    }
}

impl CompileError {
    pub(super) fn new(span: Range<usize>, kind: impl Into<ErrorKind>) -> Self {
        Self { line: 1, column: 1, span, kind: kind.into() }
    }

    pub(super) fn located_in(self, source: &str) -> Self {
        let span = source.floor_char_boundary(self.span.start)..source.floor_char_boundary(self.span.end);
        let before = source[..span.start].trim_start_matches('\u{feff}');
        let line = before.matches('\n').count() as u32 + 1;
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() as u32 + 1;
        Self { line, column, span, kind: self.kind }
    }

    /// Whether the error lies at a place in the source, and is not about the source as a whole.
    pub fn has_place(&self) -> bool {
        use ErrorKind::{ChooseMethod, Exceeds, NoMemory, NoSuchEntry, NothingToRun};
        !matches!(
            self.kind,
            NothingToRun | NoMemory | ChooseMethod { .. } | NoSuchEntry { .. } | Exceeds(Limit::SourceBytes)
        )
    }
}
