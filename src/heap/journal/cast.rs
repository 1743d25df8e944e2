//! Choosing the few objects that are followed one by one.

use crate::graph::{NodeId, ObjectGraph, RootKind, Serial, Strength};
use crate::heap::{Block, Heap};
use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

/// How many are taken of each sort. A small program has fewer, and is followed whole.
const NEAR_ROOTS: usize = 14;
const COLLECTED: usize = 5;
const REFERENCES: usize = 4;
const GARBAGE: usize = 4;
const NEIGHBOURS: usize = 4;
const COHORTS: usize = 18;

/// The largest cohorts: of the areas that a pause has condemned, or for a whole cycle of all.
pub fn cohorts(heap: &Heap, is_cycle: bool) -> BTreeSet<Serial> {
    let is_collected = |&block: &Block| is_cycle || heap.area(heap.place(block).area()).is_condemned;
    let mut blocks: Vec<_> = heap.blocks().collect();
    blocks.sort_by_key(|block| Reverse((is_collected(block), heap.size(*block))));
    let count = blocks.iter().filter(|block| is_collected(block)).count();
    let chosen = blocks.into_iter().take(if count == 0 { COHORTS } else { count.min(COHORTS) });
    chosen.map(|block| heap.block_serial(block)).collect()
}

pub struct Casting<'a> {
    pub graph: &'a ObjectGraph,
    pub follows: Option<Serial>,
    pub is_young_only: bool,
    pub was_finalized: &'a dyn Fn(Serial) -> bool,
}

/// A breadth-first walk along strong references: from the program's roots first, then from the JVM's.
struct Walk {
    /// A root is its own parent.
    parents: Vec<Option<NodeId>>,
    of_program: Vec<NodeId>,
}

impl Walk {
    fn new(graph: &ObjectGraph) -> Self {
        let mut walk = Self { parents: vec![None; graph.node_count()], of_program: Vec::new() };
        walk.of_program = walk.go(graph, |kind| !matches!(kind, RootKind::Jvm | RootKind::Thread | RootKind::Constant));
        walk.go(graph, |_| true);
        walk
    }

    fn go(&mut self, graph: &ObjectGraph, starts: impl Fn(RootKind) -> bool) -> Vec<NodeId> {
        let roots = graph.roots.iter().filter(|root| starts(root.kind));
        let (mut queue, mut found) = (VecDeque::from_iter(roots.map(|root| (root.target, root.target))), Vec::new());
        while let Some((id, parent)) = queue.pop_front() {
            if self.parent(id).is_none() {
                self.parents[id.0 as usize] = Some(parent);
                found.push(id);
                let strong = graph.edges_of(id).filter(|&edge| graph.strength(id, edge) == Strength::Strong);
                queue.extend(strong.map(|edge| (edge.target, id)));
            }
        }
        found
    }

    fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.parents[id.0 as usize]
    }
}

impl Casting<'_> {
    fn is_collected(&self, id: NodeId) -> bool {
        !self.is_young_only || self.graph.node(id).space.is_none_or(|space| space.is_young())
    }

    pub fn objects(&self) -> BTreeSet<Serial> {
        let (graph, walk, mut cast) = (self.graph, Walk::new(self.graph), BTreeSet::new());
        let with_parent = |id: NodeId| [Some(id), walk.parent(id)].into_iter().flatten();
        if let Some(id) = self.follows.and_then(|serial| graph.find(serial)) {
            cast.extend(std::iter::successors(Some(id), |&id| walk.parent(id)).take(NEIGHBOURS + 1));
            cast.extend(graph.edges_of(id).take(NEIGHBOURS).map(|edge| edge.target));
        }

        // One long array must not crowd out the rest.
        let is_among_first = |id: NodeId, parent: NodeId| {
            parent == id || graph.edges_of(parent).take(NEIGHBOURS).any(|edge| edge.target == id)
        };
        let mut near = BTreeSet::new();
        for &id in &walk.of_program {
            let parent = walk.parent(id).unwrap_or(id);
            if near.len() < NEAR_ROOTS && (parent == id || near.contains(&parent)) && is_among_first(id, parent) {
                near.insert(id);
            }
        }
        cast.append(&mut near);
        let missing = COLLECTED.saturating_sub(cast.iter().filter(|&&id| self.is_collected(id)).count());
        let more = walk.of_program.iter().filter(|&&id| self.is_collected(id) && !cast.contains(&id)).take(missing);
        cast.extend(more.flat_map(|&id| with_parent(id)).collect::<Vec<_>>());
        let finalized = graph.ids().filter(|&id| (self.was_finalized)(graph.node(id).serial));
        cast.extend(finalized.take(REFERENCES / 2).flat_map(with_parent));

        let is_loose = |id: NodeId| walk.parent(id).is_none() && self.is_collected(id);
        let weakly_held = graph.ids().filter(|&id| walk.parent(id).is_some()).filter_map(|id| {
            let edge = graph.edges_of(id).next()?;
            (graph.strength(id, edge) != Strength::Strong && is_loose(edge.target)).then_some([id, edge.target])
        });
        cast.extend(weakly_held.take(REFERENCES).flatten());

        // The small things that the library leaves lying about mean nothing to the program's author.
        let garbage = || graph.ids().filter(|&id| is_loose(id) && !cast.contains(&id));
        let own = garbage().filter(|&id| !graph.class_of(id).is_library && !graph.class_of(id).is_array);
        let mut arrays: Vec<_> = garbage().filter(|&id| graph.class_of(id).is_array).collect();
        if arrays.len() > GARBAGE {
            arrays.select_nth_unstable_by_key(GARBAGE, |&id| (Reverse(graph.size(id)), id));
        }
        let garbage: Vec<_> = own.take(GARBAGE).chain(arrays.into_iter().take(GARBAGE)).collect();
        cast.extend(garbage);
        cast.into_iter().map(|id| graph.node(id).serial).collect()
    }
}
