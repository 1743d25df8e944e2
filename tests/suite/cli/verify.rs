//! `tenure verify`, with a fake JDK that notes what it is given.

use super::{OVERFLOW, SMALL, Terminal};
use crate::verify::{FakeJdk, UNSAFE_FLAGS, wait_for};
use std::fs;
use std::process::{Command, Stdio};

fn on(jdk: &FakeJdk, rest: &str) -> String {
    format!("verify Demo.java --java {} {rest}", jdk.home().display())
}

#[test]
fn nothing_runs_without_a_yes() {
    let (terminal, jdk) = (Terminal::with(OVERFLOW), FakeJdk::of("21.0.4"));
    terminal.refuses(&on(&jdk, ""), "add --yes");
    fs::write(terminal.0.path().join("answer"), "y\n").unwrap();
    let piped =
        terminal.command(&on(&jdk, "")).stdin(fs::File::open(terminal.0.path().join("answer")).unwrap()).output();
    assert_eq!(piped.unwrap().status.code(), Some(2));
    assert!(jdk.has_run_nothing());
}

#[test]
fn only_heap_flags_reach_java_and_the_others_are_named() {
    let (terminal, jdk) = (Terminal::with(OVERFLOW), FakeJdk::of("21.0.4"));
    let line = on(
        &jdk,
        &format!(
            "--yes --cpus 1 --ram 2g -- {SMALL} {} -XX:SurvivorRatio=0x4 -jar app.jar -Xmx9g",
            UNSAFE_FLAGS.join(" ")
        ),
    );
    let done = terminal.command(&line).env("JAVA_TOOL_OPTIONS", "-Dx").env("JDK_JAVA_OPTIONS", "-Dx").output().unwrap();
    let (err, given) =
        (String::from_utf8(done.stderr).unwrap(), jdk.noted("java.arguments").unwrap().replace('\n', " "));
    let ours = "-XX:MaxRAM=2g -XX:ActiveProcessorCount=1 -Xlog:gc*:file=gc.log::filecount=0 -cp classes TenureLauncher Demo main 1";
    assert_eq!(given.trim(), format!("{SMALL} -XX:SurvivorRatio=4 {ours}"));
    assert!(err.replace('\'', "").contains(given.trim()), "{err}");
    assert!(err.contains(&format!("Dropped: {} -jar app.jar -Xmx9g\n", UNSAFE_FLAGS.join(" "))), "{err}");
    assert!(!jdk.noted("environment").unwrap().contains("=-Dx"));
    assert!(jdk.noted("code").unwrap().contains(OVERFLOW));
    let folder = jdk.noted("folder").unwrap();
    assert!(folder.contains("tenure-verify-") && !fs::exists(folder.trim()).unwrap());
}

#[test]
fn the_real_log_is_compared_judged_kept_and_pinned() {
    let (terminal, jdk) = (Terminal::with(OVERFLOW), FakeJdk::of("17.0.2"));
    let (out, err) =
        terminal.run(&on(&jdk, &format!("{SMALL} --yes --max-pause 30ms --keep-log real.log --save demo.ron")), 3);
    assert!(err.contains("models JDK 21, but this is JDK 17"), "{err}");
    // The fake's log has two collections, and the model has one.
    let squeezed = out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(squeezed.contains("Young collections 1 2 1 too low") && squeezed.contains("40 ms (missed)"), "{out}");
    terminal.says("log real.log", &["Serial"]);
    terminal.says("compare demo.ron", &["Real JDK 17"]);
    terminal.refuses(&on(&jdk, "--yes --keep-log real.log"), "exists already");
    let answer = terminal.json(&on(&jdk, "--yes --json --max-pause 50ms"));
    assert_eq!(
        (&answer["real"]["longest_pause"], &answer["goals"]["longest_pause"]["met"]),
        (&0.04.into(), &true.into())
    );
}

#[test]
fn time_and_output_are_bounded_and_the_whole_group_is_killed() {
    let (terminal, jdk) = (Terminal::with(OVERFLOW), FakeJdk::hanging());
    let answer = terminal.json(&on(&jdk, "--yes --json --time-limit 3s"));
    assert_eq!((&answer["outcome"], answer["output"].as_str().unwrap().len()), (&"limit".into(), 1 << 20));
    jdk.leaves_nothing_behind();
}

#[test]
fn an_interrupt_kills_the_whole_group() {
    let (terminal, jdk) = (Terminal::with(OVERFLOW), FakeJdk::hanging());
    let mut tenure = terminal.command(&on(&jdk, "--yes")).stderr(Stdio::null()).spawn().unwrap();
    wait_for(|| jdk.noted("child").is_some());
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", tenure.id())).status().unwrap();
    assert_eq!(tenure.wait().unwrap().code(), Some(1));
    jdk.leaves_nothing_behind();
}

#[test]
fn a_jdk_is_found_by_java_home_and_then_by_path_or_its_lack_is_explained() {
    let (terminal, old, new) = (Terminal::with(OVERFLOW), FakeJdk::of("1.8.0_412"), FakeJdk::of("25"));
    let path = format!("{}/bin:/usr/bin:/bin", new.home().display());
    let said = |home: &str, path: &str| {
        let done = terminal.command("verify Demo.java").env("JAVA_HOME", home).env("PATH", path).output().unwrap();
        String::from_utf8(done.stderr).unwrap()
    };
    assert!(said(old.home().to_str().unwrap(), &path).contains("runs it on JDK 8,"));
    assert!(said("", &path).contains("runs it on JDK 25,"));
    std::os::unix::fs::symlink(new.home().join("bin"), terminal.0.path().join("bin")).unwrap();
    assert!(said("", "bin").contains("No JDK was found"));
    terminal.refuses("verify Demo.java --java Demo.java", "neither a JDK");
    terminal.refuses(&on(&FakeJdk::of("1.7.0"), "--yes"), "HotSpot 8 or later");
    terminal.refuses(&on(&new, "--yes --textbook=mark-sweep"), "textbook collectors");
    fs::remove_file(new.home().join("bin/javac")).unwrap();
    terminal.refuses(&on(&new, "--yes"), "no javac");
}

#[test]
fn a_workload_is_exported_to_a_new_file_only() {
    let terminal = Terminal::with(OVERFLOW);
    let line = concat!("verify ", env!("CARGO_MANIFEST_DIR"), "/benches/service-day.ron --export Service.java");
    terminal.run(line, 0);
    let program = fs::read_to_string(terminal.0.path().join("Service.java")).unwrap();
    assert!(program.contains(r#"site("batches", Memory.HEAP, 10485760.0, false, 4096, 4096, Life.FIXED, 4000.0"#));
    terminal.refuses(line, "exists already");
    terminal.refuses("verify Demo.java --export Other.java", "Only a workload");
}
