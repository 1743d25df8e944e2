//! Turns what happens to one block into an entry, or adds it to the sums.

use super::{Change, Cue, Event, Journal, Link, MOST_ENTRIES, Others, PieceId, Progress, Sum, Via};
use crate::graph::{Colour, RootKind, Strength};
use crate::heap::observer::Visit;
use crate::heap::{Block, Heap, Move, Place, Ref, Step};

const MOST_FINALIZED: usize = 100_000;

impl Journal {
    fn followed(&self, heap: &Heap, block: Block) -> Option<PieceId> {
        let serial = heap.block_serial(block);
        self.cast.contains(&serial).then_some((serial, block))
    }

    /// A step of its own for a followed block, while there is room for one.
    fn tell(
        &mut self,
        heap: &Heap,
        block: Block,
        event: impl FnOnce(&Self) -> Event,
        sum: fn(&mut Others) -> &mut Sum,
    ) {
        let has_room = |id: &PieceId| self.entries.len() < MOST_ENTRIES || Some(id.0) == self.brief.follows;
        match self.followed(heap, block).filter(has_room) {
            Some(id) => self.push(event(self), Some(id.0)),
            None => {
                // Of a cohort that is reached, only the live objects count.
                let bytes = Some(heap.live_size(block)).filter(|live| !live.is_zero()).unwrap_or(heap.size(block));
                let (sum, objects) = (sum(&mut self.others), bytes.get().div_ceil(heap.grain(block).get().max(1)));
                *sum = Sum { objects: sum.objects + objects, bytes: sum.bytes + bytes };
            }
        }
    }

    pub(in crate::heap) fn visit(
        &mut self,
        heap: &Heap,
        pauses: usize,
        block: Block,
        visit: Visit,
        is_concurrent: bool,
    ) {
        if !(self.listens(heap, pauses) || is_concurrent && self.progress == Progress::Open) {
            return;
        }
        let piece = self.followed(heap, block);
        let colour = piece.and_then(|piece| self.now.colours[usize::from(is_concurrent)].get(&piece).copied());
        let paint = |colour| piece.map(|piece| Change::Colour { is_concurrent, piece, colour });
        let subject = piece.map(|piece| piece.0).filter(|_| self.entries.len() < MOST_ENTRIES);
        match visit {
            Visit::Reached => {
                let colour = if heap.is_cohort(block) { Colour::Black } else { Colour::Grey };
                paint(colour).into_iter().for_each(|change| self.change(change));
                self.tell(heap, block, |it| it.reached(heap, block, is_concurrent), |others| &mut others.reached);
            }
            Visit::Scanning => {
                self.holder = Some((block, is_concurrent));
                let has_links = piece.and_then(|id| self.now.pieces.get(&id)).is_some_and(|it| !it.links.is_empty());
                if subject.is_some() && colour.is_none() && has_links {
                    self.push(Event::Holds, subject);
                }
            }
            Visit::Scanned => {
                self.holder = None;
                if colour == Some(Colour::Grey) {
                    paint(Colour::Black).into_iter().for_each(|change| self.change(change));
                    if let Some(piece) = piece.filter(|_| subject.is_some()) {
                        self.push(Event::Scanned { sets_aside: self.sets_aside(piece) }, subject);
                    }
                }
            }
        }
    }

    /// A store that the program is about to make during a marking. It has a step if it changes an arrow.
    pub(in crate::heap) fn store(&mut self, heap: &Heap, holder: Ref, slot: String, stored: Ref, line: Option<u32>) {
        let is_open = self.progress == Progress::Open && self.entries.len() < MOST_ENTRIES;
        let Some(id) = self.followed(heap, holder.into()).filter(|_| is_open) else { return };
        let Some(mut piece) = self.now.pieces.get(&id).cloned() else { return };
        let target = (!stored.is_null()).then(|| heap.serial(stored)).filter(|serial| self.cast.contains(serial));
        let former = piece.links.iter().position(|link| link.slot == slot).map(|at| piece.links.remove(at).target);
        if former != target {
            piece.links.extend(target.map(|target| Link { slot: slot.clone(), target, strength: Strength::Strong }));
            self.change(Change::Piece(id, Some(piece)));
            self.push(Event::Stored { slot, former, target, line }, Some(id.0));
        }
    }

    /// The strength of a reference object whose referent is still white after it was scanned.
    fn sets_aside(&self, holder: PieceId) -> Option<Strength> {
        let link = self.now.pieces.get(&holder)?.links.first().filter(|link| link.strength != Strength::Strong)?;
        self.now.parts(link.target).any(|(id, _)| self.now.colour(id) == Some(Colour::White)).then_some(link.strength)
    }

    fn reached(&self, heap: &Heap, block: Block, is_concurrent: bool) -> Event {
        let holder = self.holder.filter(|holder| holder.1 == is_concurrent).map(|holder| self.followed(heap, holder.0));
        let root = self.roots.iter().find(|root| Some(root.object) == block.object());
        let via = match (holder, self.cue) {
            _ if heap.is_cohort(block) => Via::Curve { live: heap.live_size(block), size: heap.size(block) },
            (Some(holder), _) => Via::Holder(holder.map(|holder| holder.0)),
            (None, Some(Cue::Roots)) => root.map_or(Via::Holder(None), |root| Via::Root(Self::root_link(heap, root))),
            (None, Some(Cue::References(_))) => Via::Finalizer,
            (None, _) => Via::Barrier,
        };
        let serial = heap.block_serial(block);
        let is_held_by_program = match &via {
            Via::Root(root) => root.kind != RootKind::Jvm && !root.owner.ends_with("Finalizer"),
            Via::Holder(Some(holder)) => (self.now.parts(*holder).flat_map(|(_, holder)| &holder.links))
                .any(|link| link.target == serial && link.strength == Strength::Strong),
            _ => false,
        };
        Event::Reached { via, is_resurrected: is_held_by_program && self.finalized.contains(&serial) }
    }

    /// `from` is where the block lay before the step.
    pub(in crate::heap) fn step(&mut self, heap: &Heap, pauses: usize, block: Block, step: Step, from: Place) {
        if matches!(step, Step::Allocated(_)) {
            return;
        }
        if !self.listens(heap, pauses) {
            if step == Step::LetGo(Strength::Final) && self.finalized.len() < MOST_FINALIZED {
                self.finalized.insert(heap.block_serial(block));
            }
            return;
        }
        match step {
            Step::Allocated(_) => {}
            Step::Moved { why, .. } => self.moved(heap, block, from, why),
            Step::LetGo(strength) => {
                let reference = heap.pending.back().and_then(|&reference| self.followed(heap, reference.into()));
                if let Some(id) = reference.filter(|_| strength != Strength::Final) {
                    let mut piece = heap.piece(id.1, &self.cast);
                    piece.links.retain(|link| link.strength == Strength::Strong);
                    self.change(Change::Piece(id, Some(piece)));
                }
                self.tell(heap, block, |_| Event::LetGo(strength), |others| &mut others.let_go);
            }
            Step::Freed => {
                match self.followed(heap, block) {
                    Some(id) => self.change(Change::Piece(id, None)),
                    None if heap.streams => {}
                    None => self.crowd.remove(from, heap.sum_of(block)),
                }
                let was_finalized = self.finalized.contains(&heap.block_serial(block));
                self.tell(heap, block, |_| Event::Freed { size: heap.size(block), was_finalized }, |it| &mut it.freed);
            }
            Step::Counted(count) => {
                if let Some(id) = self.followed(heap, block) {
                    self.push(Event::Counted(count), Some(id.0));
                }
            }
        }
    }

    fn moved(&mut self, heap: &Heap, block: Block, from: Place, why: Move) {
        if matches!(self.cue, None | Some(Cue::Swept)) {
            self.cue = Some(Cue::Moving);
            self.push(Event::Cue(Cue::Moving), None);
        }
        let to = heap.place(block);
        match self.followed(heap, block) {
            Some(id) => {
                self.change(Change::Area(to.area(), heap.stretch(to.area())));
                self.change(Change::Piece(id, Some(heap.piece(block, &self.cast))));
            }
            None if heap.streams => {}
            None => {
                self.crowd.remove(from, heap.sum_of(block));
                self.crowd.add(to, heap.sum_of(block));
            }
        }
        let event = Event::Moved { size: heap.size(block), from, to, age: heap.age(block), why };
        self.tell(
            heap,
            block,
            |_| event,
            match why {
                Move::Survived => |others| &mut others.survived,
                Move::ReachedAge | Move::Overflowed => |others| &mut others.promoted,
                Move::Compacted => |others| &mut others.moved,
            },
        );
    }
}
