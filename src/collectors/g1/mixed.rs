//! Garbage first: which old regions are worth evacuating, and how many of them each mixed pause takes.

use super::{G1, percent};
use crate::collectors::regional::SpanId;
use crate::collectors::world::Report;
use crate::heap::Heap;
use crate::jvm::{Flag, Settings};
use crate::timeline::{G1Reason, MixedLimit, RegionVerdict, Role, Selection};
use crate::units::{Bytes, Time};
use std::collections::{BTreeMap, BTreeSet};

const CARD: Bytes = Bytes::new(512);
/// A remembered set's entry for one card, with its share of the tables around it.
const BYTES_PER_CARD: Bytes = Bytes::new(8);

/// An old span that waits for a mixed pause. Its figures are those of each of its regions.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    span: SpanId,
    regions: u32,
    live: Bytes,
    garbage: Bytes,
    cards: u64,
}

#[derive(Clone, Debug)]
pub struct Candidates {
    /// The best last.
    queue: Vec<Candidate>,
    /// The fewest regions that a pause takes.
    share: u32,
    has_begun: bool,
    live_percent: u64,
    waste_percent: u64,
    count_target: u64,
    most_percent: u64,
}

impl Candidates {
    pub fn new(settings: &Settings) -> Self {
        Self {
            queue: Vec::new(),
            share: 0,
            has_begun: false,
            live_percent: percent(settings, Flag::G1MixedGCLiveThresholdPercent),
            waste_percent: percent(settings, Flag::G1HeapWastePercent),
            count_target: settings.number(Flag::G1MixedGCCountTarget).max(1),
            most_percent: percent(settings, Flag::G1OldCSetRegionThresholdPercent),
        }
    }

    fn regions(&self) -> u32 {
        self.queue.iter().map(|candidate| candidate.regions).sum()
    }

    fn garbage(&self) -> Bytes {
        self.queue.iter().map(|candidate| candidate.garbage * candidate.regions.into()).sum()
    }

    fn set_share(&mut self) {
        self.share = u64::from(self.regions()).div_ceil(self.count_target) as u32;
    }

    pub fn live_limit(&self, region: Bytes) -> Bytes {
        region * self.live_percent / 100
    }
}

/// For each span, the cards of old regions that refer into it. Only a program has references.
fn remembered_cards(heap: &Heap) -> BTreeMap<SpanId, u64> {
    let mut entries = BTreeSet::new();
    if !heap.streams {
        heap.each_crossing(|from, to| {
            if !heap.area(from.area()).space.is_young() {
                entries.insert((to, from.area(), from.address().align_down(CARD)));
            }
        });
    }
    let mut cards = BTreeMap::new();
    entries.into_iter().for_each(|(to, ..)| *cards.entry(to).or_default() += 1);
    cards
}

impl G1 {
    fn tolerated_waste(&self) -> Bytes {
        self.committed_bytes() * self.candidates.waste_percent / 100
    }

    fn cost_of(&self, candidate: &Candidate) -> Time {
        self.analytics.copy_time(candidate.live, 1) + self.costs.young.of_cards(candidate.cards)
    }

    /// Ranks the old regions by what the marking found. Tells whether mixed pauses are worth while.
    pub(super) fn choose_candidates(&mut self, heap: &mut Heap, report: &mut Report) -> bool {
        let (limit, cards) = (self.candidates.live_limit(self.regions.size), remembered_cards(heap));
        let (mut ranked, mut too_live) = (Vec::new(), 0);
        for span in self.regions.spans(Role::Old).to_vec() {
            let regions = self.regions[span].regions;
            let live = self.regions.live(heap, span).unwrap_or(heap.area(span).top) / regions.into();
            self.regions[span].verdict = if self.pinned.contains(&span) {
                None
            } else if self.regions[span].top_at_mark.is_zero() || self.old_in_use == Some(span) {
                Some(RegionVerdict::NewSinceMarking)
            } else if live >= limit {
                too_live += regions;
                Some(RegionVerdict::TooLive { live, limit })
            } else {
                let (garbage, cards) = (self.regions.size - live, cards.get(&span).copied().unwrap_or(0));
                let candidate = Candidate { span, regions, live, garbage, cards };
                ranked.push((garbage.as_f64() / self.cost_of(&candidate).max(Time::TICK).secs(), candidate));
                None
            };
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.candidates.queue = ranked.into_iter().map(|(_, candidate)| candidate).collect();
        self.candidates.has_begun = false;
        self.candidates.set_share();
        let dropped = if self.rules.prunes_candidates { self.prune(heap) } else { 0 };
        self.rank_on_map();

        let kept =
            |span: &SpanId| !self.rules.rebuilds_remembered_sets || self.regions[*span].selection != Selection::None;
        let cards: u64 = cards.iter().filter(|(span, _)| kept(span)).map(|(_, cards)| cards).sum();
        let (regions, garbage) = (self.candidates.regions(), self.candidates.garbage());
        report.reasons.push(G1Reason::Candidates { regions, garbage, too_live, dropped }.into());
        report.tell_if(cards > 0, G1Reason::RememberedSets { cards, bytes: BYTES_PER_CARD * cards }.into());
        let is_worth_it = self.has_worthwhile_candidates();
        if !is_worth_it {
            report.tell_if(regions > 0, G1Reason::NoMixed { garbage, tolerated: self.tolerated_waste() }.into());
            self.drop_candidates();
        }
        is_worth_it
    }

    /// Drops the worst candidates while their garbage is within the tolerated waste, but keeps one pause's share.
    fn prune(&mut self, heap: &mut Heap) -> u32 {
        let (tolerated, most) = (self.tolerated_waste(), self.candidates.regions() - self.candidates.share);
        let most = if most > 0 { most + self.rules.prune_overshoot } else { 0 };
        let (mut dropped, mut garbage, mut spans) = (0, Bytes::ZERO, Vec::new());
        self.candidates.queue.reverse();
        while let Some(&worst) = self.candidates.queue.last() {
            let affordable = (tolerated - garbage).get() / worst.garbage.get().max(1);
            let count = u64::from(worst.regions.min(most - dropped)).min(affordable) as u32;
            if count == 0 {
                break;
            }
            spans.push(self.take_last(heap, count));
            (dropped, garbage) = (dropped + count, garbage + worst.garbage * count.into());
        }
        self.candidates.queue.reverse();
        self.candidates.set_share();
        for span in spans {
            self.regions[span].verdict = Some(RegionVerdict::NotWorthIt { garbage, tolerated });
        }
        dropped
    }

    /// Takes `count` regions of the candidate at the end of the queue, which must have as many.
    fn take_last(&mut self, heap: &mut Heap, count: u32) -> SpanId {
        let index = self.candidates.queue.len() - 1;
        let last = &mut self.candidates.queue[index];
        if count < last.regions {
            last.regions -= count;
            return self.regions.split(heap, last.span, count);
        }
        self.candidates.queue.remove(index).span
    }

    fn rank_on_map(&mut self) {
        let (of, mut rank) = (self.candidates.regions(), 1);
        for candidate in self.candidates.queue.iter().rev() {
            let verdict = RegionVerdict::Ranked { rank, of, garbage: candidate.garbage, cost: self.cost_of(candidate) };
            let span = &mut self.regions[candidate.span];
            (span.selection, span.verdict, rank) = (Selection::Candidate, Some(verdict), rank + candidate.regions);
        }
    }

    pub(super) fn has_worthwhile_candidates(&self) -> bool {
        !self.candidates.queue.is_empty()
            && (self.rules.prunes_candidates || self.candidates.garbage() > self.tolerated_waste())
    }

    /// Gives up the candidates that are left, and tells why that costs little.
    pub(super) fn drop_candidates(&mut self) -> G1Reason {
        let (garbage, tolerated) = (self.candidates.garbage(), self.tolerated_waste());
        for candidate in std::mem::take(&mut self.candidates.queue) {
            let span = &mut self.regions[candidate.span];
            span.selection = Selection::None;
            span.verdict = (garbage <= tolerated).then_some(RegionVerdict::NotWorthIt { garbage, tolerated });
        }
        G1Reason::MixedEnded { garbage, tolerated }
    }

    /// The candidates' regions one by one, the best first.
    fn waiting(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.queue.iter().rev().flat_map(|each| std::iter::repeat_n(each, each.regions as usize))
    }

    /// The live bytes and the predicted time of the regions that the next mixed pause cannot leave out.
    pub(super) fn next_share(&self) -> (Bytes, Time) {
        let share = self.waiting().take(self.candidates.share as usize);
        share.fold(Default::default(), |(live, time), each| (live + each.live, time + self.cost_of(each)))
    }

    /// How many old regions the pause that begins now takes.
    fn count_for_pause(&self, heap: &Heap) -> (u32, MixedLimit) {
        let Candidates { share, most_percent, has_begun, .. } = self.candidates;
        let most = ((u64::from(self.regions.committed()) * most_percent).div_ceil(100) as u32).max(share);
        let (mut garbage, tolerated) = (self.candidates.garbage(), self.tolerated_waste());
        let (mut time, mut count) = (self.predict_young(heap, self.regions.count(Role::Eden)), 0_u32);
        for candidate in self.waiting() {
            let (is_over, cost) = (time > self.young.goal, self.cost_of(candidate));
            let grouped = if has_begun { count } else { count.saturating_sub(share) };
            let limit = if !self.rules.prunes_candidates && garbage <= tolerated && count > 0 {
                Some(MixedLimit::Waste)
            } else if count < share || !grouped.is_multiple_of(self.rules.candidate_group) {
                None
            } else if self.young.is_fixed() {
                Some(MixedLimit::Share)
            } else if time + cost > self.young.goal {
                Some(if is_over { MixedLimit::OverGoal } else { MixedLimit::PauseGoal })
            } else {
                (count >= most).then_some(MixedLimit::Most)
            };
            if let Some(limit) = limit {
                return (count, limit);
            }
            (time, garbage, count) = (time + cost, garbage - candidate.garbage, count + 1);
        }
        (count, MixedLimit::AllTaken)
    }

    /// The old part of a mixed pause's collection set.
    pub(super) fn take_for_pause(&mut self, heap: &mut Heap) -> (Vec<SpanId>, G1Reason) {
        let ((taken, limit), before) = (self.count_for_pause(heap), self.candidates.garbage());
        let (mut spans, mut wanted) = (Vec::new(), taken);
        while let Some(count) = self.candidates.queue.last().map(|best| best.regions.min(wanted)).filter(|&it| it > 0) {
            spans.push(self.take_last(heap, count));
            wanted -= count;
        }
        self.candidates.has_begun = true;
        let (left, garbage) = (self.candidates.regions(), before - self.candidates.garbage());
        (spans, G1Reason::Mixed { taken, left, garbage, limit })
    }
}
