//! Stepping inside collections: the steps add up to the real heap, and show each mechanism.

use crate::low_pause::MODES;
use crate::simulation::{inputs, run};
use crate::workloads::play;
use fastrand::Rng;
use std::collections::BTreeMap;
use std::sync::Arc;
use tenure::graph::{Colour, Serial};
use tenure::jvm::Jdk;
use tenure::session::samples;
use tenure::simulation::inside::{Chapter, Cue, Event, Flaw, Inside, Picture, What};
use tenure::simulation::{Inputs, Replay, Run};
use tenure::text::{Language, Narration, Text};
use tenure::timeline::{CycleStep, PauseKind, Space};
use tenure::units::Bytes;

const CMS: &str = "-XX:+UseConcMarkSweepGC";
const SERIAL: &str = "-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m";
const NODE: &str = "static class Node { Node next; Object data; }";

fn collectors() -> impl Iterator<Item = (&'static str, Jdk)> {
    let others = ["-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC"].into_iter().chain(MODES);
    others.map(|flags| (flags, Jdk::V21)).chain([(CMS, Jdk::V11), ("-XX:+UseG1GC", Jdk::V8)])
}

fn program(members: &str, body: &str, flags: &str, jdk: Jdk) -> Arc<Run> {
    let code = format!(
        "import java.lang.ref.*; import java.util.*;
        class Demo {{ {NODE} {members} public static void main(String[] args) throws Exception {{ {body} }} }}"
    );
    run(&Inputs { jdk, ..inputs(&code, flags) })
}

fn sentences(run: &Run, inside: &Inside, language: Language) -> Vec<String> {
    Narration { text: Text::new(language), run, inside }.sentences()
}

/// Asserts that the story of a collection has these words, in this order.
#[track_caller]
fn tells(run: &Run, pause: usize, expected: &[&str]) {
    let story = sentences(run, &run.inside(pause, None).unwrap(), Language::English).join("\n");
    let mut rest = story.as_str();
    for words in expected {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("no {words:?} in its place in:\n{story}")).1;
    }
}

fn bytes_by_space(picture: &Picture) -> BTreeMap<Space, Bytes> {
    let pieces = picture.pieces.values().map(|piece| (piece.place, piece.size));
    let mut sums = BTreeMap::new();
    for (place, bytes) in pieces.chain(picture.crowd.cells.iter().map(|(place, sum)| (*place, sum.bytes))) {
        *sums.entry(picture.areas[&place.area()].space).or_default() += bytes;
    }
    sums
}

/// Applies the steps one by one, and holds the result against the real heap wherever a pause or a turn ended.
pub fn check(run: &Arc<Run>, pause: usize, follows: Option<Serial>) -> Inside {
    let context = format!("{} on {:?}, pause {pause}", run.inputs.flags, run.inputs.jdk);
    let inside = run.inside(pause, follows).unwrap_or_else(|| panic!("no steps: {context}"));
    assert!(inside.pauses.contains(&pause), "{context}");
    assert!(inside.steps.iter().any(|beat| beat.chapter == Chapter::Pause(pause)), "{context}");
    let (mut picture, mut is_confirmed) = (inside.before.clone(), false);
    for (index, beat) in inside.steps.iter().enumerate() {
        beat.changes.iter().for_each(|change| picture.apply(change));
        is_confirmed = beat.real.is_some() || is_confirmed && beat.changes.is_empty();
        if let Some(real) = &beat.real {
            assert_eq!(picture.pieces, real.pieces, "{context}, step {index}");
            assert_eq!(picture.areas, real.areas, "{context}, step {index}");
            assert_eq!(picture.crowd, real.crowd, "{context}, step {index}");
        }
    }
    assert!(is_confirmed, "{context}");
    assert_eq!(inside.frame(inside.steps.len() - 1).picture, picture);
    for language in [Language::English, Language::Chinese] {
        assert!(sentences(run, &inside, language).iter().all(|sentence| !sentence.is_empty()), "{context}");
    }

    // A replay with no observer must agree too.
    let pauses = &run.timeline.pauses;
    if pauses[pause].step.is_none() && pauses.get(pause + 1).is_none_or(|next| next.at > pauses[pause].at) {
        let (mut replay, mut sums) = (Replay::new(run.clone()), BTreeMap::new());
        replay.seek(pauses[pause].at);
        // A workload may have several turns at one instant, and a seek stops after the first.
        if run.inputs.source.workload().is_some() && replay.scene().pauses <= pause {
            return inside;
        }
        let graph = replay.graph();
        graph.nodes().for_each(|node| *sums.entry(node.space.unwrap_or(Space::Old)).or_default() += node.size);
        assert_eq!(bytes_by_space(&picture), sums, "{context}");
        for &(serial, _) in inside.before.pieces.keys().filter(|_| run.inputs.source.workload().is_none()) {
            assert_eq!(picture.parts(serial).next().is_some(), graph.find(serial).is_some(), "{context}");
        }
    }
    inside
}

/// One pause of every sort that the run has, and a few more.
fn sample(run: &Run, random: &mut Rng) -> Vec<usize> {
    let (pauses, mut sorts) = (&run.timeline.pauses, std::collections::HashSet::new());
    let mut order: Vec<_> = (0..pauses.len()).collect();
    random.shuffle(&mut order);
    let is_wanted =
        |&(rank, index): &(usize, usize)| sorts.insert((pauses[index].kind, pauses[index].step)) || rank < 3;
    order.into_iter().enumerate().filter(is_wanted).map(|(_, index)| index).collect()
}

#[test]
fn stepping_through_any_collection_of_a_program_ends_in_the_real_heap() {
    let mut random = Rng::with_seed(5);
    for (flags, jdk) in collectors() {
        for heap in [16, 32] {
            let (seed, slots, largest) = (random.u32(..9999), random.u32(150..400), random.u32(20_000..50_000));
            let body = format!(
                "Node[] kept = new Node[{slots}]; Random random = new Random({seed});
                for (int i = 0; i < 4000; i++) {{
                    Node node = i % 50 == 0 ? new Mortal() : new Node();
                    byte[] data = new byte[i % 700 == 0 ? 900_000 : random.nextInt({largest})];
                    node.data = i % 7 == 0 ? new WeakReference<>(data) : i % 11 == 0 ? new SoftReference<>(data) : data;
                    int slot = random.nextInt(kept.length);
                    if (kept[slot] != null && i % 3 == 0) kept[slot].next = node; else kept[slot] = node;
                    if (i % 20 == 0) Thread.sleep(2);
                    if (i == 2500) System.gc();
                }}"
            );
            let members = "static class Mortal extends Node { protected void finalize() { data = null; } }";
            let run = program(members, &body, &format!("{flags} -Xms{heap}m -Xmx{heap}m"), jdk);
            assert!(run.timeline.pauses.len() > 3, "{flags}");
            for pause in sample(&run, &mut random) {
                check(&run, pause, Some(Serial(random.u32(1..9000))));
            }
        }
    }
}

#[test]
fn stepping_through_any_collection_of_a_workload_ends_in_the_real_heap() {
    let mut random = Rng::with_seed(6);
    for (flags, jdk) in collectors() {
        let fields = format!(
            r#"duration: "40s", resident: "30MB", sites: [
            (name: "requests", rate: "{}MB/s", object_size: "2KB", lifetime: Exponential("80ms")),
            (name: "cache", rate: "{}MB/s", object_size: "4KB", lifetime: Fixed("4s"))]"#,
            random.u32(60..150),
            random.u32(8..16)
        );
        let run = play(&fields, jdk, &format!("{flags} -Xms192m -Xmx192m"));
        for pause in sample(&run, &mut random) {
            let inside = check(&run, pause, None);
            assert!(inside.steps.iter().any(|beat| beat.subject.is_some()), "{flags}, pause {pause}");
        }
    }
}

#[test]
fn a_young_collection_shows_safepoint_roots_cards_copying_and_the_swap() {
    let body = "Thread sleeper = new Thread(() -> { try { Thread.sleep(9000); } catch (Exception e) {} }, \"sleeper\");
        sleeper.setDaemon(true); sleeper.start(); Thread.sleep(1);
        old = new Node(); System.gc(); old.next = new Node(); Node local = new Node();
        synchronized (local) { for (int i = 0; i < 10; i++) { byte[] junk = new byte[1 << 20]; } }";
    let run = program("static Node old;", body, SERIAL, Jdk::V21);
    tells(
        &run,
        1,
        &[
            "“main” is running",
            "“sleeper” sleeps",
            "time to safepoint",
            "Only the young generation",
            "frames of thread “main”",
            "The root local (local in main())",
            "is copied to S",
            "of age 1",
            "1 object locked by synchronized",
            "static fields hold 1 reference",
            "no native (JNI) handles",
            "on dirty cards",
            "is scanned as a root",
            "turns black",
            "was not reached, and is garbage",
            "swap roles",
            "The pause ends",
        ],
    );
    tells(
        &run,
        0,
        &["The whole heap", "no thread holds a monitor", "move together", "moves from Eden + ", "new address"],
    );
}

#[test]
fn no_black_object_refers_to_a_white_one_in_a_pause() {
    let body = "Node a = new Node(); a.next = new Node(); a.next.next = new Node(); a.next.next.next = a;
        a.data = new Node[] { a.next, new Node() }; System.gc();";
    let inside = check(&program("", body, SERIAL, Jdk::V21), 0, None);
    let mut seen = Vec::new();
    for step in 0..inside.steps.len() {
        let picture = inside.frame(step).picture;
        let colour = |serial| picture.parts(serial).find_map(|(id, _)| picture.colour(id));
        for (id, piece) in picture.pieces.iter().filter(|(id, _)| colour(id.0) == Some(Colour::Black)) {
            assert!(piece.links.iter().all(|link| colour(link.target) != Some(Colour::White)), "{id:?} in step {step}");
        }
        seen.extend(picture.pieces.iter().find(|(_, piece)| piece.links.len() == 2).map(|(id, _)| colour(id.0)));
    }
    seen.dedup();
    assert_eq!(seen, [None, Some(Colour::White), Some(Colour::Grey), Some(Colour::Black)]);
}

#[test]
fn a_finalizer_takes_two_collections_and_resurrects_once() {
    let members = "static Object saved; static class Lazarus { protected void finalize() { saved = this; } }";
    let body = "WeakReference<Node> weak = new WeakReference<>(new Node()); new Lazarus();
        System.gc(); Thread.sleep(50); System.gc(); saved = null; System.gc(); weak.get();";
    let run = program(members, body, SERIAL, Jdk::V21);
    tells(&run, 0, &["set aside", "Only a weak reference holds Node", "Finalizer thread", "after all", "is garbage"]);
    tells(&run, 1, &["has resurrected it"]);
    tells(&run, 2, &["finalize() runs only once"]);
}

#[test]
fn the_textbook_collectors_step_like_the_others() {
    let body = "Node dead = new Node(); Node kept = new Node(); kept.next = new Node();
        dead.next = new Node(); dead.next.next = dead; dead = null; System.gc(); kept.next = null;";
    for (name, words) in [
        ("reference-counting", "is 1, so it stays"),
        ("mark-sweep", "was not reached"),
        ("semispace", "to Half 2"),
        ("mark-compact", "move together"),
    ] {
        let run = program("", body, &format!("--textbook={name} -Xmx16m"), Jdk::V21);
        check(&run, 0, None);
        tells(&run, 0, &[words]);
    }
}

#[test]
fn g1_goes_from_a_card_to_the_remembered_set() {
    let body = "old = new Node(); System.gc(); old.next = new Node();
        for (int i = 0; i < 400; i++) { byte[] junk = new byte[100_000]; }";
    let run = program("static Node old;", body, "-XX:+UseG1GC -Xms32m -Xmx32m", Jdk::V21);
    tells(&run, 1, &["The collection set has", "as dirty", "queue", "remembered set of", "extra roots", "to Survivor"]);
}

#[test]
fn a_cms_cycle_marks_and_sweeps_beside_the_program() {
    let body = "Node kept = new Node(); kept.data = new byte[3 << 20]; byte[] dead = new byte[4 << 20]; dead = null;
        Thread.sleep(20_000); kept.next = null;";
    let flags = format!("{CMS} -Xms20m -Xmx20m -Xmn10m -XX:PretenureSizeThreshold=1m");
    let run = program("", body, &flags, Jdk::V8);
    let remark = run.timeline.pauses.iter().position(|pause| pause.step == Some(CycleStep::Remark)).unwrap();
    tells(
        &run,
        remark,
        &["beside the program", "counts as a root", "Beside the program", "free list", "(4 MB) was not"],
    );
}

#[test]
fn low_pause_collectors_leave_stale_references_for_their_barriers() {
    let body =
        "Node first = new Node(); first.next = new Node(); first.next.next = new Node(); Node[] far = new Node[9];
        for (int i = 0; i < 900; i++) { byte[] junk = new byte[20_000]; far[i / 100] = new Node(); }
        System.gc(); first.next = far[0];";
    for (flags, barrier, is_left_stale) in
        [(MODES[0], "forwarding table, and heals", true), (MODES[2], "load-reference barrier", false)]
    {
        let run = program("", body, &format!("{flags} -Xms128m -Xmx128m"), Jdk::V21);
        let inside = check(&run, 0, None);
        tells(&run, 0, &["turns black", "chosen regions", "forwarding", barrier]);
        let stale = |step| inside.frame(step).flaws.values().filter(|&&flaw| flaw == Flaw::Stale).count();
        let load = inside.steps.iter().position(|beat| matches!(beat.what, What::LoadBarrier(_))).unwrap();
        assert_eq!(stale(load) + 1, stale(load - 1));
        assert_eq!(stale(inside.steps.len() - 1) > 0, is_left_stale, "{flags}");
        let flips = inside.steps.iter().filter(|beat| matches!(beat.what, What::ColourFlips(_))).count();
        assert_eq!(flips, if is_left_stale { 2 } else { 0 });
    }
}

#[test]
fn a_large_heap_is_told_in_few_steps_that_follow_the_selected_object() {
    let body =
        "Node head = null; for (int i = 0; i < 200_000; i++) { Node node = new Node(); node.next = head; head = node; }
        System.gc(); head.data = null;";
    let run = program("", body, "-XX:+UseSerialGC -Xms64m -Xmx64m", Jdk::V21);
    let (full, chosen) =
        (run.timeline.pauses.iter().position(|it| it.kind == PauseKind::Full).unwrap(), Serial(123_456));
    let inside = check(&run, full, Some(chosen));
    assert!(inside.steps.len() < 150 && inside.before.crowd.cells.len() < 1024, "{}", inside.steps.len());
    let own: Vec<_> = inside.steps.iter().filter(|beat| beat.subject == Some(chosen)).map(|beat| &beat.what).collect();
    assert!(matches!(
        own[..],
        [What::Event(Event::Reached { .. }), What::Event(Event::Scanned { .. }), What::Event(Event::Moved { .. })]
    ));
    let moved = inside.steps.iter().skip_while(|beat| beat.what != What::Event(Event::Cue(Cue::Moving)));
    let moved = moved.map(|beat| match beat.what {
        What::Event(Event::Others(others)) => others.moved.objects,
        What::Event(Event::Moved { .. }) => 1,
        _ => 0,
    });
    assert!((200_000..200_200).contains(&moved.sum::<u64>()));
}

#[test]
fn the_steps_show_the_store_that_hides_an_object_and_what_each_barrier_does() {
    let sample = samples().iter().find(|sample| sample.id == "lost-object").unwrap().session().inputs;
    let (hiding, cutting) = ("line 9 points “gem” of To", "line 10 overwrites “gem” of From");
    for (barrier, story) in [
        ("none", ["no barrier watches", hiding, cutting, "Gem #4"]),
        ("incremental-update", [hiding, "Incremental update sees the new reference to Gem", cutting, "That is all"]),
        ("satb", [hiding, cutting, "SATB sees the reference to Gem", "That is all"]),
    ] {
        let flags = sample.flags.replace("--barrier=none", &format!("--barrier={barrier}"));
        let run = run(&Inputs { flags, ..sample.clone() });
        let marking = run.timeline.pauses.iter().position(|it| it.step == Some(CycleStep::InitialMark)).unwrap();
        let inside = check(&run, marking, None);
        tells(&run, marking, &story);
        assert_eq!(inside.steps.last().unwrap().what == What::Finished, barrier != "none");
    }
}

#[test]
fn cms_marks_beside_the_program_even_when_that_waits_for_the_cycle() {
    let flags = format!("{CMS} -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0 -Xms20m -Xmx20m");
    let run = program("", "Node kept = new Node(); kept.next = new Node(); System.gc();", &flags, Jdk::V11);
    let marking = run.timeline.pauses.iter().position(|it| it.step == Some(CycleStep::InitialMark)).unwrap();
    let inside = check(&run, marking, None);
    let mut scans =
        inside.steps.iter().filter(|beat| matches!(beat.what, What::Event(Event::Scanned { .. }))).peekable();
    assert!(scans.peek().is_some() && scans.all(|beat| matches!(beat.chapter, Chapter::Phase(_))));
}
