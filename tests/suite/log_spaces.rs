//! What follows from a log without being written in it, held against logs that also write it.

use std::fs;
use tenure::hotspot::log::{self, GcLog};
use tenure::timeline::{Cause, CycleStep, Figure, Pause, PauseKind, PhaseKind, Space};
use tenure::units::{Bytes, Time};

fn text(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/gclogs/{name}.log", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(text: &str) -> GcLog {
    log::read_text(text).unwrap().remove(0)
}

fn survivors(pause: &Pause) -> Option<Bytes> {
    pause.after.of(Space::Survivor).map(|usage| usage.used)
}

#[test]
fn derived_spaces_are_those_that_a_newer_jdk_logs() {
    for name in ["jdk21-serial-details", "jdk25-serial-details-tight", "jdk17-parallel-details-tight"] {
        let whole = text(name);
        let without: String = whole.lines().flat_map(|line| [line.split(" Eden: ").next().unwrap(), "\n"]).collect();
        let (logged, derived, mut known) = (read(&whole).timeline.pauses, read(&without).timeline.pauses, 0);
        for (logged, derived) in logged.iter().zip(&derived) {
            for (logged, derived) in [(logged.before, derived.before), (logged.after, derived.after)] {
                for space in [Space::Eden, Space::Survivor] {
                    let Some((logged, derived)) = logged.of(space).zip(derived.of(space)) else { continue };
                    assert!(logged.used.get().abs_diff(derived.used.get()) <= 2048, "{name}: {logged:?} {derived:?}");
                    known += 1;
                }
            }
        }
        assert!(known >= 20, "{name}: {known}");
    }
}

#[test]
fn jdk_8_gives_the_spaces_of_its_heap_summary_and_no_size_for_metaspace() {
    let whole = text("jdk8-serial-details-tight");
    let pauses = read(&whole).timeline.pauses;
    assert!(whole.contains("eden space 17472K") && whole.contains("from space 2176K"));
    let capacities = [Space::Eden, Space::Survivor].map(|space| pauses[0].before.of(space).unwrap().capacity);
    assert_eq!(capacities, [17472, 2176].map(Bytes::kib));
    assert_eq!((pauses[0].after.eden.unwrap().used, survivors(&pauses[0])), (Bytes::ZERO, Some(Bytes::kib(2175))));
    let metaspace = pauses.iter().find_map(|pause| pause.after.metaspace).unwrap();
    assert_eq!((metaspace.used, metaspace.capacity), (Bytes::kib(3762), Bytes::ZERO));
}

#[test]
fn an_age_table_belongs_to_the_pause_that_filled_the_survivors() {
    let log = read(
        "1.000: [GC pause (young)\nDesired survivor size 1024 bytes, new threshold 15 (max 15)\n, 0.01 secs]
2.000: [GC cleanup 9M->9M(20M), 0.001 secs]
3.000: [GC pause (young)\nDesired survivor size 1024 bytes, new threshold 1 (max 15)
- age   1:       2048 bytes,       2048 total\n, 0.01 secs]",
    );
    let ages = |pause: &Pause| pause.ages.as_ref().map(|ages| (ages.bytes[1].get(), ages.threshold));
    assert_eq!(log.timeline.pauses.iter().map(ages).collect::<Vec<_>>(), [Some((2048, 15)), None, None]);
}

#[test]
fn a_sweep_and_a_remark_hide_neither_allocation_nor_promotion() {
    // Eden takes 800K before each collection, and a sweep frees 2000K before the last.
    let log = read(
        "CommandLine flags: -XX:+UseConcMarkSweepGC
1.000: [GC (Allocation Failure) [ParNew: 800K->50K(900K), 0.0 secs] 3800K->3150K(9900K), 0.0 secs]
2.000: [GC (CMS Initial Mark) [1 CMS-initial-mark: 3100K(9000K)] 3450K(9900K), 0.0 secs]
3.000: [GC (CMS Final Remark) [YG occupancy: 850 K (900 K)][GC (CMS Final Remark) [ParNew: 850K->60K(900K), 0.0 secs] 3950K->3360K(9900K), 0.0 secs]
3.000: [1 CMS-remark: 3300K(9000K)] 3360K(9900K), 0.0 secs]
5.000: [GC (Allocation Failure) [ParNew: 860K->40K(900K), 0.0 secs] 2160K->1339K(9900K), 0.0 secs]",
    );
    let promoted: Vec<_> = log.timeline.pauses.iter().map(|pause| pause.promoted).collect();
    assert_eq!(promoted, [100, 0, 200, 0].map(|kib| Some(Bytes::kib(kib))));
    let rate = log.timeline.series(Figure::AllocationRate, Time::from_secs(5))[0].value.unwrap();
    assert_eq!((rate * 5.0 / 1024.0).round(), 1600.0);
}

#[test]
fn a_remark_on_jdk_11_keeps_what_its_young_collection_promoted() {
    let pauses = read(&text("jdk11-cms-scavenge-before-remark")).timeline.pauses;
    let remarks = pauses.iter().filter(|pause| pause.step == Some(CycleStep::Remark));
    assert!(remarks.map(|pause| pause.promoted).any(|promoted| promoted == Some(Bytes::kib(52003 - 51237))));
}

#[test]
fn old_stays_in_the_plot_where_a_remark_does_not_record_it() {
    let timeline = read(&text("jdk17-g1-details-age-safepoint")).timeline;
    let remark = timeline.pauses.iter().find(|pause| pause.step == Some(CycleStep::Remark)).unwrap();
    assert_eq!(remark.after.old, None);
    assert!(timeline.occupancy_at(remark.at).unwrap().old.unwrap().used > Bytes::mib(10));
}

#[test]
fn gc_lines_of_no_known_form_are_counted() {
    let unified = "[1.0s][info][gc] GC(0) Using 2 workers of 2 for evacuation
[1.0s][info][gc] GC(0) Nursery regions: 4->0(4)
[1.0s][info][gc] GC(0) Eden regions: many
[1.0s][debug][gc] GC(0) Anything at all
[1.0s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->1M(20M) 1.000ms";
    let classic = "1.000: [GC 9K->1K(20K), 0.001 secs]\n2.000: [Nursery 9K->1K, 0.001 secs]\nINFO: [main] ready";
    for (log, expected) in [(unified, &[2, 3][..]), (classic, &[2])] {
        let lines: Vec<_> = read(log).not_understood.examples.into_iter().map(|(line, _)| line).collect();
        assert_eq!(lines, expected);
    }
}

#[test]
fn no_break_spaces_are_spaces() {
    for whole in ["jdk8-cms-details", "jdk21-serial-details"].map(text) {
        assert!(read(&whole.replace(' ', "\u{a0}")) == read(&whole));
    }
}

#[test]
fn shenandoah_on_jdk_8_reads_the_same_with_or_without_details() {
    let brief = "1.000: [Pause Init Mark, 2.000 ms]
1.002: [Concurrent marking 40M->50M(64M), 98.000 ms]
2.000: [Pause Full 60M->20M(64M), 300.000 ms]";
    let detailed = "1.000: [Pause Init Mark, start]\n    Using 2 of 2 workers for init marking
1.002: [Pause Init Mark, 2.000 ms]\n1.002: [Concurrent marking, start]
1.100: [Concurrent marking 40M->50M(64M), 98.000 ms]
2.000: [Pause Full, start]\n2.300: [Pause Full 60M->20M(64M), 300.000 ms]";
    let (log, timeline) = (read(detailed), read(brief).timeline);
    assert_eq!((log.collector.unwrap().key(), log.not_understood.count), ("shenandoah", 0));
    assert_eq!(log.timeline, timeline);
    let [mark, full] = &timeline.pauses[..] else { panic!("{timeline:?}") };
    assert_eq!(
        (mark.step, mark.uptime, mark.cause),
        (Some(CycleStep::InitMark), Time::from_secs(1), Cause::Unrecorded)
    );
    assert_eq!(
        (full.kind, full.length, full.after.heap.used),
        (PauseKind::Full, Time::from_millis(300), Bytes::mib(20))
    );
    assert_eq!((timeline.phases[0].kind, timeline.phases[0].end), (PhaseKind::Mark, Time::from_millis(1098)));
}

#[test]
fn a_long_log_keeps_its_pauses_in_order_while_it_is_looked_at() {
    let mut reader = log::Reader::default();
    let lengths = |log: &GcLog| log.timeline.pauses.iter().map(|pause| pause.length.nanos() / 1000).collect::<Vec<_>>();
    for count in 1..=5000 {
        reader.feed(format!("{count}.000: [GC 9K->1K(20K), 0.{count:06} secs]\n").as_bytes()).unwrap();
        if count % 1026 == 0 {
            assert_eq!(lengths(&reader.so_far()[0]), Vec::from_iter(1..=count));
        }
    }
    assert_eq!(lengths(&reader.finish().unwrap()[0]), Vec::from_iter(1..=5000));
}
