//! Decides which items there are, and which of them each object belongs to.
//!
//! It works down the spanning forest. An item first claims all that hangs directly on it, and then hands objects on to
//! new items for as long as there is room, so whatever is not shown stays folded into its holder.

use super::folds::{Expansion, Fold};
use super::{Contents, Folds, Item, Key, Outline, Subject};
use crate::graph::batch::Batch;
use crate::graph::insides::Insides;
use crate::graph::{Analysis, Edge, NodeId, ObjectGraph, RootKind, Strength};
use crate::units::Bytes;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use strum::VariantArray;

/// Up to this many objects of one class are shown one by one.
const FEW: usize = 4;
const CLASSES_PER_ITEM: usize = 5;
const ROOTS_PER_KIND: usize = 8;
const OPERAND_ROOTS: usize = 2;
/// Past either of these, an item stays closed until a person opens it.
const USUAL_ITEMS: usize = 36;
const USUAL_DEPTH: usize = 5;
/// Dead library objects smaller than this, such as the leavings of `println`, are not worth a box.
const LITTER: Bytes = Bytes::kib(4);
/// Enough that what is cut short weighs more than litter, even in the smallest objects.
const WEIGHED_OBJECTS: usize = 256;
/// Kept for the items that must exist: the other roots, the JVM, the other garbage and the selected object.
const RESERVED_ITEMS: usize = 4;

const JVM: &str = "jvm";
const MORE_ROOTS: &str = "more roots";

const UNCLAIMED: u8 = u8::MAX;
const SET_ASIDE: u8 = u8::MAX - 1;
const _: () = assert!(Outline::MOST_ITEMS < SET_ASIDE as usize);

/// What hangs on some objects.
struct Weight {
    bytes: Bytes,
    /// Some of it is of the program's own classes.
    is_programs: bool,
}

pub(super) struct Division<'a> {
    pub items: Vec<Item>,
    analysis: &'a Analysis,
    graph: &'a ObjectGraph,
    folds: &'a Folds,
    insides: Insides<'a>,
    /// By node, the index of its item.
    owners: Vec<u8>,
    /// The item of each root of the program, and the object that it holds.
    roots: Vec<(usize, NodeId)>,
    /// Items that are still to be opened, with their own objects.
    waiting: VecDeque<(usize, Vec<NodeId>)>,
}

impl<'a> Division<'a> {
    pub fn new(analysis: &'a Analysis, folds: &'a Folds, pinned: Option<NodeId>) -> Self {
        let graph = analysis.graph();
        let (insides, owners) = (Insides::new(graph), vec![UNCLAIMED; graph.node_count()]);
        let (items, roots, waiting) = Default::default();
        let mut division = Self { items, analysis, graph, folds, insides, owners, roots, waiting };
        if let Some(pinned) = pinned {
            division.owners[pinned.0 as usize] = SET_ASIDE;
        }
        division.add_roots();
        division.add_jvm();
        let tops = analysis.garbage().iter().copied().filter(|&id| analysis.holder(id).is_none());
        let tops = tops.filter(|&id| division.is_unclaimed(id)).collect();
        division.add_children(None, tops);
        division.open_waiting();
        if let Some(pinned) = pinned {
            division.add_object(division.item_above(pinned), pinned);
            division.open_waiting();
        }
        division
    }

    /// The items, the item of each node, and the roots.
    pub fn finish(mut self) -> (Vec<Item>, Vec<u8>, Vec<(usize, NodeId)>) {
        for &id in self.analysis.order() {
            if self.is_unclaimed(id)
                && let Some(holder) = self.analysis.holder(id)
            {
                self.owners[id.0 as usize] = self.owners[holder.0 as usize];
            }
        }
        (self.items, self.owners, self.roots)
    }

    /// The item of the nearest holder that has one, or else of the root.
    fn item_above(&self, id: NodeId) -> Option<usize> {
        let mut holders = std::iter::successors(self.analysis.holder(id), |&id| self.analysis.holder(id));
        if let Some(holder) = holders.find(|&id| !self.is_unclaimed(id)) {
            return Some(self.owners[holder.0 as usize].into());
        }
        let roots = self.graph.roots.iter().filter(|root| root.target == id);
        let bundle = if roots.map(|root| root.kind.is_internal()).min()? { JVM } else { MORE_ROOTS };
        self.items.iter().position(|item| item.key == Key::of(bundle))
    }

    fn add_roots(&mut self) {
        let (more_key, graph) = (Key::of(MORE_ROOTS), self.graph);
        let mut hidden = Vec::new();
        let mut shown = [0; RootKind::VARIANTS.len()];
        let mut namesakes = FxHashMap::default();
        for root in graph.roots.iter().filter(|root| !root.kind.is_internal()) {
            let usual = if root.kind == RootKind::Operand { OPERAND_ROOTS } else { ROOTS_PER_KIND };
            if shown[root.kind as usize] >= usual + self.folds.revealed(more_key) || !self.has_room(2) {
                hidden.push(root.target);
                continue;
            }
            shown[root.kind as usize] += 1;
            // A recursive method has the same local in every frame.
            let identity = (root.kind, &root.owner, &root.name);
            let key = Key::of((identity, namesakes.entry(identity).and_modify(|count| *count += 1).or_insert(0)));
            let subject = Subject::Root { kind: root.kind, owner: root.owner.clone(), name: root.name.clone() };
            let item = self.add(key, subject, None, Some(Strength::Strong));
            self.roots.push((item, root.target));
            if self.is_unclaimed(root.target) {
                self.add_object(Some(item), root.target);
            }
        }
        if !hidden.is_empty() {
            let item = self.add(more_key, Subject::MoreRoots(hidden.len()), None, Some(Strength::Strong));
            self.items[item].expansion = Some(Expansion::Reveal { holder: None });
            hidden.retain(|&id| self.is_unclaimed(id));
            self.claim(item, &hidden);
        }
    }

    fn add_jvm(&mut self) {
        let mut held: Vec<_> = self.graph.roots.iter().map(|root| root.target).collect();
        held.retain(|&id| self.is_unclaimed(id) && self.analysis.holder(id).is_none());
        held.sort_unstable();
        held.dedup();
        if !held.is_empty() {
            let item = self.add(Key::of(JVM), Subject::Jvm, None, Some(Strength::Strong));
            self.claim(item, &held);
            self.waiting.push_back((item, held));
        }
    }

    fn add_object(&mut self, parent: Option<usize>, id: NodeId) {
        let (node, class) = (self.graph.node(id), self.graph.class_of(id).name.clone());
        let (key, subject) = (Key::of((node.serial, &class)), Subject::Object { serial: node.serial, class });
        let item = self.add(key, subject, parent, self.analysis.reach(id));
        self.items[item].members = node.count;
        self.claim(item, &[id]);
        self.waiting.push_back((item, vec![id]));
    }

    fn open_waiting(&mut self) {
        while let Some((item, objects)) = self.waiting.pop_front() {
            let depth = std::iter::successors(self.items[item].parent, |&item| self.items[item].parent).count();
            let is_usual = self.items.len() < USUAL_ITEMS && depth < USUAL_DEPTH;
            let fold = self.folds.chosen(self.items[item].key);
            self.open(item, objects, fold.unwrap_or(if is_usual { Fold::Open } else { Fold::Closed }));
        }
    }

    fn open(&mut self, item: usize, mut objects: Vec<NodeId>, fold: Fold) {
        let is_jvm = self.items[item].subject == Subject::Jvm;
        let (group_class, reach) = (self.items[item].class, self.items[item].reach);
        if group_class.is_some() {
            objects.retain(|&id| self.analysis.is_varied(id));
        }
        if fold == Fold::Closed {
            if is_jvm || objects.iter().any(|&id| self.analysis.branches(id).next().is_some()) {
                self.items[item].expansion = Some(Expansion::To(Fold::Open));
            }
            return;
        }
        let mut children = Vec::new();
        if is_jvm {
            children.extend(objects.extract_if(.., |id| fold == Fold::Insides || self.insides.is_programs(*id)));
        }
        let hides_insides = fold == Fold::Open && objects.first().is_some_and(|&id| is_jvm || self.insides.has_any(id));
        let mut has_insides = is_jvm && !objects.is_empty();
        let is_inside = if is_jvm { Insides::of_jvm } else { Insides::of_library };
        let (mut batch, mut scanned) = (Batch::default(), 0);
        while scanned < objects.len() {
            for &(holder, edge @ Edge { target, .. }) in batch.next(self.graph, &objects, &mut scanned) {
                if !self.is_unclaimed(target) || self.analysis.holder(target) != Some(holder) {
                    continue;
                }
                self.claim(item, &[target]);
                // A group takes in the rest of its chain or tree.
                if group_class == Some(self.graph.class_id(target)) && self.analysis.reach(target) == reach {
                    objects.extend(self.analysis.is_varied(target).then_some(target));
                } else if hides_insides && is_inside(&self.insides, holder, edge) {
                    has_insides = true;
                    objects.push(target);
                } else {
                    children.push(target);
                }
            }
        }
        if has_insides {
            self.items[item].expansion.get_or_insert(Expansion::To(Fold::Insides));
        }
        self.items[item].can_fold = !children.is_empty();
        self.add_children(Some(item), children);
    }

    /// With no parent, the children are the tops of the trees of garbage.
    fn add_children(&mut self, parent: Option<usize>, children: Vec<NodeId>) {
        let holder = parent.map(|parent| self.items[parent].key);
        let rest_key = Key::of((holder, "rest"));
        let mut classes: Vec<_> = self.by_class(children).into_iter().map(|ids| (self.weight(&ids), ids)).collect();
        let is_notable = |weight: &Weight| parent.is_some() || weight.is_programs || weight.bytes >= LITTER;
        let shown = classes.iter().filter(|(weight, _)| is_notable(weight)).count().min(CLASSES_PER_ITEM);
        let shown = shown + self.folds.revealed(rest_key);
        if shown < classes.len() {
            classes.sort_by_key(|(weight, _)| std::cmp::Reverse((is_notable(weight), weight.bytes)));
        }
        let mut rest = Vec::new();
        for (rank, (_, ids)) in classes.into_iter().enumerate() {
            if rank < shown && self.has_room(1) { self.add_class(parent, ids) } else { rest.extend(ids) }
        }
        if !rest.is_empty() && (parent.is_none() || self.has_room(1)) {
            let item = self.add(rest_key, Subject::Rest, parent, parent.and_then(|parent| self.items[parent].reach));
            self.items[item].expansion = Some(Expansion::Reveal { holder });
            self.claim(item, &rest);
        }
    }

    fn add_class(&mut self, parent: Option<usize>, mut ids: Vec<NodeId>) {
        let (class, reach) = (self.graph.class_id(ids[0]), self.analysis.reach(ids[0]));
        let name = self.graph.class_of(ids[0]).name.clone();
        let holder = parent.map(|parent| &self.items[parent]);
        // Only a change of strength counts, so that a group is still the same one when its holder dies.
        let weakened = reach.filter(|_| holder.is_some_and(|holder| holder.reach != reach));
        let holder = holder.map(|holder| holder.key);
        let key = Key::of((holder, &name, weakened));

        let is_few = |ids: &[NodeId]| self.explore(ids, FEW + 1, |id| self.graph.class_id(id) == class).len() <= FEW;
        let mut alone = self.folds.revealed(key).min(ids.len());
        if is_few(&ids) || (ids.len() - alone == 1 && is_few(&ids[alone..])) {
            alone = ids.len();
        }
        let room = (Outline::MOST_ITEMS - RESERVED_ITEMS).saturating_sub(self.items.len() + 1);
        for id in ids.drain(..alone.min(room)) {
            self.add_object(parent, id);
        }
        if !ids.is_empty() {
            let item = self.add(key, Subject::Group { class: name }, parent, reach);
            self.items[item].class = Some(class);
            self.items[item].expansion = Some(Expansion::Reveal { holder });
            self.claim(item, &ids);
            self.waiting.push_back((item, ids));
        }
    }

    /// Apart by class and strength, in the order in which each first comes.
    fn by_class(&self, ids: Vec<NodeId>) -> Vec<Vec<NodeId>> {
        let strengths = Strength::VARIANTS.len();
        let mut places = vec![None; self.graph.classes.len() * strengths];
        let mut classes: Vec<Vec<NodeId>> = Vec::new();
        for id in ids {
            let strength = self.analysis.reach(id).map_or(0, |strength| strength as usize);
            let place = places[self.graph.class_id(id).0 as usize * strengths + strength].get_or_insert_with(|| {
                classes.push(Vec::new());
                classes.len() - 1
            });
            classes[*place].push(id);
        }
        classes
    }

    /// Judged from the first few objects, since it only ranks classes.
    fn weight(&self, ids: &[NodeId]) -> Weight {
        let sample = &ids[..ids.len().min(16)];
        let found = self.explore(sample, WEIGHED_OBJECTS, |_| true);
        let bytes: Bytes = found.iter().map(|&id| self.graph.size(id)).sum();
        let is_programs = found.iter().any(|&id| self.insides.is_programs(id));
        Weight { bytes: bytes * ids.len() as u64 / sample.len() as u64, is_programs }
    }

    /// `ids` and the wanted objects that hang on them, nearest first, up to `most`.
    fn explore(&self, ids: &[NodeId], most: usize, is_wanted: impl Fn(NodeId) -> bool) -> Vec<NodeId> {
        let mut found: Vec<_> = ids.iter().copied().take(most).collect();
        for next in 0..most {
            let Some(&holder) = found.get(next) else { break };
            let siblings = found.len();
            for edge in self.analysis.branches(holder).take(most) {
                if found.len() < most && is_wanted(edge.target) && !found[siblings..].contains(&edge.target) {
                    found.push(edge.target);
                }
            }
        }
        found
    }

    fn add(&mut self, key: Key, subject: Subject, parent: Option<usize>, reach: Option<Strength>) -> usize {
        let (contents, members) = (Contents::default(), 0);
        let (class, expansion, can_fold) = (None, None, false);
        self.items.push(Item { key, subject, parent, reach, members, contents, class, expansion, can_fold });
        self.items.len() - 1
    }

    fn has_room(&self, items: usize) -> bool {
        self.items.len() + items + RESERVED_ITEMS <= Outline::MOST_ITEMS
    }

    fn is_unclaimed(&self, id: NodeId) -> bool {
        self.owners[id.0 as usize] == UNCLAIMED
    }

    fn claim(&mut self, item: usize, ids: &[NodeId]) {
        for id in ids {
            self.owners[id.0 as usize] = item as u8;
        }
    }
}
