//! How G1 differs between JDK releases.

/// What a full collection that an allocation forces is logged as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FullCause {
    AllocationFailure,
    OfThePauseBefore,
    CompactionPause,
}

#[derive(Clone, Copy, Debug)]
pub struct G1Rules {
    /// Regions that hold the class data archive's objects and are never chosen.
    pub pinned_archive_regions: u32,
    /// The guesses before any pause is measured: its fixed part, and a factor on the costs of copying.
    pub seed_fixed_ms: f64,
    pub seed_scale: f64,
    /// How many times the predicted survivors must fit in the free regions.
    pub copy_room_factor: f64,
    /// Whether Eden may take part of the reserve, and is cut to fit. Otherwise the least young size wins over it.
    pub eden_may_enter_reserve: bool,
    /// Whether Eden is sized by the pause goal around mixed pauses too, and not kept at its least.
    pub sizes_eden_when_mixed: bool,
    pub preventive_collections: bool,
    /// Whether a humongous object's regions, and after a full collection all regions in use, count as wholly used.
    pub counts_whole_regions: bool,
    /// Whether a cycle is called off if its first pause freed enough humongous objects.
    pub undoes_cycles: bool,
    /// Whether only candidates have remembered sets, built after Remark. Remark then frees the empty regions.
    pub rebuilds_remembered_sets: bool,
    /// Whether the pause after a cycle is set aside for preparing mixed ones even if none follow.
    pub always_prepares_mixed: bool,
    /// Whether the tolerated waste is taken off the candidates at once, and not tested pause by pause.
    pub prunes_candidates: bool,
    /// How many candidates more than intended that may drop.
    pub prune_overshoot: u32,
    /// After the first mixed pause, candidates are taken this many at a time.
    pub candidate_group: u32,
    /// Whether regions that an evacuation failure left sparse are tried again without a marking.
    pub retries_failed_regions: bool,
    pub resizes_at_remark: bool,
    /// Whether the heap grows after several costly pauses and by how costly they were, and not after each.
    pub grows_by_window: bool,
    pub parallel_full: bool,
    /// Whether a full collection leaves nearly full regions where they are.
    pub skips_dense_regions: bool,
    /// Whether the last full collection before `OutOfMemoryError` moves humongous objects together.
    pub moves_humongous: bool,
    pub full_cause: FullCause,
    /// Tables of one byte for each card, and bitmaps of one bit for each word.
    pub card_tables: u64,
    pub mark_bitmaps: u64,
}

impl G1Rules {
    pub const JDK8: Self = Self {
        pinned_archive_regions: 0,
        seed_fixed_ms: 5.0,
        seed_scale: 1.0,
        copy_room_factor: 1.0,
        eden_may_enter_reserve: false,
        sizes_eden_when_mixed: false,
        preventive_collections: false,
        counts_whole_regions: false,
        undoes_cycles: false,
        rebuilds_remembered_sets: false,
        always_prepares_mixed: true,
        prunes_candidates: false,
        prune_overshoot: 0,
        moves_humongous: false,
        candidate_group: 1,
        retries_failed_regions: false,
        resizes_at_remark: false,
        grows_by_window: false,
        parallel_full: false,
        skips_dense_regions: false,
        full_cause: FullCause::AllocationFailure,
        card_tables: 3,
        mark_bitmaps: 2,
    };

    pub const JDK11: Self = Self {
        copy_room_factor: 2.2,
        counts_whole_regions: true,
        rebuilds_remembered_sets: true,
        always_prepares_mixed: false,
        grows_by_window: true,
        parallel_full: true,
        full_cause: FullCause::OfThePauseBefore,
        ..Self::JDK8
    };

    pub const JDK17: Self = Self {
        pinned_archive_regions: 2,
        seed_fixed_ms: 10.7,
        preventive_collections: true,
        undoes_cycles: true,
        prunes_candidates: true,
        prune_overshoot: 1,
        resizes_at_remark: true,
        skips_dense_regions: true,
        full_cause: FullCause::CompactionPause,
        ..Self::JDK11
    };

    pub const JDK21: Self = Self {
        pinned_archive_regions: 0,
        prune_overshoot: 0,
        moves_humongous: true,
        eden_may_enter_reserve: true,
        sizes_eden_when_mixed: true,
        preventive_collections: false,
        card_tables: 2,
        mark_bitmaps: 1,
        ..Self::JDK17
    };

    pub const JDK25: Self =
        Self { seed_fixed_ms: 8.0, seed_scale: 0.5, candidate_group: 5, retries_failed_regions: true, ..Self::JDK21 };
}
