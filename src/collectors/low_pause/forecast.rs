//! How fast the program allocates and how long a cycle takes, as far as the past tells.

use crate::units::{Bytes, Rate, Time};

const WINDOW: usize = 10;

/// The allocation rate in each of the last few periods. It is told the total now and then, and fills in the periods between.
#[derive(Clone)]
pub struct RateSampler {
    period: Time,
    /// In bytes a second, latest last.
    samples: [f64; WINDOW],
    count: usize,
    /// The uptime and the total at the last call.
    last: (Time, Bytes),
    /// The bytes of the period that is not over yet.
    open: f64,
}

impl RateSampler {
    pub fn new(period: Time) -> Self {
        Self { period, samples: [0.0; WINDOW], count: 0, last: Default::default(), open: 0.0 }
    }

    pub fn add(&mut self, uptime: Time, total: Bytes) {
        let (since, before) = std::mem::replace(&mut self.last, (uptime, total));
        let (bytes, period) = ((total - before).as_f64(), self.period.nanos());
        let ended = uptime.nanos() / period - since.nanos() / period;
        if ended == 0 {
            self.open += bytes;
            return;
        }
        let per_nano = bytes / (uptime - since).nanos() as f64;
        self.push(self.open + per_nano * (period - since.nanos() % period) as f64, 1);
        self.push(per_nano * period as f64, ended - 1);
        self.open = per_nano * (uptime.nanos() % period) as f64;
    }

    fn push(&mut self, bytes: f64, times: u64) {
        let times = times.min(WINDOW as u64) as usize;
        self.samples.copy_within(times.., 0);
        self.samples[WINDOW - times..].fill(bytes / self.period.secs());
        self.count = (self.count + times).min(WINDOW);
    }

    /// When bytes that no sample shows yet will show.
    pub fn next_sample(&self) -> Option<Time> {
        (self.open > 0.0).then(|| self.period * (self.last.0.nanos() / self.period.nanos() + 1))
    }

    pub fn latest(&self) -> f64 {
        self.samples[WINDOW - 1]
    }

    /// The mean and the standard deviation.
    pub fn spread(&self) -> (f64, f64) {
        let (samples, count) = (&self.samples[WINDOW - self.count..], self.count.max(1) as f64);
        let mean = samples.iter().sum::<f64>() / count;
        (mean, (samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / count).sqrt())
    }

    pub fn as_rate(bytes_per_second: f64) -> Rate {
        Rate::per_second(Bytes::new(bytes_per_second as u64))
    }
}

/// A mean and a deviation in which older samples fade.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decaying {
    mean: Option<f64>,
    variance: f64,
}

impl Decaying {
    const WEIGHT: f64 = 0.3;
    /// Real cycles differ by about this much from one to the next even when their work is the same. Ours do not.
    const JITTER: f64 = 0.15;

    pub fn add(&mut self, sample: f64) {
        let mean = self.mean.map_or(sample, |mean| mean + Self::WEIGHT * (sample - mean));
        self.variance += Self::WEIGHT * ((sample - mean).powi(2) - self.variance);
        self.mean = Some(mean);
    }

    pub fn mean(&self) -> f64 {
        self.mean.unwrap_or_default()
    }

    /// For samples in seconds: the mean and so many deviations.
    pub fn time_at_most(&self, deviations: f64) -> Time {
        Time::from_secs_f64(self.mean() + deviations * self.variance.sqrt().max(Self::JITTER * self.mean()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rare_calls_give_the_same_samples_as_frequent_ones() {
        let [mut often, mut rarely] = [(); 2].map(|()| RateSampler::new(Time::from_millis(100)));
        for millis in 1..=2050 {
            often.add(Time::from_millis(millis), Bytes::new(1000 * millis.min(1500)));
        }
        rarely.add(Time::from_millis(1500), Bytes::new(1_500_000));
        rarely.add(Time::from_millis(2050), Bytes::new(1_500_000));
        // Five periods at 1,000,000 bytes a second, and five at none.
        for (mean, deviation) in [often.spread(), rarely.spread()] {
            assert_eq!((mean.round(), deviation.round()), (500_000.0, 500_000.0));
        }
    }
}
