//! ZGC and Shenandoah, against recordings of real JVMs and against their rules worked out by hand.

use crate::simulation::{inputs, run};
use crate::workloads::play;
use std::sync::Arc;
use tenure::jvm::Jdk;
use tenure::session::samples;
use tenure::simulation::{Inputs, Outcome, Replay, Run};
use tenure::text::{Language, Text};
use tenure::timeline::{
    Cause, CycleStep, Figure, PauseKind, Reason, Selection, ShenandoahReason, StallKind, ZgcReason,
};
use tenure::units::{Bytes, Time};

/// ZGC with one generation and with two, and Shenandoah, on JDK 21.
pub const MODES: [&str; 3] = ["-XX:+UseZGC", "-XX:+UseZGC -XX:+ZGenerational", "-XX:+UseShenandoahGC"];
const BUSY: &str = r#"duration: "20s", resident: "40MB", sites: [
    (name: "requests", rate: "180MB/s", object_size: "2KB", lifetime: Exponential("30ms")),
    (name: "cache", rate: "20MB/s", object_size: "4KB", lifetime: Fixed("2s"))]"#;

fn stalls(run: &Run, kind: StallKind) -> bool {
    run.timeline.stalls.iter().any(|stall| stall.kind == kind)
}

fn degenerates(run: &Run) -> bool {
    run.timeline.pauses.iter().any(|pause| pause.step == Some(CycleStep::Degenerated))
}

/// The start of a real log of `Flood.java`, and the model's run with the JDK and the flags on its first line.
fn flood(name: &str) -> (String, Arc<Run>) {
    let read =
        |file| std::fs::read_to_string(format!("{}/tests/recorded/low-pause/{file}", env!("CARGO_MANIFEST_DIR")));
    let log = read(format!("{name}.log")).unwrap();
    let (jdk, flags) = log.lines().next().unwrap().trim_start_matches("# JDK ").split_once(':').unwrap();
    let mut inputs = inputs(&read("Flood.java".into()).unwrap(), flags);
    (inputs.jdk, inputs.machine.cpus) = (Jdk::nearest(jdk.parse().unwrap()).unwrap(), 2);
    let run = run(&inputs);
    assert_eq!(run.outcome, Outcome::Completed, "{name}");
    (log, run)
}

#[test]
fn zgc_stalls_where_the_real_one_does() {
    for name in ["stall-17", "stall-25", "roomy-17", "roomy-25"] {
        let (log, run) = flood(name);
        assert_eq!(stalls(&run, StallKind::Allocation), log.contains("Allocation Stall (main)"), "{name}");
        assert!(run.timeline.pauses.iter().all(|pause| pause.length < Time::from_millis(1)));
    }
}

#[test]
fn shenandoah_degenerates_where_the_real_one_does() {
    for name in ["degenerated-17", "degenerated-25", "paced-17"] {
        let (log, run) = flood(name);
        assert_eq!(degenerates(&run), log.contains("Pause Degenerated GC"), "{name}");
        assert_eq!(stalls(&run, StallKind::Pacing), !log.contains("-ShenandoahPacing"), "{name}");
    }
}

#[test]
fn the_samples_show_what_their_notes_say() {
    let sample = |id, more: &str| {
        let mut inputs = samples().iter().find(|sample| sample.id == id).unwrap().session().inputs;
        inputs.flags += more;
        run(&inputs)
    };
    assert!(stalls(&sample("allocation-stall", ""), StallKind::Allocation));
    assert!(sample("allocation-stall", " -Xmx1g").timeline.stalls.is_empty());
    assert!(degenerates(&sample("degenerated-collection", "")));
    let paced = sample("degenerated-collection", " -XX:+ShenandoahPacing");
    assert!(stalls(&paced, StallKind::Pacing) && !degenerates(&paced));
}

/// In a 1 GB heap small pages have 2 MB, medium ones 32 MB, and objects above 4 MB get their own.
#[test]
fn zgc_counts_whole_pages() {
    for (kib, grows_by) in [(255, 0), (257, 32), (4095, 32), (4097, 6)] {
        let code = format!(
            "Runtime r = Runtime.getRuntime(); long free = r.freeMemory(); byte[] a = new byte[{kib} << 10]; System.out.print((free - r.freeMemory()) >> 20);"
        );
        assert_eq!(run(&inputs(&code, "-XX:+UseZGC -Xms1g -Xmx1g")).stdout, grows_by.to_string(), "{kib} KB");
    }
}

#[test]
fn the_first_cycles_start_at_the_documented_usage() {
    let starts = |flags: &str, step| {
        let run = play(BUSY, Jdk::V21, &format!("{flags} -Xms1000m -Xmx1000m"));
        let starts = run.timeline.pauses.iter().filter(|pause| pause.step == Some(step));
        starts.take(3).map(|pause| ((pause.before.heap.used.get() >> 20) + 5) / 10).collect::<Vec<_>>()
    };
    assert_eq!(starts(MODES[1], CycleStep::MarkStart), [10, 20, 30]);
    // 70% is free, and 5% is reserved.
    assert_eq!(starts(MODES[2], CycleStep::InitMark), [25; 3]);
}

#[test]
fn memory_comes_free_beside_the_program_and_every_pause_is_explained() {
    for mode in MODES {
        let run = play(BUSY, Jdk::V21, &format!("{mode} -Xms256m -Xmx256m"));
        let timeline = &run.timeline;
        assert!(timeline.pauses.iter().all(|pause| pause.kind == PauseKind::Other && pause.before == pause.after));
        let changes = timeline.samples.windows(2).map(|pair| pair[0].occupancy.heap.used - pair[1].occupancy.heap.used);
        // 4,040 MB is allocated, and at most a heapful is left.
        let freed = changes.sum::<Bytes>().get() >> 20;
        assert!((4040 - 256..4400).contains(&freed), "{mode}: {freed}");
        assert!(timeline.phases.is_sorted_by_key(|phase| phase.end));
        assert!(timeline.phases.iter().all(|phase| phase.cpu > Some(Time::ZERO)));
        for pause in &timeline.pauses {
            assert!(!pause.reasons.is_empty(), "{pause:?}");
            for (reason, language) in
                pause.reasons.iter().flat_map(|it| [(it, Language::English), (it, Language::Chinese)])
            {
                assert!(Text::new(language).reason(reason).ends_with(['.', '。']), "{reason:?}");
            }
        }
    }
}

#[test]
fn the_map_shows_the_chosen_regions_with_their_verdicts() {
    for mode in MODES {
        let run = play(BUSY, Jdk::V21, &format!("{mode} -Xms256m -Xmx256m"));
        let chooses = |reason: &Reason| {
            matches!(
                reason,
                Reason::Zgc(ZgcReason::Selected { pages: 1.., .. })
                    | Reason::Shenandoah(ShenandoahReason::Chosen { regions: 1.., .. })
            )
        };
        let pause = run.timeline.pauses.iter().filter(|pause| pause.reasons.iter().any(chooses)).nth(8).unwrap();
        let mut replay = Replay::new(run.clone());
        replay.seek(pause.at);
        let map = replay.scene().regions.unwrap();
        let chosen: Vec<_> = map.regions.iter().filter(|region| region.selection == Selection::Chosen).collect();
        assert!(!chosen.is_empty() && chosen.iter().all(|region| region.verdict.is_some()), "{mode}");
    }
}

/// A real JVM logs "Max CSet: 10922K" for this heap.
#[test]
fn shenandoah_copies_no_more_than_its_budget() {
    let run = play(BUSY, Jdk::V21, "-XX:+UseShenandoahGC -Xms256m -Xmx256m");
    let copied = run.timeline.pauses.iter().flat_map(|pause| &pause.reasons).filter_map(|reason| match reason {
        Reason::Shenandoah(ShenandoahReason::Evacuated { bytes }) => Some(bytes.get() >> 10),
        _ => None,
    });
    assert!((10_000..=10_923).contains(&copied.max().unwrap()));
}

#[test]
fn a_sleeping_program_is_collected_every_five_minutes() {
    let code =
        "byte[] a; for (int i = 0; i < 600; i++) { a = new byte[100_000]; Thread.sleep(5); } Thread.sleep(3_300_000);";
    for mode in MODES {
        let run = run(&inputs(code, &format!("{mode} -Xmx64m")));
        let starts = |step| matches!(step, CycleStep::MarkStart | CycleStep::InitMark);
        let late =
            run.timeline.pauses.iter().filter(|pause| pause.at > Time::from_secs(60) && pause.step.is_some_and(starts));
        assert!((10..=11).contains(&late.count()), "{mode}");
    }
}

#[test]
fn soft_references_go_before_memory_runs_out() {
    let code = "List<Object> all = new ArrayList<>();
        for (int i = 0; i < 1000; i++) all.add(new java.lang.ref.SoftReference<>(new byte[200_000]));
        System.out.print(all.size());
        while (true) all.add(new byte[200_000]);";
    for mode in MODES {
        let run = run(&Inputs { jdk: Jdk::V21, ..inputs(code, &format!("{mode} -Xmx32m")) });
        assert_eq!(
            (run.stdout.as_str(), &run.outcome),
            ("1000", &Outcome::OutOfMemory { message: "Java heap space".into() })
        );
    }
}

#[test]
fn a_filling_metaspace_starts_cycles_that_unload_classes() {
    let fields = r#"duration: "10min", sites: [
        (name: "proxies", rate: "1MB/s", object_size: "4KB", lifetime: Fixed("1s"), memory: Metaspace)]"#;
    for mode in MODES {
        let run = play(fields, Jdk::V21, &format!("{mode} -Xmx256m -XX:MaxMetaspaceSize=64m"));
        assert_eq!(run.outcome, Outcome::Completed, "{mode}");
        assert!(run.timeline.pauses.iter().any(|pause| pause.cause == Cause::MetadataThreshold), "{mode}");
    }
}

#[test]
fn what_shenandoah_copies_is_not_allocation() {
    let run = play(BUSY, Jdk::V21, "-XX:+UseShenandoahGC -Xms160m -Xmx160m");
    let rate = run.timeline.figures(Time::from_secs(1)..=run.timeline.end).get(Figure::AllocationRate).unwrap();
    let sites = Bytes::mib(180 + 20).as_f64();
    assert!((rate / sites - 1.0).abs() < 0.02, "{rate} against {sites}");
}
