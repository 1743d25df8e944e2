//! Regions of one kind that hold the same mixture.

use super::Run;
use crate::heap::AreaId;
use crate::timeline::{Age, RegionVerdict, Role, Selection, Space};
use crate::units::Bytes;

pub type SpanId = AreaId;

/// What a span is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub role: Role,
    pub space: Space,
    /// How many regions make one page. Only ZGC's medium pages have more than one.
    pub page: u32,
    /// For collectors that age whole pages and not objects.
    pub age: Age,
}

impl Kind {
    pub const EDEN: Self = Self::new(Role::Eden, Space::Eden);
    pub const SURVIVOR: Self = Self::new(Role::Survivor, Space::Survivor);
    pub const OLD: Self = Self::new(Role::Old, Space::Old);
    pub const HUMONGOUS: Self = Self::new(Role::Humongous, Space::Old);

    pub const fn new(role: Role, space: Space) -> Self {
        Self { role, space, page: 1, age: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Span {
    pub kind: Kind,
    /// How many regions it has.
    pub regions: u32,
    /// What the last marking found alive below `top_at_mark`.
    pub marked: Option<Bytes>,
    /// What lies above this came after the last marking began.
    pub top_at_mark: Bytes,
    pub selection: Selection,
    pub verdict: Option<RegionVerdict>,
    /// In the order in which they fill.
    pub(super) runs: Vec<Run>,
    /// Its share of its role's used bytes.
    pub(super) counted: Bytes,
    /// In the list of its role's spans.
    pub(super) position: usize,
}
