//! What the adaptive policy has measured of one kind of collection.

use crate::collectors::averages::{Average, Padded, Trend};
use crate::units::{Bytes, Time};

const WEIGHT: u32 = 25;
/// The JVM's clock starts this long before `main`.
const JVM_START: Time = Time::from_millis(30);

#[derive(Clone)]
pub struct CostsSeen {
    /// In seconds.
    pub pause: Padded,
    /// The share of time that these collections take.
    pub cost: Average,
    interval: Average,
    /// Pause against the size of the space.
    pub trend: Trend,
    last_end: Option<Time>,
}

impl CostsSeen {
    pub fn new() -> Self {
        let average = Average::new(WEIGHT);
        Self {
            pause: Padded::new(WEIGHT, 1.0),
            cost: average,
            interval: average,
            trend: Trend::default(),
            last_end: None,
        }
    }

    /// A collection that the program asked for restarts the interval, but is no sample.
    pub fn add(&mut self, start: Time, length: Time, size: Bytes, is_sample: bool) {
        if is_sample {
            let interval = self.since_last(start) + length;
            self.pause.add(length.secs());
            self.cost.add(length.share_of(interval));
            self.interval.add(interval.secs());
            self.trend.add(size.as_f64() / Bytes::mib(1).as_f64(), length.millis());
        }
        self.last_end = Some(start + length);
    }

    fn since_last(&self, now: Time) -> Time {
        self.last_end.map_or(now + JVM_START, |end| now - end)
    }

    /// The cost, fading once ten usual intervals have passed with no such collection.
    pub fn decayed_cost(&self, now: Time) -> f64 {
        let (patience, waited) = (10.0 * self.interval.value(), self.since_last(now).secs());
        self.cost.value() * if waited > patience { patience / waited } else { 1.0 }
    }
}
