//! Every feature through the window: from a click or a key to the frame that shows the whole answer.

use crate::inputs::{self, kept};
use crate::measure::median;
use crate::scale::{Scale, Table};
use crate::user::User;
use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use std::path::Path;
use std::time::{Duration, Instant};
use tenure::ui::Startup;

impl User {
    /// Runs frames, at most as often as a screen would, until the events that are queued have had all their effects.
    fn wait(&mut self) -> Duration {
        let (start, mut time, mut restful_frames) = (Instant::now(), Duration::ZERO, 0);
        // Work may begin only in the frame after its cause.
        while restful_frames < 3 {
            self.0.step();
            if restful_frames == 0 {
                time = start.elapsed();
            }
            restful_frames = if self.0.state().is_working() { 0 } else { restful_frames + 1 };
            if restful_frames == 0 {
                std::thread::sleep((start.elapsed() / 8).min(Duration::from_millis(16)));
            }
        }
        self.settle();
        time
    }

    fn time_key(&mut self, modifiers: Modifiers, key: Key) -> Duration {
        self.0.key_press_modifiers(modifiers, key);
        self.wait()
    }

    fn time_click(&mut self, name: &str) -> Duration {
        self.control(name).click();
        self.wait()
    }

    fn time_path(&mut self, field: &str, path: &Path) -> Duration {
        self.paste(field, path.to_str().unwrap());
        self.time_key(Modifiers::NONE, Key::Enter)
    }

    /// In a window that shows an empty session.
    fn time_opening(path: &Path) -> (Duration, Self) {
        let mut user = Self::starting(Startup::default());
        user.press_with(Modifiers::COMMAND, Key::N);
        user.press_with(Modifiers::COMMAND, Key::L);
        (user.time_path("Path of a session, a Java file, a GC log or a heap dump", path), user)
    }

    fn time_writing(&mut self, menu: &[&str], field: &str, name: &str) -> Duration {
        _ = std::fs::remove_file(kept(name));
        menu.iter().for_each(|item| self.click(item));
        let time = self.time_path(field, &kept(name));
        assert!(kept(name).exists(), "{}", self.screen());
        time
    }

    fn time_saving(&mut self, name: &str) -> Duration {
        self.time_writing(&["File", "Save to a typed path…"], "Path of the .ron file to write", name)
    }

    fn time_slider(&mut self, name: &str, share: f32) -> Duration {
        let place = self.0.get_by_role_and_label(Role::Slider, name).rect().lerp_inside([share, 0.5]);
        self.0.hover_at(place);
        self.settle();
        self.0.drag_at(place);
        let time = self.wait();
        self.let_go();
        self.press(Key::Escape);
        time
    }

    fn time_flag(&mut self, name: &str, share: f32) -> Duration {
        let before = self.flags().to_owned();
        let time = self.time_slider(name, share);
        assert_ne!(self.flags(), before);
        time
    }

    fn time_seek(&mut self, share: f32) -> Duration {
        self.time_slider("Time cursor", share)
    }

    fn slowest_seek(&mut self) -> Duration {
        let mut random = fastrand::Rng::with_seed(1);
        (0..12).map(|_| self.time_seek(random.f32() * 0.98)).max().unwrap()
    }
}

pub fn on_a_program() {
    Table::of(|table, scale| {
        let (time, mut user) = User::time_opening(&inputs::program(scale));
        table.note("open a program", time);
        table.note("seek, the slowest of 12", user.slowest_seek());
        user.time_seek(0.6);
        let steps = |user: &mut User, key| median((0..5).map(|_| user.time_key(Modifiers::NONE, key)));
        table.note("step a statement", steps(&mut user, Key::ArrowRight));
        table.note("step back", steps(&mut user, Key::ArrowLeft));
        table.note("lay the graph out", user.time_click("Tidy"));
        table.note("change a flag", user.time_flag("SurvivorRatio", 0.2));
        user.press_with(Modifiers::SHIFT, Key::ArrowRight);
        table.note("enter a collection", user.time_key(Modifiers::NONE, Key::I));
        user.reads("Step 1 of");
        table.note("step inside it", steps(&mut user, Key::ArrowRight));
        user.press(Key::Escape);
        table.note("take a heap dump", user.time_click("Heap dump"));
    });
}

pub fn on_a_workload() {
    Table::of(|table, scale| {
        let (time, mut user) = User::time_opening(&inputs::workload(scale));
        table.note("open a workload", time);
        table.note("seek, the slowest of 12", user.slowest_seek());
        table.note("change a flag", user.time_flag("MaxGCPauseMillis", 0.3));
        table.note("save its session", user.time_saving("workload.ron"));
        user.click("Compare");
        table.note("compare the collectors", user.time_click("Compare collectors"));
        table.note("sweep a flag", user.time_click("Sweep"));

        let mut user = User::opening(&inputs::workload_with_goals(scale));
        user.click("Compare");
        user.click("Tune");
        table.note("tune", user.time_click("Search"));
    });
}

pub fn on_real_files() {
    Table::of(|table, scale| {
        table.note("open a CMS log", User::time_opening(&inputs::cms_log(scale)).0);
        let (time, mut user) = User::time_opening(&inputs::g1_log(scale));
        table.note("open a G1 log", time);
        let share = ["File", "Share", "HTML to a typed path…"];
        table.note("report it as HTML", user.time_writing(&share, "Path of the file to write", "shared.html"));
        table.note("fit it and replay it", user.time_click("What if"));
        table.note("predict another flag", user.time_flag("-Xmx", 0.4));
        session_with_a_log(table, scale);

        let (time, mut user) = User::time_opening(&inputs::dump(scale));
        table.note("open a dump", time);
        table.note("its dominator tree", user.time_click("Dominator tree"));
        table.note("its treemap", user.time_click("Treemap"));
    });
}

fn session_with_a_log(table: &mut Table, scale: Scale) {
    table.note("save a session with a CMS log", User::opening(&inputs::cms_log(scale)).time_saving("log.ron"));
    table.note("open that session", User::time_opening(&kept("log.ron")).0);
}
