//! `tenure log --follow`, on a file that the test writes as a JVM would.

use super::Terminal;
use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek, SeekFrom, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

/// Pause `n` lasts `n` milliseconds.
fn pause(n: u32) -> String {
    format!("[{n}.000s][info][gc] GC({n}) Pause Young (Allocation Failure) 18M->6M(61M) {n}.000ms\n")
}

struct Follower(Child, Receiver<String>);

impl Follower {
    fn start(terminal: &Terminal, line: &str) -> Self {
        let mut child = terminal.command(line).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (out, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || out.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self(child, lines)
    }

    fn line(&self) -> String {
        self.1.recv_timeout(Duration::from_secs(120)).unwrap()
    }

    #[track_caller]
    fn prints(&self, n: u32) {
        assert_eq!(serde_json::from_str::<Value>(&self.line()).unwrap()["ms"], f64::from(n));
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn each_pause_comes_once_through_truncation_and_rotation() {
    let terminal = Terminal::with("");
    let path = |name: &str| terminal.0.path().join(name);
    let mut file = File::create(path("gc.log")).unwrap();
    let second = pause(2);
    write!(file, "{}{}", pause(1), &second[..30]).unwrap();
    let follower = Follower::start(&terminal, "log gc.log --follow --json");
    follower.prints(1);
    write!(file, "{}", &second[30..]).unwrap();
    follower.prints(2);

    // Truncated under a writer that keeps its offset, and then under one that starts again and passes ours.
    file.set_len(0).unwrap();
    write!(file, "{}", pause(3)).unwrap();
    follower.prints(3);
    file.set_len(0).unwrap();
    file.seek(SeekFrom::Start(0)).unwrap();
    file.write_all((4..=8).map(pause).collect::<String>().as_bytes()).unwrap();
    (4..=8).for_each(|n| follower.prints(n));

    // Rotated twice between two looks, with last words in the old file.
    fs::rename(path("gc.log"), path("gc.log.0")).unwrap();
    write!(file, "{}", pause(9)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    fs::write(path("gc.log.1"), pause(10)).unwrap();
    fs::write(path("gc.log"), pause(11)).unwrap();
    (9..=11).for_each(|n| follower.prints(n));
}

#[test]
fn jdk_8_moves_on_to_another_name() {
    let terminal = Terminal::with("");
    let path = |name: &str| terminal.0.path().join(name);
    fs::write(path("gc.log.0.current"), (1..=12).map(pause).collect::<String>()).unwrap();
    let follower = Follower::start(&terminal, "log --follow gc.log.0.current");
    let words = |line: String| line.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(words(follower.line()), "2.997 s 3 ms 18 MB → 6 MB young · Allocation Failure");
    (4..=12).for_each(|n| assert!(follower.line().contains(&format!(" {n} ms"))));
    fs::rename(path("gc.log.0.current"), path("gc.log.0")).unwrap();
    fs::write(path("gc.log.1.current"), pause(13)).unwrap();
    assert!(follower.line().contains(" 13 ms"));
    assert!(terminal.run("log --follow gc.log.0", 2).1.contains("gc.log.0 cannot be followed"));
}

#[test]
fn standard_input_is_followed_to_its_end() {
    let terminal = Terminal::with("");
    let mut follower = Follower::start(&terminal, "log - --follow --json");
    let mut input = follower.0.stdin.take().unwrap();
    write!(input, "{}", pause(1)).unwrap();
    follower.prints(1);
    write!(input, "{}", pause(2).trim_end()).unwrap();
    drop(input);
    follower.prints(2);
    assert!(follower.0.wait().unwrap().success());
}
