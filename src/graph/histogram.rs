//! A heap summed up by class. Classes of one name count as one, whichever loader defined them.

use super::{Analysis, Dominators, ObjectGraph, Place};
use crate::units::Bytes;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassTally {
    pub name: String,
    pub instances: u64,
    pub bytes: Bytes,
    /// What its instances retain, each counted once. `None` until the dominators are known.
    pub retained: Option<Bytes>,
    /// Of `bytes`, what nothing reaches.
    pub garbage: Option<Bytes>,
}

/// By falling bytes, with no class that has no instance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    pub classes: Vec<ClassTally>,
}

/// How a class changed from one snapshot to a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Growth {
    pub name: String,
    pub instances: [u64; 2],
    pub bytes: [Bytes; 2],
}

impl Growth {
    pub fn added_bytes(&self) -> i128 {
        i128::from(self.bytes[1].get()) - i128::from(self.bytes[0].get())
    }

    pub fn added_instances(&self) -> i128 {
        i128::from(self.instances[1]) - i128::from(self.instances[0])
    }
}

impl Histogram {
    /// From names, instances and bytes in any order.
    pub fn of_counts<'a>(counts: impl IntoIterator<Item = (&'a str, u64, Bytes)>) -> Self {
        let mut sums = FxHashMap::<_, (u64, Bytes)>::default();
        for (name, instances, bytes) in counts {
            let sum = sums.entry(name).or_default();
            *sum = (sum.0 + instances, sum.1 + bytes);
        }
        let tally = |(name, (instances, bytes)): (&str, _)| ClassTally {
            name: name.to_owned(),
            instances,
            bytes,
            ..ClassTally::default()
        };
        Self::sorted(sums.into_iter().map(tally).collect())
    }

    pub(super) fn new(analysis: &Analysis, dominators: &Dominators, names: &Names) -> Self {
        let graph = analysis.graph();
        let mut retention = Retention::new(names);
        retention.add(graph, dominators, dominators.descendants(None));
        let mut sums = vec![(0, Bytes::ZERO, Bytes::ZERO); names.all.len()];
        for id in graph.ids() {
            let (sum, size) = (&mut sums[names.of_class[graph.class_id(id).0 as usize]], graph.size(id));
            *sum = (sum.0 + graph.count(id), sum.1 + size, sum.2 + size * u64::from(analysis.reach(id).is_none()));
        }
        let tally = |(index, (instances, bytes, garbage)): (usize, _)| ClassTally {
            name: names.name(graph, index).to_owned(),
            instances,
            bytes,
            retained: Some(retention.classes[index].retained),
            garbage: Some(garbage),
        };
        Self::sorted(sums.into_iter().enumerate().map(tally).collect())
    }

    fn sorted(mut classes: Vec<ClassTally>) -> Self {
        classes.retain(|class| class.instances > 0);
        classes.sort_by(|a, b| b.bytes.cmp(&a.bytes).then_with(|| a.name.cmp(&b.name)));
        Self { classes }
    }

    pub fn objects(&self) -> u64 {
        self.classes.iter().map(|class| class.instances).sum()
    }

    pub fn bytes(&self) -> Bytes {
        self.classes.iter().map(|class| class.bytes).sum()
    }

    /// The classes that changed, from the one that grew most to the one that shrank most.
    pub fn growth_since(&self, earlier: &Self) -> Vec<Growth> {
        let mut all = IndexMap::<&str, ([u64; 2], [Bytes; 2])>::new();
        for (side, histogram) in [earlier, self].into_iter().enumerate() {
            for class in &histogram.classes {
                let (instances, bytes) = all.entry(&class.name).or_default();
                (instances[side], bytes[side]) = (class.instances, class.bytes);
            }
        }
        let all = all.into_iter().map(|(name, (instances, bytes))| Growth { name: name.to_owned(), instances, bytes });
        let mut changed: Vec<_> =
            all.filter(|class| class.added_bytes() != 0 || class.added_instances() != 0).collect();
        changed.sort_by_key(|class| Reverse(class.added_bytes()));
        changed
    }
}

/// The distinct names of a graph's classes.
pub(super) struct Names {
    /// For each, the first class that has it.
    all: Vec<usize>,
    pub of_class: Vec<usize>,
}

impl Names {
    pub fn new(graph: &ObjectGraph) -> Self {
        let (mut all, mut known) = (Vec::new(), FxHashMap::default());
        let of_class = graph.classes.iter().enumerate().map(|(index, class)| {
            *known.entry(&class.name).or_insert_with(|| {
                all.push(index);
                all.len() - 1
            })
        });
        Self { of_class: of_class.collect(), all }
    }

    pub fn class<'a>(&self, graph: &'a ObjectGraph, index: usize) -> &'a super::Class {
        &graph.classes[self.all[index]]
    }

    fn name<'a>(&self, graph: &'a ObjectGraph, index: usize) -> &'a str {
        &self.class(graph, index).name
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Retained {
    pub instances: u64,
    pub retained: Bytes,
    /// An instance before this place is under another, whose retained size has it already.
    counted_until: u32,
}

/// What each class retains in some part of the dominator tree.
pub(super) struct Retention<'a> {
    names: &'a Names,
    /// By name.
    pub classes: Vec<Retained>,
}

impl<'a> Retention<'a> {
    pub fn new(names: &'a Names) -> Self {
        Self { names, classes: vec![Retained::default(); names.all.len()] }
    }

    /// Places must come in rising order.
    pub fn add(&mut self, graph: &ObjectGraph, dominators: &Dominators, places: impl Iterator<Item = Place>) {
        for place in places {
            let id = dominators.node(place);
            let class = &mut self.classes[self.names.of_class[graph.class_id(id).0 as usize]];
            class.instances += graph.count(id);
            if place.0 >= class.counted_until {
                class.retained += dominators.retained(place);
                class.counted_until = dominators.end(place);
            }
        }
    }
}
