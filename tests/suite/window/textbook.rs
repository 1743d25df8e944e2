//! Choosing a textbook collector, and stepping through a marking.

use super::user::User;
use egui::{Key, Modifiers};
use std::path::Path;

#[test]
fn a_textbook_collector_is_chosen_from_the_list_and_left_again() {
    let mut user = User::running(super::OVERFLOW);
    user.click("Collector");
    user.click("Textbook: semispace");
    assert_eq!(user.flags(), "-Xms20m -Xmx20m -Xmn10m --textbook=semispace");
    user.reads("not HotSpot's");
    user.misses("SurvivorRatio");
    user.click("Collector");
    user.click("Parallel");
    assert_eq!(user.flags(), "-Xms20m -Xmx20m -Xmn10m -XX:+UseParallelGC");
}

#[test]
fn colours_change_with_each_statement_under_each_barrier() {
    let mut user = User::opening(&Path::new(env!("CARGO_MANIFEST_DIR")).join("saved/lost-object.ron"));
    for (barrier, gem) in [("None", "Gem, white"), ("Incremental update", "Gem, black"), ("SATB", "Gem, black")] {
        user.click("Barrier");
        user.click(barrier);
        user.press(Key::Home);
        user.misses("white: not reached");
        user.press_with(Modifiers::SHIFT, Key::ArrowRight);
        user.press_with(Modifiers::SHIFT, Key::ArrowRight);
        ["white: not reached", "To, grey", "Gem, white"].into_iter().for_each(|words| user.reads(words));
        user.press(Key::ArrowRight);
        ["To, black", "From, grey"].into_iter().for_each(|words| user.reads(words));
        user.press_with(Modifiers::SHIFT, Key::ArrowRight);
        user.reads(gem);
        user.reads(if barrier == "None" { "Line 9 stored it" } else { "1 still in use" });
    }
}
