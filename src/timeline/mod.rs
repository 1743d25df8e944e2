//! What happened to a heap over time, whatever the source.
//!
//! Events are placed in *application time*, which stands still during a pause. The same instant is therefore the same
//! point of a program under any flags.

mod ages;
mod concurrent;
mod detail;
mod digest;
mod figure;
mod g1_reason;
mod histogram;
mod latency;
mod logged;
mod low_pause;
mod measure;
mod occupancy;
mod old_map;
mod pause;
mod pyramid;
mod reason;
mod regions;
mod requests;
mod sampled;
mod statistics;
mod textbook;
mod wall_clock;

pub use ages::{Age, Ages};
pub use concurrent::{CycleStep, Phase, PhaseKind, Stall, StallKind};
pub use detail::{Detail, Extremes, Stack};
pub use digest::Totals;
pub use figure::{Figure, Figures, Scale, Verdict};
pub use g1_reason::{EdenLimit, G1Reason, HeapGoal, MixedLimit};
pub use histogram::Bucket;
pub use latency::Latency;
pub use logged::Mishap;
pub use low_pause::{ShenandoahReason, ZgcReason};
pub use measure::{FIVE_MINUTES, Reading};
pub use occupancy::{Occupancy, Sample, Space, Usage};
pub use old_map::OldMap;
pub use pause::{Cause, Pause, PauseKind};
pub use reason::{Bypass, Caller, Goal, PrecleanEnd, Reason};
pub use regions::{Holding, Region, RegionDetail, RegionMap, RegionVerdict, Role, Selection};
pub use requests::Requests;
pub use sampled::{Census, Population, SampledReason};
pub use statistics::{Statistics, Tally};
pub use textbook::{LostObject, TextbookReason};

use crate::units::{Time, WallClock};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    /// In order. Several may share one instant, such as a young collection and the full one that it leads to.
    pub pauses: Vec<Pause>,
    /// In order, and linear in between. Each pause has two at its instant: before and after.
    pub samples: Vec<Sample>,
    /// In the order of their ends.
    pub phases: Vec<Phase>,
    pub stalls: Vec<Stall>,
    pub requests: Option<Requests>,
    /// In order. Only a watched JVM has them.
    pub censuses: Vec<Census>,
    /// How many processors the JVM had.
    pub cpus: Option<u32>,
    /// When application time was zero, for a real JVM that tells.
    pub began: Option<WallClock>,
    pub end: Time,
}

impl Timeline {
    /// How many concurrent markings reached their last pause.
    pub fn cycles(&self) -> usize {
        self.pauses.iter().filter(|pause| pause.step.is_some_and(CycleStep::ends_marking)).count()
    }
}
