//! Perform GC and Heap dump on a watched JVM. Only a click on their buttons runs `jcmd`.

use super::LiveAction;
use crate::hotspot::hprof;
use crate::hotspot::live::{Jcmd, JcmdError, Jvm};
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, FileAction, Purpose};
use crate::ui::shortcuts::Command;
use crate::ui::theme::colors;
use crate::ui::worker::{Crash, Task, Worker};
use crate::units::Bytes;
use egui::{Label, RichText, Ui};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Request {
    PerformGc,
    DumpHeap(PathBuf),
}

enum Outcome {
    Collected,
    Dumped { path: PathBuf, size: Bytes, is_to_open: bool },
    Failed(JcmdError),
}

pub struct Remote {
    worker: Worker<Request, Outcome>,
    /// The latest request, and its outcome once there is one.
    asked: Option<(Request, Option<Result<Outcome, Crash>>)>,
}

impl Remote {
    pub fn new(window: &egui::Context, jvm: Jvm) -> Self {
        let worker = Worker::spawn(window, Task::Jcmd, move |(): &mut (), request, job| {
            job.reply(serve(&jvm, request).unwrap_or_else(Outcome::Failed));
        });
        Self { worker, asked: None }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn ask(&mut self, request: Request) {
        self.asked = Some((request.clone(), None));
        self.worker.request(request);
    }

    pub fn receive(&mut self) {
        while let Some((received, (_, outcome))) = self.worker.receive().zip(self.asked.as_mut()) {
            *outcome = Some(received);
        }
    }

    /// A dump that has just been written, once.
    pub fn take_dump(&mut self) -> Option<PathBuf> {
        let (_, Some(Ok(Outcome::Dumped { path, is_to_open, .. }))) = self.asked.as_mut()? else { return None };
        std::mem::take(is_to_open).then(|| path.clone())
    }

    /// From right to left.
    pub fn buttons(&self, ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
        ui.add_enabled_ui(!self.is_busy(), |ui| {
            let menu = ui.menu_button(tr!(text, "watch-dump"), |ui| {
                ui.set_max_width(280.0);
                ui.vertical(|ui| ui.weak(tr!(text, "watch-dump-help")));
                for (id, action) in [
                    ("watch-dump-browse", FileAction::Browse(Purpose::HeapDump)),
                    ("window-menu-save-path", FileAction::TypePath(Purpose::HeapDump)),
                ] {
                    if ui.button(tr!(text, id)).clicked() {
                        actions.push(Action::File(action));
                    }
                }
            });
            menu.response.on_hover_text(tr!(text, "watch-dump-help"));
            if ui.button(Command::PerformGc.name(text)).on_hover_text(tr!(text, "watch-gc-help")).clicked() {
                actions.push(Action::Live(LiveAction::PerformGc));
            }
        });
    }

    pub fn outcome(&self, ui: &mut Ui, text: Text) {
        let Some((request, outcome)) = &self.asked else { return };
        let (colors, name) = (colors(ui), if matches!(request, Request::PerformGc) { "gc" } else { "dump" });
        let failed = |cause: String| tr!(text, &format!("watch-{name}-failed"), cause = cause);
        let (message, colour) = match outcome {
            None => (tr!(text, &format!("watch-{name}-asked")), colors.weak),
            Some(Ok(Outcome::Collected)) => (tr!(text, "watch-gc-done"), colors.text),
            Some(Ok(Outcome::Dumped { path, size, .. })) => return dumped(ui, path, *size, text),
            Some(Ok(Outcome::Failed(error))) => (failed(super::sentence(text.jcmd_error(error))), colors.error),
            Some(Err(crash)) => (failed(crash.message(text)), colors.error),
        };
        ui.add(Label::new(RichText::new(message).color(colour)).truncate());
    }
}

/// What is offered for a finished dump.
fn dumped(ui: &mut Ui, path: &Path, size: Bytes, text: Text) {
    let path = path.display().to_string();
    if ui.small_button(tr!(text, "watch-dump-copy")).clicked() {
        ui.copy_text(path.clone());
    }
    ui.add(Label::new(tr!(text, "watch-dump-done", size = size, path = path)).truncate());
}

fn serve(jvm: &Jvm, request: Request) -> Result<Outcome, JcmdError> {
    let jcmd = Jcmd::of(jvm)?;
    match request {
        Request::PerformGc => jcmd.perform_gc().map(|()| Outcome::Collected),
        Request::DumpHeap(path) => {
            jcmd.dump_heap(&path)?;
            let size = path.metadata().map_or(0, |file| file.len());
            Ok(Outcome::Dumped { is_to_open: hprof::is_dump(&path), path, size: Bytes::new(size) })
        }
    }
}
