//! File work that may take a while: the system's file dialog, reading and writing.

use crate::session::{self, Opened, Session, SessionError};
use crate::ui::action::Purpose;
use crate::ui::worker::Job;
use encoding_rs::Encoding;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Where the system has no file dialog, rfd answers as if it had been cancelled, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub enum Errand {
    Browse { purpose: Purpose, title: String, start: PathBuf },
    Open(PathBuf, Option<&'static Encoding>),
    Save { path: PathBuf, session: Box<Session>, may_replace: bool },
}

pub enum Done {
    Picked(Purpose, PathBuf),
    Cancelled,
    NoDialog(Purpose),
    Opened(PathBuf, Box<Opened>),
    NotOpened(PathBuf, SessionError),
    Saved(PathBuf, Box<Session>),
    NotSaved(PathBuf, SessionError),
    /// Another session is there.
    Exists(PathBuf),
}

pub fn serve((): &mut (), errand: Errand, job: &Job<Done>) {
    job.reply(match errand {
        Errand::Browse { purpose, title, start } => browse(purpose, &title, &start),
        Errand::Open(path, encoding) => match session::open(&path, encoding) {
            Ok(opened) => Done::Opened(path, Box::new(opened)),
            Err(error) => Done::NotOpened(path, error),
        },
        Errand::Save { path, session, may_replace } => save(path, session, may_replace),
    });
}

fn browse(purpose: Purpose, title: &str, start: &Path) -> Done {
    let mut dialog = rfd::FileDialog::new().set_title(title);
    if let Some(folder) = start.parent().filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    let asked = Instant::now();
    let picked = match purpose {
        Purpose::Open => dialog.add_filter("Tenure, Java", session::EXTENSIONS).add_filter("*", &["*"]).pick_file(),
        Purpose::Save => {
            let name = start.file_name().unwrap_or_default().to_string_lossy();
            dialog.add_filter("Tenure", &["ron"]).set_file_name(name).save_file()
        }
    };
    match picked {
        Some(path) => Done::Picked(purpose, path),
        None if asked.elapsed() < QUICKEST_CANCEL => Done::NoDialog(purpose),
        None => Done::Cancelled,
    }
}

fn save(path: PathBuf, session: Box<Session>, may_replace: bool) -> Done {
    if !may_replace && matches!(Session::check_replaceable(&path), Ok(true)) {
        return Done::Exists(path);
    }
    match session.save(&path) {
        Ok(()) => Done::Saved(path, session),
        Err(error) => Done::NotSaved(path, error),
    }
}
