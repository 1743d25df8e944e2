//! Tells the end of a file from a cut that someone made while it was being read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A file that must give at least as many bytes as it had when it was opened. It may grow.
pub struct Unshrunk {
    file: File,
    owed: u64,
}

/// Inside the `io::Error` of one that did not.
#[derive(Debug)]
pub struct Shrank;

impl std::fmt::Display for Shrank {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Shrank {}

impl Unshrunk {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let owed = Some(file.metadata()?).filter(|it| it.is_file()).map_or(0, |it| it.len());
        Ok(Self { file, owed })
    }
}

impl Read for Unshrunk {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        if count == 0 && self.owed > 0 && !buffer.is_empty() {
            return Err(io::Error::other(Shrank));
        }
        self.owed = self.owed.saturating_sub(count as u64);
        Ok(count)
    }
}
