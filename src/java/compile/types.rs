//! Java's static types. Wildcards are replaced by their bounds, and assignability is decided on erased types.

use super::model::{ClassId, VariableId, World};
use crate::java::arithmetic;
use crate::jvm::{FieldType, Primitive};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    Null,
    Primitive(Primitive),
    /// With no arguments, a generic class is raw.
    Class(ClassId, Rc<[Type]>),
    Array(Rc<Type>),
    Variable(VariableId),
}

pub const BOOLEAN: Type = Type::Primitive(Primitive::Boolean);
/// Every world knows `String` first.
pub const STRING: ClassId = ClassId(0);
pub const INT: Type = Type::Primitive(Primitive::Int);

/// Each primitive with its keyword, its box and its letter in the name of an array class.
pub const PRIMITIVES: [(Primitive, &str, &str, char); 8] = [
    (Primitive::Boolean, "boolean", "Boolean", 'Z'),
    (Primitive::Byte, "byte", "Byte", 'B'),
    (Primitive::Short, "short", "Short", 'S'),
    (Primitive::Char, "char", "Character", 'C'),
    (Primitive::Int, "int", "Integer", 'I'),
    (Primitive::Long, "long", "Long", 'J'),
    (Primitive::Float, "float", "Float", 'F'),
    (Primitive::Double, "double", "Double", 'D'),
];

/// Inference can double a type at every call, so one with more parts than this is erased.
const MOST_PARTS: usize = 64;

pub type Bindings = Vec<(VariableId, Type)>;

/// Numbers widen towards the higher rank.
pub fn rank(kind: Primitive) -> usize {
    PRIMITIVES.iter().position(|entry| entry.0 == kind).unwrap_or(0)
}

pub fn keyword(kind: Primitive) -> &'static str {
    PRIMITIVES[rank(kind)].1
}

pub fn widens(from: Primitive, to: Primitive) -> bool {
    from == to || from != Primitive::Boolean && to != Primitive::Char && rank(from) < rank(to)
}

impl Type {
    pub fn of(class: ClassId) -> Self {
        Self::Class(class, Rc::default())
    }

    pub fn array(self) -> Self {
        Self::Array(Rc::new(self))
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Self::Class(class, _) = self { Some(*class) } else { None }
    }

    pub fn primitive(&self) -> Option<Primitive> {
        if let Self::Primitive(kind) = self { Some(*kind) } else { None }
    }

    /// The class that boxes a primitive.
    pub fn box_name(&self) -> Option<&'static str> {
        self.primitive().map(|kind| PRIMITIVES[rank(kind)].2)
    }

    pub fn element(&self) -> Option<&Type> {
        if let Self::Array(element) = self { Some(element) } else { None }
    }

    pub fn dimensions(&self) -> usize {
        std::iter::successors(self.element(), |ty| ty.element()).count()
    }

    pub fn arguments(&self) -> &[Type] {
        if let Self::Class(_, arguments) = self { arguments } else { &[] }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Void | Self::Primitive(_))
    }

    pub fn is_wide(&self) -> bool {
        self.primitive().is_some_and(arithmetic::is_wide)
    }

    pub fn field_type(&self) -> FieldType {
        self.primitive().map_or(FieldType::Reference, FieldType::Primitive)
    }

    fn parts(&self) -> usize {
        1 + self.element().map_or(0, Self::parts) + self.arguments().iter().map(Self::parts).sum::<usize>()
    }
}

impl World<'_> {
    pub fn object(&mut self) -> Type {
        Type::of(self.library_class("Object"))
    }

    pub fn string(&self) -> Type {
        Type::of(STRING)
    }

    /// A type variable's bound, and any other type itself.
    pub fn upper(&self, ty: &Type) -> Type {
        if let Type::Variable(variable) = ty { self.upper(&self[*variable].bound) } else { ty.clone() }
    }

    pub fn erase(&self, ty: &Type) -> Type {
        self.spend(size_of::<Type>());
        match self.upper(ty) {
            Type::Class(class, _) => Type::of(class),
            Type::Array(element) => self.erase(&element).array(),
            plain => plain,
        }
    }

    pub fn boxed(&mut self, ty: &Type) -> Type {
        ty.box_name().map_or_else(|| ty.clone(), |name| Type::of(self.library_class(name)))
    }

    /// The primitive that a value of this type is, or unboxes to.
    pub fn unboxed(&self, ty: &Type) -> Option<Primitive> {
        let Type::Class(class, _) = self.upper(ty) else { return ty.primitive() };
        PRIMITIVES.iter().find(|entry| self[class].is_library && entry.2 == self[class].name).map(|entry| entry.0)
    }

    pub fn substitute(&self, ty: &Type, bindings: &Bindings) -> Type {
        self.spend(1 + bindings.len());
        match ty {
            Type::Variable(id) => bindings.iter().find(|bound| bound.0 == *id).map_or(ty, |bound| &bound.1).clone(),
            Type::Array(element) => self.substitute(element, bindings).array(),
            Type::Class(class, arguments) if !arguments.is_empty() => {
                let arguments = arguments.iter().map(|argument| self.substitute(argument, bindings));
                let result = Type::Class(*class, arguments.collect());
                let parts = result.parts();
                self.spend(parts);
                if parts > MOST_PARTS { Type::of(*class) } else { result }
            }
            _ => ty.clone(),
        }
    }

    /// `ty` with each of the `open` variables replaced by its binding, or else by its bound.
    pub fn closed(&self, ty: &Type, open: &[VariableId], bindings: &Bindings) -> Type {
        let bounds = open.iter().map(|&variable| (variable, self.erase(&Type::Variable(variable))));
        self.substitute(ty, &bindings.iter().cloned().chain(bounds).collect())
    }

    /// What the type variables of `owner` stand for in `ty`, one of its subtypes.
    pub fn bindings(&mut self, ty: &Type, owner: ClassId) -> Bindings {
        let variables = self.linked(owner).variables.clone();
        if variables.is_empty() {
            return Bindings::new();
        }
        let seen = self.view_as(ty, owner);
        let arguments = seen.as_ref().map_or(&[][..], Type::arguments);
        let mut bindings = Bindings::new();
        for (index, variable) in variables.into_iter().enumerate() {
            let erased = self.erase(&Type::Variable(variable));
            let argument = arguments.get(index).filter(|argument| self.is_subtype(argument, &erased));
            bindings.push((variable, argument.cloned().unwrap_or(erased)));
        }
        bindings
    }

    /// `ty` as its supertype `target`, with that class's type arguments.
    pub fn view_as(&mut self, ty: &Type, target: ClassId) -> Option<Type> {
        let ty = self.upper(ty);
        let class = ty.class()?;
        if class == target {
            return Some(ty);
        }
        let supertypes = self.linked(class).supertypes.clone();
        let next = supertypes.iter().find(|above| above.class().is_some_and(|id| self.is_subclass(id, target)))?;
        let bindings = self.bindings(&ty, class);
        self.view_as(&self.substitute(next, &bindings), target)
    }

    pub fn is_subclass(&mut self, class: ClassId, ancestor: ClassId) -> bool {
        class == ancestor || self.linked(class).ancestors.contains(&ancestor)
    }

    /// Whether a value of `ty` is one of `target` without boxing, if need be by widening a number.
    pub fn is_subtype(&mut self, ty: &Type, target: &Type) -> bool {
        self.spend(4);
        match (self.upper(ty), self.upper(target)) {
            (Type::Primitive(from), Type::Primitive(to)) => widens(from, to),
            (Type::Null, target) => target.is_reference(),
            (Type::Class(class, _), Type::Class(ancestor, _)) => self.is_subclass(class, ancestor),
            (Type::Array(_), Type::Class(class, _)) => {
                self[class].is_library && ["Object", "Cloneable", "Serializable"].contains(&self[class].name)
            }
            (Type::Array(from), Type::Array(to)) => from == to || from.is_reference() && self.is_subtype(&from, &to),
            _ => false,
        }
    }

    /// The nearest type that two reference types share, a class for choice.
    pub fn common_supertype(&mut self, left: &Type, right: &Type) -> Type {
        if self.is_subtype(right, left) {
            return left.clone();
        }
        if self.is_subtype(left, right) {
            return right.clone();
        }
        let object = self.object();
        let ancestors = self.upper(left).class().map(|class| self.linked(class).ancestors.clone()).unwrap_or_default();
        let mut shared = ancestors.iter().copied().filter(|&class| Some(class) != object.class());
        let nearest = shared.find(|&class| self.is_subtype(right, &Type::of(class)));
        nearest.and_then(|class| self.view_as(left, class)).unwrap_or(object)
    }

    /// Binds the `open` variables in `pattern` to what stands at their places in `actual`.
    pub fn infer(&mut self, pattern: &Type, actual: &Type, open: &[VariableId], bindings: &mut Bindings) {
        match pattern {
            Type::Variable(variable) if open.contains(variable) && !matches!(actual, Type::Null | Type::Void) => {
                let actual = self.boxed(actual);
                match bindings.iter_mut().find(|bound| bound.0 == *variable) {
                    Some(bound) => bound.1 = self.common_supertype(&bound.1, &actual),
                    None if self.is_subtype(&actual, pattern) => bindings.push((*variable, actual)),
                    None => {}
                }
            }
            Type::Array(element) => {
                if let Some(actual) = actual.element().filter(|actual| actual.is_reference()) {
                    self.infer(element, actual, open, bindings);
                }
            }
            Type::Class(class, arguments) if !arguments.is_empty() => {
                let seen = self.view_as(actual, *class);
                for (pattern, actual) in arguments.iter().zip(seen.iter().flat_map(Type::arguments)) {
                    self.infer(pattern, actual, open, bindings);
                }
            }
            _ => {}
        }
    }

    /// As an error message shows it.
    pub fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Void => "void".to_owned(),
            Type::Null => "null".to_owned(),
            Type::Primitive(kind) => keyword(*kind).to_owned(),
            Type::Class(class, _) if self[*class].name.is_empty() => self[*class].binary_name.clone(),
            Type::Class(class, arguments) if arguments.is_empty() => self[*class].name.to_owned(),
            Type::Class(class, arguments) => format!("{}<{}>", self[*class].name, self.describe_all(arguments.iter())),
            Type::Array(element) => format!("{}[]", self.describe(element)),
            Type::Variable(variable) => self[*variable].name.to_owned(),
        }
    }

    pub fn describe_all<'t>(&self, types: impl IntoIterator<Item = &'t Type>) -> String {
        types.into_iter().map(|ty| self.describe(ty)).collect::<Vec<_>>().join(", ")
    }

    /// With its package, and `[]` for an array.
    pub fn qualified_name(&self, ty: &Type) -> String {
        match self.upper(ty) {
            Type::Class(class, _) => self[class].binary_name.clone(),
            Type::Array(element) => format!("{}[]", self.qualified_name(&element)),
            plain => self.describe(&plain),
        }
    }

    /// As `Class.getName()` gives it.
    pub fn binary_name(&self, ty: &Type) -> String {
        match ty.element() {
            Some(Type::Primitive(kind)) => format!("[{}", PRIMITIVES[rank(*kind)].3),
            Some(element @ Type::Array(_)) => format!("[{}", self.binary_name(element)),
            Some(element) => format!("[L{};", self.qualified_name(element)),
            None => self.qualified_name(ty),
        }
    }

    pub fn is_library_type(&self, ty: &Type) -> bool {
        match ty {
            Type::Array(element) => self.is_library_type(element),
            _ => ty.class().is_none_or(|class| self[class].is_library),
        }
    }
}
