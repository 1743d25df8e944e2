//! The loop that runs instructions.

use super::exceptions::Fault;
use super::thread::{Frame, WINDOW};
use super::{Execution, Host, Stop, to_bits, to_ref};
use crate::heap::{Heap, Ref, ShapeId};
use crate::java::arithmetic::{convert, narrow};
use crate::java::op::{Address, Op, Register};
use crate::java::program::Program;
use crate::units::Bytes;
use std::ops::{Index, IndexMut};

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

/// What the fast loop leaves to its caller, with `pc` still at the instruction.
enum Interruption {
    Exit(Exit),
    Fault(Fault),
    /// An instruction that needs more than the thread and the heap.
    Slow,
    /// `base` has moved beyond the registers that exist.
    NeedsRegisters,
}

struct Window<'r>(&'r mut [i64; WINDOW]);

impl Index<Register> for Window<'_> {
    type Output = i64;

    #[inline]
    fn index(&self, register: Register) -> &i64 {
        &self.0[usize::from(register) % WINDOW]
    }
}

impl IndexMut<Register> for Window<'_> {
    #[inline]
    fn index_mut(&mut self, register: Register) -> &mut i64 {
        &mut self.0[usize::from(register) % WINDOW]
    }
}

#[inline]
fn present(bits: i64) -> Result<Ref, Fault> {
    if bits == 0 { Err(Fault::Null) } else { Ok(to_ref(bits)) }
}

#[inline]
fn element(heap: &Heap, array: i64, index: i64) -> Result<(Ref, u32), Fault> {
    let array = present(array)?;
    let length = heap.length(array);
    if (index as u64) < u64::from(length) { Ok((array, index as u32)) } else { Err(Fault::Index { index, length }) }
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
        Self::Exit(Exit::Stop(Stop::Allocate(size)))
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
            let exit = match self.run_fast(program, heap, deadline) {
                Interruption::Exit(exit) => Some(exit),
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
                return None;
            }
            Op::Initialize { class } => {
                self.initialized[class as usize] = true;
                thread.call_hook(program, program.initializers[class as usize], 0);
                return None;
            }
            Op::Throw { from } => {
                let thrown = present(thread.registers[register(from)]);
                return Some(match thrown {
                    Ok(exception) => self.throw(heap, exception),
                    Err(fault) => self.raise(heap, fault),
                });
            }
            Op::Native { native, base } => return self.call_native(heap, host, native, register(base)),
            Op::AppendLiteral { index } => thread.text.extend_from_slice(&program.literals[index as usize]),
            Op::Append { kind, from } => {
                let value = thread.registers[register(from)];
                self.append(heap, kind, value);
            }
            _ => unreachable!("the fast loop runs all other instructions"),
        }
        self.thread_mut().pc = Some(pc + 1);
        None
    }

    /// Apart from its caller, so that the processor's registers serve the loop alone.
    #[inline(never)]
    fn run_fast(&mut self, program: &Program, heap: &mut Heap, deadline: u64) -> Interruption {
        let Self { threads, running, statics, initialized, literals, .. } = self;
        let thread = &mut threads[*running];
        let (registers, mut frames, code) =
            (&mut thread.registers[..], std::mem::take(&mut thread.frames), &program.code[..]);
        let deepest = thread.deepest + thread.lent_frames;
        let (mut pc, mut base, mut clock) = (thread.pc.unwrap_or_default(), thread.base, self.clock);

        let interruption = 'frames: loop {
            let Some(window) = registers.get_mut(base..).and_then(|rest| rest.first_chunk_mut()) else {
                break Interruption::NeedsRegisters;
            };
            let mut r = Window(window);
            macro_rules! attempt {
                ($result:expr) => {
                    match $result {
                        Ok(value) => value,
                        Err(interruption) => break 'frames Interruption::from(interruption),
                    }
                };
            }
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        pc = $target;
                        pass_statement!(pc);
                        continue;
                    }
                };
            }
            // Where a statement mostly comes next, a test for one is cheaper than dispatching on it.
            macro_rules! pass_statement {
                ($at:expr) => {
                    if matches!(code[$at as usize], Op::Statement) && clock.now < deadline {
                        (clock.last_statement, clock.now, pc) = (Some(clock.now), clock.now + 1, pc + 1);
                    }
                };
            }
            pass_statement!(pc);
            macro_rules! return_to_caller {
                () => {{
                    let Some(caller) = frames.pop() else { break 'frames Interruption::Exit(Exit::Returned) };
                    (pc, base) = (caller.at + 1, caller.base as usize);
                    continue 'frames;
                }};
            }
            let (callee_base, entry): (Register, Address) = loop {
                match code[pc as usize] {
                    Op::Statement if clock.now >= deadline => break 'frames Interruption::Exit(Exit::TimeUp),
                    Op::Statement => (clock.last_statement, clock.now) = (Some(clock.now), clock.now + 1),
                    Op::Work => clock.now += 1,
                    Op::Constant { to, bits } => r[to] = bits,
                    Op::Move { to, from } => r[to] = r[from],
                    Op::Literal { to, index } if !literals[index as usize].is_null() => {
                        r[to] = to_bits(literals[index as usize])
                    }
                    Op::Initialize { class } if initialized[class as usize] => {}

                    Op::AddInt { to, left, right } => r[to] = (r[left] as i32).wrapping_add(r[right] as i32).into(),
                    Op::AddIntConstant { to, left, right } => r[to] = (r[left] as i32).wrapping_add(right).into(),
                    Op::Arithmetic { operator, kind, to, left, right } => {
                        r[to] = attempt!(operator.apply(kind, r[left], r[right]).ok_or(Fault::Division));
                    }
                    Op::ArithmeticConstant { operator, kind, to, left, right } => {
                        r[to] = attempt!(operator.apply(kind, r[left], right).ok_or(Fault::Division));
                    }
                    Op::CompareFloating { relation, kind, to, left, right } => {
                        r[to] = relation.holds(kind, r[left], r[right]).into()
                    }
                    Op::Convert { source, target, to, from } => r[to] = convert(source, target, r[from]),

                    Op::Jump { target } => jump_if!(true, target),
                    Op::JumpIfEqual { left, right, target } => jump_if!(r[left] == r[right], target),
                    Op::JumpIfNotEqual { left, right, target } => jump_if!(r[left] != r[right], target),
                    Op::JumpIfLess { left, right, target } => jump_if!(r[left] < r[right], target),
                    Op::JumpIfNotLess { left, right, target } => jump_if!(r[left] >= r[right], target),
                    Op::JumpIfEqualConstant { left, right, target } => jump_if!(r[left] == right, target),
                    Op::JumpIfNotEqualConstant { left, right, target } => jump_if!(r[left] != right, target),
                    Op::JumpIfLessConstant { left, right, target } => jump_if!(r[left] < right, target),
                    Op::JumpIfNotLessConstant { left, right, target } => jump_if!(r[left] >= right, target),

                    Op::GetStatic { to, index } => r[to] = statics[index as usize],
                    Op::SetStatic { from, index } => statics[index as usize] = r[from],
                    Op::GetWord { to, object, slot } => {
                        r[to] = (heap.word(attempt!(present(r[object])), slot) as i32).into()
                    }
                    Op::GetLong { to, object, slot } => r[to] = heap.long(attempt!(present(r[object])), slot) as i64,
                    Op::SetWord { from, object, slot } => {
                        heap.set_word(attempt!(present(r[object])), slot, r[from] as u32)
                    }
                    Op::SetLong { from, object, slot } => {
                        heap.set_long(attempt!(present(r[object])), slot, r[from] as u64)
                    }
                    Op::SetReference { from, object, slot } => {
                        heap.set_reference(attempt!(present(r[object])), slot, to_ref(r[from]));
                        pass_statement!(pc + 1);
                    }
                    Op::Length { to, array } => r[to] = heap.length(attempt!(present(r[array]))).into(),
                    Op::GetElement { kind, to, array, index } => {
                        let (array, index) = attempt!(element(heap, r[array], r[index]));
                        r[to] = narrow(kind, heap.element(array, index) as i64);
                    }
                    Op::SetElement { from, array, index } => {
                        let (array, index) = attempt!(element(heap, r[array], r[index]));
                        heap.set_element(array, index, r[from] as u64);
                    }
                    Op::GetReferenceAt { to, array, index } => {
                        let (array, index) = attempt!(element(heap, r[array], r[index]));
                        r[to] = to_bits(heap.reference_at(array, index));
                    }
                    Op::SetReferenceAt { from, array, index } => {
                        let ((array, index), value) = (attempt!(element(heap, r[array], r[index])), to_ref(r[from]));
                        attempt!(storable(program, heap, heap.shape_of(array), value));
                        heap.set_reference_at(array, index, value);
                    }

                    Op::New { to, shape } => {
                        let object = attempt!(heap.new_instance(shape));
                        clock.allocated(heap.shape(shape).size);
                        (r[to], r[to + 1]) = (to_bits(object), to_bits(object));
                    }
                    Op::NewArray { to, length, shape } => {
                        let array = attempt!(heap.new_array(shape, attempt!(array_length(r[length]))));
                        clock.allocated(heap.size_of(array));
                        r[to] = to_bits(array);
                    }
                    Op::InstanceOf { to, from, test } => {
                        r[to] = (r[from] != 0 && program.passes(test, heap.shape_of(to_ref(r[from])))).into();
                    }
                    Op::Cast { from, test } => {
                        if r[from] != 0 && !program.passes(test, heap.shape_of(to_ref(r[from]))) {
                            break 'frames Fault::Cast { shape: heap.shape_of(to_ref(r[from])), test }.into();
                        }
                    }

                    Op::Call { base, entry } => break (base, entry),
                    Op::CallOn { base, entry } => {
                        attempt!(present(r[base]));
                        break (base, entry);
                    }
                    Op::CallVirtual { base, selector } => {
                        let shape = heap.shape_of(attempt!(present(r[base])));
                        break (base, program.dispatch[selector as usize][usize::from(shape.0)]);
                    }
                    Op::Return { from } if !frames.is_empty() => {
                        r[0] = r[from];
                        return_to_caller!();
                    }
                    Op::Return { .. } | Op::ReturnVoid => return_to_caller!(),
                    Op::Literal { .. }
                    | Op::Initialize { .. }
                    | Op::Native { .. }
                    | Op::Append { .. }
                    | Op::AppendLiteral { .. }
                    | Op::Throw { .. } => break 'frames Interruption::Slow,
                }
                pc += 1;
            };
            if frames.len() >= deepest {
                break Fault::StackOverflow.into();
            }
            frames.push(Frame { at: pc, base: base as u32 });
            (pc, base) = (entry, base + usize::from(callee_base));
        };
        (thread.pc, thread.base, thread.frames, self.clock) = (Some(pc), base, frames, clock);
        interruption
    }
}

#[inline]
pub fn storable(program: &Program, heap: &Heap, array: ShapeId, value: Ref) -> Result<(), Fault> {
    if value.is_null() || program.passes(program.shape(array).element_test, heap.shape_of(value)) {
        return Ok(());
    }
    Err(Fault::Store(heap.shape_of(value)))
}
