//! Running a thread: chains of instructions, and between them what needs more than the thread and the heap.

use super::chain::Machine;
use super::exceptions::Fault;
use super::thread::Frame;
use super::{Execution, Host, Stop, to_ref};
use crate::heap::{Heap, Ref, ShapeId};
use crate::java::op::{Op, Register};
use crate::java::program::Program;
use crate::units::Bytes;
use std::cell::Cell;

/// HotSpot refuses longer arrays, whatever the heap.
pub const LONGEST_ARRAY: i64 = i32::MAX as i64 - 2;

pub enum Exit {
    TimeUp,
    Stop(Stop),
    /// The thread waits, or has changed what other threads do.
    Yielded,
    /// From its last frame.
    Returned,
}

/// What a chain leaves to its caller, with `pc` still at the instruction.
#[derive(Clone, Copy)]
pub enum Interruption {
    TimeUp,
    Allocate(Bytes),
    /// From the last frame.
    Returned,
    Fault(Fault),
    /// An instruction that needs more than the thread and the heap.
    Slow,
    /// `base` has moved beyond the registers that exist.
    NeedsRegisters,
}

#[inline]
pub fn present(bits: i64) -> Result<Ref, Fault> {
    if to_ref(bits).is_null() { Err(Fault::Null) } else { Ok(to_ref(bits)) }
}

impl From<Fault> for Interruption {
    #[inline]
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Bytes> for Interruption {
    #[inline]
    fn from(size: Bytes) -> Self {
        Self::Allocate(size)
    }
}

pub fn array_length(length: i64) -> Result<u32, Fault> {
    match length {
        ..0 => Err(Fault::NegativeSize(length)),
        0..=LONGEST_ARRAY => Ok(length as u32),
        _ => Err(Fault::OutOfMemory("Requested array size exceeds VM limit")),
    }
}

impl Execution {
    /// Runs the current thread up to a statement at or after `deadline`.
    pub(super) fn interpret(&mut self, program: &Program, heap: &mut Heap, deadline: u64, host: &Host) -> Exit {
        loop {
            let exit = match self.run_chains(program, heap, deadline) {
                Interruption::TimeUp => Some(Exit::TimeUp),
                Interruption::Allocate(size) => Some(Exit::Stop(Stop::Allocate(size))),
                Interruption::Returned => Some(Exit::Returned),
                Interruption::Fault(fault) => Some(self.raise(heap, fault)),
                Interruption::Slow => self.run_slow(program, heap, host),
                Interruption::NeedsRegisters => {
                    self.thread_mut().make_room();
                    None
                }
            };
            if let Some(exit) = exit {
                return exit;
            }
        }
    }

    fn run_slow(&mut self, program: &Program, heap: &mut Heap, host: &Host) -> Option<Exit> {
        let thread = &mut self.threads[self.running];
        let (pc, frame_base) = (thread.pc?, thread.base);
        let register = |register: Register| frame_base + usize::from(register);
        match program.code[pc as usize] {
            Op::Literal { to, index } => {
                thread.text.clone_from(&program.literals[index as usize]);
                thread.frames.push(Frame { at: pc, base: frame_base as u32 });
                (thread.pc, thread.base) = (Some(program.hooks.literal), register(to));
                thread.registers[register(to)] = index.into();
                None
            }
            Op::Initialize { class } => {
                self.initialized[class as usize] = true;
                thread.call_hook(program, program.initializers[class as usize], 0);
                None
            }
            Op::Throw { from } => Some(match present(thread.registers[register(from)]) {
                Ok(exception) => self.throw(heap, exception),
                Err(fault) => self.raise(heap, fault),
            }),
            Op::Native { native, base } => self.call_native(heap, host, native, register(base)),
            _ => unreachable!("a chain runs all other instructions"),
        }
    }

    fn run_chains(&mut self, program: &Program, heap: &mut Heap, deadline: u64) -> Interruption {
        let thread = &mut self.threads[self.running];
        let mut machine = Machine {
            program,
            links: &self.links,
            registers: Cell::from_mut(&mut thread.registers[..]).as_slice_of_cells(),
            statics: &mut self.statics,
            initialized: &self.initialized,
            literals: &self.literals,
            text: &mut thread.text,
            frames: std::mem::take(&mut thread.frames),
            deepest: thread.deepest + thread.lent_frames,
            base: thread.base as u32,
            clock: self.clock,
            deadline,
            pc: thread.pc.unwrap_or_default(),
            interruption: None,
            fuel: 0,
        };
        let interruption = machine.run(heap);
        let Machine { pc, base, frames, clock, .. } = machine;
        (thread.pc, thread.base, thread.frames, self.clock) = (Some(pc), base as usize, frames, clock);
        interruption
    }
}

#[inline]
pub fn storable(program: &Program, heap: &Heap, array: ShapeId, value: Ref) -> Result<(), Fault> {
    match program.shape(array).element_test {
        Some(test) if !value.is_null() && !program.passes(test, heap.shape_of(value)) => {
            Err(Fault::Store(heap.shape_of(value)))
        }
        _ => Ok(()),
    }
}
