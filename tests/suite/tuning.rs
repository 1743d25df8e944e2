//! Sweeps, goals and trials, below the two fronts.

use std::sync::atomic::{AtomicUsize, Ordering};
use strum::VariantArray;
use tenure::jvm::{CommandLine, Jdk, Machine, resolve};
use tenure::session::Session;
use tenure::simulation::{Inputs, Source};
use tenure::timeline::Figure;
use tenure::tuning::{Depth, Goals, Sweep, try_each};

const TUNED: &str = include_str!("../fixtures/tuned.ron");

#[test]
fn every_sweep_rises_within_its_range() {
    let mut random = fastrand::Rng::with_seed(5);
    for (&jdk, line) in
        Jdk::VARIANTS.iter().zip(["-XX:+UseConcMarkSweepGC", "-Xmx20m", "-XX:+UseSerialGC -Xmx3g", "", "-XX:+UseZGC"])
    {
        let settings = resolve(&CommandLine::parse(line), jdk, Machine::default()).unwrap();
        for flag in Sweep::flags(&settings) {
            assert_eq!(Sweep::flag_named(flag.label()), Some(flag));
            let sweep = Sweep { steps: random.u32(..120), ..Sweep::around(flag, &settings) };
            let values = sweep.values();
            assert!(
                (1..=100).contains(&values.len()) && values.is_sorted_by(|a, b| a.as_f64() < b.as_f64()),
                "{sweep:?}: {values:?}"
            );
            for value in values {
                assert!((sweep.from.floor()..=sweep.to.ceil()).contains(&value.as_f64()), "{sweep:?}: {value}");
                assert_eq!(Sweep::read_end(flag, &value.to_string(), jdk), Some(value.as_f64()), "{flag:?}");
            }
        }
    }
}

#[test]
fn a_cancelled_trial_stops_and_is_not_reported() {
    let endless = Inputs::new(Source::Java { code: "while (true) {}".to_owned(), method: None });
    let (asked, mut reported) = (AtomicUsize::new(0), 0);
    try_each(&vec![endless; 50], Depth::Figures, || asked.fetch_add(1, Ordering::Relaxed) > 5, |_, _| reported += 1);
    assert_eq!(reported, 0);
    assert!(asked.into_inner() < 20);
}

#[test]
fn a_run_that_runs_out_of_memory_meets_no_goal() {
    let Session { inputs, goals, .. } = Session::from_ron(TUNED).unwrap();
    let starved = Inputs { flags: "-XX:+UseSerialGC -Xmx64m".to_owned(), ..inputs };
    let mut judged = Vec::new();
    try_each(&[starved], Depth::Figures, || false, |_, trial| judged = goals.judge(&trial.unwrap()));
    assert_eq!(judged, [(Figure::Throughput, false), (Figure::LongestPause, false)]);
}

#[test]
fn a_goal_that_cannot_be_is_refused() {
    for typed in ["101%", "-1", "fast", "NaN"] {
        assert!(Goals::default().set(Figure::Throughput, typed).is_err(), "{typed}");
    }
    assert!(Session::from_ron(&TUNED.replace("throughput: 50", "throughput: 150")).is_err());
}
