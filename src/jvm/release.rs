//! The JDK releases that are modelled, and the one table of their differences.

use super::{G1Rules, GenerationalRules, LowPauseRules, StartupRules};
use crate::units::Bytes;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub enum Jdk {
    V8 = 8,
    V11 = 11,
    V17 = 17,
    #[default]
    V21 = 21,
    V25 = 25,
}

impl Jdk {
    pub fn number(self) -> u32 {
        self as u32
    }

    /// The newest modelled release that is not newer than `number`.
    pub fn nearest(number: u32) -> Option<Self> {
        Self::VARIANTS.iter().copied().rfind(|jdk| jdk.number() <= number)
    }

    /// The number of any release, from a version such as `21.0.4` or `1.8.0_412`.
    pub fn number_in(version: &str) -> Option<u32> {
        version
            .strip_prefix("1.")
            .unwrap_or(version)
            .split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    }

    pub fn release(self) -> &'static Release {
        match self {
            Self::V8 => &JDK8,
            Self::V11 => &JDK11,
            Self::V17 => &JDK17,
            Self::V21 => &JDK21,
            Self::V25 => &JDK25,
        }
    }
}

impl fmt::Display for Jdk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl From<Jdk> for u32 {
    fn from(jdk: Jdk) -> Self {
        jdk.number()
    }
}

impl TryFrom<u32> for Jdk {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        Self::nearest(number).filter(|jdk| jdk.number() == number).ok_or_else(|| {
            let modelled: Vec<_> = Self::VARIANTS.iter().map(Self::to_string).collect();
            format!("JDK {number} is not one of {}", modelled.join(", "))
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Release {
    pub startup: StartupRules,
    pub generational: GenerationalRules,
    pub low_pause: LowPauseRules,
    pub g1: G1Rules,
    /// Whether javac leaves out the outer instance of an inner class that never uses it.
    pub drops_unused_outer: bool,
    /// Whether a Latin-1 string takes one byte per character.
    pub compact_strings: bool,
    /// Whether a `NullPointerException` says what was null.
    pub helpful_null_messages: bool,
    /// Whether running out of direct memory reports the request and the limit.
    pub detailed_direct_memory_message: bool,
    /// Whether exceptions about indices and casts give the bounds and the modules.
    pub detailed_exception_messages: bool,
    /// What the JVM's own classes take, beyond those in the class data archive.
    pub metaspace_at_start: Bytes,
    /// Whether the last attempt to free Metaspace is logged as "Last ditch collection".
    pub names_last_ditch: bool,
    /// Whether it logs with `-Xlog` in place of `-XX:+PrintGCDetails`.
    pub has_unified_logging: bool,
    /// Whether its log gives Eden and the survivor space apart, and capacities before a pause.
    pub logs_each_space: bool,
    /// What G1 adds to the name of such a pause in a unified log. Without one, it logs a line "To-space exhausted".
    pub evacuation_failure_marker: Option<&'static str>,
    /// Whether the title of a logged age table repeats the threshold.
    pub titles_ages_with_threshold: bool,
    /// Whether a thread refreshes the counters of Serial's and Parallel's spaces between collections.
    pub samples_spaces: bool,
    /// See [`Layout`](super::Layout).
    pub fills_inherited_gaps: bool,
    pub packs_array_base: bool,
    /// Whether class pointers widen when references do.
    pub class_pointers_follow_oops: bool,
}

const JDK8: Release = Release {
    startup: StartupRules::JDK8,
    generational: GenerationalRules::JDK8,
    low_pause: LowPauseRules::JDK11,
    g1: G1Rules::JDK8,
    drops_unused_outer: false,
    compact_strings: false,
    helpful_null_messages: false,
    detailed_direct_memory_message: false,
    detailed_exception_messages: false,
    metaspace_at_start: Bytes::kib(2_600),
    names_last_ditch: true,
    has_unified_logging: false,
    logs_each_space: false,
    evacuation_failure_marker: None,
    titles_ages_with_threshold: true,
    samples_spaces: true,
    fills_inherited_gaps: false,
    packs_array_base: false,
    class_pointers_follow_oops: true,
};

const JDK11: Release = Release {
    startup: StartupRules::JDK11,
    generational: GenerationalRules::JDK11,
    g1: G1Rules::JDK11,
    compact_strings: true,
    detailed_exception_messages: true,
    metaspace_at_start: Bytes::kib(3_900),
    names_last_ditch: false,
    has_unified_logging: true,
    ..JDK8
};

const JDK17: Release = Release {
    startup: StartupRules::JDK17,
    generational: GenerationalRules::JDK17,
    low_pause: LowPauseRules::JDK17,
    g1: G1Rules::JDK17,
    helpful_null_messages: true,
    detailed_direct_memory_message: true,
    metaspace_at_start: Bytes::kib(130),
    logs_each_space: true,
    fills_inherited_gaps: true,
    class_pointers_follow_oops: false,
    ..JDK11
};

const JDK21: Release = Release {
    startup: StartupRules::JDK21,
    generational: GenerationalRules::JDK21,
    g1: G1Rules::JDK21,
    drops_unused_outer: true,
    evacuation_failure_marker: Some(" (Evacuation Failure)"),
    ..JDK17
};

const JDK25: Release = Release {
    startup: StartupRules::JDK25,
    generational: GenerationalRules::JDK25,
    low_pause: LowPauseRules::JDK25,
    g1: G1Rules::JDK25,
    packs_array_base: true,
    evacuation_failure_marker: Some(" (Evacuation Failure: Allocation)"),
    titles_ages_with_threshold: false,
    samples_spaces: false,
    ..JDK21
};
