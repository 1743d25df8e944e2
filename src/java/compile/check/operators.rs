//! Unary and binary operators, and assignments.

use super::Checker;
use super::conversions::{converted, promoted};
use super::literals::literal;
use crate::java::arithmetic::{self, Operator, Relation, is_floating};
use crate::java::compile::model::FieldRole;
use crate::java::compile::tree::{Expr, Kind};
use crate::java::compile::types::{STRING, Type};
use crate::java::error::{CompileError, ErrorKind, Misuse, Result};
use crate::java::syntax::Node;
use crate::jvm::Primitive;

/// As in a class file. It also keeps constants that double each other from filling the memory.
const LONGEST_CONSTANT: usize = 65_535;

fn relation(sign: &str) -> Option<Relation> {
    Some(match sign {
        "==" => Relation::Equal,
        "!=" => Relation::NotEqual,
        "<" => Relation::Less,
        "<=" => Relation::LessOrEqual,
        ">" => Relation::Greater,
        ">=" => Relation::GreaterOrEqual,
        _ => return None,
    })
}

fn operator(sign: &str) -> Option<Operator> {
    Some(match sign {
        "+" => Operator::Add,
        "-" => Operator::Subtract,
        "*" => Operator::Multiply,
        "/" => Operator::Divide,
        "%" => Operator::Remainder,
        "&" => Operator::And,
        "|" => Operator::Or,
        "^" => Operator::Xor,
        "<<" => Operator::ShiftLeft,
        ">>" => Operator::ShiftRight,
        ">>>" => Operator::ShiftRightUnsigned,
        _ => return None,
    })
}

/// `None` if the operator does not apply to these primitives.
fn on_primitives(sign: &str, left: Expr, right: Expr) -> Option<Expr> {
    let kinds = (left.ty.primitive()?, right.ty.primitive()?);
    if kinds.0 == Primitive::Boolean || kinds.1 == Primitive::Boolean {
        return match sign {
            _ if kinds.0 != kinds.1 => None,
            "&&" => Some(left.and(right)),
            "||" => Some(left.or(right)),
            "==" | "!=" => Some(left.compare(relation(sign)?, right)),
            "&" | "|" | "^" => Some(left.arithmetic(operator(sign)?, right)),
            _ => None,
        };
    }
    let kind = promoted(kinds.0, kinds.1);
    if let Some(relation) = relation(sign) {
        return Some(converted(left, kind).compare(relation, converted(right, kind)));
    }
    match operator(sign)? {
        _ if is_floating(kind) && !"+-*/%".contains(sign) => None,
        shift if shift.is_shift() => Some(converted(left, promoted(kinds.0, kinds.0)).arithmetic(shift, right)),
        operator => Some(converted(left, kind).arithmetic(operator, converted(right, kind))),
    }
}

fn constant_text(value: &Expr) -> Option<Vec<u16>> {
    if let Kind::Text(units) = &value.kind {
        return Some(units.to_vec());
    }
    let mut units = Vec::new();
    arithmetic::append(&mut units, value.ty.primitive()?, value.constant()?);
    Some(units)
}

impl<'a> Checker<'_, 'a> {
    fn bad_operands(&self, at: Node, sign: &str, types: &[Type]) -> CompileError {
        at.error(ErrorKind::BadOperands { operator: sign.to_owned(), operands: self.world.describe_all(types) })
    }

    pub(super) fn binary(&mut self, at: Node, sign: &str, left: Expr, right: Expr) -> Result<Expr> {
        let types = [left.ty.clone(), right.ty.clone()];
        if sign == "+" && types.iter().any(|ty| self.is_string(ty)) {
            return self.concatenate(left, right);
        }
        let result = match relation(sign) {
            Some(equality @ (Relation::Equal | Relation::NotEqual)) if types.iter().all(Type::is_reference) => self
                .may_overlap(&types[0], &types[1])
                .then(|| left.without_generic_cast().compare(equality, right.without_generic_cast())),
            _ => on_primitives(sign, self.unbox(left)?, self.unbox(right)?),
        };
        result.ok_or_else(|| self.bad_operands(at, sign, &types))
    }

    pub(super) fn concatenate(&mut self, left: Expr, right: Expr) -> Result<Expr> {
        let length = |value: &Expr| if let Kind::Text(units) = &value.kind { units.len() } else { 0 };
        self.world.spend(length(&left) + length(&right));
        let joined = constant_text(&left).zip(constant_text(&right)).map(|(left, right)| [left, right].concat());
        if let Some(joined) = joined.filter(|joined| joined.len() <= LONGEST_CONSTANT) {
            return Ok(Expr::new(Type::of(STRING), Kind::Text(joined.into())));
        }
        let mut parts = Vec::new();
        for part in [left, right] {
            match part.kind {
                Kind::Concat(more, _) if parts.is_empty() => parts = more,
                _ if !part.ty.is_reference() || self.is_string(&part.ty) => parts.push(part),
                _ => parts.push(self.call_library("Vm", "textOf", vec![part.without_generic_cast()])?),
            }
        }
        let finish = self.world.library_method("Vm", "text", 0)?;
        self.world.need(finish);
        Ok(Expr::new(Type::of(STRING), Kind::Concat(parts, finish)))
    }

    pub(super) fn unary(&mut self, node: Node<'a>) -> Result<Expr> {
        let (sign, inner) = (node.part("operator")?.text, node.part("operand")?);
        let is_negated_number = sign == "-" && inner.kind == "decimal_integer_literal";
        let value = if is_negated_number { literal(inner, true)? } else { self.value(inner, None)? };
        let types = [value.ty.clone()];
        let value = self.unbox(value)?;
        let result = match sign {
            "!" => (value.ty.primitive() == Some(Primitive::Boolean)).then(|| value.negated()),
            "~" => on_primitives("^", value, Expr::int(-1)),
            // Multiplying, unlike subtracting from zero, gives -0.0.
            _ => on_primitives("*", value, Expr::int(if sign == "-" { -1 } else { 1 })),
        };
        result.ok_or_else(|| self.bad_operands(node, sign, &types))
    }

    /// The place, and the type that it has in the source.
    fn place(&mut self, node: Node<'a>) -> Result<(Expr, Type)> {
        let place = self.value(node, None)?;
        let (ty, place) = (place.ty.clone(), place.without_generic_cast());
        let is_assignable = match place.kind {
            Kind::Field(_, field) | Kind::Static(field) => {
                let field = &self.world[field];
                let is_initializing = self.world[self.method].name.ends_with("init>") && field.initializer.is_none();
                field.role == FieldRole::Declared && (!field.is_final || is_initializing)
            }
            Kind::Local(..) | Kind::Element(_) => !matches!(node.kind, "this" | "super"),
            _ => false,
        };
        if is_assignable { Ok((place, ty)) } else { Err(node.error(Misuse::NotAssignable)) }
    }

    pub(super) fn assignment(&mut self, node: Node<'a>) -> Result<Expr> {
        let (place, ty) = self.place(node.part("left")?)?;
        let (operator, right) = (node.part("operator")?, node.part("right")?);
        match operator.text.trim_end_matches('=') {
            "" => Ok(place.assign(self.expected(right, &ty)?).typed(ty)),
            sign => {
                let right = self.value(right, None)?;
                self.update(operator, (place, ty), sign, right, false)
            }
        }
    }

    pub(super) fn increment(&mut self, node: Node<'a>) -> Result<Expr> {
        let is_prefix = matches!(node.first()?.kind, "++" | "--");
        let (sign, place) = if is_prefix { (node.first()?, node.last()?) } else { (node.last()?, node.first()?) };
        let place = self.place(place)?;
        if self.world.unboxed(&place.1).is_none() {
            return Err(self.bad_operands(sign, sign.text, &[place.1]));
        }
        self.update(sign, place, &sign.text[..1], Expr::int(1), !is_prefix)
    }

    fn update(
        &mut self,
        at: Node,
        (place, ty): (Expr, Type),
        sign: &str,
        right: Expr,
        yields_old: bool,
    ) -> Result<Expr> {
        let current = self.narrowed(Expr::new(place.ty.clone(), Kind::Current), ty.clone());
        let mut value = self.binary(at, sign, current, right)?;
        if let Some(kind) = self.world.unboxed(&ty) {
            value = self.cast(at, value, &Type::Primitive(kind))?;
        }
        let value = Box::new(self.assigned(at, value, &ty)?);
        Ok(Expr::new(ty, Kind::Update { place: Box::new(place), value, yields_old }))
    }
}
