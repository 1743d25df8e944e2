//! A real JVM's log or recording in place of a model's run, and the log that a model's run writes.

mod facts;
mod lines;
mod screen;
mod written;

pub use screen::Part;
pub use written::WrittenLog;

use super::action::Action;
use super::explore::{LONGEST_FRAME_SECONDS, Pace, Playback, Played};
use super::findings::FindingList;
use super::live::LiveAction;
use super::mode::Mode;
use super::monitor::Monitor;
use super::plots::{Curves, Plots, Plotted, Trend};
use super::worker::{Crash, Job, Task, Worker};
use crate::session::counters::Outset;
use crate::session::{RealRun, View};
use crate::timeline::{Statistics, Timeline};
use crate::tuning::LogPin;
use crate::tuning::findings::Finding;
use crate::units::Time;
use lines::LineView;
use std::sync::Arc;

/// More than this do not fit a table.
const MOST_COMPARED_RUNS: usize = 12;

/// One run of a JVM, made ready to draw.
struct Shown {
    real: RealRun,
    index: usize,
    plotted: Plotted,
    pace: Pace,
    outset: Outset,
    findings: Vec<Finding>,
    /// Pauses of which a recording knows only an average.
    averaged: usize,
}

impl Played for Shown {
    fn timeline(&self) -> &Timeline {
        &self.real.run(self.index).timeline
    }

    fn pace(&self) -> &Pace {
        &self.pace
    }

    fn is_whole(&self) -> bool {
        true
    }
}

#[derive(Clone, PartialEq)]
struct Wanted {
    real: RealRun,
    has_figures: bool,
    index: usize,
    trend: Trend,
    range: Option<(Time, Time)>,
}

enum Reply {
    Run(Arc<Shown>),
    InView(Statistics, Curves),
    /// Of the runs in the log.
    Figures(Vec<LogPin>),
}

/// The screens of a session whose source is a real run.
pub struct RealViewer {
    window: egui::Context,
    real: RealRun,
    worker: Worker<Wanted, Reply>,
    requested: Option<Wanted>,
    shown: Option<Arc<Shown>>,
    in_view: Option<(Statistics, Curves)>,
    /// Its columns in Compare.
    pub figures: Vec<LogPin>,
    crash: Option<Crash>,
    playback: Playback,
    trend: Trend,
    plots: Plots,
    monitor: Monitor,
    lines: LineView,
    findings: FindingList,
    /// As the viewer chose it on opening, to tell that no one has touched it since.
    first_view: Option<View>,
    /// The next run to be shown is shown at its end.
    goes_to_end: bool,
}

impl RealViewer {
    pub fn new(window: &egui::Context, real: RealRun, view: &View, goes_to_end: bool) -> Self {
        let mut plots = Plots::default();
        plots.set_range(view.range);
        // ZGC and Shenandoah publish no count of their collections.
        let is_uncounted =
            real.recording().and_then(|recording| recording.latest()).is_some_and(|now| now.young.is_none());
        Self {
            window: window.clone(),
            real,
            worker: Worker::spawn(window, Task::RealRun, serve),
            requested: None,
            shown: None,
            in_view: None,
            figures: Vec::new(),
            crash: None,
            playback: Playback::new(),
            trend: if is_uncounted { Trend::Histogram } else { Trend::Collections },
            plots,
            monitor: Monitor::default(),
            lines: LineView::default(),
            findings: FindingList::default(),
            first_view: None,
            goes_to_end,
        }
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy() || self.requested.is_none()
    }

    pub fn recover(&mut self) {
        if self.crash.take().is_some() {
            self.requested = None;
        }
    }

    pub fn real(&self) -> &RealRun {
        &self.real
    }

    /// Whether the cursor and the plots are at the newest instant, and so move on with it.
    pub fn is_at_end(&self, view: &View) -> bool {
        let Some(shown) = &self.shown else { return true };
        let reaches = |(start, end): (Time, Time)| end + (end - start) / 100 >= shown.end();
        let is_newest = shown.index + 1 >= shown.real.runs.len();
        is_newest && view.cursor >= shown.end() && view.selected_pause.is_none() && view.range.is_none_or(reaches)
    }

    pub fn grow(&mut self, real: RealRun, view: &mut View) {
        let is_untouched = self.first_view.take().is_some_and(|first| first == *view);
        // A recording that drops its oldest part counts its time anew.
        let has_moved = real.recording().is_some() && real.run(0).begins != self.real.run(0).begins;
        let has_new_run = real.runs.len() > self.real.runs.len();
        self.real = real;
        if is_untouched || has_moved || (has_new_run && self.is_at_end(view)) {
            (view.jvm_run, self.goes_to_end) = (self.real.runs.len() - 1, true);
        }
    }

    /// A zoomed plot keeps its width.
    fn go_to_end(&mut self, view: &mut View, end: Time) {
        self.playback.seek(view, end);
        let is_in_view = |&(start, last): &(Time, Time)| (start..=last).contains(&end);
        if let Some((start, last)) = self.plots.range().filter(|range| !is_in_view(range)) {
            self.plots.set_range(Some((end - (last - start), end)));
        }
        (view.selected_pause, view.range) = (None, self.plots.range());
    }

    fn take_in(&mut self, shown: Arc<Shown>, view: &mut View) {
        let is_same_run = self.shown.as_ref().is_some_and(|last| last.index == shown.index);
        let is_wanted = shown.index == view.jvm_run;
        if is_wanted && (std::mem::take(&mut self.goes_to_end) || (is_same_run && self.is_at_end(view))) {
            self.go_to_end(view, shown.end());
        } else if is_wanted && !is_same_run && view.cursor.is_zero() && view.selected_pause.is_none() {
            // A log is history, so it opens on its longest pause and not at its start.
            let timeline = shown.timeline();
            if let Some(longest) = shown.plotted.longest_pauses(timeline, Time::ZERO..=Time::MAX).next() {
                self.playback.select_pause(view, Some(&*shown), Some(longest));
                let is_latest = timeline.pauses.get(longest + 1).is_none_or(|next| next.at > view.cursor);
                view.selected_pause.take_if(|_| is_latest);
            }
            self.first_view = Some(view.clone());
        }
        self.in_view.take_if(|_| !is_same_run);
        self.shown = Some(shown);
    }

    /// Takes in what the worker has made, and lets time pass. Comes before drawing.
    pub fn receive(&mut self, view: &mut View) {
        while let Some(reply) = self.worker.receive() {
            match reply {
                Ok(Reply::Run(shown)) => self.take_in(shown, view),
                Ok(Reply::InView(statistics, curves)) => self.in_view = Some((statistics, curves)),
                Ok(Reply::Figures(figures)) => self.figures = figures,
                Err(crash) => self.crash = Some(crash),
            }
        }
        if let Some(shown) = self.shown.as_deref().filter(|_| self.playback.is_playing) {
            let seconds = self.window.input(|input| input.stable_dt.min(LONGEST_FRAME_SECONDS));
            self.playback.advance(view, shown, seconds.into());
            self.window.request_repaint();
        }
    }

    /// Comes after the frame's actions.
    pub fn request(&mut self, view: &mut View, mode: Mode) {
        view.range = self.plots.range();
        let (real, has_figures) = (self.real.clone(), mode == Mode::Compare);
        let wanted = Wanted { real, has_figures, index: view.jvm_run, trend: self.trend, range: view.range };
        if self.requested.as_ref() != Some(&wanted) {
            self.requested = Some(wanted.clone());
            self.worker.request(wanted);
        }
    }

    /// Gives back an action that is not about the run.
    pub fn apply(&mut self, action: Action, view: &mut View) -> Option<Action> {
        let (playback, shown) = (&mut self.playback, self.shown.as_deref());
        match action {
            Action::TogglePlay => playback.toggle(view, shown),
            Action::SetSpeed(speed) => playback.speed = speed,
            Action::Seek(at) => {
                playback.seek(view, at);
                view.selected_pause = None;
            }
            Action::SeekEnd => self.go_to_end(view, self.real.run(view.jvm_run).timeline.end),
            Action::Live(LiveAction::BackToNow) => {
                let newest = self.real.runs.len() - 1;
                if view.jvm_run < newest {
                    self.goes_to_end = true;
                    return self.apply(Action::SelectJvmRun(newest), view);
                }
                return self.apply(Action::SeekEnd, view);
            }
            Action::StepCollection(way) | Action::StepStatement(way) => playback.step_collection(view, shown, way),
            Action::SelectPause(pause) => playback.select_pause(view, shown, pause),
            Action::SelectJvmRun(jvm_run) => {
                *view = View { jvm_run, ..View::default() };
                (self.playback, self.plots, self.shown) = (Playback::new(), Plots::default(), None);
            }
            Action::PerformGc | Action::StepInside | Action::Undo | Action::Redo => {}
            other => return Some(other),
        }
        None
    }
}

/// What the worker need not make again.
#[derive(Default)]
struct Made {
    shown: Option<Arc<Shown>>,
    figures_of: Option<RealRun>,
}

fn serve(made: &mut Made, Wanted { real, has_figures, index, trend, range }: Wanted, job: &Job<Reply>) {
    let timeline = &real.run(index).timeline;
    if made.shown.as_ref().is_none_or(|shown| shown.index != index || shown.real != real) {
        let shown = Shown {
            real: real.clone(),
            index,
            plotted: Plotted::new(timeline),
            pace: Pace::Even(timeline.end),
            outset: Outset::of(&real, index),
            findings: real.findings(index),
            averaged: timeline.pauses.iter().filter(|pause| pause.is_averaged()).count(),
        };
        job.reply(Reply::Run(made.shown.insert(Arc::new(shown)).clone()));
    }
    let (start, end) = range.unwrap_or((Time::ZERO, Time::MAX));
    job.reply(Reply::InView(timeline.statistics(start..=end), Curves::new(trend, timeline, None, range)));
    if has_figures && made.figures_of.as_ref() != Some(&real) {
        job.reply(Reply::Figures(LogPin::of_latest("", &real.runs, MOST_COMPARED_RUNS)));
        made.figures_of = Some(real);
    }
}
