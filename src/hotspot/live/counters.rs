//! The hsperfdata format: a prologue, then a chain of named numbers and strings.

use rustc_hash::FxHashMap;

/// The most that `-XX:PerfDataMemorySize` allows.
pub const LARGEST_FILE: u64 = 2 << 20;
const MAGIC: [u8; 4] = [0xca, 0xfe, 0xc0, 0xc0];
const PROLOGUE: usize = 32;
const ENTRY_HEADER: usize = 20;

/// Why a file gives no counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    NotCounters,
    /// The JVM has not filled it in yet.
    Starting,
    Version(u8),
    /// The entry at this offset is cut short or points outside itself.
    Entry(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Value<'a> {
    Number(i64),
    Text(&'a [u8]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counters<'a>(FxHashMap<&'a [u8], Value<'a>>);

impl<'a> Counters<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self, Damage> {
        if file.iter().take(PROLOGUE).all(|&byte| byte == 0) {
            return Err(Damage::Starting);
        }
        let Some((&MAGIC, &[order @ (0 | 1), major, _minor, accessible, ..])) = file.split_first_chunk() else {
            return Err(Damage::NotCounters);
        };
        if major != 2 {
            return Err(Damage::Version(major));
        }
        if accessible == 0 {
            return Err(Damage::Starting);
        }
        let fields = Fields { bytes: file, is_big_endian: order == 0 };
        let (mut at, count) = fields.size(24).zip(fields.size(28)).ok_or(Damage::Entry(0))?;
        let mut values = FxHashMap::default();
        // Each entry moves on by at least its header, so the file's length bounds the loop whatever the count says.
        for _ in 0..count {
            let entry = fields.entry(at).ok_or(Damage::Entry(at))?;
            let (name, value) = entry.counter().ok_or(Damage::Entry(at))?;
            values.extend(value.map(|value| (name, value)));
            at += entry.bytes.len();
        }
        Ok(Self(values))
    }

    /// A negative number is HotSpot's way to say that it has none.
    pub fn number(&self, name: &str) -> Option<u64> {
        match *self.0.get(name.as_bytes())? {
            Value::Number(number) => number.try_into().ok(),
            Value::Text(_) => None,
        }
    }

    /// Without control characters, for it ends up on terminals.
    pub fn text(&self, name: &str) -> Option<String> {
        match *self.0.get(name.as_bytes())? {
            Value::Text(text) => Some(String::from_utf8_lossy(text).replace(char::is_control, " ")),
            Value::Number(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
struct Fields<'a> {
    bytes: &'a [u8],
    is_big_endian: bool,
}

impl<'a> Fields<'a> {
    fn little_endian<const N: usize>(self, at: usize) -> Option<[u8; N]> {
        let mut field = *self.bytes.get(at..)?.first_chunk()?;
        if self.is_big_endian {
            field.reverse();
        }
        Some(field)
    }

    fn size(self, at: usize) -> Option<usize> {
        i32::from_le_bytes(self.little_endian(at)?).try_into().ok()
    }

    fn entry(self, at: usize) -> Option<Self> {
        let length = self.size(at).filter(|&length| length >= ENTRY_HEADER)?;
        Some(Self { bytes: self.bytes.get(at..)?.get(..length)?, ..self })
    }

    /// A type that HotSpot does not write has no value.
    fn counter(self) -> Option<(&'a [u8], Option<Value<'a>>)> {
        let (name, elements, data) = (self.size(4)?, self.size(8)?, self.size(16)?);
        let value = match (self.bytes[12], elements) {
            (b'J', 0) => Some(Value::Number(i64::from_le_bytes(self.little_endian(data)?))),
            (b'B', 1..) => Some(Value::Text(until_nul(self.bytes.get(data..)?.get(..elements)?))),
            _ => None,
        };
        Some((until_nul(self.bytes.get(name..)?), value))
    }
}

fn until_nul(bytes: &[u8]) -> &[u8] {
    &bytes[..memchr::memchr(0, bytes).unwrap_or(bytes.len())]
}
