//! Opening, saving and closing sessions without ever losing work.

mod autosave;
mod dialogs;
mod disk;
mod document;
mod outcomes;

pub use dialogs::typed_path;
pub use document::Document;

use super::action::{Action, FileAction, Purpose};
use super::dump::DumpAction;
use super::findings::Parcel;
use super::worker::{Task, Worker};
use crate::session::{EXTENSIONS, Recovery};
use crate::text::{Explanation, Text};
use crate::tr;
use autosave::{Autosave, Failure};
use dialogs::Dialog;
use disk::{Done, Errand};
use egui::{Context, Ui, ViewportCommand};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use std::path::PathBuf;

pub static ENCODINGS: [&Encoding; 8] = [UTF_8, GBK, BIG5, SHIFT_JIS, EUC_KR, WINDOWS_1252, WINDOWS_1251, UTF_16LE];
const EXPORTED_NAME: &str = "gc.log";

/// What waits for unsaved work to be saved or given up.
enum Leaving {
    For(Box<Document>),
    Quit,
}

pub struct Files {
    pub document: Document,
    pub recent: Vec<PathBuf>,
    window: Context,
    disk: Worker<Errand, Done>,
    autosave: Autosave,
    dialog: Option<Dialog>,
    leaving: Option<Leaving>,
    /// What waits to be told where to go.
    exported: Option<Parcel>,
    /// Where a heap dump should go, until the window takes it.
    pub dump_path: Option<PathBuf>,
    /// The same for one that was chosen to be read.
    pub chosen_dump: Option<DumpAction>,
    /// What still arrives from a read that was cancelled is dropped.
    is_read_cancelled: bool,
    is_replaced: bool,
    may_close: bool,
}

impl Files {
    pub fn new(window: &Context, document: Document, recent: Vec<PathBuf>, recovery: Option<Recovery>) -> Self {
        let (disk, autosave) = (Worker::spawn(window, Task::Disk, disk::serve), Autosave::new(window, recovery));
        let window = window.clone();
        Self {
            document,
            recent,
            window,
            disk,
            autosave,
            dialog: None,
            leaving: None,
            exported: None,
            dump_path: None,
            chosen_dump: None,
            is_read_cancelled: false,
            is_replaced: false,
            may_close: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.disk.is_busy() || self.autosave.is_busy(&self.document)
    }

    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    /// The run must not grow meanwhile, or what has just been saved would be unsaved again.
    pub fn is_leaving(&self) -> bool {
        self.leaving.is_some()
    }

    /// The session that is left is a new one, so that saving it cannot replace the only copy of the real run.
    pub fn keep_only_model(&mut self) {
        let mut session = self.document.session.clone();
        (session.real, session.view.jvm_run) = (None, 0);
        let is_recording_lost = self.document.recording().is_some() && self.document.is_unsaved();
        let document = Box::new(Document::recovered(session));
        if is_recording_lost {
            self.leave(Leaving::For(document))
        } else {
            (self.document, self.is_replaced) = (*document, true)
        }
    }

    /// Whether another document has been opened since the last call.
    pub fn take_replaced(&mut self) -> bool {
        std::mem::take(&mut self.is_replaced)
    }

    pub fn show(&mut self, ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
        let mut asked = self.dialog.as_mut().and_then(|dialog| dialog.show(ui, &self.document, text));
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            dialogs::drop_target(ui, text);
        }
        let dropped: Vec<_> =
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        let is_source = |path: &PathBuf| {
            path.extension().is_some_and(|own| EXTENSIONS.iter().any(|source| own.eq_ignore_ascii_case(source)))
        };
        if dropped.len() > 1 && !dropped.iter().any(is_source) {
            asked = Some(FileAction::OpenLogs(dropped));
        } else if let Some(path) = dropped.into_iter().next() {
            asked = Some(FileAction::Open(path, None));
        }
        actions.extend(asked.map(Action::File));
    }

    pub fn apply(&mut self, action: FileAction, text: Text) {
        // One errand at a time: a newer one would displace a save that is waiting.
        if self.disk.is_busy() && !matches!(action, FileAction::Quit | FileAction::Discard | FileAction::Cancel) {
            return;
        }
        let dialog = self.dialog.take();
        if matches!(dialog, Some(Dialog::Reading(..))) {
            self.disk.request(Errand::Stop);
            self.is_read_cancelled = true;
        }
        match action {
            FileAction::New => self.leave(Leaving::For(Box::new(Document::blank()))),
            FileAction::NewWorkload => self.leave(Leaving::For(Box::new(Document::workload()))),
            FileAction::Sample(index) => self.leave(Leaving::For(Box::new(Document::sample(index, text)))),
            FileAction::Drill(attempt) => self.leave(Leaving::For(Box::new(Document::drill(attempt, text)))),
            FileAction::Lesson(index) => self.leave(Leaving::For(Box::new(Document::lesson(index)))),
            FileAction::Quit => self.leave(Leaving::Quit),
            FileAction::Browse(purpose) => self.browse(purpose, text),
            FileAction::TypePath(purpose) => self.ask_path(purpose, false),
            FileAction::Open(path, encoding) => {
                self.leaving = None;
                self.disk.request(Errand::Open(absolute(path), encoding));
            }
            FileAction::OpenLogs(paths) => {
                self.leaving = None;
                self.disk.request(Errand::OpenLogs(paths));
            }
            FileAction::Export { purpose, parcel, is_typed } => {
                self.exported = Some(parcel);
                if is_typed { self.ask_path(purpose, false) } else { self.browse(purpose, text) }
            }
            FileAction::PinLog(path) => self.disk.request(Errand::PinLog(absolute(path))),
            FileAction::Watch(jvm) => self.disk.request(Errand::Watch(jvm)),
            FileAction::DumpTo(path) => self.dump_path = Some(absolute(path)),
            FileAction::ReadDump(role, path) => self.chosen_dump = Some(DumpAction::Choose(role, absolute(path))),
            FileAction::ExportTo(path) => self.export(path, false),
            FileAction::Save => match self.document.path.clone() {
                Some(path) => self.save(path, true),
                None => self.browse(Purpose::Save, text),
            },
            FileAction::SaveAs(path) => self.save(session_path(path), false),
            FileAction::Overwrite(path) => self.save(path, true),
            FileAction::Discard if matches!(dialog, Some(Dialog::Recover(_))) => {
                if let Err(error) = self.autosave.discard_leftover() {
                    self.complain(tr!(text, "window-recover-not-deleted"), text.session_error(&error), None);
                }
            }
            FileAction::Discard => self.go_on_leaving(),
            FileAction::Recover => {
                if let Some(session) = self.autosave.adopt_leftover() {
                    self.leave(Leaving::For(Box::new(Document::recovered(session))));
                }
            }
            FileAction::Cancel if matches!(dialog, Some(Dialog::Recover(_))) => self.autosave.keep_leftovers(),
            FileAction::Cancel => self.leaving = None,
        }
    }

    pub fn update(&mut self, text: Text) {
        while let Some(done) = self.disk.receive() {
            match done {
                Ok(done) => self.finish(done, text),
                Err(crash) => {
                    self.complain(tr!(text, "window-file-crashed"), Explanation { cause: crash.0, fix: None }, None)
                }
            }
        }
        self.is_read_cancelled &= self.disk.is_busy();
        if !self.may_close
            && self.document.is_unsaved()
            && self.window.input(|input| input.viewport().close_requested())
        {
            self.window.send_viewport_cmd(ViewportCommand::CancelClose);
            self.window.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.leave(Leaving::Quit);
        }
        if let Some(failure) = self.autosave.update(&self.document) {
            let explanation = match failure {
                Failure::Disk(error) => text.session_error(&error),
                Failure::Crashed(crash) => Explanation { cause: crash.message(text), fix: None },
            };
            self.complain(tr!(text, "window-autosave-failed"), explanation, None);
        }
        if self.dialog.is_none() && !self.disk.is_busy() && !self.document.is_unsaved() {
            self.dialog = self.autosave.leftover().map(|session| Dialog::Recover(Box::new(session.clone())));
        }
    }

    /// The window is going. Work that was neither saved nor given up stays in the recovery slot.
    pub fn close(&mut self) {
        self.autosave.close((!self.may_close && self.document.is_unsaved()).then_some(&self.document.session));
    }

    fn leave(&mut self, leaving: Leaving) {
        self.leaving = Some(leaving);
        if self.document.is_unsaved() {
            self.dialog = Some(Dialog::Unsaved);
        } else {
            self.go_on_leaving();
        }
    }

    fn go_on_leaving(&mut self) {
        match self.leaving.take() {
            Some(Leaving::For(document)) => (self.document, self.is_replaced) = (*document, true),
            Some(Leaving::Quit) => {
                self.may_close = true;
                self.window.send_viewport_cmd(ViewportCommand::Close);
            }
            None => {}
        }
    }

    fn browse(&mut self, purpose: Purpose, text: Text) {
        self.disk.request(Errand::Browse {
            purpose,
            title: dialogs::title(purpose, text),
            start: self.suggested_path(purpose),
        });
    }

    fn suggested_path(&self, purpose: Purpose) -> PathBuf {
        let session = self.document.suggested_path();
        match (purpose, self.document.recording()) {
            (Purpose::Program, _) => session.with_file_name("Workload.java"),
            (Purpose::Export, _) => session.with_file_name(EXPORTED_NAME),
            (Purpose::Share(form), _) => session.with_extension(<&str>::from(form)),
            // A dump replaces no file, so each gets a name of its own.
            (Purpose::HeapDump, Some(recording)) => {
                let uptime = recording.latest().map_or(0.0, |latest| latest.uptime.secs());
                session.with_file_name(format!("heap-{}-{uptime:.0}s.hprof", recording.facts().pid))
            }
            _ => session,
        }
    }

    fn ask_path(&mut self, purpose: Purpose, lacks_dialog: bool) {
        let typed = match purpose {
            Purpose::Open | Purpose::PinLog | Purpose::ReadDump(_) => String::new(),
            _ => absolute(self.suggested_path(purpose)).display().to_string(),
        };
        self.dialog = Some(Dialog::Path { purpose, typed, lacks_dialog, is_new: true });
    }

    fn save(&mut self, path: PathBuf, is_confirmed: bool) {
        let may_replace = is_confirmed || self.document.path.as_ref() == Some(&path);
        self.disk.request(Errand::Save { path, session: Box::new(self.document.session.clone()), may_replace });
    }

    fn export(&mut self, path: PathBuf, may_replace: bool) {
        if let Some(parcel) = self.exported.take() {
            self.disk.request(Errand::Export { path, parcel, may_replace });
        }
    }

    fn complain(&mut self, title: String, explanation: Explanation, reopen: Option<PathBuf>) {
        self.leaving = None;
        self.dialog = Some(Dialog::Problem { title, explanation, reopen });
    }
}

/// A fault in the window itself ends it, but leaves the work to be recovered.
impl Drop for Files {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.close();
        }
    }
}

/// The recent list outlives the working folder.
fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

fn session_path(path: PathBuf) -> PathBuf {
    let is_named = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    absolute(if is_named { path } else { path.with_added_extension("ron") })
}
