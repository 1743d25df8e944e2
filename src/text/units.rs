//! Quantities: how a share is written, and what is wrong with a size or a time that someone typed.

use super::Text;
use crate::tr;
use crate::units::UnitError;

impl Text {
    /// Rounded down, so that only the whole is 100.
    pub fn percent(self, share: f64) -> String {
        format!("{:.2}", (share * 10_000.0).floor() / 100.0)
    }

    pub fn unit_error(self, error: &UnitError) -> String {
        match error {
            UnitError::NotANumber { found, example } => {
                tr!(self, "unit-not-a-number", found = found, example = *example)
            }
            UnitError::Negative { found } => tr!(self, "unit-negative", found = found),
            UnitError::UnknownUnit { found, units } => tr!(self, "unit-unknown", found = found, units = units),
            UnitError::AmbiguousComma { found } => tr!(self, "unit-ambiguous-comma", found = found),
            UnitError::TooLarge { found } => tr!(self, "unit-too-large", found = found),
        }
    }
}
