//! Which registers hold references, and which have been assigned, before each instruction.
//!
//! As in HotSpot's interpreter, a slot is a root if it holds a reference on every path, in scope or not.

use crate::java::op::{Op, Register};
use crate::java::program::Program;
use fixedbitset::FixedBitSet;
use std::collections::BTreeSet;

/// What the analysis needs to know of an instruction.
pub struct Note {
    /// How many registers are in use.
    pub top: Register,
    pub line: Option<u32>,
    pub handler: Option<u32>,
    /// The register that it writes, and whether with a reference.
    pub writes: Option<(Register, bool)>,
    /// At a statement, how many slots are in scope.
    pub scope: Option<Register>,
}

#[derive(Clone, PartialEq)]
pub struct State {
    pub references: FixedBitSet,
    pub assigned: FixedBitSet,
}

/// The registers below this are the roots of a frame that waits at `op`. Arguments belong to the callee.
pub fn roots_end(op: Op, note: &Note) -> Register {
    match op {
        Op::Call { base, .. } | Op::CallOn { base, .. } | Op::CallVirtual { base, .. } => base,
        _ => note.top,
    }
}

impl State {
    fn write(&mut self, register: Register, is_reference: bool) {
        self.references.set(register.into(), is_reference);
        self.assigned.insert(register.into());
    }

    fn after(&self, op: Op, note: &Note) -> Self {
        let mut state = self.clone();
        if op.may_collect() {
            // What was no root during a collection may dangle afterwards.
            state.references.remove_range(usize::from(roots_end(op, note))..);
        }
        if let Some(scope) = note.scope {
            state.assigned.remove_range(usize::from(scope)..);
        }
        if let Some((register, is_reference)) = note.writes {
            state.write(register, is_reference);
        }
        state
    }
}

/// `None` for an instruction that cannot be reached.
pub fn analyse(program: &Program, start: usize, notes: &[Note], parameters: &[bool]) -> Vec<Option<State>> {
    let empty = FixedBitSet::with_capacity(notes.iter().map(|note| usize::from(note.top)).max().unwrap_or(0) + 2);
    let mut entry = State { references: empty.clone(), assigned: empty };
    for (register, &is_reference) in parameters.iter().enumerate() {
        entry.write(register as Register, is_reference);
    }
    let mut states = vec![None; notes.len()];
    states[0] = Some(entry);
    let mut pending = BTreeSet::from([0]);
    while let Some(at) = pending.pop_first() {
        let (mut op, note) = (program.code[start + at], &notes[at]);
        let Some(before) = states[at].clone() else { continue };
        let mut merge = |target: usize, state: &State| {
            let mut merged = state.clone();
            if let Some(known) = &states[target] {
                merged.references.intersect_with(&known.references);
                merged.assigned.intersect_with(&known.assigned);
            }
            if states[target].as_ref() != Some(&merged) {
                states[target] = Some(merged);
                pending.insert(target);
            }
        };
        for handler in program.handlers_from(note.handler) {
            let mut caught = before.clone();
            caught.references.remove_range(usize::from(handler.register)..);
            caught.write(handler.register, true);
            handler.clauses.iter().for_each(|clause| merge(clause.1 as usize - start, &caught));
        }
        let after = before.after(op, note);
        if op.falls_through() {
            merge(at + 1, &after);
        }
        if let Some(&mut target) = op.target_mut() {
            merge(target as usize - start, &after);
        }
    }
    states
}
