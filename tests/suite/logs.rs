//! Reading GC logs: those recorded from real JVMs in `tests/gclogs`, and the same in the states that people have them in.

use crate::fuzzed::targets::assert_in_order;
use serde_json::Value;
use std::fs;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use strum::VariantArray;
use tenure::hotspot::log::{self, Foreign, GcLog, LogError, Progress, Reader};
use tenure::text::{Language, Text};
use tenure::timeline::{Cause, CycleStep, PauseKind, PhaseKind};
use tenure::units::{Bytes, Time, WallClock};

const BOTH_FORMATS: [&str; 3] = ["jdk8-cms-failures-tenuring.log", "jdk8-g1-tight.log", "jdk25-g1-details-tight.log"];

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/gclogs").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

fn read(paths: &[PathBuf]) -> Result<Vec<GcLog>, LogError> {
    log::read(paths, &mut |_| ControlFlow::Continue(()))
}

#[track_caller]
fn only(logs: Result<Vec<GcLog>, LogError>) -> GcLog {
    let mut logs = logs.unwrap();
    assert_eq!(logs.len(), 1);
    logs.remove(0)
}

fn in_pieces(bytes: &[u8], size: usize) -> Result<Vec<GcLog>, LogError> {
    let mut reader = Reader::default();
    bytes.chunks(size).try_for_each(|piece| reader.feed(piece))?;
    reader.finish()
}

fn expected(table: &str) -> Vec<Vec<String>> {
    text(table).lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn recorded_logs_and_rotated_sets_have_their_known_pauses() {
    for row in [expected("expected.tsv"), expected("expected-rotated.tsv")].concat() {
        let name = &row[0];
        let log = only(read(&[path(name)]));
        let all = log.timeline.statistics(Time::ZERO..=Time::MAX);
        let found = [log.collector.unwrap().key().to_owned(), all.pauses().to_string(), all.full.to_string()];
        assert_eq!(found, row[1..4], "{name}");
        assert!((all.total_pause.millis() - row[4].parse::<f64>().unwrap()).abs() < 0.01, "{name}");
        assert!(log.jdk.is_none_or(|jdk| name.starts_with(&format!("jdk{jdk}-"))), "{name}");
        assert_eq!(log.not_understood.count, usize::from(name.contains("-cut")), "{name}: {:?}", log.not_understood);
        assert_in_order(&log);
    }
}

#[test]
fn a_young_pause_that_turns_full_is_one_pause_around_a_concurrent_record() {
    let log = only(log::read_text(
        "2027-01-02T16:45:12.000+0800: 4,000: [GC (Heap Dump Initiated GC) 4,000: [ParNew (promotion failed)
Desired survivor size 393216 bytes, new threshold 1 (max 6)
- age   1:     786416 bytes,     786416 total
: 7424K->7422K(7424K), 0,1 secs]4,100: [CMS4,200: [CMS-concurrent-mark: 0,111/0,700 secs] [Times: user=9,00 sys=0,00, real=0,70 secs]
 (concurrent mode failure): 53747K->41590K(57344K), 0,4 secs] 60000K->41590K(64768K), [Metaspace: 3756K->3750K(1056768K)], 0,5 secs] [Times: user=0,30 sys=0,01, real=0,50 secs]
6,000: [GC (CMS Initial Mark) [1 CMS-initial-mark: 41590K(57344K)] 42000K(64768K), 0,0020 secs]",
    ));
    let [full, mark] = &log.timeline.pauses[..] else { panic!("{log:?}") };
    assert_eq!((full.kind, full.length), (PauseKind::Full, Time::from_millis(500)));
    assert_eq!(full.cause.to_string(), "Heap Dump Initiated GC");
    assert_eq!((full.before.heap.used, full.after.old.unwrap().used), (Bytes::kib(60000), Bytes::kib(41590)));
    assert_eq!((full.cpu, full.before.eden), (Some(Time::from_millis(310)), None));
    assert_eq!(full.ages.as_ref().map(|ages| (ages.bytes[1].get(), ages.max_threshold)), Some((786_416, 6)));
    assert_eq!((mark.step, mark.cause), (Some(CycleStep::InitialMark), Cause::CmsInitialMark));
    assert_eq!((mark.uptime, mark.at), (Time::from_secs(6), Time::from_millis(5500)));
    let phase = log.timeline.phases[0];
    assert_eq!((phase.kind, phase.start, phase.end), (PhaseKind::Mark, Time::from_millis(3500), Time::from_secs(4)));
    assert_eq!(log.lines_of_pause, [1..6, 6..7]);
    assert_eq!(log.started.unwrap().to_string(), "2027-01-02T16:45:08.000+0800");
}

#[test]
fn any_decorators_give_the_time_that_they_hold() {
    let second_pause = |stamps: [&str; 2]| {
        let pause =
            |id: usize| format!("{}GC({id}) Pause Young (Allocation Failure) 9M->1M(20M) 500.000ms\n", stamps[id]);
        let log = only(log::read_text(&(pause(0) + &pause(1))));
        log.has_times.then(|| log.timeline.pauses[1].uptime - log.timeline.pauses[0].uptime)
    };
    for stamps in [
        ["[1.000s][info][gc] ", "[3.000s][info][gc] "],
        ["[1000ms] ", "[3000ms] "],
        ["[77000000000000ns][1000000000ns][42] ", "[77002000000000ns][3000000000ns][42] "],
        ["[1798908311000ms][host] ", "[1798908313000ms][host] "],
        ["[2028-02-29T23:59:59.000-0500][gc   ] ", "[2028-03-01T00:00:01.000-0500][gc   ] "],
    ] {
        assert_eq!(second_pause(stamps), Some(Time::from_secs(2)), "{stamps:?}");
    }
    assert_eq!(second_pause(["", ""]), None);
    // As `date -u -d @951782400` gives it.
    assert_eq!(
        WallClock { unix_millis: 951_782_400_000, offset_minutes: 0 }.to_string(),
        "2000-02-29T00:00:00.000+0000"
    );
}

#[test]
fn zgc_has_samples_and_stalls_but_no_heap_at_its_pauses() {
    let log = only(log::read_text(
        "[1.000s] GC(0) Garbage Collection (Warmup)
[1.001s] GC(0) Pause Mark Start 1.000ms
[1.500s] Allocation Stall (worker-0) 200.000ms
[1.600s] Allocation Stall (worker-1) 200.000ms
[2.000s] GC(0) Garbage Collection (Warmup) 50M(50%)->10M(10%)",
    ));
    let timeline = &log.timeline;
    assert_eq!((timeline.pauses[0].cause, timeline.pauses[0].after.is_recorded()), (Cause::Warmup, false));
    assert_eq!(timeline.stalls.iter().map(|stall| stall.length).collect::<Vec<_>>(), [Time::from_millis(300)]);
    let samples: Vec<_> = timeline.samples.iter().map(|sample| (sample.at, sample.occupancy.heap.used)).collect();
    assert_eq!(samples, [(Time::from_secs(1), Bytes::mib(50)), (Time::from_millis(1699), Bytes::mib(10))]);
}

#[test]
fn prefixes_line_ends_and_encodings_change_nothing() {
    for name in BOTH_FORMATS {
        let plain = text(name);
        let expected = only(log::read_text(&plain));
        let each_line = |wrap: &dyn Fn(&str) -> String| plain.lines().map(wrap).collect::<String>().into_bytes();
        let forms = [
            format!("\u{feff}{}", plain.replace('\n', "\r\n")).into_bytes(),
            format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [&vec![0; 2 << 20], plain.as_bytes()].concat(),
            each_line(&|line| format!("2027-01-02T16:45:12.123456789Z stdout F {line}\n")),
            each_line(&|line| format!("[pod/orders-7d9/app] {line}\n")),
            each_line(&|line| format!("orders_1  | {line}\n")),
            each_line(&|line| format!("{{\"log\":{},\"stream\":\"stdout\"}}\n", Value::from(format!("{line}\n")))),
        ];
        for (index, form) in forms.iter().enumerate() {
            assert!(only(in_pieces(form, 997)) == expected, "{name}, form {index}");
        }
    }
}

#[test]
fn each_jvm_run_in_a_file_is_a_log_of_its_own() {
    let names =
        [&BOTH_FORMATS[..], &["jdk21-zgc-details.log", "jdk17-g1-no-decorators.log", "jdk8-serial-verbose.log"]];
    let texts: Vec<_> = names.concat().into_iter().map(text).collect();
    let apart: Vec<_> = texts.iter().map(|each| only(log::read_text(each)).timeline.pauses).collect();
    let together: Vec<_> =
        log::read_text(&texts.concat()).unwrap().into_iter().map(|log| log.timeline.pauses).collect();
    assert!(together == apart);

    let headless = "1.000: [GC 9K->1K(20K), 0.001 secs]\n9.000: [GC 9K->1K(20K), 0.001 secs]\n";
    assert_eq!(log::read_text(&headless.repeat(3)).unwrap().len(), 3);
}

#[test]
fn a_set_is_ordered_by_its_times_and_may_be_zipped() {
    for set in ["jdk8-cms-rotated", "jdk17-g1-rotated"] {
        let folder = tempfile::tempdir().unwrap();
        for (index, file) in log::in_order(&[path(set)]).unwrap().iter().rev().enumerate() {
            let file_out = fs::File::create(folder.path().join(format!("gc.{index}.gz"))).unwrap();
            let mut zipped = flate2::write::GzEncoder::new(file_out, flate2::Compression::fast());
            zipped.write_all(&fs::read(file).unwrap()).unwrap();
        }
        fs::write(folder.path().join("notes.txt"), "restarted at noon").unwrap();
        assert!(only(read(&[folder.path().to_owned()])) == only(read(&[path(set)])), "{set}");
    }
}

#[test]
fn a_remark_that_was_cut_off_does_not_swallow_what_follows() {
    let young = "2.000: [GC pause (young) 9M->1M(20M), 0.001 secs]\n";
    let log = only(log::read_text(&format!("1.000: [GC remark\n{}", young.repeat(3))));
    assert_eq!(log.timeline.pauses.len(), 3);
    assert_eq!(log.not_understood.examples, [(1, "1.000: [GC remark".to_owned())]);
}

#[test]
fn a_growing_log_counts_a_record_once_it_is_whole() {
    let mut reader = Reader::default();
    reader.feed(b"[0.1s] Using Serial\n[1.0s] GC(0) Pause Young (Allocation Failure) 9M->1M(20M) 1").unwrap();
    assert_eq!(reader.so_far()[0].timeline.pauses, []);
    reader.feed(b"2.000ms\n").unwrap();
    assert_eq!(reader.so_far()[0].timeline.pauses[0].length, Time::from_millis(12));
}

#[test]
fn reading_tells_its_progress_and_can_be_cancelled() {
    let (file, mut told) = (path("jdk25-shenandoah-generational.log"), Progress::default());
    let size = file.metadata().unwrap().len();
    let result = log::read(&[file], &mut |progress| {
        told = progress;
        ControlFlow::Break(())
    });
    assert!(matches!(result, Err(LogError::Cancelled)));
    assert!(told.total == Some(size) && (1..size).contains(&told.done));
}

#[test]
fn other_files_are_refused_by_name() {
    for (content, expected) in [
        ("\n", Foreign::Empty),
        ("[GC 9K->1K(20K), 0.001 secs]\r[GC 9K->1K(20K), 0.001 secs]\r", Foreign::CarriageReturns),
        ("<?xml version=\"1.0\" ?>\n<verbosegc xmlns=\"http://www.ibm.com/j9/verbosegc\">", Foreign::OpenJ9),
        ("gc 1 @0.012s 2%: 0.026+0.39+0.10 ms clock, 0.21+0.88/0.52/0+0.84 ms cpu, 4->4->0 MB", Foreign::Go),
        ("JAVA PROFILE 1.0.2\0[GC 9K->1K(20K), 0.001 secs]", Foreign::HeapDump),
        ("[main] INFO [GC] Pause requested, took 12.345ms\nSystem.GC(1) done", Foreign::Unknown),
    ] {
        assert!(
            matches!(log::read_text(content), Err(LogError::NotALog { found, .. }) if found == expected),
            "{content}"
        );
    }
    for &language in Language::VARIANTS {
        let error = |&found| LogError::NotALog { path: "a.log".into(), found };
        let mut causes: Vec<_> =
            Foreign::VARIANTS.iter().map(|it| Text::new(language).log_error(&error(it)).cause).collect();
        causes.sort();
        causes.dedup();
        assert_eq!(causes.len(), Foreign::VARIANTS.len());
    }
}

fn tenure_log(arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenure"));
    command.arg("log").args(arguments).current_dir(path("")).stdin(fs::File::open(path(input)).unwrap());
    command.output().unwrap()
}

#[test]
fn the_command_reads_standard_input_and_says_what_is_not_recorded() {
    let json = |name| serde_json::from_slice::<Value>(&tenure_log(&["-", "--json"], name).stdout).unwrap();
    let first = &json("jdk8-serial-details-tight.log")["pauses"][0];
    assert_eq!((&first["start_s"], &first["heap_before"]), (&Value::from(1.068), &Value::from(17472 << 10)));
    assert_eq!(first["old_after"], (5285 - 2175) << 10);
    let first = &json("jdk8-serial-verbose.log")["pauses"][0];
    assert!(first["start_s"].is_null() && first["old_after"].is_null() && first["heap_after"].is_u64());

    let said = |language, name| String::from_utf8(tenure_log(&["-", "--lang", language], name).stdout).unwrap();
    assert!(said("en", "jdk17-zgc-minimal.log").contains("ZGC logs no pauses"));
    assert!(said("en", "jdk21-g1-details-tight-cut.log").contains("1 GC line was cut off"));
    assert!(said("zh", "jdk21-zgc-details.log").contains("未记录"));

    let refused = tenure_log(&["flags.tsv", "--lang", "en"], "flags.tsv");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("flags.tsv holds no line of a HotSpot GC log"));
}
