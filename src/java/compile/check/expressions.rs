//! The kinds of expression, each sent to where it is checked.

use super::Checker;
use super::literals::literal;
use super::names::{Qualifier, unknown_name};
use crate::java::compile::resolve::with_dimensions;
use crate::java::compile::tree::{Expr, Kind};
use crate::java::compile::types::{INT, Type};
use crate::java::error::{ErrorKind, Feature, Misuse, Result};
use crate::java::syntax::Node;

impl<'a> Checker<'_, 'a> {
    /// An expression that gives a value. `hint` is the type that the context wants, where it is known.
    pub(super) fn value(&mut self, node: Node<'a>, hint: Option<&Type>) -> Result<Expr> {
        let value = self.expression(node, hint)?;
        if value.ty == Type::Void { Err(node.error(Misuse::NoValue)) } else { Ok(value) }
    }

    pub(super) fn expression(&mut self, node: Node<'a>, hint: Option<&Type>) -> Result<Expr> {
        // A constructor repeats the initializers, so even plain code can be checked many times.
        self.world.spend(size_of::<Expr>());
        self.world.may_go_on(node)?;
        match node.kind {
            "true" | "false" => Ok(Expr::boolean(node.kind == "true")),
            "class_literal" => {
                let ty = self.resolve(node.first()?)?;
                self.call_library("Class", "of", vec![Expr::new(INT, Kind::Shape(ty))])
            }
            kind if kind.ends_with("_literal") => literal(node, false),
            "parenthesized_expression" => self.value(node.first()?, hint),
            "this" => self.instance(node, "this", self.named_class()),
            "super" => {
                let class = self.named_class();
                let above = self.world[class].supertypes.first().cloned().ok_or_else(|| unknown_name(node))?;
                Ok(self.instance(node, "super", class)?.typed(above))
            }
            "identifier" | "field_access" => match self.qualifier(node)? {
                Qualifier::Value(value) => Ok(value),
                Qualifier::Type(_) => Err(node.error(Misuse::NoValue)),
                Qualifier::Package => Err(unknown_name(node)),
            },
            "array_access" => self.element(node),
            "array_creation_expression" => self.new_array(node),
            "array_initializer" => self.array_of(node, hint),
            "object_creation_expression" => self.new_object(node, hint),
            "method_invocation" => self.invocation(node, hint),
            "lambda_expression" | "method_reference" => {
                let target = hint.ok_or_else(|| node.error(Misuse::CannotInfer))?;
                self.function(node, target, &[], &mut Vec::new())
            }
            "assignment_expression" => self.assignment(node),
            "update_expression" => self.increment(node),
            "unary_expression" => self.unary(node),
            "binary_expression" => {
                let (left, right) = (self.value(node.part("left")?, None)?, self.value(node.part("right")?, None)?);
                let operator = node.part("operator")?;
                self.binary(operator, operator.text, left, right)
            }
            "ternary_expression" => self.conditional(node, hint),
            "cast_expression" => {
                let (ty, inner) = (self.resolve(node.part("type")?)?, node.part("value")?);
                let is_function = matches!(inner.kind, "lambda_expression" | "method_reference");
                let value = self.value(inner, is_function.then_some(&ty))?;
                self.cast(node, value, &ty)
            }
            "instanceof_expression" => self.instance_test(node),
            "switch_expression" => self.switch_value(node, hint),
            "template_expression" => Err(node.error(Feature::StringTemplates)),
            _ => Err(node.error(Feature::Construct)),
        }
    }

    fn element(&mut self, node: Node<'a>) -> Result<Expr> {
        let array = self.value(node.part("array")?, None)?;
        let Some(element) = array.ty.element().cloned() else {
            let operands = self.world.describe(&array.ty);
            return Err(node.error(ErrorKind::BadOperands { operator: "[]".to_owned(), operands }));
        };
        Ok(Expr::new(element, Kind::Element(Box::new([array, self.expected(node.part("index")?, &INT)?]))))
    }

    fn new_array(&mut self, node: Node<'a>) -> Result<Expr> {
        let ty = self.world.declared_type(node.part("type")?, node.part("type")?, &self.scope)?;
        let ty = with_dimensions(ty, node)?;
        if let Some(values) = node.get("value") {
            return self.array_of(values, Some(&ty));
        }
        let lengths = node.children.iter().filter(|child| child.kind == "dimensions_expr");
        let lengths = lengths.map(|length| self.expected(length.last()?, &INT)).collect::<Result<Vec<_>>>()?;
        Ok(Expr::new(lengths.iter().fold(ty, |ty, _| ty.array()), Kind::NewArray(lengths)))
    }

    fn array_of(&mut self, node: Node<'a>, ty: Option<&Type>) -> Result<Expr> {
        let element = ty.and_then(Type::element).ok_or_else(|| node.error(Misuse::CannotInfer))?;
        let values = node.children.iter().map(|value| self.expected(value, element)).collect::<Result<_>>()?;
        Ok(Expr::new(element.clone().array(), Kind::ArrayOf(values)))
    }

    fn conditional(&mut self, node: Node<'a>, hint: Option<&Type>) -> Result<Expr> {
        let condition = self.condition(node.part("condition")?)?;
        let (yes_node, no_node) = (node.part("consequence")?, node.part("alternative")?);
        let (yes, no) = (self.value(yes_node, hint)?, self.value(no_node, hint)?);
        let ty = self.shared_type(&[&yes, &no], hint);
        let (yes, no) = (self.assigned(yes_node, yes, &ty)?, self.assigned(no_node, no, &ty)?);
        Ok(match condition.constant() {
            Some(0) if no.is_constant() && yes.is_constant() => no,
            Some(_) if no.is_constant() && yes.is_constant() => yes,
            _ => Expr::new(ty, Kind::Conditional(Box::new([condition, yes, no]))),
        })
    }
}
