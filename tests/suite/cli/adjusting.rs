//! Options on the command line that meet those of a session or a log.

use super::{OVERFLOW, SMALL, Terminal};
use serde_json::Value;

/// The megabytes of the initial heap, the largest heap and Eden, and the notes.
fn sizes(terminal: &Terminal, flags: &str) -> ([Option<u64>; 3], String) {
    let (out, notes) = terminal.run(&format!("run demo.ron --json -- {flags}"), 0);
    let answer: Value = serde_json::from_str(&out).unwrap();
    (["heap_initial", "heap_max", "eden"].map(|key| answer[key].as_u64().map(|size| size >> 20)), notes)
}

#[test]
fn given_flags_win_and_what_yields_to_them_is_told() {
    let terminal = Terminal::with(OVERFLOW);
    terminal.run(&format!("run Demo.java --save demo.ron -- {SMALL} -jar app.jar"), 0);
    for (flags, wanted, note) in [
        ("-Xmn5m", [Some(20), Some(20), Some(4)], ""),
        ("-Xmx40m", [Some(20), Some(40), Some(8)], ""),
        ("-Xmx16m", [Some(16), Some(16), Some(8)], "-Xms16m is used as well"),
        ("-Xms40m", [Some(40), Some(40), Some(8)], "-Xmx40m is used as well"),
        ("-XX:NewRatio=3", [Some(20), Some(20), Some(4)], "-Xmn10m is left out"),
        ("-XX:+UseG1GC", [Some(20), Some(20), None], "is kept (-Xms20m -Xmx20m)"),
        ("-XX:+UseG1GC -Xms8m -Xmx64m", [Some(8), Some(64), None], ""),
    ] {
        let (found, notes) = sizes(&terminal, flags);
        assert_eq!(found, wanted, "{flags}");
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{flags}: {notes}");
    }
    terminal.refuses("run demo.ron -Xms40m -Xmx16m", "larger than");
}

#[test]
fn options_that_cannot_apply_to_a_log_are_not_ignored() {
    let terminal = super::what_if::beside_a_log("gclogs/jdk8-serial-details-tight.log");
    assert!(terminal.run("run gc.log --until 1h --save w.ron", 0).1.contains("ends there and not at 1 h"));
    assert!(terminal.run("run w.ron --until 1h", 0).1.contains("Raise its `duration`"));
    terminal.refuses("run w.ron --method main", "this is a workload");
}

#[test]
fn the_tables_of_a_log_name_its_failures() {
    let terminal = super::what_if::beside_a_log("gclogs/jdk8-cms-failures-tenuring.log");
    let text = std::fs::read_to_string(terminal.0.path().join("gc.log")).unwrap();
    let out = terminal.run("log gc.log", 0).0;
    let rows = out.lines().filter(|line| line.starts_with("full") && line.contains("(concurrent mode failure)"));
    let counted: usize =
        rows.filter_map(|row| row.split_whitespace().find_map(|cell| cell.parse::<usize>().ok())).sum();
    assert_eq!(counted, text.matches("(concurrent mode failure)").count(), "{out}");
    let failures = |pause: &&Value| {
        pause["failures"].as_array().is_some_and(|all| all.contains(&"concurrent mode failure".into()))
    };
    assert_eq!(
        terminal.json("log gc.log --json")["pauses"].as_array().unwrap().iter().filter(failures).count(),
        counted
    );
}
