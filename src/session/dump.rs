//! What a session keeps of a heap dump: where it comes from, and where the person was looking.
//!
//! A dump holds secrets, so no name or value that was read from one may get a field here.

use super::Session;
use crate::graph::Serial;
use crate::hotspot::hprof::{Packing, Stamp};
use crate::simulation::{Inputs, Source};
use crate::units::Time;
use serde::{Deserialize, Serialize, Serializer};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeapDump {
    pub source: DumpSource,
    /// What it is compared with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier: Option<DumpSource>,
    /// In place of the one that a file tells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub packing: Option<Packing>,
    #[serde(default)]
    pub view: DumpView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum DumpSource {
    File {
        #[serde(serialize_with = "lossily")]
        path: PathBuf,
        /// `None` until the file has been read.
        #[serde(default)]
        stamp: Option<Stamp>,
    },
    /// The heap of the session's own run.
    Model { at: Time },
    /// The same at its first `OutOfMemoryError`.
    OutOfMemory,
}

/// A path that is not Unicode must not keep a session from being saved. Its file can be located again.
fn lossily<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DumpView {
    /// The person has gone back to the run.
    pub is_hidden: bool,
    pub tab: DumpTab,
    pub selection: DumpSelection,
    /// Only ever what the person typed.
    pub search: String,
    pub counts_weak: bool,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum DumpTab {
    #[default]
    Classes,
    Dominators,
    Treemap,
    Threads,
    Growth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum DumpSelection {
    /// Counted from the largest. `object` is one on its path, and `None` stands for the holder.
    Suspect {
        index: usize,
        object: Option<Serial>,
    },
    Object(Serial),
}

impl Default for DumpSelection {
    fn default() -> Self {
        Self::Suspect { index: 0, object: None }
    }
}

impl DumpSource {
    pub fn file(path: PathBuf) -> Self {
        Self::File { path, stamp: None }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File { path, .. } => Some(path),
            Self::Model { .. } | Self::OutOfMemory => None,
        }
    }
}

impl Session {
    pub fn of_dump(path: PathBuf) -> Self {
        let mut session = Self::new(Inputs::new(Source::Java { code: String::new(), method: None }));
        session.take_dump(DumpSource::file(path));
        session
    }

    /// The dump before it becomes the one that it is compared with.
    pub fn take_dump(&mut self, source: DumpSource) {
        let is_same = |own: &DumpSource| *own == source || own.path().is_some_and(|path| Some(path) == source.path());
        self.dump = Some(match self.dump.take() {
            Some(dump) if is_same(&dump.source) => dump,
            Some(HeapDump { source: earlier, packing, view, .. }) => {
                let view = DumpView { selection: DumpSelection::default(), ..view };
                HeapDump { source, earlier: Some(earlier), packing, view }
            }
            None => HeapDump { source, earlier: None, packing: None, view: DumpView::default() },
        });
    }

    /// Whether there is no run to go back to.
    pub fn is_only_dump(&self) -> bool {
        let is_file = self.dump.as_ref().is_some_and(|dump| dump.source.path().is_some());
        is_file && self.real.is_none() && self.inputs.source.code() == Some("")
    }
}
