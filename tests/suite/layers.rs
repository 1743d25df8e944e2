//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

const WINDOW_CRATES: [&str; 4] = ["egui", "eframe", "egui_plot", "rfd"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The modules of the crate that `code` names. `depth` is how many `super`s lead to the crate's root.
fn named<'a>(code: &'a str, depth: usize, modules: &[&str]) -> Vec<&'a str> {
    let word = |text: &'a str| text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let paths = ["crate::".to_owned(), "super::".repeat(depth)]
        .map(|root| code.match_indices(&root).map(|(at, root)| &code[at + root.len()..]).collect::<Vec<_>>());
    let heads = paths.concat().into_iter().flat_map(|path| match path.strip_prefix('{') {
        Some(list) => list[..list.find(';').unwrap()].split(',').map(word).collect(),
        None => vec![word(path)],
    });
    heads.map(|head| if head == "tr" { "text" } else { head }).filter(|head| modules.contains(head)).collect()
}

#[test]
fn the_check_sees_each_way_to_name_a_module() {
    let code = "use crate::{a::X, b}; use super::super::c::Y; use crate::tr; use super::d; crate::e::f();";
    assert_eq!(named(code, 2, &["a", "b", "c", "d", "e", "text"]), ["a", "b", "text", "e", "c"]);
}

#[test]
fn a_module_names_only_those_above_it_and_only_ui_names_egui() {
    let root = fs::read_to_string(source().join("lib.rs")).unwrap();
    let modules: Vec<_> = root.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';')).collect();
    assert_eq!(modules.last(), Some(&"ui"));
    let mut faults = Vec::new();
    for file in files(source()) {
        let path = file.strip_prefix(source()).unwrap().with_extension("");
        let Some(rank) = modules.iter().position(|module| path.starts_with(module)) else { continue };
        let text = fs::read_to_string(&file).unwrap();
        let code: String = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
        let depth = path.iter().filter(|&part| part != "mod").count();
        let window =
            WINDOW_CRATES.into_iter().filter(|name| modules[rank] != "ui" && code.contains(&format!("{name}::")));
        for name in named(&code, depth, &modules[rank + 1..]).into_iter().chain(window) {
            faults.push(format!("{} names {name}", file.display()));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
