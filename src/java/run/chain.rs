//! Threaded code: each instruction has a function of its own, which ends by calling the next one's.
//!
//! An optimised build turns those calls into jumps, with the machine's state in the processor's registers throughout.

use super::Clock;
use super::accessor::Accessor;
use super::interpret::Interruption;
use super::thread::{Frame, WINDOW};
use crate::heap::{Heap, Ref};
use crate::java::op::{Address, Op, Register};
use crate::java::program::Program;
use std::cell::Cell;

/// Rust does not promise those jumps, so a chain returns after this many calls. Unoptimised, each takes about 3 KB of
/// a worker's 2 MB of stack.
const FUEL: u32 = 192;

pub type Handler = for<'m> fn(&mut Machine<'m>, &mut Heap, &'m [Link], Window<'m>);

/// An instruction, and the function that runs it and perhaps the next few.
pub struct Link {
    pub op: Op,
    pub handler: Handler,
    /// For a call of one.
    pub accessor: Option<Box<Accessor>>,
}

/// The registers of one frame.
#[derive(Clone, Copy)]
pub struct Window<'m>(&'m [Cell<i64>; WINDOW]);

impl Window<'_> {
    #[inline(always)]
    pub fn get(self, register: Register) -> i64 {
        self.0[usize::from(register) % WINDOW].get()
    }

    #[inline(always)]
    pub fn set(self, register: Register, value: i64) {
        self.0[usize::from(register) % WINDOW].set(value);
    }
}

/// What instructions work on, beside the heap.
pub struct Machine<'m> {
    pub program: &'m Program,
    pub links: &'m [Link],
    pub registers: &'m [Cell<i64>],
    pub statics: &'m mut [i64],
    pub initialized: &'m [bool],
    pub literals: &'m [Ref],
    pub text: &'m mut Vec<u16>,
    pub frames: Vec<Frame>,
    pub deepest: usize,
    pub base: u32,
    pub clock: Clock,
    pub deadline: u64,
    /// Set only when a chain ends.
    pub pc: Address,
    pub interruption: Option<Interruption>,
    pub fuel: u32,
}

pub enum Flow {
    Next,
    Jump(Address),
    /// A jump into another frame, whose registers start at [`Machine::base`].
    Enter(Address),
    /// The same instruction again, with `IS_HURRIED` off.
    Unhurried,
}

pub trait Instruction {
    /// With `IS_HURRIED` it may give [`Flow::Unhurried`] before it has done anything, rather than make a call out of
    /// line. A function that makes no calls has no registers to save.
    fn run<const IS_HURRIED: bool>(
        machine: &mut Machine,
        heap: &mut Heap,
        r: Window,
        link: &Link,
        at: Address,
    ) -> Result<Flow, Interruption>;
}

/// Instructions that run as one function: `(A, (B, ()))`.
pub trait Sequence {
    const LENGTH: usize;

    fn run<'m>(machine: &mut Machine<'m>, heap: &mut Heap, links: &'m [Link], r: Window<'m>);
}

impl Sequence for () {
    const LENGTH: usize = 0;

    #[inline(always)]
    fn run<'m>(machine: &mut Machine<'m>, heap: &mut Heap, links: &'m [Link], r: Window<'m>) {
        machine.fuel -= 1;
        if machine.fuel == 0 {
            return machine.stop(links, None);
        }
        (links[0].handler)(machine, heap, links, r)
    }
}

impl<First: Instruction, Rest: Sequence> Sequence for (First, Rest) {
    const LENGTH: usize = 1 + Rest::LENGTH;

    #[inline(always)]
    fn run<'m>(machine: &mut Machine<'m>, heap: &mut Heap, links: &'m [Link], r: Window<'m>) {
        // One check for the whole sequence, and for the link after it.
        assert!(links.len() > Self::LENGTH);
        run_then::<true, First, Rest>(machine, heap, links, r)
    }
}

#[cold]
#[inline(never)]
fn run_unhurried<'m, I: Instruction>(machine: &mut Machine<'m>, heap: &mut Heap, links: &'m [Link], r: Window<'m>) {
    run_then::<false, I, ()>(machine, heap, links, r)
}

#[inline(always)]
fn run_then<'m, const IS_HURRIED: bool, I: Instruction, Rest: Sequence>(
    machine: &mut Machine<'m>,
    heap: &mut Heap,
    links: &'m [Link],
    r: Window<'m>,
) {
    match I::run::<IS_HURRIED>(machine, heap, r, &links[0], machine.address_of(links)) {
        Ok(Flow::Next) => Rest::run(machine, heap, &links[1..], r),
        Ok(Flow::Jump(target)) => <()>::run(machine, heap, machine.links_from(target), r),
        Ok(Flow::Enter(target)) => machine.enter(heap, target),
        Ok(Flow::Unhurried) => run_unhurried::<I>(machine, heap, links, r),
        Err(interruption) => machine.stop(links, Some(interruption)),
    }
}

impl<'m> Machine<'m> {
    /// Leaves `pc` at the instruction that was interrupted.
    pub fn run(&mut self, heap: &mut Heap) -> Interruption {
        loop {
            self.fuel = FUEL;
            self.enter(heap, self.pc);
            if let Some(interruption) = self.interruption.take() {
                return interruption;
            }
        }
    }

    #[inline(always)]
    fn enter(&mut self, heap: &mut Heap, at: Address) {
        let links = self.links_from(at);
        match self.registers.get(self.base as usize..self.base as usize + WINDOW).and_then(<[_]>::first_chunk) {
            Some(window) => <()>::run(self, heap, links, Window(window)),
            None => self.stop(links, Some(Interruption::NeedsRegisters)),
        }
    }

    #[inline(always)]
    fn links_from(&self, at: Address) -> &'m [Link] {
        assert!((at as usize) < self.links.len());
        &self.links[at as usize..]
    }

    #[inline(always)]
    fn address_of(&self, links: &[Link]) -> Address {
        (self.links.len() - links.len()) as Address
    }

    #[inline(always)]
    fn stop(&mut self, links: &[Link], interruption: Option<Interruption>) {
        std::hint::cold_path();
        (self.pc, self.interruption) = (self.address_of(links), interruption);
    }
}
