//! A thread's registers and frames. They are data, so recursion cannot overflow this computer's stack.

use super::to_ref;
use crate::heap::Ref;
use crate::java::error::Limit;
use crate::java::op::{Address, Register};
use crate::java::program::Program;
use crate::units::Bytes;

/// A frame sees this many registers, whatever it uses, which saves checking each index.
pub const WINDOW: usize = Limit::Variables.most();
/// Gives the depth that a small method reaches on HotSpot, with a stack of any size.
const FRAME_BYTES: u64 = 56;
const UNUSABLE_STACK: Bytes = Bytes::kib(40);
const DEEPEST: u64 = 200_000;

/// The threads that every program has, by their index. Its own come after them.
pub const MAIN: usize = 0;
pub const FINALIZER: usize = 1;
pub const REFERENCE_HANDLER: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Idle,
    /// It can run from this time on.
    Ready(u64),
    /// For a signal to an object, which is null in a sleep.
    Waiting {
        on: Ref,
        until: Option<u64>,
    },
    /// On the monitor of this object.
    Blocked(Ref),
}

/// A caller that waits for its call to return.
#[derive(Clone, Copy)]
pub struct Frame {
    pub at: Address,
    pub base: u32,
}

#[derive(Clone)]
pub struct Thread {
    pub name: String,
    /// Its `java.lang.Thread`. The JVM's own threads get one only when the program asks for it.
    pub object: Ref,
    pub is_daemon: bool,
    pub is_interrupted: bool,
    pub state: State,
    pub registers: Vec<i64>,
    pub frames: Vec<Frame>,
    /// The next instruction. `None` while the thread has no frame at all.
    pub pc: Option<Address>,
    pub base: usize,
    /// The string that is being put together.
    pub text: Vec<u16>,
    pub deepest: usize,
    /// Frames beyond `deepest`, lent while a `StackOverflowError` is made.
    pub lent_frames: usize,
    /// Set while an uncaught exception is printed.
    pub is_dying: bool,
}

pub fn frames_in(stack: Bytes) -> usize {
    let stack = if stack.is_zero() { Bytes::mib(1) } else { stack };
    ((stack - UNUSABLE_STACK).get() / FRAME_BYTES).clamp(500, DEEPEST) as usize
}

impl Thread {
    pub fn new(name: String, is_daemon: bool, deepest: usize) -> Self {
        Self {
            name,
            object: Ref::NULL,
            is_daemon,
            is_interrupted: false,
            state: State::Idle,
            registers: Vec::new(),
            frames: Vec::new(),
            pc: None,
            base: 0,
            text: Vec::new(),
            deepest,
            lent_frames: 0,
            is_dying: false,
        }
    }

    pub fn begin(&mut self, entry: Address, at: u64, argument: i64) {
        self.frames.clear();
        (self.pc, self.base, self.state) = (Some(entry), 0, State::Ready(at));
        (self.lent_frames, self.is_dying) = (0, false);
        self.make_room();
        self.registers[0] = argument;
    }

    pub fn clear(&mut self) {
        self.frames.clear();
        (self.state, self.pc, self.object) = (State::Idle, None, Ref::NULL);
    }

    /// The registers of a frame that are roots.
    pub fn references(&self, program: &Program, frame: Frame) -> impl Iterator<Item = (Register, Ref)> {
        let registers = &program.reference_maps[program.site(frame.at).references as usize];
        registers
            .iter()
            .map(move |&register| (register, to_ref(self.registers[frame.base as usize + usize::from(register)])))
    }

    pub fn make_room(&mut self) {
        if self.registers.len() < self.base + WINDOW {
            self.registers.resize(self.base + WINDOW + WINDOW / 4, 0);
        }
    }

    /// Calls a method of the library from the instruction at `pc`, above all the registers of its frame.
    pub fn call_hook(&mut self, program: &Program, entry: Address, argument: i64) {
        let at = self.pc.unwrap_or_default();
        self.frames.push(Frame { at, base: self.base as u32 });
        self.base += usize::from(program.method_at(at).registers);
        self.make_room();
        (self.pc, self.registers[self.base]) = (Some(entry), argument);
    }

    /// Innermost first.
    pub fn all_frames(&self) -> impl Iterator<Item = Frame> {
        let innermost = self.pc.map(|at| Frame { at, base: self.base as u32 });
        innermost.into_iter().chain(self.frames.iter().rev().copied())
    }

    /// The frames that run the person's source.
    pub fn trace(&self, program: &Program) -> impl Iterator<Item = Address> {
        self.all_frames().map(|frame| frame.at).filter(|&at| program.site(at).line.is_some())
    }

    pub fn ready_at(&self) -> Option<u64> {
        match self.state {
            State::Idle | State::Blocked(_) => None,
            State::Ready(time) => Some(time),
            State::Waiting { until, .. } => until,
        }
    }
}
