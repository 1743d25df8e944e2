//! Switches and patterns.

use super::{Checker, Target, TargetKind};
use crate::java::arithmetic::Relation;
use crate::java::compile::model::ClassKind;
use crate::java::compile::tree::{Expr, Kind, Label, Stmt};
use crate::java::compile::types::{BOOLEAN, Type};
use crate::java::error::{Feature, Misuse, Result};
use crate::java::syntax::Node;

/// The values that `statements` yield to `label`.
fn yields<'s>(statements: &'s mut [Stmt], label: Label, found: &mut Vec<&'s mut Expr>) {
    for statement in statements {
        match statement {
            Stmt::Yield(target, value) if *target == label => found.push(value),
            Stmt::If(_, first, second) | Stmt::Finally(first, second) => {
                yields(first, label, found);
                yields(second, label, found);
            }
            Stmt::Forever(body) | Stmt::Labeled(_, body) => yields(body, label, found),
            Stmt::Switch { groups, .. } => groups.iter_mut().for_each(|group| yields(group, label, found)),
            Stmt::Catch(body, clauses) => {
                yields(body, label, found);
                clauses.iter_mut().for_each(|clause| yields(&mut clause.body, label, found));
            }
            _ => {}
        }
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn switch_statement(&mut self, node: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        let end = self.label();
        let target = Target { names: Vec::new(), end, kind: TargetKind::Switch };
        out.push(Stmt::Labeled(end, self.within(target, |this| this.switch(node, Some(end)))?));
        Ok(())
    }

    pub(super) fn switch_value(&mut self, node: Node<'a>, hint: Option<&Type>) -> Result<Expr> {
        let end = self.label();
        let target = Target { names: Vec::new(), end, kind: TargetKind::SwitchValue { hint: hint.cloned() } };
        let mut body = self.within(target, |this| this.scoped(|this| this.switch(node, None)))?;
        let mut values = Vec::new();
        yields(&mut body, end, &mut values);
        let ty = self.shared_type(&values.iter().map(|value| &**value).collect::<Vec<_>>(), hint);
        for value in values {
            *value = self.assigned(node, std::mem::replace(value, Expr::null()), &ty)?;
        }
        Ok(Expr::new(ty, Kind::Block(end, body)))
    }

    pub(super) fn yielding(&mut self, node: Node<'a>) -> Result<Stmt> {
        let target = self.targets.iter().rev().find_map(|target| match &target.kind {
            TargetKind::SwitchValue { hint } => Some((target.end, hint.clone())),
            _ => None,
        });
        let (label, hint) = target.ok_or_else(|| node.error(Misuse::NoJumpTarget))?;
        Ok(Stmt::Yield(label, self.value(node, hint.as_ref())?))
    }

    /// `end` is where a statement goes after a rule. A switch that gives a value has none.
    fn switch(&mut self, node: Node<'a>, end: Option<Label>) -> Result<Vec<Stmt>> {
        let (mut out, body) = (Vec::new(), node.part("body")?);
        let selector = self.value(node.part("condition")?, None)?;
        let selector = self.kept("(switch)", selector, &mut out)?;
        let (mut tests, mut default, mut groups) = (Vec::new(), None, Vec::new());
        let (mut takes_null, mut is_exhaustive) = (!selector.ty.is_reference(), end.is_none());
        for group in &body.children {
            let (labels, statements) =
                group.children.split_at(group.children.iter().take_while(|part| part.kind == "switch_label").count());
            for label in labels {
                for case in label.children.iter().filter(|case| !matches!(case.kind, "case" | ",")) {
                    (takes_null, is_exhaustive) =
                        (takes_null || case.kind == "null_literal", is_exhaustive || case.kind == "pattern");
                    match (case.kind, tests.pop()) {
                        ("guard", Some((test, index))) => {
                            tests.push((Expr::and(test, self.condition(case.last()?)?), index))
                        }
                        (_, last) if case.text == "default" => (default, _) = (Some(groups.len()), tests.extend(last)),
                        (_, last) => {
                            tests.extend(last.into_iter().chain([(self.case(case, &selector)?, groups.len())]))
                        }
                    }
                }
            }
            let mut code = Vec::new();
            match statements {
                [only] if group.kind == "switch_rule" && end.is_none() && only.kind == "expression_statement" => {
                    code.push(self.yielding(only.first()?)?);
                }
                _ => self.statements(statements, &mut code)?,
            }
            if group.kind == "switch_rule" || end.is_none() && groups.len() + 1 == body.children.len() {
                code.push(end.map_or(Stmt::DeadEnd(group.span().end - 1..group.span().end), Stmt::Break));
            }
            groups.push(code);
        }
        if !takes_null {
            out.push(Stmt::Evaluate(self.call_library("Objects", "requireNonNull", vec![selector])?));
        }
        let default = default.unwrap_or(groups.len());
        if default == groups.len() && is_exhaustive {
            groups.last_mut().into_iter().for_each(|last| last.extend(end.map(Stmt::Break)));
            groups.push(vec![Stmt::Throw(self.call_library("Vm", "noMatch", Vec::new())?)]);
        }
        out.push(Stmt::Switch { tests, default, groups });
        Ok(out)
    }

    fn case(&mut self, case: Node<'a>, selector: &Expr) -> Result<Expr> {
        let selector = selector.clone();
        if case.kind == "pattern" {
            return self.pattern(case.first()?, selector, true);
        }
        let class = selector.ty.class().filter(|&class| self.world.linked(class).kind == ClassKind::Enum);
        if let Some(class) = class.filter(|_| case.kind == "identifier") {
            let field = self.world.find_field(class, case.text, false).filter(|&field| self.world[field].is_static);
            let field = field.ok_or_else(|| self.unknown_member(case, &selector.ty, case.text))?;
            self.world.need_statics(class);
            return Ok(Expr::new(selector.ty.clone(), Kind::Static(field)).compare(Relation::Equal, selector));
        }
        let value = self.value(case, None)?;
        if self.is_string(&value.ty) && self.is_string(&selector.ty) {
            return self.call_on(case, value, "equals", vec![selector]);
        }
        self.binary(case, "==", selector, value)
    }

    pub(super) fn instance_test(&mut self, node: Node<'a>) -> Result<Expr> {
        let value = self.value(node.part("left")?, None)?;
        if let Some(pattern) = node.get("pattern") {
            return self.pattern(pattern, value, false);
        }
        let written = node.part("right")?;
        let ty = self.resolve(written)?;
        self.matched(written, value, ty, node.get("name"), false).map(|(test, _)| test)
    }

    /// Where `is_total`, a pattern of the value's own type matches `null` too.
    fn pattern(&mut self, node: Node<'a>, value: Expr, is_total: bool) -> Result<Expr> {
        if node.kind == "underscore_pattern" || node.children.len() < 2 {
            return Ok(Expr::boolean(true));
        }
        let (written, rest) = (&node.children[node.children.len() - 2], node.last()?);
        let ty = if written.text == "var" { value.ty.clone() } else { self.resolve(written)? };
        if node.kind != "record_pattern" {
            return self.matched(written, value, ty, Some(rest), is_total).map(|(test, _)| test);
        }
        let components = ty.class().map(|class| self.world.components(class));
        let components = components.filter(|components| components.len() == rest.children.len());
        let components = components.ok_or_else(|| node.error(Feature::Construct))?;
        let (mut test, record) = self.matched(written, value, ty, Some(written), false)?;
        for (field, part) in components.into_iter().zip(&rest.children) {
            let component = self.call_on(part, record.clone(), self.world[field].name, Vec::new())?;
            test = test.and(self.pattern(part, component, true)?);
        }
        Ok(test)
    }

    /// The test that `value` is of `ty`, and the variable that then holds it. The name of the type itself, as `name`,
    /// asks for a hidden one.
    fn matched(
        &mut self,
        at: Node<'a>,
        value: Expr,
        ty: Type,
        name: Option<Node<'a>>,
        is_total: bool,
    ) -> Result<(Expr, Expr)> {
        let always = is_total && self.world.is_subtype(&value.ty, &ty) && (ty.is_reference() || ty == value.ty);
        if !always && !self.may_overlap(&value.ty, &ty) {
            return Err(self.world.mismatch(at, &ty, &value.ty));
        }
        let is_instance = |value: Expr| Expr::new(BOOLEAN, Kind::InstanceOf(Box::new(value), ty.clone()));
        let Some(name) = name else { return Ok((is_instance(value.without_generic_cast()), Expr::null())) };
        let (mut steps, label) = (Vec::new(), self.label());
        self.bindings.push(self.next_slot);
        let local = if name.start == at.start {
            self.hidden("(pattern)", ty.clone(), &mut steps)?
        } else {
            self.declare(name, ty.clone(), &mut steps)?
        };
        if always {
            steps.extend([local.clone().set(value), Stmt::Yield(label, Expr::boolean(true))]);
            return Ok((Expr::new(BOOLEAN, Kind::Block(label, steps)), local));
        }
        // Scopes here are wider than Java's, so the variable must never hold an object of another type.
        let otherwise = vec![local.clone().set(Expr::null()), Stmt::Yield(label, Expr::boolean(false))];
        let test = is_instance(local.clone().assign(value.without_generic_cast()));
        steps.push(Stmt::If(test, vec![Stmt::Yield(label, Expr::boolean(true))], otherwise));
        Ok((Expr::new(BOOLEAN, Kind::Block(label, steps)), local))
    }
}
