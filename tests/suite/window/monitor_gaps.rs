//! Monitor on real sources, which know less than the model.

use super::user::User;
use egui::Key;
use tenure::session::{RealRun, Session};

fn monitor(name: &str, contents: &str) -> User {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    let mut user = User::opening(&path);
    user.click("Monitor");
    user
}

/// The table's last line, at the end of the run.
fn jstat(user: &mut User) -> Vec<String> {
    user.press(Key::End);
    let screen = user.screen();
    let mut lines = screen.lines().map(|line| line.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
    let is_number = |cell: &String| cell == "-" || cell.parse::<f64>().is_ok();
    lines.rfind(|cells| cells.len() == 14 && cells.iter().all(is_number)).unwrap()
}

#[test]
fn pauses_that_zgc_did_not_log_are_not_zero() {
    let log = "[0.1s][info][gc] Using The Z Garbage Collector\n\
        [2.0s][info][gc] GC(0) Garbage Collection (Warmup) 40M(62%)->20M(31%)\n";
    let mut user = monitor("gc.log", log);
    user.reads("GC time: not recorded");
    user.misses("Eden");
    user.misses("Ages appear");
    assert_eq!(jstat(&mut user).join(" "), "2.0 - - - - - - - - - - - - -");
}

#[test]
fn a_log_tells_no_uptime_without_stamps_and_never_which_survivor() {
    let log = "[GC (Allocation Failure) [PSYoungGen: 8192K->1024K(9216K)] 8192K->2048K(19456K), 0.25 secs]\n";
    let mut user = monitor("gc.log", log);
    user.reads("Survivor 1 MB");
    user.misses("S1: ");
    user.misses("Up for");
    assert_eq!(jstat(&mut user).join(" "), "- - - - 10.00 - - 1 0.250 0 0.000 - - 0.250");
}

#[test]
fn an_early_cms_counts_its_cycles_under_full_as_its_jstat_does() {
    let mut recording = crate::live::recorded("cms-8");
    let mut snapshot = recording.latest().unwrap().clone();
    let full = snapshot.full.as_mut().unwrap();
    (full.count, full.last) = (full.count + 2, None);
    let count = full.count.to_string();
    snapshot.uptime += tenure::units::Time::from_secs(1);
    snapshot.cause = tenure::timeline::Cause::CmsFinalRemark;
    recording.push(snapshot);
    let mut user = monitor("cms.ron", &Session::of_real(RealRun::of_recording(recording)).to_ron());
    let line = jstat(&mut user);
    assert_eq!((&line[9], &*line[11]), (&count, "-"));
    user.reads(&format!("full collections and pauses of cycles: {count},"));
}
