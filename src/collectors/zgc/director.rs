//! The rules that start a collection, and the choice between a minor and a major one.

use super::cycle::{Order, Scope};
use crate::collectors::low_pause::{self, Decaying, RateSampler, Rule, Watch};
use crate::jvm::{Flag, Origin, Settings};
use crate::timeline::{Cause, ZgcReason};
use crate::units::{Bytes, Time};

/// So many deviations above the mean are passed once in a thousand times.
const ONE_IN_1000: f64 = 3.290_527;
const WARMUP_CYCLES: u8 = 3;
const POLL: Time = Time::from_millis(100);
/// With less than this share of the heap free, usage is high; with less than this young, a minor collection is no use.
const SLIVER: f64 = 0.05;
/// A cycle is taken to halve the throughput, and proactive ones may cost 1% of it.
const PROACTIVE_SPACING: u64 = 49;
const PROACTIVE_GROWTH: f64 = 0.1;
const PROACTIVE_AFTER: Time = Time::from_secs(300);

/// The heap as the rules see it.
#[derive(Clone, Copy)]
pub struct Reading {
    pub used: Bytes,
    pub old: Bytes,
    pub allocated: Bytes,
    pub uptime: Time,
    pub is_old_busy: bool,
}

#[derive(Clone, Copy, Default)]
pub struct History {
    seconds: Decaying,
    freed: Decaying,
}

impl History {
    pub fn add(&mut self, length: Time, freed: Bytes) {
        self.seconds.add(length.secs());
        self.freed.add(freed.as_f64());
    }

    fn longest(&self) -> Time {
        self.seconds.time_at_most(ONE_IN_1000)
    }
}

#[derive(Clone)]
pub struct Director {
    is_generational: bool,
    watches_usage: bool,
    is_proactive: bool,
    max: Bytes,
    pub soft_max: Bytes,
    headroom: Bytes,
    spike_tolerance: f64,
    interval: Time,
    warmups: u8,
    /// Of young cycles, or of all where there is one generation.
    pub main: History,
    pub old: History,
    /// The uptime and the usage when the last collection of everything ended.
    last_end: (Time, Bytes),
    pub old_live: Bytes,
    minors_since_major: u32,
    /// The total allocated, if the last collection of everything freed nothing.
    futile_at: Option<Bytes>,
}

impl Director {
    pub fn new(settings: &Settings, is_generational: bool, headroom: Bytes) -> Self {
        let limits = [Flag::MaxHeapSize, Flag::MaxRAMPercentage, Flag::SoftMaxHeapSize];
        let is_cautious = is_generational && limits.iter().all(|&flag| settings.origin(flag) != Origin::User);
        Self {
            is_generational,
            watches_usage: settings.jdk.release().low_pause.zgc_watches_usage,
            is_proactive: settings.is_on(Flag::ZProactive),
            max: settings.heap.max,
            soft_max: if is_cautious { settings.heap.max.scaled(0.9) } else { low_pause::soft_max(settings) },
            headroom,
            spike_tolerance: settings.value(Flag::ZAllocationSpikeTolerance).as_f64(),
            interval: Time::from_secs_f64(settings.value(Flag::ZCollectionInterval).as_f64()),
            warmups: 0,
            main: History::default(),
            old: History::default(),
            last_end: Default::default(),
            old_live: Bytes::ZERO,
            minors_since_major: 0,
            futile_at: None,
        }
    }

    /// With two generations, allocating wakes the director at once.
    pub fn watch(&self) -> Watch {
        if self.is_generational { Watch::new(Time::TICK, POLL / 10) } else { Watch::new(POLL, POLL) }
    }

    pub fn list_rules(&self, watch: &mut Watch, heap: Reading) {
        let (rules, (ended, used_then)) = (&mut watch.rules, self.last_end);
        if !heap.is_old_busy && self.warmups < WARMUP_CYCLES {
            let (cycle, threshold) = (self.warmups + 1, self.soft_max * u64::from(self.warmups + 1) / 10);
            rules.push(Rule::at_usage(threshold, Cause::Warmup, ZgcReason::Warmup { cycle, threshold }));
        }
        if !heap.is_old_busy && !self.interval.is_zero() {
            rules.push(Rule::at_time(
                ended + self.interval,
                Cause::Timer,
                ZgcReason::Timer { interval: self.interval },
            ));
        }
        let first_urgent = rules.len();
        // HotSpot would repeat a futile collection for as long as the program sleeps.
        if self.futile_at != Some(heap.allocated) {
            self.list_urgent(rules, &watch.rate, heap);
        }
        if !heap.is_old_busy && self.is_proactive && self.warmups >= WARMUP_CYCLES {
            let cycle = self.main.longest() + self.old.longest();
            let reason = ZgcReason::Proactive { idle: heap.uptime - ended, cycle };
            let rule = Rule::at_time(ended + cycle * PROACTIVE_SPACING, Cause::Proactive, reason);
            let grown = Rule { used: used_then + self.soft_max.scaled(PROACTIVE_GROWTH), ..rule.clone() };
            let late = Rule { uptime: rule.uptime.max(ended + PROACTIVE_AFTER), ..rule };
            // The rules for a major collection come before those for a minor one.
            let position = if self.is_generational { first_urgent } else { rules.len() };
            rules.splice(position..position, [grown, late]);
        }
    }

    fn list_urgent(&self, rules: &mut Vec<Rule>, sampler: &RateSampler, heap: Reading) {
        let sliver = self.soft_max.scaled(SLIVER);
        let worthwhile = if self.is_generational { heap.old + sliver + Bytes::new(1) } else { Bytes::ZERO };
        if self.warmups > 0 {
            let ((mean, deviation), cycle) = (sampler.spread(), self.main.longest());
            let unevenness = if self.watches_usage { 1.0 + deviation / (mean + 1.0) } else { 1.0 };
            let lead = if self.is_generational { cycle.scaled(1.0 / (1.0 - SLIVER)) } else { cycle + POLL };
            let mut within = |limit: Bytes, rate: f64| {
                let (room, rate) = (limit - self.headroom, rate * unevenness);
                let reason =
                    ZgcReason::AllocationRate { free: room - heap.used, rate: RateSampler::as_rate(rate), cycle };
                let used = room - Bytes::new((rate * lead.secs()) as u64);
                rules.push(Rule::at_usage(used.max(worthwhile), Cause::AllocationRate, reason));
            };
            let spike = mean * self.spike_tolerance + deviation * ONE_IN_1000;
            if self.is_generational {
                within(self.soft_max, mean);
                within(self.max, spike);
            } else {
                within(self.soft_max, spike);
            }
        }
        if self.watches_usage {
            let room = self.soft_max - self.headroom;
            let reason = ZgcReason::HighUsage { free: room - heap.used };
            rules.push(Rule::at_usage((room - sliver).max(worthwhile), Cause::HighUsage, reason));
        }
    }

    pub fn order(&self, rule: Rule, old_used: Bytes, may_be_major: bool) -> Order {
        let mut reasons = vec![rule.reason];
        let scope = if !self.is_generational {
            Scope::Whole
        } else if !matches!(rule.cause, Cause::AllocationRate | Cause::HighUsage) {
            Scope::Major
        } else if may_be_major && self.major_pays_off(old_used - self.old_live) {
            reasons.push(ZgcReason::MajorPaysOff { growth: old_used - self.old_live }.into());
            Scope::Major
        } else {
            Scope::Minor
        };
        Order { scope, cause: rule.cause, reasons, is_thorough: false }
    }

    /// Garbage in the old generation takes room from every minor collection, and so makes them more frequent.
    fn major_pays_off(&self, garbage: Bytes) -> bool {
        let [young, old] = [self.main, self.old].map(|history| history.longest().secs());
        let [young_freed, old_freed] = [self.main, self.old].map(|history| history.freed.mean());
        let lost = young * garbage.as_f64() * f64::from(self.minors_since_major + 1);
        self.warmups > 0 && (lost >= old * young_freed || old * young_freed < young * old_freed)
    }

    pub fn note_minor(&mut self) {
        self.minors_since_major += 1;
    }

    /// A collection of everything has ended. `futile_at` is the total allocated, if it freed nothing.
    pub fn note_end(&mut self, cause: Cause, uptime: Time, used: Bytes, futile_at: Option<Bytes>) {
        self.warmups += u8::from(cause == Cause::Warmup);
        (self.last_end, self.minors_since_major, self.futile_at) = ((uptime, used), 0, futile_at);
    }
}
