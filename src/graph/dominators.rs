//! The dominator tree: under each object, those that would die with it.

use super::semidominators::{self, Numbered};
use super::{Cancelled, NodeId, ObjectGraph, Progress, Sizes, Stage};
use crate::units::Bytes;
use std::ops::Range;

/// A position in the tree's preorder, so that all that an object retains follows it directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub(super) u32);

/// Garbage is not in it.
#[derive(Debug)]
pub struct Dominators {
    order: Vec<NodeId>,
    /// How many places each object and those under it take.
    spans: Vec<u32>,
    retained: Sizes,
}

impl Dominators {
    pub fn new(graph: &ObjectGraph, progress: Progress) -> Result<Self, Cancelled> {
        let (order, spans) = lay_out(semidominators::dominators(graph, progress)?);
        progress(Stage::Dominators, 0.9)?;
        // The sizes lie all over the memory, and are fetched far sooner in a loop that does nothing else.
        let mut retained = Sizes::zeroes(order.len());
        order.iter().enumerate().for_each(|(place, &id)| retained.set(place, graph.size(id)));
        // Those whose subtrees are open, each with its end and the bytes before it.
        let (mut open, mut bytes) = (Vec::<(usize, usize, Bytes)>::new(), Bytes::ZERO);
        for (place, &span) in spans.iter().enumerate() {
            open.push((place, place + span as usize, bytes));
            bytes += retained.get(place);
            while let Some((closed, _, before)) = open.pop_if(|top| top.1 == place + 1) {
                retained.set(closed, bytes - before);
            }
        }
        Ok(Self { order, spans, retained })
    }

    pub fn node(&self, place: Place) -> NodeId {
        self.order[place.0 as usize]
    }

    pub fn retained(&self, place: Place) -> Bytes {
        self.retained.get(place.0 as usize)
    }

    /// It goes through the whole tree.
    pub fn place_of(&self, id: NodeId) -> Option<Place> {
        self.order.iter().position(|&node| node == id).map(|index| Place(index as u32))
    }

    /// Under `None` are those that no single object dominates.
    pub fn children(&self, parent: Option<Place>) -> impl Iterator<Item = Place> {
        let Range { start, end } = self.under(parent);
        let within = move |place: u32| (place < end).then_some(Place(place));
        std::iter::successors(within(start), move |&child| within(self.end(child)))
    }

    /// All that `parent` retains but for itself, in order.
    pub fn descendants(&self, parent: Option<Place>) -> impl Iterator<Item = Place> + use<> {
        self.under(parent).map(Place)
    }

    pub fn is_leaf(&self, place: Place) -> bool {
        self.spans[place.0 as usize] == 1
    }

    /// The first place that is not under it.
    pub(super) fn end(&self, place: Place) -> u32 {
        place.0 + self.spans[place.0 as usize]
    }

    pub(super) fn under(&self, parent: Option<Place>) -> Range<u32> {
        parent.map_or(0..self.order.len() as u32, |parent| parent.0 + 1..self.end(parent))
    }
}

/// A dominator has a lower number than all under it, so one pass up counts subtrees and one pass down places them.
fn lay_out(Numbered { numbers, dominators: mut above }: Numbered) -> (Vec<NodeId>, Vec<u32>) {
    let mut counts = vec![1; above.len()];
    for number in (1..above.len()).rev() {
        counts[above[number] as usize] += counts[number];
    }
    // To save memory, `above` turns into the next free place under each object, and `counts` into its own place.
    let mut spans = vec![0; above.len() - 1];
    for number in 1..above.len() {
        let parent = above[number] as usize;
        let place = above[parent];
        above[parent] += counts[number];
        spans[place as usize] = counts[number];
        (above[number], counts[number]) = (place + 1, place);
    }
    drop(above);
    let mut order = vec![NodeId::NULL; spans.len()];
    for (&number, id) in numbers.iter().zip(0..).filter(|(number, _)| **number != 0) {
        order[counts[number as usize] as usize] = NodeId(id);
    }
    (order, spans)
}
