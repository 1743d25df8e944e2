//! Survival curves.

use crate::units::Time;

/// How long the objects of one site live.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lifetime {
    Fixed(Time),
    Exponential {
        mean: Time,
    },
    /// `sigma` is the deviation of the logarithm.
    LogNormal {
        median: Time,
        sigma: f64,
    },
    /// Once it is no longer in use, it stays until a collection clears soft references that have been idle as long.
    Soft {
        in_use: Time,
    },
    Forever,
}

/// The share of a normal distribution that lies more than `z` deviations above its mean.
fn tail(z: f64) -> f64 {
    libm::erfc(z / std::f64::consts::SQRT_2) / 2.0
}

fn log_normal_survival(youngest: f64, oldest: f64, sigma: f64) -> f64 {
    if oldest - youngest <= oldest * 1e-3 {
        return tail(((youngest + oldest) / 2.0).ln() / sigma);
    }
    // The area under the curve up to an age, in medians.
    let area = |age: f64| age * tail(age.ln() / sigma) + (sigma * sigma / 2.0).exp() * tail(sigma - age.ln() / sigma);
    ((area(oldest) - area(youngest)) / (oldest - youngest)).clamp(0.0, 1.0)
}

impl Lifetime {
    pub fn log_normal(median: Time, p99: Time) -> Self {
        const DEVIATIONS_TO_P99: f64 = 2.326_347_874;
        Self::LogNormal { median, sigma: (p99.share_of(median).ln() / DEVIATIONS_TO_P99).max(1e-6) }
    }

    /// Births this close together may count as spread evenly, among objects of this age.
    pub(super) fn resolution(self, age: Time) -> Time {
        match self {
            Self::Fixed(life) => life / 4,
            _ => age / 2,
        }
    }

    /// The share still alive of objects whose ages are spread evenly between these two.
    pub fn survival(self, youngest: Time, oldest: Time) -> f64 {
        let spread = oldest - youngest;
        match self {
            Self::Forever => 1.0,
            Self::Soft { in_use } => Self::Fixed(in_use).survival(youngest, oldest),
            Self::LogNormal { median, sigma } => {
                log_normal_survival(youngest.share_of(median), oldest.share_of(median), sigma)
            }
            Self::Fixed(life) if spread.is_zero() => f64::from(youngest < life),
            Self::Fixed(life) => (life - youngest).min(spread).share_of(spread),
            Self::Exponential { mean } => {
                let mean = mean.max(Time::TICK);
                let width = spread.share_of(mean);
                (-youngest.share_of(mean)).exp() * if width > 0.0 { -(-width).exp_m1() / width } else { 1.0 }
            }
        }
    }

    /// `None` for objects that never die.
    pub fn mean(self) -> Option<Time> {
        match self {
            Self::Fixed(mean) | Self::Exponential { mean } => Some(mean),
            Self::LogNormal { median, sigma } => Some(median.scaled((sigma * sigma / 2.0).exp())),
            Self::Soft { .. } => Some(Time::MAX),
            Self::Forever => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn survival_equals_the_mean_over_single_ages() {
        let second = Time::from_secs(1);
        type Curve = fn(f64) -> f64;
        let curves: [(_, Curve); 3] = [
            (Lifetime::LogNormal { median: second * 2, sigma: 1.5 }, |age| tail((age / 2.0).ln() / 1.5)),
            (Lifetime::Fixed(second * 2), |age| f64::from(age < 2.0)),
            (Lifetime::Exponential { mean: second * 2 }, |age| (-age / 2.0).exp()),
        ];
        for (lifetime, curve) in curves {
            let summed = (0..4000).map(|step| curve(1.0 + (f64::from(step) + 0.5) / 1000.0)).sum::<f64>() / 4000.0;
            assert!((lifetime.survival(second, second * 5) - summed).abs() < 1e-6, "{lifetime:?}");
        }
    }
}
