//! When the next cycle starts. HotSpot tests its rules every few milliseconds; here each rule names the usage and the
//! time from which it holds, so that only the test that succeeds has to be made.

use super::{RateSampler, Schedule};
use crate::collectors::world::World;
use crate::timeline::{Cause, Reason};
use crate::units::{Bytes, Time};

#[derive(Clone)]
pub struct Rule {
    pub used: Bytes,
    pub uptime: Time,
    pub cause: Cause,
    /// With the figures of the present instant.
    pub reason: Reason,
}

impl Rule {
    pub fn at_usage(used: Bytes, cause: Cause, reason: impl Into<Reason>) -> Self {
        Self { used, uptime: Time::ZERO, cause, reason: reason.into() }
    }

    pub fn at_time(uptime: Time, cause: Cause, reason: impl Into<Reason>) -> Self {
        Self { used: Bytes::ZERO, uptime, cause, reason: reason.into() }
    }
}

#[derive(Clone)]
pub struct Watch {
    /// Between two of HotSpot's tests.
    period: Time,
    /// In the order of their precedence.
    pub rules: Vec<Rule>,
    pub rate: RateSampler,
    /// When the rules are next tested, in application time.
    pub poll: Option<Time>,
    /// What can be allocated before another rule's usage is reached.
    pub distance: Bytes,
    /// The uptime of the last test.
    polled: Time,
}

impl Watch {
    pub fn new(period: Time, sample_period: Time) -> Self {
        let rate = RateSampler::new(sample_period);
        Self { period, rules: Vec::new(), rate, poll: None, distance: Bytes::MAX, polled: Time::ZERO }
    }

    /// The first rule that holds, if it is time for a test.
    pub fn test(&mut self, world: &World, used: Bytes) -> Option<Rule> {
        self.poll.take_if(|poll| *poll <= world.now)?;
        self.polled = world.uptime();
        self.rules.iter().find(|rule| rule.used <= used && rule.uptime <= self.polled).cloned()
    }

    pub fn plan(&mut self, world: &World, used: Bytes) {
        let ahead = self.rules.iter().filter(|rule| rule.used > used);
        self.distance = ahead.map(|rule| rule.used - used).min().unwrap_or(Bytes::MAX);
        // A program's burst shows in the rate only later. A workload is steady, and comes back for more regions.
        let sample = self.rate.next_sample().filter(|_| !world.heap.streams && !self.rules.is_empty());
        let due = self.rules.iter().filter(|rule| rule.used <= used).map(|rule| rule.uptime).chain(sample).min();
        self.poll = due.map(|due| {
            let earliest = due.max(world.uptime()).max(self.polled + Time::TICK);
            self.period * earliest.nanos().div_ceil(self.period.nanos()) - *world.paused
        });
    }

    pub fn next_event(&self, schedule: &Schedule) -> Option<Time> {
        self.poll.into_iter().chain(schedule.next().map(|(end, _)| end)).min()
    }
}
