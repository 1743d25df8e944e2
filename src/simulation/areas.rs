//! The run-time data areas at one instant: the threads' stacks, and the classes in Metaspace.

use crate::graph::{Analysis, NodeId, Serial, Strength};
use crate::heap::{DefinedClass, Heap};
use crate::java::{Execution, ThreadStack};
use crate::units::Bytes;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// The class that stands for an instance of a defined class, in the library.
const INSTANCE: &str = "java.lang.DefinedInstance";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ClassState {
    /// Its static initializer has not begun.
    Loaded,
    Initialized,
}

/// Which of the three conditions for unloading a class fail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holds {
    pub instance: bool,
    /// Also through another class of the same loader.
    pub loader: bool,
    pub class_object: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnClass {
    pub name: Arc<str>,
    pub metadata: Bytes,
    pub mirror: Serial,
    pub holds: Holds,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DataAreas {
    pub threads: Vec<ThreadStack>,
    /// The application's loader has these, and is never collected.
    pub source_classes: Vec<(String, ClassState)>,
    pub own_classes: Vec<OwnClass>,
    pub unloaded: u64,
}

impl DataAreas {
    pub(super) fn new(program: &Execution, heap: &Heap, analysis: &Analysis) -> Self {
        let state = |has_begun| if has_begun == Some(false) { ClassState::Loaded } else { ClassState::Initialized };
        Self {
            threads: program.stacks(heap),
            source_classes: program
                .source_classes()
                .into_iter()
                .map(|(name, has_begun)| (name, state(has_begun)))
                .collect(),
            own_classes: own_classes(&heap.classes.loaded, analysis),
            unloaded: heap.classes.unloaded,
        }
    }
}

/// A loader, its classes and their instances keep each other alive, so only what reaches them from outside counts.
fn own_classes(classes: &[DefinedClass], analysis: &Analysis) -> Vec<OwnClass> {
    if classes.is_empty() {
        return Vec::new();
    }
    let graph = analysis.graph();
    let loader_of: FxHashMap<_, _> = classes.iter().map(|class| (class.mirror, class.loader)).collect();
    let loaders: FxHashSet<_> = classes.iter().map(|class| class.loader).collect();
    let (mut held, mut with_instance) = (FxHashSet::default(), FxHashSet::default());
    let mut seen = vec![false; graph.node_count()];
    let mut pending: Vec<NodeId> = graph.roots.iter().map(|root| root.target).collect();
    while let Some(id) = pending.pop() {
        if std::mem::replace(&mut seen[id.0 as usize], true) {
            continue;
        }
        let serial = graph.node(id).serial;
        let firm = graph.edges_of(id).filter(|&edge| graph.strength(id, edge) <= Strength::Soft);
        if graph.class_of(id).name == INSTANCE {
            with_instance.extend(firm.map(|edge| graph.node(edge.target).serial));
        } else if loaders.contains(&serial) {
            held.insert(serial);
            let is_own_list = |edge: &_| graph.field(id, *edge).is_some_and(|field| field.name == "classes");
            pending.extend(firm.filter(|edge| !is_own_list(edge)).map(|edge| edge.target));
        } else if loader_of.contains_key(&serial) {
            held.insert(serial);
        } else {
            pending.extend(firm.map(|edge| edge.target));
        }
    }
    let is_in_use = |mirror: &Serial| held.contains(mirror) || with_instance.contains(mirror);
    let kept_by_class: FxHashSet<_> =
        classes.iter().filter(|class| is_in_use(&class.mirror)).map(|class| class.loader).collect();
    let describe = |&DefinedClass { ref name, metadata, mirror, loader, .. }: &DefinedClass| {
        let loader = held.contains(&loader) || kept_by_class.contains(&loader) && !is_in_use(&mirror);
        let holds = Holds { instance: with_instance.contains(&mirror), loader, class_object: held.contains(&mirror) };
        OwnClass { name: name.clone(), metadata, mirror, holds }
    };
    classes.iter().map(describe).collect()
}
