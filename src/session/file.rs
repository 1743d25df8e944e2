//! Reading and writing whole text files.

use super::{SessionError, write_whole};
use crate::hotspot::Unshrunk;
use crate::units::Bytes;
use encoding_rs::{Encoding, UTF_8};
use std::io::Read;
use std::path::Path;

pub const LARGEST_FILE: Bytes = Bytes::mib(8);

/// A byte order mark overrules `encoding`, which is UTF-8 unless given. Every line comes back ending in `\n`.
pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<String, SessionError> {
    // Asked before opening, since opening a pipe would wait for its writer.
    if !path.metadata().map_err(SessionError::Read)?.is_file() {
        return Err(SessionError::NotAFile);
    }
    let mut bytes = Vec::new();
    let file = Unshrunk::open(path).map_err(SessionError::Read)?;
    file.take(LARGEST_FILE.get() + 1).read_to_end(&mut bytes).map_err(SessionError::Read)?;
    check_size(&bytes)?;
    let (text, encoding, has_errors) = encoding.unwrap_or(UTF_8).decode(&bytes);
    if has_errors {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        return Err(SessionError::Encoding { name: encoding.name(), line });
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn write(path: &Path, text: &str) -> Result<(), SessionError> {
    check_size(text.as_bytes())?;
    write_whole(path, true, |file| file.write_all(text.as_bytes())).map_err(SessionError::Write)
}

fn check_size(bytes: &[u8]) -> Result<(), SessionError> {
    if bytes.len() as u64 > LARGEST_FILE.get() { Err(SessionError::TooLarge) } else { Ok(()) }
}
