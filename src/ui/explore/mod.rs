//! The Explore screen: a source and flags in, the live views out. This file holds its state; `screen` draws it.

mod apply;
mod areas;
mod editor;
mod figures;
mod flags;
mod form;
mod heap_tabs;
mod history;
mod layout;
mod offers;
mod output;
mod pace;
mod playback;
mod pointing;
mod runs;
mod scenes;
mod screen;
pub mod transport;
mod trends;
pub mod why;

pub use figures::statistics_bar;
pub use flags::{command_line, listing};
pub use heap_tabs::Tab;
pub use history::Setup;
pub use pace::Pace;
pub use playback::{Playback, Played, explained_pause};
pub use pointing::{Pointing, RealGhost};

use super::findings::FindingList;
use super::graph::GraphView;
use super::inside::Stepper;
use super::log::WrittenLog;
use super::monitor::Monitor;
use super::plots::Plots;
use super::worker::Crash;
use crate::session::Session;
use crate::simulation::Run;
use crate::timeline::Cause;
use crate::units::Time;
use history::History;
use offers::Offers;
use runs::Runs;
use scenes::{SameRun, Scenes, Wanted};
use std::sync::Arc;
use std::time::{Duration, Instant};
use trends::{TrendChoice, Trends};

/// The program runs again once typing has rested this long.
const TYPING_REST: Duration = Duration::from_millis(350);
/// A frame that comes late must not make playing jump.
pub const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// Where the cursor goes once the run that was asked for is there.
#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    Play,
    End,
    CollectionFrom(Time),
    Pointed(Pointing),
}

pub struct Explorer {
    window: egui::Context,
    pub runs: Runs,
    pub playback: Playback,
    pub history: History,
    offers: Offers,
    /// Takes the place of the screen while a collection is stepped through.
    pub stepper: Option<Stepper>,
    scenes: Scenes,
    trends: Trends,
    crash: Option<Crash>,
    arrival: Option<Arrival>,
    typed_at: Option<Instant>,
    views: Views,
}

/// What the views remember for themselves.
#[derive(Default)]
struct Views {
    flags: flags::FlagPanel,
    editor: editor::Editor,
    form: form::Form,
    trend: TrendChoice,
    monitor: Monitor,
    graph: GraphView,
    heap_tabs: heap_tabs::HeapTabs,
    log: WrittenLog,
    plots: Plots,
    real_ghost: Option<Arc<RealGhost>>,
    findings: FindingList,
    figures: figures::Figures,
}

impl Explorer {
    pub fn new(window: &egui::Context, session: &Session) -> Self {
        let mut explorer = Self {
            window: window.clone(),
            runs: Runs::new(window),
            playback: Playback::new(),
            history: History::new(&session.inputs),
            offers: Offers::new(window),
            stepper: None,
            scenes: Scenes::new(window),
            trends: Trends::new(window),
            crash: None,
            arrival: None,
            typed_at: None,
            views: Views::default(),
        };
        explorer.open(session);
        explorer
    }

    /// A session that was saved part of the way through opens there; any other plays.
    pub fn open(&mut self, session: &Session) {
        self.runs.start_over();
        self.stepper = None;
        self.playback = Playback::new();
        self.history = History::new(&session.inputs);
        self.arrival = session.view.cursor.is_zero().then_some(Arrival::Play);
        (self.crash, self.typed_at) = (None, None);
        self.views = Views { editor: self.views.editor.successor(), ..Views::default() };
        self.views.plots.set_range(session.view.range);
    }

    pub fn is_working(&self, session: &Session) -> bool {
        // While playing there is always a next picture under way.
        let awaits_picture = self.scenes.is_working() && (!self.playback.is_playing || self.scenes.objects.is_none());
        self.runs.is_working(&session.inputs)
            || self.offers.is_working()
            || self.trends.is_working()
            || self.views.log.is_working()
            || awaits_picture
            || self.stepper.as_ref().is_some_and(Stepper::is_working)
            || self.playback.steps != 0
    }

    /// Takes in what the workers have made, and lets time pass. Comes before drawing.
    pub fn receive(&mut self, session: &mut Session) {
        let received = self.runs.receive(&session.inputs).and(self.offers.receive()).and(self.trends.receive());
        let (playback, end) = (&mut self.playback, self.runs.end());
        let received = received.and(self.scenes.receive(|step| playback.finish_step(&mut session.view, end, step)));
        if let Err(crash) = received {
            self.crash = Some(crash);
            self.playback.stop();
        }
        self.views.log.receive();
        self.arrive(session);
        self.stepper.take_if(|stepper| !stepper.is_about(&session.inputs));
        let Some(shown) = self.runs.shown() else {
            self.scenes.clear();
            return self.playback.stop();
        };
        if self.playback.is_playing && self.runs.refused.is_none() {
            let seconds = self.window.input(|input| input.stable_dt.min(LONGEST_FRAME_SECONDS));
            self.playback.advance(&mut session.view, shown, seconds.into());
        }
    }

    fn arrive(&mut self, session: &mut Session) {
        let Some(shown) = self.runs.current(&session.inputs) else { return };
        let view = &mut session.view;
        match self.arrival.take_if(|arrival| shown.is_whole() || *arrival == Arrival::Play) {
            Some(Arrival::Play) => self.playback.play_from_start(view),
            Some(Arrival::End) => self.playback.seek(view, shown.end()),
            Some(Arrival::CollectionFrom(at)) => {
                let mut pauses = shown.run.timeline.pauses.iter();
                if let Some(pause) = pauses.find(|pause| pause.at >= at && pause.cause == Cause::SystemGc) {
                    view.cursor = view.cursor.max(pause.at);
                }
            }
            Some(Arrival::Pointed(pointing)) => self.arrive_at(session, pointing),
            None => {}
        }
    }

    /// Asks the workers for whatever the session now calls for. Comes after the frame's actions.
    pub fn request(&mut self, session: &mut Session) {
        session.view.range = self.views.plots.range();
        match self.typed_at.and_then(|at| TYPING_REST.checked_sub(at.elapsed())) {
            Some(left) => self.window.request_repaint_after(left),
            None => {
                self.runs.request(&session.inputs, session.view.cursor);
                self.offers.request(&session.inputs.source);
            }
        }
        let Some(shown) = self.runs.shown().filter(|_| !self.runs.is_foreign()) else { return };
        if self.playback.is_playing && self.runs.refused.is_none() {
            self.window.request_repaint();
        }
        self.trends.request(&self.views.trend, &self.runs, session.view.range);
        self.scenes.request(Wanted {
            run: SameRun(shown.run.clone()),
            at: session.view.cursor.min(shown.end()),
            steps: self.playback.steps,
            folds: self.views.graph.folds().clone(),
            selected: session.view.selected_object,
            region: self.views.heap_tabs.region_in_view(&self.runs),
            tab: self.views.heap_tabs.shown(&self.runs),
        });
    }

    pub fn whole_run(&self, session: &Session) -> Option<Arc<Run>> {
        self.runs.current(&session.inputs).filter(|shown| shown.is_whole()).map(|shown| shown.run.clone())
    }

    pub fn recover(&mut self) {
        if self.crash.take().is_some() {
            self.runs.forget_request();
        }
    }
}
