//! The heap as an [`ObjectGraph`].

use super::block::Content;
use super::header::{FIRST_FIELD, Header};
use super::{Block, Heap, Ref, Shape};
use crate::graph::{Class, ClassId, Edge, Field, Node, NodeId, ObjectGraph, Root, RootKind, Strength};
use crate::jvm::FieldType;
use crate::units::Time;

#[derive(Clone, Debug, PartialEq)]
pub struct NamedRoot {
    pub kind: RootKind,
    pub owner: String,
    pub name: String,
    pub object: Ref,
}

fn class_of(shape: &Shape) -> Class {
    let references = shape.fields.iter().filter(|field| field.1 == FieldType::Reference).enumerate();
    let fields = references.map(|(index, field)| Field {
        name: field.0.clone(),
        strength: shape.strength.filter(|_| index == 0).unwrap_or(Strength::Strong),
    });
    let (name, is_library) = (shape.name.clone(), shape.is_library);
    Class { name, fields: fields.collect(), is_array: shape.element.is_some(), is_library }
}

/// No two objects start within a header's length of each other, so this indexes a table a quarter of the arena's size.
fn index_of(object: Ref) -> usize {
    (object.to_bits() / FIRST_FIELD.0) as usize
}

impl Heap {
    pub(super) fn blocks(&self) -> impl Iterator<Item = Block> {
        self.areas.iter().flat_map(|area| area.blocks.iter().copied())
    }

    pub fn graph(&self, roots: Vec<NamedRoot>, now: Time) -> ObjectGraph {
        let mut ids = vec![0; self.arena.words.len() / FIRST_FIELD.0 as usize + 1];
        let mut count = 0;
        for block in self.blocks() {
            if let Some(object) = block.object() {
                ids[index_of(object)] = count;
            }
            count += 1;
        }
        let id_of = |object| NodeId(ids[index_of(object)]);

        let site_classes = self.cohorts.sites.iter().map(|site| Class {
            name: site.name.clone(),
            fields: Vec::new(),
            is_array: false,
            is_library: site.root.0 == RootKind::Jvm,
        });
        let named = roots.into_iter().filter(|root| !root.object.is_null());
        let mut graph = ObjectGraph {
            classes: self.shapes.iter().map(class_of).chain(site_classes).collect(),
            nodes: Vec::with_capacity(count as usize),
            edges: Vec::with_capacity(count as usize),
            colours: self.colours(),
            roots: named
                .map(|NamedRoot { kind, owner, name, object }| Root { kind, owner, name, target: id_of(object) })
                .collect(),
        };
        let jvm_root =
            |name: &str, target| Root { kind: RootKind::Jvm, owner: "JVM".into(), name: name.into(), target };
        graph.roots.extend(self.pending.iter().map(|&reference| jvm_root("pending", id_of(reference))));

        for area in &self.areas {
            for &block in &area.blocks {
                let class = match block.content() {
                    Content::Object(object) => {
                        for (index, slot) in self.reference_slots(object).enumerate() {
                            let target = self.reference(object, slot);
                            if !target.is_null() {
                                graph.edges.push(Edge { slot: index as u32, target: id_of(target) });
                            }
                        }
                        u32::from(Header::shape(self.header(object)).0)
                    }
                    Content::Cohort(id) => {
                        if !self.cohorts.live_at(id, now).is_zero() {
                            let (kind, owner, name) = self.cohorts.site_of(id).root.clone();
                            graph.roots.push(Root { kind, owner, name, target: NodeId(graph.nodes.len() as u32) });
                        }
                        self.shapes.len() as u32 + self.cohorts[id].site.0
                    }
                };
                graph.nodes.push(Node {
                    serial: self.block_serial(block),
                    class: ClassId(class),
                    size: self.size(block),
                    count: self.object_count(block),
                    space: self.has_generations.then_some(area.space),
                    age: area.space.is_young().then(|| self.age(block)),
                    edges_end: graph.edges.len() as u32,
                });
            }
        }
        graph
    }
}
