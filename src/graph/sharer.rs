//! Who else holds the objects of a suspect that its holder does not hold alone.

use super::{Analysis, NodeId, Strength, Trail};
use indexmap::IndexMap;
use rustc_hash::FxHashSet;

/// Another holder refers to an object itself, or to one of the last few on the way to it.
const LAST_STEPS: usize = 4;
/// Each costs a walk up to its root.
const MOST_REFERRERS: usize = 64;

/// `paths` lead to some of the objects, most of them through `holder`. It takes one pass over the references.
pub(super) fn find(analysis: &Analysis, holder: NodeId, paths: &[Vec<NodeId>]) -> Option<Trail> {
    let graph = analysis.graph();
    let ends = paths.iter().flat_map(|path| path.iter().rev().take_while(|&&id| id != holder).take(LAST_STEPS));
    let ends: FxHashSet<_> = ends.copied().collect();
    let leads_there = |&id: &NodeId| {
        graph.slots_of(id).iter().any(|target| ends.contains(target))
            && analysis.reach(id) == Some(Strength::Strong)
            && graph
                .edges_of(id)
                .any(|edge| ends.contains(&edge.target) && graph.strength(id, edge) == Strength::Strong)
    };
    let mut by_root = IndexMap::<_, (usize, Trail)>::new();
    for referrer in graph.ids().filter(leads_there).take(MOST_REFERRERS) {
        let path = analysis.path_to(referrer);
        if !path.contains(&holder)
            && !path.iter().any(|id| ends.contains(id))
            && let Some(trail) = Trail::to_holder(graph, &path)
        {
            let votes = graph.slots_of(referrer).iter().filter(|target| ends.contains(target)).count();
            by_root.entry((trail.root.owner.clone(), trail.root.name.clone())).or_insert((0, trail)).0 += votes;
        }
    }
    by_root.into_values().max_by_key(|(votes, _)| *votes).map(|(_, trail)| trail)
}
