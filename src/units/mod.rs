//! Amounts of memory and time: their arithmetic, and how people write them.

mod bytes;
mod quantity;
mod rate;
mod time;
mod wall_clock;

pub use bytes::Bytes;
pub use quantity::UnitError;
pub use rate::Rate;
pub use time::Time;
pub use wall_clock::WallClock;

/// The arithmetic that every whole-number unit shares. It saturates, so an absurd input cannot wrap into a small one.
macro_rules! unit_arithmetic {
    ($unit:ident) => {
        impl $unit {
            pub const ZERO: Self = Self(0);
            pub const MAX: Self = Self(u64::MAX);

            pub const fn is_zero(self) -> bool {
                self.0 == 0
            }

            /// Multiplies and rounds down.
            pub fn scaled(self, factor: f64) -> Self {
                Self((self.0 as f64 * factor) as u64)
            }

            /// `self / whole`, and 0 where there is no whole.
            pub fn share_of(self, whole: Self) -> f64 {
                if whole.0 == 0 { 0.0 } else { self.0 as f64 / whole.0 as f64 }
            }
        }

        impl std::ops::Add for $unit {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl std::ops::Sub for $unit {
            type Output = Self;
            /// Stops at zero.
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl std::ops::AddAssign for $unit {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl std::ops::SubAssign for $unit {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::ops::Mul<u64> for $unit {
            type Output = Self;
            fn mul(self, count: u64) -> Self {
                Self(self.0.saturating_mul(count))
            }
        }

        impl std::ops::Div<u64> for $unit {
            type Output = Self;
            fn div(self, count: u64) -> Self {
                Self(self.0 / count)
            }
        }

        impl std::iter::Sum for $unit {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, |sum, amount| sum + amount)
            }
        }

        impl serde::Serialize for $unit {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.exact())
            }
        }

        impl<'de> serde::Deserialize<'de> for $unit {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use unit_arithmetic;
