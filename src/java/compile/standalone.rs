//! The person's source as `javac` wants it: with its imports, and with a class around bare statements.

use super::model::{Body, ClassKind};
use super::source::bare_statement_test;
use super::with_source;
use crate::java::error::Result;
use crate::java::syntax::{self, Node};
use crate::java::{Token, highlight, library};
use crate::jvm::Jdk;
use std::collections::BTreeSet;

/// Not a name that the source can have used for a method of its own.
const BARE_STATEMENTS: &str = "main$";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standalone {
    pub code: String,
    /// The class after which its file must be named.
    pub file_stem: String,
    /// Where it starts: a binary name, a method, and whether that takes a `String[]`.
    pub class: String,
    pub method: String,
    pub takes_arguments: bool,
}

pub fn standalone(source: &str, method: Option<&str>, jdk: Jdk) -> Result<Standalone> {
    let source = &with_plain_spaces_between_literals(source);
    let root = &syntax::parse(source)?;
    with_source(source, jdk, |world| {
        let entry = world.choose_entry(method)?;
        let (entry, imports) = (&world[entry], missing_imports(root));
        let (owner, takes_arguments) = (&world[entry.owner], !entry.parameters.is_empty());
        let method = if matches!(entry.body, Body::BareStatements) { BARE_STATEMENTS } else { entry.name }.to_owned();
        let is_implicit = |class: &super::model::Class| class.kind == ClassKind::Implicit;
        if world.top_level.iter().any(|&class| is_implicit(&world[class])) {
            let nested = owner.binary_name.rsplit('.').next().unwrap_or_default();
            let class = if is_implicit(owner) { "Main$".to_owned() } else { format!("Main$${nested}") };
            let code = wrapped(root, &imports);
            return Ok(Standalone { code, file_stem: "Main".to_owned(), class, method, takes_arguments });
        }
        // On a line that is there already, so that line numbers stay.
        let (head, rest) = source.split_at(root.child("package_declaration").map_or(0, |package| package.span().end));
        let public = root.children.iter().find(|node| node.declares_class() && node.is("public"));
        let file_stem = public.map_or("Main", |class| class.name()).to_owned();
        let (code, class) = (format!("{head}{imports}{rest}"), owner.binary_name.clone());
        Ok(Standalone { code, file_stem, class, method, takes_arguments })
    })
}

/// Tenure takes the spaces of a web page, and `javac` does not.
fn with_plain_spaces_between_literals(source: &str) -> String {
    let mut plain = syntax::with_plain_spaces(source);
    for (span, _) in highlight(source).into_iter().filter(|(_, token)| *token == Token::String) {
        plain.replace_range(span.clone(), &source[span]);
    }
    plain
}

/// Tenure has the whole library in scope.
fn missing_imports(root: Node) -> String {
    let imports = root.children.iter().filter(|node| node.kind == "import_declaration");
    let imported: Vec<_> = imports.map(|import| import.text.split_whitespace().collect::<String>()).collect();
    let is_imported = |package, name| imported.contains(&format!("import{package}.{name};"));
    let words = root.text.split(|letter: char| !letter.is_alphanumeric());
    let named = words.filter_map(|word| library::CLASSES.get(word)).filter(|class| class.is_public());
    let missing = named.filter(|class| !is_imported(class.package, class.name) && !is_imported(class.package, "*"));
    let packages: BTreeSet<_> = missing.map(|class| class.package).filter(|&package| package != "java.lang").collect();
    packages.into_iter().map(|package| format!("import {package}.*; ")).collect()
}

fn wrapped(root: Node, imports: &str) -> String {
    let (mut head, mut members, mut statements) = (format!("{imports}\n"), String::new(), String::new());
    let is_bare = bare_statement_test(root);
    for node in &root.children {
        match node.kind {
            "package_declaration" => {}
            "import_declaration" => head += &format!("{}\n", node.text),
            _ if is_bare(node) => statements += &format!("{}\n", node.text),
            _ => members += &format!("{}{}\n", if node.is("static") { "" } else { "static " }, node.text),
        }
    }
    let code = format!(
        "{head}class Main$ {{\n{members}static void {BARE_STATEMENTS}() throws Throwable {{\n{statements}}}\n}}\n"
    );
    code.trim_start().to_owned()
}
