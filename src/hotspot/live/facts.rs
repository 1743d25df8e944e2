//! What stays the same while a JVM runs, and how its collector's counters are to be read.

use super::Counters;
use crate::jvm::{Collector, Jdk};
use crate::units::{Bytes, WallClock};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    pub pid: u32,
    /// The main class, module or jar, without its arguments.
    pub main: String,
    pub jdk: Option<u32>,
    /// Such as `17.0.9` or `1.8.0_392`.
    pub version: String,
    /// Only the `-X` options. Properties and agents' options often hold passwords, and a session gets passed around.
    pub flags: String,
    pub heap_max: Option<Bytes>,
    /// When uptime was zero, in UTC.
    pub started: Option<WallClock>,
    pub scheme: Scheme,
}

/// Collectors publish different things under the same names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scheme {
    Serial,
    Parallel,
    Cms,
    /// Up to JDK 10, one counter holds both full collections and the pauses of cycles.
    EarlyCms,
    G1,
    /// Up to JDK 10, remark and cleanup are not counted.
    EarlyG1,
    Zgc,
    GenerationalZgc,
    Shenandoah,
    /// Such as Epsilon.
    #[default]
    Other,
}

/// Something that the counters do not tell, or tell otherwise than `jstat` suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Caveat {
    NoAges,
    CyclesAmongFull,
    MixedAmongYoung,
    NoCyclePauses,
    PausesOnly,
    SharedCapacity,
    Safepoints,
    LevelsAtCollections,
}

impl Facts {
    pub fn read(pid: u32, counters: &Counters) -> Self {
        let text = |name| counters.text(name).unwrap_or_default();
        let version = text("java.property.java.version");
        let scheme = Scheme::of(counters);
        // A flags file gives its options without the prefix.
        let from_file =
            text("java.rt.vmFlags").split_whitespace().map(|flag| format!("-XX:{flag} ")).collect::<String>();
        let options = from_file + &text("java.rt.vmArgs");
        let is_kept = |option: &&str| option.starts_with("-X") && !option.starts_with("-Xrun");
        let begin = counters.number("sun.rt.createVmBeginTime");
        Self {
            pid,
            main: text("sun.rt.javaCommand").split(' ').next().unwrap_or_default().to_owned(),
            jdk: Jdk::number_in(&version),
            flags: options.split(' ').filter(is_kept).collect::<Vec<_>>().join(" "),
            heap_max: scheme.heap_max(counters),
            started: begin.map(|millis| WallClock { unix_millis: millis.cast_signed(), offset_minutes: 0 }),
            version,
            scheme,
        }
    }

    pub fn collector(&self) -> Option<Collector> {
        Some(match self.scheme {
            Scheme::Serial => Collector::Serial,
            Scheme::Parallel => Collector::Parallel,
            Scheme::Cms | Scheme::EarlyCms => Collector::Cms,
            Scheme::G1 | Scheme::EarlyG1 => Collector::G1,
            Scheme::Zgc | Scheme::GenerationalZgc => Collector::Zgc,
            Scheme::Shenandoah => Collector::Shenandoah,
            Scheme::Other => return None,
        })
    }

    /// What a person should know before trusting the plots.
    pub fn caveats(&self) -> Vec<Caveat> {
        use Caveat::*;
        let is_unsampled = self.jdk.and_then(Jdk::nearest).is_some_and(|jdk| !jdk.release().samples_spaces);
        match self.scheme {
            Scheme::Serial if is_unsampled => vec![LevelsAtCollections],
            Scheme::Parallel if is_unsampled => vec![NoAges, LevelsAtCollections],
            Scheme::Parallel => vec![NoAges],
            Scheme::EarlyCms => vec![CyclesAmongFull],
            Scheme::G1 => vec![MixedAmongYoung],
            Scheme::EarlyG1 => vec![MixedAmongYoung, NoCyclePauses],
            Scheme::Zgc => vec![PausesOnly],
            Scheme::GenerationalZgc => vec![PausesOnly, SharedCapacity],
            Scheme::Shenandoah => vec![Safepoints],
            Scheme::Serial | Scheme::Cms | Scheme::Other => vec![],
        }
    }
}

impl Scheme {
    fn of(counters: &Counters) -> Self {
        let [young, old, cycle] = [0, 1, 2].map(|index| counters.text(&format!("sun.gc.collector.{index}.name")));
        let policy = counters.text("sun.gc.policy.name").unwrap_or_default();
        match (policy.as_str(), old.as_deref(), cycle.as_deref()) {
            ("GarbageFirst", _, Some(_)) => Self::G1,
            ("GarbageFirst", _, None) => Self::EarlyG1,
            (_, Some("CMS"), Some(_)) => Self::Cms,
            (_, Some("CMS"), None) => Self::EarlyCms,
            ("ParScav:MSC", ..) => Self::Parallel,
            ("Copy:MSC" | "ParNew:MSC", ..) => Self::Serial,
            (_, Some(name), _) if name.starts_with("Shenandoah") => Self::Shenandoah,
            (_, None, Some(_)) if young.is_some() => Self::GenerationalZgc,
            (_, None, Some(_)) => Self::Zgc,
            _ => Self::Other,
        }
    }

    /// Whether it has an Eden and two survivor spaces.
    pub(super) fn has_survivors(self) -> bool {
        self.has_fixed_generations() || matches!(self, Self::G1 | Self::EarlyG1)
    }

    /// Elsewhere, each generation may grow to the whole heap.
    pub(super) fn has_fixed_generations(self) -> bool {
        matches!(self, Self::Serial | Self::Parallel | Self::Cms | Self::EarlyCms)
    }

    fn heap_max(self, counters: &Counters) -> Option<Bytes> {
        let most = |generation: u8| counters.number(&format!("sun.gc.generation.{generation}.maxCapacity"));
        let young = if self.has_fixed_generations() { most(0)? } else { 0 };
        Some(unpadded(young + most(1)?))
    }
}

/// G1 adds a word to each capacity, so that `jstat` never divides by zero.
pub(super) fn unpadded(capacity: u64) -> Bytes {
    Bytes::new(capacity).align_down(Bytes::kib(1))
}
