//! What is wrong with a size or a time that someone typed.

use super::Text;
use crate::tr;
use crate::units::UnitError;

impl Text {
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
