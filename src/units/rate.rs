use super::{Bytes, Time, UnitError};
use std::{fmt, str::FromStr};

const PERIODS: [(&str, Time); 4] = [
    ("s", Time::from_secs(1)),
    ("min", Time::from_secs(60)),
    ("h", Time::from_secs(3_600)),
    ("d", Time::from_secs(86_400)),
];

/// Bytes in a second, a minute, an hour or a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rate {
    amount: Bytes,
    /// An index into `PERIODS`.
    period: usize,
}

impl Rate {
    pub const fn per_second(amount: Bytes) -> Self {
        Self { amount, period: 0 }
    }

    /// What `amount` in `time` comes to, to the byte a second.
    pub fn of(amount: Bytes, time: Time) -> Self {
        Self::per_second(amount.scaled(Time::from_secs(1).share_of(time)))
    }

    pub fn bytes_per_second(self) -> f64 {
        self.amount.as_f64() / PERIODS[self.period].1.secs()
    }

    /// Text that parses back to the same rate: "1536KB/s".
    pub fn exact(self) -> String {
        format!("{}/{}", self.amount.exact(), PERIODS[self.period].0)
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}/{}", self.amount, PERIODS[self.period].0))
    }
}

impl FromStr for Rate {
    type Err = UnitError;

    fn from_str(text: &str) -> Result<Self, UnitError> {
        let unknown = || UnitError::UnknownUnit {
            found: text.trim().to_owned(),
            units: "KB/s, MB/s, GB/s, MB/min, MB/h, MB/d".to_owned(),
        };
        let (amount, period) = text.split_once('/').ok_or_else(unknown)?;
        let length = format!("1{period}").parse::<Time>().ok();
        let period = PERIODS.iter().position(|known| Some(known.1) == length).ok_or_else(unknown)?;
        Ok(Self { amount: amount.parse()?, period })
    }
}

impl TryFrom<String> for Rate {
    type Error = UnitError;

    fn try_from(text: String) -> Result<Self, UnitError> {
        text.parse()
    }
}

impl From<Rate> for String {
    fn from(rate: Rate) -> Self {
        rate.exact()
    }
}
