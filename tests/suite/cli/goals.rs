//! Goals as an exit status.

use super::{OVERFLOW, SMALL, Terminal};

#[test]
fn a_missed_goal_gives_status_3_after_the_usual_answer() {
    let terminal = Terminal::with(OVERFLOW);
    terminal.run(&format!("run Demo.java {SMALL} --max-pause 10s --memory 20m"), 0);
    // The two arrays alone take 9 MB.
    let (out, err) = terminal.run(&format!("run Demo.java {SMALL} --max-pause 10s --memory 8m --json"), 3);
    let goals = &serde_json::from_str::<serde_json::Value>(&out).unwrap()["goals"];
    assert_eq!((&goals["longest_pause"]["met"], &goals["peak_heap"]["met"]), (&true.into(), &false.into()));
    assert!(err.contains("Missed: Peak heap use ≤ 8 MB."), "{err}");
    terminal.run("run Demo.java -XX:+UseSerialGC -Xmx4m --max-pause 10s", 3);
}

#[test]
fn the_goals_of_a_session_set_the_status_only_when_checked() {
    let terminal = Terminal::with(OVERFLOW);
    terminal.run(&format!("run Demo.java {SMALL} --max-pause 1us --save demo.ron"), 3);
    terminal.says("run demo.ron", &["missed"]);
    terminal.run("run demo.ron --check", 3);
    terminal.run("run demo.ron --max-pause 10s", 0);
}

#[test]
fn a_check_that_looks_at_nothing_does_not_pass() {
    let terminal = Terminal::with(OVERFLOW);
    terminal.refuses("run Demo.java --check", "no goal to check");
    terminal.refuses("run Demo.java --max-pause 200", "--max-pause: ");
    terminal.refuses("run Demo.java --throughput 101%", "--throughput: ");
    assert!(terminal.run("run Demo.java --p99 1s", 2).1.contains("cannot be judged by: p99 latency"));
    assert!(terminal.run("run Demo.java --p99 1s --max-pause 10s", 0).1.contains("cannot be judged"));
}
