//! `tenure verify`: asks, runs a file on a real JVM, and holds the model against its log.

use super::arguments::SourceOptions;
use super::diagnostics::Failure;
use super::goals::GoalOptions;
use super::json;
use super::setup::Loaded;
use super::table::{self, Align::*};
use crate::hotspot::verify::{self, Installed, Plan, VerifyError};
use crate::session::SessionError;
use crate::simulation::{Refusal, Source};
use crate::text::{Explanation, Text, harmless};
use crate::tr;
use crate::tuning::{Goals, Verified};
use crate::units::Time;
use serde_json::{Value, json};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[group(id = "verify")]
pub struct Options {
    #[command(flatten)]
    pub source: SourceOptions,
    #[command(flatten)]
    goals: GoalOptions,
    #[arg(long, value_name = "PATH")]
    java: Option<PathBuf>,
    #[arg(long)]
    yes: bool,
    #[arg(long, value_name = "TIME")]
    time_limit: Option<Time>,
    #[arg(long, value_name = "OUT.log")]
    keep_log: Option<PathBuf>,
    #[arg(long, value_name = "OUT.java", conflicts_with_all = ["yes", "keep_log", "save", "json", "GoalOptions"])]
    export: Option<PathBuf>,
    #[arg(long, value_name = "OUT.ron")]
    pub save: Option<PathBuf>,
}

pub fn execute(options: &Options, loaded: Loaded, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let mut loaded = options.goals.put_into(loaded.noting_fit(text), text)?;
    if let Some(path) = options.export.iter().chain(&options.keep_log).find(|path| path.symlink_metadata().is_ok()) {
        return Err(Failure::input(tr!(text, "verify-exists", path = path.display().to_string())));
    }
    if let Some(path) = &options.export {
        return write_new(path, &exported(&loaded, text)?);
    }
    let failure = |error| match error {
        VerifyError::Refused(refusal) => loaded.failure(refusal, text),
        VerifyError::System(_) | VerifyError::Cancelled => Failure::Undone(text.verify_error(&error)),
        _ => Failure::Input(text.verify_error(&error)),
    };
    let jdk = Installed::find(options.java.as_deref(), &|| false).map_err(failure)?;
    let plan = Plan::new(&loaded.session.inputs, jdk, options.time_limit).map_err(failure)?;
    let cautions: String = text.verify_cautions(&plan).iter().map(|caution| format!("{caution}\n")).collect();
    writeln!(io::stderr(), "{}\n\n    {}\n\n{cautions}", text.verify_warning(&plan), harmless(&plan.command_line()))?;
    if !options.yes {
        ask(&plan, text)?;
    }
    catch_interrupts();
    let verified = Verified::run(&plan, &|| IS_INTERRUPTED.load(Ordering::Relaxed)).map_err(failure)?;

    let goals = loaded.session.goals;
    match options.source.jvm.json {
        true => json::write(&answer(&plan, &verified, &goals, text), out)?,
        false => {
            let table = table::lines([Left; 4], &text.verify_table(&verified, &goals));
            writeln!(out, "{}\n\n{}", text.verify_ending(&verified).join("\n"), table.join("\n"))?;
        }
    }
    if let Some(path) = &options.keep_log {
        write_new(path, &verified.played.log_text)?;
    }
    if let Some(path) = &options.save {
        loaded.session.pinned_logs.extend(text.pins_to_keep(&verified));
        loaded.session.save(path).map_err(|error| Failure::File(path.clone(), error))?;
    }
    options.goals.verdict(&goals, &verified, text)
}

fn exported(loaded: &Loaded, text: Text) -> Result<String, Failure> {
    let Source::Workload(workload) = &loaded.session.inputs.source else {
        return Err(Failure::input(tr!(text, "verify-export-needs-workload")));
    };
    workload.check().map_err(|flaw| loaded.failure(Refusal::Workload(flaw), text))?;
    Ok(verify::java_program(workload))
}

fn write_new(path: &Path, contents: &str) -> Result<(), Failure> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(contents.as_bytes()));
    written.map_err(|error| Failure::File(path.to_owned(), SessionError::Write(error)))
}

/// Only a person can answer, so a pipe cannot.
fn ask(plan: &Plan, text: Text) -> Result<(), Failure> {
    if !io::stdin().is_terminal() {
        let fix = Some(tr!(text, "verify-cannot-ask-fix"));
        return Err(Failure::Input(Explanation { cause: tr!(text, "verify-cannot-ask"), fix }));
    }
    loop {
        write!(io::stderr(), "{} ", tr!(text, "verify-prompt"))?;
        let mut answer = String::new();
        io::stdin().read_line(&mut answer)?;
        match answer.trim().to_lowercase().as_str() {
            "y" | "yes" => return Ok(()),
            "v" | "view" => writeln!(io::stderr(), "\n{}", harmless(plan.code()))?,
            _ => return Err(Failure::Undone(Explanation { cause: tr!(text, "verify-declined"), fix: None })),
        }
    }
}

/// The JVM has a process group of its own, which Ctrl-C does not reach.
fn catch_interrupts() {
    #[cfg(unix)]
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        extern "C" fn note(_: libc::c_int) {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
        }
        // SAFETY: the handler only stores to an atomic.
        unsafe { libc::signal(signal, note as extern "C" fn(libc::c_int) as libc::sighandler_t) };
    }
}

fn answer(plan: &Plan, verified: &Verified, goals: &Goals, text: Text) -> Value {
    json!({
        "java": plan.jdk.java.to_string_lossy(),
        "jdk": plan.jdk.version,
        "arguments": plan.arguments,
        "dropped": plan.dropped,
        "notes": text.verify_cautions(plan),
        "outcome": <&str>::from(verified.played.ending),
        "output": verified.played.output,
        "application_s": verified.played.log.timeline.end.secs(),
        "model": json::figures(&verified.model),
        "real": json::figures(verified),
        "goals": json::verdicts(verified, goals),
    })
}
