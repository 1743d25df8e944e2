//! The real window on a display of its own: how soon it shows, beside VisualVM's, and what it costs at rest.
//!
//! It needs Xvfb, and a VisualVM that has been through its first start.

use crate::inputs::{self, kept};
use crate::measure::{installed, median, project, ratio, show, tenure};
use crate::scale::Scale;
use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, MapState, Window};
use x11rb::rust_connection::RustConnection;

const REST: Duration = Duration::from_secs(5);

/// A process and its children, which end with this.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        Self(command.process_group(0).stderr(Stdio::null()).spawn().unwrap())
    }

    fn cpu(&self) -> Duration {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        let nanos = |thread: std::fs::DirEntry| {
            std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
        };
        Duration::from_nanos(threads.flatten().filter_map(nanos).sum())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = Command::new("kill").args(["--", &format!("-{}", self.0.id())]).status();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    connection: RustConnection,
    _server: Running,
}

impl Display {
    fn start(mut xvfb: Command) -> Self {
        let options = "-displayfd 1 -screen 0 1280x720x24 -nolisten tcp";
        let (mut server, mut number) =
            (Running::start(xvfb.args(options.split(' ')).stdout(Stdio::piped())), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim());
        Self { connection: x11rb::connect(Some(&name)).unwrap().0, name, _server: server }
    }

    /// A splash screen is too small to count, and a window counts once something is drawn across its middle.
    fn shows(&self, title: &str) -> bool {
        let x = &self.connection;
        let is_it = |&window: &Window| {
            let name = x.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64).ok()?.reply().ok()?;
            let is_shown = x.get_window_attributes(window).ok()?.reply().ok()?.map_state == MapState::VIEWABLE;
            let size = x.get_geometry(window).ok()?.reply().ok()?;
            if !is_shown || size.width <= 800 || !String::from_utf8_lossy(&name.value).contains(title) {
                return None;
            }
            let row = x.get_image(ImageFormat::Z_PIXMAP, window, 0, size.height as i16 / 2, 800, 1, !0);
            Some(row.ok()?.reply().ok()?.data.chunks(4).collect::<HashSet<_>>().len() > 1)
        };
        let windows = x.query_tree(x.setup().roots[0].root).unwrap().reply().unwrap().children;
        windows.iter().filter_map(is_it).any(|is_it| is_it)
    }

    fn await_window(&self, title: &str, is_shown: bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.shows(title) != is_shown {
            assert!(Instant::now() < deadline, "{title}'s window never came or went");
            sleep(Duration::from_millis(3));
        }
    }

    fn open(&self, command: &mut Command, title: &str) -> (Duration, Running) {
        self.await_window(title, false);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").env("XDG_DATA_HOME", kept("data"));
        let (start, running) = (Instant::now(), Running::start(command.stdout(Stdio::null())));
        self.await_window(title, true);
        (start.elapsed(), running)
    }

    /// The first start, which fills caches, is left out. The window stays a moment, so that it can write them.
    fn time_to_window(&self, command: &mut Command, title: &str) -> Duration {
        let warming = self.open(command, title);
        sleep(REST);
        drop(warming);
        let time = median((0..5).map(|_| {
            sleep(Duration::from_secs(2));
            self.open(command, title).0
        }));
        show(&format!("{title}'s window"), time);
        time
    }
}

pub fn start_and_rest() {
    let Some(display) = installed("Xvfb").map(Display::start) else { return };
    let ours = display.time_to_window(&mut tenure(), "Tenure");
    if let Some(mut visualvm) = installed("visualvm") {
        visualvm.arg("-J-Dplugin.manager.check.interval=NEVER");
        ratio(display.time_to_window(&mut visualvm, "VisualVM"), ours);
    }
    let lesson = project("saved/lessons/g1.ron");
    let files = [
        ("a program", inputs::program(Scale::Usual)),
        ("a workload", inputs::workload(Scale::Usual)),
        ("a log", inputs::g1_log(Scale::Usual)),
        ("a dump", inputs::dump(Scale::Usual)),
        ("a lesson", lesson),
    ];
    for (kind, file) in files {
        let (time, window) = display.open(tenure().arg(file), "Tenure");
        show(&format!("the window with {kind}"), time);
        sleep(REST);
        let before = window.cpu();
        sleep(REST);
        show(&format!("  CPU in {REST:?} of rest"), window.cpu().saturating_sub(before));
    }
}
