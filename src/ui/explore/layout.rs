//! Where the panes of the Explore screen stand.

use crate::session::Session;
use crate::ui::learn::OPERATOR;
use crate::ui::panes::Size::{self, Fixed, Growing};
use crate::ui::panes::{Axis, Pane, Tile};

const SOURCE: Tile = Tile::Split(
    "source",
    Axis::Down,
    &[(Tile::Pane(Pane::Program), Growing(240.0)), (Tile::Pane(Pane::Output), Fixed(58.0))],
);
const OBJECTS: Tile =
    Tile::Split("objects", Axis::Across, &[(SOURCE, Growing(356.0)), (Tile::Pane(Pane::Graph), Growing(400.0))]);
const CENTRE: Tile = Tile::Split(
    "centre",
    Axis::Down,
    &[
        (Tile::Pane(Pane::Spaces), Fixed(75.0)),
        (OBJECTS, Growing(306.0)),
        (Tile::Pane(Pane::Occupancy), Growing(134.0)),
        (Tile::Pane(Pane::Pauses), Growing(110.0)),
        (Tile::Pane(Pane::Trend), Growing(124.0)),
    ],
);
const SITES: Tile = Tile::Split(
    "sites",
    Axis::Across,
    &[(Tile::Pane(Pane::Workload), Growing(432.0)), (Tile::Pane(Pane::Graph), Growing(324.0))],
);
const WORKLOAD_CENTRE: Tile = Tile::Split(
    "workload-centre",
    Axis::Down,
    &[
        (Tile::Pane(Pane::Spaces), Fixed(75.0)),
        (SITES, Growing(198.0)),
        (Tile::Pane(Pane::Occupancy), Growing(114.0)),
        (Tile::Pane(Pane::Pauses), Growing(118.0)),
        (Tile::Pane(Pane::Trend), Growing(116.0)),
    ],
);
const WITH_NOTES: Tile = Tile::Split(
    "notes",
    Axis::Down,
    &[(Tile::Pane(Pane::Why), Growing(425.0)), (Tile::Pane(Pane::Details), Growing(208.0))],
);
/// An object's story needs more room than the notes do.
const WITH_OBJECT: Tile = Tile::Split(
    "object",
    Axis::Down,
    &[(Tile::Pane(Pane::Why), Growing(258.0)), (Tile::Pane(Pane::Details), Growing(375.0))],
);
/// For a program and for a workload: with the notes, and with an object.
static LAYOUTS: [[[(Tile, Size); 3]; 2]; 2] = [
    [columns(CENTRE, WITH_NOTES), columns(CENTRE, WITH_OBJECT)],
    [columns(WORKLOAD_CENTRE, WITH_NOTES), columns(WORKLOAD_CENTRE, WITH_OBJECT)],
];

const fn columns(centre: Tile, right: Tile) -> [(Tile, Size); 3] {
    [(Tile::Pane(Pane::Flags), Fixed(236.0)), (centre, Growing(760.0)), (right, Fixed(264.0))]
}

pub fn of(session: &Session, has_object: bool) -> Tile {
    if session.hides_fault() {
        return OPERATOR;
    }
    let is_workload = session.inputs.source.workload().is_some();
    Tile::Split("explore", Axis::Across, &LAYOUTS[usize::from(is_workload)][usize::from(has_object)])
}
