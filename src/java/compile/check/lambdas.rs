//! Lambdas and method references. Each becomes a class with one method, as on a JVM.

use super::Checker;
use super::calls::{Argument, Receiver};
use super::names::{Qualifier, unknown_name};
use crate::java::arithmetic::Relation;
use crate::java::compile::model::{Body, ClassId, ClassKind, Field, FieldId, FieldRole, Method, VariableId};
use crate::java::compile::tree::{Expr, Kind, Stmt};
use crate::java::compile::types::{Bindings, INT, Type};
use crate::java::error::{Misuse, Result};
use crate::java::syntax::Node;

/// What stands before `::`.
enum Subject {
    Type(Type),
    /// An object, which the function keeps in this field.
    Bound(FieldId),
}

fn parameter_nodes<'a>(lambda: Node<'a>) -> Vec<Node<'a>> {
    match lambda.get("parameters") {
        Some(list) if list.kind.ends_with("_parameters") => list.children.iter().collect(),
        single => single.into_iter().collect(),
    }
}

fn returns_value(node: Node) -> bool {
    match node.kind {
        "return_statement" => !node.children.is_empty(),
        "lambda_expression" | "class_body" => false,
        _ => node.children.iter().any(returns_value),
    }
}

/// Tells a `Runnable` from a `Callable`, as far as syntax can. A block without a `return` may be either.
fn body_suits(body: Node, gives_value: bool) -> bool {
    let is_statement = ["invocation", "assignment_expression", "update_expression", "object_creation_expression"];
    match body.kind {
        "block" => gives_value || !returns_value(body),
        kind => gives_value || is_statement.iter().any(|statement| kind.ends_with(statement)),
    }
}

/// Where both would do, whether an overload that takes a value from the function is to be preferred.
pub fn may_give_value(function: Node) -> bool {
    function.get("body").is_some_and(|body| body.kind != "block" || returns_value(body))
}

impl<'a> Checker<'_, 'a> {
    /// Whether a lambda or method reference could be of this type.
    pub(super) fn suits(&mut self, function: Node<'a>, ty: &Type) -> bool {
        self.world.functional_method(ty).is_some_and(|method| {
            let (arity, gives_value) = (self.world[method].parameters.len(), self.world[method].result != Type::Void);
            function
                .get("body")
                .is_none_or(|body| parameter_nodes(function).len() == arity && body_suits(body, gives_value))
        })
    }

    /// `target` may mention the `open` variables of a call, and what the function shows of them goes into `bindings`.
    pub(super) fn function(
        &mut self,
        node: Node<'a>,
        target: &Type,
        open: &[VariableId],
        bindings: &mut Bindings,
    ) -> Result<Expr> {
        let declared = self.world.functional_method(target).filter(|_| self.suits(node, target));
        let declared = declared.ok_or_else(|| node.error(Misuse::NotFunctional))?;
        let seen = self.world.bindings(target, self.world[declared].owner);
        let patterns: Vec<_> = self.world[declared]
            .parameters
            .iter()
            .map(|parameter| self.world.substitute(&parameter.1, &seen))
            .collect();
        let result = self.world.substitute(&self.world[declared].result, &seen);

        let class = self.class_here(node, "", ClassKind::Lambda);
        self.world[class].supertypes = vec![target.clone()];
        self.world.loaded(class);
        let mut presets = Vec::new();
        let subject = (node.kind == "method_reference").then(|| self.subject(node, class, &mut presets)).transpose()?;
        if let (Some(Subject::Type(ty)), [only]) = (&subject, &patterns[..])
            && bindings.iter().all(|bound| Type::Variable(bound.0) != *only)
        {
            self.world.infer(only, ty, open, bindings);
        }
        let mut parameters = Vec::new();
        let written = parameter_nodes(node);
        for (index, pattern) in patterns.iter().enumerate() {
            let name = written.get(index).map_or("argument", |node| node.get("name").unwrap_or(node).text);
            let stated =
                written.get(index).and_then(|&node| Some((node.get("type").filter(|ty| ty.text != "var")?, node)));
            let mut ty = self.world.closed(pattern, open, bindings);
            if let Some((stated, parameter)) = stated {
                let stated = self.world.declared_type(stated, parameter, &self.scope)?;
                if stated != ty && !self.may_overlap(&stated, &ty) {
                    return Err(self.world.mismatch(parameter, &ty, &stated));
                }
                self.world.infer(pattern, &stated, open, bindings);
                ty = stated;
            }
            parameters.push((name, ty));
        }

        let shell =
            Method::new(self.world[declared].name, class, self.world.closed(&result, open, bindings), Body::Given);
        let method = self.world.add_method(Method { parameters, span: node.span(), ..shell });
        let mut inner = Checker::new(self.world, method);
        let mut body = inner.enter()?;
        inner.function_body(node, subject, &mut body)?;
        let returned = inner.returned.take();
        inner.finish(body, Some(node));
        self.world[class].is_checked = true;
        if let Some(returned) = returned {
            self.world.infer(&result, &returned, open, bindings);
        }
        let ty = self.world.closed(target, open, bindings);
        self.function_object(node, class, ty, presets)
    }

    fn subject(&mut self, node: Node<'a>, class: ClassId, presets: &mut Vec<(FieldId, Expr)>) -> Result<Subject> {
        let first = node.first()?;
        match self.qualifier(first)? {
            Qualifier::Package => Err(unknown_name(first)),
            Qualifier::Type(ty) => Ok(Subject::Type(ty)),
            Qualifier::Value(value) => {
                let field = self.world.add_field(Field::new("arg$1", class, value.ty.clone(), FieldRole::Captured));
                presets.push((field, value));
                Ok(Subject::Bound(field))
            }
        }
    }

    fn function_body(&mut self, node: Node<'a>, subject: Option<Subject>, out: &mut Vec<Stmt>) -> Result<()> {
        let result = self.world[self.method].result.clone();
        let value = match (subject, node.get("body")) {
            (Some(subject), _) => self.referred_call(node, subject, &result)?,
            (None, Some(block)) if block.kind == "block" => return self.statement(block, out),
            (None, _) => {
                let body = node.part("body")?;
                self.mark(body.line, out);
                self.expression(body, Some(&result).filter(|&result| *result != Type::Void))?
            }
        };
        out.push(if result == Type::Void { Stmt::Evaluate(value) } else { self.returning(node, value)? });
        Ok(())
    }

    fn referred_call(&mut self, node: Node<'a>, subject: Subject, result: &Type) -> Result<Expr> {
        let (mut values, name) = (self.parameters(), node.last()?);
        let (ty, mut receiver) = match subject {
            Subject::Type(ty) if name.kind != "identifier" || node.children.len() == 1 => {
                return match (ty.element(), values.first()) {
                    (Some(_), Some(length)) => {
                        Ok(Expr::new(ty, Kind::NewArray(vec![self.assigned(node, length.clone(), &INT)?])))
                    }
                    _ => self.instantiate(node, ty, values),
                };
            }
            Subject::Type(ty) => (ty, Receiver::None),
            Subject::Bound(field) => {
                let object = self.field_of(self.slot_zero(), field);
                let is_super = node.first()?.kind == "super";
                (object.ty.clone(), if is_super { Receiver::Exact(object) } else { Receiver::Value(object) })
            }
        };
        let candidates = self.methods_of(name, &ty, name.text)?;
        let takes_rest = |method: &Method| !method.is_static && method.parameters.len() + 1 == values.len();
        if matches!(receiver, Receiver::None) && candidates.iter().any(|&method| takes_rest(&self.world[method])) {
            let first = self.boxed(values.remove(0))?;
            let is_exact = self.world.is_subtype(&first.ty, &ty);
            receiver = Receiver::Value(if is_exact { first } else { self.cast(node, first, &ty)? });
        }
        self.invoke(name, &candidates, receiver, values.into_iter().map(Argument::Checked).collect(), Some(result))
    }

    fn function_object(
        &mut self,
        at: Node<'a>,
        class: ClassId,
        ty: Type,
        presets: Vec<(FieldId, Expr)>,
    ) -> Result<Expr> {
        let mut creation = self.creation(at, class, None)?;
        creation.presets.extend(presets);
        let new = Expr::new(ty.clone(), Kind::New(Box::new(creation)));
        if !self.world[class].fields.is_empty() {
            return Ok(new);
        }
        // One that captures nothing is made once.
        let field = self.world.add_field(Field::new("INSTANCE", class, ty.clone(), FieldRole::Singleton));
        let kept = Expr::new(ty.clone(), Kind::Static(field));
        let is_made = kept.clone().compare(Relation::NotEqual, Expr::null());
        Ok(Expr::new(ty, Kind::Conditional(Box::new([is_made, kept.clone(), kept.assign(new)]))))
    }
}
