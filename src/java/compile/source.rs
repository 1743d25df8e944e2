//! The top level of the person's source: its package, imports, classes, bare statements and entry points.

use super::model::{Body, Class, ClassId, ClassKind, MethodId, Scope, World};
use super::types::Type;
use crate::java::error::{CompileError, ErrorKind, Result};
use crate::java::syntax::{Node, Syntax};

/// Tells whether a node at the top level is a statement to run, and not a declaration.
pub fn bare_statement_test(root: &Syntax) -> impl Fn(&Syntax) -> bool + use<> {
    let has_main = root.children.iter().any(|node| node.kind == "method_declaration" && node.name() == "main");
    move |node| match node.kind {
        "package_declaration" | "import_declaration" | "method_declaration" => false,
        // Beside a `main`, as in a compact source file, variables are fields.
        "local_variable_declaration" => !node.is("static") && !has_main,
        _ => !node.declares_class(),
    }
}

impl<'a> World<'a> {
    pub fn declare_source(&mut self, root: Node<'a>) -> Result<()> {
        let package = root.child("package_declaration").and_then(|package| package.children.last());
        let prefix = package.map_or_else(String::new, |name| format!("{}.", name.text));
        for node in root.children.iter().filter(|node| node.declares_class()) {
            self.may_go_on(node)?;
            if self.top_level.iter().any(|&class| self[class].name == node.name()) {
                return Err(node.part("name")?.error(ErrorKind::Duplicate { name: node.name().to_owned() }));
            }
            let class = self.declare_class(node, format!("{prefix}{}", node.name()), Scope::default());
            self.top_level.push(class);
        }
        // Every class of the library is in scope anyway, so only static imports matter.
        for import in root.children.iter().filter(|node| node.kind == "import_declaration") {
            let path = import.first()?;
            let owner = if import.child("asterisk").is_some() { Some(path) } else { path.get("scope") };
            let class = owner.and_then(|owner| self.resolve_type(owner, &Scope::default()).ok()?.class());
            self.static_imports.extend(class.filter(|class| !self.static_imports.contains(class)));
        }
        self.declare_implicit_class(root);
        Ok(())
    }

    fn declare_implicit_class(&mut self, root: Node<'a>) {
        let is_member = |node: &Node| matches!(node.kind, "method_declaration" | "local_variable_declaration");
        let is_bare = bare_statement_test(root);
        let (statements, rest): (Vec<_>, Vec<_>) = root.children.iter().partition(|node| is_bare(node));
        let members: Vec<_> = rest.into_iter().filter(is_member).collect();
        if statements.is_empty() && members.is_empty() {
            return;
        }
        let (kind, binary_name) = (ClassKind::Implicit, "Main".to_owned());
        let class = Class { name: "Main", binary_name, kind, node: Some(root), members, ..Class::default() };
        let class = self.add_class(class);
        self.top_level.push(class);
        self.static_imports.push(class);
        if !statements.is_empty() {
            let name = if self.find_methods(class, "main", false).is_empty() { "main" } else { "<main>" };
            self.add_implicit(class, name, Vec::new(), Type::Void, Body::BareStatements);
        }
    }

    /// The classes of the source that stand outside any method, each loaded.
    pub fn source_classes(&mut self) -> Vec<ClassId> {
        let mut classes = self.top_level.clone();
        let mut next = 0;
        while let Some(&class) = classes.get(next) {
            classes.extend(&self.loaded(class).classes);
            next += 1;
        }
        classes
    }

    /// The methods that can run with no arguments given, each with its name as `Class.method`. A `main` comes first.
    pub fn entry_points(&mut self) -> Vec<(String, MethodId)> {
        let arguments = [self.string().array()];
        let mut entries = Vec::new();
        for class in self.source_classes() {
            for &id in &self[class].methods {
                let method = &self[id];
                let takes_nothing = method.parameters.is_empty() || method.parameter_types() == arguments;
                let can_start = method.is_static || method.name == "main" && !self[class].is_inner;
                if takes_nothing && can_start && matches!(method.body, Body::Source(_) | Body::BareStatements) {
                    entries.push((format!("{}.{}", self[class].name, method.name), id));
                }
            }
        }
        entries.sort_by_key(|&(_, id)| {
            let method = &self[id];
            let is_bare = matches!(method.body, Body::BareStatements);
            (!is_bare, method.name != "main", !self[method.owner].is("public"), method.parameters.is_empty())
        });
        entries
    }

    pub fn choose_entry(&mut self, wanted: Option<&str>) -> Result<MethodId> {
        let entries = self.entry_points();
        let candidates = entries.iter().map(|entry| entry.0.clone()).collect();
        let kind = match (wanted, &entries[..]) {
            (Some(wanted), _) => {
                let name = wanted.trim().trim_end_matches("()");
                match entries.iter().find(|entry| entry.0 == name || self[entry.1].name == name) {
                    Some(entry) => return Ok(entry.1),
                    None => ErrorKind::NoSuchEntry { name: name.to_owned(), candidates },
                }
            }
            (None, []) => ErrorKind::NothingToRun,
            (None, [(_, only)]) => return Ok(*only),
            (None, [(_, first), ..]) if matches!(self[*first].name, "main" | "<main>") => return Ok(*first),
            (None, _) => ErrorKind::ChooseMethod { candidates },
        };
        Err(CompileError::new(0..0, kind))
    }
}
