//! What one start leaves to the next. `.ci/smoke` tries the size, the theme and the scale, which eframe stores.

use super::user::{User, in_repository};
use eframe::{App as _, Storage};
use egui_kittest::Harness;
use std::collections::BTreeMap;
use tenure::ui::{App, Startup};

#[derive(Default)]
struct Shelf(BTreeMap<String, String>);

impl Storage for Shelf {
    fn get_string(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set_string(&mut self, key: &str, value: String) {
        self.0.insert(key.to_owned(), value);
    }

    fn remove_string(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn flush(&mut self) {}
}

fn starting_from(shelf: Shelf) -> User {
    let mut user = User(Harness::builder().with_size([1280.0, 720.0]).build_eframe(|creation| {
        creation.storage = Some(Box::leak(Box::new(shelf)));
        App::new(creation, Startup::default())
    }));
    user.settle();
    user
}

#[test]
fn the_language_the_layout_and_recent_files_are_there_at_the_next_start() {
    let (path, mut shelf) = (in_repository("saved/ageing.ron"), Shelf::default());
    let mut user = User::opening(&path);
    ["Fold away: Pauses", "View", "简体中文"].into_iter().for_each(|button| user.click(button));
    user.0.state_mut().save(&mut shelf);
    assert!(shelf.0[eframe::APP_KEY].contains("ageing.ron"));
    let user = starting_from(shelf);
    user.reads("对象图");
    user.reads("展开");
}

#[test]
fn damaged_preferences_give_the_usual_window() {
    let user = starting_from(Shelf([(eframe::APP_KEY.to_owned(), "(language: Some(Kl".to_owned())].into()));
    user.reads("-Xmx");
}
