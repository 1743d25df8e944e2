//! The Java that Tenure runs. Each program in `tests/java` has beside it what JDK 21 prints for it.

use crate::simulation::{inputs, run, try_run};
use fastrand::Rng;
use std::path::PathBuf;
use tenure::java::{ErrorKind, Feature, Limit, Misuse};
use tenure::jvm::Jdk;
use tenure::simulation::{self, Inputs, Intervention, Outcome, Refusal, Source};
use tenure::text::{Language, Text};
use tenure::units::Time;

const FLAGS: &str = "-XX:+UseSerialGC -Xmx100m";

/// Each with its source and its output.
fn programs() -> Vec<(PathBuf, String, String)> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/java")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "java"));
    paths.sort();
    let read = |path: &PathBuf| std::fs::read_to_string(path).unwrap();
    paths.iter().map(|path| (path.clone(), read(path), read(&path.with_extension("out")))).collect()
}

fn refusal(code: &str) -> (u32, u32, ErrorKind) {
    let Err(Refusal::Java(error)) = try_run(&inputs(code, FLAGS)) else { panic!("{code} was not refused") };
    for language in [Language::English, Language::Chinese] {
        assert!(!Text::new(language).compile_error(&error).cause.starts_with("java-"));
    }
    (error.line, error.column, error.kind)
}

#[test]
fn programs_print_what_a_real_jdk_prints() {
    for (path, code, printed) in programs() {
        let run = run(&inputs(&code, FLAGS));
        assert_eq!((&run.stdout, &run.outcome), (&printed, &Outcome::Completed), "{path:?}\n{}", run.console);
    }
}

#[test]
#[ignore = "needs JDK21_HOME"]
fn the_recorded_output_is_what_a_real_jdk_prints() {
    let java = PathBuf::from(std::env::var_os("JDK21_HOME").unwrap()).join("bin/java");
    for (path, _, printed) in programs() {
        let real = std::process::Command::new(&java).arg("-Dstdout.encoding=UTF-8").arg(&path).output().unwrap();
        assert_eq!(String::from_utf8(real.stdout).unwrap(), printed, "{path:?}");
    }
}

/// A root that is missed frees an object in use, which changes the output or panics.
#[test]
fn collections_at_any_point_lose_no_object() {
    let mut random = Rng::with_seed(1);
    for (path, code, printed) in programs() {
        let busy = run(&inputs(&code, FLAGS)).timeline.end.min(Time::from_nanos(300_000));
        let interventions: Vec<_> =
            (0..1500).map(|_| Intervention::PerformGc { at: busy.scaled(random.f64()) }).collect();
        let tiny = "-XX:+UseSerialGC -Xmx100m -Xmn1m -XX:-UseTLAB -XX:MaxTenuringThreshold=1";
        for flags in [tiny, "-XX:+UseG1GC -Xmx100m -XX:MaxTenuringThreshold=1"] {
            let interventions = interventions.clone();
            assert_eq!(run(&Inputs { interventions, ..inputs(&code, flags) }).stdout, printed, "{path:?}");
        }
        for mode in crate::low_pause::MODES {
            // The program waits for these cycles. Those of ZGC's timer run beside it.
            let interventions = (0..100).map(|_| Intervention::PerformGc { at: busy.scaled(random.f64()) }).collect();
            let flags = format!("{mode} -Xmx100m -XX:ZCollectionInterval=0.0001");
            assert_eq!(run(&Inputs { interventions, ..inputs(&code, &flags) }).stdout, printed, "{path:?} {mode}");
        }
    }
}

#[test]
fn damaged_programs_are_refused_or_run_but_never_panic() {
    let mut random = Rng::with_seed(2);
    let programs = programs();
    let (mut refused, mut ran) = (0, 0);
    for _ in 0..std::env::var("TENURE_MUTATIONS").map_or(400, |count| count.parse().unwrap()) {
        let code = &random.choice(&programs).unwrap().1;
        let mut words: Vec<_> = code.split_inclusive(|letter: char| !letter.is_alphanumeric()).collect();
        let at = random.usize(..words.len());
        let end = words[at].chars().last();
        let alike = random.choice(words.iter().copied().filter(|word| word.chars().last() == end).collect::<Vec<_>>());
        words[at] = alike.filter(|_| random.u8(..8) > 0).unwrap_or_default();
        let limit = simulation::Limit { until: Some(Time::from_millis(2)), stretches: 1 };
        let damaged = Inputs { limit, ..inputs(&words.concat(), FLAGS) };
        match std::panic::catch_unwind(|| try_run(&damaged).is_ok()) {
            Ok(is_run) => *(if is_run { &mut ran } else { &mut refused }) += 1,
            Err(_) => panic!("near {}", words[at.saturating_sub(15)..words.len().min(at + 15)].concat()),
        }
    }
    assert!(refused > 50 && ran > 50, "{refused} refused, {ran} ran");
}

#[test]
fn mistakes_are_shown_at_their_place() {
    let name = |name: &str| name.to_owned();
    assert_eq!(refusal("int a = 1;\nint b = 2\nint c;"), (2, 10, ErrorKind::Missing { expected: name(";") }));
    assert_eq!(refusal("int a = 1；"), (1, 10, ErrorKind::FullWidth { found: '；', ascii: ';' }));
    assert_eq!(
        refusal("int a;\nif (Math.random() > 1) a = 1;\nint b = a;"),
        (3, 9, ErrorKind::Unassigned { name: name("a") })
    );
    assert_eq!(
        refusal("int 数 = \"one\";"),
        (1, 9, ErrorKind::Mismatch { expected: name("int"), found: name("String") })
    );
    assert_eq!(refusal("static int f(int n) { if (n > 0) return 1; }\nf(1);"), (1, 44, Misuse::MissingReturn.into()));
    assert_eq!(refusal("new ArrayList<String>().parallelStream();"), (1, 25, Feature::Streams.into()));
    assert_eq!(refusal("new java.io.File(\"a\").delete();"), (1, 5, Feature::InputOutput.into()));
    assert_eq!(refusal(&format!("int a = {}1{};", "(".repeat(9000), ")".repeat(9000))).2, Limit::Nesting.into());
    let doubling =
        (0..40).fold(name("System.gc();"), |inner, _| format!("try {{ System.gc(); }} finally {{ {inner} }}"));
    assert_eq!(refusal(&doubling).2, Limit::Instructions.into());
}

#[test]
fn a_class_without_main_offers_its_static_methods() {
    let code = "class A { static void one() { System.out.print(1); } static void two() { System.out.print(2); } }";
    assert_eq!(refusal(code).2, ErrorKind::ChooseMethod { candidates: vec!["A.one".into(), "A.two".into()] });
    let source = Source::Java { code: code.to_owned(), method: Some("two".to_owned()) };
    assert_eq!(run(&Inputs::new(source)).stdout, "2");
}

#[test]
fn endless_recursion_is_the_programs_own_error() {
    let run = run(&inputs("static void down() { down(); }\ndown();", FLAGS));
    assert_eq!(run.outcome, Outcome::Exception { description: "java.lang.StackOverflowError".to_owned() });
    assert!(
        run.console
            .starts_with("Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.down(Main.java:1)")
    );
}

/// The sizes are those that real JVMs allocate, as `getThreadAllocatedBytes` reports them.
#[test]
fn the_library_allocates_what_the_jdk_does() {
    let allocated = |jdk, work: &str| {
        let code = format!(
            "static long used() {{ return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(); }}
             static void work(Integer[] keys) {{ {work} }}
             Integer[] keys = new Integer[13];
             for (int i = 0; i < 13; i++) keys[i] = i;
             work(keys);
             long before = used();
             work(keys);
             long after = used();
             System.out.print(after - before);"
        );
        run(&Inputs { jdk, ..inputs(&code, "-XX:+UseSerialGC -XX:-UseTLAB") }).stdout.clone()
    };
    assert_eq!(
        allocated(Jdk::V21, "var list = new ArrayList<>(); for (int i = 0; i < 100; i++) list.add(keys);"),
        "1400"
    );
    assert_eq!(allocated(Jdk::V21, "var map = new HashMap<>(); for (Integer key : keys) map.put(key, key);"), "688");
    assert_eq!(allocated(Jdk::V8, "\"0123456789ab\".substring(2);"), "64");
    assert_eq!(allocated(Jdk::V21, "\"0123456789ab\".substring(2);"), "56");
}

#[test]
fn concurrent_cycles_at_any_point_lose_no_object() {
    let busy = "-XX:+UseConcMarkSweepGC -Xmx100m -Xmn1m -XX:-UseTLAB -XX:MaxTenuringThreshold=0 \
        -XX:CMSInitiatingOccupancyFraction=0 -XX:CMSWaitDuration=1";
    let code = "Map<Integer, List<String>> map = new HashMap<>();
        for (int i = 0; i < 200_000; i++) {
            List<String> moved = map.remove(i * 7 % 5003);
            if (moved == null || moved.size() > 5) moved = new ArrayList<>();
            moved.add(\"item \" + i);
            map.put(i % 5003, moved);
            if (i % 2000 == 0) Thread.sleep(1);
        }
        long sum = 0;
        for (List<String> list : map.values()) for (String item : list) sum += item.hashCode();
        System.out.println(sum);";
    let g1 = "-XX:+UseG1GC -Xmx100m -Xmn1m -XX:MaxTenuringThreshold=0 -XX:InitiatingHeapOccupancyPercent=0 \
        -XX:-G1UseAdaptiveIHOP -XX:G1HeapWastePercent=0";
    let [plain, concurrent, mixed] =
        [FLAGS, busy, g1].map(|flags| run(&Inputs { jdk: Jdk::V11, ..inputs(code, flags) }));
    assert!(mixed.timeline.cycles() > 1 && mixed.stdout == plain.stdout, "{} cycles", mixed.timeline.cycles());
    assert!(concurrent.timeline.cycles() > 3 && !plain.stdout.is_empty(), "{}", concurrent.console);
    assert_eq!(concurrent.stdout, plain.stdout);
}

/// `tests/recorded/metaspace` has the same experiment on real JVMs.
#[test]
fn classes_fill_metaspace_until_their_loaders_are_dropped() {
    let with = |keep: &str| {
        let code = format!(
            "class Loader extends ClassLoader {{ Class<?> define(byte[] file) {{ return defineClass(null, file, 0, file.length); }} }}
             List<Object> kept = new ArrayList<>();
             byte[] file = new byte[60_000];
             for (int i = 0; i < 130 * 16; i++) {{ Class<?> type = new Loader().define(file); {keep} }}"
        );
        let run = run(&inputs(&code, "-XX:+UseSerialGC -Xms1g -Xmx1g -XX:MaxMetaspaceSize=96m"));
        (run.timeline.pauses.len(), run.outcome.clone())
    };
    let full = |log: &str| log.matches("Pause Full").count();
    let out_of_memory = Outcome::OutOfMemory { message: "Metaspace".to_owned() };
    assert_eq!(
        with("kept.add(type.newInstance());"),
        (full(include_str!("../recorded/metaspace/kept-17.log")), out_of_memory)
    );
    assert_eq!(with(""), (full(include_str!("../recorded/metaspace/dropped-17.log")), Outcome::Completed));
}

#[test]
fn threads_that_wait_for_each_other_end_the_run() {
    let code = "static void both(Object a, Object b) { synchronized (a) { LockSupport.parkNanos(5_000_000); synchronized (b) {} } }
        Object left = new Object(), right = new Object();
        new Thread(() -> both(left, right)).start();
        both(right, left);";
    assert_eq!(run(&inputs(code, FLAGS)).outcome, Outcome::Deadlock);
}

#[test]
fn assertions_are_checked_only_with_ea() {
    let code = "int n = 0;\nassert ++n == 1;\nSystem.out.print(n);\nassert n > 5 : n;";
    let with = |flags: &str| {
        let run = run(&inputs(code, &format!("{FLAGS} {flags}")));
        (run.stdout.clone(), run.outcome.clone())
    };
    let failure = Outcome::Exception { description: "java.lang.AssertionError: 1".to_owned() };
    assert_eq!(with("-ea"), ("1".to_owned(), failure));
    assert_eq!(with(""), ("0".to_owned(), Outcome::Completed));
    assert_eq!(with("-ea -da"), with(""));
}

/// As Temurin 8 and 21 answer.
#[test]
fn the_jvm_has_interned_some_strings_already() {
    let code =
        "for (String half : List.of(\"1\", \"q7\")) { String s = half + half; System.out.print(s.intern() == s); }
        System.out.print(new String(\"11\").intern() == \"11\");";
    let printed = |jdk| run(&Inputs { jdk, ..inputs(code, FLAGS) }).stdout.clone();
    assert_eq!([Jdk::V8, Jdk::V21].map(printed), ["truetruetrue", "falsetruetrue"]);
}

/// The order of 25 in 30 real runs, on JDK 8 and 21 with Serial, Parallel and G1.
#[test]
fn the_newest_object_is_finalized_first() {
    let code = "class Doomed { int n; protected void finalize() { System.out.print(n); } }
        for (int i = 1; i <= 5; i++) new Doomed().n = i;
        System.gc();
        Thread.sleep(50);";
    for flags in [FLAGS, "-XX:+UseParallelGC"] {
        assert_eq!(run(&inputs(code, flags)).stdout, "54321");
    }
}
