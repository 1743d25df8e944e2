//! `tenure compare` and `tenure sweep`.

use super::{OVERFLOW, Terminal};
use serde_json::{Value, json};

fn terminal() -> Terminal {
    let terminal = Terminal::with(OVERFLOW);
    std::fs::write(terminal.0.path().join("tuned.ron"), include_str!("../../fixtures/tuned.ron")).unwrap();
    terminal
}

/// The fixture allocates 60,000 MB, through an Eden of 80% of the young generation.
#[track_caller]
fn assert_collects_for(run: &Value, young_mib: f64) {
    let (found, expected) = (run["figures"]["young"].as_f64().unwrap(), 60_000.0 / (0.8 * young_mib));
    assert!((found / expected - 1.0).abs() < 0.03, "{found} young collections, not {expected}");
}

#[test]
fn pins_and_typed_flags_are_compared() {
    let terminal = terminal();
    let answer = terminal.json("compare tuned.ron --with tiny=-Xmn50m --with -Xmx1m --json");
    let runs = answer["runs"].as_array().unwrap();
    assert_eq!(runs.iter().map(|run| &run["name"]).collect::<Vec<_>>(), ["Small", "Current", "tiny", "-Xmx1m"]);
    runs.iter().zip([100.0, 200.0, 50.0]).for_each(|(run, young)| assert_collects_for(run, young));
    assert_eq!((&answer["differing"], &runs[3]["outcome"]), (&json!(["NewSize"]), &json!("refused")));
    assert_eq!(runs[0]["goals"]["throughput"], json!({"limit": 0.5, "met": true}));
    terminal.says("compare tuned.ron", &["Small", "100m", "Young collections", "(−3", "≤ 1 µs", "missed"]);
    terminal.says("compare tuned.ron --lang zh", &["当前", "未达标"]);
}

#[test]
fn a_real_log_is_a_column_that_the_goals_judge() {
    let terminal = terminal();
    let log = "[2.0s][gc] GC(0) Pause Full (System.gc()) 9M->1M(20M) 1500.000ms\n";
    std::fs::write(terminal.0.path().join("gc.log"), log).unwrap();
    let real = &terminal.json("compare tuned.ron --real gc.log --json")["logs"][0];
    assert_eq!((&real["figures"]["total_pause"], &real["goals"]["throughput"]["met"]), (&json!(1.5), &json!(false)));
    terminal.says("compare Demo.java --real gc.log", &["gc.log", "1.5 s"]);
    terminal.refuses("compare tuned.ron --real Demo.java", "Demo.java");
}

#[test]
fn collectors_are_compared_and_saved_as_pins() {
    let terminal = terminal();
    terminal.refuses("compare Demo.java", "--collectors");
    let first = terminal.json("compare Demo.java --collectors --json --save pins.ron");
    assert_eq!([&first["runs"][0]["collector"], &first["runs"][1]["collector"]], ["serial", "parallel"]);
    assert_eq!(terminal.json("compare pins.ron --json"), first);
}

#[test]
fn a_sweep_gives_each_value_its_figures() {
    let terminal = terminal();
    let answer = terminal.json("sweep tuned.ron --flag -Xmn --from 64m --to 256MB --steps 4 --json");
    assert_eq!(answer["points"].as_array().unwrap().len(), 4);
    for (point, mib) in answer["points"].as_array().unwrap().iter().zip([64, 128, 192, 256]) {
        assert_eq!(point["value"], mib << 20);
        assert_collects_for(point, f64::from(mib));
    }
    let line = "sweep tuned.ron --flag xmx --from 0 --to 384m --steps 4 --figure promotion_rate";
    terminal.says(line, &["Promotion rate", "refused", "out of memory", "goals met: 1 of 2"]);
    terminal.refuses("sweep tuned.ron --flag SurvivorRato", "SurvivorRatio");
    terminal.refuses("sweep tuned.ron --flag Xmn --to lots", "“lots” is not a value of -Xmn");
    terminal.refuses("sweep tuned.ron --flag Xmn --figure speed", "latency_p99");
}

#[test]
fn a_run_shows_its_figures_and_goals() {
    let terminal = terminal();
    terminal.says("run tuned.ron", &["p99 latency", "Young per 5 min", "Goal: Throughput ≥ 50.00%: met"]);
    let long = terminal.json("run tuned.ron --json -- -Xmn50m");
    let rate = long["figures"]["allocation_rate"].as_f64().unwrap() / f64::from(1 << 20);
    assert!((99.0..103.0).contains(&rate), "{rate} MB/s");
    assert!(long["pauses"][0].get("reasons").is_none());
    assert!(terminal.json("run tuned.ron --json --all -- -Xmn50m")["pauses"][0]["reasons"][0].is_string());
}
