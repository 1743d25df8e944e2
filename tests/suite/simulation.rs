//! Recording and replaying whole programs.

use crate::low_pause::MODES;
use fastrand::Rng;
use std::ops::ControlFlow;
use std::sync::Arc;
use tenure::heap::{Move, Step};
use tenure::jvm::Jdk;
use tenure::simulation::{
    Inputs, Intervention, Keep, Limit, LimitReached, Outcome, Refusal, Replay, Run, Source, record,
};
use tenure::timeline::{Caller, PauseKind, Reason, Space};
use tenure::units::{Bytes, Time};

const CMS: &str = "-XX:+UseConcMarkSweepGC";
const CHURN: &str = "
    List<byte[]> kept = new ArrayList<>();
    Random random = new Random(3);
    for (int i = 0; i < 3000; i++) {
        kept.add(new byte[random.nextInt(40_000)]);
        if (kept.size() > 300) kept.remove(random.nextInt(300));
        if (i % 100 == 0) Thread.sleep(5);
    }
    System.out.println(kept.size());";

pub fn inputs(code: &str, flags: &str) -> Inputs {
    Inputs { flags: flags.to_owned(), ..Inputs::new(Source::Java { code: code.to_owned(), method: None }) }
}

pub fn try_run(inputs: &Inputs) -> Result<Run, Refusal> {
    record(inputs, Keep::Checkpoints, &mut |_| ControlFlow::Continue(()))
}

pub fn run(inputs: &Inputs) -> Arc<Run> {
    Arc::new(try_run(inputs).unwrap())
}

fn churn(collector: &str) -> Inputs {
    let interventions = [7, 60].map(|millis| Intervention::PerformGc { at: Time::from_millis(millis) }).into();
    let jdk = if collector == CMS { Jdk::V11 } else { Jdk::V21 };
    Inputs { interventions, jdk, ..inputs(CHURN, &format!("{collector} -Xms8m -Xmx24m")) }
}

#[test]
fn a_run_repeats_exactly() {
    for collector in ["-XX:+UseSerialGC", "-XX:+UseParallelGC", CMS, "-XX:+UseG1GC"].into_iter().chain(MODES) {
        let (first, second) = (run(&churn(collector)), run(&churn(collector)));
        assert!(first.timeline.pauses.len() > 10);
        assert_eq!((&first.timeline, &first.stdout), (&second.timeline, &second.stdout));
    }
}

#[test]
fn a_seek_gives_the_same_heap_from_wherever_it_starts() {
    ["-XX:+UseParallelGC", CMS, "-XX:+UseG1GC"].into_iter().chain(MODES).for_each(seek_at_random);
}

fn seek_at_random(collector: &str) {
    let run = run(&churn(collector));
    let (mut wandering, mut random) = (Replay::new(run.clone()), Rng::with_seed(4));
    for _ in 0..40 {
        let pause = random.choice(&run.timeline.pauses).unwrap().at;
        let anywhere = run.timeline.end.scaled(random.f64());
        let at = random.choice([pause, pause - Time::TICK, anywhere]).unwrap();
        let mut fresh = Replay::new(run.clone());
        fresh.seek(at);
        wandering.seek(at);
        assert_eq!(wandering.scene(), fresh.scene());
        assert_eq!(wandering.graph(), fresh.graph());
        assert_eq!(fresh.scene().pauses, run.timeline.pauses.partition_point(|pause| pause.at <= at));
    }
}

#[test]
fn a_seek_to_a_pause_shows_what_it_left() {
    let run = run(&churn("-XX:+UseSerialGC"));
    let mut replay = Replay::new(run.clone());
    for same_instant in run.timeline.pauses.chunk_by(|a, b| a.at == b.at) {
        let pause = same_instant.last().unwrap();
        replay.seek(pause.at);
        assert_eq!(replay.scene().occupancy.old, pause.after.old);
    }
}

#[test]
fn steps_go_through_the_lines_and_back() {
    let code = "int a = 1;\nbyte[] b = new byte[1 << 20];\nThread.sleep(10);\nSystem.gc();\nb = null;";
    let mut replay = Replay::new(run(&inputs(code, "-XX:+UseSerialGC")));
    let mut lines = vec![replay.scene().line];
    for _ in 0..4 {
        replay.next_statement().unwrap();
        lines.push(replay.scene().line);
    }
    for _ in 0..4 {
        replay.previous_statement().unwrap();
        lines.push(replay.scene().line);
    }
    assert_eq!(lines, [1, 2, 3, 4, 5, 4, 3, 2, 1].map(Some));
}

#[test]
fn perform_gc_happens_when_it_was_pressed() {
    let run = run(&churn("-XX:+UseSerialGC"));
    let pressed = run.timeline.pauses.iter().filter(|pause| pause.reasons[0] == Reason::Requested(Caller::Person));
    let found: Vec<_> = pressed.map(|pause| (pause.at.millis().round(), pause.kind)).collect();
    assert_eq!(found, [(7.0, PauseKind::Full), (60.0, PauseKind::Full)]);
}

#[test]
fn an_objects_life_follows_the_tenuring_threshold() {
    let code = "int rounds = 600;\nbyte[] old = new byte[77_000];\nfor (int i = 0; i < rounds; i++) { byte[] junk = new byte[64 << 10]; }";
    let run = run(&inputs(code, "-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m -XX:MaxTenuringThreshold=2"));
    let mut replay = Replay::new(run.clone());
    replay.seek(run.timeline.pauses[0].at);
    let array = replay.graph().nodes().find(|node| node.size == Bytes::new(77_016)).unwrap();
    let life = run.life(array.serial, run.timeline.end);
    let moved = |from, to, age, why| Step::Moved { from, to, age, why };
    assert_eq!(
        life.iter().map(|event| (event.line, event.pause, event.what)).collect::<Vec<_>>(),
        [
            (Some(2), None, Step::Allocated(Space::Eden)),
            (None, Some(0), moved(Space::Eden, Space::Survivor, 1, Move::Survived)),
            (None, Some(1), moved(Space::Survivor, Space::Survivor, 2, Move::Survived)),
            (None, Some(2), moved(Space::Survivor, Space::Old, 2, Move::ReachedAge)),
        ]
    );
}

#[test]
fn an_endless_loop_stops_at_the_limit_and_can_go_on() {
    let mut endless = inputs("while (true) Thread.sleep(1000);", "-XX:+UseSerialGC");
    assert_eq!(run(&endless).outcome, Outcome::Limit(LimitReached::Time(Limit::TIME)));
    endless.limit = endless.limit.extended();
    assert_eq!(run(&endless).timeline.end, Limit::TIME * 2);
}
