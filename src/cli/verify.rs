//! `tenure verify`: asks, runs a file on a real JVM, and holds the model against its log.

use super::arguments::SourceOptions;
use super::diagnostics::Failure;
use super::goals::GoalOptions;
use super::setup::Loaded;
use super::table::{self, Align::*};
use super::{json, output, signals};
use crate::hotspot::verify::{self, Installed, Plan, VerifyError};
use crate::simulation::{Refusal, Source};
use crate::text::{Explanation, Text, harmless};
use crate::tr;
use crate::tuning::{Goals, Verified};
use crate::units::Time;
use serde_json::{Value, json};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::Ordering;

/// The JVM has a process group of its own, which none of these reaches.
const STOPS: &[std::ffi::c_int] = &[
    signals::SIGINT,
    signals::SIGTERM,
    #[cfg(unix)]
    signal_hook::consts::SIGHUP,
];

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
        return output::write(path, false, &exported(&loaded, text)?);
    }
    options.keep_log.as_deref().map_or(Ok(()), output::check)?;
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
    let is_stopped = signals::catch(STOPS)?;
    let verified = Verified::run(&plan, &|| is_stopped.load(Ordering::Relaxed)).map_err(failure)?;

    let goals = loaded.session.goals;
    let told = match options.source.jvm.json {
        true => json::write(&answer(&plan, &verified, &goals, text), out),
        false => {
            let table = table::lines([Left; 4], &text.verify_table(&verified, &goals));
            writeln!(out, "{}\n\n{}", text.verify_ending(&verified).join("\n"), table.join("\n"))
        }
    };
    // A real run cannot be had again, so one file that fails does not cost the other.
    let kept = options.keep_log.as_ref().map_or(Ok(()), |path| output::write(path, false, &verified.played.log_text));
    loaded.session.pinned_logs.extend(text.pins_to_keep(&verified));
    let saved = options.save.as_ref().map_or(Ok(()), |path| output::save(&loaded.session, path));
    kept.and(saved).and(told.map_err(Failure::from))?;
    options.goals.verdict(&goals, &verified, text)
}

fn exported(loaded: &Loaded, text: Text) -> Result<String, Failure> {
    let Source::Workload(workload) = &loaded.session.inputs.source else {
        return Err(Failure::input(tr!(text, "verify-export-needs-workload")));
    };
    workload.check().map_err(|flaw| loaded.failure(Refusal::Workload(flaw), text))?;
    Ok(verify::java_program(workload))
}

/// Only a person can answer, so a pipe cannot.
fn ask(plan: &Plan, text: Text) -> Result<(), Failure> {
    if !io::stdin().is_terminal() {
        return Err(Failure::refused("verify-cannot-ask", text));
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
