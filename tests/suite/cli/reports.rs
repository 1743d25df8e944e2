//! `tenure report`, and the findings of `run` and `log`.

use super::{OVERFLOW, SMALL, Terminal};
use std::fs;

const LEAK: &[u8] = include_bytes!("../../recorded/findings/leak-g1-21.log.gz");
const LOG: &str = "[1.000s][info][gc] Using G1
[2.005s][info][gc] GC(0) Pause Full (System.gc()) 9M->1M(20M) 5.000ms
[3.300s][info][gc] GC(1) Pause Full (System.gc()) 8M->2M(20M) 300.000ms
";

fn with(name: &str, contents: impl AsRef<[u8]>) -> Terminal {
    let terminal = Terminal::with(OVERFLOW);
    fs::write(terminal.0.path().join(name), contents).unwrap();
    terminal
}

fn read(terminal: &Terminal, name: &str) -> String {
    fs::read_to_string(terminal.0.path().join(name)).unwrap()
}

#[test]
fn a_log_lists_its_findings_for_people_and_scripts() {
    let terminal = with("gc.log", LOG);
    let (out, _) = terminal.run("log gc.log", 0);
    assert!(
        out.contains("Finding: System.gc() triggers") && out.contains("Try: -XX:+ExplicitGCInvokesConcurrent"),
        "{out}"
    );
    let finding = &terminal.json("log gc.log --json")["runs"][0]["findings"][0];
    assert_eq!((&finding["kind"], &finding["pauses"]), (&"explicit-collections".into(), &serde_json::json!([0, 1])));
    assert_eq!(finding["numbers"]["total_s"], 0.305);
}

#[test]
fn a_run_gives_the_changed_command_line() {
    let terminal = Terminal::with(OVERFLOW);
    assert_eq!(terminal.json(&format!("run Demo.java --json {SMALL}"))["findings"], serde_json::json!([]));
    let findings = &terminal.json(&format!("run Demo.java --json {SMALL} -XX:G1ReservePercent=20"))["findings"];
    assert_eq!((&findings[0]["kind"], &findings[0]["command_line"]), (&"idle-flags".into(), &SMALL.into()));
}

#[test]
fn the_page_stands_alone_and_marks_the_evidence() {
    let terminal = with("gc.log.gz", LEAK);
    terminal.run("report gc.log.gz", 0);
    let page = read(&terminal, "gc.log.gz.html");
    assert!(page.contains("<h3>Memory leak in the heap</h3>") && page.contains(r#"<rect class="shade""#), "{page}");
    assert_eq!((page.matches("<svg").count(), page.matches("</svg>").count()), (3, 3));
    assert!(["<script", "src=", "href=", "url(", "://", "NaN"].iter().all(|word| !page.contains(word)));
    assert!(terminal.run("report gc.log.gz --html - --lang zh", 0).0.contains("<h3>堆内存泄漏</h3>"));
}

#[test]
fn what_people_wrote_stays_text() {
    let session = r#"Session(version: 1, title: "<script>a</script>", notes: "<img src=x> & more", goals: (longest_pause: "1s"),
        inputs: (source: Java(code: "class A { public static void main(String[] a) {} }"), jdk: 21, flags: "-Xmx64m '-Da=</pre><b>'"))"#;
    let (page, _) = with("a.ron", session).run("report a.ron --html -", 0);
    assert!(page.contains("<h1>&lt;script&gt;a&lt;/script&gt;</h1>") && page.contains("&lt;img src=x&gt; &amp; more"));
    assert!(["<script", "<img", "<b>"].iter().all(|tag| !page.contains(tag)) && page.contains("goal met"), "{page}");
}

#[test]
fn the_table_has_a_row_for_each_pause_and_no_formula() {
    let log = r#"[2.005s][info][gc] GC(0) Pause Full (A,"b"=1) 9M->1M(20M) 5.000ms
[3.000s][info][gc] GC(1) Garbage Collection (=1+1)
[3.001s][info][gc] GC(1) Pause Mark Start 1.000ms
"#;
    let (table, _) = with("gc.log", log).run("report gc.log --csv -", 0);
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert_eq!(rows[0], r#"0,2,2,,5,full,,"A,""b""=1",,9437184,20971520,,,,,1048576,20971520,,,,"#);
    assert_eq!(rows[1..], [r#"1,2.995,3,,1,other,Mark Start,"'=1+1",,,,,,,,,,,,,"#]);
}

#[test]
fn no_file_is_replaced_unasked_and_the_input_never() {
    let terminal = with("gc.log", LOG);
    terminal.refuses("report gc.log --html Demo.java", "--replace");
    terminal.refuses("report gc.log --csv ./gc.log --replace", "never replaced");
    terminal.refuses("report gc.log --csv a --html a", "same place");
    terminal.refuses("report gc.log -Xmx1g", "as it is");
    terminal.refuses("report gc.log --jvm-run 2", "no such JVM run");
    assert_eq!([read(&terminal, "Demo.java"), read(&terminal, "gc.log")], [OVERFLOW, LOG]);
    terminal.run("report gc.log --html Demo.java --replace", 0);
    assert!(read(&terminal, "Demo.java").starts_with("<!DOCTYPE html>"));
}

#[test]
fn goals_set_the_exit_status_and_the_page_is_written_anyway() {
    let terminal = with("gc.log", LOG);
    terminal.run("report gc.log --html met.html --max-pause 301ms", 0);
    terminal.run("report gc.log --html missed.html --max-pause 299ms", 3);
    assert!(read(&terminal, "missed.html").contains("goal missed"));
}
