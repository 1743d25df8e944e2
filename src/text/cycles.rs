//! The names of the parts of a concurrent cycle.

use super::Text;
use crate::timeline::{Pause, PauseKind, PhaseKind, Tally};
use crate::tr;

/// "Abortable Preclean" becomes "abortable-preclean".
fn id(logged: impl ToString) -> String {
    logged.to_string().to_lowercase().replace(' ', "-")
}

impl Text {
    pub fn phase_name(self, kind: PhaseKind) -> String {
        tr!(self, &format!("trend-phase-{}", id(kind)))
    }

    pub fn phase_help(self, kind: PhaseKind) -> String {
        tr!(self, &format!("trend-phase-{}-help", id(kind)))
    }

    /// Its step where it belongs to a cycle, and otherwise its kind.
    pub fn pause_name(self, pause: &Pause) -> String {
        pause.step.map_or_else(|| self.pin_kind(pause.kind), |step| tr!(self, &format!("trend-step-{}", id(step))))
    }

    /// Where the kind says too little.
    pub fn kind_or_step(self, pause: &Pause) -> String {
        if pause.kind == PauseKind::Other { self.pause_name(pause) } else { self.pause_kind(pause.kind) }
    }

    /// Such as "3 young".
    pub fn counted(self, tally: Tally, count: usize) -> String {
        match tally {
            Tally::Pauses(kind) => tr!(self, "window-figure-count", count = count, kind = self.pause_kind(kind)),
            Tally::Cycles => tr!(self, "tally-cycles", count = count),
            Tally::Degenerated => tr!(self, "tally-degenerated", count = count),
        }
    }

    pub fn tally_help(self, tally: Tally) -> String {
        match tally {
            Tally::Pauses(kind) => self.pause_kind_help(kind),
            Tally::Cycles => tr!(self, "tally-cycles-help"),
            Tally::Degenerated => tr!(self, "tally-degenerated-help"),
        }
    }
}
