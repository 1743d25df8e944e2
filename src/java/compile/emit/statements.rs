//! Statements, and the jumps out of them.

use super::code::{Emitter, Mark};
use crate::java::compile::tree::{Clause, Expr, Kind, Label, Stmt};
use crate::java::op::{Op, Register};
use std::rc::Rc;

/// What a jump may have to leave.
#[derive(Clone)]
pub enum Enclosure {
    /// With the register for a yielded value.
    Label(Label, Mark, Register),
    /// With the handler that is in force outside it.
    Finally(Rc<[Stmt]>, Option<u32>),
}

impl Emitter<'_, '_> {
    pub fn statements(&mut self, statements: &[Stmt]) {
        for statement in statements {
            if self.is_full() {
                return;
            }
            let top = self.top;
            self.statement(statement);
            self.top = top;
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Start { line, slots } => {
                self.line = Some(*line);
                self.emit(Op::Statement);
                self.notes.last_mut().into_iter().for_each(|note| note.scope = Some(*slots));
            }
            Stmt::Work => self.emit(Op::Work),
            Stmt::Initialize(class) => self.initialize(*class),
            Stmt::Name(register, name) => self.variables.push((self.here(), *register, name.clone())),
            Stmt::DeadEnd(span) => {
                self.dead_ends.push((self.notes.len(), span.clone()));
                self.emit(Op::ReturnVoid);
            }
            Stmt::Evaluate(value) => self.effect(value),
            Stmt::If(condition, yes, no) => self.either(condition, yes, no),
            Stmt::Forever(body) => {
                let again = self.new_mark();
                self.place(again);
                self.statements(body);
                self.jump(again);
            }
            Stmt::Labeled(label, body) => self.labeled(*label, body, self.top),
            Stmt::Break(label) => {
                let (depth, end, _) = self.enclosure_of(*label);
                self.leave(depth, |this| this.jump(end));
            }
            Stmt::Yield(label, value) => {
                let ((depth, end, to), from) = (self.enclosure_of(*label), self.push(value));
                self.leave(depth, |this| {
                    this.copy(to, from, &value.ty);
                    this.jump(end);
                });
            }
            Stmt::Return(None) => self.leave(0, |this| this.emit(Op::ReturnVoid)),
            Stmt::Return(Some(Expr { kind: Kind::Conditional(parts), .. })) if !self.has_cleanup(0) => {
                let [yes, no] = [1, 2].map(|index| [Stmt::Return(Some(parts[index].clone()))]);
                self.either(&parts[0], &yes, &no);
            }
            Stmt::Return(Some(value)) => {
                let from = if self.has_cleanup(0) { self.push(value) } else { self.value(value) };
                self.leave(0, |this| this.emit(Op::Return { from }));
            }
            Stmt::Throw(value) => {
                let from = self.value(value);
                self.emit(Op::Throw { from });
            }
            Stmt::Switch { tests, default, groups } => self.switch(tests, *default, groups),
            Stmt::Catch(body, clauses) => self.catch(body, clauses),
            Stmt::Finally(body, cleanup) => self.finally(body, cleanup),
        }
    }

    fn either(&mut self, condition: &Expr, yes: &[Stmt], no: &[Stmt]) {
        if let ([Stmt::Break(label)], []) = (yes, no) {
            let (depth, end, _) = self.enclosure_of(*label);
            if !self.has_cleanup(depth) {
                return self.branch(condition, true, end);
            }
        }
        let (otherwise, end) = (self.new_mark(), self.new_mark());
        self.branch(condition, false, otherwise);
        self.statements(yes);
        if !no.is_empty() {
            self.jump(end);
        }
        self.place(otherwise);
        self.statements(no);
        self.place(end);
    }

    pub fn labeled(&mut self, label: Label, body: &[Stmt], result: Register) {
        let end = self.new_mark();
        self.enclosures.push(Enclosure::Label(label, end, result));
        self.statements(body);
        self.enclosures.pop();
        self.place(end);
    }

    fn enclosure_of(&self, wanted: Label) -> (usize, Mark, Register) {
        let found = self.enclosures.iter().enumerate().rev().find_map(|(depth, enclosure)| match *enclosure {
            Enclosure::Label(label, end, result) if label == wanted => Some((depth, end, result)),
            _ => None,
        });
        found.expect("the checker only jumps to labels around the jump")
    }

    fn has_cleanup(&self, depth: usize) -> bool {
        self.enclosures[depth..].iter().any(|enclosure| matches!(enclosure, Enclosure::Finally(..)))
    }

    /// Runs the `finally` blocks inside the enclosure at `depth`, and then `exit`.
    fn leave(&mut self, depth: usize, exit: impl FnOnce(&mut Self)) {
        let (inside, handler, line) = (self.enclosures[depth..].to_vec(), self.handler, self.line);
        while self.enclosures.len() > depth {
            if let Some(Enclosure::Finally(cleanup, outer)) = self.enclosures.pop() {
                self.handler = outer;
                self.statements(&cleanup);
            }
        }
        exit(self);
        self.enclosures.extend(inside);
        (self.handler, self.line) = (handler, line);
    }

    fn switch(&mut self, tests: &[(Expr, usize)], default: usize, groups: &[Vec<Stmt>]) {
        let marks: Vec<_> = (0..=groups.len()).map(|_| self.new_mark()).collect();
        for (test, group) in tests {
            self.branch(test, true, marks[*group]);
        }
        self.jump(marks[default]);
        for (group, &mark) in groups.iter().zip(&marks) {
            self.place(mark);
            self.statements(group);
        }
        self.place(marks[groups.len()]);
    }

    /// Tells the handler, whose register is the next one.
    fn guarded(&mut self, body: &[Stmt]) -> usize {
        let (outer, handler) = (self.handler, self.add_handler(self.top));
        self.handler = Some(handler);
        // A clause counts as reachable even if the body is empty.
        self.emit(Op::Work);
        self.statements(body);
        self.handler = outer;
        handler as usize
    }

    fn catch(&mut self, body: &[Stmt], clauses: &[Clause]) {
        let (handler, end) = (self.guarded(body), self.new_mark());
        for clause in clauses {
            self.jump(end);
            let mark = self.new_mark();
            self.place(mark);
            for ty in &clause.types {
                let test = self.tables.test(self.world, ty);
                self.program.handlers[handler].clauses.push((Some(test), mark));
                self.copy(clause.slot, self.top, ty);
            }
            self.statements(&clause.body);
        }
        self.place(end);
    }

    fn finally(&mut self, body: &[Stmt], cleanup: &[Stmt]) {
        self.enclosures.push(Enclosure::Finally(cleanup.into(), self.handler));
        let handler = self.guarded(body);
        self.enclosures.pop();
        let (thrown, end) = (self.new_mark(), self.new_mark());
        self.program.handlers[handler].clauses.push((None, thrown));
        self.statements(cleanup);
        self.jump(end);
        self.place(thrown);
        let from = self.reserve();
        self.statements(cleanup);
        self.emit(Op::Throw { from });
        self.place(end);
    }
}
