//! What holds for every run, and for all that is made from one.

use crate::simulation::run;
use fastrand::Rng;
use std::ops::ControlFlow;
use std::sync::Arc;
use strum::VariantArray;
use tenure::graph::{Analysis, Serial};
use tenure::hotspot::log;
use tenure::hotspot::writer::{self, Format};
use tenure::jvm::{BarrierSwitch, Collector};
use tenure::simulation::{self, Inputs, Keep, Outcome, Replay, Run};
use tenure::text::{Language, Text};
use tenure::timeline::{Cause, Detail, Figure, Occupancy, Pause, PauseKind, RegionMap, Space, Timeline};
use tenure::tuning::findings::{self, Subject};
use tenure::tuning::{Column, Depth, Measured};
use tenure::units::{Bytes, Time};

/// A case is cut at this many pauses, or samples, so that the time goes into many cases.
const MOST_PAUSES: usize = 600;
const MOST_SAMPLES: usize = 6000;

/// Tells in a few words what the case came to.
pub fn check(mut inputs: Inputs, random: &mut Rng) -> String {
    let cut = |timeline: &Timeline| {
        let ends =
            [timeline.pauses.get(MOST_PAUSES).map(|it| it.at), timeline.samples.get(MOST_SAMPLES).map(|it| it.at)];
        ends.into_iter().flatten().min()
    };
    let first = simulation::record(&inputs, Keep::Timeline, &mut |progress| match cut(progress.timeline()) {
        Some(_) => ControlFlow::Break(()),
        None => ControlFlow::Continue(()),
    });
    let first = first.unwrap();
    inputs.limit.until = cut(&first.timeline);
    let run = run(&inputs);
    let (ours, theirs) = (&run.timeline.pauses, &first.timeline.pauses);
    let same_in_both = |(ours, theirs): (&Pause, &Pause)| {
        (ours.at, ours.length, ours.before, ours.after) == (theirs.at, theirs.length, theirs.before, theirs.after)
    };
    assert!(ours.iter().zip(theirs).all(same_in_both), "a limit changed what came before it");

    time_runs_forward(&run.timeline);
    run.timeline.samples.iter().for_each(|sample| fits(&sample.occupancy, &run));
    prints_as_under_any_collector(&run);
    replays_as_recorded(&run, random);
    can_be_told(&run, random);
    its_log_reads_back(&run, random);
    if let Some(index) = random.choice(0..ours.len()) {
        crate::inside::check(&run, index, random.bool().then(|| Serial(random.u32(1..500))));
    }
    format!("{} pauses, {:?}", ours.len(), run.outcome)
}

fn time_runs_forward(timeline: &Timeline) {
    for [last, pause] in timeline.pauses.array_windows() {
        assert!(last.at <= pause.at && last.uptime + last.length <= pause.uptime, "{last:?}\n{pause:?}");
    }
    assert!(timeline.samples.is_sorted_by_key(|sample| sample.at), "samples");
    assert!(timeline.stalls.is_sorted_by_key(|stall| stall.at), "stalls");
    assert!(timeline.phases.is_sorted_by_key(|phase| phase.end), "phases");
    assert!(timeline.phases.iter().all(|phase| phase.start <= phase.end && phase.end <= timeline.end), "phases");
    assert!(timeline.samples.last().is_some_and(|last| last.at <= timeline.end), "the end");
}

fn fits(occupancy: &Occupancy, run: &Run) {
    let Occupancy { heap, eden, survivors, old, direct, metaspace } = *occupancy;
    let mut parts = [eden, old, direct, metaspace].into_iter().flatten().chain(survivors.into_iter().flatten());
    assert!(parts.all(|part| part.used <= part.capacity), "a space overflows: {occupancy:?}");
    // The capacity leaves out one survivor space, which a failed promotion fills too.
    let spare = survivors.filter(|pair| pair.iter().all(|one| !one.used.is_zero())).map(|[a, b]| a.used.max(b.used));
    assert!(heap.used <= heap.capacity + spare.unwrap_or_default(), "the heap overflows: {occupancy:?}");
    assert!(heap.capacity <= run.settings.heap.max, "beyond -Xmx: {occupancy:?}");
    if eden.is_some() {
        let spaces = Space::VARIANTS.iter().filter_map(|&space| occupancy.of(space));
        assert_eq!(spaces.map(|usage| usage.used).sum::<Bytes>(), heap.used, "{occupancy:?}");
    }
}

fn prints_as_under_any_collector(run: &Run) {
    assert!(!run.stdout.contains("corrupt"), "an object in use was freed");
    match &run.outcome {
        Outcome::Completed if run.out_of_memory_at.is_none() && run.inputs.source.code().is_some() => {
            let roomy = "-XX:+UseSerialGC -Xms128t -Xmx128t -Xmn120t -XX:+DisableExplicitGC -XX:MetaspaceSize=1t";
            let uncollected = crate::simulation::run(&Inputs { flags: roomy.to_owned(), ..run.inputs.clone() });
            assert_eq!(run.stdout, uncollected.stdout);
        }
        Outcome::LostObject(_) => assert_eq!(run.settings.barrier, Some(BarrierSwitch::None)),
        Outcome::Exception { description } => assert!(description.contains("StackOverflowError"), "{description}"),
        outcome => assert_ne!(*outcome, Outcome::Deadlock),
    }
}

fn replays_as_recorded(run: &Arc<Run>, random: &mut Rng) {
    let (timeline, mut wandering) = (&run.timeline, Replay::new(run.clone()));
    let near_pause = random.choice(&timeline.pauses).map(|pause| pause.at - Time::TICK);
    for at in [timeline.end.scaled(random.f64()), timeline.end].into_iter().chain(near_pause) {
        wandering.seek(at);
        let (scene, graph) = (wandering.scene(), wandering.graph());
        let (before, up_to) = [at, at + Time::TICK].map(|end| timeline.pauses.partition_point(|it| it.at < end)).into();
        assert!((before..=up_to).contains(&scene.pauses), "{} pauses by {at}, not {before}", scene.pauses);
        fits(&scene.occupancy, run);
        let held: Bytes = graph.nodes().map(|node| node.size).sum();
        assert!(held <= scene.occupancy.heap.used, "{held:?} in {:?} at {at}", scene.occupancy.heap);
        if let Some(map) = &scene.regions {
            assert!(
                map.regions.len() <= RegionMap::MOST && map.regions.iter().all(|region| region.used <= map.region_size)
            );
            wandering.region(random.usize(..map.regions.len())).unwrap();
        }
        if at == timeline.end && before == up_to {
            assert_eq!((&scene.console, scene.occupancy), (&run.console, timeline.samples.last().unwrap().occupancy));
        } else if random.bool() {
            let mut fresh = Replay::new(run.clone());
            fresh.seek(at);
            assert!(fresh.scene() == scene && fresh.graph() == graph, "two ways to {at} differ");
        }
        wandering.data_areas(&Analysis::new(graph));
    }
    assert!(run.life(Serial(random.u32(1..300)), timeline.end).is_sorted_by_key(|event| event.at), "a life");
}

fn can_be_told(run: &Run, random: &mut Rng) {
    let (timeline, text) = (&run.timeline, Text::new(random.choice([Language::English, Language::Chinese]).unwrap()));
    let measured = Measured::of(run, Depth::Series);
    for &figure in Figure::VARIANTS {
        let values = measured.series(figure).iter().map(|reading| reading.value).collect::<Vec<_>>();
        let mut values = values.into_iter().chain([measured.figure(figure)]).flatten();
        assert!(values.all(|value| value.is_finite() && value >= 0.0), "{figure:?}");
    }
    let highest = Detail::new(timeline).extremes(timeline, Time::ZERO..=timeline.end).map(|it| it.high.used.as_f64());
    assert_eq!(highest, measured.figure(Figure::PeakHeap));
    let reasons = random.choose_multiple(timeline.pauses.iter(), 10).into_iter().flat_map(|pause| &pause.reasons);
    let found = findings::find(&Subject::of_run(run));
    let sentences = reasons.map(|reason| text.reason(reason)).chain(found.iter().map(|it| text.finding_summary(it)));
    for sentence in sentences.chain([text.outcome(&run.outcome)]) {
        assert!(!sentence.is_empty() && !sentence.contains("NaN") && !sentence.contains('{'), "{sentence}");
    }
}

fn its_log_reads_back(run: &Run, random: &mut Rng) {
    let (collector, pauses) = (run.settings.collector, &run.timeline.pauses);
    let format = *random.choice(Format::VARIANTS).unwrap();
    if pauses.is_empty() || !format.suits(collector) || (collector, format) == (Collector::Zgc, Format::Brief) {
        return;
    }
    let written = writer::write(&run.timeline, &run.settings, format);
    let [read] = &log::read_text(&written.text).unwrap()[..] else { panic!("{format:?} reads as several runs") };
    assert_eq!(read.not_understood, Default::default(), "{format:?}");
    // A log has the young collection before a remark within that remark.
    let is_own = |pause: &&Pause| (pause.kind, pause.cause) != (PauseKind::Young, Cause::CmsFinalRemark);
    let kinds = |timeline: &Timeline| timeline.pauses.iter().filter(is_own).map(|pause| pause.kind).collect::<Vec<_>>();
    assert!(kinds(&read.timeline) == kinds(&run.timeline), "{format:?} has {} pauses", read.timeline.pauses.len());
    findings::find(&Subject::of_real(read));
}
