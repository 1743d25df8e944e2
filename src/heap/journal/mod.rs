//! Writes down one collection as it runs, in bounded memory: a few blocks one by one, and the rest as sums.

mod cast;
mod event;
mod picture;
mod steps;

pub use event::{Cue, Entry, Event, Others, RootGroup, Via};
pub use picture::{Change, Crowd, Link, Picture, Piece, PieceId, RootLink, Stretch, Sum};

use super::{Block, Heap, NamedRoot};
use crate::graph::{Colour, Serial};
use crate::units::{Bytes, Time};
use cast::Casting;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// From here on, followed blocks too are only counted.
const MOST_ENTRIES: usize = 600;
const MOST_ROOTS: usize = 16;

/// What to write down.
#[derive(Clone, Debug)]
pub struct Brief {
    pub pauses: RangeInclusive<usize>,
    /// Whether work beside the program may follow the last pause.
    pub is_cycle: bool,
    pub is_young_only: bool,
    pub follows: Option<Serial>,
    /// The blocks that are not followed are summed over this many bytes, a power of two.
    pub cell: Bytes,
    pub at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Progress {
    Waiting,
    Open,
    Closed,
}

#[derive(Clone, Debug)]
pub struct Journal {
    brief: Brief,
    progress: Progress,
    /// Outside the turns that are shown, only marking beside the program is written down.
    is_shown: bool,
    pub is_beside: bool,
    roots: Vec<NamedRoot>,
    cast: BTreeSet<Serial>,
    /// Whose finalizers were queued before this collection.
    finalized: FxHashSet<Serial>,
    cue: Option<Cue>,
    /// What is being scanned, and whether by the marking beside the program.
    holder: Option<(Block, bool)>,
    /// The numbers of allocations and of pauses when the last turn ended.
    last_turn: (u32, usize),
    now: Picture,
    /// It runs ahead of the one in `now` until the others have their entry.
    crowd: Crowd,
    others: Others,
    changes: Vec<Change>,
    pub before: Picture,
    pub entries: Vec<Entry>,
    /// Each pause from the first on, with the number of concurrent phases that had ended before it.
    pub phases_before: Vec<(usize, usize)>,
}

impl Journal {
    pub fn new(brief: Brief) -> Self {
        let (roots, cast, finalized, last_turn, now, crowd, others, changes, before) = Default::default();
        Self {
            brief,
            progress: Progress::Waiting,
            is_shown: false,
            is_beside: true,
            roots,
            cast,
            finalized,
            cue: None,
            holder: None,
            last_turn,
            now,
            crowd,
            others,
            changes,
            before,
            entries: Vec::new(),
            phases_before: Vec::new(),
        }
    }

    /// Comes before a turn of the collector that is to be shown.
    pub fn begin_turn(&mut self, heap: &Heap, pauses: usize, roots: Vec<NamedRoot>, has_pause: bool) {
        self.roots = roots.into_iter().filter(|root| !root.object.is_null()).collect();
        if self.progress == Progress::Open {
            self.tell_others();
            self.change(Change::Uncolour { is_concurrent: false });
            self.adopt(heap.picture(&self.cast, self.brief.cell), |_| true);
            self.change(Change::Roots(self.root_links(heap)));
            let allocated = heap.allocations().wrapping_sub(self.last_turn.0);
            self.push(Event::ProgramRan { allocated, pauses: pauses - self.last_turn.1 }, None);
        }
        (self.is_shown, self.is_beside) = (true, !has_pause);
    }

    pub fn end_turn(&mut self, heap: &Heap, pauses: usize) {
        if self.progress == Progress::Open {
            self.take_stock(heap, Event::TurnEnded);
        }
        (self.is_shown, self.is_beside, self.last_turn) = (false, true, (heap.allocations(), pauses));
    }

    /// After work beside the program, in a turn that may go on with a pause.
    pub fn end_beside(&mut self, was_beside: bool) {
        if self.is_shown && self.progress == Progress::Open {
            self.tell_others();
        }
        self.is_beside = was_beside;
    }

    pub(super) fn end_pause(&mut self, heap: &Heap, index: usize, phases: usize) {
        if index >= *self.brief.pauses.start() {
            self.phases_before.push((index, phases));
        }
        if self.listens(heap, index) {
            self.take_stock(heap, Event::PauseEnded(index));
            if index >= *self.brief.pauses.end() && !self.brief.is_cycle {
                self.progress = Progress::Closed;
            }
        }
    }

    pub(super) fn cue(&mut self, heap: &Heap, pauses: usize, cue: Cue) {
        let is_idle = cue == Cue::Cohorts && !heap.streams || self.cue == Some(cue);
        if is_idle || !self.listens(heap, pauses) {
            return;
        }
        if matches!(cue, Cue::Trace { .. }) && pauses > *self.brief.pauses.end() {
            self.take_stock(heap, Event::TurnEnded);
            self.progress = Progress::Closed;
            return;
        }
        self.catch_up(heap);
        self.cue = Some(cue);
        if let Cue::Trace { is_concurrent } = cue {
            self.whiten(heap, is_concurrent);
        }
        self.push(if cue == Cue::Roots { Event::Roots(self.count_roots()) } else { Event::Cue(cue) }, None);
    }

    /// Whether what happens now belongs to the collection. The first thing that does opens the journal.
    fn listens(&mut self, heap: &Heap, pauses: usize) -> bool {
        if self.progress == Progress::Waiting && self.is_shown && pauses >= *self.brief.pauses.start() {
            self.open(heap);
        }
        self.is_shown && self.progress == Progress::Open
    }

    fn open(&mut self, heap: &Heap) {
        let Brief { follows, is_young_only, at, cell, .. } = self.brief;
        let (graph, was_finalized) = (&heap.graph(self.roots.clone(), at), &|serial| self.finalized.contains(&serial));
        let casting = Casting { graph, follows, is_young_only, was_finalized };
        self.cast = if heap.streams { cast::cohorts(heap, self.brief.is_cycle) } else { casting.objects() };
        self.cast.extend(follows);
        // In a program these are the JVM's own objects. They may be cut, which only a followed block can show.
        let cohorts = heap.blocks().filter(|&block| !heap.streams && heap.is_cohort(block));
        self.cast.extend(cohorts.map(|block| heap.block_serial(block)));
        self.before = Picture { roots: self.root_links(heap), ..heap.picture(&self.cast, cell) };
        self.before.areas.values_mut().for_each(|area| area.is_condemned = false);
        (self.now, self.crowd, self.progress) = (self.before.clone(), self.before.crowd.clone(), Progress::Open);
    }

    fn root_link(heap: &Heap, root: &NamedRoot) -> RootLink {
        RootLink {
            kind: root.kind,
            owner: root.owner.clone(),
            name: root.name.clone(),
            target: heap.serial(root.object),
        }
    }

    fn root_links(&self, heap: &Heap) -> Vec<RootLink> {
        let followed = self.roots.iter().filter(|root| self.cast.contains(&heap.serial(root.object)));
        followed.take(MOST_ROOTS).map(|root| Self::root_link(heap, root)).collect()
    }

    fn count_roots(&self) -> Vec<(RootGroup, usize)> {
        let mut counts = Vec::<(RootGroup, usize)>::new();
        for group in self.roots.iter().map(|root| RootGroup::of(root.kind, &root.owner)) {
            match counts.iter_mut().rfind(|known| known.0 == group) {
                Some(known) => known.1 += 1,
                None => counts.push((group, 1)),
            }
        }
        counts
    }

    fn whiten(&mut self, heap: &Heap, is_concurrent: bool) {
        self.change(Change::Uncolour { is_concurrent: false });
        self.change(Change::Uncolour { is_concurrent });
        let is_judged = |piece: &Piece| {
            let area = heap.area(piece.place.area());
            heap.concurrent.as_ref().filter(|_| is_concurrent).map_or(area.is_condemned, |it| it.judges(area.space))
        };
        let judged: Vec<_> = self.now.pieces.iter().filter(|(_, piece)| is_judged(piece)).map(|(id, _)| *id).collect();
        for piece in judged {
            self.change(Change::Colour { is_concurrent, piece, colour: Colour::White });
        }
    }

    fn take_stock(&mut self, heap: &Heap, event: Event) {
        self.catch_up(heap);
        self.cue = None;
        self.push(event, None);
        if let Some(entry) = self.entries.last_mut() {
            entry.real = Some(Box::new(heap.picture(&self.cast, self.brief.cell)));
        }
    }

    /// Ends a part of the work. Areas and cohorts change their bounds without a step, so those are read off the heap.
    /// Objects never are.
    fn catch_up(&mut self, heap: &Heap) {
        if heap.streams {
            let real = heap.picture(&self.cast, self.brief.cell);
            self.crowd = real.crowd.clone();
            self.tell_others();
            return self.adopt(real, |_| true);
        }
        self.tell_others();
        let areas = heap.area_ids().map(|id| (id, heap.stretch(id))).collect();
        let cohorts = heap.settled_blocks().filter(|&block| heap.is_cohort(block));
        let pieces = cohorts.map(|block| ((heap.block_serial(block), block), heap.piece(block, &self.cast))).collect();
        self.adopt(Picture { areas, pieces, crowd: self.crowd.clone(), ..Picture::default() }, |id| {
            heap.is_cohort(id.1)
        });
    }

    /// Takes over the areas and the crowd of `real`, and the pieces that are `wanted`.
    fn adopt(&mut self, real: Picture, wanted: impl Fn(&PieceId) -> bool) {
        let Picture { areas, pieces, crowd, .. } = &self.now;
        let gone = pieces.keys().filter(|id| wanted(id) && !real.pieces.contains_key(id));
        let mut changes: Vec<_> = gone.map(|&id| Change::Piece(id, None)).collect();
        let altered = real.pieces.into_iter().filter(|(id, piece)| pieces.get(id) != Some(piece));
        changes.extend(altered.map(|(id, piece)| Change::Piece(id, Some(piece))));
        let resized = real.areas.into_iter().filter(|(id, area)| areas.get(id) != Some(area));
        changes.extend(resized.map(|(id, area)| Change::Area(id, area)));
        changes.extend((real.crowd != *crowd).then(|| Change::Crowd(real.crowd.clone())));
        self.crowd = real.crowd;
        changes.into_iter().for_each(|change| self.change(change));
    }

    fn tell_others(&mut self) {
        if self.others != Others::default() {
            self.change(Change::Crowd(self.crowd.clone()));
            let others = std::mem::take(&mut self.others);
            self.push(Event::Others(others), None);
        }
    }

    fn change(&mut self, change: Change) {
        self.now.apply(&change);
        self.changes.push(change);
    }

    fn push(&mut self, event: Event, subject: Option<Serial>) {
        let changes = std::mem::take(&mut self.changes);
        self.entries.push(Entry { event, subject, changes, is_beside: self.is_beside, real: None });
    }
}
