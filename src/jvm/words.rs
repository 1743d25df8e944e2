//! Splits pasted text into words much as a shell does, keeping the place of each so that it can be edited.

use super::known::{self, Form};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// `java`, what comes before it, and the `JAVA_OPTS=` of an assignment.
    Shell,
    Option,
    /// The word after an option such as `-cp`.
    Argument,
    /// The main class or `-jar`, and all that follows.
    Program,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Without its quotes.
    pub text: String,
    pub span: Range<usize>,
    pub role: Role,
    pub has_open_quote: bool,
}

/// What word processors and input methods put in place of a hyphen.
pub const DASHES: [char; 6] = ['–', '—', '－', '‐', '‑', '−'];

pub fn split(line: &str) -> Vec<Word> {
    let mut scanner = Scanner { line, at: 0, outer_quote: None };
    let mut words: Vec<_> = std::iter::from_fn(|| scanner.word()).collect();
    assign_roles(&mut words);
    words
}

struct Scanner<'a> {
    line: &'a str,
    at: usize,
    /// The quote around the whole value of `JAVA_OPTS="…"`, which does not join words.
    outer_quote: Option<char>,
}

impl Scanner<'_> {
    fn rest(&self) -> &str {
        &self.line[self.at..]
    }

    /// The length of a line continuation of sh, cmd or PowerShell here. A one-line field makes its break a space.
    fn continuation(&self) -> Option<usize> {
        let after = self.rest().strip_prefix(['\\', '^', '`'])?;
        let next = after.trim_start();
        let has_break = after[..after.len() - next.len()].contains('\n');
        (has_break || next.is_empty() || next.len() < after.len() && next.starts_with('-')).then_some(1)
    }

    fn skip_gap(&mut self) {
        while let Some(next) = self.rest().chars().next() {
            self.at += if next.is_whitespace() || next == '\u{feff}' || next == '\u{200b}' {
                next.len_utf8()
            } else if Some(next) == self.outer_quote {
                self.outer_quote = None;
                1
            } else if next == '#' {
                self.rest().find('\n').unwrap_or(self.rest().len())
            } else if let Some(length) = self.continuation() {
                length
            } else {
                return;
            };
        }
    }

    fn word(&mut self) -> Option<Word> {
        self.skip_gap();
        let start = self.at;
        if let Some(length) = assignment(self.rest()) {
            self.at += length;
            self.outer_quote = self.rest().chars().next().filter(|next| ['"', '\''].contains(next));
            self.at += usize::from(self.outer_quote.is_some());
            let text = self.line[start..start + length].to_owned();
            return Some(Word { text, span: start..self.at, role: Role::Shell, has_open_quote: false });
        }
        let (mut text, mut quote) = (String::new(), None);
        while let Some(next) = self.rest().chars().next() {
            let ends = next.is_whitespace() || Some(next) == self.outer_quote || self.continuation().is_some();
            if quote.is_none() && ends {
                break;
            }
            self.at += next.len_utf8();
            match (next, self.rest().chars().next()) {
                ('"' | '\'', _) if quote.is_none() => quote = Some(next),
                _ if quote == Some(next) => quote = None,
                // Any other backslash is part of a Windows path.
                ('\\', Some(escaped @ (' ' | '"' | '\'')))
                    if quote.is_none() || (quote, escaped) == (Some('"'), '"') =>
                {
                    text.push(escaped);
                    self.at += 1;
                }
                _ => text.push(next),
            }
        }
        (self.at > start).then(|| Word {
            text,
            span: start..self.at,
            role: Role::Option,
            has_open_quote: quote.is_some(),
        })
    }
}

/// The length of a leading `NAME=`.
fn assignment(text: &str) -> Option<usize> {
    let length = text.find(|c: char| !c.is_ascii_uppercase() && !c.is_ascii_digit() && c != '_')?;
    (length > 0 && text[length..].starts_with('=')).then_some(length + 1)
}

fn is_java(word: &str) -> bool {
    let file = word.rsplit(['/', '\\']).next().unwrap_or(word).to_ascii_lowercase();
    matches!(file.trim_end_matches(".exe"), "java" | "javaw")
}

/// Whether a word without a dash was surely meant as an option.
pub fn lacks_dash(word: &str) -> bool {
    ["XX:", "XX：", "Xms", "Xmx", "Xmn", "Xss"].iter().any(|start| word.starts_with(start))
}

fn assign_roles(words: &mut [Word]) {
    let java = words.iter().take_while(|word| !word.text.starts_with("-X")).position(|word| is_java(&word.text));
    let mut next = Role::Option;
    for (index, word) in words.iter_mut().enumerate() {
        let text = word.text.as_str();
        let is_prelude = java.is_some_and(|java| index <= java) || matches!(text, "export" | "set");
        word.role = if next != Role::Option {
            next
        } else if word.role == Role::Shell || is_prelude || text.is_empty() {
            Role::Shell
        } else if matches!(text, "-jar" | "-m" | "--module") || text.starts_with("--module=") {
            Role::Program
        } else if text.starts_with(['-', '$', '%', '@']) || text.starts_with(DASHES) || lacks_dash(text) {
            Role::Option
        } else {
            Role::Program
        };
        let takes_argument = || {
            known::launcher_option(text).is_some_and(|option| option.form == Form::Argument && option.spelling == text)
        };
        next = match word.role {
            Role::Program => Role::Program,
            Role::Option if takes_argument() => Role::Argument,
            _ => Role::Option,
        };
    }
}

/// The parts of `-XX:+Name` or `-XX:Name=value`.
pub struct Setting<'a> {
    pub sign: Option<bool>,
    pub name: &'a str,
    pub value: Option<&'a str>,
}

impl<'a> Setting<'a> {
    pub fn of(word: &'a str) -> Option<Self> {
        let body = word.strip_prefix("-XX:")?;
        let (sign, body) =
            body.strip_prefix(['+', '-']).map_or((None, body), |rest| (Some(body.starts_with('+')), rest));
        let (name, value) = body.split_once('=').map_or((body, None), |(name, value)| (name, Some(value)));
        Some(Self { sign, name, value })
    }
}
