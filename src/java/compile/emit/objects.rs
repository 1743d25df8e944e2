//! Calls, class initialization, and the making of objects, arrays and strings.

use super::code::Emitter;
use super::null_messages::Use;
use super::tables::number;
use crate::java::compile::model::{Body, ClassId, MethodId};
use crate::java::compile::tree::{Creation, Dispatch, Expr, Kind};
use crate::java::compile::types::{INT, Type};
use crate::java::native::Native;
use crate::java::op::{Op, Register};

impl Emitter<'_, '_> {
    /// Runs the static initializers of a class and those above it, unless the running code shows that they have begun.
    pub fn initialize(&mut self, class: ClassId) {
        let begun = self.world.lineage(self.world[self.method].owner);
        for class in self.world.lineage(class).into_iter().rev().filter(|class| !begun.contains(class)) {
            let has_work = |&id: &MethodId| self.world[id].function.as_ref().is_some_and(|code| !code.body.is_empty());
            if let Some(initializer) = self.world[class].initializer.filter(has_work) {
                let class = number(&mut self.tables.initializers, initializer);
                self.emit(Op::Initialize { class });
            }
        }
    }

    /// Tells where the result lies, as do the methods below.
    pub fn call(&mut self, method: MethodId, dispatch: Dispatch, arguments: &[Expr]) -> Register {
        let (base, result) = (self.top, self.world[method].result.clone());
        for argument in arguments {
            self.push(argument);
        }
        let op = match (self.world[method].body, self.only_target(method, dispatch)) {
            (Body::Native(Native::Append), _) => Op::Append { kind: arguments[0].ty.primitive(), from: base },
            (Body::Native(native), _) => Op::Native { native, base },
            _ if self.world[method].is_static => {
                self.initialize(self.world[method].owner);
                Op::Call { base, entry: method.0 as u32 }
            }
            (_, target) => {
                self.explain_null(Use::Call(method), &arguments[0]);
                match target {
                    Some(target) => Op::CallOn { base, entry: target.0 as u32 },
                    None => Op::CallVirtual { base, selector: number(&mut self.tables.selectors, method) },
                }
            }
        };
        self.emit_into(base, &result, op);
        base
    }

    /// The method that a call runs, if the whole program has just one.
    fn only_target(&self, method: MethodId, dispatch: Dispatch) -> Option<MethodId> {
        if dispatch == Dispatch::Direct {
            return Some(method);
        }
        let targets = &self.world.reach.targets[&method];
        targets.first().map(|first| first.1).filter(|&first| targets.iter().all(|target| target.1 == first))
    }

    pub fn create(&mut self, creation: &Creation) -> Register {
        let ty = Type::of(creation.class);
        self.initialize(creation.class);
        let (object, shape) = (self.top, self.tables.shape(self.world, &ty));
        self.emit_into(object, &ty, Op::New { to: object, shape });
        self.reserve();
        let after_new = self.here();
        let outers = creation.outers.iter().filter_map(|(class, outer)| Some((self.world[*class].outer_field?, outer)));
        for (field, value) in outers.chain(creation.presets.iter().map(|(id, value)| (*id, value))).collect::<Vec<_>>()
        {
            let top = self.top;
            let from = self.value(value);
            self.store_field(object, field, from);
            self.top = top;
        }
        let calls = [(creation.registration, &[][..]), (creation.constructor, &creation.arguments)];
        for (method, arguments) in calls.into_iter().filter_map(|(method, arguments)| Some((method?, arguments))) {
            if self.here() != after_new {
                self.copy(self.top, object, &ty);
            }
            let base = self.reserve();
            for argument in arguments {
                self.push(argument);
            }
            self.emit(Op::Call { base, entry: method.0 as u32 });
            self.top = base;
        }
        object
    }

    fn new_array(&mut self, ty: &Type, length: Register) -> Register {
        let shape = self.tables.shape(self.world, ty);
        self.emit_into(self.top, ty, Op::NewArray { to: self.top, length, shape });
        self.reserve()
    }

    pub fn new_arrays(&mut self, ty: &Type, lengths: &[Expr]) -> Register {
        let lengths: Vec<_> = lengths.iter().map(|length| self.push(length)).collect();
        self.fill_with_arrays(ty, &lengths)
    }

    fn fill_with_arrays(&mut self, ty: &Type, lengths: &[Register]) -> Register {
        let array = self.new_array(ty, lengths[0]);
        if let Some(element) = ty.element().filter(|_| lengths.len() > 1) {
            let (index, again, end) = (self.push(&Expr::int(0)), self.new_mark(), self.new_mark());
            self.place(again);
            self.emit(Op::JumpIfNotLess { left: index, right: lengths[0], target: end });
            let inner = self.fill_with_arrays(element, &lengths[1..]);
            self.store_element(array, index, inner, element);
            self.emit_into(index, &INT, Op::AddIntConstant { to: index, left: index, right: 1 });
            self.jump(again);
            self.place(end);
        }
        array
    }

    pub fn array_of(&mut self, ty: &Type, values: &[Expr]) -> Register {
        let index = self.push(&Expr::int(values.len() as i64));
        let array = self.new_array(ty, index);
        for (position, value) in values.iter().enumerate() {
            let top = self.top;
            let from = self.value(value);
            self.value_into(&Expr::int(position as i64), index);
            self.store_element(array, index, from, &value.ty);
            self.top = top;
        }
        array
    }

    /// All parts are evaluated first, since evaluating one may put another string together.
    pub fn concatenate(&mut self, parts: &[Expr], finish: MethodId) -> Register {
        let base = self.top;
        let append = |part: &Expr| match &part.kind {
            Kind::Text(units) => Op::AppendLiteral { index: number(&mut self.tables.literals, units.clone()) },
            _ => Op::Append { kind: part.ty.primitive(), from: self.push(part) },
        };
        for op in parts.iter().map(append).collect::<Vec<_>>() {
            self.emit(op);
        }
        self.top = base;
        self.call(finish, Dispatch::Direct, &[])
    }
}
