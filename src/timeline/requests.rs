//! The requests that a service answers while its heap is collected.

use crate::units::Time;

#[derive(Clone, Debug, PartialEq)]
pub struct Requests {
    /// How long one takes when nothing is in its way.
    pub service_time: Time,
    /// How many can be served at once.
    pub workers: u32,
    /// Each rate, in requests a second, holds from its time until the next one's.
    pub rates: Vec<(Time, f64)>,
}
