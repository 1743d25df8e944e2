//! The names of the parts of a concurrent cycle.

use super::Text;
use crate::timeline::{Pause, PhaseKind};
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
}
