//! Stepping inside a collection, as a person does.

use super::User;
use egui::{Key, Modifiers};

const PROGRAM: &str = "class Node { Node next; }
Node kept = new Node();
kept.next = new Node();
new Node();
System.gc();
kept = null;";

fn at_the_collection() -> User {
    let mut user = User::running(PROGRAM);
    user.press_with(Modifiers::SHIFT, Key::ArrowRight);
    user
}

/// The boxes of the program's own objects.
fn nodes(user: &User) -> Vec<String> {
    let is_box = |line: &&str| line.starts_with("Node #") && !line.ends_with('.');
    user.screen().lines().filter(is_box).map(|line| line.split_once(", ").unwrap().1.to_owned()).collect()
}

#[test]
fn a_collection_is_stepped_through_forwards_and_back() {
    let mut user = at_the_collection();
    user.click("Step through it");
    user.reads("Inside GC 0, full");
    user.reads("Step 1 of");
    assert_eq!(nodes(&user), ["16 B · Eden"; 3]);

    let mut screens = vec![user.screen()];
    while !user.screen().contains("The root kept") {
        assert!(screens.len() < 30, "{}", user.screen());
        user.click("Next step");
        screens.push(user.screen());
    }
    assert_eq!(nodes(&user), ["16 B · Eden, Grey", "16 B · Eden, White", "16 B · Eden, White"]);
    user.press(Key::ArrowLeft);
    assert_eq!(user.screen(), screens[screens.len() - 2]);

    user.press(Key::End);
    user.reads("The pause ends");
    assert_eq!(nodes(&user), ["16 B · Old, Black", "16 B · Old, Black", "garbage"]);
    user.press_with(Modifiers::SHIFT, Key::ArrowLeft);
    user.reads("Live objects now move together");
    user.press(Key::Home);
    assert_eq!(user.screen(), screens[0]);
    user.click("2");
    assert_eq!(user.screen(), screens[1]);
}

#[test]
fn the_keys_enter_play_and_leave_without_moving_the_cursor() {
    let mut user = User::running(PROGRAM);
    user.press(Key::I);
    user.misses("Back to the run");

    let mut user = at_the_collection();
    let cursor = user.session().view.cursor;
    user.press(Key::I);
    user.press(Key::Space);
    user.0.run_steps(100);
    user.reads("Step 2 of");
    user.press(Key::Escape);
    user.reads("Step through it");
    assert_eq!(user.session().view.cursor, cursor);
    user.press(Key::I);
    user.click("Back to the run");
    user.misses("Step 1 of");
}
