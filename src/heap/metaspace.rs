//! The memory of loaded classes. It lies outside the heap, but filling it causes collections.

use crate::jvm::{Flag, Settings};
use crate::timeline::Usage;
use crate::units::Bytes;

const GRANULE: Bytes = Bytes::kib(64);
/// HotSpot's `MinMetaspaceExpansion`.
const LEAST_STEP: Bytes = Bytes::kib(332);

#[derive(Clone, Copy, Debug)]
pub struct Metaspace {
    used: Bytes,
    /// Committing more than this causes a collection.
    pub threshold: Bytes,
    pub max: Bytes,
    first_threshold: Bytes,
    min_free: f64,
    max_free: f64,
    /// The share of the excess that the next lowering of the threshold gives up.
    shrink_percent: u64,
}

impl Default for Metaspace {
    fn default() -> Self {
        let all = Bytes::MAX;
        Self {
            used: Bytes::ZERO,
            threshold: all,
            max: all,
            first_threshold: all,
            min_free: 0.0,
            max_free: 1.0,
            shrink_percent: 0,
        }
    }
}

impl Metaspace {
    pub fn new(settings: &Settings) -> Self {
        let max = settings.size(Flag::MaxMetaspaceSize).align_down(GRANULE);
        let threshold = settings.size(Flag::MetaspaceSize).min(max);
        Self {
            used: settings.jdk.release().metaspace_at_start,
            threshold,
            max,
            first_threshold: threshold,
            min_free: settings.number(Flag::MinMetaspaceFreeRatio) as f64 / 100.0,
            max_free: settings.number(Flag::MaxMetaspaceFreeRatio) as f64 / 100.0,
            shrink_percent: 0,
        }
    }

    pub fn usage(&self) -> Usage {
        Usage { used: self.used, capacity: self.used.align_up(GRANULE) }
    }

    /// What can be loaded before the next collection.
    pub fn room(&self) -> Bytes {
        self.threshold - self.used
    }

    pub fn load(&mut self, size: Bytes) {
        self.used += size;
    }

    /// Raises the threshold as far as `size` more bytes need, if the limit allows it.
    pub fn make_room(&mut self, size: Bytes) -> bool {
        if size > self.room() {
            self.threshold = (self.used + size + LEAST_STEP).align_up(GRANULE).min(self.max);
        }
        size <= self.room()
    }

    /// Frees the classes that a collection found dead, and sets the threshold by what is left.
    pub fn unload(&mut self, size: Bytes) {
        self.used -= size;
        let committed = self.usage().capacity;
        let leaving = |free: f64| committed.scaled(1.0 / (1.0 - free)).max(self.first_threshold).min(self.max);
        let (least, most, percent) =
            (leaving(self.min_free), leaving(self.max_free), std::mem::take(&mut self.shrink_percent));
        if self.threshold < least {
            self.threshold = least.align_up(GRANULE).min(self.max);
        } else if self.threshold > most {
            self.shrink_percent = (percent * 4).clamp(10, 100);
            self.threshold -= ((self.threshold - most) / 100 * percent).align_down(GRANULE);
        }
    }
}
