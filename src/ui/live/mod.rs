//! Real runs that go on while they are shown: a log that is followed, or a JVM that is watched.

mod feed;
mod picker;
mod remote;

pub use picker::Picker;

use super::action::Action;
use super::theme::colors;
use crate::hotspot::live::WatchError;
use crate::session::{FollowedLog, Halt, RealRun, WatchedJvm};
use crate::text::{Explanation, Text};
use crate::tr;
use egui::{Align, Label, Layout, RichText, Sense, Ui, Vec2, vec2};
use feed::{Feed, Stop};
use remote::{Remote, Request};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub enum LiveAction {
    OpenList,
    CloseList,
    /// Goes on following or watching, or stops.
    Switch(bool),
    BackToNow,
    PerformGc,
    DumpHeap(PathBuf),
}

enum State {
    On,
    Off,
    Stopped(Stop),
}

pub struct Live {
    feed: Feed,
    state: State,
    /// For a JVM.
    remote: Option<Remote>,
    /// Most logs are history, and then nothing is said about following them.
    has_grown: bool,
}

impl Live {
    /// `None` for a run that is over. Only the list of JVMs gives `watched`, so opening a session touches no process.
    pub fn of(window: &egui::Context, real: &RealRun, watched: Option<WatchedJvm>) -> Option<Self> {
        let (remote, feed) = match watched {
            Some(watched) => (Some(Remote::new(window, watched.jvm().clone())), Feed::start(window, watched)),
            None => (None, Feed::start(window, FollowedLog::of(real)?)),
        };
        Some(Self { feed, state: State::On, has_grown: remote.is_some(), remote })
    }

    pub fn is_working(&self) -> bool {
        self.remote.as_ref().is_some_and(Remote::is_busy)
    }

    pub fn has_grown(&self) -> bool {
        self.has_grown
    }

    /// The run as it is now, if it has grown.
    pub fn receive(&mut self) -> Option<RealRun> {
        let news = self.feed.take();
        self.remote.iter_mut().for_each(Remote::receive);
        self.has_grown |= news.real.is_some() || news.stop.is_some();
        if let Some(stop) = news.stop {
            self.state = State::Stopped(stop);
        }
        news.real
    }

    pub fn take_dump(&mut self) -> Option<PathBuf> {
        self.remote.as_mut()?.take_dump()
    }

    pub fn apply(&mut self, action: LiveAction) {
        match (action, &mut self.remote) {
            (LiveAction::Switch(is_on), _) if !matches!(self.state, State::Stopped(_)) => {
                self.feed.switch(is_on);
                self.state = if is_on { State::On } else { State::Off };
            }
            (LiveAction::PerformGc, Some(remote)) => remote.ask(Request::PerformGc),
            (LiveAction::DumpHeap(path), Some(remote)) => remote.ask(Request::DumpHeap(path)),
            _ => {}
        }
    }

    /// One row: what is going on, and what can be done about it.
    pub fn bar(&self, ui: &mut Ui, real: &RealRun, is_behind: bool, text: Text, actions: &mut Vec<Action>) {
        let (subject, colors) = (if self.remote.is_some() { "watch" } else { "follow" }, colors(ui));
        let facts = real.recording().map(|recording| recording.facts());
        let name = facts.map_or_else(String::new, |facts| text.jvm_name(&facts.main, facts.pid));
        let say = |state: &str| tr!(text, &format!("{subject}-{state}"), name = &name);
        let (message, colour) = match &self.state {
            State::On => (say("on"), colors.accent),
            State::Off => (say("off"), colors.weak),
            State::Stopped(Stop::Halted(Halt::Jvm(WatchError::Ended))) => (say("ended"), colors.warning),
            State::Stopped(Stop::Crashed(crash)) => (format!("{} {}", say("off"), crash.message(text)), colors.error),
            State::Stopped(Stop::Halted(halt)) => {
                let cause = match halt {
                    Halt::Jvm(error) => text.watch_error(facts.map_or(0, |facts| facts.pid), *error),
                    Halt::Log(error) => text.session_error(error),
                };
                (format!("{} {}", say("off"), sentence(cause)), colors.error)
            }
        };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
            if !matches!(self.state, State::Stopped(_)) {
                let is_on = matches!(self.state, State::On);
                if ui.button(say(if is_on { "stop" } else { "resume" })).clicked() {
                    actions.push(Action::Live(LiveAction::Switch(!is_on)));
                }
                if let Some(remote) = self.remote.as_ref().filter(|_| is_on) {
                    remote.buttons(ui, text, actions);
                }
                if is_on && is_behind && ui.button(tr!(text, "follow-now")).clicked() {
                    actions.push(Action::Live(LiveAction::BackToNow));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (dot, _) = ui.allocate_exact_size(Vec2::splat(10.0), Sense::hover());
                ui.painter().circle_filled(dot.center(), 4.0, colour);
                ui.add(Label::new(RichText::new(message).color(colour)).truncate());
                if let Some(remote) = &self.remote {
                    ui.add_space(8.0);
                    remote.outcome(ui, text);
                }
            });
        });
    }
}

fn sentence(Explanation { cause, fix }: Explanation) -> String {
    fix.map_or_else(|| cause.clone(), |fix| format!("{cause} {fix}"))
}
