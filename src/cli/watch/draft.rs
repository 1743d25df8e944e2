//! A recording that is saved as it grows, since a closed terminal or a reboot gives no chance to save it at the end.

use crate::cli::diagnostics::Failure;
use crate::cli::output;
use crate::hotspot::live::{Facts, Recording, Snapshot};
use crate::session::{RealRun, Session};
use crate::units::Time;
use std::path::Path;

const SAVE_EVERY: Time = Time::from_secs(10);
/// Each save writes it all, so a long recording waits until one part in this many is new.
const UNSAVED_PARTS: u64 = 100;

pub struct Draft<'a> {
    path: &'a Path,
    recording: Recording,
    /// The uptime at the last save.
    saved: Option<Time>,
}

impl<'a> Draft<'a> {
    pub fn new(path: &'a Path, facts: Facts) -> Self {
        Self { path, recording: Recording::new(facts), saved: None }
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.saved.map_or(Ok(()), |_| self.save())
    }

    pub fn push(&mut self, snapshot: Snapshot) -> Result<(), Failure> {
        let now = snapshot.uptime;
        self.recording.push(snapshot);
        match self.saved {
            // A long watch should not end in the news that it cannot be saved.
            None => self.save()?,
            Some(saved) if now - saved < SAVE_EVERY.max(self.recording.timeline().end / UNSAVED_PARTS) => return Ok(()),
            // A disk that is full now may have room at the end, when a failure is told.
            Some(_) => drop(self.save()),
        }
        self.saved = Some(now);
        Ok(())
    }

    fn save(&self) -> Result<(), Failure> {
        output::save(&Session::of_real(RealRun::of_recording(self.recording.clone())), self.path)
    }
}
