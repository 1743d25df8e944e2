//! `tenure dump`.

use super::Terminal;
use crate::dumps::writer::Hprof;
use serde_json::json;

const LEAK: &str = "class Demo {
    static java.util.List<byte[]> kept = new java.util.ArrayList<>();
    public static void main(String[] args) { while (true) kept.add(new byte[10_000]); }
}";

fn terminal() -> Terminal {
    let terminal = Terminal::with(LEAK);
    for (name, sessions) in [("earlier.hprof", 400), ("heap.bin", 1000)] {
        std::fs::write(terminal.0.path().join(name), Hprof::shop(8, sessions, 1000).finish()).unwrap();
    }
    terminal
}

#[test]
fn a_dump_names_its_leak_and_what_grew() {
    let terminal = terminal();
    let answer = terminal.json("dump heap.bin --json --against earlier.hprof --class SESSION");
    assert_eq!(answer["suspects"][0]["path"], json!(["static shop.SessionRegistry.OPEN", "java.util.ArrayList"]));
    assert_eq!(answer["growth"], json!([{"name": "shop.Session", "instances": 600, "bytes": 19_200}]));
    let counted = terminal.json("dump heap.bin --histogram --json --reference 8 --class Session");
    assert_eq!(counted["classes"], json!([{"name": "shop.Session", "instances": 1000, "bytes": 48_000}]));
    assert!(counted.get("suspects").is_none());
    terminal.says("dump heap.bin --threads", &["OPEN holds 1,000 Session", "4-byte references", "serve:42"]);
    terminal.says("dump heap.bin --lang zh --against earlier.hprof", &["持有 1,000 个 Session", "+600"]);
}

#[test]
fn the_model_is_dumped_at_its_out_of_memory_error() {
    let terminal = terminal();
    terminal.says("dump Demo.java -Xmx20m", &["first OutOfMemoryError", "static Demo.kept holds"]);
    terminal.says("run Demo.java -Xmx20m -XX:+HeapDumpOnOutOfMemoryError", &["static Demo.kept holds"]);
    assert!(!terminal.run("run Demo.java -Xmx20m", 0).0.contains("Leak suspects"));
}

#[test]
fn what_is_no_dump_is_refused_and_a_cut_one_says_so() {
    let terminal = terminal();
    std::fs::write(terminal.0.path().join("gc.log"), "[0.1s][info][gc] Using G1\n").unwrap();
    terminal.refuses("dump gc.log", "not an HPROF heap dump");
    terminal.refuses("dump heap.bin -Xmx1g", "--header");
    std::fs::write(terminal.0.path().join("cut.hprof"), &Hprof::shop(8, 1000, 1000).finish()[..300_000]).unwrap();
    assert!(terminal.run("dump cut.hprof", 0).1.contains("cut off after 293 KB"));
    assert_eq!(terminal.json("dump cut.hprof --json")["complete"], false);
}
