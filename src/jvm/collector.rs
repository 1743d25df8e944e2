//! HotSpot's collectors, as a command line names them.

use super::{Flag, Jdk};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum Collector {
    Serial,
    Parallel,
    Cms,
    G1,
    Zgc,
    Shenandoah,
}

impl Collector {
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        self.facts().1
    }

    /// The switch that selects it.
    pub fn flag(self) -> Flag {
        self.facts().2
    }

    fn facts(self) -> (&'static str, &'static str, Flag) {
        match self {
            Self::Serial => ("Serial", "serial", Flag::UseSerialGC),
            Self::Parallel => ("Parallel", "parallel", Flag::UseParallelGC),
            Self::Cms => ("CMS", "cms", Flag::UseConcMarkSweepGC),
            Self::G1 => ("G1", "g1", Flag::UseG1GC),
            Self::Zgc => ("ZGC", "zgc", Flag::UseZGC),
            Self::Shenandoah => ("Shenandoah", "shenandoah", Flag::UseShenandoahGC),
        }
    }

    /// Whether it moves objects beside the program, so that its pauses free nothing.
    pub fn is_low_pause(self) -> bool {
        match self {
            Self::Serial | Self::Parallel | Self::Cms | Self::G1 => false,
            Self::Zgc | Self::Shenandoah => true,
        }
    }

    /// Whether it has one Eden and two survivor spaces, whose room Old cannot take over.
    pub fn has_fixed_generations(self) -> bool {
        match self {
            Self::Serial | Self::Parallel | Self::Cms => true,
            Self::G1 | Self::Zgc | Self::Shenandoah => false,
        }
    }

    pub fn is_in(self, jdk: Jdk) -> bool {
        self.flag().exists_in(jdk)
    }
}
