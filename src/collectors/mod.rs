//! The collectors: when each one collects and which kind, apart from the steps that they share.

mod averages;
mod cms;
mod costs;
mod g1;
mod generational;
mod low_pause;
mod parallel;
mod references;
pub mod regional;
mod request;
mod serial;
mod shenandoah;
mod startup;
mod textbook;
mod tlab;
mod world;
mod zgc;

pub use request::Request;
pub use world::World;

use crate::heap::Heap;
use crate::jvm::{self, Settings};
use crate::timeline::{Ages, Occupancy, OldMap, RegionMap};
use crate::units::{Bytes, Time};

/// The answer to a request for memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allocation {
    /// The heap has a buffer or a grant that the object fits.
    Granted,
    /// With the message of the `OutOfMemoryError`.
    Refused(&'static str),
}

/// Lets a checkpoint copy a collector whose type it does not know.
pub trait Duplicate {
    fn duplicate(&self) -> Box<dyn Collector>;
}

impl<C: Collector + Clone + 'static> Duplicate for C {
    fn duplicate(&self) -> Box<dyn Collector> {
        Box::new(self.clone())
    }
}

pub trait Collector: Duplicate + Send + Sync {
    /// Makes room for an object that missed the heap's buffer, collecting if need be.
    fn allocate(&mut self, world: &mut World, size: Bytes) -> Allocation;

    fn collect(&mut self, world: &mut World, request: Request);

    /// What the JVM does between an uncaught `OutOfMemoryError` and its exit, where that takes collections.
    fn report_out_of_memory(&mut self, _world: &mut World) {}

    /// From this size on, the objects of a workload come to [`Self::allocate`] one by one.
    fn largest_bulk_object(&self, heap: &Heap) -> Bytes;

    /// When work beside the program next needs [`Self::advance`].
    fn next_event(&self) -> Option<Time> {
        None
    }

    fn advance(&mut self, _world: &mut World) {}

    /// For work that keeps step with a program: after how many statements [`Self::follow`] is next due.
    fn statements_per_turn(&self) -> Option<u64> {
        None
    }

    fn follow(&mut self, _world: &mut World) {}

    fn occupancy(&self, heap: &Heap) -> Occupancy;

    /// `None` where objects have no age.
    fn ages(&self) -> Option<Ages> {
        None
    }

    /// `None` where the old generation's free space is always in one piece.
    fn old_map(&self, _heap: &Heap) -> Option<OldMap> {
        None
    }

    /// `None` where the heap is not divided into regions.
    fn region_table(&self) -> Option<&regional::Regions> {
        None
    }

    fn regions(&self, heap: &Heap) -> Option<RegionMap> {
        Some(self.region_table()?.map(heap))
    }

    /// `Runtime.maxMemory()`.
    fn max_memory(&self, heap: &Heap) -> Bytes {
        self.region_table().map_or_else(|| self.occupancy(heap).heap.capacity, |regions| regions.bytes(regions.max))
    }
}

/// Lays out an empty heap and puts the JVM's own objects in it.
pub fn start(settings: &Settings, heap: &mut Heap) -> Box<dyn Collector> {
    if let Some(kind) = settings.textbook {
        return textbook::start(kind, settings, heap);
    }
    let generations = || settings.generations.expect("ergonomics sizes this collector's generations");
    let region = || settings.region.expect("ergonomics sizes this collector's regions");
    match settings.collector {
        jvm::Collector::Serial => Box::new(serial::Serial::new(settings, generations(), heap)),
        jvm::Collector::Parallel => Box::new(parallel::Parallel::new(settings, generations(), heap)),
        jvm::Collector::Cms => Box::new(cms::Cms::new(settings, generations(), heap)),
        jvm::Collector::G1 => Box::new(g1::G1::new(settings, region(), heap)),
        jvm::Collector::Zgc => Box::new(zgc::Zgc::new(settings, heap)),
        jvm::Collector::Shenandoah => Box::new(shenandoah::Shenandoah::new(settings, region(), heap)),
    }
}
