//! CMS against recordings of JDK 8 in `tests/recorded/cms`, and against what its flags promise.

use crate::simulation::{inputs, run};
use std::sync::Arc;
use tenure::jvm::{Jdk, Machine};
use tenure::simulation::{Inputs, Outcome, Replay, Run, Source};
use tenure::text::{Language, Text};
use tenure::timeline::{CycleStep, Pause, PauseKind, PhaseKind, PrecleanEnd, Reason};
use tenure::units::{Bytes, Time};

macro_rules! recorded {
    ($file:literal) => {
        include_str!(concat!("../recorded/cms/", $file))
    };
}

macro_rules! count {
    ($run:expr, $reason:pat) => {
        $run.timeline.pauses.iter().flat_map(|pause| &pause.reasons).filter(|reason| matches!(reason, $reason)).count()
    };
}

const SERVICE: &str = r#"Workload(name: "Service", duration: "600s", resident: "100MB", sites: [
    (name: "requests", rate: "100MB/s", object_size: "256B", lifetime: Exponential("50ms")),
    (name: "batches", rate: "4MB/s", object_size: "4KB", lifetime: Fixed("20s")),
    (name: "sessions", rate: "1MB/s", object_size: "1KB", lifetime: Exponential("60s")),
])"#;
const SERVICE_FLAGS: &str = "-XX:+UseConcMarkSweepGC -Xms800m -Xmx800m -Xmn200m";

fn on_jdk_8(inputs: Inputs) -> Arc<Run> {
    let run = run(&Inputs { jdk: Jdk::V8, machine: Machine { cpus: 4, ..Machine::default() }, ..inputs });
    for reason in run.timeline.pauses.iter().take(200).flat_map(|pause| &pause.reasons) {
        for sentence in [Language::English, Language::Chinese].map(|language| Text::new(language).reason(reason)) {
            assert!(!sentence.contains(['{', '$']) && !sentence.starts_with("why-"), "{sentence}");
        }
    }
    run
}

fn program(code: &str, flags: &str) -> Arc<Run> {
    on_jdk_8(inputs(code, flags))
}

fn workload(text: &str, flags: &str) -> Arc<Run> {
    on_jdk_8(Inputs { flags: flags.to_owned(), ..Inputs::new(Source::Workload(ron::from_str(text).unwrap())) })
}

fn service(flags: &str) -> Arc<Run> {
    workload(SERVICE, &format!("{SERVICE_FLAGS} {flags}"))
}

fn of_kind(run: &Run, kind: PauseKind) -> Vec<&Pause> {
    run.timeline.pauses.iter().filter(|pause| pause.kind == kind).collect()
}

fn first(run: &Run, step: CycleStep) -> &Pause {
    run.timeline.pauses.iter().find(|pause| pause.step == Some(step)).unwrap()
}

/// Holds the old generation after `pause` against the "before->after" that follows `label` in a log.
fn assert_old_after(pause: &Pause, log: &str, label: &str) {
    let after = log.split_once(label).unwrap().1.split_once("->").unwrap().1.split_once('K').unwrap().0;
    let model = pause.after.old.unwrap().used.get() >> 10;
    assert!(model.abs_diff(after.parse().unwrap()) < 64, "{model}K against {after}K");
}

#[test]
fn a_late_cycle_is_a_concurrent_mode_failure() {
    let (code, flags) = (recorded!("LateCycle.java"), recorded!("LateCycle.flags"));
    let late = program(code, flags);
    let [full] = of_kind(&late, PauseKind::Full)[..] else { panic!("{:?}", late.timeline.pauses) };
    assert!(full.reasons.contains(&Reason::ConcurrentModeFailure { phase: PhaseKind::AbortablePreclean }));
    assert_old_after(full, recorded!("LateCycle.log"), "(concurrent mode failure)");
    assert_eq!(late.timeline.cycles(), 0);

    assert!(recorded!("LateCycle-control.log").contains("abort preclean due to time"));
    let rested = program(&code.replace("= 3000", "= 8000"), flags);
    assert_eq!(count!(rested, Reason::PrecleanEnded(PrecleanEnd::TimedOut)), 1);
    assert!(of_kind(&rested, PauseKind::Full).is_empty());
}

#[test]
fn promotion_fails_in_a_half_empty_but_fragmented_old_generation() {
    let (code, flags) = (recorded!("Fragments.java"), recorded!("Fragments.flags"));
    let scattered = program(code, flags);
    let [.., young, full] = &scattered.timeline.pauses[..] else { panic!() };
    assert!(young.before.old.unwrap().fill() < 0.5);
    assert!(matches!(young.reasons[1..], [Reason::PromotionFailed { .. }, Reason::Fragmented { .. }, ..]));
    assert_old_after(full, recorded!("Fragments.log"), "[CMS: ");
    assert_eq!(count!(scattered, Reason::ConcurrentModeFailure { .. }), 0);

    let mut replay = Replay::new(scattered.clone());
    replay.seek(young.at - Time::TICK);
    let map = replay.scene().old_map.unwrap();
    // 18 arrays died, and the top of Old was never used.
    assert_eq!((map.chunks, map.largest_free.get() >> 20), (19, 3));
    let mean = map.cells.iter().sum::<f32>() / map.cells.len() as f32;
    assert!((f64::from(mean) - young.before.old.unwrap().fill()).abs() < 1e-3);
    replay.seek(full.at);
    assert_eq!(replay.scene().old_map.unwrap().chunks, 1);

    assert!(!recorded!("Fragments-control.log").contains("promotion failed"));
    let in_one_piece = program(&code.replace("RUN = 1;", "RUN = 18;"), flags);
    assert!(of_kind(&in_one_piece, PauseKind::Full).is_empty());
}

#[test]
fn jdk_8_can_sweep_in_place_of_compacting() {
    let (code, flags) = (recorded!("LateCycle.java"), recorded!("LateCycle.flags").trim());
    for (more, is_always) in [("-XX:-UseCMSCompactAtFullCollection", true), ("-XX:CMSFullGCsBeforeCompaction=1", false)]
    {
        let run = program(code, &format!("{flags} {more}"));
        let [full] = of_kind(&run, PauseKind::Full)[..] else { panic!("{more}") };
        let freed = full.before.old.unwrap().used - full.after.old.unwrap().used;
        assert!(full.reasons.contains(&Reason::SweptInPause { freed, is_always }));
        assert_eq!((freed.get() >> 20, full.after.eden), (32, full.before.eden));
    }
}

#[test]
fn a_cycle_goes_through_its_phases_and_only_the_sweep_frees() {
    use PhaseKind::{AbortablePreclean, Mark, Preclean, Reset, Sweep};
    let run = service("");
    let phases = &run.timeline.phases[..5];
    assert!(phases.iter().map(|phase| phase.kind).eq([Mark, Preclean, AbortablePreclean, Sweep, Reset]));
    assert!(phases.windows(2).all(|pair| pair[0].start < pair[0].end && pair[0].end == pair[1].start));
    assert_eq!(first(&run, CycleStep::InitialMark).at, phases[0].start);
    assert_eq!(first(&run, CycleStep::Remark).at, phases[3].start);
    assert!(of_kind(&run, PauseKind::Other).iter().all(|pause| pause.before.heap == pause.after.heap));
    let old_at = |at| run.timeline.occupancy_at(at).unwrap().old.unwrap().used;
    assert!(old_at(phases[3].end) + Bytes::mib(20) < old_at(phases[3].start));
    assert!(of_kind(&run, PauseKind::Full).is_empty());
}

#[test]
fn the_first_cycle_starts_at_half_unless_only_occupancy_counts() {
    let fill = |flags| first(&service(flags), CycleStep::InitialMark).before.old.unwrap().fill();
    assert!((0.5..0.53).contains(&fill("-XX:CMSInitiatingOccupancyFraction=80")));
    assert!((0.8..0.83).contains(&fill("-XX:CMSInitiatingOccupancyFraction=80 -XX:+UseCMSInitiatingOccupancyOnly")));
}

#[test]
fn flags_shorten_the_remark_and_the_marking() {
    let remark = |flags| first(&service(flags), CycleStep::Remark).length;
    assert!(remark("-XX:+CMSScavengeBeforeRemark") < remark(""));
    assert!(remark("") * 2 < remark("-XX:-CMSParallelRemarkEnabled"));
    let [one, two] = ["-XX:ConcGCThreads=1", "-XX:ConcGCThreads=2"].map(|flags| service(flags).timeline.phases[0]);
    assert!(((one.end - one.start).share_of(two.end - two.start) - 2.0).abs() < 0.1);
    assert_eq!(one.cpu, two.cpu);
}

#[test]
fn what_dies_after_marking_waits_for_the_next_cycle() {
    let code = "byte[] young = new byte[2560 << 10];
        byte[] kept = new byte[30 << 20];
        Thread.sleep(3000);
        kept = null;
        Thread.sleep(14000);";
    let run = program(code, recorded!("LateCycle.flags"));
    let freed = run.timeline.pauses.iter().flat_map(|pause| &pause.reasons).filter_map(|reason| match reason {
        Reason::Swept { freed, .. } => Some(freed.get() >> 20),
        _ => None,
    });
    assert_eq!(freed.collect::<Vec<_>>(), [0, 30]);
}

#[test]
fn blocks_stay_few_in_a_long_run() {
    let run = workload(&SERVICE.replace("600s", "20000s"), SERVICE_FLAGS);
    assert!(run.timeline.cycles() > 100);
    let mut replay = Replay::new(run.clone());
    for tenth in 1..=10 {
        replay.seek(run.timeline.end * tenth / 10);
        let (graph, scene) = (replay.graph(), replay.scene());
        assert!(graph.node_count() < 800, "{} blocks", graph.node_count());
        let in_old = graph.nodes().filter(|node| node.space.is_some_and(|space| !space.is_young()));
        assert_eq!(in_old.map(|node| node.size).sum::<Bytes>(), scene.occupancy.old.unwrap().used);
    }
}

#[test]
fn any_workload_keeps_its_books_under_any_flags() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let text = SERVICE
            .replace("600s", "200s")
            .replace("4KB", random.choice(["64B", "4KB", "300KB", "6MB"]).unwrap())
            .replace("Exponential(\"60s\")", random.choice(["Exponential(\"60s\")", "Forever"]).unwrap());
        let switches = ["CMSScavengeBeforeRemark", "UseCMSCompactAtFullCollection", "UseCMSInitiatingOccupancyOnly"]
            .map(|name| format!("-XX:{}{name}", if random.bool() { '+' } else { '-' }));
        let (max, young) = (random.u32(220..600), random.u32(8..100));
        let flags = format!("-XX:+UseConcMarkSweepGC -Xms120m -Xmx{max}m -Xmn{young}m {}", switches.join(" "));
        let run = workload(&text, &flags);
        println!("seed {seed}: {flags}: {:?}, {} pauses", run.outcome, run.timeline.pauses.len());
        assert!(matches!(run.outcome, Outcome::Completed | Outcome::OutOfMemory { .. }));
        assert!(run.timeline.samples.is_sorted_by_key(|sample| sample.at));
        let mut replay = Replay::new(run.clone());
        replay.seek(run.timeline.end.scaled(random.f64()));
        let old = replay.scene().occupancy.old.unwrap();
        let nodes = replay.graph().nodes().collect::<Vec<_>>();
        let held: Bytes =
            nodes.iter().filter(|node| node.space.is_some_and(|space| !space.is_young())).map(|node| node.size).sum();
        assert!(held <= old.used && old.used <= old.capacity, "{held} in {old:?}");
    }
}

#[test]
fn par_new_with_serial_old_copies_in_parallel_and_compacts() {
    let flags = "-XX:+UseParNewGC -Xms800m -Xmx800m -Xmn200m";
    let run = workload(SERVICE, flags);
    let (young, full) = (of_kind(&run, PauseKind::Young)[5], of_kind(&run, PauseKind::Full)[0]);
    assert!(young.cpu.unwrap() > young.length * 3);
    assert_eq!((full.cpu, run.timeline.cycles()), (Some(full.length), 0));
}
