//! Serial Old: the full collection that Serial's flow falls back on, unless another collector takes its place.

use crate::collectors::World;
use crate::collectors::averages::Padded;
use crate::collectors::costs::{Cost, SERIAL_FULL};
use crate::collectors::generational::{Compacting, DeadWood, Spaces};
use crate::collectors::world::Report;
use crate::heap::SoftPolicy;
use crate::jvm::{Flag, Settings};
use crate::units::{Bytes, Time};

/// Who decides the size of the old generation after a full collection.
#[derive(PartialEq, Eq)]
pub enum OldSize {
    ByFreeRatios,
    Settled,
}

pub trait OldCollector: Clone + Send + Sync + 'static {
    /// Whether a young collection that fills or grows the old generation brings a full one.
    const FOLLOWS_YOUNG: bool;

    fn promotion_average() -> Padded {
        Padded::of_promotions()
    }

    fn young_ended(&mut self, _now: Time, _promoted: Bytes) {}

    /// Does the work of a full collection, in a pause that has begun.
    fn collect(&mut self, spaces: &mut Spaces, world: &mut World, report: &mut Report, soft: SoftPolicy) -> OldSize;
}

#[derive(Clone)]
pub struct MarkCompact {
    cost: Cost,
    dead_percent: u64,
    always_compact_every: u64,
    collections: u64,
}

impl MarkCompact {
    pub fn new(settings: &Settings) -> Self {
        Self {
            cost: SERIAL_FULL.full(settings, 1),
            dead_percent: settings.number(Flag::MarkSweepDeadRatio),
            always_compact_every: settings.number(Flag::MarkSweepAlwaysCompactCount).max(1),
            collections: 0,
        }
    }
}

impl OldCollector for MarkCompact {
    const FOLLOWS_YOUNG: bool = true;

    fn collect(&mut self, spaces: &mut Spaces, world: &mut World, report: &mut Report, soft: SoftPolicy) -> OldSize {
        self.collections += 1;
        let is_thorough = soft == SoftPolicy::All || self.collections.is_multiple_of(self.always_compact_every);
        let wood = if is_thorough { DeadWood::None } else { DeadWood::Runs { percent: self.dead_percent } };
        spaces.compact(world, report, wood, soft, Compacting { cost: self.cost, piece: None });
        OldSize::ByFreeRatios
    }
}
