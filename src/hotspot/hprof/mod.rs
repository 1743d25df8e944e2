//! Reads HPROF heap dumps: first a histogram, in one pass, and then the whole graph, in two more.
//!
//! The file is read in pieces and never mapped, so one that shrinks meanwhile is an error and not a crash.

mod addresses;
mod census;
mod classes;
mod contents;
mod linking;
mod packing;
mod records;
mod roots;
mod source;
mod values;
mod window;

pub use packing::{Header, Packing};
pub use source::{LARGEST_UNZIPPED, Stamp, is_dump};

use crate::graph::{Cancelled, Histogram, Progress, Snapshot};
use crate::jvm::Layout;
use crate::units::Bytes;
use census::Census;
use classes::Catalogue;
use contents::Contents;
use source::Source;
use std::io;
use std::path::Path;
use std::sync::Arc;

/// Of objects, and of their references. Both are counted in 32 bits.
pub const MOST_OBJECTS: u64 = 2_000_000_000;
pub const MOST_REFERENCES: u64 = 4_000_000_000;
/// Of memory, for retained sizes.
const FOR_EACH_OBJECT: Bytes = Bytes::new(45);

#[derive(Debug)]
pub enum DumpError {
    Read(io::Error),
    NotADump,
    Android,
    /// It ends or breaks off before its first object.
    NoObjects(Option<Damage>),
    /// It is no longer as it was when the reading began.
    Changed,
    TooLarge,
    /// The system will not give this much, which retained sizes need.
    NoMemory(Bytes),
    Unzip(io::Error),
    Cancelled,
}

impl From<Cancelled> for DumpError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Why a dump gives only part of its heap. Offsets count in the unzipped file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Damage {
    /// The rest of this record's segment is left out.
    Unreadable {
        at: u64,
    },
    CutOff {
        at: u64,
    },
}

/// What there is to say about a dump beside its objects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facts {
    pub stamp: Stamp,
    /// The one that the sizes follow.
    pub layout: Layout,
    /// What the dump itself tells. `None` where it lacks the classes that tell it, and the usual one is assumed.
    pub inferred: Option<Packing>,
    pub damage: Option<Damage>,
}

pub struct Dump {
    pub facts: Facts,
    /// With no retained sizes.
    pub histogram: Histogram,
    parsed: Arc<Parsed>,
}

struct Parsed {
    source: Source,
    contents: Contents,
    census: Census,
    catalogue: Catalogue,
}

impl Dump {
    /// Plain or gzipped. `packing` overrides the one that is inferred.
    pub fn open(path: &Path, packing: Option<Packing>, progress: Progress) -> Result<Self, DumpError> {
        let source = Source::open(path, progress)?;
        let contents = Contents::read(&source, progress)?;
        let (layout, inferred) = packing::infer(&contents, &census::leading_classes(&source, &contents)?, packing);
        let census = Census::take(&source, &contents, layout, progress)?;
        let damage = contents
            .damage
            .into_iter()
            .chain(census.damage)
            .max_by_key(|damage| matches!(damage, Damage::CutOff { .. }));
        match census.objects() {
            0 => return Err(DumpError::NoObjects(damage)),
            MOST_OBJECTS.. => return Err(DumpError::TooLarge),
            _ => {}
        }
        let catalogue = Catalogue::new(&contents, &census, layout);
        let facts = Facts { stamp: source.stamp, layout, inferred, damage };
        Ok(Self {
            facts,
            histogram: catalogue.histogram(),
            parsed: Arc::new(Parsed { source, contents, census, catalogue }),
        })
    }

    /// It takes about as much memory as the file is large.
    pub fn snapshot(&self, progress: Progress) -> Result<Snapshot, DumpError> {
        let (needed, mut probe) = (FOR_EACH_OBJECT * self.parsed.census.objects(), Vec::<u8>::new());
        // Any later refusal of memory would end the process.
        probe.try_reserve_exact(needed.get().try_into().unwrap_or(usize::MAX)).or(Err(DumpError::NoMemory(needed)))?;
        drop(std::hint::black_box(probe));
        let (mut graph, held) = linking::graph(&self.parsed, self.facts.layout, progress)?;
        let values = values::DumpValues(self.parsed.clone());
        let threads = roots::add(&mut graph, &held, &values);
        self.parsed.source.check_unchanged()?;
        Ok(Snapshot::new(graph, threads, Box::new(values), progress)?)
    }
}
