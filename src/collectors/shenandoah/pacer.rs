//! Pacing: during a phase, the program may take free memory only as fast as the phase gets on.

use super::Shenandoah;
use crate::collectors::world::World;
use crate::jvm::{Flag, Settings};
use crate::timeline::{PhaseKind, StallKind};
use crate::units::{Bytes, Time};

/// The share of the free memory that needs no earning.
const SLACK: f64 = 0.1;
const SURCHARGE: f64 = 1.1;
/// For one allocation. After that the thread goes on, earned or not.
const LONGEST_WAIT: Time = Time::from_millis(10);
/// A workload that is being paced waits this often in a phase.
const PIECES: u64 = 12;

#[derive(Clone, Copy)]
struct Budget {
    /// The total that the program may have allocated at the start of the phase.
    untaxed: Bytes,
    /// What the whole phase earns it on top.
    earnable: Bytes,
}

#[derive(Clone)]
pub struct Pacer {
    is_on: bool,
    budget: Option<Budget>,
    waited: Time,
}

impl Pacer {
    pub fn new(settings: &Settings) -> Self {
        Self { is_on: settings.is_on(Flag::ShenandoahPacing), budget: None, waited: Time::ZERO }
    }

    pub fn begin(&mut self, phase: PhaseKind, free: Bytes, allocated: Bytes) {
        // Evacuation frees nothing, so it leaves half for the phase after it.
        let claim = if phase == PhaseKind::Evacuation { 0.5 } else { 1.0 };
        let (untaxed, earnable) = (allocated + free.scaled(SLACK), free.scaled((1.0 - SLACK) * claim / SURCHARGE));
        self.budget = self.is_on.then_some(Budget { untaxed, earnable });
    }

    /// Tells how long the program waited during the cycle.
    pub fn end(&mut self) -> Time {
        self.budget = None;
        std::mem::take(&mut self.waited)
    }
}

impl Shenandoah {
    /// Holds the program up until it has earned what it takes next. Tells how much that may be.
    pub(super) fn pace(&mut self, world: &mut World, size: Bytes) -> Bytes {
        let running = self.pacer.budget.zip(self.schedule.progress(world.now));
        let Some((Budget { untaxed, earnable }, (left, length))) = running else { return Bytes::MAX };
        let (allocated, region) = (self.supply.allocated(world.heap), self.supply.regions.size);
        let (mut amount, mut allocations) = (size.max(region), 1);
        if world.heap.streams && size <= region {
            let rest = untaxed + earnable - allocated;
            if !rest.is_zero() && self.watch.rate.latest() * left.secs() <= rest.as_f64() {
                return rest;
            }
            amount = (earnable / PIECES).align_down(region).max(region);
            allocations = amount.get() / region.get();
        }
        let owed = allocated + amount - untaxed;
        let earned_after = if owed < earnable { length.scaled(owed.share_of(earnable)) } else { length };
        let wait = (earned_after - (length - left)).min(LONGEST_WAIT * allocations);
        self.schedule.stall(world, StallKind::Pacing, wait);
        self.pacer.waited += wait;
        amount
    }
}
