//! The numbers of a log, read from bytes, since what an application prints in between need not be UTF-8.

use crate::units::{Bytes, Time};
use memchr::memchr_iter;

const BILLION: u64 = 1_000_000_000;
const POWERS_OF_TEN: [u64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// What is left of a line.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    #[inline]
    pub fn eat(&mut self, word: &str) -> bool {
        self.0.strip_prefix(word.as_bytes()).map(|rest| self.0 = rest).is_some()
    }

    #[inline]
    pub fn expect(&mut self, word: &str) -> Option<&mut Self> {
        self.eat(word).then_some(self)
    }

    #[inline]
    pub fn is_at(self, word: &str) -> bool {
        self.0.starts_with(word.as_bytes())
    }

    pub fn spaces(&mut self) -> &mut Self {
        self.0 = self.0.trim_ascii_start();
        self
    }

    /// What follows the first `word`.
    #[inline]
    pub fn after(self, word: &str) -> Option<Self> {
        if self.is_at(word) {
            return Some(Self(&self.0[word.len()..]));
        }
        let mut starts = memchr_iter(*word.as_bytes().first()?, self.0);
        starts.find_map(|start| self.0[start..].strip_prefix(word.as_bytes())).map(Self)
    }

    pub fn has(self, word: &str) -> bool {
        self.after(word).is_some()
    }

    /// The number that the next digits make, up to `most` of them, and how many they were.
    #[inline]
    fn digits(&mut self, most: usize) -> (u64, usize) {
        let (mut value, mut count) = (0, 0);
        while count < most
            && let Some(digit @ 0..=9) = self.0.get(count).map(|byte| byte.wrapping_sub(b'0'))
        {
            (value, count) = (value * 10 + u64::from(digit), count + 1);
        }
        self.0 = &self.0[count..];
        (value, count)
    }

    #[inline]
    pub fn whole(&mut self) -> Option<u64> {
        let (value, count) = self.digits(19);
        (count > 0 && !self.0.first().is_some_and(u8::is_ascii_digit)).then_some(value)
    }

    /// The whole part and the billionths, with a point or a comma between them.
    #[inline]
    fn decimal(&mut self) -> Option<(u64, u64)> {
        let whole = self.whole()?;
        let [b'.' | b',', b'0'..=b'9', ..] = self.0 else { return Some((whole, 0)) };
        self.0 = &self.0[1..];
        let (part, count) = self.digits(9);
        while self.digits(9).1 > 0 {}
        Some((whole, part * POWERS_OF_TEN[9 - count]))
    }

    /// A number without its unit.
    pub fn seconds(&mut self) -> Option<Time> {
        self.decimal().and_then(|number| scaled(number, BILLION)).map(Time::from_nanos)
    }

    /// `12.5ms`, `0,25 secs`
    pub fn time(&mut self) -> Option<Time> {
        let number = self.decimal()?;
        self.spaces();
        let units = [("ms", 1_000_000), ("secs", BILLION), ("s", BILLION), ("ns", 1)];
        let (_, unit) = units.into_iter().find(|(name, _)| self.eat(name))?;
        scaled(number, unit).map(Time::from_nanos)
    }

    /// `813.9M`
    pub fn size(&mut self) -> Option<Bytes> {
        let number = self.decimal()?;
        let unit = self.0.split_off_first()?;
        let power = b"BKMGT".iter().position(|each| each == unit)?;
        scaled(number, 1 << (10 * power)).map(Bytes::new)
    }

    /// A size and what may follow it in brackets, where ZGC has a percentage and the others a capacity.
    pub fn level(&mut self) -> Option<Level> {
        let mut level = Level { used: self.size()?, capacity: None, percent: None };
        if self.eat("(") {
            let mut percent = *self;
            level.capacity = self.size();
            if level.capacity.is_none() {
                level.percent = Some(percent.whole()?);
                *self = *percent.expect("%")?;
            }
            self.expect(")")?;
        }
        Some(level)
    }

    /// `17M->3758K(13M)`, `3371K(10944K)->0K(11008K)`
    pub fn change(&mut self) -> Option<Change> {
        Some(Change { before: self.level()?, after: self.expect("->")?.level()? })
    }

    /// The first change anywhere in the text.
    pub fn find_change(self) -> Option<Change> {
        memchr_iter(b'>', self.0).take(8).find_map(|arrow| self.word_around(arrow).change())
    }

    /// Keeps what is known where the text has no change.
    pub fn note_change(self, known: &mut Option<Change>) {
        if let Some(change) = self.find_change() {
            *known = Some(change);
        }
    }

    /// `31422K(64768K)`, as a change that changes nothing.
    pub fn find_level(self) -> Option<Change> {
        let level = self.word_around(self.0.len() - self.after("K(")?.0.len()).level()?;
        Some(Change { before: level, after: level })
    }

    fn word_around(self, index: usize) -> Self {
        Self(&self.0[self.0[..index].iter().rposition(|&byte| byte == b' ').map_or(0, |space| space + 1)..])
    }

    /// The time with which the text ends.
    pub fn last_time(self) -> Option<Time> {
        let end = self.0.iter().rposition(u8::is_ascii_digit)?;
        let mut word = self.word_around(end);
        word.time().filter(|_| word.0.is_empty())
    }

    /// What the brackets at the cursor hold, which may be more brackets: `(System.gc())`.
    pub fn bracketed(&mut self) -> Option<&'a [u8]> {
        let inside = self.0.trim_ascii_start().strip_prefix(b"(")?;
        let mut depth = 1;
        let end = inside.iter().position(|&byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        })?;
        self.0 = &inside[end + 1..];
        Some(&inside[..end])
    }
}

/// `None` beyond 2⁶⁰, which no clock or heap reaches.
fn scaled((whole, billionths): (u64, u64), unit: u64) -> Option<u64> {
    let part = billionths.checked_mul(unit).map_or_else(|| unit / BILLION * billionths, |product| product / BILLION);
    whole.checked_mul(unit)?.checked_add(part).filter(|&total| total < 1 << 60)
}

#[derive(Clone, Copy)]
pub struct Level {
    pub used: Bytes,
    pub capacity: Option<Bytes>,
    /// Of the largest heap.
    pub percent: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub before: Level,
    pub after: Level,
}
