//! `tenure tune`. Its advice is held against `tenure run`.

use super::Terminal;
use serde_json::Value;

const TINY_YOUNG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/badly-tuned/tiny-young.ron");

fn tune(rest: &str) -> String {
    format!("tune {TINY_YOUNG} --until 90s {rest}")
}

fn number(point: &Value, figure: &str) -> f64 {
    point["figures"][figure].as_f64().unwrap()
}

#[test]
fn the_advice_meets_the_goals_keeps_other_flags_and_is_saved() {
    let terminal = Terminal::with("");
    terminal.run(&format!("run {TINY_YOUNG} --until 90s --check"), 3);
    let others = "-Dapp=shop -Xss512k -XX:MaxMetaspaceSize=200m -XX:+HeapDumpOnOutOfMemoryError";
    let answer = terminal
        .json(&tune(&format!("--only serial,parallel --check --json --save tuned.ron -- {others} -XX:NewRatio=9")));
    let (advised, limit) = (&answer["advised"], answer["advised"]["goals"]["throughput"]["limit"].as_f64().unwrap());
    let flags = advised["command_line"].as_str().unwrap();
    assert!(answer["verdict"] == "meets" && flags.contains(others) && !flags.contains("NewRatio"), "{flags}");

    let again = terminal.json("run tuned.ron --check --json");
    assert_eq!(again["figures"], advised["figures"]);
    let cautious = 90.0 / (90.0 + 2.0 * number(&again, "total_pause"));
    assert!(cautious >= limit && (advised["with_margin"]["throughput"].as_f64().unwrap() - cautious).abs() < 1e-6);
    terminal.says("compare tuned.ron", &["Before", "NewRatio=9"]);
}

#[test]
fn the_front_is_unbeaten_within_the_ceiling_and_the_same_on_any_number_of_cores() {
    let (terminal, line) = (Terminal::with(""), tune("--json --memory 700m"));
    let answer = terminal.json(&line);
    let alone = terminal.command(&line).env("RAYON_NUM_THREADS", "1").output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<Value>(&alone).unwrap(), answer);
    let costs = |point: &Value| {
        [
            point["heap_max"].as_f64().unwrap(),
            number(point, "longest_pause"),
            -number(point, "throughput"),
            number(point, "gc_cpu"),
        ]
    };
    let front: Vec<_> = answer["front"].as_array().unwrap().iter().map(costs).collect();
    assert!(front.len() > 3 && front.iter().all(|point| point[0] <= 700.0 * 1_048_576.0));
    for (index, one) in front.iter().enumerate() {
        let beats = |other: &[f64; 4]| other.iter().zip(one).all(|(others, own)| others <= own);
        assert_eq!(front.iter().filter(|other| beats(other)).count(), 1, "point {index}");
    }
}

#[test]
fn loose_goals_need_only_a_collector_and_a_heap() {
    let answer = Terminal::with("").json(&tune("--json --throughput 50% --full-per-day 100000"));
    assert_eq!(answer["advised"]["command_line"].as_str().unwrap().split(' ').count(), 2, "{answer}");
}

#[test]
fn when_nothing_meets_the_goals_it_says_so_with_the_nearest_miss() {
    let terminal = Terminal::with("");
    let (out, err) = terminal.run(&tune("--only serial --max-pause 10us"), 3);
    assert!(
        out.contains("The nearest miss:\n\n    -XX:+UseSerialGC") && err.contains("Longest pause ≤ 10"),
        "{out}{err}"
    );
    // The workload keeps more than this alive.
    assert!(terminal.run(&tune("--memory 32m"), 3).0.contains("every run ran out of memory"));
    assert!(terminal.run(&tune("--memory 1B --lang zh"), 3).0.contains("内存溢出"));
    terminal.refuses(&tune("--only cms"), "JDK 21 has no cms");
    terminal.refuses(&tune("-- -Xmx"), "-Xmx");
}

#[test]
fn a_real_log_is_fitted_and_tuned_with_the_smaller_margin() {
    let log = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gclogs/jdk21-serial-details.log");
    let answer = Terminal::with("").json(&format!("tune {log} --max-pause 1s --memory 1g --json"));
    assert_eq!((&answer["verdict"], &answer["margin"]), (&"meets".into(), &1.5.into()));
}

#[test]
fn a_program_is_tuned_too_and_a_leak_is_not_passed_off_as_cured() {
    let terminal = Terminal::with("byte[] all = new byte[30 << 20];");
    terminal.says("tune Demo.java --memory 128m", &["breaks down", "meets the goals with a margin"]);
    terminal.says("tune Demo.java -Xmx128m", &["Set a goal"]);
    let leak =
        r#"Workload(duration: "1min", sites: [(name: "cache", rate: "1MB/s", object_size: "1KB", lifetime: Forever)])"#;
    std::fs::write(terminal.0.path().join("leak.ron"), leak).unwrap();
    terminal.says("tune leak.ron --memory 512m", &["“cache” keeps objects for ever. No flag cures a leak"]);
}

#[test]
fn no_heap_is_taken_from_a_real_run_whose_old_generation_was_never_collected() {
    let terminal = Terminal::with("");
    let pause = |n: u32| format!("[{}.0s][gc] GC({n}) Pause Young (Allocation Failure) 70M->2M(247M) 2.000ms\n", n + 1);
    let log = "[0.1s][gc] Using Serial\n".to_owned() + &(0..30).map(pause).collect::<String>();
    std::fs::write(terminal.0.path().join("gc.log"), log).unwrap();
    let answer = terminal.json("tune gc.log --max-pause 100ms --only serial --json");
    assert_eq!(answer["advised"]["heap_max"], answer["ceiling"]);
    assert!(answer["notes"].to_string().contains("No smaller heap was tried"), "{answer}");
}
