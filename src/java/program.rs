//! A compiled program: its instructions, and the tables that the interpreter reads beside them.

use super::error::CompileError;
use super::op::{Address, Op, Register};
use crate::graph::Strength;
use crate::heap::{ShapeId, Slot};
use crate::jvm::{FieldType, Jdk};
use rustc_hash::FxHashMap;

#[derive(Debug, Default)]
pub struct Program {
    pub(super) code: Vec<Op>,
    /// One for each instruction.
    pub(super) sites: Vec<Site>,
    pub(super) methods: Vec<MethodInfo>,
    pub(super) handlers: Vec<Handler>,
    /// The registers that hold references, for [`Site::references`].
    pub(super) reference_maps: Vec<Vec<Register>>,
    pub(super) null_messages: FxHashMap<Address, String>,
    /// By [`ShapeId`].
    pub(super) shapes: Vec<ShapeInfo>,
    /// For each selector, the method that each shape runs.
    pub(super) dispatch: Vec<Vec<Address>>,
    pub(super) tests: Vec<TypeTest>,
    pub(super) statics: Vec<StaticInfo>,
    pub(super) literals: Vec<Vec<u16>>,
    pub(super) initializers: Vec<Address>,
    /// The classes of the source, each with its place in `initializers`: past their end if nothing reaches its own.
    pub(super) classes: Vec<(String, Option<u32>)>,
    pub(super) hooks: Hooks,
    pub(super) strings: StringLayout,
    /// As stack traces name it.
    pub(super) file: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub method: u32,
    /// `None` in the library.
    pub line: Option<u32>,
    pub handler: Option<u32>,
    pub references: u32,
}

#[derive(Debug)]
pub(super) struct MethodInfo {
    pub class: String,
    pub name: String,
    pub start: Address,
    /// Registers from here on are temporaries.
    pub slots: Register,
    pub registers: Register,
    /// Where each variable takes over its slot, in order.
    pub variables: Vec<(Address, Register, String)>,
}

impl MethodInfo {
    /// The name of the variable that has a register at an instruction. A temporary has none.
    pub fn variable(&self, at: Address, register: Register) -> Option<&str> {
        let entry = self.variables.iter().rfind(|entry| entry.0 <= at && entry.1 == register);
        entry.filter(|_| register < self.slots).map(|entry| entry.2.as_str())
    }
}

/// One `try`.
#[derive(Debug)]
pub(super) struct Handler {
    /// A clause with no test takes everything.
    pub clauses: Vec<(Option<u32>, Address)>,
    /// Where a clause finds the exception.
    pub register: Register,
    pub outer: Option<u32>,
}

#[derive(Debug, Default)]
pub(super) struct ShapeInfo {
    /// As in source: `byte[]`, `java.util.HashMap$Node`.
    pub name: String,
    /// As `Class.getName()` gives it: `[B`.
    pub binary_name: String,
    pub simple_name: String,
    pub is_library: bool,
    pub fields: Vec<Vec<(String, FieldType)>>,
    pub strength: Option<Strength>,
    pub element: Option<FieldType>,
    /// What an array of references may hold. `None` for any object.
    pub element_test: Option<u32>,
}

#[derive(Debug)]
pub(super) struct TypeTest {
    pub binary_name: String,
    pub is_library: bool,
    /// By [`ShapeId`].
    pub passes: Vec<bool>,
}

#[derive(Debug)]
pub(super) struct StaticInfo {
    pub class: String,
    pub name: String,
    pub is_reference: bool,
    pub is_library: bool,
}

/// The library methods that the interpreter itself calls.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hooks {
    /// Initializes the first class, and leaves the arguments of `main` in its registers.
    pub start: Address,
    pub main: Address,
    pub literal: Address,
    pub raise: Address,
    pub uncaught: Address,
    pub handle_reference: Option<Address>,
    pub run_finalizers: Option<Address>,
    pub run_thread: Option<Address>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StringLayout {
    pub value: Slot,
    /// 1 where `value` holds two bytes for each unit.
    pub coder: Slot,
}

impl Program {
    /// Compiles what `method`, or else `main`, can reach. `method` is a name as [`entry_points`](super::entry_points)
    /// gives it, with or without its class.
    pub fn compile(source: &str, method: Option<&str>, jdk: Jdk) -> Result<Self, CompileError> {
        super::compile::compile(source, method, jdk).map_err(|error| error.located_in(source))
    }

    #[inline]
    pub(super) fn passes(&self, test: u32, shape: ShapeId) -> bool {
        self.tests[test as usize].passes[usize::from(shape.0)]
    }

    #[inline]
    pub(super) fn shape(&self, shape: ShapeId) -> &ShapeInfo {
        &self.shapes[usize::from(shape.0)]
    }

    pub(super) fn site(&self, at: Address) -> Site {
        self.sites[at as usize]
    }

    pub(super) fn method_at(&self, at: Address) -> &MethodInfo {
        &self.methods[self.site(at).method as usize]
    }

    /// A `try` statement and those around it, innermost first.
    pub(super) fn handlers_from(&self, first: Option<u32>) -> impl Iterator<Item = &Handler> {
        let handler = |index: Option<u32>| index.map(|index| &self.handlers[index as usize]);
        std::iter::successors(handler(first), move |inner| handler(inner.outer))
    }
}
