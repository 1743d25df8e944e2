//! Statistics and level of detail, against plain scans of the whole timeline.

use strum::VariantArray;
use tenure::timeline::{Cause, Detail, Occupancy, Pause, PauseKind, Sample, Stack, Timeline, Usage};
use tenure::units::{Bytes, Time};

pub fn occupancy(eden: u64, old: u64) -> Occupancy {
    let usage = |used, capacity| Usage { used: Bytes::kib(used), capacity: Bytes::kib(capacity) };
    Occupancy {
        heap: usage(eden + old, 19 * 1024),
        eden: Some(usage(eden, 8 * 1024)),
        survivors: Some([usage(0, 1024); 2]),
        old: Some(usage(old, 10 * 1024)),
        direct: None,
        metaspace: None,
    }
}

pub fn push_pause(timeline: &mut Timeline, at: Time, length: Time, kind: PauseKind, around: [Occupancy; 2]) {
    let ([before, after], cause) = (around, Cause::AllocationFailure);
    let (promoted, ages, line, reasons) = Default::default();
    timeline.pauses.push(Pause {
        at,
        uptime: at,
        length,
        kind,
        cause,
        step: None,
        cpu: None,
        before,
        after,
        promoted,
        ages,
        line,
        reasons,
    });
    timeline.samples.extend(around.map(|occupancy| Sample { at, occupancy }));
    timeline.end = at;
}

fn random_timeline(random: &mut fastrand::Rng) -> Timeline {
    let mut timeline = Timeline::default();
    timeline.samples.push(Sample { at: Time::ZERO, occupancy: occupancy(0, 0) });
    for _ in 0..random.usize(..700) >> random.u32(..8) {
        let at = timeline.end + Time::from_nanos(random.u64(..6));
        let around = [(); 2].map(|()| occupancy(random.u64(..8192), random.u64(..10240)));
        let kind = PauseKind::VARIANTS[random.usize(..PauseKind::VARIANTS.len())];
        push_pause(&mut timeline, at, Time::from_nanos(random.u64(1..500)), kind, around);
    }
    timeline
}

/// Calls `check` with random timelines, ranges in them, and the pauses in each range.
fn for_random_ranges(check: impl Fn(&Timeline, &Detail, Time, Time, Vec<&Pause>)) {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..100 {
        let timeline = random_timeline(&mut random);
        let detail = Detail::new(&timeline);
        for _ in 0..10 {
            let start = random.u64(..=timeline.end.nanos());
            let [start, end] = [start, random.u64(start..=timeline.end.nanos())].map(Time::from_nanos);
            let inside = timeline.pauses.iter().filter(|pause| (start..=end).contains(&pause.at));
            check(&timeline, &detail, start, end, inside.collect());
        }
    }
}

#[test]
fn statistics_agree_with_counting() {
    for_random_ranges(|timeline, _, start, end, pauses| {
        let statistics = timeline.statistics(start..=end);
        for &kind in PauseKind::VARIANTS {
            assert_eq!(statistics.count(kind), pauses.iter().filter(|pause| pause.kind == kind).count());
        }
        let lengths: Vec<_> = pauses.iter().map(|pause| pause.length).collect();
        let covering = |percent: usize| {
            let covers = |limit: &Time| 100 * lengths.iter().filter(|&l| l <= limit).count() >= percent * lengths.len();
            lengths.iter().copied().filter(covers).min()
        };
        assert_eq!(
            [statistics.p50, statistics.p95, statistics.p99, statistics.longest],
            [50, 95, 99, 100].map(covering)
        );
        assert_eq!(statistics.total_pause, lengths.into_iter().sum());
    });
}

#[test]
fn throughput_is_the_share_of_time_that_the_program_ran() {
    let mut timeline = Timeline::default();
    assert_eq!(timeline.statistics(Time::ZERO..=Time::MAX).throughput, 1.0);
    push_pause(&mut timeline, Time::from_secs(3), Time::from_secs(1), PauseKind::Full, [occupancy(0, 0); 2]);
    assert_eq!(timeline.statistics(Time::ZERO..=Time::MAX).throughput, 0.75);
    assert_eq!(timeline.statistics(Time::from_secs(2)..=Time::MAX).throughput, 0.5);
    assert_eq!(timeline.statistics(Time::ZERO..=Time::from_secs(2)).throughput, 1.0);
}

#[test]
fn no_spike_is_lost() {
    for_random_ranges(|timeline, detail, start, end, pauses| {
        let sampled = timeline.samples.iter().filter(|sample| (start..=end).contains(&sample.at));
        let ends = [start, end].map(|at| timeline.occupancy_at(at).unwrap());
        let stacks: Vec<_> = sampled.map(|sample| &sample.occupancy).chain(&ends).map(Stack::of).collect();
        let extremes = detail.extremes(timeline, start..=end).unwrap();
        for edge in [|stack: &Stack| stack.used, |stack: &Stack| stack.old] {
            assert_eq!(Some(edge(&extremes.high)), stacks.iter().map(edge).max());
            assert_eq!(Some(edge(&extremes.low)), stacks.iter().map(edge).min());
        }
        let found: Vec<_> = detail.longest_pauses(timeline, start..=end).map(|index| &timeline.pauses[index]).collect();
        for &kind in PauseKind::VARIANTS {
            let longest =
                |all: &[&Pause]| all.iter().filter(|pause| pause.kind == kind).map(|pause| pause.length).max();
            assert_eq!(longest(&found), longest(&pauses));
        }
    });
}

#[test]
fn use_is_linear_between_samples_and_drops_at_a_pause() {
    let mut timeline = Timeline::default();
    assert_eq!(timeline.occupancy_at(Time::ZERO), None);
    timeline.samples.push(Sample { at: Time::ZERO, occupancy: occupancy(0, 400) });
    push_pause(&mut timeline, Time::from_secs(4), Time::TICK, PauseKind::Young, [occupancy(800, 0), occupancy(0, 50)]);
    assert_eq!(timeline.occupancy_at(Time::from_secs(1)), Some(occupancy(200, 300)));
    assert_eq!(timeline.occupancy_at(Time::from_secs(4)), Some(occupancy(0, 50)));
}
