//! What the soak has found, and the limits that keep a run short.

use crate::simulation::{inputs, run, try_run};
use crate::workloads::play;
use tenure::jvm::{FlagError, Jdk};
use tenure::simulation::{Inputs, Limit, LimitReached, Outcome, Refusal, Replay};
use tenure::timeline::{RegionMap, Role};
use tenure::units::{Bytes, Time};

fn service(duration: &str, resident: &str, rate: &str, size: &str, lifetime: &str) -> String {
    format!(
        r#"duration: "{duration}", resident: "{resident}",
        sites: [(name: "site", rate: "{rate}", object_size: "{size}", lifetime: {lifetime})]"#
    )
}

#[test]
fn the_map_of_a_huge_heap_is_a_sample_in_proportion() {
    let fields = service("3h", "4TB", "1MB/s", "1KB", "Forever");
    for collector in ["G1", "Z", "Shenandoah"] {
        let mut replay = Replay::new(play(&fields, Jdk::V21, &format!("-XX:+Use{collector}GC -Xms16t -Xmx16t")));
        replay.seek(Time::MAX);
        let map = replay.scene().regions.unwrap();
        assert_eq!(map.regions.len(), RegionMap::MOST);
        assert_eq!(map.region_size * (map.stride * map.regions.len()) as u64, Bytes::gib(16 << 10));
        let is_used = |&index: &usize| !matches!(map.regions[index].role, Role::Free | Role::Uncommitted);
        let used: Vec<_> = (0..map.regions.len()).filter(is_used).collect();
        assert!((0.24..0.26).contains(&(used.len() as f64 / map.regions.len() as f64)), "{collector}");
        assert_eq!(replay.region(used[used.len() / 2]).unwrap().contents[0].name, "resident", "{collector}");
    }
}

#[test]
fn addresses_reach_to_the_end_of_the_largest_heap() {
    let fields = service("102400s", "0B", "1GB/s", "1KB", "Forever");
    let run = play(&fields, Jdk::V21, "-XX:+UseSerialGC -Xms128t -Xmx128t -Xmn2t");
    let (start, end) = (run.timeline.samples[0].occupancy, run.timeline.samples.last().unwrap().occupancy);
    assert_eq!(run.outcome, Outcome::Completed);
    assert!(((end.heap.used - start.heap.used).share_of(Bytes::gib(100 << 10)) - 1.0).abs() < 0.01);
}

#[test]
fn a_workload_that_does_little_but_collect_stops() {
    let day = tenure::session::open("benches/service-day.ron".as_ref(), None).unwrap().session.inputs;
    let thrashing = run(&Inputs { flags: "-XX:+UseG1GC -Xmx1536m".to_owned(), ..day });
    assert_eq!(thrashing.outcome, Outcome::Limit(LimitReached::Thrashing(Limit::STREAK)));
    let last_minute = thrashing.timeline.end - Time::from_secs(60)..=Time::MAX;
    assert!(thrashing.timeline.statistics(last_minute).throughput < 0.2 && thrashing.outcome.can_continue());
}

#[test]
fn a_heap_of_millions_of_large_objects_stops_at_a_limit() {
    let code = "List<byte[]> all = new ArrayList<>(); while (true) all.add(new byte[600_000]);";
    let flags = "-XX:+UseG1GC -XX:G1HeapRegionSize=1m -Xms16t -Xmx16t";
    let fields = service("1d", "0B", "1GB/s", "600KB", "Forever");
    for run in [run(&inputs(code, flags)), play(&fields, Jdk::V21, flags)] {
        assert_eq!(run.outcome, Outcome::Limit(LimitReached::Pieces));
        assert!(!run.outcome.can_continue());
    }
}

#[test]
fn a_replay_has_no_pauses_beyond_a_limit_that_a_statement_oversteps() {
    let code = "while (true) { byte[] large = new byte[1 << 30]; }";
    let limit = Limit { until: Some(Time::from_millis(900)), ..Limit::default() };
    let run = run(&Inputs { limit, ..inputs(code, "-XX:+UseZGC -Xmx16g -XX:ZCollectionInterval=0.001") });
    let mut replay = Replay::new(run.clone());
    replay.seek(Time::MAX);
    assert_eq!((Some(run.timeline.end), replay.scene().pauses), (limit.until, run.timeline.pauses.len()));
}

#[test]
fn absurd_values_that_a_jdk_lets_through_are_refused_or_run() {
    let on_8 = |flags: &str| try_run(&Inputs { jdk: Jdk::V8, ..inputs("System.gc();", flags) });
    assert!(matches!(on_8("-XX:+UseSerialGC -XX:OldSize=9000t"), Err(Refusal::Flags(FlagError::TooLarge { .. }))));
    assert_eq!(on_8(&format!("-XX:+UseG1GC -XX:G1ReservePercent={}", u64::MAX)).unwrap().outcome, Outcome::Completed);
}

#[test]
fn samples_stay_few_though_every_object_goes_straight_to_old() {
    let code = "for (int i = 0; i < 500_000; i++) { byte[] junk = new byte[16]; }";
    let run = run(&inputs(code, "-XX:+UseSerialGC -Xms256m -Xmx256m -XX:-UseTLAB -XX:PretenureSizeThreshold=24"));
    assert!(run.timeline.samples.len() < 250_000);
    assert!(run.timeline.samples.last().unwrap().occupancy.old.unwrap().used >= Bytes::new(32 * 500_000));
}

#[test]
fn a_direct_buffer_does_not_wait_tick_by_tick_for_room_in_eden() {
    // Its 136 bytes in the heap leave a rest of Eden that takes hours to fill at this rate.
    let fields = service("30d", "0B", "1MB/s", "100MB", r#"Fixed("1s"), memory: Direct"#);
    let run = play(&fields, Jdk::V21, "-XX:+UseSerialGC -Xmx8m -Xmn2m -XX:MaxDirectMemorySize=100t");
    assert_eq!(run.outcome, Outcome::Completed);
    assert!(!run.timeline.pauses.is_empty());
}

#[test]
fn shenandoah_gives_up_on_an_allocation_however_high_its_threshold() {
    let flags =
        "-XX:+UseShenandoahGC -Xmx32m -XX:+UnlockExperimentalVMOptions -XX:ShenandoahFullGCThreshold=4000000000";
    let run = run(&inputs("byte[] large = new byte[64 << 20];", flags));
    assert!(matches!(run.outcome, Outcome::OutOfMemory { .. }) && run.timeline.pauses.len() < 20);
}
