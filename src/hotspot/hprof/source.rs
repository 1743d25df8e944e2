//! The file of a dump. A gzipped one is unzipped into a file that has no name and is gone once it is closed.

use super::DumpError;
use super::window::number;
use crate::graph::{Progress, Stage};
use crate::hotspot::GZIP;
use crate::units::Bytes;
use flate2::read::MultiGzDecoder;
use positioned_io::RandomAccessFile;
use serde::{Deserialize, Serialize};
use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

pub const MAGIC: &[u8] = b"JAVA PROFILE ";
pub const LARGEST_UNZIPPED: Bytes = Bytes::gib(128);
/// The header ends with the time, in eight bytes.
const HEADER: usize = MAGIC.len() + 18;
const PIECE: u64 = 4 << 20;

/// Tells a file from another of the same name, and says nothing of its contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stamp {
    pub bytes: u64,
    /// In milliseconds since 1970.
    pub modified: u64,
    /// The same by the dump's own header, which a copy keeps.
    #[serde(default)]
    pub taken: Option<u64>,
}

impl Stamp {
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut file = open_file(path)?;
        let taken = sniff(&mut file)?.and_then(|(_, taken)| taken);
        Ok(Self::of(&file.metadata()?, taken))
    }

    pub fn is_same_dump(self, other: Self) -> bool {
        let is_of_one_time = self.taken.zip(other.taken).map_or(self.modified == other.modified, |(a, b)| a == b);
        self.bytes == other.bytes && is_of_one_time
    }

    fn of(file: &Metadata, taken: Option<u64>) -> Self {
        let modified = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self { bytes: file.len(), modified: modified.unwrap_or_default().as_millis() as u64, taken }
    }
}

pub struct Source {
    pub file: RandomAccessFile,
    pub length: u64,
    pub stamp: Stamp,
    /// `None` once it has been unzipped, for it may then change at will.
    original: Option<File>,
}

/// By its first bytes, whatever its name.
pub fn is_dump(path: &Path) -> bool {
    open_file(path).and_then(|mut file| sniff(&mut file)).is_ok_and(|kind| kind.is_some())
}

fn open_file(path: &Path) -> io::Result<File> {
    // Opening a pipe would wait for its writer.
    if path.metadata()?.is_file() { File::open(path) } else { Err(io::ErrorKind::InvalidInput.into()) }
}

enum Kind {
    Plain,
    Zipped,
}

/// With the time in its header.
fn sniff(file: &mut File) -> io::Result<Option<(Kind, Option<u64>)>> {
    let (mut start, mut kind) = (Vec::new(), Kind::Plain);
    Read::take(&mut *file, HEADER as u64).read_to_end(&mut start)?;
    file.rewind()?;
    if start.starts_with(&GZIP) {
        (start, kind) = (Vec::new(), Kind::Zipped);
        // A damaged archive is judged by what comes before the damage.
        _ = MultiGzDecoder::new(&*file).take(HEADER as u64).read_to_end(&mut start);
        file.rewind()?;
    }
    Ok(start.starts_with(MAGIC).then(|| (kind, start.get(HEADER - 8..HEADER).map(number))))
}

impl Source {
    pub fn open(path: &Path, progress: Progress) -> Result<Self, DumpError> {
        let mut file = open_file(path).map_err(|error| match error.kind() {
            io::ErrorKind::InvalidInput => DumpError::NotADump,
            _ => DumpError::Read(error),
        })?;
        let (kind, taken) = sniff(&mut file).map_err(DumpError::Read)?.ok_or(DumpError::NotADump)?;
        let stamp = Stamp::of(&file.metadata().map_err(DumpError::Read)?, taken);
        let (file, length, original) = match kind {
            Kind::Plain => (file.try_clone().map_err(DumpError::Read)?, stamp.bytes, Some(file)),
            Kind::Zipped => unzip(&file, stamp.bytes, progress).map(|(plain, length)| (plain, length, None))?,
        };
        Ok(Self { file: RandomAccessFile::try_new(file).map_err(DumpError::Read)?, length, stamp, original })
    }

    pub fn check_unchanged(&self) -> Result<(), DumpError> {
        match self.original.as_ref().map(File::metadata).transpose().map_err(DumpError::Read)? {
            Some(now) if Stamp::of(&now, self.stamp.taken) != self.stamp => Err(DumpError::Changed),
            _ => Ok(()),
        }
    }
}

/// An archive that is cut off or damaged gives what comes before that, and the dump in it then lacks its end.
fn unzip(mut zipped: &File, size: u64, progress: Progress) -> Result<(File, u64), DumpError> {
    let (mut plain, mut length) = (tempfile::tempfile().map_err(DumpError::Unzip)?, 0);
    let (mut decoder, mut piece) = (MultiGzDecoder::new(zipped), Vec::new());
    loop {
        piece.clear();
        let is_whole = (&mut decoder).take(PIECE).read_to_end(&mut piece).is_ok();
        plain.write_all(&piece).map_err(DumpError::Unzip)?;
        length += piece.len() as u64;
        if length > LARGEST_UNZIPPED.get() {
            return Err(DumpError::TooLarge);
        }
        if piece.is_empty() || !is_whole {
            return Ok((plain, length));
        }
        progress(Stage::Unzipping, zipped.stream_position().map_err(DumpError::Read)? as f64 / size as f64)?;
    }
}
