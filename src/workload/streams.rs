//! The sites of a workload as the driver plays them: each with one curve, and either small objects or large ones.

use super::{Lifetime, Memory, Site, Workload};
use crate::graph::RootKind;
use crate::heap::{self, Heap, Pool, SiteId, WORD};
use crate::units::{Bytes, Rate, Time};

/// A JVM fills its heap at about the first rate as it starts, and loads classes at about the second.
const RESIDENT_RATE: Rate = Rate::per_second(Bytes::gib(2));
const CLASS_RATE: Rate = Rate::per_second(Bytes::mib(16));
const CLASS_SIZE: Bytes = Bytes::kib(4);
/// What a direct buffer with its cleaner, and a class with its name, take in the heap.
const BUFFER_IN_HEAP: Bytes = Bytes::new(136);
const CLASS_IN_HEAP: Bytes = Bytes::new(192);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Flows into the buffer with the others.
    Bulk,
    /// The same, and each object holds this much of a pool.
    Native(Pool, Bytes),
    /// So large that the collector places each object by itself. Sizes are spread over this range.
    Single { least: Bytes, most: Bytes, made: u64 },
}

#[derive(Clone)]
pub struct Stream {
    pub site: SiteId,
    pub kind: Kind,
    /// In the heap, of the next object.
    pub object: Bytes,
    /// Bytes of the heap in a nanosecond, at a load of 1.
    pub rate: f64,
    pub is_steady: bool,
    pub ends: Time,
    /// Bytes that are due and make no whole object yet, or have not found room.
    pub owed: f64,
}

/// Evenly spread over 0 to 1 from the first few on, so that no seed is needed and few objects give the right mean.
pub fn spread(index: u64, irrational: f64) -> f64 {
    (0.5 + index as f64 * irrational).fract()
}

fn root_of(site: &Site) -> (RootKind, String, String) {
    let path = site.held_by.trim();
    let (kind, path) =
        path.strip_prefix("static ").map_or((RootKind::Local, path), |rest| (RootKind::Static, rest.trim()));
    let (owner, name) = path.split_once('.').unwrap_or(("", if path.is_empty() { &site.name } else { path }));
    (kind, owner.to_owned(), name.to_owned())
}

/// Objects of `largest_bulk` or more are allocated one by one.
pub fn of(workload: &Workload, heap: &mut Heap, largest_bulk: Bytes) -> Vec<Stream> {
    let mut streams = Vec::new();
    let resident = Site::new("resident", RESIDENT_RATE, Bytes::kib(1), Lifetime::Forever);
    let classes = Site { memory: Memory::Metaspace, ..Site::new("classes", CLASS_RATE, CLASS_SIZE, Lifetime::Forever) };
    for (site, amount) in
        [(resident, workload.resident), (classes, workload.classes)].into_iter().filter(|pair| !pair.1.is_zero())
    {
        let ends = Time::from_secs_f64(amount.as_f64() / site.rate.bytes_per_second());
        let site = Site { held_by: format!("static Service.{}", site.name), steady: true, ..site };
        add(&mut streams, heap, &site, largest_bulk, ends);
    }
    for site in &workload.sites {
        add(&mut streams, heap, site, largest_bulk, Time::MAX);
    }
    streams
}

fn add(streams: &mut Vec<Stream>, heap: &mut Heap, site: &Site, largest_bulk: Bytes, ends: Time) {
    let (least, most) = (site.object_size.least, site.object_size.most);
    let mean = |least: Bytes, most: Bytes| (least / 2 + most / 2).align_up(WORD);
    let native =
        |pool, in_heap: Bytes| (Kind::Native(pool, mean(least, most)), in_heap, in_heap.share_of(mean(least, most)));
    let edge = largest_bulk.clamp(least, most);
    // With sizes spread evenly, the bytes below a size grow with its square.
    let square = |size: Bytes| size.as_f64().powi(2);
    let bulk = if least == most {
        f64::from(most < largest_bulk)
    } else {
        (square(edge) - square(least)) / (square(most) - square(least))
    };
    let ways = match site.memory {
        Memory::Direct => vec![native(Pool::Direct, BUFFER_IN_HEAP)],
        Memory::Metaspace => vec![native(Pool::Metaspace, CLASS_IN_HEAP)],
        Memory::Heap => {
            vec![
                (Kind::Bulk, mean(least, edge), bulk),
                (Kind::Single { least: edge, most, made: 0 }, mean(edge, most), 1.0 - bulk),
            ]
        }
    };
    for (kind, object, factor) in ways {
        for (share, lifetime) in site.lifetime.parts() {
            let rate = site.rate.bytes_per_second() / 1e9 * factor * share;
            if rate > 0.0 {
                let native = if let Kind::Native(pool, size) = kind { Some((pool, size)) } else { None };
                let defined =
                    heap::Site { name: site.name.clone(), object_size: object, lifetime, root: root_of(site), native };
                let (site, is_steady) = (heap.define_site(defined), site.steady);
                streams.push(Stream { site, kind, object, rate, is_steady, ends, owed: 0.0 });
            }
        }
    }
}

impl Stream {
    pub fn is_single(&self) -> bool {
        matches!(self.kind, Kind::Single { .. })
    }

    pub fn whole_objects(&self) -> u64 {
        (self.owed / self.object.as_f64()) as u64
    }

    /// Counts the object that has just been placed, and chooses the size of the next. Tells the luck of the former.
    pub fn next_single(&mut self) -> f64 {
        let Kind::Single { least, most, made } = &mut self.kind else { return 0.5 };
        *made += 1;
        self.owed -= self.object.as_f64();
        self.object = (*least + (*most - *least).scaled(spread(*made, std::f64::consts::SQRT_2))).align_up(WORD);
        spread(*made, std::f64::consts::GOLDEN_RATIO)
    }
}
