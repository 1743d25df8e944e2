//! Joins a program or a workload to a collector on one virtual clock.
//!
//! A run is a pure function of its [`Inputs`]. Recording keeps only the timeline and some checkpoints; the objects at
//! any instant come from running again from the nearest checkpoint.

mod areas;
mod checkpoints;
mod driver;
mod dump;
mod inputs;
pub mod inside;
mod life;
mod record;
mod replay;
mod sampler;
mod state;

pub use areas::{ClassState, DataAreas, Holds, OwnClass};
pub use inputs::{Inputs, Intervention, Limit, Source};
pub use life::LifeEvent;
pub use record::{Keep, LimitReached, Outcome, Progress, Refusal, Run, record, record_unless};
pub use replay::{Replay, Scene};
