//! The findings of a run in the window, and the files that pass it on.

use super::user::{User, in_repository};
use egui::{Key, Modifiers, Shape};
use std::path::Path;
use tenure::ui::palette;

fn rings(user: &User) -> usize {
    let is_ring = |shape: &Shape| matches!(shape, Shape::Circle(ring) if [true, false].map(palette::mark).contains(&ring.stroke.color));
    user.0.output().shapes.iter().filter(|clipped| is_ring(&clipped.shape)).count()
}

fn share(user: &mut User, item: &str, path: &Path) {
    for name in ["File", "Share", item] {
        user.click(name);
    }
    user.paste("Path of the file to write", path.to_str().unwrap());
    user.press(Key::Enter);
}

#[test]
fn trying_a_remedy_cures_the_finding_and_can_be_undone() {
    let mut user = User::opening(&in_repository("saved/premature-promotion.ron"));
    let flags = user.flags().to_owned();
    user.click("1 finding");
    user.reads("Objects reach Old before their time");
    user.click("Try it");
    assert_eq!(user.flags(), flags.replace("SurvivorRatio=8", "SurvivorRatio=2"));
    user.reads("Nothing stands out");
    user.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(user.flags(), flags);
    user.reads("Premature promotion");
}

#[test]
fn a_finding_of_a_log_rings_its_pauses_on_both_plots() {
    let mut user = User::opening(&in_repository("tests/gclogs/jdk8-cms-failures-tenuring.log"));
    assert_eq!(rings(&user), 0);
    user.click("3 findings");
    user.click("Promotion failures");
    // The log says "promotion failed" twice.
    assert_eq!(rings(&user), 2 * 2);
    user.click("Close");
    assert_eq!(rings(&user), 0);
}

#[test]
fn sharing_writes_new_files_and_leaves_others_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (page, table) = (folder.path().join("run.html"), folder.path().join("run.csv"));
    let mut user = User::opening(&in_repository("saved/premature-promotion.ron"));
    share(&mut user, "HTML to a typed path…", &page);
    share(&mut user, "CSV to a typed path…", &table);
    assert!(std::fs::read_to_string(&table).unwrap().contains(",full,"));
    share(&mut user, "CSV to a typed path…", &page);
    user.reads("A file is there already.");
    assert!(std::fs::read_to_string(&page).unwrap().contains("<h3>Premature promotion</h3>"));
}
