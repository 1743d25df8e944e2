//! How long a pause takes. This is the one estimate in the model; `docs/accuracy.md` gives its origin.

use crate::heap::{Block, Heap};
use crate::jvm::Jdk;
use crate::units::{Bytes, Time};

/// What a pause had to go through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub objects: u64,
    pub bytes: Bytes,
    pub cards: u64,
}

impl Work {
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
    threads: f64,
}

const fn cost(fixed_ms: f64, object_ns: f64, byte_ns: f64, card_ns: f64) -> Cost {
    Cost { fixed_ms, object_ns, byte_ns, card_ns, threads: 1.0 }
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

impl Costs {
    pub fn on(&self, jdk: Jdk, threads: u64) -> Cost {
        let (_, cost) = self.0.iter().rfind(|(since, _)| *since <= jdk).unwrap_or(&self.0[0]);
        Cost { threads: threads.max(1) as f64, ..*cost }
    }
}

impl Cost {
    /// The fixed part stays.
    pub fn scaled(self, factor: f64) -> Self {
        Self { object_ns: self.object_ns * factor, byte_ns: self.byte_ns * factor, ..self }
    }

    /// Summed over the threads.
    pub fn cpu(&self, work: Work) -> Time {
        Self { threads: 1.0, ..*self }.of(work)
    }

    pub fn of(&self, work: Work) -> Time {
        let copying = self.object_ns * work.objects as f64 + self.byte_ns * work.bytes.as_f64();
        let shared = SCATTER * copying + self.card_ns * work.cards as f64;
        Time::from_nanos((self.fixed_ms * 1e6 + shared / self.threads) as u64)
    }
}
