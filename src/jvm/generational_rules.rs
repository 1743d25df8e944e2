//! How the generational collectors differ between JDK releases.

use crate::units::Bytes;

/// What the JVM has allocated for itself when `main` starts.
#[derive(Clone, Copy, Debug)]
pub struct Startup {
    pub allocated: Bytes,
    /// The part of `allocated` that stays reachable.
    pub live: Bytes,
    /// Loaded from the class data archive straight into the old generation.
    pub archived: Bytes,
    /// Threads other than the main one that hold a TLAB.
    pub other_threads: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct GenerationalRules {
    pub startup: Startup,
    /// With `-Xshare:off`.
    pub unshared_startup: Startup,
    /// Whether a failed allocation gets just one collection, young or full, before the last-ditch one.
    pub one_collection_per_failure: bool,
    /// Whether Serial counts what a full collection moves into the old generation as promoted.
    pub full_gc_feeds_promotion_average: bool,
    /// Whether Parallel follows a young collection with a full one if the next promotion might not fit.
    pub full_gc_ahead_of_promotion: bool,
    /// Whether Parallel's promotion guarantee counts memory that is not committed yet.
    pub guarantee_counts_uncommitted: bool,
    /// Whether Parallel counts objects allocated in the old generation as promoted.
    pub pretenured_feeds_promotion_average: bool,
    /// Whether Parallel weighs dead wood against copying, instead of allowing a fixed share.
    pub dense_prefix_by_density: bool,
}

const fn startup(allocated: u64, live: u64, archived: u64, other_threads: u64) -> Startup {
    Startup { allocated: Bytes::kib(allocated), live: Bytes::kib(live), archived: Bytes::kib(archived), other_threads }
}

impl Startup {
    /// On JDK 17 only G1 can map the archive's objects.
    pub const WITH_G1_ARCHIVE: Self = startup(75, 66, 976, 1);
}

impl GenerationalRules {
    pub const JDK8: Self = Self {
        startup: startup(358, 254, 0, 1),
        unshared_startup: startup(358, 254, 0, 1),
        one_collection_per_failure: false,
        full_gc_feeds_promotion_average: false,
        full_gc_ahead_of_promotion: true,
        guarantee_counts_uncommitted: false,
        pretenured_feeds_promotion_average: true,
        dense_prefix_by_density: true,
    };

    pub const JDK11: Self = Self {
        startup: startup(596, 490, 0, 2),
        unshared_startup: startup(596, 490, 0, 1),
        pretenured_feeds_promotion_average: false,
        ..Self::JDK8
    };

    pub const JDK17: Self = Self {
        startup: startup(532, 449, 0, 1),
        unshared_startup: startup(528, 445, 0, 1),
        full_gc_ahead_of_promotion: false,
        ..Self::JDK11
    };

    pub const JDK21: Self =
        Self { startup: startup(75, 66, 1073, 3), guarantee_counts_uncommitted: true, ..Self::JDK17 };

    pub const JDK25: Self = Self {
        startup: startup(88, 79, 1156, 1),
        unshared_startup: startup(544, 456, 0, 1),
        one_collection_per_failure: true,
        full_gc_feeds_promotion_average: true,
        dense_prefix_by_density: false,
        ..Self::JDK21
    };
}
