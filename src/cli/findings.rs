//! The findings of a run or a log, for a person and for scripts.

use crate::hotspot::log::GcLog;
use crate::simulation::Run;
use crate::text::Text;
use crate::tr;
use crate::tuning::findings::{self, Finding, Numbers, Subject};
use crate::units::{Bytes, Rate, Time};
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{self, Write};

pub fn of_run(run: &Run) -> Vec<Finding> {
    findings::find(&Subject::of_run(run))
}

pub fn of_log(log: &GcLog) -> Vec<Finding> {
    findings::find(&Subject::of_real(log))
}

/// Nothing for a healthy run.
pub fn write(findings: &[Finding], out: &mut impl Write, text: Text) -> io::Result<()> {
    for finding in findings {
        writeln!(out, "\n{}", tr!(text, "finding-heading", title = text.finding_title(finding.kind)))?;
        writeln!(out, "  {}\n  {}", text.finding_summary(finding), text.advice(finding.remedy.advice))?;
        if let Some(flags) = text.flags_to_try(&finding.remedy) {
            writeln!(out, "  {}", tr!(text, "finding-try", flags = flags))?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
pub struct Answer {
    kind: &'static str,
    title: String,
    summary: String,
    numbers: Value,
    pauses: Vec<usize>,
    ranges_s: Vec<[f64; 2]>,
    advice: &'static str,
    remedy: String,
    flags: Option<String>,
    command_line: Option<String>,
}

pub fn answers(findings: &[Finding], text: Text) -> Vec<Answer> {
    let answer = |finding: &Finding| Answer {
        kind: finding.kind.key(),
        title: text.finding_title(finding.kind),
        summary: text.finding_summary(finding),
        numbers: numbers(&finding.numbers),
        pauses: finding.evidence.pauses.clone(),
        ranges_s: finding.evidence.ranges.iter().map(|range| [range.start().secs(), range.end().secs()]).collect(),
        advice: finding.remedy.advice.into(),
        remedy: text.advice(finding.remedy.advice),
        flags: text.changed_flags(&finding.remedy),
        command_line: finding.remedy.command_line.clone(),
    };
    findings.iter().map(answer).collect()
}

fn numbers(numbers: &Numbers) -> Value {
    match *numbers {
        Numbers::Growth { from, to, rate, limit, left, is_early } => json!({
            "from": from.get(),
            "to": to.get(),
            "bytes_per_s": rate.map(Rate::bytes_per_second),
            "limit": limit.map(Bytes::get),
            "early": is_early,
            "left_s": left.map(Time::secs),
        }),
        Numbers::ShrinkingGaps { count, first, last } => {
            json!({"count": count, "first_gap_s": first.secs(), "last_gap_s": last.secs()})
        }
        Numbers::Crowding { live, room, collections } => {
            json!({"live": live.get(), "room": room.get(), "count": collections})
        }
        Numbers::OutOfMemory { at, limit } => json!({"at_s": at.secs(), "limit": limit.get()}),
        Numbers::Promotion { promoted, share, old_collections } => {
            json!({"promoted": promoted.get(), "share": share, "count": old_collections})
        }
        Numbers::Frequency { eden, gap, share } => json!({"eden": eden.get(), "gap_s": gap.secs(), "share": share}),
        Numbers::Resizes { count, least, most } => json!({"count": count, "least": least.get(), "most": most.get()}),
        Numbers::Stops { count, total, longest } => {
            json!({"count": count, "total_s": total.secs(), "longest_s": longest.secs()})
        }
        Numbers::Notes(ref notes) => json!({"count": notes.len()}),
    }
}
