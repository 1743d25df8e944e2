//! The decisions of collectors as values. Explanations are rendered from these.

use super::{Age, PhaseKind, ShenandoahReason, Space, ZgcReason};
use crate::jvm::Flag;
use crate::units::{Bytes, Time};

/// Who asked for a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Caller {
    Program,
    /// The Perform GC button.
    Person,
    /// The class library, for a direct buffer that did not fit.
    DirectMemory,
}

/// Why an object was allocated in the old generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Bypass {
    Pretenured,
    LargerThanEden,
    HalfOfEden,
    /// The last full collection could not empty Eden.
    HeapAlmostFull,
}

/// What a space was resized for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    Promotion,
    MinFree,
    MaxFree,
    FollowOld,
    Throughput,
    PauseTime,
    Footprint,
    HoldSurvivors,
}

/// Why CMS stopped putting its remark off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PrecleanEnd {
    Skipped,
    EdenFilled,
    PromotionAtRisk,
    TimedOut,
}

/// One decision of a collector, with its numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    G1(super::G1Reason),

    // Why the pause began.
    EdenFull { request: Bytes, free: Bytes, capacity: Bytes },
    NoRoomInOld { request: Bytes, free: Bytes, bypass: Bypass },
    Requested(Caller),
    YoungBeforeFull,
    GuaranteeFailed { expected: Bytes, old_free: Bytes },
    YoungNotEmptied,
    AfterPromotionFailure,
    StillNoRoom { request: Bytes, eden_free: Bytes },
    OldHadToGrow,
    OldFull { free: Bytes },
    NextPromotionTooLarge { expected: Bytes, old_free: Bytes },
    LastDitch { request: Bytes },
    MetaspaceAtThreshold { threshold: Bytes },
    MetaspaceAtLimit { max: Bytes },
    OldAboveFraction { used: Bytes, capacity: Bytes, percent: u64 },
    FirstCycle { used: Bytes, capacity: Bytes, percent: u64 },
    OldFillsSoon { left: Time, needed: Time },
    OldGrewForObject,
    RequestedCycle,
    PrecleanEnded(PrecleanEnd),
    YoungBeforeRemark,
    Fragmented { free: Bytes, largest: Bytes },
    ConcurrentModeFailure { phase: PhaseKind },
    CycleInterrupted { phase: PhaseKind },

    // What it did.
    MarkedRoots { young: Bytes },
    Remarked { young: Bytes, threads: u64 },
    SweptInPause { freed: Bytes, is_always: bool },
    Survived { freed: Bytes, copied: Bytes, capacity: Bytes },
    PromotedByAge { bytes: Bytes, threshold: Age, max: Age },
    Overflowed { bytes: Bytes, capacity: Bytes },
    PromotionFailed { stranded: Bytes },
    DirtyCards { cards: u64 },
    Compacted { freed: Bytes, live: Bytes },
    EmptiedIntoOld { bytes: Bytes },
    LeftInYoung { bytes: Bytes },
    DeadWood { bytes: Bytes },
    ClearedSoft { count: u64, idle: Option<Time> },
    ClearedWeak { count: u64 },
    QueuedFinalizers { count: u64 },
    QueuedPhantom { count: u64 },
    BypassedEden { bytes: Bytes, bypass: Bypass },
    UnloadedClasses { bytes: Bytes },

    // What follows from it.
    Swept { freed: Bytes, free: Bytes, largest: Bytes },
    FloatingGarbage { arrived: Bytes },
    ThresholdByAges { from: Age, to: Age, desired: Bytes },
    ThresholdByCosts { from: Age, to: Age, is_survivor_full: bool },
    Resized { space: Space, from: Bytes, to: Bytes, goal: Goal },
    MetaspaceThresholdMoved { from: Bytes, to: Bytes },
    OutOfMemory { request: Bytes },
    OverheadLimit,

    // What could have gone the other way on a real JVM.
    GuaranteeWasClose { expected: Bytes, old_free: Bytes },
    SurvivorWasClose { free: Bytes },

    Zgc(ZgcReason),
    Shenandoah(ShenandoahReason),
    Textbook(super::TextbookReason),
    Sampled(super::SampledReason),
    Logged(super::Mishap),
    LostObject(Box<super::LostObject>),
}

impl Reason {
    /// The flag that set the limit behind this decision.
    pub fn flag(&self) -> Option<Flag> {
        Some(match *self {
            Self::G1(reason) => return reason.flag(),
            Self::EdenFull { .. } | Self::StillNoRoom { .. } => Flag::NewSize,
            Self::NoRoomInOld { bypass, .. } | Self::BypassedEden { bypass, .. } => match bypass {
                Bypass::Pretenured => Flag::PretenureSizeThreshold,
                Bypass::LargerThanEden | Bypass::HalfOfEden => Flag::NewSize,
                Bypass::HeapAlmostFull => Flag::MaxHeapSize,
            },
            Self::Requested(Caller::DirectMemory) => Flag::MaxDirectMemorySize,
            Self::MetaspaceAtThreshold { .. } => Flag::MetaspaceSize,
            Self::MetaspaceAtLimit { .. } => Flag::MaxMetaspaceSize,
            Self::MetaspaceThresholdMoved { from, to } if to > from => Flag::MinMetaspaceFreeRatio,
            Self::MetaspaceThresholdMoved { .. } => Flag::MaxMetaspaceFreeRatio,
            Self::Requested(_) => Flag::DisableExplicitGC,
            Self::YoungBeforeFull => Flag::ScavengeBeforeFullGC,
            Self::GuaranteeFailed { .. }
            | Self::PromotionFailed { .. }
            | Self::OldFull { .. }
            | Self::NextPromotionTooLarge { .. }
            | Self::LeftInYoung { .. }
            | Self::OutOfMemory { .. } => Flag::MaxHeapSize,
            Self::OldHadToGrow => Flag::InitialHeapSize,
            Self::PromotedByAge { threshold, max, .. } if threshold == max => Flag::MaxTenuringThreshold,
            Self::Overflowed { .. } | Self::PromotedByAge { .. } => Flag::SurvivorRatio,
            Self::DeadWood { .. } => Flag::MarkSweepDeadRatio,
            Self::ClearedSoft { idle: Some(_), .. } => Flag::SoftRefLRUPolicyMSPerMB,
            Self::ThresholdByAges { .. } => Flag::TargetSurvivorRatio,
            Self::ThresholdByCosts { .. } => Flag::UseAdaptiveSizePolicy,
            Self::Resized { goal, .. } => match goal {
                Goal::Promotion => Flag::InitialHeapSize,
                Goal::MinFree => Flag::MinHeapFreeRatio,
                Goal::MaxFree => Flag::MaxHeapFreeRatio,
                Goal::FollowOld => Flag::NewRatio,
                Goal::Throughput => Flag::GCTimeRatio,
                Goal::PauseTime => Flag::MaxGCPauseMillis,
                Goal::Footprint | Goal::HoldSurvivors => Flag::UseAdaptiveSizePolicy,
            },
            Self::OldAboveFraction { .. } | Self::ConcurrentModeFailure { .. } => Flag::CMSInitiatingOccupancyFraction,
            Self::FirstCycle { .. } | Self::OldFillsSoon { .. } => Flag::UseCMSInitiatingOccupancyOnly,
            Self::OldGrewForObject => Flag::InitialHeapSize,
            Self::RequestedCycle | Self::CycleInterrupted { .. } => Flag::ExplicitGCInvokesConcurrent,
            Self::PrecleanEnded(PrecleanEnd::EdenFilled) => Flag::CMSScheduleRemarkEdenPenetration,
            Self::PrecleanEnded(PrecleanEnd::TimedOut) => Flag::CMSMaxAbortablePrecleanTime,
            Self::YoungBeforeRemark | Self::Remarked { .. } => Flag::CMSScavengeBeforeRemark,
            Self::SweptInPause { is_always: true, .. } => Flag::UseCMSCompactAtFullCollection,
            Self::SweptInPause { .. } => Flag::CMSFullGCsBeforeCompaction,
            Self::Zgc(reason) => reason.flag()?,
            Self::Shenandoah(reason) => reason.flag()?,
            Self::OverheadLimit => Flag::UseGCOverheadLimit,
            _ => return None,
        })
    }

    pub fn is_near_miss(&self) -> bool {
        matches!(self, Self::GuaranteeWasClose { .. } | Self::SurvivorWasClose { .. })
    }
}
