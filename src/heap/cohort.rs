//! Cohorts: the objects that one site allocated in one stretch of time, kept as a single block.

use super::header::Header;
use super::{Block, Heap, Lifetime, Place, Pool, SoftPolicy, Step, WORD};
use crate::graph::{RootKind, Serial};
use crate::timeline::Age;
use crate::units::{Bytes, Time};
use std::ops::{Index, IndexMut, Range};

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
    /// What each object holds outside the heap.
    pub native: Option<(Pool, Bytes)>,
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
    /// Set for one large object, which lives for as long as the curve stays above this.
    pub luck: Option<f64>,
}

#[derive(Clone, Default)]
pub(super) struct Cohorts {
    pub sites: Vec<Site>,
    /// By site: its place in the order in which a trace reaches them.
    ranks: Vec<u32>,
    all: Vec<Cohort>,
    unused: Vec<CohortId>,
    /// How long the last collection let soft references be idle.
    soft_idle: Time,
    /// What they hold of each [`Pool`].
    pub native: [Bytes; 2],
    /// How often a trace has asked a curve.
    judged: u64,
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

    pub fn rank_of(&self, site: SiteId) -> u32 {
        self.ranks[site.0 as usize]
    }

    pub fn count(&self) -> usize {
        self.all.len() - self.unused.len()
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
        self[id].size = Bytes::ZERO;
        self.unused.push(id);
    }

    pub fn in_use(&self) -> impl Iterator<Item = &Cohort> {
        self.all.iter().filter(|cohort| !cohort.size.is_zero())
    }

    pub fn lifetime_of(&self, id: CohortId) -> Lifetime {
        self.in_effect(self.site_of(id).lifetime)
    }

    fn in_effect(&self, lifetime: Lifetime) -> Lifetime {
        if let Lifetime::Soft { in_use } = lifetime { Lifetime::Fixed(in_use + self.soft_idle) } else { lifetime }
    }

    pub fn live_at(&self, id: CohortId, now: Time) -> Bytes {
        self.live_of(&self[id], now)
    }

    pub fn live_of(&self, cohort: &Cohort, now: Time) -> Bytes {
        let site = &self.sites[cohort.site.0 as usize];
        let share = self.in_effect(site.lifetime).survival(now - cohort.born.end, now - cohort.born.start);
        match (cohort.luck, cohort.weight * share) {
            (Some(luck), _) if share > luck => cohort.size,
            (Some(_), _) => Bytes::ZERO,
            // A curve never reaches zero, but objects are whole.
            (None, live) if live < site.object_size.min(cohort.size).as_f64() / 2.0 => Bytes::ZERO,
            (None, live) => Bytes::new((live + 0.5) as u64).align_up(WORD).min(cohort.size),
        }
    }

    /// Finds what is live. Tells how many soft references that cleared.
    pub fn judge(&mut self, id: CohortId, now: Time, soft: SoftPolicy) -> u64 {
        self.judged += 1;
        self.soft_idle = if let SoftPolicy::IdleLongerThan(limit) = soft { limit } else { Time::ZERO };
        let (live, Site { lifetime, object_size, .. }) = (self.live_at(id, now), self.site_of(id));
        let (lifetime, object_size, idle) = (*lifetime, *object_size, self.soft_idle);
        let cohort = &mut self[id];
        let died = std::mem::replace(&mut cohort.live, live) - live;
        cohort.judged_at = now;
        let Lifetime::Soft { in_use } = lifetime else { return 0 };
        // What has been cleared must stay so under a milder policy.
        (cohort.born.start, cohort.weight) =
            (cohort.born.start.max(now - in_use - idle).min(cohort.born.end), live.as_f64());
        died.get() / object_size.get()
    }
}

impl Heap {
    pub fn define_site(&mut self, site: Site) -> SiteId {
        let Cohorts { sites, ranks, .. } = &mut self.cohorts;
        // No HotSpot rule, but what matches real runs best: longer-lived sites are reached first, immortal ones last.
        let mean = site.lifetime.mean();
        let rank = sites.iter().filter(|other| other.lifetime.mean() >= mean).count() as u32;
        ranks.iter_mut().for_each(|other| *other += u32::from(*other >= rank));
        ranks.push(rank);
        sites.push(site);
        SiteId(sites.len() as u32 - 1)
    }

    /// How many cohorts all traces have gone through, which is most of what a workload costs this computer.
    pub fn cohorts_judged(&self) -> u64 {
        self.cohorts.judged
    }

    /// Whole objects of a site, in a buffer that has room for them.
    pub fn allocate_cohort(&mut self, site: SiteId, born: Range<Time>, size: Bytes) {
        if let Some((place, _)) = self.take_room(size) {
            self.place_cohort(site, born, place, size);
            let Site { native, object_size, .. } = self.cohorts.sites[site.0 as usize];
            native.into_iter().for_each(|(pool, each)| self.hold_native(pool, each * (size.get() / object_size.get())));
        }
    }

    /// One large object, for which the collector has made room. The less `luck` it needs, the longer it lives.
    pub fn allocate_single(&mut self, site: SiteId, now: Time, size: Bytes, luck: f64) {
        let block = self.take_room(size).map(|(place, _)| self.place_cohort(site, now..now, place, size));
        if let Some(id) = block.and_then(Block::cohort) {
            self.cohorts[id].luck = Some(luck);
        }
    }

    /// `size` is a whole number of words.
    pub fn place_cohort(&mut self, site: SiteId, born: Range<Time>, place: Place, size: Bytes) -> Block {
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
            luck: None,
        };
        let block = Block::from(self.cohorts.add(cohort));
        self.area_mut(place.area()).blocks.push(block);
        self.observe(block, |heap| Step::Allocated(heap.area(place.area()).space));
        block
    }

    /// Splits off as much as fits in `room`, if that is at least one object.
    pub(super) fn split_cohort(&mut self, id: CohortId, room: Bytes) -> Option<CohortId> {
        let size = room.align_down(WORD);
        let is_possible = size >= self.cohorts.site_of(id).object_size && self.cohorts[id].luck.is_none();
        is_possible.then(|| self.divide_cohort(id, size))
    }

    /// Splits off `size` bytes, a whole number of words.
    pub(super) fn divide_cohort(&mut self, id: CohortId, size: Bytes) -> CohortId {
        let lifetime = self.cohorts.lifetime_of(id);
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
        self.cohorts.add(part)
    }
}
