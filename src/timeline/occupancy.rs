use crate::units::{Bytes, Time};

/// The parts of a heap, as people name them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray, serde::Serialize, serde::Deserialize,
)]
pub enum Space {
    Eden,
    Survivor,
    Old,
}

impl Space {
    pub fn is_young(self) -> bool {
        self != Self::Old
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub used: Bytes,
    /// Committed now; it may still grow. Zero where a log does not give it.
    pub capacity: Bytes,
}

impl Usage {
    pub fn free(self) -> Bytes {
        self.capacity - self.used
    }

    pub fn fill(self) -> f64 {
        self.used.share_of(self.capacity)
    }
}

impl std::ops::Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { used: self.used + other.used, capacity: self.capacity + other.capacity }
    }
}

/// The whole heap at one instant. A part that the source does not know is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occupancy {
    /// The capacity counts one survivor space, as HotSpot's logs do.
    pub heap: Usage,
    pub eden: Option<Usage>,
    /// S0 and S1.
    pub survivors: Option<[Usage; 2]>,
    pub old: Option<Usage>,
    /// Direct buffers, against their limit.
    pub direct: Option<Usage>,
    pub metaspace: Option<Usage>,
}

impl Occupancy {
    /// A log gives no heap for some pauses, such as ZGC's.
    pub fn is_recorded(&self) -> bool {
        !self.heap.capacity.is_zero()
    }

    pub fn of(&self, space: Space) -> Option<Usage> {
        match space {
            Space::Eden => self.eden,
            // One of the two is always kept empty for the next collection, so only one counts as room.
            Space::Survivor => self.survivors.map(|[first, second]| Usage {
                used: first.used + second.used,
                capacity: if second.used > first.used { second.capacity } else { first.capacity },
            }),
            Space::Old => self.old,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub at: Time,
    pub occupancy: Occupancy,
}
