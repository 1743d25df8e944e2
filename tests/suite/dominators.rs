//! Retained sizes, paths and suspects, on graphs whose answers are known.

use super::graphs::Sketch;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use tenure::graph::*;
use tenure::simulation::{self, Inputs, Keep, Replay, Source};
use tenure::text::Text;
use tenure::units::Bytes;

struct NoValues;

impl Values for NoValues {
    fn inspect(&self, _: &ObjectGraph, _: NodeId) -> Option<Inspection> {
        None
    }
}

pub fn snapshot(sketch: &Sketch) -> Snapshot {
    Snapshot::new(sketch.finish(), Vec::new(), Box::new(NoValues), &|_, _| Ok(())).unwrap()
}

pub fn sentences(snapshot: &Snapshot) -> Vec<String> {
    snapshot.suspects.iter().map(|suspect| Text::default().suspect(snapshot.graph(), suspect)).collect()
}

/// What strong references reach from the roots if one object is gone.
fn reached(graph: &ObjectGraph, without: Option<NodeId>) -> HashSet<NodeId> {
    let (mut seen, mut waiting): (_, Vec<_>) = (HashSet::new(), graph.roots.iter().map(|root| root.target).collect());
    while let Some(id) = waiting.pop() {
        if Some(id) != without && seen.insert(id) {
            let strong = graph.edges_of(id).filter(|&edge| graph.strength(id, edge) == Strength::Strong);
            waiting.extend(strong.map(|edge| edge.target));
        }
    }
    seen
}

#[test]
fn an_object_retains_exactly_what_dies_without_it() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..400 {
        let mut sketch = Sketch::default();
        let count = random.u32(1..60);
        (0..count).for_each(|_| _ = sketch.object(["A", "B", "C"][random.usize(..3)], 8 * random.u64(2..100)));
        for _ in 0..random.u32(..3 * count) {
            let (holder, field) = (random.u32(..count), ["a", "b", "c", "d", "e", "Weak", "Soft"][random.usize(..7)]);
            // References to a near neighbour make deep trees, and those to anywhere shallow ones.
            let target = if random.bool() { (holder + random.u32(1..4)) % count } else { random.u32(..count) };
            sketch.refer(NodeId(holder), field, NodeId(target));
        }
        for _ in 0..random.u32(1..4) {
            let (owner, name, target) = ("Main".to_owned(), "x".to_owned(), NodeId(random.u32(..count)));
            sketch.graph.roots.push(Root { kind: RootKind::Static, owner, name, target });
        }
        let snapshot = snapshot(&sketch);
        let (graph, tree, all) = (snapshot.graph(), &snapshot.dominators, reached(snapshot.graph(), None));
        for &id in &all {
            let (dying, place) = (&all - &reached(graph, Some(id)), tree.place_of(id).unwrap());
            let under = tree.descendants(Some(place)).map(|place| tree.node(place));
            assert_eq!(under.chain([id]).collect::<HashSet<_>>(), dying);
            assert_eq!(tree.retained(place), dying.iter().map(|&id| graph.size(id)).sum());
            for folds in [false, true] {
                let rows = snapshot.rows(Branch::Object(place), folds);
                assert_eq!(rows.iter().map(|row| row.retained).sum::<Bytes>() + graph.size(id), tree.retained(place));
            }
            let trail = snapshot.trail(id, false).unwrap();
            assert_eq!((trail.end(), trail.strength()), (id, Strength::Strong));
        }
        assert!(graph.ids().all(|id| tree.place_of(id).is_some() == snapshot.analysis.reach(id).is_some()));
        let top: Bytes = snapshot.rows(Branch::Top, true).iter().map(|row| row.retained).sum();
        assert_eq!((top, top + snapshot.totals.of(None)), (snapshot.totals.reachable(), snapshot.histogram.bytes()));
    }
}

/// Each item is also held by an array, which makes the textbook Semi-NCA walk the whole chain for each.
#[test]
fn a_chain_a_million_deep_folds_into_one_step() {
    const LINKS: u64 = 1_000_000;
    let mut sketch = Sketch::default();
    let head = sketch.rooted(RootKind::Static, "journal", "Event", 24);
    let (index, mut last) = (sketch.rooted(RootKind::Static, "index", "Item[]", 16), head);
    for link in 1..LINKS {
        last = sketch.child(last, "previous", "Event", 24);
        let item = sketch.child(last, "item", "Item", 0);
        sketch.refer(index, &link.to_string(), item);
    }
    let snapshot = snapshot(&sketch);
    assert_eq!(snapshot.retained(head), Some(Bytes::new(24 * LINKS)));
    assert_eq!(sentences(&snapshot), ["static main().journal holds 1,000,000 Event, 100% of the heap (22.9 MB)."]);
    let steps = snapshot.trail(last, false).unwrap().steps;
    assert_eq!(steps.iter().map(|step| step.folded as u64).collect::<Vec<_>>(), [0, LINKS - 2]);
    let events = &snapshot.histogram.classes[0];
    assert_eq!((events.instances, events.retained), (LINKS, Some(Bytes::new(24 * LINKS))));
}

#[test]
fn a_weak_reference_is_on_the_path_only_when_asked_for() {
    let mut sketch = Sketch::orders(10);
    let (order, weak) = (NodeId(2), sketch.rooted(RootKind::Static, "recent", "java.lang.ref.WeakReference", 32));
    sketch.refer(weak, "Weak", order);
    let snapshot = snapshot(&sketch);
    let [firm, any] = [false, true].map(|counts_weak| snapshot.trail(order, counts_weak).unwrap());
    assert_eq!((&firm.root.name[..], firm.steps.len(), firm.steps[1].folded), ("orders", 2, 1));
    assert_eq!((&any.root.name[..], any.strength()), ("recent", Strength::Weak));
    assert_eq!(snapshot.referrers(order).count, 2);
    let rows = snapshot.rows(Branch::Object(snapshot.dominators.place_of(NodeId(0)).unwrap()), true);
    assert_eq!(rows.iter().map(|row| (row.objects, row.retained.get())).collect::<Vec<_>>(), [(10, 10_400), (1, 1000)]);
    assert_eq!(snapshot.rows(rows[0].branch, true).len(), 10);
}

fn at_out_of_memory(inputs: &Inputs) -> Snapshot {
    let run = simulation::record(inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(())).unwrap();
    let mut replay = Replay::new(Arc::new(run));
    replay.seek_out_of_memory();
    replay.snapshot(&|_, _| Ok(())).unwrap()
}

#[test]
fn the_model_names_a_leak_in_a_local_before_the_error_unwinds_it() {
    let code = "import java.util.*; class Demo {
        static class Order { byte[] body = new byte[4000]; }
        static class Shop { Map<Integer, Order> orders = new HashMap<>(); }
        public static void main(String[] args) {
            Shop shop = new Shop();
            for (int i = 0; ; i++) shop.orders.put(i, new Order());
        }
    }";
    for collector in ["Serial", "G1", "Z"] {
        let source = Source::Java { code: code.to_owned(), method: None };
        let snapshot =
            at_out_of_memory(&Inputs { flags: format!("-XX:+Use{collector}GC -Xmx32m"), ..Inputs::new(source) });
        let said = &sentences(&snapshot)[0];
        assert!(
            said.starts_with("shop (local in main()) → orders holds") && said.contains(" Order, 9"),
            "{collector}: {said}"
        );
        assert_eq!(snapshot.threads[0].frames.last().unwrap().locals.last().unwrap().0, "shop");
    }
}
