//! A simulated JVM at one instant, and the one step by which it moves on.

use super::Intervention;
use crate::collectors::{self, Allocation, Collector, World};
use crate::heap::Heap;
use crate::java::{Ending, Execution, Host, Program, Stop};
use crate::jvm::{Flag, Origin, Settings};
use crate::timeline::{Caller, Occupancy, Timeline};
use crate::units::{Bytes, Time};
use std::sync::Arc;

/// Where the program stands between two steps.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Running,
    AtStatement,
    Asleep,
    Allocating(Bytes),
    Collecting,
    Ended(Ending),
}

/// All of the state but the heap, which checkpoints store in their own way.
pub struct Actors {
    pub collector: Box<dyn Collector>,
    pub program: Execution,
    pub standing: Standing,
    pub paused: Time,
    pub pauses: usize,
    /// The instant of the collector's last turn.
    pub settled: Time,
    /// The Perform GC clicks still to come, latest first.
    clicks: Vec<Time>,
    allows_explicit_gc: bool,
}

impl Clone for Actors {
    fn clone(&self) -> Self {
        let (collector, program) = (self.collector.duplicate(), self.program.clone());
        Self { collector, program, standing: self.standing.clone(), clicks: self.clicks.clone(), ..*self }
    }
}

pub struct State {
    pub heap: Heap,
    pub actors: Actors,
}

impl State {
    /// `None` if the collector is not modelled.
    pub fn start(program: Arc<Program>, settings: &Settings, interventions: &[Intervention]) -> Option<Self> {
        let mut heap = Heap::new(settings.layout, settings.size(Flag::MaxDirectMemorySize));
        let collector = collectors::start(settings, &mut heap)?;
        if settings.origin(Flag::MaxDirectMemorySize) == Origin::Default {
            heap.direct.set_limit(collector.max_memory(&heap));
        }
        let mut clicks: Vec<_> = interventions.iter().map(|intervention| intervention.at()).collect();
        clicks.sort_by(|a, b| b.cmp(a));
        let actors = Actors {
            collector,
            program: Execution::start(program, &mut heap, settings),
            standing: Standing::Running,
            paused: Time::ZERO,
            pauses: 0,
            settled: Time::ZERO,
            clicks,
            allows_explicit_gc: !settings.is_on(Flag::DisableExplicitGC),
        };
        Some(Self { heap, actors })
    }

    pub fn now(&self) -> Time {
        self.actors.program.now()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.actors.standing, Standing::Ended(_))
    }

    pub fn occupancy(&self) -> Occupancy {
        self.actors.collector.occupancy(&self.heap)
    }

    /// Gives the program or the collector one turn. `false` if there is nothing left to do up to `until`.
    ///
    /// The turns are the same wherever `until` cuts them, which is what makes a replay equal its recording.
    pub fn step(&mut self, until: Time, timeline: &mut Timeline) -> bool {
        let now = self.now();
        let click = self.actors.clicks.last().copied();
        let event = click.into_iter().chain(self.actors.collector.next_event()).min();
        let is_at_rest = matches!(self.actors.standing, Standing::AtStatement | Standing::Asleep | Standing::Ended(_));
        if let Some(due) = event.filter(|&due| is_at_rest && due <= now && due.max(self.actors.settled) <= until) {
            if click == Some(due) {
                self.actors.clicks.pop();
                self.collect(due, Caller::Person, timeline);
            } else {
                self.in_world(due, timeline, |collector, world| collector.advance(world));
            }
            return true;
        }
        match self.actors.standing {
            Standing::Ended(_) => return false,
            Standing::Allocating(_) | Standing::Collecting if now > until => return false,
            Standing::AtStatement | Standing::Asleep if now >= until => return false,
            Standing::Running if self.heap.is_exhausted() || self.has_just_paused(until, timeline) => return false,
            Standing::Allocating(size) => self.allocate(size, timeline),
            Standing::Collecting => {
                self.actors.standing = Standing::Running;
                self.collect(now, Caller::Program, timeline);
            }
            _ => self.run(event.map_or(until, |event| event.min(until))),
        }
        true
    }

    fn has_just_paused(&self, until: Time, timeline: &Timeline) -> bool {
        timeline.pauses.last().is_some_and(|pause| pause.at == until && until == self.now())
    }

    fn run(&mut self, until: Time) {
        let (heap, max_memory) = (self.occupancy().heap, self.actors.collector.max_memory(&self.heap));
        let host = Host { paused: self.actors.paused, heap, max_memory };
        self.actors.standing = match self.actors.program.run(&mut self.heap, until, &host) {
            Stop::Statement => Standing::AtStatement,
            Stop::Asleep => Standing::Asleep,
            Stop::Allocate(size) if !self.heap.is_exhausted() => Standing::Allocating(size),
            Stop::Allocate(_) | Stop::Measure => Standing::Running,
            Stop::Collect => Standing::Collecting,
            Stop::Ended(ending) => Standing::Ended(ending),
        };
    }

    fn allocate(&mut self, size: Bytes, timeline: &mut Timeline) {
        let mut at = self.now();
        loop {
            match self.in_world(at, timeline, |collector, world| collector.allocate(world, size)) {
                Allocation::Granted => break,
                Allocation::Refused(message) => {
                    self.actors.program.fail_allocation(&self.heap, message);
                    break;
                }
                Allocation::Stalled => {
                    at = self.actors.collector.next_event().unwrap_or(at);
                    self.in_world(at, timeline, |collector, world| collector.advance(world));
                }
            }
        }
        self.actors.standing = Standing::Running;
    }

    fn collect(&mut self, at: Time, caller: Caller, timeline: &mut Timeline) {
        // VisualVM's button calls System.gc() too, so the flag silences both.
        if self.actors.allows_explicit_gc {
            self.in_world(at, timeline, |collector, world| collector.collect(world, caller));
        }
    }

    fn in_world<T>(
        &mut self,
        at: Time,
        timeline: &mut Timeline,
        turn: impl FnOnce(&mut dyn Collector, &mut World) -> T,
    ) -> T {
        let Actors { collector, program, paused, pauses, settled, .. } = &mut self.actors;
        *settled = at.max(*settled);
        let known = timeline.pauses.len();
        let roots = &|roots: &mut Vec<_>| program.roots(roots);
        let mut world = World { heap: &mut self.heap, roots, now: *settled, line: program.line(), paused, timeline };
        let result = turn(collector.as_mut(), &mut world);
        *pauses += timeline.pauses.len() - known;
        result
    }
}
