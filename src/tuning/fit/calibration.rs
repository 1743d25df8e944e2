//! Brings the model's pause lengths to those of the real machine and its objects.

use super::trace::collections;
use super::{mean, rounding};
use crate::jvm::Calibration;
use crate::timeline::{PauseKind, PhaseKind, Timeline};

/// Below this, a marking beside young collections is mostly the waking of its threads.
const SHORTEST_MARKING: f64 = 0.02;
/// The model's tables are good to about this factor, so a smaller miss in one kind of work says nothing of another.
pub const TABLE_ERROR: f64 = 1.4;

/// How many times as long young collections, full ones and markings took in `real`, where both runs have them.
pub fn ratios(real: &Timeline, model: &Timeline) -> [Option<f64>; 3] {
    let lengths = |timeline: &Timeline| {
        let pauses = |kinds: &[PauseKind]| {
            mean(collections(timeline).filter(|pause| kinds.contains(&pause.kind)).map(|pause| pause.length.secs()))
        };
        let markings = timeline.phases.iter().filter(|phase| phase.kind == PhaseKind::Mark);
        let marking = mean(markings.map(|phase| (phase.end - phase.start).secs()));
        [pauses(&[PauseKind::Young, PauseKind::Mixed]), pauses(&[PauseKind::Full]), marking]
    };
    let (mut real, model) = (lengths(real), lengths(model));
    real[2] = real[2].filter(|&marking| real[0].is_none() || marking > SHORTEST_MARKING);
    std::array::from_fn(|kind| Some(real[kind]? / model[kind]?).filter(|ratio| ratio.is_normal()))
}

/// `model` was run with `used`.
pub fn corrected(used: Calibration, real: &Timeline, model: &Timeline) -> Calibration {
    let (ratios, percents) = (ratios(real, model), [used.young_percent, used.full_percent, used.concurrent_percent]);
    let measured: [_; 3] = std::array::from_fn(|kind| Some(ratios[kind]? * f64::from(percents[kind]) / 100.0));
    let usual = mean(measured.into_iter().flatten().map(f64::ln)).unwrap_or_default().exp();
    let unmeasured = usual / usual.clamp(1.0 / TABLE_ERROR, TABLE_ERROR);
    let percent = |factor: Option<f64>| {
        rounding::significant(100.0 * factor.unwrap_or(unmeasured), 2).clamp(5.0, 10_000.0) as u32
    };
    let [young_percent, full_percent, concurrent_percent] = measured.map(percent);
    Calibration { young_percent, full_percent, concurrent_percent }
}
