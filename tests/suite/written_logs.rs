//! The logs that the model writes, read back as those of a real JVM are.

use std::ops::ControlFlow;
use strum::VariantArray;
use tenure::hotspot::log;
use tenure::hotspot::writer::{self, Format};
use tenure::jvm::{Collector, Jdk};
use tenure::simulation::{self, Inputs, Intervention, Keep, Run, Source};
use tenure::timeline::Space;
use tenure::units::{Bytes, Rate, Time};
use tenure::workload::{Lifetime, Site, Workload};

/// Under enough pressure for concurrent cycles, and with one collection on request.
fn run(collector: Collector, jdk: Jdk) -> Run {
    let site = |name, mib, life| {
        Site::new(name, Rate::per_second(Bytes::mib(mib)), Bytes::new(256), Lifetime::Exponential(life))
    };
    let sites = vec![site("requests", 60, Time::from_millis(50)), site("sessions", 6, Time::from_secs(8))];
    let workload = Workload { resident: Bytes::mib(40), ..Workload::new("", Time::from_secs(90), sites) };
    let inputs = Inputs {
        jdk,
        flags: format!("-XX:+UnlockExperimentalVMOptions -XX:+{} -Xms200m -Xmx200m", collector.flag().name()),
        interventions: vec![Intervention::PerformGc { at: Time::from_secs(45) }],
        ..Inputs::new(Source::Workload(workload))
    };
    simulation::record(&inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn check(run: &Run, format: Format) {
    let (collector, pauses) = (run.settings.collector, &run.timeline.pauses);
    let written = writer::write(&run.timeline, &run.settings, format);
    let case = format!("{collector:?} on {} as {format:?}", run.settings.jdk);
    let [read] = &log::read_text(&written.text).expect(&case)[..] else { panic!("{case}: several runs") };
    assert_eq!(read.not_understood, Default::default(), "{case}");
    assert_eq!(read.collector, Some(collector), "{case}");
    if (collector, format) == (Collector::Zgc, Format::Brief) {
        return assert!(read.timeline.pauses.is_empty() && written.text.contains("Collection ("), "{case}");
    }
    assert!(pauses.len() > 20, "{case}");
    assert_eq!(read.timeline.pauses.len(), pauses.len(), "{case}");
    let has_tables = matches!(format, Format::DetailedWithAges | Format::ClassicWithAges);
    let tables = read.timeline.pauses.iter().filter(|pause| pause.ages.is_some()).count();
    assert_eq!(tables > 10, has_tables && collector != Collector::Parallel, "{case}");
    let lines: Vec<_> = written.text.lines().collect();
    for (index, (model, logged)) in pauses.iter().zip(&read.timeline.pauses).enumerate() {
        let own = &written.lines_of_pause[index];
        let case = format!("{case}, pause {index}:\n{}", lines[own.start - 1..own.end - 1].join("\n"));
        let near = |a: Time, b: Time, nanos| a.nanos().abs_diff(b.nanos()) <= nanos;
        assert_eq!(logged.kind, model.kind, "{case}");
        assert!(near(logged.length, model.length, 1_000), "{case}");
        assert!(near(logged.uptime, model.uptime, 2_000_000), "{case}\n{} for {}", logged.uptime, model.uptime);
        assert!(own.contains(&(read.lines_of_pause[index].end - 1)), "{case}");
        if model.step.is_some() || collector == Collector::Shenandoah {
            continue;
        }
        assert_eq!(logged.cause, model.cause, "{case}");
        if let Some(ages) = &logged.ages {
            let own = model.ages.as_ref().expect(&case);
            assert_eq!((ages.bytes, ages.threshold), (own.bytes, own.threshold), "{case}");
        }
        let step =
            if matches!(format, Format::Classic | Format::ClassicWithAges) { Bytes::kib(1) } else { Bytes::mib(1) };
        for (logged, model) in [(logged.before, model.before), (logged.after, model.after)] {
            assert!(logged.heap.used.get().abs_diff(model.heap.used.get()) <= 2 * step.get(), "{case}");
            if format != Format::Brief && collector != Collector::G1 {
                let [logged, model] = [logged, model].map(|heap| heap.of(Space::Old).expect(&case).used.get());
                assert!(logged.abs_diff(model) <= 2 * step.get(), "{case}");
            }
        }
    }
}

#[test]
fn a_written_log_reads_back_as_the_same_pauses() {
    for &jdk in Jdk::VARIANTS {
        for &collector in Collector::VARIANTS.iter().filter(|collector| collector.is_in(jdk)) {
            let run = run(collector, jdk);
            Format::VARIANTS.iter().filter(|format| format.suits(collector)).for_each(|&format| check(&run, format));
        }
    }
}

#[test]
fn generational_zgc_closes_each_collection_that_it_opens() {
    let run = run(Collector::Zgc, Jdk::V25);
    let text = writer::write(&run.timeline, &run.settings, Format::Detailed).text;
    for name in ["Minor Collection", "Major Collection"] {
        let (closed, opened): (Vec<_>, Vec<_>) =
            text.lines().filter(|line| line.contains(name)).partition(|line| line.contains("->"));
        assert!(!closed.is_empty() && opened.len() - closed.len() <= 1, "{name}: {} of {}", closed.len(), opened.len());
    }
    assert!(text.contains("y: Pause Mark Start") && text.contains("O: Pause Mark End"));
}

#[test]
fn an_evacuation_failure_is_marked_as_each_jdk_marks_it() {
    let site = Site::new("kept", Rate::per_second(Bytes::mib(20)), Bytes::new(256), Lifetime::Forever);
    for (jdk, marker) in [
        (Jdk::V8, " (to-space exhausted), "),
        (Jdk::V17, ") To-space exhausted\n"),
        (Jdk::V21, " (Evacuation Failure) "),
        (Jdk::V25, " (Evacuation Failure: Allocation) "),
    ] {
        let source = Source::Workload(Workload::new("", Time::from_secs(4), vec![site.clone()]));
        let inputs = Inputs { jdk, flags: "-XX:+UseG1GC -Xms64m -Xmx64m -Xmn40m".into(), ..Inputs::new(source) };
        let run = simulation::record(&inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(())).unwrap();
        let text = writer::write(&run.timeline, &run.settings, Format::usual(jdk)).text;
        assert!(text.contains(marker), "{jdk}:\n{text}");
        assert_eq!(log::read_text(&text).unwrap()[0].timeline.pauses.len(), run.timeline.pauses.len());
    }
}
