//! Each file that a command writes, on a disk that is full or may not be written to.

use super::{SMALL, Terminal};
use crate::disk::names_in;
use crate::dumps::writer::Hprof;
use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

const WORKLOAD: &str =
    r#"Workload(duration: "9s", sites: [(name: "a", rate: "50MB/s", object_size: "1KB", lifetime: Fixed("1ms"))])"#;
/// Each with the file that it writes, and whether that may be there already.
const WRITERS: [(&str, &str, bool); 7] = [
    ("run w.ron --save", "out.ron", true),
    ("compare w.ron --with -Xmn5m --save", "out.ron", true),
    ("run w.ron --log", "out.log", true),
    ("report w.ron --replace --html", "out.html", true),
    ("report w.ron --replace --csv", "out.csv", true),
    ("report w.ron --html", "new.html", false),
    ("verify w.ron --export", "Out.java", false),
];

fn beside_a_workload() -> Terminal {
    let terminal = Terminal::with("");
    fs::write(terminal.0.path().join("w.ron"), WORKLOAD).unwrap();
    terminal
}

/// A file may have 200 bytes.
fn on_a_full_disk(command: &mut Command) {
    super::limits::cap(command, libc::RLIMIT_FSIZE as _, 200);
}

/// Root then keeps its files, but may no longer override their modes. For any other user the call fails, and need not work.
fn without_privileges(command: &mut Command) {
    // SAFETY: one system call, with no memory involved.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_SECUREBITS, libc::SECBIT_NOROOT as libc::c_ulong);
            Ok(())
        })
    };
}

#[track_caller]
fn fails(terminal: &Terminal, line: &str, hinder: fn(&mut Command), words: [&str; 2]) {
    let contents = || {
        let with_contents = |name: String| (fs::read(terminal.0.path().join(&name)).ok(), name);
        names_in(terminal.0.path()).into_iter().map(with_contents).collect::<Vec<_>>()
    };
    let (before, mut command) = (contents(), terminal.command(line));
    hinder(&mut command);
    let done = command.output().unwrap();
    let complaint = String::from_utf8(done.stderr).unwrap();
    assert_eq!(done.status.code(), Some(1), "{line}: {complaint}");
    assert!(words.iter().chain(&["help:"]).all(|word| complaint.contains(word)), "{line}: {complaint}");
    assert!(contents() == before, "{line} changed the folder");
}

#[test]
fn a_write_that_fails_is_explained_and_changes_nothing() {
    for (line, name, may_exist) in WRITERS {
        let (terminal, line) = (beside_a_workload(), format!("{line} {name} {SMALL}"));
        let set_mode = |name, mode| fs::set_permissions(terminal.0.path().join(name), Permissions::from_mode(mode));
        fails(&terminal, &line, on_a_full_disk, [name, "larger than the system allows"]);
        if may_exist {
            terminal.run(&line, 0);
            fails(&terminal, &line, on_a_full_disk, [name, "larger than the system allows"]);
        }
        set_mode(".", 0o555).unwrap();
        fails(&terminal, &line, without_privileges, [name, "permission was denied"]);
        set_mode(".", 0o755).unwrap();
        if may_exist {
            set_mode(name, 0o444).unwrap();
            fails(&terminal, &line, |_| {}, [name, "permission was denied"]);
        }
    }
}

#[test]
fn a_dump_that_cannot_be_unzipped_leaves_nothing() {
    let terminal = Terminal::with("");
    let zipped = fs::File::create(terminal.0.path().join("heap.gz")).unwrap();
    let mut zipper = flate2::write::GzEncoder::new(zipped, flate2::Compression::fast());
    zipper.write_all(&Hprof::shop(8, 10, 10).finish()).and(zipper.finish()).unwrap();
    let mut command = terminal.command("dump heap.gz");
    on_a_full_disk(command.env("TMPDIR", terminal.0.path()));
    let complaint = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(complaint.contains("larger than the system allows") && complaint.contains("help:"), "{complaint}");
    assert_eq!(names_in(terminal.0.path()), ["Demo.java", "heap.gz"]);
}

#[test]
fn a_full_standard_output_is_explained() {
    let done = Terminal::with("").command("flags").stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&done.stderr).contains("no room left"), "{done:?}");
}

#[test]
fn a_closed_pipe_costs_neither_a_file_nor_the_verdict() {
    let (terminal, (reader, writer)) = (beside_a_workload(), std::io::pipe().unwrap());
    drop(reader);
    let mut command = terminal.command(&format!("report w.ron --html - --csv out.csv --max-pause 1ns {SMALL}"));
    assert_eq!(command.stdout(writer).stderr(Stdio::null()).status().unwrap().code(), Some(3));
    assert!(fs::read_to_string(terminal.0.path().join("out.csv")).unwrap().contains("young"));
}

#[test]
fn a_log_can_go_to_a_pipe() {
    beside_a_workload().says("run w.ron --log /dev/stdout", &["GC(0) Pause Young", "The run finished"]);
}
