//! What a name stands for: a local, a captured local, a field, a type or a package.

use super::Checker;
use crate::java::compile::model::{ClassId, ClassKind, Field, FieldId, FieldRole, Local};
use crate::java::compile::resolve::missing_feature;
use crate::java::compile::tree::{Expr, Kind};
use crate::java::compile::types::{INT, Type};
use crate::java::error::{CompileError, ErrorKind, Limit, Result};
use crate::java::syntax::{Node, Syntax};

/// Constants that wait for each other more deeply than this are left to the run, which spares the compiler's stack.
const DEEPEST_CONSTANTS: usize = 4 * Limit::Nesting.most();

/// What stands before a dot.
pub enum Qualifier {
    Value(Expr),
    Type(Type),
    Package,
}

impl<'a> Checker<'_, 'a> {
    /// The class that the code is in, and those around it.
    pub(super) fn enclosing(&self) -> Vec<ClassId> {
        std::iter::successors(Some(self.class), |&class| self.world[class].scope.class).collect()
    }

    /// The class that `this` belongs to.
    pub(super) fn named_class(&self) -> ClassId {
        self.enclosing().into_iter().find(|&class| self.world[class].kind != ClassKind::Lambda).unwrap_or(self.class)
    }

    /// `this`, or one of its enclosing instances.
    pub(super) fn instance(&mut self, at: Node, name: &str, target: ClassId) -> Result<Expr> {
        let missing = || at.error(ErrorKind::NeedsInstance { name: name.to_owned() });
        if self.is_static {
            return Err(missing());
        }
        let mut object = self.slot_zero();
        for class in self.enclosing().into_iter().take_while(|&class| class != target) {
            let field = self.world.outer_field(class).ok_or_else(missing)?;
            object = Expr::new(self.world[field].ty.clone(), Kind::Field(Box::new(object), field));
        }
        Ok(object)
    }

    fn variable(&mut self, node: Node<'a>) -> Result<Option<Expr>> {
        let find = |locals: &[Local<'a>]| locals.iter().rev().find(|local| local.name == node.text).cloned();
        if let Some(local) = find(&self.locals) {
            return self.read_local(node, &local, true).map(Some);
        }
        for class in self.enclosing() {
            let is_lambda = self.world[class].kind == ClassKind::Lambda;
            if let Some(field) = self.world.find_field(class, node.text, self.is_library).filter(|_| !is_lambda) {
                if let Some(value) = self.static_value(field) {
                    return Ok(Some(value));
                }
                let object = self.instance(node, node.text, class)?;
                return Ok(Some(self.field_of(object, field)));
            }
            if let Some(local) = find(&self.world[class].surroundings) {
                return self.read_local(node, &local, true).map(Some);
            }
        }
        let imports = if self.is_library { Vec::new() } else { self.world.static_imports.clone() };
        let field = imports.into_iter().find_map(|class| self.world.find_field(class, node.text, false));
        Ok(field.and_then(|field| self.static_value(field)))
    }

    /// A local of another method is read from a field of the nearest class that can capture it.
    pub(super) fn read_local(&mut self, at: Node, local: &Local<'a>, is_named: bool) -> Result<Expr> {
        if let Some(constant) = &local.constant {
            return Ok(constant.clone());
        }
        if local.method == self.method {
            let place = (is_named && !self.is_library).then(|| at.span());
            return Ok(Expr::new(local.ty.clone(), Kind::Local(local.slot, place)));
        }
        let holder = self.enclosing().into_iter().find(|&class| self.world[class].is_local);
        let holder = holder.ok_or_else(|| at.error(ErrorKind::UnknownName { name: local.name.to_owned() }))?;
        let (object, field) = (self.instance(at, local.name, holder)?, self.capture(holder, local));
        Ok(Expr::new(local.ty.clone(), Kind::Field(Box::new(object), field)))
    }

    pub(super) fn capture(&mut self, class: ClassId, local: &Local<'a>) -> FieldId {
        let is_same = |other: &Local| (other.method, other.slot, other.name) == (local.method, local.slot, local.name);
        if let Some(known) = self.world[class].captures.iter().find(|capture| is_same(&capture.0)) {
            return known.1;
        }
        let field = self.world.add_field(Field::new(local.name, class, local.ty.clone(), FieldRole::Captured));
        self.world[class].captures.push((local.clone(), field));
        field
    }

    /// The value of a constant or a static field.
    fn static_value(&mut self, field: FieldId) -> Option<Expr> {
        self.constant_of(field).or_else(|| {
            self.world[field].is_static.then(|| {
                self.world.need_statics(self.world[field].owner);
                Expr::new(self.world[field].ty.clone(), Kind::Static(field))
            })
        })
    }

    pub(super) fn constant_of(&mut self, field: FieldId) -> Option<Expr> {
        if let Some(known) = &self.world[field].constant {
            return known.clone();
        }
        // Until the answer is known it is "no", which ends a cycle.
        self.world[field].constant = Some(None);
        let constant = self.release_trait(field).or_else(|| self.evaluate_constant(field));
        self.world[field].constant = Some(constant.clone());
        constant
    }

    /// The constants of the library that depend on the JDK.
    fn release_trait(&self, field: FieldId) -> Option<Expr> {
        let release = self.world.jdk.release();
        match self.world[field].name {
            _ if !self.world[field].is_internal => None,
            "COMPACT_STRINGS" => Some(Expr::boolean(release.compact_strings)),
            "DETAILED_DIRECT_MESSAGE" => Some(Expr::boolean(release.detailed_direct_memory_message)),
            _ => None,
        }
    }

    fn evaluate_constant(&mut self, field: FieldId) -> Option<Expr> {
        let Field { owner, is_final, role, initializer, .. } = self.world[field];
        let has_effect = |node: &Syntax| {
            ["invocation", "creation_expression", "lambda_expression", "method_reference", "switch_expression"]
                .iter()
                .any(|kind| node.kind.ends_with(kind))
        };
        let node = initializer.filter(|node| is_final && role == FieldRole::Declared && !node.holds(&has_effect))?;
        let before = self.world.constant_depth;
        let depth = Some(before + node.height()).filter(|&depth| depth <= DEEPEST_CONSTANTS)?;
        self.world.constant_depth = depth;
        let ty = self.world[field].ty.clone();
        let mut checker = Checker::new(self.world, self.method);
        (checker.class, checker.scope.class, checker.is_static) = (owner, Some(owner), true);
        checker.is_library = checker.world[owner].is_library;
        let value = checker.expected(node, &ty);
        self.world.constant_depth = before;
        value.ok().filter(|value| value.is_constant() && value.ty == ty)
    }

    pub(super) fn field_of(&mut self, object: Expr, field: FieldId) -> Expr {
        let bindings = self.world.bindings(&object.ty, self.world[field].owner);
        let declared = self.world[field].ty.clone();
        let ty = self.world.substitute(&declared, &bindings);
        self.narrowed(Expr::new(declared, Kind::Field(Box::new(object), field)), ty)
    }

    pub(super) fn qualifier(&mut self, node: Node<'a>) -> Result<Qualifier> {
        match node.kind {
            "identifier" => Ok(match self.variable(node)? {
                Some(value) => Qualifier::Value(value),
                None => self.world.find_type(node.text, &self.scope).map_or(Qualifier::Package, Qualifier::Type),
            }),
            "field_access" => self.member(node),
            kind if kind.ends_with("_type") || kind.ends_with("type_identifier") => {
                self.resolve(node).map(Qualifier::Type)
            }
            _ => self.value(node, None).map(Qualifier::Value),
        }
    }

    fn member(&mut self, node: Node<'a>) -> Result<Qualifier> {
        let (owner, name) = (node.part("object")?, node.part("field")?);
        let (object, ty) = match self.qualifier(owner)? {
            Qualifier::Package => {
                let class = self.world.class_in_package(owner.text, name.text);
                return Ok(class.map_or(Qualifier::Package, |class| Qualifier::Type(Type::of(class))));
            }
            Qualifier::Value(array) if array.ty.element().is_some() && name.text == "length" => {
                return Ok(Qualifier::Value(Expr::new(INT, Kind::Length(Box::new(array)))));
            }
            Qualifier::Value(object) => (Some(object.clone()), object.ty),
            Qualifier::Type(ty) => (None, ty),
        };
        let class = self.world.upper(&ty).class().ok_or_else(|| self.unknown_member(name, &ty, name.text))?;
        if name.kind == "this" && self.enclosing().contains(&class) {
            return self.instance(node, node.text, class).map(Qualifier::Value);
        }
        let Some(field) = self.world.find_field(class, name.text, self.is_library) else {
            let member = self.world.member_class(class, name.text, self.is_library).filter(|_| object.is_none());
            let member = member.ok_or_else(|| self.unknown_member(name, &ty, name.text))?;
            return Ok(Qualifier::Type(Type::of(member)));
        };
        let value = match object.filter(|_| !self.world[field].is_static) {
            Some(object) => Some(self.field_of(object, field)),
            None => self.static_value(field),
        };
        value.map(Qualifier::Value).ok_or_else(|| name.error(ErrorKind::NeedsInstance { name: name.text.to_owned() }))
    }

    pub(super) fn unknown_member(&self, at: Node, owner: &Type, name: &str) -> CompileError {
        let is_library = self.world.is_library_type(owner);
        let unknown =
            || ErrorKind::UnknownMember { owner: self.world.describe(owner), name: name.to_owned(), is_library };
        at.error(missing_feature(name).filter(|_| is_library).map_or_else(unknown, Into::into))
    }
}

pub fn unknown_name(node: Node) -> CompileError {
    let feature = node.text.split('.').find_map(missing_feature);
    node.error(feature.map_or_else(|| ErrorKind::UnknownName { name: node.text.to_owned() }, Into::into))
}
