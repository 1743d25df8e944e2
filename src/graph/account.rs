//! Why one object is alive, or why it is garbage.

use super::{Analysis, Edge, NodeId, Root, Strength};
use crate::timeline::Space;

/// How many references are kept at either end of a long path.
const PATH_END: usize = 4;
const MOST_REFERRERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub id: NodeId,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Reachable {
        strength: Strength,
        root: Root,
        /// From the root's object on.
        path: Vec<Hop>,
    },
    Garbage {
        /// The first few references to it, all from other garbage.
        referrers: Vec<(NodeId, Edge)>,
        is_in_cycle: bool,
        /// It is young and a dead old object leads to it. A young collection takes every old object to be alive.
        is_kept_by_old: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hop {
    Reference {
        holder: NodeId,
        edge: Edge,
    },
    /// This many references of a long path are left out.
    Skipped(usize),
}

impl Account {
    pub(super) fn new(analysis: &Analysis, id: NodeId) -> Self {
        Self { id, standing: reachable(analysis, id).unwrap_or_else(|| garbage(analysis, id)) }
    }
}

fn reachable(analysis: &Analysis, id: NodeId) -> Option<Standing> {
    let (graph, strength) = (analysis.graph(), analysis.reach(id)?);
    let objects = analysis.path_to(id);
    let root = graph.root_of(objects[0])?.clone();
    let hop = |pair: &[NodeId]| Some(Hop::Reference { holder: pair[0], edge: graph.edge_between(pair[0], pair[1])? });
    let hops = objects.windows(2);
    let path = match hops.len().saturating_sub(2 * PATH_END) {
        0 | 1 => hops.filter_map(hop).collect(),
        skipped => {
            let start = hops.clone().take(PATH_END).filter_map(hop);
            start.chain([Hop::Skipped(skipped)]).chain(hops.skip(PATH_END + skipped).filter_map(hop)).collect()
        }
    };
    Some(Standing::Reachable { strength, root, path })
}

fn garbage(analysis: &Analysis, id: NodeId) -> Standing {
    let graph = analysis.graph();
    let references =
        analysis.garbage().iter().flat_map(|&holder| graph.edges_of(holder).map(move |edge| (holder, edge)));
    let referrers = references.filter(|(_, edge)| edge.target == id).take(MOST_REFERRERS).collect();
    let is_in = |id: NodeId, is_wanted: fn(Space) -> bool| graph.node(id).space.is_some_and(is_wanted);
    let old = analysis.garbage().iter().copied().filter(|&dead| is_in(dead, |space| !space.is_young()));
    Standing::Garbage {
        referrers,
        is_in_cycle: leads_to(analysis, vec![id], id),
        is_kept_by_old: is_in(id, Space::is_young) && leads_to(analysis, old.collect(), id),
    }
}

/// Whether one or more strong references between dead objects lead from any of `waiting` to `goal`.
fn leads_to(analysis: &Analysis, mut waiting: Vec<NodeId>, goal: NodeId) -> bool {
    let graph = analysis.graph();
    let mut is_seen = vec![false; graph.node_count()];
    while let Some(holder) = waiting.pop() {
        for edge in graph.edges_of(holder).filter(|&edge| graph.strength(holder, edge) == Strength::Strong) {
            if edge.target == goal {
                return true;
            }
            if analysis.reach(edge.target).is_none() && !std::mem::replace(&mut is_seen[edge.target.0 as usize], true) {
                waiting.push(edge.target);
            }
        }
    }
    false
}
