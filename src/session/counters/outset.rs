//! What a source's counters read when its timeline begins, and what it cannot tell.

use super::Work;
use crate::hotspot::live::{self, Recording, Scheme};
use crate::hotspot::log::GcLog;
use crate::jvm::Collector;
use crate::session::RealRun;
use crate::timeline::Ages;
use crate::tuning::lacks_pauses;
use crate::units::Time;

/// Something that the model knows and a real source may not.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    YoungCount,
    FullCount,
    Pauses,
    Times,
    Ages,
    Metaspace,
    /// A log does not say whether S0 or S1 is in use.
    WhichSurvivor,
    /// An early CMS has one counter for full collections and the pauses of cycles.
    CyclesApart,
}

/// A JVM may have been running long before it was watched. The default is the model's.
#[derive(Default)]
pub struct Outset {
    pub(super) uptime: Time,
    pub(super) young: Work,
    pub(super) full: Work,
    pub(super) concurrent: Work,
    pub(super) ages: Option<Ages>,
    gaps: Vec<Gap>,
}

impl Outset {
    pub fn of(real: &RealRun, index: usize) -> Self {
        let run = real.run(index);
        let outset = real.recording().map_or_else(|| Self::of_log(run), |recording| Self::of_recording(recording));
        Self { uptime: run.begins, ..outset }
    }

    pub fn lacks(&self, gap: Gap) -> bool {
        self.gaps.contains(&gap)
    }

    fn of_log(run: &GcLog) -> Self {
        let pauses = &run.timeline.pauses;
        Self::lacking(&[
            (Gap::YoungCount, run.collector.is_some_and(Collector::is_low_pause)),
            (Gap::FullCount, lacks_pauses(run)),
            (Gap::Pauses, lacks_pauses(run)),
            (Gap::Times, !run.has_times),
            (Gap::Ages, pauses.iter().all(|pause| pause.ages.is_none())),
            (Gap::Metaspace, pauses.iter().all(|pause| pause.after.metaspace.is_none())),
            (Gap::WhichSurvivor, true),
        ])
    }

    fn of_recording(recording: &Recording) -> Self {
        let (Some(first), scheme) = (recording.snapshots().next(), recording.facts().scheme) else {
            return Self::default();
        };
        let work = |work: Option<live::Work>| {
            work.map_or_else(Work::default, |work| Work { count: work.count as usize, time: work.time })
        };
        let lacking = Self::lacking(&[
            (Gap::YoungCount, first.young.is_none()),
            (Gap::FullCount, first.full.is_none()),
            (Gap::Ages, first.ages.is_none() && first.occupancy.eden.is_some()),
            (Gap::CyclesApart, scheme == Scheme::EarlyCms),
        ]);
        Self {
            young: work(first.young),
            full: work(first.full),
            // There is no telling which of the earlier safepoints were Shenandoah's.
            concurrent: work(first.other.filter(|_| scheme != Scheme::Shenandoah)),
            ages: first.ages.filter(|_| work(first.young).count > 0),
            ..lacking
        }
    }

    fn lacking(gaps: &[(Gap, bool)]) -> Self {
        Self { gaps: gaps.iter().filter(|(_, applies)| *applies).map(|&(gap, _)| gap).collect(), ..Self::default() }
    }
}
