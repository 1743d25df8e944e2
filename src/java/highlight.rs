//! The spans that an editor colours.

use super::syntax;
use std::ops::Range;
use tree_sitter::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Keyword,
    Type,
    String,
    Number,
    Comment,
    Annotation,
}

/// Spans in order, none overlapping. Broken source is coloured as far as it can be read.
pub fn highlight(source: &str) -> Vec<(Range<usize>, Token)> {
    let mut spans = Vec::new();
    let Ok(tree) = syntax::concrete_tree(source) else { return spans };
    let mut cursor = tree.walk();
    loop {
        let node = cursor.node();
        if let Some(token) = token(node) {
            let is_text = source.get(node.byte_range()).is_some_and(|text| !text.is_empty());
            spans.extend(is_text.then(|| (node.byte_range(), token)));
        } else if cursor.goto_first_child() {
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return spans;
            }
        }
    }
}

fn token(node: Node) -> Option<Token> {
    Some(match node.kind() {
        "line_comment" | "block_comment" => Token::Comment,
        "string_literal" | "character_literal" => Token::String,
        "annotation" | "marker_annotation" => Token::Annotation,
        "type_identifier" => Token::Type,
        "true" | "false" | "null_literal" | "this" | "super" | "void_type" | "boolean_type" => Token::Keyword,
        kind if kind.ends_with("integer_literal") || kind.ends_with("point_literal") => Token::Number,
        kind if !node.is_named() && kind.starts_with(char::is_alphabetic) => Token::Keyword,
        _ => return None,
    })
}
