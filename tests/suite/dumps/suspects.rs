//! The common kinds of leak, laid out as real JVMs dump them. Each is named once, by what a person wrote.

use crate::dominators::{sentences, snapshot};
use crate::graphs::Sketch;
use tenure::graph::*;

/// Each retains 10 KB.
fn orders(sketch: &mut Sketch, holder: NodeId, field: &str, count: usize) {
    let list = sketch.child(holder, field, "java.util.ArrayList", 0);
    let array = sketch.child(list, "elementData", "java.lang.Object[]", 0);
    for index in 0..count {
        let order = sketch.child(array, &index.to_string(), "Order", 16);
        sketch.child(order, "body", "byte[]", 10_224);
    }
}

fn said(sketch: &Sketch) -> Vec<String> {
    sentences(&snapshot(sketch))
}

#[test]
fn a_thread_local_is_one_suspect_over_all_threads() {
    let lost = "A ThreadLocal that was dropped without remove()";
    for (is_kept, holder) in [(true, "The ThreadLocal in static main().CONTEXT"), (false, lost)] {
        let mut sketch = Sketch::default();
        let key = sketch.rooted(RootKind::Static, "CONTEXT", "java.lang.ThreadLocal", 16);
        // Two threads are large, and the others only together.
        for (index, count) in [300, 112].into_iter().chain([10; 10]).enumerate() {
            let thread = sketch.rooted(RootKind::Thread, &format!("pool-{index}"), "java.lang.Thread", 0);
            let map = sketch.child(thread, "threadLocals", "java.lang.ThreadLocal$ThreadLocalMap", 0);
            let table = sketch.child(map, "table", "java.lang.ThreadLocal$ThreadLocalMap$Entry[]", 0);
            let entry = sketch.child(table, "3", "java.lang.ThreadLocal$ThreadLocalMap$Entry", 0);
            sketch.refer(entry, "referent", if is_kept { key } else { NodeId::NULL });
            orders(&mut sketch, entry, "value", count);
        }
        assert_eq!(said(&sketch), [format!("{holder} holds 512 Order in 12 threads, 100% of the heap (5 MB).")]);
        assert_eq!(snapshot(&sketch).suspects[0].trail.root.name, "pool-0");
    }
}

#[test]
fn the_lists_in_one_map_are_one_suspect() {
    let uneven = [vec![412], vec![10; 10]].concat();
    for (sizes, way) in [(vec![64; 8], ""), (uneven, ""), (vec![512], " → […]")] {
        let mut sketch = Sketch::default();
        let map = sketch.rooted(RootKind::Static, "BY_SHOP", "java.util.HashMap", 0);
        let table = sketch.child(map, "table", "java.util.HashMap$Node[]", 0);
        for (index, count) in sizes.into_iter().enumerate() {
            let node = sketch.child(table, &index.to_string(), "java.util.HashMap$Node", 0);
            orders(&mut sketch, node, "value", count);
        }
        assert_eq!(said(&sketch), [format!("static main().BY_SHOP{way} holds 512 Order, 100% of the heap (5 MB).")]);
    }
}

#[test]
fn two_fields_of_one_object_stay_two_suspects() {
    let mut sketch = Sketch::default();
    let shop = sketch.rooted(RootKind::Static, "SHOP", "Shop", 0);
    orders(&mut sketch, shop, "open", 300);
    orders(&mut sketch, shop, "paid", 100);
    let said = said(&sketch);
    assert!(said.len() == 2 && said[0].contains("open holds 300") && said[1].contains("paid holds 100"), "{said:?}");
}

#[test]
fn elements_go_by_the_programs_class_and_not_by_their_wrapper() {
    for (wrapper, inner, name) in [
        ("java.util.concurrent.FutureTask", "a.Job", "Job, 100% of the heap (1 MB)."),
        ("a.Screen$$Lambda/0x08", "a.Screen", "Screen, 100% of the heap (1 MB)."),
        ("a.Screen$$Lambda$1/77", "byte[]", "Screen$$Lambda, 100% of the heap (1 MB)."),
        ("a.Plugin", "java.lang.Class", "Plugin, 100% of the heap (1 MB). It keeps 64 classes from being unloaded."),
    ] {
        let mut sketch = Sketch::default();
        let queue = sketch.rooted(RootKind::Static, "ALL", "java.util.concurrent.DelayQueue", 0);
        let array = sketch.child(queue, "queue", "java.lang.Runnable[]", 0);
        for index in 0..64 {
            let outer = sketch.child(array, &index.to_string(), wrapper, 16);
            sketch.child(outer, "inner", inner, 16_368);
        }
        assert_eq!(said(&sketch), [format!("static main().ALL holds 64 {name}")]);
    }
}

#[test]
fn a_finalizer_backlog_is_called_one() {
    let mut sketch = Sketch::default();
    sketch.rooted(RootKind::Local, "", "Resource", 0);
    let mut last = sketch.rooted(RootKind::Static, "unfinalized", "java.lang.ref.Finalizer", 0);
    for _ in 0..128 {
        sketch.child(last, "Final", "Resource", 8192);
        last = sketch.child(last, "next", "java.lang.ref.Finalizer", 0);
    }
    let backlog = "The finalizer’s backlog holds 128 Resource, 100% of the heap (1 MB), until finalize() has run.";
    assert_eq!(said(&sketch), [backlog]);
}

#[test]
fn what_a_jvm_starts_with_is_no_suspect() {
    for (size, suspects) in [(6_000, 0), (60_000, 1)] {
        let mut sketch = Sketch::default();
        let archive = sketch.rooted(RootKind::Jvm, "", "java.lang.Object[]", 0);
        (0..100).for_each(|index| _ = sketch.child(archive, &index.to_string(), "java.lang.String", size));
        assert_eq!(said(&sketch).len(), suspects);
    }
}

#[test]
fn a_large_object_does_not_hide_in_the_group_of_its_class() {
    let mut sketch = Sketch::default();
    let sizes = [1 << 20, 8, 8, 8, 8, 8];
    sizes.into_iter().for_each(|size| _ = sketch.rooted(RootKind::Static, "x", "Cache", size));
    let snapshot = snapshot(&sketch);
    let rows = snapshot.rows(Branch::Top, true);
    assert_eq!(rows.iter().map(|row| (row.objects, row.retained.get())).collect::<Vec<_>>(), [(1, 1 << 20), (5, 40)]);
    assert_eq!(snapshot.rows(rows[1].branch, true).len(), 5);
}

#[test]
fn a_shared_suspect_names_its_other_holder() {
    let mut sketch = Sketch::default();
    let [open, all] = ["OPEN", "ALL"].map(|name| {
        let list = sketch.rooted(RootKind::Static, name, "java.util.ArrayList", 0);
        sketch.child(list, "elementData", "java.lang.Object[]", 0)
    });
    // It has only one of them.
    let last = sketch.rooted(RootKind::Static, "LAST", "Receipt", 0);
    for index in 0..512 {
        let order = sketch.child(open, &index.to_string(), "Order", 10_240);
        sketch.refer(all, &index.to_string(), order);
        if index == 0 {
            sketch.refer(last, "order", order);
        }
    }
    let shared = "static main().OPEN and other holders share 512 Order, 100% of the heap (5 MB).";
    assert_eq!(said(&sketch), [format!("{shared} Another holder is static main().ALL.")]);
}
