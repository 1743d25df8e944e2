//! Fits a workload to what a real JVM did, and says how far to trust it. `docs/what-if.md` describes the method.

mod calibration;
mod guess;
mod judge;
mod outline;
mod pace;
mod platform;
mod prediction;
mod rounding;
mod search;
mod simplex;
mod sizes;
mod trace;

pub use prediction::{Prediction, Replayed};

use crate::hotspot::log::GcLog;
use crate::jvm::{Collector, Jdk};
use crate::simulation::{Inputs, Outcome};
use crate::tuning::findings::{self, Kind, Subject};
use crate::units::Bytes;
use crate::workload::{Lifetime, Workload};
use outline::Outline;
use pace::Pace;
use platform::Platform;
use trace::Trace;

/// Fewer leave nothing to tell the start of a run from the rest.
pub const FEWEST_COLLECTIONS: usize = 3;

const MIB: f64 = Bytes::mib(1).get() as f64;

type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// The workload that explains the real run best, with that run's JDK, flags and calibrated machine.
    pub inputs: Inputs,
    /// Other lifetimes that explain it about as well.
    pub alternatives: Vec<Workload>,
    /// What `inputs` give, beside what the JVM did.
    pub replay: Vec<Replayed>,
    pub replay_outcome: Outcome,
    pub doubts: Vec<Doubt>,
}

impl Fit {
    /// The real program may then need more heap than the workload does, so advice must not take any away.
    pub fn may_hide_live_data(&self) -> bool {
        self.doubts.iter().any(|doubt| matches!(doubt, Doubt::NoOldCollection | Doubt::LeakLeftOut))
    }
}

/// Something that the real run left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Doubt {
    JdkAssumed,
    CollectorAssumed,
    FlagsInferred,
    LacksStart,
    /// Nothing shows how much of the old generation is alive.
    NoOldCollection,
    /// Only the whole heap is recorded, so nothing shows how soon objects die.
    NoSurvivors,
    /// The real run has the finding of a leak, and the workload has no leak.
    LeakLeftOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    TooThin(TooThin),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooThin {
    pub lack: Lack,
    pub jdk: Jdk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Times,
    Sizes,
    /// The counters of ZGC and Shenandoah miss what is allocated and freed between two samples.
    Allocation,
    /// With how many there are.
    Collections(usize),
    /// The sizes or the collector are such that no modelled JVM starts with them.
    Setup,
}

/// The flags with which this JDK logs all that a fit can use.
pub fn logging_flags(jdk: Jdk) -> &'static str {
    if jdk.release().has_unified_logging {
        "-Xlog:gc*,gc+age=trace:file=gc.log:uptime,level,tags"
    } else {
        "-Xloggc:gc.log -XX:+PrintGCDetails -XX:+PrintGCTimeStamps -XX:+PrintTenuringDistribution"
    }
}

/// `real` must have its samples. The same run always gives the same fit.
pub fn fit(real: &GcLog, is_cancelled: impl Fn() -> bool + Sync) -> Result<Fit, Unfit> {
    let too_thin = |lack| Unfit::TooThin(TooThin { lack, jdk: platform::jdk_of(real) });
    let pace = Pace::of(&real.timeline, real.begins.is_zero());
    if let Some(lack) = lack_of(real, &pace) {
        return Err(too_thin(lack));
    }
    let platform = Platform::of(real).ok_or(too_thin(Lack::Setup))?;
    let trace = Trace::of(&real.timeline, &pace, 0.0);
    let outline = Outline::of(real, &pace, &trace, &platform.settings);
    let doubts = [
        (real.jdk.is_none(), Doubt::JdkAssumed),
        (real.collector.is_none(), Doubt::CollectorAssumed),
        (!platform.is_recorded, Doubt::FlagsInferred),
        (!real.begins.is_zero(), Doubt::LacksStart),
        (trace.floors.is_empty(), Doubt::NoOldCollection),
        (trace.survivors.is_none(), Doubt::NoSurvivors),
    ];
    let (inputs, alternatives) = search::search(real, &trace, outline, platform, &is_cancelled);
    let run = judge::play(&inputs, &is_cancelled);
    if is_cancelled() {
        return Err(Unfit::Cancelled);
    }
    let run = run.ok_or(too_thin(Lack::Setup))?;
    let leaks = |workload: &Workload| workload.sites.iter().any(|site| site.lifetime == Lifetime::Forever);
    let is_leak_left_out = !inputs.source.workload().is_some_and(leaks)
        && findings::find(&Subject::of_real(real)).iter().any(|finding| finding.kind == Kind::HeapLeak);
    let doubts = [(is_leak_left_out, Doubt::LeakLeftOut)].into_iter().chain(doubts);
    Ok(Fit {
        inputs,
        alternatives,
        replay: prediction::replayed(real, &run.timeline),
        replay_outcome: run.outcome,
        doubts: doubts.filter(|doubt| doubt.0).map(|doubt| doubt.1).collect(),
    })
}

fn is_low_pause(real: &GcLog) -> bool {
    real.collector.is_some_and(Collector::is_low_pause)
}

fn lack_of(real: &GcLog, pace: &Pace) -> Option<Lack> {
    let timeline = &real.timeline;
    let collections = trace::falls(&timeline.samples).count();
    if trace::is_sampled(timeline) && is_low_pause(real) {
        Some(Lack::Allocation)
    } else if timeline.samples.is_empty() && !timeline.pauses.is_empty() {
        Some(Lack::Sizes)
    } else if collections < FEWEST_COLLECTIONS {
        Some(Lack::Collections(collections))
    } else if !real.has_times || timeline.end.is_zero() {
        Some(Lack::Times)
    } else {
        (pace.total() < 1.0).then_some(Lack::Sizes)
    }
}

fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    ratio_of_sums(values.into_iter().map(|value| (value, 1.0)))
}

fn ratio_of_sums(pairs: impl IntoIterator<Item = (f64, f64)>) -> Option<f64> {
    let (part, whole) = pairs.into_iter().fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
    (whole > 0.0).then(|| part / whole)
}

/// The value that `share` of them lie below.
fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> Option<f64> {
    let mut values: Vec<_> = values.into_iter().collect();
    let rank = (values.len().checked_sub(1)? as f64 * share).round() as usize;
    Some(*values.select_nth_unstable_by(rank, f64::total_cmp).1)
}

fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    quantile(values, 0.5)
}

/// On the straight lines between `points`, which are in order, and level beyond their ends.
fn interpolated(points: &[(f64, f64)], at: f64) -> f64 {
    let (before, after) = points.split_at(points.partition_point(|point| point.0 <= at));
    match (before.last(), after.first()) {
        (Some(from), Some(to)) => from.1 + (to.1 - from.1) * (at - from.0) / (to.0 - from.0),
        (from, to) => from.or(to).map_or(0.0, |point| point.1),
    }
}
