//! A pause that traces a set of regions and copies what is live out of them.

use super::{Destination, Kind, Regions, SpanId};
use crate::collectors::costs::Work;
use crate::collectors::world::World;
use crate::heap::{Block, Cleared, Heap, Move, SoftPolicy};
use crate::timeline::{Age, Ages, RegionVerdict, Role, Selection};
use crate::units::{Bytes, Time};

/// Fitted to the number of candidates that real JVMs find.
const MIXING: u32 = 2;

/// What to evacuate, besides all young spans, and where to.
pub struct Evacuation<'a> {
    /// Must be empty while a marking is under way.
    pub old: &'a [SpanId],
    pub survivor_regions: u32,
    pub threshold: Age,
    /// The old span that the last pause left partly filled.
    pub old_in_use: Option<SpanId>,
    pub soft: SoftPolicy,
}

#[derive(Clone, Debug, Default)]
pub struct Evacuated {
    /// All that was live in the chosen spans, and the cards that led to it.
    pub work: Work,
    /// The part of that which was in Eden, and in old spans.
    pub from_eden: Bytes,
    pub from_old: Bytes,
    /// What was live in the newest Eden region, in the 2 before it, the 4 before those, and so on.
    pub eden_profile: Vec<Bytes>,
    /// Copied to survivor regions, by the new age.
    pub ages: [Bytes; Ages::OLDEST as usize + 1],
    pub by_age: Bytes,
    pub overflowed: Bytes,
    /// Live bytes that found no room, and the spans that they keep, which are old now.
    pub stranded: Bytes,
    pub failed: Vec<SpanId>,
    /// Dead large objects that were freed on the way, and their regions.
    pub reclaimed: (u32, u32),
    pub cleared: Cleared,
    pub old_in_use: Option<SpanId>,
}

struct Copier<'a> {
    regions: &'a mut Regions,
    survivor: Destination,
    old: Destination,
    threshold: Age,
    result: Evacuated,
}

impl Copier<'_> {
    #[inline]
    fn copy(&mut self, heap: &mut Heap, block: Block) {
        let (role, result) = (self.regions[heap.place(block).area()].kind.role, &mut self.result);
        if role == Role::Humongous {
            return;
        }
        heap.trim(block);
        result.work.count(heap, block);
        let (age, mut left) = (heap.age(block), heap.size(block));
        match role {
            Role::Eden => {
                result.from_eden += left;
                if !heap.streams {
                    // A program's Eden regions are listed in the order in which they filled.
                    let newer = self.regions.spans(role).len() - self.regions[heap.place(block).area()].position;
                    result.eden_profile[newer.ilog2() as usize] += left;
                }
            }
            Role::Old => result.from_old += left,
            _ => {}
        }
        if role != Role::Old && age < self.threshold {
            let copied = self.survivor.take(self.regions, heap, block, Move::Survived);
            result.ages[usize::from((age + 1).min(Ages::OLDEST))] += copied;
            left -= copied;
        }
        if !left.is_zero() {
            let (why, sum) = match role {
                Role::Old => (Move::Compacted, &mut Bytes::default()),
                _ if age >= self.threshold => (Move::ReachedAge, &mut result.by_age),
                _ => (Move::Overflowed, &mut result.overflowed),
            };
            let moved = self.old.take(self.regions, heap, block, why);
            *sum += moved;
            result.stranded += left - moved;
        }
    }
}

impl Regions {
    /// Also frees the [watched](Heap::watch) large objects that nothing refers to. The buffer must have been taken back.
    pub fn evacuate(&mut self, world: &mut World, plan: Evacuation) -> Evacuated {
        let (roots, heap) = (world.list_roots(), &mut *world.heap);
        let mut chosen = [self.spans(Role::Eden), self.spans(Role::Survivor), plan.old].concat();
        let moving = chosen.len();
        chosen.extend(self.spans(Role::Humongous).iter().filter(|&&id| heap.check_watch(id)));

        let mut marking = heap.condemn_regions(&chosen, plan.soft);
        let holders = (!plan.old.is_empty() && !heap.streams).then(|| heap.holders_into_condemned());
        let mut copier = Copier {
            survivor: Destination::together(Kind::SURVIVOR, plan.survivor_regions),
            old: Destination::new(Kind::OLD, plan.old_in_use.filter(|id| !plan.old.contains(id))),
            threshold: plan.threshold,
            result: Evacuated { eden_profile: self.eden_profile(heap, world.now), ..Evacuated::default() },
            regions: self,
        };
        copier.old.mixing = MIXING;
        let copy = &mut |heap: &mut Heap, block| copier.copy(heap, block);
        marking.reach_roots(heap, &roots, copy);
        let cards = match holders {
            Some(holders) => marking.reach_from_holders(heap, holders, copy),
            None => marking.reach_from_cards(heap, copy),
        };
        marking.reach_cohorts(heap, &chosen, world.now, copy);
        let cleared = marking.process_references(heap, copy);
        heap.sweep(&marking, &chosen);

        let Copier { survivor, mut old, mut result, .. } = copier;
        (result.work.cards, result.cleared) = (cards, cleared);
        for (index, id) in chosen.into_iter().enumerate() {
            let (is_large, is_empty) = (index >= moving, heap.area(id).blocks().is_empty());
            if is_empty && is_large {
                result.reclaimed = (result.reclaimed.0 + 1, result.reclaimed.1 + self[id].regions);
                self[id].verdict = Some(RegionVerdict::AllGarbage);
            } else if self[id].kind.space.is_young() {
                self[id].verdict = Some(RegionVerdict::Young);
            }
            if is_empty {
                self.release(heap, id);
            } else if !is_large {
                self.keep_in_place(heap, id, result.stranded.share_of(result.work.bytes));
                old.adopt(heap.area(id).blocks());
                result.failed.push(id);
            }
        }
        survivor.close(heap, world.now);
        result.old_in_use = old.close(heap, world.now);
        result
    }

    /// From the curves for a workload. For a program it is left empty, and the trace fills it in.
    fn eden_profile(&self, heap: &Heap, now: Time) -> Vec<Bytes> {
        let (count, spans) = (self.count(Role::Eden), self.spans(Role::Eden));
        let share = |newer: u32| f64::from(newer.min(count)) / f64::from(count);
        let live = |step: u32| {
            let newest = share((1 << step) - 1)..share((2 << step) - 1);
            spans
                .iter()
                .filter(|_| heap.streams)
                .map(|&id| heap.live_among_newest(id, newest.clone(), now))
                .sum::<Bytes>()
        };
        (0..count.checked_ilog2().map_or(0, |last| last + 1)).map(live).collect()
    }

    /// Every region that holds a stranded object becomes old, garbage included. Copying roughly follows the order of
    /// allocation, so of a workload's regions that is the same `share` as of its live bytes.
    fn keep_in_place(&mut self, heap: &mut Heap, id: SpanId, share: f64) {
        let live: Bytes = heap.area(id).blocks().iter().map(|&block| heap.size(block)).sum();
        let kept = ((f64::from(self[id].regions) * share).ceil() as u32).max(self.holding(live));
        self.shorten(heap, id, kept);
        self.convert(heap, id, Kind::OLD);
        if heap.streams {
            heap.line_up(id);
        }
        let span = &mut self[id];
        (span.marked, span.top_at_mark, span.selection) = (Some(live), heap.area(id).top, Selection::None);
        span.verdict = Some(RegionVerdict::EvacuationFailed { live: live / u64::from(span.regions) });
    }
}
