//! How firmly each object is reachable, and by which path.

use super::account::Account;
use super::batch::Batch;
use super::{Edge, NodeId, ObjectGraph, Root, RootKind, Serial, Strength};
use std::sync::{Arc, Mutex};
use strum::VariantArray;

const UNSEEN: u32 = u32::MAX;
const NO_HOLDER: u32 = u32::MAX - 1;

impl RootKind {
    /// Held by the JVM or the class library, not by a variable of the person's program.
    pub fn is_internal(self) -> bool {
        matches!(self, Self::Constant | Self::Jvm)
    }
}

impl Root {
    /// Lower is more telling. A list that is being added to is also in the frame of `add`, which says nothing of why it
    /// stays.
    pub(super) fn rank(&self) -> u8 {
        if self.kind.is_internal() { 2 } else { u8::from(self.name.is_empty()) }
    }
}

/// A graph with a spanning forest over all of its objects.
///
/// A reachable object hangs on its firmest path; among those, on one from a root with a name, or else from any of the
/// program's own; among those, on a short one. Garbage hangs on the garbage that refers to it.
#[derive(Debug)]
pub struct Analysis {
    graph: ObjectGraph,
    forest: Forest,
    /// Where the garbage starts in the forest's order.
    reachable: usize,
    /// By node: whether anything of another class or strength hangs on it, however far down.
    is_varied: Vec<bool>,
    /// An account takes a pass over the graph, and a view asks for the same one in every frame.
    last_account: Mutex<Option<(Serial, Option<Arc<Account>>)>>,
}

impl Analysis {
    pub fn new(graph: ObjectGraph) -> Self {
        let mut forest = Forest::new(graph.node_count());
        forest.trace(&graph);
        let reachable = forest.order.len();
        forest.hang_garbage(&graph);
        let is_varied = forest.variety(&graph);
        Self { graph, forest, reachable, is_varied, last_account: Mutex::default() }
    }

    pub fn graph(&self) -> &ObjectGraph {
        &self.graph
    }

    /// The weakest link of the firmest path from a root; `None` for garbage.
    pub fn reach(&self, id: NodeId) -> Option<Strength> {
        self.forest.reach[id.0 as usize]
    }

    /// The object before `id` on its path. `None` where a root holds it, and at the top of a tree of garbage.
    pub fn holder(&self, id: NodeId) -> Option<NodeId> {
        self.forest.holder(id)
    }

    /// Why an object is alive, or why it is not. `None` if the graph has no such object.
    pub fn account(&self, serial: Serial) -> Option<Arc<Account>> {
        let mut last = self.last_account.lock().ok()?;
        last.take_if(|(asked, _)| *asked != serial);
        let account = || self.graph.find(serial).map(|id| Arc::new(Account::new(self, id)));
        last.get_or_insert_with(|| (serial, account())).1.clone()
    }

    /// From the object that a root holds down to `id`.
    pub(super) fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        self.forest.path_to(id)
    }

    /// The same with references of any strength counted alike. It takes a search of the whole graph.
    pub(super) fn shortest_of_any_strength(&self, id: NodeId) -> Vec<NodeId> {
        let mut forest = Forest::new(self.graph.node_count());
        self.graph.roots.iter().for_each(|root| forest.hang(root.target, NO_HOLDER, None));
        forest.spread(&self.graph, None, |_, _| true);
        forest.path_to(id)
    }

    /// Every object, each after its holder.
    pub(super) fn order(&self) -> &[NodeId] {
        &self.forest.order
    }

    pub(super) fn garbage(&self) -> &[NodeId] {
        &self.forest.order[self.reachable..]
    }

    /// If not, all that hangs on `id` is like it, and a group can take that in without looking.
    pub(super) fn is_varied(&self, id: NodeId) -> bool {
        self.is_varied[id.0 as usize]
    }

    /// The references by which other objects hang on `id`. One that is held twice comes twice.
    pub(super) fn branches(&self, id: NodeId) -> impl Iterator<Item = Edge> {
        self.graph.edges_of(id).filter(move |edge| self.forest.holders[edge.target.0 as usize] == id.0)
    }
}

#[derive(Debug)]
struct Forest {
    holders: Vec<u32>,
    reach: Vec<Option<Strength>>,
    /// Doubles as the queue of the search, which has got as far as `scanned`.
    order: Vec<NodeId>,
    scanned: usize,
}

impl Forest {
    fn new(nodes: usize) -> Self {
        Self { holders: vec![UNSEEN; nodes], reach: vec![None; nodes], order: Vec::with_capacity(nodes), scanned: 0 }
    }

    fn holder(&self, id: NodeId) -> Option<NodeId> {
        Some(self.holders[id.0 as usize]).filter(|&holder| holder < NO_HOLDER).map(NodeId)
    }

    fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = std::iter::successors(Some(id), |&id| self.holder(id)).collect();
        path.reverse();
        path
    }

    fn hang(&mut self, id: NodeId, holder: u32, reach: Option<Strength>) {
        if self.holders[id.0 as usize] == UNSEEN {
            self.holders[id.0 as usize] = holder;
            self.reach[id.0 as usize] = reach;
            self.order.push(id);
        }
    }

    /// Follows the queue to its end, along the references that `follows`.
    fn spread(&mut self, graph: &ObjectGraph, reach: Option<Strength>, mut follows: impl FnMut(NodeId, Edge) -> bool) {
        let mut batch = Batch::default();
        while self.scanned < self.order.len() {
            for &(holder, edge) in batch.next(graph, &self.order, &mut self.scanned) {
                if self.holders[edge.target.0 as usize] == UNSEEN && follows(holder, edge) {
                    self.hang(edge.target, holder.0, reach);
                }
            }
        }
    }

    /// One search for each strength, firmest first. A reference too weak for one is put off until its own.
    fn trace(&mut self, graph: &ObjectGraph) {
        let mut put_off = vec![Vec::new(); Strength::VARIANTS.len()];
        let spread = |forest: &mut Self, put_off: &mut [Vec<(NodeId, NodeId)>], level: Strength| {
            forest.spread(graph, Some(level), |holder, edge| {
                let strength = graph.strength(holder, edge);
                if strength > level {
                    put_off[strength as usize].push((holder, edge.target));
                }
                strength <= level
            });
        };
        for rank in 0..=2 {
            for root in graph.roots.iter().filter(|root| root.rank() == rank) {
                self.hang(root.target, NO_HOLDER, Some(Strength::Strong));
            }
            spread(self, &mut put_off, Strength::Strong);
        }
        for &level in Strength::VARIANTS {
            for (holder, target) in std::mem::take(&mut put_off[level as usize]) {
                self.hang(target, holder.0, Some(level));
            }
            spread(self, &mut put_off, level);
        }
    }

    fn hang_garbage(&mut self, graph: &ObjectGraph) {
        let mut is_referred_to = vec![false; graph.node_count()];
        for id in graph.ids().filter(|id| self.holders[id.0 as usize] == UNSEEN) {
            for edge in graph.edges_of(id) {
                is_referred_to[edge.target.0 as usize] = true;
            }
        }
        // First from what nothing refers to. All that remains then hangs on cycles, which any member can stand for.
        for id in graph.ids().filter(|id| !is_referred_to[id.0 as usize]) {
            self.hang(id, NO_HOLDER, None);
        }
        self.spread(graph, None, |_, _| true);
        self.hang_cycles(graph, |id| !graph.class_of(id).is_library && graph.edges_of(id).next().is_some());
        self.hang_cycles(graph, |id| graph.edges_of(id).next().is_some());
    }

    fn variety(&self, graph: &ObjectGraph) -> Vec<bool> {
        let mut is_varied = vec![false; graph.node_count()];
        let kind = |index: usize| (graph.class_id(NodeId(index as u32)), self.reach[index]);
        for (index, &holder) in self.holders.iter().enumerate() {
            if holder < NO_HOLDER && kind(index) != kind(holder as usize) {
                let mut above = holder;
                while above < NO_HOLDER && !std::mem::replace(&mut is_varied[above as usize], true) {
                    above = self.holders[above as usize];
                }
            }
        }
        is_varied
    }

    fn hang_cycles(&mut self, graph: &ObjectGraph, is_top: impl Fn(NodeId) -> bool) {
        for id in graph.ids() {
            if self.order.len() == self.holders.len() {
                return;
            }
            if self.holders[id.0 as usize] == UNSEEN && is_top(id) {
                self.hang(id, NO_HOLDER, None);
                self.spread(graph, None, |_, _| true);
            }
        }
    }
}
