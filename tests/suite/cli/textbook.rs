//! `--textbook` and `--barrier`.

use super::{OVERFLOW, Terminal};

fn terminal() -> Terminal {
    let terminal = Terminal::with(OVERFLOW);
    for (name, text) in [
        ("four.ron", include_str!("../../../saved/textbook-collectors.ron")),
        ("lost.ron", include_str!("../../../saved/lost-object.ron")),
        ("service.ron", include_str!("../../fixtures/tuned.ron")),
    ] {
        std::fs::write(terminal.0.path().join(name), text).unwrap();
    }
    terminal
}

#[test]
fn each_textbook_collector_shows_its_weakness() {
    let terminal = terminal();
    for (kind, words) in [
        ("reference-counting", ["has leaked", "OutOfMemoryError"]),
        ("mark-sweep", ["cannot join holes for 6 MB", "OutOfMemoryError"]),
        ("semispace", ["8 MB of it must stay empty", "OutOfMemoryError"]),
        ("mark-compact", ["traced and compacted", "done"]),
    ] {
        terminal.says(&format!("run four.ron --textbook={kind} -Xmx16m"), &words);
        let json = terminal.json(&format!("run four.ron --json --textbook={kind} -Xmx16m"));
        assert_eq!(json["outcome"], if kind == "mark-compact" { "completed" } else { "out-of-memory" });
        terminal.says(&format!("run four.ron --lang zh --textbook={kind} -Xmx16m"), &["教科书"]);
    }
    terminal.says("compare four.ron", &["textbook", "Algorithm", "has leaked", "cannot join holes", "must stay empty"]);
}

#[test]
fn tenures_own_options_are_kept_apart_from_hotspots() {
    let terminal = terminal();
    terminal.refuses("run Demo.java --textbook=copying", "--textbook=semispace");
    terminal.refuses("run Demo.java --barrier", "--barrier=satb");
    terminal.refuses("run Demo.java --textbook=semispace -XX:+UseG1GC", "--textbook=semispace");
    terminal.refuses("run service.ron --textbook=semispace", "a workload has neither");
    let notes = terminal.run("run Demo.java --textbook=mark-sweep -Xmn8m --barrier=satb", 0).1;
    for words in ["not HotSpot's", "No effect on a textbook collector: -Xmn.", "--barrier has no effect"] {
        assert!(notes.contains(words), "{notes}");
    }
    assert!(!terminal.run("compare Demo.java --collectors", 0).0.contains("extbook"));
}

/// Of the two pieces of junk in the sample, 16 bytes each, only one is marked before it is dropped.
#[test]
fn a_barrier_saves_the_lost_object_and_leaves_floating_garbage() {
    let terminal = terminal();
    terminal.says("run lost.ron", &["Lost object: Gem #", "Line 9 hid it in “gem” of the black To #"]);
    assert_eq!(terminal.json("run lost.ron --json")["outcome"], "lost-object");
    terminal
        .says("run lost.ron --barrier=incremental-update", &["true\n", "1 in all, 1 still in use", "1 object of 16 B"]);
    terminal.says("run lost.ron --barrier=satb", &["true\n", "2 in all, 1 still in use", "2 objects of 32 B"]);
    for barrier in ["none", "incremental-update", "satb"] {
        terminal.says(&format!("run lost.ron --lang zh --barrier={barrier}"), &["屏障"]);
    }
}
