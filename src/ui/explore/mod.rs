//! The Explore screen: a source and flags in, the live views out. This file holds its state; `screen` draws it.

mod areas;
mod editor;
mod figures;
mod flags;
mod form;
mod heap_tabs;
mod history;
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
pub use screen::notes;

use super::action::Gesture;
use super::findings::FindingList;
use super::graph::GraphView;
use super::inside::Stepper;
use super::log::WrittenLog;
use super::monitor::Monitor;
use super::plots::Plots;
use super::worker::Crash;
use crate::session::Session;
use crate::simulation::{Intervention, Limit, Source};
use crate::text::{Language, Text};
use crate::timeline::Cause;
use crate::tuning::findings::Change;
use crate::units::Time;
use history::History;
use offers::Offers;
use runs::Runs;
use scenes::{SameRun, Scenes, Wanted};
use std::time::{Duration, Instant};
use strum::VariantArray;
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
    pub offers: Offers,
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
    real_ghost: Option<std::sync::Arc<RealGhost>>,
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

    pub fn set_code(&mut self, session: &mut Session, new_code: String) {
        let Source::Java { code, method } = &mut session.inputs.source else { return };
        let is_another_program = shared_ends(code, &new_code) * 2 < new_code.len().max(code.len());
        method.take_if(|_| is_another_program);
        *code = new_code;
        if is_another_program {
            forget_sample_words(session);
        }
        self.typed_at = Some(Instant::now());
        self.source_changed(session, is_another_program);
    }

    pub fn set_method(&mut self, session: &mut Session, name: String) {
        let Source::Java { method, .. } = &mut session.inputs.source else { return };
        *method = Some(name);
        self.source_changed(session, true);
    }

    fn source_changed(&mut self, session: &mut Session, is_another_program: bool) {
        self.runs.drop_ghost();
        self.crash = None;
        session.inputs.limit.stretches = Limit::default().stretches;
        (session.view.selected_object, session.view.selected_pause) = (None, None);
        if is_another_program {
            session.inputs.interventions.clear();
            self.views.plots.set_range(None);
            self.views.graph = GraphView::default();
            self.arrival = Some(Arrival::Play);
        } else if self.arrival.is_none() && session.view.cursor >= self.runs.end() {
            self.arrival = Some(Arrival::End);
        }
    }

    pub fn change(&mut self, session: &mut Session, setup: Setup, gesture: Gesture) {
        let before = Setup::of(&session.inputs);
        if setup != before {
            let begins = self.history.record(before, gesture);
            self.set_up(session, setup, begins);
            self.typed_at = (gesture == Gesture::Typing).then(Instant::now);
        }
    }

    pub fn try_flags(&mut self, session: &mut Session, changes: &[Change]) {
        let flags = Change::apply_all(changes, &session.inputs.flags, session.inputs.jdk);
        self.change(session, Setup { flags, ..Setup::of(&session.inputs) }, Gesture::Click);
    }

    pub fn whole_run(&self, session: &Session) -> Option<std::sync::Arc<crate::simulation::Run>> {
        self.runs.current(&session.inputs).filter(|shown| shown.is_whole()).map(|shown| shown.run.clone())
    }

    pub fn undo(&mut self, session: &mut Session) {
        if let Some(setup) = self.history.undo(Setup::of(&session.inputs)) {
            self.set_up(session, setup, true);
        }
    }

    pub fn redo(&mut self, session: &mut Session) {
        if let Some(setup) = self.history.redo(Setup::of(&session.inputs)) {
            self.set_up(session, setup, true);
        }
    }

    fn set_up(&mut self, session: &mut Session, setup: Setup, begins_step: bool) {
        if begins_step {
            self.runs.keep_as_ghost(&session.inputs);
        }
        if setup.workload.as_deref() != session.inputs.source.workload() {
            session.view.selected_object = None;
        }
        setup.put_into(&mut session.inputs);
        // The same number would be another collection now.
        session.view.selected_pause = None;
        self.crash = None;
    }

    pub fn perform_gc(&mut self, session: &mut Session) {
        let at = session.view.cursor;
        if self.runs.shown().is_some_and(|shown| shown.can_collect_at(at)) {
            let mut setup = Setup::of(&session.inputs);
            setup.interventions.push(Intervention::PerformGc { at });
            self.change(session, setup, Gesture::Click);
            self.arrival = Some(Arrival::CollectionFrom(at));
        }
    }

    pub fn toggle_inside(&mut self, session: &Session) {
        let shown = self.runs.current(&session.inputs).filter(|_| self.stepper.is_none());
        self.stepper = shown.and_then(|shown| {
            let pause = playback::explained_pause(&session.view, &shown.run.timeline.pauses)?;
            self.playback.stop();
            Some(Stepper::new(&self.window, shown.run.clone(), pause, session.view.selected_object))
        });
    }

    pub fn go_on(&mut self, session: &mut Session) {
        session.inputs.limit = session.inputs.limit.extended();
        self.runs.drop_ghost();
    }

    pub fn run_again(&mut self) {
        self.crash = None;
        self.runs.forget_request();
    }
}

/// How many bytes two texts have in common at their start and their end.
fn shared_ends(old: &str, new: &str) -> usize {
    let start = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    (start + end).min(old.len().min(new.len()))
}

/// A sample's title and notes are wrong for another program. What a person has written stays.
fn forget_sample_words(session: &mut Session) {
    for (sample, &language) in
        crate::session::samples().iter().flat_map(|sample| Language::VARIANTS.iter().map(move |each| (sample, each)))
    {
        let text = Text::new(language);
        for (own, given) in
            [(&mut session.title, text.sample_title(sample.id)), (&mut session.notes, text.sample_notes(sample.id))]
        {
            if *own == given {
                own.clear();
            }
        }
    }
}
