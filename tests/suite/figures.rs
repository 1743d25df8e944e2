//! Latency against a simulation of single requests, and the other figures against sums done on paper.

use crate::timelines::{occupancy, push_pause};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;
use strum::VariantArray;
use tenure::text::{Language, Text};
use tenure::timeline::{
    FIVE_MINUTES, Figure, PauseKind, Phase, PhaseKind, Requests, Sample, Stall, StallKind, Timeline,
};
use tenure::units::{Bytes, Time};

const ALL: RangeInclusive<Time> = Time::ZERO..=Time::MAX;

/// The arrival, in application time, and the latency of each request, served first come by the first free worker.
fn single_requests(timeline: &Timeline) -> Vec<(Time, Time)> {
    let requests = timeline.requests.as_ref().unwrap();
    let pauses = timeline.pauses.iter().map(|pause| (pause.at, pause.length));
    let mut stops: Vec<_> = pauses.chain(timeline.stalls.iter().map(|stall| (stall.at, stall.length))).collect();
    stops.sort();
    let on_the_wall = |at: Time| at + stops.iter().filter(|stop| stop.0 < at).map(|stop| stop.1).sum();
    let in_application = |mut clock: Time| {
        for &(at, length) in &stops {
            clock = if clock > at { (clock - length).max(at) } else { clock };
        }
        clock
    };
    let mut free_at: BinaryHeap<_> = (0..requests.workers).map(|_| Reverse(Time::ZERO)).collect();
    let (mut clock, mut served) = (Time::ZERO, Vec::new());
    while in_application(clock) < timeline.end {
        let arrival = in_application(clock);
        let done = free_at.pop().unwrap().0.max(arrival) + requests.service_time;
        free_at.push(Reverse(done));
        served.push((arrival, on_the_wall(done) - clock));
        clock += Time::from_secs_f64(1.0 / requests.rates.iter().rfind(|rate| rate.0 <= arrival).unwrap().1);
    }
    served
}

#[test]
fn latency_is_that_of_single_requests_in_a_queue() {
    let mut random = fastrand::Rng::with_seed(3);
    for round in 0..24 {
        let (mut timeline, service_time) = (Timeline::default(), Time::from_millis(random.u64(2..10)));
        while timeline.end < Time::from_secs(20) {
            let at = timeline.end + Time::from_millis(random.u64(..1500));
            let length = Time::from_millis(random.u64(40..1600) >> random.u32(..4));
            if random.u8(..4) == 0 {
                timeline.stalls.push(Stall { kind: StallKind::Allocation, at, length });
            } else {
                push_pause(&mut timeline, at, length, PauseKind::Young, [occupancy(0, 0); 2]);
            }
            timeline.end = at + Time::from_millis(50);
        }
        let (workers, busiest) = (random.u32(6..20), if round % 6 == 0 { 1.2 } else { 0.2 + 0.7 * random.f64() });
        let rate = |utilisation: f64| utilisation * f64::from(workers) / service_time.secs();
        let rates = [(0, 0.3), (6, busiest), (14, 0.5)].map(|(at, load)| (Time::from_secs(at), rate(load))).to_vec();
        timeline.requests = Some(Requests { service_time, workers, rates });

        let served = single_requests(&timeline);
        for range in [ALL, Time::from_secs(9)..=Time::from_secs(17)] {
            let mut sorted: Vec<_> = served.iter().filter(|one| range.contains(&one.0)).map(|one| one.1).collect();
            sorted.sort();
            let latency = timeline.latency(range).unwrap();
            assert_eq!(latency.is_overloaded, busiest > 1.0);
            for (share, found) in [(0.5, latency.p50), (0.99, latency.p99), (0.999, latency.p999)] {
                let real = sorted[(sorted.len() as f64 * share) as usize].secs();
                // A fluid has no whole requests, so it may be out by the time of one.
                let allowed = service_time.secs() + real * 0.02;
                assert!((found.secs() - real).abs() <= allowed, "round {round}, {share}: {found} against {real} s");
            }
        }
    }
}

/// Every 10 s for 10 min, 5,000 KB of Eden are collected in 100 ms on two threads, and 100 KB are promoted.
fn steady() -> Timeline {
    let mut timeline = Timeline { cpus: Some(4), ..Timeline::default() };
    timeline.samples.push(Sample { at: Time::ZERO, occupancy: occupancy(2500, 0) });
    for count in 0..60 {
        let (at, around) = (5 + 10 * count, [occupancy(5000, 100 * count), occupancy(0, 100 * count + 100)]);
        let (kind, millis) = if count == 45 { (PauseKind::Full, 4100) } else { (PauseKind::Young, 100) };
        push_pause(&mut timeline, Time::from_secs(at), Time::from_millis(millis), kind, around);
        let pause = timeline.pauses.last_mut().unwrap();
        (pause.cpu, pause.promoted) = (Some(pause.length * 2), Some(Bytes::kib(100)));
    }
    timeline.end = Time::from_secs(600);
    timeline.samples.push(Sample { at: timeline.end, occupancy: occupancy(2500, 6000) });
    let [start, end, cpu] = [270, 310, 40].map(Time::from_secs);
    timeline.phases.push(Phase { kind: PhaseKind::Mark, start, end, cpu: Some(cpu) });
    timeline
}

#[test]
fn figures_are_the_sums_that_they_name() {
    let timeline = steady();
    let expected = [
        (Figure::Young, 59.0, [30.0, 29.0]),
        (Figure::FullPer5Min, 0.5, [0.0, 1.0]),
        (Figure::FullPerDay, 144.0, [0.0, 288.0]),
        (Figure::LongestPause, 4.1, [0.1, 4.1]),
        (Figure::Throughput, 600.0 / 610.0, [300.0 / 303.0, 300.0 / 307.0]),
        (Figure::AllocationRate, 512_000.0, [512_000.0; 2]),
        (Figure::PromotionRate, 10_240.0, [10_240.0; 2]),
        (Figure::GcCpu, 60.0 / 2440.0, [36.0 / 1212.0, 24.0 / 1228.0]),
        (Figure::PeakHeap, 10_900.0 * 1024.0, [7900.0 * 1024.0, 10_900.0 * 1024.0]),
    ];
    for (figure, whole, [first, second]) in expected {
        let series = timeline.series(figure, FIVE_MINUTES).into_iter().map(|reading| reading.value);
        let found: Vec<_> = series.chain([timeline.figures(ALL).get(figure)]).flatten().collect();
        let is_near = |(found, expected): (&f64, f64)| (found - expected).abs() <= expected * 1e-6;
        assert!(found.len() == 3 && found.iter().zip([first, second, whole]).all(is_near), "{figure:?}: {found:?}");
    }
    let histogram = timeline.pause_histogram(ALL);
    assert_eq!(histogram.iter().map(|bucket| bucket.total()).collect::<Vec<_>>(), [59, 0, 0, 0, 1]);
    assert_eq!((histogram[4].from, histogram[4].count(PauseKind::Full)), (Time::from_secs(2), 1));
}

#[test]
fn the_peak_latency_is_that_of_the_worst_five_minutes() {
    let mut timeline = steady();
    assert_eq!(timeline.figures(ALL).get(Figure::LatencyP99), None);
    timeline.requests = Some(Requests { service_time: Time::ZERO, workers: 1, rates: vec![(Time::ZERO, 100.0)] });
    // The slowest 1% of 307 s arrive in the first 3.07 s of the 4.1 s pause.
    let peak = timeline.figures(ALL).get(Figure::PeakLatencyP99).unwrap();
    assert!((peak - 1.03).abs() < 1e-3, "{peak}");
    assert_eq!(timeline.series(Figure::LatencyP99, FIVE_MINUTES)[1].value, Some(peak));
}

#[test]
fn an_empty_timeline_has_a_name_and_no_invented_number_for_each_figure() {
    let figures = Timeline::default().figures(ALL);
    for (&figure, &language) in Figure::VARIANTS.iter().zip(Language::VARIANTS.iter().cycle()) {
        assert!(!Text::new(language).figure_name(figure).starts_with("measure"));
        assert!(figures.get(figure).is_none_or(|value| value == f64::from(figure == Figure::Throughput)), "{figure:?}");
        assert_eq!(Timeline::default().series(figure, Time::ZERO).len(), 1);
    }
}
