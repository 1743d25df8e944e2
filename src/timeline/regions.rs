//! A heap that is divided into regions, as a map shows it.

use crate::units::{Bytes, Time};

/// What a region is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    /// Reserved, but without memory behind it.
    Uncommitted,
    Free,
    Eden,
    Survivor,
    Old,
    /// In a heap without generations.
    Regular,
    /// One large object has it to itself. ZGC calls that a large page.
    Humongous,
}

/// How far a region has come towards being evacuated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    None,
    /// Worth evacuating, and waiting for its turn.
    Candidate,
    /// In the collection set that is being evacuated, or that the next pause will evacuate.
    Chosen,
    /// The last collection emptied it. It may be in use again.
    Emptied,
}

/// Why a region was or was not chosen at the last selection. Sizes are those of one region or page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RegionVerdict {
    /// Every young collection takes all young regions.
    Young,
    /// Nothing in it was alive, so it was freed without copying.
    AllGarbage,
    /// A large object is never copied.
    Humongous,
    /// It was filled after marking began, so all of it counts as live.
    NewSinceMarking,
    TooLive {
        live: Bytes,
        limit: Bytes,
    },
    /// `rank` counts from 1, among `of` candidates with the most garbage for their cost first.
    Ranked {
        rank: u32,
        of: u32,
        garbage: Bytes,
        cost: Time,
    },
    /// All that the remaining candidates would free is within the waste that is tolerated.
    NotWorthIt {
        garbage: Bytes,
        tolerated: Bytes,
    },
    /// Relocating it would take as many pages as it frees.
    FreesNoPage,
    /// The regions with more garbage had used up what one cycle may copy.
    OverBudget {
        budget: Bytes,
    },
    /// Nearly all garbage was in wholly dead regions, so the cycle moved nothing.
    ShortCycle,
    /// There was no room for its live objects, so they stayed.
    EvacuationFailed {
        live: Bytes,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub role: Role,
    pub used: Bytes,
    /// As of the last marking, plus what has come since. `None` if no marking has seen it.
    pub live: Option<Bytes>,
    /// It belongs to the same large object or page as the region before it.
    pub continues: bool,
    pub selection: Selection,
    pub verdict: Option<RegionVerdict>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RegionMap {
    pub region_size: Bytes,
    /// In address order, up to the largest size of the heap.
    pub regions: Vec<Region>,
    /// Of a heap with more than [`Self::MOST`] regions, only one in so many is listed.
    pub stride: usize,
}

impl RegionMap {
    pub const MOST: usize = 1 << 15;
}

/// The objects of one class, or of one site of a workload.
#[derive(Clone, Debug, PartialEq)]
pub struct Holding {
    pub name: String,
    pub objects: u64,
    pub bytes: Bytes,
}

/// A closer look at one region.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RegionDetail {
    /// Largest first. Dead objects count until a collection has found them dead.
    pub contents: Vec<Holding>,
    /// The other regions that refer into it, each with its number of references. `None` for a workload.
    pub referrers: Option<Vec<(usize, u64)>>,
}
