//! Random flags on random programs and workloads: whatever a JVM would start with, the model must get through.
//!
//! `TENURE_SOAK=1000..50000 cargo test --test suite soak::any -- --nocapture` goes through other seeds, and prints each.
//! With `TENURE_SOAK_SAVE=case.ron`, the last one can be opened as a session.

mod invariants;
mod limits;
mod setups;
mod sources;

use fastrand::Rng;
use std::panic::catch_unwind;
use tenure::simulation::{Inputs, Source};

fn case(seed: u64) -> (Inputs, Rng) {
    let mut random = Rng::with_seed(seed);
    let (inputs, settings) = setups::any(&mut random, seed.is_multiple_of(2));
    let source = match seed.is_multiple_of(2) {
        true => Source::Java { code: sources::program(&mut random, settings.heap.max), method: None },
        false => Source::Workload(sources::workload(&mut random, settings.heap.max)),
    };
    (Inputs { source, ..inputs }, random)
}

#[test]
fn any_flags_on_any_source_keep_the_invariants() {
    let asked = std::env::var("TENURE_SOAK").ok();
    let (from, to) = asked.as_deref().map_or(("0", "100"), |seeds| seeds.split_once("..").expect("FROM..TO"));
    let fails = |&seed: &u64| {
        let (inputs, mut random) = case(seed);
        println!("seed {seed}: JDK {} {:?} {}", inputs.jdk, inputs.machine, inputs.flags);
        if let Ok(path) = std::env::var("TENURE_SOAK_SAVE") {
            std::fs::write(path, format!("Session(version: 1, inputs: {})", ron::to_string(&inputs).unwrap())).unwrap();
        }
        catch_unwind(move || println!("  {}", invariants::check(inputs, &mut random))).is_err()
    };
    let failed: Vec<_> = (from.parse().unwrap()..to.parse().unwrap()).filter(fails).collect();
    assert!(failed.is_empty(), "seeds {failed:?}");
}

/// Splitting a run of regions left more in it than it held: 8 bytes, and 4 for each of thousands of small cohorts.
#[test]
fn the_cases_that_overfilled_a_run_of_regions_keep_the_invariants() {
    for (inputs, mut random) in [7521, 8533].map(case) {
        invariants::check(inputs, &mut random);
    }
}
