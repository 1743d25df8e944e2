//! From runs to advice: pins, sweeps and goals, findings, fitting a workload to a real run, and the search for flags.

mod column;
mod differences;
pub mod findings;
mod fit;
mod goals;
mod log_pin;
mod pin;
pub mod search;
mod sweep;
mod trial;
mod verified;

pub use column::{Column, OVER_TIME};
pub use differences::{Difference, changed_figures, differing_settings};
pub use fit::{Doubt, FEWEST_COLLECTIONS, Fit, Lack, Prediction, Replayed, TooThin, Unfit, fit, logging_flags};
pub use goals::{Goals, Percent};
pub use log_pin::{LogPin, lacks_pauses};
pub use pin::Pin;
pub use sweep::Sweep;
pub use trial::{Depth, Measured, Trial, try_each};
pub use verified::Verified;
