//! The defaults that each collector sets for itself, other than sizes.

use crate::jvm::flag::NEVER_TENURE;
use crate::jvm::settings::Values;
use crate::jvm::{Collector, Flag, Value};
use crate::units::Bytes;

pub fn apply(values: &mut Values, collector: Collector, cpus: u64) {
    threads(values, collector, cpus);
    match collector {
        Collector::Parallel => parallel(values),
        Collector::Cms => cms(values),
        Collector::G1 => {
            values.suggest(Flag::MaxGCPauseMillis, 200);
            values.suggest(Flag::GCTimeRatio, values.jdk.release().startup.g1_time_ratio);
        }
        Collector::Shenandoah => values.suggest(Flag::ExplicitGCInvokesConcurrent, true),
        Collector::Zgc => zgc(values),
        Collector::Serial => {}
    }
    if collector != Collector::Parallel {
        values.suggest(Flag::ScavengeBeforeFullGC, false);
    }
    let max = values.number(Flag::MaxTenuringThreshold).min(NEVER_TENURE);
    values.suggest(Flag::InitialTenuringThreshold, values.number(Flag::InitialTenuringThreshold).min(max));
}

fn threads(values: &mut Values, collector: Collector, cpus: u64) {
    let usual = if cpus <= 8 { cpus } else { 8 + (cpus - 8).saturating_mul(5) / 8 };
    let parallel = match collector {
        Collector::Serial if !values.is_on(Flag::UseParNewGC) => return,
        Collector::Cms if values.is_given(Flag::UseParNewGC) && !values.is_on(Flag::UseParNewGC) => 1,
        Collector::Serial | Collector::Parallel | Collector::Cms | Collector::G1 => usual,
        Collector::Zgc => cpus.saturating_mul(3).div_ceil(5),
        Collector::Shenandoah => (cpus / 2).max(1).max(values.number(Flag::ConcGCThreads)),
    };
    values.suggest(Flag::ParallelGCThreads, parallel);
    let parallel = values.number(Flag::ParallelGCThreads);
    let concurrent = match collector {
        Collector::Serial | Collector::Parallel => return,
        Collector::Cms => parallel.div_ceil(4),
        Collector::G1 => parallel.saturating_add(2) / 4,
        Collector::Zgc => cpus.div_ceil(4),
        Collector::Shenandoah => (cpus / 4).min(parallel),
    };
    values.suggest(Flag::ConcGCThreads, concurrent.max(1));
}

fn parallel(values: &mut Values) {
    let rules = &values.jdk.release().startup;
    values.suggest(Flag::UseParallelOldGC, true);
    if values.is_on(Flag::UseParallelOldGC) {
        values.suggest(Flag::MarkSweepDeadRatio, rules.parallel_dead_percent);
    }
    if values.is_on(Flag::UseAdaptiveSizePolicy) {
        values.suggest(Flag::MinHeapFreeRatio, 0);
        values.suggest(Flag::MaxHeapFreeRatio, 100);
    }
    // Parallel's own ratios divide all of young, where SurvivorRatio divides Eden.
    let ratios = [Flag::InitialSurvivorRatio, Flag::MinSurvivorRatio];
    if values.is_given(Flag::SurvivorRatio) {
        let ratio = values.number(Flag::SurvivorRatio).saturating_add(2);
        ratios.into_iter().for_each(|flag| values.suggest(flag, ratio));
    }
    let [initial, min] = ratios.map(|flag| values.number(flag));
    if rules.orders_survivor_ratios && initial < min {
        match values.is_given(Flag::InitialSurvivorRatio) {
            true => values.decide(Flag::MinSurvivorRatio, initial),
            false => values.decide(Flag::InitialSurvivorRatio, min),
        }
    }
    for flag in ratios {
        if values.number(flag) < 3 {
            values.decide(flag, 3);
        }
    }
}

fn zgc(values: &mut Values) {
    let rules = &values.jdk.release().low_pause;
    let (limit, tolerance) = if rules.has_generations(values.is_on(Flag::ZGenerational)) {
        (5.0, 2.0)
    } else {
        (25.0, rules.zgc_spike_tolerance)
    };
    values.suggest(Flag::ZFragmentationLimit, Value::Decimal(limit));
    values.suggest(Flag::ZAllocationSpikeTolerance, Value::Decimal(tolerance));
}

fn cms(values: &mut Values) {
    values.suggest(Flag::UseParNewGC, true);
    if values.is_on(Flag::AlwaysTenure) && !values.jdk.release().startup.tenure_switches_set_threshold {
        values.give(Flag::MaxTenuringThreshold, 0.into());
    }
    if !values.is_given(Flag::SurvivorRatio) {
        values.suggest(Flag::MaxTenuringThreshold, 6);
        // With nothing kept young, survivor spaces would be waste.
        if values.number(Flag::MaxTenuringThreshold) == 0 {
            values.suggest(Flag::SurvivorRatio, 1024);
        }
    }
    let free = values.number(Flag::MinHeapFreeRatio).min(100);
    let trigger = 100 - free + values.number(Flag::CMSTriggerRatio).min(100) * free / 100;
    values.suggest(Flag::CMSInitiatingOccupancyFraction, trigger);
}

/// CMS keeps young small enough for its threads to copy quickly, unless told how large it should be.
pub fn cms_young(values: &mut Values, heap_min: Bytes, heap_max: Bytes) {
    const PER_THREAD: Bytes = Bytes::mib(64);
    if !values.is_default(Flag::MaxNewSize) || !values.is_default(Flag::NewRatio) {
        return;
    }
    let (heap_max, ratio) = (heap_max.align_down(Bytes::mib(2)), values.number(Flag::NewRatio));
    let for_threads = PER_THREAD * values.number(Flag::ParallelGCThreads) * 13 / 10;
    let preferred = (heap_max / (ratio + 1)).min(for_threads.align_down(Bytes::new(8))).align_up(Bytes::kib(4));
    let given = values.is_given(Flag::NewSize).then(|| values.size(Flag::NewSize));
    values.decide(Flag::MaxNewSize, preferred.max(given.unwrap_or_default()));
    let young = given.unwrap_or(preferred);
    if heap_max.min(heap_min) > young {
        values.decide(Flag::NewSize, young);
        values.suggest(Flag::OldSize, (young * ratio).min(heap_max - young));
    }
}
