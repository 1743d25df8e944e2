//! The counters of real JVMs, as recorded in `tests/fixtures/live`, held against their GC logs and `jstat`.

#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
mod real;

use std::collections::HashMap;
use std::io::Read;
use tenure::hotspot::live::*;
use tenure::jvm::Collector;
use tenure::text::{Language, Text};
use tenure::timeline::{Cause, Figure, Pause, PauseKind, Reason, SampledReason, Statistics, Usage};
use tenure::units::{Bytes, Time};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/live");

/// At the start, after allocating, and after `System.gc()`.
pub fn files(name: &str) -> Vec<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(format!("{FIXTURES}/{name}.gz")).unwrap();
    flate2::read::GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    bytes.chunks(32 << 10).map(<[u8]>::to_vec).collect()
}

fn record(files: &[Vec<u8>]) -> Option<Recording> {
    let mut recording = Recording::new(Facts::read(7, &Counters::parse(&files[0]).ok()?));
    for (file, second) in files.iter().zip(0..) {
        let counters = Counters::parse(file).ok()?;
        recording.push(Snapshot::read(&counters, recording.facts().scheme, Time::from_millis(100 + 350 * second)));
    }
    Some(recording)
}

pub fn recorded(name: &str) -> Recording {
    record(&files(name)).unwrap()
}

fn whole(recording: &Recording) -> Statistics {
    recording.timeline().statistics(Time::ZERO..=Time::MAX)
}

/// A line of numbers under a line of names. A dash is left out.
fn columns(names: &str, values: &str) -> HashMap<String, f64> {
    let pairs = names.split_whitespace().zip(values.split_whitespace());
    pairs.filter_map(|(name, value)| Some((name.to_owned(), value.parse().ok()?))).collect()
}

fn expected() -> Vec<(String, HashMap<String, f64>)> {
    let table = std::fs::read_to_string(format!("{FIXTURES}/expected.tsv")).unwrap();
    let mut lines = table.lines().filter(|line| !line.starts_with('#'));
    let names = lines.next().unwrap();
    lines.map(|line| (line.split('\t').next().unwrap().to_owned(), columns(names, line))).collect()
}

#[test]
fn every_collector_gives_the_pauses_of_its_own_log() {
    assert_eq!(expected().len(), 12);
    for (name, real) in expected() {
        let recording = recorded(&name);
        let (facts, all) = (recording.facts(), whole(&recording));
        assert_eq!(format!("{}-{}", facts.collector().unwrap().key(), facts.jdk.unwrap()), name);
        assert_eq!((facts.main.as_str(), facts.heap_max), ("Churn", Some(Bytes::mib(64))), "{name}");
        assert_eq!(all.pauses() as f64, real["pauses"], "{name}");
        // A safepoint lasts a little longer than the pause in it.
        let slack = if facts.scheme == Scheme::Shenandoah { 3.0 } else { 0.3 + 0.06 * real["ms"] };
        assert!((all.total_pause.millis() - real["ms"]).abs() < slack, "{name}: {}", all.total_pause);
        let timeline = recording.timeline();
        assert!(timeline.samples.is_sorted_by_key(|sample| sample.at) && timeline.pauses.is_sorted_by_key(|it| it.at));
        assert_eq!(recording.begins() + timeline.end + all.total_pause, recording.latest().unwrap().uptime, "{name}");
    }
}

#[test]
fn levels_and_counts_are_jstats() {
    for (name, jstat) in expected() {
        let last = recorded(&name).latest().unwrap().clone();
        let is_near = |usage: Usage, column: &str| (usage.used.as_f64() / 1024.0 - jstat[column]).abs() < 0.06;
        assert!(is_near(last.occupancy.old.unwrap_or(last.occupancy.heap), "OU"), "{name}");
        assert!(is_near(last.occupancy.metaspace.unwrap(), "MU"), "{name}");
        assert_eq!(last.occupancy.eden.map(|eden| is_near(eden, "EU")), jstat.get("EU").map(|_| true), "{name}");
        if let Some([first, second]) = last.occupancy.survivors {
            assert!(is_near(first, "S0U") && is_near(second, "S1U"), "{name}");
            let counts = [last.young, last.full, last.other].map(|work| Some(work?.count as f64));
            assert_eq!(counts, ["YGC", "FGC", "CGC"].map(|column| jstat.get(column).copied()), "{name}");
        }
    }
}

#[test]
fn what_jstat_misleads_about_is_read_for_what_it_means() {
    for name in ["shenandoah-17", "shenandoah-25", "zgc-17", "zgc-21", "cms-11"] {
        assert_eq!(whole(&recorded(name)).full, 0, "{name}");
    }
    let shenandoah = recorded("shenandoah-25").latest().unwrap().clone();
    assert_eq!((shenandoah.full, shenandoah.young, shenandoah.occupancy.old), (None, None, None));
    let zgc = recorded("zgc-21").latest().unwrap().occupancy;
    assert!(zgc.old.unwrap().fill() < 0.5 && zgc.heap.capacity == Bytes::mib(64));
    assert!(recorded("parallel-17").timeline().pauses.iter().all(|pause| pause.ages.is_none()));

    // jstat has two full collections here, which were an initial mark and a remark.
    let cms = recorded("cms-8");
    assert_eq!((whole(&cms).full, whole(&cms).other), (0, 2));
    let mut others = cms.timeline().pauses.iter().filter(|pause| pause.kind == PauseKind::Other);
    let (mark, remark) = (others.next().unwrap(), others.next().unwrap());
    let unsure = Reason::Sampled(SampledReason::CycleOrFull);
    assert!(mark.reasons.contains(&unsure) && !remark.reasons.contains(&unsure));
}

#[test]
fn collections_between_two_samples_stay_several_and_keep_what_was_allocated() {
    let recording = recorded("serial-8");
    let (timeline, pauses) = (recording.timeline(), &recording.timeline().pauses);
    assert_eq!(pauses.iter().map(Pause::is_averaged).collect::<Vec<_>>(), [&[true; 16][..], &[false; 2]].concat());
    assert!(matches!(pauses[16].reasons[0], Reason::Sampled(SampledReason::Latest { count: 17, .. })));
    assert_eq!((pauses[16].cause, pauses[17].cause), (Cause::AllocationFailure, Cause::SystemGc));
    assert_eq!(pauses[17].kind, PauseKind::Full);
    let survivors = pauses[16].after.survivors.unwrap().map(|space| space.used);
    assert_eq!(pauses[16].ages.as_ref().unwrap().bytes.into_iter().sum::<Bytes>(), survivors.into_iter().sum());
    assert!(
        timeline.population_at(timeline.end).is_some_and(|all| all.classes > 300 && all.threads == all.daemons + 1)
    );
    for name in ["serial-8", "serial-25", "parallel-17", "cms-11", "g1-17"] {
        let recording = recorded(name);
        let rate = recording.timeline().series(Figure::AllocationRate, Time::MAX)[0].value.unwrap();
        let allocated = rate * recording.timeline().end.secs() / Bytes::mib(300).as_f64();
        let slack = if recording.facts().collector() == Some(Collector::Serial) { 0.06 } else { 0.35 };
        assert!((allocated - 1.0).abs() < slack, "{name}: {allocated}");
    }
}

/// Where each entry begins.
fn entries(file: &[u8]) -> Vec<usize> {
    std::iter::successors(Some(int(file, 24)), |&at| Some(at + int(file, at))).take(int(file, 28)).collect()
}

fn int(file: &[u8], at: usize) -> usize {
    u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize
}

fn set(file: &mut [u8], name: &str, value: u64) {
    let is_named = |&at: &usize| file[at + int(file, at + 4)..].starts_with(format!("{name}\0").as_bytes());
    let entry = entries(file).into_iter().find(is_named).unwrap();
    let at = entry + int(file, entry + 16);
    file[at..at + 8].copy_from_slice(&value.to_le_bytes());
}

#[test]
fn a_collection_under_way_is_counted_once_it_ends() {
    let mut files = files("serial-8");
    let (ended, mut during) = (Counters::parse(&files[2]).unwrap(), files[1].clone());
    let entry = ended.number("sun.gc.collector.1.lastEntryTime").unwrap();
    set(&mut during, "sun.gc.collector.1.invocations", 1);
    set(&mut during, "sun.gc.collector.1.lastEntryTime", entry);
    set(&mut during, "sun.os.hrt.ticks", entry + 1_000_000);
    files.insert(2, during);
    assert_eq!(whole(&record(&files[..3]).unwrap()).full, 0);
    assert_eq!(record(&files).unwrap().timeline().pauses, recorded("serial-8").timeline().pauses);
}

#[test]
fn both_byte_orders_read_alike() {
    let little = files("g1-17").remove(2);
    let mut big = little.clone();
    let mut swap = |at: usize, length: usize| big[at..at + length].reverse();
    [24, 28].into_iter().for_each(|at| swap(at, 4));
    for at in entries(&little) {
        [0, 4, 8, 16].into_iter().for_each(|field| swap(at + field, 4));
        if little[at + 12] == b'J' {
            swap(at + int(&little, at + 16), 8);
        }
    }
    big[4] = 0;
    assert_eq!(Counters::parse(&big).unwrap(), Counters::parse(&little).unwrap());
}

#[test]
fn a_file_that_is_cut_or_foreign_is_refused() {
    let file = files("g1-25").remove(0);
    let last = *entries(&file).last().unwrap();
    assert!((0..last + int(&file, last)).step_by(7).all(|length| Counters::parse(&file[..length]).is_err()));
    assert_eq!(Counters::parse(&file[..last + 4]), Err(Damage::Entry(last)));
    assert_eq!(Counters::parse(b"JAVA PROFILE 1.0.2"), Err(Damage::NotCounters));
    assert_eq!(Counters::parse(&[0; 4096]), Err(Damage::Starting));
    assert_eq!(Counters::parse(&[&file[..5], &[1], &file[6..]].concat()), Err(Damage::Version(1)));
    assert_eq!(Counters::parse(&[&file[..7], &[0], &file[8..]].concat()), Err(Damage::Starting));
}

#[test]
fn mutated_counters_never_panic() {
    let (mut random, mut read) = (fastrand::Rng::with_seed(6), 0);
    for (name, _) in expected() {
        let sound = files(&name);
        let entries = entries(&sound[0]);
        for _ in 0..60 {
            let mut files = sound.clone();
            let is_values_only = random.bool();
            for _ in 0..random.usize(1..60) {
                let (file, entry) = (&mut files[random.usize(..3)], entries[random.usize(..entries.len())]);
                let value = [0, 1, i64::MAX as u64, u64::MAX, random.u64(..), random.u64(..1 << 31)][random.usize(..6)];
                let at =
                    if is_values_only { entry + int(&sound[0], entry + 16) } else { entry - 32 + random.usize(..64) };
                let length = if is_values_only { 8 } else { random.usize(1..=4) };
                file[at..at + length].copy_from_slice(&value.to_le_bytes()[..length]);
            }
            let Some(recording) = record(&files) else { continue };
            assert!(recording.timeline().samples.is_sorted_by_key(|sample| sample.at));
            recording.timeline().figures(Time::ZERO..=recording.timeline().end);
            assert_eq!(reopened(&recording).timeline(), recording.timeline());
            read += 1;
        }
    }
    assert!((200..700).contains(&read), "{read}");
}

fn reopened(recording: &Recording) -> Recording {
    ron::from_str(&ron::to_string(recording).unwrap()).unwrap()
}

#[test]
fn a_saved_recording_opens_whole_and_holds_no_secrets() {
    let mut random = fastrand::Rng::with_seed(6);
    for (name, _) in expected() {
        let recording = recorded(&name);
        assert_eq!(reopened(&recording), recording, "{name}");
        let saved = ron::to_string(&recording).unwrap();
        assert!(saved.contains("-Xmx64m") && !saved.contains("secret") && saved.len() < 1200, "{saved}");
        let start = saved.find("snapshots:").unwrap() + 11;
        assert!(ron::from_str::<Recording>(&format!("{}\")", &saved[..start + 8])).is_err());
        for _ in 0..20 {
            let mut damaged = saved.clone().into_bytes();
            damaged[random.usize(start..saved.len() - 4)] = random.alphanumeric() as u8;
            let opened = ron::de::from_bytes::<Recording>(&damaged);
            assert!(opened.is_err() || opened.is_ok_and(|opened| opened.timeline().pauses.len() <= MOST_PAUSES));
        }
    }
}

#[test]
fn a_long_recording_forgets_its_oldest_part() {
    for (pauses_each, count) in [(0, MOST_SNAPSHOTS + 10), (1000, MOST_PAUSES / 1000 + 10)] {
        let mut recording = Recording::new(recorded("zgc-17").facts().clone());
        let mut snapshot = recorded("zgc-17").latest().unwrap().clone();
        for second in 0..count as u64 {
            snapshot.uptime = Time::from_secs(second);
            snapshot.other = Some(Work { count: second * pauses_each, time: Time::ZERO, last: None });
            recording.push(snapshot.clone());
        }
        let (timeline, kept) = (recording.timeline(), recording.snapshots().count());
        assert!(recording.is_shortened() && (count * 7 / 10..count * 8 / 10).contains(&kept), "{kept}");
        assert_eq!(recording.begins(), Time::from_secs((count - kept) as u64));
        assert_eq!(recording.begins() + timeline.end, snapshot.uptime);
        assert_eq!(timeline.pauses.len() as u64, (kept as u64 - 1) * pauses_each);
    }
}

#[test]
fn every_reason_is_told_in_both_languages() {
    use strum::VariantArray;
    for text in Language::VARIANTS.iter().map(|&language| Text::new(language)) {
        assert!(Missing::VARIANTS.iter().all(|&missing| text.missing_counters(missing).fix.is_some()));
        assert!(Caveat::VARIANTS.iter().all(|&caveat| !text.caveat(caveat).starts_with("live-")));
        let error = text.jcmd_error(&JcmdError::Exists("heap.hprof".into()));
        assert!(error.cause.contains("heap.hprof") && error.fix.is_some());
    }
}

#[test]
fn the_largest_recording_fits_a_session() {
    let (mut recording, mut random) = (Recording::new(Facts::default()), fastrand::Rng::with_seed(6));
    let mut snapshot = recorded("serial-8").latest().unwrap().clone();
    let mut noisy = Vec::new();
    while !recording.is_shortened() {
        snapshot.uptime += Time::from_secs(1);
        snapshot.ages.as_mut().unwrap().bytes.fill_with(|| Bytes::new(random.u64(..1 << 60)));
        recording.push(snapshot.clone());
        noisy.push(snapshot.clone());
    }
    let mut largest = Recording::new(Facts::default());
    noisy.pop();
    noisy.into_iter().for_each(|snapshot| largest.push(snapshot));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.ron");
    tenure::session::Session::of_real(tenure::session::RealRun::of_recording(largest)).save(&path).unwrap();
    assert!(path.metadata().unwrap().len() > 6 << 20, "it was the size that shortened it");
}

#[test]
fn metaspace_is_not_recorded_before_the_first_collection() {
    let metaspace: Vec<_> = recorded("parallel-17").snapshots().map(|it| it.occupancy.metaspace.is_some()).collect();
    assert_eq!(metaspace, [false, true, true]);
}
