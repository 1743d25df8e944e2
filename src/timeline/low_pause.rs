//! The decisions of ZGC and Shenandoah as values.

use super::{Age, PhaseKind, Reason};
use crate::jvm::Flag;
use crate::units::{Bytes, Rate, Time};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ZgcReason {
    // Why the collection began.
    Warmup { cycle: u8, threshold: Bytes },
    Timer { interval: Time },
    AllocationRate { free: Bytes, rate: Rate, cycle: Time },
    HighUsage { free: Bytes },
    Proactive { idle: Time, cycle: Time },
    NoPage { request: Bytes },

    // Which kind it is.
    Minor,
    Major,
    MajorPaysOff { growth: Bytes },
    PromotesAll,

    // What it did.
    Marked { live: Bytes },
    MarkedYoung { live: Bytes },
    MarkedOld { live: Bytes },
    FreedEmpty { bytes: Bytes },
    Promotes { bytes: Bytes, threshold: Age },
    Selected { pages: u32, live: Bytes, garbage: Bytes, left: Bytes, percent: u8, is_young: bool },
    Stalled { request: Bytes, length: Time },
}

impl ZgcReason {
    pub fn flag(self) -> Option<Flag> {
        Some(match self {
            Self::Warmup { .. } | Self::HighUsage { .. } => Flag::SoftMaxHeapSize,
            Self::Timer { .. } => Flag::ZCollectionInterval,
            Self::AllocationRate { .. } => Flag::ZAllocationSpikeTolerance,
            Self::Proactive { .. } => Flag::ZProactive,
            Self::NoPage { .. } => Flag::MaxHeapSize,
            Self::Selected { is_young: true, .. } => Flag::ZYoungCompactionLimit,
            Self::Selected { .. } => Flag::ZFragmentationLimit,
            Self::Stalled { .. } => Flag::ConcGCThreads,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShenandoahReason {
    // Why the collection began.
    BelowMinimum { free: Bytes, threshold: Bytes },
    Learning { cycle: u8, free: Bytes, threshold: Bytes },
    AllocationRate { headroom: Bytes, rate: Rate, cycle: Time, is_spike: bool },
    Guaranteed { interval: Time },
    NoRoom { request: Bytes },
    // `phase` is that of the cycle that was running, if one was.
    Degenerated { phase: Option<PhaseKind> },
    NoProgress { freed: Bytes, free: Bytes },
    TooManyDegenerated { count: u64 },

    // What it did.
    MarkedInPause { live: Bytes },
    Marked { live: Bytes },
    FreedEmpty { regions: u32, bytes: Bytes },
    ShortCycle { percent: u8 },
    Chosen { regions: u32, live: Bytes, garbage: Bytes, left: Bytes, budget: Bytes },
    NothingMoved,
    Evacuated { bytes: Bytes },
    Recycled { bytes: Bytes },
    Paced { length: Time },
}

impl ShenandoahReason {
    pub fn flag(self) -> Option<Flag> {
        Some(match self {
            Self::BelowMinimum { .. } => Flag::ShenandoahMinFreeThreshold,
            Self::Learning { .. } => Flag::ShenandoahInitFreeThreshold,
            Self::AllocationRate { .. } => Flag::ShenandoahAllocSpikeFactor,
            Self::Guaranteed { .. } => Flag::ShenandoahGuaranteedGCInterval,
            Self::NoRoom { .. } => Flag::MaxHeapSize,
            Self::TooManyDegenerated { count: 0 } => Flag::ShenandoahDegeneratedGC,
            Self::TooManyDegenerated { .. } => Flag::ShenandoahFullGCThreshold,
            Self::ShortCycle { .. } => Flag::ShenandoahImmediateThreshold,
            Self::Chosen { .. } => Flag::ShenandoahGarbageThreshold,
            Self::Paced { .. } => Flag::ShenandoahPacing,
            _ => return None,
        })
    }
}

impl From<ZgcReason> for Reason {
    fn from(reason: ZgcReason) -> Self {
        Self::Zgc(reason)
    }
}

impl From<ShenandoahReason> for Reason {
    fn from(reason: ShenandoahReason) -> Self {
        Self::Shenandoah(reason)
    }
}

impl super::Pause {
    /// What the collector copied beside the program just before it, with the originals still in place.
    pub(super) fn copied_ahead(&self) -> Bytes {
        match self.reasons.first() {
            Some(&super::Reason::Shenandoah(ShenandoahReason::Evacuated { bytes })) => bytes,
            // A logged pause may end with more in use than it began with, and none of that was allocated.
            None => self.after.heap.used - self.before.heap.used,
            _ => Bytes::ZERO,
        }
    }

    pub fn is_degenerated(&self) -> bool {
        self.step == Some(super::CycleStep::Degenerated)
    }
}
