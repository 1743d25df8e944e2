//! The outline of one path. It costs nothing, however large the heap.

use super::{Contents, Item, Key, Link, Outline, Slot, Subject};
use crate::graph::{ObjectGraph, Root, Strength, Suspect, Trail};
use crate::timeline::Space;
use crate::units::Bytes;
use strum::VariantArray;

impl Outline {
    /// `retained` is for each step. A suspect's elements come last, in one item. After `per_row` objects a new row begins.
    pub fn of_trail(
        graph: &ObjectGraph,
        trail: &Trail,
        retained: &[Bytes],
        suspect: Option<&Suspect>,
        per_row: usize,
    ) -> Self {
        let Root { kind, owner, name, .. } = trail.root.clone();
        let mut chain = Chain { outline: Self::default(), per_row: per_row.max(1) };
        chain.push(Subject::Root { kind, owner, name }, 0, Bytes::ZERO);
        for (step, &bytes) in trail.steps.iter().zip(retained) {
            let (node, class) = (graph.node(step.node), graph.class_of(step.node));
            let class = class.mirrors.as_ref().map_or_else(|| class.name.clone(), |own| format!("{own} (class)"));
            chain.link(step.via.clone(), step.strength);
            chain.push(Subject::Object { serial: node.serial, class }, node.count, bytes);
        }
        if let Some(Suspect { elements: Some((class, count)), retained, .. }) = suspect {
            // A cohort is not the holder of the elements but some of them.
            if graph.count(trail.end()) > 1 {
                chain.outline.items.pop();
            } else {
                chain.link(Some(Slot::Elements), Strength::Strong);
            }
            chain.push(Subject::Group { class: class.clone() }, *count, *retained);
        }
        chain.outline
    }
}

struct Chain {
    outline: Outline,
    per_row: usize,
}

impl Chain {
    /// From the last item to the next.
    fn link(&mut self, slot: Option<Slot>, strength: Strength) {
        let to = self.outline.items.len();
        self.outline.links.push(Link { from: to - 1, to, strength, slots: Vec::from_iter(slot) });
    }

    fn push(&mut self, subject: Subject, members: u64, bytes: Bytes) {
        let Outline { items, links } = &mut self.outline;
        let mut contents = Contents { objects: members, ..Contents::default() };
        contents.bytes[Space::VARIANTS.len()] = bytes;
        items.push(Item {
            key: Key::of((items.len(), self.per_row)),
            subject,
            parent: items.len().checked_sub(1).filter(|&before| before == 0 || before % self.per_row != 0),
            reach: Some(links.iter().map(|link| link.strength).fold(Strength::Strong, Ord::max)),
            members,
            contents,
            class: None,
            expansion: None,
            can_fold: false,
        });
    }
}
