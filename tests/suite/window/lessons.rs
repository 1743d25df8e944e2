//! Lessons, played to their ends as a learner does.

use super::user::User;
use egui::Role;
use egui_kittest::kittest::Queryable;
use tenure::learn::{Ending, Marked};
use tenure::session::{Session, lessons};
use tenure::text::{Language, Text};
use tenure::tr;
use tenure::ui::Startup;

/// The harness panics on a missing glyph.
fn play_all(language: Language, picks_right: bool) {
    let (text, mut user) =
        (Text::new(language), User::starting(Startup { language: Some(language), ..Startup::default() }));
    user.click(&tr!(text, "window-mode-learn"));
    for (index, Session { lesson, inputs, .. }) in lessons().iter().map(|lesson| lesson.session()).enumerate() {
        let lesson = lesson.unwrap();
        user.click(&format!("{}. {}", index + 1, text.words(&lesson.title)));
        for (number, (step, inputs)) in lesson.steps.iter().zip(lesson.inputs(&inputs)).enumerate() {
            let (marked, ask) = (Marked::of(step, &inputs, || false).unwrap(), step.ask.as_ref());
            assert_eq!(text.step_flaws(step, &inputs, &marked), [""; 0], "{} step {}", lesson.title.en, number + 1);
            assert_eq!(user.session().inputs, inputs[0]);
            user.reads(&text.words(&step.say).replace('`', ""));
            if let Some(choices) = ask.map(|ask| &ask.choices) {
                let picked = (marked.right[0] + usize::from(!picks_right)) % choices.len();
                // A choice may be named as a flag's slider is.
                let choice = text.words(&choices[picked].text).replace('`', "");
                user.0.query_all_by_role_and_label(Role::Button, &choice).next().unwrap().click();
                user.settle();
            }
            if !step.change.is_empty() {
                user.misses(&tr!(text, "learn-right"));
                user.click(&tr!(text, "learn-do-it"));
            }
            assert!(ask.is_none() || user.sees(&tr!(text, if picks_right { "learn-right" } else { "learn-wrong" })));
            user.reads(&text.words(&step.explain).replace('`', ""));
            assert_eq!(user.session().inputs, inputs[1]);
            let is_at_cue = Some(user.session().view.cursor) == marked.cues[1].map(|cue| cue.cursor);
            assert!(is_at_cue || marked.endings[1] == Ending::Refused, "{} step {}", lesson.title.en, number + 1);
            user.click(&tr!(text, if number + 1 == lesson.steps.len() { "learn-finish" } else { "learn-next" }));
        }
        user.reads(&tr!(text, "learn-lessons-done", done = index + 1, all = lessons().len()));
    }
}

#[test]
fn every_lesson_is_played_with_the_right_answers_in_english() {
    play_all(Language::English, true);
}

#[test]
fn every_lesson_is_played_with_wrong_answers_in_chinese() {
    play_all(Language::Chinese, false);
}

#[test]
fn a_change_counts_however_it_is_spelled_and_a_saved_lesson_goes_on() {
    let (folder, lesson) =
        (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lesson.ron"));
    let mut user = User::opening(lesson.as_ref());
    user.click("More");
    user.reads("Set -Xmn5m.");
    user.fill("Command line", "-Xmn6m -XX:+UseSerialGC -Xms20m -Xmx20m");
    user.misses("Right.");
    user.fill("Command line", "-XX:NewSize=5120k -XX:MaxNewSize=5m -XX:+UseSerialGC -Xms20m -Xmx20m");
    user.reads("Young collections: 2 → 4");
    user.click("Next question");
    let saved = folder.path().join("half.ron");
    user.save_typed(&saved);
    let mut user = User::opening(&saved);
    user.reads("step 2 of 2");
    user.fill("Command line", "-XX:+UseG1GC");
    user.click("Previous question");
    assert!(user.screen().contains("replace your own changes") && user.flags() == "-XX:+UseG1GC");
    user.click("Previous question");
    assert!(user.flags().contains("-Xmn10m"));
}

#[test]
fn the_glossary_finds_whole_terms_in_both_languages() {
    let found = |language, sentence: &'static str| -> Vec<_> {
        Text::new(language).terms_in(sentence).into_iter().map(|(place, _)| &sentence[place]).collect()
    };
    assert_eq!(
        found(Language::English, "Discarded GC roots, in Eden or a survivor space."),
        ["GC roots", "Eden", "survivor space"]
    );
    assert_eq!(found(Language::Chinese, "新生代回收把对象晋升到老年代。"), ["新生代回收", "晋升", "老年代"]);
    let mut user = User::starting(Startup::default());
    user.click("Learn");
    user.fill("Find a term", "oopm");
    assert!(user.sees("OopMap") && !user.sees("safepoint"));
}
