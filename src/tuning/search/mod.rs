//! Looks for flags that meet goals in a heap no larger than a ceiling. The same question always gets the same answer.

mod candidate;
mod front;
mod patience;
mod recipe;
mod walk;

pub use candidate::Candidate;
pub use recipe::collectors_of;

use super::Goals;
use crate::jvm::{self, Collector, CommandLine, Machine};
use crate::simulation::{Inputs, Refusal};
use crate::timeline::Figure;
use crate::units::Bytes;
use patience::Patience;
use walk::Walk;

/// Advice must also hold with this share of its heap taken away, so that it stands clear of a cliff.
pub const SPARE_HEAP: f64 = 0.2;

/// The collector's times are estimates, so advice must hold with its work taking this many times as long.
pub fn margin(machine: Machine) -> f64 {
    if machine.calibration.is_plain() { 2.0 } else { 1.5 }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub inputs: Inputs,
    /// Without one for memory, the ceiling is the present heap.
    pub goals: Goals,
    pub collectors: Vec<Collector>,
    /// Whether heaps below the present one are left untried. See [`Fit::may_hide_live_data`](super::Fit).
    pub keeps_heap: bool,
}

/// Whoever waits for a search. It is called from many threads.
pub trait Watcher: Sync {
    fn is_cancelled(&self) -> bool {
        false
    }

    fn has_tried(&self, _runs: usize) {}
}

impl Watcher for () {}

#[derive(Clone, Debug)]
pub enum Advice {
    /// The shortest line that was found to meet the goals with both margins.
    Meets(Candidate),
    /// It meets them as estimated, and comes nearest to the margins.
    Barely(Candidate),
    /// The nearest miss.
    Misses(Candidate),
    /// Every run ran out of memory or did little but collect.
    NothingEnds,
    /// No run lasted until its first collection.
    TooShort,
    NoGoals,
}

impl Advice {
    pub fn candidate(&self) -> Option<&Candidate> {
        match self {
            Self::Meets(candidate) | Self::Barely(candidate) | Self::Misses(candidate) => Some(candidate),
            Self::NothingEnds | Self::TooShort | Self::NoGoals => None,
        }
    }

    /// Its name in JSON and in messages.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Meets(_) => "meets",
            Self::Barely(_) => "barely",
            Self::Misses(_) => "misses",
            Self::NothingEnds => "nothing-ends",
            Self::TooShort => "too-short",
            Self::NoGoals => "no-goals",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Tuned {
    pub advice: Advice,
    /// The trade-off, by rising heap size.
    pub front: Vec<Candidate>,
    /// The flags that the search started from, unless they break down.
    pub present: Option<Candidate>,
    /// What stands for latency: that of requests where it is a goal, or else the longest pause.
    pub latency: Figure,
    pub ceiling: Bytes,
    pub runs: usize,
    /// The runs that were left out, since they were over before their first collection.
    pub untested: usize,
}

impl Tuned {
    /// What the front weighs against the size of the heap.
    pub fn figures(&self) -> [Figure; 3] {
        front::figures(self.latency)
    }
}

impl Search {
    pub fn new(inputs: Inputs, goals: Goals) -> Self {
        Self { collectors: collectors_of(inputs.jdk), inputs, goals, keeps_heap: false }
    }

    /// `None` once it is cancelled, which takes milliseconds.
    pub fn run(&self, watcher: &dyn Watcher) -> Result<Option<Tuned>, Refusal> {
        let Inputs { source, flags, jdk, machine, .. } = &self.inputs;
        let heap = jvm::resolve(&CommandLine::parse(flags), *jdk, *machine).map_err(Refusal::Flags)?.heap.max;
        let present = Candidate::attempt(&self.inputs, heap, Patience::LONG, watcher)?;
        let asked = self.goals.memory.unwrap_or(heap).min(machine.ram);
        // Collectors round a heap up to their regions, of which they have a thousand or more where these exceed 2 MB.
        let grain = Bytes::new((asked.get() >> 10).next_power_of_two()).max(Bytes::mib(2));
        let ceiling = asked.align_down(grain).max(grain);
        let floor = if self.keeps_heap { heap.min(ceiling) } else { Bytes::ZERO };
        let has_requests = source.workload().is_some_and(|workload| workload.requests.is_some());
        let latency =
            if has_requests && self.goals.latency_p99.is_some() { Figure::LatencyP99 } else { Figure::LongestPause };

        let mut walk = Walk::new(self, floor..=ceiling, watcher);
        walk.explore();
        let all: Vec<_> = walk.candidates().into_iter().map(|pair| pair.1).collect();
        let front = front::of(&all, latency).into_iter().cloned().collect();
        let advice = walk.advice();
        let tuned =
            Tuned { advice, front, present, latency, ceiling, untested: walk.untested(), runs: walk.runs.into_inner() };
        Ok((!watcher.is_cancelled()).then_some(tuned))
    }
}
