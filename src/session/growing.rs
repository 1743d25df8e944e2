//! Real runs that are still going on.

use super::real_log::{LARGEST_LOG, LogText};
use super::{Evidence, RealRun, SessionError};
use crate::hotspot::log::{LogError, Reader};
use crate::hotspot::tail::Tail;
use std::time::{Duration, Instant};

/// Spaces out work that costs by the length of a run, so that its share of a processor does not grow with the run.
#[derive(Default)]
pub struct Pacing {
    due: Option<Instant>,
}

impl Pacing {
    pub const LOOK_EVERY: Duration = Duration::from_millis(250);
    /// Times as long as the work took.
    const REST: u32 = 40;

    pub fn when_due<R>(&mut self, work: impl FnOnce() -> R) -> Option<R> {
        let began = Some(Instant::now()).filter(|&now| self.due <= Some(now))?;
        let done = work();
        self.due = Some(began + began.elapsed() * Self::REST);
        Some(done)
    }
}

/// A log file, read on from where it ended when it was opened.
pub struct FollowedLog {
    text: LogText,
    tail: Option<Tail>,
    /// Made when the file first grows. Most never do, and a reader holds every pause a second time.
    reader: Option<Reader>,
}

impl FollowedLog {
    /// `None` for what cannot grow: an archive, or a log out of a session.
    pub fn of(real: &RealRun) -> Option<Self> {
        let text = real.log().filter(|log| log.end.is_some())?.clone();
        Some(Self { text, tail: None, reader: None })
    }

    /// Reads what has been added, and tells whether there was any.
    pub fn advance(&mut self) -> Result<bool, SessionError> {
        let Some(end) = &self.text.end else { return Ok(false) };
        let unreadable = |error| LogError::Read { path: end.path().to_owned(), error };
        let tail = match &mut self.tail {
            Some(tail) => tail,
            unopened => unopened.insert(Tail::open(end.clone()).map_err(unreadable)?),
        };
        let (lines, mut has_grown) = (&mut self.text.lines, false);
        loop {
            let added = tail.read().map_err(unreadable)?;
            if added.is_empty() {
                return Ok(has_grown);
            }
            if (lines.size() + added.len()) as u64 > LARGEST_LOG.get() {
                return Err(SessionError::LogTooLarge);
            }
            let known = self.reader.is_none().then(|| lines.pieces());
            let reader = self.reader.get_or_insert_default();
            known.into_iter().flatten().chain([&added[..]]).try_for_each(|piece| reader.feed(piece))?;
            lines.append(&added);
            has_grown = true;
        }
    }

    /// `None` until the file has grown. It shares the text, and copies the pauses.
    pub fn so_far(&self) -> Option<RealRun> {
        let runs = Some(self.reader.as_ref()?.so_far()).filter(|runs| !runs.is_empty())?;
        Some(RealRun::new(runs, Evidence::Log(LogText { end: None, ..self.text.clone() })))
    }
}
