//! Which thread runs when. There is one clock, so threads take turns.

use super::interpret::Exit;
use super::thread::{Role, State};
use super::{Ending, Execution, Host, Stop, to_bits};
use crate::heap::Heap;
use crate::java::op::Op;
use crate::units::Time;
use strum::VariantArray;

const TURN: u64 = 100_000;
/// How long the finalizer thread takes to wake, and how long it outlives `main`. Programs that do not wait for it see
/// the same order of events as they mostly do on a real JVM.
pub const FINALIZER_DELAY: u64 = 200_000;
const SHUTDOWN: u64 = 1_000_000;

impl Execution {
    /// Runs to the first statement at or after `until`, unless the JVM is needed sooner.
    pub fn run(&mut self, heap: &mut Heap, until: Time, host: &Host) -> Stop {
        self.interned.forget_freed(heap);
        self.handle_references(heap, host);
        let (program, until) = (self.program.clone(), until.nanos());
        loop {
            if let Some(ending) = self.ending.clone().filter(|_| !self.outlives_main()) {
                return Stop::Ended(ending);
            }
            if let Some(stop) = self.choose_thread(until) {
                return stop;
            }
            match self.interpret(&program, heap, until.min(self.turn_ends), host) {
                Exit::TimeUp if self.clock.now >= self.turn_ends => {}
                Exit::TimeUp => return Stop::Statement,
                Exit::Stop(stop) => return stop,
                Exit::Yielded => {}
                Exit::Returned => self.thread_returned(),
            }
        }
    }

    /// When a thread can next run, if none can now.
    pub fn wakes_at(&self) -> Option<Time> {
        let next = self.threads.iter().filter_map(|thread| thread.ready_at()).min();
        next.filter(|&time| time > self.clock.now).map(Time::from_nanos)
    }

    fn outlives_main(&self) -> bool {
        let State::Ready(exit) = self.threads[Role::Main as usize].state else { return false };
        let finalizer = self.threads[Role::Finalizer as usize].ready_at();
        self.clock.now < exit && finalizer.is_some_and(|time| time < exit)
    }

    /// The reference handler neither allocates nor waits, so it does all its work at once.
    fn handle_references(&mut self, heap: &mut Heap, host: &Host) {
        let Some(entry) = self.program.hooks.handle_reference.filter(|_| heap.has_pending()) else { return };
        let (program, interrupted) =
            (self.program.clone(), std::mem::replace(&mut self.running, Role::ReferenceHandler));
        let clock = self.clock;
        while let Some(reference) = heap.take_pending() {
            let thread = self.thread_mut();
            thread.begin(entry, 0);
            thread.registers[0] = to_bits(reference);
            self.interpret(&program, heap, u64::MAX, host);
        }
        (self.thread_mut().state, self.thread_mut().pc) = (State::Idle, None);
        (self.running, self.clock) = (interrupted, clock);
    }

    /// Lets the running thread go on, or gives the next one its turn, or lets time pass.
    fn choose_thread(&mut self, until: u64) -> Option<Stop> {
        let is_ready =
            |this: &Self, role: Role| this.threads[role as usize].ready_at().is_some_and(|time| time <= this.clock.now);
        let at_statement = self.thread().pc.is_some_and(|pc| matches!(self.program.code[pc as usize], Op::Statement));
        if is_ready(self, self.running) && (self.clock.now < self.turn_ends || !at_statement) {
            return None;
        }
        if let Some(wake) = self.wakes_at() {
            self.clock.wait_until(wake.nanos().min(until));
            if wake.nanos() > until {
                return Some(Stop::Asleep);
            }
        }
        let roles = Role::VARIANTS.iter().cycle().skip(self.running as usize + 1).take(Role::VARIANTS.len());
        let Some(&next) = roles.into_iter().find(|&&role| is_ready(self, role)) else {
            return Some(Stop::Ended(self.ending.get_or_insert(Ending::Deadlock).clone()));
        };
        self.running = next;
        self.thread_mut().state = State::Ready(0);
        let others = Role::VARIANTS.iter().filter(|&&role| role != next);
        let contested = others.filter_map(|&role| self.threads[role as usize].ready_at()).min();
        self.turn_ends = contested.map_or(u64::MAX, |time| time.max(self.clock.now + TURN));
        None
    }

    /// Makes a thread ready at `time`, which ends the running thread's turn by then.
    pub(super) fn wake(&mut self, role: Role, time: u64) {
        self.threads[role as usize].state = State::Ready(time);
        self.turn_ends = self.turn_ends.min(time);
    }

    pub(super) fn signal(&mut self) {
        for &role in Role::VARIANTS {
            if matches!(self.threads[role as usize].state, State::Waiting(_)) {
                self.wake(role, self.clock.now + TURN);
            }
        }
    }

    fn thread_returned(&mut self) {
        let (hooks, now) = (self.program.hooks, self.clock.now);
        let has_prepared =
            self.thread().pc.is_some_and(|pc| self.program.site(pc).method == self.program.site(hooks.start).method);
        match self.running {
            Role::Main if has_prepared => self.thread_mut().pc = Some(hooks.main),
            // The last frame stays, so that the end of a run still shows what `main` held.
            Role::Main => {
                (self.ending, self.thread_mut().state) = (Some(Ending::Completed), State::Ready(now + SHUTDOWN))
            }
            _ => (self.thread_mut().state, self.thread_mut().pc) = (State::Idle, None),
        }
    }

    /// Ends the program at once.
    pub(super) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.threads.iter_mut().for_each(|thread| thread.state = State::Idle);
    }
}
