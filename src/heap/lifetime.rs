//! Survival curves.

use crate::units::Time;

/// How long the objects of one site live.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lifetime {
    Fixed(Time),
    Exponential { mean: Time },
    Forever,
}

impl Lifetime {
    /// The share still alive of objects whose ages are spread evenly between these two.
    pub fn survival(self, youngest: Time, oldest: Time) -> f64 {
        let spread = oldest - youngest;
        match self {
            Self::Forever => 1.0,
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
        let curves: [(_, Curve); 2] = [
            (Lifetime::Fixed(second * 2), |age| f64::from(age < 2.0)),
            (Lifetime::Exponential { mean: second * 2 }, |age| (-age / 2.0).exp()),
        ];
        for (lifetime, curve) in curves {
            let summed = (0..4000).map(|step| curve(1.0 + (f64::from(step) + 0.5) / 1000.0)).sum::<f64>() / 4000.0;
            assert!((lifetime.survival(second, second * 5) - summed).abs() < 1e-6, "{lifetime:?}");
        }
    }
}
