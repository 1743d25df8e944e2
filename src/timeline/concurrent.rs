//! What a collector does beside the program, and what that costs the program short of a pause.

use crate::units::Time;

/// A pause of a concurrent cycle. It prints as HotSpot logs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum CycleStep {
    MarkStart,
    MarkEnd,
    RelocateStart,
    InitMark,
    FinalMark,
    InitUpdateRefs,
    FinalUpdateRefs,
    FinalRoots,
    /// The rest of a Shenandoah cycle, with the world stopped.
    #[strum(to_string = "Degenerated GC")]
    Degenerated,
    InitialMark,
    Remark,
    ConcurrentStart,
    Cleanup,
    PrepareMixed,
}

impl CycleStep {
    pub fn begins_cycle(self) -> bool {
        matches!(self, Self::InitialMark | Self::ConcurrentStart | Self::MarkStart | Self::InitMark)
    }

    /// A cycle counts once it has come this far.
    pub fn ends_marking(self) -> bool {
        matches!(self, Self::Remark | Self::MarkEnd | Self::FinalMark)
    }
}

/// It prints as HotSpot logs it, less the word "Concurrent".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum PhaseKind {
    Mark,
    SelectRelocationSet,
    Relocate,
    Evacuation,
    UpdateReferences,
    Cleanup,
    Preclean,
    AbortablePreclean,
    Sweep,
    Reset,
    RebuildRememberedSets,
    Undo,
}

/// A stretch during which the collector worked beside the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    pub kind: PhaseKind,
    pub start: Time,
    pub end: Time,
    /// Summed over its threads.
    pub cpu: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum StallKind {
    /// A thread found no memory, and waited for the cycle to free some.
    Allocation,
    /// Threads were slowed down so that the cycle could keep up.
    Pacing,
    /// The program waited for a cycle that it had asked for, as with `System.gc()`.
    Requested,
}

/// Time for which allocating threads waited. It is no pause, but application time stands still as in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    pub kind: StallKind,
    pub at: Time,
    pub length: Time,
}
