//! G1, against recordings of real JVMs and against its rules worked out by hand.

use crate::sessions::run_sample;
use crate::simulation::{inputs, run};
use crate::workloads::play;
use std::sync::Arc;
use strum::VariantArray;
use tenure::jvm::{self, CommandLine, Flag, Jdk, Machine, Note};
use tenure::simulation::{Inputs, Replay, Run};
use tenure::text::{Language, Text};
use tenure::timeline::{
    Cause, CycleStep, G1Reason, HeapGoal, Pause, PauseKind, Reason, RegionVerdict, Role, Selection,
};
use tenure::units::{Bytes, Time};

const SESSIONS: &str = r#"duration: "60s", resident: "40MB", sites: [
    (name: "requests", rate: "60MB/s", object_size: "512B", lifetime: Exponential("20ms")),
    (name: "sessions", rate: "12MB/s", object_size: "2KB", lifetime: Exponential("3s"))]"#;

fn g1(code: &str, jdk: Jdk, flags: &str) -> Arc<Run> {
    run(&Inputs { jdk, ..inputs(code, &format!("-XX:+UseG1GC {flags}")) })
}

fn reasons(pauses: &[Pause]) -> impl Iterator<Item = G1Reason> {
    let all = pauses.iter().flat_map(|pause| &pause.reasons);
    all.filter_map(|reason| if let Reason::G1(reason) = reason { Some(*reason) } else { None })
}

fn count(run: &Run, kind: PauseKind) -> usize {
    run.timeline.pauses.iter().filter(|pause| pause.kind == kind).count()
}

#[test]
fn evacuation_fails_where_it_did_on_real_jvms() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/recorded/g1");
    let read = |name: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    for (&jdk, heap) in Jdk::VARIANTS.iter().flat_map(|jdk| [(jdk, 96), (jdk, 160)]) {
        let log = read(&format!("{heap}m-{jdk}.log"));
        let really_failed = [")--", "To-space exhausted", "Evacuation Failure"].iter().any(|mark| log.contains(mark));
        assert_eq!(really_failed, heap == 96);
        let run = g1(&read("Overrun.java"), jdk, &format!("-Xms{heap}m -Xmx{heap}m -Xmn32m"));
        let failed = reasons(&run.timeline.pauses).any(|why| matches!(why, G1Reason::EvacuationFailed { .. }));
        assert_eq!(failed, really_failed, "JDK {jdk}, {heap} MB");
        assert_eq!(count(&run, PauseKind::Full), log.matches("Full").count(), "JDK {jdk}, {heap} MB");
    }
}

#[test]
fn the_first_eden_is_that_of_real_jvms() {
    for (flags, jdks, regions) in [
        ("-Xms128m -Xmx128m -XX:ParallelGCThreads=2", Jdk::VARIANTS, &[7, 7, 6, 6, 14][..]),
        ("-Xms256m -Xmx256m -XX:ParallelGCThreads=8", &Jdk::VARIANTS[1..], &[24, 23, 23, 47]),
        ("-Xms1g -Xmx1g -XX:ParallelGCThreads=2", &Jdk::VARIANTS[1..], &[51; 4]),
    ] {
        let first =
            |&jdk: &Jdk| g1("int a;", jdk, flags).timeline.samples[0].occupancy.eden.unwrap().capacity.get() >> 20;
        assert_eq!(jdks.iter().map(first).collect::<Vec<_>>(), regions, "{flags}");
    }
}

#[test]
fn a_young_pause_frees_dead_humongous_arrays_of_primitives_only() {
    let code = "Object[] holder = new Object[1];
        System.gc();
        holder[0] = new byte[524_288 - 16 + 1];
        Object[] references = new Object[200_000];
        byte[] dead = new byte[3 << 19], ordinary = new byte[524_288 - 16];
        references = null; dead = null;
        for (int i = 0; i < 100; i++) { byte[] junk = new byte[100_000]; }";
    let run = g1(code, Jdk::V21, "-Xms64m -Xmx64m -Xmn8m");
    let told: Vec<_> = reasons(&run.timeline.pauses[1..2]).collect();
    assert!(told.iter().any(|why| matches!(why, G1Reason::HumongousAllocated { objects: 3, regions: 4, .. })));
    assert!(told.contains(&G1Reason::HumongousReclaimed { objects: 1, regions: 2 }), "{told:?}");

    let mut replay = Replay::new(run.clone());
    replay.seek(run.timeline.end);
    let map = replay.scene().regions.unwrap();
    let large: Vec<_> = (0..64).filter(|&index| map.regions[index].role == Role::Humongous).collect();
    let [bytes, references] = [0, 1].map(|which| replay.region(large[which]).unwrap());
    assert_eq!((large.len(), bytes.contents[0].bytes), (2, Bytes::new(524_296)));
    let [(from, 1)] = bytes.referrers.unwrap()[..] else { panic!("only the holder refers to it") };
    assert_eq!((map.regions[from].role, references.referrers), (Role::Old, Some(Vec::new())));
}

#[test]
fn what_dies_during_marking_counts_as_live_until_the_next_cycle() {
    let freed_at_remark = |before: &str, during: &str| {
        let code = format!(
            "Object[] big = new Object[5 << 20]; {before} byte[] trigger = new byte[12 << 20]; {during} Thread.sleep(100);"
        );
        let run = g1(&code, Jdk::V11, "-Xms64m -Xmx64m");
        let remark = run.timeline.pauses.iter().find(|pause| pause.step == Some(CycleStep::Remark)).unwrap();
        remark.before.heap.used - remark.after.heap.used
    };
    assert_eq!((freed_at_remark("big = null;", ""), freed_at_remark("", "big = null;")), (Bytes::mib(21), Bytes::ZERO));
}

#[test]
fn the_map_adds_up_and_candidates_are_ranked_by_garbage() {
    for &jdk in Jdk::VARIANTS {
        let run = play(SESSIONS, jdk, "-XX:+UseG1GC -Xms256m -Xmx320m -Xmn48m");
        let (mut replay, mut most_ranked) = (Replay::new(run.clone()), 0);
        for at in run.timeline.pauses.iter().flat_map(|pause| [pause.at, pause.at + Time::from_millis(1)]) {
            replay.seek(at);
            let (scene, mut ranked) = (replay.scene(), Vec::new());
            let regions = scene.regions.unwrap().regions;
            assert_eq!(regions.iter().map(|region| region.used).sum::<Bytes>(), scene.occupancy.heap.used);
            let committed = regions.iter().filter(|region| region.role != Role::Uncommitted).count();
            assert_eq!(Bytes::mib(committed as u64), scene.occupancy.heap.capacity);
            for region in regions.iter().filter(|region| region.selection == Selection::Candidate) {
                let Some(RegionVerdict::Ranked { rank, garbage, .. }) = region.verdict else { panic!("{region:?}") };
                assert!(garbage > Bytes::mib(1) * 15 / 100);
                ranked.push((rank, garbage));
            }
            ranked.sort();
            assert!(ranked.is_sorted_by(|a, b| a.1 >= b.1), "{ranked:?}");
            most_ranked = most_ranked.max(ranked.len());
        }
        assert!(most_ranked > 20, "JDK {jdk}");
    }
}

#[test]
fn each_mixed_flag_has_its_effect() {
    let mixed = |flags: &str| {
        let flags = format!("-XX:+UseG1GC -Xms256m -Xmx256m -XX:+UnlockExperimentalVMOptions {flags}");
        let run = play(SESSIONS, Jdk::V11, &flags);
        let taken = |why| if let G1Reason::Mixed { taken, .. } = why { Some(taken) } else { None };
        reasons(&run.timeline.pauses).filter_map(taken).max().unwrap_or(0)
    };
    assert!(mixed("-Xmn48m -XX:G1MixedGCCountTarget=2") > 3 * mixed("-Xmn48m"));
    assert_eq!(mixed("-Xmn48m -XX:G1HeapWastePercent=90"), 0);
    assert_eq!(mixed("-Xmn48m -XX:G1MixedGCLiveThresholdPercent=0"), 0);
    // 10% and 6% of 256 regions, rounded up.
    assert_eq!([mixed(""), mixed("-XX:G1OldCSetRegionThresholdPercent=6")], [26, 16]);
}

#[test]
fn a_full_collection_keeps_the_free_share_within_its_limits() {
    // On real JVMs, 32 occupied regions gave a heap of 107 MB, and 102 gave 170 MB.
    for (regions, initial, to, goal) in [(32, 400, 107, HeapGoal::MaxFree), (102, 128, 170, HeapGoal::MinFree)] {
        let code = format!("byte[] kept = new byte[({regions} - 1 << 20) - 100]; System.gc();");
        let run = g1(&code, Jdk::V21, &format!("-Xshare:off -Xms8m -XX:InitialHeapSize={initial}m -Xmx1g"));
        let resized = G1Reason::HeapResized { from: Bytes::mib(initial), to: Bytes::mib(to), goal };
        let told: Vec<_> = reasons(&run.timeline.pauses).collect();
        assert!(told.contains(&resized), "{told:?}");
    }
}

#[test]
fn requests_start_a_cycle_and_no_full_collection() {
    let classes = r#"duration: "25s", sites: [
        (name: "proxies", rate: "2MB/s", object_size: "4KB", lifetime: Fixed("1s"), memory: Metaspace)]"#;
    for (run, cause) in [
        (g1("System.gc();", Jdk::V17, "-XX:+ExplicitGCInvokesConcurrent"), Cause::SystemGc),
        (g1("Thread.sleep(1500);", Jdk::V21, "-XX:G1PeriodicGCInterval=1000"), Cause::G1Periodic),
        (play(classes, Jdk::V21, "-XX:+UseG1GC"), Cause::MetadataThreshold),
    ] {
        let steps: Vec<_> = run.timeline.pauses.iter().take(3).filter_map(|pause| pause.step).collect();
        assert_eq!(steps, [CycleStep::ConcurrentStart, CycleStep::Remark, CycleStep::Cleanup]);
        assert_eq!((run.timeline.pauses[0].cause, count(&run, PauseKind::Full)), (cause, 0));
    }
}

#[test]
fn flags_that_displace_others_are_noted() {
    let notes = |flags: &str| {
        let line = CommandLine::parse(&format!("-XX:+UseG1GC -Xmx1g {flags}"));
        jvm::resolve(&line, Jdk::V21, Machine::default()).unwrap().notes
    };
    let by = Flag::NewSize;
    assert_eq!(
        notes("-Xmn64m -XX:NewRatio=3"),
        [Note::PauseGoalOff { by }, Note::Displaced { flag: Flag::NewRatio, by }]
    );
    assert_eq!(notes("-Xmn2g"), [Note::PauseGoalOff { by }, Note::YoungFillsHeap]);
    assert_eq!(notes("-XX:NewRatio=3"), [Note::PauseGoalOff { by: Flag::NewRatio }]);
    assert_eq!(notes("-XX:InitiatingHeapOccupancyPercent=30"), [Note::ThresholdAdapts]);
    assert_eq!(notes("-XX:NewSize=64m -XX:MaxGCPauseMillis=50"), []);
}

#[test]
fn the_samples_do_what_their_notes_say() {
    let mixed = run_sample("mixed-collections", "");
    let hurried = run_sample("mixed-collections", " -XX:G1MixedGCCountTarget=2");
    assert!(count(&mixed, PauseKind::Full) == 0 && count(&mixed, PauseKind::Mixed) > count(&hurried, PauseKind::Mixed));
    let late = run_sample("mixed-collections", " -XX:InitiatingHeapOccupancyPercent=95");
    assert!(count(&late, PauseKind::Full) > 0);

    let [large, ordinary] = ["", " -XX:G1HeapRegionSize=2m"].map(|flags| run_sample("humongous-allocation", flags));
    let caused = |run: &Run| run.timeline.pauses.iter().filter(|pause| pause.cause == Cause::G1Humongous).count();
    assert!(caused(&large) > 5 && caused(&ordinary) == 0);

    let [tight, easy] = ["", " -XX:MaxGCPauseMillis=200"].map(|flags| run_sample("tight-pause-goal", flags));
    let [often, seldom] = [&tight, &easy].map(|run| run.timeline.statistics(Time::ZERO..=Time::MAX));
    assert!(often.young > 3 * seldom.young && often.total_pause > seldom.total_pause && often.p50 < seldom.p50);

    for (run, &language) in
        [mixed, late, large, tight].iter().flat_map(|run| Language::VARIANTS.iter().map(move |it| (run, it)))
    {
        for reason in run.timeline.pauses.iter().flat_map(|pause| &pause.reasons) {
            let sentence = Text::new(language).reason(reason);
            assert!(!sentence.contains(['{', '$']) && !sentence.starts_with("g1-"), "{sentence}");
        }
    }
}
