//! The instructions of the register machine.
//!
//! A frame's registers are its parameters, its locals in javac's slots, and then temporaries. A call's arguments lie
//! in the caller's topmost temporaries, which become the callee's first registers; the result replaces the first.

use super::arithmetic::{Operator, Relation};
use super::native::Native;
use crate::heap::{ShapeId, Slot};
use crate::jvm::Primitive;

pub type Register = u16;
/// An index into a program's instructions.
pub type Address = u32;

#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Op {
    /// A statement of the person's source starts. Only here does a running thread stop for the clock.
    Statement,
    /// One round of a loop in the library, which takes as long as a statement.
    Work,
    Constant { to: Register, bits: i64 },
    Literal { to: Register, index: u32 },
    Move { to: Register, from: Register },

    AddInt { to: Register, left: Register, right: Register },
    AddIntConstant { to: Register, left: Register, right: i32 },
    Arithmetic { operator: Operator, kind: Primitive, to: Register, left: Register, right: Register },
    ArithmeticConstant { operator: Operator, kind: Primitive, to: Register, left: Register, right: i64 },
    CompareFloating { relation: Relation, kind: Primitive, to: Register, left: Register, right: Register },
    Convert { source: Primitive, target: Primitive, to: Register, from: Register },

    Jump { target: Address },
    JumpIfEqual { left: Register, right: Register, target: Address },
    JumpIfNotEqual { left: Register, right: Register, target: Address },
    JumpIfLess { left: Register, right: Register, target: Address },
    JumpIfNotLess { left: Register, right: Register, target: Address },
    JumpIfEqualConstant { left: Register, right: i64, target: Address },
    JumpIfNotEqualConstant { left: Register, right: i64, target: Address },
    JumpIfLessConstant { left: Register, right: i64, target: Address },
    JumpIfNotLessConstant { left: Register, right: i64, target: Address },

    GetStatic { to: Register, index: u32 },
    SetStatic { from: Register, index: u32 },
    GetWord { to: Register, object: Register, slot: Slot },
    GetLong { to: Register, object: Register, slot: Slot },
    SetWord { from: Register, object: Register, slot: Slot },
    SetLong { from: Register, object: Register, slot: Slot },
    SetReference { from: Register, object: Register, slot: Slot },
    Length { to: Register, array: Register },
    GetElement { kind: Primitive, to: Register, array: Register, index: Register },
    SetElement { from: Register, array: Register, index: Register },
    GetReferenceAt { to: Register, array: Register, index: Register },
    SetReferenceAt { from: Register, array: Register, index: Register },

    /// Writes the register after `to` as well, where the constructor expects it.
    New { to: Register, shape: ShapeId },
    NewArray { to: Register, length: Register, shape: ShapeId },
    InstanceOf { to: Register, from: Register, test: u32 },
    Cast { from: Register, test: u32 },
    /// Runs a class's static initializer, unless it has been started before.
    Initialize { class: u32 },

    Call { base: Register, entry: Address },
    /// A call whose first argument is a receiver that may be null.
    CallOn { base: Register, entry: Address },
    CallVirtual { base: Register, selector: u32 },
    Native { native: Native, base: Register },
    /// Adds a primitive, or else a string, to the text that the thread is putting together.
    Append { kind: Option<Primitive>, from: Register },
    AppendLiteral { index: u32 },
    Return { from: Register },
    ReturnVoid,
    Throw { from: Register },
}

impl Op {
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { target }
            | Self::JumpIfEqual { target, .. }
            | Self::JumpIfNotEqual { target, .. }
            | Self::JumpIfLess { target, .. }
            | Self::JumpIfNotLess { target, .. }
            | Self::JumpIfEqualConstant { target, .. }
            | Self::JumpIfNotEqualConstant { target, .. }
            | Self::JumpIfLessConstant { target, .. }
            | Self::JumpIfNotLessConstant { target, .. } => Some(target),
            _ => None,
        }
    }

    /// Whether a collection can come before the next instruction.
    pub fn may_collect(self) -> bool {
        use Op::{Call, CallOn, CallVirtual, Initialize, Literal, Native, New, NewArray, Statement};
        matches!(self, Statement | Literal { .. } | New { .. } | NewArray { .. } | Initialize { .. })
            || matches!(self, Call { .. } | CallOn { .. } | CallVirtual { .. } | Native { .. })
    }

    pub fn falls_through(self) -> bool {
        !matches!(self, Self::Jump { .. } | Self::Return { .. } | Self::ReturnVoid | Self::Throw { .. })
    }
}
