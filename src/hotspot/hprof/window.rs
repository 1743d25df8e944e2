//! Reads a stretch of the file through a buffer, and never past that stretch's end.

use super::DumpError;
use super::source::Source;
use positioned_io::ReadAt;
use std::io;
use std::ops::Range;

/// The longest fixed part of a record that is decoded in one go.
pub const HEAD: usize = 32;

#[derive(Debug)]
pub enum Stop {
    /// The stretch ends within a record.
    Short,
    /// A tag or a type that the format does not have.
    Unknown,
    Read(io::Error),
}

/// In a stretch that was read once before, any of these means that the file has changed.
impl From<Stop> for DumpError {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Read(error) if error.kind() != io::ErrorKind::UnexpectedEof => Self::Read(error),
            _ => Self::Changed,
        }
    }
}

pub struct Window<'a> {
    source: &'a Source,
    /// `HEAD` longer than what is read at a time.
    buffer: Vec<u8>,
    buffered: Range<u64>,
    position: u64,
    end: u64,
    pub id_size: usize,
}

impl<'a> Window<'a> {
    pub fn new(source: &'a Source, capacity: usize, id_size: usize) -> Self {
        Self { source, buffer: vec![0; capacity + HEAD], buffered: 0..0, position: 0, end: source.length, id_size }
    }

    pub fn move_to(&mut self, stretch: Range<u64>) {
        (self.position, self.end, self.buffered) = (stretch.start, stretch.end, 0..0);
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    pub fn left(&self) -> u64 {
        self.end - self.position
    }

    #[inline]
    pub fn skip(&mut self, count: u64) -> Result<(), Stop> {
        if count > self.left() {
            return Err(Stop::Short);
        }
        self.position += count;
        Ok(())
    }

    /// The next bytes, which stay unread. Those past the end are arbitrary, and skipping over them fails.
    #[inline]
    pub fn head(&mut self) -> Result<&[u8; HEAD], Stop> {
        let start = self.buffer_next(self.left().min(HEAD as u64) as usize)?;
        self.buffer[start..].first_chunk().ok_or(Stop::Short)
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&[u8], Stop> {
        let start = self.buffer_next(count)?;
        self.position += count as u64;
        Ok(&self.buffer[start..start + count])
    }

    /// Big-endian, of up to eight bytes.
    pub fn number(&mut self, width: usize) -> Result<u64, Stop> {
        self.take(width).map(number)
    }

    pub fn id(&mut self) -> Result<u64, Stop> {
        self.number(self.id_size)
    }

    pub fn u32(&mut self) -> Result<u32, Stop> {
        self.number(4).map(|number| number as u32)
    }

    /// Where they start in the buffer.
    #[inline]
    fn buffer_next(&mut self, count: usize) -> Result<usize, Stop> {
        if self.position + count as u64 > self.buffered.end {
            self.refill(count)?;
        }
        Ok((self.position - self.buffered.start) as usize)
    }

    #[cold]
    fn refill(&mut self, count: usize) -> Result<(), Stop> {
        if count as u64 > self.left() {
            return Err(Stop::Short);
        }
        if self.buffer.len() < count + HEAD {
            self.buffer.resize(count + HEAD, 0);
        }
        let length = self.left().min((self.buffer.len() - HEAD) as u64);
        self.buffered = 0..0;
        self.source.file.read_exact_at(self.position, &mut self.buffer[..length as usize]).map_err(Stop::Read)?;
        self.buffered = self.position..self.position + length;
        Ok(())
    }
}

#[inline]
pub fn number(bytes: &[u8]) -> u64 {
    match *bytes {
        [a, b, c, d, e, f, g, h] => u64::from_be_bytes([a, b, c, d, e, f, g, h]),
        [a, b, c, d] => u32::from_be_bytes([a, b, c, d]).into(),
        _ => bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)),
    }
}
