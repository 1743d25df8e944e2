//! Where the free space lies in an old generation that is not compacted.

use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq)]
pub struct OldMap {
    /// The share in use of each of [`Self::CELLS`] equal stretches of addresses, from the bottom.
    pub cells: Vec<f32>,
    pub free: Bytes,
    /// No larger object fits, however much is free.
    pub largest_free: Bytes,
    /// How many pieces the free space is in.
    pub chunks: usize,
}

impl OldMap {
    pub const CELLS: usize = 256;
}
