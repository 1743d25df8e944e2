//! The instructions of one method as they are written: registers, jump marks, and the hand-over to the program.

use super::flow::{self, Note};
use super::statements::Enclosure;
use super::tables::{Tables, number};
use crate::java::compile::model::{MethodId, World};
use crate::java::compile::types::Type;
use crate::java::error::{CompileError, ErrorKind, Limit, Misuse, Result};
use crate::java::op::{Address, Op, Register};
use crate::java::program::{Handler, MethodInfo, Program, Site};
use std::ops::Range;

/// A place to jump to. Until the method is finished, a jump holds one of these.
pub type Mark = Address;

pub struct Emitter<'e, 'a> {
    pub world: &'e mut World<'a>,
    pub tables: &'e mut Tables,
    pub program: &'e mut Program,
    pub method: MethodId,
    start: usize,
    pub notes: Vec<Note>,
    marks: Vec<Address>,
    /// The first register that holds nothing needed. A result may be written there, and is then reserved.
    pub top: Register,
    pub slots: Register,
    registers: Register,
    pub line: Option<u32>,
    pub handler: Option<u32>,
    pub enclosures: Vec<Enclosure>,
    pub variables: Vec<(Address, Register, String)>,
    /// Reads of locals, which must have been assigned by the next instruction.
    pub reads: Vec<(usize, Register, Range<usize>)>,
    pub dead_ends: Vec<(usize, Range<usize>)>,
    /// What [`Kind::Current`](crate::java::compile::tree::Kind::Current) reads.
    pub current: Register,
}

impl<'e, 'a> Emitter<'e, 'a> {
    pub fn method(
        world: &'e mut World<'a>,
        tables: &'e mut Tables,
        program: &'e mut Program,
        method: MethodId,
    ) -> Result<()> {
        let span = world[method].span.clone();
        let function = world[method].function.clone().ok_or(CompileError::new(span, Misuse::MissingBody))?;
        let first_handler = program.handlers.len();
        let mut emitter = Self {
            start: program.code.len(),
            world,
            tables,
            program,
            method,
            notes: Vec::new(),
            marks: Vec::new(),
            top: function.slots,
            slots: function.slots,
            registers: function.slots + 1,
            line: function.line,
            handler: None,
            enclosures: Vec::new(),
            variables: Vec::new(),
            reads: Vec::new(),
            dead_ends: Vec::new(),
            current: 0,
        };
        let parameters = emitter.cast_arguments();
        emitter.statements(&function.body);
        if emitter.world[method].result != Type::Void {
            emitter.dead_ends.push((emitter.notes.len(), function.end.clone()));
        }
        emitter.emit(Op::ReturnVoid);
        emitter.finish(&parameters, first_handler)
    }

    /// Tells which of the first registers hold references on entry.
    fn cast_arguments(&mut self) -> Vec<bool> {
        let method = &self.world[self.method];
        let (mut holds_reference, casts) =
            (if method.is_static { Vec::new() } else { vec![true] }, method.casts_arguments);
        for ty in method.parameter_types() {
            if casts && ty.is_reference() {
                let test = self.tables.test(self.world, &ty);
                self.emit(Op::Cast { from: holds_reference.len() as Register, test });
            }
            holds_reference.push(ty.is_reference());
        }
        holds_reference
    }

    pub fn here(&self) -> Address {
        self.program.code.len() as Address
    }

    /// Inlined `finally` blocks can multiply without end, so there is a point at which writing stops.
    pub fn is_full(&self) -> bool {
        self.program.code.len() > Limit::Instructions.most() || usize::from(self.registers) >= Limit::Variables.most()
    }

    pub fn emit(&mut self, op: Op) {
        self.program.code.push(op);
        self.notes.push(Note { top: self.top, line: self.line, handler: self.handler, writes: None, scope: None });
    }

    /// For an instruction that leaves a value of `ty` in `register`.
    pub fn emit_into(&mut self, register: Register, ty: &Type, op: Op) {
        self.emit(op);
        if let Some(note) = self.notes.last_mut() {
            note.writes = Some((register, ty.is_reference()));
        }
    }

    pub fn copy(&mut self, to: Register, from: Register, ty: &Type) {
        if to != from {
            self.emit_into(to, ty, Op::Move { to, from });
        }
    }

    pub fn reserve(&mut self) -> Register {
        let register = self.top;
        self.top = (self.top + 1).min(Limit::Variables.most() as Register);
        self.registers = self.registers.max(self.top + 1);
        register
    }

    pub fn new_mark(&mut self) -> Mark {
        self.marks.push(0);
        self.marks.len() as Mark - 1
    }

    pub fn place(&mut self, mark: Mark) {
        self.marks[mark as usize] = self.here();
    }

    pub fn jump(&mut self, target: Mark) {
        self.emit(Op::Jump { target });
    }

    pub fn add_handler(&mut self, register: Register) -> u32 {
        self.program.handlers.push(Handler { clauses: Vec::new(), register, outer: self.handler });
        self.program.handlers.len() as u32 - 1
    }

    fn finish(self, parameters: &[bool], first_handler: usize) -> Result<()> {
        let method = &self.world[self.method];
        if self.is_full() {
            let limit = if self.program.code.len() > Limit::Instructions.most() {
                Limit::Instructions
            } else {
                Limit::Variables
            };
            return Err(CompileError::new(method.span.clone(), limit));
        }
        let program = self.program;
        let clauses = program.handlers[first_handler..].iter_mut().flat_map(|handler| &mut handler.clauses);
        for target in
            program.code[self.start..].iter_mut().filter_map(Op::target_mut).chain(clauses.map(|clause| &mut clause.1))
        {
            *target = self.marks[*target as usize];
        }
        let states = flow::analyse(program, self.start, &self.notes, parameters);
        if let Some((_, span)) = self.dead_ends.iter().find(|end| states[end.0].is_some()) {
            return Err(CompileError::new(span.clone(), Misuse::MissingReturn));
        }
        for (at, register, span) in &self.reads {
            if states[*at].as_ref().is_some_and(|state| !state.assigned.contains(usize::from(*register))) {
                let is_named =
                    |entry: &&(Address, Register, String)| entry.0 as usize <= self.start + at && entry.1 == *register;
                let name = self.variables.iter().rfind(is_named).map(|entry| entry.2.clone()).unwrap_or_default();
                return Err(CompileError::new(span.clone(), ErrorKind::Unassigned { name }));
            }
        }
        for (index, (note, state)) in self.notes.iter().zip(&states).enumerate() {
            let end = usize::from(flow::roots_end(program.code[self.start + index], note));
            let live = state.iter().flat_map(|state| state.references.ones()).take_while(|&register| register < end);
            let references =
                number(&mut self.tables.reference_maps, live.map(|register| register as Register).collect());
            let method = program.methods.len() as u32;
            program.sites.push(Site { method, line: note.line, handler: note.handler, references });
        }
        program.methods.push(MethodInfo {
            class: self.world[method.owner].binary_name.clone(),
            name: method.name.to_owned(),
            start: self.start as Address,
            slots: self.slots,
            registers: self.registers,
            variables: self.variables,
        });
        Ok(())
    }
}
