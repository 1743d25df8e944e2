//! Which thread runs when. There is one clock, so threads take turns, and a turn ends only between statements.

use super::interpret::Exit;
use super::thread::{FINALIZER, MAIN, REFERENCE_HANDLER, State, Thread};
use super::{Ending, Execution, Host, Stop, to_bits};
use crate::heap::{Heap, Ref};
use crate::java::op::Op;
use crate::units::Time;

const TURN: u64 = 100_000;
/// How long a thread takes to start or wake, and how long daemons outlive the last other thread. Programs that do not
/// wait for a thread see the same order of events as they mostly do on a real JVM.
const START_DELAY: u64 = 100_000;
const FINALIZER_DELAY: u64 = 200_000;
const SHUTDOWN: u64 = 1_000_000;
/// About what a small Linux machine allows one process.
const MOST_THREADS: usize = 2_000;
/// Of all stacks together: 256 MB of the host's memory. Beyond it, a stack that has more than a few frames overflows.
const MOST_STACK_WORDS: usize = 32 << 20;
const FEW_FRAMES: usize = 100;

impl Execution {
    /// Runs to the first statement at or after `until`, unless the JVM is needed sooner.
    pub fn run(&mut self, heap: &mut Heap, until: Time, host: &Host) -> Stop {
        self.interned.forget_freed(heap);
        self.handle_references(heap, host);
        let (program, until) = (self.program.clone(), until.nanos());
        loop {
            if self.exit_at.is_some_and(|exit| self.clock.now >= exit || !self.finalizes_before(exit)) {
                return Stop::Ended(self.ending.clone());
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
        let next = self.threads.iter().filter_map(Thread::ready_at).min();
        next.filter(|&time| time > self.clock.now).map(Time::from_nanos)
    }

    fn finalizes_before(&self, time: u64) -> bool {
        self.threads[FINALIZER].ready_at().is_some_and(|ready| ready < time)
    }

    /// The reference handler neither allocates nor waits, so it does all its work at once.
    fn handle_references(&mut self, heap: &mut Heap, host: &Host) {
        let Some(entry) = self.program.hooks.handle_reference.filter(|_| heap.has_pending()) else { return };
        let (program, clock) = (self.program.clone(), self.clock);
        let interrupted = std::mem::replace(&mut self.running, REFERENCE_HANDLER);
        // Queues are stacks, so the newest comes out first, as it mostly does on a real JVM.
        let mut pending: Vec<_> = std::iter::from_fn(|| heap.take_pending()).collect();
        pending.sort_by_key(|&reference| heap.serial(reference).0);
        for reference in pending {
            self.thread_mut().begin(entry, 0, to_bits(reference));
            self.interpret(&program, heap, u64::MAX, host);
        }
        self.thread_mut().clear();
        (self.running, self.clock) = (interrupted, clock);
    }

    /// Lets the running thread go on, or gives the next one its turn, or lets time pass.
    fn choose_thread(&mut self, until: u64) -> Option<Stop> {
        let is_ready = |thread: &Thread, now| thread.ready_at().is_some_and(|time| time <= now);
        let at_statement = self.thread().pc.is_some_and(|pc| matches!(self.program.code[pc as usize], Op::Statement));
        if is_ready(self.thread(), self.clock.now) && (self.clock.now < self.turn_ends || !at_statement) {
            self.thread_mut().state = State::Ready(0);
            return None;
        }
        if let Some(wake) = self.wakes_at() {
            self.clock.wait_until(wake.nanos().min(until));
            if wake.nanos() > until {
                return Some(Stop::Asleep);
            }
        }
        let Some(next) = self.next_thread(|thread| is_ready(thread, self.clock.now)) else {
            self.end(Ending::Deadlock);
            return Some(Stop::Ended(Ending::Deadlock));
        };
        self.running = next;
        self.thread_mut().state = State::Ready(0);
        self.bound_stacks();
        let others = self.threads.iter().enumerate().filter(|&(index, _)| index != next);
        let contested = others.filter_map(|(_, thread)| thread.ready_at()).chain(self.exit_at).min();
        self.turn_ends = contested.map_or(u64::MAX, |time| time.max(self.clock.now + TURN));
        // Looking through many threads is work, or thousands of them could tick for ever.
        self.clock.now += self.threads.len() as u64 / 4;
        None
    }

    fn bound_stacks(&mut self) {
        let words = |thread: &Thread| thread.registers.len() + thread.frames.len();
        if self.threads.iter().map(words).sum::<usize>() > MOST_STACK_WORDS {
            let thread = self.thread_mut();
            thread.deepest = thread.deepest.min(thread.frames.len().max(FEW_FRAMES));
        }
    }

    /// The first after the running one, which itself comes last.
    pub(super) fn next_thread(&self, suits: impl Fn(&Thread) -> bool) -> Option<usize> {
        (self.running + 1..self.threads.len()).chain(0..=self.running).find(|&index| suits(&self.threads[index]))
    }

    /// Makes a thread ready after a delay, which ends the running thread's turn by then.
    fn wake_after(&mut self, index: usize, delay: u64) {
        self.threads[index].state = State::Ready(self.clock.now + delay);
        self.turn_ends = self.turn_ends.min(self.clock.now + delay);
    }

    pub(super) fn wake(&mut self, index: usize) {
        self.wake_after(index, START_DELAY);
    }

    /// Wakes one or all of the threads that wait for `object`.
    pub(super) fn signal(&mut self, object: Ref, wakes_all: bool) {
        while let Some(index) =
            self.next_thread(|thread| matches!(thread.state, State::Waiting { on, .. } if on == object))
        {
            self.wake(index);
            if !wakes_all {
                break;
            }
        }
    }

    pub(super) fn thread_of(&self, object: Ref) -> Option<usize> {
        self.threads.iter().position(|thread| thread.object == object && thread.state != State::Idle)
    }

    pub(super) fn interrupt(&mut self, object: Ref) {
        let Some(index) = self.thread_of(object) else { return };
        self.threads[index].is_interrupted = true;
        if matches!(self.threads[index].state, State::Waiting { .. }) {
            self.wake(index);
        }
    }

    pub(super) fn start_finalizer(&mut self) {
        if let Some(entry) = self.program.hooks.run_finalizers.filter(|_| self.threads[FINALIZER].state == State::Idle)
        {
            self.threads[FINALIZER].begin(entry, 0, 0);
            self.wake_after(FINALIZER, FINALIZER_DELAY);
        }
    }

    /// `false` if there are too many.
    pub(super) fn start_thread(&mut self, object: Ref, name: String, is_daemon: bool) -> bool {
        let free = (REFERENCE_HANDLER + 1..self.threads.len()).find(|&index| self.threads[index].state == State::Idle);
        let index = free.unwrap_or(self.threads.len());
        let Some(entry) = self.program.hooks.run_thread.filter(|_| index < MOST_THREADS) else { return false };
        let mut thread = Thread { object, ..Thread::new(name, is_daemon, self.thread().deepest) };
        thread.begin(entry, 0, to_bits(object));
        self.threads.splice(index..free.map_or(index, |index| index + 1), [thread]);
        self.wake(index);
        true
    }

    fn thread_returned(&mut self) {
        let (hooks, method_at) = (self.program.hooks, |at| self.program.site(at).method);
        if self.thread().pc.is_some_and(|pc| method_at(pc) == method_at(hooks.start)) {
            self.thread_mut().pc = Some(hooks.main);
        } else {
            self.finish_thread(Ending::Completed);
        }
    }

    /// How `main` ends is how the program ends, once only daemons are left.
    pub(super) fn finish_thread(&mut self, ending: Ending) {
        let is_normal = ending == Ending::Completed;
        if self.running == MAIN {
            self.ending = ending;
        }
        self.release_monitors();
        self.thread_mut().state = State::Idle;
        if !self.thread().object.is_null() {
            self.signal(self.thread().object, true);
        }
        if self.exit_at.is_none() && self.threads.iter().all(|thread| thread.is_daemon || thread.state == State::Idle) {
            // The last frames stay, so that the end of a run still shows what they held.
            self.exit_at = Some(self.clock.now + if is_normal { SHUTDOWN } else { 0 });
        } else {
            self.thread_mut().clear();
        }
    }

    /// Ends the program at once.
    pub(super) fn end(&mut self, ending: Ending) {
        if self.ending == Ending::Completed {
            self.ending = ending;
        }
        self.exit_at = Some(self.clock.now);
    }
}
