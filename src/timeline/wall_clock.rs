//! Between application time and the clock on the wall, which goes on during a pause.

use super::{Pause, Timeline};
use crate::units::{Time, WallClock};

impl Timeline {
    /// Before the pauses of that instant, as a log stamps them.
    pub fn wall_clock(&self, at: Time) -> Option<WallClock> {
        let last = self.pauses[..self.pauses.partition_point(|pause| pause.at < at)].last();
        Some(self.began?.after(last.map_or(at, |last| self.elapsed(last) + last.length + (at - last.at))))
    }

    /// An instant within a pause gives the pause's own.
    pub fn at_wall_clock(&self, clock: WallClock) -> Option<Time> {
        let elapsed = clock.since(self.began?);
        let last = self.pauses[..self.pauses.partition_point(|pause| self.elapsed(pause) <= elapsed)].last();
        Some(last.map_or(elapsed, |last| last.at + (elapsed - self.elapsed(last) - last.length)))
    }

    /// From application time zero, earlier pauses included.
    fn elapsed(&self, pause: &Pause) -> Time {
        pause.uptime - self.pauses.first().map_or(Time::ZERO, |first| first.uptime - first.at)
    }
}
