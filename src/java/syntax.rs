//! Parses Java with tree-sitter, into a plain tree of bounded depth without comments or brackets.

use super::error::{CompileError, ErrorKind, Limit, Result};
use std::{ops::Range, sync::LazyLock};
use tree_sitter::{Language, Parser, Tree, TreeCursor};

static JAVA: LazyLock<Language> = LazyLock::new(|| tree_sitter_java::LANGUAGE.into());

pub type Node<'a> = &'a Syntax<'a>;

/// Kinds and roles are named as in tree-sitter-java's grammar.
pub struct Syntax<'a> {
    pub kind: &'static str,
    pub role: &'static str,
    pub text: &'a str,
    pub start: usize,
    pub line: u32,
    pub children: Vec<Syntax<'a>>,
}

impl<'a> Syntax<'a> {
    pub fn get(&'a self, role: &str) -> Option<Node<'a>> {
        self.children.iter().find(|child| child.role == role)
    }

    /// A child that the grammar requires.
    pub fn part(&'a self, role: &str) -> Result<Node<'a>> {
        self.get(role).ok_or_else(|| self.missing(role))
    }

    pub fn all(&'a self, role: &'static str) -> impl Iterator<Item = Node<'a>> {
        self.children.iter().filter(move |child| child.role == role)
    }

    pub fn child(&'a self, kind: &str) -> Option<Node<'a>> {
        self.children.iter().find(|child| child.kind == kind)
    }

    pub fn first(&'a self) -> Result<Node<'a>> {
        self.children.first().ok_or_else(|| self.missing("expression"))
    }

    pub fn last(&'a self) -> Result<Node<'a>> {
        self.children.last().ok_or_else(|| self.missing("expression"))
    }

    pub fn name(&'a self) -> &'a str {
        self.get("name").map_or("", |name| name.text)
    }

    pub fn modifiers(&'a self) -> &'a [Syntax<'a>] {
        self.child("modifiers").map_or(&[], |modifiers| &modifiers.children)
    }

    pub fn is(&'a self, modifier: &str) -> bool {
        self.modifiers().iter().any(|child| child.kind == modifier)
    }

    pub fn declares_class(&self) -> bool {
        let kinds = ["class", "interface", "enum", "record", "annotation_type"];
        self.kind.strip_suffix("_declaration").is_some_and(|kind| kinds.contains(&kind))
    }

    /// Whether this node or one below it passes `test`.
    pub fn holds(&self, test: &impl Fn(&Syntax) -> bool) -> bool {
        test(self) || self.children.iter().any(|child| child.holds(test))
    }

    pub fn height(&self) -> usize {
        1 + self.children.iter().map(Self::height).max().unwrap_or(0)
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn last_line(&self) -> u32 {
        self.line + self.text.matches('\n').count() as u32
    }

    pub fn error(&self, kind: impl Into<ErrorKind>) -> CompileError {
        CompileError::new(self.start..self.start + self.text.lines().next().map_or(0, str::len), kind)
    }

    fn missing(&self, expected: &str) -> CompileError {
        self.error(ErrorKind::Missing { expected: expected.to_owned() })
    }
}

pub fn parse(source: &str) -> Result<Syntax<'_>> {
    let tree = concrete_tree(source)?;
    if tree.root_node().has_error() {
        return Err(first_error(&tree, source));
    }
    convert(&mut tree.walk(), source, 0)
}

pub fn concrete_tree(source: &str) -> Result<Tree> {
    let too_large = || CompileError::new(0..0, Limit::SourceBytes);
    if source.len() > Limit::SourceBytes.most() {
        return Err(too_large());
    }
    check_angle_brackets(source)?;
    let mut parser = Parser::new();
    parser.set_language(&JAVA).ok().and_then(|()| parser.parse(with_plain_spaces(source), None)).ok_or_else(too_large)
}

/// Code copied from a web page is often indented with other spaces. As many bytes of plain ones keep every offset.
/// The parser would also take a NUL for the end, even in a comment.
pub fn with_plain_spaces(source: &str) -> String {
    source.replace('\0', " ").replace('\u{a0}', "  ").replace(['\u{3000}', '\u{200b}'], "   ")
}

/// The parser follows `a<b<c<` both as types and as comparisons, in memory that grows with the square of their number.
fn check_angle_brackets(source: &str) -> Result<()> {
    let mut start = 0;
    for part in source.split_inclusive([';', '{', '}']) {
        let closed_or_shifts = part.matches('>').count() + 2 * part.matches("<<").count();
        if part.matches('<').count() > closed_or_shifts + 2 * Limit::Nesting.most() {
            return Err(CompileError::new(start..start, Limit::Nesting));
        }
        start += part.len();
    }
    Ok(())
}

fn convert<'a>(cursor: &mut TreeCursor, source: &'a str, depth: usize) -> Result<Syntax<'a>> {
    let node = cursor.node();
    if depth > Limit::Nesting.most() {
        return Err(CompileError::new(node.start_byte()..node.start_byte(), Limit::Nesting));
    }
    let mut syntax = Syntax {
        kind: JAVA.node_kind_for_id(node.kind_id()).unwrap_or_default(),
        role: cursor.field_id().and_then(|id| JAVA.field_name_for_id(id.get())).unwrap_or_default(),
        text: source.get(node.byte_range()).unwrap_or_default(),
        start: node.start_byte(),
        line: node.start_position().row as u32 + 1,
        children: Vec::new(),
    };
    if cursor.goto_first_child() {
        let keeps_tokens = matches!(syntax.kind, "modifiers" | "update_expression" | "switch_label" | "dimensions");
        loop {
            let child = cursor.node();
            if !child.is_extra() && (keeps_tokens || child.is_named() || cursor.field_id().is_some()) {
                syntax.children.push(convert(cursor, source, depth + 1)?);
            }
            if !cursor.goto_next_sibling() {
                break;
            }
        }
        cursor.goto_parent();
    }
    match syntax.kind {
        "identifier" | "scoped_identifier" if syntax.text.len() > Limit::NameBytes.most() => {
            Err(syntax.error(Limit::NameBytes))
        }
        "type_parameters" | "type_arguments" if syntax.children.len() > Limit::Variables.most() => {
            Err(syntax.error(Limit::Variables))
        }
        _ => Ok(syntax),
    }
}

fn first_error(tree: &Tree, source: &str) -> CompileError {
    let mut node = tree.root_node();
    let mut cursor = tree.walk();
    while let Some(child) = node.children(&mut cursor).find(|child| child.has_error()) {
        node = child;
    }
    if node.is_missing() {
        return CompileError::new(node.byte_range(), ErrorKind::Missing { expected: node.kind().to_owned() });
    }
    let text = source.get(node.byte_range()).unwrap_or_default();
    let line = text.lines().next().unwrap_or_default();
    let full_width = line.char_indices().find_map(|(at, found)| Some((at, found, ascii_twin(found)?)));
    if let Some((at, found, ascii)) = full_width.filter(|&(at, ..)| !line[..at].contains(['"', '/'])) {
        let start = node.start_byte() + at;
        return CompileError::new(start..start + found.len_utf8(), ErrorKind::FullWidth { found, ascii });
    }
    let count = |brace| node.children(&mut tree.walk()).filter(|child| child.kind() == brace).count();
    if count("{") > count("}") && node.end_byte() >= source.trim_end().len() {
        return CompileError::new(node.end_byte()..node.end_byte(), ErrorKind::Missing { expected: "}".to_owned() });
    }
    let found: String = line.chars().take(40).collect();
    CompileError::new(node.start_byte()..node.start_byte() + found.len(), ErrorKind::Unexpected { found })
}

fn ascii_twin(letter: char) -> Option<char> {
    match letter {
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '。' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        '！'..='～' => char::from_u32(letter as u32 - '！' as u32 + '!' as u32),
        _ => None,
    }
}
