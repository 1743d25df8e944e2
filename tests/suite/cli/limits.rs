//! The limits of `docs/limits.md`, from both sides, in a process whose memory and processor time are capped.

use super::Terminal;
use crate::dumps::writer::Hprof;
use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::Command;

const GB: u64 = 1 << 30;

pub fn cap(command: &mut Command, resource: u32, most: u64) {
    let limit = libc::rlimit { rlim_cur: most, rlim_max: most };
    // SAFETY: one system call, on a value that the closure owns.
    unsafe {
        command.pre_exec(move || match libc::setrlimit(resource as _, &limit) {
            0 => Ok(()),
            _ => Err(std::io::Error::last_os_error()),
        })
    };
}

/// A folder, and the memory that a command in it may take.
struct Trial(Terminal, u64);

impl Trial {
    fn within(memory: u64) -> Self {
        Self(Terminal::with("int a;"), memory)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.0.0.path().join(name), contents).unwrap();
        self
    }

    /// Gives standard output.
    #[track_caller]
    fn ends(&self, line: &str, status: i32, words: &str) -> String {
        let mut command = self.0.command(line);
        // Each thread reserves address space, which would tie the cap to the number of cores.
        command.env("MALLOC_ARENA_MAX", "1").env("RAYON_NUM_THREADS", "2");
        cap(&mut command, libc::RLIMIT_AS as _, self.1);
        cap(&mut command, libc::RLIMIT_CPU as _, 120);
        let done = command.output().unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(done.status.code(), Some(status), "{line}: {err}");
        assert!(err.contains(words) || status == 0 && out.contains(words), "{line}: no {words:?} in {err}{out:.2000}");
        assert!(status == 0 || err.len() < 2000, "{line}: a complaint of {} bytes", err.len());
        out
    }

    /// `make` gives a file that has so much of something.
    #[track_caller]
    fn takes_up_to(&self, most: usize, name: &str, words: &str, make: impl Fn(usize) -> String) {
        self.write(name, make(most)).ends(&format!("run {name}"), 0, "The run finished");
        self.write(name, make(most + 1)).ends(&format!("run {name}"), 2, words);
    }
}

fn padded(text: &str, size: usize) -> String {
    text.to_owned() + &" ".repeat(size - text.len())
}

fn session(code: &str, more: &str) -> String {
    format!(r#"Session(version: 1, inputs: (source: Java(code: "{code}"), jdk: 21, flags: "-Xmx64m"), {more})"#)
}

fn workload(duration: &str, rate: &str, sites: usize, more: &str) -> String {
    let site = format!(r#"(name: "a", rate: "{rate}", object_size: "1KB", lifetime: Fixed("1s")),"#);
    format!(r#"Workload(duration: "{duration}", sites: [{}], {more})"#, site.repeat(sites))
}

fn each(count: usize, make: impl Fn(usize) -> String) -> String {
    (0..count).map(make).collect()
}

#[test]
fn sizes_of_files() {
    let trial = Trial::within(GB);
    trial.takes_up_to(1 << 20, "A.java", "longer than", |size| padded("int a;", size));
    trial.takes_up_to(8 << 20, "a.ron", "8 MB", |size| {
        session("int a;", "").replacen('(', &format!("(//{}\n", "x".repeat(size - session("int a;", "").len() - 3)), 1)
    });
    trial.write("a.ron", session("", &format!("title: \"{}\" oops", "x".repeat(100_000)))).ends(
        "run a.ron",
        2,
        "column",
    );
}

#[test]
fn parts_of_a_program() {
    let trial = Trial::within(GB);
    let nested = |depth| format!("int a = {}1{};", "(".repeat(depth), ")".repeat(depth));
    let classes = |count| each(count, |n| format!("class C{n} {{}}\n")) + "int a;";
    let variables = |count| each(count, |n| format!("int v{n} = 0;\n"));
    for (below, above, words) in [
        (nested(490), nested(501), "500 levels"),
        (classes(1_800), classes(2_001), "classes"),
        (variables(1_020), variables(1_025), "variables"),
    ] {
        trial.write("A.java", below).ends("run A.java", 0, "The run finished");
        trial.write("A.java", above).ends("run A.java", 2, words);
    }
    let threads =
        |count| format!("for (int i = 0; i < {count}; i++) new Thread(() -> LockSupport.parkNanos(1L << 32)).start();");
    trial.write("A.java", threads(1_990)).ends("run A.java", 0, "The run finished");
    trial.write("A.java", threads(2_001)).ends("run A.java", 0, "unable to create native thread");
    trial.write("A.java", "static int f() { return f() + 1; } f();").ends("run A.java -Xss1g", 0, "StackOverflowError");
}

#[test]
fn parts_of_a_workload() {
    let trial = Trial::within(GB);
    trial.takes_up_to(366, "w.ron", "366 d", |days| workload(&format!("{days}d"), "1MB/h", 1, ""));
    trial.takes_up_to(500, "w.ron", "500 sites", |sites| workload("1min", "1KB/s", sites, ""));
    let phases = |count| format!("load: [Phases([{}])]", r#"("1s", 1),"#.repeat(count));
    trial.takes_up_to(500, "w.ron", "points of load", |count| workload("1h", "1KB/s", 1, &phases(count)));
    trial.write("w.ron", workload("365000d", "1MB/s", 1, "")).ends("run w.ron", 2, "too large");
    let mixed = |depth| {
        let lifetime = format!("{}Forever{}", "Mix([(1, ".repeat(depth), ")])".repeat(depth));
        workload("1s", "1KB/s", 1, "").replace(r#"Fixed("1s")"#, &lifetime)
    };
    trial.write("w.ron", mixed(5)).ends("run w.ron", 0, "The run finished");
    trial.write("w.ron", mixed(100_000)).ends("run w.ron", 2, "nested too deeply");
}

#[test]
fn a_compiler_without_memory_does_not_blame_the_source() {
    Trial::within(GB / 4).ends("run Demo.java", 2, "would not give the compiler");
}

#[test]
fn runs_of_one_command() {
    let trial = Trial::within(GB);
    trial.ends(&format!("flags {}", "-Da=b ".repeat(2_000)), 0, "Maximum heap");
    trial.ends(&format!("flags {}", "-Da=b ".repeat(2_001)), 2, "words");
    trial.write("w.ron", workload("1s", "1MB/s", 1, "")).ends("sweep w.ron --flag Xmn --steps 100", 0, "Young");
    trial.ends("sweep w.ron --flag Xmn --steps 101", 2, "2..=100");
    trial.ends("sweep w.ron --flag Xmn --steps 1000000000", 2, "2..=100");
    let columns = |count| format!("compare w.ron {}", each(count, |n| format!(" --with -Xmn{}k", 4096 + 64 * n)));
    trial.ends(&columns(99), 0, "Current");
    trial.ends(&columns(100), 2, "at most 100");
}

#[test]
fn what_is_no_plain_file_or_far_too_large() {
    let trial = Trial::within(GB);
    let path = |name: &str| trial.0.0.path().join(name);
    for end in ["ron", "java", "log", "hprof"] {
        assert!(Command::new("mkfifo").arg(path(&format!("pipe.{end}"))).status().unwrap().success());
        std::os::unix::fs::symlink("/dev/zero", path(&format!("zero.{end}"))).unwrap();
        File::create(path(&format!("sparse.{end}"))).unwrap().set_len(2 * GB + 1).unwrap();
    }
    for name in ["pipe", "zero"] {
        for line in ["run _.ron", "run _.java", "run _.log", "report _.log", "lesson _.ron"] {
            trial.ends(&line.replace('_', name), 2, "not a file");
        }
        trial.ends(&format!("dump {name}.hprof"), 2, "not an HPROF heap dump");
    }
    trial.ends("run sparse.ron", 2, "8 MB");
    trial.ends("run sparse.java", 2, "8 MB");
    trial.ends("report sparse.log", 2, "2 GB");
    trial.ends("dump sparse.hprof", 2, "not an HPROF heap dump");
    trial.ends("dump .", 2, "not an HPROF heap dump");
}

#[test]
#[ignore = "slow"]
fn an_endless_log() {
    Trial::within(GB).ends("log /dev/zero", 2, "no collection");
}

#[test]
#[ignore = "slow"]
fn endless_programs() {
    let trial = Trial::within(GB);
    trial.write("A.java", "while (true) {}").ends("run A.java", 0, "500 million");
    trial.write("A.java", "while (true) Thread.sleep(1000);").ends("run A.java", 0, "2 h");
    trial.write("A.java", "while (true) System.gc();").ends("run A.java", 0, "--until goes further");
    let long = r#"String s = "x".repeat(1_000_000); while (true)"#;
    trial.write("A.java", format!("{long} s.intern();")).ends("run A.java --until 20ms", 0, "--until goes further");
    let answer = trial.write("A.java", format!("{long} System.out.print(s);")).ends("run A.java --json", 0, "limit");
    let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
    assert_eq!(answer["stdout"].as_str().unwrap().len() >> 20, 16);
}

#[test]
#[ignore = "slow"]
fn endless_threads_with_deep_stacks() {
    let code = r#"static int f(int n) { if (n == 150_000) LockSupport.park(); return f(n + 1) + 1; }
        while (true) new Thread(() -> { try { f(0); } catch (StackOverflowError e) { System.out.print("!"); System.exit(0); } }).start();"#;
    Trial::within(2 * GB).write("A.java", code).ends("run A.java -Xss1g", 0, "\n!\n");
}

#[test]
#[ignore = "slow"]
fn endless_workloads() {
    let trial = Trial::within(2 * GB);
    trial.write("w.ron", workload("366d", "1MB/s", 1, "")).ends(
        "run w.ron -XX:+UseSerialGC -Xmx64m -Xmn32m",
        0,
        "500000",
    );
    let bursts = r#"load: [Bursts(every: "1s", length: "100ms", factor: 2)]"#;
    trial.write("w.ron", workload("999990s", "1KB/s", 1, bursts)).ends("run w.ron", 0, "The run finished");
    trial.write("w.ron", workload("1000010s", "1KB/s", 1, bursts)).ends("run w.ron", 2, "load changes");
}

#[test]
#[ignore = "slow"]
fn a_program_that_fills_the_memory() {
    let code = "var all = new ArrayList<long[]>();
        while (true) { var a = new long[1 << 22]; for (int i = 0; i < a.length; i += 512) a[i] = 1; all.add(a); }";
    Trial::within(4 * GB).write("A.java", code).ends(
        "run A.java -XX:+UseSerialGC -Xms64g -Xmx64g",
        0,
        "more than 2 GB",
    );
}

#[test]
#[ignore = "slow"]
fn a_dump_that_does_not_fit_the_memory() {
    let mut dump = Hprof::shop(4, 1, 1);
    (0..3_000_000).for_each(|_| _ = dump.bytes(&[]));
    let mut trial = Trial::within(GB);
    trial.write("heap.hprof", dump.finish()).ends("dump heap.hprof", 0, "byte[]");
    // Its objects need 129 MB, and the program's own code takes most of the rest.
    trial.1 = (120 << 20) + fs::metadata(env!("CARGO_BIN_EXE_tenure")).unwrap().len().min(64 << 20);
    trial.ends("dump heap.hprof", 2, "--histogram");
    trial.ends("dump heap.hprof --histogram", 0, "byte[]");
}
