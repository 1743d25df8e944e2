//! A thread's registers and frames. They are data, so recursion cannot overflow this computer's stack.

use crate::java::error::Limit;
use crate::java::op::Address;
use crate::java::program::Program;
use crate::units::Bytes;

/// A frame sees this many registers, whatever it uses, which saves checking each index.
pub const WINDOW: usize = Limit::Variables.most();
/// Gives the depth that a small method reaches on HotSpot, with a stack of any size.
const FRAME_BYTES: u64 = 56;
const UNUSABLE_STACK: Bytes = Bytes::kib(40);
const DEEPEST: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Role {
    Main,
    Finalizer,
    ReferenceHandler,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Idle,
    /// It can run from this time on.
    Ready(u64),
    /// Until a signal, or else this time.
    Waiting(Option<u64>),
}

/// A caller that waits for its call to return.
#[derive(Clone, Copy)]
pub struct Frame {
    pub at: Address,
    pub base: u32,
}

#[derive(Clone)]
pub struct Thread {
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

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Finalizer => "Finalizer",
            Self::ReferenceHandler => "Reference Handler",
        }
    }
}

impl Thread {
    pub fn new(stack: Bytes) -> Self {
        let stack = if stack.is_zero() { Bytes::mib(1) } else { stack };
        Self {
            state: State::Idle,
            registers: Vec::new(),
            frames: Vec::new(),
            pc: None,
            base: 0,
            text: Vec::new(),
            deepest: ((stack - UNUSABLE_STACK).get() / FRAME_BYTES).clamp(500, DEEPEST) as usize,
            lent_frames: 0,
            is_dying: false,
        }
    }

    pub fn begin(&mut self, entry: Address, at: u64) {
        self.frames.clear();
        (self.pc, self.base, self.state) = (Some(entry), 0, State::Ready(at));
        (self.lent_frames, self.is_dying) = (0, false);
        self.make_room();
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
            State::Idle => None,
            State::Ready(time) => Some(time),
            State::Waiting(timeout) => timeout,
        }
    }
}
