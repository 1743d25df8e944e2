//! The steps of a collection, reported to whoever asks. A plain run has no observer.

use super::{Block, Heap};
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
    Reached,
    Moved {
        from: Space,
        to: Space,
        age: Age,
        why: Move,
    },
    /// Only a reference of this strength held it. That was cleared or, if final, queued.
    LetGo(Strength),
    Freed,
}

/// Collects the steps that touch one object.
#[derive(Clone, Debug)]
pub struct Observer {
    pub follows: Serial,
    /// How many pauses have ended.
    pub pauses: usize,
    /// Each with the value of `pauses` at its time.
    pub steps: Vec<(usize, Step)>,
}

impl Heap {
    #[inline]
    pub(super) fn observe(&mut self, block: Block, step: impl FnOnce(&Self) -> Step) {
        if self.observer.is_some() {
            self.report(block, step(self));
        }
    }

    #[cold]
    fn report(&mut self, block: Block, step: Step) {
        let serial = self.block_serial(block);
        if let Some(observer) = self.observer.as_mut().filter(|observer| observer.follows == serial) {
            observer.steps.push((observer.pauses, step));
        }
    }
}
