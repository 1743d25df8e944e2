//! The time of a frame of the whole window, up to its triangles. The graphics card's part is not in it.

use crate::inputs;
use crate::measure::{show, timed};
use crate::scale::Table;
use crate::user::User;
use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;
use tenure::ui::Startup;

const FRAMES: usize = 200;

impl User {
    fn frame(&mut self, event: Event) -> Duration {
        self.0.event(event);
        let (laying_out, ()) = timed(|| self.0.step());
        let shapes = self.0.output().shapes.clone();
        laying_out + timed(|| self.0.ctx.tessellate(shapes, 1.0)).0
    }

    fn slow_frame(&mut self, mut event: impl FnMut() -> Event) -> Duration {
        let mut frames: Vec<_> = (0..FRAMES).map(|_| self.frame(event())).collect();
        frames.sort();
        frames[FRAMES * 99 / 100 - 1]
    }

    /// The 99th percentile, while the pointer wanders over the window.
    fn pointing(&mut self) -> Duration {
        let mut random = fastrand::Rng::with_seed(1);
        self.slow_frame(|| Event::PointerMoved(pos2(1280.0 * random.f32(), 720.0 * random.f32())))
    }

    /// Each view is reached by a click on its name.
    fn visit(&mut self, table: &mut Table, source: &str, views: &[&str]) {
        for view in views {
            self.click(view);
            table.note(&format!("{source}: {view}"), self.pointing());
        }
    }
}

pub fn every_view() {
    Table::of(|table, scale| {
        let mut user = User::opening(&inputs::program(scale));
        user.hold("Time cursor", 0.6);
        user.let_go();
        user.visit(table, "program", &["Objects", "Stacks", "Log", "Monitor", "Explore"]);
        user.press_with(Modifiers::SHIFT, Key::ArrowRight);
        user.visit(table, "program", &["Step through it"]);

        let mut user = User::opening(&inputs::workload(scale));
        user.press(Key::End);
        user.visit(table, "workload", &["Objects", "Regions", "Log", "Monitor", "Explore"]);
        user.press(Key::Home);
        user.visit(table, "workload", &["Play", "Pause", "Compare", "Compare collectors", "Sweep"]);
        let mut user = User::opening(&inputs::workload_with_goals(scale));
        user.click("Compare");
        user.click("Tune");
        user.visit(table, "workload", &["Search"]);

        let mut user = User::opening(&inputs::g1_log(scale));
        user.visit(table, "log", &["Explore", "Monitor", "Compare", "What if"]);
        let mut user = User::opening(&inputs::dump(scale));
        user.visit(table, "dump", &["Classes", "Dominator tree", "Treemap", "Threads"]);
    });
    let mut user = User::starting(Startup::default());
    user.click("Learn");
    show("Learn", user.pointing());
    show("a lesson", User::opening(&crate::measure::project("saved/lessons/g1.ron")).pointing());
}

/// The 99th percentile while the wheel pans, at several depths.
pub fn million_pauses() {
    let file = inputs::kept("million.log");
    write_million(&file).unwrap();
    let mut user = User::opening(&file);
    user.0.hover_at(pos2(600.0, 150.0));
    for _ in 0..4 {
        (0..8).for_each(|_| _ = user.frame(wheel(0.0, 40.0)));
        let range = |user: &User| user.session().view.range.expect("the wheel zooms");
        let (start, end) = range(&user);
        show(&format!("{} in view", end - start), user.slow_frame(|| wheel(1.0, 0.0)));
        assert_ne!(range(&user).0, start, "the wheel pans");
    }
}

fn wheel(x: f32, y: f32) -> Event {
    let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
    Event::MouseWheel { unit, delta: vec2(x, y), phase, modifiers, source: MouseWheelSource::Trackpad }
}

fn write_million(path: &Path) -> io::Result<()> {
    let (mut file, mut random) = (BufWriter::new(File::create(path)?), fastrand::Rng::with_seed(1));
    for second in 1..=1_000_000 {
        let (survivors, old, length) = (random.u32(..1024), second % 40_000, random.f64() / 50.0);
        let young = format!("[ParNew: 9216K->{survivors}K(9216K), {length:.7} secs]");
        let heap = format!("{}K->{}K(64768K)", old + 9216, old + survivors + 1);
        writeln!(file, "{second}.000: [GC (Allocation Failure) {young} {heap}, {length:.7} secs]")?;
    }
    file.flush()
}
