//! Drills against the model: fifty seeds of each fault, and the ways to fail one.

use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::Arc;
use strum::VariantArray;
use tenure::jvm::Jdk;
use tenure::learn::drill::{Answer, Attempt, Drill, Fault, Solution, Stage, Verdict};
use tenure::session::Session;
use tenure::simulation::{self, Inputs, Keep, Replay, Run};
use tenure::text::{Language, Text};
use tenure::timeline::Figure;
use tenure::tuning::findings::{self, Kind, Subject};
use tenure::units::Bytes;

const SEEDS: usize = 50;

pub fn drills_with(fault: Fault) -> impl Iterator<Item = Drill> {
    (0..).filter(move |&seed| Fault::of(seed) == fault).map(Drill::new)
}

fn record(inputs: &Inputs) -> Run {
    simulation::record(inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn kinds(run: &Run) -> Vec<Kind> {
    findings::find(&Subject::of_run(run)).iter().map(|finding| finding.kind).collect()
}

/// The fault's finding must come first, since the debrief marks that one, and no other fault's may come at all.
fn flaw(drill: &Drill) -> Option<String> {
    let start = record(&drill.inputs);
    let (found, verdict) = (kinds(&start), drill.judge(&start));
    let is_rival = |kind: &Kind| Fault::VARIANTS.iter().any(|other| other.kind() == Some(*kind));
    let flaw = if found.first().copied() != drill.fault.kind() || found.iter().skip(1).any(is_rival) {
        format!("it shows as {found:?}")
    } else if drill.fault == Fault::Healthy {
        (verdict != Verdict::Solved).then(|| format!("healthy, but {verdict:?}"))?
    } else if !matches!(verdict, Verdict::Missed(_) | Verdict::BrokeDown { .. }) {
        format!("the start is {verdict:?}")
    } else {
        let answered = record(&drill.answered());
        let left = (drill.judge(&answered), kinds(&answered));
        (left != (Verdict::Solved, Vec::new())).then(|| format!("the answer leaves {left:?}"))?
    };
    Some(format!("{} {:?}: {flaw}, JDK {} {}", drill.seed, drill.fault, drill.inputs.jdk, drill.inputs.flags))
}

#[test]
fn for_fifty_seeds_of_each_the_fault_shows_the_start_misses_the_goal_and_the_answer_meets_it() {
    let seeds = std::env::var("DRILL_SEEDS").map_or(SEEDS, |count| count.parse().unwrap());
    let drills: Vec<_> = Fault::VARIANTS.iter().flat_map(|&fault| drills_with(fault).take(seeds)).collect();
    let flaws: Vec<_> = drills.par_iter().filter_map(flaw).collect();
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
}

#[test]
fn a_seed_gives_the_drill_that_it_always_gave() {
    // The first outputs of PCG32 with this state and stream, as the reference implementation prints them.
    let mut reference = oorandom::Rand32::new_inc(42, 54);
    assert_eq!([reference.rand_u32(), reference.rand_u32()], [0xa15c_02b7, 0x7b47_f409]);
    let mut sum = flate2::Crc::new();
    for Drill { inputs, goals, budget, answer, complaint, .. } in (0..200).map(Drill::new) {
        let sites = inputs.source.workload().unwrap().sites.iter();
        let sites: Vec<_> = sites.map(|site| (&site.held_by, site.rate.exact(), &site.lifetime)).collect();
        let limits = goals.map(|goal| goal.limit);
        sum.update(
            format!("{sites:?} {} {} {limits:?} {budget} {answer:?} {complaint:?}", inputs.jdk, inputs.flags)
                .as_bytes(),
        );
    }
    assert_eq!(sum.sum(), 3_707_529_185, "shared drills would change");
}

#[test]
fn neither_a_complaint_nor_the_name_of_a_field_tells_the_fault() {
    let (mut faults_of, mut leaking, mut innocent) =
        (BTreeMap::<_, BTreeSet<_>>::new(), BTreeSet::new(), BTreeSet::new());
    for drill in (0..1000).map(Drill::new) {
        faults_of.entry(drill.complaint).or_default().insert(drill.fault);
        match drill.answer {
            Answer::Release(field) => drop(leaking.insert(format!("static {field}"))),
            _ => innocent.extend(drill.inputs.source.workload().unwrap().sites.iter().map(|site| site.held_by.clone())),
        }
    }
    assert!(faults_of.values().all(|faults| faults.len() >= 5 && faults.contains(&Fault::Healthy)), "{faults_of:?}");
    assert!(leaking.len() > 20 && leaking.is_subset(&innocent));
}

#[test]
fn a_leak_is_not_the_largest_suspect_and_is_the_only_field_that_the_model_accepts() {
    for drill in
        [Fault::HeapLeak, Fault::MetaspaceLeak, Fault::DirectLeak].into_iter().flat_map(|it| drills_with(it).take(3))
    {
        let Answer::Release(leak) = drill.answer else { panic!("{:?}", drill.answer) };
        let run = record(&drill.inputs);
        let (late, mut replay) = (run.timeline.end.scaled(0.6), Replay::new(Arc::new(run)));
        replay.seek(late);
        let snapshot = replay.snapshot(&|_, _| Ok(())).unwrap();
        assert_ne!(Solution::field(&snapshot.suspects[0].trail.root), Solution::Field(leak.to_owned()));
        let mut fields = Vec::new();
        for field in snapshot.graph().roots.iter().map(Solution::field) {
            if !fields.contains(&field) {
                fields.push(field);
            }
        }
        assert!(fields.len() > 10);
        fields.retain(|field| drill.grade(field, || false) == Some(Verdict::Solved));
        assert_eq!(fields, [Solution::Field(leak.to_owned())], "{}", drill.seed);
    }
}

#[test]
fn flags_that_fail_are_told_why() {
    let grade = |drill: &Drill, jdk, flags: &str| {
        let inputs = Inputs { jdk, flags: flags.to_owned(), ..drill.inputs.clone() };
        drill.grade(&Solution::Flags(Box::new(inputs)), || false).unwrap()
    };
    let drill = drills_with(Fault::ExplicitGc).find(|drill| drill.inputs.jdk == Jdk::V17).unwrap();
    let (start, cured) = (&drill.inputs.flags, format!("{} -XX:+DisableExplicitGC", drill.inputs.flags));
    assert_eq!(grade(&drill, Jdk::V17, &cured), Verdict::Solved);
    assert_eq!(grade(&drill, Jdk::V21, &cured), Verdict::OtherPlatform);
    assert_eq!(grade(&drill, Jdk::V17, "-XX:+NoSuchFlag"), Verdict::Refused);
    assert_eq!(grade(&drill, Jdk::V17, &format!("{cured} -Xmx4g")), Verdict::OverBudget { heap: Bytes::gib(4) });
    assert!(matches!(grade(&drill, Jdk::V17, "-XX:+UseSerialGC -Xmx64m"), Verdict::BrokeDown { .. }));
    let Verdict::Missed(missed) = grade(&drill, Jdk::V17, start) else { panic!("the start meets the goal") };
    let period = drill.inputs.source.workload().unwrap().system_gc_every.unwrap();
    assert_eq!((missed[0].0.figure, missed[0].1), (Figure::Full, (599.0 / period.secs()).floor()));

    let leak = drills_with(Fault::DirectLeak).next().unwrap();
    let (jdk, start) = (leak.inputs.jdk, &leak.inputs.flags);
    assert_eq!(grade(&leak, jdk, start), Verdict::StillLeaks { meets_goals: false });
    let roomy = format!("{start} -XX:MaxDirectMemorySize=1g");
    assert_eq!(grade(&leak, jdk, &roomy), Verdict::StillLeaks { meets_goals: true });
}

#[test]
fn a_saved_drill_holds_no_workload_and_comes_back_whole() {
    for (&fault, stage) in
        Fault::VARIANTS.iter().zip([Stage::Naming, Stage::Mending, Stage::Solved].into_iter().cycle())
    {
        let mut session = Session::of_drill(Attempt { seed: fault.seed_from(0), stage, hints: 1, is_helped: true });
        session.inputs.flags += " -Dmine";
        let file = session.to_ron();
        assert!(
            !file.contains("Workload") && !file.contains("static") && !file.contains(&format!("{fault:?}")),
            "{file}"
        );
        assert_eq!(Session::from_ron(&file).unwrap(), session);
    }
}

#[test]
fn every_fault_has_its_hints_and_its_debrief_in_both_languages() {
    for (&fault, text) in
        Fault::VARIANTS.iter().flat_map(|it| Language::VARIANTS.iter().map(move |&each| (it, Text::new(each))))
    {
        let drill = drills_with(fault).next().unwrap();
        let hints =
            [Stage::Naming, Stage::Mending].map(|stage| Attempt { stage, hints: u8::MAX, ..Attempt::new(drill.seed) });
        let others =
            [text.wrong_fault(fault), text.recognising(fault), text.known_answer(&drill), text.complaint(&drill)];
        for words in hints.into_iter().flat_map(|attempt| text.hints(attempt)).chain(others) {
            assert!(!words.starts_with("drill-") && words.matches('`').count() % 2 == 0, "{words}");
        }
    }
}
