//! `tenure run --log`.

use super::{OVERFLOW, SMALL, Terminal};
use std::fs;

#[test]
fn a_run_is_written_in_the_format_of_its_jdk_unless_another_is_asked_for() {
    let terminal = Terminal::with(OVERFLOW);
    let log = |options: &str| {
        terminal.run(&format!("run Demo.java {SMALL} --log gc.log {options}"), 0);
        fs::read_to_string(terminal.0.path().join("gc.log")).unwrap()
    };
    assert!(log("").contains("GC(0) DefNew: "));
    assert!(log("--jdk 8").contains(": [GC (Allocation Failure) "));
    let brief = log("--log-format gc");
    assert_eq!(brief.lines().count(), 2, "{brief}");
    assert!(brief.contains("[info][gc] GC(0) Pause Young (Allocation Failure) "));
}

#[test]
fn a_log_is_refused_before_it_replaces_the_program_or_misleads() {
    let terminal = Terminal::with(OVERFLOW);
    assert!(terminal.run(&format!("run Demo.java {SMALL} --log Demo.java"), 2).1.contains("such as gc.log"));
    assert_eq!(fs::read_to_string(terminal.0.path().join("Demo.java")).unwrap(), OVERFLOW);
    let (_, complaint) = terminal.run("run Demo.java -XX:+UseZGC --log gc.log --log-format PrintGCDetails", 2);
    assert!(complaint.contains("ZGC has no log in that format"), "{complaint}");
    terminal.run(&format!("run Demo.java {SMALL} --log missing/gc.log"), 1);
}

#[test]
fn a_written_log_replaces_only_another_written_one() {
    let terminal = Terminal::with(OVERFLOW);
    let line = format!("run Demo.java {SMALL} --log gc.log");
    for format in ["gc", "gc*", "gc+age", "PrintGCDetails", "PrintTenuringDistribution", "PrintGCDetails --jdk 8", "gc"]
    {
        terminal.run(&format!("{line} --log-format {format}"), 0);
    }
    let real = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gclogs")).unwrap();
    for path in real.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        assert!(!tenure::hotspot::writer::is_own(&path), "{path:?}");
    }
    fs::write(terminal.0.path().join("gc.log"), "[0.004s][info][gc] Using G1\n").unwrap();
    terminal.refuses(&line, "left as it is");
}
