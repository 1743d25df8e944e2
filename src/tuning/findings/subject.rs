//! A timeline, with whatever is known of the JVM behind it.

use crate::hotspot::log::GcLog;
use crate::jvm::{self, Collector, CommandLine, Flag, Jdk, Machine, Origin, Settings};
use crate::simulation::{Outcome, Run};
use crate::timeline::{Cause, Pause, PauseKind, Timeline};
use crate::units::{Bytes, Time};

const FILLING: Time = Time::from_secs(2);

pub struct Subject<'a> {
    pub timeline: &'a Timeline,
    pub(super) survey: Survey,
    pub(super) collector: Option<Collector>,
    /// The release whose flags a remedy uses.
    pub(super) jdk: Jdk,
    /// Only where it is known, and so are `settings`.
    pub(super) flags: Option<&'a str>,
    pub(super) settings: Option<Settings>,
    /// Otherwise the settings are those of a neighbouring release.
    pub(super) is_jdk_exact: bool,
    /// `-Xmx`, or failing that the most that was committed.
    pub(super) heap_limit: Bytes,
    pub(super) is_limit_known: bool,
    pub(super) has_times: bool,
    /// A heap that grows for less long than this is only being filled.
    pub(super) filling: Time,
    pub(super) is_real: bool,
    /// When an `OutOfMemoryError` ended the run, and its message.
    pub(super) out_of_memory: Option<(Time, &'a str)>,
}

/// What many rules ask of the pauses. A long log has too many for each rule to go through them all.
#[derive(Default)]
pub(super) struct Survey {
    /// The indices of all but the young collections that a full Eden began, and of which no more is told.
    pub unusual: Vec<usize>,
    paused: Time,
    most_committed: Bytes,
}

impl Survey {
    fn of(timeline: &Timeline) -> Self {
        let mut survey = Self::default();
        for (index, pause) in timeline.pauses.iter().enumerate() {
            let is_routine = (pause.kind, pause.step) == (PauseKind::Young, None)
                && matches!(pause.cause, Cause::AllocationFailure | Cause::G1Evacuation)
                && pause.reasons.is_empty();
            survey.unusual.extend((!is_routine).then_some(index));
            survey.paused += pause.length;
            survey.most_committed = survey.most_committed.max(pause.after.heap.capacity);
        }
        survey
    }
}

impl<'a> Subject<'a> {
    pub fn of_run(run: &'a Run) -> Self {
        Self {
            timeline: &run.timeline,
            survey: Survey::of(&run.timeline),
            collector: Some(run.settings.collector),
            jdk: run.settings.jdk,
            flags: Some(&run.inputs.flags),
            settings: Some(run.settings.clone()),
            is_jdk_exact: true,
            heap_limit: run.settings.heap.max,
            is_limit_known: true,
            has_times: true,
            filling: run.inputs.source.workload().map_or(Time::ZERO, |workload| {
                FILLING + Time::from_secs(1).scaled(workload.resident.share_of(Bytes::gib(1)))
            }),
            is_real: false,
            out_of_memory: match &run.outcome {
                Outcome::OutOfMemory { message } => Some((run.timeline.end, message)),
                _ => None,
            },
        }
    }

    /// Of a log, or of a recording.
    pub fn of_real(run: &'a GcLog) -> Self {
        let timeline = &run.timeline;
        let unnamed = if run.collector == Some(Collector::Cms) { Jdk::V8 } else { Jdk::V11 };
        let jdk = run.jdk.map_or(unnamed, |number| Jdk::nearest(number).unwrap_or(Jdk::V8));
        let machine = Machine { cpus: timeline.cpus.unwrap_or(Machine::default().cpus), ..Machine::default() };
        let settings =
            run.flags.as_deref().and_then(|flags| jvm::resolve(&CommandLine::parse(flags), jdk, machine).ok());
        // The default collector depends on a machine that is not known.
        let settings = settings.filter(|settings| Some(settings.collector) == run.collector);
        let survey = Survey::of(timeline);
        let sampled = timeline.samples.iter().map(|sample| sample.occupancy.heap.capacity);
        let heap_limit = run.heap_max.unwrap_or_else(|| sampled.fold(survey.most_committed, Bytes::max));
        Self {
            timeline,
            survey,
            collector: run.collector,
            jdk,
            flags: run.flags.as_deref(),
            settings,
            is_jdk_exact: run.jdk == Some(jdk.number()),
            heap_limit,
            is_limit_known: run.heap_max.is_some(),
            has_times: run.has_times,
            filling: FILLING,
            is_real: true,
            out_of_memory: None,
        }
    }

    pub(super) fn is(&self, collector: Collector) -> bool {
        self.collector == Some(collector)
    }

    pub(super) fn is_low_pause(&self) -> bool {
        self.collector.is_some_and(Collector::is_low_pause)
    }

    pub(super) fn has_fixed_generations(&self) -> bool {
        self.collector.is_none_or(Collector::has_fixed_generations)
    }

    /// The value of a flag that is known to be on the command line.
    pub(super) fn given(&self, flag: Flag) -> Option<u64> {
        let settings = self.settings.as_ref()?;
        (settings.origin(flag) == Origin::User).then(|| settings.number(flag))
    }

    pub(super) fn has_run_out_of(&self, words: &[&str]) -> bool {
        self.out_of_memory.is_some_and(|(_, message)| words.iter().any(|word| message.contains(word)))
    }

    pub(super) fn has_run_out_of_heap(&self) -> bool {
        self.has_run_out_of(&["heap space", "overhead limit"])
    }

    /// What long-lived data may take up once the heap has grown to its limit.
    pub(super) fn old_room(&self) -> Bytes {
        let share = |pause: &Pause| Some(pause.after.old?.capacity.share_of(pause.after.heap.capacity));
        let logged = || self.timeline.pauses.iter().rev().find_map(share).filter(|&share| share > 0.0);
        match self.settings.as_ref().and_then(|settings| settings.generations) {
            _ if !self.has_fixed_generations() => self.heap_limit,
            Some(sizes) => self.heap_limit.scaled(sizes.old_max.share_of(sizes.old_max + sizes.young_max)),
            None => self.heap_limit.scaled(logged().unwrap_or(2.0 / 3.0)),
        }
    }

    /// The share of the time on the wall that `lost` is.
    pub(super) fn share_of_time(&self, lost: Time) -> f64 {
        let stopped = self.survey.paused + self.timeline.stalls.iter().map(|stall| stall.length).sum();
        if self.has_times { lost.share_of(self.timeline.end + stopped) } else { 0.0 }
    }
}

pub(super) fn is_explicit(cause: Cause) -> bool {
    // JDK 6 and 7 have the shorter name.
    matches!(cause, Cause::SystemGc | Cause::Logged("System"))
}

pub(super) fn is_for_metaspace(cause: Cause) -> bool {
    matches!(cause, Cause::MetadataThreshold | Cause::MetadataClearSoft | Cause::LastDitch)
}

/// Whether the heap's own lack of room began it, and no person, tool or class loader.
pub(super) fn is_forced(cause: Cause) -> bool {
    use Cause::*;
    !is_explicit(cause)
        && !is_for_metaspace(cause)
        && !matches!(cause, Warmup | Timer | Proactive | G1Periodic)
        && !matches!(cause, Logged(name) if !name.starts_with("GCLocker"))
}

pub(super) fn is_forced_full(pause: &Pause) -> bool {
    pause.kind == PauseKind::Full && is_forced(pause.cause)
}
