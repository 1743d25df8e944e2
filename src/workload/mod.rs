//! A service described by what it allocates, and the driver that plays it as cohorts.

mod check;
mod format;
mod load;
mod player;
mod streams;

pub use check::{Flaw, LONGEST, MOST_PARTS, MOST_STEPS};
pub use format::{Amount, Lifetime, Memory, ObjectSize, RequestStream, Site, Workload};
pub use load::Load;
pub use player::Player;
