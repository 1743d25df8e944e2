//! What happened to a heap over time, whatever the source.
//!
//! Events are placed in *application time*, which stands still during a pause. The same instant is therefore the same
//! point of a program under any flags.

mod ages;
mod detail;
mod occupancy;
mod pause;
mod pyramid;
mod reason;
mod statistics;

pub use ages::{Age, Ages};
pub use detail::{Detail, Extremes, Stack};
pub use occupancy::{Occupancy, Sample, Space, Usage};
pub use pause::{Cause, Pause, PauseKind};
pub use reason::{Bypass, Caller, Goal, Reason};
pub use statistics::Statistics;

use crate::units::Time;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    /// In order. Several may share one instant, such as a young collection and the full one that it leads to.
    pub pauses: Vec<Pause>,
    /// In order, and linear in between. Each pause adds two at its instant: before and after.
    pub samples: Vec<Sample>,
    pub end: Time,
}
