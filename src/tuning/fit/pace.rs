//! How much had been allocated by each instant. Here and below, plain numbers are bytes and seconds.

use super::interpolated;
use crate::timeline::{Phase, PhaseKind, Sample, Timeline};
use crate::units::Time;

/// How much of the earlier stretches' weight is left after each new one, in the rate that fills a hidden stretch.
const MEMORY: f64 = 0.8;

pub struct Pace(Vec<(f64, f64)>);

/// Between two samples.
struct Stretch {
    end: f64,
    length: f64,
    /// `None` where the collector freed or copied beside the program, so that the heap's rise tells nothing.
    allocated: Option<f64>,
}

impl Pace {
    pub fn of(timeline: &Timeline, has_start: bool) -> Self {
        let stretches = stretches(timeline, has_start);
        let mut recent = (0.0, 0.0);
        let mut points = vec![(0.0, 0.0)];
        let mut total = 0.0;
        for (index, stretch) in stretches.iter().enumerate() {
            total +=
                stretch.allocated.unwrap_or(if recent.1 > 0.0 { stretch.length * recent.0 / recent.1 } else { 0.0 });
            points.push((stretch.end, total));
            if let Some(allocated) = stretch.allocated.filter(|&allocated| allocated > 0.0 || stretch.length > 0.0) {
                // The first stretch holds the JVM's start, and is forgotten as soon as there is another.
                let memory = if index <= 3 && has_start && stretch.length > recent.1 / 2.0 { 0.0 } else { MEMORY };
                recent = (recent.0 * memory + allocated, recent.1 * memory + stretch.length);
            }
        }
        // After the last sample the program went on as before, but not far enough for another collection.
        let (last, end) = (points[points.len() - 1].0, timeline.end.secs());
        let most = stretches.iter().rev().take(8).filter_map(|stretch| stretch.allocated).fold(0.0, f64::max);
        if end > last && recent.1 > 0.0 {
            points.push((end, total + ((end - last) * recent.0 / recent.1).min(most)));
        }
        Self(points)
    }

    pub fn allocated_by(&self, at: f64) -> f64 {
        interpolated(&self.0, at)
    }

    pub fn total(&self) -> f64 {
        self.0[self.0.len() - 1].1
    }
}

fn stretches(timeline: &Timeline, has_start: bool) -> Vec<Stretch> {
    use PhaseKind::{Cleanup, Evacuation, Relocate, SelectRelocationSet, Sweep};
    let frees = |phase: &&Phase| matches!(phase.kind, Sweep | SelectRelocationSet | Relocate | Evacuation | Cleanup);
    let freeing: Vec<_> = timeline.phases.iter().filter(frees).collect();
    let is_hidden = |from: Time, to: Time| {
        let later = freeing[freeing.partition_point(|phase| phase.end <= from)..].iter();
        let overlaps =
            later.take_while(|phase| phase.start < to).map(|phase| phase.end.min(to) - phase.start.max(from));
        overlaps.sum::<Time>() > (to - from) / 10
    };
    let is_pause = |from: &Sample, to: &Sample| {
        let later = timeline.pauses[timeline.pauses.partition_point(|pause| pause.at < from.at)..].iter();
        let sides = (from.occupancy.heap, to.occupancy.heap);
        later.take_while(|pause| pause.at == to.at).any(|pause| (pause.before.heap, pause.after.heap) == sides)
    };
    let stretch = |(from, to): (&Sample, &Sample)| {
        let (before, after) = (from.occupancy, to.occupancy);
        let rise = after.heap.used - before.heap.used;
        let allocated = match before.eden.zip(after.eden) {
            _ if from.at == to.at => Some(if rise.is_zero() || is_pause(from, to) { 0.0 } else { rise.as_f64() }),
            Some((before, after)) if after.used > before.used => Some(rise.max(after.used - before.used).as_f64()),
            _ => (after.heap.used >= before.heap.used && !is_hidden(from.at, to.at)).then(|| rise.as_f64()),
        };
        Stretch { end: to.at.secs(), length: (to.at - from.at).secs(), allocated }
    };
    let empty = Sample { at: Time::ZERO, occupancy: Default::default() };
    let samples = has_start.then_some(&empty).into_iter().chain(&timeline.samples);
    samples.clone().zip(samples.skip(1)).map(stretch).collect()
}
