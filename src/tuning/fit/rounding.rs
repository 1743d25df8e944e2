//! Numbers that a person would type, since a fitted workload is there to be read and edited.

use crate::units::{Bytes, Rate, Time};

pub fn significant(value: f64, digits: i32) -> f64 {
    if value <= 0.0 {
        return 0.0;
    }
    let shift = digits - 1 - value.log10().floor() as i32;
    // Dividing by a whole power gives the nearest float to the decimal, which multiplying by a fraction does not.
    let power = 10f64.powi(shift.abs());
    if shift > 0 { (value * power).round() / power } else { (value / power).round() * power }
}

/// A whole number of the largest unit of which there are `fewest`.
pub fn bytes(amount: f64, fewest: f64) -> Bytes {
    let units = [Bytes::gib(1), Bytes::mib(1), Bytes::kib(1)];
    let unit = units.into_iter().find(|unit| amount >= unit.as_f64() * fewest).unwrap_or(Bytes::new(1));
    let count = amount / unit.as_f64();
    unit * significant(count, if count < 1000.0 || fewest > 10.0 { 3 } else { 2 }).round() as u64
}

pub fn size(amount: f64) -> Bytes {
    bytes(amount, 10.0)
}

pub fn rate(per_second: f64) -> Rate {
    Rate::per_second(size(per_second))
}

pub fn time(seconds: f64, digits: i32) -> Time {
    Time::from_secs_f64(significant(seconds, digits))
}
