//! What follows from each errand that the disk has done.

use super::dialogs::Dialog;
use super::disk::{Done, Errand};
use super::{Document, Files, Leaving, session_path};
use crate::session::SessionError;
use crate::text::{Explanation, Text};
use crate::tr;
use crate::ui::action::Purpose;
use crate::ui::dump::DumpAction;
use std::path::Path;

const MOST_RECENT: usize = 10;

impl Files {
    pub(super) fn finish(&mut self, done: Done, text: Text) {
        let name = |path: &Path| path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Reading(..)));
        match done {
            _ if self.is_read_cancelled => {}
            Done::Reading(path, progress) => _ = self.dialog.get_or_insert(Dialog::Reading(name(&path), progress)),
            Done::Picked(Purpose::Export | Purpose::Program | Purpose::Share(_), path) => self.export(path, true),
            Done::Picked(Purpose::PinLog, path) => self.disk.request(Errand::PinLog(path)),
            Done::Picked(Purpose::HeapDump, path) => self.dump_path = Some(path),
            Done::Picked(Purpose::ReadDump(role), path) => self.chosen_dump = Some(DumpAction::Choose(role, path)),
            Done::Watching(watched) => self.leave(Leaving::For(Box::new(Document::watching(*watched, text)))),
            Done::NotWatched(jvm, error) => {
                let title = tr!(text, "watch-refused", name = text.jvm_name(&jvm.main, jvm.pid));
                self.complain(title, text.watch_error(jvm.pid, error), None);
            }
            Done::Pinned(pins) => self.document.session.pinned_logs.extend(pins),
            Done::Exported(_, Ok(())) => {}
            Done::Exported(path, Err(error)) => {
                let explanation = if error.kind() == std::io::ErrorKind::AlreadyExists {
                    Explanation::new(tr!(text, "log-save-exists"), tr!(text, "log-save-exists-fix"))
                } else {
                    text.session_error(&SessionError::Write(error))
                };
                self.complain(tr!(text, "window-not-saved", name = name(&path)), explanation, None);
            }
            Done::Picked(Purpose::Open, path) => self.disk.request(Errand::Open(path, None)),
            Done::Picked(Purpose::Save, picked) => {
                // The system's dialog has asked about replacing the file, but only under the name that it was given.
                let path = session_path(picked.clone());
                self.save(path.clone(), path == picked);
            }
            Done::Cancelled => self.leaving = None,
            Done::NoDialog(purpose) => self.ask_path(purpose, true),
            Done::Opened(path, opened) => {
                self.remember(&path);
                self.leave(Leaving::For(Box::new(Document::opened(*opened, path))));
            }
            Done::NotOpened(path, error) => {
                let title = tr!(text, "window-not-opened", name = name(&path));
                self.complain(title, text.session_error(&error), error.is_encoding().then_some(path));
            }
            Done::Saved(path, session) => {
                self.remember(&path);
                self.document.mark_saved(&path, *session);
                if let Some(leaving) = self.leaving.take() {
                    self.leave(leaving);
                }
            }
            Done::NotSaved(path, error) => {
                // So that the next Save asks for another name.
                self.document.path.take_if(|own| *own == path && matches!(error, SessionError::Protected(_)));
                self.complain(tr!(text, "window-not-saved", name = name(&path)), text.session_error(&error), None);
            }
            Done::Exists(path) => self.dialog = Some(Dialog::Replace(path)),
        }
    }

    fn remember(&mut self, path: &Path) {
        self.recent.retain(|known| known != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}
