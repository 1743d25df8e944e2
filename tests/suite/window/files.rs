use super::OVERFLOW;
use super::user::User;
use egui::{Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};
use std::fs;
use std::path::Path;
use tenure::session::{Recovery, Session};
use tenure::ui::Startup;

#[test]
fn a_saved_session_opens_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::running(OVERFLOW);
    user.click("Next collection");
    user.reads("(not saved)");
    user.save_typed(&folder.path().join("demo"));
    user.misses("(not saved)");

    let path = folder.path().join("demo.ron");
    let reader = User::opening(&path);
    assert_eq!(reader.session(), user.session());
    reader.reads("GC 0, young");

    user.fill("Command line", "-XX:+UseSerialGC -Xmx32m");
    user.press_with(Modifiers::COMMAND, Key::S);
    assert_eq!(Session::load(&path).unwrap().inputs.flags, "-XX:+UseSerialGC -Xmx32m");
}

#[test]
fn unsaved_work_is_asked_about_before_another_file_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Other.java");
    fs::write(&path, "int other = 1;").unwrap();
    let mut user = User::running(OVERFLOW);
    user.open_typed(&path);
    user.click("Cancel");
    assert_eq!(user.code(), OVERFLOW);
    user.open_typed(&path);
    user.click("Don’t save");
    assert_eq!(user.code(), "int other = 1;");

    user.press_with(Modifiers::COMMAND, Key::N);
    user.click("File");
    user.click("Open recent");
    user.click(path.to_str().unwrap());
    assert_eq!(user.code(), "int other = 1;");
}

#[test]
fn closing_with_unsaved_work_asks_first() {
    let mut user = User::running(OVERFLOW);
    user.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    user.0.step();
    assert!(user.0.output().viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose));
    user.settle();
    user.reads("Save the changes to “Untitled”?");
}

#[test]
fn a_refused_file_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, broken) = (folder.path().join("broken.ron"), "Session(\n  version: 1,\n  title: oops\n");
    fs::write(&path, broken).unwrap();
    let mut user = User::opening(&path);
    user.reads("broken.ron was not opened");
    user.click("Close");
    user.fill("Java source", OVERFLOW);
    user.save_typed(&path);
    user.reads("broken.ron was not saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), broken);
}

#[test]
fn another_session_is_replaced_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let (path, other) = (folder.path().join("other.ron"), tenure::session::samples()[0].session());
    other.save(&path).unwrap();
    let mut user = User::running(OVERFLOW);
    user.save_typed(&path);
    assert_eq!(Session::load(&path).unwrap(), other);
    user.click("Replace");
    assert_eq!(Session::load(&path).unwrap(), *user.session());
}

#[test]
fn a_gbk_source_can_be_reopened_as_such() {
    let folder = tempfile::tempdir().unwrap();
    let (path, code) = (folder.path().join("Demo.java"), "System.out.println(\"老年代\");");
    fs::write(&path, encoding_rs::GBK.encode(code).0).unwrap();
    let mut user = User::opening(&path);
    user.click("GBK");
    assert_eq!(user.code(), code);
}

#[derive(Debug)]
pub struct Dropped(pub std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Demo.java");
    fs::write(&path, OVERFLOW).unwrap();
    let mut user = User::starting(Startup::default());
    user.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    user.settle();
    assert_eq!(user.code(), OVERFLOW);
}

#[test]
fn unsaved_work_survives_a_crash_or_two() {
    let folder = tempfile::tempdir().unwrap();
    let start = || User::starting(Startup { recovery: Some(Recovery::in_folder(folder.path())), ..Startup::default() });
    let mut user = start();
    user.fill("Java source", OVERFLOW);
    user.press(Key::Home);
    for _ in 0..2 {
        drop(user);
        user = start();
        user.click("Recover");
        user.press(Key::Home);
        assert_eq!(user.code(), OVERFLOW);
        user.reads("(not saved)");
    }
    let elsewhere = tempfile::tempdir().unwrap();
    user.save_typed(&elsewhere.path().join("safe.ron"));
    drop(user);
    start().misses("Recover unsaved work?");
}
