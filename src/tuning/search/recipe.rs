//! The command lines that a search may try: a collector, a heap, and a few knobs.

use super::margin;
use crate::jvm::{Collector, CommandLine, Flag, Jdk};
use crate::simulation::Inputs;
use crate::timeline::Figure;
use crate::tuning::Goals;
use crate::units::Bytes;
use std::collections::BTreeMap;
use strum::VariantArray;

const SMALLEST_HEAP: Bytes = Bytes::mib(4);
const MOST_RUNGS: usize = 9;
const MIB: f64 = Bytes::mib(1).get() as f64;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Recipe {
    pub collector: Collector,
    pub heap: Bytes,
    /// `-Xms` and `-Xmn` are shares of the heap, so that they follow it.
    pub knobs: BTreeMap<Flag, f64>,
}

/// The collectors of `jdk` that need no unlocking.
pub fn collectors_of(jdk: Jdk) -> Vec<Collector> {
    Collector::VARIANTS.iter().copied().filter(|one| one.is_in(jdk) && one.flag().lock(jdk).is_none()).collect()
}

/// Whether it sizes the heap or steers a collector. Metaspace, object layout and the meaning of `System.gc()` stay.
fn is_replaced(flag: Flag) -> bool {
    use Flag::*;
    let ranges =
        [UseSerialGC..=UseParNewGC, InitialHeapSize..=ShenandoahFullGCThreshold, UseTLAB..=TLABRefillWasteFraction];
    flag != MaxRAM && ranges.iter().any(|range| range.contains(&flag))
}

/// What every candidate keeps of the person's command line.
pub(super) fn kept(flags: &str) -> CommandLine {
    let mut line = CommandLine::parse(flags);
    line.set_barrier(None);
    Flag::VARIANTS.iter().filter(|&&flag| is_replaced(flag)).for_each(|&flag| line.unset(flag));
    line
}

/// The ceiling, and below it sizes that a person would type: 3g, 2g, 1536m, 1g.
pub(super) fn rungs(ceiling: Bytes) -> Vec<Bytes> {
    let round = (1..44).rev().flat_map(|power| [3 << power, 2 << power]).map(Bytes::new);
    let lower = round.filter(|&size| size >= SMALLEST_HEAP && size < ceiling.scaled(0.9));
    [ceiling].into_iter().chain(lower).take(MOST_RUNGS).collect()
}

/// Each knob that is worth turning, with its settings.
pub(super) fn knobs(collector: Collector, inputs: &Inputs, goals: &Goals) -> Vec<(Flag, Vec<f64>)> {
    use {Collector::*, Flag::*};
    let limits = [Figure::LongestPause, Figure::LatencyP99].into_iter().filter_map(|figure| goals.limit(figure));
    let pause_goals = match limits.reduce(f64::min) {
        Some(limit) => {
            [1.0, 1.5, 3.0].map(|part| (limit * 1000.0 / margin(inputs.machine) / part).floor().max(1.0)).to_vec()
        }
        None => vec![50.0],
    };
    let mut knobs = vec![(InitialHeapSize, vec![1.0])];
    knobs.extend(match collector {
        Serial | Parallel | Cms => vec![
            (NewSize, vec![1.0 / 32.0, 1.0 / 16.0, 0.125, 0.25, 0.5, 0.75]),
            (SurvivorRatio, vec![2.0, 4.0]),
            (MaxTenuringThreshold, vec![1.0, 15.0]),
            (UseAdaptiveSizePolicy, vec![0.0]),
            (CMSInitiatingOccupancyFraction, vec![50.0, 70.0]),
            (CMSScavengeBeforeRemark, vec![1.0]),
        ],
        G1 => vec![
            (MaxGCPauseMillis, pause_goals),
            (NewSize, vec![1.0 / 32.0, 0.125, 0.5]),
            (MaxTenuringThreshold, vec![1.0]),
            (InitiatingHeapOccupancyPercent, vec![25.0, 70.0]),
            (G1HeapRegionSize, vec![8.0 * MIB, 32.0 * MIB]),
        ],
        Zgc => vec![(ZGenerational, vec![1.0]), (ZAllocationSpikeTolerance, vec![5.0])],
        Shenandoah => Vec::new(),
    });
    let workload = inputs.source.workload();
    if workload.is_none_or(|workload| workload.system_gc_every.is_some()) {
        knobs.push((ExplicitGCInvokesConcurrent, vec![1.0]));
    }
    if let Some(classes) = workload.map(|workload| workload.classes).filter(|classes| !classes.is_zero()) {
        knobs.push((MetaspaceSize, vec![(classes.as_f64() * 1.5).log2().ceil().exp2().max(32.0 * MIB)]));
    }
    knobs.retain(|(flag, _)| flag.affects(collector) && flag.exists_in(inputs.jdk) && flag.lock(inputs.jdk).is_none());
    knobs
}

impl Recipe {
    pub fn plain(collector: Collector, heap: Bytes) -> Self {
        Self { collector, heap, knobs: BTreeMap::new() }
    }

    pub fn in_heap(&self, heap: Bytes) -> Self {
        Self { heap, ..self.clone() }
    }

    /// `None` leaves the flag to the JVM.
    pub fn with(&self, flag: Flag, setting: Option<f64>) -> Self {
        let mut recipe = self.clone();
        recipe.knobs.remove(&flag);
        recipe.knobs.extend(setting.map(|setting| (flag, setting)));
        recipe
    }

    /// The collector is always named, since the default one depends on the machine.
    pub fn spelled(&self, kept: &CommandLine, jdk: Jdk) -> String {
        let mut line = kept.clone();
        line.choose(self.collector, jdk);
        line.set(Flag::MaxHeapSize, self.heap.into(), jdk);
        for (&flag, &setting) in &self.knobs {
            let value = match flag {
                Flag::InitialHeapSize => self.heap.into(),
                Flag::NewSize => self.heap.scaled(setting).align_up(Bytes::mib(1)).into(),
                _ => flag.kind().value_of(setting),
            };
            line.set(flag, value, jdk);
        }
        line.to_string()
    }
}
