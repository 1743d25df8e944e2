//! Workloads, against sums worked out by hand and against real JVMs.

use crate::low_pause::MODES;
use crate::simulation::run;
use fastrand::Rng;
use std::sync::Arc;
use tenure::jvm::Jdk;
use tenure::session::{self, SessionError};
use tenure::simulation::{Inputs, Outcome, Replay, Run, Source};
use tenure::text::{Language, Text};
use tenure::timeline::{Caller, Cause, Figure, PauseKind, Reason};
use tenure::units::{Bytes, Time};

const SERIAL: &str = "-XX:+UseSerialGC -Xms256m -Xmx256m -Xmn80m";
const COLLECTORS: [&str; 8] = [
    "-XX:+UseSerialGC",
    "-XX:+UseParallelGC",
    "-XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy",
    MODES[0],
    MODES[1],
    MODES[2],
    "-XX:+UseG1GC",
    "-XX:+UseG1GC -Xmn8m",
];

fn open(text: &str) -> Result<Inputs, SessionError> {
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap();
    std::fs::write(&file, text).unwrap();
    session::open(file.path(), None).map(|opened| opened.session.inputs)
}

pub fn play(fields: &str, jdk: Jdk, flags: &str) -> Arc<Run> {
    run(&Inputs { jdk, flags: flags.to_owned(), ..open(&format!("Workload({fields})")).unwrap() })
}

fn site(rate: &str, size: &str, rest: &str) -> String {
    format!(r#"(name: "site", rate: "{rate}", object_size: "{size}", lifetime: {rest})"#)
}

fn mib(size: Bytes) -> f64 {
    size.share_of(Bytes::mib(1))
}

fn allocated(run: &Run) -> f64 {
    let freed: f64 =
        run.timeline.pauses.iter().map(|pause| mib(pause.before.heap.used) - mib(pause.after.heap.used)).sum();
    let used = |index: usize| mib(run.timeline.samples[index].occupancy.heap.used);
    freed + used(run.timeline.samples.len() - 1) - used(0)
}

#[test]
fn the_bytes_allocated_are_the_rate_times_the_load() {
    let loads = [
        ("", 7200.0),
        (r#"Phases([("30min", 2), ("1min", 0.5)])"#, 1800.0 * 2.0 + 5400.0 * 0.5),
        (r#"Bursts(every: "10min", length: "1min", factor: 4)"#, 7200.0 + 12.0 * 60.0 * 3.0),
        (r#"Daily([("0h", 1), ("2h", 3), ("12h", 0)])"#, 7200.0 * 2.0),
    ];
    for (load, seconds) in loads {
        for size in ["1KB", "100B..3MB"] {
            let sites = site("10MB/s", size, r#"Fixed("1ms")"#);
            let run = play(&format!(r#"duration: "2h", sites: [{sites}], load: [{load}]"#), Jdk::V21, SERIAL);
            assert!((allocated(&run) / (10.0 * seconds) - 1.0).abs() < 0.002, "{load} {size}: {}", allocated(&run));
        }
    }
}

/// By Little's law, the rate times the mean lifetime.
#[test]
fn a_full_collection_leaves_what_the_curve_keeps_alive() {
    let lifetimes = [
        (r#"Fixed("20s")"#, 20.0),
        (r#"Exponential("20s")"#, 20.0),
        // A p99 of 10.24 medians is a sigma of 1, which makes the mean e^0.5 medians.
        (r#"LogNormal(median: "10s", p99: "102.4s")"#, 16.49),
        (r#"Mix([(3, Fixed("4s")), (1, Exponential("60s"))])"#, 18.0),
    ];
    for ((lifetime, mean), size) in lifetimes.into_iter().flat_map(|case| [(case, "1KB"), (case, "2MB")]) {
        let sites = [site("4MB/s", size, lifetime), site("50MB/s", "64B", r#"Fixed("1ms")"#)].join(",");
        let flags = format!("{SERIAL} -XX:MarkSweepDeadRatio=0");
        let run = play(&format!(r#"duration: "10h", system_gc_every: "7min", sites: [{sites}]"#), Jdk::V8, &flags);
        let full = run.timeline.pauses.iter().filter(|pause| pause.cause == Cause::SystemGc);
        let left: Vec<_> = full.map(|pause| mib(pause.after.heap.used)).collect();
        let average = left.iter().sum::<f64>() / left.len() as f64;
        assert_eq!(left.len(), 85);
        assert!((average / (4.0 * mean) - 1.0).abs() < 0.04, "{lifetime} {size}: {average}");
    }
}

#[test]
fn a_leak_ends_when_the_heap_is_full_but_a_soft_cache_gives_way() {
    let with = |lifetime| {
        let sites = [site("1MB/s", "25KB", lifetime), site("50MB/s", "256B", r#"Exponential("5ms")"#)].join(",");
        play(&format!(r#"duration: "20min", sites: [{sites}]"#), Jdk::V17, SERIAL)
    };
    let (leak, cache) = (with("Forever"), with(r#"Soft("1s")"#));
    assert_eq!(leak.outcome, Outcome::OutOfMemory { message: "Java heap space".to_owned() });
    // 248 MB can be used, since one survivor space stays empty.
    assert!((244.0..248.0).contains(&leak.timeline.end.secs()), "{}", leak.timeline.end);
    assert_eq!(cache.outcome, Outcome::Completed);
    let mut reasons = cache.timeline.pauses.iter().flat_map(|pause| &pause.reasons);
    assert!(reasons.any(|reason| matches!(reason, Reason::ClearedSoft { idle: Some(_), .. })));
}

#[test]
fn direct_buffers_are_freed_by_the_system_gc_that_their_limit_calls() {
    let fields = format!(r#"duration: "100s", sites: [{}]"#, site("10MB/s", "1MB", r#"Fixed("1s"), memory: Direct"#));
    let run = play(&fields, Jdk::V17, &format!("{SERIAL} -XX:MaxDirectMemorySize=100m"));
    // Each collection frees the 90 MB that are older than a second.
    assert_eq!((run.timeline.pauses.len(), &run.outcome), (10, &Outcome::Completed));
    assert!(run.timeline.pauses.iter().all(|pause| pause.reasons[0] == Reason::Requested(Caller::DirectMemory)));
    let message =
        "Cannot reserve 1048576 bytes of direct buffer memory (allocated: 104857600, limit: 104857600)".to_owned();
    let silenced = play(&fields, Jdk::V17, &format!("{SERIAL} -XX:MaxDirectMemorySize=100m -XX:+DisableExplicitGC"));
    assert_eq!(silenced.outcome, Outcome::OutOfMemory { message });
}

/// `tests/recorded/metaspace` has the program and what JDK 8 and 17 logged for it.
#[test]
fn metaspace_is_collected_as_on_a_real_jvm() {
    for (jdk, lifetime, log) in [
        (Jdk::V17, "Forever", include_str!("../recorded/metaspace/kept-17.log")),
        (Jdk::V17, r#"Fixed("1ms")"#, include_str!("../recorded/metaspace/dropped-17.log")),
        (Jdk::V8, "Forever", include_str!("../recorded/metaspace/kept-8.log")),
    ] {
        let fields = format!(
            r#"duration: "130s", sites: [{}]"#,
            site("1MB/s", "64KB", &format!("{lifetime}, memory: Metaspace"))
        );
        let run = play(&fields, jdk, "-XX:+UseSerialGC -Xms1g -Xmx1g -XX:MaxMetaspaceSize=96m");
        let cause = |line: &str| Some(line.split_once(" (")?.1.split_once(')')?.0.to_owned());
        let real: Vec<_> = log.lines().filter(|line| line.contains("Full")).filter_map(cause).collect();
        assert_eq!(run.timeline.pauses.iter().map(|pause| pause.cause.to_string()).collect::<Vec<_>>(), real, "{log}");
        assert!(run.timeline.pauses.iter().all(|pause| pause.kind == PauseKind::Full));
        assert_eq!(
            run.outcome == Outcome::OutOfMemory { message: "Metaspace".to_owned() },
            log.contains("OutOfMemoryError")
        );
    }
}

fn random_workload(random: &mut Rng) -> String {
    let mut one = |_| {
        let lifetimes = [
            r#"Fixed("3s")"#,
            r#"Exponential("1s")"#,
            r#"LogNormal(median: "20ms", p99: "30s")"#,
            r#"Soft("2s")"#,
            "Forever",
        ];
        let memory = random.choice(["Heap", "Heap", "Heap", "Heap", "Direct", "Metaspace"]).unwrap();
        let rest = format!("{}, memory: {memory}", random.choice(lifetimes).unwrap());
        site(
            &format!("{}KB/s", 1 << random.u32(6..15)),
            random.choice(["16B", "4KB", "1KB..2MB", "9MB"]).unwrap(),
            &rest,
        )
    };
    let sites: Vec<_> = (0..4).map(&mut one).collect();
    let load = r#"Bursts(every: "20s", length: "3s", factor: 5)"#;
    format!(r#"duration: "2min", resident: "{}MB", sites: [{}], load: [{load}]"#, random.u32(..60), sites.join(","))
}

#[test]
fn any_workload_replays_as_it_was_recorded_and_its_bytes_add_up() {
    for seed in 0..std::env::var("TENURE_SEEDS").map_or(100, |count| count.parse().unwrap()) {
        let mut random = Rng::with_seed(seed);
        let (fields, collector) = (random_workload(&mut random), COLLECTORS[seed as usize % COLLECTORS.len()]);
        let flags = format!("{collector} -Xms{}m -Xmx256m -XX:MaxMetaspaceSize=200m", random.u32(16..=256));
        println!("seed {seed}: {flags} {fields}");
        let any = random.choice([Jdk::V8, Jdk::V11, Jdk::V17, Jdk::V25]).unwrap();
        let run = play(&fields, if MODES.contains(&collector) { Jdk::V21 } else { any }, &flags);
        assert!(matches!(run.outcome, Outcome::Completed | Outcome::OutOfMemory { .. }), "{:?}", run.outcome);
        let mut replay = Replay::new(run.clone());
        for _ in 0..6 {
            let at = run.timeline.end.scaled(random.f64());
            replay.seek(at);
            let (scene, graph) = (replay.scene(), replay.graph());
            assert_eq!(scene.pauses, run.timeline.pauses.partition_point(|pause| pause.at <= at));
            let held: Bytes = graph.nodes().map(|node| node.size).sum();
            assert!(held <= scene.occupancy.heap.used, "{held:?} in {:?} at {at}", scene.occupancy.heap);
            assert!(
                scene.occupancy.heap.used <= Bytes::mib(256) && graph.node_count() < 3_000,
                "{}",
                graph.node_count()
            );
        }
    }
}

#[test]
fn a_wrong_workload_is_refused_at_its_line_with_a_fix() {
    let good = "Workload(\n duration: \"10s\",\n sites: [\n  (name: \"a\", rate: \"1MB/s\", object_size: \"1KB\", lifetime: Forever),\n ],\n)";
    assert!(
        matches!(open(good).unwrap().source, Source::Workload(workload) if workload.duration == Time::from_secs(10))
    );
    for (right, wrong, line, words) in [
        ("1MB/s", "1MB", 4, "MB/s"),
        ("1MB/s", "1Mbit/s", 4, "KB, MB"),
        ("1MB/s", "-1MB/s", 4, "negative"),
        ("object_size", "object_sise", 4, "object_size"),
        ("Forever", "Exponental(\"1s\")", 4, "Exponential"),
        ("10s", "10", 2, "min"),
        ("10s", "0s", 2, "10min"),
        ("1KB", "4B", 4, "16B"),
    ] {
        let error = open(&good.replace(right, wrong)).unwrap_err();
        let told = Text::new(Language::English).session_error(&error);
        assert_eq!(error.place().unwrap().line, line, "{wrong}");
        assert!(format!("{} {}", told.cause, told.fix.unwrap()).contains(words), "{wrong}: {}", told.cause);
    }
}

#[test]
fn the_evening_peak_has_its_symptoms_and_the_pinned_fix_cures_them() {
    let session = session::samples().iter().find(|sample| sample.id == "evening-peak").unwrap().session();
    let (before, after) = (run(&session.inputs), run(&session.pins[1].on(&session.inputs)));
    let minutes = |from: u64, to: u64| Time::from_secs(from * 60)..=Time::from_secs(to * 60);
    for (range, young, full) in [(minutes(120, 1020), 55.0, 0.5), (minutes(1185, 1215), 220.0, 8.0)] {
        let (periods, counts) = ((*range.end() - *range.start()).secs() / 300.0, before.timeline.statistics(range));
        for (count, wanted) in [(counts.young, young), (counts.full, full)] {
            assert!((count as f64 / periods / wanted - 1.0).abs() <= 0.2, "{count} in {periods} periods");
        }
    }
    let day = |run: &Run| run.timeline.statistics(minutes(0, 1440));
    let peak = |run: &Run| run.timeline.figures(minutes(0, 1440)).get(Figure::PeakLatencyP99).unwrap();
    assert!(day(&after).young < day(&before).young && day(&after).full <= 6 && peak(&after) < peak(&before));
}

#[test]
fn the_example_in_the_manual_runs() {
    let example = include_str!("../../docs/workloads.md").split("```").nth(1).unwrap().trim_start_matches("ron");
    assert_eq!(run(&open(example).unwrap()).outcome, Outcome::Completed);
}
