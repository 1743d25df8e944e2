use super::{Ages, CycleStep, Occupancy, Reason};
use crate::units::{Bytes, Time};
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum PauseKind {
    Young,
    Mixed,
    Full,
    /// A short stop of a concurrent cycle, such as a remark.
    Other,
}

/// Why a collection began. It prints as HotSpot logs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
pub enum Cause {
    #[strum(to_string = "Allocation Failure")]
    AllocationFailure,
    #[strum(to_string = "System.gc()")]
    SystemGc,
    Ergonomics,
    Warmup,
    Timer,
    #[strum(to_string = "Allocation Rate")]
    AllocationRate,
    #[strum(to_string = "High Usage")]
    HighUsage,
    Proactive,
    #[strum(to_string = "Allocation Stall")]
    AllocationStall,
    #[strum(to_string = "Concurrent GC")]
    ConcurrentGc,
    #[strum(to_string = "Metadata GC Threshold")]
    MetadataThreshold,
    #[strum(to_string = "Metadata GC Clear Soft References")]
    MetadataClearSoft,
    #[strum(to_string = "Last ditch collection")]
    LastDitch,
    #[strum(to_string = "CMS Initial Mark")]
    CmsInitialMark,
    #[strum(to_string = "CMS Final Remark")]
    CmsFinalRemark,
    #[strum(to_string = "G1 Evacuation Pause")]
    G1Evacuation,
    #[strum(to_string = "G1 Humongous Allocation")]
    G1Humongous,
    #[strum(to_string = "G1 Preventive Collection")]
    G1Preventive,
    #[strum(to_string = "G1 Periodic Collection")]
    G1Periodic,
    #[strum(to_string = "G1 Compaction Pause")]
    G1Compaction,
    /// One of a real JVM that the model never has, such as "Heap Dump Initiated GC".
    #[strum(transparent)]
    Logged(&'static str),
    #[strum(to_string = "—")]
    Unrecorded,
}

impl Cause {
    /// HotSpot has some forty causes. Names beyond these limits come from a damaged file.
    const MOST_LOGGED: usize = 4096;
    const LONGEST_NAME: usize = 80;

    /// The cause that prints as `name`.
    pub fn named(name: &str) -> Self {
        // Each name is kept once and for good, so that a cause stays `Copy`.
        static LOGGED: Mutex<Vec<&str>> = Mutex::new(Vec::new());
        match name.parse() {
            Ok(Self::Logged(_)) | Err(_) => {}
            Ok(known) => return known,
        }
        if name.is_empty() || name.len() > Self::LONGEST_NAME || name.contains(char::is_control) {
            return Self::Unrecorded;
        }
        let mut logged = LOGGED.lock().unwrap_or_else(PoisonError::into_inner);
        if !logged.contains(&name) && logged.len() < Self::MOST_LOGGED {
            logged.push(name.to_owned().leak());
        }
        logged.iter().copied().find(|&kept| kept == name).map_or(Self::Unrecorded, Self::Logged)
    }
}

/// A stretch during which the application stood still.
#[derive(Clone, Debug, PartialEq)]
pub struct Pause {
    pub at: Time,
    /// Since the JVM started, earlier pauses included.
    pub uptime: Time,
    pub length: Time,
    pub kind: PauseKind,
    pub cause: Cause,
    /// Set for a pause that belongs to a concurrent cycle.
    pub step: Option<CycleStep>,
    /// Summed over its threads.
    pub cpu: Option<Time>,
    pub before: Occupancy,
    pub after: Occupancy,
    /// Moved from the young generation to the old one.
    pub promoted: Option<Bytes>,
    /// As the pause left them.
    pub ages: Option<Box<Ages>>,
    /// The source line that was running.
    pub line: Option<u32>,
    /// In the order in which they are told: the trigger, what was done, what follows.
    pub reasons: Vec<Reason>,
}
