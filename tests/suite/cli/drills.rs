//! A saved drill at the terminal.

use super::Terminal;
use tenure::learn::drill::{Attempt, Fault, Stage};
use tenure::session::Session;

#[test]
fn a_drill_is_neither_run_nor_reported_before_its_debrief() {
    let (terminal, seed) = (Terminal::with(""), Fault::ExplicitGc.seed_from(0));
    let output = |stage, line| {
        Session::of_drill(Attempt { stage, ..Attempt::new(seed) }).save(&terminal.0.path().join("drill.ron")).unwrap();
        let output = terminal.command(line).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    for line in ["run drill.ron", "report drill.ron --html -"] {
        assert!(output(Stage::Mending, line).contains("would give its fault away"), "{line}");
    }
    assert!(output(Stage::GivenUp, "run drill.ron --json").contains("explicit-collections"));
}
