//! The adaptive rules that start a cycle.

use crate::collectors::low_pause::{self, Decaying, RateSampler, Rule, Watch};
use crate::jvm::{Flag, Settings};
use crate::timeline::{Cause, ShenandoahReason};
use crate::units::{Bytes, Time};

const LEARNING_CYCLES: u8 = 5;
/// In deviations: the margin of the forecasts at first and at most, and what makes a sample a spike.
const FIRST_MARGIN: f64 = 1.8;
const WIDEST_MARGIN: f64 = 3.291;
const SPIKE: f64 = 1.8;

/// How a collection went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Concurrent { length: Time },
    Degenerated,
    Full,
}

#[derive(Clone)]
pub struct Heuristics {
    soft_max: Bytes,
    /// The soft maximum, less the evacuation reserve.
    room: Bytes,
    least_free: Bytes,
    learning_free: Bytes,
    spike_allowance: Bytes,
    guaranteed_interval: Time,
    learnt: u8,
    seconds: Decaying,
    margin: f64,
    /// The percentage of the heap that is kept free because cycles have failed.
    penalty: u8,
    last_end: Time,
    /// The total allocated, if the last cycle freed nothing.
    futile_at: Option<Bytes>,
}

impl Heuristics {
    pub fn new(settings: &Settings, reserve: Bytes) -> Self {
        let soft_max = low_pause::soft_max(settings);
        let part = |flag| soft_max.scaled(low_pause::share(settings, flag));
        Self {
            soft_max,
            room: soft_max - reserve,
            least_free: part(Flag::ShenandoahMinFreeThreshold),
            learning_free: part(Flag::ShenandoahInitFreeThreshold),
            spike_allowance: part(Flag::ShenandoahAllocSpikeFactor),
            guaranteed_interval: Time::from_millis(settings.number(Flag::ShenandoahGuaranteedGCInterval)),
            learnt: 0,
            seconds: Decaying::default(),
            margin: FIRST_MARGIN,
            penalty: 0,
            last_end: Time::ZERO,
            futile_at: None,
        }
    }

    pub fn list_rules(&self, watch: &mut Watch, used: Bytes, allocated: Bytes) {
        let (free, rules) = (self.room - used, &mut watch.rules);
        let mut below = |least: Bytes, reason| {
            rules.push(Rule::at_usage(self.room + Bytes::new(1) - least, Cause::ConcurrentGc, reason));
        };
        // HotSpot would repeat a futile cycle for as long as the program sleeps.
        let may_help = self.futile_at != Some(allocated);
        if may_help {
            below(self.least_free, ShenandoahReason::BelowMinimum { free, threshold: self.least_free });
        }
        if self.learnt < LEARNING_CYCLES {
            let (cycle, threshold) = (self.learnt + 1, self.learning_free);
            below(threshold, ShenandoahReason::Learning { cycle, free, threshold });
        }
        let ((mean, deviation), latest) = (watch.rate.spread(), watch.rate.latest());
        let spike = (latest > mean * 1.01 + SPIKE * deviation).then_some((latest, true));
        let (cycle, kept) = (self.seconds.time_at_most(self.margin), self.kept_free());
        for (rate, is_spike) in [(mean + self.margin * deviation, false)].into_iter().chain(spike) {
            let needed = Bytes::new((rate * cycle.secs()) as u64);
            if may_help && !needed.is_zero() {
                let (headroom, rate) = (free - kept, RateSampler::as_rate(rate));
                below(kept + needed, ShenandoahReason::AllocationRate { headroom, rate, cycle, is_spike });
            }
        }
        if !self.guaranteed_interval.is_zero() {
            let interval = self.guaranteed_interval;
            let reason = ShenandoahReason::Guaranteed { interval };
            rules.push(Rule::at_time(self.last_end + interval, Cause::ConcurrentGc, reason));
        }
    }

    fn kept_free(&self) -> Bytes {
        self.spike_allowance + self.soft_max * self.penalty.into() / 100
    }

    /// A program that calls `System.gc()` may be about to behave differently.
    pub fn learn_again(&mut self) {
        self.learnt = 0;
    }

    /// `futile_at` is the total allocated, if the collection freed nothing.
    pub fn note(&mut self, outcome: Outcome, uptime: Time, futile_at: Option<Bytes>) {
        let (penalty, margin) = match outcome {
            Outcome::Concurrent { length } => {
                self.seconds.add(length.secs());
                self.learnt = self.learnt.saturating_add(1);
                (-1, 0.0)
            }
            Outcome::Degenerated => (10, 0.1),
            Outcome::Full => (20, 0.2),
        };
        self.penalty = self.penalty.saturating_add_signed(penalty).min(100);
        self.margin = (self.margin + margin).min(WIDEST_MARGIN);
        (self.last_end, self.futile_at) = (uptime, futile_at);
    }
}
