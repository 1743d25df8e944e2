//! Which regions a cycle evacuates: those with the most garbage, for as long as their live objects fit the reserve.

use crate::collectors::costs::Cost;
use crate::collectors::low_pause::{self, Supply};
use crate::collectors::regional::{Regions, SpanId};
use crate::collectors::world::Report;
use crate::heap::Heap;
use crate::jvm::{Flag, Settings};
use crate::timeline::{RegionVerdict, Role, Selection, ShenandoahReason};
use crate::units::Bytes;

/// Copies take this much more room than their originals.
const EVACUATION_WASTE: f64 = 1.2;

#[derive(Clone)]
pub struct Chooser {
    /// The most live bytes that one cycle copies.
    budget: Bytes,
    /// While less than this would be free, regions are taken however little garbage they have.
    free_target: Bytes,
    garbage_share: f64,
    immediate_share: f64,
}

/// A span's figures for each of its regions.
#[derive(Clone, Copy)]
struct Candidate {
    id: SpanId,
    live: Bytes,
    garbage: Bytes,
}

fn candidate(regions: &Regions, heap: &Heap, id: SpanId) -> Candidate {
    let (area, count) = (heap.area(id), u64::from(regions[id].regions));
    let live = regions.live(heap, id).unwrap_or(area.top);
    // HotSpot would go on allocating in a region that is half empty. Here that room is won back as garbage.
    let end = if count == 1 && area.free() > regions.size / 2 { area.capacity } else { area.top };
    Candidate { id, live: live / count, garbage: (end - live) / count }
}

impl Chooser {
    pub fn new(settings: &Settings) -> Self {
        let (soft_max, share) = (low_pause::soft_max(settings), |flag| low_pause::share(settings, flag));
        let budget = soft_max.scaled(share(Flag::ShenandoahEvacReserve) / EVACUATION_WASTE);
        Self {
            budget,
            free_target: soft_max.scaled(share(Flag::ShenandoahMinFreeThreshold)) + budget,
            garbage_share: share(Flag::ShenandoahGarbageThreshold),
            immediate_share: share(Flag::ShenandoahImmediateThreshold),
        }
    }

    /// Frees the regions without live objects, and chooses among the others. The program's span must be retired.
    pub fn choose(&self, supply: &mut Supply, heap: &mut Heap, cost: Cost, report: &mut Report) -> Vec<SpanId> {
        let (dead, regions) = (supply.free_dead(heap), &mut supply.regions);
        let immediate = regions.bytes(dead);
        report.tell_if(dead > 0, ShenandoahReason::FreedEmpty { regions: dead, bytes: immediate }.into());

        let mut candidates: Vec<_> =
            regions.spans(Role::Regular).iter().map(|&id| candidate(regions, heap, id)).collect();
        let garbage: Bytes = candidates.iter().map(|each| each.garbage * regions[each.id].regions.into()).sum();
        let share = immediate.share_of(immediate + garbage);
        if share > self.immediate_share {
            report.reasons.push(ShenandoahReason::ShortCycle { percent: (share * 100.0) as u8 }.into());
            candidates.iter().for_each(|each| regions[each.id].verdict = Some(RegionVerdict::ShortCycle));
            return Vec::new();
        }
        candidates.sort_by_key(|each| std::cmp::Reverse(each.garbage));
        let needed = self.free_target - supply.regions.bytes(supply.regions.available());
        let set = self.fill(&mut supply.regions, heap, candidates, needed);

        let regions = &mut supply.regions;
        let (of, mut rank) = (set.iter().map(|each| regions[each.id].regions).sum(), 1);
        let (mut live, mut chosen) = (Bytes::ZERO, Bytes::ZERO);
        for each in &set {
            let (span, work) = (&mut regions[each.id], low_pause::work_in(heap, &[each.id]));
            let (count, garbage) = (u64::from(span.regions), each.garbage);
            span.selection = Selection::Chosen;
            span.verdict = Some(RegionVerdict::Ranked { rank, of, garbage, cost: cost.of(work) / count });
            (rank, live, chosen) = (rank + span.regions, live + each.live * count, chosen + garbage * count);
        }
        let (left, budget) = (garbage - chosen, self.budget);
        report.reasons.push(ShenandoahReason::Chosen { regions: of, live, garbage: chosen, left, budget }.into());
        set.iter().map(|each| each.id).collect()
    }

    fn fill(
        &self,
        regions: &mut Regions,
        heap: &mut Heap,
        sorted: Vec<Candidate>,
        mut needed: Bytes,
    ) -> Vec<Candidate> {
        let (threshold, mut budget, mut set) = (regions.size.scaled(self.garbage_share), self.budget, Vec::new());
        let how_many = |total: Bytes, each: Bytes| total.get().checked_div(each.get()).unwrap_or(u64::MAX);
        for each @ Candidate { id, live, garbage } in sorted {
            let count = u64::from(regions[id].regions);
            let wanted = match garbage > threshold {
                true => count,
                false if garbage.is_zero() => 0,
                false => how_many(needed, garbage).min(count),
            };
            let taken = wanted.min(how_many(budget, live));
            regions[id].verdict = Some(if taken < wanted {
                RegionVerdict::OverBudget { budget: self.budget }
            } else if regions[id].top_at_mark.is_zero() {
                RegionVerdict::NewSinceMarking
            } else {
                RegionVerdict::TooLive { live, limit: regions.size - threshold }
            });
            if taken > 0 {
                let id = if taken < count { regions.split(heap, id, taken as u32) } else { id };
                set.push(Candidate { id, ..each });
                (budget, needed) = (budget - live * taken, needed - garbage * taken);
            }
        }
        set
    }
}
