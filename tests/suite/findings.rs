//! Findings on logs that real JVMs wrote with one fault each, and on the model, where a remedy can be tried.

use std::ops::ControlFlow;
use std::path::PathBuf;
use strum::VariantArray;
use tenure::hotspot::log;
use tenure::jvm::{Flag, Jdk, Value};
use tenure::session::{self, Session};
use tenure::simulation::{self, Inputs, Intervention, Keep, Run};
use tenure::text::{Language, Text};
use tenure::tuning::findings::{Advice, Change, Finding, Kind, Numbers, Subject, find};
use tenure::units::{Bytes, Time};

const COLLECTORS: [(Jdk, &str); 8] = [
    (Jdk::V17, "-XX:+UseSerialGC"),
    (Jdk::V8, "-XX:+UseParallelGC"),
    (Jdk::V8, "-XX:+UseConcMarkSweepGC"),
    (Jdk::V11, "-XX:+UseG1GC"),
    (Jdk::V21, "-XX:+UseG1GC"),
    (Jdk::V17, "-XX:+UseZGC"),
    (Jdk::V25, "-XX:+UseZGC"),
    (Jdk::V17, "-XX:+UseShenandoahGC"),
];
const REQUESTS: &str = r#"(name: "requests", rate: "50MB/s", object_size: "256B", lifetime: Exponential("10ms"))"#;

fn in_tests(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", name].iter().collect()
}

fn of_log(name: &str) -> Vec<Finding> {
    let paths = [in_tests(name)];
    let sampled = log::read(&paths, &mut |_| ControlFlow::Continue(())).unwrap();
    let found = find(&Subject::of_real(&sampled[0]));
    assert_eq!(found, find(&Subject::of_real(&log::read_pauses(&paths).unwrap()[0])), "{name}");
    found
}

fn recorded(name: &str) -> Vec<Finding> {
    of_log(&format!("recorded/findings/{name}.log.gz"))
}

fn kinds(findings: &[Finding]) -> Vec<Kind> {
    findings.iter().map(|finding| finding.kind).collect()
}

fn service(fields: &str, sites: &str, jdk: Jdk, flags: &str) -> Inputs {
    let workload = format!(r#"({fields}, sites: [{REQUESTS}, {sites}])"#);
    let session = format!(r#"Session(version: 1, inputs: (source: Workload({workload}), jdk: 21, flags: ""))"#);
    Inputs { jdk, flags: flags.to_owned(), ..Session::from_ron(&session).unwrap().inputs }
}

fn site(rate: &str, lifetime: &str, more: &str) -> String {
    format!(r#"(name: "other", rate: "{rate}", object_size: "4KB", lifetime: {lifetime}, {more})"#)
}

fn run(inputs: &Inputs) -> Run {
    simulation::record(inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn of_model(inputs: &Inputs) -> Vec<Finding> {
    find(&Subject::of_run(&run(inputs)))
}

fn sample(id: &str) -> Inputs {
    session::samples().iter().find(|sample| sample.id == id).unwrap().session().inputs
}

#[test]
fn each_recorded_fault_is_found_and_no_other() {
    let (table, mut seen, mut wrong) = (include_str!("../recorded/findings/cases.tsv"), Vec::new(), Vec::new());
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let expected: Vec<Kind> =
            row.get(4).unwrap_or(&"").split_whitespace().map(|key| key.parse().unwrap()).collect();
        let found = recorded(row[0]);
        wrong.extend((kinds(&found) != expected).then(|| (row[0], kinds(&found))));
        for (finding, language) in
            found.iter().flat_map(|one| Language::VARIANTS.iter().map(move |&language| (one, language)))
        {
            assert!(Text::new(language).finding_summary(finding).contains(char::is_numeric));
            assert!(finding.kind == Kind::IdleFlags || finding.evidence != Default::default());
            assert!(!finding.kind.is_leak() || finding.remedy.changes.is_empty());
        }
        seen.extend(expected);
    }
    assert_eq!(wrong, []);
    assert!(Kind::VARIANTS.iter().all(|kind| seen.contains(kind)));
}

#[test]
fn a_recorded_leak_has_the_rate_that_was_played() {
    for name in ["leak-serial-17", "leak-parallel-8", "leak-g1-21", "leak-zgc-17"] {
        let Numbers::Growth { rate: Some(rate), .. } = recorded(name)[0].numbers else { panic!("{name}") };
        // A busy host plays it a little slower than its 15 MB/s.
        assert!((10e6..17e6).contains(&rate.bytes_per_second()), "{name}: {rate}");
    }
}

#[test]
fn failures_are_counted_as_the_text_names_them() {
    for (name, kind, word) in [
        ("jdk8-cms-failures-tenuring.log", Kind::PromotionFailure, "promotion failed"),
        ("jdk8-cms-failures-tenuring.log", Kind::ConcurrentModeFailure, "concurrent mode failure"),
        ("jdk8-g1-tight.log", Kind::EvacuationFailure, "to-space exhausted"),
        ("jdk11-g1-details-tight-safepoint.log", Kind::EvacuationFailure, "To-space exhausted"),
        ("jdk25-g1-details-tight.log", Kind::EvacuationFailure, "(Evacuation Failure"),
    ] {
        let text = std::fs::read_to_string(in_tests(&format!("gclogs/{name}"))).unwrap();
        let runs = log::read_text(&text).unwrap();
        let found = find(&Subject::of_real(&runs[0]));
        let count = found.iter().find(|finding| finding.kind == kind).map(|finding| finding.evidence.pauses.len());
        assert_eq!(count, Some(text.matches(word).count()), "{name} {kind:?}: {:?}", kinds(&found));
    }
}

#[test]
fn logs_of_a_heap_that_is_only_tight_show_no_leak() {
    for entry in std::fs::read_dir(in_tests("gclogs")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            !name.starts_with("jdk") || !of_log(&format!("gclogs/{name}")).iter().any(|found| found.kind.is_leak()),
            "{name}"
        );
    }
}

#[test]
fn a_healthy_service_has_no_finding_under_any_collector() {
    let (mut random, mut wrong) = (fastrand::Rng::with_seed(8), Vec::new());
    for (jdk, collector) in COLLECTORS.repeat(2) {
        let fields =
            format!(r#"duration: "{}min", resident: "{}MB", classes: "10MB""#, random.u32(20..90), random.u32(20..300));
        let sessions =
            site(&format!("{}KB/s", random.u32(50..800)), &format!(r#"Fixed("{}s")"#, random.u32(1..200)), "");
        let found = of_model(&service(&fields, &sessions, jdk, &format!("{collector} -Xms2g -Xmx2g")));
        wrong.extend(found.first().map(|first| format!("{collector} {jdk} {fields} {sessions}: {:?}", first.numbers)));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_leak_is_told_from_the_others_and_gets_no_flag() {
    let mut wrong = Vec::new();
    for (jdk, collector) in COLLECTORS {
        for (memory, kind) in
            [("Heap", Kind::HeapLeak), ("Metaspace", Kind::MetaspaceLeak), ("Direct", Kind::DirectLeak)]
        {
            let flags = format!("{collector} -Xms512m -Xmx512m -XX:MaxMetaspaceSize=256m -XX:MaxDirectMemorySize=256m");
            let leak = site("500KB/s", "Forever", &format!("memory: {memory}"));
            let found = of_model(&service(r#"duration: "1h", resident: "50MB""#, &leak, jdk, &flags));
            let is_right = kinds(&found) == [kind] && found[0].remedy.changes.is_empty();
            wrong.extend((!is_right).then(|| format!("{collector} {jdk} {memory}: {:?}", kinds(&found))));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_time_left_is_about_when_the_heap_runs_out() {
    let sites = format!("{}, {}", site("100KB/s", "Forever", ""), site("1MB/s", r#"Fixed("30s")"#, ""));
    let lasting = |duration| {
        service(
            &format!(r#"duration: "{duration}", resident: "50MB""#),
            &sites,
            Jdk::V21,
            "-XX:+UseG1GC -Xms512m -Xmx512m",
        )
    };
    let Numbers::Growth { left: Some(left), .. } = of_model(&lasting("45min"))[0].numbers else { panic!() };
    let really = run(&lasting("3h")).out_of_memory_at.unwrap() - Time::from_secs(45 * 60);
    assert!((0.7..1.3).contains(&left.share_of(really)), "{left} against {really}");
}

#[test]
fn each_remedy_cures_its_finding() {
    let lived = |rate, life: &str| site(rate, &format!(r#"Fixed("{life}")"#), "");
    let with = |resident: &str, more: &str, sites: &str, jdk, flags| {
        service(&format!(r#"duration: "2min", resident: "{resident}" {more}"#), sites, jdk, flags)
    };
    let large = r#"(name: "files", rate: "100MB/s", object_size: "700KB", lifetime: Fixed("10ms"))"#;
    let fast = r#"(name: "more", rate: "600MB/s", object_size: "256B", lifetime: Exponential("1ms"))"#;
    let late = "-XX:+UseConcMarkSweepGC -Xms1g -Xmx1g -Xmn64m -XX:CMSInitiatingOccupancyFraction=95 -XX:+UseCMSInitiatingOccupancyOnly";
    let mut wrong = Vec::new();
    for (kind, inputs) in [
        (Kind::PrematurePromotion, sample("premature-promotion")),
        (Kind::Stalls, with("40MB", "", fast, Jdk::V17, "-XX:+UseZGC -Xms80m -Xmx80m")),
        (
            Kind::HeapTooSmall,
            with("300MB", "", &lived("2MB/s", "10s"), Jdk::V17, "-XX:+UseParallelGC -Xms512m -Xmx512m"),
        ),
        (Kind::HeapTooSmall, with("600MB", "", "", Jdk::V21, "-XX:+UseG1GC -Xmx512m")),
        (Kind::YoungTooSmall, with("10MB", "", fast, Jdk::V17, "-XX:+UseSerialGC -Xms1g -Xmx1g -Xmn8m")),
        (Kind::HumongousChurn, with("50MB", "", large, Jdk::V21, "-XX:+UseG1GC -Xms512m -Xmx512m")),
        (Kind::ConcurrentModeFailure, with("300MB", "", &lived("200MB/s", "500ms"), Jdk::V8, late)),
        (
            Kind::EvacuationFailure,
            with("60MB", "", &lived("30MB/s", "3s"), Jdk::V17, "-XX:+UseG1GC -Xms512m -Xmx512m -Xmn400m"),
        ),
        (
            Kind::ExplicitCollections,
            with("50MB", r#", system_gc_every: "20s""#, "", Jdk::V17, "-XX:+UseG1GC -Xms1g -Xmx1g"),
        ),
        (Kind::ExplicitCollections, with("50MB", r#", system_gc_every: "20s""#, "", Jdk::V8, "-Xms1g -Xmx1g")),
        (Kind::MetaspaceCollections, with("50MB", r#", classes: "100MB""#, "", Jdk::V8, "-Xms1g -Xmx1g")),
        (Kind::ResizingChurn, with("300MB", "", "", Jdk::V17, "-XX:+UseSerialGC -Xms8m -Xmx2g")),
        (
            Kind::IdleFlags,
            with("1MB", "", "", Jdk::V8, "-Xmx1g -XX:PermSize=64m -Xms2g -Xmx2g -XX:G1ReservePercent=20"),
        ),
    ] {
        let before = of_model(&inputs);
        let flags =
            before.iter().find(|finding| finding.kind == kind).and_then(|found| found.remedy.command_line.clone());
        let after = flags.clone().map(|flags| kinds(&of_model(&Inputs { flags, ..inputs.clone() })));
        if after.as_ref().is_none_or(|after| after.contains(&kind)) {
            wrong.push(format!("{kind:?}: {:?} then {flags:?} {after:?}", kinds(&before)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_leaking_program_is_a_leak_and_perform_gc_is_no_fault() {
    assert_eq!(kinds(&of_model(&sample("leaking-list"))), [Kind::HeapLeak]);
    for collector in ["-XX:+UseParallelGC", "-XX:+UseG1GC"] {
        let mut inputs = service(r#"duration: "1min""#, "", Jdk::V17, &format!("{collector} -Xms1g -Xmx1g"));
        inputs.interventions = [10, 20, 30].map(|at| Intervention::PerformGc { at: Time::from_secs(at) }).into();
        assert_eq!(of_model(&inputs), []);
    }
}

#[test]
fn a_loop_that_keeps_direct_buffers_is_a_direct_leak() {
    let code = "class A { public static void main(String[] arguments) {
        java.util.List<Object> kept = new java.util.ArrayList<>();
        while (true) kept.add(java.nio.ByteBuffer.allocateDirect(1 << 20));
    } }";
    let inputs = Inputs::new(simulation::Source::Java { code: code.to_owned(), method: None });
    assert_eq!(kinds(&of_model(&inputs)), [Kind::DirectLeak]);
}

#[test]
fn evidence_stays_inside_a_log_with_any_lines_missing() {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(8), 0);
    for name in ["jdk8-cms-printgc", "jdk21-g1-verbose-stdout-mixed", "jdk17-zgc-minimal", "jdk11-serial-minimal-tight"]
        .repeat(25)
    {
        let (whole, share) = (std::fs::read_to_string(in_tests(&format!("gclogs/{name}.log"))).unwrap(), random.f64());
        let text: String = whole.split_inclusive('\n').filter(|_| random.f64() < share).collect();
        for run in log::read_text(&text).unwrap_or_default() {
            for Finding { evidence, .. } in find(&Subject::of_real(&run)) {
                assert!(
                    evidence.pauses.is_sorted() && evidence.pauses.last() < Some(&run.timeline.pauses.len()),
                    "{text}"
                );
                assert!(
                    evidence.ranges.iter().all(|range| !range.is_empty() && *range.end() <= run.timeline.end),
                    "{text}"
                );
                seen += 1;
            }
        }
    }
    assert!(seen > 50);
}

#[test]
fn a_change_leaves_the_rest_of_the_line() {
    let young = [Change::Set(Flag::NewSize, Value::Size(Bytes::mib(64)))];
    assert_eq!(Change::apply_all(&young, "-XX:NewSize=1m -XX:MaxNewSize=1m -Da=b Main", Jdk::V8), "-Da=b -Xmn64m Main");
    assert_eq!(
        Change::apply_all(&[Change::Drop("-Xmx1g".into())], "-Da=-Xmx1g -Xmx1g -Xmx2g", Jdk::V8),
        "-Da=-Xmx1g -Xmx2g"
    );
}

#[test]
fn every_kind_and_advice_has_its_words() {
    let text = Text::default();
    for kind in Kind::VARIANTS {
        assert!(text.has(&format!("finding-{}", kind.key())) && text.has(&format!("finding-{}-what", kind.key())));
    }
    assert!(Advice::VARIANTS.iter().all(|&advice| text.advice(advice).ends_with('.')));
}
