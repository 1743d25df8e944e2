//! `new`, and the classes that are declared in the middle of code.

use super::Checker;
use super::calls::{Argument, Callee};
use super::literals::text;
use crate::java::compile::model::{Body, CONSTRUCTOR, Class, ClassId, ClassKind, FieldId, FieldRole, MethodId};
use crate::java::compile::resolve::unknown_type;
use crate::java::compile::tree::{Creation, Expr, Kind};
use crate::java::compile::types::Type;
use crate::java::error::{ErrorKind, Misuse, Result};
use crate::java::syntax::{Node, Syntax};

/// A `new` whose class and arguments are known.
struct Request<'a, 'h> {
    at: Node<'a>,
    ty: Type,
    diamond: bool,
    hint: Option<&'h Type>,
    arguments: Vec<Argument<'a>>,
    /// The object before `.new`.
    outer: Option<Expr>,
    body: Option<Node<'a>>,
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn new_object(&mut self, node: Node<'a>, hint: Option<&Type>) -> Result<Expr> {
        let at = node.part("type")?;
        let outer = node.children.first().filter(|first| first.role.is_empty() && !first.kind.ends_with("annotation"));
        let outer = outer.map(|outer| self.value(outer, None)).transpose()?;
        let ty = match &outer {
            Some(outer) => {
                let name = if at.kind == "generic_type" { at.first()? } else { at };
                let class = outer.ty.class().and_then(|class| self.world.member_class(class, name.text, false));
                class.map(Type::of).ok_or_else(|| unknown_type(at))?
            }
            None => self.resolve(at)?,
        };
        let class = ty.class().ok_or_else(|| unknown_type(at))?;
        let body = node.child("class_body");
        let class = self.world.loaded(class);
        if class.kind == ClassKind::Enum
            || body.is_none() && (class.kind == ClassKind::Interface || class.is("abstract"))
        {
            return Err(at.error(Misuse::AbstractClass));
        }
        let diamond = at.kind == "generic_type" && at.last()?.children.is_empty();
        let arguments = node.part("arguments")?.children.iter().map(Argument::Written).collect();
        self.create(Request { at, ty, diamond, hint, arguments, outer, body })
    }

    pub(super) fn instantiate(&mut self, at: Node<'a>, ty: Type, arguments: Vec<Expr>) -> Result<Expr> {
        let (arguments, diamond) = (arguments.into_iter().map(Argument::Checked).collect(), ty.arguments().is_empty());
        self.create(Request { at, ty, diamond, hint: None, arguments, outer: None, body: None })
    }

    pub(super) fn enum_constant(&mut self, node: Node<'a>, field: FieldId) -> Result<Expr> {
        let arguments = node.get("arguments").into_iter().flat_map(|list| &list.children).map(Argument::Written);
        let (ty, arguments, body) = (Type::of(self.class), arguments.collect(), node.get("body"));
        let mut value =
            self.create(Request { at: node, ty, diamond: false, hint: None, arguments, outer: None, body })?;
        let ordinal = self.fields_in_role(FieldRole::EnumConstant).iter().take_while(|&&other| other != field).count();
        let base = self.world.library_class("Enum");
        if let Kind::New(creation) = &mut value.kind {
            let values = [text(node.name()), Expr::int(ordinal as i64)];
            creation.presets.extend(self.world.loaded(base).fields.iter().copied().zip(values));
        }
        Ok(value)
    }

    fn create(&mut self, request: Request<'a, '_>) -> Result<Expr> {
        let Request { at, mut ty, diamond, hint, arguments, outer, body } = request;
        self.world.may_go_on(at)?;
        let mut class = ty.class().ok_or_else(|| unknown_type(at))?;
        let (mut constructor, mut values) = (None, Vec::new());
        if self.world.loaded(class).kind != ClassKind::Interface {
            let candidates = self.methods_of(at, &ty, CONSTRUCTOR)?;
            let callee = Callee { candidates: &candidates, owner: Some(ty.clone()), diamond, hint };
            let chosen = self.choose(at, callee, arguments)?;
            (constructor, values) = (Some(chosen.method), chosen.arguments);
            ty = if diamond { chosen.result } else { ty };
        } else if body.is_none() || !arguments.is_empty() {
            return Err(at.error(Misuse::AbstractClass));
        } else if let Some(hint) = hint.filter(|hint| diamond && hint.class() == Some(class)) {
            ty = hint.clone();
        }
        if let Some(body) = body {
            (class, constructor) = self.anonymous_class(body, ty, constructor)?;
            ty = Type::of(class);
        }
        let mut creation = self.creation(at, class, outer)?;
        if let Some(constructor) = constructor {
            self.world.need(constructor);
        }
        (creation.constructor, creation.arguments) = (constructor, values);
        Ok(Expr::new(ty, Kind::New(Box::new(creation))))
    }

    /// All that a new instance needs but its constructor.
    pub(super) fn creation(&mut self, at: Node<'a>, class: ClassId, mut outer: Option<Expr>) -> Result<Creation> {
        self.world.need_instances(class);
        let (mut outers, mut presets) = (Vec::new(), Vec::new());
        for class in self.world.lineage(class) {
            if let Some(around) = self.world[class].scope.class.filter(|_| self.world[class].is_inner) {
                let given = outer.take_if(|_| !self.world[class].is_local);
                outers.push((class, given.map_or_else(|| self.outer_instance(at, class, around), Ok)?));
            }
            if self.world[class].is_local && !self.world[class].is_checked {
                self.capture_all_mentioned(class);
            }
            self.world.spend(size_of::<Expr>() * (1 + self.world[class].captures.len()));
            for (local, field) in self.world[class].captures.clone() {
                presets.push((field, self.read_local(at, &local, false)?));
            }
        }
        let registration = self.has_finalizer(class)?.then(|| self.world.library_method("Finalizer", "register", 1));
        let registration = registration.transpose()?;
        if let Some(method) = registration {
            self.world.need(method);
        }
        Ok(Creation { class, outers, presets, registration, constructor: None, arguments: Vec::new() })
    }

    fn outer_instance(&mut self, at: Node<'a>, inner: ClassId, around: ClassId) -> Result<Expr> {
        let name = self.world[inner].name;
        let holder = self.enclosing().into_iter().find(|&class| self.world.is_subclass(class, around));
        self.instance(at, name, holder.ok_or_else(|| at.error(ErrorKind::NeedsInstance { name: name.to_owned() }))?)
    }

    /// A local class that instantiates itself is met before all its captures are known.
    fn capture_all_mentioned(&mut self, class: ClassId) {
        let Some(node) = self.world[class].node else { return };
        self.world.spend(node.text.len() * self.world[class].surroundings.len());
        for local in self.world[class].surroundings.clone() {
            if local.constant.is_none() && node.holds(&|part: &Syntax| part.text == local.name) {
                self.capture(class, &local);
            }
        }
    }

    /// HotSpot does not register an object whose `finalize()` is empty.
    fn has_finalizer(&mut self, class: ClassId) -> Result<bool> {
        let declared = self.world.library_method("Object", "finalize", 0)?;
        let body = self.world.implementation(class, declared).map(|method| self.world[method].body);
        Ok(matches!(body, Some(Body::Source(node)) if node.get("body").is_some_and(|body| !body.children.is_empty())))
    }

    /// Adds a class that is declared at this point of the code.
    pub(super) fn class_here(&mut self, node: Node<'a>, name: &'a str, kind: ClassKind) -> ClassId {
        let outer = self.named_class();
        let infix = if kind == ClassKind::Lambda { "$$Lambda$" } else { "$" };
        self.world[outer].unnamed_classes += 1;
        let Class { binary_name, unnamed_classes, .. } = &self.world[outer];
        self.world.add_class(Class {
            name,
            binary_name: format!("{binary_name}{infix}{unnamed_classes}{name}"),
            kind,
            is_library: self.is_library,
            node: Some(node),
            scope: self.scope.clone(),
            is_inner: !self.is_static && (node.kind == "class_declaration" || !node.declares_class()),
            is_local: true,
            surroundings: self.locals.clone(),
            ..Class::default()
        })
    }

    pub(super) fn local_class(&mut self, node: Node<'a>) -> Result<()> {
        let class = self.class_here(node, node.name(), ClassKind::Plain);
        self.scope.types.push((node.name(), Type::of(class)));
        self.world[class].scope = self.scope.clone();
        self.check_with_members(class)
    }

    fn anonymous_class(
        &mut self,
        body: Node<'a>,
        above: Type,
        target: Option<MethodId>,
    ) -> Result<(ClassId, Option<MethodId>)> {
        let class = self.class_here(body, "", ClassKind::Plain);
        self.world[class].supertypes = vec![above];
        self.world.loaded(class);
        if let Some(error) = self.world.deferred_error.take() {
            return Err(error);
        }
        let parameters = target.map_or_else(Vec::new, |target| self.world[target].parameters.clone());
        let constructor = self.world.add_implicit(class, CONSTRUCTOR, parameters, Type::Void, Body::Forwarding(target));
        self.check_with_members(class)?;
        Ok((class, constructor))
    }

    /// What a class captures is known only once all its code has been checked.
    fn check_with_members(&mut self, class: ClassId) -> Result<()> {
        super::class(self.world, class)?;
        for member in self.world[class].classes.clone() {
            self.check_with_members(member)?;
        }
        self.world[class].is_checked = true;
        Ok(())
    }
}
