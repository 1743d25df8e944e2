//! The command line: a module for each command, and the way to the window.

mod adjusting;
mod arguments;
mod compare;
mod desktop;
mod diagnostics;
mod dump;
mod findings;
mod flags;
mod follow;
mod goals;
mod json;
mod lesson;
mod log;
mod output;
mod report;
mod run;
mod samples;
mod setup;
mod signals;
mod summary;
mod sweep;
mod table;
mod tune;
mod verify;
mod watch;
mod what_if;
mod words;

use crate::session::SessionError;
use crate::text::{Language, Text};
use crate::tr;
use arguments::{Command, Invocation};
use diagnostics::Failure;
use encoding_rs::Encoding;
use output::Unhurt;
use setup::Loaded;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

/// Opens the window on a file, if one was named. The error is a sentence for the terminal.
pub type Launch = fn(Option<PathBuf>, Option<&'static Encoding>, Option<Language>) -> Result<(), String>;

/// `docs/cli.md` has the exit statuses.
pub fn main(words: impl IntoIterator<Item = OsString>, launch: Launch) -> ExitCode {
    let invocation = match Invocation::parse(words) {
        Ok(invocation) => invocation,
        Err(usage) => {
            _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    let text = Text::new(invocation.language.unwrap_or_else(Language::of_system));
    signals::outlast_file_size_limit();
    let mut out = BufWriter::new(Unhurt(Some(io::stdout())));
    let done = catch_unwind(AssertUnwindSafe(|| execute(invocation, launch, &mut out, text)));
    let done = done.unwrap_or(Err(Failure::Panic)).and(out.flush().map_err(Failure::from));
    done.map_or_else(|failure| failure.report(text), |()| ExitCode::SUCCESS)
}

fn execute(invocation: Invocation, launch: Launch, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let Invocation { command, file, encoding, language, flags } = invocation;
    let load = |source, save| Loaded::new(source, save, flags.as_deref(), encoding, text);
    // What has no end of its own must notice that its reader has gone.
    let endless = || BufWriter::new(io::stdout());
    match &command {
        Some(Command::Flags(options)) => flags::execute(options, &flags.unwrap_or_default(), out, text),
        Some(Command::Run(options)) => {
            let loaded = load(&options.source, options.save.as_deref())?;
            run::execute(options, options.goals.put_into(loaded, text)?, out, text)
        }
        Some(Command::Compare(options)) => {
            let loaded = load(&options.source, options.save.as_deref())?;
            compare::execute(options, loaded.noting_fit(text).pinning_real(), out, text)
        }
        Some(Command::Sweep(options)) => {
            sweep::execute(options, load(&options.source, None)?.noting_fit(text), out, text)
        }
        Some(Command::Tune(options)) => {
            tune::execute(options, load(&options.source, options.save.as_deref())?, out, text)
        }
        Some(Command::Verify(options)) => {
            verify::execute(options, load(&options.source, options.save.as_deref())?, out, text)
        }
        Some(Command::Log(options)) if options.follow => follow::execute(options, &mut endless(), text),
        Some(Command::Log(options)) => log::execute(options, out, text),
        Some(Command::Lesson(options)) => lesson::execute(options, out, text),
        Some(Command::DesktopEntry(options)) => desktop::execute(options, out, text),
        Some(Command::Watch(options)) => watch::execute(options, &mut endless(), text),
        Some(Command::Samples(options)) => samples::execute(options, out, text),
        Some(Command::Dump(options)) => {
            dump::execute(options, flags.is_some(), || load(&options.source, None), out, text)
        }
        Some(Command::Report(options)) => {
            report::execute(options, flags.is_some(), encoding, || load(&options.source, None), out, text)
        }
        None if flags.is_some() => Err(Failure::input(tr!(text, "cli-flags-need-command"))),
        None => {
            // A mistyped command looks like a file name, and should not open a window.
            if let Some(path) = &file {
                path.metadata().map_err(|error| Failure::File(path.clone(), SessionError::Read(error)))?;
            }
            launch(file, encoding, language).map_err(Failure::Window)
        }
    }
}
