//! The words of the plots and the object graph.

use super::Text;
use crate::timeline::{PauseKind, Space};
use crate::tr;

impl Text {
    pub fn pin_kind(self, kind: PauseKind) -> String {
        format!("{kind:?}")
    }

    pub fn space_or_heap(self, space: Option<Space>) -> String {
        space.map_or_else(|| tr!(self, "plot-heap"), |space| format!("{space:?}"))
    }

    pub fn space_help(self, space: Option<Space>) -> String {
        match space {
            Some(Space::Eden) => tr!(self, "plot-eden-help"),
            Some(Space::Survivor) => tr!(self, "plot-survivor-help"),
            Some(Space::Old) => tr!(self, "plot-old-help"),
            None => tr!(self, "plot-heap-help"),
        }
    }

    pub fn pause_kind_help(self, kind: PauseKind) -> String {
        match kind {
            PauseKind::Young => tr!(self, "plot-young-help"),
            PauseKind::Mixed => tr!(self, "plot-mixed-help"),
            PauseKind::Full => tr!(self, "plot-full-help"),
            PauseKind::Other => tr!(self, "plot-other-help"),
        }
    }
}
