//! The model's heap as a [`Snapshot`], for the views that a real heap dump has.

use super::state::State;
use crate::graph::{
    Cancelled, Frame, Inspection, NodeId, ObjectGraph, Progress, Serial, Snapshot, ThreadTrace, Values,
};
use crate::heap::Heap;
use crate::java::{StackFrame, ThreadStack};
use rustc_hash::FxHashMap;
use std::sync::Mutex;

struct HeapValues(Mutex<Heap>);

impl Values for HeapValues {
    fn inspect(&self, graph: &ObjectGraph, id: NodeId) -> Option<Inspection> {
        self.0.lock().ok()?.inspect(graph.node(id).serial)
    }
}

pub(super) fn snapshot(state: &State, progress: Progress) -> Result<Snapshot, Cancelled> {
    let (heap, driver) = (state.present_heap().into_owned(), &state.actors.driver);
    let graph = heap.dumped_graph(driver.named_roots(), state.now());
    let stacks = driver.program().map(|program| program.stacks(&heap)).unwrap_or_default();
    // A local is a root, so there is no need to look further for it.
    let rooted: FxHashMap<Serial, _> =
        graph.roots.iter().map(|root| (graph.node(root.target).serial, root.target)).collect();
    let frame = |StackFrame { class, method, line, locals, .. }| Frame {
        method: format!("{class}.{method}"),
        line,
        locals: locals.into_iter().filter_map(|(name, serial)| Some((name, *rooted.get(&serial)?))).collect(),
    };
    let trace = |ThreadStack { name, frames, .. }| ThreadTrace {
        name,
        object: None,
        frames: frames.into_iter().map(frame).collect(),
    };
    Snapshot::new(graph, stacks.into_iter().map(trace).collect(), Box::new(HeapValues(Mutex::new(heap))), progress)
}
