//! The names of the figures, and how their numbers are written.

use super::Text;
use crate::timeline::{Figure, Scale};
use crate::tr;
use crate::units::{Bytes, Rate, Time};

impl Text {
    pub fn figure_name(self, figure: Figure) -> String {
        tr!(self, &format!("measure-{}", figure.key()))
    }

    pub fn figure_value(self, figure: Figure, value: Option<f64>) -> String {
        value.map_or_else(|| tr!(self, "measure-unknown"), |value| self.amount(figure.scale(), value))
    }

    /// Rounded for reading, with its unit.
    pub fn amount(self, scale: Scale, value: f64) -> String {
        match scale {
            Scale::Count => {
                let shift = [(100.0, 1.0), (10.0, 10.0), (0.1, 100.0)].into_iter().find(|step| value >= step.0);
                let shift = shift.map_or(10_000.0, |step| step.1);
                ((value * shift).round() / shift).to_string()
            }
            Scale::Seconds => Time::from_secs_f64(value).to_string(),
            // A share that was typed as 99.9% is a hair less in binary.
            Scale::Share => format!("{}%", self.percent(value + 1e-12)),
            Scale::Bytes => Bytes::new(value as u64).to_string(),
            Scale::BytesPerSecond => Rate::per_second(Bytes::new(value.round() as u64)).to_string(),
        }
    }

    /// "+12 ms". `None` if both read the same.
    pub fn figure_change(self, figure: Figure, from: f64, to: f64) -> Option<String> {
        let [before, after, change, none] = [from, to, (to - from).abs(), 0.0].map(|v| self.amount(figure.scale(), v));
        (before != after && change != none).then(|| format!("{}{change}", if to > from { '+' } else { '−' }))
    }
}
