//! Pins, goals and sweeps.

use super::user::User;
use egui::{Key, Modifiers};
use std::path::Path;
use tenure::session::Session;

fn comparing() -> User {
    let mut user = User::opening(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/tuned.ron"));
    user.reads("goals met: 1 of 2");
    user.reads("TP99 ");
    user.click("Compare");
    user
}

#[test]
fn a_run_is_pinned_named_compared_saved_applied_and_removed() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::running(super::OVERFLOW));
    let before = user.flags().to_owned();
    user.click("Pin this run");
    user.click("Compare");
    user.reads("Now change the flags");
    user.fill("Name of pin 1", "Before");
    user.fill("Command line", "-XX:+UseSerialGC -Xms40m -Xmx40m -Xmn20m");
    for line in ["Before", "Current", "-Xmn", "10m", "20m", "Young collections", "−1"] {
        assert!(user.sees(line), "no {line:?} in:\n{}", user.screen());
    }
    user.misses("Full collections");

    let path = folder.path().join("pins.ron");
    user.save_typed(&path);
    let pins = Session::load(&path).unwrap().pins;
    assert_eq!((pins.len(), &*pins[0].name, &pins[0].flags), (1, "Before", &before));
    user.click("Apply Before");
    assert_eq!(user.flags(), before);
    user.click("Remove Before");
    user.reads("Which flags are better?");
}

#[test]
fn one_click_compares_the_collectors() {
    let mut user = comparing();
    user.click("Compare collectors");
    assert!(user.sees("Collector") && user.sees("Parallel"), "{}", user.screen());
    user.misses("running…");
    let count = user.session().pins.len();
    user.click("Compare collectors");
    assert_eq!(user.session().pins.len(), count);
}

#[test]
fn a_goal_is_met_or_missed_as_it_is_typed() {
    let mut user = comparing();
    assert!(user.sees("missed"));
    user.fill("Longest pause ≤", "20");
    user.reads("needs one of these units");
    user.fill("Longest pause ≤", "20 s");
    assert!(!user.sees("missed") && user.sees("Longest pause ≤ 20 s"), "{}", user.screen());
    user.fill("Throughput ≥", " ");
    user.click("Explore");
    user.reads("goals met: 1 of 1");
}

#[test]
fn a_click_on_a_point_of_a_sweep_applies_it() {
    let mut user = comparing();
    user.click("Sweep");
    let point = user.screen().lines().find(|line| line.starts_with("-Xmn128m: ")).expect("a point").to_owned();
    user.click(&point);
    assert_eq!(user.flags(), "-XX:+UseSerialGC -Xms512m -Xmx512m -Xmn128m");
    user.misses("Sweep again");
    user.press_with(Modifiers::COMMAND, Key::Z);
    assert!(user.flags().ends_with("-Xmn200m"));

    user.click("Flag to sweep");
    user.click("-Xmx");
    user.fill("from", "lots");
    user.reads("“lots” is not a value of -Xmx");
    user.fill("from", "128m");
    user.click("Sweep");
    user.reads("-Xmx128m: out of memory");
    user.fill("Command line", "-XX:+UseParallelGC -Xmx1g");
    user.reads("Sweep again");
}
