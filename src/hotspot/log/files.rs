//! Files, folders and standard input, and the order of a rotated set.

use super::clock::Stamp;
use super::{Foreign, GcLog, LogError, Progress, Reader};
use crate::hotspot::{GZIP, Unshrunk};
use flate2::bufread::MultiGzDecoder;
use std::cell::Cell;
use std::fs;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const CHUNK: usize = 256 << 10;
/// A file of a set is ordered by the first time in this many pieces of this size.
const OPENING: (usize, usize) = (256, 4 << 10);

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The text of a file, unzipped if need be.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    unzipped(stored(path)?)
}

fn stored(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(Unshrunk::open(path)?) })
}

fn unzipped<'a>(source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut source = BufReader::new(source);
    let is_zipped = source.fill_buf()?.starts_with(&GZIP);
    Ok(if is_zipped { Box::new(UpToCut(MultiGzDecoder::new(source))) } else { Box::new(source) })
}

/// A JVM that was killed, or a copy that was cut, leaves an archive without its end.
struct UpToCut<R>(R);

impl<R: Read> Read for UpToCut<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).or_else(|error| if error.kind() == ErrorKind::UnexpectedEof { Ok(0) } else { Err(error) })
    }
}

struct Counted<'a>(Box<dyn Read>, &'a Cell<u64>);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| self.1.set(self.1.get() + count as u64))
    }
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> LogError {
    move |error| LogError::Read { path: path.to_owned(), error }
}

fn naming(path: &Path) -> impl Fn(LogError) -> LogError {
    move |error| match error {
        LogError::NotALog { found, .. } => LogError::NotALog { path: path.to_owned(), found },
        other => other,
    }
}

pub fn read(
    paths: &[impl AsRef<Path>],
    progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Vec<GcLog>, LogError> {
    let files = in_order(paths)?;
    let size = |path: &PathBuf| path.metadata().ok().filter(fs::Metadata::is_file).map(|file| file.len());
    let (total, done) = (files.iter().map(size).sum(), Cell::new(0));
    let (mut reader, mut buffer, mut refusal) = (Reader::default(), vec![0; CHUNK], None);
    for path in &files {
        let mut source = stored(path).and_then(|file| unzipped(Counted(file, &done))).map_err(unreadable(path))?;
        let recognised = reader.runs().recognised;
        loop {
            match source.read(&mut buffer) {
                Ok(0) => break,
                Ok(count) => reader.feed(&buffer[..count]).map_err(naming(path))?,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(unreadable(path)(error)),
            }
            if progress(Progress { done: done.get(), total }).is_break() {
                return Err(LogError::Cancelled);
            }
        }
        let found = reader.end_file();
        if reader.runs().recognised == recognised {
            let error = LogError::NotALog { path: path.clone(), found };
            // The newest file of a set may hold nothing yet, or only the JVM's last words.
            if found != Foreign::Empty && !(size(path).is_some() && Opening::of(path).is_ok_and(|it| it.is_log)) {
                return Err(error);
            }
            refusal = refusal.or(Some(error));
        }
    }
    reader.finish_unsampled().map_err(|error| refusal.unwrap_or(error))
}

/// How a file begins.
struct Opening {
    is_log: bool,
    has_start: bool,
    stamp: Stamp,
    id: Option<u64>,
    modified: Option<SystemTime>,
}

impl Opening {
    fn of(path: &Path) -> io::Result<Self> {
        let (mut source, mut reader, mut piece) = (open(path)?, Reader::default(), Vec::new());
        for _ in 0..OPENING.0 {
            piece.clear();
            source.by_ref().take(OPENING.1 as u64).read_to_end(&mut piece)?;
            if piece.is_empty() || reader.feed(&piece).is_err() || reader.runs().events() > 0 {
                break;
            }
        }
        let (runs, modified) = (reader.runs(), path.metadata()?.modified().ok());
        let (run, stamp) = (&runs.current, runs.current.first_stamp.unwrap_or_default());
        let is_log = runs.recognised > 0 || stamp.is_known();
        Ok(Self { is_log, has_start: run.has_start, stamp, id: run.first_id, modified })
    }
}

/// The files that [`read`](super::read) reads, oldest first. A folder stands for the logs in it.
///
/// Their numbers tell nothing, since the JVM reuses them in a circle; the times in them do.
pub fn in_order(paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>, LogError> {
    let paths: Vec<_> = paths.iter().map(|path| path.as_ref().to_owned()).collect();
    // A pipe can be read only once.
    if paths.iter().any(|path| is_standard_input(path) || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()))
    {
        return Ok(paths);
    }
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push((Opening::of(&path).map_err(unreadable(&path))?, path));
            continue;
        }
        let known = files.len();
        for entry in fs::read_dir(&path).map_err(unreadable(&path))? {
            let file = entry.map_err(unreadable(&path))?.path();
            if file.is_file() {
                let opening = Opening::of(&file).map_err(unreadable(&file))?;
                files.extend(opening.is_log.then_some((opening, file)));
            }
        }
        if files.len() == known {
            return Err(LogError::NotALog { path, found: Foreign::Unknown });
        }
    }
    files.sort_by(|a, b| (a.0.modified, &a.1).cmp(&(b.0.modified, &b.1)));
    files.dedup_by(|a, b| a.1 == b.1);
    let openings = || files.iter().map(|file| &file.0);
    let are_dated = openings().any(|it| it.stamp.is_known())
        && openings().all(|it| it.stamp.wall.is_some() || !it.stamp.is_known());
    if are_dated {
        files.sort_by_key(|(it, _)| it.stamp.wall.map_or(i64::MAX, |wall| wall.unix_millis));
    } else if openings().filter(|it| it.has_start).count() <= 1 {
        // Uptimes and the numbers of collections order the files of one run only.
        files.sort_by_key(|(it, _)| (!it.has_start, !it.stamp.is_known(), it.stamp.uptime, it.id.unwrap_or(u64::MAX)));
    }
    Ok(files.into_iter().map(|(_, path)| path).collect())
}
