//! `tenure run`: simulates a file and tells what the collector did.

use super::arguments::SourceOptions;
use super::diagnostics::{self, Failure};
use super::goals::GoalOptions;
use super::setup::{Fitted, Loaded};
use super::{dump, findings, flags, json, output, summary, what_if};
use crate::hotspot::writer::{self, Format};
use crate::jvm::{Flag, Settings};
use crate::session;
use crate::simulation::Run;
use crate::text::{Explanation, Text};
use crate::tr;
use crate::tuning::{Depth, LogPin};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use std::io::Write;
use std::path::{Path, PathBuf};
use strum::VariantArray;

#[derive(clap::Args)]
#[group(id = "run-options")]
pub struct Options {
    #[command(flatten)]
    pub source: SourceOptions,
    #[arg(long, value_name = "OUT.ron")]
    pub save: Option<PathBuf>,
    #[arg(long)]
    pub all: bool,
    #[arg(long, value_name = "OUT.log")]
    pub log: Option<PathBuf>,
    #[arg(long, value_name = "FORMAT", requires = "log", value_parser = log_formats())]
    pub log_format: Option<Format>,
    #[command(flatten)]
    pub goals: GoalOptions,
}

fn log_formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::VARIANTS.iter().map(<&str>::from)).try_map(|name| name.parse::<Format>())
}

pub fn execute(options: &Options, loaded: Loaded, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let (session, inputs) = (&loaded.session, &loaded.session.inputs);
    let settings = flags::settings_of(inputs, text)?;
    settings.notes.iter().for_each(|note| diagnostics::note(text.flag_note(note), text));
    let log = options.log.as_ref().map(|path| Ok::<_, Failure>((path, log_format(path, options, &settings, text)?)));
    let log = log.transpose()?;

    let run = loaded.run(text)?;
    if let Some(path) = &options.save {
        output::save(session, path)?;
    }
    if let Some((path, format)) = log {
        let log = writer::write(&run.timeline, &run.settings, format).text;
        match is_stream(path) {
            true => std::fs::write(path, log).map_err(output::unwritten(path))?,
            false => output::write(path, true, &log)?,
        }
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
    options: &Options,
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
    let settings = flags::settings_of(own, text)?;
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
fn log_format(path: &Path, options: &Options, settings: &Settings, text: Text) -> Result<Format, Failure> {
    if session::is_source_name(path) {
        return Err(Failure::input(tr!(text, "log-over-source", name = path.display().to_string())));
    }
    if output::is_part_of(path, &options.source.file) {
        return Err(Failure::input(tr!(text, "fit-log-over-real", name = path.display().to_string())));
    }
    if settings.textbook.is_some() {
        return Err(Failure::input(tr!(text, "log-no-textbook")));
    }
    let format = options.log_format.unwrap_or(Format::usual(settings.jdk));
    if !format.suits(settings.collector) {
        return Err(Failure::input(tr!(text, "log-format-unsuited", collector = settings.collector.name())));
    }
    if path.is_file() && !writer::is_own(path) {
        let cause = tr!(text, "log-over-other", name = path.display().to_string());
        return Err(Failure::Input(Explanation::new(cause, tr!(text, "log-over-other-fix"))));
    }
    if !is_stream(path) {
        output::check(path)?;
    }
    Ok(format)
}

/// A pipe or a device, such as `/dev/stdout`.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|there| !there.is_file() && !there.is_dir())
}
