//! The steps of a collection, reported to whoever asks. A plain run has no observer.

use super::header::Header;
use super::journal::{Cue, Journal};
use super::{Block, Heap, Place};
use crate::graph::{Serial, Strength};
use crate::timeline::{Age, Space};

/// Why a block was moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Survived,
    ReachedAge,
    /// The survivor space had no room for it.
    Overflowed,
    Compacted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Allocated(Space),
    Moved {
        from: Space,
        to: Space,
        age: Age,
        why: Move,
    },
    /// Only a reference of this strength held it. That was cleared or, if final, queued.
    LetGo(Strength),
    /// Its reference count has become this.
    Counted(u32),
    Freed,
}

/// How far a trace has come with a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visit {
    Reached,
    Scanning,
    Scanned,
}

/// Collects the steps that touch one object, or writes down a whole collection.
#[derive(Clone, Debug, Default)]
pub struct Observer {
    pub follows: Option<Serial>,
    /// How many pauses have ended.
    pub pauses: usize,
    /// Each with the value of `pauses` at its time.
    pub steps: Vec<(usize, Step)>,
    pub journal: Option<Box<Journal>>,
}

impl Heap {
    #[inline]
    pub(super) fn observe(&mut self, block: Block, step: impl FnOnce(&Self) -> Step) {
        if self.observer.is_some() {
            self.report(block, step(self), None);
        }
    }

    /// For a block that has just left `from`.
    #[inline]
    pub(super) fn observe_move(&mut self, block: Block, from: Place, step: impl FnOnce() -> Step) {
        if self.observer.is_some() {
            self.report(block, step(), Some(from));
        }
    }

    /// `mark` is the header bit of the trace.
    #[inline(always)]
    pub(super) fn observe_visit(&mut self, block: Block, mark: u32, visit: Visit) {
        if self.observer.is_some() {
            self.report_visit(block, mark == Header::MARKED, visit);
        }
    }

    #[cold]
    #[inline(never)]
    fn report_visit(&mut self, block: Block, is_concurrent: bool, visit: Visit) {
        self.with_journal(|journal, heap, pauses| journal.visit(heap, pauses, block, visit, is_concurrent));
    }

    /// Says what the collector turns to. Every block must be in an area.
    #[inline]
    pub fn cue(&mut self, cue: Cue) {
        if self.observer.is_some() {
            self.with_journal(|journal, heap, pauses| journal.cue(heap, pauses, cue));
        }
    }

    /// `phases` is how many concurrent phases have ended so far.
    pub fn observe_pause_end(&mut self, phases: usize) {
        self.with_journal(|journal, heap, pauses| journal.end_pause(heap, pauses, phases));
        self.observer.iter_mut().for_each(|observer| observer.pauses += 1);
    }

    /// `work` is also told how many pauses have ended.
    #[cold]
    pub fn with_journal<T>(&mut self, work: impl FnOnce(&mut Journal, &Self, usize) -> T) -> Option<T> {
        let observer = self.observer.as_mut()?;
        let (mut journal, pauses) = (observer.journal.take()?, observer.pauses);
        let result = work(&mut journal, self, pauses);
        self.observer.as_mut()?.journal = Some(journal);
        Some(result)
    }

    #[cold]
    fn report(&mut self, block: Block, step: Step, from: Option<Place>) {
        let from = from.unwrap_or_else(|| self.place(block));
        self.with_journal(|journal, heap, pauses| journal.step(heap, pauses, block, step, from));
        let serial = self.block_serial(block);
        if let Some(observer) = self.observer.as_mut().filter(|observer| observer.follows == Some(serial)) {
            observer.steps.push((observer.pauses, step));
        }
    }
}
