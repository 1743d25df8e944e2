//! Finds the methods that a program can run, so that no more of the library is parsed and compiled than that.
//!
//! A virtual call reaches the implementations in those classes that some reachable code instantiates.

use super::check;
use super::model::{Body, ClassId, MethodId, World};
use crate::java::error::{Limit, Result};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::hash_map::Entry;

#[derive(Default)]
pub struct Reach {
    pub methods: Vec<MethodId>,
    known_methods: FxHashSet<MethodId>,
    checked_methods: usize,
    pub instantiated: Vec<ClassId>,
    /// The methods that are called virtually.
    selectors: Vec<MethodId>,
    /// For each of `selectors`, how many of `instantiated` have been looked at.
    progress: Vec<usize>,
    pub targets: FxHashMap<MethodId, Vec<(ClassId, MethodId)>>,
    /// Whether the source could see an `OutOfMemoryError` as an object.
    pub catches_errors: bool,
}

impl World<'_> {
    pub fn need(&mut self, method: MethodId) {
        if !matches!(self[method].body, Body::Abstract | Body::Native(_)) && self.reach.known_methods.insert(method) {
            self.reach.methods.push(method);
        }
    }

    pub fn need_virtual(&mut self, method: MethodId) {
        if let Entry::Vacant(entry) = self.reach.targets.entry(method) {
            entry.insert(Vec::new());
            self.reach.selectors.push(method);
            self.reach.progress.push(0);
        }
    }

    pub fn need_statics(&mut self, class: ClassId) {
        self.loaded(class);
        for class in self.lineage(class) {
            if let Some(initializer) = self.loaded(class).initializer {
                self.need(initializer);
            }
        }
    }

    pub fn need_instances(&mut self, class: ClassId) {
        if !self.reach.instantiated.contains(&class) {
            self.reach.instantiated.push(class);
            self.need_statics(class);
        }
    }

    /// Checks every method that is needed, and those that they need.
    pub fn close_reach(&mut self) -> Result<()> {
        while self.reach.checked_methods < self.reach.methods.len() {
            while let Some(&method) = self.reach.methods.get(self.reach.checked_methods) {
                self.reach.checked_methods += 1;
                check::method(self, method)?;
            }
            for index in 0..self.reach.selectors.len() {
                self.find_targets(index)?;
            }
        }
        Ok(())
    }

    fn find_targets(&mut self, index: usize) -> Result<()> {
        let selector = self.reach.selectors[index];
        while let Some(&class) = self.reach.instantiated.get(self.reach.progress[index]) {
            self.reach.progress[index] += 1;
            self.spend(1);
            if self.is_spent() {
                return Err(self.class_error(class, Limit::Work));
            }
            if self.is_subclass(class, self[selector].owner) {
                let target = self.checked_implementation(class, selector)?;
                self.need(target);
                self.reach.targets.entry(selector).or_default().push((class, target));
            }
        }
        Ok(())
    }
}
