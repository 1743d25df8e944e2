//! The decisions that only G1 makes. Counts of regions are `u32`.

use crate::jvm::Flag;
use crate::units::{Bytes, Time};

/// What set the size of the next Eden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EdenLimit {
    Fixed,
    PauseGoal,
    /// The least size, although the pause goal asks for less.
    Least,
    Most,
    RoomToCopy,
    Reserve,
    MixedPhase,
    PauseInterval,
}

/// Why a mixed pause took no more old regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MixedLimit {
    AllTaken,
    /// The young size is fixed, so it takes only the least share.
    Share,
    /// The same share, although the pause goal leaves no time for it.
    OverGoal,
    PauseGoal,
    Most,
    Waste,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum HeapGoal {
    Demand,
    GcTime,
    MinFree,
    MaxFree,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum G1Reason {
    // Why the pause began.
    EdenUsedUp { regions: u32, size: Bytes },
    NoFreeRegion { eden: u32, target: u32 },
    Preventive { needed: u32, free: u32 },
    HumongousOverThreshold { request: Bytes, occupied: Bytes, threshold: Bytes },
    NoAdjacentRegions { request: Bytes, needed: u32, longest: u32, free: u32 },
    Periodic { interval: Time },
    StillNoRegion { request: Bytes },
    ReportingError,
    MarkingDone { length: Time },
    CleaningUp,

    // What it did.
    Evacuated { regions: u32, freed: Bytes, copied: Bytes },
    SurvivorsOverflowed { bytes: Bytes, regions: u32 },
    HumongousAllocated { objects: u32, regions: u32, unused: Bytes },
    HumongousReclaimed { objects: u32, regions: u32 },
    Cards { queued: u64, refined: u64 },
    Mixed { taken: u32, left: u32, garbage: Bytes, limit: MixedLimit },
    RetriedRegions { regions: u32 },
    EvacuationFailed { stranded: Bytes, regions: u32 },
    StartedMarking,
    MarkingUndone { occupied: Bytes, threshold: Bytes },
    Marked { live: Bytes, added: Bytes },
    FreedEmpty { regions: u32 },
    Candidates { regions: u32, garbage: Bytes, too_live: u32, dropped: u32 },
    NoMixed { garbage: Bytes, tolerated: Bytes },
    RememberedSets { cards: u64, bytes: Bytes },
    SideTables { bytes: Bytes },
    PreparedMixed,
    CycleAborted,
    DenseRegions { garbage: Bytes },

    // What follows from it.
    MissedGoal { goal: Time },
    MarkingNext { occupied: Bytes, threshold: Bytes, is_adaptive: bool },
    MixedEnded { garbage: Bytes, tolerated: Bytes },
    EdenResized { from: u32, to: u32, predicted: Time, limit: EdenLimit },
    HeapResized { from: Bytes, to: Bytes, goal: HeapGoal },
}

impl G1Reason {
    /// The flag that set the limit behind this decision.
    pub fn flag(self) -> Option<Flag> {
        Some(match self {
            Self::NoFreeRegion { .. } | Self::StillNoRegion { .. } | Self::Preventive { .. } => Flag::MaxHeapSize,
            Self::MarkingNext { is_adaptive: true, .. } => Flag::G1UseAdaptiveIHOP,
            Self::HumongousOverThreshold { .. } | Self::MarkingNext { .. } | Self::CycleAborted => {
                Flag::InitiatingHeapOccupancyPercent
            }
            Self::NoAdjacentRegions { .. } | Self::HumongousAllocated { .. } => Flag::G1HeapRegionSize,
            Self::Periodic { .. } => Flag::G1PeriodicGCInterval,
            Self::SurvivorsOverflowed { .. } => Flag::SurvivorRatio,
            Self::EvacuationFailed { .. } => Flag::G1ReservePercent,
            Self::Candidates { .. } => Flag::G1MixedGCLiveThresholdPercent,
            Self::NoMixed { .. } | Self::MixedEnded { .. } => Flag::G1HeapWastePercent,
            Self::MissedGoal { .. } => Flag::MaxGCPauseMillis,
            Self::Mixed { limit, .. } => match limit {
                MixedLimit::AllTaken => return None,
                MixedLimit::Share | MixedLimit::OverGoal => Flag::G1MixedGCCountTarget,
                MixedLimit::PauseGoal => Flag::MaxGCPauseMillis,
                MixedLimit::Most => Flag::G1OldCSetRegionThresholdPercent,
                MixedLimit::Waste => Flag::G1HeapWastePercent,
            },
            Self::EdenResized { limit, .. } => match limit {
                EdenLimit::Fixed => Flag::NewSize,
                EdenLimit::PauseGoal => Flag::MaxGCPauseMillis,
                EdenLimit::Least | EdenLimit::MixedPhase => Flag::G1NewSizePercent,
                EdenLimit::Most => Flag::G1MaxNewSizePercent,
                EdenLimit::RoomToCopy => Flag::MaxHeapSize,
                EdenLimit::Reserve => Flag::G1ReservePercent,
                EdenLimit::PauseInterval => Flag::GCPauseIntervalMillis,
            },
            Self::HeapResized { goal, .. } => match goal {
                HeapGoal::Demand => Flag::InitialHeapSize,
                HeapGoal::GcTime => Flag::GCTimeRatio,
                HeapGoal::MinFree => Flag::MinHeapFreeRatio,
                HeapGoal::MaxFree => Flag::MaxHeapFreeRatio,
            },
            _ => return None,
        })
    }
}

impl From<G1Reason> for super::Reason {
    fn from(reason: G1Reason) -> Self {
        Self::G1(reason)
    }
}
