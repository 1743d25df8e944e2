//! The decisions of the textbook collectors, and what the barrier switch brings to light.

use super::Reason;
use crate::jvm::BarrierSwitch;
use crate::units::Bytes;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextbookReason {
    NoRoom {
        request: Bytes,
        free: Bytes,
    },
    LastTry {
        request: Bytes,
    },
    Counted {
        freed: Bytes,
    },
    Leaked {
        objects: u64,
        bytes: Bytes,
    },
    Swept {
        live: Bytes,
        freed: Bytes,
        holes: usize,
        largest: Bytes,
    },
    OnlyHoles {
        request: Bytes,
        free: Bytes,
        largest: Bytes,
    },
    Copied {
        live: Bytes,
        freed: Bytes,
        idle: Bytes,
    },
    HalfIsIdle {
        request: Bytes,
        idle: Bytes,
    },
    MarksStepwise(BarrierSwitch),
    /// The barrier turned `shaded` white objects grey, of which `in_use` were still reachable at the remark.
    Shaded {
        barrier: BarrierSwitch,
        shaded: usize,
        in_use: usize,
    },
    Floating {
        objects: u64,
        bytes: Bytes,
    },
}

impl TextbookReason {
    /// The one that blames the algorithm for memory that it cannot use, if `reason` is such.
    pub fn weakness_in(reason: &Reason) -> Option<Self> {
        let &Reason::Textbook(reason) = reason else { return None };
        matches!(reason, Self::Leaked { .. } | Self::OnlyHoles { .. } | Self::HalfIsIdle { .. }).then_some(reason)
    }
}

/// An object in use that a marking without a barrier has left white. Objects are named as in the graph: "Order #12".
#[derive(Clone, Debug, PartialEq)]
pub struct LostObject {
    pub object: String,
    /// The black object that it was stored into.
    pub holder: String,
    pub field: String,
    pub line: Option<u32>,
}
