use crate::units::Bytes;

/// How many young collections an object has survived. The header has four bits for it.
pub type Age = u8;

/// What the survivor space holds, by age, and the rule that the next young collection will apply to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ages {
    /// Indexed by age; nothing in a survivor space has age 0.
    pub bytes: [Bytes; Self::OLDEST as usize + 1],
    /// Objects that have reached this age are promoted.
    pub threshold: Age,
    pub max_threshold: Age,
    /// How full the survivor space may get before the threshold is lowered.
    pub desired: Option<Bytes>,
}

impl Ages {
    pub const OLDEST: Age = 15;

    /// To the first age at which the running total passes `desired`.
    pub fn set_threshold_to_fit(&mut self, desired: Bytes) -> Age {
        let (mut total, max) = (Bytes::ZERO, self.max_threshold);
        let crossing = self.bytes.iter().position(|&bytes| {
            total += bytes;
            total > desired
        });
        // A maximum beyond the oldest age means never, whatever the totals.
        self.threshold = crossing.filter(|_| max <= Self::OLDEST).map_or(max, |age| max.min(age as Age));
        self.desired = Some(desired);
        self.threshold
    }
}
