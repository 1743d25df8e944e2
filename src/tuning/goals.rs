//! What a run must achieve.

use super::Column;
use crate::timeline::Figure;
use crate::units::{Bytes, Time, UnitError};
use crate::workload::Amount;
use serde::{Deserialize, Serialize};

/// Throughput is a least value, and the others are most values. All are judged over the whole run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goals {
    pub throughput: Option<Percent>,
    pub latency_p99: Option<Time>,
    pub longest_pause: Option<Time>,
    pub full_per_day: Option<Amount>,
    /// Of the heap in use. A search tries no larger heap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory: Option<Bytes>,
}

impl Goals {
    pub const FIGURES: [Figure; 5] =
        [Figure::Throughput, Figure::LatencyP99, Figure::LongestPause, Figure::FullPerDay, Figure::PeakHeap];

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// In the figure's scale.
    pub fn limit(&self, figure: Figure) -> Option<f64> {
        match figure {
            Figure::Throughput => self.throughput.map(|percent| percent.0 / 100.0),
            Figure::LatencyP99 => self.latency_p99.map(Time::secs),
            Figure::LongestPause => self.longest_pause.map(Time::secs),
            Figure::FullPerDay => self.full_per_day.map(Amount::get),
            Figure::PeakHeap => self.memory.map(Bytes::as_f64),
            _ => None,
        }
    }

    /// Reads a limit as a person types it. Blank text drops the goal.
    pub fn set(&mut self, figure: Figure, typed: &str) -> Result<(), UnitError> {
        let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
        match figure {
            Figure::Throughput => self.throughput = typed.map(|typed| number(typed, "99.5%")).transpose()?,
            Figure::LatencyP99 => self.latency_p99 = typed.map(str::parse).transpose()?,
            Figure::LongestPause => self.longest_pause = typed.map(str::parse).transpose()?,
            Figure::FullPerDay => self.full_per_day = typed.map(|typed| number(typed, "6")).transpose()?,
            Figure::PeakHeap => self.memory = typed.map(str::parse).transpose()?,
            _ => {}
        }
        Ok(())
    }

    /// What [`Self::set`] reads back.
    pub fn typed(&self, figure: Figure) -> Option<String> {
        match figure {
            Figure::Throughput => self.throughput.map(|percent| format!("{}%", percent.0)),
            Figure::LatencyP99 => self.latency_p99.map(Time::exact),
            Figure::LongestPause => self.longest_pause.map(Time::exact),
            Figure::PeakHeap => self.memory.map(Bytes::exact),
            _ => self.limit(figure).map(|limit| limit.to_string()),
        }
    }

    /// `None` where there is no goal, or the source does not know the figure. A run that broke down meets none.
    pub fn is_met(&self, figure: Figure, run: &dyn Column) -> Option<bool> {
        let limit = self.limit(figure)?;
        if run.has_broken_down() {
            return Some(false);
        }
        let value = run.figure(figure)?;
        Some(if figure == Figure::Throughput { value >= limit } else { value <= limit })
    }

    /// Each goal that can be judged, and whether it is met.
    pub fn judge(&self, run: &dyn Column) -> Vec<(Figure, bool)> {
        Self::FIGURES.into_iter().filter_map(|figure| Some((figure, self.is_met(figure, run)?))).collect()
    }
}

fn number<T: TryFrom<f64, Error = UnitError>>(typed: &str, example: &'static str) -> Result<T, UnitError> {
    let number = typed.trim_end_matches(['%', '％']).trim().parse::<f64>();
    number.map_err(|_| UnitError::NotANumber { found: typed.to_owned(), example })?.try_into()
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Percent(f64);

impl TryFrom<f64> for Percent {
    type Error = UnitError;

    fn try_from(number: f64) -> Result<Self, UnitError> {
        let percent = Some(Amount::try_from(number)?.get()).filter(|&percent| percent <= 100.0);
        percent.map(Self).ok_or_else(|| UnitError::TooLarge { found: format!("{number}%") })
    }
}

impl From<Percent> for f64 {
    fn from(percent: Percent) -> Self {
        percent.0
    }
}
