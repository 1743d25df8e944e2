//! Samples occupancy between pauses, dropping the samples that a straight line stands for.

use crate::timeline::{Occupancy, Sample};
use crate::units::Time;

/// How far the line may stray, as a share of Eden: a little more than one TLAB.
const TOLERANCE: f64 = 0.025;
/// Every object that goes straight to Old makes a bend. Beyond so many, one line leads from each pause to the next.
const MOST_BENDS: usize = 200_000;

#[derive(Default)]
pub struct Sampler {
    /// How many samples there were after our last. Any other count means that a pause has added its own.
    count: usize,
    /// The slopes from the last but one sample that pass near all those dropped since.
    slopes: (f64, f64),
    bends: usize,
}

impl Sampler {
    pub fn add(&mut self, samples: &mut Vec<Sample>, at: Time, occupancy: Occupancy) {
        let sample = Sample { at, occupancy };
        if samples.last() == Some(&sample) {
            return;
        }
        match &samples[..] {
            [.., anchor, _] if samples.len() == self.count && self.passes(anchor, &sample) => drop(samples.pop()),
            _ => {
                self.bends += usize::from(samples.len() == self.count);
                self.slopes = (f64::NEG_INFINITY, f64::INFINITY);
            }
        }
        if let Some(anchor) = samples.last() {
            let margin = occupancy.eden.unwrap_or(occupancy.heap).capacity.as_f64() * TOLERANCE;
            let (low, high) = (slope(anchor, &sample, -margin), slope(anchor, &sample, margin));
            self.slopes = (self.slopes.0.max(low), self.slopes.1.min(high));
        }
        samples.push(sample);
        self.count = samples.len();
    }

    fn passes(&self, anchor: &Sample, sample: &Sample) -> bool {
        let (before, after) = (anchor.occupancy, sample.occupancy);
        self.bends >= MOST_BENDS
            || (before.old, before.direct, before.metaspace) == (after.old, after.direct, after.metaspace)
                && (self.slopes.0..=self.slopes.1).contains(&slope(anchor, sample, 0.0))
    }
}

fn slope(from: &Sample, to: &Sample, offset: f64) -> f64 {
    let rise = to.occupancy.heap.used.as_f64() + offset - from.occupancy.heap.used.as_f64();
    rise / (to.at - from.at).max(Time::TICK).nanos() as f64
}
