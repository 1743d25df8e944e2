//! Statements, but for loops and switches.

use super::{Checker, Target, TargetKind};
use crate::java::arithmetic::Relation;
use crate::java::compile::tree::{Clause, Expr, Kind, Stmt};
use crate::java::compile::types::Type;
use crate::java::error::{Feature, Misuse, Result};
use crate::java::syntax::{Node, Syntax};

impl<'a> Checker<'_, 'a> {
    pub(super) fn statements(&mut self, nodes: &'a [Syntax<'a>], out: &mut Vec<Stmt>) -> Result<()> {
        nodes.iter().try_for_each(|node| self.statement(node, out))
    }

    /// A statement in a scope of its own.
    pub(super) fn nested(&mut self, node: Node<'a>) -> Result<Vec<Stmt>> {
        let mut out = Vec::new();
        self.scoped(|this| this.statement(node, &mut out))?;
        Ok(out)
    }

    pub(super) fn statement(&mut self, node: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        self.world.spend(size_of::<Stmt>());
        self.world.may_go_on(node)?;
        match node.kind {
            ";" => return Ok(()),
            "block" => return self.scoped(|this| this.statements(&node.children, out)),
            "labeled_statement" => return self.labeled(node, Vec::new(), out),
            "while_statement" | "do_statement" | "for_statement" | "enhanced_for_statement" => {
                return self.repetition(node, Vec::new(), out);
            }
            "try_statement" | "try_with_resources_statement" => return self.attempt(node, out),
            _ if node.declares_class() => return self.local_class(node),
            _ => self.mark(node.line, out),
        }
        match node.kind {
            "local_variable_declaration" => self.declaration(node, out),
            // A pattern's variables outlive an `if` only where its condition is negated.
            "if_statement" if node.part("condition")?.text.contains('!') => self.branch(node, out),
            _ => self.scoped(|this| this.simple_statement(node, out)),
        }
    }

    fn simple_statement(&mut self, node: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        let statement = match node.kind {
            "if_statement" => return self.branch(node, out),
            "switch_expression" => return self.switch_statement(node, out),
            "expression_statement" if node.first()?.kind == "switch_expression" => {
                return self.switch_statement(node.first()?, out);
            }
            "expression_statement" => self.effect(node.first()?)?,
            "return_statement" => self.return_statement(node)?,
            "break_statement" | "continue_statement" => self.jump(node)?,
            "yield_statement" => self.yielding(node.first()?)?,
            "throw_statement" => {
                let throwable = self.library_type("Throwable");
                Stmt::Throw(self.expected(node.first()?, &throwable)?)
            }
            "synchronized_statement" => {
                let object = self.world.object();
                let lock = self.expected(node.first()?, &object)?;
                return self.locked(lock, out, |this| this.nested(node.part("body")?));
            }
            "assert_statement" => self.assertion(node)?,
            _ => return Err(node.error(Feature::Construct)),
        };
        out.push(statement);
        Ok(())
    }

    fn assertion(&mut self, node: Node<'a>) -> Result<Stmt> {
        let (claim, object) = (self.condition(node.first()?)?, self.world.object());
        let detail = node.children.get(1).map(|detail| self.expected(detail, &object)).transpose()?;
        let failure = Stmt::Throw(self.call_library("Vm", "assertionFailed", Vec::from_iter(detail))?);
        let check = Stmt::If(claim, Vec::new(), vec![failure]);
        Ok(Stmt::If(self.call_library("Vm", "checksAssertions", Vec::new())?, vec![check], Vec::new()))
    }

    /// An expression that is evaluated for what it does.
    pub(super) fn effect(&mut self, node: Node<'a>) -> Result<Stmt> {
        let value = self.expression(node, None)?;
        match node.kind {
            "assignment_expression" | "update_expression" | "method_invocation" | "object_creation_expression" => {
                Ok(Stmt::Evaluate(value.without_generic_cast()))
            }
            _ => Err(node.error(Misuse::NotAStatement)),
        }
    }

    pub(super) fn declaration(&mut self, node: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        node.all("declarator").try_for_each(|declarator| self.local(node, declarator, out).map(drop))
    }

    fn local(&mut self, node: Node<'a>, declarator: Node<'a>, out: &mut Vec<Stmt>) -> Result<Expr> {
        let (written, name, initializer) = (node.part("type")?, declarator.part("name")?, declarator.get("value"));
        let index = self.locals.len();
        let (local, value) = if written.text == "var" {
            let value = self.value(initializer.ok_or_else(|| name.error(Misuse::CannotInfer))?, None)?;
            if value.ty == Type::Null {
                return Err(name.error(Misuse::CannotInfer));
            }
            (self.declare(name, value.ty.clone(), out)?, Some(value))
        } else {
            let ty = self.world.declared_type(written, declarator, &self.scope)?;
            (self.declare(name, ty.clone(), out)?, initializer.map(|value| self.expected(value, &ty)).transpose()?)
        };
        if let Some(value) = value {
            if node.is("final") && value.is_constant() && (!value.ty.is_reference() || self.is_string(&value.ty)) {
                self.locals[index].constant = Some(value.clone());
            }
            out.push(local.clone().set(value));
        }
        Ok(local)
    }

    fn branch(&mut self, node: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        let condition = self.condition(node.part("condition")?)?;
        let yes = self.nested(node.part("consequence")?)?;
        let no = node.get("alternative").map(|no| self.nested(no)).transpose()?;
        out.push(Stmt::If(condition, yes, no.unwrap_or_default()));
        Ok(())
    }

    fn return_statement(&mut self, node: Node<'a>) -> Result<Stmt> {
        let result = self.world[self.method].result.clone();
        match node.children.first() {
            Some(value) => {
                let checked = self.value(value, Some(&result))?;
                self.returning(value, checked)
            }
            None if result == Type::Void => Ok(Stmt::Return(None)),
            None => Err(self.world.mismatch(node, &result, &Type::Void)),
        }
    }

    pub(super) fn returning(&mut self, at: Node, value: Expr) -> Result<Stmt> {
        let (result, ty) = (self.world[self.method].result.clone(), self.world.boxed(&value.ty));
        let value = self.assigned(at, value, &result)?;
        self.returned = Some(self.returned.take().map_or(ty.clone(), |seen| self.world.common_supertype(&seen, &ty)));
        Ok(Stmt::Return(Some(value)))
    }

    fn jump(&mut self, node: Node<'a>) -> Result<Stmt> {
        let (name, is_break) = (node.children.first().map(|name| name.text), node.kind == "break_statement");
        let reachable =
            self.targets.iter().rev().take_while(|each| !matches!(each.kind, TargetKind::SwitchValue { .. }));
        let mut named = reachable.filter(|target| name.is_none_or(|name| target.names.contains(&name)));
        let label = named.find_map(|target| match target.kind {
            TargetKind::Loop { next } if !is_break => Some(next),
            TargetKind::Labeled if name.is_none() => None,
            _ => is_break.then_some(target.end),
        });
        label.map(Stmt::Break).ok_or_else(|| node.error(Misuse::NoJumpTarget))
    }

    fn labeled(&mut self, node: Node<'a>, mut names: Vec<&'a str>, out: &mut Vec<Stmt>) -> Result<()> {
        names.push(node.first()?.text);
        let Some(inner) = node.children.get(1) else { return Ok(()) };
        match inner.kind {
            "labeled_statement" => self.labeled(inner, names, out),
            "while_statement" | "do_statement" | "for_statement" | "enhanced_for_statement" => {
                self.repetition(inner, names, out)
            }
            _ => {
                let end = self.label();
                let body = self.within(Target { names, end, kind: TargetKind::Labeled }, |this| this.nested(inner))?;
                out.push(Stmt::Labeled(end, body));
                Ok(())
            }
        }
    }

    pub(super) fn within<T>(&mut self, target: Target<'a>, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.targets.push(target);
        let result = work(self);
        self.targets.pop();
        result
    }

    fn attempt(&mut self, node: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        let resources = node.get("resources").map_or(&[][..], |list| &list.children);
        let mut body = self.scoped(|this| this.with_resources(resources, node.part("body")?))?;
        let clauses = node.children.iter().filter(|child| child.kind == "catch_clause");
        let clauses = clauses.map(|clause| self.scoped(|this| this.clause(clause))).collect::<Result<Vec<_>>>()?;
        if !clauses.is_empty() {
            body = vec![Stmt::Catch(body, clauses)];
        }
        if let Some(last) = node.child("finally_clause") {
            let cleanup = self.nested(last.last()?)?;
            body = vec![self.finally(body, cleanup)];
        }
        out.extend(body);
        Ok(())
    }

    /// A thread that dies lets go of its locks anyway, so this needs no error to be made in advance.
    pub(super) fn locked(
        &mut self,
        lock: Expr,
        out: &mut Vec<Stmt>,
        body: impl FnOnce(&mut Self) -> Result<Vec<Stmt>>,
    ) -> Result<()> {
        let lock = self.kept("(lock)", lock, out)?;
        out.push(Stmt::Evaluate(self.call_library("Vm", "enterMonitor", vec![lock.clone()])?));
        let leave = Stmt::Evaluate(self.call_library("Vm", "leaveMonitor", vec![lock, Expr::int(1)])?);
        out.push(Stmt::Finally(body(self)?, vec![leave]));
        Ok(())
    }

    fn finally(&mut self, body: Vec<Stmt>, cleanup: Vec<Stmt>) -> Stmt {
        self.world.reach.catches_errors |= !self.is_library;
        Stmt::Finally(body, cleanup)
    }

    fn with_resources(&mut self, resources: &'a [Syntax<'a>], body: Node<'a>) -> Result<Vec<Stmt>> {
        let Some((first, rest)) = resources.split_first() else { return self.nested(body) };
        let mut out = Vec::new();
        self.mark(first.line, &mut out);
        let resource = match first.get("type") {
            Some(_) => self.local(first, first, &mut out)?,
            None => {
                let value = self.value(first.first()?, None)?;
                self.kept("(resource)", value, &mut out)?
            }
        };
        let close = Stmt::Evaluate(self.call_on(first, resource.clone(), "close", Vec::new())?);
        let cleanup = Stmt::If(resource.compare(Relation::NotEqual, Expr::null()), vec![close], Vec::new());
        let inner = self.with_resources(rest, body)?;
        out.push(self.finally(inner, vec![cleanup]));
        Ok(out)
    }

    fn clause(&mut self, node: Node<'a>) -> Result<Clause> {
        let (parameter, throwable) = (node.first()?, self.library_type("Throwable"));
        let (out_of_memory, mut types, mut shared) = (self.library_type("OutOfMemoryError"), Vec::new(), Type::Null);
        for written in parameter.child("catch_type").into_iter().flat_map(|list| &list.children) {
            let ty = self.resolve(written)?;
            if !self.world.is_subtype(&ty, &throwable) {
                return Err(self.world.mismatch(written, &throwable, &ty));
            }
            self.world.reach.catches_errors |= !self.is_library && self.world.is_subtype(&out_of_memory, &ty);
            shared = self.world.common_supertype(&shared, &ty);
            types.push(ty);
        }
        let mut body = Vec::new();
        let Kind::Local(slot, _) = self.declare(parameter.part("name")?, shared, &mut body)?.kind else {
            return Err(node.error(Feature::Construct));
        };
        self.statement(node.part("body")?, &mut body)?;
        Ok(Clause { types, slot, body })
    }
}
