//! `tenure samples`, for someone who has only the program.

use super::Terminal;
use crate::disk::names_in;
use std::fs;
use std::path::Path;

#[test]
fn the_saved_folder_can_be_listed_and_written_out_without_replacing_a_file() {
    let (terminal, own) = (Terminal::with(""), Path::new(env!("CARGO_MANIFEST_DIR")).join("saved"));
    terminal.says("samples", &["eden-overflow.ron", "Eden overflow", "tri-colour.ron"]);
    terminal.run("samples --into saved", 0);
    let written = terminal.0.path().join("saved");
    for folder in ["", "lessons"] {
        assert_eq!(names_in(&written.join(folder)), names_in(&own.join(folder)));
    }
    terminal.says("run saved/eden-overflow.ron", &["Eden was full"]);
    fs::write(written.join("ageing.ron"), "mine").unwrap();
    fs::remove_file(written.join("lessons/g1.ron")).unwrap();
    terminal.says("samples --into saved", &["saved: 1"]);
    assert_eq!(fs::read_to_string(written.join("ageing.ron")).unwrap(), "mine");
    assert_eq!(fs::read(written.join("lessons/g1.ron")).unwrap(), fs::read(own.join("lessons/g1.ron")).unwrap());
}
