//! How many regions Eden gets before the next pause.

use super::{G1, Stage, percent};
use crate::heap::Heap;
use crate::jvm::{Flag, Origin, Settings};
use crate::timeline::{EdenLimit, Role};
use crate::units::{Bytes, Time};

/// The flags that bound the young generation.
#[derive(Clone, Debug)]
pub struct YoungBounds {
    /// In regions, where given in bytes.
    given: [Option<u32>; 2],
    percent: [u64; 2],
    ratio: Option<u64>,
    reserve_percent: u64,
    pub goal: Time,
    /// How long the program must run between two pauses that take the whole goal.
    least_gap: Time,
}

impl YoungBounds {
    pub fn new(settings: &Settings, region: Bytes) -> Self {
        let given = |flag| (settings.origin(flag) == Origin::User).then(|| settings.number(flag));
        let regions = |flag| given(flag).map(|bytes| (bytes / region.get()).clamp(1, u32::MAX.into()) as u32);
        let sizes = [Flag::NewSize, Flag::MaxNewSize].map(regions);
        let goal = Time::from_millis(settings.number(Flag::MaxGCPauseMillis));
        Self {
            given: sizes,
            percent: [Flag::G1NewSizePercent, Flag::G1MaxNewSizePercent].map(|flag| percent(settings, flag)),
            ratio: given(Flag::NewRatio).filter(|_| sizes == [None; 2]),
            reserve_percent: percent(settings, Flag::G1ReservePercent),
            goal,
            least_gap: Time::from_millis(given(Flag::GCPauseIntervalMillis).unwrap_or(0)) - goal,
        }
    }

    pub fn is_fixed(&self) -> bool {
        self.ratio.is_some() || matches!(self.given, [Some(least), Some(most)] if least >= most)
    }

    fn in_heap_of(&self, regions: u32) -> (u32, u32) {
        let part = |numerator: u64, denominator: u64| (u64::from(regions) * numerator / denominator).max(1) as u32;
        let [least, most] = self.percent.map(|percent| part(percent, 100));
        match (self.ratio, self.given) {
            (Some(ratio), _) => (part(1, ratio.saturating_add(1)), part(1, ratio.saturating_add(1))),
            (_, [None, Some(most)]) => (least.min(most), most),
            (_, [given_least, given_most]) => {
                let least = given_least.unwrap_or(least);
                (least, given_most.unwrap_or(most).max(least))
            }
        }
    }
}

/// The largest count up to `most` that `fits`, where all smaller ones do too. 0 if none does.
pub fn largest(most: u32, fits: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = high - (high - low) / 2;
        if fits(middle) { low = middle } else { high = middle - 1 }
    }
    low
}

impl G1 {
    /// Of a young pause with so many Eden regions and the present survivors.
    pub(super) fn predict_young(&self, heap: &Heap, eden: u32) -> Time {
        let live = self.analytics.surviving_eden(eden) + self.surviving_survivors(heap);
        self.analytics.fixed_time() + self.analytics.copy_time(live, eden + self.regions.count(Role::Survivor))
    }

    fn surviving_survivors(&self, heap: &Heap) -> Bytes {
        self.analytics.surviving_survivors(self.regions.used(heap, Role::Survivor))
    }

    /// The next Eden, with the limit that set it. Eden must be empty.
    pub(super) fn choose_eden(&self, heap: &Heap) -> (u32, EdenLimit) {
        let (committed, survivors) = (self.regions.committed(), self.regions.count(Role::Survivor));
        let (free, (least, most)) = (committed - self.regions.in_use(), self.young.in_heap_of(committed));
        let reserve = (u64::from(committed) * self.young.reserve_percent).div_ceil(100) as u32;
        let [least_eden, most_eden] = [least, most].map(|young| young.saturating_sub(survivors).max(1));
        let outside_reserve = free.saturating_sub(reserve);
        let wanted = if self.young.is_fixed() {
            (least_eden, EdenLimit::Fixed)
        } else if self.stage == Stage::Mixed && !self.rules.sizes_eden_when_mixed {
            (least_eden, EdenLimit::MixedPhase)
        } else {
            let room = if self.rules.eden_may_enter_reserve { free } else { outside_reserve };
            self.eden_by_goal(heap, least_eden, most_eden, room)
        };
        let allowed = match self.rules.eden_may_enter_reserve {
            true => free.min(outside_reserve + least.min(reserve.div_ceil(2))),
            false => outside_reserve.saturating_sub(survivors).max(least_eden),
        };
        if wanted.0 > allowed { (allowed, EdenLimit::Reserve) } else { wanted }
    }

    fn eden_by_goal(&self, heap: &Heap, least: u32, most: u32, free: u32) -> (u32, EdenLimit) {
        let old = if self.stage == Stage::Mixed { self.next_share().1 } else { Time::ZERO };
        let in_time = largest(most, |eden| self.predict_young(heap, eden) + old <= self.young.goal);
        let with_room = largest(most, |eden| {
            let copied = self.analytics.surviving_eden(eden);
            eden < free && copied.scaled(self.rules.copy_room_factor) <= self.regions.bytes(free - eden)
        });
        let for_gap = ((self.analytics.allocation_rate.get() * self.young.least_gap.secs()).ceil() as u32).min(most);
        match in_time.min(with_room) {
            eden if for_gap > eden.max(least) => (for_gap, EdenLimit::PauseInterval),
            eden if eden == most => (eden, EdenLimit::Most),
            eden if with_room < in_time => (eden.max(least), EdenLimit::RoomToCopy),
            eden if eden < least => (least, EdenLimit::Least),
            eden => (eden, EdenLimit::PauseGoal),
        }
    }

    /// The free regions that a pause would need for its copies, if Eden had so many regions.
    pub(super) fn regions_to_copy_into(&self, heap: &Heap, eden: u32) -> u32 {
        /// `TargetPLABWastePct`.
        const WITH_WASTE: f64 = 1.1;
        let young = self.analytics.surviving_eden(eden) + self.surviving_survivors(heap);
        let old = if self.stage == Stage::Mixed { self.next_share().0 } else { Bytes::ZERO };
        [young, old].into_iter().map(|live| self.regions.holding(live.scaled(WITH_WASTE))).sum()
    }
}
