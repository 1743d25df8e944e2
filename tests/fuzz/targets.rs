//! Each parser as a function of bytes, followed as far as the product would take its result.
//!
//! A target panics on a fault, and otherwise tells whether the input was accepted.

use std::cell::Cell;
use std::io::{self, Write};
use strum::VariantArray;
use tenure::graph::Progress;
use tenure::hotspot::hprof::Dump;
use tenure::hotspot::live::{Counters, Facts, Recording, Snapshot};
use tenure::hotspot::log::{GcLog, Reader};
use tenure::jvm::{self, CommandLine, Flag, Jdk, Machine};
use tenure::report::Report;
use tenure::session::{self, RealRun, Session};
use tenure::simulation::{self, Inputs, Keep, Source};
use tenure::text::{Language, Text};
use tenure::tuning::findings::{self, Subject};
use tenure::units::{Bytes, Rate, Time};
use tenure::{java, tuning};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Target {
    Units,
    Flags,
    Java,
    Log,
    Hprof,
    Counters,
    Ron,
}

/// Parts the readings of one JVM's counters.
pub const NEXT_READING: &[u8] = b"\n--\n";

impl Target {
    pub fn accepts(self, bytes: &[u8]) -> bool {
        let words = String::from_utf8_lossy(bytes);
        match self {
            Self::Units => units(&words),
            Self::Flags => flags(&words),
            Self::Java => java(&words),
            Self::Log => log(bytes),
            Self::Hprof => hprof(bytes),
            Self::Counters => counters(bytes),
            Self::Ron => ron(bytes),
        }
    }
}

/// What is not in the input is chosen by its length.
fn one_of<T: Copy>(choices: &[T], length: usize) -> T {
    choices[length % choices.len()]
}

fn text_for(length: usize) -> Text {
    Text::new(one_of(Language::VARIANTS, length))
}

/// Calls a long job off at its next few reports.
fn soon() -> impl Fn() -> bool {
    let reports = Cell::new(0);
    move || reports.replace(reports.get() + 1) >= 3
}

fn file(bytes: &[u8], suffix: &str) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::with_suffix(suffix).unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn units(words: &str) -> bool {
    let (size, time, rate) = (words.parse::<Bytes>(), words.parse::<Time>(), words.parse::<Rate>());
    size.iter().for_each(|size| assert_eq!(size.exact().parse(), Ok(*size), "{size}"));
    time.iter().for_each(|time| assert_eq!(time.exact().parse(), Ok(*time), "{time}"));
    rate.iter().for_each(|rate| assert_eq!(rate.exact().parse(), Ok(*rate), "{rate}"));
    size.is_ok() || time.is_ok() || rate.is_ok()
}

fn flags(words: &str) -> bool {
    let (mut line, jdk, text) = (CommandLine::parse(words), one_of(Jdk::VARIANTS, words.len()), text_for(words.len()));
    assert_eq!(line.to_string(), words);
    // Its guesses take far longer than the rest.
    if words.len().is_multiple_of(8) {
        jvm::flags_in_comments(&format!("/* {words} */"));
    }
    let resolved = jvm::resolve(&line, jdk, Machine::default());
    line.set(Flag::TargetSurvivorRatio, 70.into(), jdk);
    let Ok(settings) = resolved.map_err(|error| text.flag_error(&error)) else { return false };
    settings.notes.iter().for_each(|note| drop(text.flag_note(note)));
    assert!(settings.heap.min <= settings.heap.initial && settings.heap.initial <= settings.heap.max, "{line}");
    let ratio = jvm::resolve(&line, jdk, Machine::default()).map(|edited| edited.number(Flag::TargetSurvivorRatio));
    assert!(ratio == Ok(70) || settings.textbook.is_some(), "{line}: {ratio:?}");
    true
}

fn java(code: &str) -> bool {
    let spans = java::highlight(code);
    assert!(spans.is_sorted_by(|first, next| first.0.end <= next.0.start));
    jvm::flags_in_comments(code);
    if code.len().is_multiple_of(8) {
        drop(java::standalone(code, None, Jdk::default()));
    }
    let mut inputs = Inputs::new(Source::Java { code: code.to_owned(), method: None });
    (inputs.jdk, inputs.limit.until) = (one_of(Jdk::VARIANTS, code.len()), Some(Time::from_millis(2)));
    match simulation::record_unless(&inputs, Keep::Timeline, soon()) {
        Ok(run) => !text_for(code.len()).outcome(&run.outcome).is_empty(),
        Err(refusal) => {
            text_for(code.len()).refusal(&refusal);
            if let simulation::Refusal::Java(error) = refusal {
                assert!(code.get(error.span).is_some());
            }
            false
        }
    }
}

#[track_caller]
pub fn assert_in_order(log: &GcLog) {
    let timeline = &log.timeline;
    assert_eq!(timeline.pauses.len(), log.lines_of_pause.len());
    assert!(timeline.pauses.is_sorted_by_key(|pause| pause.at) && timeline.stalls.is_sorted_by_key(|stall| stall.at));
    assert!(timeline.samples.is_sorted_by_key(|sample| sample.at) && timeline.phases.is_sorted_by_key(|it| it.end));
    assert!(timeline.phases.iter().all(|phase| phase.start <= phase.end));
    assert!(timeline.pauses.iter().all(|pause| pause.at <= timeline.end));
}

fn log(bytes: &[u8]) -> bool {
    let (mut reader, text) = (Reader::default(), text_for(bytes.len()));
    let fed = bytes.chunks(one_of(&[7, 300, 4096], bytes.len())).try_for_each(|piece| reader.feed(piece));
    let Ok(logs) = fed.and_then(|()| reader.finish()).map_err(|error| text.log_error(&error)) else { return false };
    for log in &logs {
        assert_in_order(log);
        assert!((0.0..=1.0).contains(&log.timeline.statistics(Time::ZERO..=Time::MAX).throughput));
        findings::find(&Subject::of_real(log)).iter().for_each(|finding| drop(text.finding_summary(finding)));
    }
    // These two take a hundred times as long as the reading.
    if bytes.len().is_multiple_of(16) {
        let opened =
            RealRun::open_log(&[file(bytes, ".log").path().into()], &mut |_| std::ops::ControlFlow::Continue(()));
        opened.into_iter().for_each(|real| report(&Session::of_real(real), text));
        drop(tuning::fit(&logs[0], || true));
    }
    true
}

fn hprof(bytes: &[u8]) -> bool {
    const QUIETLY: Progress = &|_, _| Ok(());
    let (file, text) = (file(bytes, ".hprof"), text_for(bytes.len()));
    let Ok(dump) = Dump::open(file.path(), None, QUIETLY).map_err(|error| text.dump_error(&error)) else {
        return false;
    };
    let snapshot = dump.snapshot(QUIETLY).unwrap();
    let graph = snapshot.graph();
    let slots: usize = graph.ids().map(|id| graph.slots_of(id).len()).sum();
    assert!(!bytes.starts_with(b"JAVA") || slots + graph.node_count() < bytes.len());
    assert_eq!(snapshot.histogram.objects(), dump.histogram.objects());
    snapshot.suspects.iter().for_each(|suspect| drop(text.suspect(graph, suspect)));
    for id in graph.ids().step_by(3).take(100) {
        assert!(snapshot.inspect(id).is_some());
        assert_eq!(snapshot.trail(id, true).is_some(), snapshot.retained(id).is_some());
    }
    true
}

fn counters(bytes: &[u8]) -> bool {
    let mut starts = vec![0];
    starts.extend(memchr::memmem::find_iter(bytes, NEXT_READING).map(|at| at + NEXT_READING.len()).take(3));
    let readings: Vec<_> = starts.into_iter().filter_map(|start| Counters::parse(&bytes[start..]).ok()).collect();
    let Some(first) = readings.first() else { return false };
    let mut recording = Recording::new(Facts::read(7, first));
    for (reading, second) in readings.iter().zip(1..) {
        recording.push(Snapshot::read(reading, recording.facts().scheme, Time::from_secs(second)));
    }
    assert!(recording.timeline().samples.is_sorted_by_key(|sample| sample.at));
    let session = Session::of_real(RealRun::of_recording(recording));
    assert!(Session::from_ron(&session.to_ron()).unwrap() == session);
    report(&session, text_for(bytes.len()));
    true
}

/// A workload or a session.
fn ron(bytes: &[u8]) -> bool {
    let text = text_for(bytes.len());
    let mut session = match session::open(file(bytes, ".ron").path(), None) {
        Ok(opened) => opened.session,
        Err(error) => {
            text.session_error(&error);
            assert!(error.place().is_none_or(|place| place.text.get(place.span.clone()).is_some()));
            return false;
        }
    };
    Session::from_ron(&session.to_ron()).unwrap();
    if let Some(lesson) = &session.lesson {
        for (step, [before, _]) in lesson.steps.iter().zip(lesson.inputs(&session.inputs)) {
            text.instructions(&step.change, &before);
        }
    }
    session.pins.truncate(1);
    report(&session, text);
    true
}

/// Which goes through the figures, the findings and the plots.
fn report(session: &Session, text: Text) {
    let write = |report: Report| report.write_html(&mut io::sink()).and(report.write_csv(&mut io::sink())).unwrap();
    if let Some(real) = &session.real {
        return write(Report::of_real(session, "", real, text));
    }
    match simulation::record_unless(&session.inputs, Keep::Timeline, soon()) {
        Ok(run) => write(Report::of_run(session, "", &run, text)),
        Err(refusal) => drop(text.refusal(&refusal)),
    }
}
