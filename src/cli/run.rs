//! `tenure run`: simulates a file and tells what the collector did.

use super::arguments::RunOptions;
use super::diagnostics::{self, Failure};
use super::setup::{Fitted, Loaded};
use super::{dump, findings, flags, json, summary, what_if};
use crate::hotspot::writer::{self, Format};
use crate::jvm::{CommandLine, Flag, Settings};
use crate::session::{EXTENSIONS, SessionError};
use crate::simulation::{self, Keep, Run};
use crate::text::Text;
use crate::tr;
use crate::tuning::{Depth, LogPin};
use serde::Serialize;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;

pub fn execute(options: &RunOptions, loaded: Loaded, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let (session, inputs) = (&loaded.session, &loaded.session.inputs);
    let settings = flags::resolve(&CommandLine::parse(&inputs.flags), inputs.jdk, inputs.machine, text)?;
    settings.notes.iter().for_each(|note| diagnostics::note(text.flag_note(note), text));
    let log = options.log.as_ref().map(|path| Ok::<_, Failure>((path, log_format(path, options, &settings, text)?)));
    let log = log.transpose()?;

    let run = simulation::record(inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(()));
    let run = run.map_err(|refusal| loaded.failure(refusal, text))?;
    if let Some(path) = &options.save {
        session.save(path).map_err(|error| Failure::File(path.clone(), error))?;
    }
    if let Some((path, format)) = log {
        let written = std::fs::write(path, writer::write(&run.timeline, &run.settings, format).text);
        written.map_err(|error| Failure::File(path.clone(), SessionError::Write(error)))?;
    }
    let verdict = match &loaded.fitted {
        // With nothing changed there is no need to predict: the real run is the one to judge.
        Some(Fitted { fit, real }) if fit.inputs == run.inputs => {
            options.goals.verdict(&session.goals, &LogPin::of(String::new(), real), text)
        }
        _ => options.goals.verdict_on_run(&session.goals, &run, text),
    };
    if let Some(fitted) = &loaded.fitted {
        return write_what_if(fitted, &run, options, &loaded, out, text).and(verdict);
    }
    if options.source.jvm.json {
        json::write(&json::run(&run, &session.goals, options.all, text), out)?;
        return verdict;
    }
    flags::write_listing(&run.settings, out, text)?;
    summary::write(&run, &session.goals, options.all, out, text)?;
    if run.out_of_memory_at.is_some() && run.settings.is_on(Flag::HeapDumpOnOutOfMemoryError) {
        let (snapshot, heading) = dump::of_run(run, text);
        writeln!(out, "\n{heading}")?;
        dump::write_suspects(&snapshot, out, text)?;
    }
    verdict
}

fn write_what_if(
    Fitted { fit, real }: &Fitted,
    run: &Run,
    options: &RunOptions,
    loaded: &Loaded,
    out: &mut impl Write,
    text: Text,
) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Answer<'a> {
        what_if: what_if::Answer<'a>,
        #[serde(flatten)]
        run: json::RunAnswer<'a>,
    }

    let (goals, own) = (&loaded.session.goals, &fit.inputs);
    let predict = || {
        let prediction = fit.predict(&run.inputs, Depth::Figures, || false).expect("nothing cancels it");
        prediction.map_err(|refusal| loaded.failure(refusal, text))
    };
    if options.source.jvm.json {
        let what_if = what_if::answer(fit, &predict()?, text);
        return Ok(json::write(&Answer { what_if, run: json::run(run, goals, options.all, text) }, out)?);
    }
    let settings = flags::resolve(&CommandLine::parse(&own.flags), own.jdk, own.machine, text)?;
    what_if::write_replay(fit, &settings, out, text)?;
    if run.inputs == *own {
        writeln!(out, "{}", tr!(text, "fit-give-flags"))?;
        findings::write(&findings::of_log(real), out, text)?;
    } else {
        what_if::write_prediction(fit, &predict()?, &run.inputs.flags, goals, out, text)?;
    }
    if options.all {
        writeln!(out)?;
        summary::write(run, goals, true, out, text)?;
    }
    Ok(())
}

/// Asked before the run, which may be long.
fn log_format(path: &Path, options: &RunOptions, settings: &Settings, text: Text) -> Result<Format, Failure> {
    if path.extension().is_some_and(|own| EXTENSIONS.iter().any(|source| own.eq_ignore_ascii_case(source))) {
        return Err(Failure::input(tr!(text, "log-over-source", name = path.display().to_string())));
    }
    if path
        .canonicalize()
        .is_ok_and(|path| options.source.file.canonicalize().is_ok_and(|source| path.starts_with(source)))
    {
        return Err(Failure::input(tr!(text, "fit-log-over-real", name = path.display().to_string())));
    }
    if settings.textbook.is_some() {
        return Err(Failure::input(tr!(text, "log-no-textbook")));
    }
    let format = options.log_format.unwrap_or(Format::usual(settings.jdk));
    if !format.suits(settings.collector) {
        return Err(Failure::input(tr!(text, "log-format-unsuited", collector = settings.collector.name())));
    }
    Ok(format)
}
