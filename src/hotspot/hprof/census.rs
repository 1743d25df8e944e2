//! The first pass over the heap: it counts objects by class, keeps classes and roots, and cuts the heap into chunks.

use super::contents::Contents;
use super::records::{BUFFER, ClassDump, Form, Object, Record, RootRecord};
use super::source::Source;
use super::window::{Stop, Window};
use super::{Damage, DumpError};
use crate::graph::{Progress, Stage};
use crate::jvm::{FieldType, Layout};
use crate::units::Bytes;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

/// Later passes take one at a time, and so does a look at one object.
const CHUNK: u64 = 128 << 10;

/// Whole records, all of which can be read.
pub struct Chunk {
    pub bytes: Range<u64>,
    /// Its objects and classes, which are nodes in the order of the file.
    pub nodes: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Count {
    pub objects: u64,
    /// Of arrays. An instance's size is known only once its class is.
    pub bytes: Bytes,
    pub least_length: u32,
}

impl Default for Count {
    fn default() -> Self {
        Self { objects: 0, bytes: Bytes::ZERO, least_length: u32::MAX }
    }
}

impl Count {
    #[inline]
    fn add(&mut self, other: Self) {
        self.objects += other.objects;
        self.bytes += other.bytes;
        self.least_length = self.least_length.min(other.least_length);
    }
}

#[derive(Default)]
pub struct Census {
    pub chunks: Vec<Chunk>,
    pub counts: FxHashMap<Form, Count>,
    pub classes: Vec<ClassDump>,
    pub roots: Vec<RootRecord>,
    pub damage: Option<Damage>,
}

/// Reports the share of a file's bytes that a pass has got through.
pub struct Meter<'a> {
    done: AtomicU64,
    total: u64,
    stage: Stage,
    progress: Progress<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(source: &Source, stage: Stage, progress: Progress<'a>) -> Self {
        Self { done: AtomicU64::new(0), total: source.length, stage, progress }
    }

    pub fn add(&self, bytes: &Range<u64>) -> Result<(), DumpError> {
        let done = self.done.fetch_add(bytes.end - bytes.start, Ordering::Relaxed);
        Ok((self.progress)(self.stage, done as f64 / self.total as f64)?)
    }
}

/// HotSpot writes all classes before the first object, and they tell how to size it.
pub fn leading_classes(source: &Source, contents: &Contents) -> Result<Vec<ClassDump>, DumpError> {
    let (mut window, mut classes) = (Window::new(source, BUFFER, contents.id_size), Vec::new());
    for segment in &contents.segments {
        window.move_to(segment.clone());
        while window.left() > 0 {
            match window.record() {
                Ok(Record::Class(class)) => classes.push(*class),
                Ok(Record::Root(_)) => {}
                Ok(Record::Object(_)) | Err(Stop::Short | Stop::Unknown) => return Ok(classes),
                Err(stop) => return Err(stop.into()),
            }
        }
    }
    Ok(classes)
}

impl Census {
    pub fn take(source: &Source, contents: &Contents, layout: Layout, progress: Progress) -> Result<Self, DumpError> {
        let meter = Meter::new(source, Stage::Counting, progress);
        let start = || (Self::default(), Window::new(source, BUFFER, contents.id_size));
        let parts = contents.segments.par_iter().try_fold(start, |(mut part, mut window), segment| {
            window.move_to(segment.clone());
            while window.left() > 0 {
                part.add_chunk(&mut window, layout, &meter)?;
            }
            Ok::<_, DumpError>((part, window))
        });
        let mut census = parts
            .map(|part| Ok(part?.0))
            .try_reduce(Self::default, |first, second| Ok::<_, DumpError>(first.join(second)))?;
        let mut first = 0;
        for chunk in &mut census.chunks {
            chunk.nodes = first..first + chunk.nodes.len();
            first = chunk.nodes.end;
        }
        Ok(census)
    }

    pub fn objects(&self) -> u64 {
        self.chunks.last().map_or(0, |last| last.nodes.end as u64)
    }

    fn add_chunk(&mut self, window: &mut Window, layout: Layout, meter: &Meter) -> Result<(), DumpError> {
        let (start, mut end, mut nodes) = (window.position(), window.position(), 0);
        while window.left() > 0 && end - start < CHUNK {
            match window.record() {
                Ok(Record::Object(Object { form, length, body, .. })) => {
                    let bytes = match form {
                        Form::Instance(_) => Bytes::ZERO,
                        Form::References(_) => layout.array_size(FieldType::Reference, length),
                        Form::Primitives(primitive) => layout.array_size(FieldType::Primitive(primitive), length),
                    };
                    self.counts.entry(form).or_default().add(Count { objects: 1, bytes, least_length: length });
                    window.skip(body)?;
                    nodes += 1;
                }
                Ok(Record::Class(class)) => {
                    self.classes.push(*class);
                    nodes += 1;
                }
                Ok(Record::Root(root)) => self.roots.push(root),
                Err(Stop::Short | Stop::Unknown) => {
                    self.damage.get_or_insert(Damage::Unreadable { at: end });
                    window.skip(window.left())?;
                    break;
                }
                Err(stop) => return Err(stop.into()),
            }
            end = window.position();
        }
        self.chunks.push(Chunk { bytes: start..end, nodes: 0..nodes });
        meter.add(&(start..end))
    }

    fn join(mut self, later: Self) -> Self {
        self.chunks.extend(later.chunks);
        self.classes.extend(later.classes);
        self.roots.extend(later.roots);
        later.counts.into_iter().for_each(|(form, count)| self.counts.entry(form).or_default().add(count));
        Self { damage: self.damage.or(later.damage), ..self }
    }
}
