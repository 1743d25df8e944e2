//! The binary, run as a script or a person at a terminal runs it.

mod adjusting;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod disk;
mod drills;
mod dumps;
mod following;
mod goals;
#[cfg(target_os = "linux")]
mod limits;
mod reports;
mod samples;
mod textbook;
mod tune;
mod tuning;
#[cfg(target_os = "linux")]
mod verify;
mod what_if;
mod written_logs;

use serde_json::Value;
use std::fs;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const SMALL: &str = "-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m";
const OVERFLOW: &str = "class Demo {
    static byte[] a, b;
    public static void main(String[] args) {
        a = new byte[5 << 20];
        b = new byte[4 << 20];
        System.out.println(\"made\");
    }
}";

/// A folder with `Demo.java` in it.
struct Terminal(TempDir);

impl Terminal {
    fn with(code: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("Demo.java"), code).unwrap();
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tenure"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        if !line.contains("--lang") {
            command.env("LANGUAGE", "en").env("LC_ALL", "C");
        }
        command
    }

    /// Standard output and standard error.
    #[track_caller]
    fn run(&self, line: &str, status: i32) -> (String, String) {
        let done = self.command(line).output().unwrap();
        let (out, err) = (String::from_utf8(done.stdout).unwrap(), String::from_utf8(done.stderr).unwrap());
        assert_eq!(done.status.code(), Some(status), "{line}\n{out}{err}");
        (out, err)
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(line, 0).0).unwrap()
    }

    #[track_caller]
    fn refuses(&self, line: &str, words: &str) {
        let (out, err) = self.run(line, 2);
        assert!(out.is_empty() && err.contains(words), "no {words:?} in:\n{err}");
    }

    #[track_caller]
    fn says(&self, line: &str, all_words: &[&str]) {
        let out = self.run(line, 0).0;
        for words in all_words {
            assert!(out.contains(words), "no {words:?} in:\n{out}");
        }
    }
}

#[test]
fn flags_stand_bare_or_after_two_dashes() {
    let terminal = Terminal::with("");
    let sizes = terminal.json(&format!("flags --json -- {SMALL}"));
    assert_eq!(sizes, terminal.json(&format!("flags {SMALL} --json")));
    assert_eq!(sizes["collector"], "serial");
    assert_eq!(["heap_max", "eden", "survivor", "old"].map(|name| sizes[name].as_u64().unwrap() >> 20), [20, 8, 1, 10]);
}

#[test]
fn the_machine_decides_the_defaults() {
    let terminal = Terminal::with("");
    let large = terminal.json("flags --json --cpus 8 --ram 16g");
    assert_eq!((&large["collector"], large["heap_max"].as_u64()), (&"g1".into(), Some(4 << 30)));
    assert_eq!(terminal.json("flags --json --cpus 1")["collector"], "serial");
}

#[test]
fn another_jdk_uses_the_nearest_below_and_says_so() {
    let terminal = Terminal::with("");
    let (out, err) = terminal.run("flags --jdk 19 --json", 0);
    assert!(err.contains("nearest below, JDK 17"), "{err}");
    assert_eq!(out, terminal.run("flags --jdk 17 --json", 0).0);
    terminal.refuses("flags --jdk 7", "--jdk 8");
}

#[test]
fn a_production_command_line_lists_what_is_not_modelled() {
    let line = "flags -server -Xmx1g -XX:+AlwaysPreTouch --add-opens java.base/java.lang=ALL-UNNAMED -Dname=value";
    Terminal::with("").says(line, &["Maximum heap", "1 GB", "not modelled", "AlwaysPreTouch"]);
}

#[test]
fn print_flags_tells_where_each_value_came_from() {
    let terminal = Terminal::with(OVERFLOW);
    let line_of = |command: &str, flag: &str| {
        let out = terminal.run(command, 0).0;
        out.lines().find(|line| line.starts_with(flag)).unwrap_or_else(|| panic!("no {flag} in:\n{out}")).to_owned()
    };
    for command in ["flags", "run Demo.java"] {
        let line = line_of(&format!("{command} {SMALL} -XX:SurvivorRatio=6 -XX:+PrintFlagsFinal"), "SurvivorRatio");
        assert!(line.contains(" 6 ") && line.contains("command line"), "{line}");
    }
    let line = line_of("flags -XX:SurvivorRatio=6 -XX:+PrintFlagsInitial", "SurvivorRatio");
    assert!(line.contains(" 8 ") && line.contains("default"), "{line}");
}

#[test]
fn bad_input_exits_with_2_and_its_reason() {
    let terminal = Terminal::with("int a = 1;\nint b = missing;\n");
    terminal.refuses("flags -XX:SurviverRatio=4", "SurvivorRatio");
    terminal.refuses("flags --ram 16", "units");
    terminal.refuses("flags --cpus 0", "--cpus");
    terminal.refuses("run Demo.java --until -5s", "negative");
    terminal.refuses("run Demo.java --encoding klingon", "gbk");
    terminal.refuses("run Absent.java", "no such file");
    terminal.refuses("run .", "no line of a HotSpot GC log");
    terminal.refuses("rnu", "no such file");
    terminal.refuses("Demo.java -Xmx1g", "tenure run");
    terminal.refuses("run Demo.java", "Demo.java:2:9");
    terminal.refuses("run Demo.java", "^^^^^^^");
}

#[test]
fn a_run_answers_in_json_or_with_reasons() {
    let terminal = Terminal::with(OVERFLOW);
    let run = terminal.json(&format!("run Demo.java --json -- {SMALL}"));
    assert_eq!((&run["outcome"], &run["stdout"]), (&"completed".into(), &"made\n".into()));
    let pause = &run["pauses"][0];
    assert_eq!((&pause["kind"], &pause["cause"]), (&"young".into(), &"Allocation Failure".into()));
    assert_eq!(pause["promoted"].as_u64().unwrap() >> 20, 5);
    assert!(pause["old_after"].as_u64() >= pause["promoted"].as_u64());
    terminal.says(&format!("run Demo.java {SMALL}"), &["made", "Eden was full", "SurvivorRatio=8", "1 young · 0 full"]);
    terminal.says(&format!("--lang zh run Demo.java {SMALL}"), &["老年代", "新生代 1 次"]);
}

#[test]
fn running_out_of_memory_is_a_job_done() {
    let run = Terminal::with(OVERFLOW).json("run Demo.java --json -XX:+UseSerialGC -Xmx8m");
    assert_eq!(run["outcome"], "out-of-memory");
}

#[test]
fn a_method_runs_until_a_time() {
    let terminal = Terminal::with(
        "class Demo { static void idle() {} static void tick() throws Exception { \
         while (true) { System.out.print(\"x\"); Thread.sleep(1000); } } }",
    );
    terminal.refuses("run Demo.java", "tick");
    let run = terminal.json("run Demo.java --method tick --until 2500ms --json");
    assert_eq!((&run["outcome"], &run["stdout"]), (&"limit".into(), &"xxx".into()));
}

#[test]
fn a_saved_run_repeats_and_takes_other_flags() {
    let terminal = Terminal::with(OVERFLOW);
    let first = terminal.json(&format!("run Demo.java --json --jdk 11 --save demo.ron {SMALL}"));
    assert_eq!(terminal.json("run demo.ron --json"), first);
    assert_eq!(terminal.json("run demo.ron --json -Xmn16m")["pauses"], Value::Array(Vec::new()));
    assert_eq!(terminal.json("run demo.ron --json -XX:+UseParallelGC")["collector"], "parallel");
    terminal.refuses("run demo.ron --save Demo.java", "left as it is");
    assert_eq!(fs::read_to_string(terminal.0.path().join("Demo.java")).unwrap(), OVERFLOW);
    terminal.run("run demo.ron --save absent/demo.ron", 1);
}

#[test]
fn a_source_is_read_in_the_encoding_named() {
    let terminal = Terminal::with(encoding_rs::GBK.encode("System.out.print(\"老年代\");").0);
    terminal.refuses("run Demo.java", "--encoding gbk");
    assert_eq!(terminal.json("run Demo.java --encoding gbk --json")["stdout"], "老年代");
}

#[test]
fn help_is_in_the_language_named() {
    let terminal = Terminal::with("");
    terminal.says("run --help", &["--until", "application time"]);
    terminal.says("run --help --lang=zh-CN", &["--until", "应用时间"]);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let terminal = Terminal::with("for (int i = 0; i < 20000; i++) System.out.println(\"line \" + i);");
    let mut command = terminal.command(&format!("run Demo.java {SMALL}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty(), "{done:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_window_says_what_is_missing() {
    let terminal = Terminal::with("");
    let mut command = terminal.command("");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    let done = command.env("XDG_DATA_HOME", terminal.0.path()).output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&done.stderr).contains("no display"));
}

/// It runs itself, to read what is said.
#[test]
fn a_panic_says_whose_fault_it_is_and_what_to_do() {
    if std::env::var_os("TENURE_TEST_PANIC").is_some() {
        let status = tenure::cli::main(["tenure", "--lang", "en"].map(Into::into), |_, _, _| panic!("a fault"));
        return assert_eq!(status, 101.into());
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    let done = command.args(["--nocapture", "a_panic_says_whose"]).env("TENURE_TEST_PANIC", "").output().unwrap();
    let said = String::from_utf8_lossy(&done.stderr);
    assert!(done.status.success() && said.contains("a fault\n") && said.contains("Please report it"), "{said}");
}
