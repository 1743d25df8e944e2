//! The search for flags, and the run on a real JVM.

use super::user::User;
use egui::{Key, Modifiers};
use std::path::Path;

fn badly_tuned() -> User {
    let mut user =
        User::opening(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/badly-tuned/tiny-young.ron"));
    user.click("Compare");
    user
}

#[test]
fn the_advice_and_the_points_of_the_front_are_applied_with_a_click() {
    let mut user = badly_tuned();
    let before = user.flags().to_owned();
    assert!(user.sees("missed"));
    user.click("Find flags that meet them");
    user.reads("meets the goals with a margin");
    user.click("Apply the advised flags");
    user.click("Plots");
    assert!(user.flags() != before && !user.sees("missed"), "{}", user.screen());

    user.click("Tune");
    let point =
        user.screen().lines().find_map(|line| Some(format!("-XX:{}", line.strip_prefix("Apply -XX:")?))).unwrap();
    user.click(&format!("Apply {point}"));
    assert_eq!(user.flags(), point);
    user.misses("Search again");
    (0..2).for_each(|_| user.press_with(Modifiers::COMMAND, Key::Z));
    assert_eq!(user.flags(), before);

    user.fill("Peak heap use ≤", "32MB");
    user.reads("Search again");
    user.click("Search");
    user.reads("every run ran out of memory");
}

#[cfg(target_os = "linux")]
mod real_runs {
    use super::*;
    use crate::verify::{FakeJdk, wait_for};

    fn asked(jdk: &FakeJdk) -> User {
        let mut user = User::running(crate::window::OVERFLOW);
        user.click("Compare");
        user.fill("Command line", "-XX:+UseSerialGC -Xmx20m -XX:OnError=true");
        user.click("Verify on a real JVM…");
        user.paste("JDK’s folder", jdk.home().to_str().unwrap());
        user.press(Key::Enter);
        user
    }

    #[test]
    fn the_window_asks_first_and_then_pins_the_real_run() {
        let jdk = FakeJdk::of("21.0.4");
        let mut user = asked(&jdk);
        for words in [
            "outside Tenure’s sandbox",
            "bin/java -XX:+UseSerialGC -Xmx20m -XX:MaxRAM",
            "Dropped: -XX:OnError=true",
            "all made",
        ] {
            user.reads(words);
        }
        user.press(Key::Enter);
        user.click("Cancel");
        assert!(jdk.has_run_nothing());

        user.click("Verify on a real JVM…");
        user.click("Run it");
        user.reads("too low");
        user.click("Close");
        assert!(user.sees("Real JDK 21") && user.session().pinned_logs.len() == 1, "{}", user.screen());
    }

    #[test]
    fn stopping_or_closing_the_window_kills_the_jvm() {
        for is_closed in [false, true] {
            let jdk = FakeJdk::hanging();
            let mut user = asked(&jdk);
            user.control("Run it").click();
            user.0.run_steps(3);
            wait_for(|| jdk.noted("child").is_some());
            if is_closed {
                drop(user);
            } else {
                user.click("Stop the real JVM");
                assert!(user.session().pinned_logs.is_empty());
            }
            jdk.leaves_nothing_behind();
        }
    }
}
