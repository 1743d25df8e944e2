//! Real GC logs in the window, and the Log tab of a model's run.

use super::OVERFLOW;
use super::files::Dropped;
use super::user::User;
use egui::Key;
use std::fs;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use tempfile::TempDir;
use tenure::hotspot::log::LogError;
use tenure::session::{RealRun, Session, SessionError};
use tenure::ui::Startup;

const FIRST: &str = "[2027-01-02T16:46:32.000+0000][0.010s][info][gc] Using Serial\n\
    [2027-01-02T16:46:33.000+0000][1.010s][info][gc] GC(0) Pause Young (Allocation Failure) 18M->6M(61M) 10.000ms\n";
const FULL: &str =
    "[2027-01-02T16:46:35.000+0000][3.010s][info][gc] GC(1) Pause Full (System.gc()) 30M->9M(61M) 200.000ms\n";
const OTHER_JVM: &str = "[0.010s][info][gc] Using G1\n\
    [0.500s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 24M->3M(64M) 4.000ms\n";

fn file(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    path
}

#[test]
fn the_log_tab_selects_a_pause_and_saves_what_it_shows() {
    let mut user = User::running(OVERFLOW);
    user.click("Log");
    user.click("-Xlog:gc");
    let line = user.screen().lines().find(|line| line.contains("GC(0) Pause Young")).unwrap().to_owned();
    user.click(&line);
    user.reads("GC 0, young");

    let folder = tempfile::tempdir().unwrap();
    let (new, taken) = (folder.path().join("gc.log"), file(&folder, "taken.log", "mine"));
    for path in [&new, &taken] {
        user.click("Save…");
        user.click("Save to a typed path…");
        user.paste("Path of the log file to write", path.to_str().unwrap());
        user.press(Key::Enter);
    }
    assert!(fs::read_to_string(new).unwrap().contains(&line));
    user.reads("taken.log was not saved");
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
}

#[test]
fn a_log_opens_on_its_longest_pause_and_says_what_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::opening(&file(&folder, "gc.txt", [FIRST, FULL].concat()));
    for words in ["GC 1, full, 200 ms", "30 MB → 9 MB", "called System.gc()", "16:46:34.800", "JDK\nnot recorded"] {
        user.reads(words);
    }
    user.misses("Perform GC");
    user.click("Previous collection");
    user.reads("GC 0, young, 10 ms");
    user.click(FULL.trim_end());
    user.reads("GC 1, full");
    user.click("Monitor");
    user.reads("Metaspace not recorded");
    user.click("Compare");
    user.reads("This run");
    user.misses("(not saved)");
    user.click("Pin a GC log…");
    user.click("Type its path…");
    user.paste("Path of the GC log", file(&folder, "before.log", FIRST).to_str().unwrap());
    user.press(Key::Enter);
    // The earlier log lacks the full collection of 200 ms.
    user.reads("−200 ms");
    user.paste("Longest pause ≤", "100ms");
    assert!(user.sees("✔") && user.sees("✖") && user.sees("missed"), "{}", user.screen());
    assert_eq!(user.screen().matches("before.log").count(), 4, "the pin, its button, the table and the overlay");
}

#[test]
fn a_zipped_log_of_two_jvms_saves_into_a_session_that_needs_no_original() {
    let folder = tempfile::tempdir().unwrap();
    let mut zipper = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipper.write_all([FIRST, FULL, OTHER_JVM].concat().as_bytes()).unwrap();
    let (original, saved) = (file(&folder, "gc.log.gz", zipper.finish().unwrap()), folder.path().join("kept.ron"));
    let mut user = User::opening(&original);
    user.click("JVM run");
    user.click("Run 2: G1, 1 pause");
    user.save_typed(&saved);
    fs::remove_file(original).unwrap();

    let mut reader = User::opening(&saved);
    assert_eq!(reader.session(), user.session());
    reader.reads("24 MB → 3 MB");
    reader.press_with(egui::Modifiers::COMMAND, Key::N);
    reader.reads("Perform GC");
}

#[test]
fn a_rotated_set_opens_from_one_of_its_files_or_from_a_drop() {
    let folder = tempfile::tempdir().unwrap();
    let (older, newer) = (file(&folder, "gc.log.0", FIRST), file(&folder, "gc.log", FULL));
    let pauses = |user: &User| user.session().real.as_ref().unwrap().run(0).timeline.pauses.len();
    let mut user = User::opening(&older);
    assert_eq!(pauses(&user), 1);
    user.click("Open all 2 rotated files");
    assert_eq!(pauses(&user), 2);

    let mut user = User::starting(Startup::default());
    for path in [newer, older] {
        user.0.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    }
    user.settle();
    assert_eq!(pauses(&user), 2);
}

#[test]
fn what_is_not_understood_is_shown_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let broken =
        "[2027-01-02T16:46:34.000+0000][2.010s][info][gc] GC(1) Pause Young (Allocation Failure) 18M->6M(61M) ?ms\n";
    let mut user = User::opening(&file(&folder, "gc.log", [FIRST, broken, FULL].concat()));
    user.reads("1 GC line was not understood");
    user.open_typed(&file(&folder, "list.txt", "eggs\nmilk\n"));
    user.reads("list.txt was not opened");
    assert!(user.session().real.is_some());
}

#[test]
fn reading_can_be_cancelled_and_a_log_too_large_for_a_session_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let noise: String = (0..9 << 20).map(|at| if at % 200 == 0 { '\n' } else { random.alphanumeric() }).collect();
    let paths = [file(&folder, "gc.log", [FIRST, &noise].concat())];
    let cancelled = RealRun::open_log(&paths, &mut |_| ControlFlow::Break(()));
    assert!(matches!(cancelled, Err(SessionError::Log(LogError::Cancelled))));

    let session = Session::of_real(RealRun::open_log(&paths, &mut |_| ControlFlow::Continue(())).unwrap());
    let saved = folder.path().join("large.ron");
    assert!(matches!(session.save(&saved), Err(SessionError::LogDoesNotFit)));
    assert!(!saved.exists());
}

#[test]
fn a_log_is_pinned_beside_the_model_and_saved_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::running(OVERFLOW);
    user.click("Compare");
    user.click("Pin a GC log…");
    user.click("Type its path…");
    user.paste("Path of the GC log", file(&folder, "service.log", [FIRST, FULL].concat()).to_str().unwrap());
    user.press(Key::Enter);
    user.reads("service.log");
    user.misses("Nothing is pinned yet");
    assert!(user.sees("210 ms") && user.sees("200 ms"), "{}", user.screen());
    let saved = folder.path().join("both.ron");
    user.save_typed(&saved);
    assert_eq!(Session::load(&saved).unwrap(), *user.session());
}

#[test]
fn a_log_without_pauses_still_shows_its_stalls() {
    let folder = tempfile::tempdir().unwrap();
    let log = "[0.1s][info][gc] Using The Z Garbage Collector\n[1.2s][info][gc] Allocation Stall (main) 58.115ms\n\
        [1.3s][info][gc] GC(0) Garbage Collection (Warmup) 40M(62%)->20M(31%)\n";
    let user = User::opening(&file(&folder, "gc.log", log));
    user.reads("ZGC logs its pauses only with -Xlog:gc*.");
    // In Why, More plots and the figures bar, but not over the stalls.
    assert_eq!(user.screen().matches("Pauses are not recorded").count(), 3);
    user.misses("0 young");
}

#[test]
fn the_log_says_when_it_numbers_a_pause_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    User::opening(&file(&folder, "late.log", FULL.replace("GC(1)", "GC(4100)"))).reads("GC 0 is GC(4100) in this log");
    User::opening(&file(&folder, "whole.log", [FIRST, FULL].concat())).misses("in this log");
}
