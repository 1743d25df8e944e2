//! Cuts a stream of bytes into lines, and hands each to the format that it belongs to.

use super::legacy::Legacy;
use super::run::{Line, Runs};
use super::unified::Unified;
use super::{GcLog, LogError, foreign, placing};
use crate::units::Bytes;
use encoding_rs::{Decoder, Encoding, UTF_8};
use memchr::memmem::Finder;
use std::path::PathBuf;

/// The rest of a longer line is skipped.
pub const LONGEST_LINE: Bytes = Bytes::mib(1);
/// Pauses, phases, stalls and ends of concurrent collections. A pause takes about 800 bytes of memory.
pub const MOST_EVENTS: usize = 10_000_000;
/// Of text without an event. A device, or a sparse file, would be read for ever.
pub const LONGEST_GAP: Bytes = Bytes::gib(2);
/// How much of a file is kept to tell what it is.
const HEAD: usize = 16 << 10;

/// Takes a log in pieces of any size, so it can follow one that is still growing.
#[derive(Default)]
pub struct Reader {
    formats: Formats,
    /// Of the current file.
    head: Vec<u8>,
    /// For UTF-16, which is what PowerShell's `>` writes.
    decoder: Option<Decoder>,
    /// A line whose end has not come yet.
    partial: Vec<u8>,
    /// The bytes since the latest event.
    gap: u64,
}

#[derive(Clone)]
struct Formats {
    lines: usize,
    /// Both are noted for a piece at a time, since looking at each line costs more.
    may_have_no_break_spaces: bool,
    may_have_marks: bool,
    mark: Finder<'static>,
    legacy: Legacy,
    unified: Unified,
    runs: Runs,
}

impl Default for Formats {
    fn default() -> Self {
        let (legacy, unified, runs) = Default::default();
        Self {
            lines: 0,
            may_have_no_break_spaces: false,
            may_have_marks: false,
            mark: Finder::new("GC("),
            legacy,
            unified,
            runs,
        }
    }
}

impl Reader {
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), LogError> {
        if self.head.is_empty() {
            let wide = Encoding::for_bom(bytes).filter(|&(encoding, _)| encoding != UTF_8);
            self.decoder = wide.map(|(encoding, _)| encoding.new_decoder());
        }
        self.head.extend_from_slice(&bytes[..bytes.len().min(HEAD - self.head.len())]);
        if let Some(found) = foreign::binary(&self.head).or_else(|| foreign::carriage_returns(&self.head)) {
            return Err(LogError::NotALog { path: PathBuf::new(), found });
        }
        let earlier = self.formats.runs.events();
        if let Some(decoder) = &mut self.decoder {
            let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            _ = decoder.decode_to_string(bytes, &mut text, false);
            self.split(text.as_bytes());
        } else {
            self.split(bytes);
        }
        let events = self.formats.runs.events();
        self.gap = if events == earlier { self.gap + bytes.len() as u64 } else { 0 };
        if self.gap > LONGEST_GAP.get() {
            return Err(LogError::Barren);
        }
        if events > MOST_EVENTS { Err(LogError::TooLong) } else { Ok(()) }
    }

    fn split(&mut self, bytes: &[u8]) {
        self.formats.look_ahead(bytes);
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', bytes) {
            if self.partial.is_empty() {
                self.formats.read(&bytes[start..end]);
            } else {
                self.keep(&bytes[start..end]);
                self.formats.look_ahead(&self.partial);
                self.formats.read(&self.partial);
                self.partial.clear();
            }
            start = end + 1;
        }
        self.keep(&bytes[start..]);
    }

    fn keep(&mut self, bytes: &[u8]) {
        let bytes = if self.partial.is_empty() { without_hole(bytes) } else { bytes };
        let room = LONGEST_LINE.get() as usize - self.partial.len();
        self.partial.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }

    /// What the whole lines so far have told; empty until one of them is a GC log's. It copies the timelines.
    pub fn so_far(&self) -> Vec<GcLog> {
        placing::sampled(self.formats.runs.clone().finish())
    }

    pub fn finish(self) -> Result<Vec<GcLog>, LogError> {
        self.finish_unsampled().map(placing::sampled)
    }

    pub(super) fn finish_unsampled(mut self) -> Result<Vec<GcLog>, LogError> {
        let found = self.end_file();
        self.formats.legacy.abandon(&mut self.formats.runs.current);
        let logs = self.formats.runs.finish();
        if logs.is_empty() { Err(LogError::NotALog { path: PathBuf::new(), found }) } else { Ok(logs) }
    }

    /// Gives what the file is if it is no log.
    pub(super) fn end_file(&mut self) -> super::Foreign {
        if !self.partial.is_empty() {
            self.formats.look_ahead(&self.partial);
            self.formats.read(&std::mem::take(&mut self.partial));
        }
        foreign::identify(&std::mem::take(&mut self.head))
    }

    pub(super) fn runs(&self) -> &Runs {
        &self.formats.runs
    }
}

/// A file that was truncated under a running JVM, as by logrotate's `copytruncate`, begins with zeros.
fn without_hole(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| byte == 0).count()..]
}

/// A log that was copied from a web page or a mail has no-break spaces: two bytes in UTF-8, and one in Latin-1.
fn with_plain_spaces(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        plain.extend(chunk.valid().replace('\u{a0}', " ").bytes());
        plain.extend(chunk.invalid().iter().map(|&byte| if byte == 0xa0 { b' ' } else { byte }));
    }
    plain
}

/// A line of Docker's `json-file` driver.
#[derive(serde::Deserialize)]
struct Wrapped {
    log: String,
}

impl Formats {
    fn look_ahead(&mut self, bytes: &[u8]) {
        self.may_have_no_break_spaces = self.may_have_no_break_spaces || !bytes.is_ascii();
        self.may_have_marks = self.may_have_marks || self.mark.find(bytes).is_some();
    }

    fn read(&mut self, text: &[u8]) {
        self.lines += 1;
        let text = without_hole(text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text));
        let text = &text[..text.len().min(LONGEST_LINE.get() as usize)];
        let wrapped = text.starts_with(b"{\"log\":").then(|| serde_json::from_slice::<Wrapped>(text).ok()).flatten();
        let text = wrapped.as_ref().map_or(text, |wrapped| wrapped.log.as_bytes());
        if self.may_have_no_break_spaces && !text.is_ascii() {
            self.dispatch(&with_plain_spaces(text));
        } else {
            self.dispatch(text);
        }
    }

    fn dispatch(&mut self, text: &[u8]) {
        let (line, runs) = (Line { number: self.lines, text: text.trim_ascii_end() }, &mut self.runs);
        let mark = self.may_have_marks.then(|| self.mark.find(line.text)).flatten();
        let numbered = mark.and_then(|mark| self.unified.numbered(line, mark, runs));
        if numbered.or_else(|| self.unified.backported(line, runs)).is_none() && !self.legacy.line(line, runs) {
            self.unified.other(line, runs);
        }
    }
}
