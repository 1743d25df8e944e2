//! Classes that a program has defined in loaders of its own.

use super::{Heap, Ref};
use crate::graph::Serial;
use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq)]
pub struct DefinedClass {
    pub name: std::sync::Arc<str>,
    pub metadata: Bytes,
    /// Its `Class` object, which refers to its loader and is referred to by its instances.
    pub mirror: Serial,
    pub loader: Serial,
    /// Null once a collection has freed the loader.
    loader_object: Ref,
}

#[derive(Clone, Default)]
pub struct DefinedClasses {
    pub loaded: Vec<DefinedClass>,
    pub unloaded: u64,
}

impl DefinedClasses {
    /// A young collection takes every loader for a root, so a class outlives any number of them.
    pub(super) fn loaders(&self) -> impl Iterator<Item = Ref> {
        self.loaded.iter().map(|class| class.loader_object)
    }

    /// Tells how much Metaspace that frees.
    pub(super) fn unload(&mut self) -> Bytes {
        let dead = self.loaded.extract_if(.., |class| class.loader_object.is_null());
        dead.inspect(|_| self.unloaded += 1).map(|class| class.metadata).sum()
    }
}

impl Heap {
    /// Metaspace must have room for it.
    pub fn define_class(&mut self, name: &str, mirror: Ref, loader: Ref, metadata: Bytes) {
        let (mirror, loader_object, loader) = (self.serial(mirror), loader, self.serial(loader));
        self.classes.loaded.push(DefinedClass { name: name.into(), metadata, mirror, loader, loader_object });
        self.metaspace.load(metadata);
    }

    pub(super) fn forget_freed_loaders(&mut self) {
        let mut loaded = std::mem::take(&mut self.classes.loaded);
        for class in loaded.iter_mut().filter(|class| self.was_freed(class.loader_object)) {
            class.loader_object = Ref::NULL;
        }
        self.classes.loaded = loaded;
    }
}
