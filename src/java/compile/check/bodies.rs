//! The bodies of methods: those in the source, and those that Java supplies.

use super::Checker;
use super::calls::{Argument, Receiver};
use super::literals::text;
use crate::java::arithmetic::{Operator, Relation};
use crate::java::compile::model::{Body, CONSTRUCTOR, FieldId, FieldRole, MethodId};
use crate::java::compile::source::bare_statement_test;
use crate::java::compile::tree::{Clause, Dispatch, Expr, Kind, Stmt};
use crate::java::compile::types::{BOOLEAN, INT, Type};
use crate::java::error::Result;
use crate::java::syntax::Node;

impl<'a> Checker<'_, 'a> {
    pub(super) fn body(&mut self, out: &mut Vec<Stmt>) -> Result<()> {
        let value = match self.world[self.method].body {
            Body::Source(node) if node.kind == "constructor_declaration" => return self.constructor(node, out),
            Body::Source(node) if node.is("synchronized") => return self.synchronized_body(node.part("body")?, out),
            Body::Source(node) => return self.written_body(node.part("body")?, out),
            Body::BareStatements => return self.bare_statements(out),
            Body::StaticInitializer => return self.static_initializer(out),
            Body::Forwarding(target) => return self.forwarding_constructor(target, out),
            Body::RecordConstructor(compact) => return self.record_constructor(compact, out),
            Body::Abstract | Body::Native(_) | Body::Given => return Ok(()),
            Body::RecordAccessor(field) => self.field_of(self.slot_zero(), field),
            Body::RecordToString => self.record_text()?,
            Body::RecordEquals => self.record_equals()?,
            Body::RecordHashCode => self.record_hash()?,
            Body::EnumValues => self.enum_values(),
            Body::EnumValueOf => {
                let name = text(&self.world[self.class].binary_name.replace('$', "."));
                let arguments = [self.enum_values(), name].into_iter().chain(self.parameters()).collect();
                self.call_library("Enum", "find", arguments)?.typed(Type::of(self.class))
            }
        };
        out.push(Stmt::Return(Some(value)));
        Ok(())
    }

    pub(super) fn slot_zero(&self) -> Expr {
        Expr::local(0, self.world.own_type(self.class))
    }

    fn written_body(&mut self, block: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        self.statements(&block.children, out)?;
        if self.world[self.method].result == Type::Void {
            // A debugger stops at the closing brace too, which shows what the last statement did.
            self.mark(block.last_line(), out);
        }
        Ok(())
    }

    fn synchronized_body(&mut self, block: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        let class = Expr::new(INT, Kind::Shape(Type::of(self.class)));
        let lock = if self.is_static { self.call_library("Class", "of", vec![class])? } else { self.slot_zero() };
        self.locked(lock, out, |this| {
            let mut body = Vec::new();
            this.written_body(block, &mut body).map(|()| body)
        })
    }

    fn bare_statements(&mut self, out: &mut Vec<Stmt>) -> Result<()> {
        let Some(root) = self.world[self.class].node else { return Ok(()) };
        let is_bare = bare_statement_test(root);
        root.children.iter().filter(|node| is_bare(node)).try_for_each(|node| self.statement(node, out))
    }

    pub(super) fn prepare(&mut self, entry: MethodId) -> Result<Vec<Stmt>> {
        let (owner, mut out) = (self.world[entry].owner, Vec::new());
        if self.world.reach.catches_errors {
            out.push(Stmt::Evaluate(self.call_library("Vm", "prepareSpareError", Vec::new())?));
        }
        self.world.need_statics(owner);
        out.push(Stmt::Initialize(owner));
        if !self.world[entry].is_static {
            let at = self.world[owner].node.ok_or_else(|| self.error(crate::java::Misuse::AbstractClass))?;
            let receiver = self.instantiate(at, Type::of(owner), Vec::new())?;
            self.kept("this", receiver, &mut out)?;
        }
        if let Some((name, ty)) = self.world[entry].parameters.first().cloned() {
            self.kept(name, Expr::new(ty, Kind::ArrayOf(Vec::new())), &mut out)?;
        }
        Ok(out)
    }

    fn constructor(&mut self, node: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        let statements = &node.part("body")?.children;
        let is_call = |statement: &crate::java::syntax::Syntax| statement.kind == "explicit_constructor_invocation";
        let Some(position) = statements.iter().position(is_call) else {
            self.call_super_constructor(node.part("name")?, out)?;
            self.initializers(false, out)?;
            return self.statements(statements, out);
        };
        self.statements(&statements[..position], out)?;
        let call = &statements[position];
        self.mark(call.line, out);
        let is_own = call.part("constructor")?.kind == "this";
        let (own, object) = (self.world.own_type(self.class), self.world.object());
        let target = if is_own { own } else { self.world[self.class].supertypes.first().cloned().unwrap_or(object) };
        let arguments = call.part("arguments")?.children.iter().map(Argument::Written).collect();
        out.push(Stmt::Evaluate(self.call_constructor(call, target, arguments)?));
        if !is_own {
            self.initializers(false, out)?;
        }
        self.statements(&statements[position + 1..], out)
    }

    fn call_constructor(&mut self, at: Node<'a>, ty: Type, arguments: Vec<Argument<'a>>) -> Result<Expr> {
        let candidates = self.methods_of(at, &ty, CONSTRUCTOR)?;
        self.invoke(at, &candidates, Receiver::Exact(Expr::local(0, ty)), arguments, None)
    }

    fn call_super_constructor(&mut self, at: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        let object = self.world.object();
        if let Some(above) = self.world[self.class].supertypes.first().filter(|&above| *above != object).cloned() {
            out.push(Stmt::Evaluate(self.call_constructor(at, above, Vec::new())?));
        }
        Ok(())
    }

    fn forwarding_constructor(&mut self, target: Option<MethodId>, out: &mut Vec<Stmt>) -> Result<()> {
        if let Some(target) = target {
            let arguments = [self.slot_zero()].into_iter().chain(self.parameters()).collect();
            out.push(Stmt::Evaluate(self.call_of(target, Dispatch::Direct, arguments)));
        } else if let Some(node) = self.world[self.class].node {
            self.call_super_constructor(node.get("name").unwrap_or(node), out)?;
        }
        self.initializers(false, out)
    }

    fn static_initializer(&mut self, out: &mut Vec<Stmt>) -> Result<()> {
        let mut body = Vec::new();
        self.initializers(true, &mut body)?;
        if self.is_library || body.is_empty() {
            out.extend(body);
            return Ok(());
        }
        let (ty, slot) = (self.library_type("RuntimeException"), self.take_slots(1)?);
        let wrapped = self.call_library("Vm", "initializerFailed", vec![Expr::local(slot, ty.clone())])?;
        out.push(Stmt::Catch(body, vec![Clause { types: vec![ty], slot, body: vec![Stmt::Throw(wrapped)] }]));
        Ok(())
    }

    /// The initial values of fields and the initializer blocks, in the order of the source.
    fn initializers(&mut self, is_static: bool, out: &mut Vec<Stmt>) -> Result<()> {
        let class = &self.world[self.class];
        self.world.spend(class.fields.len() + class.members.len());
        let fields = class.fields.iter().filter(|&&field| self.world[field].is_static == is_static);
        let fields = fields.filter_map(|&field| Some((self.world[field].initializer?, Some(field))));
        let kind = if is_static { "static_initializer" } else { "block" };
        let blocks = class.members.iter().filter(|member| member.kind == kind).map(|&block| (block, None));
        let mut steps: Vec<_> = fields.chain(blocks).collect();
        steps.sort_by_key(|step| step.0.start);

        let parameters = std::mem::take(&mut self.locals);
        for (node, field) in steps {
            match field {
                Some(field) if is_static && self.constant_of(field).is_some() => {}
                Some(field) => self.initialize_field(field, node, out)?,
                None => self.statement(if is_static { node.last()? } else { node }, out)?,
            }
        }
        self.locals = parameters;
        Ok(())
    }

    fn initialize_field(&mut self, field: FieldId, node: Node<'a>, out: &mut Vec<Stmt>) -> Result<()> {
        self.mark(node.line, out);
        let ty = self.world[field].ty.clone();
        let value = match self.world[field].role {
            FieldRole::EnumConstant => self.enum_constant(node, field)?,
            _ => self.scoped(|this| this.expected(node, &ty))?,
        };
        let is_static = self.world[field].is_static;
        let place = if is_static { Kind::Static(field) } else { Kind::Field(Box::new(self.slot_zero()), field) };
        out.push(Expr::new(ty, place).set(value));
        Ok(())
    }

    fn enum_values(&mut self) -> Expr {
        let constants = self.fields_in_role(FieldRole::EnumConstant).into_iter();
        let ty = Type::of(self.class);
        let values = constants.map(|field| Expr::new(ty.clone(), Kind::Static(field))).collect();
        Expr::new(ty.array(), Kind::ArrayOf(values))
    }

    pub(super) fn fields_in_role(&self, role: FieldRole) -> Vec<FieldId> {
        self.world.spend(self.world[self.class].fields.len());
        self.world[self.class].fields.iter().copied().filter(|&field| self.world[field].role == role).collect()
    }

    fn own_components(&mut self) -> Vec<(FieldId, Expr)> {
        let fields = self.world.components(self.class).into_iter();
        fields.map(|field| (field, self.field_of(self.slot_zero(), field))).collect()
    }

    fn record_constructor(&mut self, compact: Option<Node<'a>>, out: &mut Vec<Stmt>) -> Result<()> {
        if let Some(block) = compact {
            self.statement(block, out)?;
        }
        let components = self.own_components().into_iter().zip(self.parameters());
        out.extend(components.map(|((_, place), value)| place.without_generic_cast().set(value)));
        Ok(())
    }

    fn record_text(&mut self) -> Result<Expr> {
        let mut joined = text(&format!("{}[", self.world[self.class].name));
        for (index, (field, value)) in self.own_components().into_iter().enumerate() {
            let name = text(&format!("{}{}=", if index == 0 { "" } else { ", " }, self.world[field].name));
            joined = self.concatenate(joined, name)?;
            joined = self.concatenate(joined, value)?;
        }
        self.concatenate(joined, text("]"))
    }

    fn record_equals(&mut self) -> Result<Expr> {
        let (other, ty) = (Expr::local(1, self.world.object()), self.world.own_type(self.class));
        let mut same = Expr::new(BOOLEAN, Kind::InstanceOf(Box::new(other.clone()), ty.clone()));
        for (field, value) in self.own_components() {
            let theirs = self.field_of(other.clone().typed(ty.clone()), field);
            same = same.and(match value.ty.primitive() {
                Some(_) => value.compare(Relation::Equal, theirs),
                None => self.call_library("Objects", "equals", vec![value, theirs])?,
            });
        }
        Ok(same)
    }

    fn record_hash(&mut self) -> Result<Expr> {
        let mut hash = Expr::int(0);
        for (_, value) in self.own_components() {
            let part = self.call_library(value.ty.box_name().unwrap_or("Objects"), "hashCode", vec![value])?;
            hash = hash.arithmetic(Operator::Multiply, Expr::int(31)).arithmetic(Operator::Add, part);
        }
        Ok(hash)
    }
}
