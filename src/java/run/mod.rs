//! A running program: its threads, statics and clock. All of it is plain data, so a checkpoint is a clone.

mod accessor;
mod chain;
mod direct;
mod exceptions;
mod inspect;
mod instructions;
mod interpret;
mod monitors;
mod natives;
mod output;
mod roots;
mod schedule;
mod strings;
mod thread;
mod thread_natives;

pub use inspect::{Activity, StackFrame, ThreadStack};

use super::Program;
use crate::heap::{Ending, Heap, Ref, Stop};
use crate::jvm::{Flag, Settings};
use crate::timeline::Usage;
use crate::units::{Bytes, Time};
use std::sync::Arc;
use thread::{MAIN, Thread};

/// What the program can ask about the JVM around it.
pub struct Host {
    pub paused: Time,
    pub heap: Usage,
    pub max_memory: Bytes,
}

/// Application time in nanoseconds. A statement takes one.
#[derive(Clone, Copy, Default)]
struct Clock {
    now: u64,
    /// One more than when the last statement began. Zero before the first.
    after_statement: u64,
    /// The part of `now` that costs this computer next to nothing, such as sleep.
    idle: u64,
}

#[derive(Clone)]
pub struct Execution {
    program: Arc<Program>,
    links: Arc<[chain::Link]>,
    clock: Clock,
    threads: Vec<Thread>,
    running: usize,
    monitors: Vec<monitors::Monitor>,
    /// When the running thread must let another have a turn.
    turn_ends: u64,
    statics: Vec<i64>,
    initialized: Vec<bool>,
    literals: Vec<Ref>,
    interned: strings::Interned,
    direct: direct::Contents,
    spare_error: exceptions::SpareError,
    output: output::Output,
    ending: Ending,
    /// Set once the program is over. Daemons may run until then.
    exit_at: Option<u64>,
    jdk: crate::jvm::Jdk,
    machine: crate::jvm::Machine,
    initial_heap: Bytes,
    checks_assertions: bool,
}

impl Execution {
    /// `heap` must have no shapes yet.
    pub fn start(program: Arc<Program>, heap: &mut Heap, settings: &Settings) -> Self {
        for shape in &program.shapes {
            match shape.element {
                Some(element) => heap.define_array(&shape.name, shape.is_library, element),
                None => heap.define_instance(&shape.name, shape.is_library, &shape.fields, shape.strength),
            };
        }
        let deepest = thread::frames_in(Bytes::kib(settings.number(Flag::ThreadStackSize)));
        let names = ["main", "Finalizer", "Reference Handler"];
        let mut threads = Vec::from(names.map(|name| Thread::new(name.to_owned(), name != "main", deepest)));
        threads[MAIN].begin(program.hooks.start, 0, 0);
        Self {
            links: instructions::link(&program.code).into(),
            clock: Clock::default(),
            threads,
            running: MAIN,
            monitors: Vec::new(),
            turn_ends: u64::MAX,
            statics: vec![0; program.statics.len()],
            initialized: vec![false; program.initializers.len()],
            literals: vec![Ref::NULL; program.literals.len()],
            interned: strings::Interned::default(),
            direct: direct::Contents::default(),
            spare_error: exceptions::SpareError::default(),
            output: output::Output::default(),
            ending: Ending::Completed,
            exit_at: None,
            jdk: settings.jdk,
            machine: settings.machine,
            initial_heap: settings.heap.initial,
            checks_assertions: settings.checks_assertions(),
            program,
        }
    }

    pub fn now(&self) -> Time {
        Time::from_nanos(self.clock.now)
    }

    /// How much work the program has done, in statements.
    pub fn statements(&self) -> u64 {
        self.clock.now - self.clock.idle
    }

    /// When the last statement began.
    pub fn previous_statement(&self) -> Option<Time> {
        self.clock.after_statement.checked_sub(1).map(Time::from_nanos)
    }

    /// The line of the source that is being run.
    pub fn line(&self) -> Option<u32> {
        let line = |thread: &Thread| thread.trace(&self.program).next().and_then(|at| self.program.site(at).line);
        line(self.thread()).or_else(|| line(&self.threads[MAIN]))
    }

    pub fn output(&self) -> String {
        self.output.standard()
    }

    /// The end of standard output and standard error, interleaved.
    pub fn console(&self) -> String {
        self.output.console()
    }

    fn thread(&self) -> &Thread {
        &self.threads[self.running]
    }

    fn thread_mut(&mut self) -> &mut Thread {
        &mut self.threads[self.running]
    }
}

#[inline]
fn to_ref(bits: i64) -> Ref {
    Ref::from_bits(bits as u32)
}

#[inline]
fn to_bits(object: Ref) -> i64 {
    (object.to_bits() as i32).into()
}

impl Clock {
    #[inline]
    fn pass_statements(&mut self, count: u64) {
        self.now += count;
        self.after_statement = self.now;
    }

    /// Bulk operations handle four elements in the time of a statement.
    fn handled(&mut self, elements: u64) {
        self.now += elements / 4;
    }

    /// Eight bytes take a nanosecond, which is about the speed of a warm JVM.
    #[inline]
    fn allocated(&mut self, size: Bytes) {
        const WORK: u64 = 2;
        let nanos = (size.get() / 8).max(WORK);
        self.now += nanos;
        self.idle += nanos - WORK;
    }

    fn wait_until(&mut self, time: u64) {
        self.idle += time.saturating_sub(self.now);
        self.now = self.now.max(time);
    }
}
