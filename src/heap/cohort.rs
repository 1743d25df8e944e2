//! Cohorts: the objects that one site allocated in one stretch of time, kept as a single block.

use super::header::Header;
use super::{Block, Heap, Lifetime, Place, Step};
use crate::graph::{RootKind, Serial};
use crate::timeline::Age;
use crate::units::{Bytes, Time};
use std::ops::{Index, IndexMut, Range};

const WORD: Bytes = Bytes::new(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SiteId(pub(super) u32);

/// A place in a program that allocates objects of one size and one lifetime.
#[derive(Clone, Debug)]
pub struct Site {
    pub name: String,
    pub object_size: Bytes,
    pub lifetime: Lifetime,
    /// The root that holds its live objects: kind, owner and name.
    pub root: (RootKind, String, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CohortId(pub u32);

#[derive(Clone)]
pub(super) struct Cohort {
    pub site: SiteId,
    pub serial: Serial,
    pub born: Range<Time>,
    /// The bytes that were born. What is live always follows from this and the curve, never from an earlier result.
    pub weight: f64,
    pub place: Place,
    pub size: Bytes,
    /// As of `judged_at`.
    pub live: Bytes,
    pub judged_at: Time,
    pub age: Age,
    /// The marks of a [`Header`].
    pub flags: u32,
}

#[derive(Clone, Default)]
pub(super) struct Cohorts {
    pub sites: Vec<Site>,
    all: Vec<Cohort>,
    unused: Vec<CohortId>,
}

impl Index<CohortId> for Cohorts {
    type Output = Cohort;

    fn index(&self, id: CohortId) -> &Cohort {
        &self.all[id.0 as usize]
    }
}

impl IndexMut<CohortId> for Cohorts {
    fn index_mut(&mut self, id: CohortId) -> &mut Cohort {
        &mut self.all[id.0 as usize]
    }
}

impl Cohorts {
    pub fn site_of(&self, id: CohortId) -> &Site {
        &self.sites[self[id].site.0 as usize]
    }

    fn add(&mut self, cohort: Cohort) -> CohortId {
        if let Some(id) = self.unused.pop() {
            self[id] = cohort;
            return id;
        }
        self.all.push(cohort);
        CohortId(self.all.len() as u32 - 1)
    }

    pub fn remove(&mut self, id: CohortId) {
        self.unused.push(id);
    }

    pub fn live_at(&self, id: CohortId, now: Time) -> Bytes {
        let (cohort, site) = (&self[id], self.site_of(id));
        let live = cohort.weight * site.lifetime.survival(now - cohort.born.end, now - cohort.born.start);
        // A curve never reaches zero, but objects are whole.
        if live < site.object_size.min(cohort.size).as_f64() / 2.0 {
            return Bytes::ZERO;
        }
        Bytes::new(live.round() as u64).align_up(WORD).min(cohort.size)
    }
}

impl Heap {
    pub fn define_site(&mut self, site: Site) -> SiteId {
        self.cohorts.sites.push(site);
        SiteId(self.cohorts.sites.len() as u32 - 1)
    }

    /// `size` is a whole number of words.
    pub fn place_cohort(&mut self, site: SiteId, born: Range<Time>, place: Place, size: Bytes) {
        let cohort = Cohort {
            site,
            serial: self.take_serial(),
            judged_at: born.end,
            born,
            weight: size.as_f64(),
            place,
            size,
            live: size,
            age: 0,
            flags: self.birth_flags(place) & Header::MARKED,
        };
        let block = Block::from(self.cohorts.add(cohort));
        self.area_mut(place.area()).blocks.push(block);
        self.observe(block, |heap| Step::Allocated(heap.area(place.area()).space));
    }

    /// Splits off as much as fits in `room`, if that is at least one object.
    pub(super) fn split_cohort(&mut self, id: CohortId, room: Bytes) -> Option<CohortId> {
        let site = self.cohorts.site_of(id);
        let (size, lifetime) = (room.align_down(WORD), site.lifetime);
        if size < site.object_size {
            return None;
        }
        let rest = &mut self.cohorts[id];
        let share = size.share_of(rest.size);
        // No sweep will come by to take the mark of this pause off the part.
        let flags = rest.flags & !Header::VISITED;
        let mut part = Cohort { flags, size, live: size, weight: rest.weight * share, ..rest.clone() };
        rest.size -= size;
        (rest.live, rest.weight) = (rest.size, rest.weight - part.weight);
        if let Lifetime::Fixed(life) = lifetime {
            // Objects of one lifetime die in the order of their birth. The part takes the latest born.
            let first_alive = rest.born.start.max(rest.judged_at - life).min(rest.born.end);
            let edge = rest.born.end - (rest.born.end - first_alive).scaled(share);
            (part.born, part.weight) = (edge..rest.born.end, size.as_f64());
            (rest.born, rest.weight) = (first_alive..edge, rest.size.as_f64());
        }
        Some(self.cohorts.add(part))
    }
}
