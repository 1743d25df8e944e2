//! How much of the heap is committed.

use crate::collectors::regional::Regions;
use crate::collectors::world::Report;
use crate::jvm::{Flag, Settings};
use crate::timeline::{G1Reason, HeapGoal};
use crate::units::{Bytes, Time};
use std::collections::VecDeque;

/// How many pauses are looked back on, and how many of them must be costly.
const WINDOW: usize = 10;
const COSTLY_PAUSES: u32 = 4;
/// `G1ExpandByPercentOfAvailable`.
const STEP_OF_UNCOMMITTED: f64 = 0.2;

#[derive(Clone, Debug)]
pub struct HeapSizer {
    min: Bytes,
    initial: Bytes,
    min_free: f64,
    max_free: f64,
    /// The share of time that pauses may take.
    tolerated: f64,
    by_window: bool,
    /// The uptime at the end of each recent pause, and its length.
    recent: VecDeque<(Time, Time)>,
    costly: Streak,
}

/// Since the first costly pause that has not led to growth.
#[derive(Clone, Copy, Debug, Default)]
struct Streak {
    pauses: usize,
    costly: u32,
    sum_of_shares: f64,
}

pub fn commit(regions: &mut Regions, report: &mut Report, to: u32, goal: HeapGoal) {
    let from = regions.committed();
    regions.commit(to);
    tell_change(regions, report, from, goal);
}

pub fn tell_change(regions: &Regions, report: &mut Report, from: u32, goal: HeapGoal) {
    let [from, to] = [from, regions.committed()].map(|count| regions.bytes(count));
    report.tell_if(from != to, G1Reason::HeapResized { from, to, goal }.into());
}

impl HeapSizer {
    pub fn new(settings: &Settings) -> Self {
        Self {
            min: settings.heap.min,
            initial: settings.heap.initial,
            min_free: settings.number(Flag::MinHeapFreeRatio) as f64 / 100.0,
            max_free: settings.number(Flag::MaxHeapFreeRatio) as f64 / 100.0,
            tolerated: 1.0 / (1.0 + settings.number(Flag::GCTimeRatio) as f64),
            by_window: settings.jdk.release().g1.grows_by_window,
            recent: VecDeque::from([(Time::ZERO, Time::ZERO)]),
            costly: Streak::default(),
        }
    }

    /// After a collection that knows what is live: keeps the free share between its two limits.
    pub fn fit(&self, regions: &mut Regions, report: &mut Report, used: Bytes) {
        let leaving = |free: f64| used.scaled(1.0 / (1.0 - free).max(f64::MIN_POSITIVE));
        let (least, most) = (regions.holding(leaving(self.min_free)), leaving(self.max_free).max(self.min));
        if regions.committed() < least {
            commit(regions, report, least, HeapGoal::MinFree);
        } else if regions.committed() > regions.holding(most) {
            commit(regions, report, regions.holding(most), HeapGoal::MaxFree);
        }
    }

    /// After a young pause that began at `uptime`: grows the heap if pauses take too much of the time.
    pub fn grow_for_time(&mut self, regions: &mut Regions, report: &mut Report, uptime: Time) {
        let end = uptime + report.length;
        let since = |pause: Option<&(Time, Time)>| end - pause.map_or(Time::ZERO, |pause| pause.0);
        let paused = report.length + self.recent.iter().skip(1).map(|pause| pause.1).sum();
        let (last, overall) =
            (report.length.share_of(since(self.recent.back())), paused.share_of(since(self.recent.front())));
        self.recent.push_back((end, report.length));
        if self.recent.len() > WINDOW {
            self.recent.pop_front();
        }
        let [committed, max] = [regions.committed(), regions.max].map(|count| regions.bytes(count));
        let step = committed.min((max - committed).scaled(STEP_OF_UNCOMMITTED));
        let growth = match self.by_window {
            true => {
                self.weigh(last, overall, committed.share_of(max)).map(|factor| match committed < self.initial / 4 {
                    true => (self.initial - committed) / 2,
                    false => step.scaled(factor),
                })
            }
            false => (overall > self.tolerated).then_some(step),
        };
        if let Some(growth) = growth {
            commit(regions, report, regions.committed() + regions.holding(growth).max(1), HeapGoal::GcTime);
        }
    }

    /// The factor on the usual step, if it is time to grow. A heap far below its largest size grows more readily.
    fn weigh(&mut self, last: f64, overall: f64, committed_share: f64) -> Option<f64> {
        let limit =
            if committed_share <= 0.5 { (self.tolerated * committed_share * 2.0).max(0.01) } else { self.tolerated };
        let streak = &mut self.costly;
        if last > limit {
            (streak.costly, streak.sum_of_shares) = (streak.costly + 1, streak.sum_of_shares + last);
        }
        let share = if streak.pauses == WINDOW && overall > limit {
            overall
        } else if streak.costly == COSTLY_PAUSES {
            streak.sum_of_shares / f64::from(streak.costly)
        } else {
            streak.pauses += usize::from(streak.costly > 0);
            if streak.pauses > WINDOW {
                *streak = Streak::default();
            }
            return None;
        };
        *streak = Streak::default();
        let excess = (share - limit) / self.tolerated;
        Some(if excess < 1.0 { excess.max(0.2) } else { (1.0 + (excess - 1.5) / 2.0).clamp(1.0, 2.0) })
    }
}
