//! A heap of cohorts, summed up by site, space and age. Cohorts hold no references, so this is the whole of its graph.

use super::{Analysis, Node, Root, Serial};
use crate::timeline::{Age, Space};
use crate::units::Bytes;
use std::collections::BTreeMap;

/// Only in a survivor space do ages differ.
pub type Place = (Space, Option<Age>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Census {
    /// In the order in which they were defined, so that none moves as the heap changes.
    pub sites: Vec<SiteCensus>,
    /// Without them, everything is filed under the old one.
    pub has_generations: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SiteCensus {
    pub name: String,
    /// `None` while nothing of the site is alive.
    pub root: Option<Root>,
    pub places: BTreeMap<Place, Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub bytes: Bytes,
    pub objects: u64,
    pub cohorts: usize,
    /// Nothing in it is alive.
    pub is_garbage: bool,
    /// The size and the identity of its largest cohort.
    pub largest: (Bytes, Serial),
}

impl Tally {
    fn of(node: Node, is_garbage: bool) -> Self {
        Self { bytes: node.size, objects: node.count, cohorts: 1, is_garbage, largest: (node.size, node.serial) }
    }

    fn merge(self, other: Self) -> Self {
        Self {
            bytes: self.bytes + other.bytes,
            objects: self.objects + other.objects,
            cohorts: self.cohorts + other.cohorts,
            is_garbage: self.is_garbage && other.is_garbage,
            largest: self.largest.max(other.largest),
        }
    }
}

impl SiteCensus {
    pub fn in_space(&self, space: Space) -> Option<Tally> {
        self.places.iter().filter(|(place, _)| place.0 == space).map(|(_, tally)| *tally).reduce(Tally::merge)
    }
}

impl Census {
    /// A site is the classes of one name. What the JVM holds for itself is left out.
    pub fn new(analysis: &Analysis) -> Self {
        let (graph, mut sites) = (analysis.graph(), Vec::<SiteCensus>::new());
        let mut site_of_class = Vec::new();
        for class in &graph.classes {
            site_of_class.push((!class.is_library).then(|| {
                sites.iter().position(|site| site.name == class.name).unwrap_or_else(|| {
                    sites.push(SiteCensus { name: class.name.clone(), root: None, places: BTreeMap::new() });
                    sites.len() - 1
                })
            }));
        }
        for id in graph.ids() {
            let node = graph.node(id);
            let Some(site) = site_of_class[node.class.0 as usize] else { continue };
            let space = node.space.unwrap_or(Space::Old);
            let tally = Tally::of(node, analysis.reach(id).is_none());
            let place = sites[site].places.entry((space, node.age.filter(|_| space == Space::Survivor)));
            place.and_modify(|sum| *sum = sum.merge(tally)).or_insert(tally);
        }
        for root in &graph.roots {
            if let Some(site) = site_of_class[graph.class_id(root.target).0 as usize] {
                sites[site].root.get_or_insert_with(|| root.clone());
            }
        }
        Self { sites, has_generations: graph.nodes().all(|node| node.space.is_some()) }
    }
}
