//! The figures by which a run is judged: what each one counts in, and which way is better.

use super::Statistics;
use std::cmp::Ordering;
use strum::VariantArray;

/// It prints as its key in JSON and on the command line.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    VariantArray,
    strum::IntoStaticStr,
    strum::EnumString,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    Young,
    Mixed,
    Full,
    Cycles,
    #[strum(serialize = "young_per_5min")]
    YoungPer5Min,
    #[strum(serialize = "mixed_per_5min")]
    MixedPer5Min,
    #[strum(serialize = "full_per_5min")]
    FullPer5Min,
    #[strum(serialize = "cycles_per_5min")]
    CyclesPer5Min,
    YoungPerDay,
    FullPerDay,
    TotalPause,
    LongestPause,
    P99Pause,
    Stalled,
    Throughput,
    LatencyP50,
    LatencyP99,
    LatencyP999,
    /// The worst p99 of any five minutes.
    PeakLatencyP99,
    AllocationRate,
    PromotionRate,
    GcCpu,
    PeakHeap,
}

/// What the number of a figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Count,
    Seconds,
    /// From 0 to 1.
    Share,
    Bytes,
    BytesPerSecond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Better,
    Worse,
    /// As good as before, or a figure of which neither more nor less is better.
    Neither,
}

impl Figure {
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn scale(self) -> Scale {
        use Figure::*;
        match self {
            Young | Mixed | Full | Cycles | YoungPerDay | FullPerDay => Scale::Count,
            YoungPer5Min | MixedPer5Min | FullPer5Min | CyclesPer5Min => Scale::Count,
            TotalPause | LongestPause | P99Pause | Stalled => Scale::Seconds,
            LatencyP50 | LatencyP99 | LatencyP999 | PeakLatencyP99 => Scale::Seconds,
            Throughput | GcCpu => Scale::Share,
            AllocationRate | PromotionRate => Scale::BytesPerSecond,
            PeakHeap => Scale::Bytes,
        }
    }

    pub fn judge(self, from: f64, to: f64) -> Verdict {
        match (self, to.total_cmp(&from)) {
            // The application sets its rate, and a fuller heap may only mean rarer collections.
            (_, Ordering::Equal) | (Self::AllocationRate | Self::PeakHeap, _) => Verdict::Neither,
            (_, order) if order.is_gt() == (self == Self::Throughput) => Verdict::Better,
            _ => Verdict::Worse,
        }
    }
}

/// Every figure of one stretch.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    pub(super) values: [Option<f64>; Figure::VARIANTS.len()],
    pub statistics: Statistics,
    /// As [`Latency::is_overloaded`](super::Latency::is_overloaded).
    pub is_overloaded: bool,
}

impl Figures {
    /// In the figure's [`Scale`]. `None` where the source does not know it.
    pub fn get(&self, figure: Figure) -> Option<f64> {
        self.values[figure as usize]
    }
}
