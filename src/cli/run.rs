//! `tenure run`: simulates a file and tells what the collector did.

use super::arguments::RunOptions;
use super::diagnostics::{self, Failure};
use super::{flags, json, summary};
use crate::jvm::{Collector, CommandLine, Value};
use crate::session::{self, Opened, Session, View};
use crate::simulation::{self, Inputs, Keep, Refusal, Run, Source};
use crate::text::Text;
use crate::tr;
use encoding_rs::Encoding;
use std::io::Write;
use std::ops::ControlFlow;
use strum::VariantArray;

pub fn execute(
    options: &RunOptions,
    given_flags: Option<&[String]>,
    encoding: Option<&'static Encoding>,
    out: &mut impl Write,
    text: Text,
) -> Result<(), Failure> {
    let opened = session::open(&options.file, encoding).map_err(|error| Failure::File(options.file.clone(), error))?;
    // A long run should not end in the news that it cannot be saved.
    if let Some(path) = &options.save {
        Session::check_replaceable(path).map_err(|error| Failure::File(path.clone(), error))?;
    }
    let is_session_file = opened.is_session_file;
    let session = with_options(opened, options, given_flags, text)?;
    let inputs = &session.inputs;
    let settings = flags::resolve(&CommandLine::parse(&inputs.flags), inputs.jdk, inputs.machine, text)?;
    settings.notes.iter().for_each(|note| diagnostics::note(text.flag_note(note), text));

    let run = record(inputs).map_err(|refusal| match (refusal, &inputs.source) {
        (Refusal::Java(error), Source::Java { code, .. }) => {
            let file = options.file.display().to_string();
            // Its lines count from the start of the code, not of the file.
            let name = if is_session_file { tr!(text, "cli-code-in", file = file) } else { file };
            Failure::Java { name, code: code.clone(), error: Box::new(error) }
        }
        (refusal, _) => Failure::Input(text.refusal(&refusal)),
    })?;
    if let Some(path) = &options.save {
        session.save(path).map_err(|error| Failure::File(path.clone(), error))?;
    }
    if options.jvm.json {
        return Ok(json::write(&json::run(&run, text), out)?);
    }
    flags::write_listing(&run.settings, out, text)?;
    Ok(summary::write(&run, options.all, out, text)?)
}

fn with_options(
    opened: Opened,
    options: &RunOptions,
    flags: Option<&[String]>,
    text: Text,
) -> Result<Session, Failure> {
    let Opened { mut session, is_session_file } = opened;
    let inputs = &mut session.inputs;
    (inputs.jdk, inputs.machine) = flags::platform(&options.jvm, inputs.jdk, inputs.machine, text)?;
    inputs.limit.until = options.until.or(inputs.limit.until);
    match flags {
        // Flags that name a collector are a whole setup; any others adjust the session's.
        Some(words) if is_session_file && !words.iter().any(|word| names_collector(word)) => {
            inputs.flags = format!("{} {}", inputs.flags, CommandLine::from_words(words)).trim().to_owned();
        }
        Some(words) => inputs.flags = CommandLine::from_words(words).to_string(),
        None if is_session_file => {}
        None => diagnostics::note(tr!(text, "cli-default-flags", flags = &inputs.flags), text),
    }
    if let Source::Java { method, .. } = &mut inputs.source
        && options.method.is_some()
        && *method != options.method
    {
        // Instants of one program mean nothing in another.
        method.clone_from(&options.method);
        inputs.interventions.clear();
        session.view = View::default();
    }
    Ok(session)
}

fn names_collector(word: &str) -> bool {
    Collector::VARIANTS.iter().any(|collector| collector.flag().spelled(Value::Switch(true)) == word)
}

fn record(inputs: &Inputs) -> Result<Run, Refusal> {
    simulation::record(inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(()))
}
