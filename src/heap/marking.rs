//! Finding what is live: one worklist for the trace of a pause and for marking beside the program.

use super::block::Content;
use super::header::Header;
use super::journal::Cue;
use super::observer::Visit;
use super::{AreaId, Block, Heap, Ref, SoftPolicy};
use crate::timeline::Space;
use crate::units::Time;
use std::collections::VecDeque;

/// The order in which objects are reached. It decides which of them find the survivor space full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Through the copies as they lie, in the survivor space and in the old generation by turns.
    BreadthFirst,
    DepthFirst,
}

/// How marking beside the program hears of the references that the program changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// Marks what is stored. Roots and young objects must be scanned again at the end.
    IncrementalUpdate,
    /// Marks what is overwritten, so that everything reachable at the start is found.
    Snapshot,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Condemned,
    Old,
    /// The same by area, which takes in watched objects.
    OldAreas,
    Everything,
}

/// The state of a trace. It can stop after any object and go on later.
#[derive(Clone)]
pub struct Marking {
    pub(super) mark: u32,
    scope: Scope,
    order: Order,
    pub(super) barrier: Option<Barrier>,
    pub(super) audit: Option<Box<super::tricolour::Audit>>,
    /// Reached but not yet scanned: young objects, then old ones. Depth first uses only the first.
    pub(super) grey: [VecDeque<Ref>; 2],
    /// References whose referents wait to be judged.
    pub(super) discovered: Vec<Ref>,
    pub soft: SoftPolicy,
    /// Whether references that the trace promotes are treated as ordinary objects.
    pub(super) is_young_only: bool,
    /// Among the objects of cohorts.
    pub(super) cleared_soft: u64,
    targets: Vec<Ref>,
}

impl Marking {
    fn new(mark: u32, scope: Scope, order: Order, soft: SoftPolicy) -> Self {
        let (grey, discovered, targets) = Default::default();
        Self {
            mark,
            scope,
            order,
            barrier: None,
            audit: None,
            grey,
            discovered,
            soft,
            is_young_only: false,
            cleared_soft: 0,
            targets,
        }
    }

    pub(super) fn covers_births(&self, is_old: bool) -> bool {
        is_old || !matches!(self.scope, Scope::Old | Scope::OldAreas)
    }

    /// Whether a concurrent marking decides what is live in this space.
    pub fn judges(&self, space: Space) -> bool {
        self.covers_births(!space.is_young())
    }

    /// Whether `object` is one that this trace judges and has not reached.
    #[inline(always)]
    pub(super) fn is_white(&self, heap: &Heap, object: Ref) -> bool {
        if object.is_null() {
            return false;
        }
        let header = heap.header(object);
        !header.has(self.mark)
            && match self.scope {
                Scope::Condemned => heap.area(heap.place_of_object(object).area()).is_condemned,
                Scope::Old => header.has(Header::OLD),
                Scope::OldAreas => !heap.area(heap.place_of_object(object).area()).space.is_young(),
                Scope::Everything => true,
            }
    }

    /// Marks `object` if it is white, and shows it to `visit`, which may move it.
    #[inline]
    pub fn reach(&mut self, heap: &mut Heap, object: Ref, visit: &mut impl FnMut(&mut Heap, Block)) {
        if self.is_white(heap, object) {
            *heap.header_mut(object) |= self.mark;
            heap.observe_visit(object.into(), self.mark, Visit::Reached);
            visit(heap, object.into());
            let queue = self.order == Order::BreadthFirst && heap.header(object).has(Header::OLD);
            self.grey[usize::from(queue)].push_back(object);
        }
    }

    /// Reaches all that `holder` holds strongly.
    #[inline]
    fn scan(&mut self, heap: &mut Heap, holder: Ref, may_discover: bool, visit: &mut impl FnMut(&mut Heap, Block)) {
        heap.observe_visit(holder.into(), self.mark, Visit::Scanning);
        let is_discovered = may_discover && self.discover(heap, holder);
        let mut targets = std::mem::take(&mut self.targets);
        for slot in heap.reference_slots(holder).skip(usize::from(is_discovered)) {
            let target = heap.reference(holder, slot);
            if self.is_white(heap, target) {
                targets.push(target);
            }
        }
        if self.order == Order::DepthFirst && self.is_young_only {
            // Parallel stacks the references and copies from the top.
            targets.reverse();
        }
        for target in targets.drain(..) {
            self.reach(heap, target, visit);
        }
        self.targets = targets;
        heap.observe_visit(holder.into(), self.mark, Visit::Scanned);
    }

    /// Scans up to `budget` objects, and tells how many there were.
    pub fn advance(&mut self, heap: &mut Heap, budget: u64, visit: &mut impl FnMut(&mut Heap, Block)) -> u64 {
        let (mut scanned, mut queue) = (0, 0);
        if !self.is_drained() {
            heap.cue(Cue::Draining);
        }
        while scanned < budget && !self.is_drained() {
            let next = match self.order {
                Order::BreadthFirst => self.grey[queue].pop_front(),
                Order::DepthFirst => self.grey[queue].pop_back(),
            };
            match next {
                Some(holder) => {
                    // Most bytes are in arrays of primitives, which hold nothing.
                    if heap.observer.is_some() || heap.may_refer(holder) {
                        self.scan(heap, holder, true, visit);
                    }
                    scanned += 1;
                }
                None => queue = 1 - queue,
            }
        }
        scanned
    }

    pub fn drain(&mut self, heap: &mut Heap, visit: &mut impl FnMut(&mut Heap, Block)) {
        self.advance(heap, u64::MAX, visit);
    }

    pub fn is_drained(&self) -> bool {
        self.grey.iter().all(VecDeque::is_empty)
    }

    /// Reaches the program's roots and the heap's own.
    pub fn reach_roots(&mut self, heap: &mut Heap, roots: &[Ref], visit: &mut impl FnMut(&mut Heap, Block)) {
        heap.cue(Cue::Roots);
        let mut own = Vec::from(heap.pending.clone());
        if self.is_young_only {
            own.extend(heap.classes.loaders());
        }
        for &root in roots.iter().chain(&own) {
            self.reach(heap, root, visit);
        }
    }

    /// Reaches what old objects hold in the young generation, be they dead or alive. Tells how many cards were dirty.
    pub fn reach_from_cards(&mut self, heap: &mut Heap, visit: &mut impl FnMut(&mut Heap, Block)) -> u64 {
        const REFERENCES_PER_CARD: u32 = 128;
        heap.cue(Cue::Cards(heap.remembered.len()));
        let mut holders = std::mem::take(&mut heap.remembered);
        holders.sort_by_key(|&holder| heap.place_of_object(holder));
        let (mut cards, mut last_card) = (0, None);
        for &holder in &holders {
            let first = heap.place_of_object(holder).address().get() / 512;
            for slot in heap.reference_slots(holder).filter(|&slot| heap.is_young(heap.reference(holder, slot))) {
                let card = Some(first + u64::from(slot.0 / REFERENCES_PER_CARD));
                cards += u64::from(std::mem::replace(&mut last_card, card) != card);
            }
            self.scan(heap, holder, false, visit);
        }
        heap.remembered = holders;
        cards
    }

    /// Reaches what `holders` hold. Tells on how many cards they start.
    pub fn reach_from_holders(
        &mut self,
        heap: &mut Heap,
        holders: Vec<Ref>,
        visit: &mut impl FnMut(&mut Heap, Block),
    ) -> u64 {
        heap.cue(Cue::RememberedSets(holders.len()));
        let card_of = |holder: &Ref| heap.place_of_object(*holder).to_bits() / 64;
        let cards = holders.chunk_by(|a, b| card_of(a) == card_of(b)).count();
        for holder in holders {
            self.scan(heap, holder, false, visit);
        }
        cards as u64
    }

    /// Reaches what the objects of `area` hold, be they dead or alive.
    pub fn reach_from_area(&mut self, heap: &mut Heap, area: AreaId, visit: &mut impl FnMut(&mut Heap, Block)) {
        heap.cue(Cue::YoungAsRoots);
        for holder in heap.area(area).blocks.clone().into_iter().filter_map(Block::object) {
            self.scan(heap, holder, false, visit);
        }
    }
}

impl Heap {
    /// Starts the trace of a pause that collects `areas`. [`Self::sweep`] ends it.
    pub fn condemn(&mut self, areas: &[AreaId], order: Order, soft: SoftPolicy) -> Marking {
        for &area in areas {
            self.area_mut(area).is_condemned = true;
        }
        self.cue(Cue::Trace { is_concurrent: false });
        let is_young_only = areas.iter().all(|&area| self.area(area).space.is_young());
        Marking { is_young_only, ..Marking::new(Header::VISITED, Scope::Condemned, order, soft) }
    }

    /// Starts marking the old generation beside the program, and switches the barrier on.
    pub fn start_concurrent_marking(&mut self, barrier: Barrier, soft: SoftPolicy) {
        let marking = Marking::new(Header::MARKED, Scope::Old, Order::DepthFirst, soft);
        self.concurrent = Some(Box::new(Marking { barrier: Some(barrier), ..marking }));
        self.cue(Cue::Trace { is_concurrent: true });
    }

    /// Starts the trace of a pause that copies out of some regions. References that it leaves old are not cleared.
    pub fn condemn_regions(&mut self, areas: &[AreaId], soft: SoftPolicy) -> Marking {
        // A watched object that the pause frees must not be waiting to be scanned.
        self.mark_concurrently(|marking, heap| marking.drain(heap, &mut |_, _| ()));
        Marking { is_young_only: true, ..self.condemn(areas, Order::DepthFirst, soft) }
    }

    /// Starts marking a heap of regions beside the program: all of it, or only its old areas.
    pub fn start_snapshot_marking(&mut self, with_young: bool, soft: SoftPolicy) {
        let scope = if with_young { Scope::Everything } else { Scope::OldAreas };
        let marking = Marking::new(Header::MARKED, scope, Order::DepthFirst, soft);
        self.concurrent = Some(Box::new(Marking { barrier: Some(Barrier::Snapshot), ..marking }));
        self.cue(Cue::Trace { is_concurrent: true });
    }

    /// Switches the barrier off. The caller finishes the marking, and sweeps.
    pub fn end_snapshot_marking(&mut self) -> Option<Box<Marking>> {
        self.concurrent.take()
    }

    /// Does some of the concurrent marking, if there is one.
    pub fn mark_concurrently<T>(&mut self, work: impl FnOnce(&mut Marking, &mut Heap) -> T) -> Option<T> {
        let mut marking = self.concurrent.take()?;
        let result = work(&mut marking, self);
        self.concurrent = Some(marking);
        Some(result)
    }

    /// What is promoted during a concurrent marking counts as live for that cycle, and so does all that it holds.
    #[cold]
    pub(super) fn mark_promoted(&mut self, block: Block) {
        match block.content() {
            Content::Object(object) => self.shade(object),
            Content::Cohort(id) => self.cohorts[id].flags |= Header::MARKED,
        }
    }

    /// Ends a concurrent marking that is complete, and turns what it did not reach in `area` into holes.
    pub fn sweep_concurrently_marked(&mut self, area: AreaId, now: Time) {
        if let Some(marking) = self.concurrent.take() {
            self.sweep(&marking, &[area]);
            self.rebuild_free_list(area, now);
        }
    }

    /// Ends a concurrent marking, and takes its marks off.
    pub fn abandon_concurrent_marking(&mut self) {
        if self.concurrent.take().is_some() {
            for block in self.blocks().collect::<Vec<_>>() {
                *self.flags_mut(block) &= !Header::MARKED;
            }
        }
    }

    /// The hook on a store that is about to be made.
    #[cold]
    pub(super) fn marking_barrier(&mut self, holder: Ref, slot: super::Slot, stored: Ref) {
        self.mark_concurrently(|marking, heap| {
            let seen = match marking.barrier {
                Some(Barrier::Snapshot) => heap.reference(holder, slot),
                Some(Barrier::IncrementalUpdate) => stored,
                None => Ref::NULL,
            };
            if marking.audit.is_some() {
                marking.audit_store(heap, holder, slot, stored, seen);
            }
            marking.reach(heap, seen, &mut |_, _| ());
        });
    }

    /// Turns `object` grey if a concurrent marking has it white.
    pub(super) fn shade(&mut self, object: Ref) {
        self.mark_concurrently(|marking, heap| marking.reach(heap, object, &mut |_, _| ()));
    }
}
