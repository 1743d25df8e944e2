//! What the window offers while a drill's fault is hidden: no more than an operator has.

use crate::ui::action::Action;
use crate::ui::log::Part;
use crate::ui::panes::Size::{Fixed, Growing};
use crate::ui::panes::{Axis, Pane, Tile};

const PLOTS: Tile = Tile::Split(
    "operator-plots",
    Axis::Down,
    &[
        (Tile::Pane(Pane::Occupancy), Growing(150.0)),
        (Tile::Pane(Pane::Pauses), Growing(135.0)),
        (Tile::Pane(Pane::Log(Part::LogLines)), Growing(230.0)),
    ],
);

/// In place of Explore's layout: the flags, and the GC log with what a log viewer would plot of it.
pub const OPERATOR: Tile =
    Tile::Split("operator", Axis::Across, &[(Tile::Pane(Pane::Flags), Fixed(300.0)), (PLOTS, Growing(964.0))]);

/// Whether it would explain the run, or solve it.
pub fn gives_away(action: &Action) -> bool {
    matches!(action, Action::StepInside | Action::Tune(_) | Action::TryFlags(_) | Action::Share { .. })
}
