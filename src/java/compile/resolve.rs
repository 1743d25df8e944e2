//! Finds the types that names stand for.

use super::model::{Class, ClassId, Scope, Stage, TypeVariable, VariableId, World};
use super::types::{PRIMITIVES, Type};
use crate::java::error::{CompileError, ErrorKind, Feature, Limit, Result};
use crate::java::library;
use crate::java::syntax::Node;

/// As in a class file.
pub const MOST_DIMENSIONS: usize = 255;

impl<'a> World<'a> {
    pub fn library_class(&mut self, name: &'static str) -> ClassId {
        if let Some(&class) = self.library.get(name) {
            return class;
        }
        let source = library::CLASSES.get(name);
        let binary_name = format!("{}.{name}", source.map_or("", |source| source.package));
        let class = self.add_class(Class { name, binary_name, is_library: true, source, ..Class::default() });
        self.library.insert(name, class);
        class
    }

    pub fn public_class(&mut self, name: &str) -> Option<ClassId> {
        library::CLASSES.get(name).filter(|class| class.is_public()).map(|class| self.library_class(class.name))
    }

    pub fn find_type(&mut self, name: &str, scope: &Scope<'a>) -> Option<Type> {
        let is_library = scope.class.is_some_and(|class| self[class].is_library);
        let mut scope = scope.clone();
        loop {
            self.spend(1 + scope.types.len());
            if let Some((_, ty)) = scope.types.iter().rev().find(|entry| entry.0 == name) {
                return Some(ty.clone());
            }
            let Some(class) = scope.class else { break };
            if let Some(&variable) = self[class].variables.iter().find(|&&variable| self[variable].name == name) {
                return Some(Type::Variable(variable));
            }
            if let Some(member) = self.member_class(class, name, is_library) {
                return Some(Type::of(member));
            }
            scope = self[class].scope.clone();
        }
        if is_library {
            return library::CLASSES.get(name).map(|class| Type::of(self.library_class(class.name)));
        }
        self.spend(self.top_level.len());
        let declared = self.top_level.iter().copied().find(|&class| self[class].name == name);
        let imported = |world: &mut Self| {
            // `Map.Entry` is the one member class of the library that programs import.
            let map = (name == "Entry").then(|| world.library_class("Map"));
            world.static_imports.clone().into_iter().chain(map).find_map(|class| world.member_class(class, name, false))
        };
        declared.or_else(|| self.public_class(name)).or_else(|| imported(self)).map(Type::of)
    }

    pub fn member_class(&mut self, class: ClassId, name: &str, sees_internals: bool) -> Option<ClassId> {
        self.advance(class, Stage::Opened);
        let is_visible = |member: &Class| sees_internals || !member.is_library || member.is("public");
        let own = |world: &Self, class: ClassId| {
            world.spend(1 + world[class].classes.len());
            world[class].classes.iter().copied().find(|&id| world[id].name == name && is_visible(&world[id]))
        };
        own(self, class).or_else(|| self.linked(class).ancestors.clone().iter().find_map(|&above| own(self, above)))
    }

    pub fn resolve_type(&mut self, node: Node<'a>, scope: &Scope<'a>) -> Result<Type> {
        match node.kind {
            "void_type" => Ok(Type::Void),
            "integral_type" | "floating_point_type" | "boolean_type" => {
                let entry = PRIMITIVES.iter().find(|entry| entry.1 == node.text);
                entry.map(|entry| Type::Primitive(entry.0)).ok_or_else(|| unknown_type(node))
            }
            "type_identifier" | "identifier" => self.find_type(node.text, scope).ok_or_else(|| unknown_type(node)),
            "scoped_type_identifier" | "scoped_identifier" => {
                let (qualifier, name) = (node.first()?, node.last()?);
                let class = match self.resolve_type(qualifier, scope) {
                    Ok(outer) => {
                        let is_library = scope.class.is_some_and(|class| self[class].is_library);
                        outer.class().and_then(|outer| self.member_class(outer, name.text, is_library))
                    }
                    Err(_) => self.class_in_package(qualifier.text, name.text),
                };
                class.map(Type::of).ok_or_else(|| unknown_type(node))
            }
            "generic_type" => {
                let class = self.resolve_type(node.first()?, scope)?.class().ok_or_else(|| unknown_type(node))?;
                let arguments = node.last()?.children.iter().map(|argument| self.type_argument(argument, scope));
                Ok(Type::Class(class, arguments.collect::<Result<_>>()?))
            }
            "array_type" => {
                let element = self.resolve_type(node.part("element")?, scope)?;
                with_dimensions(element, node)
            }
            "annotated_type" => self.resolve_type(node.last()?, scope),
            _ => Err(unknown_type(node)),
        }
    }

    pub fn class_in_package(&mut self, package: &str, name: &str) -> Option<ClassId> {
        if package.starts_with("java.") || package == "sun.misc" {
            return self.public_class(name);
        }
        let full_name = format!("{package}.{name}");
        self.top_level.iter().copied().find(|&class| self[class].binary_name == full_name)
    }

    fn type_argument(&mut self, node: Node<'a>, scope: &Scope<'a>) -> Result<Type> {
        let bound = if node.kind == "wildcard" { node.children.last() } else { Some(node) };
        let Some(bound) = bound else { return Ok(self.object()) };
        let ty = self.resolve_type(bound, scope)?;
        if ty.is_reference() {
            return Ok(ty);
        }
        let expected = if ty == Type::Void { self.object() } else { self.boxed(&ty) };
        Err(self.mismatch(node, &expected, &ty))
    }

    /// The type of a variable or parameter, with the brackets that may follow its name.
    pub fn declared_type(&mut self, ty: Node<'a>, declarator: Node<'a>, scope: &Scope<'a>) -> Result<Type> {
        match self.resolve_type(ty, scope)? {
            Type::Void => Err(unknown_type(ty)),
            resolved => with_dimensions(resolved, declarator),
        }
    }

    pub fn declare_variables(&mut self, declaration: Node<'a>) -> Vec<VariableId> {
        let parameters = declaration.get("type_parameters").into_iter().flat_map(|list| &list.children);
        let names = parameters.filter_map(|parameter| parameter.child("type_identifier"));
        let declare = |name: Node<'a>| {
            let bound = self.object();
            self.variables.push(TypeVariable { name: name.text, bound });
            VariableId(self.variables.len() - 1)
        };
        names.map(declare).collect()
    }

    pub fn bound_variables(
        &mut self,
        declaration: Node<'a>,
        variables: &[VariableId],
        scope: &Scope<'a>,
    ) -> Result<()> {
        let parameters = declaration.get("type_parameters").into_iter().flat_map(|list| &list.children);
        for (parameter, &variable) in parameters.zip(variables) {
            let Some(bounds) = parameter.child("type_bound") else { continue };
            let bound = self.resolve_type(bounds.first()?, scope)?;
            // Taking a variable's own bound in its place rules out cycles.
            let bound = self.upper(&bound);
            self[variable].bound = bound.class().map(|_| bound).ok_or_else(|| unknown_type(bounds))?;
        }
        Ok(())
    }

    pub fn mismatch(&self, at: Node, expected: &Type, found: &Type) -> CompileError {
        at.error(ErrorKind::Mismatch { expected: self.describe(expected), found: self.describe(found) })
    }
}

pub fn with_dimensions(element: Type, node: Node) -> Result<Type> {
    let brackets = node.children.iter().filter(|child| child.kind == "dimensions").flat_map(|list| &list.children);
    let count = brackets.filter(|token| token.kind == "[").count();
    if count > MOST_DIMENSIONS {
        return Err(node.error(Limit::Nesting));
    }
    if count > 0 && element == Type::Void {
        return Err(unknown_type(node));
    }
    Ok((0..count).fold(element, |ty, _| ty.array()))
}

pub fn unknown_type(node: Node) -> CompileError {
    let name = node.text.rsplit('.').next().unwrap_or_default();
    node.error(missing_feature(name).map_or_else(|| ErrorKind::UnknownType { name: node.text.to_owned() }, Into::into))
}

/// The part of the JDK that a well-known class or method belongs to, of those that the library leaves out.
pub fn missing_feature(name: &str) -> Option<Feature> {
    Some(match name {
        "CompletableFuture" | "ForkJoinPool" | "CyclicBarrier" | "ReentrantReadWriteLock" => Feature::Threads,
        "LongStream" | "DoubleStream" | "parallel" | "parallelStream" | "flatMap" | "groupingBy" | "toMap" => {
            Feature::Streams
        }
        "Method"
        | "Constructor"
        | "InvocationHandler"
        | "newProxyInstance"
        | "GarbageCollectorMXBean"
        | "MemoryPoolMXBean"
        | "getGarbageCollectorMXBeans"
        | "getMemoryPoolMXBeans"
        | "forName"
        | "getMethod"
        | "getDeclaredMethod"
        | "Enhancer"
        | "ClassWriter" => Feature::Reflection,
        "File"
        | "Files"
        | "Path"
        | "Paths"
        | "FileInputStream"
        | "FileOutputStream"
        | "FileReader"
        | "FileWriter"
        | "Socket"
        | "ServerSocket"
        | "ProcessBuilder"
        | "exec"
        | "URI"
        | "HttpURLConnection"
        | "Connection"
        | "DriverManager"
        | "ByteArrayOutputStream"
        | "FileChannel"
        | "RandomAccessFile" => Feature::InputOutput,
        "Pattern" | "Matcher" | "matches" => Feature::RegularExpressions,
        "JFrame" | "JButton" | "JPanel" | "JLabel" | "ActionListener" => Feature::Windows,
        _ => return None,
    })
}
