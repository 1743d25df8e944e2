//! One collection as steps that can be taken forwards and back, from running the real collector again with a journal.

mod frame;
mod narrate;
mod pointers;
mod span;

pub use crate::heap::journal::{Cue, Event, Picture, Piece, PieceId, RootGroup, RootLink, Sum, Via};
pub use frame::{Flaw, Frame, Mend, Remains};

use super::Run;
use crate::graph::Serial;
use crate::heap::Observer;
use crate::heap::journal::{Brief, Change, Journal};
use crate::java::ThreadStack;
use crate::jvm::Collector;
use crate::timeline::{PauseKind, PhaseKind, Reason, Timeline};
use crate::units::{Bytes, Time};
use span::Span;
use std::ops::RangeInclusive;

/// Into how many cells the heap is divided for the blocks that are not followed.
const CELLS: u64 = 512;
/// How many earlier collections that queued finalizers are run again, to learn whose those were.
const FINALIZER_MEMORY: usize = 8;

/// The part of a collection that a step belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Pause(usize),
    Phase(PhaseKind),
}

/// The colour bit that ZGC's load barrier takes for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum GoodColour {
    Marked0,
    Marked1,
    Remapped,
}

/// What a step tells. All but the first are framed around the collector's own events, and move no block.
#[derive(Clone, Debug, PartialEq)]
pub enum What {
    Event(Event),
    SafepointRequested,
    ThreadStops(Box<ThreadStack>),
    /// With the threads that had to reach a poll, and those that were in a safe region. `None` for a workload.
    Safepoint(Option<(usize, usize)>),
    Roots(RootGroup, usize),
    /// G1's way from a store to a root, each with the number of old objects on dirty cards.
    CardDirtied(usize),
    CardQueued,
    CardRefined,
    ReferencesAdjusted,
    /// What the pause shows about a textbook collector or a barrier.
    Lesson(Reason),
    Resumed,
    PhaseBegins(PhaseKind, Time),
    ColourFlips(GoodColour),
    /// With a stale reference, if one of the followed objects holds any.
    LoadBarrier(Option<(Serial, String, Serial)>),
    ReferencesUpdated,
    /// How many references among the followed objects stay stale until the next marking.
    LeftStale(usize),
    Finished,
}

#[derive(Clone, Debug)]
pub struct Beat {
    pub chapter: Chapter,
    pub what: What,
    pub subject: Option<Serial>,
    pub changes: Vec<Change>,
    pub mends: Vec<Mend>,
    /// The real heap after this step, where a pause or a turn of the collector ends with it.
    pub real: Option<Box<Picture>>,
}

#[derive(Clone, Debug)]
pub struct Inside {
    pub collector: Collector,
    /// One, or from the first to the last of a concurrent cycle.
    pub pauses: RangeInclusive<usize>,
    pub before: Picture,
    /// Never empty.
    pub steps: Vec<Beat>,
}

impl Inside {
    /// The heap once the step of this index has been taken.
    pub fn frame(&self, step: usize) -> Frame {
        let mut frame = Frame::new(self.before.clone());
        self.steps.iter().take(step + 1).for_each(|beat| frame.apply(beat));
        frame
    }

    /// What a followed block was before the collection.
    pub fn piece(&self, serial: Serial) -> Option<&Piece> {
        self.before.parts(serial).next().map(|(_, piece)| piece)
    }
}

impl Run {
    /// The collection that the pause of this index belongs to. `follows` has steps of its own however large the heap.
    pub fn inside(&self, index: usize, follows: Option<Serial>) -> Option<Inside> {
        let span = Span::around(&self.timeline, index)?;
        let (pauses, turns) = (&self.timeline.pauses[span.pauses.clone()], span.turns(self));
        let capacity = pauses.iter().map(|pause| pause.before.heap.capacity.max(pause.after.heap.capacity)).max()?;
        let journal = Journal::new(Brief {
            pauses: span.pauses.clone(),
            is_cycle: span.is_cycle,
            is_young_only: !span.is_cycle && pauses[0].kind == PauseKind::Young,
            follows,
            cell: Bytes::new((capacity.get() / CELLS).max(8).next_power_of_two()),
            at: span.start,
        });
        let earlier = self.timeline.pauses[..*span.pauses.start()].iter().rev();
        let finalizing = earlier.filter(|it| it.reasons.iter().any(|it| matches!(it, Reason::QueuedFinalizers { .. })));
        let since = finalizing.take(FINALIZER_MEMORY).last().map_or(span.start, |pause| pause.at);
        let mut state = span.approach(self, since, |state| {
            let journal = Some(Box::new(journal));
            state.heap.observer = Some(Observer { pauses: state.actors.pauses, journal, ..Observer::default() });
        });

        let (mut timeline, mut threads, mut next) = (Timeline::default(), Vec::new(), 0);
        for (turn, has_pause) in turns {
            for _ in next..turn {
                span.step(&mut state, &mut timeline);
            }
            next = turn + 1;
            let (driver, known) = (&state.actors.driver, state.actors.pauses);
            let (roots, stacks) = (driver.named_roots(), driver.program().map(|program| program.stacks(&state.heap)));
            state.heap.with_journal(|journal, heap, pauses| journal.begin_turn(heap, pauses, roots, has_pause));
            span.step(&mut state, &mut timeline);
            state.heap.with_journal(|journal, heap, pauses| journal.end_turn(heap, pauses));
            threads.push((known, stacks));
        }
        let journal = *state.heap.observer?.journal?;
        let (collector, before) = (self.settings.collector, journal.before.clone());
        let mut steps = narrate::narrate(self, journal, &timeline.phases, &threads)?;
        pointers::add(self, &before, &mut steps);
        Some(Inside { collector, pauses: span.pauses, before, steps })
    }
}
