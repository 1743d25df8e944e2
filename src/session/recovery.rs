//! Where unsaved work waits in case of a crash.
//!
//! Each window locks one numbered slot. The system frees the lock when the process ends, however it ends, so work in a
//! slot that can be locked was left behind.

use super::{Session, SessionError};
use etcetera::BaseStrategy;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

const MOST_SLOTS: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Recovery {
    folder: PathBuf,
}

impl Recovery {
    /// `None` for a user with no home folder.
    pub fn for_user() -> Option<Self> {
        let data = etcetera::choose_base_strategy().ok()?.data_dir();
        Some(Self::in_folder(&data.join("tenure").join("recovery")))
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    /// An empty slot, which is the caller's until it is dropped.
    pub fn claim(&self) -> Result<Slot, SessionError> {
        fs::create_dir_all(&self.folder).map_err(SessionError::Write)?;
        for path in (0..MOST_SLOTS).map(|number| self.folder.join(format!("{number}.ron"))) {
            if let Some(slot) = Slot::lock(path).map_err(SessionError::Write)?.filter(|slot| !slot.path.exists()) {
                return Ok(slot);
            }
        }
        Err(SessionError::Write(io::ErrorKind::StorageFull.into()))
    }

    /// The work of windows that are gone, the latest last. What this version cannot read stays for one that can.
    pub fn leftovers(&self) -> Vec<(Slot, Session)> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end == "ron")).collect();
        paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        let slots = paths.into_iter().filter_map(|path| Slot::lock(path).ok()?);
        slots.filter_map(|slot| Session::load(&slot.path).ok().map(|session| (slot, session))).collect()
    }
}

#[derive(Debug)]
pub struct Slot {
    path: PathBuf,
    /// A file of its own, since each save replaces the session's.
    _lock: File,
}

impl Slot {
    /// `None` while another window has it.
    fn lock(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::options().create(true).write(true).truncate(false).open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// `None` empties the slot.
    pub fn keep(&self, work: Option<&Session>) -> Result<(), SessionError> {
        match work {
            Some(session) => session.write(&self.path),
            None if self.path.exists() => fs::remove_file(&self.path).map_err(SessionError::Write),
            None => Ok(()),
        }
    }
}
