//! What makes a well-formed workload impossible to play.

use super::{Lifetime, Load, Workload};
use crate::units::{Bytes, Time};

pub const LONGEST: Time = Time::from_secs(366 * 86_400);
/// Of sites, counting each part of a mix, and likewise of the points of all loads.
pub const MOST_PARTS: usize = 500;
pub const MOST_STEPS: u64 = 2_000_000;
const SMALLEST_OBJECT: Bytes = Bytes::new(16);
const SHORTEST_GC_PERIOD: Time = Time::from_millis(1);

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    Duration,
    TooManyParts,
    TooManySteps,
    BurstTooLong,
    TimeOfDay,
    GcTooOften,
    /// Each with the index of its site.
    ObjectTooSmall(usize),
    EmptyMix(usize),
    TailBeforeMedian(usize),
}

impl Flaw {
    pub fn site(&self) -> Option<usize> {
        match *self {
            Self::ObjectTooSmall(site) | Self::EmptyMix(site) | Self::TailBeforeMedian(site) => Some(site),
            _ => None,
        }
    }

    /// The word of the file that it is about.
    pub fn field(&self) -> &'static str {
        match self {
            Self::Duration => "duration",
            Self::TooManyParts => "sites",
            Self::TooManySteps => "load",
            Self::BurstTooLong => "Bursts",
            Self::TimeOfDay => "Daily",
            Self::GcTooOften => "system_gc_every",
            Self::ObjectTooSmall(_) => "object_size",
            Self::EmptyMix(_) | Self::TailBeforeMedian(_) => "lifetime",
        }
    }
}

fn lifetime_flaw(lifetime: &Lifetime, site: usize) -> Option<Flaw> {
    match lifetime {
        Lifetime::LogNormal { median, p99 } if p99 <= median || median.is_zero() => Some(Flaw::TailBeforeMedian(site)),
        Lifetime::Mix(parts) if parts.iter().all(|part| part.0.get() == 0.0) => Some(Flaw::EmptyMix(site)),
        Lifetime::Mix(parts) => parts.iter().find_map(|part| lifetime_flaw(&part.1, site)),
        _ => None,
    }
}

impl Workload {
    pub fn check(&self) -> Result<(), Flaw> {
        let parts: usize = self.sites.iter().map(|site| site.lifetime.parts().len()).sum();
        let points = self.load.iter().map(|load| match load {
            Load::Daily(points) | Load::Phases(points) => points.len().max(1),
            Load::Bursts { .. } => 1,
        });
        let is_too_long =
            |load: &Load| matches!(load, Load::Bursts { every, length, .. } if length > every || every.is_zero());
        let steps = self.load.iter().fold(0, |sum: u64, load| sum.saturating_add(load.steps_in(self.duration)));
        let general = [
            (self.duration.is_zero() || self.duration > LONGEST, Flaw::Duration),
            (parts.max(points.sum()) > MOST_PARTS, Flaw::TooManyParts),
            (self.load.iter().any(is_too_long), Flaw::BurstTooLong),
            (self.load.iter().any(Load::has_odd_time_of_day), Flaw::TimeOfDay),
            (steps > MOST_STEPS, Flaw::TooManySteps),
            (self.system_gc_every.is_some_and(|period| period < SHORTEST_GC_PERIOD), Flaw::GcTooOften),
        ];
        let of_sites = self.sites.iter().enumerate().filter_map(|(index, site)| match site.object_size.least {
            least if least < SMALLEST_OBJECT => Some(Flaw::ObjectTooSmall(index)),
            _ => lifetime_flaw(&site.lifetime, index),
        });
        general.into_iter().filter(|rule| rule.0).map(|rule| rule.1).chain(of_sites).next().map_or(Ok(()), Err)
    }
}
