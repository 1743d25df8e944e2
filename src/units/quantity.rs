//! Reading and writing a number followed by a unit.

use std::fmt;

/// A unit's spellings, the printed one first, and how many of the smallest unit it holds.
pub(super) type Unit = (&'static [&'static str], u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnitError {
    NotANumber {
        found: String,
        example: &'static str,
    },
    Negative {
        found: String,
    },
    UnknownUnit {
        found: String,
        units: String,
    },
    /// "1,500" is one and a half in some countries and fifteen hundred in others.
    AmbiguousComma {
        found: String,
    },
    TooLarge {
        found: String,
    },
}

impl fmt::Display for UnitError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotANumber { found, example } => {
                write!(f, "\"{found}\" is not a number and a unit, like \"{example}\"")
            }
            Self::Negative { found } => write!(f, "\"{found}\" is negative; write zero or more"),
            Self::UnknownUnit { found, units } => write!(f, "\"{found}\" needs one of these units: {units}"),
            Self::AmbiguousComma { found } => {
                write!(f, "the comma in \"{found}\" could mark decimals or thousands; use a point or leave it out")
            }
            Self::TooLarge { found } => write!(f, "\"{found}\" is too large"),
        }
    }
}

impl std::error::Error for UnitError {}

pub(super) fn parse(text: &str, units: &[Unit], example: &'static str) -> Result<u64, UnitError> {
    let text = text.trim();
    let found = text.to_owned();
    if text.starts_with('-') {
        return Err(UnitError::Negative { found });
    }
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && !".,_".contains(c)).unwrap_or(text.len()));
    if number.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3) {
        return Err(UnitError::AmbiguousComma { found });
    }
    let number = number.replace(',', ".").replace('_', "");
    let Ok(amount) = number.parse::<f64>() else { return Err(UnitError::NotANumber { found, example }) };
    let spelled = |(names, _): &&Unit| names.iter().any(|name| name.eq_ignore_ascii_case(unit.trim()));
    let Some(&(_, scale)) = units.iter().find(spelled) else {
        if amount == 0.0 && unit.is_empty() {
            return Ok(0);
        }
        let units = units.iter().map(|(names, _)| names[0]).collect::<Vec<_>>().join(", ");
        return Err(UnitError::UnknownUnit { found, units });
    };
    match number.parse::<u64>() {
        Ok(whole) => whole.checked_mul(scale),
        Err(_) => Some((amount * scale as f64).round()).filter(|&all| all < u64::MAX as f64).map(|all| all as u64),
    }
    .ok_or(UnitError::TooLarge { found })
}

/// In the largest unit that loses nothing.
pub(super) fn exact(amount: u64, units: &[Unit]) -> String {
    let (names, scale) = largest(units, |scale| amount >= scale && amount.is_multiple_of(scale));
    format!("{}{}", amount / scale, names[0])
}

/// To about three digits.
pub(super) fn rounded(amount: u64, units: &[Unit]) -> String {
    let (names, scale) = largest(units, |scale| amount >= scale);
    let value = amount as f64 / scale as f64;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    let shift = 10f64.powi(decimals as i32);
    format!("{} {}", (value * shift).round() / shift, names[0])
}

fn largest(units: &[Unit], suits: impl Fn(u64) -> bool) -> Unit {
    *units.iter().rev().find(|unit| suits(unit.1)).unwrap_or(&units[0])
}
