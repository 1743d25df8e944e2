//! A graph of any size, folded into the few dozen items that a person can read.
//!
//! Every object belongs to exactly one item: its own, a group's, or that of the nearest holder that is shown.

mod division;
mod folds;
mod links;
mod trail;

pub use folds::{Folds, Key};
pub use links::{Link, Slot};

use super::{Analysis, ClassId, Colour, Node, RootKind, Serial, Strength};
use crate::timeline::{Age, Space};
use crate::units::Bytes;
use division::Division;
use folds::Expansion;
use strum::VariantArray;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Each comes after its parent.
    pub items: Vec<Item>,
    pub links: Vec<Link>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub key: Key,
    pub subject: Subject,
    /// The item that holds it; `None` for roots and for garbage that nothing holds.
    pub parent: Option<usize>,
    /// `None` for garbage.
    pub reach: Option<Strength>,
    /// How many objects the subject names: 1, or the size of a group or a cohort.
    pub members: u64,
    /// The members and all that is folded into them.
    pub contents: Contents,
    class: Option<ClassId>,
    expansion: Option<Expansion>,
    can_fold: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Root {
        kind: RootKind,
        owner: String,
        name: String,
    },
    /// This many roots of the program, beyond those shown.
    MoreRoots(usize),
    /// The internal roots.
    Jvm,
    Object {
        serial: Serial,
        class: String,
    },
    Group {
        class: String,
    },
    /// Objects of several classes, beyond those shown.
    Rest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub objects: u64,
    /// The youngest and the oldest of those in a survivor space.
    pub ages: Option<(Age, Age)>,
    /// By space, and last where the space is not known.
    bytes: [Bytes; Space::VARIANTS.len() + 1],
    /// Whether any of the item's members has each colour.
    colours: [bool; Colour::VARIANTS.len()],
}

impl Outline {
    /// However much is expanded, there are no more items than this.
    pub const MOST_ITEMS: usize = 160;

    /// The selected object always gets an item of its own.
    pub fn new(analysis: &Analysis, folds: &Folds, selected: Option<Serial>) -> Self {
        let graph = analysis.graph();
        let mut division = Division::new(analysis, folds, None);
        let is_shown = division.items.iter().any(|item| item.serial() == selected);
        if let Some(hidden) = selected.filter(|_| !is_shown).and_then(|serial| graph.find(serial)) {
            division = Division::new(analysis, folds, Some(hidden));
        }
        let (mut items, owners, roots) = division.finish();
        for (node, &owner) in graph.nodes().zip(&owners) {
            items[usize::from(owner)].add(node);
        }
        for ((node, &owner), colour) in graph.nodes().zip(&owners).zip(&graph.colours) {
            let item = &mut items[usize::from(owner)];
            let is_member = item.serial().map_or(item.class == Some(node.class), |serial| serial == node.serial);
            if let Some(colour) = colour.filter(|_| is_member || item.subject == Subject::Rest) {
                item.contents.colours[colour as usize] = true;
            }
        }
        let links = links::between(graph, &items, &owners, &roots);
        Self { items, links }
    }
}

impl Item {
    pub fn serial(&self) -> Option<Serial> {
        match self.subject {
            Subject::Object { serial, .. } => Some(serial),
            _ => None,
        }
    }

    pub fn is_root(&self) -> bool {
        matches!(self.subject, Subject::Root { .. } | Subject::MoreRoots(_) | Subject::Jvm)
    }

    /// Those that its members have in a concurrent marking.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        Colour::VARIANTS.iter().copied().filter(|&colour| self.contents.colours[colour as usize])
    }

    pub fn can_expand(&self) -> bool {
        self.expansion.is_some()
    }

    pub fn can_fold(&self) -> bool {
        self.can_fold
    }

    fn add(&mut self, node: Node) {
        if self.class == Some(node.class) {
            self.members += node.count;
        }
        let contents = &mut self.contents;
        contents.objects += node.count;
        contents.bytes[node.space.map_or(Space::VARIANTS.len(), |space| space as usize)] += node.size;
        if let (Some(Space::Survivor), Some(age)) = (node.space, node.age) {
            let (youngest, oldest) = contents.ages.unwrap_or((age, age));
            contents.ages = Some((youngest.min(age), oldest.max(age)));
        }
    }
}

impl Contents {
    pub fn bytes(&self) -> Bytes {
        self.bytes.iter().copied().sum()
    }

    /// The spaces that hold any of it.
    pub fn spaces(&self) -> impl Iterator<Item = (Option<Space>, Bytes)> + use<> {
        let spaces = Space::VARIANTS.iter().copied().map(Some).chain([None]);
        spaces.zip(self.bytes).filter(|(_, bytes)| !bytes.is_zero())
    }
}
