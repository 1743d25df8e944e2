//! At what age young pages are promoted. ZGC ages whole pages, and works the threshold out anew in each cycle.

use crate::collectors::regional::{Regions, SpanId};
use crate::timeline::{Age, Ages};
use crate::units::Bytes;

/// Each age needs pages of its own to relocate into, and all of them together may take a quarter of the heap.
pub fn max_age(heap: Bytes, headroom: Bytes) -> Age {
    (heap.get() / 4).div_ceil(headroom.get()).clamp(1, Ages::OLDEST.into()) as Age
}

/// The live bytes of each age.
pub struct Census([Bytes; Ages::OLDEST as usize + 1]);

impl Census {
    pub fn of(regions: &Regions, spans: &[SpanId]) -> Self {
        let mut census = Self(Default::default());
        for &id in spans {
            census.0[usize::from(regions[id].kind.age)] += regions[id].marked.unwrap_or_default();
        }
        census
    }

    pub fn at_least(&self, age: Age) -> Bytes {
        self.0[age.into()..].iter().copied().sum()
    }

    /// Objects stay young for longer while they keep dying, and while there is room to spare. `pressure` is what was
    /// allocated during the marking, for each byte of garbage that it found.
    pub fn threshold(&self, heap: Bytes, pressure: f64, max: Age) -> Age {
        let Some(oldest) = self.0.iter().rposition(|live| !live.is_zero()) else { return 1 };
        let pairs = self.0.windows(2).filter(|pair| !pair[0].is_zero() && !pair[1].is_zero());
        let (sum, count) = pairs.fold((0.0, 0.0), |(sum, count), pair| (sum + pair[1].share_of(pair[0]), count + 1.0));
        let decay = if count > 0.0 { count / sum } else { 1.0 };
        let room = heap.share_of(self.at_least(0)).max(1.0).log((pressure * 16.0).clamp(2.0, 16.0));
        ((decay * room).round() as Age).clamp(1, max.min(oldest as Age + 1))
    }

    /// What stays young under this threshold, one age older.
    pub fn fill(&self, ages: &mut Ages, threshold: Age) {
        (ages.bytes, ages.threshold) = (Default::default(), threshold);
        ages.bytes[1..=threshold.into()].copy_from_slice(&self.0[..threshold.into()]);
    }
}
