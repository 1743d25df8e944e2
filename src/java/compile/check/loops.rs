//! The four kinds of loop.

use super::{Checker, Target, TargetKind};
use crate::java::arithmetic::{Operator, Relation};
use crate::java::compile::tree::{Expr, Kind, Label, Stmt};
use crate::java::compile::types::INT;
use crate::java::error::Result;
use crate::java::syntax::Node;

/// What a loop does before and after its body, in each round.
#[derive(Default)]
struct Round {
    before: Vec<Stmt>,
    after: Vec<Stmt>,
}

fn leave_unless(condition: Expr, end: Label) -> Stmt {
    Stmt::If(condition.negated(), vec![Stmt::Break(end)], Vec::new())
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn repetition(&mut self, node: Node<'a>, names: Vec<&'a str>, out: &mut Vec<Stmt>) -> Result<()> {
        let (end, next) = (self.label(), self.label());
        self.scoped(|this| {
            let Round { before: mut body, after } = match node.kind {
                "enhanced_for_statement" => this.for_each(node, end, out)?,
                "do_statement" => Round { before: Vec::new(), after: this.test(node, end)? },
                _ => this.counted(node, end, out)?,
            };
            let target = Target { names, end, kind: TargetKind::Loop { next } };
            body.push(Stmt::Labeled(next, this.within(target, |this| this.nested(node.part("body")?))?));
            body.extend(after);
            out.push(Stmt::Labeled(end, vec![Stmt::Forever(body)]));
            Ok(())
        })
    }

    /// Every round takes time, even that of an empty loop.
    fn start_round(&self, line: u32) -> Vec<Stmt> {
        let mut out = if self.is_library { vec![Stmt::Work] } else { Vec::new() };
        self.mark(line, &mut out);
        out
    }

    fn test(&mut self, node: Node<'a>, end: Label) -> Result<Vec<Stmt>> {
        let condition = node.get("condition");
        let mut out = self.start_round(condition.unwrap_or(node).line);
        if let Some(condition) = condition {
            out.push(leave_unless(self.condition(condition)?, end));
        }
        Ok(out)
    }

    fn counted(&mut self, node: Node<'a>, end: Label, out: &mut Vec<Stmt>) -> Result<Round> {
        for first in node.all("init") {
            self.mark(first.line, out);
            match first.kind {
                "local_variable_declaration" => self.declaration(first, out)?,
                _ => out.push(self.effect(first)?),
            }
        }
        let before = self.test(node, end)?;
        Ok(Round { before, after: node.all("update").map(|update| self.effect(update)).collect::<Result<_>>()? })
    }

    /// The hidden slots are javac's, since what stays in them stays alive.
    fn for_each(&mut self, node: Node<'a>, end: Label, out: &mut Vec<Stmt>) -> Result<Round> {
        self.mark(node.line, out);
        let (at, mut round) = (node.part("value")?, Round::default());
        let source = self.value(at, None)?;
        let (has_next, element) = if let Some(ty) = source.ty.element().cloned() {
            let array = self.kept("(array of the loop)", source, out)?;
            let length = self.kept("(length)", Expr::new(INT, Kind::Length(Box::new(array.clone()))), out)?;
            let index = self.kept("(index)", Expr::int(0), out)?;
            round.after.push(index.clone().set(index.clone().arithmetic(Operator::Add, Expr::int(1))));
            (index.clone().compare(Relation::Less, length), Expr::new(ty, Kind::Element(Box::new([array, index]))))
        } else {
            let iterable = self.library_type("Iterable");
            if !self.world.is_subtype(&source.ty, &iterable) {
                return Err(self.world.mismatch(at, &iterable, &source.ty));
            }
            let iterator = self.call_on(at, source, "iterator", Vec::new())?;
            let iterator = self.kept("(iterator of the loop)", iterator, out)?;
            (
                self.call_on(at, iterator.clone(), "hasNext", Vec::new())?,
                self.call_on(at, iterator, "next", Vec::new())?,
            )
        };
        round.before = self.start_round(node.line);
        round.before.push(leave_unless(has_next, end));
        let written = node.part("type")?;
        let ty = match written.text {
            "var" => element.ty.clone(),
            _ => self.world.declared_type(written, node, &self.scope)?,
        };
        let element = self.assigned(at, element, &ty)?;
        let local = self.declare(node.part("name")?, ty, &mut round.before)?;
        round.before.push(local.set(element));
        Ok(round)
    }
}
