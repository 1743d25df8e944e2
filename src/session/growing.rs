//! Real runs that are still going on.

use super::real_log::{LARGEST_LOG, LogText};
use super::{Evidence, RealRun, SessionError};
use crate::hotspot::live::{Jvm, Recording, Watch, WatchError};
use crate::hotspot::log::{LogError, Reader};
use crate::hotspot::tail::Tail;
use crate::units::Time;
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

/// Why a run grows no further.
#[derive(Debug)]
pub enum Halt {
    Log(SessionError),
    Jvm(WatchError),
}

pub trait Growing {
    /// Takes in what is new, and tells whether there was any. Its cost follows what is new.
    fn advance(&mut self) -> Result<bool, Halt>;

    /// It copies the timeline. `None` while there is nothing to show.
    fn so_far(&self) -> Option<RealRun>;

    /// Until the next [`Self::advance`].
    fn interval(&self) -> Duration {
        Pacing::LOOK_EVERY
    }
}

pub struct WatchedJvm {
    jvm: Jvm,
    watch: Watch,
    recording: Recording,
}

impl WatchedJvm {
    /// With its first sample taken.
    pub fn start(jvm: Jvm) -> Result<Self, WatchError> {
        let mut watch = Watch::open(&jvm)?;
        let mut recording = Recording::new(watch.facts().clone());
        recording.push(watch.sample()?);
        Ok(Self { jvm, watch, recording })
    }

    pub fn jvm(&self) -> &Jvm {
        &self.jvm
    }

    pub fn recorded(&self) -> RealRun {
        RealRun::of_recording(self.recording.clone())
    }
}

impl Growing for WatchedJvm {
    fn advance(&mut self) -> Result<bool, Halt> {
        self.recording.push(self.watch.sample().map_err(Halt::Jvm)?);
        Ok(true)
    }

    fn so_far(&self) -> Option<RealRun> {
        Some(self.recorded())
    }

    /// Someone who watches wants it smooth. A watch that is left running should last, and fit into a session.
    fn interval(&self) -> Duration {
        if self.recording.timeline().end < Time::from_secs(3_600) { Pacing::LOOK_EVERY } else { Duration::from_secs(1) }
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

    fn read_on(&mut self) -> Result<bool, SessionError> {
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
}

impl Growing for FollowedLog {
    fn advance(&mut self) -> Result<bool, Halt> {
        self.read_on().map_err(Halt::Log)
    }

    fn so_far(&self) -> Option<RealRun> {
        let runs = Some(self.reader.as_ref()?.so_far()).filter(|runs| !runs.is_empty())?;
        Some(RealRun::new(runs, Evidence::Log(LogText { end: None, ..self.text.clone() })))
    }
}
