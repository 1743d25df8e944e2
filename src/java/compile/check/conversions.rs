//! Widening, boxing and casts.

use super::Checker;
use crate::java::arithmetic;
use crate::java::compile::model::ClassKind;
use crate::java::compile::tree::{Dispatch, Expr, Kind};
use crate::java::compile::types::{BOOLEAN, Type, keyword, rank, widens};
use crate::java::error::Result;
use crate::java::syntax::Node;
use crate::jvm::Primitive;

pub fn converted(value: Expr, to: Primitive) -> Expr {
    match (value.ty.primitive(), value.constant()) {
        (Some(from), _) if from == to => value,
        (Some(from), Some(bits)) => Expr::new(Type::Primitive(to), Kind::Constant(arithmetic::convert(from, to, bits))),
        _ => Expr::new(Type::Primitive(to), Kind::Convert(Box::new(value))),
    }
}

/// The type that arithmetic on these two is done in.
pub fn promoted(left: Primitive, right: Primitive) -> Primitive {
    [left, right, Primitive::Int].into_iter().max_by_key(|&kind| rank(kind)).unwrap_or(Primitive::Int)
}

/// Whether `value` is an `int` constant that a narrower type holds too.
fn fits(value: &Expr, kind: Primitive) -> bool {
    let is_small = |kind| kind != Primitive::Boolean && rank(kind) <= rank(Primitive::Int);
    value.ty.primitive().is_some_and(is_small)
        && is_small(kind)
        && value.constant().is_some_and(|bits| arithmetic::narrow(kind, bits) == bits)
}

impl<'a> Checker<'_, 'a> {
    /// Checks an expression that is assigned to `ty`.
    pub(super) fn expected(&mut self, node: Node<'a>, ty: &Type) -> Result<Expr> {
        let value = self.value(node, Some(ty))?;
        self.assigned(node, value, ty)
    }

    pub(super) fn condition(&mut self, node: Node<'a>) -> Result<Expr> {
        self.expected(node, &BOOLEAN)
    }

    /// Gives a value of a generic member the type that its type arguments promise.
    pub(super) fn narrowed(&mut self, value: Expr, ty: Type) -> Expr {
        let erased = self.world.erase(&value.ty);
        if !erased.is_reference() || self.world.is_subtype(&erased, &ty) {
            return value.typed(ty);
        }
        Expr::new(ty, Kind::Generic(Box::new(value.typed(erased))))
    }

    pub(super) fn is_passable(&mut self, ty: &Type, target: &Type, may_box: bool) -> bool {
        match (ty.primitive(), target.primitive()) {
            (Some(_), None) if may_box => {
                let boxed = self.world.boxed(ty);
                self.world.is_subtype(&boxed, target)
            }
            (None, Some(to)) if may_box => self.world.unboxed(ty).is_some_and(|from| widens(from, to)),
            _ => self.world.is_subtype(ty, target),
        }
    }

    pub(super) fn assigned(&mut self, at: Node, value: Expr, ty: &Type) -> Result<Expr> {
        let value = match self.world.unboxed(ty).filter(|&kind| fits(&value, kind)) {
            Some(kind) if rank(kind) < rank(Primitive::Int) => converted(value, kind),
            _ => value,
        };
        if !self.is_passable(&value.ty, ty, true) {
            return Err(self.world.mismatch(at, ty, &value.ty));
        }
        if let Some(kind) = ty.primitive() {
            return Ok(converted(self.unbox(value)?, kind));
        }
        let value = match value.kind {
            Kind::Generic(inner) if self.world.is_subtype(&inner.ty, ty) => *inner,
            _ => self.boxed(value)?,
        };
        Ok(value.typed(ty.clone()))
    }

    pub(super) fn boxed(&mut self, value: Expr) -> Result<Expr> {
        let Some(name) = value.ty.box_name() else { return Ok(value) };
        self.call_library(name, "valueOf", vec![value])
    }

    /// Leaves anything but a box as it is.
    pub(super) fn unbox(&mut self, value: Expr) -> Result<Expr> {
        let kind = self.world.unboxed(&value.ty).filter(|_| value.ty.is_reference());
        let Some((kind, name)) = kind.and_then(|kind| Some((kind, Type::Primitive(kind).box_name()?))) else {
            return Ok(value);
        };
        let method = self.world.library_method(name, &format!("{}Value", keyword(kind)), 0)?;
        Ok(self.call_of(method, Dispatch::Direct, vec![value]))
    }

    pub(super) fn cast(&mut self, at: Node, value: Expr, ty: &Type) -> Result<Expr> {
        let is_number = |kind: Primitive| kind != Primitive::Boolean;
        match (value.ty.primitive(), ty.primitive()) {
            (Some(from), Some(to)) if is_number(from) && is_number(to) => Ok(converted(value, to)),
            _ if self.is_passable(&value.ty, ty, true) => self.assigned(at, value, ty),
            (None, Some(_)) => {
                let boxed = self.world.boxed(ty);
                let value = self.cast(at, value, &boxed)?;
                self.unbox(value)
            }
            (None, None) if self.may_overlap(&value.ty, ty) => {
                Ok(Expr::new(ty.clone(), Kind::Cast(Box::new(value.without_generic_cast()))))
            }
            _ => Err(self.world.mismatch(at, ty, &value.ty)),
        }
    }

    /// Whether one object could be of both types.
    pub(super) fn may_overlap(&mut self, left: &Type, right: &Type) -> bool {
        if let (Some(left), Some(right)) = (left.element(), right.element()) {
            return left == right || self.may_overlap(left, right);
        }
        let mut is_interface = |ty: &Type| {
            self.world.upper(ty).class().is_some_and(|class| self.world.linked(class).kind == ClassKind::Interface)
        };
        let has_interface = is_interface(left) || is_interface(right);
        left.is_reference()
            && right.is_reference()
            && (has_interface || self.world.is_subtype(left, right) || self.world.is_subtype(right, left))
    }

    /// The type of a conditional or a switch that gives one of `values`.
    pub(super) fn shared_type(&mut self, values: &[&Expr], hint: Option<&Type>) -> Type {
        let Some(first) = values.first() else { return hint.cloned().unwrap_or(Type::Null) };
        if values.iter().all(|value| value.ty == first.ty) {
            return first.ty.clone();
        }
        let kinds: Option<Vec<_>> = values.iter().map(|value| self.world.unboxed(&value.ty)).collect();
        if let Some(kinds) = kinds {
            let holds = |kind, (value, &own): (&&Expr, &Primitive)| {
                widens(own, kind) || own == Primitive::Int && fits(value, kind)
            };
            let holds_all = |&kind: &Primitive| values.iter().zip(&kinds).all(|pair| holds(kind, pair));
            let narrowest = kinds.iter().copied().filter(holds_all).min_by_key(|&kind| rank(kind));
            if narrowest.is_some() || !kinds.contains(&Primitive::Boolean) {
                return Type::Primitive(narrowest.unwrap_or(Primitive::Int));
            }
        }
        let mut shared = Type::Null;
        for value in values {
            let ty = self.world.boxed(&value.ty);
            shared = self.world.common_supertype(&shared, &ty);
        }
        let hint = hint.filter(|hint| !self.world.is_subtype(&shared, hint));
        hint.filter(|hint| values.iter().all(|value| self.is_passable(&value.ty, hint, true)))
            .cloned()
            .unwrap_or(shared)
    }
}
