//! `ObjectGraph` and its parts.

use super::Sizes;
use crate::timeline::{Age, Space};
use crate::units::Bytes;

/// An object's index in its graph. It means nothing in another graph; [`Serial`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    /// In a slot that holds nothing.
    pub const NULL: Self = Self(u32::MAX);
}

/// An index into [`ObjectGraph::classes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub u32);

/// An object's place in the order of allocation: its identity for life, under any flags. In a real dump, its place
/// in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Serial(pub u32);

/// How firmly a reference holds its target, firmest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum Strength {
    Strong,
    Soft,
    Weak,
    /// Holds an object until its `finalize()` has run.
    Final,
    Phantom,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// As in Java source: `byte[]`, `java.util.HashMap$Node`.
    pub name: String,
    /// The fields that hold references, in the order of [`Edge::slot`]. Empty for arrays.
    pub fields: Vec<Field>,
    pub is_array: bool,
    /// Part of the class library, not of the person's program.
    pub is_library: bool,
    /// Set if this describes one `java.lang.Class` object: the class that it stands for, whose statics are its fields.
    pub mirrors: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub serial: Serial,
    pub class: ClassId,
    pub size: Bytes,
    /// How many objects it stands for: 1, or more for a cohort.
    pub count: u64,
    pub space: Option<Space>,
    pub age: Option<Age>,
}

/// A reference that is not null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The index in an array, or in the class's fields.
    pub slot: u32,
    pub target: NodeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum RootKind {
    Local,
    /// A value in the middle of an expression.
    Operand,
    Static,
    /// A string literal or an interned string.
    Constant,
    /// The object of a thread that is alive.
    Thread,
    /// An object whose lock a thread holds.
    Monitor,
    /// What the JVM and its class library hold for themselves.
    Jvm,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Root {
    pub kind: RootKind,
    /// The method of a local (`main()`), or the class of a static.
    pub owner: String,
    /// The variable; empty where there is none.
    pub name: String,
    pub target: NodeId,
}

/// How far a concurrent marking has come with an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    White,
    Grey,
    Black,
}

/// What any source knows of its objects, by node: 12 bytes each, and 4 for each slot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    pub classes: Vec<ClassId>,
    pub sizes: Sizes,
    /// Where a node's slots end; they start where the previous node's end.
    pub slot_ends: Vec<u32>,
    /// The targets of reference fields and elements, in their order. Null ones at a node's end may be left out.
    pub slots: Vec<NodeId>,
}

/// What only the model knows of an object.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Lodging {
    serial: Serial,
    count: u64,
    space: Option<Space>,
    age: Option<Age>,
}

/// Everything that occupies the heap, garbage included, in flat arrays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ObjectGraph {
    pub classes: Vec<Class>,
    pub roots: Vec<Root>,
    /// For each node while a concurrent marking is under way, and otherwise empty.
    pub colours: Vec<Option<Colour>>,
    columns: Columns,
    /// For each node of the model, and empty for a real dump.
    lodgings: Vec<Lodging>,
}

impl ObjectGraph {
    pub fn new(classes: Vec<Class>, roots: Vec<Root>, columns: Columns) -> Self {
        Self { classes, roots, columns, ..Self::default() }
    }

    pub fn push(&mut self, node: Node, targets: impl IntoIterator<Item = NodeId>) -> NodeId {
        let (Node { serial, class, size, count, space, age }, columns) = (node, &mut self.columns);
        let start = columns.slots.len();
        for (slot, target) in targets.into_iter().enumerate().filter(|(_, target)| *target != NodeId::NULL) {
            columns.slots.resize(start + slot, NodeId::NULL);
            columns.slots.push(target);
        }
        columns.slot_ends.push(columns.slots.len() as u32);
        columns.classes.push(class);
        columns.sizes.push(size);
        self.lodgings.push(Lodging { serial, count, space, age });
        NodeId(self.lodgings.len() as u32 - 1)
    }

    pub fn node_count(&self) -> usize {
        self.columns.classes.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.node_count() as u32).map(NodeId)
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.ids().map(|id| self.node(id))
    }

    pub fn node(&self, id: NodeId) -> Node {
        let dumped = Lodging { serial: Serial(id.0), count: 1, space: None, age: None };
        let Lodging { serial, count, space, age } = self.lodgings.get(id.0 as usize).copied().unwrap_or(dumped);
        Node { serial, class: self.class_id(id), size: self.size(id), count, space, age }
    }

    pub fn class_id(&self, id: NodeId) -> ClassId {
        self.columns.classes[id.0 as usize]
    }

    pub fn class_of(&self, id: NodeId) -> &Class {
        &self.classes[self.class_id(id).0 as usize]
    }

    pub fn size(&self, id: NodeId) -> Bytes {
        self.columns.sizes.get(id.0 as usize)
    }

    /// How many objects it stands for.
    pub fn count(&self, id: NodeId) -> u64 {
        self.lodgings.get(id.0 as usize).map_or(1, |lodging| lodging.count)
    }

    /// Some may be [`NodeId::NULL`].
    pub fn slots_of(&self, id: NodeId) -> &[NodeId] {
        let (ends, index) = (&self.columns.slot_ends, id.0 as usize);
        &self.columns.slots[index.checked_sub(1).map_or(0, |previous| ends[previous]) as usize..ends[index] as usize]
    }

    pub fn edges_of(&self, id: NodeId) -> impl Iterator<Item = Edge> + Clone {
        edges_in(self.slots_of(id))
    }

    /// Of the references from `holder` to `target`, the firmest.
    pub fn edge_between(&self, holder: NodeId, target: NodeId) -> Option<Edge> {
        self.edges_of(holder).filter(|edge| edge.target == target).min_by_key(|&edge| self.strength(holder, edge))
    }

    /// What the field of this name refers to.
    pub fn target_of(&self, holder: NodeId, field: &str) -> Option<NodeId> {
        // A superclass's fields come last in a dump, and it is the JDK's that are asked for.
        let named = self.edges_of(holder).filter(|&edge| self.field(holder, edge).is_some_and(|own| own.name == field));
        named.last().map(|edge| edge.target)
    }

    /// Of the roots that hold `target`, the one that tells a person most.
    pub fn root_of(&self, target: NodeId) -> Option<&Root> {
        let roots = self.roots.iter().filter(|root| root.target == target);
        roots.min_by_key(|root| root.rank())
    }

    /// The field that holds `edge`; `None` for an array element.
    pub fn field(&self, holder: NodeId, edge: Edge) -> Option<&Field> {
        self.class_of(holder).fields.get(edge.slot as usize)
    }

    pub fn strength(&self, holder: NodeId, edge: Edge) -> Strength {
        self.field(holder, edge).map_or(Strength::Strong, |field| field.strength)
    }

    pub fn find(&self, serial: Serial) -> Option<NodeId> {
        if self.lodgings.is_empty() {
            return Some(NodeId(serial.0)).filter(|id| (id.0 as usize) < self.node_count());
        }
        self.lodgings.iter().position(|lodging| lodging.serial == serial).map(|index| NodeId(index as u32))
    }
}

pub(super) fn edges_in(slots: &[NodeId]) -> impl Iterator<Item = Edge> + Clone {
    let edges = slots.iter().zip(0..).map(|(&target, slot)| Edge { slot, target });
    edges.filter(|edge| edge.target != NodeId::NULL)
}
