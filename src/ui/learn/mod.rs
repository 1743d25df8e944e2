//! Learning in the window: the catalogue, and a lesson's coach or a drill's examiner above the ordinary views.

mod catalogue;
mod coach;
mod drill;
mod guide;
mod prose;
mod sight;
mod strip;

pub use catalogue::{Catalogue, Part};
pub use coach::LessonAction;
pub use drill::{DrillAction, OPERATOR, gives_away};
pub use guide::Guide;

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What the learner has done. It is kept with the window's preferences.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Achieved {
    /// By their English titles, so that a lesson counts wherever its file came from.
    lessons: BTreeSet<String>,
    drills: drill::Results,
}
