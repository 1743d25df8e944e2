//! What each `ThreadLocal` holds, over all threads. No path leads from one to its values: the threads hold those.

use super::{Dominators, NodeId, ObjectGraph, Place, RootKind};
use indexmap::IndexMap;
use rustc_hash::FxHashSet;

const MAP: &str = "java.lang.ThreadLocal$ThreadLocalMap";

/// By `ThreadLocal`, the values that nothing else holds, each with its thread. `None` has those whose key was collected.
pub(super) fn values(graph: &ObjectGraph, tree: &Dominators) -> IndexMap<Option<NodeId>, Vec<(Place, Place)>> {
    let threads = graph.roots.iter().filter(|root| root.kind == RootKind::Thread);
    let threads: FxHashSet<_> = threads.map(|root| root.target).collect();
    let (mut values, under) = (IndexMap::<_, Vec<_>>::new(), |place| tree.children(Some(place)));
    for thread in tree.children(None).filter(|&place| threads.contains(&tree.node(place))) {
        let maps = under(thread).filter(|&place| graph.class_of(tree.node(place)).name == MAP);
        for entry in maps.flat_map(under).flat_map(under) {
            let [key, value] = ["referent", "value"].map(|field| graph.target_of(tree.node(entry), field));
            if let Some(value) = under(entry).find(|&place| Some(tree.node(place)) == value) {
                values.entry(key).or_default().push((value, thread));
            }
        }
    }
    values
}
