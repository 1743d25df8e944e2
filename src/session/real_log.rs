//! Reads a GC log into a real run, and keeps its text.

use super::real_run::unpack;
use super::{Evidence, RealRun, SessionError};
use crate::hotspot::Lines;
use crate::hotspot::log::{self, LogError, Progress, Reader};
use crate::hotspot::tail::{self, Bookmark};
use crate::units::Bytes;
use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Deserializer};
use std::io::Read;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// The text stays in memory, for the Log pane.
pub const LARGEST_LOG: Bytes = Bytes::gib(2);
const CHUNK: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct LogText {
    pub lines: Lines,
    /// The whole rotated set, where only one of its files was opened.
    pub rotated_set: Vec<PathBuf>,
    /// Where reading ended, in a file that may still grow.
    pub(super) end: Option<Bookmark>,
}

impl PartialEq for LogText {
    fn eq(&self, other: &Self) -> bool {
        self.lines == other.lines
    }
}

type Report<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

#[derive(Default)]
struct Loading {
    reader: Reader,
    text: Vec<u8>,
    end: Option<Bookmark>,
}

impl Loading {
    fn add(&mut self, mut source: impl Read, path: &Path, report: Report) -> Result<(), SessionError> {
        if self.text.last().is_some_and(|&last| last != b'\n') {
            self.text.push(b'\n');
            self.reader.feed(b"\n")?;
        }
        let first = self.text.len();
        loop {
            let start = self.text.len();
            let count = source.by_ref().take(CHUNK).read_to_end(&mut self.text);
            let count = count.map_err(|error| LogError::Read { path: path.to_owned(), error })?;
            if self.text.len() as u64 > LARGEST_LOG.get() {
                return Err(SessionError::LogTooLarge);
            }
            self.reader.feed(&self.text[start..])?;
            if report(self.text.len() as u64).is_break() {
                return Err(LogError::Cancelled.into());
            }
            if count == 0 {
                if tail::may_grow(path) {
                    self.end = Some(Bookmark::after(path, &self.text[first..]));
                }
                return Ok(());
            }
        }
    }

    fn finish(self, rotated_set: Vec<PathBuf>) -> Result<RealRun, SessionError> {
        let runs = self.reader.finish()?;
        // PowerShell's `>` writes UTF-16.
        let (text, end) = match Encoding::for_bom(&self.text).filter(|&(encoding, _)| encoding != UTF_8) {
            Some((wide, _)) => (wide.decode(&self.text[..self.text.len() & !1]).0.into_owned().into_bytes(), None),
            None => (self.text, self.end),
        };
        Ok(RealRun::new(runs, Evidence::Log(LogText { lines: Lines::new(text), rotated_set, end })))
    }
}

impl RealRun {
    /// One file, or those of a rotated set in any order. Progress counts the text, so a zipped file has no total.
    pub fn open_log(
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
        if total > Some(LARGEST_LOG.get()) {
            return Err(SessionError::LogTooLarge);
        }
        let mut loading = Loading::default();
        for path in log::in_order(paths)? {
            let source = log::open(&path).map_err(SessionError::Read)?;
            let added = loading.add(source, &path, &mut |done| progress(Progress { done, total }));
            added.map_err(|error| named(error, &path))?;
            // Only the newest file of a set goes on.
            loading.end.take_if(|end| end.path() != path);
        }
        let set = if let [path] = paths { tail::rotated_set(path) } else { Vec::new() };
        let set = if set.len() > 1 { set } else { Vec::new() };
        loading.finish(set).map_err(|error| named(error, paths.first().map_or(Path::new(""), |path| path)))
    }
}

/// A session's `log` field.
pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<RealRun>, D::Error> {
    let read = |packed: String| {
        let mut loading = Loading::default();
        let unpacked = unpack(&packed).and_then(|text| {
            loading.add(text, Path::new(""), &mut |_| ControlFlow::Continue(())).ok()?;
            loading.finish(Vec::new()).ok()
        });
        unpacked.ok_or_else(|| serde::de::Error::custom("expected a GC log, gzipped and in Base64"))
    };
    Option::deserialize(deserializer)?.map(read).transpose()
}

/// The reader is given text, and so cannot name the file that it refuses.
fn named(error: SessionError, path: &Path) -> SessionError {
    match error {
        SessionError::Log(LogError::NotALog { found, .. }) => LogError::NotALog { path: path.to_owned(), found }.into(),
        other => other,
    }
}
