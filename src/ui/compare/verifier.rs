//! Takes the session to a real JVM. Only the button of the question, in `consent`, starts the person's code.

use super::Tuning;
use super::consent::{self, Answer};
use super::overlay::Overlay;
use super::screen::Facts;
use crate::hotspot::verify::{Installed, Plan, VerifyError};
use crate::simulation::Inputs;
use crate::text::Text;
use crate::tr;
use crate::tuning::Verified;
use crate::ui::action::Action;
use crate::ui::focus::Keyed;
use crate::ui::theme::colors;
use crate::ui::widgets::{crashed, explanation, modal};
use crate::ui::worker::{Crash, Task, Worker};
use crate::units::Time;
use egui::{Grid, ScrollArea, Ui, vec2};
use std::path::PathBuf;
use std::time::{Duration, Instant};

enum Request {
    Plan(Box<Inputs>, Option<PathBuf>),
    Run(Box<Plan>),
    Stop,
}

enum Stage {
    Closed,
    /// `None` while the JDK is asked for its version.
    Asking(Option<Result<Box<Plan>, VerifyError>>),
    Running {
        since: Instant,
    },
    /// The real column is pinned as the result is first shown.
    Ended {
        result: Result<Box<Verified>, VerifyError>,
        is_pinned: bool,
    },
    Crashed(Crash),
}

pub struct Verifier {
    /// Only `None` while it is dropped.
    worker: Option<Worker<Request, Stage>>,
    stage: Stage,
    form: consent::Form,
    overlay: Overlay,
}

impl Verifier {
    pub fn new(window: &egui::Context) -> Self {
        let worker = Worker::spawn(window, Task::Verify, |(): &mut (), request, job| {
            let is_cancelled = || job.is_superseded();
            let stage = match request {
                Request::Plan(inputs, chosen) => {
                    let jdk = Installed::find(chosen.as_deref(), &is_cancelled);
                    Stage::Asking(Some(jdk.and_then(|jdk| Plan::new(&inputs, jdk, None)).map(Box::new)))
                }
                Request::Run(plan) => {
                    Stage::Ended { result: Verified::run(&plan, &is_cancelled).map(Box::new), is_pinned: false }
                }
                Request::Stop => return,
            };
            if !is_cancelled() {
                job.reply(stage);
            }
        });
        Self { worker: Some(worker), stage: Stage::Closed, form: consent::Form::default(), overlay: Overlay::default() }
    }

    pub fn receive(&mut self) {
        while let Some(reply) = self.worker.as_mut().and_then(Worker::receive) {
            if !matches!(self.stage, Stage::Closed) {
                self.stage = reply.unwrap_or_else(Stage::Crashed);
            }
        }
    }

    pub fn is_working(&self) -> bool {
        self.worker.as_ref().is_some_and(Worker::is_busy)
    }

    fn request(&mut self, request: Request, stage: Stage) {
        self.worker.iter().zip([request]).for_each(|(worker, request)| worker.request(request));
        self.stage = stage;
    }

    fn plan(&mut self, inputs: &Inputs) {
        let (inputs, chosen) = self.form.asked(inputs);
        self.request(Request::Plan(Box::new(inputs), chosen), Stage::Asking(None));
    }

    pub fn button(&mut self, ui: &mut Ui, inputs: &Inputs, text: Text) {
        if let Stage::Running { since } = self.stage {
            ui.request_repaint_after(Duration::from_millis(250));
            if ui.button(tr!(text, "verify-stop")).clicked() {
                self.request(Request::Stop, Stage::Closed);
            }
            ui.weak(tr!(text, "verify-running", time = Time::from_secs(since.elapsed().as_secs())));
        } else if ui.button(tr!(text, "verify-open")).on_hover_text(tr!(text, "verify-open-help")).clicked() {
            self.plan(inputs);
        }
    }

    /// The question or the result, above the screen.
    pub fn show(&mut self, ui: &Ui, facts: Facts, actions: &mut Vec<Action>) {
        let (answer, is_dismissed) = match &mut self.stage {
            Stage::Closed | Stage::Running { .. } => return,
            Stage::Asking(plan) => modal(ui, "verify", 780.0, |ui| self.form.show(ui, plan.as_ref(), facts, actions)),
            Stage::Crashed(crash) => modal(ui, "verify-crashed", 460.0, |ui| {
                let is_retried = crashed(ui, crash, facts.text).then_some(Answer::PlanAgain);
                ui.button(tr!(facts.text, "window-close")).clicked().then_some(Answer::Close).or(is_retried)
            }),
            Stage::Ended { result, is_pinned } => {
                if let (Ok(verified), false) = (&*result, std::mem::replace(is_pinned, true)) {
                    actions.push(Action::Tune(Tuning::PinLogs(facts.text.pins_to_keep(verified))));
                }
                modal(ui, "verified", 940.0, |ui| {
                    ui.heading(tr!(facts.text, "verify-result"));
                    match result {
                        Ok(verified) => agreement(ui, verified, &mut self.overlay, facts),
                        Err(error) => explanation(ui, &facts.text.verify_error(error)),
                    }
                    ui.button(tr!(facts.text, "window-close")).clicked().then_some(Answer::Close)
                })
            }
        };
        match answer.or(is_dismissed.then_some(Answer::Close)) {
            Some(Answer::Run(plan)) => self.request(Request::Run(plan), Stage::Running { since: Instant::now() }),
            Some(Answer::PlanAgain) => self.plan(&facts.session.inputs),
            Some(Answer::Close) => self.request(Request::Stop, Stage::Closed),
            None => {}
        }
    }
}

/// Waits the few milliseconds that it takes to kill the JVM and remove its folder, since the window may be closing.
impl Drop for Verifier {
    fn drop(&mut self) {
        let is_running = matches!(self.stage, Stage::Running { .. });
        self.request(Request::Stop, Stage::Closed);
        self.worker.take().filter(|_| is_running).into_iter().for_each(Worker::finish);
    }
}

fn agreement(ui: &mut Ui, verified: &Verified, overlay: &mut Overlay, facts: Facts) {
    let (text, height) = (facts.text, (ui.content_rect().height() - 180.0).min(380.0));
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.columns(2, |columns| {
        ScrollArea::both().max_height(height).keyed(&mut columns[0], text, |ui| {
            ui.set_max_width(ui.clip_rect().width().min(440.0));
            text.verify_ending(verified).into_iter().for_each(|line| drop(ui.add(egui::Label::new(line).wrap())));
            Grid::new("errors").striped(true).spacing([12.0, 3.0]).show(ui, |ui| {
                for (index, row) in text.verify_table(verified, &facts.session.goals).into_iter().enumerate() {
                    let colour = if index == 0 { colors(ui).accent } else { colors(ui).text };
                    row.into_iter().for_each(|cell| drop(ui.colored_label(colour, cell)));
                    ui.end_row();
                }
            });
            ui.add(egui::Label::new(egui::RichText::new(tr!(text, "verify-pinned")).weak()).wrap());
        });
        let (logs, size) = (&text.verified_pins(verified), vec2(columns[1].available_width(), height));
        columns[1].allocate_ui(size, |ui| overlay.show(ui, Facts { contenders: &[], trials: &[], logs, ..facts }));
    });
}
