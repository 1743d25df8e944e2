//! What G1 has learnt from its pauses, and what it expects of the next one.

use crate::collectors::regional::Evacuated;
use crate::jvm::{Flag, Settings};
use crate::units::{Bytes, Time};

/// A decaying mean plus part of a deviation: a guess that is rarely too low.
#[derive(Clone, Copy, Debug)]
pub struct Predictor {
    mean: f64,
    variance: f64,
    pub samples: u32,
    /// How many deviations are added.
    caution: f64,
}

impl Predictor {
    const NEWEST: f64 = 0.3;

    pub fn new(settings: &Settings) -> Self {
        let caution = settings.number(Flag::G1ConfidencePercent) as f64 / 100.0;
        Self { mean: 0.0, variance: 0.0, samples: 0, caution }
    }

    fn seeded(mut self, seed: f64) -> Self {
        self.add(seed);
        self
    }

    pub fn add(&mut self, sample: f64) {
        let step = sample - self.mean;
        if self.samples == 0 {
            self.mean = sample;
        } else {
            self.mean += Self::NEWEST * step;
            self.variance = (1.0 - Self::NEWEST) * (self.variance + Self::NEWEST * step * step);
        }
        self.samples = self.samples.saturating_add(1);
    }

    pub fn get(&self) -> f64 {
        // A few samples say little, however well they agree.
        let least = self.mean * f64::from(5_u32.saturating_sub(self.samples)) / 2.0;
        self.mean + self.caution * self.variance.sqrt().max(least)
    }
}

#[derive(Clone, Debug)]
pub struct Analytics {
    fixed_ns: Predictor,
    byte_ns: Predictor,
    region_ns: Predictor,
    /// The share that survives of the newest Eden region, of the 2 before it, and so on. HotSpot learns one for each.
    eden_survival: Vec<Predictor>,
    blank: Predictor,
    region: Bytes,
    survivor_survival: Predictor,
    /// Eden regions in a second.
    pub allocation_rate: Predictor,
}

/// One evacuation, as measured.
pub struct Measured<'a> {
    pub evacuated: &'a Evacuated,
    pub eden_regions: u32,
    pub survivors: Bytes,
    pub fixed: Time,
    pub copying: Time,
}

/// 1, 2, 4 and so on, with the last cut short so that they add up to `total`.
fn steps(total: u32) -> impl Iterator<Item = u64> {
    (0..32).map(move |step| (u64::from(total) + 1).saturating_sub(1 << step).min(1 << step)).take_while(|&it| it > 0)
}

impl Analytics {
    const FIRST_SURVIVAL: f64 = 0.4;

    pub fn new(settings: &Settings, region: Bytes) -> Self {
        let (blank, rules) = (Predictor::new(settings), settings.jdk.release().g1);
        let (byte_ns, region_ms) = match settings.number(Flag::ParallelGCThreads) {
            ..=1 => (60.0, 0.3),
            2..=3 => (30.0, 0.2),
            4..=5 => (15.0, 0.15),
            6..=7 => (10.0, 0.12),
            _ => (9.0, 0.1),
        };
        Self {
            fixed_ns: blank.seeded(rules.seed_fixed_ms * 1e6),
            byte_ns: blank.seeded(byte_ns * rules.seed_scale),
            region_ns: blank.seeded(region_ms * 1e6 * rules.seed_scale),
            eden_survival: Vec::new(),
            blank,
            region,
            survivor_survival: blank,
            allocation_rate: blank,
        }
    }

    pub fn learn(&mut self, Measured { evacuated, eden_regions, survivors, fixed, copying }: Measured) {
        self.fixed_ns.add(fixed.nanos() as f64);
        self.region_ns.add(0.0);
        if !evacuated.work.bytes.is_zero() {
            self.byte_ns.add(copying.nanos() as f64 / evacuated.work.bytes.as_f64());
        }
        self.eden_survival.resize(self.eden_survival.len().max(evacuated.eden_profile.len()), self.blank);
        for ((rate, live), regions) in
            self.eden_survival.iter_mut().zip(&evacuated.eden_profile).zip(steps(eden_regions))
        {
            rate.add(live.share_of(self.region * regions));
        }
        if !survivors.is_zero() {
            let alive = evacuated.work.bytes - evacuated.from_eden - evacuated.from_old;
            self.survivor_survival.add(alive.share_of(survivors));
        }
    }

    fn surviving(rate: &Predictor, bytes: Bytes) -> Bytes {
        bytes.scaled(if rate.samples == 0 { Self::FIRST_SURVIVAL } else { rate.get().min(1.0) })
    }

    /// Regions beyond the largest Eden so far are taken to be like its oldest.
    pub fn surviving_eden(&self, regions: u32) -> Bytes {
        let rates =
            self.eden_survival.iter().chain(std::iter::repeat(self.eden_survival.last().unwrap_or(&self.blank)));
        steps(regions).zip(rates).map(|(regions, rate)| Self::surviving(rate, self.region * regions)).sum()
    }

    pub fn surviving_survivors(&self, survivors: Bytes) -> Bytes {
        Self::surviving(&self.survivor_survival, survivors)
    }

    /// For copying `live` bytes out of so many regions.
    pub fn copy_time(&self, live: Bytes, regions: u32) -> Time {
        Time::from_nanos((self.byte_ns.get() * live.as_f64() + self.region_ns.get() * f64::from(regions)) as u64)
    }

    pub fn fixed_time(&self) -> Time {
        Time::from_nanos(self.fixed_ns.get() as u64)
    }
}
