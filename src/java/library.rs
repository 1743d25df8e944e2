//! Finds the classes of `assets/java`, and parses each when a program first needs it.
//!
//! A top-level declaration there starts in the first column, and ends with the first line that starts with `}`, or on
//! its own line. That is enough to cut the files up without parsing them.

use super::error::Result;
use super::syntax::{self, Node, Syntax};
use rustc_hash::FxHashMap;
use std::sync::{LazyLock, OnceLock};

macro_rules! files {
    ($($name:literal)*) => { [$(include_str!(concat!("../../assets/java/", $name, ".java"))),*] };
}

const FILES: &[&str] = &files!(
    "lang/Vm" "lang/Object" "lang/String" "lang/StringBuilder" "lang/Boxes" "lang/Math" "lang/System" "lang/Throwable"
    "lang/References" "io/Console" "nio/ByteBuffer" "util/Collection" "util/Lists" "util/Deques" "util/Map"
    "util/HashMap" "util/WeakHashMap" "util/Sets" "util/Arrays" "util/Random" "util/Utilities" "util/Functions"
    "lang/Threads" "lang/Loaders" "util/Locks" "util/Executors" "util/Concurrent" "util/Atomic" "util/Exceptions"
    "util/Trees" "util/Streams" "util/Scheduling" "time/Time" "text/Formats" "lang/Management"
);

pub struct LibraryClass {
    pub package: &'static str,
    pub name: &'static str,
    text: &'static str,
    syntax: OnceLock<Result<Syntax<'static>>>,
}

pub static CLASSES: LazyLock<FxHashMap<&'static str, LibraryClass>> =
    LazyLock::new(|| FILES.iter().flat_map(|file| classes_in(file)).map(|class| (class.name, class)).collect());

impl LibraryClass {
    pub fn is_public(&self) -> bool {
        self.text.starts_with("public")
    }

    pub fn declaration(&'static self) -> Result<Node<'static>> {
        self.syntax.get_or_init(|| syntax::parse(self.text)).as_ref().map_err(Clone::clone)?.first()
    }
}

fn classes_in(file: &'static str) -> Vec<LibraryClass> {
    let mut classes = Vec::new();
    let (mut package, mut start, mut end) = ("", 0, 0);
    for line in file.split_inclusive('\n') {
        end += line.len();
        let is_header = line.starts_with(char::is_alphabetic);
        if is_header {
            start = end - line.len();
        }
        if let Some(rest) = line.strip_prefix("package ") {
            package = rest.trim_end().trim_end_matches(';');
        } else if line.starts_with('}') || is_header && line.trim_end().ends_with('}') {
            let text = &file[start..end];
            let mut words = text.split([' ', '<']).skip_while(|word| !matches!(*word, "class" | "interface" | "enum"));
            classes.extend(words.nth(1).map(|name| LibraryClass { package, name, text, syntax: OnceLock::new() }));
        }
    }
    classes
}
