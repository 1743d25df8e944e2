//! When the background thread starts a cycle.

use crate::collectors::averages::Average;
use crate::collectors::generational::Spaces;
use crate::heap::Heap;
use crate::jvm::{Flag, Settings};
use crate::timeline::Reason;
use crate::units::{Bytes, Time};

/// `CMSExpAvgFactor`.
pub const WEIGHT: u32 = 50;
/// The share of the free space that the prediction counts on.
const SAFETY: f64 = 0.9;

/// When a thread that has woken after every `wait` since `rested` does so next.
pub fn next_poll(rested: Time, wait: Time, now: Time) -> Time {
    rested + wait * (now - rested).nanos().div_ceil(wait.nanos()).max(1)
}

#[derive(Clone)]
pub struct Initiating {
    percent: u64,
    bootstrap_percent: u64,
    by_occupancy_only: bool,
    wait: Time,
    /// When the thread last looked, or began to wait.
    rested: Time,
    /// A collection wakes it at once.
    woken: Option<Time>,
    /// What has happened since the last cycle began that calls for another.
    noticed: Option<Reason>,
    is_requested: bool,
    last_young: Time,
    allocated_since_young: Bytes,
    young_interval: Average,
    intake: Average,
    cycle_length: Average,
}

impl Initiating {
    pub fn new(settings: &Settings) -> Self {
        Self {
            percent: settings.number(Flag::CMSInitiatingOccupancyFraction),
            bootstrap_percent: settings.number(Flag::CMSBootstrapOccupancy),
            by_occupancy_only: settings.is_on(Flag::UseCMSInitiatingOccupancyOnly),
            // Zero means to wait for a collection however long it takes.
            wait: Time::from_millis(settings.number(Flag::CMSWaitDuration)),
            rested: Time::ZERO,
            woken: None,
            noticed: None,
            is_requested: false,
            last_young: Time::ZERO,
            allocated_since_young: Bytes::ZERO,
            young_interval: Average::new(WEIGHT),
            intake: Average::new(WEIGHT),
            cycle_length: Average::new(WEIGHT),
        }
    }

    pub fn next_look(&self, now: Time) -> Time {
        if self.is_requested || self.woken == Some(now) {
            now
        } else if self.wait.is_zero() {
            Time::MAX
        } else {
            next_poll(self.rested, self.wait, now)
        }
    }

    pub fn reason(&self, spaces: &Spaces, heap: &Heap, expected: Bytes) -> Option<Reason> {
        let old = heap.area(spaces.old).usage();
        let (used, capacity, filled) = (old.used, old.capacity, old.fill() * 100.0);
        let has_history = self.cycle_length.count() > 0 && self.young_interval.count() > 0;
        if self.is_requested {
            self.noticed.clone()
        } else if filled > self.percent as f64 {
            Some(Reason::OldAboveFraction { used, capacity, percent: self.percent })
        } else if !self.by_occupancy_only && !has_history && filled >= self.bootstrap_percent as f64 {
            Some(Reason::FirstCycle { used, capacity, percent: self.bootstrap_percent })
        } else {
            let predicted = (!self.by_occupancy_only && has_history).then(|| self.prediction(old.free() - expected));
            predicted.flatten().or_else(|| spaces.promotion_at_risk(heap, expected)).or_else(|| self.noticed.clone())
        }
    }

    /// The next look comes a young interval later, so a cycle must still fit after that.
    fn prediction(&self, spare: Bytes) -> Option<Reason> {
        let interval = self.young_interval.value();
        let left = spare.as_f64() * SAFETY / (self.intake.value() / interval.max(1e-9) + 1.0);
        let needed = self.cycle_length.value() + interval;
        (needed > left)
            .then(|| Reason::OldFillsSoon { left: Time::from_secs_f64(left), needed: Time::from_secs_f64(needed) })
    }

    pub fn notice(&mut self, reason: Reason) {
        self.noticed.get_or_insert(reason);
    }

    pub fn request(&mut self, reason: Reason) {
        (self.noticed, self.is_requested) = (Some(reason), true);
    }

    /// `bytes` went straight to the old generation.
    pub fn allocated(&mut self, bytes: Bytes, has_grown: bool) {
        self.allocated_since_young += bytes;
        if has_grown && !self.by_occupancy_only {
            self.notice(Reason::OldGrewForObject);
        }
    }

    pub fn young_ended(&mut self, now: Time, promoted: Bytes) {
        self.young_interval.add((now - std::mem::replace(&mut self.last_young, now)).secs());
        self.intake.add((promoted + std::mem::take(&mut self.allocated_since_young)).as_f64());
        self.wake(now);
    }

    pub fn wake(&mut self, now: Time) {
        (self.rested, self.woken) = (now, Some(now));
    }

    /// A collection of the old generation has begun, which answers whatever called for one.
    pub fn satisfy(&mut self) {
        (self.noticed, self.is_requested) = (None, false);
    }

    pub fn cycle_ended(&mut self, began: Time, now: Time) {
        self.cycle_length.add((now - began).secs());
        self.rest(now);
    }

    pub fn rest(&mut self, now: Time) {
        (self.rested, self.woken) = (now, None);
    }
}
