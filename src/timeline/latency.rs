//! How long requests take, from a fluid queue in front of the workers.
//!
//! While the application stands still, requests keep arriving. Those in flight wait for the whole stop. Those that
//! arrive wait for the rest of it and for the backlog, which drains only as fast as the workers have time to spare.

use super::{Requests, Timeline};
use crate::units::Time;
use std::ops::RangeInclusive;

/// In seconds. A shorter wait is a rounding error, and percentiles are found to this much.
const RESOLUTION: f64 = 1e-6;

/// From the arrival of a request to its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Latency {
    pub p50: Time,
    pub p99: Time,
    pub p999: Time,
    /// At some time requests came at least as fast as the workers can serve them, with no pause to blame.
    pub is_overloaded: bool,
}

impl Timeline {
    /// Of the requests that arrive in `range`. `None` where the source knows of none.
    pub fn latency(&self, range: RangeInclusive<Time>) -> Option<Latency> {
        self.latencies([range]).pop().flatten()
    }

    /// One pass for ranges that are in order and do not overlap.
    pub(super) fn latencies(&self, ranges: impl IntoIterator<Item = RangeInclusive<Time>>) -> Vec<Option<Latency>> {
        let Some(requests) = &self.requests else { return ranges.into_iter().map(|_| None).collect() };
        let pauses = self.pauses.iter().map(|pause| (pause.at, pause.length));
        let mut stops: Vec<_> = pauses.chain(self.stalls.iter().map(|stall| (stall.at, stall.length))).collect();
        stops.sort_by_key(|stop| stop.0);
        let mut queue = Queue::new(requests, &stops, self.end);
        let measure = |range: RangeInclusive<Time>| {
            queue.advance(*range.start());
            queue.advance(*range.end() + Time::TICK).latency(requests.service_time)
        };
        ranges.into_iter().map(measure).collect()
    }
}

/// Follows the request that arrives now. Its fields count in seconds where they are not a [`Time`].
struct Queue<'a> {
    requests: &'a Requests,
    end: Time,
    now: Time,
    /// The rate in force, and those still to come.
    rate: f64,
    rates: &'a [(Time, f64)],
    /// The instants and lengths of the stops that have not begun.
    stops: &'a [(Time, Time)],
    /// The time on the wall, which goes on during a stop.
    clock: f64,
    /// The application time at which the request is answered.
    answered: f64,
    /// The stops after its answer, and the length of all before it.
    unmet: &'a [(Time, Time)],
    met: f64,
}

impl<'a> Queue<'a> {
    fn new(requests: &'a Requests, stops: &'a [(Time, Time)], end: Time) -> Self {
        let (rates, answered) = (&requests.rates[..], requests.service_time.secs());
        Self { requests, end, now: Time::ZERO, rate: 0.0, rates, stops, clock: 0.0, answered, unmet: stops, met: 0.0 }
    }

    fn utilisation(&self) -> f64 {
        self.rate * self.requests.service_time.secs() / f64::from(self.requests.workers.max(1))
    }

    /// Gives the waits of those that arrive before `until`.
    fn advance(&mut self, until: Time) -> Waits {
        let mut waits = Waits::default();
        loop {
            let next_rate = self.rates.first().map_or(Time::MAX, |rate| rate.0);
            let next = self.stops.first().map_or(Time::MAX, |stop| stop.0).min(next_rate);
            self.run(next.min(until).min(self.end), &mut waits);
            if next >= until || next > self.end {
                return waits;
            } else if next == next_rate {
                self.rate = self.rates.split_off_first().map_or(0.0, |rate| rate.1);
            } else if let Some(&(_, length)) = self.stops.split_off_first() {
                self.admit(length.secs(), self.utilisation(), &mut waits);
            }
        }
    }

    fn run(&mut self, until: Time, waits: &mut Waits) {
        let (length, utilisation) = ((until - self.now).secs(), self.utilisation());
        let backlog = (self.answered - self.requests.service_time.secs() - self.now.secs()).max(0.0);
        let busy = if utilisation < 1.0 { length.min(backlog / (1.0 - utilisation)) } else { length };
        waits.is_overloaded |= utilisation >= 1.0 && length > 0.0;
        self.admit(busy, utilisation, waits);
        self.admit(length - busy, 1.0, waits);
        self.now = self.now.max(until);
    }

    /// Lets requests arrive for `length`, while the time of their answers moves on at `pace`.
    fn admit(&mut self, mut length: f64, pace: f64, waits: &mut Waits) {
        while length > 0.0 {
            let to_stop = self.unmet.first().map_or(f64::INFINITY, |stop| (stop.0.secs() - self.answered).max(0.0));
            let meets_stop = to_stop <= length * pace;
            let step = if meets_stop { to_stop / pace.max(f64::MIN_POSITIVE) } else { length };
            let wait = self.answered + self.met - self.clock - self.requests.service_time.secs();
            waits.add(self.rate * step, wait, wait + (pace - 1.0) * step);
            (self.answered, self.clock, length) = (self.answered + pace * step, self.clock + step, length - step);
            if meets_stop && let Some(stop) = self.unmet.split_off_first() {
                self.met += stop.1.secs();
            }
        }
    }
}

/// Requests whose waits are spread evenly from `least` over `width`.
struct Ramp {
    count: f64,
    least: f64,
    width: f64,
}

#[derive(Default)]
struct Waits {
    count: f64,
    /// Only those that waited.
    ramps: Vec<Ramp>,
    longest: f64,
    is_overloaded: bool,
}

impl Waits {
    fn add(&mut self, count: f64, first: f64, last: f64) {
        self.count += count;
        if count > 0.0 && first.max(last) > RESOLUTION {
            self.longest = self.longest.max(first).max(last);
            self.ramps.push(Ramp { count, least: first.min(last), width: (first - last).abs().max(f64::EPSILON) });
        }
    }

    fn longer_than(&self, wait: f64) -> f64 {
        self.ramps.iter().map(|ramp| ramp.count * (1.0 - (wait - ramp.least) / ramp.width).clamp(0.0, 1.0)).sum()
    }

    fn percentile(&self, share: f64) -> Time {
        let allowed = self.count * (1.0 - share);
        let (mut low, mut high) = (0.0, if self.longer_than(0.0) > allowed { self.longest } else { 0.0 });
        while high - low > RESOLUTION.max(low * 1e-4) {
            let middle = f64::midpoint(low, high);
            *(if self.longer_than(middle) > allowed { &mut low } else { &mut high }) = middle;
        }
        Time::from_secs_f64(high)
    }

    fn latency(&self, service_time: Time) -> Option<Latency> {
        let [p50, p99, p999] = [0.5, 0.99, 0.999].map(|share| service_time + self.percentile(share));
        (self.count > 0.0).then_some(Latency { p50, p99, p999, is_overloaded: self.is_overloaded })
    }
}
