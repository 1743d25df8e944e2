//! Someone at the window, who waits for it to settle after each thing that they do.

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::{By, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use tenure::session::Session;
use tenure::simulation::Source;
use tenure::text::Language;
use tenure::ui::{App, Startup};

pub fn in_repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub struct User(pub Harness<'static, App>);

impl User {
    pub fn starting(startup: Startup) -> Self {
        let startup = Startup { language: startup.language.or(Some(Language::English)), ..startup };
        let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.02);
        let mut user = Self(builder.build_eframe(|creation| App::new(creation, startup)));
        user.settle();
        user
    }

    pub fn opening(file: &Path) -> Self {
        Self::starting(Startup { file: Some(file.to_owned()), ..Startup::default() })
    }

    /// With `code` pasted into a new session, paused at its start.
    pub fn running(code: &str) -> Self {
        let mut user = Self::starting(Startup::default());
        user.press_with(Modifiers::COMMAND, Key::N);
        user.fill("Java source", code);
        user.press(Key::Home);
        user
    }

    pub fn settle(&mut self) {
        let deadline = Instant::now() + Duration::from_secs(120);
        self.0.run_steps(2);
        while self.0.state().is_working() {
            assert!(Instant::now() < deadline, "the window never settled");
            std::thread::sleep(Duration::from_millis(3));
            self.0.step();
        }
        self.0.run_steps(2);
    }

    /// For what comes of its own accord, such as the lines of a log that grows.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "waited in vain, at:\n{}", self.screen());
            std::thread::sleep(Duration::from_millis(20));
            self.settle();
        }
        self.settle();
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(|user| user.screen().contains(words));
    }

    pub fn session(&self) -> &Session {
        self.0.state().session()
    }

    pub fn flags(&self) -> &str {
        &self.session().inputs.flags
    }

    pub fn code(&self) -> &str {
        let Source::Java { code, .. } = &self.session().inputs.source else { panic!("not a program") };
        code
    }

    /// Every name and label on the screen, one to a line.
    pub fn screen(&self) -> String {
        let words = |node: Node| {
            let node = node.accesskit_node();
            if node.role() == Role::Label { node.value().or(node.label()) } else { node.label() }
        };
        self.0.query_all(By::new().predicate(|_| true)).filter_map(words).collect::<Vec<_>>().join("\n")
    }

    pub fn sees(&self, line: &str) -> bool {
        self.screen().lines().any(|shown| shown == line)
    }

    #[track_caller]
    pub fn reads(&self, words: &str) {
        assert!(self.screen().contains(words), "no {words:?} in:\n{}", self.screen());
    }

    #[track_caller]
    pub fn misses(&self, words: &str) {
        assert!(!self.screen().contains(words), "{words:?} in:\n{}", self.screen());
    }

    /// The control of that name, not the label beside it.
    #[track_caller]
    pub fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let found = self.0.query_all_by_label(name).rfind(|node| node.accesskit_node().role() != Role::Label);
        found.unwrap_or_else(|| panic!("no control {name:?} in:\n{}", self.screen()))
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.control(name).click();
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Replaces the text of a field, and leaves the focus in it.
    pub fn paste(&mut self, name: &str, text: &str) {
        self.control(name).focus();
        self.0.step();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    pub fn fill(&mut self, name: &str, text: &str) {
        self.paste(name, text);
        self.press(Key::Escape);
    }

    /// Presses on a slider at `share` of its length, or moves there with the button already down.
    pub fn hold(&mut self, name: &str, share: f32) {
        let rail = self.0.get_by_role_and_label(Role::Slider, name).rect();
        let place = rail.lerp_inside([share, 0.5]);
        self.0.hover_at(place);
        if !self.0.ctx.input(|input| input.pointer.any_down()) {
            self.0.drag_at(place);
        }
        self.settle();
    }

    pub fn let_go(&mut self) {
        self.0.drop_at(self.0.ctx.pointer_latest_pos().unwrap());
        self.settle();
    }

    pub fn open_typed(&mut self, path: &Path) {
        self.press_with(Modifiers::COMMAND, Key::L);
        self.paste("Path of a session, a Java file, a GC log or a heap dump", path.to_str().unwrap());
        self.press(Key::Enter);
    }

    pub fn save_typed(&mut self, path: &Path) {
        self.click("File");
        self.click("Save to a typed path…");
        self.paste("Path of the .ron file to write", path.to_str().unwrap());
        self.press(Key::Enter);
    }
}
