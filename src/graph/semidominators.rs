//! The immediate dominator of every object, by the Semi-NCA algorithm.
//!
//! Objects are numbered in the order of a depth-first search; 0 stands for the roots together. Two things differ from the
//! textbook. Only references from a later number to an earlier one are stored, which saves most of the memory. And the
//! nearest common ancestor is found by bisection, since walking up to it is quadratic on a long chain.

use super::{Cancelled, Edge, NodeId, ObjectGraph, Progress, Stage, Strength};
use fixedbitset::FixedBitSet;
use strum::VariantArray;

const REPORT_EVERY: usize = 1 << 18;
/// The shares of the stage at which its parts end.
const SEARCHED: f64 = 0.6;
const EVALUATED: f64 = 0.8;

pub(super) struct Numbered {
    /// By node; 0 for garbage.
    pub numbers: Vec<u32>,
    /// By number.
    pub dominators: Vec<u32>,
}

/// What is less than strongly reachable counts as held by a root of its own, and holds nothing that is firmer.
pub(super) fn dominators(graph: &ObjectGraph, progress: Progress) -> Result<Numbered, Cancelled> {
    let mut search = Search::new(graph, progress);
    search.put_off[Strength::Strong as usize].extend(graph.roots.iter().map(|root| root.target));
    for &level in Strength::VARIANTS {
        search.first_of_level = search.parents.len() as u32;
        for start in std::mem::take(&mut search.put_off[level as usize]) {
            search.descend(start, level)?;
        }
    }
    let Search { numbers, parents, mut semis, backward, entries, .. } = search;
    evaluate(parents, &mut semis, backward, progress)?;
    nearest_ancestors(&mut semis, &entries);
    Ok(Numbered { numbers, dominators: semis })
}

struct Search<'a> {
    graph: &'a ObjectGraph,
    progress: Progress<'a>,
    /// By class.
    has_weak_field: Vec<bool>,
    numbers: Vec<u32>,
    parents: Vec<u32>,
    /// So far, the lowest number that refers to it.
    semis: Vec<u32>,
    /// The target's number in the high half, and the holder's in the low one.
    backward: Vec<u64>,
    /// A bit for each move of the search: set for a step down, clear for a step back.
    entries: FixedBitSet,
    moves: usize,
    put_off: Vec<Vec<NodeId>>,
    first_of_level: u32,
    /// Each with its number and its next slot.
    stack: Vec<(NodeId, u32, u32)>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a ObjectGraph, progress: Progress<'a>) -> Self {
        let count = graph.node_count();
        let with_root = || {
            let mut column = Vec::with_capacity(count + 1);
            column.push(0);
            column
        };
        let weak = graph.classes.iter().map(|class| class.fields.iter().any(|field| field.strength > Strength::Strong));
        Self {
            graph,
            progress,
            has_weak_field: weak.collect(),
            numbers: vec![0; count],
            parents: with_root(),
            semis: with_root(),
            backward: Vec::new(),
            entries: FixedBitSet::with_capacity(2 * count),
            moves: 0,
            put_off: vec![Vec::new(); Strength::VARIANTS.len()],
            first_of_level: 1,
            stack: Vec::new(),
        }
    }

    fn descend(&mut self, start: NodeId, level: Strength) -> Result<(), Cancelled> {
        let graph = self.graph;
        if self.follow(0, start)? {
            self.stack.push((start, self.parents.len() as u32 - 1, 0));
        }
        'holders: while let Some((holder, number, next)) = self.stack.pop() {
            let slots = &graph.slots_of(holder)[next as usize..];
            let may_be_weak = !slots.is_empty() && self.has_weak_field[graph.class_id(holder).0 as usize];
            for (&target, slot) in slots.iter().zip(next..).filter(|(target, _)| **target != NodeId::NULL) {
                let strength = may_be_weak.then(|| graph.strength(holder, Edge { slot, target }));
                if let Some(weaker) = strength.filter(|&strength| strength > level) {
                    self.put_off[weaker as usize].push(target);
                } else if self.follow(number, target)? {
                    self.stack.push((holder, number, slot + 1));
                    self.stack.push((target, self.parents.len() as u32 - 1, 0));
                    continue 'holders;
                }
            }
            self.moves += 1;
        }
        Ok(())
    }

    /// Whether the target is new.
    #[inline]
    fn follow(&mut self, holder: u32, target: NodeId) -> Result<bool, Cancelled> {
        let seen = self.numbers[target.0 as usize];
        if seen == 0 {
            let number = self.parents.len();
            self.numbers[target.0 as usize] = number as u32;
            self.parents.push(holder);
            self.semis.push(holder);
            self.entries.insert(self.moves);
            self.moves += 1;
            if number.is_multiple_of(REPORT_EVERY) {
                (self.progress)(Stage::Dominators, SEARCHED * number as f64 / self.numbers.len() as f64)?;
            }
        } else if seen > holder && seen >= self.first_of_level {
            self.semis[seen as usize] = self.semis[seen as usize].min(holder);
        } else if seen < holder && seen >= self.first_of_level {
            self.backward.push(u64::from(seen) << 32 | u64::from(holder));
        }
        Ok(seen == 0)
    }
}

/// Completes the semidominators, from the last number down.
fn evaluate(
    mut ancestors: Vec<u32>,
    semis: &mut [u32],
    mut backward: Vec<u64>,
    progress: Progress,
) -> Result<(), Cancelled> {
    backward.sort_unstable();
    // The lowest semidominator between an object and its present ancestor.
    let mut lowest = semis.to_vec();
    let mut path = Vec::new();
    for (done, &pair) in backward.iter().rev().enumerate() {
        if done.is_multiple_of(REPORT_EVERY) {
            progress(Stage::Dominators, SEARCHED + (EVALUATED - SEARCHED) * done as f64 / backward.len() as f64)?;
        }
        let (target, mut above) = ((pair >> 32) as usize, pair as u32 as usize);
        while ancestors[above] as usize > target {
            path.push(above);
            above = ancestors[above] as usize;
        }
        while let Some(below) = path.pop() {
            (lowest[below], ancestors[below]) = (lowest[below].min(lowest[above]), ancestors[above]);
            above = below;
        }
        semis[target] = semis[target].min(lowest[above]);
        lowest[target] = semis[target];
    }
    Ok(())
}

/// Turns each semidominator into the dominator, replaying the search with the dominators of its current object at hand.
fn nearest_ancestors(semis: &mut [u32], entries: &FixedBitSet) {
    let (mut chain, mut length) = (vec![0], 1);
    // What each step down overwrote in the chain, and the length before it.
    let mut undo: Vec<(u32, u32)> = Vec::new();
    let mut next_move = 0;
    for (entry, number) in entries.ones().zip(1_u32..) {
        for (overwritten, earlier) in undo.drain(undo.len() - (entry - next_move)..).rev() {
            (chain[length - 1], length) = (overwritten, earlier as usize);
        }
        next_move = entry + 1;
        let semi = semis[number as usize];
        let kept = if chain[length - 1] <= semi { length } else { chain[..length].partition_point(|&one| one <= semi) };
        semis[number as usize] = chain[kept - 1];
        if kept == chain.len() {
            chain.push(0);
        }
        undo.push((std::mem::replace(&mut chain[kept], number), length as u32));
        length = kept + 1;
    }
}
