//! The heap and its pauses, now and over time.

pub(super) mod chart;
pub(super) mod levels;
pub(super) mod spaces;

mod concurrent;
mod histogram;
mod marks;
mod occupancy;
mod pauses;
mod plotted;
mod trend;

pub(super) use crate::text::axis;
pub use axis::time_steps;
pub use plotted::Plotted;
pub use spaces::spaces;
pub use trend::{Curves, Trend, pick_trend};

use crate::timeline::Timeline;
use crate::tuning::findings::Evidence;
use crate::units::Time;

#[derive(Clone, Copy)]
pub struct PlotData<'a> {
    pub run: (&'a Timeline, &'a Plotted),
    /// The run before the last change.
    pub ghost: Option<(&'a Timeline, &'a Plotted)>,
    /// The ghost is instead the real run that the workload was fitted to.
    pub is_ghost_real: bool,
    pub cursor: Time,
    pub selected_pause: Option<usize>,
    /// Ranges to shade and pauses to ring.
    pub marks: Option<&'a Evidence>,
}

impl<'a> PlotData<'a> {
    /// A run by itself, with the cursor at its start.
    pub fn of(timeline: &'a Timeline, plotted: &'a Plotted) -> Self {
        let run = (timeline, plotted);
        Self { run, ghost: None, is_ghost_real: false, cursor: Time::ZERO, selected_pause: None, marks: None }
    }

    /// Its name, and the help for that.
    fn ghost_words(&self, text: crate::text::Text) -> (String, String) {
        let id = if self.is_ghost_real { "what-if-real-run" } else { "plot-ghost" };
        (crate::tr!(text, id), crate::tr!(text, &format!("{id}-help")))
    }

    fn runs(&self) -> impl Iterator<Item = (&Timeline, &Plotted)> {
        std::iter::once(self.run).chain(self.ghost)
    }

    /// A ghost that ran on for longer is shown too, but never squeezes the run into less than half of the axis.
    fn end(&self) -> Time {
        let end = drawn_end(self.run.0);
        self.ghost.map_or(end, |(ghost, _)| ghost.end.clamp(end, end + end)).max(Time::TICK)
    }
}

/// Many demos end with a collection. The plots then go on a little, or what it left would have no width.
fn drawn_end(timeline: &Timeline) -> Time {
    const FEW_PAUSES: usize = 6;
    let ends_paused = timeline.pauses.last().is_some_and(|last| last.at >= timeline.end.scaled(0.98));
    if ends_paused && timeline.pauses.len() <= FEW_PAUSES { timeline.end.scaled(1.06) } else { timeline.end }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlotAction {
    Seek(Time),
    SelectPause(usize),
}

/// What all plots share: the stretch of application time in view.
#[derive(Clone, Debug, Default)]
pub struct Plots {
    range: Option<(Time, Time)>,
    /// As last drawn, so that the view follows a cursor that moves and lets go of one that rests.
    cursor: Option<Time>,
}

impl Plots {
    /// `None` is the whole run, however long it gets.
    pub fn range(&self) -> Option<(Time, Time)> {
        self.range
    }

    pub fn set_range(&mut self, range: Option<(Time, Time)>) {
        self.range = range.filter(|(start, end)| start < end);
    }
}
