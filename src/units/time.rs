use super::quantity::{self, Unit, UnitError};
use std::{fmt, str::FromStr};

const SECOND: u64 = 1_000_000_000;
const UNITS: [Unit; 7] = [
    (&["ns"], 1),
    (&["µs", "us", "μs"], 1_000),
    (&["ms"], 1_000_000),
    (&["s", "sec", "second", "seconds"], SECOND),
    (&["min", "m", "minute", "minutes"], 60 * SECOND),
    (&["h", "hour", "hours"], 3_600 * SECOND),
    (&["d", "day", "days"], 86_400 * SECOND),
];

/// A length of time, or an instant counted from the start of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(u64);

super::unit_arithmetic!(Time);

impl Time {
    /// The smallest step of the clock.
    pub const TICK: Self = Self(1);

    pub const fn from_nanos(nanos: u64) -> Self {
        Self(nanos)
    }

    pub const fn from_millis(millis: u64) -> Self {
        Self(millis.saturating_mul(1_000_000))
    }

    pub const fn from_secs(secs: u64) -> Self {
        Self(secs.saturating_mul(SECOND))
    }

    pub fn from_secs_f64(secs: f64) -> Self {
        Self((secs * 1e9).round() as u64)
    }

    pub const fn nanos(self) -> u64 {
        self.0
    }

    pub fn millis(self) -> f64 {
        self.0 as f64 / 1e6
    }

    pub fn secs(self) -> f64 {
        self.0 as f64 / 1e9
    }

    /// Text that parses back to the same time: "1500ms".
    pub fn exact(self) -> String {
        quantity::exact(self.0, &UNITS)
    }
}

impl fmt::Display for Time {
    /// Rounded for reading: "1.5 s".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&if self.is_zero() { "0 s".to_owned() } else { quantity::rounded(self.0, &UNITS) })
    }
}

impl FromStr for Time {
    type Err = UnitError;

    fn from_str(text: &str) -> Result<Self, UnitError> {
        let clock = text
            .trim()
            .split_once(':')
            .and_then(|(hours, minutes)| Some((hours.parse::<u32>().ok()?, minutes.parse::<u8>().ok()?)));
        match clock {
            Some((hours, minutes @ ..60)) => Ok(Self::from_secs(60) * (u64::from(hours) * 60 + u64::from(minutes))),
            _ => quantity::parse(text, &UNITS, "250ms").map(Self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_and_prints_times() {
        assert_eq!("1.5 min".parse(), Ok(Time::from_secs(90)));
        assert_eq!("0,250s".parse(), Ok(Time::from_millis(250)));
        assert_eq!(Time::from_nanos(3_141_592).to_string(), "3.14 ms");
        assert_eq!(Time::from_secs(7200).exact(), "2h");
    }
}
