//! Mark what is live and slide it to the bottom. All free space is then in one piece, for a longer pause.

use super::{Algorithm, trace};
use crate::collectors::World;
use crate::collectors::costs::{Cost, SERIAL_FULL};
use crate::collectors::generational::slide;
use crate::collectors::world::Report;
use crate::heap::{AreaId, Order, SoftPolicy};
use crate::jvm::Jdk;
use crate::timeline::Reason;

#[derive(Clone)]
pub struct MarkCompact {
    area: AreaId,
    cost: Cost,
}

impl MarkCompact {
    pub fn new(area: AreaId, jdk: Jdk) -> Self {
        Self { area, cost: SERIAL_FULL.on(jdk, 1) }
    }
}

impl Algorithm for MarkCompact {
    fn area(&self) -> AreaId {
        self.area
    }

    fn collect(&mut self, world: &mut World, report: &mut Report, soft: SoftPolicy) {
        let live = trace(world, report, self.area, (Order::DepthFirst, soft), |_, _| ());
        let blocks = world.heap.take_blocks(self.area);
        world.heap.area_mut(self.area).reset();
        slide(world.heap, &[self.area], &blocks);

        report.reasons.insert(1, Reason::Compacted { freed: report.before.heap.used - live.bytes, live: live.bytes });
        report.spend(self.cost, live);
    }
}
