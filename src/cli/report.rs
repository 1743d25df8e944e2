//! `tenure report`: a source, a session or a log as one HTML page, or its pauses as CSV.

use super::arguments::SourceOptions;
use super::diagnostics::{self, Failure};
use super::goals::GoalOptions;
use super::setup::Loaded;
use super::{findings, json, output};
use crate::hotspot::log;
use crate::report::Report;
use crate::session::{self, RealRun, Session, SessionError};
use crate::text::{Explanation, Text};
use crate::tr;
use encoding_rs::Encoding;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[group(id = "report")]
pub struct Options {
    #[command(flatten)]
    pub source: SourceOptions,
    #[arg(long, value_name = "OUT.html")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "OUT.csv")]
    csv: Option<PathBuf>,
    #[arg(long)]
    replace: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    jvm_run: Option<u32>,
    #[command(flatten)]
    goals: GoalOptions,
}

type Form = fn(&Report, &mut dyn Write) -> io::Result<()>;

pub fn execute(
    options: &Options,
    has_flags: bool,
    encoding: Option<&'static Encoding>,
    load: impl FnOnce() -> Result<Loaded, Failure>,
    out: &mut impl Write,
    text: Text,
) -> Result<(), Failure> {
    let file = &options.source.file;
    let (name, outputs) = (file.file_name().unwrap_or_default().to_string_lossy(), outputs(options, text)?);
    if let Some(mut session) = real_session(options, has_flags, encoding, text)? {
        options.goals.set(&mut session.goals, text)?;
        let Some(real) = &session.real else { return Ok(()) };
        return deliver(&Report::of_real(&session, &name, real, text), &session, &outputs, options, out, text);
    }
    let mut loaded = load()?;
    options.goals.set(&mut loaded.session.goals, text)?;
    let run = loaded.run(text)?;
    deliver(&Report::of_run(&loaded.session, &name, &run, text), &loaded.session, &outputs, options, out, text)
}

/// Checked before the run, which may be long. Without any, the page goes to the working folder.
fn outputs(options: &Options, text: Text) -> Result<Vec<(PathBuf, Form)>, Failure> {
    let file = &options.source.file;
    let usual = || Path::new(file.file_name().unwrap_or("report".as_ref())).with_added_extension("html");
    let html = options.html.clone().or_else(|| options.csv.is_none().then(usual));
    let forms: [(_, Form); 2] =
        [(html, |report, out| report.write_html(out)), (options.csv.clone(), |report, out| report.write_csv(out))];
    let outputs: Vec<_> = forms.into_iter().filter_map(|(path, form)| Some((path?, form))).collect();
    let is_piped = |path: &Path| path == Path::new("-");
    if matches!(&outputs[..], [first, second] if first.0 == second.0)
        || (options.source.jvm.json && outputs.iter().any(|one| is_piped(&one.0)))
    {
        return Err(Failure::input(tr!(text, "report-same-output")));
    }
    for (path, _) in outputs.iter().filter(|(path, _)| !is_piped(path) && path.symlink_metadata().is_ok()) {
        let name = path.display().to_string();
        if output::is_part_of(path, file) || !path.is_file() {
            return Err(Failure::input(tr!(text, "report-not-replaceable", name = name)));
        } else if !options.replace {
            let (cause, fix) = (tr!(text, "report-exists", name = name), tr!(text, "report-exists-fix"));
            return Err(Failure::Input(Explanation::new(cause, fix)));
        }
    }
    outputs.iter().filter(|(path, _)| !is_piped(path)).try_for_each(|(path, _)| output::check(path))?;
    Ok(outputs)
}

/// `None` for a source, or a session of the model.
fn real_session(
    options: &Options,
    has_flags: bool,
    encoding: Option<&'static Encoding>,
    text: Text,
) -> Result<Option<Session>, Failure> {
    let SourceOptions { file, jvm, method, until, .. } = &options.source;
    let refused = Failure::at::<SessionError>(file);
    let mut session = match session::open(file, encoding) {
        Ok(opened) => opened.session,
        Err(SessionError::UnknownKind | SessionError::NotAFile) => {
            let files = log::in_order(&[file]).map_err(|error| Failure::Input(text.log_error(&error)))?;
            let real = RealRun::open_log(&files, &mut |_| ControlFlow::Continue(())).map_err(refused)?;
            let view = session::View { jvm_run: real.runs.len() - 1, ..Default::default() };
            Session { view, ..Session::of_real(real) }
        }
        Err(error) => return Err(refused(error)),
    };
    let count = session.real.as_ref().map_or(1, |real| real.runs.len());
    match options.jvm_run.map(|number| number as usize) {
        Some(number) if number > count => return Err(Failure::input(tr!(text, "report-no-such-run", count = count))),
        Some(number) => session.view.jvm_run = number - 1,
        None if count > 1 => {
            let number = count.min(session.view.jvm_run + 1);
            diagnostics::note(tr!(text, "report-choose-run", number = number, count = count), text);
        }
        None => {}
    }
    let sets_up =
        has_flags || jvm.jdk.or(jvm.cpus).is_some() || jvm.ram.is_some() || method.is_some() || until.is_some();
    if session.real.is_some() && sets_up {
        return Err(Failure::refused("report-as-it-is", text));
    }
    Ok(session.real.is_some().then_some(session))
}

fn deliver(
    report: &Report,
    session: &Session,
    outputs: &[(PathBuf, Form)],
    options: &Options,
    out: &mut impl Write,
    text: Text,
) -> Result<(), Failure> {
    let mut written = Vec::new();
    for (path, form) in outputs {
        if path == Path::new("-") {
            form(report, out)?;
        } else {
            session::write_whole(path, options.replace, |file| form(report, file)).map_err(output::unwritten(path))?;
            written.push(path.display().to_string());
        }
    }
    if options.source.jvm.json {
        json::write(
            &serde_json::json!({"written": written, "findings": findings::answers(&report.findings, text)}),
            out,
        )?;
    } else if written.len() == outputs.len() {
        written.iter().try_for_each(|name| writeln!(out, "{}", tr!(text, "report-written", name = name)))?;
        findings::write(&report.findings, out, text)?;
    }
    options.goals.verdict(&session.goals, &*report.figures, text)
}
