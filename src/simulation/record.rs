//! Running inputs to their end, or to a limit.

use super::checkpoints::Checkpoints;
use super::sampler::Sampler;
use super::state::{Standing, State};
use super::{Inputs, Limit};
use crate::heap::Ending;
use crate::java::{CompileError, Execution};
use crate::jvm::{self, CommandLine, FlagError, Settings};
use crate::timeline::Timeline;
use crate::units::Time;
use crate::workload;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// The program runs this long at a time, between looks at the limits.
const SLICE: Time = Time::from_nanos(250_000);
const WORKLOAD_SLICE: Time = Time::from_secs(600);
/// Bounds the steps of a slice in which time hardly moves.
const MOST_STEPS: usize = 10_000;
/// Judging a cohort costs this computer about as much as this many statements.
const STATEMENTS_PER_COHORT: u64 = 5;
/// For so many statements, a workload may thrash on towards its `OutOfMemoryError`.
const QUICK_RUN: u64 = Limit::STATEMENTS / 25;
const PROGRESS_EVERY: Duration = Duration::from_millis(3);

/// Why inputs cannot be run.
#[derive(Clone, Debug)]
pub enum Refusal {
    Flags(FlagError),
    Java(CompileError),
    Workload(workload::Flaw),
    /// One of Tenure's own options, which are about single objects, was given for a workload.
    NeedsProgram {
        option: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitReached {
    Time(Time),
    Statements(u64),
    Paused(Time),
    Pauses(usize),
    /// In a workload, so many pauses in a row took [`Limit::THRASHING`] of the time.
    Thrashing(usize),
    /// A workload's events, and the cohorts that its collections went through, counted as statements.
    Steps(u64),
    /// Going on cannot help with these two.
    HostMemory,
    Pieces,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Running,
    Completed,
    OutOfMemory {
        message: String,
    },
    Exception {
        description: String,
    },
    /// Every thread waits for something that cannot come.
    Deadlock,
    /// A marking without a barrier missed an object in use. The run stops before that is freed.
    LostObject(Box<crate::timeline::LostObject>),
    Limit(LimitReached),
}

impl Outcome {
    pub fn can_continue(&self) -> bool {
        matches!(self, Self::Limit(limit) if !matches!(limit, LimitReached::HostMemory | LimitReached::Pieces))
    }
}

/// What a recording keeps. Without checkpoints a replay still works, but from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Timeline,
    Checkpoints,
}

#[derive(Clone)]
pub struct Run {
    pub inputs: Inputs,
    pub settings: Settings,
    pub has_regions: bool,
    pub timeline: Timeline,
    pub outcome: Outcome,
    /// When the first `OutOfMemoryError` was thrown, caught or not.
    pub out_of_memory_at: Option<Time>,
    pub stdout: String,
    /// Standard output and standard error, interleaved.
    pub console: String,
    pub(super) checkpoints: Checkpoints,
}

/// A recording under way.
#[derive(Clone, Copy)]
pub struct Progress<'a>(&'a Recording);

impl Progress<'_> {
    /// Its events so far. Its end is not set yet.
    pub fn timeline(&self) -> &Timeline {
        &self.0.run.timeline
    }

    /// A copy of the run so far.
    pub fn run(&self) -> Run {
        finish(self.0.run.clone(), &self.0.state, Outcome::Running, self.0.state.now())
    }
}

struct Recording {
    run: Run,
    state: State,
    sampler: Sampler,
}

/// Once `is_cancelled`, the run so far comes back as still `Running`.
pub fn record_unless(inputs: &Inputs, keep: Keep, is_cancelled: impl Fn() -> bool) -> Result<Run, Refusal> {
    record(inputs, keep, &mut |_| if is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
}

/// `progress` is called every few milliseconds. If it breaks, the run so far comes back as still `Running`.
pub fn record(
    inputs: &Inputs,
    keep: Keep,
    progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Run, Refusal> {
    let mut recording = Recording::start(inputs)?;
    let mut reported = Instant::now();
    let outcome = loop {
        let pauses = recording.run.timeline.pauses.len();
        if let Some(outcome) = recording.advance() {
            break outcome;
        }
        let Recording { run, state, .. } = &mut recording;
        if keep == Keep::Checkpoints {
            run.checkpoints.offer(state, run.timeline.pauses.len() > pauses);
        }
        if reported.elapsed() >= PROGRESS_EVERY {
            if progress(Progress(&recording)).is_break() {
                break Outcome::Running;
            }
            reported = Instant::now();
        }
    };
    let end = recording.conclude(&outcome);
    Ok(finish(recording.run, &recording.state, outcome, end))
}

fn finish(mut run: Run, state: &State, outcome: Outcome, end: Time) -> Run {
    let driver = &state.actors.driver;
    run.timeline.end = end;
    run.timeline.cpus = Some(run.settings.machine.cpus);
    run.timeline.requests = run.inputs.source.workload().and_then(|workload| workload.requests_until(end));
    Run {
        outcome,
        out_of_memory_at: state.actors.out_of_memory_at,
        stdout: driver.program().map(Execution::output).unwrap_or_default(),
        console: driver.console(),
        ..run
    }
}

impl Recording {
    fn start(inputs: &Inputs) -> Result<Self, Refusal> {
        let settings =
            jvm::resolve(&CommandLine::parse(&inputs.flags), inputs.jdk, inputs.machine).map_err(Refusal::Flags)?;
        let mut state = State::start(inputs, &settings)?;
        let run = Run {
            inputs: inputs.clone(),
            settings,
            has_regions: state.actors.collector.region_table().is_some(),
            timeline: Timeline::default(),
            outcome: Outcome::Running,
            out_of_memory_at: None,
            stdout: String::new(),
            console: String::new(),
            checkpoints: Checkpoints::new(&mut state),
        };
        let mut recording = Self { run, state, sampler: Sampler::default() };
        recording.sample();
        Ok(recording)
    }

    fn sample(&mut self) {
        self.sampler.add(&mut self.run.timeline.samples, self.state.now(), self.state.occupancy());
    }

    /// Tells where the run ends, and takes the turns that a replay would still take up to there.
    fn conclude(&mut self, outcome: &Outcome) -> Time {
        // A statement may go past the limit, and the collector has no turns in that stretch.
        let end = if let Outcome::Limit(LimitReached::Time(end)) = *outcome { end } else { self.state.now() };
        while *outcome != Outcome::Running && self.state.step(end, &mut self.run.timeline) {}
        self.sampler.add(&mut self.run.timeline.samples, end, self.state.occupancy());
        end
    }

    /// Runs one slice, or up to the next pause. Gives the outcome once there is one.
    fn advance(&mut self) -> Option<Outcome> {
        let limit = self.run.inputs.limit;
        let stretches = u64::from(limit.stretches.max(1));
        let (slice, longest, most_paused) = match self.run.inputs.source.workload() {
            Some(workload) => (WORKLOAD_SLICE, workload.duration, Limit::PAUSED.max(workload.duration * 10)),
            None => (SLICE, Limit::TIME * stretches, Limit::PAUSED),
        };
        let end = limit.until.unwrap_or(longest);
        let wakes_at = self.state.actors.driver.wakes_at().filter(|_| self.state.actors.standing == Standing::Asleep);
        let until = (wakes_at.unwrap_or(self.state.now()) + slice).min(end);
        let pauses = self.run.timeline.pauses.len();
        let (mut has_more, mut steps) = (true, 0..MOST_STEPS);
        while has_more && self.run.timeline.pauses.len() == pauses && steps.next().is_some() {
            let is_allocating = matches!(self.state.actors.standing, Standing::Allocating(_) | Standing::Reserving(..))
                && self.state.now() <= until;
            if is_allocating {
                self.sample();
            }
            has_more = self.state.step(until, &mut self.run.timeline);
            if is_allocating {
                self.sample();
            }
        }

        let actors = &self.state.actors;
        Some(Outcome::Limit(if self.state.heap.is_exhausted() {
            LimitReached::HostMemory
        } else if self.state.heap.is_splintered() {
            LimitReached::Pieces
        } else if let (Standing::Ended(ending), false) = (&actors.standing, has_more) {
            return Some(ending.clone().into());
        } else if until == end && !has_more {
            LimitReached::Time(end)
        } else if let Some(limit) = self.workload_limit(stretches) {
            limit
        } else if !self.state.heap.streams && actors.driver.statements() >= Limit::STATEMENTS * stretches {
            LimitReached::Statements(Limit::STATEMENTS * stretches)
        } else if actors.paused >= most_paused * stretches {
            LimitReached::Paused(most_paused * stretches)
        } else if actors.pauses >= Limit::PAUSES * stretches as usize {
            LimitReached::Pauses(Limit::PAUSES * stretches as usize)
        } else {
            return None;
        }))
    }

    /// A workload's pauses may cover far more time than this computer can simulate in a few seconds.
    fn workload_limit(&self, stretches: u64) -> Option<LimitReached> {
        self.run.inputs.source.workload()?;
        let steps = self.state.actors.driver.statements() + self.state.heap.cohorts_judged() * STATEMENTS_PER_COHORT;
        let (most, streak) = (Limit::STATEMENTS * stretches, Limit::STREAK * stretches as usize);
        if steps >= most {
            return Some(LimitReached::Steps(most));
        } else if steps < QUICK_RUN * stretches {
            return None;
        }
        let pauses = &self.run.timeline.pauses;
        let (first, last) = (&pauses[pauses.len().checked_sub(streak + 1)?], pauses.last()?);
        let running = (last.at - first.at).share_of(last.uptime - first.uptime);
        (1.0 - running > Limit::THRASHING).then_some(LimitReached::Thrashing(streak))
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Completed => Self::Completed,
            Ending::OutOfMemory { message } => Self::OutOfMemory { message },
            Ending::Exception { description } => Self::Exception { description },
            Ending::Deadlock => Self::Deadlock,
            Ending::LostObject(lost) => Self::LostObject(lost),
        }
    }
}
