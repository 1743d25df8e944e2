//! Expressions into registers.

use super::code::Emitter;
use super::null_messages::Use;
use super::tables::{number, slot_of};
use crate::java::arithmetic::Operator;
use crate::java::compile::model::FieldId;
use crate::java::compile::tree::{Expr, Kind};
use crate::java::compile::types::Type;
use crate::java::op::{Op, Register};
use crate::jvm::Primitive;

/// A variable whose object and index have been evaluated.
#[derive(Clone, Copy)]
enum Place {
    Local(Register),
    Static(FieldId),
    Field(Register, FieldId),
    Element(Register, Register),
}

/// A register holds every integer at full width, so widening one changes nothing.
fn keeps_bits(source: &Expr, target: &Expr) -> bool {
    use Primitive::{Byte, Char, Int, Long, Short};
    matches!((source.ty.primitive(), target.ty.primitive()), (Some(Byte | Char | Short | Int), Some(Int | Long)))
}

impl Emitter<'_, '_> {
    /// Evaluates into a new temporary.
    pub fn push(&mut self, value: &Expr) -> Register {
        self.value_into(value, self.top);
        self.reserve()
    }

    /// A local is used where it lies.
    pub fn value(&mut self, value: &Expr) -> Register {
        match &value.kind {
            Kind::Local(register, place) => {
                self.reads.extend(place.clone().map(|place| (self.notes.len(), *register, place)));
                *register
            }
            Kind::Current => self.current,
            Kind::Convert(inner) if keeps_bits(inner, value) => self.value(inner),
            _ => self.push(value),
        }
    }

    /// For a value that must stay the same while `later` ones are evaluated.
    fn operand(&mut self, value: &Expr, later: &[&Expr]) -> Register {
        if later.iter().any(|later| later.may_assign()) { self.push(value) } else { self.value(value) }
    }

    pub fn operands(&mut self, [left, right]: &[Expr; 2]) -> [Register; 2] {
        [self.operand(left, &[right]), self.value(right)]
    }

    pub fn effect(&mut self, value: &Expr) {
        match &value.kind {
            Kind::Assign(pair) => drop(self.assign(pair)),
            Kind::Update { place, value, .. } => drop(self.update(place, value, false)),
            _ => self.value_into(value, self.top),
        }
    }

    /// `to` is a local or `self.top`, and is written last.
    pub fn value_into(&mut self, value: &Expr, to: Register) {
        let top = self.top;
        match self.operation(value, to) {
            Some(Op::Move { from, .. }) => self.copy(to, from, &value.ty),
            Some(op) => self.emit_into(to, &value.ty, op),
            None => {}
        }
        self.top = top;
    }

    /// Evaluates the operands, and gives the last instruction unless it has been written already.
    fn operation(&mut self, value: &Expr, to: Register) -> Option<Op> {
        let from = match &value.kind {
            Kind::Constant(bits) => return Some(Op::Constant { to, bits: *bits }),
            Kind::Shape(ty) => return Some(Op::Constant { to, bits: self.tables.shape(self.world, ty).0.into() }),
            Kind::Arithmetic(operator, pair) => return Some(self.arithmetic(*operator, pair, to)),
            Kind::Static(_) | Kind::Field(..) | Kind::Element(_) => {
                let place = self.place_of(value, &[]);
                return Some(self.load(place, value, to));
            }
            Kind::Length(array) => {
                let register = self.value(array);
                self.explain_null(Use::Length, array);
                return Some(Op::Length { to, array: register });
            }
            Kind::Convert(inner) if keeps_bits(inner, value) => return self.operation(inner, to),
            Kind::Convert(inner) => {
                let (source, target) = (inner.ty.primitive()?, value.ty.primitive()?);
                return Some(Op::Convert { source, target, to, from: self.value(inner) });
            }
            Kind::InstanceOf(inner, ty) => {
                return Some(Op::InstanceOf { to, from: self.value(inner), test: self.tables.test(self.world, ty) });
            }
            Kind::Compare(..) | Kind::Not(_) | Kind::And(_) | Kind::Or(_) => {
                self.choose(value, [&Expr::boolean(true), &Expr::boolean(false)], to);
                return None;
            }
            Kind::Conditional(parts) => {
                self.choose(&parts[0], [&parts[1], &parts[2]], to);
                return None;
            }
            Kind::NewArray(lengths) if lengths.len() == 1 => {
                let shape = self.tables.shape(self.world, &value.ty);
                return Some(Op::NewArray { to, length: self.value(&lengths[0]), shape });
            }
            Kind::Widened(inner) => return self.operation(inner, to),
            Kind::Local(..) | Kind::Current => self.value(value),
            Kind::Cast(inner) | Kind::Generic(inner) => {
                let (from, test) = (self.value(inner), self.tables.test(self.world, &value.ty));
                self.emit(Op::Cast { from, test });
                from
            }
            Kind::Block(label, body) => {
                self.labeled(*label, body, self.top);
                self.top
            }
            Kind::Assign(pair) => self.assign(pair),
            Kind::Update { place, value, yields_old } => self.update(place, value, *yields_old),
            Kind::Text(units) => {
                let index = number(&mut self.tables.literals, units.clone());
                self.emit_into(self.top, &value.ty, Op::Literal { to: self.top, index });
                self.top
            }
            Kind::Call(method, dispatch, arguments) => self.call(*method, *dispatch, arguments),
            Kind::New(creation) => self.create(creation),
            Kind::NewArray(lengths) => self.new_arrays(&value.ty, lengths),
            Kind::ArrayOf(values) => self.array_of(&value.ty, values),
            Kind::Concat(parts, finish) => self.concatenate(parts, *finish),
        };
        Some(Op::Move { to, from })
    }

    fn choose(&mut self, condition: &Expr, [yes, no]: [&Expr; 2], to: Register) {
        let (otherwise, end) = (self.new_mark(), self.new_mark());
        self.branch(condition, false, otherwise);
        self.value_into(yes, to);
        self.jump(end);
        self.place(otherwise);
        self.value_into(no, to);
        self.place(end);
    }

    fn arithmetic(&mut self, operator: Operator, pair: &[Expr; 2], to: Register) -> Op {
        let kind = pair[0].ty.primitive().unwrap_or(Primitive::Int);
        if let (Operator::Add, Primitive::Int, Some(right)) = (operator, kind, pair[0].constant()) {
            return Op::AddIntConstant { to, left: self.value(&pair[1]), right: right as i32 };
        }
        let Some(right) = pair[1].constant() else {
            let [left, right] = self.operands(pair);
            return match (operator, kind) {
                (Operator::Add, Primitive::Int) => Op::AddInt { to, left, right },
                _ => Op::Arithmetic { operator, kind, to, left, right },
            };
        };
        let left = self.value(&pair[0]);
        match (operator, kind) {
            (Operator::Add, Primitive::Int) => Op::AddIntConstant { to, left, right: right as i32 },
            (Operator::Subtract, Primitive::Int) => {
                Op::AddIntConstant { to, left, right: (right as i32).wrapping_neg() }
            }
            _ => Op::ArithmeticConstant { operator, kind, to, left, right },
        }
    }

    fn place_of(&mut self, place: &Expr, later: &[&Expr]) -> Place {
        match &place.kind {
            Kind::Static(field) => Place::Static(*field),
            Kind::Field(object, field) => Place::Field(self.operand(object, later), *field),
            Kind::Element(pair) => {
                Place::Element(self.operand(&pair[0], &[&[&pair[1]], later].concat()), self.operand(&pair[1], later))
            }
            Kind::Local(register, _) => Place::Local(*register),
            _ => Place::Local(self.push(place)),
        }
    }

    fn load(&mut self, place: Place, source: &Expr, to: Register) -> Op {
        self.explain_null_place(source, false);
        match (place, source.ty.primitive()) {
            (Place::Local(from), _) => Op::Move { to, from },
            (Place::Static(field), _) => Op::GetStatic { to, index: self.static_index(field) },
            (Place::Field(object, field), _) if source.ty.is_wide() => {
                Op::GetLong { to, object, slot: slot_of(self.world, field) }
            }
            (Place::Field(object, field), _) => Op::GetWord { to, object, slot: slot_of(self.world, field) },
            (Place::Element(array, index), Some(kind)) => Op::GetElement { kind, to, array, index },
            (Place::Element(array, index), None) => Op::GetReferenceAt { to, array, index },
        }
    }

    fn static_index(&mut self, field: FieldId) -> u32 {
        self.initialize(self.world[field].owner);
        number(&mut self.tables.statics, field)
    }

    fn store(&mut self, place: Place, target: &Expr, from: Register) {
        self.explain_null_place(target, true);
        match place {
            Place::Local(to) => self.copy(to, from, &target.ty),
            Place::Static(field) => {
                let index = self.static_index(field);
                self.emit(Op::SetStatic { from, index });
            }
            Place::Field(object, field) => self.store_field(object, field, from),
            Place::Element(array, index) => self.store_element(array, index, from, &target.ty),
        }
    }

    pub fn store_field(&mut self, object: Register, field: FieldId, from: Register) {
        let slot = slot_of(self.world, field);
        self.emit(match &self.world[field].ty {
            ty if ty.is_reference() => Op::SetReference { from, object, slot },
            ty if ty.is_wide() => Op::SetLong { from, object, slot },
            _ => Op::SetWord { from, object, slot },
        });
    }

    pub fn store_element(&mut self, array: Register, index: Register, from: Register, ty: &Type) {
        self.emit(if ty.is_reference() {
            Op::SetReferenceAt { from, array, index }
        } else {
            Op::SetElement { from, array, index }
        });
    }

    /// Tells where the assigned value lies.
    fn assign(&mut self, [target, value]: &[Expr; 2]) -> Register {
        let place = self.place_of(target, &[value]);
        if let Place::Local(register) = place {
            self.value_into(value, register);
            return register;
        }
        let from = self.value(value);
        self.store(place, target, from);
        from
    }

    fn update(&mut self, target: &Expr, value: &Expr, yields_old: bool) -> Register {
        let (place, outer) = (self.place_of(target, &[value]), self.current);
        let old = match place {
            Place::Local(_) if yields_old => self.push(target),
            Place::Local(_) => self.operand(target, &[value]),
            _ => {
                let op = self.load(place, target, self.top);
                self.emit_into(self.top, &target.ty, op);
                self.reserve()
            }
        };
        self.current = old;
        let new = if let Place::Local(register) = place { register } else { self.top };
        self.value_into(value, new);
        self.reserve();
        self.store(place, target, new);
        self.current = outer;
        if yields_old { old } else { new }
    }
}
