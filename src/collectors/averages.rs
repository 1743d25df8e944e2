//! The running averages by which HotSpot predicts.

use crate::units::Bytes;

/// Gives the newest sample a fixed weight, or more while there are few.
#[derive(Clone, Copy, Debug)]
pub struct Average {
    percent: u32,
    count: u32,
    value: f32,
}

impl Average {
    pub fn new(percent: u32) -> Self {
        Self { percent, count: 0, value: 0.0 }
    }

    pub fn add(&mut self, sample: f64) {
        self.count = self.count.saturating_add(1);
        self.value = self.blend(self.value, sample as f32);
    }

    fn blend(&self, old: f32, new: f32) -> f32 {
        let weight = self.percent.max(100 / self.count) as f32;
        (100.0 - weight) * old / 100.0 + weight * new / 100.0
    }

    pub fn value(&self) -> f64 {
        self.value.into()
    }

    pub fn count(&self) -> u32 {
        self.count
    }
}

/// An average plus a number of mean deviations: a guess that is rarely too low.
#[derive(Clone, Copy, Debug)]
pub struct Padded {
    pub average: Average,
    deviation: f32,
    padding: f32,
    counts_zeros: bool,
}

impl Padded {
    pub fn new(percent: u32, padding: f32) -> Self {
        Self { average: Average::new(percent), deviation: 0.0, padding, counts_zeros: true }
    }

    /// For promoted bytes. Collections that promote nothing leave the deviation as it is.
    pub fn of_promotions() -> Self {
        Self::of_promotions_weighing(10)
    }

    pub fn of_promotions_weighing(percent: u32) -> Self {
        Self { counts_zeros: false, ..Self::new(percent, 3.0) }
    }

    pub fn add(&mut self, sample: f64) {
        self.average.add(sample);
        if self.counts_zeros || sample != 0.0 {
            self.deviation = self.average.blend(self.deviation, (sample as f32 - self.average.value).abs());
        }
    }

    pub fn value(&self) -> f64 {
        (self.average.value + self.padding * self.deviation).into()
    }

    pub fn bytes(&self) -> Bytes {
        Bytes::new(self.value() as u64)
    }
}

/// A least-squares line, of which only the direction matters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trend {
    count: f64,
    x: f64,
    y: f64,
    xx: f64,
    xy: f64,
}

impl Trend {
    pub fn add(&mut self, x: f64, y: f64) {
        *self =
            Self { count: self.count + 1.0, x: self.x + x, y: self.y + y, xx: self.xx + x * x, xy: self.xy + x * y };
    }

    pub fn is_falling(&self) -> bool {
        let has_spread = self.count * self.xx - self.x * self.x > 1e-9 * self.xx;
        has_spread && self.count * self.xy < self.x * self.y
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_follows_the_deviation() {
        let mut promoted = Padded::of_promotions();
        promoted.add(100.0);
        promoted.add(200.0);
        // The second sample weighs half: the mean is 150, and the deviation half of 50.
        assert_eq!(promoted.value(), 150.0 + 3.0 * 25.0);
    }
}
