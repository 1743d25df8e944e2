//! A real JVM's GC log as the source of a session. The session keeps its text, so it opens without the original.

use super::{LARGEST_FILE, SessionError};
use crate::hotspot::Lines;
use crate::hotspot::log::{self, GcLog, LogError, Progress, Reader};
use crate::units::Bytes;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use encoding_rs::{Encoding, UTF_8};
use flate2::Compression;
use flate2::read::GzDecoder;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::io::{self, Read};
use std::ops::{ControlFlow, Deref};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// The text stays in memory, for the Log pane.
pub const LARGEST_LOG: Bytes = Bytes::gib(2);
const CHUNK: u64 = 1 << 20;

/// Cheap to clone and to compare with its clones.
#[derive(Clone, Debug)]
pub struct RealLog(Arc<Contents>);

#[derive(Debug)]
pub struct Contents {
    pub lines: Lines,
    /// One for each run of a JVM, and never none.
    pub runs: Vec<GcLog>,
    /// The whole rotated set, where only one of its files was opened.
    pub rotated_set: Vec<PathBuf>,
    /// Gzipped, in Base64. `None` if that would not fit into a session.
    packed: OnceLock<Option<String>>,
}

impl Deref for RealLog {
    type Target = Contents;

    fn deref(&self) -> &Contents {
        &self.0
    }
}

impl PartialEq for RealLog {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.lines == other.lines
    }
}

type Report<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

#[derive(Default)]
struct Loading {
    reader: Reader,
    text: Vec<u8>,
}

impl Loading {
    fn add(&mut self, mut source: impl Read, path: &Path, report: Report) -> Result<(), SessionError> {
        loop {
            let start = self.text.len();
            let count = match source.by_ref().take(CHUNK).read_to_end(&mut self.text) {
                // A JVM that was killed, or a copy that was cut, leaves an archive without its end.
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof && !self.text.is_empty() => 0,
                read => read.map_err(|error| LogError::Read { path: path.to_owned(), error })?,
            };
            if count == 0 && self.text.last().is_some_and(|&last| last != b'\n') {
                self.text.push(b'\n');
            }
            if self.text.len() as u64 > LARGEST_LOG.get() {
                return Err(SessionError::LogTooLarge);
            }
            self.reader.feed(&self.text[start..])?;
            if report(self.text.len() as u64).is_break() {
                return Err(LogError::Cancelled.into());
            }
            if count == 0 {
                return Ok(());
            }
        }
    }

    fn finish(self, rotated_set: Vec<PathBuf>) -> Result<RealLog, SessionError> {
        let runs = self.reader.finish()?;
        // PowerShell's `>` writes UTF-16.
        let text = match Encoding::for_bom(&self.text).filter(|&(encoding, _)| encoding != UTF_8) {
            Some((wide, _)) => wide.decode(&self.text[..self.text.len() & !1]).0.into_owned().into_bytes(),
            None => self.text,
        };
        Ok(RealLog(Arc::new(Contents { runs, lines: Lines::new(text), rotated_set, packed: OnceLock::new() })))
    }
}

impl RealLog {
    /// One file, or those of a rotated set in any order. Progress counts the text, so a zipped file has no total.
    pub fn open(
        paths: &[PathBuf],
        progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, SessionError> {
        let mut total = Some(0);
        for path in paths {
            let file = path.metadata().map_err(SessionError::Read)?;
            // Opening a pipe would wait for its writer.
            if !file.is_file() {
                return Err(SessionError::NotAFile);
            }
            let is_zipped = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
            total = total.filter(|_| !is_zipped).map(|total| total + file.len());
        }
        let mut loading = Loading::default();
        for path in log::in_order(paths)? {
            let source = log::open(&path).map_err(SessionError::Read)?;
            let added = loading.add(source, &path, &mut |done| progress(Progress { done, total }));
            added.map_err(|error| named(error, &path))?;
        }
        let set = if let [path] = paths { rotated_set(path) } else { Vec::new() };
        loading.finish(set).map_err(|error| named(error, paths.first().map_or(Path::new(""), |path| path)))
    }

    /// The run that a session's view asks for.
    pub fn run(&self, index: usize) -> &GcLog {
        &self.runs[index.min(self.runs.len() - 1)]
    }

    pub(super) fn packed(&self) -> Option<&str> {
        let pack = || {
            let (mut zipped, most) = (Vec::new(), LARGEST_FILE.get() / 4 * 3);
            let zipper = flate2::read::GzEncoder::new(self.lines.bytes(), Compression::default());
            let length = zipper.take(most).read_to_end(&mut zipped).ok()?;
            ((length as u64) < most).then(|| STANDARD.encode(zipped))
        };
        self.packed.get_or_init(pack).as_deref()
    }

    fn unpack(packed: &str) -> Option<Self> {
        let (zipped, mut loading) = (STANDARD.decode(packed).ok()?, Loading::default());
        loading.add(GzDecoder::new(&zipped[..]), Path::new(""), &mut |_| ControlFlow::Continue(())).ok()?;
        loading.finish(Vec::new()).ok()
    }
}

/// The reader is given text, and so cannot name the file that it refuses.
fn named(error: SessionError, path: &Path) -> SessionError {
    match error {
        SessionError::Log(LogError::NotALog { found, .. }) => LogError::NotALog { path: path.to_owned(), found }.into(),
        other => other,
    }
}

impl Serialize for RealLog {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.packed().unwrap_or_default())
    }
}

impl<'de> Deserialize<'de> for RealLog {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let unpacked = Self::unpack(&String::deserialize(deserializer)?);
        unpacked.ok_or_else(|| serde::de::Error::custom("expected a GC log, gzipped and in Base64"))
    }
}

/// "gc.log" for "gc.log.3.current" or "gc.log.0.gz".
fn set_name(path: &Path) -> Option<&str> {
    let name = path.file_name()?.to_str()?.trim_end_matches(".gz").trim_end_matches(".current");
    let numbered = name.rsplit_once('.').filter(|(_, number)| number.parse::<u16>().is_ok());
    Some(numbered.map_or(name, |(set, _)| set))
}

fn rotated_set(path: &Path) -> Vec<PathBuf> {
    let beside = path.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let is_of_set = |other: &PathBuf| set_name(other) == set_name(path) && other.is_file();
    let mut set: Vec<_> = beside.map(|entry| entry.path()).filter(is_of_set).collect();
    set.sort();
    if set.len() > 1 { set } else { Vec::new() }
}
