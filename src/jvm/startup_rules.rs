//! How JDK releases differ in reading flags and sizing the heap.

use super::{Collector, Flag};
use crate::units::Bytes;

#[derive(Clone, Copy, Debug)]
pub struct StartupRules {
    /// On a machine with at least two CPUs and about 2 GB.
    pub default_collector: Collector,
    /// Whether numbers may be hexadecimal, and decimals may lack their point.
    pub reads_any_number: bool,
    /// Whether decimals may have an exponent, or lack the digits on one side of the point.
    pub reads_any_decimal: bool,
    /// Whether `IgnoreUnrecognizedVMOptions` also covers known flags that are badly written.
    pub ignores_malformed: bool,
    /// Limits that the JVM checks by hand, and so does not publish: the flag, its least and its most.
    pub unpublished_ranges: &'static [(Flag, f64, f64)],
    /// Whether flags are checked against each other whichever collector reads them.
    pub has_constraints: bool,
    pub smallest_stack: Bytes,
    pub smallest_heap: Bytes,
    pub smallest_metaspace: Bytes,
    /// The least Eden that the JVM's own start-up fits in.
    pub smallest_eden: Bytes,
    /// Whether a given RAM size or share may take the default heap past the reach of compressed references.
    pub ram_flags_beat_compression: bool,
    /// Whether `AlwaysTenure` and `NeverTenure` are other spellings of `MaxTenuringThreshold`.
    pub tenure_switches_set_threshold: bool,
    /// Whether young is sized from the least heap upwards, instead of from the initial heap.
    pub sizes_young_from_min_heap: bool,
    /// Whether Parallel raises `InitialSurvivorRatio` to `MinSurvivorRatio`.
    pub orders_survivor_ratios: bool,
    /// Parallel Old's `MarkSweepDeadRatio`.
    pub parallel_dead_percent: u64,
    /// Whether G1 sizes regions from the largest heap and rounds up, instead of from the average heap and down.
    pub g1_rounds_regions_up: bool,
    pub g1_time_ratio: u64,
    /// What G1 rounds the null page to, which a compressed heap cannot use.
    pub g1_null_page: Bytes,
    /// The regions that G1 sets aside for archived objects, however large a region is.
    pub g1_archive_regions: u64,
    /// Whether G1 refuses more concurrent threads than parallel ones.
    pub g1_limits_concurrent_threads: bool,
}

const ANY: f64 = f64::INFINITY;

impl StartupRules {
    pub const JDK8: Self = Self {
        default_collector: Collector::Parallel,
        reads_any_number: false,
        reads_any_decimal: false,
        ignores_malformed: true,
        unpublished_ranges: &[
            (Flag::MaxTenuringThreshold, 0.0, 15.0),
            (Flag::InitialTenuringThreshold, 0.0, 15.0),
            (Flag::TargetSurvivorRatio, 0.0, 100.0),
            (Flag::MinHeapFreeRatio, 0.0, 100.0),
            (Flag::MaxHeapFreeRatio, 0.0, 100.0),
            (Flag::GCTimeLimit, 0.0, 100.0),
            (Flag::GCHeapFreeLimit, 0.0, 100.0),
            (Flag::MarkSweepDeadRatio, 0.0, 100.0),
            (Flag::MarkSweepAlwaysCompactCount, 1.0, ANY),
            (Flag::TLABWasteTargetPercent, 1.0, 100.0),
            (Flag::ObjectAlignmentInBytes, 8.0, 256.0),
            (Flag::MaxRAMPercentage, 0.0, 100.0),
            (Flag::MinRAMPercentage, 0.0, 100.0),
            (Flag::InitialRAMPercentage, 0.0, 100.0),
            (Flag::MinMetaspaceFreeRatio, 0.0, 99.0),
            (Flag::MaxMetaspaceFreeRatio, 0.0, 100.0),
            (Flag::MetaspaceSize, 256.0 * 1024.0, ANY),
            (Flag::SurvivorRatio, 1.0, ANY),
            (Flag::MaxRAMFraction, 1.0, ANY),
            (Flag::MinRAMFraction, 1.0, ANY),
            (Flag::InitialRAMFraction, 1.0, ANY),
        ],
        has_constraints: false,
        smallest_stack: Bytes::kib(232),
        smallest_heap: Bytes::ZERO,
        smallest_metaspace: Bytes::kib(8256),
        smallest_eden: Bytes::kib(192),
        ram_flags_beat_compression: false,
        tenure_switches_set_threshold: false,
        sizes_young_from_min_heap: true,
        orders_survivor_ratios: false,
        parallel_dead_percent: 1,
        g1_rounds_regions_up: false,
        g1_time_ratio: 9,
        g1_null_page: Bytes::mib(32),
        g1_archive_regions: 0,
        g1_limits_concurrent_threads: true,
    };

    pub const JDK11: Self = Self {
        default_collector: Collector::G1,
        reads_any_number: true,
        ignores_malformed: false,
        unpublished_ranges: &[],
        has_constraints: true,
        smallest_stack: Bytes::kib(136),
        smallest_heap: Bytes::mib(2),
        tenure_switches_set_threshold: true,
        sizes_young_from_min_heap: false,
        g1_time_ratio: 12,
        ..Self::JDK8
    };

    pub const JDK17: Self = Self {
        ram_flags_beat_compression: true,
        g1_rounds_regions_up: true,
        g1_archive_regions: 2,
        smallest_metaspace: Bytes::kib(128),
        ..Self::JDK11
    };

    pub const JDK21: Self = Self {
        smallest_eden: Bytes::kib(128),
        reads_any_decimal: true,
        g1_null_page: Bytes::mib(512),
        g1_archive_regions: 0,
        g1_limits_concurrent_threads: false,
        ..Self::JDK17
    };

    pub const JDK25: Self = Self {
        smallest_eden: Bytes::ZERO,
        orders_survivor_ratios: true,
        parallel_dead_percent: 5,
        g1_null_page: Bytes::mib(32),
        ..Self::JDK21
    };
}
