//! How ZGC and Shenandoah differ between JDK releases.

use crate::units::Time;

#[derive(Clone, Copy, Debug)]
pub struct LowPauseRules {
    /// Whether ZGC has two generations whatever `ZGenerational` says.
    pub zgc_is_generational: bool,
    /// Whether ZGC's medium pages shrink with the heap.
    pub zgc_scales_medium_pages: bool,
    /// Whether ZGC has the High Usage rule, and allows for an uneven rate in its Allocation Rate rule.
    pub zgc_watches_usage: bool,
    /// The default of `ZAllocationSpikeTolerance` with one generation.
    pub zgc_spike_tolerance: f64,
    pub zgc_unloads_classes: bool,
    /// The mean length of one of ZGC's pauses. The first release scans the threads' stacks in them.
    pub zgc_pause: Time,
    /// Whether Shenandoah stops the world to end a cycle that moves nothing.
    pub shenandoah_pauses_for_final_roots: bool,
    /// After how many degenerated collections that compact the heap in vain it gives up, short of a full collection.
    pub shenandoah_futile_compactions: u64,
}

impl LowPauseRules {
    /// Of ZGC, given the value of `ZGenerational`.
    pub fn has_generations(&self, is_asked: bool) -> bool {
        self.zgc_is_generational || is_asked
    }

    pub const JDK11: Self = Self {
        zgc_is_generational: false,
        zgc_scales_medium_pages: false,
        zgc_watches_usage: false,
        zgc_spike_tolerance: 2.0,
        zgc_unloads_classes: false,
        zgc_pause: Time::from_nanos(100_000),
        shenandoah_pauses_for_final_roots: true,
        shenandoah_futile_compactions: u64::MAX,
    };

    pub const JDK17: Self = Self {
        zgc_scales_medium_pages: true,
        zgc_watches_usage: true,
        zgc_spike_tolerance: 1.0,
        zgc_unloads_classes: true,
        zgc_pause: Time::from_nanos(11_000),
        ..Self::JDK11
    };

    pub const JDK25: Self = Self {
        zgc_is_generational: true,
        shenandoah_pauses_for_final_roots: false,
        shenandoah_futile_compactions: 2,
        ..Self::JDK17
    };
}
