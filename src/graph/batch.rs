//! Reading the references of many objects at once.
//!
//! A search of a large graph mostly waits for memory. In short loops with no decisions in them, the processor has many
//! reads under way at a time.

use super::objects::edges_in;
use super::{Edge, NodeId, ObjectGraph};

#[derive(Default)]
pub(super) struct Batch<'a> {
    lists: Vec<&'a [NodeId]>,
    references: Vec<(NodeId, Edge)>,
}

impl<'a> Batch<'a> {
    const OBJECTS: usize = 256;

    /// The references of the next few objects of `queue`, each with its holder. Moves `scanned` past those objects.
    pub fn next(&mut self, graph: &'a ObjectGraph, queue: &[NodeId], scanned: &mut usize) -> &[(NodeId, Edge)] {
        let holders = &queue[*scanned..queue.len().min(*scanned + Self::OBJECTS)];
        *scanned += holders.len();
        self.lists.clear();
        self.lists.extend(holders.iter().map(|&holder| graph.slots_of(holder)));
        self.references.clear();
        for (&holder, list) in holders.iter().zip(&self.lists) {
            self.references.extend(edges_in(list).map(|edge| (holder, edge)));
        }
        &self.references
    }
}
