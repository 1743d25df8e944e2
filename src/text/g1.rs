//! Sentences about G1's decisions.

use super::{Text, key};
use crate::timeline::G1Reason;
use crate::tr;

impl Text {
    pub(super) fn g1_reason(self, reason: G1Reason) -> String {
        /// Each variant has one message, which takes the variant's fields by name. Those after `;` select a wording.
        macro_rules! sentences {
            ($($variant:ident { $($field:ident),* $(; $choice:ident)? } => $id:literal,)*) => {
                match reason {
                    G1Reason::MarkingNext { occupied, threshold, is_adaptive: true } => {
                        tr!(self, "g1-marking-next-adaptive", occupied = occupied, threshold = threshold)
                    }
                    G1Reason::MixedEnded { garbage, .. } if garbage.is_zero() => tr!(self, "g1-mixed-done"),
                    G1Reason::Candidates { regions: 0, too_live, .. } => tr!(self, "g1-no-candidates", too_live = too_live),
                    $(G1Reason::$variant { $($field,)* $($choice,)? .. } => {
                        tr!(self, concat!("g1-", $id) $(, $field = $field)* $(, $choice = key($choice))?)
                    })*
                }
            };
        }
        sentences! {
            EdenUsedUp { regions, size } => "eden-used-up",
            NoFreeRegion { eden, target } => "no-free-region",
            Preventive { needed, free } => "preventive",
            HumongousOverThreshold { request, occupied, threshold } => "humongous-over-threshold",
            NoAdjacentRegions { request, needed, longest, free } => "no-adjacent-regions",
            Periodic { interval } => "periodic",
            StillNoRegion { request } => "still-no-region",
            ReportingError {} => "reporting-error",
            MarkingDone { length } => "marking-done",
            CleaningUp {} => "cleaning-up",
            Evacuated { regions, freed, copied } => "evacuated",
            SurvivorsOverflowed { bytes, regions } => "survivors-overflowed",
            HumongousAllocated { objects, regions, unused } => "humongous-allocated",
            HumongousReclaimed { objects, regions } => "humongous-reclaimed",
            Cards { queued, refined } => "cards",
            Mixed { taken, left, garbage; limit } => "mixed",
            RetriedRegions { regions } => "retried-regions",
            EvacuationFailed { stranded, regions } => "evacuation-failed",
            StartedMarking {} => "started-marking",
            MarkingUndone { occupied, threshold } => "marking-undone",
            Marked { live, added } => "marked",
            FreedEmpty { regions } => "freed-empty",
            Candidates { regions, garbage, too_live, dropped } => "candidates",
            NoMixed { garbage, tolerated } => "no-mixed",
            RememberedSets { cards, bytes } => "remembered-sets",
            SideTables { bytes } => "side-tables",
            PreparedMixed {} => "prepared-mixed",
            CycleAborted {} => "cycle-aborted",
            DenseRegions { garbage } => "dense-regions",
            MissedGoal { goal } => "missed-goal",
            MarkingNext { occupied, threshold } => "marking-next",
            MixedEnded { garbage, tolerated } => "mixed-ended",
            EdenResized { from, to, predicted; limit } => "eden-resized",
            HeapResized { from, to; goal } => "heap-resized",
        }
    }
}
