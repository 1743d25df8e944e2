//! Checked code: every name is resolved, every conversion spelled out, and loops and sugar are reduced to a few forms.

use super::model::{ClassId, FieldId, MethodId};
use super::types::{BOOLEAN, INT, Type};
use crate::java::arithmetic::{Operator, Relation};
use crate::java::op::Register;
use std::{ops::Range, rc::Rc};

pub struct Function {
    pub body: Vec<Stmt>,
    /// How many registers its parameters and locals take.
    pub slots: Register,
    pub line: Option<u32>,
    /// Where a missing `return` is reported.
    pub end: Range<usize>,
}

#[derive(Clone)]
pub struct Expr {
    pub ty: Type,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    /// A primitive or `null`.
    Constant(i64),
    Text(Rc<[u16]>),
    /// With the place in the source, if it is a read that must follow an assignment.
    Local(Register, Option<Range<usize>>),
    Static(FieldId),
    Field(Box<Expr>, FieldId),
    Element(Box<[Expr; 2]>),
    Length(Box<Expr>),
    Assign(Box<[Expr; 2]>),
    /// Stores a value that is computed from [`Kind::Current`], the one that the place holds.
    Update {
        place: Box<Expr>,
        value: Box<Expr>,
        yields_old: bool,
    },
    Current,
    Arithmetic(Operator, Box<[Expr; 2]>),
    Compare(Relation, Box<[Expr; 2]>),
    Not(Box<Expr>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    Conditional(Box<[Expr; 3]>),
    Convert(Box<Expr>),
    Cast(Box<Expr>),
    /// The cast that erasure calls for. It is dropped where the wider type will do.
    Generic(Box<Expr>),
    /// The same value as a supertype.
    Widened(Box<Expr>),
    InstanceOf(Box<Expr>, Type),
    /// The receiver, if any, is the first argument.
    Call(MethodId, Dispatch, Vec<Expr>),
    New(Box<Creation>),
    /// The lengths of the first dimensions.
    NewArray(Vec<Expr>),
    ArrayOf(Vec<Expr>),
    /// The number of a type's shape.
    Shape(Type),
    /// Primitives and strings, and the method that makes one string of them.
    Concat(Vec<Expr>, MethodId),
    /// Statements that end in a [`Stmt::Yield`] to this label.
    Block(Label, Vec<Stmt>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dispatch {
    Direct,
    Virtual,
}

#[derive(Clone)]
pub struct Creation {
    pub class: ClassId,
    /// For each inner class in its lineage, the enclosing instance.
    pub outers: Vec<(ClassId, Expr)>,
    /// Fields that are set before the constructor runs.
    pub presets: Vec<(FieldId, Expr)>,
    /// Registers an object that has a finalizer.
    pub registration: Option<MethodId>,
    pub constructor: Option<MethodId>,
    pub arguments: Vec<Expr>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(pub usize);

#[derive(Clone)]
pub enum Stmt {
    /// A statement of the source starts, with this many slots in scope.
    Start {
        line: u32,
        slots: Register,
    },
    Work,
    Initialize(ClassId),
    Name(Register, String),
    Evaluate(Expr),
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    Forever(Vec<Stmt>),
    Labeled(Label, Vec<Stmt>),
    /// Goes to the end of a labeled statement.
    Break(Label),
    Yield(Label, Expr),
    /// Must not be reachable: the end of a switch expression's last group.
    DeadEnd(Range<usize>),
    Return(Option<Expr>),
    Throw(Expr),
    /// Goes to the group of the first test that holds, or else to `default`, and falls through the groups after it.
    Switch {
        tests: Vec<(Expr, usize)>,
        default: usize,
        groups: Vec<Vec<Stmt>>,
    },
    Catch(Vec<Stmt>, Vec<Clause>),
    Finally(Vec<Stmt>, Vec<Stmt>),
}

#[derive(Clone)]
pub struct Clause {
    pub types: Vec<Type>,
    pub slot: Register,
    pub body: Vec<Stmt>,
}

impl Expr {
    pub fn new(ty: Type, kind: Kind) -> Self {
        Self { ty, kind }
    }

    pub fn int(value: i64) -> Self {
        Self::new(INT, Kind::Constant(value))
    }

    pub fn boolean(value: bool) -> Self {
        Self::new(BOOLEAN, Kind::Constant(value.into()))
    }

    pub fn null() -> Self {
        Self::new(Type::Null, Kind::Constant(0))
    }

    pub fn local(slot: Register, ty: Type) -> Self {
        Self::new(ty, Kind::Local(slot, None))
    }

    pub fn constant(&self) -> Option<i64> {
        if let Kind::Constant(bits) = self.kind { Some(bits) } else { None }
    }

    /// Whether it is a constant expression in Java's sense, which `null` is not.
    pub fn is_constant(&self) -> bool {
        matches!(self.kind, Kind::Text(_)) || self.constant().is_some() && self.ty.primitive().is_some()
    }

    pub fn typed(self, ty: Type) -> Self {
        let needs_own_type =
            matches!(self.kind, Kind::NewArray(_) | Kind::ArrayOf(_) | Kind::Cast(_) | Kind::Generic(_));
        if needs_own_type && ty != self.ty { Self::new(ty, Kind::Widened(Box::new(self))) } else { Self { ty, ..self } }
    }

    pub fn without_generic_cast(self) -> Self {
        if let Kind::Generic(inner) = self.kind { *inner } else { self }
    }

    pub fn assign(self, value: Expr) -> Self {
        Self::new(self.ty.clone(), Kind::Assign(Box::new([self, value])))
    }

    pub fn set(self, value: Expr) -> Stmt {
        Stmt::Evaluate(self.assign(value))
    }

    pub fn compare(self, relation: Relation, right: Expr) -> Self {
        match (self.constant(), right.constant(), self.ty.primitive()) {
            (Some(left), Some(right), Some(kind)) => Self::boolean(relation.holds(kind, left, right)),
            _ => Self::new(BOOLEAN, Kind::Compare(relation, Box::new([self, right]))),
        }
    }

    pub fn arithmetic(self, operator: Operator, right: Expr) -> Self {
        let folded = || operator.apply(self.ty.primitive()?, self.constant()?, right.constant()?);
        match folded() {
            Some(bits) => Self::new(self.ty, Kind::Constant(bits)),
            // Instructions take a constant only on the right.
            None if self.constant().is_some()
                && right.constant().is_none()
                && matches!(operator, Operator::Add | Operator::Multiply) =>
            {
                right.arithmetic(operator, self)
            }
            None => Self::new(self.ty.clone(), Kind::Arithmetic(operator, Box::new([self, right]))),
        }
    }

    pub fn negated(self) -> Self {
        match self.constant() {
            Some(value) => Self::boolean(value == 0),
            None => Self::new(BOOLEAN, Kind::Not(Box::new(self))),
        }
    }

    pub fn and(self, right: Expr) -> Self {
        match (self.constant(), right.constant()) {
            (Some(left), Some(right)) => Self::boolean(left & right != 0),
            _ => Self::new(BOOLEAN, Kind::And(Box::new([self, right]))),
        }
    }

    pub fn or(self, right: Expr) -> Self {
        match (self.constant(), right.constant()) {
            (Some(left), Some(right)) => Self::boolean(left | right != 0),
            _ => Self::new(BOOLEAN, Kind::Or(Box::new([self, right]))),
        }
    }

    /// False only if evaluating it surely leaves every local as it is.
    pub fn may_assign(&self) -> bool {
        match &self.kind {
            Kind::Constant(_) | Kind::Text(_) | Kind::Local(..) | Kind::Static(_) | Kind::Current => false,
            Kind::Field(inner, _) | Kind::Length(inner) | Kind::Convert(inner) => inner.may_assign(),
            Kind::Cast(inner) | Kind::Generic(inner) | Kind::Widened(inner) => inner.may_assign(),
            Kind::Element(pair) | Kind::Arithmetic(_, pair) => pair.iter().any(Self::may_assign),
            Kind::Call(_, _, parts) | Kind::NewArray(parts) => parts.iter().any(Self::may_assign),
            _ => true,
        }
    }
}
