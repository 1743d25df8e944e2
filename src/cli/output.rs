//! Where an answer goes: standard output, and the files that a command is asked to write.

use super::diagnostics::Failure;
use crate::session::{self, Session, SessionError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Once its reader has gone, as `head` does, it takes the rest without a word. The command then still writes its files,
/// and ends with the status that its result deserves.
pub struct Unhurt<W>(pub Option<W>);

impl<W> Unhurt<W> {
    fn attempt<T>(&mut self, otherwise: T, work: impl FnOnce(&mut W) -> io::Result<T>) -> io::Result<T> {
        match self.0.as_mut().map(work) {
            Some(Err(error)) if error.kind() == ErrorKind::BrokenPipe => self.0 = None,
            Some(done) => return done,
            None => {}
        }
        Ok(otherwise)
    }
}

impl<W: Write> Write for Unhurt<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(bytes.len(), |out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt((), W::flush)
    }
}

pub fn unwritten(path: &Path) -> impl FnOnce(io::Error) -> Failure {
    |error| Failure::at(path)(SessionError::Write(error))
}

/// Asked before the job, which may be long.
pub fn check(path: &Path) -> Result<(), Failure> {
    session::check_writable(path).map_err(unwritten(path))
}

pub fn write(path: &Path, may_replace: bool, contents: &str) -> Result<(), Failure> {
    session::write_whole(path, may_replace, |file| file.write_all(contents.as_bytes())).map_err(unwritten(path))
}

pub fn save(session: &Session, path: &Path) -> Result<(), Failure> {
    session.save(path).map_err(Failure::at(path))
}

/// Whether `path` is the file `input`, or in the folder `input`.
pub fn is_part_of(path: &Path, input: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| input.canonicalize().is_ok_and(|input| path.starts_with(input)))
}
