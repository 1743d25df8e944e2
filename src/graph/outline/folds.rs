//! What a person has folded and expanded.

use super::Item;
use rustc_hash::FxHashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// How many more members, roots or classes one expansion shows.
const STEP: usize = 4;

/// An item's identity, which it keeps from one instant to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    pub(super) fn of(identity: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        identity.hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fold {
    /// All that it holds is folded into it.
    Closed,
    /// What it holds is shown, but a collection goes straight to its elements.
    Open,
    /// The arrays and nodes of a collection are shown too.
    Insides,
}

/// What expanding an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expansion {
    To(Fold),
    /// Takes some members out of a group, to stand beside it.
    Reveal {
        holder: Option<Key>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folds {
    chosen: FxHashMap<Key, Fold>,
    /// For a group, the item that holds it and how many members have been taken out.
    revealed: FxHashMap<Key, (Option<Key>, usize)>,
}

impl Folds {
    /// Shows one step more of the item.
    pub fn expand(&mut self, item: &Item) {
        match item.expansion {
            Some(Expansion::To(fold)) => drop(self.chosen.insert(item.key, fold)),
            Some(Expansion::Reveal { holder }) => self.revealed.entry(item.key).or_insert((holder, 0)).1 += STEP,
            None => {}
        }
    }

    /// Shows one step less: first what was expanded under the item goes back, then all that it holds.
    pub fn fold(&mut self, item: &Item) {
        let groups = self.revealed.len();
        self.revealed.retain(|_, (holder, _)| *holder != Some(item.key));
        if self.revealed.len() == groups {
            let next = if self.chosen(item.key) == Some(Fold::Insides) { Fold::Open } else { Fold::Closed };
            self.chosen.insert(item.key, next);
        }
    }

    pub(super) fn chosen(&self, key: Key) -> Option<Fold> {
        self.chosen.get(&key).copied()
    }

    pub(super) fn revealed(&self, key: Key) -> usize {
        self.revealed.get(&key).map_or(0, |(_, count)| *count)
    }
}
