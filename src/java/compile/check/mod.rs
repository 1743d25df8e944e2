//! Checks the body of a method and turns it into a typed tree.

mod bodies;
mod calls;
mod conversions;
mod creation;
mod expressions;
mod lambdas;
mod literals;
mod loops;
mod names;
mod operators;
mod statements;
mod switches;

use super::model::{Body, ClassId, ClassKind, Local, MethodId, Scope, World};
use super::tree::{Expr, Function, Kind, Label, Stmt};
use super::types::Type;
use crate::java::error::{CompileError, ErrorKind, Limit, Result};
use crate::java::op::Register;
use crate::java::syntax::Node;
use std::rc::Rc;

struct Checker<'w, 'a> {
    world: &'w mut World<'a>,
    method: MethodId,
    class: ClassId,
    scope: Scope<'a>,
    is_static: bool,
    is_library: bool,
    locals: Vec<Local<'a>>,
    /// The slots of pattern variables, whose names may be declared again.
    bindings: Vec<Register>,
    next_slot: Register,
    most_slots: Register,
    targets: Vec<Target<'a>>,
    labels: usize,
    /// What the `return` statements of a lambda have given so far.
    returned: Option<Type>,
}

/// A statement that `break`, `continue` or `yield` can leave.
struct Target<'a> {
    names: Vec<&'a str>,
    end: Label,
    kind: TargetKind,
}

enum TargetKind {
    Loop { next: Label },
    Switch,
    Labeled,
    SwitchValue { hint: Option<Type> },
}

/// Checks all of a class, whether or not the program reaches it.
pub fn class(world: &mut World, class: ClassId) -> Result<()> {
    let is_concrete = world.loaded(class).kind != ClassKind::Interface && !world[class].is("abstract");
    if is_concrete && world[class].kind != ClassKind::Enum {
        for missing in world.unimplemented(class) {
            world.checked_implementation(class, missing)?;
        }
    }
    for id in world[class].methods.clone() {
        world.need(id);
        method(world, id)?;
    }
    Ok(())
}

pub fn method(world: &mut World, method: MethodId) -> Result<()> {
    if world[method].function.is_some() || matches!(world[method].body, Body::Abstract | Body::Native(_) | Body::Given)
    {
        return Ok(());
    }
    let mut checker = Checker::new(world, method);
    let mut body = checker.enter()?;
    checker.body(&mut body)?;
    checker.finish(body, None);
    Ok(())
}

/// Makes the method that prepares the run of `entry`, and leaves its arguments in the first slots.
pub fn start(world: &mut World, entry: MethodId) -> Result<MethodId> {
    let (vm, object) = (world.library_class("Vm"), world.library_class("Object"));
    world.need_instances(object);
    world.need(entry);
    let start = world.add_method(super::model::Method {
        is_static: true,
        ..super::model::Method::new("<start>", vm, Type::Void, Body::Given)
    });
    let mut checker = Checker::new(world, start);
    let body = checker.prepare(entry)?;
    checker.finish(body, None);
    Ok(start)
}

impl<'w, 'a> Checker<'w, 'a> {
    fn new(world: &'w mut World<'a>, method: MethodId) -> Self {
        let class = world[method].owner;
        let types = world[method].variables.iter().map(|&id| (world[id].name, Type::Variable(id))).collect();
        Self {
            method,
            class,
            scope: Scope { class: Some(class), types },
            is_static: world[method].is_static,
            is_library: world[class].is_library,
            world,
            locals: Vec::new(),
            bindings: Vec::new(),
            next_slot: 0,
            most_slots: 0,
            targets: Vec::new(),
            labels: 0,
            returned: None,
        }
    }

    /// Declares `this` and the parameters.
    fn enter(&mut self) -> Result<Vec<Stmt>> {
        let mut names = Vec::new();
        if !self.is_static {
            self.hidden("this", self.world.own_type(self.class), &mut names)?;
        }
        for (name, ty) in self.world[self.method].parameters.clone() {
            // Arguments arrive one to a register, so a wide parameter takes a single slot.
            let slot = self.take_slots(1)?;
            self.locals.push(Local { name, ty, method: self.method, slot, constant: None });
            names.push(Stmt::Name(slot, name.to_owned()));
        }
        Ok(names)
    }

    fn parameters(&self) -> Vec<Expr> {
        let count = self.world[self.method].parameters.len();
        self.locals[..count].iter().map(|local| Expr::local(local.slot, local.ty.clone())).collect()
    }

    fn finish(self, body: Vec<Stmt>, lambda: Option<Node<'a>>) {
        let method = &self.world[self.method];
        let node = if let Body::Source(node) = method.body { Some(node) } else { lambda };
        let end = node.map_or(method.span.clone(), |node| node.span().end - 1..node.span().end);
        let line = node.or(self.world[self.class].node).filter(|_| !self.is_library).map(|node| node.line);
        self.world[self.method].function = Some(Rc::new(Function { body, slots: self.most_slots, line, end }));
        self.world.need(self.method);
    }

    fn error(&self, kind: impl Into<ErrorKind>) -> CompileError {
        CompileError::new(self.world[self.method].span.clone(), kind)
    }

    fn take_slots(&mut self, count: Register) -> Result<Register> {
        let slot = self.next_slot;
        self.next_slot += count;
        self.most_slots = self.most_slots.max(self.next_slot);
        if usize::from(self.next_slot) < Limit::Variables.most() { Ok(slot) } else { Err(self.error(Limit::Variables)) }
    }

    /// A slot that javac would use for its own ends.
    fn hidden(&mut self, name: &str, ty: Type, out: &mut Vec<Stmt>) -> Result<Expr> {
        let slot = self.take_slots(1 + Register::from(ty.is_wide()))?;
        out.push(Stmt::Name(slot, name.to_owned()));
        Ok(Expr::local(slot, ty))
    }

    /// Stores `value` in a hidden slot.
    fn kept(&mut self, name: &str, value: Expr, out: &mut Vec<Stmt>) -> Result<Expr> {
        let local = self.hidden(name, value.ty.clone(), out)?;
        out.push(local.clone().set(value));
        Ok(local)
    }

    fn declare(&mut self, name: Node<'a>, ty: Type, out: &mut Vec<Stmt>) -> Result<Expr> {
        let clashes = |local: &Local| local.name == name.text && !self.bindings.contains(&local.slot);
        if name.text != "_" && self.locals.iter().any(clashes) {
            return Err(name.error(ErrorKind::Duplicate { name: name.text.to_owned() }));
        }
        let local = self.hidden(name.text, ty.clone(), out)?;
        if let Kind::Local(slot, _) = local.kind {
            self.locals.push(Local { name: name.text, ty, method: self.method, slot, constant: None });
        }
        Ok(local)
    }

    /// Whatever `work` declares goes out of scope after it, and its slots can be used again.
    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let before = (self.locals.len(), self.bindings.len(), self.scope.types.len(), self.next_slot);
        let result = work(self);
        self.locals.truncate(before.0);
        self.bindings.truncate(before.1);
        self.scope.types.truncate(before.2);
        self.next_slot = before.3;
        result
    }

    fn label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels)
    }

    fn mark(&self, line: u32, out: &mut Vec<Stmt>) {
        if !self.is_library {
            out.push(Stmt::Start { line, slots: self.next_slot });
        }
    }

    fn resolve(&mut self, node: Node<'a>) -> Result<Type> {
        self.world.resolve_type(node, &self.scope)
    }

    fn library_type(&mut self, name: &'static str) -> Type {
        Type::of(self.world.library_class(name))
    }

    fn is_string(&mut self, ty: &Type) -> bool {
        self.world.erase(ty) == self.world.string()
    }
}
