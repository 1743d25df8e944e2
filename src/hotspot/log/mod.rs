//! Reads HotSpot's GC logs: the bracketed records of JDK 8 and older, and the unified logging of JDK 9 and newer.

mod clock;
mod event;
mod files;
mod foreign;
mod legacy;
mod names;
mod passed_over;
mod placing;
mod reader;
mod run;
mod scan;
mod spaces;
mod store;
mod unified;

pub use files::{in_order, open};
pub use reader::{LONGEST_GAP, LONGEST_LINE, MOST_EVENTS, Reader};

use crate::jvm::Collector;
use crate::timeline::Timeline;
use crate::units::{Bytes, Time, WallClock};
use std::io;
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};

/// One run of a JVM, as far as its log tells it.
///
/// A pause whose record gives no heap has occupancies that are not
/// [`is_recorded`](crate::timeline::Occupancy::is_recorded), and no samples. A space whose size it does not give has a
/// capacity of zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GcLog {
    pub timeline: Timeline,
    pub jdk: Option<u32>,
    pub collector: Option<Collector>,
    pub flags: Option<String>,
    pub heap_max: Option<Bytes>,
    /// G1's.
    pub region: Option<Bytes>,
    /// The machine's memory.
    pub ram: Option<Bytes>,
    /// Whether it is in the format of JDK 9 and newer.
    pub is_unified: bool,
    /// When uptime was zero.
    pub started: Option<WallClock>,
    /// Without times, events are laid out in order, one second apart, and rates and throughput mean nothing.
    pub has_times: bool,
    /// The uptime at application time zero. It is above zero where the log lacks the start of the run.
    pub begins: Time,
    /// For each pause. Lines count from 1, and on through the files in the order of [`in_order`].
    pub lines_of_pause: Vec<Range<usize>>,
    pub not_understood: NotUnderstood,
}

/// The collector's lines that were cut off, or are of no known form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NotUnderstood {
    pub count: usize,
    /// The number and text of the first few.
    pub examples: Vec<(usize, String)>,
}

/// In bytes as they are stored. Standard input has no total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    pub total: Option<u64>,
}

/// What a file is instead of a HotSpot GC log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Foreign {
    Empty,
    CarriageReturns,
    OpenJ9,
    Android,
    Go,
    V8,
    HeapDump,
    ClassFile,
    FlightRecording,
    Archive,
    Unknown,
}

#[derive(Debug)]
pub enum LogError {
    Read {
        path: PathBuf,
        error: io::Error,
    },
    /// The path is empty for text that came from no file.
    NotALog {
        path: PathBuf,
        found: Foreign,
    },
    /// More than [`MOST_EVENTS`].
    TooLong,
    /// More than [`LONGEST_GAP`] without an event.
    Barren,
    Cancelled,
}

/// One log for each run of a JVM, and never none. A path is a file, plain or gzipped, a folder of them, or `-` for
/// standard input.
pub fn read(
    paths: &[impl AsRef<Path>],
    progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Vec<GcLog>, LogError> {
    files::read(paths, progress).map(placing::sampled)
}

/// As [`read`], without the two samples of each pause, which only plots and rates need: two fifths of the memory.
pub fn read_pauses(paths: &[impl AsRef<Path>]) -> Result<Vec<GcLog>, LogError> {
    files::read(paths, &mut |_| ControlFlow::Continue(()))
}

/// The number in a line's `GC(n)`.
pub fn gc_id(line: &[u8]) -> Option<u64> {
    scan::Cursor(line).after("GC(")?.whole()
}

pub fn read_text(text: &str) -> Result<Vec<GcLog>, LogError> {
    let mut reader = Reader::default();
    reader.feed(text.as_bytes())?;
    reader.finish()
}
