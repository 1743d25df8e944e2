//! When to give up on a run. Those that do little but collect are of no use, and by far the slowest to simulate.

use crate::timeline::Timeline;
use crate::units::{Bytes, Time};

/// For filling the heap at the start: so much, and so much more for each GB.
const HEAD_START: Time = Time::from_secs(5);
const HEAD_START_PER_GB: Time = Time::from_secs(2);
const FIRST_PAUSES: f64 = 5000.0;
/// A quiet morning does not make up for an evening of full collections.
const PAUSE_MEMORY: Time = Time::from_secs(60);

/// Limits for each second of application time, from the start up to any instant.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// Seconds of pauses, of stalls and of concurrent work.
    paused: f64,
    stalled: f64,
    beside: f64,
    pauses: f64,
}

/// How far the events of a growing list are beyond what their rate allows.
#[derive(Clone, Copy, Default)]
struct Sum {
    counted: usize,
    at: Time,
    excess: f64,
}

/// How far a growing timeline has been gone through.
#[derive(Default)]
pub(super) struct Sums([Sum; 4]);

impl Sum {
    /// Whether the excess is beyond `start` at any new event. Staying below `rate` earns credit for at most `memory`.
    /// The last event may yet grow, and is left out.
    fn exceeds<T>(
        &mut self,
        events: &[T],
        (start, rate, memory): (f64, f64, Time),
        reading: impl Fn(&T) -> (Time, f64),
    ) -> bool {
        events[self.counted..events.len().saturating_sub(1)].iter().map(reading).any(|(at, amount)| {
            let excess = (self.excess - rate * (at - self.at).secs()).max(-rate * memory.secs()) + amount;
            *self = Self { counted: self.counted + 1, at, excess };
            excess > start
        })
    }
}

impl Patience {
    /// In the largest heap, where a poor run may be the best there is.
    pub const LONG: Self = Self { paused: 0.5, stalled: 0.05, beside: 1e9, pauses: 100.0 };
    /// In a smaller one.
    pub const SHORT: Self = Self { paused: 0.1, stalled: 0.02, beside: 0.25, pauses: 20.0 };

    /// Each event is judged by itself, so the answer does not depend on how often the question is asked.
    pub fn has_run_out(self, timeline: &Timeline, heap: Bytes, sums: &mut Sums) -> bool {
        let start = (HEAD_START + HEAD_START_PER_GB.scaled(heap.share_of(Bytes::gib(1)))).secs();
        let Sums([count, paused, stalled, beside]) = sums;
        count.exceeds(&timeline.pauses, (FIRST_PAUSES, self.pauses, Time::MAX), |pause| (pause.at, 1.0))
            || paused
                .exceeds(&timeline.pauses, (start, self.paused, PAUSE_MEMORY), |pause| (pause.at, pause.length.secs()))
            || stalled
                .exceeds(&timeline.stalls, (start, self.stalled, Time::MAX), |stall| (stall.at, stall.length.secs()))
            || beside.exceeds(&timeline.phases, (start, self.beside, Time::MAX), |phase| {
                (phase.end, (phase.end - phase.start).min(phase.cpu.unwrap_or_default()).secs())
            })
    }
}
