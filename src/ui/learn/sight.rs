//! Where in the window each view that a lesson can point at is.

use crate::learn::{Cue, Sight};
use crate::ui::explore::{Pointing, Tab};
use crate::ui::mode::Mode;
use crate::ui::panes::Pane;
use crate::ui::plots::Trend;

pub fn place(sight: Sight, cue: Cue) -> (Mode, Option<Pane>, Pointing) {
    let plain = Pointing { cue, tab: None, trend: None, is_inside: false };
    let tab = |tab| (Mode::Explore, Some(Pane::Graph), Pointing { tab: Some(tab), ..plain });
    let trend = |trend| (Mode::Explore, Some(Pane::Trend), Pointing { trend: Some(trend), ..plain });
    let pane = |pane| (Mode::Explore, Some(pane), plain);
    match sight {
        Sight::Flags => pane(Pane::Flags),
        Sight::Spaces => pane(Pane::Spaces),
        Sight::Program => pane(Pane::Program),
        Sight::Output => pane(Pane::Output),
        Sight::Occupancy => pane(Pane::Occupancy),
        Sight::Pauses => pane(Pane::Pauses),
        Sight::Why => pane(Pane::Why),
        Sight::Objects => tab(Tab::Objects),
        Sight::Regions => tab(Tab::Regions),
        Sight::DataAreas => tab(Tab::Areas),
        Sight::Log => tab(Tab::Log),
        Sight::Latency => trend(Trend::Latency),
        Sight::Metaspace => trend(Trend::Metaspace),
        Sight::DirectMemory => trend(Trend::Direct),
        Sight::Collections => trend(Trend::Collections),
        Sight::Inside => (Mode::Explore, None, Pointing { is_inside: true, ..plain }),
        Sight::Monitor => (Mode::Monitor, None, plain),
        Sight::Compare => (Mode::Compare, None, plain),
    }
}

/// The coach takes room, so the panes that matter least to this one give theirs up.
pub fn not_needed(pane: Option<Pane>) -> &'static [Pane] {
    match pane {
        Some(Pane::Program | Pane::Output | Pane::Graph) => &[Pane::Occupancy, Pane::Pauses, Pane::Trend],
        Some(Pane::Pauses | Pane::Why) => &[Pane::Occupancy, Pane::Trend],
        Some(Pane::Trend) => &[Pane::Occupancy, Pane::Pauses],
        Some(_) => &[Pane::Pauses, Pane::Trend],
        None => &[],
    }
}
