//! GC logs in the window: a real one in place of a model's run, and the one that a model's run writes.

mod facts;
mod lines;
mod screen;
mod written;

pub use screen::Part;
pub use written::WrittenLog;

use super::action::Action;
use super::explore::{LONGEST_FRAME_SECONDS, Pace, Playback, Played};
use super::monitor::Monitor;
use super::plots::{Curves, Plots, Plotted, Trend};
use super::worker::{Crash, Job, Worker};
use crate::session::{RealRun, Session, View};
use crate::timeline::{Statistics, Timeline};
use crate::tuning::LogPin;
use crate::units::Time;
use lines::LineView;
use std::sync::Arc;

/// More than this do not fit a table.
const MOST_COMPARED_RUNS: usize = 12;

/// One run of a JVM, made ready to draw.
struct Shown {
    log: RealRun,
    index: usize,
    plotted: Plotted,
    pace: Pace,
}

impl Played for Shown {
    fn timeline(&self) -> &Timeline {
        &self.log.run(self.index).timeline
    }

    fn pace(&self) -> &Pace {
        &self.pace
    }

    fn is_whole(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Wanted {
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

/// The screens of a session whose source is a real log.
pub struct LogViewer {
    window: egui::Context,
    log: RealRun,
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
}

impl LogViewer {
    /// `None` for a session of the model.
    pub fn of(window: &egui::Context, session: &Session) -> Option<Self> {
        let (log, mut plots) = (session.real.clone()?, Plots::default());
        plots.set_range(session.view.range);
        let own = log.clone();
        Some(Self {
            window: window.clone(),
            log,
            worker: Worker::spawn(window, move |last, wanted, job| serve(&own, last, wanted, job)),
            requested: None,
            shown: None,
            in_view: None,
            figures: Vec::new(),
            crash: None,
            playback: Playback::new(),
            trend: Trend::Collections,
            plots,
            monitor: Monitor::default(),
            lines: LineView::default(),
        })
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy() || self.requested.is_none()
    }

    /// Takes in what the worker has made, and lets time pass. Comes before drawing.
    pub fn receive(&mut self, view: &mut View) {
        while let Some(reply) = self.worker.receive() {
            match reply {
                Ok(Reply::Run(shown)) => {
                    // A log is history, so it opens on its longest pause and not at its start.
                    if view.cursor.is_zero() && view.selected_pause.is_none() && shown.index == view.jvm_run {
                        let pauses = shown.plotted.longest_pauses(shown.timeline(), Time::ZERO..=Time::MAX);
                        if let Some(longest) = pauses.into_iter().next() {
                            self.playback.select_pause(view, Some(&*shown), Some(longest));
                            let timeline = shown.timeline();
                            let is_latest = timeline.pauses.get(longest + 1).is_none_or(|next| next.at > view.cursor);
                            view.selected_pause.take_if(|_| is_latest);
                        }
                    }
                    (self.shown, self.in_view) = (Some(shown), None);
                }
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
    pub fn request(&mut self, view: &mut View) {
        view.range = self.plots.range();
        let wanted = Wanted { index: view.jvm_run, trend: self.trend, range: view.range };
        if self.requested.replace(wanted) != Some(wanted) {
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
            Action::SeekEnd => return self.apply(Action::Seek(self.log.run(view.jvm_run).timeline.end), view),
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

fn serve(log: &RealRun, last: &mut Option<Arc<Shown>>, Wanted { index, trend, range }: Wanted, job: &Job<Reply>) {
    let (timeline, is_first) = (&log.run(index).timeline, last.is_none());
    if last.as_ref().is_none_or(|shown| shown.index != index) {
        let shown = Shown { log: log.clone(), index, plotted: Plotted::new(timeline), pace: Pace::Even(timeline.end) };
        job.reply(Reply::Run(last.insert(Arc::new(shown)).clone()));
    }
    let (start, end) = range.unwrap_or((Time::ZERO, Time::MAX));
    job.reply(Reply::InView(timeline.statistics(start..=end), Curves::new(trend, timeline, None, range)));
    if is_first {
        job.reply(Reply::Figures(LogPin::of_latest("", &log.runs, MOST_COMPARED_RUNS)));
    }
}
