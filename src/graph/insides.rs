//! Tells the machinery of a library object from what a program has put into it.

use super::{Class, Edge, NodeId, ObjectGraph, Strength};

/// Where the nodes of the JDK's maps and lists keep their contents.
const CONTENT_FIELDS: [&str; 4] = ["key", "value", "val", "item"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Program,
    Array,
    /// A `String` or a `HashMap`.
    Library,
    /// A `HashMap$Node`.
    Nested,
}

impl Class {
    /// One of the JDK's collections, or a part of one.
    pub fn is_collection(&self) -> bool {
        let name = self.name.strip_prefix("java.util.").unwrap_or_default();
        let holds_many = ["Map", "List", "Set", "Queue", "Deque", "Vector", "Stack", "Hashtable", "Collections$"];
        holds_many.iter().any(|word| name.contains(word)) || name == "Properties"
    }

    /// A node or a table of a collection.
    pub(super) fn is_collection_part(&self) -> bool {
        let is_part = ["Node", "Entry", "Bin", "Index"]
            .iter()
            .any(|word| self.name.rsplit('$').next().is_some_and(|own| own.contains(word)));
        self.name == "java.lang.Object[]" || self.is_collection() && is_part
    }
}

impl ObjectGraph {
    /// Whether `edge` leads further into the collection that `holder` is or is part of, and not to one of its elements.
    pub(super) fn leads_inside(&self, holder: NodeId, edge: Edge) -> bool {
        let (from, to) = (self.class_of(holder), self.class_of(edge.target));
        match self.field(holder, edge) {
            Some(field) if CONTENT_FIELDS.contains(&field.name.as_str()) => false,
            Some(_) => from.is_collection() && (to.is_collection() || to.is_array),
            None => from.is_collection() && to.is_collection_part(),
        }
    }
}

pub(super) struct Insides<'a> {
    graph: &'a ObjectGraph,
    /// By class.
    parts: Vec<Part>,
}

impl<'a> Insides<'a> {
    pub fn new(graph: &'a ObjectGraph) -> Self {
        let parts = graph.classes.iter().map(|class| match class {
            _ if class.is_array => Part::Array,
            _ if !class.is_library => Part::Program,
            _ if class.name.contains('$') => Part::Nested,
            _ => Part::Library,
        });
        Self { graph, parts: parts.collect() }
    }

    pub fn has_any(&self, id: NodeId) -> bool {
        self.part(id) == Part::Library
    }

    /// `holder` is a library object, or itself inside one.
    pub fn of_library(&self, holder: NodeId, edge: Edge) -> bool {
        let (target, field) = (self.part(edge.target), self.graph.field(holder, edge));
        let Some(field) = field else { return target == Part::Nested };
        let holds_content = self.part(holder) == Part::Nested && CONTENT_FIELDS.contains(&field.name.as_str());
        target != Part::Program && field.strength == Strength::Strong && !holds_content
    }

    /// All that the JVM holds is its own business, except the program's objects and those that await `finalize()`.
    pub fn of_jvm(&self, holder: NodeId, edge: Edge) -> bool {
        !self.is_programs(edge.target) && self.graph.strength(holder, edge) != Strength::Final
    }

    pub fn is_programs(&self, id: NodeId) -> bool {
        self.part(id) == Part::Program
    }

    fn part(&self, id: NodeId) -> Part {
        self.parts[self.graph.class_id(id).0 as usize]
    }
}
