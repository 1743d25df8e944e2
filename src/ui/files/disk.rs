//! File work that may take a while: the system's file dialog, reading and writing.

use crate::hotspot::hprof::{self, DumpError};
use crate::hotspot::live::{Jvm, WatchError};
use crate::hotspot::log::Progress;
use crate::session::{self, Opened, RealRun, Session, SessionError, WatchedJvm};
use crate::tuning::LogPin;
use crate::ui::action::Purpose;
use crate::ui::findings::Parcel;
use crate::ui::worker::Job;
use encoding_rs::Encoding;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Where the system has no file dialog, rfd answers as if it had been cancelled, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub enum Errand {
    /// Only displaces the one in hand.
    Stop,
    OpenLogs(Vec<PathBuf>),
    PinLog(PathBuf),
    Watch(Box<Jvm>),
    Export {
        path: PathBuf,
        parcel: Parcel,
        may_replace: bool,
    },
    Browse {
        purpose: Purpose,
        title: String,
        start: PathBuf,
    },
    Open(PathBuf, Option<&'static Encoding>),
    Save {
        path: PathBuf,
        session: Box<Session>,
        may_replace: bool,
    },
}

pub enum Done {
    Pinned(Vec<LogPin>),
    Watching(Box<WatchedJvm>),
    NotWatched(Box<Jvm>, WatchError),
    Reading(PathBuf, Progress),
    Exported(PathBuf, std::io::Result<()>),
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
        Errand::Stop => return,
        Errand::PinLog(path) => pin_log(path, job),
        Errand::Watch(jvm) => match WatchedJvm::start((*jvm).clone()) {
            Ok(watched) => Done::Watching(Box::new(watched)),
            Err(error) => Done::NotWatched(jvm, error),
        },
        Errand::OpenLogs(paths) => open_logs(&paths, job),
        Errand::Export { path, parcel, may_replace } => {
            let saved = session::write_whole(&path, may_replace, |file| parcel.write(file));
            Done::Exported(path, saved)
        }
        Errand::Browse { purpose, title, start } => browse(purpose, &title, &start),
        Errand::Open(path, _) if hprof::is_dump(&path) => {
            Done::Opened(path.clone(), Box::new(Opened { session: Session::of_dump(path), is_session_file: false }))
        }
        Errand::Open(path, encoding) => match session::open(&path, encoding) {
            Ok(opened) => Done::Opened(path, Box::new(opened)),
            Err(SessionError::UnknownKind) if path.is_file() && path.extension().is_some_and(|own| own == "hprof") => {
                let cause = std::fs::File::open(&path).map_or_else(DumpError::Read, |_| DumpError::NotADump);
                Done::NotOpened(path, SessionError::Dump(cause))
            }
            // Logs go by any name, so the reader is the one to tell.
            Err(SessionError::UnknownKind) => open_logs(&[path], job),
            Err(error) => Done::NotOpened(path, error),
        },
        Errand::Save { path, session, may_replace } => save(path, session, may_replace),
    });
}

fn reporter(path: &Path, job: &Job<Done>) -> impl FnMut(Progress) -> ControlFlow<()> {
    let mut reported = Instant::now();
    move |progress| {
        if reported.elapsed() >= PROGRESS_EVERY {
            job.reply(Done::Reading(path.to_owned(), progress));
            reported = Instant::now();
        }
        if job.is_superseded() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

fn pin_log(path: PathBuf, job: &Job<Done>) -> Done {
    let read = session::real_runs(&path, &mut reporter(&path, job));
    match read {
        Ok(runs) => Done::Pinned(LogPin::of_file(&path, &runs)),
        Err(error) => Done::NotOpened(path, error),
    }
}

fn open_logs(paths: &[PathBuf], job: &Job<Done>) -> Done {
    let path = paths.first().cloned().unwrap_or_default();
    let read = RealRun::open_log(paths, &mut reporter(&path, job));
    match read {
        Ok(log) => Done::Opened(path, Box::new(Opened { session: Session::of_real(log), is_session_file: false })),
        Err(error) => Done::NotOpened(path, error),
    }
}

fn browse(purpose: Purpose, title: &str, start: &Path) -> Done {
    let mut dialog = rfd::FileDialog::new().set_title(title);
    if let Some(folder) = start.parent().filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    let (name, asked) = (start.file_name().unwrap_or_default().to_string_lossy(), Instant::now());
    let picked = match purpose {
        Purpose::Open => {
            let rotated = ["current", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
            let known = [session::EXTENSIONS, &["log", "txt", "gz", "out", "hprof"], &rotated].concat();
            dialog.add_filter("Tenure, Java, GC log, HPROF", &known).add_filter("*", &["*"]).pick_file()
        }
        Purpose::PinLog | Purpose::ReadDump(_) => dialog.pick_file(),
        Purpose::Export | Purpose::Program | Purpose::Share(_) | Purpose::HeapDump => {
            dialog.set_file_name(name).save_file()
        }
        Purpose::Save => dialog.add_filter("Tenure", &["ron"]).set_file_name(name).save_file(),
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
