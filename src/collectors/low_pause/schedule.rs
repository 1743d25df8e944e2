//! The phases that are under way beside the program, and the program's waits for them.

use crate::collectors::costs::{Cost, Work};
use crate::collectors::world::World;
use crate::timeline::{Phase, PhaseKind, Stall, StallKind};
use crate::units::Time;

/// Only generational ZGC has two cycles going at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Main,
    Old,
}

#[derive(Clone, Copy)]
struct Running {
    kind: PhaseKind,
    start: Time,
    end: Time,
    /// Stalls included, which application time leaves out.
    length: Time,
    cpu: Time,
}

#[derive(Clone, Default)]
pub struct Schedule([Option<Running>; 2]);

impl Schedule {
    /// Starts a phase, or adds a piece of work to the one that is running.
    pub fn work(&mut self, lane: Lane, kind: PhaseKind, now: Time, cost: Cost, work: Work) {
        let fresh = Running { kind, start: now, end: now, length: Time::ZERO, cpu: Time::ZERO };
        let (phase, length) = (self.0[lane as usize].get_or_insert(fresh), cost.of(work).max(Time::TICK));
        (phase.end, phase.length, phase.cpu) = (now + length, phase.length + length, phase.cpu + cost.cpu(work));
    }

    /// The work that is done first.
    pub fn next(&self) -> Option<(Time, Lane)> {
        let ends = [Lane::Main, Lane::Old].into_iter().filter_map(|lane| Some((self.0[lane as usize]?.end, lane)));
        ends.min_by_key(|&(end, _)| end)
    }

    pub fn due(&self, now: Time) -> Option<Lane> {
        self.next().filter(|&(end, _)| end <= now).map(|(_, lane)| lane)
    }

    /// What is left of the main lane's phase, and its whole length.
    pub fn progress(&self, now: Time) -> Option<(Time, Time)> {
        self.0[Lane::Main as usize].map(|phase| (phase.end - now, phase.length))
    }

    /// Writes a phase down. Tells the processor time that it still needed, if it was cut short.
    pub fn finish(&mut self, lane: Lane, world: &mut World) -> Time {
        let Some(Running { kind, start, end, length, cpu }) = self.0[lane as usize].take() else { return Time::ZERO };
        let undone = cpu.scaled((end - world.now).share_of(length));
        world.timeline.phases.push(Phase { kind, start, end: world.now, cpu: Some(cpu - undone) });
        undone
    }

    /// Holds the program up. Application time stands still, so the phases end that much sooner by it.
    pub fn stall(&mut self, world: &mut World, kind: StallKind, length: Time) {
        if length.is_zero() {
            return;
        }
        self.0.iter_mut().flatten().for_each(|phase| phase.end = (phase.end - length).max(world.now));
        *world.paused += length;
        match world.timeline.stalls.last_mut() {
            Some(last) if (last.at, last.kind) == (world.now, kind) => last.length += length,
            _ => world.timeline.stalls.push(Stall { kind, at: world.now, length }),
        }
    }

    /// Holds the program up until the next piece of work is done.
    pub fn stall_until_next(&mut self, world: &mut World, kind: StallKind) -> Option<Lane> {
        let (end, lane) = self.next()?;
        self.stall(world, kind, end - world.now);
        Some(lane)
    }
}
