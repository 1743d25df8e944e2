//! Why a command failed, told on standard error with the place in the source where there is one.

use crate::java::CompileError;
use crate::session::SessionError;
use crate::text::{Explanation, Text};
use crate::tr;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub enum Failure {
    Input(Explanation),
    File(PathBuf, SessionError),
    Java {
        name: String,
        code: String,
        error: Box<CompileError>,
    },
    Output(io::Error),
    Window(String),
    /// The input was good, but the job was called off or the system would not do it.
    Undone(Explanation),
    /// The job was done, and its result misses these goals.
    Missed(String),
    /// Rust has told its message and its place.
    Panic,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

struct Quote<'a> {
    name: &'a str,
    source: &'a str,
    first_line: usize,
    span: Range<usize>,
}

impl Failure {
    pub fn input(cause: String) -> Self {
        Self::Input(Explanation { cause, fix: None })
    }

    /// Bad input, by the id of a message that takes no arguments and has a `-fix`.
    pub fn refused(id: &str, text: Text) -> Self {
        Self::Input(Explanation::new(tr!(text, id), tr!(text, &format!("{id}-fix"))))
    }

    pub fn at<E: Into<SessionError>>(path: &Path) -> impl Fn(E) -> Self {
        |error| Self::File(path.to_owned(), error.into())
    }

    pub fn report(self, text: Text) -> ExitCode {
        match &self {
            // Whoever closed the pipe, `head` for one, has read all that they wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => plain(tr!(text, "cli-output-failed", cause = text.io_error(error)), text),
            Self::Window(cause) | Self::Missed(cause) => plain(cause.clone(), text),
            Self::Panic => {
                let fix = tr!(text, "cli-panic-fix", version = env!("CARGO_PKG_VERSION"));
                complain(&Explanation::new(tr!(text, "cli-panic"), fix), None, text);
            }
            Self::Input(explanation) | Self::Undone(explanation) => complain(explanation, None, text),
            Self::File(path, error) => {
                let (name, Explanation { cause, fix }) = (path.display().to_string(), text.session_error(error));
                let quote = error.place().map(|place| Quote {
                    name: &name,
                    source: &place.text,
                    first_line: place.line,
                    span: place.span.clone(),
                });
                // The log reader names the file itself.
                let is_named = quote.is_some() || cause.contains(&name) && matches!(error, SessionError::Log(_));
                let cause = if is_named { cause } else { format!("{name}: {cause}") };
                complain(&Explanation { cause, fix }, quote, text);
            }
            Self::Java { name, code, error } => {
                let quote = Quote { name, source: code, first_line: 1, span: error.span.clone() };
                complain(&text.compile_error(error), error.has_place().then_some(quote), text);
            }
        }
        ExitCode::from(match self {
            Self::Output(_) | Self::Window(_) | Self::Undone(_) | Self::File(_, SessionError::Write(_)) => 1,
            Self::Input(_) | Self::File(..) | Self::Java { .. } => 2,
            Self::Missed(_) => 3,
            Self::Panic => 101,
        })
    }
}

/// Something to know about an answer. It stays out of standard output, which may be JSON.
pub fn note(message: String, text: Text) {
    emit(Group::with_title(Level::NOTE.with_name(tr!(text, "cli-note")).primary_title(message)));
}

fn plain(cause: String, text: Text) {
    complain(&Explanation { cause, fix: None }, None, text);
}

fn complain(explanation: &Explanation, quote: Option<Quote>, text: Text) {
    let snippet = quote.filter(|quote| quote.source.get(quote.span.clone()).is_some()).map(|quote| {
        let mark = AnnotationKind::Primary.span(quote.span);
        Snippet::source(quote.source).path(quote.name).line_start(quote.first_line).annotation(mark)
    });
    let help = explanation.fix.as_ref().map(|fix| Level::HELP.with_name(tr!(text, "cli-help")).message(fix));
    let title = Level::ERROR.with_name(tr!(text, "cli-error")).primary_title(&explanation.cause);
    emit(Group::with_title(title).elements(snippet).elements(help));
}

fn emit(group: Group) {
    let is_coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let renderer = if is_coloured { Renderer::styled() } else { Renderer::plain() };
    // With standard error gone there is no one left to tell.
    _ = writeln!(io::stderr(), "{}", renderer.render(&[group]));
}
