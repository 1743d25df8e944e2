//! How a run is spread over the scrubber and over the seconds that it takes to play.

use crate::simulation::{Replay, Run};
use crate::units::Time;
use std::sync::Arc;

const PLAY_SECONDS: f64 = 15.0;
const LONGEST_STEP_SECONDS: f64 = 1.5;
/// More steps than this would pass too quickly to be told apart.
const MOST_STEPS: usize = 200;

#[derive(Debug, PartialEq)]
pub enum Pace {
    /// Evenly in application time, up to this end.
    Even(Time),
    /// One statement or collection after another, from the start to the end. In a short program a large allocation
    /// takes nearly all the time, and an even pace would skip every other line.
    Steps(Vec<Time>),
}

impl Pace {
    pub fn of(run: &Arc<Run>) -> Self {
        let (end, pauses) = (run.timeline.end, &run.timeline.pauses);
        let mut steps: Vec<Time> =
            pauses.iter().take(MOST_STEPS).map(|pause| pause.at).chain([Time::ZERO, end]).collect();
        let mut replay = Replay::new(run.clone());
        while steps.len() <= MOST_STEPS {
            let Some(next) = replay.next_statement() else {
                steps.sort();
                steps.dedup();
                return Self::Steps(steps);
            };
            steps.push(next);
        }
        Self::Even(end)
    }

    /// How long playing takes at normal speed.
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Even(_) => PLAY_SECONDS,
            Self::Steps(steps) => PLAY_SECONDS.min(steps.len() as f64 * LONGEST_STEP_SECONDS),
        }
    }

    /// From 0 at the start to 1 at the end.
    pub fn position(&self, at: Time) -> f64 {
        match self {
            Self::Even(end) => at.share_of(*end).min(1.0),
            Self::Steps(steps) => {
                let passed = steps.partition_point(|&step| step <= at).saturating_sub(1);
                passed as f64 / (steps.len().max(2) - 1) as f64
            }
        }
    }

    pub fn time(&self, position: f64) -> Time {
        let position = position.clamp(0.0, 1.0);
        match self {
            Self::Even(end) => end.scaled(position),
            Self::Steps(steps) => {
                let nearest = (position * steps.len().saturating_sub(1) as f64).round() as usize;
                steps.get(nearest).copied().unwrap_or_default()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_share_the_scrubber_equally_however_long_they_last() {
        let times = [0, 1, 2, 500_000, 500_001].map(Time::from_nanos);
        let pace = Pace::Steps(times.into());
        assert_eq!(times.map(|at| pace.position(at)), [0.0, 0.25, 0.5, 0.75, 1.0]);
        assert_eq!([0.0, 0.25, 0.5, 0.75, 1.0].map(|position| pace.time(position)), times);
    }

    #[test]
    fn a_millisecond_and_an_hour_play_equally_long() {
        let (short, long) = (Pace::Even(Time::from_millis(1)), Pace::Even(Time::from_secs(3600)));
        assert_eq!(short.seconds(), long.seconds());
        assert_eq!(long.time(0.5), Time::from_secs(1800));
    }
}
