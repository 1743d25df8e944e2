//! A run as files for other people: one HTML page, and a table of its pauses.

mod csv;
mod html;
mod plots;

use crate::session::{RealRun, Session};
use crate::simulation::Run;
use crate::text::Text;
use crate::timeline::Timeline;
use crate::tr;
use crate::tuning::findings::{self, Finding, Subject};
use crate::tuning::{Column, Depth, LogPin, Measured};

pub struct Report<'a> {
    session: &'a Session,
    /// The title, unless the session has one.
    name: &'a str,
    text: Text,
    timeline: &'a Timeline,
    has_times: bool,
    /// Whether the run is the model's or a real one.
    provenance: String,
    facts: Vec<[String; 2]>,
    flags: Option<&'a str>,
    flag_notes: Vec<String>,
    pub figures: Box<dyn Column>,
    pub findings: Vec<Finding>,
}

impl<'a> Report<'a> {
    pub fn of_run(session: &'a Session, name: &'a str, run: &'a Run, text: Text) -> Self {
        let settings = &run.settings;
        let machine = tr!(text, "report-machine-value", cpus = settings.machine.cpus, ram = settings.machine.ram);
        let facts = [
            ("gclog-fact-jdk", settings.jdk.to_string()),
            ("gclog-fact-collector", text.collector_name(settings)),
            ("report-heap", settings.heap.max.to_string()),
            ("report-machine", machine),
            ("gclog-fact-time", run.timeline.end.to_string()),
            ("report-outcome", text.outcome(&run.outcome)),
        ];
        Self {
            session,
            name,
            text,
            timeline: &run.timeline,
            has_times: true,
            provenance: tr!(text, "report-of-model"),
            facts: facts.map(|(id, value)| [tr!(text, id), value]).into(),
            flags: Some(&run.inputs.flags),
            flag_notes: settings.notes.iter().map(|note| text.flag_note(note)).collect(),
            figures: Box::new(Measured::of(run, Depth::Figures)),
            findings: findings::find(&Subject::of_run(run)),
        }
    }

    /// Of the JVM run that the session's view has chosen.
    pub fn of_real(session: &'a Session, name: &'a str, real: &'a RealRun, text: Text) -> Self {
        let index = session.view.jvm_run.min(real.runs.len() - 1);
        let run = real.run(index);
        let facts = [
            ("gclog-fact-jdk", run.jdk.map(|jdk| jdk.to_string())),
            ("gclog-fact-collector", run.collector.map(|collector| collector.name().to_owned())),
            ("report-heap", run.heap_max.map(|size| size.to_string())),
            ("gclog-fact-started", run.started.map(|started| started.to_string())),
            ("gclog-fact-time", run.has_times.then(|| run.timeline.end.to_string())),
        ];
        let fact = |(id, value): (&str, Option<String>)| {
            [tr!(text, id), value.unwrap_or_else(|| tr!(text, "gclog-not-recorded"))]
        };
        let provenance = [
            Some(tr!(text, if real.log().is_some() { "report-of-log" } else { "report-of-recording" })),
            (real.runs.len() > 1).then(|| tr!(text, "report-of-run", number = index + 1, count = real.runs.len())),
            (run.not_understood.count > 0)
                .then(|| tr!(text, "report-not-understood", count = run.not_understood.count)),
            (!run.has_times).then(|| tr!(text, "report-no-times")),
        ];
        Self {
            session,
            name,
            text,
            timeline: &run.timeline,
            has_times: run.has_times,
            provenance: text.sentences(provenance.into_iter().flatten()),
            facts: facts.map(fact).into(),
            flags: run.flags.as_deref(),
            flag_notes: Vec::new(),
            figures: Box::new(LogPin::of(String::new(), run)),
            findings: real.findings(index),
        }
    }
}
