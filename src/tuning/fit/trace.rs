//! What a timeline shows of lifetimes. A real run and a simulated one are read alike, so what the reading gets wrong cancels.

use super::pace::Pace;
use super::{MIB, interpolated, mean, ratio_of_sums};
use crate::timeline::{CycleStep, Pause, PauseKind, Sample, Space, Statistics, Timeline};
use crate::units::{Bytes, Time};
use std::ops::Range;

/// The share of a run, after what it keeps for good has been allocated, that it may need to settle.
const SETTLING: f64 = 0.15;
const OPENING: usize = 16;
const AGE_BANDS: [Range<usize>; 5] = [1..2, 2..3, 3..5, 5..9, 9..16];

pub struct Trace {
    /// For each young collection before the first old one: the bytes allocated by then, and the heap that it left.
    pub opening: Vec<(f64, f64)>,
    /// For each collection of the old generation: when the heap was lowest, and how low.
    pub floors: Vec<(f64, f64)>,
    /// By how much the heap grows from one young collection to the next, for each byte allocated.
    pub growth: Option<f64>,
    /// The same for Old within the pauses. It is coarser, but is there when no young collection follows another.
    promoted: Option<f64>,
    /// The same for the first young collection after a full one, which shows what survives of Eden alone.
    fresh: Option<f64>,
    /// This and the rest are means over the young collections.
    pub survivors: Option<f64>,
    pub eden: Option<f64>,
    ages: Option<[f64; AGE_BANDS.len()]>,
    /// The share of the heap that G1's remark and cleanup free. Only objects that die together leave a region empty.
    freed_whole: Option<f64>,
}

/// A collection, beside the one before it.
struct Pair<'a> {
    last: &'a Pause,
    pause: &'a Pause,
    allocated: f64,
}

impl Trace {
    /// `resident` is how much was allocated before the run began to settle.
    pub fn of(timeline: &Timeline, pace: &Pace, resident: f64) -> Self {
        let allocated_by = |pause: &Pause| pace.allocated_by(pause.at.secs());
        let left = |pause: &Pause| pause.after.heap.used.as_f64();
        let recorded = || collections(timeline).filter(|pause| pause.after.is_recorded());
        let turns = old_collections(timeline);
        let first_turn = turns.first().copied().unwrap_or(Time::MAX);
        let opening = recorded().take_while(|pause| pause.at <= first_turn && pause.kind != PauseKind::Full);

        let settled = resident + (pace.total() - resident) * SETTLING;
        let pair = |(last, pause)| Pair { last, pause, allocated: allocated_by(pause) - allocated_by(last) };
        let is_steady =
            |(last, pause): &(&Pause, &Pause)| pause.kind == PauseKind::Young && allocated_by(last) >= settled;
        let pairs: Vec<_> = recorded().zip(recorded().skip(1)).filter(is_steady).map(pair).collect();
        let growth_after = |kind| {
            let chosen = pairs.iter().filter(|pair| pair.last.kind == kind && !has_freed_old(pair.last, pair.pause));
            let grown = |pair: &Pair| left(pair.pause) - left(pair.last);
            ratio_of_sums(chosen.map(|pair| (grown(pair), pair.allocated))).map(|growth| growth.max(0.0))
        };
        let settled_young = recorded().filter(|pause| pause.kind == PauseKind::Young && allocated_by(pause) >= settled);
        let moved = |pause: &Pause| {
            let (before, after) = (pause.before, pause.after);
            Some((after.old?.used.as_f64() - before.old?.used.as_f64(), before.eden?.used.as_f64()))
        };
        let young = || pairs.iter().map(|pair| pair.pause);
        let band = |band: Range<usize>| {
            mean(young().filter_map(|pause| {
                Some(pause.ages.as_ref()?.bytes[band.clone()].iter().copied().sum::<Bytes>().as_f64())
            }))
        };
        let short = recorded().filter(|pause| matches!(pause.step, Some(CycleStep::Remark | CycleStep::Cleanup)));
        let freed = |pause: &Pause| (pause.before.heap.used - pause.after.heap.used).share_of(pause.before.heap.used);
        let ages = AGE_BANDS.map(band);
        Self {
            opening: opening
                .filter(|pause| pause.kind == PauseKind::Young)
                .map(|pause| (allocated_by(pause), left(pause)))
                .collect(),
            floors: floors(timeline, &turns),
            growth: growth_after(PauseKind::Young),
            promoted: ratio_of_sums(settled_young.filter_map(moved)).map(|share| share.max(0.0)),
            fresh: growth_after(PauseKind::Full),
            survivors: mean(young().filter_map(|pause| Some(pause.after.of(Space::Survivor)?.used.as_f64()))),
            eden: mean(pairs.iter().map(|pair| pair.allocated)),
            ages: ages[0].map(|_| ages.map(Option::unwrap_or_default)),
            freed_whole: mean(short.map(freed)),
        }
    }

    /// How unlike this one's young collections those of `model` are, as about a sum of relative errors.
    /// Its survivors were rounded up to a multiple of `blur`.
    pub fn distance_to(&self, model: &Self, blur: f64) -> f64 {
        let eden = self.eden.unwrap_or_default();
        let ages = self.ages.zip(model.ages).map_or(0.0, |(real, model)| {
            let whole = real.iter().chain(&model).sum::<f64>() + eden / 500.0 + 1.0;
            real.iter().zip(model).map(|(real, model)| (real - model).abs()).sum::<f64>() / whole
        });
        let promoted = self.promoted.filter(|_| self.growth.and(model.growth).is_none());
        let survivors = self.survivors.zip(model.survivors).map(|(real, model)| model.clamp(real - blur, real));
        // The weight, both values, and the amount below which a difference is noise.
        let terms = [
            (1.0, self.growth, model.growth, 0.001),
            (1.0, promoted, model.promoted, 0.002),
            (0.5, self.fresh, model.fresh, 0.005),
            (0.5, survivors, model.survivors, eden / 500.0 + MIB / 4.0),
            (0.2, self.freed_whole, model.freed_whole, 0.05),
        ];
        ages + terms
            .iter()
            .filter_map(|&(weight, real, model, noise)| Some(weight * gap(real?, model?, noise)))
            .sum::<f64>()
    }

    /// The same for the first collections, which tell what is resident from what only lives long.
    pub fn opening_distance_to(&self, model: &Self) -> f64 {
        let curve = [&[(0.0, 0.0)][..], &model.opening].concat();
        let within = self.opening.iter().take(OPENING).take_while(|point| point.0 <= curve[curve.len() - 1].0 * 1.05);
        let gap_at = |&(allocated, left): &(f64, f64)| gap(left, interpolated(&curve, allocated), MIB);
        mean(within.map(gap_at)).or(self.opening.first().map(gap_at)).unwrap_or_default()
    }
}

/// The pauses, less each young one that gave way to a full one without collecting. Only some JDKs log those.
pub fn collections(timeline: &Timeline) -> impl Iterator<Item = &Pause> {
    let is_given_up = |index: usize, pause: &Pause| {
        let has_freed_nothing = pause.kind == PauseKind::Young && pause.after.heap.used == pause.before.heap.used;
        has_freed_nothing && timeline.pauses.get(index + 1).is_some_and(|next| next.kind == PauseKind::Full)
    };
    timeline.pauses.iter().enumerate().filter(move |&(index, pause)| !is_given_up(index, pause)).map(|(_, pause)| pause)
}

/// G1's unified log counts survivors in whole regions, however little is in the last. Zero where sizes are finer.
pub fn step_of_survivors(timeline: &Timeline) -> Bytes {
    let sizes = timeline.pauses.iter().filter_map(|pause| pause.after.of(Space::Survivor));
    let bits = sizes.fold(0, |bits, usage| bits | usage.used.get());
    Some(Bytes::new(bits & bits.wrapping_neg())).filter(|&step| step >= Bytes::mib(1)).unwrap_or_default()
}

/// Whether it comes from the counters of a watched JVM, which count mixed collections as young ones.
pub fn is_sampled(timeline: &Timeline) -> bool {
    !timeline.censuses.is_empty()
}

/// With the young collections counted as [`collections`] has them.
pub fn counts(timeline: &Timeline) -> Statistics {
    let young = collections(timeline).filter(|pause| pause.kind == PauseKind::Young).count();
    let all = timeline.statistics(Time::ZERO..=Time::MAX);
    // Counters do not name the two short pauses of a cycle, and a log without pauses shows each as a fall.
    let cycles = match all.pauses() {
        0 => falls(&timeline.samples).count(),
        _ if is_sampled(timeline) => all.other / 2,
        _ => all.cycles,
    };
    Statistics { young, cycles, ..all }
}

/// Each sample that is lower than the one before it.
pub fn falls(samples: &[Sample]) -> impl Iterator<Item = &Sample> {
    samples.array_windows().filter(|[from, to]| to.occupancy.heap.used < from.occupancy.heap.used).map(|[_, to]| to)
}

pub fn gap(real: f64, model: f64, noise: f64) -> f64 {
    ((real + noise) / (model + noise)).ln().abs()
}

/// Counters do not tell a mixed collection from a young one, and a sweep has no pause of its own.
fn has_freed_old(last: &Pause, pause: &Pause) -> bool {
    let levels = last.after.old.zip(pause.after.old);
    levels.is_some_and(|(from, to)| from.used - to.used > (from.used / 10).max(Bytes::mib(4)))
}

/// When each began to free memory.
fn old_collections(timeline: &Timeline) -> Vec<Time> {
    let frees = |pause: &&Pause| pause.kind == PauseKind::Full || pause.step.is_some_and(CycleStep::ends_marking);
    let mut turns: Vec<_> = timeline.pauses.iter().filter(frees).map(|pause| pause.at).collect();
    if timeline.pauses.is_empty() {
        turns.extend(falls(&timeline.samples).map(|to| to.at));
    } else if turns.is_empty() {
        let young = || timeline.pauses.iter().filter(|pause| pause.kind == PauseKind::Young);
        let freeing = young().zip(young().skip(1)).filter(|(last, pause)| has_freed_old(last, pause));
        turns.extend(freeing.map(|(_, pause)| pause.at));
    }
    turns.dedup();
    turns
}

fn floors(timeline: &Timeline, turns: &[Time]) -> Vec<(f64, f64)> {
    let samples = &timeline.samples;
    let floor = |(index, &turn): (usize, &Time)| {
        let next = turns.get(index + 1).copied().unwrap_or(Time::MAX);
        let first = samples.partition_point(|sample| sample.at < turn).saturating_sub(1);
        let during = &samples[first..samples.partition_point(|sample| sample.at < next).max(first)];
        // A cycle that the end of the run cut off has freed nothing yet.
        let lowest = falls(during).min_by_key(|sample| sample.occupancy.heap.used)?;
        Some((lowest.at.secs(), lowest.occupancy.heap.used.as_f64()))
    };
    turns.iter().enumerate().filter_map(floor).collect()
}
