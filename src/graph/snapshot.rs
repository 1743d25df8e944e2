//! A heap with all that is worked out about it, be it the model's or a real dump.
//!
//! Most questions take a pass over the graph, so the window asks them on a worker.

use super::histogram::Names;
use super::{Analysis, Cancelled, Dominators, Edge, Histogram, Inspection, NodeId, ObjectGraph, Progress, Root, Stage};
use super::{Strength, Suspect, ThreadTrace, Trail, Values, suspects};
use crate::units::Bytes;
use rustc_hash::FxHashSet;
use strum::VariantArray;

const MOST_REFERRERS: usize = 200;

pub struct Snapshot {
    pub analysis: Analysis,
    pub dominators: Dominators,
    pub histogram: Histogram,
    pub totals: Totals,
    /// Largest first.
    pub suspects: Vec<Suspect>,
    pub threads: Vec<ThreadTrace>,
    pub(super) names: Names,
    values: Box<dyn Values>,
}

/// Bytes by how firmly they are reachable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals([Bytes; Strength::VARIANTS.len() + 1]);

impl Totals {
    /// `None` is garbage.
    pub fn of(&self, reach: Option<Strength>) -> Bytes {
        self.0[Self::index(reach)]
    }

    pub fn reachable(&self) -> Bytes {
        Strength::VARIANTS.iter().map(|&strength| self.of(Some(strength))).sum()
    }

    fn index(reach: Option<Strength>) -> usize {
        reach.map_or(Strength::VARIANTS.len(), |strength| strength as usize)
    }
}

/// The incoming references of an object.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Referrers {
    pub roots: Vec<Root>,
    /// The first few, each with its holder.
    pub references: Vec<(NodeId, Edge)>,
    /// Of roots and references, those left out included.
    pub count: usize,
}

impl Snapshot {
    pub fn new(
        graph: ObjectGraph,
        threads: Vec<ThreadTrace>,
        values: Box<dyn Values>,
        progress: Progress,
    ) -> Result<Self, Cancelled> {
        // One after the other, since side by side they would need more memory than the dump's size.
        let dominators = Dominators::new(&graph, progress)?;
        progress(Stage::Paths, 0.0)?;
        let (names, analysis) = (Names::new(&graph), Analysis::new(graph));
        progress(Stage::Paths, 0.7)?;
        let (graph, mut totals) = (analysis.graph(), Totals::default());
        graph.ids().for_each(|id| totals.0[Totals::index(analysis.reach(id))] += graph.size(id));
        let (histogram, suspects) = rayon::join(
            || Histogram::new(&analysis, &dominators, &names),
            || suspects::find(&analysis, &dominators, &names, totals.reachable()),
        );
        Ok(Self { analysis, dominators, histogram, totals, suspects, threads, names, values })
    }

    pub fn graph(&self) -> &ObjectGraph {
        self.analysis.graph()
    }

    /// `None` if the file is no longer as it was read.
    pub fn inspect(&self, id: NodeId) -> Option<Inspection> {
        self.values.inspect(self.graph(), id)
    }

    /// `None` for garbage.
    pub fn retained(&self, id: NodeId) -> Option<Bytes> {
        Some(self.dominators.retained(self.dominators.place_of(id)?))
    }

    /// The shortest path from a GC root; `None` for garbage. Unless `counts_weak`, a weak or soft reference is on it only
    /// if there is no firmer way, and the program's roots go before the JVM's.
    pub fn trail(&self, id: NodeId, counts_weak: bool) -> Option<Trail> {
        self.analysis.reach(id)?;
        let path = if counts_weak { self.analysis.shortest_of_any_strength(id) } else { self.analysis.path_to(id) };
        Trail::along(self.graph(), &path)
    }

    pub fn referrers(&self, id: NodeId) -> Referrers {
        let graph = self.graph();
        let roots = graph.roots.iter().filter(|root| root.target == id);
        let edges = graph.ids().flat_map(|holder| graph.edges_of(holder).map(move |edge| (holder, edge)));
        // A static field that is a root is also a field of its class's object, and is listed once.
        let owners: FxHashSet<_> = roots.clone().map(|root| &root.owner).collect();
        let is_root = |holder| graph.class_of(holder).mirrors.as_ref().is_some_and(|class| owners.contains(class));
        let mut edges = edges.filter(|&(holder, edge)| edge.target == id && !is_root(holder));
        let mut roots = roots.clone();
        let first_roots: Vec<_> = roots.by_ref().take(MOST_REFERRERS).cloned().collect();
        let references: Vec<_> = edges.by_ref().take(MOST_REFERRERS).collect();
        Referrers {
            count: first_roots.len() + references.len() + roots.count() + edges.count(),
            roots: first_roots,
            references,
        }
    }

    /// Some dead instances of the classes of one name.
    pub fn garbage_of(&self, class: &str) -> Vec<NodeId> {
        let dead = self.analysis.garbage().iter().copied();
        dead.filter(|&id| self.graph().class_of(id).name == class).take(MOST_REFERRERS).collect()
    }
}
