//! What a comparison reads from a run, be it the model's or a real one.

use crate::timeline::{FIVE_MINUTES, Figure, Reading};
use crate::units::Time;
use std::borrow::Cow;

/// A day has this many of five minutes.
const WINDOWS: u64 = 288;

/// The figures that do not grow with the window, so that runs of any length share an axis.
pub const OVER_TIME: [Figure; 14] = {
    use Figure::*;
    [
        PeakHeap,
        LongestPause,
        P99Pause,
        Throughput,
        LatencyP50,
        LatencyP99,
        LatencyP999,
        YoungPer5Min,
        MixedPer5Min,
        FullPer5Min,
        CyclesPer5Min,
        AllocationRate,
        PromotionRate,
        GcCpu,
    ]
};

pub trait Column {
    /// Over the whole run. `None` where the source does not know it.
    fn figure(&self, figure: Figure) -> Option<f64>;

    /// Empty for a figure that was not followed over time.
    fn series(&self, figure: Figure) -> Cow<'_, [Reading]>;

    /// Whether its heap stopped it early. Its figures then cover less work, and must not pass for better ones.
    fn has_broken_down(&self) -> bool {
        false
    }
}

/// The stretch that each reading of a series covers.
pub(super) fn window(end: Time, is_service: bool) -> Time {
    match end / WINDOWS {
        fine if fine * 12 >= FIVE_MINUTES => fine.max(FIVE_MINUTES),
        // A window with one collection or none would show only which of the two it had.
        fine => fine * if is_service { 12 } else { 1 },
    }
}
