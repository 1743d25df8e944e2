//! What a journal holds.

use super::{Change, Picture, RootLink, Sum};
use crate::graph::{RootKind, Serial, Strength};
use crate::heap::{AreaId, Move, Place};
use crate::timeline::Age;
use crate::units::Bytes;

/// A collector says that it turns to another part of its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Trace {
        is_concurrent: bool,
    },
    Roots,
    /// Each with the number of old objects to be scanned.
    Cards(usize),
    RememberedSets(usize),
    YoungAsRoots,
    Cohorts,
    Draining,
    /// With the number that the trace has set aside.
    References(usize),
    Sweep {
        leaves_holes: bool,
    },
    Swept,
    /// Blocks move, and no trace moves them.
    Moving,
    Swapped {
        emptied: AreaId,
        filled: AreaId,
    },
}

/// The kinds of root, in the order in which they are scanned.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RootGroup {
    /// Of the thread with this name.
    Locals(String),
    Threads,
    Monitors,
    Statics,
    Constants,
    NativeHandles,
    Jvm,
}

impl RootGroup {
    pub fn of(kind: RootKind, owner: &str) -> Self {
        match kind {
            RootKind::Local | RootKind::Operand => {
                Self::Locals(owner.split_once(" · ").map_or("main", |(_, thread)| thread).to_owned())
            }
            RootKind::Thread => Self::Threads,
            RootKind::Monitor => Self::Monitors,
            RootKind::Static => Self::Statics,
            RootKind::Constant => Self::Constants,
            RootKind::Jvm => Self::Jvm,
        }
    }
}

/// How a trace came to a block.
#[derive(Clone, Debug, PartialEq)]
pub enum Via {
    Root(RootLink),
    /// `None` for one that is not followed.
    Holder(Option<Serial>),
    /// It is kept for its finalizer.
    Finalizer,
    Barrier,
    /// A cohort's survival curve says that this much is alive.
    Curve {
        live: Bytes,
        size: Bytes,
    },
}

/// What happened during one part of the work to the blocks that have no steps of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Others {
    pub reached: Sum,
    pub survived: Sum,
    pub promoted: Sum,
    pub moved: Sum,
    pub let_go: Sum,
    pub freed: Sum,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Cue(Cue),
    /// How many roots of each kind are not null.
    Roots(Vec<(RootGroup, usize)>),
    Reached {
        via: Via,
        is_resurrected: bool,
    },
    /// An object that the trace does not judge is scanned as a root.
    Holds,
    Scanned {
        sets_aside: Option<Strength>,
    },
    Moved {
        size: Bytes,
        from: Place,
        to: Place,
        age: Age,
        why: Move,
    },
    LetGo(Strength),
    Freed {
        size: Bytes,
        was_finalized: bool,
    },
    Counted(u32),
    /// With the followed objects that the slot referred to before, and does now.
    Stored {
        slot: String,
        former: Option<Serial>,
        target: Option<Serial>,
        line: Option<u32>,
    },
    Others(Others),
    /// With the pauses that were none of this collection's.
    ProgramRan {
        allocated: u32,
        pauses: usize,
    },
    PauseEnded(usize),
    TurnEnded,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub event: Event,
    pub subject: Option<Serial>,
    pub changes: Vec<Change>,
    /// Whether the program ran meanwhile.
    pub is_beside: bool,
    /// The heap itself, where a pause or a turn of the collector ends. The changes up to here must add up to it.
    pub real: Option<Box<Picture>>,
}
