//! Keeps a copy of unsaved work in a recovery slot, and offers what earlier windows left in theirs.

use super::document::{Document, is_same_work};
use crate::session::{Recovery, Session, SessionError, Slot};
use crate::ui::worker::{Crash, Task, Worker};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A drag changes the session at every frame, which is too often for a disk.
const INTERVAL: Duration = Duration::from_millis(500);
/// A run that grows does so all the time, and is written whole.
const GROWTH_INTERVAL: Duration = Duration::from_secs(30);

/// `None` empties the slot.
type Work = Option<Session>;
type Writer = Worker<(Arc<Slot>, Work), SessionError>;

pub enum Failure {
    Disk(SessionError),
    Crashed(Crash),
}

pub struct Autosave {
    window: egui::Context,
    /// With the slot to write to. `None` where there is no recovery.
    writer: Option<(Writer, Arc<Slot>)>,
    kept: Work,
    kept_at: Option<Instant>,
    /// Why there is no slot. It is told only once there is work to lose.
    failure: Option<SessionError>,
    has_complained: bool,
    leftovers: Vec<(Slot, Session)>,
}

impl Autosave {
    pub fn new(window: &egui::Context, recovery: Option<Recovery>) -> Self {
        let leftovers = recovery.as_ref().map(Recovery::leftovers).unwrap_or_default();
        let spawn = || {
            Worker::spawn(window, Task::Autosave, |(): &mut (), (slot, work): (Arc<Slot>, Work), job| {
                if let Err(error) = slot.keep(work.as_ref()) {
                    job.reply(error);
                }
            })
        };
        let (writer, failure) = match recovery.map(|recovery| recovery.claim()).transpose() {
            Ok(slot) => (slot.map(|slot| (spawn(), Arc::new(slot))), None),
            Err(error) => (None, Some(error)),
        };
        Self { window: window.clone(), writer, kept: None, kept_at: None, failure, has_complained: false, leftovers }
    }

    pub fn is_busy(&self, document: &Document) -> bool {
        self.writer.as_ref().is_some_and(|(worker, _)| worker.is_busy() || !self.is_current(document))
    }

    fn is_current(&self, document: &Document) -> bool {
        match &self.kept {
            Some(kept) => document.is_unsaved() && is_same_work(kept, &document.session),
            None => !document.is_unsaved(),
        }
    }

    /// Gives the first failure, and no later one: a full disk should not interrupt every edit.
    pub fn update(&mut self, document: &Document) -> Option<Failure> {
        let mut is_current = self.is_current(document);
        if is_current && self.kept.as_ref().is_some_and(|kept| kept.real != document.session.real) {
            let left = self.kept_at.and_then(|at| GROWTH_INTERVAL.checked_sub(at.elapsed()));
            is_current = left.inspect(|&left| self.window.request_repaint_after(left)).is_some();
        }
        let Some((worker, slot)) = &mut self.writer else {
            return self.failure.take_if(|_| !is_current).map(Failure::Disk);
        };
        match self.kept_at.and_then(|at| INTERVAL.checked_sub(at.elapsed())) {
            _ if is_current => {}
            Some(left) => self.window.request_repaint_after(left),
            None => {
                self.kept = document.is_unsaved().then(|| document.session.clone());
                self.kept_at = Some(Instant::now());
                worker.request((slot.clone(), self.kept.clone()));
            }
        }
        let failure = std::iter::from_fn(|| worker.receive())
            .last()
            .map(|sent| sent.map_or_else(Failure::Crashed, Failure::Disk));
        failure.filter(|_| !std::mem::replace(&mut self.has_complained, true))
    }

    /// Waits until the slot holds `work`.
    pub fn close(&mut self, work: Option<&Session>) {
        if let Some((worker, slot)) = self.writer.take() {
            worker.request((slot, work.cloned()));
            worker.finish();
        }
    }

    pub fn leftover(&self) -> Option<&Session> {
        self.leftovers.last().map(|(_, session)| session)
    }

    /// Its slot becomes this window's, so the work is never without a copy. Other leftovers wait for the next start.
    pub fn adopt_leftover(&mut self) -> Option<Session> {
        let (slot, session) = self.leftovers.pop()?;
        if let Some((_, own)) = &mut self.writer {
            *own = Arc::new(slot);
            self.kept = Some(session.clone());
        }
        self.keep_leftovers();
        Some(session)
    }

    pub fn discard_leftover(&mut self) -> Result<(), SessionError> {
        self.leftovers.pop().map_or(Ok(()), |(slot, _)| slot.keep(None))
    }

    /// Leaves them on disk for the next start.
    pub fn keep_leftovers(&mut self) {
        self.leftovers.clear();
    }
}
