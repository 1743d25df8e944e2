//! Where a large share of the heap piles up, and which field holds it there.
//!
//! The search goes down the dominator tree through whatever is large. It stops at a crowd of small objects of one class,
//! at the head of a chain, or at an object with nothing large under it.

use super::histogram::{Names, Retention};
use super::{Analysis, Dominators, NodeId, ObjectGraph, Place, Strength, Trail};
use crate::units::Bytes;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Of what is reachable.
const LEAST_SHARE: f64 = 0.05;
const LEAST_BYTES: Bytes = Bytes::kib(512);
const DEEPEST: usize = 64;
/// The holder of a crowd is found from the paths to this many of its members.
const SAMPLES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Grip {
    /// Letting go of the holder frees it all.
    Alone,
    /// Something else holds much of it too.
    Shared,
    /// The objects have many holders, and the trail leads to one of them.
    Scattered,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    /// It ends at the holder.
    pub trail: Trail,
    pub retained: Bytes,
    /// Of what is reachable.
    pub share: f64,
    pub grip: Grip,
    /// The class that makes up most of it, and how many of those there are. `None` for one large object.
    pub elements: Option<(String, u64)>,
}

struct Pile {
    trail: Trail,
    members: Vec<Place>,
    grip: Grip,
}

struct Search<'a> {
    analysis: &'a Analysis,
    graph: &'a ObjectGraph,
    tree: &'a Dominators,
    names: &'a Names,
    least: Bytes,
    piles: Vec<Pile>,
}

/// Largest first.
pub(super) fn find(analysis: &Analysis, tree: &Dominators, names: &Names, reachable: Bytes) -> Vec<Suspect> {
    let least = reachable.scaled(LEAST_SHARE).max(LEAST_BYTES);
    let mut search = Search { analysis, graph: analysis.graph(), tree, names, least, piles: Vec::new() };
    search.descend(&mut Vec::new());
    let mut merged = IndexMap::<_, Pile>::new();
    for pile in std::mem::take(&mut search.piles) {
        match merged.get_mut(&pile.trail.end()) {
            Some(known) => {
                known.members.extend(pile.members);
                known.grip = known.grip.max(pile.grip);
            }
            None => drop(merged.insert(pile.trail.end(), pile)),
        }
    }
    let mut suspects: Vec<_> = merged.into_values().map(|pile| search.describe(pile, reachable)).collect();
    suspects.sort_by_key(|suspect| Reverse(suspect.retained));
    suspects
}

impl Search<'_> {
    /// `above` leads from the top of the tree to the object under which to look.
    fn descend(&mut self, above: &mut Vec<Place>) {
        let (graph, tree) = (self.graph, self.tree);
        let (mut large, mut crowds) = (Vec::new(), FxHashMap::<_, (Bytes, Vec<Place>)>::default());
        for child in tree.children(above.last().copied()) {
            let id = tree.node(child);
            // The collector can free what is soft or weak. What waits for `finalize()` does pile up.
            if !matches!(self.analysis.reach(id), Some(Strength::Strong | Strength::Final)) {
                continue;
            }
            if tree.retained(child) >= self.least && graph.count(id) == 1 {
                large.push(child);
            } else {
                let crowd = crowds.entry(self.names.of_class[graph.class_id(id).0 as usize]).or_default();
                crowd.0 += tree.retained(child);
                crowd.1.push(child);
            }
        }
        let mut crowds: Vec<_> = crowds.into_values().filter(|crowd| crowd.0 >= self.least).collect();
        crowds.sort_by_key(|crowd| crowd.1[0]);
        for (_, members) in crowds {
            self.add(members, above);
        }
        for child in large {
            let found = self.piles.len();
            if above.len() < DEEPEST && !self.heads_chain(child) {
                above.push(child);
                self.descend(above);
                above.pop();
            }
            if self.piles.len() == found {
                self.add(vec![child], above);
            }
        }
    }

    /// Whether most of what it retains hangs on objects of its own class, one or two steps down.
    fn heads_chain(&self, place: Place) -> bool {
        let (tree, class) = (self.tree, |place| self.graph.class_id(self.tree.node(place)));
        let is_link = |other: &Place| class(*other) == class(place);
        let is_plain = |other: &Place| !self.graph.class_of(tree.node(*other)).is_array;
        let through = tree.children(Some(place)).filter(|child| tree.retained(*child) * 2 >= tree.retained(place));
        let through = through.filter(|child| !is_link(child) && is_plain(child));
        let near = tree.children(Some(place)).chain(through.flat_map(|child| tree.children(Some(child))));
        is_plain(&place)
            && near.filter(is_link).map(|link| tree.retained(link)).sum::<Bytes>() * 2 >= tree.retained(place)
    }

    fn add(&mut self, mut members: Vec<Place>, above: &[Place]) {
        let samples = members.iter().step_by(members.len().div_ceil(SAMPLES));
        let paths: Vec<_> = samples.map(|&member| self.analysis.path_to(self.tree.node(member))).collect();
        let common = most_common_start(&paths);
        let mut path = if common.is_empty() { &paths[0][..] } else { common };
        // Back out of a collection's insides, and of a chain, to what a person would name.
        while let [start @ .., holder, last] = path
            && (self.graph.class_id(*holder) == self.graph.class_id(*last)
                || self.graph.edge_between(*holder, *last).is_some_and(|edge| self.graph.leads_inside(*holder, edge)))
        {
            path = &path[..=start.len()];
        }
        let Some(trail) = Trail::from_last_static(self.graph, path) else { return };
        // The model has the JVM's start-up objects as one lump, which no program can free.
        if trail.root.kind.is_internal() && self.graph.count(trail.end()) > 1 {
            return;
        }
        let root_name = |path: &Vec<NodeId>| self.graph.root_of(path[0]).map(|root| (&root.owner, &root.name));
        let grip = match above.iter().chain(&members[..1]).find(|&&place| self.tree.node(place) == trail.end()) {
            // Cohorts of one site each have a root of the same name.
            _ if paths.iter().all(|path| path.len() == 1 && root_name(path) == root_name(&paths[0])) => Grip::Alone,
            _ if common.is_empty() => Grip::Scattered,
            Some(&holder) if holder != members[0] || members.len() == 1 => {
                members = vec![holder];
                Grip::Alone
            }
            _ if self.graph.class_of(trail.end()).mirrors.is_some() => Grip::Scattered,
            _ => Grip::Shared,
        };
        self.piles.push(Pile { trail, members, grip });
    }

    fn describe(&self, Pile { trail, mut members, grip }: Pile, reachable: Bytes) -> Suspect {
        members.sort_unstable();
        members.dedup_by(|later, earlier| later.0 < self.tree.end(*earlier));
        let retained: Bytes = members.iter().map(|&member| self.tree.retained(member)).sum();
        let mut retention = Retention::new(self.names);
        let places = members.iter().flat_map(|&member| [member].into_iter().chain(self.tree.descendants(Some(member))));
        retention.add(self.graph, self.tree, places);
        let many = retention.classes.iter().enumerate().filter(|(_, class)| class.instances > 1);
        let many = many.filter(|(_, class)| class.retained * 5 >= retained);
        let named = many.map(|(name, tally)| (self.names.class(self.graph, name), tally));
        let most = named.max_by_key(|(class, tally)| (!class.is_collection_part(), tally.retained));
        let elements = most.map(|(class, tally)| (class.name.clone(), tally.instances));
        Suspect { trail, retained, share: retained.share_of(reachable), grip, elements }
    }
}

/// The longest start that more than half of the paths have.
fn most_common_start(paths: &[Vec<NodeId>]) -> &[NodeId] {
    let starts = paths.iter().map(|path| {
        let shared = |other: &Vec<NodeId>| path.iter().zip(other).take_while(|(a, b)| a == b).count();
        let mut lengths: Vec<_> = paths.iter().map(shared).collect();
        lengths.sort_unstable();
        &path[..lengths[(paths.len() - 1) / 2]]
    });
    starts.max_by_key(|start| start.len()).unwrap_or_default()
}
