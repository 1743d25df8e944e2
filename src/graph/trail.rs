//! A path from a GC root to an object, folded until a person can read it.

use super::{NodeId, ObjectGraph, Root, RootKind, Slot, Strength};

/// A longer trail loses its middle.
const MOST_STEPS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// It holds the object of the first step.
    pub root: Root,
    /// Never empty.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub node: NodeId,
    /// Where the way leaves the step before. `None` for the first.
    pub via: Option<Slot>,
    /// The weakest reference on the way from the step before.
    pub strength: Strength,
    /// How many objects on that way are left out: the insides of a collection, or the links of a chain.
    pub folded: usize,
}

impl Trail {
    /// `path` begins with an object that a root holds, or else there is no trail.
    pub(super) fn along(graph: &ObjectGraph, path: &[NodeId]) -> Option<Self> {
        Some(Self::from_root(graph, graph.root_of(*path.first()?)?.clone(), path))
    }

    /// Backs out of a collection's insides, and of a chain, to what a person would name.
    pub(super) fn to_holder(graph: &ObjectGraph, mut path: &[NodeId]) -> Option<Self> {
        while let [start @ .., holder, last] = path
            && (graph.class_id(*holder) == graph.class_id(*last)
                || graph.edge_between(*holder, *last).is_some_and(|edge| graph.leads_inside(*holder, edge)))
        {
            path = &path[..=start.len()];
        }
        Self::from_last_static(graph, path)
    }

    /// Begins at the last static field on the way, which is what a person can change, however its class is held.
    pub(super) fn from_last_static(graph: &ObjectGraph, path: &[NodeId]) -> Option<Self> {
        let static_at = |(index, pair): (usize, &[NodeId])| {
            let owner = graph.class_of(pair[0]).mirrors.clone()?;
            // What the JVM keeps for a class is named in angle brackets.
            let field = graph
                .field(pair[0], graph.edge_between(pair[0], pair[1])?)
                .filter(|field| !field.name.starts_with('<'))?;
            let root = Root { kind: RootKind::Static, owner, name: field.name.clone(), target: pair[1] };
            Some(Self::from_root(graph, root, &path[index + 1..]))
        };
        path.windows(2).enumerate().rev().find_map(static_at).or_else(|| Self::along(graph, path))
    }

    fn from_root(graph: &ObjectGraph, root: Root, path: &[NodeId]) -> Self {
        let mut steps = vec![Step { node: path[0], via: None, strength: Strength::Strong, folded: 0 }];
        let mut is_last_inside = false;
        for &[holder, node] in path.array_windows() {
            let Some(edge) = graph.edge_between(holder, node) else { continue };
            let strength = graph.strength(holder, edge);
            let is_same = |step: &Step| graph.class_id(step.node) == graph.class_id(node);
            let is_in_chain = steps.last_chunk::<2>().is_some_and(|last| last.iter().all(is_same));
            match steps.last_mut() {
                Some(last) if is_last_inside || is_in_chain => {
                    (last.node, last.strength, last.folded) = (node, last.strength.max(strength), last.folded + 1);
                }
                _ => steps.push(Step { node, via: Some(Slot::of(graph, holder, edge)), strength, folded: 0 }),
            }
            is_last_inside =
                (is_last_inside && graph.class_id(holder) == graph.class_id(node) && !graph.class_of(node).is_array)
                    || graph.leads_inside(holder, edge);
        }
        if steps.len() > MOST_STEPS {
            let left_out: Vec<_> = steps.drain(MOST_STEPS / 2..steps.len() - MOST_STEPS / 2).collect();
            let after = &mut steps[MOST_STEPS / 2];
            after.folded += left_out.iter().map(|step| step.folded + 1).sum::<usize>();
            after.strength = left_out.iter().map(|step| step.strength).fold(after.strength, Ord::max);
            after.via.clone_from(&left_out[0].via);
        }
        Self { root, steps }
    }

    pub fn end(&self) -> NodeId {
        self.steps[self.steps.len() - 1].node
    }

    /// The weakest reference on it.
    pub fn strength(&self) -> Strength {
        self.steps.iter().map(|step| step.strength).fold(Strength::Strong, Ord::max)
    }
}
