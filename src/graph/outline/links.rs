//! The references between items, each standing for all those between their objects.

use super::{Item, Subject};
use crate::graph::{Edge, NodeId, ObjectGraph, Strength};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    /// Of the firmest reference.
    pub strength: Strength,
    /// Where the references are kept: the first two places that differ. A root has none.
    pub slots: Vec<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Field(String),
    Element(u32),
    /// Several elements of arrays.
    Elements,
}

impl Slot {
    pub fn of(graph: &ObjectGraph, holder: NodeId, edge: Edge) -> Self {
        graph.field(holder, edge).map_or(Self::Element(edge.slot), |field| Self::Field(field.name.clone()))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Field(name) => f.write_str(name),
            Self::Element(index) => write!(f, "[{index}]"),
            Self::Elements => f.write_str("[…]"),
        }
    }
}

impl Link {
    fn add(&mut self, graph: &ObjectGraph, holder: NodeId, edge: Edge) {
        let field = graph.field(holder, edge);
        self.strength = self.strength.min(graph.strength(holder, edge));
        let has_room = self.slots.len() < 2;
        let same = self.slots.iter_mut().find(|slot| match slot {
            Slot::Field(name) => field.is_some_and(|field| field.name == *name),
            Slot::Element(_) | Slot::Elements => field.is_none(),
        });
        match same {
            Some(slot @ Slot::Element(_)) => *slot = Slot::Elements,
            None if has_room => self.slots.push(Slot::of(graph, holder, edge)),
            _ => {}
        }
    }
}

pub(super) fn between(graph: &ObjectGraph, items: &[Item], owners: &[u8], roots: &[(usize, NodeId)]) -> Vec<Link> {
    let owner = |id: NodeId| usize::from(owners[id.0 as usize]);
    let plain = |from, to| Link { from, to, strength: Strength::Strong, slots: Vec::new() };
    let mut table: Vec<Option<Link>> = vec![None; items.len() * items.len()];
    for holder in graph.ids() {
        let from = owner(holder);
        for edge in graph.edges_of(holder).filter(|edge| owner(edge.target) != from || edge.target == holder) {
            let to = owner(edge.target);
            let first = || Link { strength: graph.strength(holder, edge), ..plain(from, to) };
            table[from * items.len() + to].get_or_insert_with(first).add(graph, holder, edge);
        }
    }
    let held = items.iter().enumerate().filter_map(|(to, item)| Some((item.parent?, to)));
    for (from, to) in roots.iter().map(|&(root, target)| (root, owner(target))).chain(held) {
        table[from * items.len() + to].get_or_insert_with(|| plain(from, to));
    }
    table.into_iter().flatten().filter(|link| tells_something(link, items)).collect()
}

/// A mixed bag of objects refers to almost everything, and so does a heap of garbage; such lines would only clutter.
fn tells_something(link: &Link, items: &[Item]) -> bool {
    let (from, to) = (&items[link.from], &items[link.to]);
    let is_mixed = |item: &Item| matches!(item.subject, Subject::Jvm | Subject::MoreRoots(_) | Subject::Rest);
    let is_dead_crowd = from.reach.is_none() && from.serial().is_none() && to.reach.is_some();
    match link.from == link.to {
        true => from.serial().is_some() && from.contents.objects == 1,
        false => to.parent == Some(link.from) || !(is_mixed(from) || is_mixed(to) || is_dead_crowd),
    }
}
