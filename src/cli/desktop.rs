//! `tenure desktop-entry`: puts Tenure among the user's applications, since `cargo install` places only the binary.

use super::diagnostics::Failure;
use super::output::unwritten;
use crate::text::{Explanation, Text};
use crate::tr;
use etcetera::BaseStrategy;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

const ENTRY: &str = include_str!("../../assets/tenure.desktop");
const ICONS: [(&str, &[u8]); 2] = [
    ("icons/hicolor/scalable/apps/tenure.svg", include_bytes!("../../assets/tenure.svg")),
    ("icons/hicolor/128x128/apps/tenure.png", include_bytes!("../../assets/tenure.png")),
];

#[derive(clap::Args)]
#[group(id = "desktop")]
pub struct Options {
    #[arg(long)]
    remove: bool,
}

pub fn execute(&Options { remove }: &Options, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let undone = |id| Failure::Undone(Explanation { cause: tr!(text, id), fix: None });
    if cfg!(any(windows, target_os = "macos")) {
        return Err(undone("desktop-other-system"));
    }
    let data = etcetera::choose_base_strategy().map_err(|_| undone("desktop-no-home"))?.data_dir();
    let entry = match std::env::current_exe().ok().as_deref().and_then(Path::to_str) {
        // A desktop's PATH seldom has Cargo's folder.
        Some(binary) => ENTRY.replace("Exec=tenure", &format!("Exec={}", quoted(binary))),
        None => ENTRY.to_owned(),
    };
    for (name, contents) in ICONS.into_iter().chain([("applications/tenure.desktop", entry.as_bytes())]) {
        let path = data.join(name);
        let (done, id) = match remove {
            true if !path.exists() => (Ok(()), "desktop-absent"),
            true => (fs::remove_file(&path), "desktop-removed"),
            false => (write(&path, contents), "desktop-written"),
        };
        done.map_err(unwritten(&path))?;
        writeln!(out, "{}", tr!(text, id, path = path.display().to_string()))?;
    }
    Ok(())
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    crate::session::write_whole(path, true, |file| file.write_all(contents))
}

/// The Desktop Entry Specification escapes twice: for the command line, and then for the file.
fn quoted(word: &str) -> String {
    let escaped = |letter| match letter {
        '\\' => r"\\\\".to_owned(),
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", word.chars().map(escaped).collect::<String>())
}
