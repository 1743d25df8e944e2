//! What each instruction does, and which of them run as one.

use super::accessor::Accessor;
use super::chain::{Flow, Handler, Instruction, Link, Machine, Sequence, Window};
use super::exceptions::Fault;
use super::interpret::{Interruption, array_length, present, storable};
use super::strings::{Units, append};
use super::thread::Frame;
use super::{to_bits, to_ref};
use crate::heap::{Birth, Heap, Ref, Slot};
use crate::java::arithmetic::Operator::{Add, Divide, Multiply, Subtract};
use crate::java::arithmetic::{convert, narrow};
use crate::java::native::Native;
use crate::java::op::{Address, Op, Register};
use crate::jvm::Primitive::{Double, Int, Long};
use crate::units::Bytes;
use std::marker::PhantomData;

/// `Name: pattern => { effect }` makes a type that is an [`Instruction`]. An effect that does not return goes on to the
/// next instruction.
macro_rules! instructions {
    (
        |$m:ident, $heap:ident, $r:ident, $link:ident, $at:ident, $is_hurried:ident|
        $($name:ident: $pattern:pat $(if $guard:expr)? => $effect:block)*
    ) => {
        $(
            struct $name;

            #[allow(unused_variables, unreachable_code, unused_parens)]
            impl Instruction for $name {
                #[inline(always)]
                fn run<const $is_hurried: bool>(
                    $m: &mut Machine, $heap: &mut Heap, $r: Window, $link: &Link, $at: Address,
                ) -> Result<Flow, Interruption> {
                    let ($pattern) = $link.op else { unreachable!("a link's function is chosen by its instruction") };
                    $effect
                    Ok(Flow::Next)
                }
            }
        )*

        /// The function that runs the instructions of `P`, and then `last`.
        #[allow(unused_variables)]
        fn ending_with<P: Prefix>($link: &Link) -> Handler {
            match $link.op {
                $($pattern $(if $guard)? => <P::Then<($name, ())>>::run,)*
            }
        }
    };
}

instructions! {
    |m, heap, r, link, at, IS_HURRIED|
    Statement: Op::Statement => {
        if m.clock.now >= m.deadline {
            return Err(Interruption::TimeUp);
        }
        m.clock.pass_statements(1);
    }
    Work: Op::Work => { m.clock.now += 1 }
    Constant: Op::Constant { to, bits } => { r.set(to, bits) }
    Move: Op::Move { to, from } => { r.set(to, r.get(from)) }
    Literal: Op::Literal { to, index } => {
        r.set(to, present(to_bits(m.literals[index as usize])).map(to_bits).or(Err(Interruption::Slow))?)
    }
    Initialize: Op::Initialize { class } => { m.initialized[class as usize].then_some(()).ok_or(Interruption::Slow)? }

    AddInt: Op::AddInt { to, left, right } => { r.set(to, add_ints(r.get(left), r.get(right) as i32)) }
    AddIntConstant: Op::AddIntConstant { to, left, right } => { r.set(to, add_ints(r.get(left), right)) }
    // The common kinds have functions of their own, in which `apply` shrinks to that kind.
    OnInts: Op::Arithmetic { operator, kind: Int, to, left, right } => {
        r.set(to, operator.apply(Int, r.get(left), r.get(right)).ok_or(Fault::Division)?)
    }
    OnLongs: Op::Arithmetic { operator, kind: Long, to, left, right } => {
        r.set(to, operator.apply(Long, r.get(left), r.get(right)).ok_or(Fault::Division)?)
    }
    OnDoubles: Op::Arithmetic {
        operator: operator @ (Add | Subtract | Multiply | Divide), kind: Double, to, left, right,
    } => {
        r.set(to, operator.apply(Double, r.get(left), r.get(right)).ok_or(Fault::Division)?)
    }
    Arithmetic: Op::Arithmetic { operator, kind, to, left, right } => {
        r.set(to, operator.apply(kind, r.get(left), r.get(right)).ok_or(Fault::Division)?)
    }
    OnIntAndConstant: Op::ArithmeticConstant { operator, kind: Int, to, left, right } => {
        r.set(to, operator.apply(Int, r.get(left), right).ok_or(Fault::Division)?)
    }
    OnLongAndConstant: Op::ArithmeticConstant { operator, kind: Long, to, left, right } => {
        r.set(to, operator.apply(Long, r.get(left), right).ok_or(Fault::Division)?)
    }
    ArithmeticConstant: Op::ArithmeticConstant { operator, kind, to, left, right } => {
        r.set(to, operator.apply(kind, r.get(left), right).ok_or(Fault::Division)?)
    }
    CompareFloating: Op::CompareFloating { relation, kind, to, left, right } => {
        r.set(to, relation.holds(kind, r.get(left), r.get(right)).into())
    }
    Convert: Op::Convert { source, target, to, from } => { r.set(to, convert(source, target, r.get(from))) }

    Jump: Op::Jump { target } => { return jump_if(true, target) }
    IfEqual: Op::JumpIfEqual { left, right, target } => { return jump_if(r.get(left) == r.get(right), target) }
    IfNotEqual: Op::JumpIfNotEqual { left, right, target } => { return jump_if(r.get(left) != r.get(right), target) }
    IfLess: Op::JumpIfLess { left, right, target } => { return jump_if(r.get(left) < r.get(right), target) }
    IfNotLess: Op::JumpIfNotLess { left, right, target } => { return jump_if(r.get(left) >= r.get(right), target) }
    IfIs: Op::JumpIfEqualConstant { left, right, target } => { return jump_if(r.get(left) == right, target) }
    IfIsNot: Op::JumpIfNotEqualConstant { left, right, target } => { return jump_if(r.get(left) != right, target) }
    IfBelow: Op::JumpIfLessConstant { left, right, target } => { return jump_if(r.get(left) < right, target) }
    IfNotBelow: Op::JumpIfNotLessConstant { left, right, target } => { return jump_if(r.get(left) >= right, target) }

    GetStatic: Op::GetStatic { to, index } => { r.set(to, m.statics[index as usize]) }
    SetStatic: Op::SetStatic { from, index } => { m.statics[index as usize] = r.get(from) }
    GetWord: Op::GetWord { to, object, slot } => { r.set(to, (heap.word(present(r.get(object))?, slot) as i32).into()) }
    GetLong: Op::GetLong { to, object, slot } => { r.set(to, heap.long(present(r.get(object))?, slot) as i64) }
    SetWord: Op::SetWord { from, object, slot } => { heap.set_word(present(r.get(object))?, slot, r.get(from) as u32) }
    SetLong: Op::SetLong { from, object, slot } => { heap.set_long(present(r.get(object))?, slot, r.get(from) as u64) }
    SetReference: Op::SetReference { from, object, slot } => {
        return set_reference::<IS_HURRIED>(heap, present(r.get(object))?, slot, to_ref(r.get(from)));
    }
    Length: Op::Length { to, array } => { r.set(to, heap.length(present(r.get(array))?).into()) }
    GetElement: Op::GetElement { kind, to, array, index } => {
        let (array, index) = element(heap, r.get(array), r.get(index))?;
        r.set(to, narrow(kind, heap.element(array, index) as i64))
    }
    SetElement: Op::SetElement { from, array, index } => {
        let (array, index) = element(heap, r.get(array), r.get(index))?;
        heap.set_element(array, index, r.get(from) as u64)
    }
    GetReferenceAt: Op::GetReferenceAt { to, array, index } => {
        let (array, index) = element(heap, r.get(array), r.get(index))?;
        r.set(to, to_bits(heap.reference_at(array, index)))
    }
    SetReferenceAt: Op::SetReferenceAt { from, array, index } => {
        let ((array, index), value) = (element(heap, r.get(array), r.get(index))?, to_ref(r.get(from)));
        storable(m.program, heap, heap.shape_of(array), value)?;
        return set_reference::<IS_HURRIED>(heap, array, Slot::of_element(index), value);
    }

    New: Op::New { to, shape } => {
        let birth = heap.instance(shape);
        let Some(object) = create::<IS_HURRIED>(m, heap, birth)? else { return Ok(Flow::Unhurried) };
        r.set(to, to_bits(object));
        r.set(to + 1, to_bits(object))
    }
    NewArray: Op::NewArray { to, length, shape } => {
        let birth = heap.array(shape, array_length(r.get(length))?);
        let Some(array) = create::<IS_HURRIED>(m, heap, birth)? else { return Ok(Flow::Unhurried) };
        r.set(to, to_bits(array))
    }
    InstanceOf: Op::InstanceOf { to, from, test } => {
        r.set(to, present(r.get(from)).is_ok_and(|object| m.program.passes(test, heap.shape_of(object))).into())
    }
    Cast: Op::Cast { from, test } => {
        if let Ok(object) = present(r.get(from)) && !m.program.passes(test, heap.shape_of(object)) {
            return Err(Fault::Cast { shape: heap.shape_of(object), test }.into());
        }
    }

    Access: Op::Call { base, .. } | Op::CallOn { base, .. } if link.accessor.is_some() => {
        return match (&link.accessor, link.op) {
            (Some(accessor), _) if IS_HURRIED => {
                Ok(accessor.run(m, heap, r, base).map_or(Flow::Unhurried, |()| Flow::Next))
            }
            _ if IS_HURRIED => Ok(Flow::Unhurried),
            (_, Op::Call { .. }) => Call::run::<false>(m, heap, r, link, at),
            _ => CallOn::run::<false>(m, heap, r, link, at),
        };
    }
    Call: Op::Call { base, entry } => { return m.call::<IS_HURRIED>(at, base, entry) }
    CallOn: Op::CallOn { base, entry } => {
        present(r.get(base))?;
        return m.call::<IS_HURRIED>(at, base, entry);
    }
    CallVirtual: Op::CallVirtual { base, selector } => {
        let shape = heap.shape_of(present(r.get(base))?);
        return m.call::<IS_HURRIED>(at, base, m.program.dispatch[selector as usize][usize::from(shape.0)]);
    }
    Return: Op::Return { from } => {
        let flow = m.leave()?;
        r.set(0, r.get(from));
        return Ok(flow);
    }
    ReturnVoid: Op::ReturnVoid => { return m.leave() }

    // What strings are made with is too frequent to leave the chain for, as other natives do.
    Append: Op::Append { kind, from } => { append(m.text, heap, m.program.strings, kind, r.get(from)) }
    AppendLiteral: Op::AppendLiteral { index } => { m.text.extend_from_slice(&m.program.literals[index as usize]) }
    AppendRange: Op::Native { native: Native::AppendRange, base } => {
        units(r, base).append_to(m.text, heap, r.get(base + 2) as u32..r.get(base + 3) as u32)
    }
    TextLength: Op::Native { native: Native::TextLength, base } => {
        r.set(base, m.text.len().min(i32::MAX as usize) as i64)
    }
    TextIsWide: Op::Native { native: Native::TextIsWide, base } => {
        r.set(base, m.text.iter().any(|&unit| unit > 0xFF).into())
    }
    StoreText: Op::Native { native: Native::StoreText, base } => {
        m.clock.handled(m.text.len() as u64);
        units(r, base).store(heap, r.get(base + 2) as u32, m.text);
        m.text.clear()
    }
    UnitCount: Op::Native { native: Native::UnitCount, base } => { r.set(base, units(r, base).count(heap).into()) }
    UnitAt: Op::Native { native: Native::UnitAt, base } => {
        let (units, index) = (units(r, base), r.get(base + 2) as u32);
        r.set(base, if index < units.count(heap) { units.get(heap, index).into() } else { 0 })
    }
    SetUnit: Op::Native { native: Native::SetUnit, base } => {
        units(r, base).store(heap, r.get(base + 2) as u32, &[r.get(base + 3) as u16])
    }
    Slow: Op::Native { .. } | Op::Throw { .. } => { return Err(Interruption::Slow) }
}

/// The start of a [`Sequence`].
trait Prefix {
    type Then<Rest: Sequence>: Sequence;
}

impl Prefix for () {
    type Then<Rest: Sequence> = Rest;
}

struct And<Before, Last>(PhantomData<(Before, Last)>);

impl<Before: Prefix, Last: Instruction> Prefix for And<Before, Last> {
    type Then<Rest: Sequence> = Before::Then<(Last, Rest)>;
}

type Just<I> = And<(), I>;

/// Every instruction keeps a link of its own, so a jump, or a thread that has stopped, may start inside a sequence.
pub fn link(code: &[Op]) -> Vec<Link> {
    let unlinked = |&op: &Op| {
        let accessor = match op {
            Op::Call { entry, .. } | Op::CallOn { entry, .. } => Accessor::of(&code[entry as usize..]),
            _ => None,
        };
        Link { op, handler: <()>::run, accessor: accessor.map(Box::new) }
    };
    // A function looks at the link after its own even where it cannot go on to that.
    let mut links: Vec<_> = code.iter().chain(&[Op::ReturnVoid]).map(unlinked).collect();
    for at in 0..code.len() {
        let (second, third) = (&links[at + 1], &links[code.len().min(at + 2)]);
        links[at].handler = match code[at..] {
            [Op::Statement, Op::GetWord { .. }, ..] => ending_with::<And<Just<Statement>, GetWord>>(third),
            [Op::Constant { .. }, Op::Constant { .. }, ..] => ending_with::<And<Just<Constant>, Constant>>(third),
            [Op::GetWord { .. }, Op::GetWord { .. }, ..] => ending_with::<And<Just<GetWord>, GetWord>>(third),
            [Op::Statement, ..] => ending_with::<Just<Statement>>(second),
            [Op::Constant { .. }, ..] => ending_with::<Just<Constant>>(second),
            [Op::Move { .. }, ..] => ending_with::<Just<Move>>(second),
            [Op::GetWord { .. }, ..] => ending_with::<Just<GetWord>>(second),
            [Op::AddInt { .. }, ..] => ending_with::<Just<AddInt>>(second),
            [Op::AddIntConstant { .. }, ..] => ending_with::<Just<AddIntConstant>>(second),
            _ => ending_with::<()>(&links[at]),
        };
    }
    links
}

#[inline(always)]
fn units(r: Window, base: Register) -> Units {
    Units { array: to_ref(r.get(base)), is_wide: r.get(base + 1) != 0 }
}

#[inline(always)]
fn set_reference<const IS_HURRIED: bool>(
    heap: &mut Heap,
    holder: Ref,
    slot: Slot,
    value: Ref,
) -> Result<Flow, Interruption> {
    if IS_HURRIED && heap.watches(holder) {
        return Ok(Flow::Unhurried);
    }
    heap.set_reference(holder, slot, value);
    Ok(Flow::Next)
}

#[inline(always)]
fn create<const IS_HURRIED: bool>(m: &mut Machine, heap: &mut Heap, birth: Birth) -> Result<Option<Ref>, Bytes> {
    let object = if IS_HURRIED { heap.create_at_hand(birth) } else { Some(heap.create(birth)?) };
    Ok(object.inspect(|_| m.clock.allocated(birth.size)))
}

#[inline(always)]
fn add_ints(left: i64, right: i32) -> i64 {
    (left as i32).wrapping_add(right).into()
}

#[inline(always)]
fn jump_if(condition: bool, target: Address) -> Result<Flow, Interruption> {
    Ok(if condition { Flow::Jump(target) } else { Flow::Next })
}

#[inline(always)]
fn element(heap: &Heap, array: i64, index: i64) -> Result<(Ref, u32), Fault> {
    let array = present(array)?;
    let length = heap.length(array);
    if (index as u64) < u64::from(length) { Ok((array, index as u32)) } else { Err(Fault::Index { index, length }) }
}

impl Machine<'_> {
    #[inline(always)]
    fn call<const IS_HURRIED: bool>(
        &mut self,
        at: Address,
        arguments: Register,
        entry: Address,
    ) -> Result<Flow, Interruption> {
        if self.frames.len() >= self.deepest {
            return Err(Fault::StackOverflow.into());
        }
        if IS_HURRIED && self.frames.len() == self.frames.capacity() {
            return Ok(Flow::Unhurried);
        }
        self.frames.push(Frame { at, base: self.base });
        self.base += u32::from(arguments);
        Ok(Flow::Enter(entry))
    }

    #[inline(always)]
    fn leave(&mut self) -> Result<Flow, Interruption> {
        let caller = self.frames.pop().ok_or(Interruption::Returned)?;
        self.base = caller.base;
        Ok(Flow::Enter(caller.at + 1))
    }
}
