//! The occupancy at which marking starts.

use super::percent;
use super::predictor::Predictor;
use crate::jvm::{Flag, Settings};
use crate::units::{Bytes, Time};

/// `G1AdaptiveIHOPNumInitialSamples`.
const SAMPLES_NEEDED: u32 = 3;

#[derive(Clone, Debug)]
pub struct Ihop {
    percent: u64,
    adapts: bool,
    /// The most that the old generation should ever reach.
    ceiling: Bytes,
    waste_percent: u64,
    /// Seconds from the start of marking to the first mixed pause, and bytes by which Old grows in one.
    span: Predictor,
    growth: Predictor,
    young: Bytes,
    began: Option<Time>,
}

impl Ihop {
    pub fn new(settings: &Settings) -> Self {
        let waste_percent = percent(settings, Flag::G1HeapWastePercent);
        let spare = (percent(settings, Flag::G1ReservePercent) + waste_percent).min(100);
        Self {
            percent: percent(settings, Flag::InitiatingHeapOccupancyPercent),
            adapts: settings.is_on(Flag::G1UseAdaptiveIHOP),
            ceiling: settings.heap.max * (100 - spare) / 100,
            waste_percent,
            span: Predictor::new(settings),
            growth: Predictor::new(settings),
            young: Bytes::ZERO,
            began: None,
        }
    }

    pub fn is_adaptive(&self) -> bool {
        self.adapts && self.span.samples.min(self.growth.samples) >= SAMPLES_NEEDED
    }

    /// Once adaptive, it leaves room for a young generation and for all that is promoted until mixed pauses begin.
    pub fn threshold(&self, committed: Bytes) -> Bytes {
        if !self.is_adaptive() {
            return committed * self.percent / 100;
        }
        let target = self.ceiling.min(committed * (100 - self.waste_percent) / 100);
        target - Bytes::new((self.growth.get() * self.span.get()) as u64) - self.young
    }

    pub fn young_ended(&mut self, old_growth: Bytes, running: Time, young: Bytes) {
        if !running.is_zero() {
            self.growth.add(old_growth.as_f64() / running.secs());
            self.young = young;
        }
    }

    pub fn marking_began(&mut self, now: Time) {
        self.began = Some(now);
    }

    pub fn mixed_began(&mut self, now: Time) {
        if let Some(began) = self.began.take() {
            self.span.add((now - began).secs());
        }
    }
}
