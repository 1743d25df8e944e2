//! What is added to a log file, through truncation and rotation.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

const CHUNK: u64 = 1 << 20;
/// This much of what was read last is read again, to tell a file that grew from one that was written anew.
const REMEMBERED: usize = 256;

/// How far a file has been read.
#[derive(Clone, Debug)]
pub struct Bookmark {
    path: PathBuf,
    position: u64,
    last_read: Vec<u8>,
}

impl Bookmark {
    /// After `text`, with which the file begins.
    pub fn after(path: &Path, text: &[u8]) -> Self {
        let mut mark = Self { path: path.to_owned(), position: 0, last_read: Vec::new() };
        mark.pass(text);
        mark
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn pass(&mut self, bytes: &[u8]) {
        self.position += bytes.len() as u64;
        self.last_read.extend(&bytes[bytes.len().saturating_sub(REMEMBERED)..]);
        self.last_read.drain(..self.last_read.len().saturating_sub(REMEMBERED));
    }
}

pub struct Tail {
    /// Its path is the name under which the JVM writes, which `file` loses when it is rotated.
    mark: Bookmark,
    file: File,
    is_in_hole: bool,
}

impl Tail {
    pub fn open(mark: Bookmark) -> io::Result<Self> {
        Ok(Self { file: File::open(&mark.path)?, is_in_hole: mark.position == 0, mark })
    }

    /// The next piece of text, which is empty while there is none. Each file's text ends with a whole line.
    pub fn read(&mut self) -> io::Result<Vec<u8>> {
        loop {
            // Asked first: a JVM may write its last lines between our read and its move to the next file.
            let successor = self.successor()?;
            let mut bytes = Vec::new();
            self.file.seek(SeekFrom::Start(self.mark.position - self.mark.last_read.len() as u64))?;
            (&self.file).take(CHUNK).read_to_end(&mut bytes)?;
            match (bytes.strip_prefix(&self.mark.last_read[..]), successor) {
                (Some([]), None) => return Ok(Vec::new()),
                (Some([]), Some(file)) => self.file = file,
                (Some(added), _) => {
                    self.mark.pass(added);
                    // After `copytruncate`, a JVM that does not append leaves zeros up to where it writes on.
                    let hole = added.iter().take_while(|&&byte| self.is_in_hole && byte == 0).count();
                    self.is_in_hole = hole == added.len();
                    if self.is_in_hole {
                        continue;
                    }
                    return Ok(added[hole..].to_vec());
                }
                (None, _) => {}
            }
            let is_cut = !self.is_in_hole && self.mark.last_read.last() != Some(&b'\n');
            (self.mark, self.is_in_hole) = (Bookmark::after(&self.mark.path, &[]), true);
            if is_cut {
                return Ok(b"\n".to_vec());
            }
        }
    }

    /// The file that was written after ours. While the name stands for none, ours may still be written to.
    fn successor(&self) -> io::Result<Option<File>> {
        let (own, path) = (self.file.metadata()?, &self.mark.path);
        // JDK 8 moves the ending `.current` from one numbered file to the next.
        let is_current = |path: &Path| path.extension().is_some_and(|end| end == "current");
        let renamed = || rotated_set(path).into_iter().find(|other| is_current(other));
        let newest = if is_current(path) && !path.exists() { renamed() } else { Some(path.clone()) };
        let is_other = |path: &PathBuf| path.metadata().is_ok_and(|there| there.is_file() && !is_same(&there, &own));
        let Some(newest) = newest.filter(is_other) else { return Ok(None) };

        // Small files may have been rotated more than once since the last look.
        let modified = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
        let archives = rotated_set(path).into_iter().filter(|path| is_archive(path) && !is_zipped(path));
        let missed = archives.filter(|path| is_other(path) && modified(path) > own.modified().ok());
        Ok(File::open(missed.min_by_key(modified).unwrap_or(newest)).ok())
    }
}

#[cfg(unix)]
fn is_same(a: &Metadata, b: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

#[cfg(not(unix))]
fn is_same(a: &Metadata, b: &Metadata) -> bool {
    a.created().ok() == b.created().ok()
}

fn is_zipped(path: &Path) -> bool {
    let mut magic = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && magic == super::GZIP
}

fn is_archive(path: &Path) -> bool {
    path.extension().and_then(|end| end.to_str()).is_some_and(|end| end.parse::<u16>().is_ok())
}

/// Whether a JVM may still be writing to it: a plain file that has not been rotated away.
pub fn may_grow(path: &Path) -> bool {
    path.is_file() && !is_zipped(path) && !(is_archive(path) && rotated_set(path).len() > 1)
}

/// "gc.log" for "gc.log.3.current" or "gc.log.0.gz".
fn set_name(path: &Path) -> Option<&str> {
    let name = path.file_name()?.to_str()?.trim_end_matches(".gz").trim_end_matches(".current");
    let numbered = name.rsplit_once('.').filter(|(_, number)| number.parse::<u16>().is_ok());
    Some(numbered.map_or(name, |(set, _)| set))
}

/// The files that are named as rotations of the same log, with `path` itself.
pub fn rotated_set(path: &Path) -> Vec<PathBuf> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let beside = folder.read_dir().into_iter().flatten().flatten();
    let is_of_set = |other: &PathBuf| set_name(other) == set_name(path) && other.is_file();
    let mut set: Vec<_> = beside.map(|entry| entry.path()).filter(is_of_set).collect();
    set.sort();
    set
}
