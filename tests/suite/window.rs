//! The window, used as a person uses it. Nothing is rendered, and only temporary folders are written to.

mod bands;
mod compare;
mod drills;
mod dumps;
mod faults;
mod files;
mod findings;
mod heap_tabs;
mod inside;
mod keyboard;
mod lessons;
mod live;
mod logs;
mod monitor;
mod monitor_gaps;
mod remembering;
mod textbook;
mod tune;
mod user;
mod what_if;
mod workloads;

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use tenure::text::{Language, Text};
use tenure::ui::Startup;
use tenure::units::Time;
use user::User;

/// In a new session's 8 MB Eden, the fourth array does not fit and the first three go to the old generation.
const OVERFLOW: &str = "\
byte[] a = new byte[2 * 1024 * 1024];
byte[] b = new byte[2 * 1024 * 1024];
System.out.println(\"two made\");
byte[] c = new byte[1024 * 1024];
byte[] d = new byte[4 * 1024 * 1024];
System.out.println(\"all made\");
";

const CHURN: &str = "for (int i = 0; i < 600; i++) { byte[] b = new byte[100_000]; Thread.sleep(10); }";

#[test]
fn the_first_start_plays_a_sample_to_its_end_and_then_rests() {
    let mut user = User::starting(Startup::default());
    assert!(user.sees("Pause"));
    user.0.run_steps(800);
    user.settle();
    assert!(user.sees("Play") && user.session().view.cursor > Time::ZERO);
    user.reads("Eden was full");
    // Panics if the window goes on asking to be repainted.
    user.0.run();
}

#[test]
fn every_sample_shows_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        let text = Text::new(language);
        let mut user = User::starting(Startup { language: Some(language), ..Startup::default() });
        for sample in tenure::session::samples() {
            user.click(&tenure::tr!(text, "window-menu-samples"));
            user.click(&text.sample_title(sample.id));
            user.press(Key::End);
            assert_eq!(user.session().inputs, sample.session().inputs);
            user.reads("GC ");
        }
    }
}

#[test]
fn the_language_changes_without_touching_the_session() {
    let mut user = User::starting(Startup::default());
    user.click("View");
    user.click("简体中文");
    user.reads("对象图");
    user.misses("未保存");
    assert!(!user.session().title.is_ascii());
}

#[test]
fn statements_are_stepped_both_ways_and_the_output_follows() {
    let mut user = User::running(OVERFLOW);
    let mut steps = 0;
    while !user.sees("two made") {
        user.press(Key::ArrowRight);
        steps += 1;
        assert!(steps <= 4);
    }
    user.misses("all made");
    user.press(Key::ArrowLeft);
    user.misses("two made");
}

#[test]
fn stepping_to_a_collection_explains_it() {
    let mut user = User::running(OVERFLOW);
    user.reads("No collection yet");
    user.press_with(Modifiers::SHIFT, Key::ArrowRight);
    user.reads("GC 0, young");
    user.reads("line 5");
    user.reads("went to Old before its time");
    user.reads("-XX:SurvivorRatio=8");
    user.click("Previous collection");
    user.reads("No collection yet");
}

#[test]
fn a_drag_redraws_while_held_keeps_the_cursor_and_is_one_step_to_undo() {
    let mut user = User::running(CHURN);
    user.hold("Time cursor", 0.5);
    user.let_go();
    let (flags, cursor) = (user.flags().to_owned(), user.session().view.cursor);
    // 60 MB through an 8 MB Eden.
    assert!(user.sees("7 young") && cursor > Time::from_secs(2));

    user.hold("-Xmn", 0.3);
    user.hold("-Xmn", 0.2);
    let dragged = user.flags().to_owned();
    let screen = user.screen();
    let (count, change) = screen.lines().find_map(|line| line.split_once(" young (+")).expect("more young collections");
    assert_eq!(count.parse::<u32>().unwrap() - change.trim_end_matches(')').parse::<u32>().unwrap(), 7);
    assert_eq!(user.session().view.cursor, cursor);
    user.let_go();

    user.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(user.flags(), flags);
    user.reads("7 young (−");
    user.click("Redo a flag change");
    assert_eq!(user.flags(), dragged);
    user.click("Reset");
    assert_eq!(user.flags(), flags);
}

#[test]
fn the_two_heap_sizes_carry_each_other_along() {
    let mut user = User::running(OVERFLOW);
    for (slider, share) in [("-Xms", 0.8), ("-Xmx", 0.4)] {
        user.hold(slider, share);
        user.let_go();
        let size = |name| user.flags().split(' ').find_map(|flag| flag.strip_prefix(name)).unwrap();
        assert_eq!(size("-Xms"), size("-Xmx"));
        assert_ne!(size("-Xms"), "20m");
        user.misses("Cannot run");
    }
}

#[test]
fn the_controls_follow_the_command_line() {
    let mut user = User::running(OVERFLOW);
    user.fill("Command line", "-XX:+UseParallelGC -Xmx64m -XX:SurvivorRatio=3 -XX:+AlwaysPreTouch");
    assert_eq!(user.control("Collector").value().as_deref(), Some("Parallel"));
    assert_eq!(user.0.get_by_role_and_label(Role::SpinButton, "SurvivorRatio").value().as_deref(), Some("3"));
    user.reads("AlwaysPreTouch");
    user.click("All flags and their origins");
    user.reads("MaxHeapSize");
    user.reads("ergonomic");
}

#[test]
fn a_typed_value_edits_only_its_own_option_and_can_be_taken_away() {
    let mut user = User::running(OVERFLOW);
    user.fill("Command line", "-server -XX:+UseSerialGC -Xmx20m -Dname=value");
    user.0.get_by_role_and_label(Role::SpinButton, "-Xmx").focus();
    user.settle();
    user.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    user.0.event(egui::Event::Paste("48".to_owned()));
    user.press(Key::Enter);
    assert_eq!(user.flags(), "-server -XX:+UseSerialGC -Xmx48m -Dname=value");
    user.click("Leave -Xmx to the JVM");
    assert_eq!(user.flags(), "-server -XX:+UseSerialGC -Dname=value");
}

#[test]
fn flags_in_a_comment_are_offered_and_not_applied() {
    let mut user = User::running(&format!("// VM参数：-Xmx30m -XX:SurvivorRatio=4\n{OVERFLOW}"));
    assert!(user.flags().contains("-Xmx20m"));
    user.click("Use these on JDK 21");
    assert_eq!(user.flags(), "-XX:+UseSerialGC -Xmx30m -XX:SurvivorRatio=4");
    user.misses("Flags in the comments");
}

#[test]
fn a_misspelt_flag_is_refused_with_the_right_spelling() {
    let mut user = User::running(OVERFLOW);
    user.fill("Command line", "-XX:+UseSerialGC -XX:SurviverRatio=4");
    user.reads("Cannot run with these flags");
    user.reads("SurvivorRatio=4");
}

#[test]
fn an_error_shows_at_its_place_until_it_is_mended() {
    let mut user = User::running("int a = 1;\nint b = missing;\n");
    user.reads("Line 2, column 9");
    user.fill("Java source", "int a = 1;\nint b = a;\n");
    user.misses("Line 2");
}

#[test]
fn a_class_without_main_offers_its_methods() {
    let mut user = User::running(
        "class Demo { static void one() { System.out.println(\"first\"); } \
         static void two() { System.out.println(\"second\"); } }",
    );
    user.click("two()");
    user.press(Key::End);
    assert!(user.sees("second"));
    user.click("Method to run");
    user.click("one()");
    user.press(Key::End);
    assert!(user.sees("first"));
}

#[test]
fn perform_gc_adds_a_collection_that_can_be_removed() {
    let mut user = User::running(CHURN);
    user.hold("Time cursor", 0.5);
    user.let_go();
    user.click("Perform GC");
    user.reads("1 full (+1)");
    user.reads("System.gc(), at");
    user.click("1 performed");
    user.click("Remove all");
    user.reads("0 full (−1)");
}

#[test]
fn an_endless_program_can_be_continued() {
    let mut user = User::running("while (true) { Thread.sleep(60_000); }");
    user.reads("limit of 2 h");
    user.click("Continue");
    user.reads("limit of 4 h");
}

#[test]
fn an_object_in_the_graph_can_be_selected() {
    let mut user =
        User::running("class Order { int quantity = 4711; }\nOrder order = new Order();\nThread.sleep(1000);\n");
    user.hold("Time cursor", 0.7);
    user.let_go();
    user.0.get_all_by_label_contains("Order").next().unwrap().click();
    user.settle();
    user.reads("4711");
    user.click("Deselect the object");
    assert_eq!(user.session().view.selected_object, None);
}

#[test]
fn panes_fold_away_and_maximise() {
    let mut user = User::running(OVERFLOW);
    user.click("Fold away: Why");
    user.misses("No collection yet");
    user.click("Unfold: Why");
    user.click("Maximise: Why");
    user.reads("No collection yet");
    user.misses("Command line");
    user.press(Key::Escape);
    user.reads("Command line");
}
