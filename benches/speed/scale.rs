//! The three sizes of input, and the table that has a column for each.

use indexmap::IndexMap;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Small,
    Usual,
    /// Ten times the usual.
    Large,
}

impl Scale {
    pub fn pick<T>(self, [small, usual, large]: [T; 3]) -> T {
        match self {
            Self::Small => small,
            Self::Usual => usual,
            Self::Large => large,
        }
    }
}

#[derive(Default)]
pub struct Table(IndexMap<String, Vec<Duration>>);

impl Table {
    /// Has `measure` note the same rows at each scale, and prints them.
    pub fn of(mut measure: impl FnMut(&mut Self, Scale)) {
        let mut table = Self::default();
        [Scale::Small, Scale::Usual, Scale::Large].into_iter().for_each(|scale| measure(&mut table, scale));
        println!("  {:<40} {:>10} {:>10} {:>10}", "", "small", "usual", "ten times");
        for (row, times) in table.0 {
            println!("  {row:<40}{}", times.iter().map(|time| format!(" {time:>10.1?}")).collect::<String>());
        }
    }

    pub fn note(&mut self, row: &str, time: Duration) {
        self.0.entry(row.to_owned()).or_default().push(time);
    }
}
