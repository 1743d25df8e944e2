//! Bounds the time and memory of checking, whatever the source.
//!
//! Whatever goes through a list that the source can lengthen spends a step for each entry. Questions that cannot fail
//! only spend; the next declaration, statement or expression then ends the check.

use super::model::World;
use crate::java::error::{Limit, Result};
use crate::java::syntax::Node;

impl World<'_> {
    pub fn spend(&self, steps: usize) {
        self.steps.set(self.steps.get().saturating_add(steps));
    }

    pub fn is_spent(&self) -> bool {
        self.steps.get() > Limit::Work.most()
    }

    /// Nothing is checked against a class that could not be read, either.
    pub fn may_go_on(&self, at: Node) -> Result<()> {
        if let Some(error) = &self.deferred_error {
            Err(error.clone())
        } else if self.classes.len() > Limit::Classes.most() {
            Err(at.error(Limit::Classes))
        } else if self.is_spent() {
            Err(at.error(Limit::Work))
        } else {
            Ok(())
        }
    }
}
