//! Method calls: finding the candidates, choosing an overload, and inferring type arguments.

use super::Checker;
use super::lambdas::may_give_value;
use super::names::{Qualifier, unknown_name};
use crate::java::compile::model::{Body, CONSTRUCTOR, ClassKind, MethodId, VariableId};
use crate::java::compile::resolve::MOST_DIMENSIONS;
use crate::java::compile::tree::{Dispatch, Expr, Kind};
use crate::java::compile::types::{Bindings, Type};
use crate::java::error::{CompileError, ErrorKind, Limit, Misuse, Result};
use crate::java::syntax::Node;

#[derive(Clone)]
pub enum Argument<'a> {
    Written(Node<'a>),
    Checked(Expr),
}

pub enum Receiver {
    None,
    Value(Expr),
    /// `super`, or an object under construction: the method found is the one that runs.
    Exact(Expr),
    /// An instance of an enclosing class, which is only looked for if the method is not static.
    Implicit(Type),
}

/// What is known of a call before its overload is chosen.
pub struct Callee<'c> {
    pub candidates: &'c [MethodId],
    /// The type whose member it is.
    pub owner: Option<Type>,
    /// For a `new` with `<>`: the class's own type, whose arguments are to be inferred.
    pub diamond: bool,
    pub hint: Option<&'c Type>,
}

pub struct Chosen {
    pub method: MethodId,
    pub arguments: Vec<Expr>,
    pub result: Type,
}

/// A candidate as the call sees it.
struct Signature {
    method: MethodId,
    parameters: Vec<Type>,
    result: Type,
    open: Vec<VariableId>,
    is_variadic: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Strict,
    Boxing,
    Variadic,
}

impl Signature {
    fn parameter(&self, index: usize, phase: Phase) -> Option<&Type> {
        match phase {
            Phase::Variadic if index + 1 >= self.parameters.len() => self.parameters.last()?.element(),
            _ => self.parameters.get(index),
        }
    }

    fn takes(&self, count: usize, phase: Phase) -> bool {
        match phase {
            Phase::Variadic => self.is_variadic && count + 1 >= self.parameters.len(),
            _ => count == self.parameters.len(),
        }
    }
}

fn is_function(node: Node) -> bool {
    matches!(node.kind, "lambda_expression" | "method_reference")
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn invocation(&mut self, node: Node<'a>, hint: Option<&Type>) -> Result<Expr> {
        let name = node.part("name")?;
        let arguments: Vec<_> = node.part("arguments")?.children.iter().map(Argument::Written).collect();
        let Some(object) = node.get("object") else {
            let (candidates, owner) = self.methods_in_scope(name)?;
            return self.invoke(name, &candidates, Receiver::Implicit(owner), arguments, hint);
        };
        let (ty, receiver) = match self.qualifier(object)? {
            Qualifier::Package => return Err(unknown_name(object)),
            Qualifier::Value(value) if object.kind == "super" => (value.ty.clone(), Receiver::Exact(value)),
            Qualifier::Value(array) if array.ty.element().is_some() && name.text == "clone" => {
                let ty = array.ty.clone();
                return Ok(self.call_library("Vm", "copyOfArray", vec![array])?.typed(ty));
            }
            Qualifier::Value(value) => (value.ty.clone(), Receiver::Value(value)),
            Qualifier::Type(ty) if node.child("super").is_some() => {
                let this = self.instance(node, "super", self.named_class())?;
                (ty.clone(), Receiver::Exact(self.assigned(object, this, &ty)?))
            }
            Qualifier::Type(ty) => (ty, Receiver::None),
        };
        let candidates = self.methods_of(name, &ty, name.text)?;
        self.invoke(name, &candidates, receiver, arguments, hint)
    }

    fn methods_in_scope(&mut self, name: Node<'a>) -> Result<(Vec<MethodId>, Type)> {
        let enclosing = self.enclosing().into_iter().filter(|&class| self.world[class].kind != ClassKind::Lambda);
        let imports = self.world.static_imports.iter().copied().filter(|_| !self.is_library);
        for class in enclosing.chain(imports).collect::<Vec<_>>() {
            let candidates = self.world.find_methods(class, name.text, self.is_library);
            if !candidates.is_empty() {
                return Ok((candidates, self.world.own_type(class)));
            }
        }
        Err(unknown_name(name))
    }

    pub(super) fn methods_of(&mut self, at: Node, ty: &Type, name: &str) -> Result<Vec<MethodId>> {
        let owner = if ty.element().is_some() { self.world.object() } else { self.world.upper(ty) };
        let found = owner.class().map(|class| self.world.find_methods(class, name, self.is_library));
        let shown = if name == CONSTRUCTOR { "new" } else { name };
        found.filter(|found| !found.is_empty()).ok_or_else(|| self.unknown_member(at, ty, shown))
    }

    pub(super) fn invoke(
        &mut self,
        at: Node<'a>,
        candidates: &[MethodId],
        receiver: Receiver,
        arguments: Vec<Argument<'a>>,
        hint: Option<&Type>,
    ) -> Result<Expr> {
        let owner = match &receiver {
            Receiver::None => None,
            Receiver::Value(value) | Receiver::Exact(value) => Some(value.ty.clone()),
            Receiver::Implicit(ty) => Some(ty.clone()),
        };
        let Chosen { method, mut arguments, result } =
            self.choose(at, Callee { candidates, owner, diamond: false, hint }, arguments)?;
        let (name, is_exact) = (self.world[method].name, matches!(receiver, Receiver::Exact(_)));
        if !self.world[method].is_static {
            let object = match receiver {
                Receiver::Value(value) | Receiver::Exact(value) => value,
                Receiver::Implicit(Type::Class(class, _)) if self.enclosing().contains(&class) => {
                    self.instance(at, name, class)?
                }
                _ => return Err(at.error(ErrorKind::NeedsInstance { name: name.to_owned() })),
            };
            arguments.insert(0, object);
        }
        if is_exact && self.world[method].is_abstract() {
            return Err(at.error(Misuse::MissingBody));
        }
        let is_virtual = !is_exact && self.world[method].is_virtual();
        let call = self.call_of(method, if is_virtual { Dispatch::Virtual } else { Dispatch::Direct }, arguments);
        Ok(self.narrowed(call, result))
    }

    /// A call whose arguments have the right types already.
    pub(super) fn call_of(&mut self, method: MethodId, dispatch: Dispatch, arguments: Vec<Expr>) -> Expr {
        match dispatch {
            Dispatch::Virtual => self.world.need_virtual(method),
            Dispatch::Direct => self.world.need(method),
        }
        if self.world[method].is_static && !matches!(self.world[method].body, Body::Native(_)) {
            self.world.need_statics(self.world[method].owner);
        }
        Expr::new(self.world[method].result.clone(), Kind::Call(method, dispatch, arguments))
    }

    /// The first static method of the library with this name and as many parameters.
    pub(super) fn call_library(&mut self, class: &'static str, name: &str, arguments: Vec<Expr>) -> Result<Expr> {
        let method = self.world.library_method(class, name, arguments.len())?;
        Ok(self.call_of(method, Dispatch::Direct, arguments))
    }

    /// A call that Java implies, such as `iterator()`.
    pub(super) fn call_on(&mut self, at: Node<'a>, object: Expr, name: &str, arguments: Vec<Expr>) -> Result<Expr> {
        let candidates = self.methods_of(at, &object.ty, name)?;
        let arguments = arguments.into_iter().map(Argument::Checked).collect();
        self.invoke(at, &candidates, Receiver::Value(object), arguments, None)
    }

    fn signature(&mut self, method: MethodId, callee: &Callee) -> Signature {
        self.world.spend(size_of::<Signature>());
        let class = self.world[method].owner;
        let mut open = self.world[method].variables.clone();
        let mut bindings = Bindings::new();
        match &callee.owner {
            _ if callee.diamond => open.extend(&self.world[class].variables),
            Some(owner) if !self.world[method].is_static => bindings = self.world.bindings(owner, class),
            _ => {}
        }
        let method_type = |ty: &Type| self.world.substitute(ty, &bindings);
        Signature {
            method,
            parameters: self.world[method].parameters.iter().map(|parameter| method_type(&parameter.1)).collect(),
            result: if callee.diamond { self.world.own_type(class) } else { method_type(&self.world[method].result) },
            open,
            is_variadic: self.world[method].is_variadic,
        }
    }

    pub(super) fn choose(&mut self, at: Node<'a>, callee: Callee, mut arguments: Vec<Argument<'a>>) -> Result<Chosen> {
        let count = arguments.len();
        let mut signatures: Vec<_> = callee.candidates.iter().map(|&method| self.signature(method, &callee)).collect();
        signatures.retain(|signature| signature.takes(count, Phase::Strict) || signature.takes(count, Phase::Variadic));
        for index in 0..count {
            if let Argument::Written(node) = arguments[index]
                && !is_function(node)
            {
                let hint = self.argument_hint(&signatures, &arguments[..index], callee.hint);
                arguments[index] = Argument::Checked(self.value(node, hint.as_ref())?);
            }
        }
        for phase in [Phase::Strict, Phase::Boxing, Phase::Variadic] {
            let fitting: Vec<_> =
                signatures.iter().filter(|each| self.is_applicable(each, &arguments, phase)).collect();
            let best = fitting.iter().find(|each| fitting.iter().all(|other| self.is_as_specific(each, other, phase)));
            if let Some(best) = best {
                return self.pass(at, best, phase, arguments, callee.hint);
            }
            // Overloads may differ only in whether a function gives a value.
            let wants_value =
                arguments.iter().any(|argument| matches!(argument, Argument::Written(node) if may_give_value(node)));
            let mut ranked = fitting.clone();
            ranked.sort_by_key(|each| self.takes_value(each) != wants_value);
            if let Some(best) = ranked.first() {
                let again = arguments.clone();
                return self.pass(at, best, phase, arguments, callee.hint).or_else(|error| {
                    let gave_nothing = matches!(&error.kind, ErrorKind::Mismatch { found, .. } if found == "void");
                    let other = ranked.get(1).filter(|_| gave_nothing).ok_or(error)?;
                    self.pass(at, other, phase, again, callee.hint)
                });
            }
        }
        Err(self.no_overload(at, callee.candidates, &arguments))
    }

    fn takes_value(&mut self, signature: &Signature) -> bool {
        signature
            .parameters
            .iter()
            .any(|ty| self.world.functional_method(ty).is_some_and(|id| self.world[id].result != Type::Void))
    }

    fn no_overload(&self, at: Node, candidates: &[MethodId], arguments: &[Argument]) -> CompileError {
        let describe = |argument: &Argument| match argument {
            Argument::Written(_) => "lambda".to_owned(),
            Argument::Checked(value) => self.world.describe(&value.ty),
        };
        let name = candidates.first().map(|&method| match self.world[method].name {
            CONSTRUCTOR => format!("new {}", self.world[self.world[method].owner].name),
            name => name.to_owned(),
        });
        let arguments = arguments.iter().map(describe).collect::<Vec<_>>().join(", ");
        at.error(ErrorKind::NoOverload { name: name.unwrap_or_default(), arguments })
    }

    /// The type of the next parameter, if all candidates agree on it.
    fn argument_hint(&mut self, signatures: &[Signature], before: &[Argument], hint: Option<&Type>) -> Option<Type> {
        let first = signatures.first().filter(|first| !first.is_variadic)?;
        let ty = first.parameters.get(before.len())?;
        let erased = Some(self.world.erase(ty));
        let agrees = |other: &Signature| other.parameters.get(before.len()).map(|ty| self.world.erase(ty)) == erased;
        if !signatures.iter().all(agrees) {
            return None;
        }
        let bindings = self.inferred(first, Phase::Strict, before, hint);
        Some(self.world.closed(ty, &first.open, &bindings))
    }

    fn inferred(&mut self, signature: &Signature, phase: Phase, known: &[Argument], hint: Option<&Type>) -> Bindings {
        let mut bindings = Bindings::new();
        if signature.open.is_empty() {
            return bindings;
        }
        for (index, argument) in known.iter().enumerate() {
            if let (Argument::Checked(value), Some(ty)) = (argument, signature.parameter(index, phase)) {
                self.world.infer(ty, &value.ty, &signature.open, &mut bindings);
            }
        }
        let object = self.world.object();
        if let Some(hint) = hint.filter(|&hint| hint.is_reference() && *hint != object) {
            let as_hinted = hint.class().filter(|_| signature.result.class().is_some());
            let result = as_hinted.and_then(|class| self.world.view_as(&signature.result, class));
            let is_unbound = |variable: &VariableId| bindings.iter().all(|bound| bound.0 != *variable);
            let unbound: Vec<_> = signature.open.iter().copied().filter(is_unbound).collect();
            self.world.infer(result.as_ref().unwrap_or(&signature.result), hint, &unbound, &mut bindings);
        }
        bindings
    }

    fn is_applicable(&mut self, signature: &Signature, arguments: &[Argument<'a>], phase: Phase) -> bool {
        signature.takes(arguments.len(), phase)
            && arguments.iter().enumerate().all(|(index, argument)| {
                match (argument, signature.parameter(index, phase)) {
                    (Argument::Checked(value), Some(ty)) => self.is_passable(&value.ty, ty, phase != Phase::Strict),
                    (Argument::Written(function), Some(ty)) => self.suits(function, ty),
                    (_, None) => false,
                }
            })
    }

    fn is_as_specific(&mut self, signature: &Signature, other: &Signature, phase: Phase) -> bool {
        (0..signature.parameters.len().max(other.parameters.len())).all(|index| {
            let types = signature.parameter(index, phase).zip(other.parameter(index, phase));
            types.is_none_or(|(own, theirs)| self.world.is_subtype(own, theirs))
        })
    }

    fn pass(
        &mut self,
        at: Node<'a>,
        signature: &Signature,
        phase: Phase,
        arguments: Vec<Argument<'a>>,
        hint: Option<&Type>,
    ) -> Result<Chosen> {
        let mut bindings = self.inferred(signature, phase, &arguments, hint);
        let mut values = Vec::new();
        for (index, argument) in arguments.into_iter().enumerate() {
            let Some(ty) = signature.parameter(index, phase) else { continue };
            values.push(match argument {
                Argument::Checked(value) => self.assigned(at, value, ty)?,
                Argument::Written(function) => self.function(function, ty, &signature.open, &mut bindings)?,
            });
        }
        if let Some(array) = signature.parameters.last().filter(|_| phase == Phase::Variadic) {
            let rest = values.split_off(signature.parameters.len() - 1);
            values.push(Expr::new(self.world.closed(array, &signature.open, &bindings), Kind::ArrayOf(rest)));
        }
        let result = self.world.closed(&signature.result, &signature.open, &bindings);
        if result.dimensions() > MOST_DIMENSIONS {
            return Err(at.error(Limit::Nesting));
        }
        Ok(Chosen { method: signature.method, arguments: values, result })
    }
}
