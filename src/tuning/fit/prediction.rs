//! The error of a replay, and the range of a prediction.

use super::calibration::TABLE_ERROR;
use super::{Fit, MIB, trace};
use crate::hotspot::log::GcLog;
use crate::jvm::{self, Collector, CommandLine};
use crate::simulation::{Inputs, Refusal, Source};
use crate::timeline::{Figure, Pause, PauseKind, Timeline};
use crate::tuning::{Column, Depth, Measured, lacks_pauses, try_each};
use crate::units::Bytes;
use crate::workload::Workload;
use std::ops::RangeInclusive;

/// One figure under the real run's own flags.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replayed {
    pub figure: Figure,
    pub real: f64,
    pub model: f64,
}

impl Replayed {
    /// As a share of the real value, and above zero where the model's is too high. `None` where only the model has any.
    pub fn error(&self) -> Option<f64> {
        if self.real > 0.0 { Some(self.model / self.real - 1.0) } else { (self.model == 0.0).then_some(0.0) }
    }
}

/// Those that the real run records, and that either run has.
pub(super) fn replayed(real: &GcLog, model: &Timeline) -> Vec<Replayed> {
    use Figure::{Cycles, Full, LongestPause, Mixed, PromotionRate, Stalled, TotalPause, Young};
    let tells_mixed = !trace::is_sampled(&real.timeline);
    let values = |timeline: &Timeline| {
        let all = trace::counts(timeline);
        let (young, mixed) = if tells_mixed { (all.young, all.mixed) } else { (all.young + all.mixed, 0) };
        let counts = [young, mixed, all.full, all.cycles].map(|count| Some(count as f64));
        let times = [all.total_pause, all.longest.unwrap_or_default(), all.stalled].map(|time| Some(time.secs()));
        counts.into_iter().chain(times).chain([promotion_rate(timeline)])
    };
    let figures = [Young, Mixed, Full, Cycles, TotalPause, LongestPause, Stalled, PromotionRate];
    let all = figures.into_iter().zip(values(&real.timeline).zip(values(model)));
    let mut all: Vec<_> =
        all.filter_map(|(figure, (real, model))| Some(Replayed { figure, real: real?, model: model? })).collect();
    if lacks_pauses(real) {
        all.retain(|replayed| matches!(replayed.figure, Cycles | Stalled));
    }
    all.retain(|replayed| replayed.real + replayed.model > 0.0);
    all
}

/// By young collections alone, since no log tells what a full or a mixed one promoted.
fn promotion_rate(timeline: &Timeline) -> Option<f64> {
    // A log that counts in megabytes has Old fall by one as often as it rises by one too many.
    let growth = |pause: &Pause| Some(pause.after.old?.used.as_f64() - pause.before.old?.used.as_f64());
    let promoted = |pause: &Pause| {
        pause.promoted.map(Bytes::as_f64).or_else(|| growth(pause).map(|bytes| if bytes < -MIB { 0.0 } else { bytes }))
    };
    let young = timeline.pauses.iter().filter(|pause| pause.kind == PauseKind::Young);
    let total = young.filter_map(promoted).reduce(|all, own| all + own)?;
    (!timeline.end.is_zero()).then(|| total.max(0.0) / timeline.end.secs())
}

/// What a workload and its alternatives give under one setup.
#[derive(Clone, Debug)]
pub struct Prediction {
    pub likeliest: Measured,
    pub alternatives: Vec<Measured>,
    replay: Vec<Replayed>,
    /// Of the real run, to which pause lengths are calibrated.
    calibrated_for: Option<Collector>,
}

impl Fit {
    /// `inputs` are this fit's, with another setup. If their workload was edited, the alternatives no longer apply.
    /// `None` once cancelled.
    pub fn predict(
        &self,
        inputs: &Inputs,
        depth: Depth,
        is_cancelled: impl Fn() -> bool + Sync,
    ) -> Option<Result<Prediction, Refusal>> {
        let is_unedited = inputs.source == self.inputs.source;
        let on = |workload: &Workload| Inputs { source: Source::Workload(workload.clone()), ..inputs.clone() };
        let others = self.alternatives.iter().filter(|_| is_unedited).map(on);
        let all: Vec<_> = [inputs.clone()].into_iter().chain(others).collect();
        let mut trials = vec![None; all.len()];
        try_each(&all, depth, is_cancelled, |index, trial| trials[index] = Some(trial));
        let own = jvm::resolve(&CommandLine::parse(&self.inputs.flags), self.inputs.jdk, self.inputs.machine);
        let calibrated_for = own.ok().map(|own| own.collector);
        let runs = trials.into_iter().collect::<Option<Result<Vec<_>, _>>>()?;
        Some(runs.map(|mut runs| Prediction {
            likeliest: runs.remove(0),
            alternatives: runs,
            replay: self.replay.clone(),
            calibrated_for,
        }))
    }
}

impl Prediction {
    pub fn runs(&self) -> impl Iterator<Item = &Measured> {
        [&self.likeliest].into_iter().chain(&self.alternatives)
    }

    /// How many of [`Self::runs`] their heap stopped early.
    pub fn breakdowns(&self) -> usize {
        self.runs().filter(|run| run.has_broken_down()).count()
    }

    /// Over the workloads that ended as the likeliest did, each as it is and as the replay's error would correct it.
    /// Under another collector, pauses may also be as far off as the model's tables are.
    pub fn range(&self, figure: Figure) -> Option<RangeInclusive<f64>> {
        let alike = self.runs().filter(|run| run.has_broken_down() == self.likeliest.has_broken_down());
        let is_calibrated = self.calibrated_for == Some(self.likeliest.settings.collector);
        let is_of_pauses =
            matches!(figure, Figure::TotalPause | Figure::LongestPause | Figure::P99Pause | Figure::Throughput);
        let doubt = if is_of_pauses && !is_calibrated { TABLE_ERROR } else { 1.0 };
        let factors = [1.0, self.correction(figure)].into_iter().flat_map(|factor| [factor / doubt, factor * doubt]);
        let values = alike.filter_map(|run| run.figure(figure));
        let values = values.flat_map(|value| factors.clone().map(move |factor| scaled(figure, value, factor)));
        values.map(|value| value..=value).reduce(|all, own| all.start().min(*own.start())..=all.end().max(*own.end()))
    }

    fn correction(&self, figure: Figure) -> f64 {
        use Figure::*;
        let basis = match figure {
            YoungPer5Min | YoungPerDay => Young,
            MixedPer5Min => Mixed,
            FullPer5Min | FullPerDay => Full,
            CyclesPer5Min => Cycles,
            Throughput => TotalPause,
            other => other,
        };
        let replayed = self.replay.iter().find(|replayed| replayed.figure == basis && replayed.model > 0.0);
        replayed.map_or(1.0, |replayed| replayed.real / replayed.model)
    }
}

/// Throughput is scaled by what it loses.
fn scaled(figure: Figure, value: f64, factor: f64) -> f64 {
    match figure {
        Figure::Throughput if value > 0.0 => value / (value + (1.0 - value) * factor),
        Figure::Young | Figure::Mixed | Figure::Full | Figure::Cycles => (value * factor).round(),
        _ => value * factor,
    }
}
