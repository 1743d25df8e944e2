//! A real log, replayed under other flags.

use super::user::User;
use std::path::{Path, PathBuf};
use tenure::hotspot::log;
use tenure::session::Session;

fn recorded(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance/pairs/workloads").join(name)
}

/// The first cell of a row of the strip's table.
fn young(user: &User, row: &str) -> f64 {
    let screen = user.screen();
    let cell = screen.lines().skip_while(|line| *line != row).nth(1).unwrap_or_else(|| panic!("no {row} in {screen}"));
    cell.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_replay_comes_first_and_a_smaller_eden_is_predicted_to_fill_more_often() {
    let (folder, path) = (tempfile::tempdir().unwrap(), recorded("shop-jdk17-serial.log.gz"));
    let mut user = User::opening(&path);
    user.click("What if");
    user.reads("Change a flag to see the prediction.");
    user.misses("(not saved)");
    let text = std::io::read_to_string(log::open(&path).unwrap()).unwrap();
    // A young collection that gave way to a full one did not collect.
    let ended = |name| text.lines().filter(|line| line.contains(name) && line.ends_with("ms")).count() as f64;
    let real = ended("Pause Young") - ended("Pause Full");
    assert!(young(&user, "Real") == real && (young(&user, "Replayed") / real - 1.0).abs() < 0.1);

    let before = log::read_text(&text).unwrap()[0].timeline.pauses[0].before;
    let half = (before.eden.unwrap().capacity.get() + 2 * before.survivors.unwrap()[0].capacity.get()) / 2;
    let flags = format!("{} -Xmn{half}", user.flags());
    user.fill("Command line", &flags);
    assert!((young(&user, "Predicted") / real - 2.0).abs() < 0.25, "{}", user.screen());
    user.reads("Range");

    user.click("Compare");
    user.reads("Real run");
    user.click("Explore");
    user.reads("The JVM that wrote this log");
    let saved = folder.path().join("what-if.ron");
    user.save_typed(&saved);
    let again = std::process::Command::new(env!("CARGO_BIN_EXE_tenure"))
        .arg("run")
        .arg(&saved)
        .arg("--save")
        .arg(&saved)
        .output()
        .unwrap();
    assert!(again.status.success() && Session::load(&saved).unwrap() == *user.session());
    let mut user = User::opening(&saved);
    user.click("What if");
    assert_eq!((user.flags(), user.sees("Predicted")), (&flags[..], true));
    user.click("Fit again");
    assert_eq!(user.flags(), flags);
    user.click("Keep only the workload");
    user.misses("What if");
    user.reads("(not saved)");
    assert!(user.session().real.is_none() && user.flags() == flags && Session::load(&saved).unwrap().real.is_some());
}

#[test]
fn a_log_that_is_too_thin_says_how_to_record_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gc.log");
    std::fs::write(&path, "[2.0s][gc] GC(0) Pause Full (System.gc()) 9M->1M(20M) 1.000ms\n").unwrap();
    let mut user = User::opening(&path);
    user.click("What if");
    user.reads("-Xlog:gc*,gc+age=trace");
}

#[test]
fn a_remedy_for_a_real_run_is_tried_on_the_fitted_workload() {
    let folder = tempfile::tempdir().unwrap();
    let collection =
        |n: u32| format!("[{}.0s][gc] GC({n}) Pause Full (System.gc()) 90M->10M(500M) 80.000ms\n", 5 * n + 5);
    let path = folder.path().join("gc.log");
    std::fs::write(&path, "[0.1s][gc] Using G1\n".to_owned() + &(0..30).map(collection).collect::<String>()).unwrap();
    let mut user = User::opening(&path);
    user.click("1 finding");
    user.click("Try it");
    user.reads("Predicted");
    assert!(user.flags().contains("ExplicitGC"), "{}", user.flags());
}
