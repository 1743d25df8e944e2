//! What a heap holds, and the steps that every collector takes on it.
//!
//! A collector sees [`Block`]s in [`Area`]s. A block is one object of a program or one cohort of many objects; the
//! first lives while a trace reaches it, the second by its survival curve.

mod area;
mod arena;
mod block;
mod checkpoint;
mod classes;
mod cohort;
mod counting;
mod direct;
mod driver;
mod elements;
mod free_list;
mod header;
mod inspect;
pub mod journal;
mod lifetime;
mod loans;
mod marking;
mod merge;
mod metaspace;
mod native;
mod objects;
mod observer;
mod references;
mod regions;
mod shape;
mod snapshot;
mod survival;
mod sweep;
mod tricolour;

pub use area::{Area, AreaId, Place};
pub use block::Block;
pub use checkpoint::FrozenHeap;
pub use classes::{DefinedClass, DefinedClasses};
pub use cohort::{Site, SiteId};
pub use direct::DirectMemory;
pub use driver::{Ending, Stop};
pub use lifetime::Lifetime;
pub use marking::{Barrier, Marking, Order};
pub use metaspace::Metaspace;
pub use native::Pool;
pub use objects::{Birth, Ref};
pub use observer::{Move, Observer, Step};
pub use references::{Cleared, SoftPolicy};
pub use shape::{Shape, ShapeId, Slot};
pub use snapshot::NamedRoot;

use crate::jvm::Layout;
use crate::units::{Bytes, Time};
use std::collections::VecDeque;

/// Every size and address in the simulated heap is a multiple of this.
pub const WORD: Bytes = Bytes::new(8);

#[derive(Clone)]
pub struct Heap {
    layout: Layout,
    shapes: Vec<Shape>,
    arena: arena::Arena,
    cohorts: cohort::Cohorts,
    areas: Vec<Area>,
    next_serial: u32,
    sweeps: u64,
    /// Where objects go without asking the collector: the thread's TLAB.
    buffer: objects::Buffer,
    /// Room that the collector has set aside for the one object that missed the buffer.
    grant: Option<Place>,
    /// Old objects that may refer to young ones, which is what dirty cards record.
    remembered: Vec<Ref>,
    /// The marking that goes on beside the program, if any.
    concurrent: Option<Box<Marking>>,
    /// References that a collection has cleared, until the program's reference handler takes them.
    pending: VecDeque<Ref>,
    /// When the last collection ended. Soft references know no other time.
    soft_clock: Time,
    /// Set for a workload. It fills any buffer evenly, so collectors lend it all the room up to their next decision.
    pub streams: bool,
    /// Without them, all areas count as old.
    pub has_generations: bool,
    pub direct: DirectMemory,
    pub metaspace: Metaspace,
    pub classes: DefinedClasses,
    pub observer: Option<Observer>,
}

impl Heap {
    pub fn new(layout: Layout, direct_limit: Bytes) -> Self {
        Self {
            layout,
            shapes: Vec::new(),
            arena: arena::Arena::new(),
            cohorts: cohort::Cohorts::default(),
            areas: Vec::new(),
            next_serial: 1,
            sweeps: 0,
            buffer: objects::Buffer::default(),
            grant: None,
            remembered: Vec::new(),
            concurrent: None,
            pending: VecDeque::new(),
            soft_clock: Time::ZERO,
            direct: DirectMemory::new(direct_limit),
            metaspace: Metaspace::default(),
            classes: DefinedClasses::default(),
            streams: false,
            has_generations: true,
            observer: None,
        }
    }

    /// The most memory of this computer that a program's objects may take.
    pub const HOST_LIMIT: Bytes = Bytes::gib(2);

    /// Whether the objects have outgrown [`Self::HOST_LIMIT`]. The run cannot go on then.
    pub fn is_exhausted(&self) -> bool {
        self.arena.is_exhausted()
    }

    /// The most cohorts, and the most runs of regions, that are followed. A collection may briefly triple the latter.
    pub const MOST_PIECES: usize = 250_000;

    /// Whether there are more than [`Self::MOST_PIECES`]. The run cannot go on then.
    pub fn is_splintered(&self) -> bool {
        self.areas.len().max(self.cohorts.count()) > Self::MOST_PIECES
    }

    /// How many objects and cohorts have been allocated.
    pub fn allocations(&self) -> u32 {
        self.next_serial.wrapping_sub(1)
    }
}
