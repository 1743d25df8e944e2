//! The values that flags take, and how HotSpot reads and writes them.

use super::Jdk;
use crate::units::Bytes;
use std::fmt;

const SUFFIXES: [(char, u32); 4] = [('t', 40), ('g', 30), ('m', 20), ('k', 10)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Switch,
    Size,
    Number,
    Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Switch(bool),
    Size(Bytes),
    Number(u64),
    Decimal(f64),
}

/// Where a value came from. A default that is written out counts as the user's, and can change other flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    Default,
    Ergonomic,
    User,
}

impl Kind {
    /// The nearest value of this kind. A switch is on unless `amount` is zero.
    pub fn value_of(self, amount: f64) -> Value {
        match self {
            Self::Switch => Value::Switch(amount != 0.0),
            Self::Size => Value::Size(Bytes::new(amount.round() as u64)),
            Self::Number => Value::Number(amount.round() as u64),
            Self::Decimal => Value::Decimal(amount),
        }
    }

    /// Reads what follows the `=` as that JDK does.
    pub fn parse(self, text: &str, jdk: Jdk) -> Option<Value> {
        match self {
            Self::Switch => None,
            Self::Size => whole(text, jdk).map(|bytes| Value::Size(Bytes::new(bytes))),
            Self::Number => whole(text, jdk).map(Value::Number),
            Self::Decimal => decimal(text, jdk).map(Value::Decimal),
        }
    }
}

/// Any whole number may have a suffix, even one that is no size.
fn whole(text: &str, jdk: Jdk) -> Option<u64> {
    let text = text.to_ascii_lowercase();
    let suffixed = SUFFIXES.iter().find_map(|&(suffix, shift)| Some((text.strip_suffix(suffix)?, shift)));
    let (digits, shift) = suffixed.unwrap_or((&text, 0));
    let hexadecimal = digits.strip_prefix("0x").filter(|_| jdk.release().startup.reads_any_number);
    let (digits, radix) = hexadecimal.map_or((digits, 10), |digits| (digits, 16));
    u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?.checked_mul(1 << shift)
}

fn decimal(text: &str, jdk: Jdk) -> Option<f64> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let is_readable = match unsigned.split_once('.') {
        Some((whole, fraction)) => is_digits(whole) && is_digits(fraction),
        None => is_digits(unsigned) && jdk.release().startup.reads_any_number,
    };
    text.parse()
        .ok()
        .filter(|amount: &f64| amount.is_finite() && (is_readable || jdk.release().startup.reads_any_decimal))
}

impl Value {
    /// A switch is 0 or 1, and a size is its bytes.
    pub fn as_u64(self) -> u64 {
        match self {
            Self::Switch(is_on) => is_on.into(),
            Self::Size(size) => size.get(),
            Self::Number(number) => number,
            Self::Decimal(decimal) => decimal as u64,
        }
    }

    pub fn as_f64(self) -> f64 {
        if let Self::Decimal(decimal) = self { decimal } else { self.as_u64() as f64 }
    }

    /// Whether this is how HotSpot says "no limit".
    pub fn is_unlimited(self) -> bool {
        self.as_u64() >= u64::MAX - 1
    }
}

impl fmt::Display for Value {
    /// As every JDK reads it back: "10m", "75.0".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match *self {
            Self::Switch(is_on) => is_on.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Decimal(decimal) if decimal.fract() == 0.0 => format!("{decimal:.1}"),
            Self::Decimal(decimal) => decimal.to_string(),
            Self::Size(size) => {
                let bytes = size.get();
                match SUFFIXES.iter().find(|(_, shift)| bytes != 0 && bytes.trailing_zeros() >= *shift) {
                    Some((suffix, shift)) => format!("{}{suffix}", bytes >> shift),
                    None => bytes.to_string(),
                }
            }
        })
    }
}

impl From<bool> for Value {
    fn from(is_on: bool) -> Self {
        Self::Switch(is_on)
    }
}

impl From<Bytes> for Value {
    fn from(size: Bytes) -> Self {
        Self::Size(size)
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}
