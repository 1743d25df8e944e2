//! Eden and the survivors, where a log gives only the young generation as a whole.

use super::scan::Cursor;
use crate::timeline::{Occupancy, Pause, PauseKind, Usage};
use crate::units::Bytes;

const DEFAULT_SURVIVOR_RATIO: u64 = 8;
/// Of the spaces of Serial and CMS.
const ALIGNMENT: Bytes = Bytes::kib(64);

/// A young collection that succeeds leaves Eden empty, and the survivors then stay as they are until the next one.
#[derive(Clone, Default)]
pub struct YoungSpaces {
    /// What the last pause left in them.
    pub survivors: Option<Bytes>,
    /// Only where the flags are logged, and the collector keeps to them.
    ratio: Option<u64>,
}

impl YoungSpaces {
    pub fn keep_ratio_of(&mut self, flags: Cursor) {
        let set = flags.after("-XX:SurvivorRatio=").and_then(|mut ratio| ratio.whole());
        self.ratio = Some(set.unwrap_or(DEFAULT_SURVIVOR_RATIO));
    }

    /// `scavenges` is whether the pause holds a young collection, and `has_failed` whether the log says that it failed.
    pub fn divide(&mut self, pause: &mut Pause, scavenges: bool, has_failed: bool) {
        let sizes = young(&pause.before).zip(young(&pause.after));
        let before = self.survivors;
        if pause.kind == PauseKind::Full {
            // What did not fit into Old may be in either space.
            self.survivors = sizes.map(|(_, after)| after.used).filter(|used| used.is_zero());
        } else if scavenges {
            // One that is given up changes nothing, and a survivor space is never the larger part.
            let is_emptied = |(before, after): &(Usage, Usage)| {
                !has_failed && after.used != before.used && after.used <= after.capacity / 2
            };
            self.survivors = sizes.filter(is_emptied).map(|(_, after)| after.used);
        }
        self.fill(&mut pause.before, before);
        self.fill(&mut pause.after, self.survivors);
    }

    fn fill(&self, occupancy: &mut Occupancy, survivors: Option<Bytes>) -> Option<()> {
        let young = young(occupancy).filter(|_| occupancy.eden.is_none())?;
        let used = survivors.filter(|&used| used <= young.used)?;
        // The young generation's capacity counts one survivor space.
        let room = self.ratio.map(|ratio| (young.capacity / ratio.saturating_add(1)).align_down(ALIGNMENT));
        let room = room.map(|room| room.max(ALIGNMENT)).filter(|&room| used <= room);
        let [eden, capacity] = room.map_or([Bytes::ZERO; 2], |room| [young.capacity - room, room]);
        occupancy.eden = Some(Usage { used: young.used - used, capacity: eden });
        occupancy.survivors = Some([Usage { used, capacity }, Usage { used: Bytes::ZERO, capacity }]);
        Some(())
    }
}

fn young(occupancy: &Occupancy) -> Option<Usage> {
    let (heap, old) = (occupancy.heap, occupancy.old?);
    Some(Usage { used: heap.used - old.used, capacity: heap.capacity - old.capacity })
}
