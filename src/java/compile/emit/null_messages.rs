//! What a `NullPointerException` says on the JDKs that explain it.

use super::code::Emitter;
use crate::java::compile::model::MethodId;
use crate::java::compile::tree::{Expr, Kind};
use crate::java::compile::types::keyword;

/// Deeper parts of an expression are left out of a message.
const DEEPEST: usize = 5;

pub enum Use<'n> {
    Call(MethodId),
    Length,
    Read(&'n str),
    Assign(&'n str),
    Load(&'n str),
    Store(&'n str),
}

impl Emitter<'_, '_> {
    pub fn explain_null_place(&mut self, place: &Expr, is_store: bool) {
        match &place.kind {
            Kind::Field(object, field) => {
                let name = self.world[*field].name;
                self.explain_null(if is_store { Use::Assign(name) } else { Use::Read(name) }, object);
            }
            Kind::Element(pair) => {
                let kind = match place.ty.primitive().map_or("object", keyword) {
                    "byte" | "boolean" => "byte/boolean",
                    kind => kind,
                };
                self.explain_null(if is_store { Use::Store(kind) } else { Use::Load(kind) }, &pair[0]);
            }
            _ => {}
        }
    }

    /// For the next instruction, which fails if `object` is null.
    pub fn explain_null(&mut self, action: Use, object: &Expr) {
        if self.line.is_none() || !self.world.jdk.release().helpful_null_messages {
            return;
        }
        let action = match action {
            Use::Call(method) => format!("invoke \"{}\"", self.method_name(method)),
            Use::Length => "read the array length".to_owned(),
            Use::Read(field) => format!("read field \"{field}\""),
            Use::Assign(field) => format!("assign field \"{field}\""),
            Use::Load(kind) => format!("load from {kind} array"),
            Use::Store(kind) => format!("store to {kind} array"),
        };
        let is_call = |value: &Expr| matches!(value.kind, Kind::Call(..));
        let is_result =
            if let Kind::Cast(inner) | Kind::Generic(inner) = &object.kind { is_call(inner) } else { is_call(object) };
        let lead = if is_result { "the return value of " } else { "" };
        let message = format!("Cannot {action} because {lead}\"{}\" is null", self.spelled(object, 0));
        self.program.null_messages.insert(self.here(), message);
    }

    fn method_name(&self, method: MethodId) -> String {
        let short = |name: String| name.replace("java.lang.String", "String").replace("java.lang.Object", "Object");
        let method = &self.world[method];
        let types: Vec<_> = method.parameters.iter().map(|each| short(self.world.qualified_name(&each.1))).collect();
        format!("{}.{}({})", short(self.world[method.owner].binary_name.clone()), method.name, types.join(", "))
    }

    fn spelled(&self, value: &Expr, depth: usize) -> String {
        let inner = |value| self.spelled(value, depth + 1);
        match &value.kind {
            _ if depth > DEEPEST => "...".to_owned(),
            Kind::Local(register, _) => self
                .variables
                .iter()
                .rfind(|entry| entry.1 == *register)
                .map(|entry| entry.2.clone())
                .unwrap_or_default(),
            Kind::Constant(_) if value.ty.is_reference() => "null".to_owned(),
            Kind::Constant(number) => number.to_string(),
            Kind::Static(field) => {
                format!("{}.{}", self.world[self.world[*field].owner].binary_name, self.world[*field].name)
            }
            Kind::Field(object, field) => format!("{}.{}", inner(object), self.world[*field].name),
            Kind::Element(pair) => format!("{}[{}]", inner(&pair[0]), inner(&pair[1])),
            Kind::Cast(value) | Kind::Generic(value) => inner(value),
            Kind::Call(method, ..) => self.method_name(*method),
            _ => "...".to_owned(),
        }
    }
}
