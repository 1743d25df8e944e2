//! How the load varies over time. It changes in steps, between which every rate is constant.

use super::{Amount, Workload};
use crate::timeline::Requests;
use crate::units::Time;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const DAY: Time = Time::from_secs(86_400);
const DAILY_STEP: Time = Time::from_secs(60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Load {
    /// Times of day and their factors, joined by straight lines. A run starts at midnight.
    Daily(Vec<(Time, Amount)>),
    /// Each period ends with a burst.
    Bursts { every: Time, length: Time, factor: Amount },
    /// Lengths and their factors, in order. The last one goes on to the end.
    Phases(Vec<(Time, Amount)>),
}

fn remainder(time: Time, period: Time) -> Time {
    Time::from_nanos(time.nanos() % period.nanos().max(1))
}

/// Between the nearest points before and after, round midnight if need be.
fn daily_factor(points: &[(Time, Amount)], time: Time) -> f64 {
    let distance = |from: Time, to: Time| remainder(remainder(to, DAY) + DAY - remainder(from, DAY), DAY);
    let before = points.iter().map(|point| (distance(point.0, time), point.1.get())).min_by_key(|point| point.0);
    let after = points.iter().map(|point| (distance(time, point.0), point.1.get())).min_by_key(|point| point.0);
    before.zip(after).map_or(1.0, |((back, from), (ahead, to))| from + (to - from) * back.share_of(back + ahead))
}

impl Load {
    /// The factor at `time`, and when it next changes.
    fn at(&self, time: Time) -> (f64, Time) {
        match *self {
            Self::Daily(ref points) => {
                let start = time - remainder(time, DAILY_STEP);
                (daily_factor(points, start + DAILY_STEP / 2), start + DAILY_STEP)
            }
            Self::Bursts { every, length, factor } => {
                let end = time - remainder(time, every) + every;
                if time < end - length { (1.0, end - length) } else { (factor.get(), end) }
            }
            Self::Phases(ref phases) => {
                let mut ends = phases.iter().scan(Time::ZERO, |end, (length, factor)| {
                    *end += *length;
                    Some((factor.get(), *end))
                });
                ends.find(|phase| phase.1 > time).unwrap_or((phases.last().map_or(1.0, |last| last.1.get()), Time::MAX))
            }
        }
    }

    /// One beyond midnight, or the same one twice with two factors.
    pub(super) fn has_odd_time_of_day(&self) -> bool {
        let Self::Daily(points) = self else { return false };
        let factors: BTreeMap<_, _> = points.iter().map(|&(time, factor)| (remainder(time, DAY), factor)).collect();
        points.iter().any(|&(time, factor)| time > DAY || factors[&remainder(time, DAY)] != factor)
    }

    pub(super) fn steps_in(&self, duration: Time) -> u64 {
        match self {
            Self::Daily(_) => duration.nanos() / DAILY_STEP.nanos(),
            Self::Bursts { every, .. } => {
                duration.nanos().checked_div(every.nanos()).map_or(u64::MAX, |count| 2 * count)
            }
            Self::Phases(phases) => phases.len() as u64,
        }
    }
}

impl Workload {
    /// The load at `time`, and when it next changes.
    pub fn load_at(&self, time: Time) -> (f64, Time) {
        self.load.iter().map(|load| load.at(time)).fold((1.0, Time::MAX), |all, own| (all.0 * own.0, all.1.min(own.1)))
    }

    pub fn requests_until(&self, end: Time) -> Option<Requests> {
        let stream = self.requests?;
        let step = |time| (time, self.load_at(time));
        let steps = std::iter::successors(Some(step(Time::ZERO)), |&(_, (_, next))| (next < end).then(|| step(next)));
        let rates = steps.map(|(time, (factor, _))| (time, factor * stream.per_second.get())).collect();
        Some(Requests { service_time: stream.service_time, workers: stream.workers.get(), rates })
    }
}
