//! A kill during a write, and files that change while they are written or read. `cli/disk.rs` has the failing disks.

use crate::dumps::writer::Hprof;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use tenure::graph::Stage;
use tenure::hotspot::hprof::{Dump, DumpError};
use tenure::hotspot::{Unshrunk, log};
use tenure::session::{self, RealRun, Recovery, SessionError, write_whole};
use tenure::text::{Explanation, Text};

pub fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

fn cut(path: &Path, length: u64) {
    File::options().write(true).open(path).unwrap().set_len(length).unwrap();
}

/// It runs itself as the process to kill.
#[test]
fn a_kill_during_a_write_leaves_the_folder_as_it_was() {
    if let Some(path) = std::env::var_os("TENURE_TEST_WRITE") {
        _ = write_whole(path.as_ref(), Path::new(&path).exists(), |file| {
            file.write_all(&[b'x'; 100_000])?;
            eprint!("!");
            std::io::stdin().read_to_end(&mut Vec::new()).map(drop)
        });
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old"), "kept").unwrap();
    for name in ["old", "new"] {
        let mut writer = Command::new(std::env::current_exe().unwrap());
        writer.args(["--nocapture", "a_kill_during_a_write"]).env("TENURE_TEST_WRITE", folder.path().join(name));
        let pipe = std::process::Stdio::piped;
        let mut writer = writer.stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn().unwrap();
        let mut sign = [0];
        writer.stderr.as_mut().unwrap().read_exact(&mut sign).unwrap();
        writer.kill().unwrap();
        assert!(!writer.wait().unwrap().success() && sign == *b"!");
    }
    assert_eq!(fs::read_to_string(folder.path().join("old")).unwrap(), "kept");
    let mut left = names_in(folder.path());
    // Only there can a file be without a name.
    #[cfg(target_os = "linux")]
    let is_nameless = std::os::unix::fs::OpenOptionsExt::custom_flags(File::options().write(true), libc::O_TMPFILE)
        .open(folder.path())
        .is_ok();
    #[cfg(not(target_os = "linux"))]
    let is_nameless = false;
    left.retain(|name| is_nameless || !name.starts_with('.'));
    assert_eq!(left, ["old"]);
}

#[test]
fn a_file_that_appears_during_a_write_is_not_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.html");
    let written = write_whole(&path, false, |file| fs::write(&path, "theirs").and(file.write_all(b"ours")));
    assert_eq!(written.unwrap_err().kind(), ErrorKind::AlreadyExists);
    assert_eq!((fs::read_to_string(&path).unwrap(), names_in(folder.path()).len()), ("theirs".to_owned(), 1));
}

#[test]
fn a_recovery_copy_that_fails_leaves_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let (recovery, mut work) = (Recovery::in_folder(folder.path()), session::samples()[0].session());
    let slot = recovery.claim().unwrap();
    slot.keep(Some(&work)).unwrap();
    let copy = File::open(folder.path().join("0.ron")).unwrap();
    let mut rights = copy.metadata().unwrap().permissions();
    rights.set_readonly(true);
    copy.set_permissions(rights).unwrap();
    work.title = "later".to_owned();
    assert!(Text::default().session_error(&slot.keep(Some(&work)).unwrap_err()).cause.contains("permission"));
    assert_eq!(session::Session::load(&folder.path().join("0.ron")).unwrap(), session::samples()[0].session());
    assert!(matches!(Recovery::in_folder(&folder.path().join("0.ron")).claim(), Err(SessionError::Write(_))));
}

#[test]
fn a_text_that_shrinks_while_it_is_read_is_an_error_and_one_that_grows_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gc.log");
    let pause = "[1.000s][info][gc] GC(1) Pause Young (Allocation Failure) 18M->6M(61M) 1.000ms\n";
    let text = pause.to_owned() + &format!("{}\n", "output ".repeat(100)).repeat(2000);
    let mut cutting = |_| {
        cut(&path, 100);
        ControlFlow::Continue(())
    };
    let tells = |Explanation { cause, fix }| assert!(cause.contains("shorter") && fix.unwrap().contains("again"));
    fs::write(&path, &text).unwrap();
    tells(Text::default().log_error(&log::read(&[&path], &mut cutting).unwrap_err()));
    fs::write(&path, &text).unwrap();
    tells(Text::default().session_error(&RealRun::open_log(std::slice::from_ref(&path), &mut cutting).unwrap_err()));

    let [mut growing, mut shrinking] = [(); 2].map(|()| Unshrunk::open(&path).unwrap());
    cut(&path, 200);
    assert_eq!(growing.read_to_end(&mut Vec::new()).unwrap(), 200);
    cut(&path, 99);
    tells(Text::default().session_error(&SessionError::Read(shrinking.read_to_end(&mut Vec::new()).unwrap_err())));
}

#[test]
fn a_dump_that_shrinks_at_any_stage_of_its_reading_is_an_error() {
    let (file, bytes) = (tempfile::NamedTempFile::new().unwrap(), Hprof::shop(8, 1000, 1000).finish());
    for when in [Stage::Counting, Stage::Indexing, Stage::Linking] {
        fs::write(&file, &bytes).unwrap();
        let cutting = |stage, _| {
            if stage == when {
                cut(file.path(), bytes.len() as u64 / 2);
            }
            Ok(())
        };
        let read = Dump::open(file.path(), None, &cutting).and_then(|dump| dump.snapshot(&cutting).map(drop));
        assert!(matches!(read, Err(DumpError::Changed)), "{when:?}: {read:?}");
    }
}
