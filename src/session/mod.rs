//! A session: the inputs of a run and the state of the views, kept as a RON file.

mod error;
mod file;
mod format;
mod open;
mod recovery;
mod samples;

pub use error::{Excerpt, Flaw, SessionError};
pub use file::LARGEST_FILE;
pub use format::VERSION;
pub use open::{EXTENSIONS, Opened, open};
pub use recovery::{Recovery, Slot};
pub use samples::{Sample, samples};

use crate::graph::Serial;
use crate::simulation::Inputs;
use crate::tuning::{Goals, Pin};
use crate::units::Time;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// No results are kept, since the inputs give the same ones again.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub title: String,
    pub notes: String,
    pub inputs: Inputs,
    pub pins: Vec<Pin>,
    pub goals: Goals,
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
}

impl Session {
    pub fn new(inputs: Inputs) -> Self {
        let (title, notes, pins, goals, view) = Default::default();
        Self { title, notes, inputs, pins, goals, view }
    }

    pub fn load(path: &Path) -> Result<Self, SessionError> {
        Self::from_ron(&file::read(path, None)?)
    }

    /// All or nothing. A file that is there already is replaced only if it is a session that this version can read.
    pub fn save(&self, path: &Path) -> Result<(), SessionError> {
        Self::check_replaceable(path)?;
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
