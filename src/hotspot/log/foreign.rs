//! Tells what a file is when it is no log of HotSpot's.

use super::Foreign;
use super::scan::Cursor;

const MAGIC: [(&[u8], Foreign); 7] = [
    (b"\xca\xfe\xba\xbe", Foreign::ClassFile),
    (b"JAVA PROFILE", Foreign::HeapDump),
    (b"FLR\0", Foreign::FlightRecording),
    (b"PK\x03\x04", Foreign::Archive),
    (b"BZh", Foreign::Archive),
    (b"\xfd7zXZ", Foreign::Archive),
    (b"\x28\xb5\x2f\xfd", Foreign::Archive),
];
const WORDS: [(&str, Foreign); 8] = [
    ("<verbosegc", Foreign::OpenJ9),
    ("<gc-start ", Foreign::OpenJ9),
    (" GC freed ", Foreign::Android),
    ("dalvikvm", Foreign::Android),
    (" ms clock, ", Foreign::Go),
    (" ms: Scavenge ", Foreign::V8),
    (" ms: Mark-sweep ", Foreign::V8),
    (" ms: Mark-Compact ", Foreign::V8),
];

/// A binary file is refused unread: a heap dump is large, and may hold the text of a log.
pub fn binary(head: &[u8]) -> Option<Foreign> {
    let is_tar = head.get(257..).is_some_and(|rest| rest.starts_with(b"ustar"));
    let by_magic = MAGIC.into_iter().find(|(magic, _)| head.starts_with(magic));
    by_magic.map(|(_, found)| found).or(is_tar.then_some(Foreign::Archive))
}

/// No JVM ends its lines so, and read as one line such a file would give only its first record.
pub fn carriage_returns(head: &[u8]) -> Option<Foreign> {
    (!head.contains(&b'\n') && memchr::memchr_iter(b'\r', head).nth(1).is_some()).then_some(Foreign::CarriageReturns)
}

pub fn identify(head: &[u8]) -> Foreign {
    let by_words = || WORDS.into_iter().find(|(word, _)| Cursor(head).has(word)).map(|(_, found)| found);
    let otherwise = if head.trim_ascii().is_empty() { Foreign::Empty } else { Foreign::Unknown };
    binary(head).or_else(by_words).unwrap_or(otherwise)
}
