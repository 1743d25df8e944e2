//! The heap of equal regions that G1, ZGC and Shenandoah share. It has no policy: it takes the steps that they ask for.
//!
//! The unit is the [`Span`]: regions of one [`Kind`] that hold the same mixture, as one area of the heap. A program's
//! span is one region, one page or one large object. A workload's may be thousands of regions, which then cost as much
//! as one; it is [split](Regions::split) only when its regions part ways.
//!
//! - Allocation: [`Regions::open`] a span and [fill](Regions::fill) it through a TLAB, [`Regions::lend`] a workload many
//!   regions at once, or [`Regions::grant_large`]. Call [`Regions::take_back`] before counting or collecting.
//! - Marking beside the program: [`Regions::start_marking`], [`Regions::finish_marking`], [`Regions::free_dead_spans`].
//! - Moving: [`Regions::copy_out`] after a marking, [`Regions::evacuate`] with a trace of its own, [`Regions::compact`].

mod allocate;
mod beside;
mod compact;
mod destination;
mod evacuate;
mod free;
mod ledger;
mod map;
mod mark;
mod span;

pub use compact::{Compacted, Compaction};
pub use destination::Destination;
pub use evacuate::{Evacuated, Evacuation};
pub use span::{Kind, Span, SpanId};

use crate::heap::Heap;
use crate::timeline::{RegionVerdict, Role, Space};
use crate::units::Bytes;
use free::{FreeRuns, Run};
use std::ops::{Index, IndexMut};
use strum::VariantArray;

/// All spans of one role.
#[derive(Clone, Debug, Default)]
struct Roster {
    spans: Vec<SpanId>,
    regions: u32,
    /// The same by [`Space`].
    regions_in: [u32; Space::VARIANTS.len()],
    used: Bytes,
}

#[derive(Clone)]
pub struct Regions {
    /// Of one region.
    pub size: Bytes,
    /// In a heap of the largest size.
    pub max: u32,
    committed: u32,
    free: FreeRuns,
    /// By the index of their areas. Those without regions wait in `spare`.
    spans: Vec<Span>,
    spare: Vec<SpanId>,
    rosters: [Roster; Role::VARIANTS.len()],
    /// The span that the program's buffer lies in, and whether the buffer's rest comes back.
    filling: Option<(SpanId, bool)>,
    /// What was freed since [`Self::forget_emptied`], for the map.
    emptied: Vec<(Run, RegionVerdict)>,
}

impl Index<SpanId> for Regions {
    type Output = Span;

    fn index(&self, id: SpanId) -> &Span {
        &self.spans[id.index()]
    }
}

impl IndexMut<SpanId> for Regions {
    fn index_mut(&mut self, id: SpanId) -> &mut Span {
        &mut self.spans[id.index()]
    }
}

impl Regions {
    /// The heap must have no areas but those made here.
    pub fn new(size: Bytes, initial: Bytes, max: Bytes) -> Self {
        let [committed, max] = [initial, max].map(|bytes| bytes.get().div_ceil(size.get()) as u32);
        let (spans, spare, rosters, filling, emptied) = Default::default();
        Self { size, max, committed, free: FreeRuns::new(max), spans, spare, rosters, filling, emptied }
    }

    pub fn bytes(&self, regions: u32) -> Bytes {
        self.size * u64::from(regions)
    }

    /// How many regions it takes to hold `bytes`.
    pub fn holding(&self, bytes: Bytes) -> u32 {
        u32::try_from(bytes.get().div_ceil(self.size.get())).unwrap_or(u32::MAX)
    }

    pub fn committed(&self) -> u32 {
        self.committed
    }

    /// Grows or shrinks the heap as far as it can. It also grows by itself when a span needs regions.
    pub fn commit(&mut self, regions: u32) {
        self.committed = regions.clamp(self.in_use(), self.max);
    }

    pub fn in_use(&self) -> u32 {
        self.rosters.iter().map(|roster| roster.regions).sum()
    }

    /// Not in use, be they committed or not.
    pub fn available(&self) -> u32 {
        self.max - self.in_use()
    }

    pub fn longest_free_run(&self) -> u32 {
        self.free.longest()
    }

    pub fn count(&self, role: Role) -> u32 {
        self.rosters[role as usize].regions
    }

    pub fn count_in(&self, role: Role, space: Space) -> u32 {
        self.rosters[role as usize].regions_in[space as usize]
    }

    /// In no particular order.
    pub fn spans(&self, role: Role) -> &[SpanId] {
        &self.rosters[role as usize].spans
    }

    pub fn all_spans(&self) -> Vec<SpanId> {
        self.rosters.iter().flat_map(|roster| &roster.spans).copied().collect()
    }

    /// Up to the tops of all spans of a role, less what is only lent.
    pub fn used(&self, heap: &Heap, role: Role) -> Bytes {
        let counted = self.rosters[role as usize].used;
        let filling = self.filling.filter(|&(id, _)| self[id].kind.role == role);
        filling.map_or(counted, |(id, _)| counted - self[id].counted + self.top(heap, id))
    }

    pub fn top(&self, heap: &Heap, id: SpanId) -> Bytes {
        heap.area(id).top - if self.filling == Some((id, true)) { heap.lent_in(id) } else { Bytes::ZERO }
    }

    /// What the last marking found, plus all that has come since.
    pub fn live(&self, heap: &Heap, id: SpanId) -> Option<Bytes> {
        self[id].marked.map(|marked| marked + (self.top(heap, id) - self[id].top_at_mark))
    }
}
