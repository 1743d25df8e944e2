//! Memory outside the heap that cohorts hold: that of direct buffers, and of classes.

use super::Heap;
use super::cohort::Cohort;
use crate::timeline::{Occupancy, Usage};
use crate::units::{Bytes, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Direct,
    Metaspace,
}

impl Heap {
    /// With the memory outside the heap, and no spaces yet.
    pub fn occupancy(&self, heap: Usage) -> Occupancy {
        let (direct, metaspace) = (Some(self.direct.usage()), Some(self.metaspace.usage()));
        Occupancy { heap, direct, metaspace, ..Occupancy::default() }
    }

    /// What can be taken from a pool without a collection.
    pub fn room_in(&self, pool: Pool) -> Bytes {
        match pool {
            Pool::Direct => self.direct.usage().free(),
            Pool::Metaspace => self.metaspace.room(),
        }
    }

    /// For new objects of a cohort. There must be room.
    pub(super) fn hold_native(&mut self, pool: Pool, size: Bytes) {
        self.cohorts.native[pool as usize] += size;
        match pool {
            Pool::Direct => drop(self.direct.reserve(size)),
            Pool::Metaspace => self.metaspace.load(size),
        }
    }

    /// Tells how much less the cohorts hold now that each has only `live` bytes.
    fn let_go(&mut self, pool: Pool, live: impl Fn(&Self, &Cohort) -> Bytes) -> Bytes {
        let before = self.cohorts.native[pool as usize];
        if before.is_zero() {
            return Bytes::ZERO;
        }
        let held = self.cohorts.in_use().filter_map(|cohort| {
            let site = &self.cohorts.sites[cohort.site.0 as usize];
            let (_, each) = site.native.filter(|native| native.0 == pool)?;
            Some(each.scaled(live(self, cohort).share_of(site.object_size)))
        });
        let freed = before - held.sum();
        self.cohorts.native[pool as usize] -= freed;
        freed
    }

    /// A buffer's memory goes as soon as any collection finds the buffer dead.
    pub(super) fn release_dead_buffers(&mut self) {
        let freed = self.let_go(Pool::Direct, |_, cohort| cohort.live);
        self.direct.release(freed);
    }

    /// Only a collection that has traced the whole heap unloads classes. Tells how much Metaspace that freed.
    pub fn unload_classes(&mut self, now: Time) -> Bytes {
        let freed =
            self.let_go(Pool::Metaspace, |heap, cohort| heap.cohorts.live_of(cohort, now)) + self.classes.unload();
        self.metaspace.unload(freed);
        freed
    }
}
