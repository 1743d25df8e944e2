//! Reads a class's declaration, in stages and only as far as it is needed.

use super::model::{
    Body, CONSTRUCTOR, Class, ClassId, ClassKind, Field, FieldRole, Method, MethodId, Scope, Stage, World,
};
use super::resolve::with_dimensions;
use super::types::{BOOLEAN, INT, Type};
use crate::java::error::{CompileError, ErrorKind, Feature, Limit, Misuse, Result};
use crate::java::syntax::Node;

impl<'a> World<'a> {
    /// Makes a named class known, with nothing read yet.
    pub fn declare_class(&mut self, node: Node<'a>, binary_name: String, scope: Scope<'a>) -> ClassId {
        let is_library = scope.class.is_some_and(|outer| self[outer].is_library);
        self.add_class(Class {
            name: node.name(),
            binary_name,
            is_library,
            node: Some(node),
            scope,
            ..Class::default()
        })
    }

    pub fn linked(&mut self, class: ClassId) -> &Class<'a> {
        self.advance(class, Stage::Linked);
        &self[class]
    }

    pub fn loaded(&mut self, class: ClassId) -> &Class<'a> {
        self.advance(class, Stage::Loaded);
        &self[class]
    }

    pub fn advance(&mut self, class: ClassId, goal: Stage) {
        while self[class].stage < goal {
            let (during, after, step): (_, _, fn(&mut Self, ClassId) -> Result<()>) = match self[class].stage {
                Stage::Named => (Stage::Opened, Stage::Opened, Self::open),
                Stage::Opened => (Stage::Linking, Stage::Linked, Self::link),
                Stage::Linked => (Stage::Loaded, Stage::Loaded, Self::load),
                Stage::Linking | Stage::Loaded => return,
            };
            self[class].stage = during;
            self.depth += 1;
            let is_too_deep = self.depth > Limit::Nesting.most();
            let result = if is_too_deep { Err(self.class_error(class, Limit::Nesting)) } else { step(self, class) };
            self.depth -= 1;
            self[class].stage = after;
            if let Err(error) = result {
                self.deferred_error.get_or_insert(error);
            }
        }
    }

    pub fn class_error(&self, class: ClassId, kind: impl Into<ErrorKind>) -> CompileError {
        CompileError::new(self[class].span(), kind)
    }

    fn open(&mut self, class: ClassId) -> Result<()> {
        if let Some(source) = self[class].source {
            self[class].node = Some(source.declaration()?);
        }
        let Some(node) = self[class].node else { return Ok(()) };
        self[class].kind = match node.kind {
            "interface_declaration" | "annotation_type_declaration" => ClassKind::Interface,
            "enum_declaration" => ClassKind::Enum,
            "record_declaration" => ClassKind::Record,
            _ => self[class].kind,
        };
        self[class].variables = self.declare_variables(node);
        let body = if node.kind == "class_body" { Some(node) } else { node.get("body") };
        let body = body.filter(|_| self[class].kind != ClassKind::Lambda);
        for member in body.into_iter().flat_map(|body| &body.children) {
            if member.kind == "enum_body_declarations" {
                self[class].members.extend(&member.children);
            } else {
                self[class].members.push(member);
            }
        }
        for member in self[class].members.clone().into_iter().filter(|member| member.declares_class()) {
            self.may_go_on(member)?;
            let binary_name = format!("{}${}", self[class].binary_name, member.name());
            let nested = self.declare_class(member, binary_name, Scope { class: Some(class), types: Vec::new() });
            self[nested].is_inner =
                member.kind == "class_declaration" && !member.is("static") && self[class].kind != ClassKind::Interface;
            self[class].classes.push(nested);
        }
        Ok(())
    }

    fn link(&mut self, class: ClassId) -> Result<()> {
        let scope = Scope { class: Some(class), types: Vec::new() };
        // An anonymous class is given the type that it extends or implements.
        let mut named = std::mem::take(&mut self[class].supertypes);
        if let Some(node) = self[class].node {
            self.bound_variables(node, &self[class].variables.clone(), &scope)?;
            let lists = [node.get("interfaces"), node.child("extends_interfaces")].into_iter().flatten();
            let lists = lists.flat_map(|clause| &clause.children).chain(node.get("superclass"));
            for name in lists.flat_map(|list| &list.children) {
                named.push(self.resolve_type(name, &scope)?);
            }
        }
        let (mut superclass, mut interfaces) = (None, Vec::new());
        for ty in named {
            let above = ty.class().filter(|&above| self.can_extend(class, above));
            let above = above.ok_or_else(|| self.class_error(class, Misuse::BadSupertype))?;
            if self[above].kind == ClassKind::Interface {
                interfaces.push(ty);
            } else if self[class].kind != ClassKind::Plain || superclass.replace(ty).is_some() {
                return Err(self.class_error(class, Misuse::BadSupertype));
            }
        }
        let superclass = superclass.unwrap_or_else(|| match self[class].kind {
            ClassKind::Enum => Type::Class(self.library_class("Enum"), [Type::of(class)].into()),
            _ => self.object(),
        });
        let supertypes: Vec<_> = [superclass].into_iter().chain(interfaces).collect();
        let mut ancestors = Vec::new();
        for above in supertypes.iter().filter_map(Type::class).filter(|&above| above != class) {
            for &ancestor in [above].iter().chain(self.linked(above).ancestors.iter()) {
                if !ancestors.contains(&ancestor) {
                    ancestors.push(ancestor);
                }
            }
        }
        if ancestors.len() > Limit::Nesting.most() {
            return Err(self.class_error(class, Limit::Nesting));
        }
        if !ancestors.is_empty() {
            (self[class].supertypes, self[class].ancestors) = (supertypes, ancestors.into());
        }
        Ok(())
    }

    fn can_extend(&mut self, class: ClassId, above: ClassId) -> bool {
        let above = self.linked(above);
        // A class that is still being linked is waiting for this one.
        let is_open = above.stage != Stage::Linking && !above.is("final") && above.kind != ClassKind::Record;
        let is_enum = above.kind == ClassKind::Enum;
        is_open && (!is_enum || self[class].name.is_empty())
    }

    fn load(&mut self, class: ClassId) -> Result<()> {
        let scope = Scope { class: Some(class), types: Vec::new() };
        let mut initializes = false;
        for member in self[class].members.clone() {
            match member.kind {
                "field_declaration" | "constant_declaration" | "local_variable_declaration" => {
                    initializes |= self.declare_fields(class, member, &scope)?;
                }
                "method_declaration" | "constructor_declaration" => self.declare_method(class, member)?,
                "enum_constant" => {
                    let field = Field::new(member.name(), class, Type::of(class), FieldRole::EnumConstant);
                    self.add_new_field(Field { initializer: Some(member), ..field }, member)?;
                    initializes = true;
                }
                kind => initializes |= kind == "static_initializer",
            }
        }
        if initializes {
            let initializer = self.add_implicit(class, "<clinit>", Vec::new(), Type::Void, Body::StaticInitializer);
            self[class].initializer = initializer;
        }
        if self[class].is_inner && self[class].kind != ClassKind::Lambda && !self.jdk.release().drops_unused_outer {
            self.outer_field(class);
        }
        self.add_implicit_members(class, &scope)
    }

    /// Tells whether any of them needs the static initializer.
    fn declare_fields(&mut self, class: ClassId, node: Node<'a>, scope: &Scope<'a>) -> Result<bool> {
        let is_static = node.is("static") || node.kind != "field_declaration";
        let is_final = node.is("final") || node.kind == "constant_declaration";
        let is_internal = self.is_internal(class, node);
        let mut initializes = false;
        for declarator in node.all("declarator") {
            let ty = self.declared_type(node.part("type")?, declarator, scope)?;
            let initializer = declarator.get("value");
            initializes |= is_static && initializer.is_some();
            let field = Field::new(declarator.name(), class, ty, FieldRole::Declared);
            self.add_new_field(Field { is_static, is_final, is_internal, initializer, ..field }, declarator)?;
        }
        Ok(initializes)
    }

    fn add_new_field(&mut self, field: Field<'a>, node: Node<'a>) -> Result<()> {
        self.spend(self[field.owner].fields.len());
        self.may_go_on(node)?;
        if self[field.owner].fields.iter().any(|&other| self[other].name == field.name) {
            return Err(node.error(ErrorKind::Duplicate { name: field.name.to_owned() }));
        }
        self.add_field(field);
        Ok(())
    }

    fn is_internal(&self, class: ClassId, member: Node<'a>) -> bool {
        let is_public = member.is("public") || member.is("protected") || self[class].kind == ClassKind::Interface;
        self[class].is_library && !is_public
    }

    fn declare_method(&mut self, class: ClassId, node: Node<'a>) -> Result<()> {
        let name = node.part("name")?;
        self.may_go_on(name)?;
        let variables = self.declare_variables(node);
        let types = variables.iter().map(|&variable| (self[variable].name, Type::Variable(variable))).collect();
        let scope = Scope { class: Some(class), types };
        self.bound_variables(node, &variables, &scope)?;
        let body = match node.get("body") {
            Some(_) => Body::Source(node),
            None if node.is("native") => {
                let native = name.text.parse().ok().filter(|_| self[class].is_library);
                Body::Native(native.ok_or_else(|| name.error(Feature::NativeMethods))?)
            }
            None if !node.is("static") && !node.is("private") => Body::Abstract,
            None => return Err(name.error(Misuse::MissingBody)),
        };
        let method = match node.get("type") {
            Some(result) => {
                Method::new(name.text, class, with_dimensions(self.resolve_type(result, &scope)?, node)?, body)
            }
            None if name.text == self[class].name => Method::new(CONSTRUCTOR, class, Type::Void, body),
            None => return Err(name.error(ErrorKind::Missing { expected: "void".to_owned() })),
        };
        let list = node.part("parameters")?;
        let parameters = self.parameters(list, &scope)?;
        if self.own_method(class, method.name, &parameters).is_some() {
            return Err(name.error(ErrorKind::Duplicate { name: name.text.to_owned() }));
        }
        self.add_method(Method {
            variables,
            parameters,
            is_static: node.get("type").is_some() && (node.is("static") || self[class].kind == ClassKind::Implicit),
            is_private: node.is("private"),
            is_variadic: list.children.last().is_some_and(|last| last.kind == "spread_parameter"),
            is_internal: self.is_internal(class, node),
            span: name.span(),
            ..method
        });
        Ok(())
    }

    pub fn parameters(&mut self, list: Node<'a>, scope: &Scope<'a>) -> Result<Vec<(&'a str, Type)>> {
        let mut parameters = Vec::new();
        for parameter in list.children.iter().filter(|parameter| parameter.kind != "receiver_parameter") {
            parameters.push(match parameter.child("variable_declarator") {
                Some(declarator) => {
                    let ty = parameter.children.iter().find(|child| child.kind != "modifiers").unwrap_or(parameter);
                    (declarator.name(), self.declared_type(ty, declarator, scope)?.array())
                }
                None => (parameter.name(), self.declared_type(parameter.part("type")?, parameter, scope)?),
            });
        }
        if parameters.len() >= Limit::Variables.most() { Err(list.error(Limit::Variables)) } else { Ok(parameters) }
    }

    fn own_method(&self, class: ClassId, name: &str, parameters: &[(&str, Type)]) -> Option<MethodId> {
        self.spend(self[class].methods.len());
        let erased = |list: &[(&str, Type)]| list.iter().map(|parameter| self.erase(&parameter.1)).collect::<Vec<_>>();
        let is_same = |method: &Method| method.name == name && erased(&method.parameters) == erased(parameters);
        self[class].methods.iter().copied().find(|&method| is_same(&self[method]))
    }

    /// Adds a method that Java supplies, unless the class has its own.
    pub fn add_implicit(
        &mut self,
        class: ClassId,
        name: &'a str,
        parameters: Vec<(&'a str, Type)>,
        result: Type,
        body: Body<'a>,
    ) -> Option<MethodId> {
        let is_static =
            matches!(body, Body::StaticInitializer | Body::BareStatements | Body::EnumValues | Body::EnumValueOf);
        let method =
            Method { parameters, is_static, span: self[class].span(), ..Method::new(name, class, result, body) };
        self.own_method(class, name, &method.parameters).is_none().then(|| self.add_method(method))
    }

    fn add_implicit_members(&mut self, class: ClassId, scope: &Scope<'a>) -> Result<()> {
        let (string, object) = (self.string(), self.object());
        if self[class].kind == ClassKind::Enum {
            self.add_implicit(class, "values", Vec::new(), Type::of(class).array(), Body::EnumValues);
            self.add_implicit(class, "valueOf", vec![("name", string.clone())], Type::of(class), Body::EnumValueOf);
        }
        if let Some(node) = self[class].node.filter(|_| self[class].kind == ClassKind::Record) {
            let components = self.parameters(node.part("parameters")?, scope)?;
            for (name, ty) in components.clone() {
                let field = self.add_field(Field::new(name, class, ty.clone(), FieldRole::Declared));
                self.add_implicit(class, name, Vec::new(), ty, Body::RecordAccessor(field));
            }
            let compact = self[class].members.iter().find(|member| member.kind == "compact_constructor_declaration");
            let body = Body::RecordConstructor(compact.and_then(|compact| compact.get("body")));
            self.add_implicit(class, CONSTRUCTOR, components, Type::Void, body);
            self.add_implicit(class, "toString", Vec::new(), string, Body::RecordToString);
            self.add_implicit(class, "hashCode", Vec::new(), INT, Body::RecordHashCode);
            self.add_implicit(class, "equals", vec![("other", object)], BOOLEAN, Body::RecordEquals);
        }
        let has_constructor = self[class].methods.iter().any(|&method| self[method].name == CONSTRUCTOR);
        let needs_one = matches!(self[class].kind, ClassKind::Plain | ClassKind::Enum) && !self[class].name.is_empty();
        if needs_one && !has_constructor {
            let constructor = self.add_implicit(class, CONSTRUCTOR, Vec::new(), Type::Void, Body::Forwarding(None));
            if let Some(constructor) = constructor {
                self[constructor].is_internal = self[class].is_library && self[class].is("final");
            }
        }
        Ok(())
    }
}
