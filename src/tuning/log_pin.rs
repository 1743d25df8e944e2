//! The figures of a real JVM's log, kept beside the model's runs.

use super::column::{self, Column, OVER_TIME};
use crate::hotspot::log::GcLog;
use crate::jvm::Collector;
use crate::timeline::{Figure, Reading, Timeline};
use crate::units::Time;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use strum::VariantArray;

/// A log cannot be run again, so its figures are all that there is to keep.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LogPin {
    pub name: String,
    pub jdk: Option<u32>,
    pub collector: Option<String>,
    /// In application time.
    pub length: Option<Time>,
    /// By [`Figure::key`]. One that the log does not record is absent.
    figures: BTreeMap<String, f64>,
    /// The same keys, with a value for each window from the start on.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    series: BTreeMap<String, Vec<Option<f32>>>,
}

impl LogPin {
    /// Of a file with more JVM runs than this, only the latest are pinned.
    const MOST_OF_A_FILE: usize = 4;

    pub fn of_file(path: &Path, runs: &[GcLog]) -> Vec<Self> {
        Self::of_latest(&path.file_name().unwrap_or_default().to_string_lossy(), runs, Self::MOST_OF_A_FILE)
    }

    /// They are numbered if there are several.
    pub fn of_latest(name: &str, runs: &[GcLog], most: usize) -> Vec<Self> {
        let name = |index: usize| if runs.len() > 1 { format!("#{} {name}", index + 1) } else { name.to_owned() };
        let latest = runs.iter().enumerate().skip(runs.len().saturating_sub(most));
        latest.map(|(index, run)| Self::of(name(index), run)).collect()
    }

    pub(super) fn without(mut self, figure: Figure) -> Self {
        self.figures.remove(figure.key());
        self.series.remove(figure.key());
        self
    }

    pub fn of(name: String, run: &GcLog) -> Self {
        let all = run.timeline.figures(Time::ZERO..=Time::MAX);
        let recorded = Figure::VARIANTS.iter().filter(|&&figure| records(run, figure));
        let series = |figure: Figure| {
            let readings = run.timeline.series(figure, column::window(run.timeline.end, true));
            (figure.key().to_owned(), readings.iter().map(|reading| reading.value.map(|value| value as f32)).collect())
        };
        let is_plotted = |&figure: &Figure| run.has_times && records(run, figure) && all.get(figure).is_some();
        Self {
            series: OVER_TIME.into_iter().filter(is_plotted).map(series).collect(),
            name,
            jdk: run.jdk,
            collector: run.collector.map(|collector| collector.name().to_owned()),
            length: run.has_times.then_some(run.timeline.end),
            figures: recorded.filter_map(|&figure| Some((figure.key().to_owned(), all.get(figure)?))).collect(),
        }
    }
}

impl Column for LogPin {
    fn figure(&self, figure: Figure) -> Option<f64> {
        self.figures.get(figure.key()).copied().filter(|value| value.is_finite())
    }

    fn series(&self, figure: Figure) -> Cow<'_, [Reading]> {
        let (values, length) =
            (self.series.get(figure.key()).map_or(&[][..], |all| all), self.length.unwrap_or_default());
        let window = column::window(length, true);
        let reading = |(index, value): (usize, &Option<f32>)| {
            let start = window * index as u64;
            let end = if index + 1 == values.len() { length } else { start + window };
            Reading { start, end, value: value.map(f64::from).filter(|value| value.is_finite()) }
        };
        values.iter().enumerate().map(reading).collect()
    }
}

/// At `-Xlog:gc`, ZGC logs its collections without their pauses.
pub fn lacks_pauses(run: &GcLog) -> bool {
    let Timeline { pauses, samples, censuses, .. } = &run.timeline;
    run.collector == Some(Collector::Zgc) && pauses.is_empty() && censuses.is_empty() && !samples.is_empty()
}

fn records(run: &GcLog, figure: Figure) -> bool {
    use Figure::*;
    let needs_no_clock =
        matches!(figure, Young | Mixed | Full | Cycles | TotalPause | LongestPause | P99Pause | Stalled | PeakHeap);
    let needs_no_pauses = matches!(figure, Stalled | PeakHeap | AllocationRate);
    // Counters tell neither a mixed collection from a young one, nor cycles, nor stalls.
    let needs_a_log = matches!(figure, Mixed | MixedPer5Min | Cycles | CyclesPer5Min | Stalled)
        || matches!(figure, Young | YoungPer5Min | YoungPerDay) && run.collector.is_some_and(Collector::is_low_pause);
    (run.timeline.censuses.is_empty() || !needs_a_log)
        && (run.has_times || needs_no_clock)
        && (!lacks_pauses(run) || needs_no_pauses)
}
