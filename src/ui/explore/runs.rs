//! Keeps a run that matches the inputs, and the one before it as a ghost.

use super::pace::Pace;
use crate::java;
use crate::simulation::{self, Inputs, Keep, Outcome, Refusal, Run, Source};
use crate::tuning::findings::{self, Finding, Subject};
use crate::tuning::{Depth, Measured};
use crate::ui::plots::Plotted;
use crate::ui::worker::{Crash, Job, Task, Worker};
use crate::units::Time;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A run that is out of date may go on this long. Were it stopped at once, a steady drag would never see one end.
const GRACE: Duration = Duration::from_millis(120);
/// A workload's axis should not jump about during a drag, so it is given time to end, and shown only then.
const WORKLOAD_GRACE: Duration = Duration::from_millis(900);
const PARTIAL_INTERVAL: Duration = Duration::from_millis(200);

/// A run, whole or so far, made ready to draw.
pub struct Shown {
    pub run: Arc<Run>,
    pub plotted: Plotted,
    pub pace: Pace,
    pub measured: Measured,
    pub findings: Vec<Finding>,
    /// What else the program could start from, where a method was chosen.
    pub methods: Vec<String>,
}

impl Shown {
    fn new(run: Run, methods: &[String]) -> Self {
        let run = Arc::new(run);
        let is_even = matches!(run.outcome, Outcome::Running) || run.inputs.source.workload().is_some();
        let pace = if is_even { Pace::Even(run.timeline.end) } else { Pace::of(&run) };
        Self {
            plotted: Plotted::new(&run.timeline),
            pace,
            measured: Measured::of(&run, Depth::Figures),
            findings: findings::find(&Subject::of_run(&run)),
            methods: methods.to_vec(),
            run,
        }
    }

    pub fn is_whole(&self) -> bool {
        !matches!(self.run.outcome, Outcome::Running)
    }

    pub fn end(&self) -> Time {
        self.run.timeline.end
    }

    /// A JVM that has exited cannot be asked to collect.
    pub fn can_collect_at(&self, at: Time) -> bool {
        at < self.end()
    }
}

struct Request {
    inputs: Inputs,
    /// A partial run that ends before this would show less than the picture that it replaces.
    cursor: Time,
}

enum Reply {
    Run(Box<Shown>),
    Refused(Box<Refused>),
}

pub struct Refused {
    pub inputs: Inputs,
    pub refusal: Refusal,
}

pub struct Runs {
    worker: Worker<Request, Reply>,
    requested: Option<Inputs>,
    shown: Option<Arc<Shown>>,
    ghost: Option<Arc<Shown>>,
    /// The run on show belongs to a session that has been closed.
    is_foreign: bool,
    pub refused: Option<Box<Refused>>,
}

impl Runs {
    pub fn new(window: &egui::Context) -> Self {
        let worker = Worker::spawn(window, Task::Run, record);
        Self { worker, requested: None, shown: None, ghost: None, is_foreign: false, refused: None }
    }

    pub fn shown(&self) -> Option<&Shown> {
        self.shown.as_deref()
    }

    /// The run on show, if it is the one that `inputs` ask for.
    pub fn current(&self, inputs: &Inputs) -> Option<&Shown> {
        self.shown().filter(|shown| !self.is_foreign && shown.run.inputs == *inputs)
    }

    pub fn ghost(&self) -> Option<&Shown> {
        let shown = self.shown()?;
        self.ghost.as_deref().filter(|ghost| ghost.run.inputs != shown.run.inputs)
    }

    pub fn end(&self) -> Time {
        self.shown().map_or(Time::ZERO, Shown::end)
    }

    /// Half a run would make every figure look changed, so then the older ghost stays.
    pub fn keep_as_ghost(&mut self, inputs: &Inputs) {
        if self.shown().is_some_and(|shown| shown.is_whole() && shown.run.inputs.source == inputs.source) {
            self.ghost = self.shown.clone();
        }
    }

    pub fn drop_ghost(&mut self) {
        self.ghost = None;
    }

    pub fn start_over(&mut self) {
        (self.requested, self.ghost, self.refused, self.is_foreign) = (None, None, None, true);
    }

    pub fn is_foreign(&self) -> bool {
        self.is_foreign
    }

    pub fn forget_request(&mut self) {
        self.requested = None;
    }

    pub fn request(&mut self, inputs: &Inputs, cursor: Time) {
        if self.requested.as_ref() != Some(inputs) {
            self.requested = Some(inputs.clone());
            self.worker.request(Request { inputs: inputs.clone(), cursor });
        }
    }

    pub fn is_working(&self, inputs: &Inputs) -> bool {
        self.worker.is_busy() || self.requested.as_ref() != Some(inputs)
    }

    pub fn receive(&mut self, inputs: &Inputs) -> Result<(), Crash> {
        while let Some(reply) = self.worker.receive() {
            // While a value of a workload is dragged, the run of a moment ago is better than none.
            let is_edited = !self.is_foreign && inputs.source.workload().is_some();
            match reply? {
                Reply::Run(shown) if is_edited || shown.run.inputs.source == inputs.source => {
                    (self.shown, self.refused, self.is_foreign) = (Some(shown.into()), None, false);
                }
                Reply::Refused(refused) if refused.inputs == *inputs => {
                    self.refused = Some(refused);
                    self.shown.take_if(|_| self.is_foreign);
                }
                Reply::Run(_) | Reply::Refused(_) => {}
            }
        }
        Ok(())
    }
}

/// The methods of the last source, which a change of flags need not list again.
type Listed = Option<(Source, Vec<String>)>;

fn record(listed: &mut Listed, Request { inputs, cursor }: Request, job: &Job<Reply>) {
    listed.take_if(|(source, _)| *source != inputs.source);
    let (_, methods) = listed.get_or_insert_with(|| {
        let methods = match &inputs.source {
            Source::Java { code, method: Some(_) } => java::entry_points(code),
            _ => Vec::new(),
        };
        (inputs.source.clone(), methods)
    });
    let started = Instant::now();
    let grace = if inputs.source.workload().is_some() { WORKLOAD_GRACE } else { GRACE };
    let mut next_partial = started + PARTIAL_INTERVAL.max(grace);
    let mut is_cancelled = false;
    let recorded = simulation::record(&inputs, Keep::Checkpoints, &mut |progress| {
        let now = Instant::now();
        if job.is_superseded() && now > started + grace {
            is_cancelled = true;
            return ControlFlow::Break(());
        }
        if now >= next_partial {
            let partial = progress.run();
            if partial.timeline.end >= cursor || now > started + 4 * PARTIAL_INTERVAL {
                job.reply(Reply::Run(Box::new(Shown::new(partial, methods))));
            }
            // Copying grows with the run; it must stay a small part of the work.
            next_partial = Instant::now() + PARTIAL_INTERVAL.max(10 * now.elapsed());
        }
        ControlFlow::Continue(())
    });
    match recorded {
        _ if is_cancelled => {}
        Ok(run) => job.reply(Reply::Run(Box::new(Shown::new(run, methods)))),
        Err(refusal) => job.reply(Reply::Refused(Box::new(Refused { inputs, refusal }))),
    }
}
