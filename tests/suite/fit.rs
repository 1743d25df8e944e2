//! Workloads fitted to the logs of real JVMs, whose programs and flags are known.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use tenure::hotspot::log::{self, GcLog};
use tenure::hotspot::writer::{self, Format};
use tenure::jvm::{self, Calibration, CommandLine, Jdk, Machine};
use tenure::session::{self, Session};
use tenure::simulation::{self, Inputs, Keep, Run, Source};
use tenure::timeline::Figure;
use tenure::tuning::{self, Depth, Doubt, Fit, Lack, TooThin, Unfit};
use tenure::units::{Bytes, Rate, Time};
use tenure::workload::{Amount, Lifetime, Load, Memory, Site, Workload};

const MIB: f64 = 1_048_576.0;

fn read(path: &str) -> GcLog {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path);
    session::real_runs(&path, &mut |_| ControlFlow::Continue(())).unwrap().remove(0)
}

fn burst(name: &str) -> GcLog {
    read(&format!("conformance/cases/workloads/burst-{name}.log"))
}

fn fit(real: &GcLog) -> Fit {
    tuning::fit(real, || false).unwrap()
}

fn workload(fit: &Fit) -> &Workload {
    fit.inputs.source.workload().unwrap()
}

fn rate_of(workload: &Workload, is_counted: impl Fn(&Site) -> bool) -> f64 {
    workload.sites.iter().filter(|site| is_counted(site)).map(|site| site.rate.bytes_per_second() / MIB).sum()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64, about: &dyn std::fmt::Debug) {
    assert!((found - expected).abs() <= expected * share, "{found} for {expected} in {about:?}");
}

fn play(inputs: &Inputs) -> Run {
    simulation::record(inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn site(mib_per_second: u64, lifetime: Lifetime) -> Site {
    Site::new("site", Rate::per_second(Bytes::mib(mib_per_second)), Bytes::kib(1), lifetime)
}

fn service(seconds: u64) -> Workload {
    let life = |millis| Lifetime::Exponential(Time::from_millis(millis));
    let sites = vec![site(100, life(20)), site(10, life(3000))];
    Workload { resident: Bytes::mib(30), ..Workload::new("", Time::from_secs(seconds), sites) }
}

/// The log that the model writes, for what no recording has.
fn written(workload: Workload, flags: &str) -> GcLog {
    let run = play(&Inputs { flags: flags.to_owned(), ..Inputs::new(Source::Workload(workload)) });
    log::read_text(&writer::write(&run.timeline, &run.settings, Format::usual(Jdk::V21)).text).unwrap().remove(0)
}

const SERIAL: &str = "-XX:+UseSerialGC -Xms192m -Xmx192m -Xmn48m";

#[test]
fn real_logs_give_back_their_flags_and_their_program() {
    let cases = [
        ("jdk8-serial", Jdk::V8, "-XX:+UseSerialGC -Xms256m -Xmx256m -Xmn64m"),
        ("jdk17-serial", Jdk::V17, "-XX:+UseSerialGC -Xms256m -Xmx256m -Xmn64m"),
        ("jdk11-parallel", Jdk::V11, "-XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy -Xms288m -Xmx288m -Xmn80m"),
        ("jdk21-g1", Jdk::V21, "-XX:+UseG1GC -Xms384m -Xmx384m -Xmn64m"),
    ];
    for (name, jdk, flags) in cases {
        let fit = fit(&burst(name));
        let sizes = |flags: &str| {
            let settings = jvm::resolve(&CommandLine::parse(flags), jdk, fit.inputs.machine).unwrap();
            let young = settings.size(jvm::Flag::MaxNewSize);
            (settings.collector, settings.heap.initial, settings.heap.max, young, settings.generations)
        };
        assert_eq!((fit.inputs.jdk, sizes(&fit.inputs.flags)), (jdk, sizes(flags)), "{name}");
        // `burst.ron` allocates 200 MB/s for 20 s, and keeps 40 + 180 × 0.03 + 20 × 2 MB alive.
        assert_near(rate_of(workload(&fit), |_| true), 200.0, 0.02, &fit);
        assert_near(workload(&fit).duration.secs(), 20.0, 0.02, &fit);
        assert_near(workload(&fit).live_estimate().as_f64() / MIB, 85.4, 0.08, &fit);
        assert_eq!(rate_of(workload(&fit), |site| site.lifetime == Lifetime::Forever), 0.0, "{name} has no leak");
        for replayed in fit.replay.iter().filter(|one| !matches!(one.figure, Figure::LongestPause | Figure::Mixed)) {
            let share = if matches!(replayed.figure, Figure::Young | Figure::TotalPause) { 0.1 } else { 0.25 };
            assert_near(replayed.model, replayed.real, share, &(name, replayed));
        }
    }
}

#[test]
fn the_range_holds_what_a_real_jvm_did_under_other_flags() {
    let fit = fit(&burst("jdk8-serial"));
    let other = Inputs {
        flags: "-XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy -Xms320m -Xmx320m -Xmn96m".into(),
        ..fit.inputs.clone()
    };
    let prediction = fit.predict(&other, Depth::Figures, || false).unwrap().unwrap();
    assert!(prediction.range(Figure::Full).unwrap().contains(&4.0), "{:?}", prediction.range(Figure::Full));
    assert_near(*prediction.range(Figure::Young).unwrap().end(), 56.0, 0.05, &fit);

    let own = fit.predict(&fit.inputs, Depth::Figures, || false).unwrap().unwrap();
    let range = own.range(Figure::TotalPause).unwrap();
    assert!(*range.start() < 0.2994 && *range.end() > 0.2992, "{range:?}");
}

#[test]
fn the_range_is_wide_where_the_old_generation_was_never_collected() {
    let fit = fit(&written(service(30), "-XX:+UseSerialGC -Xms1g -Xmx1g -Xmn48m"));
    assert!(fit.doubts.contains(&Doubt::NoOldCollection), "{fit:?}");
    let live: Vec<_> = fit.alternatives.iter().chain([workload(&fit)]).map(Workload::live_estimate).collect();
    assert!(*live.iter().max().unwrap() > *live.iter().min().unwrap() * 2, "{live:?}");
}

#[test]
fn a_leak_is_found() {
    let mut known = service(80);
    known.sites.push(site(1, Lifetime::Forever));
    let fit = fit(&written(known, "-XX:+UseSerialGC -Xms256m -Xmx256m -Xmn48m"));
    assert_near(rate_of(workload(&fit), |site| site.lifetime == Lifetime::Forever), 1.0, 0.2, &fit);
}

#[test]
fn phases_classes_and_explicit_collections_are_found() {
    let mut known = service(80);
    known.sites.push(Site {
        memory: Memory::Metaspace,
        rate: Rate::per_second(Bytes::kib(100)),
        steady: true,
        ..site(0, Lifetime::Forever)
    });
    known.load =
        vec![Load::Phases([(40, 1.0), (40, 0.4)].map(|(secs, by)| (Time::from_secs(secs), Amount::new(by))).into())];
    known.system_gc_every = Some(Time::from_secs(15));
    let fit = fit(&written(known, "-XX:+UseSerialGC -Xms256m -Xmx256m -Xmn48m"));
    let found = workload(&fit);
    let kept = |memory| rate_of(found, |site| site.lifetime == Lifetime::Forever && site.memory == memory);
    assert_near(kept(Memory::Metaspace), 100.0 / 1024.0, 0.1, found);
    assert_near(found.system_gc_every.unwrap().secs(), 15.0, 0.02, found);
    let rate_at = |secs| found.load_at(Time::from_secs(secs)).0 * rate_of(found, |site| !site.steady);
    assert_near(rate_at(20), 110.0, 0.05, found);
    assert_near(rate_at(60), 44.0, 0.05, found);
}

fn pair(name: &str) -> Fit {
    fit(&read(&format!("conformance/pairs/workloads/{name}.log.gz")))
}

#[test]
fn every_collector_replays_its_own_log() {
    // `queue.ron` allocates 254 MB/s, of which it leaks 4.
    for name in ["jdk17-serial", "jdk21-parallel", "jdk11-cms", "jdk25-g1", "jdk21-zgc", "jdk25-shenandoah"] {
        let fit = pair(&format!("queue-{name}"));
        assert_near(rate_of(workload(&fit), |_| true), 254.0, 0.04, &(name, &fit));
        for replayed in
            fit.replay.iter().filter(|one| matches!(one.figure, Figure::Young | Figure::Full | Figure::Cycles))
        {
            assert!((replayed.model - replayed.real).abs() <= (replayed.real / 8.0).max(2.0), "{name}: {replayed:?}");
        }
    }
    let fit = pair("queue-jdk21-parallel");
    assert_near(rate_of(workload(&fit), |site| site.lifetime == Lifetime::Forever), 4.0, 0.2, &fit);
}

#[test]
fn humongous_objects_get_a_site_of_their_own() {
    let flags = "-XX:+UseG1GC -Xms256m -Xmx256m -Xmn48m";
    let is_large = |site: &Site| site.object_size.least > Bytes::kib(512);
    assert_eq!(rate_of(workload(&pair("shop-jdk17-g1")), is_large), 0.0);
    let mut known = service(10);
    known.sites.push(Site { object_size: Bytes::kib(950).into(), ..site(40, Lifetime::Fixed(Time::from_millis(10))) });
    let fit = fit(&written(known, flags));
    assert_near(rate_of(workload(&fit), is_large), 40.0, 0.15, &fit);
}

#[test]
fn a_fit_is_repeatable_and_can_be_cancelled() {
    let real = burst("jdk21-g1");
    assert_eq!(fit(&real), fit(&real));
    for patience in [0, 20, 200] {
        let asked = AtomicUsize::new(0);
        assert_eq!(tuning::fit(&real, || asked.fetch_add(1, Ordering::Relaxed) >= patience), Err(Unfit::Cancelled));
    }
}

#[test]
fn a_thin_log_says_what_it_lacks() {
    let thin = |lack, jdk| Err(Unfit::TooThin(TooThin { lack, jdk }));
    assert_eq!(tuning::fit(&read("gclogs/jdk8-serial-verbose.log"), || false), thin(Lack::Times, Jdk::V8));
    assert_eq!(
        tuning::fit(&written(service(1), "-XX:+UseSerialGC -Xms256m -Xmn64m"), || false),
        thin(Lack::Collections(2), Jdk::V21)
    );
}

#[test]
fn calibration_scales_the_pauses_and_is_kept_in_a_session() {
    let plain = Inputs { flags: SERIAL.into(), ..Inputs::new(Source::Workload(service(20))) };
    let calibration = Calibration { young_percent: 300, full_percent: 50, ..Calibration::default() };
    let slow = Inputs { machine: Machine { calibration, ..plain.machine }, ..plain.clone() };
    let (before, after) = (play(&plain).timeline, play(&slow).timeline);
    assert!(before.statistics(Time::ZERO..=Time::MAX).full > 0);
    for (before, after) in before.pauses.iter().zip(&after.pauses) {
        let factor = if before.kind == tenure::timeline::PauseKind::Full { 0.5 } else { 3.0 };
        assert_near(after.length.secs(), before.length.secs() * factor, 1e-3, before);
    }
    assert_eq!(Session::from_ron(&Session::new(slow.clone()).to_ron()).unwrap().inputs, slow);
    assert!(!Session::new(plain).to_ron().contains("calibration"));
}

#[test]
fn damaged_logs_give_a_playable_workload_or_a_reason() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/gclogs");
    let mut random = fastrand::Rng::with_seed(8);
    let names = [
        "jdk8-cms-details",
        "jdk11-g1-decimal-comma",
        "jdk21-zgc-details",
        "jdk25-parallel-details-tight",
        "jdk21-shenandoah-details",
    ];
    for name in names.iter().cycle().take(20) {
        let text = std::fs::read_to_string(folder.join(format!("{name}.log"))).unwrap();
        let (skipped, kept) = (random.usize(..2) * random.usize(..200), random.usize(10..700));
        let lines = text.lines().skip(skipped).take(kept).filter(|_| random.u8(..10) > 0);
        for real in log::read_text(&lines.map(|line| format!("{line}\n")).collect::<String>()).unwrap_or_default() {
            let Ok(fit) = tuning::fit(&real, || false) else { continue };
            assert!(
                fit.alternatives.iter().chain([workload(&fit)]).all(|workload| workload.check().is_ok()),
                "{fit:?}"
            );
            assert_eq!(Session::from_ron(&Session::new(fit.inputs.clone()).to_ron()).unwrap().inputs, fit.inputs);
        }
    }
}
