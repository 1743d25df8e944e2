//! What only the sampled counters of a running JVM give, and what they leave open.

use super::{Pause, Reason, Timeline};
use crate::units::Time;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Population {
    /// Loaded now.
    pub classes: u64,
    /// Since the JVM started.
    pub unloaded: u64,
    /// Live platform threads, daemons included.
    pub threads: u64,
    pub daemons: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub at: Time,
    pub population: Population,
}

/// How much is known of a pause that was found by comparing two samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SampledReason {
    /// The only one of its kind between them.
    Alone,
    /// The last of `count`. Its own length is known.
    Latest {
        count: u64,
        total: Time,
    },
    /// One of `count`, with an even share of their time and an even spacing.
    Averaged {
        count: u64,
        total: Time,
    },
    LevelsInferred,
    /// Shenandoah does not count its pauses, so this is a safepoint while it was at work.
    Safepoint,
    /// An early CMS counts both together.
    CycleOrFull,
}

impl Pause {
    /// Whether its length and instant are only an even share of several pauses between two samples.
    pub fn is_averaged(&self) -> bool {
        matches!(self.reasons.first(), Some(Reason::Sampled(SampledReason::Averaged { .. })))
    }
}

impl Timeline {
    /// As last counted at or before an instant.
    pub fn population_at(&self, at: Time) -> Option<Population> {
        self.censuses[..self.censuses.partition_point(|census| census.at <= at)].last().map(|census| census.population)
    }
}
