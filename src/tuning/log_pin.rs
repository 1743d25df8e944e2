//! The figures of a real JVM's log, kept beside the model's runs.

use crate::hotspot::log::GcLog;
use crate::jvm::Collector;
use crate::timeline::Figure;
use crate::units::Time;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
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
}

impl LogPin {
    pub fn of(name: String, run: &GcLog) -> Self {
        let all = run.timeline.figures(Time::ZERO..=Time::MAX);
        let recorded = Figure::VARIANTS.iter().filter(|&&figure| records(run, figure));
        Self {
            name,
            jdk: run.jdk,
            collector: run.collector.map(|collector| collector.name().to_owned()),
            length: run.has_times.then_some(run.timeline.end),
            figures: recorded.filter_map(|&figure| Some((figure.key().to_owned(), all.get(figure)?))).collect(),
        }
    }

    pub fn get(&self, figure: Figure) -> Option<f64> {
        self.figures.get(figure.key()).copied().filter(|value| value.is_finite())
    }
}

/// ZGC logs its pauses only under `gc*`.
pub fn lacks_pauses(run: &GcLog) -> bool {
    run.collector == Some(Collector::Zgc) && run.timeline.pauses.is_empty()
}

fn records(run: &GcLog, figure: Figure) -> bool {
    use Figure::*;
    let needs_no_clock =
        matches!(figure, Young | Mixed | Full | Cycles | TotalPause | LongestPause | P99Pause | Stalled | PeakHeap);
    let needs_no_pauses = matches!(figure, Stalled | PeakHeap | AllocationRate);
    (run.has_times || needs_no_clock) && (!lacks_pauses(run) || needs_no_pauses)
}
