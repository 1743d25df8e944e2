//! Copy what is live into the other half of the heap, breadth first as Cheney did. That half idles in between.

use super::{Algorithm, trace};
use crate::collectors::World;
use crate::collectors::costs::{Cost, SERIAL_YOUNG};
use crate::collectors::world::Report;
use crate::heap::{AreaId, Heap, Move, Order, SoftPolicy};
use crate::jvm::Jdk;
use crate::timeline::{OldMap, Reason, TextbookReason};
use crate::units::Bytes;

#[derive(Clone)]
pub struct Semispace {
    from: AreaId,
    to: AreaId,
    cost: Cost,
}

impl Semispace {
    pub fn new([from, to]: [AreaId; 2], jdk: Jdk) -> Self {
        Self { from, to, cost: SERIAL_YOUNG.on(jdk, 1) }
    }
}

impl Algorithm for Semispace {
    fn area(&self) -> AreaId {
        self.from
    }

    fn collect(&mut self, world: &mut World, report: &mut Report, soft: SoftPolicy) {
        let live = trace(world, report, self.from, (Order::BreadthFirst, soft), |heap, block| {
            let Some(place) = heap.bump(self.to, heap.size(block)) else { unreachable!("the halves are equal") };
            heap.move_block(block, place, Move::Compacted);
        });
        world.heap.area_mut(self.from).reset();
        std::mem::swap(&mut self.from, &mut self.to);

        let (freed, idle) = (report.before.heap.used - live.bytes, world.heap.area(self.to).capacity);
        report.reasons.insert(1, Reason::Textbook(TextbookReason::Copied { live: live.bytes, freed, idle }));
        report.spend(self.cost, live);
    }

    fn weakness(&self, heap: &Heap, request: Bytes) -> Option<TextbookReason> {
        let idle = heap.area(self.to).capacity;
        (request <= heap.area(self.from).free() + idle).then_some(TextbookReason::HalfIsIdle { request, idle })
    }

    /// Both halves, side by side.
    fn map(&self, heap: &Heap) -> OldMap {
        let halves = [self.from.min(self.to), self.from.max(self.to)].map(|half| heap.map_of(half).cells).concat();
        let (active, cells) = (heap.map_of(self.from), halves.chunks(2).map(|pair| pair.iter().sum::<f32>() / 2.0));
        OldMap { cells: cells.collect(), free: active.free + heap.area(self.to).capacity, chunks: 2, ..active }
    }
}
