//! The heap as an [`ObjectGraph`].

use super::block::Content;
use super::header::{FIRST_FIELD, Header};
use super::{Block, Heap, Ref, Shape};
use crate::graph::{Class, ClassId, Columns, Field, Node, NodeId, ObjectGraph, Root, RootKind, Strength};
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
    Class { name, fields: fields.collect(), is_array: shape.element.is_some(), is_library, mirrors: None }
}

/// No two objects start within a header's length of each other, so this indexes a table a quarter of the arena's size.
fn index_of(object: Ref) -> usize {
    (object.to_bits() / FIRST_FIELD.0) as usize
}

impl Heap {
    pub(super) fn blocks(&self) -> impl Iterator<Item = Block> {
        self.areas.iter().flat_map(|area| area.blocks.iter().copied())
    }

    /// A cohort is one node, however much of it has died.
    pub fn graph(&self, roots: Vec<NamedRoot>, now: Time) -> ObjectGraph {
        self.graph_of(roots, now, false)
    }

    /// The dead part of a cohort is a node of its own, as a heap dump would find it.
    pub fn dumped_graph(&self, roots: Vec<NamedRoot>, now: Time) -> ObjectGraph {
        self.graph_of(roots, now, true)
    }

    fn graph_of(&self, roots: Vec<NamedRoot>, now: Time, splits_cohorts: bool) -> ObjectGraph {
        let mut ids = vec![0; self.arena.words.len() / FIRST_FIELD.0 as usize + 1];
        for (block, id) in self.blocks().zip(0..) {
            if let Some(object) = block.object() {
                ids[index_of(object)] = id;
            }
        }
        let id_of = |object: Ref| if object.is_null() { NodeId::NULL } else { NodeId(ids[index_of(object)]) };

        let site_classes = self.cohorts.sites.iter().map(|site| Class {
            name: site.name.clone(),
            is_library: site.root.0 == RootKind::Jvm,
            ..Class::default()
        });
        let named = roots.into_iter().filter(|root| !root.object.is_null());
        let named =
            named.map(|NamedRoot { kind, owner, name, object }| Root { kind, owner, name, target: id_of(object) });
        let classes = self.shapes.iter().map(class_of).chain(site_classes).collect();
        let mut graph = ObjectGraph::new(classes, named.collect(), Columns::default());
        graph.colours = if splits_cohorts { Vec::new() } else { self.colours() };
        let jvm_root =
            |name: &str, target| Root { kind: RootKind::Jvm, owner: "JVM".into(), name: name.into(), target };
        graph.roots.extend(self.pending.iter().map(|&reference| jvm_root("pending", id_of(reference))));

        let mut dead_parts = Vec::new();
        for area in &self.areas {
            for &block in &area.blocks {
                let node = |class| Node {
                    serial: self.block_serial(block),
                    class: ClassId(class),
                    size: self.size(block),
                    count: self.object_count(block),
                    space: self.has_generations.then_some(area.space),
                    age: area.space.is_young().then(|| self.age(block)),
                };
                match block.content() {
                    Content::Object(object) => {
                        let targets = self.reference_slots(object).map(|slot| id_of(self.reference(object, slot)));
                        graph.push(node(Header::shape(self.header(object)).0.into()), targets);
                    }
                    Content::Cohort(id) => {
                        let mut node = node(self.shapes.len() as u32 + self.cohorts[id].site.0);
                        let live = self.cohorts.live_at(id, now);
                        if splits_cohorts && !live.is_zero() && live < node.size {
                            let count = (node.count as f64 * live.share_of(node.size)).ceil() as u64;
                            dead_parts.push(Node { size: node.size - live, count: node.count - count, ..node });
                            (node.size, node.count) = (live, count);
                        }
                        let (target, (kind, owner, name)) =
                            (graph.push(node, []), self.cohorts.site_of(id).root.clone());
                        graph.roots.extend((!live.is_zero()).then_some(Root { kind, owner, name, target }));
                    }
                }
            }
        }
        dead_parts.into_iter().for_each(|node| _ = graph.push(node, []));
        graph
    }
}
