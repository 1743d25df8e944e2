//! Runs outside the sandbox. The guards are tested with a fake JDK, and all else with real ones.

mod real;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use tenure::hotspot::verify::{Installed, Plan, java_program};
use tenure::jvm::{Flag, Jdk};
use tenure::simulation::{Inputs, Source};
use tenure::units::{Bytes, Rate, Time};
use tenure::workload::{Lifetime, Site, Workload};

/// All of these are accepted by a JVM, and none is about the heap.
pub const UNSAFE_FLAGS: [&str; 13] = [
    "-javaagent:agent.jar",
    "-agentlib:jdwp=help",
    "-agentpath:agent.so",
    "-XX:OnError=true",
    "-XX:OnOutOfMemoryError=true",
    "-XX:Flags=flags.txt",
    "-XX:VMOptionsFile=options.txt",
    "@arguments.txt",
    "-Xlog:gc:file=elsewhere.log",
    "-Dname=value",
    "-XX:HeapDumpPath=dumps",
    "-XX:+HeapDumpOnOutOfMemoryError",
    "-Xbootclasspath/a:boot.jar",
];

pub struct FakeJdk(TempDir);

impl FakeJdk {
    pub fn of(version: &str) -> Self {
        let (home, script) =
            (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/fake-jdk"));
        fs::create_dir(home.path().join("bin")).unwrap();
        for name in ["bin/java", "bin/javac"] {
            std::os::unix::fs::symlink(&script, home.path().join(name)).unwrap();
        }
        fs::write(home.path().join("version"), version).unwrap();
        Self(home)
    }

    /// Its `java` prints 3 MB, starts a child and waits for it.
    pub fn hanging() -> Self {
        let jdk = Self::of("21.0.4");
        fs::write(jdk.home().join("hangs"), "").unwrap();
        jdk
    }

    pub fn home(&self) -> &Path {
        self.0.path()
    }

    pub fn noted(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.home().join(name)).ok()
    }

    pub fn has_run_nothing(&self) -> bool {
        self.noted("java.arguments").is_none() && self.noted("javac.arguments").is_none()
    }

    #[track_caller]
    pub fn leaves_nothing_behind(&self) {
        let child = self.noted("child").expect("it had started its child");
        // Nothing may be there to reap it, so a zombie counts as dead.
        let state = || fs::read_to_string(format!("/proc/{}/stat", child.trim()));
        wait_for(|| state().map_or(true, |state| state.contains(") Z ")));
        assert!(!Path::new(self.noted("folder").unwrap().trim()).exists());
    }
}

#[track_caller]
pub fn wait_for(mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !has_happened() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn named(name: &str) -> Workload {
    let site = Site::new(name, Rate::per_second(Bytes::mib(1)), Bytes::kib(1), Lifetime::Fixed(Time::from_millis(5)));
    Workload::new(name, Time::from_millis(50), vec![Site { held_by: name.to_owned(), ..site }])
}

fn plan(flags: &str, session: Jdk, real: Jdk) -> Option<Plan> {
    let inputs = Inputs { jdk: session, flags: flags.to_owned(), ..Inputs::new(Source::Workload(named("a"))) };
    let jdk =
        Installed { java: PathBuf::from("java"), javac: PathBuf::from("javac"), version: real.number(), release: real };
    Plan::new(&inputs, jdk, None).ok()
}

#[test]
fn whatever_is_typed_only_flags_of_the_table_with_plain_values_are_passed() {
    let harmless =
        ["-Xmx64m", "-Xms0x2000000", "'-Xmn8M'", "-XX:+UseG1GC", "-XX:MaxRAMPercentage=12.5", "-XX:-UseTLAB"];
    let odd = [
        "-cp -Xmx1g",
        "-jar app.jar",
        "$OPTS",
        "'-Xmx64m -Dx'",
        "-XX:NewRatio=2,x",
        "-XX:+IgnoreUnrecognizedVMOptions",
    ];
    let (words, mut random, mut planned) =
        ([&UNSAFE_FLAGS[..], &harmless, &odd].concat(), fastrand::Rng::with_seed(8), 0);
    for _ in 0..300 {
        let line: Vec<_> = (0..random.usize(..8)).map(|_| *random.choice(&words).unwrap()).collect();
        let Some(plan) = plan(&line.join(" "), Jdk::V21, Jdk::V21) else { continue };
        let (flags, rest) = plan.arguments.split_at(plan.arguments.len() - 5);
        assert_eq!(rest, ["-Xlog:gc*:file=gc.log::filecount=0", "-cp", "classes", "Workload", "0.05"]);
        for flag in flags {
            let (name, value) =
                flag.split_once('=').unwrap_or(flag.split_at(if flag.starts_with("-Xm") { 4 } else { flag.len() }));
            let is_known = name.starts_with("-Xm") || name[4..].trim_start_matches(['+', '-']).parse::<Flag>().is_ok();
            let is_number = value.is_empty() || value.trim_end_matches(['k', 'm', 'g']).parse::<f64>().is_ok();
            assert!(is_known && is_number && !UNSAFE_FLAGS.contains(&&**flag), "{flag} from {line:?}");
        }
        assert!(
            line.iter().filter(|word| UNSAFE_FLAGS.contains(word)).all(|word| plan.dropped.iter().any(|it| it == word))
        );
        planned += 1;
    }
    assert!(planned > 100, "{planned}");
}

#[test]
fn flags_are_unlocked_and_logged_as_the_real_jdk_needs() {
    let on_11 = plan("-XX:+UseZGC -Xmx64m", Jdk::V21, Jdk::V11).unwrap();
    assert_eq!(on_11.arguments[..3], ["-XX:+UnlockExperimentalVMOptions", "-XX:+UseZGC", "-Xmx64m"]);
    // JDK 8 would choose Parallel for itself.
    let on_8 = plan("-Xmx64m", Jdk::V21, Jdk::V8).unwrap().command_line();
    assert!(on_8.contains("-XX:+UseG1GC") && on_8.contains("-Xloggc:gc.log") && !on_8.contains("-Xlog:"), "{on_8}");
}

#[test]
fn a_name_changes_nothing_outside_its_literal() {
    let around = |name: &str| {
        let program = java_program(&named(name));
        let (head, rest) = program.split_once("site(\"").unwrap();
        let (literal, tail) = rest.split_once('"').unwrap();
        assert!(
            program.is_ascii()
                && !literal.contains(['\n', '\r'])
                && !literal.contains("\\u00")
                && !literal.ends_with('\\')
        );
        (head.to_owned(), tail.to_owned())
    };
    let (pieces, mut random) = (
        ["\"", "\\", "\\u0022", "\n", "\r", "*/", ");", "订单", "😀", "// The workload goes here."],
        fastrand::Rng::with_seed(8),
    );
    for _ in 0..200 {
        let name: String = (0..random.usize(..40)).map(|_| *random.choice(&pieces).unwrap()).collect();
        assert_eq!(around(&name), around("plain"), "{name:?}");
    }
}
