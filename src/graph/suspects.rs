//! Where a large share of the heap piles up, and which field holds it there.
//!
//! The search goes down the dominator tree through whatever is large. It stops at a crowd of small objects of one class,
//! at the head of a chain, or at an object with nothing large under it.

use super::histogram::{Names, Retention};
use super::{Analysis, Class, Dominators, NodeId, ObjectGraph, Place, RootKind, Slot, Strength, Trail};
use super::{sharer, thread_locals};
use crate::units::Bytes;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Of what is reachable.
const LEAST_SHARE: f64 = 0.05;
const LEAST_BYTES: Bytes = Bytes::kib(512);
/// From JDK 21 on, every JVM starts with half a megabyte of archived strings, which is much of a small heap.
const LEAST_OF_JVM: Bytes = Bytes::kib(4096);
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
    /// Threads hold it for a `ThreadLocal`, and the trail leads to the largest value.
    ThreadLocal,
    /// It is dead, and waits for `finalize()`.
    Finalizer,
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
    /// How many classes it alone keeps from being unloaded.
    pub classes: u64,
    /// The way to its `ThreadLocal`, if the program still has that.
    pub key: Option<Trail>,
    /// How many threads hold it for that.
    pub threads: usize,
    /// If it is shared, the way to another of its holders.
    pub sharer: Option<Trail>,
}

struct Pile {
    trail: Trail,
    members: Vec<Place>,
    grip: Grip,
    key: Option<Trail>,
    threads: usize,
}

struct Search<'a> {
    analysis: &'a Analysis,
    graph: &'a ObjectGraph,
    tree: &'a Dominators,
    names: &'a Names,
    least: Bytes,
    piles: Vec<Pile>,
    /// The values of thread-locals that are in a pile already, in rising order.
    claimed: Vec<Place>,
}

/// What counts as large in a heap.
pub(super) fn least(reachable: Bytes) -> Bytes {
    reachable.scaled(LEAST_SHARE).max(LEAST_BYTES)
}

/// Largest first.
pub(super) fn find(analysis: &Analysis, tree: &Dominators, names: &Names, reachable: Bytes) -> Vec<Suspect> {
    let (graph, least) = (analysis.graph(), least(reachable));
    let mut search = Search { analysis, graph, tree, names, least, piles: Vec::new(), claimed: Vec::new() };
    search.claim_thread_locals();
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
    let mut found: Vec<_> = merged.into_values().map(|pile| search.describe(pile, reachable)).collect();
    let is_jvms = |suspect: &Suspect| suspect.trail.root.kind == RootKind::Jvm && suspect.grip != Grip::Finalizer;
    found.retain(|(suspect, _)| !is_jvms(suspect) || suspect.retained >= LEAST_OF_JVM);
    found.sort_by_key(|(suspect, _)| Reverse(suspect.retained));
    // A part of a suspect is worth a sentence only if it is made of something else.
    let is_said = |index: usize| {
        let (part, places) = &found[index];
        found[..index].iter().any(|(whole, members)| {
            whole.class(graph) == part.class(graph)
                && members.iter().any(|&it| (it.0..tree.end(it)).contains(&places[0].0))
        })
    };
    (0..found.len()).filter(|&index| !is_said(index)).map(|index| found[index].0.clone()).collect()
}

impl Suspect {
    /// Of its elements, or of the one large object.
    pub fn class<'a>(&'a self, graph: &'a ObjectGraph) -> &'a str {
        self.elements.as_ref().map_or(&graph.class_of(self.trail.end()).name, |(class, _)| class)
    }
}

impl Search<'_> {
    fn claim_thread_locals(&mut self) {
        let (analysis, graph, tree) = (self.analysis, self.graph, self.tree);
        let trail_to = |id| Trail::from_last_static(graph, &analysis.path_to(id));
        for (key, values) in thread_locals::values(graph, tree) {
            let (members, mut threads): (Vec<_>, Vec<_>) = values.into_iter().unzip();
            if members.iter().map(|&value| tree.retained(value)).sum::<Bytes>() >= self.least
                && let Some(&largest) = members.iter().max_by_key(|&&value| tree.retained(value))
                && let Some(trail) = trail_to(tree.node(largest))
            {
                let key = key.filter(|&key| analysis.reach(key) == Some(Strength::Strong)).and_then(trail_to);
                threads.dedup();
                self.claimed.extend(&members);
                self.piles.push(Pile { trail, members, grip: Grip::ThreadLocal, key, threads: threads.len() });
            }
        }
        self.claimed.sort_unstable();
    }

    /// What it retains, less what is claimed.
    fn weight(&self, place: Place) -> Bytes {
        let later = &self.claimed[self.claimed.partition_point(|&other| other < place)..];
        let under = later.iter().take_while(|other| other.0 < self.tree.end(place));
        self.tree.retained(place) - under.map(|&other| self.tree.retained(other)).sum::<Bytes>()
    }

    /// `above` leads from the top of the tree to the object under which to look.
    fn descend(&mut self, above: &mut Vec<Place>) {
        let (graph, tree, first) = (self.graph, self.tree, self.piles.len());
        let (mut large, mut crowds) = (Vec::new(), FxHashMap::<_, (Bytes, Vec<Place>)>::default());
        for child in tree.children(above.last().copied()) {
            let id = tree.node(child);
            // The collector can free what is soft or weak. What waits for `finalize()` does pile up.
            let Some(reach @ (Strength::Strong | Strength::Final)) = self.analysis.reach(id) else { continue };
            let weight = self.weight(child);
            if weight >= self.least && graph.count(id) == 1 {
                large.push(child);
            } else {
                let crowd = crowds.entry((self.names.of_class[graph.class_id(id).0 as usize], reach)).or_default();
                crowd.0 += weight;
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
        self.join_alike(first, above);
    }

    /// Eight large lists in one map are one leak, and so are the like fields of eight threads.
    fn join_alike(&mut self, first: usize, above: &[Place]) {
        let mut alike = IndexMap::<_, Vec<Pile>>::new();
        for pile in self.piles.split_off(first) {
            let Trail { root, steps } = &pile.trail;
            let start = (root.kind != RootKind::Thread).then(|| (root.owner.clone(), root.name.clone()));
            let fields = steps.iter().filter_map(|step| match &step.via {
                Some(Slot::Field(name)) => Some(name.clone()),
                _ => None,
            });
            alike.entry((start, Vec::from_iter(fields), self.graph.class_id(pile.trail.end()))).or_default().push(pile);
        }
        for piles in alike.into_values() {
            if piles.iter().all(|pile| pile.trail.end() == piles[0].trail.end()) {
                self.piles.extend(piles);
            } else {
                self.add(piles.into_iter().flat_map(|pile| pile.members).collect(), above);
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

    fn sample_paths(&self, members: &[Place]) -> Vec<Vec<NodeId>> {
        let samples = members.iter().step_by(members.len().div_ceil(SAMPLES));
        samples.map(|&member| self.analysis.path_to(self.tree.node(member))).collect()
    }

    fn add(&mut self, mut members: Vec<Place>, above: &[Place]) {
        let paths = self.sample_paths(&members);
        let common = most_common_start(&paths);
        let path = if common.is_empty() { &paths[0][..] } else { common };
        let Some(trail) = Trail::to_holder(self.graph, path) else { return };
        // The model has the JVM's start-up objects as one lump, which no program can free.
        if trail.root.kind.is_internal() && self.graph.count(trail.end()) > 1 {
            return;
        }
        let root_name = |path: &Vec<NodeId>| self.graph.root_of(path[0]).map(|root| (&root.owner, &root.name));
        let grip = match above.iter().chain(&members[..1]).find(|&&place| self.tree.node(place) == trail.end()) {
            _ if self.analysis.reach(self.tree.node(members[0])) == Some(Strength::Final) => Grip::Finalizer,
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
        self.piles.push(Pile { trail, members, grip, key: None, threads: 0 });
    }

    /// With the objects at its top.
    fn describe(&self, pile: Pile, reachable: Bytes) -> (Suspect, Vec<Place>) {
        let Pile { trail, mut members, grip, key, threads } = pile;
        members.sort_unstable();
        members.dedup_by(|later, earlier| later.0 < self.tree.end(*earlier));
        let retained: Bytes = members.iter().map(|&member| self.tree.retained(member)).sum();
        let mut retention = Retention::new(self.names);
        let places = members.iter().flat_map(|&member| [member].into_iter().chain(self.tree.descendants(Some(member))));
        retention.add(self.graph, self.tree, places);
        let named =
            retention.classes.iter().enumerate().map(|(name, tally)| (self.names.class(self.graph, name), tally));
        let mirrors = named.clone().find(|(class, _)| class.name == "java.lang.Class" && grip == Grip::Alone);
        let many = named.filter(|(_, tally)| tally.instances > 1 && tally.retained * 5 >= retained);
        let most = many.max_by_key(|(class, tally)| (familiarity(class), tally.retained));
        let elements = most.map(|(class, tally)| (class.name.clone(), tally.instances));
        let (share, classes) = (retained.share_of(reachable), mirrors.map_or(0, |(_, tally)| tally.instances));
        let sharer = || sharer::find(self.analysis, trail.end(), &self.sample_paths(&members));
        let sharer = (grip == Grip::Shared).then(sharer).flatten();
        (Suspect { trail, retained, share, grip, elements, classes, key, threads, sharer }, members)
    }
}

/// A person knows their `Job` better than the `FutureTask` or the lambda around it, and any element better than a list.
fn familiarity(class: &Class) -> u8 {
    match class {
        _ if class.is_collection_part() => 0,
        _ if class.is_collection() => 1,
        _ if class.is_library || class.is_array || class.name.contains("$$Lambda") => 2,
        _ => 3,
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
