//! A JVM's resolved settings, as the window and the terminal both show them.

use super::Text;
use crate::jvm::{Flag, Settings, Value};
use crate::timeline::Space;
use crate::tr;
use crate::units::Bytes;

impl Text {
    /// A flag with the value in force, as it would be typed.
    pub fn flag_in_force(self, flag: Flag, settings: &Settings) -> String {
        match (settings.value(flag), flag.shorthand()) {
            (value, _) if value.is_unlimited() => format!("{}: {}", flag.name(), self.flag_value(value)),
            // The JVM works out a size that is left at zero.
            (Value::Size(size), _) if size.is_zero() => flag.name().to_owned(),
            (value, Some(shorthand)) => format!("{shorthand}{value}"),
            (value, None) => flag.spelled(value),
        }
    }

    pub fn flag_value(self, value: Value) -> String {
        if value.is_unlimited() { tr!(self, "settings-unlimited") } else { value.to_string() }
    }

    /// The sizes at start-up, each with its name and the space that it is of.
    pub fn sizes(self, settings: &Settings) -> Vec<(String, Option<Space>, Bytes)> {
        if settings.textbook.is_some() {
            return vec![(self.space_or_heap(None), None, settings.heap.max)];
        }
        let mut sizes = vec![
            (tr!(self, "settings-heap-initial"), None, settings.heap.initial),
            (tr!(self, "settings-heap-max"), None, settings.heap.max),
        ];
        sizes.extend(settings.region.map(|region| (tr!(self, "settings-region"), None, region)));
        if let Some(generations) = settings.generations {
            sizes.extend([
                (self.space(Space::Eden), Some(Space::Eden), generations.eden),
                (tr!(self, "settings-survivor"), Some(Space::Survivor), generations.survivor),
                (self.space(Space::Old), Some(Space::Old), generations.old_initial),
            ]);
        }
        sizes
    }
}
