//! What if: a workload fitted to the real run, shown in the Explore screen with that run behind it.

mod strip;

use super::explore::{Explorer, RealGhost};
use super::plots::Plotted;
use super::worker::{Crash, Task, Worker};
use crate::session::{RealRun, Session};
use crate::simulation::{Inputs, Refusal};
use crate::text::Text;
use crate::tr;
use crate::tuning::findings::Change;
use crate::tuning::{self, Depth, Fit, LogPin, Prediction, TooThin, Unfit};
use std::sync::Arc;

#[derive(Clone, Copy, Debug)]
pub enum WhatIfAction {
    /// From the real run as it is now. The flags stay, and it can be undone.
    FitAgain,
    /// Lets go of the log, which may be too large to save.
    KeepWorkload,
}

struct Fitted {
    fit: Arc<Fit>,
    ghost: Arc<RealGhost>,
    figures: LogPin,
}

/// With the inputs that it is for.
type Predicted = (Inputs, Result<Prediction, Refusal>);

enum State {
    Unasked,
    Fitting,
    Fitted(Box<Fitted>),
    TooThin(TooThin),
    Crashed(Crash),
}

/// What becomes of a workload that the session has already, when a fit arrives.
#[derive(Clone, Copy, PartialEq)]
enum Adoption {
    /// It was saved here, and perhaps edited.
    Keep,
    ReplaceWorkload,
    /// The fit is of another JVM, with flags of its own.
    ReplaceAll,
}

pub struct WhatIf {
    fitter: Worker<(RealRun, usize), Result<Box<Fitted>, TooThin>>,
    predictor: Worker<(Arc<Fit>, Inputs), Predicted>,
    state: State,
    /// Which of the log's runs was asked for.
    jvm_run: usize,
    adoption: Adoption,
    /// The remedy of a finding, to be tried once there is a fit.
    to_try: Option<Vec<Change>>,
    requested: Option<Inputs>,
    predicted: Option<Predicted>,
}

impl WhatIf {
    pub fn new(window: &egui::Context) -> Self {
        let fitter = Worker::spawn(window, Task::Fit, |(): &mut (), (real, index): (RealRun, usize), job| {
            let run = real.run(index);
            match tuning::fit(run, || job.is_superseded()) {
                Ok(fit) => {
                    let (figures, plotted) = (LogPin::of(String::new(), run), Plotted::new(&run.timeline));
                    let ghost = Arc::new(RealGhost { real: real.clone(), index, plotted });
                    job.reply(Ok(Box::new(Fitted { fit: Arc::new(fit), ghost, figures })));
                }
                Err(Unfit::TooThin(lack)) => job.reply(Err(lack)),
                Err(Unfit::Cancelled) => {}
            }
        });
        let predictor = Worker::spawn(window, Task::Predict, |(): &mut (), (fit, inputs): (Arc<Fit>, Inputs), job| {
            if let Some(prediction) = fit.predict(&inputs, Depth::Series, || job.is_superseded()) {
                job.reply((inputs, prediction));
            }
        });
        let (state, jvm_run) = (State::Unasked, 0);
        Self {
            fitter,
            predictor,
            state,
            jvm_run,
            adoption: Adoption::Keep,
            to_try: None,
            requested: None,
            predicted: None,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.fit().is_some()
    }

    pub fn fit(&self) -> Option<&Fit> {
        if let State::Fitted(fitted) = &self.state { Some(&fitted.fit) } else { None }
    }

    pub fn is_working(&self) -> bool {
        self.fitter.is_busy() || self.predictor.is_busy()
    }

    pub fn try_flags(&mut self, changes: Vec<Change>) {
        self.to_try = Some(changes);
    }

    pub fn fit_again(&mut self) {
        (self.state, self.adoption) = (State::Unasked, Adoption::ReplaceWorkload);
    }

    pub fn recover(&mut self) {
        if matches!(self.state, State::Crashed(_)) {
            self.state = State::Unasked;
        }
    }

    /// Comes in each frame in which the mode is on show.
    pub fn follow(&mut self, session: &mut Session, explorer: &mut Explorer, text: Text) {
        if session.view.jvm_run != self.jvm_run && !matches!(self.state, State::Unasked) {
            (self.state, self.adoption) = (State::Unasked, Adoption::ReplaceAll);
        }
        if let (State::Unasked, Some(real)) = (&self.state, &session.real) {
            self.fitter.request((real.clone(), session.view.jvm_run));
            (self.state, self.jvm_run) = (State::Fitting, session.view.jvm_run);
        }
        while let Some(reply) = self.fitter.receive() {
            self.state = match reply {
                Ok(Ok(fitted)) => {
                    self.adopt(&fitted, session, explorer, text);
                    State::Fitted(fitted)
                }
                Ok(Err(lack)) => State::TooThin(lack),
                Err(crash) => State::Crashed(crash),
            };
        }
        while let Some(reply) = self.predictor.receive() {
            match reply {
                Ok(predicted) => self.predicted = Some(predicted),
                Err(crash) => self.state = State::Crashed(crash),
            }
        }
        let State::Fitted(fitted) = &self.state else { return };
        if let Some(changes) = self.to_try.take() {
            explorer.try_flags(session, &changes);
        }
        if self.requested.as_ref() != Some(&session.inputs) {
            self.predictor.request((fitted.fit.clone(), self.requested.insert(session.inputs.clone()).clone()));
        }
    }

    fn adopt(&mut self, fitted: &Fitted, session: &mut Session, explorer: &mut Explorer, text: Text) {
        let (own, new) = (session.inputs.clone(), fitted.fit.inputs.clone());
        let adoption = own.source.workload().map(|_| self.adoption);
        match adoption {
            None => explorer.start_from(session, new),
            Some(Adoption::Keep) => explorer.start_from(session, own),
            Some(Adoption::ReplaceWorkload) => {
                explorer.change_to(session, Inputs { jdk: own.jdk, flags: own.flags, ..new })
            }
            Some(Adoption::ReplaceAll) => explorer.change_to(session, new),
        }
        explorer.set_against(fitted.ghost.clone());
        if adoption != Some(Adoption::Keep) {
            let name = tr!(text, "what-if-real-run");
            session.pinned_logs.retain(|pin| pin.name != name);
            session.pinned_logs.insert(0, fitted.figures.clone());
            session.pinned_logs[0].name = name;
        }
        (self.requested, self.predicted, self.adoption) = (None, None, Adoption::Keep);
    }
}
