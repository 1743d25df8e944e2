//! Sessions as release 0.1 wrote them. They are never written anew: every later version must read them whole.

use std::path::Path;
use tenure::graph::Serial;
use tenure::learn::drill::{Attempt, Stage};
use tenure::learn::{Claim, Moment};
use tenure::session::{DumpSelection, DumpSource, DumpTab, Session};
use tenure::timeline::PauseKind;
use tenure::units::{Bytes, Time};

/// Also checks that saving it again loses no line. It may gain some.
fn opened(name: &str) -> Session {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/version-1/{name}.ron"));
    let (session, text) = (Session::load(&path).unwrap(), std::fs::read_to_string(path).unwrap());
    let saved = session.to_ron();
    let mut written = saved.lines();
    // Another compressor may pack the same log otherwise.
    for line in text.lines().filter(|line| !line.trim_start().starts_with("log: ")) {
        assert!(written.any(|own| own == line), "{name} loses {line}");
    }
    assert_eq!(Session::from_ron(&saved).unwrap(), session);
    session
}

fn pauses(session: &Session, run: usize, kind: PauseKind) -> usize {
    session.real.as_ref().unwrap().runs[run].timeline.pauses.iter().filter(|pause| pause.kind == kind).count()
}

#[test]
fn a_workload() {
    let session = opened("workload");
    let workload = session.inputs.source.workload().unwrap();
    assert_eq!((workload.sites.len(), workload.load.len(), workload.resident), (5, 3, Bytes::gib(1)));
    assert_eq!(session.goals.memory, Some(Bytes::gib(4)));
}

#[test]
fn a_lesson() {
    let session = opened("lesson");
    let lesson = session.lesson.unwrap();
    assert_eq!((&*lesson.title.zh, lesson.steps.len(), session.view.step), ("全部", 3, 1));
    assert_eq!(lesson.steps[0].given.last(), Some(&Claim::Order("YF".to_owned())));
    assert_eq!((lesson.steps[0].change.cpus, lesson.steps[1].at), (Some(8), Moment::Line(1)));
}

#[test]
fn a_drill() {
    let session = opened("drill");
    assert_eq!(session.drill, Some(Attempt { seed: 4711, stage: Stage::GivenUp, hints: 1, is_helped: true }));
    assert_eq!(session.inputs.source.workload().unwrap().duration, Time::from_secs(600));
}

#[test]
fn a_log_with_its_fit_and_pins() {
    let session = opened("fit");
    let log = include_str!("../gclogs/jdk8-serial-details-tight.log").replace("\r\n", "\n").repeat(2);
    assert_eq!(session.real.as_ref().unwrap().log().unwrap().lines.size(), log.len());
    assert_eq!((session.view.jvm_run, pauses(&session, 1, PauseKind::Full)), (1, 15));
    assert_eq!(session.inputs.source.workload().unwrap().sites[2].name, "never freed");
    assert_eq!((&*session.pins[1].name, &*session.pinned_logs[0].name), ("-Xmx256m", "log.ron"));
}

#[test]
fn a_recording() {
    // Its JVM counted 2 young collections at the first sample, and 9 at the last.
    let session = opened("recording");
    assert_eq!(pauses(&session, 0, PauseKind::Young), 7);
    assert_eq!(session.real.unwrap().runs[0].heap_max, Some(Bytes::mib(16)));
}

#[test]
fn dumps_of_a_file_and_of_the_model() {
    let dump = opened("dump").dump.unwrap();
    assert_eq!(dump.source.path(), Some(Path::new("later.hprof")));
    assert_eq!(dump.earlier, Some(DumpSource::Model { at: Time::from_millis(1) }));
    assert_eq!(dump.view.selection, DumpSelection::Suspect { index: 1, object: Some(Serial(7)) });
    let dump = opened("model-dump").dump.unwrap();
    assert_eq!((dump.source, dump.view.tab), (DumpSource::OutOfMemory, DumpTab::Treemap));
}
