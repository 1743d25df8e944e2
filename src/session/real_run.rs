//! What a real JVM did, as the source of a session. The session keeps the evidence, so it opens without the original.

use super::LARGEST_FILE;
use super::real_log::LogText;
use crate::hotspot::live::Recording;
use crate::hotspot::log::GcLog;
use crate::tuning::findings::{self, Finding, Subject};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Serialize, Serializer};
use std::io::{Cursor, Read, Write};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

/// Cheap to clone and to compare with its clones. One that grows is replaced by a longer one.
#[derive(Clone, Debug)]
pub struct RealRun(Arc<Contents>);

#[derive(Debug)]
pub struct Contents {
    /// One for each run of a JVM, and never none. Views and figures need no more than these.
    pub runs: Vec<GcLog>,
    pub evidence: Evidence,
    /// A log's text, gzipped and in Base64. `None` if that would not fit into a session.
    packed: OnceLock<Option<String>>,
}

#[derive(Debug, PartialEq)]
pub enum Evidence {
    Log(LogText),
    Recording(Arc<Recording>),
}

impl Deref for RealRun {
    type Target = Contents;

    fn deref(&self) -> &Contents {
        &self.0
    }
}

impl PartialEq for RealRun {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.evidence == other.evidence
    }
}

impl RealRun {
    pub(super) fn new(runs: Vec<GcLog>, evidence: Evidence) -> Self {
        Self(Arc::new(Contents { runs, evidence, packed: OnceLock::new() }))
    }

    /// The run that a session's view asks for.
    pub fn run(&self, index: usize) -> &GcLog {
        &self.runs[index.min(self.runs.len() - 1)]
    }

    pub fn findings(&self, index: usize) -> Vec<Finding> {
        findings::find(&Subject::of_real(self.run(index)))
    }

    pub fn of_recording(recording: impl Into<Arc<Recording>>) -> Self {
        let recording = recording.into();
        let facts = recording.facts();
        let mut timeline = recording.timeline().clone();
        timeline.began = facts.started.map(|started| started.after(recording.begins()));
        let run = GcLog {
            timeline,
            jdk: facts.jdk,
            collector: facts.collector(),
            flags: Some(facts.flags.clone()),
            heap_max: facts.heap_max,
            started: facts.started,
            has_times: true,
            begins: recording.begins(),
            ..GcLog::default()
        };
        Self::new(vec![run], Evidence::Recording(recording))
    }

    pub fn log(&self) -> Option<&LogText> {
        if let Evidence::Log(log) = &self.evidence { Some(log) } else { None }
    }

    pub fn recording(&self) -> Option<&Arc<Recording>> {
        if let Evidence::Recording(recording) = &self.evidence { Some(recording) } else { None }
    }

    pub(super) fn packed(&self) -> Option<&str> {
        self.packed.get_or_init(|| pack(self.log()?.lines.pieces())).as_deref()
    }
}

/// Gives up as soon as the text is known not to fit.
fn pack<'a>(text: impl IntoIterator<Item = &'a [u8]>) -> Option<String> {
    let fits = |zipped: &Vec<u8>| (zipped.len() as u64) < LARGEST_FILE.get() / 4 * 3;
    let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
    for chunk in text.into_iter().flat_map(|piece| piece.chunks(1 << 20)) {
        zipper.write_all(chunk).ok().filter(|()| fits(zipper.get_ref()))?;
    }
    zipper.finish().ok().filter(fits).map(|zipped| STANDARD.encode(zipped))
}

pub(super) fn unpack(packed: &str) -> Option<impl Read + use<>> {
    Some(GzDecoder::new(Cursor::new(STANDARD.decode(packed).ok()?)))
}

/// As a session's `log` field.
impl Serialize for RealRun {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.packed().unwrap_or_default())
    }
}
