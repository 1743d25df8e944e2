//! When to give up on a run. Those that do little but collect are of no use, and by far the slowest to simulate.

use crate::timeline::Timeline;
use crate::units::{Bytes, Time};

/// For filling the heap at the start: so much, and so much more for each GB.
const HEAD_START: Time = Time::from_secs(5);
const HEAD_START_PER_GB: Time = Time::from_secs(2);
const FIRST_PAUSES: f64 = 5000.0;

/// Limits for each second of application time, from the start up to any instant.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// Seconds of pauses, of stalls and of concurrent work.
    paused: f64,
    stalled: f64,
    beside: f64,
    pauses: f64,
}

/// A sum over a growing list.
#[derive(Clone, Copy, Default)]
struct Sum {
    counted: usize,
    total: f64,
}

/// How far a growing timeline has been gone through.
#[derive(Default)]
pub(super) struct Tally([Sum; 4]);

impl Sum {
    /// Whether the total is beyond `start + rate × time` at any new event. The last one may yet grow, and is left out.
    fn exceeds<T>(&mut self, events: &[T], start: f64, rate: f64, reading: impl Fn(&T) -> (Time, f64)) -> bool {
        events[self.counted..events.len().saturating_sub(1)].iter().map(reading).any(|(at, amount)| {
            (self.counted, self.total) = (self.counted + 1, self.total + amount);
            self.total > start + rate * at.secs()
        })
    }
}

impl Patience {
    /// In the largest heap, where a poor run may be the best there is.
    pub const LONG: Self = Self { paused: 0.5, stalled: 0.05, beside: f64::MAX, pauses: 100.0 };
    /// In a smaller one.
    pub const SHORT: Self = Self { paused: 0.1, stalled: 0.02, beside: 0.25, pauses: 20.0 };

    /// Each event is judged by itself, so the answer does not depend on how often the question is asked.
    pub fn has_run_out(self, timeline: &Timeline, heap: Bytes, tally: &mut Tally) -> bool {
        let start = (HEAD_START + HEAD_START_PER_GB.scaled(heap.share_of(Bytes::gib(1)))).secs();
        let Tally([count, paused, stalled, beside]) = tally;
        count.exceeds(&timeline.pauses, FIRST_PAUSES, self.pauses, |pause| (pause.at, 1.0))
            || paused.exceeds(&timeline.pauses, start, self.paused, |pause| (pause.at, pause.length.secs()))
            || stalled.exceeds(&timeline.stalls, start, self.stalled, |stall| (stall.at, stall.length.secs()))
            || beside.exceeds(&timeline.phases, start, self.beside, |phase| {
                (phase.end, (phase.end - phase.start).min(phase.cpu.unwrap_or_default()).secs())
            })
    }
}
