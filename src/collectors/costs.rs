//! How long a pause takes. This is the one estimate in the model; `docs/accuracy.md` gives its origin.

use crate::heap::{AreaId, Block, Heap};
use crate::jvm::{Flag, Jdk, Settings};
use crate::units::{Bytes, Time};

/// What a pause had to go through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub objects: u64,
    pub bytes: Bytes,
    pub cards: u64,
    /// The part of `bytes` that went to the old generation.
    pub promoted: Bytes,
    /// The addresses whose card table or mark bits were gone through.
    pub span: Bytes,
}

impl Work {
    /// Every object in `areas`, dead or alive.
    pub fn of_all(heap: &Heap, areas: &[AreaId]) -> Self {
        let mut work = Self::default();
        for &block in areas.iter().flat_map(|&area| heap.area(area).blocks()) {
            work.objects += heap.object_count(block) * if heap.is_cohort(block) { OBJECTS_PER_ITEM } else { 1 };
            work.bytes += heap.size(block);
        }
        work
    }

    #[inline]
    pub fn count(&mut self, heap: &Heap, block: Block) {
        let live = heap.live_size(block);
        self.objects += if heap.is_cohort(block) { live.get() / heap.grain(block).get() * OBJECTS_PER_ITEM } else { 1 };
        self.bytes += live;
    }
}

/// One item of a cohort stands for a holder and its payload.
const OBJECTS_PER_ITEM: u64 = 2;
/// The table was measured on objects laid out in the order of tracing. Real heaps take about twice as long.
const SCATTER: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Cost {
    fixed_ms: f64,
    object_ns: f64,
    byte_ns: f64,
    card_ns: f64,
    span_ms_per_gib: f64,
    /// How much more a promotion costs than a copy to the survivor space, as a share of that.
    promotion_extra: f64,
    threads: f64,
}

const fn cost(fixed_ms: f64, object_ns: f64, byte_ns: f64, card_ns: f64) -> Cost {
    Cost { fixed_ms, object_ns, byte_ns, card_ns, span_ms_per_gib: 0.0, promotion_extra: 0.0, threads: 1.0 }
}

const fn spanning(span_ms_per_gib: f64, cost: Cost) -> Cost {
    Cost { span_ms_per_gib, ..cost }
}

/// How many of the threads that a flag asks for can run at once.
pub fn threads(settings: &Settings, flag: Flag) -> u64 {
    settings.number(flag).min(settings.machine.cpus.into()).max(1)
}

/// Measurements by JDK, oldest first. A release takes the newest that is not newer than itself.
pub struct Costs(&'static [(Jdk, Cost)]);

pub const SERIAL_YOUNG: Costs =
    Costs(&[(Jdk::V8, cost(0.5, 11.2, 0.081, 240.0)), (Jdk::V17, cost(0.4, 11.2, 0.064, 240.0))]);
pub const SERIAL_FULL: Costs =
    Costs(&[(Jdk::V8, cost(1.6, 29.6, 0.072, 0.0)), (Jdk::V17, cost(2.7, 27.0, 0.084, 0.0))]);
pub const PARALLEL_YOUNG: Costs = Costs(&[
    (Jdk::V8, cost(0.5, 29.8, 0.093, 50.0)),
    (Jdk::V17, cost(0.5, 21.7, 0.078, 50.0)),
    (Jdk::V25, cost(0.3, 23.9, 0.083, 50.0)),
]);
pub const PARALLEL_FULL: Costs = Costs(&[
    (Jdk::V8, cost(2.5, 142.6, 0.170, 0.0)),
    (Jdk::V17, cost(4.1, 86.6, 0.165, 0.0)),
    (Jdk::V25, cost(3.1, 55.8, 0.097, 0.0)),
]);
pub const PAR_NEW: Costs =
    Costs(&[(Jdk::V8, Cost { promotion_extra: 0.8, ..spanning(5.5, cost(0.4, 23.5, 0.076, 70.0)) })]);
pub const CMS_FULL: Costs = Costs(&[(Jdk::V8, cost(1.7, 29.5, 0.094, 0.0))]);
// Scans and sweeps go in address order, so their measured rates are halved here to cancel `SCATTER`.
pub const CMS_INITIAL_MARK: Costs = Costs(&[(Jdk::V8, cost(0.2, 3.0, 0.015, 0.0))]);
pub const CMS_REMARK: Costs = Costs(&[(Jdk::V8, spanning(0.55, cost(0.6, 3.3, 0.015, 0.0)))]);
pub const CMS_SWEEP: Costs = Costs(&[(Jdk::V8, cost(0.1, 1.8, 0.018, 0.0))]);
pub const CMS_MARK: Costs = Costs(&[(Jdk::V8, spanning(1.5, cost(0.0, 6.3, 0.03, 0.0)))]);
/// Precleaning and resetting.
pub const CMS_TABLES: Costs = Costs(&[(Jdk::V8, spanning(0.5, cost(0.1, 0.0, 0.0, 0.0)))]);
pub const ZGC_MARK: Costs = Costs(&[(Jdk::V11, cost(0.3, 30.0, 0.015, 50.0))]);
pub const ZGC_SELECT: Costs = Costs(&[(Jdk::V11, spanning(0.5, cost(0.5, 0.0, 0.0, 0.0)))]);
/// Moving objects beside the program, for ZGC and Shenandoah alike.
pub const RELOCATE: Costs = Costs(&[(Jdk::V11, cost(0.05, 20.0, 0.08, 0.0))]);
pub const SHENANDOAH_MARK: Costs = Costs(&[(Jdk::V17, cost(0.5, 14.0, 0.035, 0.0))]);
pub const SHENANDOAH_UPDATE: Costs = Costs(&[(Jdk::V17, cost(0.1, 5.0, 0.007, 0.0))]);
pub const SHENANDOAH_FULL: Costs = Costs(&[(Jdk::V17, cost(1.5, 37.0, 0.014, 0.0))]);
pub const G1_YOUNG: Costs = Costs(&[
    (Jdk::V8, cost(1.3, 26.1, 0.094, 190.0)),
    (Jdk::V11, cost(0.8, 25.8, 0.090, 190.0)),
    (Jdk::V17, cost(1.0, 24.2, 0.072, 190.0)),
    (Jdk::V25, cost(0.7, 24.8, 0.088, 190.0)),
]);
pub const G1_FULL: Costs = Costs(&[
    (Jdk::V8, spanning(1.0, cost(2.8, 42.2, 0.084, 0.0))),
    (Jdk::V11, spanning(1.0, cost(4.1, 41.1, 0.086, 0.0))),
    (Jdk::V17, spanning(1.0, cost(4.3, 37.0, 0.05, 0.0))),
]);
pub const G1_MARK: Costs = Costs(&[(Jdk::V8, spanning(2.0, cost(2.5, 15.0, 0.0, 0.0)))]);
pub const G1_REMARK: Costs =
    Costs(&[(Jdk::V8, spanning(0.5, cost(1.1, 0.0, 0.0, 0.0))), (Jdk::V11, spanning(0.5, cost(0.4, 0.0, 0.0, 0.0)))]);
pub const G1_REBUILD: Costs = Costs(&[(Jdk::V8, spanning(2.0, cost(0.5, 5.0, 0.0, 0.0)))]);
pub const G1_CLEANUP: Costs = Costs(&[(Jdk::V8, spanning(0.2, cost(0.06, 0.0, 0.0, 0.0)))]);

impl Costs {
    pub fn on(&self, jdk: Jdk, threads: u64) -> Cost {
        let (_, cost) = self.0.iter().rfind(|(since, _)| *since <= jdk).unwrap_or(&self.0[0]);
        Cost { threads: threads.max(1) as f64, ..*cost }
    }

    /// This and the next two are calibrated to the machine of `settings`.
    pub fn young(&self, settings: &Settings, threads: u64) -> Cost {
        self.on(settings.jdk, threads).calibrated(settings.machine.calibration.young_percent)
    }

    pub fn full(&self, settings: &Settings, threads: u64) -> Cost {
        self.on(settings.jdk, threads).calibrated(settings.machine.calibration.full_percent)
    }

    pub fn concurrent(&self, settings: &Settings, threads: u64) -> Cost {
        self.on(settings.jdk, threads).calibrated(settings.machine.calibration.concurrent_percent)
    }
}

impl Cost {
    fn calibrated(self, percent: u32) -> Self {
        // Policies divide by the length of a pause.
        let factor = f64::from(percent.max(1)) / 100.0;
        let [fixed_ms, card_ns, span_ms_per_gib] =
            [self.fixed_ms, self.card_ns, self.span_ms_per_gib].map(|part| part * factor);
        Self { fixed_ms, card_ns, span_ms_per_gib, ..self.scaled(factor) }
    }

    /// The fixed part stays.
    pub fn scaled(self, factor: f64) -> Self {
        Self { object_ns: self.object_ns * factor, byte_ns: self.byte_ns * factor, ..self }
    }

    pub fn threads(&self) -> u64 {
        self.threads as u64
    }

    pub fn alone(&self) -> Self {
        Self { threads: 1.0, ..*self }
    }

    /// What so many cards add to a pause.
    pub fn of_cards(&self, cards: u64) -> Time {
        Time::from_nanos((self.card_ns * cards as f64 / self.threads) as u64)
    }

    /// Summed over the threads.
    pub fn cpu(&self, work: Work) -> Time {
        self.alone().of(work)
    }

    pub fn of(&self, work: Work) -> Time {
        let copying = self.object_ns * work.objects as f64 + self.byte_ns * work.bytes.as_f64();
        let copying = copying * (1.0 + self.promotion_extra * work.promoted.share_of(work.bytes));
        let tables = self.span_ms_per_gib * 1e6 * work.span.share_of(Bytes::gib(1));
        let shared = SCATTER * copying + self.card_ns * work.cards as f64 + tables;
        Time::from_nanos((self.fixed_ms * 1e6 + shared / self.threads) as u64)
    }
}
