//! A job that panics is explained, costs no work, and can be done again.

use super::OVERFLOW;
use super::user::{User, in_repository};
use egui::{Key, Modifiers};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use strum::VariantArray;
use tenure::session::{Recovery, Session};
use tenure::ui::{Startup, Task, before_each_job};

const CAUSE: &str = "a planted fault";

impl User {
    /// Makes every job of that kind panic during `deed`. The panic starts in rayon's pool, the furthest from the window.
    #[track_caller]
    pub fn suffers(&mut self, task: Task, deed: impl FnOnce(&mut Self)) {
        let is_armed = Arc::new(AtomicBool::new(true));
        let seen = is_armed.clone();
        before_each_job(&self.0.ctx, move |own| {
            if own == task && seen.load(Ordering::SeqCst) {
                rayon::join(|| (), || std::panic::resume_unwind(Box::new(CAUSE)));
            }
        });
        deed(self);
        self.wait_for(CAUSE);
        self.reads("A fault in Tenure");
        is_armed.store(false, Ordering::SeqCst);
    }

    /// Then `words` show, and the fault is gone.
    #[track_caller]
    fn recovers(&mut self, buttons: &[&str], words: &str) {
        self.click_all(buttons);
        self.reads(words);
        self.misses(CAUSE);
    }

    fn click_all(&mut self, buttons: &[&str]) {
        buttons.iter().for_each(|button| self.click(button));
    }
}

fn at_the_end() -> User {
    let mut user = User::running(OVERFLOW);
    user.press(Key::End);
    user
}

fn of_a_program(task: Task) {
    let mut user = at_the_end();
    let (deed, again, words): (fn(&mut User), &[&str], _) = match task {
        Task::Run => (|user| user.fill("Command line", "-XX:+UseSerialGC -Xmx30m"), &["Run again"], "The run finished"),
        Task::Offers => (|user| user.fill("Java source", &format!("{OVERFLOW} ")), &["Run again"], "The run finished"),
        Task::Scene => (|user| user.press(Key::Home), &["Run again"], "Nothing printed so far."),
        Task::Life => (|user| user.pick_object(), &["Run again"], "Its life so far"),
        Task::Trend => (|user| user.click("More plots"), &["Run again"], "in steps of"),
        Task::WriteLog => (|user| user.click("Log"), &["Run again"], "Pause Young"),
        Task::Inside => (|user| user.press(Key::I), &["Back to the run", "Step through it"], "Step 1 of"),
        Task::Trials => (|user| user.click("Compare"), &["Run again"], "Young collections"),
        Task::Tune => (|user| user.click_all(&["Compare", "Tune", "Search"]), &["Search"], "Apply -XX:"),
        Task::Verify => (|user| user.click_all(&["Compare", "Verify on a real JVM…"]), &["Close"], "Command line"),
        _ => (|user| user.click("Heap dump"), &["Try again"], "Shallow"),
    };
    user.suffers(task, deed);
    user.recovers(again, words);
    assert!(user.code().starts_with(OVERFLOW));
}

impl User {
    fn pick_object(&mut self) {
        let screen = self.screen();
        self.click(screen.lines().find(|line| line.starts_with("byte[") && line.contains("Old")).expect(&screen));
    }
}

fn of_a_file(task: Task) {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::starting(Startup { recovery: Some(Recovery::in_folder(folder.path())), ..Startup::default() });
    let path = folder.path().join("saved").with_extension("ron");
    user.press(Key::End);
    if task == Task::Autosave {
        user.suffers(task, |user| user.paste("Notes on this session", "mine"));
    } else {
        user.fill("Notes on this session", "mine");
        user.suffers(task, |user| user.save_typed(&path));
    }
    user.recovers(&["Close"], "(not saved)");
    user.save_typed(&path);
    assert_eq!(Session::load(&path).unwrap().notes, "mine");
}

fn of_a_log(task: Task) {
    let mut user = User::starting(Startup::default());
    let open = |user: &mut User| user.open_typed(&in_repository("tests/gclogs/jdk21-serial-details.log"));
    if matches!(task, Task::Fit | Task::Predict) {
        open(&mut user);
        user.suffers(task, |user| user.click("What if"));
        return user.recovers(&["Run again"], "Replayed");
    }
    user.suffers(task, open);
    user.click_all(if task == Task::Grow { &[] } else { &["Run again"] });
    user.reads("The JVM that wrote this log");
}

fn of_anything_else(task: Task) {
    let mut user = User::starting(Startup::default());
    match task {
        Task::QueryDump => {
            user.press(Key::End);
            user.click("Heap dump");
            user.suffers(task, |user| user.click("Treemap"));
            user.recovers(&["Run again"], " · ");
        }
        Task::Lesson => {
            user.suffers(task, |user| user.open_typed(&in_repository("saved/lessons/ageing.ron")));
            user.recovers(&["Run again"], "step 1 of");
        }
        _ => {
            user.click("Learn");
            let drill = crate::drills::drills_with(tenure::learn::drill::Fault::VARIANTS[0]).next().unwrap();
            user.fill("Seed", &drill.seed.to_string());
            user.click_all(&["Start this one", &tenure::text::Text::default().fault_name(drill.fault)]);
            user.suffers(task, |user| user.click("Check my flags"));
            user.recovers(&["Check my flags"], "Not so");
        }
    }
    user.press_with(Modifiers::COMMAND, Key::N);
    user.reads("Type a program");
}

/// A new kind of job does not compile until it is tried here.
fn trial(task: Task) -> Option<fn(Task)> {
    use Task::*;
    match task {
        Run | Offers | Scene | Life | Trend | WriteLog | Inside | Trials | Tune | Verify | ReadDump => {
            Some(of_a_program)
        }
        Disk | Autosave => Some(of_a_file),
        RealRun | Grow | Fit | Predict => Some(of_a_log),
        QueryDump | Lesson | Drill => Some(of_anything_else),
        // In `live`, which has a JVM to watch.
        ListJvms | Jcmd => None,
    }
}

#[test]
fn every_kind_of_job_may_panic() {
    let fails = |&&task: &&Task| trial(task).is_some_and(|trial| std::panic::catch_unwind(|| trial(task)).is_err());
    assert_eq!(Vec::from_iter(Task::VARIANTS.iter().filter(fails)), [&Task::Run; 0]);
}

#[test]
fn a_panic_of_the_window_itself_leaves_the_work_to_be_recovered() {
    let folder = tempfile::tempdir().unwrap();
    let start = || User::starting(Startup { recovery: Some(Recovery::in_folder(folder.path())), ..Startup::default() });
    let ended = std::panic::catch_unwind(|| {
        let mut user = start();
        user.paste("Notes on this session", "mine");
        // Too soon after the last change for the usual copy.
        user.0.event(egui::Event::Paste(" too".to_owned()));
        user.0.step();
        std::panic::resume_unwind(Box::new(CAUSE));
    });
    let mut user = start();
    user.click("Recover");
    assert!(ended.is_err() && user.session().notes == "mine too");
}
