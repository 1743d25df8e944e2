//! Runs many inputs side by side, and keeps only their figures.

use super::column::{self, Column, OVER_TIME};
use crate::jvm::Settings;
use crate::simulation::{self, Inputs, Keep, LimitReached, Outcome, Refusal, Run};
use crate::timeline::{Figure, Figures, Reading, TextbookReason};
use crate::units::Time;
use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Each run under way holds a whole timeline and heap.
const MOST_THREADS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Figures,
    /// Also each figure over time.
    Series,
}

pub type Trial = Result<Measured, Refusal>;

#[derive(Clone, Debug)]
pub struct Measured {
    pub settings: Settings,
    pub outcome: Outcome,
    pub end: Time,
    pub figures: Figures,
    /// What a textbook collector's last pause had to admit.
    pub weakness: Option<TextbookReason>,
    series: Vec<(Figure, Vec<Reading>)>,
}

impl Measured {
    pub fn of(run: &Run, depth: Depth) -> Self {
        let timeline = &run.timeline;
        let window = column::window(timeline.end, run.inputs.source.workload().is_some());
        let plotted = OVER_TIME.into_iter().filter(|_| depth == Depth::Series);
        Self {
            settings: run.settings.clone(),
            outcome: run.outcome.clone(),
            end: timeline.end,
            figures: timeline.figures(Time::ZERO..=Time::MAX),
            weakness: timeline
                .pauses
                .last()
                .and_then(|pause| pause.reasons.iter().find_map(TextbookReason::weakness_in)),
            series: plotted.map(|figure| (figure, timeline.series(figure, window))).collect(),
        }
    }
}

impl Column for Figures {
    fn figure(&self, figure: Figure) -> Option<f64> {
        self.get(figure)
    }

    fn series(&self, _: Figure) -> Cow<'_, [Reading]> {
        Cow::Borrowed(&[])
    }
}

impl Column for Measured {
    fn figure(&self, figure: Figure) -> Option<f64> {
        self.figures.get(figure)
    }

    fn series(&self, figure: Figure) -> Cow<'_, [Reading]> {
        Cow::Borrowed(self.series.iter().find(|series| series.0 == figure).map_or(&[], |series| &series.1))
    }

    fn has_broken_down(&self) -> bool {
        use LimitReached::*;
        matches!(
            self.outcome,
            Outcome::OutOfMemory { .. }
                | Outcome::LostObject(_)
                | Outcome::Limit(Paused(_) | Pauses(_) | Thrashing(_) | Steps(_) | HostMemory | Pieces)
        )
    }
}

/// Reports each trial with its index as it ends. Once `is_cancelled`, runs stop within milliseconds and go unreported.
pub fn try_each(
    all: &[Inputs],
    depth: Depth,
    is_cancelled: impl Fn() -> bool + Sync,
    mut report: impl FnMut(usize, Trial),
) {
    let (next, is_cancelled) = (&AtomicUsize::new(0), &is_cancelled);
    let (outbox, inbox) = mpsc::channel();
    let work = move || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(inputs) = all.get(index).filter(|_| !is_cancelled()) else { return };
            match simulation::record_unless(inputs, Keep::Timeline, is_cancelled) {
                Ok(run) if run.outcome == Outcome::Running => return,
                recorded => _ = outbox.send((index, recorded.map(|run| Measured::of(&run, depth)))),
            }
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    thread::scope(|scope| {
        let threads: Vec<_> = std::iter::repeat_n(work, threads).map(|work| scope.spawn(work)).collect();
        inbox.into_iter().for_each(|(index, trial)| report(index, trial));
        // Left to the scope, a panic would lose its message.
        threads.into_iter().for_each(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    });
}
