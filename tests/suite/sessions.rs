//! Session files, the samples and crash recovery.

use fastrand::Rng;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use strum::VariantArray;
use tenure::graph::Serial;
use tenure::jvm::{Jdk, Machine};
use tenure::session::{self, Flaw, Recovery, Session, SessionError, View};
use tenure::simulation::{Inputs, Intervention, Keep, Limit, Outcome, Run, Source, record};
use tenure::text::{Language, Text};
use tenure::timeline::{PauseKind, Reason};
use tenure::tuning::{Goals, Pin};
use tenure::units::{Bytes, Time};

const VERSION_1: &str = include_str!("../fixtures/version-1.ron");

fn random_text(random: &mut Rng) -> String {
    const PIECES: &[&str] = &[
        "\"",
        "#",
        "\"#",
        "\\",
        "\n",
        "\r\n",
        "\r",
        "\t",
        "\0",
        " code: \"\",\n",
        "老年代",
        "🗑",
        "\u{feff}",
        "//",
        ")",
        "a",
    ];
    (0..random.usize(..12)).map(|_| *random.choice(PIECES).unwrap()).collect()
}

fn random_session(random: &mut Rng) -> Session {
    let time = |random: &mut Rng| Time::from_nanos(random.u64(..) >> random.u32(..64));
    let inputs = Inputs {
        source: Source::Java { code: random_text(random), method: random.bool().then(|| random_text(random)) },
        jdk: *random.choice(Jdk::VARIANTS).unwrap(),
        machine: Machine {
            cpus: random.u32(1..256),
            ram: Bytes::new(random.u64(1 << 28..1 << 40)),
            ..Machine::default()
        },
        flags: random_text(random),
        interventions: (0..random.usize(..3)).map(|_| Intervention::PerformGc { at: time(random) }).collect(),
        limit: Limit { until: random.bool().then(|| time(random)), stretches: random.u32(1..) },
    };
    let view = View {
        step: 0,
        jvm_run: 0,
        cursor: time(random),
        range: random.bool().then(|| (time(random), time(random))),
        selected_object: random.bool().then(|| Serial(random.u32(..))),
        selected_pause: random.bool().then(|| random.usize(..1000)),
    };
    let pin = |_| Pin { flags: random_text(random), ..Pin::of(random_text(random), &inputs) };
    let pins = (0..inputs.machine.cpus % 3).map(pin).collect();
    let goals = Goals {
        memory: None,
        throughput: (random.f64() * 200.0).try_into().ok(),
        latency_p99: random.bool().then(|| time(random)),
        longest_pause: random.bool().then(|| time(random)),
        full_per_day: (random.f64() * 20.0 - 10.0).try_into().ok(),
    };
    Session {
        title: random_text(random),
        notes: random_text(random),
        inputs,
        real: None,
        dump: None,
        pins,
        pinned_logs: Vec::new(),
        lesson: None,
        drill: None,
        goals,
        view,
    }
}

fn written(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    fs::write(folder.join(name), contents).unwrap();
    folder.join(name)
}

fn flaw(text: &str) -> (usize, Flaw) {
    match Session::from_ron(text) {
        Err(SessionError::Broken { flaw, place }) => (place.line, flaw),
        other => panic!("not refused as broken: {other:?}"),
    }
}

#[test]
fn save_then_load_gives_the_same_session() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(7));
    let path = folder.path().join("session.ron");
    for _ in 0..300 {
        let session = random_session(&mut random);
        session.save(&path).unwrap();
        assert_eq!(Session::load(&path).unwrap(), session);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn version_1_is_read_and_written_as_it_always_was() {
    let session = Session::from_ron(VERSION_1).unwrap();
    let Source::Java { code, method } = &session.inputs.source else { panic!("not a program") };
    assert!(code.contains("println(\"done\\n\");\n") && method.as_deref() == Some("Demo.fill"));
    assert_eq!((session.inputs.jdk, session.inputs.machine.ram), (Jdk::V17, Bytes::gib(8)));
    assert_eq!(session.inputs.interventions, [Intervention::PerformGc { at: Time::from_millis(500) }]);
    assert_eq!(session.view.selected_object, Some(Serial(12)));
    assert_eq!(session.to_ron(), VERSION_1.replace("\r\n", "\n"));
}

#[test]
fn a_windows_editor_changes_nothing() {
    let (folder, crlf) = (tempfile::tempdir().unwrap(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")));
    let utf_16: Vec<_> = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [crlf.into_bytes(), utf_16] {
        let opened = session::open(&written(folder.path(), "A.RON", bytes), None).unwrap();
        assert_eq!(opened.session, Session::from_ron(VERSION_1).unwrap());
    }
}

#[test]
fn a_flaw_is_named_with_its_line() {
    assert_eq!(flaw(&VERSION_1.replace("version: 1,", "version: 1")).1, Flaw::Expected(","));
    assert_eq!(flaw("Session(version: 1)"), (1, Flaw::MissingField("inputs")));
    assert_eq!(flaw("Workload(version: 1)"), (1, Flaw::NotASession));
    let misspelt = Session::from_ron(&VERSION_1.replace("title:", "titel:")).unwrap_err();
    let explanation = Text::default().session_error(&misspelt);
    assert_eq!(explanation.cause, "Line 3, column 5: `titel` is not known here.");
    assert_eq!(explanation.fix.unwrap(), "Did you mean `title`?");
}

#[test]
fn damage_anywhere_is_explained_in_both_languages() {
    let (letters, mut random): (Vec<_>, _) = (VERSION_1.trim_end().chars().collect(), Rng::with_seed(2));
    for at in 0..letters.len() {
        let mut changed = letters.clone();
        changed[at] = random.choice("\"()[],:#9-\n龄".chars().collect::<Vec<_>>()).unwrap();
        let cut = Session::from_ron(&String::from_iter(&letters[..at])).unwrap_err();
        for error in Session::from_ron(&String::from_iter(changed)).err().into_iter().chain([cut]) {
            let place = error.place().unwrap();
            assert!(place.text.get(place.span.clone()).is_some());
            for &language in Language::VARIANTS {
                assert!(Text::new(language).session_error(&error).cause.contains(&place.line.to_string()));
            }
        }
    }
}

#[test]
fn a_newer_or_broken_file_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let newer = VERSION_1.replace("version: 1,", "version: 2, pinned: [Run(seed: 3)],");
    assert!(matches!(Session::from_ron(&newer), Err(SessionError::Newer { version: 2, place }) if place.line == 2));
    for contents in [&newer, &VERSION_1[..80], "class Demo {}"] {
        let path = written(folder.path(), "theirs.ron", contents);
        assert!(matches!(session::samples()[0].session().save(&path), Err(SessionError::Protected(_))));
        assert_eq!(fs::read_to_string(path).unwrap(), contents);
    }
}

#[test]
fn size_and_nesting_are_limited() {
    let folder = tempfile::tempdir().unwrap();
    let large = written(folder.path(), "large.ron", vec![b' '; session::LARGEST_FILE.get() as usize + 1]);
    assert!(matches!(Session::load(&large), Err(SessionError::TooLarge)));
    for bracket in ["[", "(", "Some(", "/*"] {
        assert_eq!(flaw(&format!("Session(version: 1, deep: {}", bracket.repeat(200_000))).0, 1);
    }
}

#[test]
fn a_java_file_opens_in_its_encoding() {
    let (folder, code) = (tempfile::tempdir().unwrap(), "int a;\n// 老年代\n");
    let path = written(folder.path(), "Demo.java", encoding_rs::GBK.encode(code).0);
    assert!(matches!(session::open(&path, None), Err(SessionError::Encoding { name: "UTF-8", line: 2 })));
    let opened = session::open(&path, Some(encoding_rs::GBK)).unwrap();
    assert_eq!(opened.session.inputs.source, Source::Java { code: code.to_owned(), method: None });
    assert!(!opened.is_session_file);
}

#[test]
fn work_is_left_over_only_once_its_window_is_gone() {
    let (folder, session) = (tempfile::tempdir().unwrap(), Session::from_ron(VERSION_1).unwrap());
    let recovery = Recovery::in_folder(folder.path());
    let (first, second) = (recovery.claim().unwrap(), recovery.claim().unwrap());
    first.keep(Some(&session)).unwrap();
    second.keep(None).unwrap();
    assert!(recovery.leftovers().is_empty());
    drop(first);
    recovery.claim().unwrap().keep(None).unwrap();
    assert_eq!(recovery.leftovers().into_iter().map(|(_, left)| left).collect::<Vec<_>>(), [session]);
}

#[test]
fn the_saved_folder_holds_the_built_in_samples() {
    let (folder, english) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("saved"), Text::new(Language::English));
    for sample in session::samples() {
        let session = Session::load(&folder.join(sample.id).with_extension("ron")).unwrap();
        assert_eq!(session, sample.session());
        assert_eq!((session.title, session.notes), (english.sample_title(sample.id), english.sample_notes(sample.id)));
    }
}

pub fn run_sample(id: &str, more_flags: &str) -> Run {
    let mut inputs = session::samples().iter().find(|sample| sample.id == id).unwrap().session().inputs;
    inputs.flags += more_flags;
    record(&inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn each_sample_does_what_its_notes_say() {
    let count = |run: &Run, kind| run.timeline.statistics(Time::ZERO..=Time::MAX).count(kind);
    let tells =
        |run: &Run, is_it: fn(&Reason) -> bool| run.timeline.pauses.iter().flat_map(|pause| &pause.reasons).any(is_it);

    let young = |flags| count(&run_sample("eden-overflow", flags), PauseKind::Young);
    assert!(young("") > 2 && young(" -Xmn5m") > young(""));
    assert!(tells(&run_sample("ageing", ""), |reason| matches!(reason, Reason::PromotedByAge { threshold: 4, .. })));
    for (id, cure) in
        [("premature-promotion", " -XX:SurvivorRatio=2"), ("large-object", " -XX:PretenureSizeThreshold=0")]
    {
        assert!(count(&run_sample(id, ""), PauseKind::Full) > 0, "{id}");
        assert_eq!(count(&run_sample(id, cure), PauseKind::Full), 0, "{id}");
    }
    let cycle = &run_sample("reference-cycle", "").timeline.pauses[0];
    assert!(cycle.before.heap.used - cycle.after.heap.used >= Bytes::mib(4));
    let (leak, roomier) = (run_sample("leaking-list", ""), run_sample("leaking-list", " -Xmx64m"));
    assert!([&leak, &roomier].iter().all(|run| matches!(run.outcome, Outcome::OutOfMemory { .. })));
    assert!(roomier.timeline.end > leak.timeline.end);
}
