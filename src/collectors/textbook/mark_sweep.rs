//! Mark what is live and turn the rest into holes. Nothing moves, so the holes may all be too small.

use super::{Algorithm, trace};
use crate::collectors::World;
use crate::collectors::costs::{CMS_MARK, CMS_SWEEP, Work};
use crate::collectors::world::Report;
use crate::heap::{AreaId, Heap, Order, SoftPolicy};
use crate::jvm::Jdk;
use crate::timeline::{Reason, TextbookReason};

#[derive(Clone)]
pub struct MarkSweep {
    area: AreaId,
    jdk: Jdk,
}

impl MarkSweep {
    pub fn new(area: AreaId, heap: &mut Heap, jdk: Jdk) -> Self {
        heap.area_mut(area).is_swept = true;
        Self { area, jdk }
    }
}

impl Algorithm for MarkSweep {
    fn area(&self) -> AreaId {
        self.area
    }

    fn collect(&mut self, world: &mut World, report: &mut Report, soft: SoftPolicy) {
        let all = Work::of_all(world.heap, &[self.area]);
        let live = trace(world, report, self.area, (Order::DepthFirst, soft), |_, _| ());
        world.heap.rebuild_free_list(self.area, world.now);

        let (map, freed) = (self.map(world.heap), all.bytes - live.bytes);
        let swept = TextbookReason::Swept { live: live.bytes, freed, holes: map.chunks, largest: map.largest_free };
        report.reasons.insert(1, Reason::Textbook(swept));
        report.spend(CMS_MARK.on(self.jdk, 1), live);
        report.spend(CMS_SWEEP.on(self.jdk, 1), all);
    }
}
