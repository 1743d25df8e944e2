//! Sentences about the decisions of ZGC and Shenandoah.

use super::Text;
use crate::timeline::{ShenandoahReason, ZgcReason};
use crate::tr;

/// A message whose arguments are the variables of the same names.
macro_rules! say {
    ($text:expr, $id:literal $(, $name:ident)*) => {
        tr!($text, $id $(, $name = $name)*)
    };
}

impl Text {
    pub(super) fn zgc_reason(self, reason: ZgcReason) -> String {
        use ZgcReason::*;
        match reason {
            Warmup { cycle, threshold } => say!(self, "zgc-warmup", cycle, threshold),
            Timer { interval } => say!(self, "zgc-timer", interval),
            AllocationRate { free, rate, cycle } => say!(self, "zgc-allocation-rate", free, rate, cycle),
            HighUsage { free } => say!(self, "zgc-high-usage", free),
            Proactive { idle, cycle } => say!(self, "zgc-proactive", idle, cycle),
            NoPage { request } => say!(self, "zgc-no-page", request),
            Minor => say!(self, "zgc-minor"),
            Major => say!(self, "zgc-major"),
            MajorPaysOff { growth } => say!(self, "zgc-major-pays-off", growth),
            PromotesAll => say!(self, "zgc-promotes-all"),
            Marked { live } => say!(self, "low-pause-marked", live),
            MarkedYoung { live } => say!(self, "zgc-marked-young", live),
            MarkedOld { live } => say!(self, "zgc-marked-old", live),
            FreedEmpty { bytes } => say!(self, "zgc-freed-empty", bytes),
            Promotes { bytes, threshold: 0 } => say!(self, "zgc-promotes-at-once", bytes),
            Promotes { bytes, threshold } => say!(self, "zgc-promotes", bytes, threshold),
            Selected { pages: 0, left, percent, .. } => say!(self, "zgc-selected-none", left, percent),
            Selected { pages, live, garbage, left, percent, .. } => {
                say!(self, "zgc-selected", pages, live, garbage, left, percent)
            }
            Stalled { request, length } => say!(self, "zgc-stalled", request, length),
        }
    }

    pub(super) fn shenandoah_reason(self, reason: ShenandoahReason) -> String {
        use ShenandoahReason::*;
        match reason {
            BelowMinimum { free, threshold } => say!(self, "shenandoah-below-minimum", free, threshold),
            Learning { cycle, free, threshold } => say!(self, "shenandoah-learning", cycle, free, threshold),
            AllocationRate { headroom, rate, cycle, is_spike: true } => {
                say!(self, "shenandoah-spike", headroom, rate, cycle)
            }
            AllocationRate { headroom, rate, cycle, .. } => say!(self, "shenandoah-rate", headroom, rate, cycle),
            Guaranteed { interval } => say!(self, "shenandoah-guaranteed", interval),
            NoRoom { request } => say!(self, "shenandoah-no-room", request),
            Degenerated { phase: Some(phase) } => tr!(self, "shenandoah-degenerated", phase = self.phase_name(phase)),
            Degenerated { phase: None } => say!(self, "shenandoah-degenerated-outside"),
            NoProgress { freed, free } => say!(self, "shenandoah-no-progress", freed, free),
            TooManyDegenerated { count: 0 } => say!(self, "shenandoah-may-not-degenerate"),
            TooManyDegenerated { count } => say!(self, "shenandoah-too-many-degenerated", count),
            MarkedInPause { live } => say!(self, "shenandoah-marked-in-pause", live),
            Marked { live } => say!(self, "low-pause-marked", live),
            FreedEmpty { regions, bytes } => say!(self, "shenandoah-freed-empty", regions, bytes),
            ShortCycle { percent } => say!(self, "shenandoah-short-cycle", percent),
            Chosen { regions: 0, left, .. } => say!(self, "shenandoah-chosen-none", left),
            Chosen { regions, live, garbage, left, budget } => {
                say!(self, "shenandoah-chosen", regions, live, garbage, left, budget)
            }
            NothingMoved => say!(self, "shenandoah-nothing-moved"),
            Evacuated { bytes } => say!(self, "shenandoah-evacuated", bytes),
            Recycled { bytes } => say!(self, "shenandoah-recycled", bytes),
            Paced { length } => say!(self, "shenandoah-paced", length),
        }
    }
}
