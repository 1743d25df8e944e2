//! Real JVMs, from the JDKs in `JDKn_HOME`.

use std::path::{Path, PathBuf};
use tenure::hotspot::verify::{Ending, Installed, Plan, VerifyError};
use tenure::jvm::{Collector, Jdk};
use tenure::session::Session;
use tenure::simulation::{Inputs, Source};
use tenure::timeline::Figure;
use tenure::tuning::search::{Advice, Search};
use tenure::tuning::{Column, Goals, Verified};
use tenure::units::Time;

fn verify(inputs: &Inputs, real: Jdk, time_limit: Option<Time>) -> Result<Verified, VerifyError> {
    let home = PathBuf::from(std::env::var_os(format!("JDK{real}_HOME")).expect("JDKn_HOME is set"));
    let jdk = Installed::find(Some(&home), &|| false)?;
    assert_eq!(jdk.version, real.number());
    Verified::run(&Plan::new(inputs, jdk, time_limit)?, &|| false)
}

fn program(code: &str, method: Option<&str>) -> Inputs {
    Inputs::new(Source::Java { code: code.to_owned(), method: method.map(str::to_owned) })
}

#[test]
#[ignore = "needs JDK8_HOME to JDK25_HOME"]
fn the_whole_workload_format_plays_on_every_jdk() {
    let workload = r#"Workload(
        duration: "1s", resident: "5MB", classes: "1MB", system_gc_every: "400ms",
        sites: [
            (name: "\"); System.exit(9); //\\u0022\n", rate: "40MB/s", object_size: "16B..2KB", lifetime: LogNormal(median: "1ms", p99: "50ms")),
            (name: "mixed", rate: "8MB/s", object_size: "1KB", lifetime: Mix([(3, Exponential("2h")), (1, Forever)]), steady: true),
            (name: "cache", rate: "1MB/s", object_size: "1KB", lifetime: Soft("10ms")),
            (name: "direct", rate: "2MB/s", object_size: "16KB", lifetime: Fixed("20ms"), memory: Direct),
            (name: "classes", rate: "2MB/s", object_size: "1KB..100KB", lifetime: Fixed("20ms"), memory: Metaspace),
        ],
        load: [Daily([("6h", 1), ("18h", 3)]), Bursts(every: "100ms", length: "50ms", factor: 2), Phases([("500ms", 0.5), ("1ms", 1)])],
        requests: (per_second: 100, service_time: "1ms"),
    )"#;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("all.ron"), workload).unwrap();
    let inputs = tenure::session::open(&folder.path().join("all.ron"), None).unwrap().session.inputs;
    // Midnight is midway between the daily points; then the means of the bursts and of the phases.
    let load = 2.0 * 1.5 * 0.75;
    for jdk in [Jdk::V8, Jdk::V11, Jdk::V17, Jdk::V21, Jdk::V25] {
        let inputs = Inputs { jdk, flags: "-XX:+UseSerialGC -Xms64m -Xmx64m -Xmn10m".to_owned(), ..inputs.clone() };
        let verified = verify(&inputs, jdk, None).unwrap();
        let output = &verified.played.output;
        assert_eq!(verified.played.ending, Ending::Completed, "{output}");
        assert!(output.starts_with(r#""); System.exit(9); //\u0022 : "#), "{output}");
        let made: Vec<f64> = output.lines().map(|line| line.rsplit(' ').nth(1).unwrap().parse().unwrap()).collect();
        let due = [40.0 * load, 6.0, 2.0, load, 2.0 * load, 2.0 * load].map(|mib| mib * 1_048_576.0);
        assert!(
            made.len() == due.len() && made.iter().zip(due).all(|(made, due)| (made / due - 1.0).abs() < 0.03),
            "{output}"
        );
        let [model, real] = [&verified.model, &verified.real].map(|run| run.figure(Figure::Young).unwrap());
        assert!((model - real).abs() <= 3.0, "JDK {jdk}: {model} against {real}");
        assert_eq!(verified.figure(Figure::Full), Some(2.0));
        assert!(verified.figure(Figure::LatencyP99).is_some());
    }
}

#[test]
#[ignore = "needs JDK8_HOME and JDK21_HOME"]
fn every_form_of_program_starts_where_the_model_does() {
    let forms = [
        (
            "List<int[]> all = new ArrayList<>(); // a\nclass A { int b() { return two(); } }\nint two() { return 2; }\nSystem.out.print(new A().b() + all.size());",
            None,
        ),
        (
            "package a.b;\npublic class C { static class D { private static void two() { System.out.print(new AtomicInteger(2)); } static void no() {} } }",
            Some("two"),
        ),
        ("int two = 2;\nvoid main() { System.out.print(two); }", None),
    ];
    for ((code, method), jdk) in forms.into_iter().zip([Jdk::V8, Jdk::V21, Jdk::V8]) {
        let played = verify(&program(code, method), jdk, None).unwrap().played;
        assert_eq!((played.ending, &*played.output), (Ending::Completed, "2"), "{code}");
    }
}

#[test]
#[ignore = "needs JDK21_HOME"]
fn a_real_jvm_gets_no_unsafe_flag_and_each_of_its_endings_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let mut hog = program("System.out.println(System.getProperty(\"name\")); byte[] all = new byte[64 << 20];", None);
    hog.flags += &format!(
        " {} '-XX:OnOutOfMemoryError=touch {1}/ran' -XX:HeapDumpPath={1}",
        super::UNSAFE_FLAGS.join(" "),
        folder.path().display()
    );
    let played = verify(&hog, Jdk::V21, None).unwrap().played;
    assert!(played.ending == Ending::OutOfMemory && played.output.starts_with("null\n"), "{}", played.output);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let endless = program("while (true) { System.gc(); Thread.sleep(50); }", None);
    let stopped = verify(&endless, Jdk::V21, Some(Time::from_secs(3))).unwrap();
    assert!(stopped.played.ending == Ending::Limit && stopped.figure(Figure::Full) > Some(0.0));

    let unchecked = program("class A { public static void main(String[] a) { Thread.sleep(1); } }", None);
    assert!(
        matches!(verify(&unchecked, Jdk::V21, None), Err(VerifyError::Compile(words)) if words.contains("InterruptedException"))
    );
    let gone = Inputs { jdk: Jdk::V8, flags: "-XX:+UseConcMarkSweepGC".to_owned(), ..endless };
    assert!(
        matches!(verify(&gone, Jdk::V21, None), Err(VerifyError::Start(words)) if words.contains("UseConcMarkSweepGC"))
    );
}

/// A few seconds have no count per day, so the one such goal here, none at all, is judged by the plain count.
fn meets(goals: &Goals, run: &Verified) -> bool {
    goals.judge(run).iter().all(|goal| goal.1)
        && (goals.full_per_day.is_none() || run.figure(Figure::Full) == Some(0.0))
}

#[test]
#[ignore = "needs JDK21_HOME"]
fn tuned_flags_meet_the_goals_on_a_real_jvm_where_the_old_ones_miss_them() {
    /// Other work on the computer can only lengthen pauses, so the best of a few runs tells about the flags.
    const ATTEMPTS: usize = 3;
    use Collector::*;
    for (name, collectors) in [
        ("tiny-young", &[Serial, Parallel][..]),
        ("tight-heap", &[Serial, Parallel, G1, Zgc, Shenandoah]),
        ("explicit-gc", &[G1]),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/badly-tuned/{name}.ron"));
        let Session { mut inputs, goals, .. } = Session::load(&path).unwrap();
        let search = Search { collectors: collectors.to_vec(), ..Search::new(inputs.clone(), goals) };
        let Advice::Meets(advised) = search.run(&()).unwrap().unwrap().advice else { panic!("no advice for {name}") };
        inputs.limit.until = Some(Time::from_secs(5));
        let play = |flags: &str| {
            let run = verify(&Inputs { flags: flags.to_owned(), ..inputs.clone() }, Jdk::V21, None).unwrap();
            println!("{name} {flags}: {:?}", run.pairs(&goals));
            meets(&goals, &run)
        };
        assert!(!play(&inputs.flags), "{name} was not badly tuned");
        assert!((0..ATTEMPTS).any(|_| play(&advised.flags)), "{name}");
    }
}
