//! The search for flags, on workloads made at random.

use std::sync::atomic::{AtomicUsize, Ordering};
use tenure::jvm::Jdk;
use tenure::simulation::{Inputs, Source};
use tenure::timeline::Figure;
use tenure::tuning::search::{Advice, Search, Watcher};
use tenure::tuning::{Depth, Goals, try_each};
use tenure::units::{Bytes, Rate, Time};
use tenure::workload::{Lifetime, Site, Workload};

fn search(random: &mut fastrand::Rng) -> Search {
    let mut site = |most_mib, most_millis| {
        let (rate, life) = (Bytes::mib(random.u64(1..most_mib)), Time::from_millis(random.u64(1..most_millis)));
        Site::new("site", Rate::per_second(rate), Bytes::kib(1), Lifetime::Exponential(life))
    };
    let sites = vec![site(200, 50), site(10, 5000)];
    let workload =
        Workload { resident: Bytes::mib(random.u64(..200)), ..Workload::new("", Time::from_secs(30), sites) };
    let jdk = random.choice([Jdk::V8, Jdk::V11, Jdk::V17, Jdk::V21, Jdk::V25]).unwrap();
    let (longest_pause, memory) = (Time::from_millis(random.u64(1..100)), Bytes::new(random.u64(300 << 20..3 << 30)));
    let goals = Goals { longest_pause: Some(longest_pause), memory: Some(memory), ..Goals::default() };
    Search::new(Inputs { jdk, ..Inputs::new(Source::Workload(workload)) }, goals)
}

#[test]
fn a_fresh_run_of_the_advice_bears_out_its_verdict() {
    let (mut random, mut met) = (fastrand::Rng::with_seed(8), 0);
    for _ in 0..10 {
        let search = search(&mut random);
        let advice = search.run(&()).unwrap().unwrap().advice;
        let advised = Inputs { flags: advice.candidate().unwrap().flags.clone(), ..search.inputs.clone() };
        try_each(
            &[advised],
            Depth::Figures,
            || false,
            |_, trial| {
                let (run, limit) = (trial.unwrap(), search.goals.longest_pause.unwrap().secs());
                let longest = run.figures.get(Figure::LongestPause).unwrap();
                assert!(Some(run.settings.heap.max) <= search.goals.memory);
                match advice {
                    Advice::Meets(_) => assert!(longest * 2.0 <= limit),
                    Advice::Barely(_) => assert!(longest <= limit),
                    _ => assert!(longest > limit),
                }
            },
        );
        met += usize::from(matches!(advice, Advice::Meets(_)));
    }
    assert!(met >= 5, "{met}");
}

#[test]
fn a_cancelled_search_starts_no_more_runs_and_gives_no_answer() {
    struct Impatient(AtomicUsize);
    impl Watcher for Impatient {
        fn is_cancelled(&self) -> bool {
            self.0.load(Ordering::Relaxed) > 0
        }

        fn has_tried(&self, _: usize) {
            self.0.fetch_add(1, Ordering::Relaxed);
        }
    }
    let (search, watcher) = (search(&mut fastrand::Rng::with_seed(1)), Impatient(0.into()));
    assert!(search.run(&watcher).unwrap().is_none());
    assert!(watcher.0.into_inner() <= search.collectors.len());
}

#[test]
fn a_run_that_is_over_before_its_first_collection_gives_no_advice() {
    let tuned = |rate, seconds| {
        let site = Site::new("site", Rate::per_second(rate), Bytes::kib(1), Lifetime::Fixed(Time::from_millis(5)));
        let inputs = Inputs::new(Source::Workload(Workload::new("", Time::from_secs(seconds), vec![site])));
        let (longest_pause, memory) = (Some(Time::from_nanos(1000)), Some(Bytes::gib(8)));
        Search::new(inputs, Goals { longest_pause, memory, ..Goals::default() }).run(&()).unwrap().unwrap()
    };
    let brief = tuned(Bytes::kib(1), 1);
    assert!(matches!(brief.advice, Advice::TooShort) && brief.front.is_empty());
    // No pause is as short as a microsecond, though the larger heaps never have one.
    let longer = tuned(Bytes::mib(10), 30);
    assert!(matches!(longer.advice, Advice::Misses(_)) && longer.untested > 0);
    assert!(longer.front.iter().all(|point| point.run.figures.statistics.pauses() > 0));
}
