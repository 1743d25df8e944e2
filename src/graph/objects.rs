use crate::timeline::{Age, Space};
use crate::units::Bytes;

/// An index into [`ObjectGraph::nodes`]. It means nothing in another graph; [`Serial`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

/// An index into [`ObjectGraph::classes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub u32);

/// An object's place in the order of allocation: its identity for life, under any flags.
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

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// As in Java source: `byte[]`, `java.util.HashMap$Node`.
    pub name: String,
    /// The fields that hold references, in the order of [`Edge::slot`]. Empty for arrays.
    pub fields: Vec<Field>,
    pub is_array: bool,
    /// Part of the class library, not of the person's program.
    pub is_library: bool,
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
    /// Where its edges end in [`ObjectGraph::edges`]; they start where the previous node's end.
    pub edges_end: u32,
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

/// Everything that occupies the heap, garbage included, in flat arrays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ObjectGraph {
    pub classes: Vec<Class>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub roots: Vec<Root>,
    /// For each node while a concurrent marking is under way, and otherwise empty.
    pub colours: Vec<Option<Colour>>,
}

impl ObjectGraph {
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    pub fn class_of(&self, id: NodeId) -> &Class {
        &self.classes[self.node(id).class.0 as usize]
    }

    pub fn edges_of(&self, id: NodeId) -> &[Edge] {
        let start = id.0.checked_sub(1).map_or(0, |previous| self.node(NodeId(previous)).edges_end);
        &self.edges[start as usize..self.node(id).edges_end as usize]
    }

    /// The field that holds `edge`; `None` for an array element.
    pub fn field(&self, holder: NodeId, edge: Edge) -> Option<&Field> {
        self.class_of(holder).fields.get(edge.slot as usize)
    }

    pub fn strength(&self, holder: NodeId, edge: Edge) -> Strength {
        self.field(holder, edge).map_or(Strength::Strong, |field| field.strength)
    }

    pub fn find(&self, serial: Serial) -> Option<NodeId> {
        self.ids().find(|&id| self.node(id).serial == serial)
    }
}
