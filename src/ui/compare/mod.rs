//! The Compare screen: pinned setups side by side, goals, a sweep of one flag, the search, and the real run.

mod chart;
mod consent;
mod curve;
mod front;
mod goals;
mod overlay;
mod pins;
mod screen;
mod sweep;
mod table;
mod trials;
mod tuner;
mod verifier;

pub use chart::{name as name_plot, plot as small_plot};
pub use goals::colour as goal_colour;
pub use pins::pin_button;
pub use screen::Part;

use crate::session::Session;
use crate::text::Text;
use crate::tr;
use crate::tuning::{Depth, Goals, LogPin, Pin};
use trials::Trials;

/// A change to the pins or the goals of the session.
#[derive(Clone, Debug)]
pub enum Tuning {
    Pin,
    PinCollectors,
    Rename(usize, String),
    Unpin(usize),
    PinLogs(Vec<LogPin>),
    UnpinLog(usize),
    SetGoals(Goals),
}

impl Tuning {
    pub fn apply(self, session: &mut Session, text: Text) {
        let Session { pins, pinned_logs, inputs, goals, .. } = session;
        match self {
            Self::Pin if pins.iter().any(|pin| pin.is_setup_of(inputs)) => {}
            Self::Pin => {
                let mut names = (pins.len() + 1..).map(|number| tr!(text, "compare-pin-name", number = number));
                let free = names.find(|name| pins.iter().all(|pin| pin.name != *name));
                pins.push(Pin::of(free.unwrap_or_default(), inputs));
            }
            Self::PinCollectors => pins.extend(Pin::of_each_collector(inputs, pins)),
            Self::Rename(index, name) => pins.get_mut(index).into_iter().for_each(|pin| pin.name.clone_from(&name)),
            Self::Unpin(index) if index < pins.len() => drop(pins.remove(index)),
            Self::PinLogs(logs) => pinned_logs.extend(logs),
            Self::UnpinLog(index) if index < pinned_logs.len() => drop(pinned_logs.remove(index)),
            Self::Unpin(_) | Self::UnpinLog(_) => {}
            Self::SetGoals(new) => *goals = new,
        }
    }
}

pub struct Comparer {
    trials: Trials,
    goals: goals::Form,
    overlay: overlay::Overlay,
    sweeper: sweep::Sweeper,
    tuner: tuner::Tuner,
    verifier: verifier::Verifier,
}

impl Comparer {
    pub fn new(window: &egui::Context) -> Self {
        let (goals, overlay) = Default::default();
        let (tuner, verifier) = (tuner::Tuner::new(window), verifier::Verifier::new(window));
        Self {
            trials: Trials::new(window, Depth::Series),
            goals,
            overlay,
            sweeper: sweep::Sweeper::new(window),
            tuner,
            verifier,
        }
    }

    /// Takes in what the workers have made. Comes before drawing, in every mode.
    pub fn receive(&mut self) {
        self.trials.receive();
        self.sweeper.trials.receive();
        self.tuner.receive();
        self.verifier.receive();
    }

    pub fn recover(&mut self) {
        self.trials.recover();
    }

    /// `fit` is where the workload comes from, if from a real run.
    pub fn follow_fit(&mut self, fit: Option<&crate::tuning::Fit>) {
        self.tuner.keeps_heap = fit.is_some_and(|fit| fit.may_hide_live_data());
    }

    pub fn is_working(&self) -> bool {
        self.trials.is_working()
            || self.sweeper.trials.is_working()
            || self.tuner.is_working()
            || self.verifier.is_working()
    }
}
