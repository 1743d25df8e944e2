//! Works out each figure, for one stretch or window by window.

use super::statistics::within;
use super::{Figure, Figures, Latency, Occupancy, Pause, Statistics, Timeline, Usage};
use crate::units::{Bytes, Time};
use std::cell::LazyCell;
use std::ops::RangeInclusive;
use strum::VariantArray;

/// What dashboards count by.
pub const FIVE_MINUTES: Time = Time::from_secs(300);
const DAY: Time = Time::from_secs(86_400);
/// A shorter run says nothing about five minutes or a day.
const SHORTEST_FOR_RATES: Time = Time::from_secs(60);
/// Narrower windows are widened, since no plot could show them.
const MOST_WINDOWS: u64 = 200_000;

/// A figure in one window of a series.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub start: Time,
    pub end: Time,
    pub value: Option<f64>,
}

impl Timeline {
    pub fn figures(&self, range: RangeInclusive<Time>) -> Figures {
        let stretch = Stretch::new(self, range, self.longest_phase());
        let (statistics, latency) = (self.statistics(stretch.range.clone()), self.latency(stretch.range.clone()));
        let peak = self.peak_latencies(std::slice::from_ref(&stretch.range))[0];
        let value = |figure| stretch.value(figure, || statistics, latency, peak);
        Figures {
            values: std::array::from_fn(|index| value(Figure::VARIANTS[index])),
            statistics,
            is_overloaded: latency.is_some_and(|latency| latency.is_overloaded),
        }
    }

    /// From the start to the end. The last window takes up what is left over.
    pub fn series(&self, figure: Figure, window: Time) -> Vec<Reading> {
        let (windows, longest_phase) = (windows(&(Time::ZERO..=self.end), window), self.longest_phase());
        let (latencies, peaks) = match figure {
            Figure::LatencyP50 | Figure::LatencyP99 | Figure::LatencyP999 => (self.latencies(windows.clone()), vec![]),
            Figure::PeakLatencyP99 => (vec![], self.peak_latencies(&windows)),
            _ => Default::default(),
        };
        let reading = |(index, range): (usize, &RangeInclusive<Time>)| {
            let (latency, peak) = (latencies.get(index).copied().flatten(), peaks.get(index).copied().flatten());
            let stretch = Stretch::new(self, range.clone(), longest_phase);
            let value = stretch.value(figure, || self.statistics(range.clone()), latency, peak);
            Reading { start: *range.start(), end: *range.start() + stretch.length, value }
        };
        windows.iter().enumerate().map(reading).collect()
    }

    fn peak_latencies(&self, ranges: &[RangeInclusive<Time>]) -> Vec<Option<Time>> {
        let parts: Vec<_> = ranges.iter().map(|range| windows(range, FIVE_MINUTES)).collect();
        let mut latencies = self.latencies(parts.iter().flatten().cloned()).into_iter();
        parts.iter().map(|part| latencies.by_ref().take(part.len()).flatten().map(|each| each.p99).max()).collect()
    }

    fn longest_phase(&self) -> Time {
        self.phases.iter().map(|phase| phase.end - phase.start).max().unwrap_or_default()
    }
}

/// Never empty. A sliver at the end would give wild rates, so it joins the window before it.
fn windows(range: &RangeInclusive<Time>, window: Time) -> Vec<RangeInclusive<Time>> {
    let length = *range.end() - *range.start();
    let window = window.max(length / MOST_WINDOWS).max(Time::TICK);
    let count = (length.share_of(window).round() as u64).max(1);
    let start = |index| *range.start() + window * index;
    let end = |index| if index + 1 == count { *range.end() } else { start(index + 1) - Time::TICK };
    (0..count).map(|index| start(index)..=end(index)).collect()
}

struct Stretch<'a> {
    timeline: &'a Timeline,
    range: RangeInclusive<Time>,
    length: Time,
    longest_phase: Time,
}

impl<'a> Stretch<'a> {
    fn new(timeline: &'a Timeline, range: RangeInclusive<Time>, longest_phase: Time) -> Self {
        let length = timeline.end.min(*range.end() + Time::TICK) - *range.start();
        Self { timeline, range: *range.start()..=timeline.end.min(*range.end()), length, longest_phase }
    }

    /// Latency is handed in, since a backlog makes it depend on all that came before.
    fn value(
        &self,
        figure: Figure,
        statistics: impl FnOnce() -> Statistics,
        latency: Option<Latency>,
        peak_latency: Option<Time>,
    ) -> Option<f64> {
        let all = LazyCell::new(statistics);
        let per = |period: Time, amount: f64| (!self.length.is_zero()).then(|| amount * period.share_of(self.length));
        let often =
            |period, count: usize| per(period, count as f64).filter(|_| self.timeline.end >= SHORTEST_FOR_RATES);
        let second = Time::from_secs(1);
        Some(match figure {
            Figure::Young => all.young as f64,
            Figure::Mixed => all.mixed as f64,
            Figure::Full => all.full as f64,
            Figure::Cycles => all.cycles as f64,
            Figure::YoungPer5Min => often(FIVE_MINUTES, all.young)?,
            Figure::MixedPer5Min => often(FIVE_MINUTES, all.mixed)?,
            Figure::FullPer5Min => often(FIVE_MINUTES, all.full)?,
            Figure::CyclesPer5Min => often(FIVE_MINUTES, all.cycles)?,
            Figure::YoungPerDay => often(DAY, all.young)?,
            Figure::FullPerDay => often(DAY, all.full)?,
            Figure::TotalPause => all.total_pause.secs(),
            Figure::LongestPause => all.longest.unwrap_or_default().secs(),
            Figure::P99Pause => all.p99.unwrap_or_default().secs(),
            Figure::Stalled => all.stalled.secs(),
            Figure::Throughput => all.throughput,
            Figure::LatencyP50 => latency?.p50.secs(),
            Figure::LatencyP99 => latency?.p99.secs(),
            Figure::LatencyP999 => latency?.p999.secs(),
            Figure::PeakLatencyP99 => peak_latency?.secs(),
            Figure::AllocationRate => per(second, self.allocated()?.as_f64())?,
            Figure::PromotionRate => per(second, self.promoted()?.as_f64())?,
            Figure::GcCpu => {
                let on_the_wall = self.length + all.total_pause + all.stalled;
                self.cpu()?.share_of(on_the_wall * self.timeline.cpus?.into())
            }
            Figure::PeakHeap => self.occupancies().map(|occupancy| occupancy.heap.used).max()?.as_f64(),
        })
    }

    fn occupancies(&self) -> impl Iterator<Item = Occupancy> {
        let (timeline, start) = (self.timeline, *self.range.start());
        let before = timeline.occupancy_at(start - Time::TICK).filter(|_| !start.is_zero());
        let inside = within(&timeline.samples, |sample| sample.at, &self.range).iter().map(|sample| sample.occupancy);
        before.into_iter().chain(inside).chain(timeline.occupancy_at(*self.range.end()))
    }

    /// Every rise of the heap but the collector's copies. Eden's rise still shows while a sweep empties Old beside it.
    fn allocated(&self) -> Option<Bytes> {
        let mut levels = self.occupancies().map(|occupancy| (occupancy.heap.used, occupancy.eden));
        let mut last = levels.next()?;
        let rise = |(heap, eden): (Bytes, Option<Usage>)| {
            let from = std::mem::replace(&mut last, (heap, eden));
            (heap - from.0).max(eden.zip(from.1).map_or(Bytes::ZERO, |(to, from)| to.used - from.used))
        };
        let copies = within(&self.timeline.pauses, |pause| pause.at, &self.range).iter().map(Pause::copied_ahead);
        Some(levels.map(rise).sum::<Bytes>() - copies.sum())
    }

    fn promoted(&self) -> Option<Bytes> {
        within(&self.timeline.pauses, |pause| pause.at, &self.range).iter().map(|pause| pause.promoted).sum()
    }

    fn cpu(&self) -> Option<Time> {
        let (start, end) = (*self.range.start(), *self.range.start() + self.length);
        let pauses = within(&self.timeline.pauses, |pause| pause.at, &self.range).iter().map(|pause| pause.cpu);
        let near = within(&self.timeline.phases, |phase| phase.end, &(start..=end + self.longest_phase));
        let phases = near.iter().filter(|phase| phase.start < end).map(|phase| {
            let inside = phase.end.min(end) - phase.start.max(start);
            Some(phase.cpu?.scaled(inside.share_of(phase.end - phase.start)))
        });
        pauses.chain(phases).sum()
    }
}
