//! Watching a run as if it were live.

use super::OVERFLOW;
use super::user::User;
use egui::Key;
use tenure::units::Time;

/// As JDK 17's `jstat -gcutil -t` prints it.
const HEADER: &str = "Timestamp         S0     S1     E      O      M     CCS    YGC     YGCT     FGC    FGCT     CGC    CGCT       GCT   ";

/// The cell of the table's last line under `column`.
fn jstat(user: &User, column: &str) -> String {
    let screen = user.screen();
    let mut lines = screen.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let header = lines.find(|line| line.iter().copied().eq(HEADER.split_whitespace())).expect("no table");
    let last = lines.rfind(|line| line.len() == header.len() && line[0].parse::<f64>().is_ok()).expect("no line");
    last[header.iter().position(|name| *name == column).unwrap()].to_owned()
}

#[test]
fn the_monitor_counts_only_what_has_happened_by_the_cursor() {
    let mut user = User::running(OVERFLOW);
    user.click("Monitor");
    user.reads("GC time: 0 collections, 0 s");
    user.misses("throughput");
    user.reads("Ages appear with the first young collection.");
    assert_eq!(["YGC", "CCS", "CGC"].map(|column| jstat(&user, column)), ["0", "-", "-"]);
    let old = |user: &User| jstat(user, "O").parse::<f64>().unwrap();
    let at_start = old(&user);

    user.press(Key::End);
    user.reads("GC time: 1 collection, ");
    user.reads("last cause: Allocation Failure");
    user.reads("Tenuring threshold");
    assert_eq!(["YGC", "FGC"].map(|column| jstat(&user, column)), ["1", "0"]);
    // 5 MB of arrays in an old generation of 10 MB.
    assert!((50.0..53.0).contains(&(old(&user) - at_start)));

    user.press(Key::Home);
    user.misses("last cause");
    user.click("Explore");
    user.reads("Java source");
}

#[test]
fn perform_gc_shows_at_once_in_the_monitor() {
    let mut user = User::running(OVERFLOW);
    user.click("Monitor");
    user.click("Perform GC");
    user.reads("last cause: System.gc()");
    assert_eq!(jstat(&user, "FGC"), "1");
}

#[test]
fn the_time_in_view_plays_in_fifteen_seconds() {
    let mut user = User::serving();
    user.click("Monitor");
    user.choose("Time in view", "Last 5 min");
    user.press(Key::Home);
    user.press(Key::Space);
    let start = user.session().view.cursor;
    // Three seconds of frames.
    user.0.run_steps(150);
    assert!(((user.session().view.cursor - start).share_of(Time::from_secs(60)) - 1.0).abs() < 0.02);
}
