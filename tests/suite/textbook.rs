//! The textbook collectors and the barrier switch, on programs.

use crate::simulation::{inputs, run};
use fastrand::Rng;
use strum::VariantArray;
use tenure::jvm::{Jdk, Teaching, Textbook};
use tenure::simulation::{Inputs, Outcome, Replay};
use tenure::timeline::{Reason, TextbookReason};

const COUNTING: &str = "--textbook=reference-counting -Xmx16m";

#[test]
fn counting_frees_at_the_statement_and_keeps_a_cycle() {
    let code = "class Node { Node next;
        public static void main(String[] args) {
            Node chain = new Node(), ring = new Node(); chain.next = new Node(); ring.next = ring;
            chain = null;
            ring = null;
            System.gc();
        } }";
    let run = run(&inputs(code, COUNTING));
    let (mut replay, mut nodes_before) = (Replay::new(run.clone()), Vec::new());
    while replay.next_statement().is_some() {
        let graph = replay.graph();
        nodes_before.push((replay.scene().line, graph.ids().filter(|&id| graph.class_of(id).name == "Node").count()));
    }
    for expected in [(Some(4), 3), (Some(5), 1), (Some(6), 1)] {
        assert!(nodes_before.contains(&expected), "{nodes_before:?}");
    }
    let [pause] = &run.timeline.pauses[..] else { panic!("{:?}", run.timeline.pauses) };
    assert!(pause.reasons.iter().any(|why| matches!(why, Reason::Textbook(TextbookReason::Leaked { objects: 1, .. }))));
}

#[test]
fn references_and_finalizers_work_under_each() {
    let code = "import java.lang.ref.*;
    class Main { static Main saved; static int finalized;
        protected void finalize() { finalized++; saved = this; }
        public static void main(String[] args) throws Exception {
            ReferenceQueue<Object> queue = new ReferenceQueue<>();
            WeakReference<Object> weak = new WeakReference<>(new Object());
            PhantomReference<Object> phantom = new PhantomReference<>(new Object(), queue);
            SoftReference<byte[]> soft = new SoftReference<>(new byte[7 << 20]);
            new Main();
            System.gc(); Thread.sleep(100);
            System.out.println((weak.get() == null) + \" \" + (queue.poll() == phantom) + \" \" + (soft.get() != null));
            System.out.println(saved != null);
            saved = null;
            System.gc(); Thread.sleep(100);
            byte[] large = new byte[6 << 20];
            System.out.println(finalized + \" \" + (soft.get() == null));
        } }";
    for &kind in Textbook::VARIANTS {
        let size = if kind == Textbook::Semispace { 20 } else { 10 };
        let run = run(&inputs(code, &format!("{} -Xmx{size}m", kind.spelled())));
        assert_eq!(run.stdout, "true true true\ntrue\n1 true\n", "{kind:?}: {}", run.console);
    }
}

#[test]
fn a_long_run_under_counting_replays_as_it_was_recorded() {
    let code = "Object[] ring = new Object[50];
        for (int i = 0; i < 200000; i++) { ring[i % 50] = new byte[i % 900]; if (i % 5000 == 0) Thread.sleep(1); }";
    let run = run(&inputs(code, COUNTING));
    assert_eq!((&run.outcome, run.timeline.pauses.len()), (&Outcome::Completed, 0));
    let (mut direct, mut hopping) = (Replay::new(run.clone()), Replay::new(run.clone()));
    (1..=97).for_each(|part| hopping.seek(run.timeline.end.scaled(f64::from(part) / 100.0)));
    direct.seek(run.timeline.end.scaled(0.97));
    assert_eq!(direct.graph(), hopping.graph());
}

/// Moves references at random in a graph that is being marked, and then walks it.
fn shuffling(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let mut path = || (0..random.usize(1..5)).fold("root".to_owned(), |path, _| path + [".a", ".b"][random.usize(..2)]);
    let moves: String = (0..12)
        .map(|_| (path(), path()))
        .map(|(to, from)| format!("try {{ {to} = {from}; {from} = null; }} catch (NullPointerException e) {{}}\n"))
        .collect();
    format!(
        "class N {{ N a, b; boolean seen;
        static N tree(int d) {{ N n = new N(); if (d > 0) {{ n.a = tree(d - 1); n.b = tree(d - 1); }} return n; }}
        static int count(N n) {{ if (n == null || n.seen) return 0; n.seen = true; return 1 + count(n.a) + count(n.b); }}
        public static void main(String[] args) throws Exception {{
            N root = tree(5); System.gc();
            {moves}
            Thread.sleep(100); tree(5); System.gc(); Thread.sleep(100); System.out.println(count(root));
        }} }}"
    )
}

#[test]
fn only_a_marking_without_a_barrier_loses_objects() {
    const CMS: &str = "-XX:+UseConcMarkSweepGC -Xmx20m -XX:MaxTenuringThreshold=0 -XX:+ExplicitGCInvokesConcurrent";
    let mut losses = 0;
    for seed in 0..25 {
        let under = |flags: &str| run(&Inputs { jdk: Jdk::V8, ..inputs(&shuffling(seed), flags) });
        let expected = under("-XX:+UseSerialGC -Xmx20m").stdout.clone();
        for barrier in ["none", "incremental-update", "satb"] {
            let run = under(&format!("{CMS} --barrier={barrier}"));
            if barrier == "none" && matches!(run.outcome, Outcome::LostObject(_)) {
                losses += 1;
            } else {
                assert_eq!((&run.outcome, &run.stdout), (&Outcome::Completed, &expected), "{barrier}, seed {seed}");
            }
        }
    }
    assert!(losses > 0);
}
