//! Commands whose source is the log of a real JVM.

use super::Terminal;
use std::fs;

pub fn beside_a_log(path: &str) -> Terminal {
    let terminal = Terminal::with("");
    fs::copy(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR")), terminal.0.path().join("gc.log")).unwrap();
    terminal
}

const SERIAL: &str = "conformance/cases/workloads/burst-jdk8-serial.log";

#[test]
fn run_gives_the_replay_first_and_then_the_prediction() {
    let terminal = beside_a_log(SERIAL);
    let out = terminal.run("run gc.log -- -Xmn128m", 0).0;
    let places =
        ["Replay of the real run", "Error", "Fitted workload", "Prediction", "Range"].map(|words| out.find(words));
    assert!(places.is_sorted() && places[0].is_some(), "{out}");
    terminal.says("run gc.log --lang zh", &["以原有参数重放真实运行", "拟合出的工作负载"]);

    // The flag adjusts the log's own, under which a real JVM collected 39 times.
    let answer = terminal.json("run gc.log --json -- -Xmn128m");
    assert_eq!((&answer["collector"], &answer["heap_max"]), (&"serial".into(), &(256 << 20).into()));
    assert!(answer["pauses"].as_array().unwrap().len().abs_diff(39) <= 1);
    assert_eq!(answer["what_if"]["replay"]["figures"]["full"]["real"], 6.0);
    assert!(answer["what_if"]["range"]["full"].is_array());
    assert_eq!(terminal.json("run gc.log --json --jdk 21 -- -XX:+UseG1GC -Xmx1g")["heap_max"], 1 << 30);
}

#[test]
fn a_saved_fit_runs_the_same_without_its_log() {
    let terminal = beside_a_log(SERIAL);
    let fitted = terminal.json("run gc.log --json --save fitted.ron -- -Xmn96m");
    terminal.says("compare gc.log --with -Xmn96m", &["gc.log", "-Xmn96m"]);
    terminal.says("sweep gc.log --flag Xmn --steps 2", &["Young collections"]);
    terminal.refuses("run gc.log --log gc.log", "would be overwritten");
    fs::remove_file(terminal.0.path().join("gc.log")).unwrap();
    assert_eq!(terminal.json("run fitted.ron --json")["pauses"], fitted["pauses"]);
}

#[test]
fn a_thin_log_is_refused_with_the_flags_for_its_jdk() {
    beside_a_log("gclogs/jdk8-serial-verbose.log").refuses("run gc.log", "-XX:+PrintGCTimeStamps");
    beside_a_log("gclogs/jdk17-g1-no-decorators.log").refuses("run gc.log", "-Xlog:gc*,gc+age=trace");
}
