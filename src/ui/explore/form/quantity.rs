//! The kinds of value in a workload: how each is written and read, and where a drag stops.

use crate::units::{Bytes, Rate, Time, UnitError};
use crate::workload::Amount;
use std::num::NonZeroU32;

/// In hundredths: the round numbers of one decade, each about a tenth above the last.
const DECADE: [u32; 20] =
    [100, 110, 120, 140, 150, 160, 180, 200, 220, 250, 300, 350, 400, 450, 500, 550, 600, 700, 800, 900];
const SIZES: &[f64] = &[1.0, 1024.0, 1_048_576.0, 1_073_741_824.0, 1_099_511_627_776.0];

pub trait Quantity: Copy + PartialEq {
    /// Its units in rising order. Drags stop at round numbers of each, and end at the last.
    const UNITS: &[f64];
    const IS_WHOLE: bool = true;

    fn amount(self) -> f64;
    fn of(amount: f64) -> Self;
    fn read(typed: &str) -> Result<Self, UnitError>;
    fn written(self) -> String;

    fn stops() -> Vec<f64> {
        let round = || (0..7).flat_map(|decade| DECADE.map(|number| f64::from(number * 10u32.pow(decade)) / 100.0));
        let of_unit = |pair: &'static [f64]| round().map(|number| number * pair[0]).take_while(|&stop| stop < pair[1]);
        let stops = Self::UNITS
            .windows(2)
            .flat_map(of_unit)
            .filter(|stop| !Self::IS_WHOLE || stop.fract() == 0.0 || *stop > 1e3);
        std::iter::once(0.0).chain(stops).collect()
    }
}

macro_rules! quantity_with_unit {
    ($kind:ty, $units:expr, $amount:expr, $of:expr) => {
        impl Quantity for $kind {
            const UNITS: &[f64] = $units;

            fn amount(self) -> f64 {
                $amount(self)
            }

            fn of(amount: f64) -> Self {
                $of(amount.round() as u64)
            }

            fn read(typed: &str) -> Result<Self, UnitError> {
                typed.parse()
            }

            fn written(self) -> String {
                self.to_string()
            }
        }
    };
}
quantity_with_unit!(Bytes, SIZES, Bytes::as_f64, Bytes::new);
quantity_with_unit!(Rate, SIZES, Rate::bytes_per_second, |bytes| Rate::per_second(Bytes::new(bytes)));
quantity_with_unit!(
    Time,
    &[1e5, 1e9, 60e9, 3_600e9, 86_400e9, 366.0 * 86_400e9],
    |time: Time| time.nanos() as f64,
    Time::from_nanos
);

/// Since midnight.
#[derive(Clone, Copy, PartialEq)]
pub struct TimeOfDay(pub Time);

impl Quantity for TimeOfDay {
    const UNITS: &[f64] = &[];

    fn amount(self) -> f64 {
        self.0.secs()
    }

    fn of(amount: f64) -> Self {
        Self(Time::from_secs_f64(amount))
    }

    /// "20:30", or a time such as "20.5h".
    fn read(typed: &str) -> Result<Self, UnitError> {
        let Some((hours, minutes)) = typed.trim().split_once(':') else { return typed.parse().map(Self) };
        match (hours.parse::<u64>(), minutes.parse::<u64>()) {
            (Ok(hours @ ..=24), Ok(minutes @ ..60)) => Ok(Self(Time::from_secs((hours * 60 + minutes) * 60))),
            _ => Err(UnitError::NotANumber { found: typed.trim().to_owned(), example: "20:30" }),
        }
    }

    fn written(self) -> String {
        let minutes = self.0.secs() as u64 / 60;
        format!("{:02}:{:02}", minutes / 60, minutes % 60)
    }

    fn stops() -> Vec<f64> {
        (0..=24 * 4).map(|quarter| f64::from(quarter * 900)).collect()
    }
}

fn number(typed: &str) -> Result<Amount, UnitError> {
    let unreadable = || UnitError::NotANumber { found: typed.trim().to_owned(), example: "2" };
    typed.trim().parse::<f64>().ok().filter(|number| !number.is_nan()).ok_or_else(unreadable)?.try_into()
}

impl Quantity for Amount {
    const UNITS: &[f64] = &[0.01, 1.0, 1e6];
    const IS_WHOLE: bool = false;

    fn amount(self) -> f64 {
        self.get()
    }

    fn of(amount: f64) -> Self {
        Self::new((amount * 1e4).round() / 1e4)
    }

    fn read(typed: &str) -> Result<Self, UnitError> {
        number(typed)
    }

    fn written(self) -> String {
        self.get().to_string()
    }
}

impl Quantity for NonZeroU32 {
    const UNITS: &[f64] = &[1.0, 1e5];

    fn amount(self) -> f64 {
        self.get().into()
    }

    fn of(amount: f64) -> Self {
        Self::new(amount.round() as u32).unwrap_or(Self::MIN)
    }

    fn read(typed: &str) -> Result<Self, UnitError> {
        number(typed).map(|amount| Self::of(amount.get()))
    }

    fn written(self) -> String {
        self.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rises<T: Quantity>() -> bool {
        T::stops().into_iter().map(|stop| T::of(stop).amount()).is_sorted_by(|a, b| a < b)
    }

    #[test]
    fn each_stop_of_a_drag_is_a_larger_value_than_the_last() {
        assert!(rises::<Bytes>() && rises::<Rate>() && rises::<Time>() && rises::<Amount>());
        assert!(Bytes::stops().contains(&Bytes::mib(250).as_f64()) && Time::stops().contains(&3_600e9));
    }
}
