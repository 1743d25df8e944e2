//! The outer records of a dump: names, stack traces, and where the segments of the heap lie.

use super::source::{MAGIC, Source};
use super::window::{Stop, Window};
use super::{Damage, DumpError};
use crate::graph::{Progress, Stage};
use rustc_hash::FxHashMap;
use std::ops::Range;

const UTF8: u8 = 0x01;
const LOAD_CLASS: u8 = 0x02;
const FRAME: u8 = 0x04;
const TRACE: u8 = 0x05;
const WHOLE_HEAP: u8 = 0x0c;
const SEGMENT: u8 = 0x1c;
const END: u8 = 0x2c;

/// Only a few bytes of each segment are wanted here.
const BUFFER: usize = 8 << 10;
/// Longer strings are constants and signatures, and no names.
const LONGEST_NAME: u64 = 512;
const REPORT_EVERY: u64 = 1 << 16;

pub struct FrameRecord {
    pub method: u64,
    pub class_serial: u32,
    pub line: Option<u32>,
}

pub struct Contents {
    pub id_size: usize,
    pub segments: Vec<Range<u64>>,
    pub damage: Option<Damage>,
    pub class_by_serial: FxHashMap<u32, u64>,
    pub frames: FxHashMap<u64, FrameRecord>,
    /// The ids of frames, innermost first.
    pub traces: FxHashMap<u32, Vec<u64>>,
    class_names: FxHashMap<u64, u64>,
    names: FxHashMap<u64, Range<usize>>,
    letters: Vec<u8>,
    lacks_end: bool,
}

impl Contents {
    pub fn read(source: &Source, progress: Progress) -> Result<Self, DumpError> {
        let mut window = Window::new(source, BUFFER, 0);
        let mut contents = Self::of_header(&mut window)?;
        let mut records = 0_u64;
        while window.left() > 0 {
            let at = window.position();
            match contents.add(&mut window) {
                Ok(()) => records += 1,
                Err(Stop::Short) => return Ok(Self { damage: Some(Damage::CutOff { at: source.length }), ..contents }),
                Err(Stop::Unknown) => return Ok(Self { damage: Some(Damage::Unreadable { at }), ..contents }),
                Err(stop) => return Err(stop.into()),
            }
            if records.is_multiple_of(REPORT_EVERY) {
                progress(Stage::Counting, 0.0)?;
            }
        }
        Ok(Self { damage: contents.lacks_end.then_some(Damage::CutOff { at: source.length }), ..contents })
    }

    /// `JAVA PROFILE 1.0.2`, a zero, the size of an id, and the time.
    fn of_header(window: &mut Window) -> Result<Self, DumpError> {
        let mut read = || Ok((window.take(MAGIC.len() + 6)?[MAGIC.len()..].to_vec(), window.u32()?, window.number(8)?));
        let (version, id_size, _time) = read().map_err(|stop| match stop {
            Stop::Short => DumpError::NoObjects(Some(Damage::CutOff { at: window.position() + window.left() })),
            stop => stop.into(),
        })?;
        window.id_size = match (&version[..], id_size) {
            (b"1.0.1\0" | b"1.0.2\0", 4 | 8) => id_size as usize,
            (b"1.0.3\0", _) => return Err(DumpError::Android),
            _ => return Err(DumpError::NotADump),
        };
        let (segments, damage, class_by_serial, frames, traces, class_names, names, letters) = Default::default();
        Ok(Self {
            id_size: window.id_size,
            segments,
            damage,
            class_by_serial,
            frames,
            traces,
            class_names,
            names,
            letters,
            lacks_end: true,
        })
    }

    fn add(&mut self, window: &mut Window) -> Result<(), Stop> {
        let (tag, _time, length) = (window.number(1)? as u8, window.u32()?, u64::from(window.u32()?));
        let (start, id_size) = (window.position(), self.id_size as u64);
        match tag {
            UTF8 if (id_size..id_size + LONGEST_NAME).contains(&length) => {
                let (id, first) = (window.id()?, self.letters.len());
                self.letters.extend(window.take((length - id_size) as usize)?);
                self.names.insert(id, first..self.letters.len());
            }
            LOAD_CLASS => {
                let (serial, class, _trace, name) = (window.u32()?, window.id()?, window.u32()?, window.id()?);
                self.class_by_serial.insert(serial, class);
                self.class_names.insert(class, name);
            }
            FRAME => {
                let (id, method, _signature, _file) = (window.id()?, window.id()?, window.id()?, window.id()?);
                let (class_serial, line) = (window.u32()?, window.u32()?);
                self.frames
                    .insert(id, FrameRecord { method, class_serial, line: (line.cast_signed() > 0).then_some(line) });
            }
            TRACE => {
                let (serial, _thread, count) = (window.u32()?, window.u32()?, window.u32()?);
                let frames = (0..u64::from(count).min(length / id_size)).map(|_| window.id());
                self.traces.insert(serial, frames.collect::<Result<_, _>>()?);
            }
            WHOLE_HEAP | SEGMENT => {
                // JDK 8 fills in a segment's length afterwards, so the last one of a JVM that was killed has none.
                let is_open = length == 0 && window.left() > 0 && ![SEGMENT, END].contains(&window.head()?[0]);
                let length = if is_open { u64::MAX } else { length };
                self.segments.push(start..start + length.min(window.left()));
                self.lacks_end = tag == SEGMENT;
                return window.skip(length);
            }
            END => self.lacks_end = false,
            UTF8 | 0x03 | 0x06 | 0x07 | 0x0a | 0x0b | 0x0d | 0x0e => {}
            _ => return Err(Stop::Unknown),
        }
        window.skip((start + length).checked_sub(window.position()).ok_or(Stop::Unknown)?)
    }

    fn raw_name(&self, id: u64) -> &[u8] {
        self.names.get(&id).map_or(b"?", |range| &self.letters[range.clone()])
    }

    pub fn name(&self, id: u64) -> String {
        String::from_utf8_lossy(self.raw_name(id)).replace(char::is_control, "\u{fffd}")
    }

    pub fn is_named(&self, id: u64, name: &str) -> bool {
        self.raw_name(id) == name.as_bytes()
    }

    /// `name` is as the JVM spells it: `java/lang/Class`.
    pub fn is_class(&self, class: u64, name: &str) -> bool {
        self.class_names.get(&class).is_some_and(|&id| self.is_named(id, name))
    }

    /// As in Java source: `byte[]`, `a.B$C`.
    pub fn class_name(&self, class: u64) -> String {
        let Some(spelled) = self.class_names.get(&class).map(|&id| self.name(id)) else { return format!("{class:#x}") };
        let element = spelled.trim_start_matches('[');
        let dimensions = spelled.len() - element.len();
        let element = match element {
            _ if dimensions == 0 => element,
            "Z" => "boolean",
            "B" => "byte",
            "C" => "char",
            "S" => "short",
            "I" => "int",
            "F" => "float",
            "J" => "long",
            "D" => "double",
            _ => element.strip_prefix('L').unwrap_or(element).trim_end_matches(';'),
        };
        // A hidden class is `Main$$Lambda+0x…` in a dump and `Main$$Lambda/0x…` everywhere else.
        element.replace('/', ".").replace("+0x", "/0x") + &"[]".repeat(dimensions)
    }
}
