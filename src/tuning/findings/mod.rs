//! What is wrong with a run, where that shows, and what to do about it. The rules read only a [`Subject`], so they are
//! the same for the model, a log and a recording.

mod failures;
mod floors;
mod heap;
mod idle;
mod leaks;
mod remedy;
mod subject;
mod triggers;
mod young;

pub use remedy::{Advice, Change, Remedy};
pub use subject::Subject;

use crate::jvm::Note;
use crate::timeline::{Pause, Timeline};
use crate::units::{Bytes, Rate, Time};
use floors::{Floors, Pool};
use std::ops::RangeInclusive;

/// The gravest first. It prints as its key in JSON.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    HeapLeak,
    MetaspaceLeak,
    DirectLeak,
    HeapTooSmall,
    ConcurrentModeFailure,
    PromotionFailure,
    EvacuationFailure,
    Stalls,
    PrematurePromotion,
    YoungTooSmall,
    HumongousChurn,
    MetaspaceCollections,
    ExplicitCollections,
    ResizingChurn,
    IdleFlags,
}

impl Kind {
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn is_leak(self) -> bool {
        matches!(self, Self::HeapLeak | Self::MetaspaceLeak | Self::DirectLeak)
    }

    /// Whether `leak` brings this about sooner or later, whatever the flags.
    fn is_symptom_of(self, leak: Self) -> bool {
        use Kind::*;
        match leak {
            HeapLeak => !self.is_leak() && !matches!(self, MetaspaceCollections | ExplicitCollections | IdleFlags),
            MetaspaceLeak => matches!(self, MetaspaceCollections | ResizingChurn),
            DirectLeak => matches!(self, ExplicitCollections | ResizingChurn),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: Kind,
    pub numbers: Numbers,
    pub evidence: Evidence,
    pub remedy: Remedy,
}

/// A `share` is from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Numbers {
    /// What collections leave behind. There is no `rate` in a log without times, and `left` counts from the end.
    Growth {
        from: Bytes,
        to: Bytes,
        rate: Option<Rate>,
        limit: Option<Bytes>,
        left: Option<Time>,
        /// A real JVM in its first minutes, which may only be warming up.
        is_early: bool,
    },
    /// Between collections that the class library asks for, where direct memory itself is not recorded.
    ShrinkingGaps {
        count: usize,
        first: Time,
        last: Time,
    },
    /// `room` is what long-lived data may take up.
    Crowding {
        live: Bytes,
        room: Bytes,
        collections: usize,
    },
    OutOfMemory {
        at: Time,
        limit: Bytes,
    },
    /// The `share` is of all that left Eden.
    Promotion {
        promoted: Bytes,
        share: f64,
        old_collections: usize,
    },
    /// The `share` is of the time on the wall.
    Frequency {
        eden: Bytes,
        gap: Time,
        share: f64,
    },
    Resizes {
        count: usize,
        least: Bytes,
        most: Bytes,
    },
    /// Pauses or stalls.
    Stops {
        count: usize,
        total: Time,
        longest: Time,
    },
    Notes(Vec<Note>),
}

impl Numbers {
    fn of_stops(lengths: impl IntoIterator<Item = Time>) -> Self {
        let add =
            |(count, total, longest): (usize, Time, Time), length| (count + 1, total + length, longest.max(length));
        let (count, total, longest) = lengths.into_iter().fold(Default::default(), add);
        Self::Stops { count, total, longest }
    }
}

/// Where to look on the plots. Both lists are in order, and the ranges do not overlap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// Indices into the timeline's pauses.
    pub pauses: Vec<usize>,
    pub ranges: Vec<RangeInclusive<Time>>,
}

impl Evidence {
    pub fn of_pauses(pauses: Vec<usize>) -> Self {
        Self { pauses, ranges: Vec::new() }
    }

    pub fn first_pause_in<'a>(&self, timeline: &'a Timeline, range: RangeInclusive<Time>) -> Option<&'a Pause> {
        let is_before = |&index: &usize| timeline.pauses.get(index).is_some_and(|pause| pause.at < *range.start());
        let first = self.pauses.get(self.pauses.partition_point(is_before))?;
        timeline.pauses.get(*first).filter(|pause| range.contains(&pause.at))
    }
}

impl Finding {
    /// One whose numbers are those of the pauses that show it.
    fn of_pauses(kind: Kind, pauses: Vec<usize>, subject: &Subject, remedy: Remedy) -> Self {
        let numbers = Numbers::of_stops(pauses.iter().map(|&index| subject.timeline.pauses[index].length));
        Self { kind, numbers, evidence: Evidence::of_pauses(pauses), remedy }
    }
}

/// In the order of [`Kind`], each kind at most once. A healthy run has none, and a leak hides its symptoms.
pub fn find(subject: &Subject) -> Vec<Finding> {
    // Their flaws are their lesson, and no flag of HotSpot applies.
    if subject.settings.as_ref().is_some_and(|settings| settings.textbook.is_some()) {
        return Vec::new();
    }
    let floors = Floors::of(subject, Pool::Heap);
    let (live, scavenges) = (floors.usual(), young::scavenges(subject));
    let others = [
        heap::too_small(subject, live),
        failures::concurrent_mode(subject, live),
        failures::promotion(subject, live),
        failures::evacuation(subject, live),
        failures::stalls(subject, live),
        young::premature_promotion(subject, &scavenges, &floors),
        young::too_small(subject, &scavenges, &floors),
        triggers::humongous(subject),
        triggers::metaspace(subject),
        triggers::explicit(subject),
        heap::resizing(subject),
        idle::flags(subject),
    ];
    let leaks = leaks::find(subject, &floors);
    let is_symptom = |finding: &Finding| leaks.iter().any(|leak| finding.kind.is_symptom_of(leak.kind));
    let others: Vec<_> = others.into_iter().flatten().filter(|finding| !is_symptom(finding)).collect();
    leaks.into_iter().chain(others).collect()
}

/// Of the pauses that are not routine.
fn indices(subject: &Subject, is_wanted: impl Fn(&Pause) -> bool) -> Vec<usize> {
    subject.survey.unusual.iter().copied().filter(|&index| is_wanted(&subject.timeline.pauses[index])).collect()
}

fn median<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values: Vec<_> = values.into_iter().collect();
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable(middle).1)
}
