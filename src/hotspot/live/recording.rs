//! The snapshots of one JVM, and the timeline that they give.

use super::packing::{Packed, unpack};
use super::{Facts, Snapshot, placing};
use crate::timeline::{Cause, Timeline};
use crate::units::Time;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Three and a half days at one a second. Beyond any of these limits, the oldest quarter is forgotten.
pub const MOST_SNAPSHOTS: usize = 300_000;
pub const MOST_PAUSES: usize = 300_000;
/// So that it always fits a session.
const LARGEST_PACKED: usize = 5 << 20;

/// It begins at its first snapshot: what the JVM did earlier shows only in the totals of [`Self::latest`].
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    facts: Facts,
    packed: Packed,
    count: usize,
    latest: Option<Snapshot>,
    timeline: Timeline,
    begins: Time,
    /// The uptime at the end of the timeline.
    reached: Time,
    is_shortened: bool,
}

impl Recording {
    pub fn new(facts: Facts) -> Self {
        let (count, latest, timeline, begins, reached, is_shortened) = Default::default();
        Self { facts, packed: Packed::new(), count, latest, timeline, begins, reached, is_shortened }
    }

    /// It only appends to the timeline, at a cost that does not grow, except when the oldest quarter is forgotten.
    /// Then [`Self::begins`] moves on, and application time counts from there.
    pub fn push(&mut self, snapshot: Snapshot) {
        self.append(snapshot);
        let is_too_large = self.packed.bytes.len() > LARGEST_PACKED;
        if is_too_large || self.count > MOST_SNAPSHOTS || self.timeline.pauses.len() > MOST_PAUSES {
            let Packed { bytes, causes, .. } = &self.packed;
            let facts = self.facts.clone();
            *self = Self::of_latest(facts, bytes, causes, self.count / 4 * 3, MOST_PAUSES / 4 * 3);
        }
    }

    fn append(&mut self, snapshot: Snapshot) {
        if self.latest.is_none() {
            (self.begins, self.reached) = (snapshot.uptime, snapshot.uptime);
        }
        let previous = self.latest.as_ref().unwrap_or(&snapshot);
        placing::place(&mut self.timeline, &mut self.reached, self.facts.scheme, previous, &snapshot);
        self.packed.push(&snapshot);
        self.count += 1;
        self.latest = Some(snapshot);
    }

    /// As many of the latest snapshots as fit the limits.
    fn of_latest(facts: Facts, bytes: &[u8], causes: &[Cause], most_snapshots: usize, most_pauses: usize) -> Self {
        let snapshots = || unpack(bytes, causes).flatten();
        let mut previous = None;
        let pauses_before = |snapshot: Snapshot| {
            let count = previous.as_ref().map_or(0, |from| placing::counts(from, &snapshot).iter().sum());
            previous = Some(snapshot);
            count
        };
        let pauses: Vec<u64> = snapshots().map(pauses_before).collect();
        let (mut kept, mut total) = (0, 0);
        while kept < pauses.len().min(most_snapshots) && total <= most_pauses as u64 {
            kept += 1;
            total += pauses[pauses.len() - kept];
        }
        let mut recording = Self { is_shortened: kept < pauses.len(), ..Self::new(facts) };
        snapshots().skip(pauses.len() - kept).for_each(|snapshot| recording.append(snapshot));
        recording
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The uptime at application time zero.
    pub fn begins(&self) -> Time {
        self.begins
    }

    /// Whether its oldest part has been forgotten.
    pub fn is_shortened(&self) -> bool {
        self.is_shortened
    }

    pub fn latest(&self) -> Option<&Snapshot> {
        self.latest.as_ref()
    }

    /// From the oldest. They are unpacked as they are asked for.
    pub fn snapshots(&self) -> impl Iterator<Item = Snapshot> {
        unpack(&self.packed.bytes, &self.packed.causes).flatten()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording")]
struct Stored {
    facts: Facts,
    #[serde(default)]
    is_shortened: bool,
    causes: Vec<String>,
    snapshots: String,
}

impl Serialize for Recording {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let causes = self.packed.causes.iter().map(Cause::to_string).collect();
        let snapshots = BASE64_STANDARD.encode(&self.packed.bytes);
        Stored { facts: self.facts.clone(), is_shortened: self.is_shortened, causes, snapshots }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Recording {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let bytes = BASE64_STANDARD.decode(&stored.snapshots).map_err(de::Error::custom)?;
        let causes: Vec<_> = stored.causes.iter().map(|name| Cause::named(name)).collect();
        if unpack(&bytes, &causes).any(|snapshot| snapshot.is_none()) {
            return Err(de::Error::invalid_value(de::Unexpected::Other("damaged data"), &"snapshots"));
        }
        let mut recording = Self::of_latest(stored.facts, &bytes, &causes, MOST_SNAPSHOTS, MOST_PAUSES);
        recording.is_shortened |= stored.is_shortened;
        Ok(recording)
    }
}
