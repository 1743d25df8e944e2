//! The relocation set: which pages are worth emptying, and emptying them.

use super::pages::OBJECTS_PER_PAGE;
use crate::collectors::costs::{Cost, Work};
use crate::collectors::low_pause;
use crate::collectors::regional::{Destination, Kind, Regions, SpanId};
use crate::collectors::world::World;
use crate::heap::{Heap, Move};
use crate::timeline::{Age, RegionVerdict, Role, Selection, Space, ZgcReason};
use crate::units::Bytes;

/// HotSpot frees each page as soon as it is empty. Here they come free in this many batches.
const BATCHES: usize = 3;

#[derive(Clone, Copy)]
pub struct Choice {
    /// The share of a page that relocating it must free.
    pub limit: f64,
    pub is_young: bool,
    pub threshold: Age,
    pub cost: Cost,
}

#[derive(Clone)]
pub struct Relocation {
    /// The emptiest come last, and go first.
    set: Vec<SpanId>,
    batch: usize,
    threshold: Age,
    /// The pages that the last batch left partly filled.
    targets: Vec<(Kind, Option<SpanId>)>,
}

/// The spans of one generation that its marking has judged as a whole.
pub fn marked_spans(regions: &mut Regions, heap: &Heap, is_young: bool) -> Vec<SpanId> {
    let mut spans = regions.all_spans();
    spans.retain(|&id| {
        let is_new = regions[id].marked.is_none() || regions[id].top_at_mark.is_zero();
        let is_ours = regions[id].kind.space.is_young() == is_young;
        if is_ours {
            let is_new = is_new || !regions.added_since_marking(heap, id).is_zero();
            regions[id].verdict = is_new.then_some(RegionVerdict::NewSinceMarking);
        }
        is_ours && regions[id].verdict.is_none()
    });
    spans
}

/// What a page is once it has lived through a cycle.
fn aged(kind: Kind, threshold: Age) -> (Kind, Move) {
    let (role, space, age, why) = match kind.space {
        Space::Old => return (kind, Move::Compacted),
        _ if kind.age >= threshold => (Role::Old, Space::Old, 0, Move::ReachedAge),
        _ => (Role::Survivor, Space::Survivor, kind.age + 1, Move::Survived),
    };
    (Kind { role: if kind.role == Role::Humongous { kind.role } else { role }, space, age, ..kind }, why)
}

fn live(regions: &Regions, id: SpanId) -> Bytes {
    regions[id].marked.unwrap_or_default()
}

/// How many of one group of candidates, emptiest first, to take. Each addition must free more than `limit` of itself.
fn worth_taking(regions: &Regions, candidates: &[SpanId], limit: f64) -> usize {
    let (mut count, mut taken, mut from, mut bytes) = (0, (0.0, 0.0), 0.0, Bytes::ZERO);
    for (index, &id) in candidates.iter().enumerate() {
        let page = regions[id].kind.page;
        from += f64::from(regions[id].regions / page);
        bytes += live(regions, id);
        // At worst each new page wastes the room of the largest object.
        let to = bytes.share_of(regions.bytes(page) - regions.bytes(page) / OBJECTS_PER_PAGE).ceil();
        if 1.0 - (to - taken.1) / (from - taken.0) > limit {
            (count, taken) = (index + 1, (from, to));
        }
    }
    count
}

impl Relocation {
    /// Young pages that are not chosen grow older where they are.
    pub fn choose(regions: &mut Regions, heap: &mut Heap, marked: Vec<SpanId>, choice: Choice) -> (Self, ZgcReason) {
        let Choice { limit, is_young, threshold, cost } = choice;
        let density = |regions: &Regions, id| live(regions, id).share_of(regions.bytes(regions[id].regions));
        let (mut candidates, mut staying): (Vec<_>, Vec<_>) = marked
            .into_iter()
            .partition(|&id| regions[id].kind.role != Role::Humongous && 1.0 - density(regions, id) > limit);
        candidates.sort_by_cached_key(|&id| (regions[id].kind.page, density(regions, id).to_bits()));
        let mut set = Vec::new();
        for group in candidates.chunk_by(|&a, &b| regions[a].kind.page == regions[b].kind.page) {
            let (taken, left) = group.split_at(worth_taking(regions, group, limit));
            set.extend(taken);
            staying.extend(left);
        }

        let pages = |regions: &Regions, id: SpanId| regions[id].regions / regions[id].kind.page;
        let (of, mut rank) = (set.iter().map(|&id| pages(regions, id)).sum(), 1);
        let (mut moved, mut garbage, mut left) = (Bytes::ZERO, Bytes::ZERO, Bytes::ZERO);
        for &id in &set {
            let (count, dead) = (pages(regions, id), heap.area(id).capacity - live(regions, id));
            let cost = cost.of(low_pause::work_in(heap, &[id])) / count.into();
            regions[id].selection = Selection::Chosen;
            regions[id].verdict = Some(RegionVerdict::Ranked { rank, of, garbage: dead / count.into(), cost });
            (rank, moved, garbage) = (rank + count, moved + live(regions, id), garbage + dead);
        }
        let mut promoted = Vec::new();
        for id in staying {
            let (kind, page) = (regions[id].kind, regions.bytes(regions[id].kind.page));
            let (live_each, most) = (page.scaled(density(regions, id)), page.scaled(1.0 - limit));
            regions[id].verdict = Some(match kind.role {
                Role::Humongous => RegionVerdict::Humongous,
                _ if live_each >= most => RegionVerdict::TooLive { live: live_each, limit: most },
                _ => RegionVerdict::FreesNoPage,
            });
            left += heap.area(id).top - live(regions, id);
            if is_young {
                let (kind, _) = aged(kind, threshold);
                regions.convert(heap, id, kind);
                promoted.extend_from_slice(if kind.space.is_young() { &[] } else { heap.area(id).blocks() });
            }
        }
        if is_young {
            heap.refresh_cards(&promoted);
        }

        set.reverse();
        let percent = (limit * 100.0).round() as u8;
        let reason = ZgcReason::Selected { pages: of, live: moved, garbage, left, percent, is_young };
        (Self { batch: set.len().div_ceil(BATCHES), set, threshold, targets: Vec::new() }, reason)
    }

    fn batch_start(&self) -> usize {
        self.set.len().saturating_sub(self.batch)
    }

    pub fn next_work(&self, heap: &Heap) -> Option<Work> {
        (!self.set.is_empty()).then(|| low_pause::work_in(heap, &self.set[self.batch_start()..]))
    }

    pub fn move_batch(&mut self, regions: &mut Regions, world: &mut World) {
        let mut open: Vec<_> =
            self.targets.drain(..).map(|(kind, page)| (kind, Destination::new(kind, page))).collect();
        for id in self.set.drain(self.batch_start()..).rev() {
            let (kind, why) = aged(regions[id].kind, self.threshold);
            let index = open.iter().position(|target| target.0 == kind).unwrap_or_else(|| {
                open.push((kind, Destination::new(kind, None)));
                open.len() - 1
            });
            regions.relocate_or_slide(world.heap, id, &mut open[index].1, why);
        }
        self.targets.extend(open.into_iter().map(|(kind, target)| (kind, target.close(world.heap, world.now))));
    }
}
