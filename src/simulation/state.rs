//! A simulated JVM at one instant, and the one step by which it moves on.

use super::driver::Driver;
use super::{Inputs, Refusal};
use crate::collectors::{self, Allocation, Collector, Request, World};
use crate::heap::{Ending, Heap, Metaspace, Pool, Stop};
use crate::java::Host;
use crate::jvm::{Flag, Origin, Release, Settings, Teaching};
use crate::timeline::{Caller, Cause, Occupancy, Timeline};
use crate::units::{Bytes, Time};
use std::borrow::Cow;

/// Where the program stands between two steps.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Running,
    AtStatement,
    Asleep,
    Allocating(Bytes),
    Reserving(Pool, Bytes),
    Collecting(Caller),
    Ended(Ending),
}

/// All of the state but the heap, which checkpoints store in their own way.
pub struct Actors {
    pub collector: Box<dyn Collector>,
    pub driver: Driver,
    pub standing: Standing,
    pub paused: Time,
    pub pauses: usize,
    pub out_of_memory_at: Option<Time>,
    /// The instant of the collector's last turn.
    pub settled: Time,
    /// How many statements had run when the collector last followed the program, or began to.
    followed: u64,
    /// The Perform GC clicks still to come, latest first.
    clicks: Vec<Time>,
    allows_explicit_gc: bool,
    release: &'static Release,
}

impl Clone for Actors {
    fn clone(&self) -> Self {
        let (collector, driver) = (self.collector.duplicate(), self.driver.clone());
        Self { collector, driver, standing: self.standing.clone(), clicks: self.clicks.clone(), ..*self }
    }
}

pub struct State {
    pub heap: Heap,
    pub actors: Actors,
}

impl State {
    pub fn start(inputs: &Inputs, settings: &Settings) -> Result<Self, Refusal> {
        let teaching = settings.textbook.map(Teaching::spelled).or(settings.barrier.map(Teaching::spelled));
        if let Some(option) = teaching.filter(|_| inputs.source.workload().is_some()) {
            return Err(Refusal::NeedsProgram { option });
        }
        let mut heap = Heap::new(settings.layout, settings.size(Flag::MaxDirectMemorySize));
        (heap.streams, heap.metaspace) = (inputs.source.workload().is_some(), Metaspace::new(settings));
        let collector = collectors::start(settings, &mut heap);
        if settings.origin(Flag::MaxDirectMemorySize) == Origin::Default {
            heap.direct.set_limit(collector.max_memory(&heap));
        }
        let mut clicks: Vec<_> = inputs.interventions.iter().map(|intervention| intervention.at()).collect();
        clicks.sort_by(|a, b| b.cmp(a));
        let actors = Actors {
            driver: Driver::start(&inputs.source, settings, &mut heap, collector.as_ref())?,
            collector,
            release: settings.jdk.release(),
            standing: Standing::Running,
            paused: Time::ZERO,
            pauses: 0,
            out_of_memory_at: None,
            settled: Time::ZERO,
            followed: 0,
            clicks,
            allows_explicit_gc: !settings.is_on(Flag::DisableExplicitGC),
        };
        Ok(Self { heap, actors })
    }

    pub fn now(&self) -> Time {
        self.actors.driver.now()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.actors.standing, Standing::Ended(_))
    }

    pub fn occupancy(&self) -> Occupancy {
        self.actors.collector.occupancy(&self.present_heap())
    }

    /// With what a workload has allocated since its last event, which must not reach the real heap yet.
    pub fn present_heap(&self) -> Cow<'_, Heap> {
        let mut heap = Cow::Borrowed(&self.heap);
        if self.heap.streams && self.actors.standing == Standing::Asleep {
            self.actors.driver.clone().settle(heap.to_mut());
        }
        heap
    }

    /// Gives the program or the collector one turn. `false` if there is nothing left to do up to `until`.
    ///
    /// The turns are the same wherever `until` cuts them, which is what makes a replay equal its recording.
    pub fn step(&mut self, until: Time, timeline: &mut Timeline) -> bool {
        if let Some(lost) = self.heap.lost_object() {
            self.actors.standing = Standing::Ended(Ending::LostObject(Box::new(lost.clone())));
            return false;
        }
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
        let to_follow = self.statements_to_follow();
        if to_follow == Some(0) && is_at_rest && !self.has_ended() && now <= until {
            self.in_world(now, timeline, |collector, world| collector.follow(world));
            self.actors.followed = self.actors.driver.statements();
            return true;
        }
        // A statement takes at least a tick, so the program cannot pass its turn before this.
        let turn = to_follow.map(|left| self.actors.driver.wakes_at().unwrap_or(now) + Time::TICK * left);
        let event = event.into_iter().chain(turn).min();
        match self.actors.standing {
            Standing::Ended(_) => return false,
            Standing::Allocating(_) | Standing::Reserving(..) | Standing::Collecting(_) if now > until => return false,
            Standing::AtStatement | Standing::Asleep if now >= until => return false,
            Standing::Running if self.heap.is_exhausted() || self.has_just_paused(until, timeline) => return false,
            Standing::Allocating(size) => self.allocate(size, timeline),
            Standing::Reserving(pool, size) => self.reserve(pool, size, timeline),
            Standing::Collecting(caller) => {
                self.actors.standing = Standing::Running;
                self.collect(now, caller, timeline);
            }
            _ => {
                self.run(event.map_or(until, |event| event.min(until)));
                if matches!(self.actors.standing, Standing::Ended(Ending::OutOfMemory { .. })) {
                    self.in_world(self.now(), timeline, |collector, world| collector.report_out_of_memory(world));
                }
            }
        }
        true
    }

    /// How many statements are left before the turn of a collector that keeps step with the program.
    fn statements_to_follow(&self) -> Option<u64> {
        let due = self.actors.followed + self.actors.collector.statements_per_turn()?;
        Some(due.saturating_sub(self.actors.driver.statements()))
    }

    fn has_just_paused(&self, until: Time, timeline: &Timeline) -> bool {
        timeline.pauses.last().is_some_and(|pause| pause.at == until && until == self.now())
    }

    fn run(&mut self, until: Time) {
        let Actors { collector, driver, paused, .. } = &mut self.actors;
        let host = |heap: &Heap| Host {
            paused: *paused,
            heap: collector.occupancy(heap).heap,
            max_memory: collector.max_memory(heap),
        };
        self.actors.standing = match driver.run(&mut self.heap, until, host) {
            Stop::Reserve(pool, size) => Standing::Reserving(pool, size),
            Stop::Statement => Standing::AtStatement,
            Stop::Asleep => Standing::Asleep,
            Stop::Allocate(size) if !self.heap.is_exhausted() => Standing::Allocating(size),
            Stop::Allocate(_) | Stop::Measure => Standing::Running,
            Stop::Collect(caller) => Standing::Collecting(caller),
            Stop::Ended(ending) => Standing::Ended(ending),
        };
    }

    fn allocate(&mut self, size: Bytes, timeline: &mut Timeline) {
        let answer = self.in_world(self.now(), timeline, |collector, world| collector.allocate(world, size));
        if let Allocation::Refused(message) = answer {
            self.fail_allocation(message);
        }
        self.actors.standing = Standing::Running;
    }

    fn reserve(&mut self, pool: Pool, size: Bytes, timeline: &mut Timeline) {
        let failure = match pool {
            Pool::Direct => self.reserve_direct(size, timeline),
            Pool::Metaspace => self.reserve_metaspace(size, timeline),
        };
        if let Some(message) = failure {
            self.fail_allocation(&message);
        }
        self.actors.standing = Standing::Running;
    }

    fn fail_allocation(&mut self, message: &str) {
        self.actors.out_of_memory_at = self.actors.out_of_memory_at.or(Some(self.now()));
        self.actors.driver.fail_allocation(&self.heap, message);
    }

    /// This and the next give the message of an `OutOfMemoryError`, if it comes to that.
    fn reserve_direct(&mut self, size: Bytes, timeline: &mut Timeline) -> Option<String> {
        self.collect(self.now(), Caller::DirectMemory, timeline);
        let direct = self.heap.direct.usage();
        let [size, used, limit] = [size, direct.used, direct.capacity].map(Bytes::get);
        (size > direct.free().get()).then(|| match self.actors.release.detailed_direct_memory_message {
            true => format!("Cannot reserve {size} bytes of direct buffer memory (allocated: {used}, limit: {limit})"),
            false => "Direct buffer memory".to_owned(),
        })
    }

    fn reserve_metaspace(&mut self, size: Bytes, timeline: &mut Timeline) -> Option<String> {
        let Metaspace { threshold, max, .. } = self.heap.metaspace;
        let cause = if self.actors.release.names_last_ditch { Cause::LastDitch } else { Cause::MetadataClearSoft };
        let has_room =
            [Request::Metaspace { threshold }, Request::MetaspaceLastDitch { max, cause }].into_iter().any(|request| {
                self.in_world(self.now(), timeline, |collector, world| collector.collect(world, request));
                self.heap.metaspace.make_room(size)
            });
        (!has_room).then(|| "Metaspace".to_owned())
    }

    fn collect(&mut self, at: Time, caller: Caller, timeline: &mut Timeline) {
        // VisualVM's button calls System.gc() too, so the flag silences both.
        if self.actors.allows_explicit_gc {
            self.in_world(at, timeline, |collector, world| collector.collect(world, Request::Explicit(caller)));
        }
    }

    fn in_world<T>(
        &mut self,
        at: Time,
        timeline: &mut Timeline,
        turn: impl FnOnce(&mut dyn Collector, &mut World) -> T,
    ) -> T {
        if self.actors.collector.statements_per_turn().is_none() {
            self.actors.followed = self.actors.driver.statements();
        }
        let Actors { collector, driver, paused, pauses, settled, .. } = &mut self.actors;
        driver.settle(&mut self.heap);
        *settled = at.max(*settled);
        let known = timeline.pauses.len();
        let roots = &|roots: &mut Vec<_>| driver.roots(roots);
        let mut world = World { heap: &mut self.heap, roots, now: *settled, line: driver.line(), paused, timeline };
        let result = turn(collector.as_mut(), &mut world);
        *pauses += timeline.pauses.len() - known;
        result
    }
}
