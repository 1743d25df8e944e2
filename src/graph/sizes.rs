//! A size for each of many millions of objects, in four bytes apiece.

use crate::units::Bytes;
use rustc_hash::FxHashMap;

const LARGE: u32 = u32::MAX;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sizes {
    small: Vec<u32>,
    /// The few of 4 GB and more, by index.
    large: FxHashMap<usize, Bytes>,
}

impl Sizes {
    pub fn zeroes(count: usize) -> Self {
        Self { small: vec![0; count], large: FxHashMap::default() }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Bytes {
        match self.small[index] {
            LARGE => self.large[&index],
            small => Bytes::new(small.into()),
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, size: Bytes) {
        self.small[index] = u32::try_from(size.get()).unwrap_or(LARGE);
        if self.small[index] == LARGE {
            self.large.insert(index, size);
        }
    }

    pub fn push(&mut self, size: Bytes) {
        self.small.push(0);
        self.set(self.small.len() - 1, size);
    }
}
