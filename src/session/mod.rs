//! A session: the inputs of a run and the state of the views, kept as a RON file.

pub mod counters;

mod dump;
mod error;
mod file;
mod format;
mod growing;
mod open;
mod real_log;
mod real_run;
mod recovery;
mod samples;
mod whole;

pub use dump::{DumpSelection, DumpSource, DumpTab, DumpView, HeapDump};
pub use error::{Excerpt, Flaw, SessionError};
pub use file::LARGEST_FILE;
pub use format::VERSION;
pub use growing::{FollowedLog, Growing, Halt, Pacing, WatchedJvm};
pub use open::{EXTENSIONS, Opened, is_source_name, open, real_runs};
pub use real_log::{LARGEST_LOG, LogText};
pub use real_run::{Evidence, RealRun};
pub use recovery::{Recovery, Slot};
pub use samples::{Sample, lessons, samples};
pub use whole::{check_writable, write_whole};

use crate::graph::Serial;
use crate::learn::Lesson;
use crate::learn::drill::{Attempt, Drill};
use crate::simulation::{Inputs, Source};
use crate::tuning::{Goals, LogPin, Pin};
use crate::units::Time;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::sync::Arc;

/// No results are kept, since the inputs give the same ones again.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub title: String,
    pub notes: String,
    pub inputs: Inputs,
    /// Where there is one, it is what the session shows, and the inputs are not run.
    pub real: Option<RealRun>,
    pub dump: Option<HeapDump>,
    pub pins: Vec<Pin>,
    pub pinned_logs: Vec<LogPin>,
    pub goals: Goals,
    pub lesson: Option<Arc<Lesson>>,
    /// Its workload comes from its seed, and is left out of the file.
    pub drill: Option<Attempt>,
    pub view: View,
}

/// Where the person was looking.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    pub cursor: Time,
    /// The stretch that the plots are zoomed to.
    pub range: Option<(Time, Time)>,
    pub selected_object: Option<Serial>,
    pub selected_pause: Option<usize>,
    /// Which of the JVM runs in a real log.
    #[serde(skip_serializing_if = "is_first")]
    pub jvm_run: usize,
    /// Of a lesson.
    #[serde(skip_serializing_if = "is_first")]
    pub step: usize,
}

fn is_first(index: &usize) -> bool {
    *index == 0
}

impl Session {
    pub fn new(inputs: Inputs) -> Self {
        let (title, notes, real, dump, pins, pinned_logs, goals, lesson, drill, view) = Default::default();
        Self { title, notes, inputs, real, dump, pins, pinned_logs, goals, lesson, drill, view }
    }

    pub fn of_drill(attempt: Attempt) -> Self {
        Self { drill: Some(attempt), ..Self::new(Drill::new(attempt.seed).inputs) }
    }

    /// Whether it is a drill before its debrief, of which no more may be shown than an operator has.
    pub fn hides_fault(&self) -> bool {
        self.real.is_none() && self.lesson.is_none() && self.drill.is_some_and(|attempt| !attempt.is_over())
    }

    pub fn of_real(real: RealRun) -> Self {
        Self { real: Some(real), ..Self::new(Inputs::new(Source::Java { code: String::new(), method: None })) }
    }

    pub fn load(path: &Path) -> Result<Self, SessionError> {
        Self::from_ron(&file::read(path, None)?)
    }

    /// All or nothing. A file that is there already is replaced only if it is a session that this version can read.
    pub fn save(&self, path: &Path) -> Result<(), SessionError> {
        Self::check_replaceable(path)?;
        self.write(path)
    }

    fn write(&self, path: &Path) -> Result<(), SessionError> {
        if self.real.as_ref().is_some_and(|real| real.log().is_some() && real.packed().is_none()) {
            return Err(SessionError::LogDoesNotFit);
        }
        file::write(path, &self.to_ron())
    }

    /// Whether saving at `path` would replace another session. Anything else that is there is an error.
    pub fn check_replaceable(path: &Path) -> Result<bool, SessionError> {
        match path.metadata() {
            Ok(there) if !there.is_file() => Err(SessionError::NotAFile),
            Ok(there) if there.len() > 0 => {
                Self::load(path).map(|_| true).map_err(|cause| SessionError::Protected(Box::new(cause)))
            }
            _ => Ok(false),
        }
    }
}
