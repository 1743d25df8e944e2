//! The seven phases of a cycle, on the clock.

use super::Cms;
use super::initiating::next_poll;
use super::tracing::Tracing;
use crate::collectors::World;
use crate::collectors::costs::{CMS_TABLES, Cost, Work};
use crate::collectors::world::Report;
use crate::jvm::{Flag, Settings};
use crate::timeline::{Cause, CycleStep, PauseKind, Phase, PhaseKind, PrecleanEnd, Reason};
use crate::units::{Bytes, Time};

/// The program runs on after this many objects have been marked.
const SLICE: u64 = 1024;
/// `CMSAbortablePrecleanWaitMillis`.
const POLL: Time = Time::from_millis(100);
/// `CMSScheduleRemarkSamplingRatio`.
const SAMPLING_RATIO: u64 = 5;

/// The flags that time the phases.
#[derive(Clone)]
pub struct Schedule {
    tables: Cost,
    least_eden: Bytes,
    eden_percent: u64,
    longest_wait: Time,
    scavenges_before_remark: bool,
}

impl Schedule {
    pub fn new(settings: &Settings) -> Self {
        Self {
            tables: CMS_TABLES.concurrent(settings, 1),
            least_eden: settings.size(Flag::CMSScheduleRemarkEdenSizeThreshold),
            eden_percent: settings.number(Flag::CMSScheduleRemarkEdenPenetration).min(100),
            longest_wait: Time::from_millis(settings.number(Flag::CMSMaxAbortablePrecleanTime)),
            scavenges_before_remark: settings.is_on(Flag::CMSScavengeBeforeRemark),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cycle {
    pub phase: PhaseKind,
    /// When the work in hand is done.
    pub due: Time,
    /// `None` once the phase is on record.
    phase_began: Option<Time>,
    cpu: Time,
    began: Time,
    used_at_start: Bytes,
    /// Eden has been nearly empty since precleaning began, so its filling tells how far off the next collection is.
    is_sampling: bool,
    preclean_end: PrecleanEnd,
    young_in_phase: usize,
}

impl Cycle {
    fn work(&mut self, now: Time, cost: Cost, work: Work) {
        (self.due, self.cpu) = (now + cost.of(work), self.cpu + cost.cpu(work));
    }

    pub fn young_ended(&mut self, now: Time) {
        if self.phase == PhaseKind::AbortablePreclean && self.preclean_end == PrecleanEnd::EdenFilled {
            self.due = now;
        }
        self.is_sampling = true;
        self.young_in_phase += 1;
    }

    pub fn record_phase(&mut self, world: &mut World) {
        if let Some(start) = self.phase_began.take() {
            world.timeline.phases.push(Phase { kind: self.phase, start, end: world.now, cpu: Some(self.cpu) });
        }
    }

    fn enter(&mut self, phase: PhaseKind, now: Time) {
        (self.phase, self.phase_began, self.cpu, self.young_in_phase) = (phase, Some(now), Time::ZERO, 0);
    }
}

impl Cms {
    /// Initial Mark.
    pub(super) fn start_cycle(&mut self, world: &mut World, reason: Reason) {
        if world.heap.lost_object().is_some() {
            return;
        }
        let (mut report, young) = self.stop(world, CycleStep::InitialMark, reason);
        let (spaces, old) = (&mut self.serial.spaces, &mut self.serial.old);
        old.initiating.satisfy();
        let cohorts = Tracing::start(spaces, world);
        report.reasons.push(Reason::MarkedRoots { young: young.bytes });
        report.spend(old.tracing.initial_mark, young);
        spaces.finish(world, report);

        let (now, area) = (world.now, world.heap.area(spaces.old));
        let cycle = old.cycle.insert(Cycle {
            phase: PhaseKind::Mark,
            due: now,
            phase_began: Some(now),
            cpu: Time::ZERO,
            began: now,
            used_at_start: area.used(),
            is_sampling: false,
            preclean_end: PrecleanEnd::Skipped,
            young_in_phase: 0,
        });
        cycle.work(now, old.tracing.mark, Work { span: area.capacity, ..cohorts });
        self.switch_barrier(world);
    }

    /// Begins one of the two pauses, and tells what it must scan of the young generation. The thread keeps its TLAB.
    fn stop(&mut self, world: &mut World, step: CycleStep, reason: Reason) -> (Report, Work) {
        let spaces = &self.serial.spaces;
        spaces.tlab.end_loan(world.heap);
        let cause = if step == CycleStep::Remark { Cause::CmsFinalRemark } else { Cause::CmsInitialMark };
        let report = Report::new(PauseKind::Other, cause, spaces.occupancy(world.heap), &[reason]);
        (Report { step: Some(step), ..report }, Work::of_all(world.heap, &spaces.young()))
    }

    /// Goes on from work that is done to the next.
    pub(super) fn step(&mut self, world: &mut World) {
        let Some(mut cycle) = self.serial.old.cycle else { return };
        let (now, span) = (world.now, world.heap.area(self.serial.spaces.old).capacity);
        if cycle.phase == PhaseKind::Mark {
            let slice = world.as_part_of_pause(0, |world| Tracing::advance(world.heap, SLICE));
            if slice.objects > 0 {
                cycle.work(now, self.serial.old.tracing.mark, slice);
                self.serial.old.cycle = Some(cycle);
                return;
            }
        }
        cycle.record_phase(world);
        let mut eden = self.serial.spaces.occupancy(world.heap).eden.unwrap_or_default();
        if let Some(tlab) = self.serial.spaces.tlab.size().filter(|_| world.heap.streams) {
            // HotSpot counts a whole TLAB as used, and that decides here, just after a young collection.
            eden.used = eden.used.align_up(tlab);
        }
        match cycle.phase {
            PhaseKind::Mark if self.barrier.is_some() => return self.remark(world, cycle),
            PhaseKind::Mark => {
                cycle.enter(PhaseKind::Preclean, now);
                cycle.is_sampling = eden.used < eden.capacity * self.schedule.eden_percent / 100 / SAMPLING_RATIO;
                cycle.work(now, self.schedule.tables, Work { span, ..Work::default() });
            }
            PhaseKind::Preclean if eden.used > self.schedule.least_eden => {
                cycle.enter(PhaseKind::AbortablePreclean, now);
                (cycle.due, cycle.preclean_end) = (now + self.schedule.longest_wait, PrecleanEnd::TimedOut);
            }
            PhaseKind::Preclean | PhaseKind::AbortablePreclean => return self.remark(world, cycle),
            PhaseKind::Sweep => {
                self.sweep(world, &cycle);
                cycle.enter(PhaseKind::Reset, now);
                cycle.work(now, self.schedule.tables, Work { span, ..Work::default() });
            }
            _ => {
                self.serial.old.cycle = None;
                return self.serial.old.initiating.cycle_ended(cycle.began, now);
            }
        }
        self.serial.old.cycle = Some(cycle);
    }

    /// Abortable Preclean puts the remark half-way between two young collections, so that the pauses do not add up.
    pub(super) fn watch_eden(&mut self, world: &mut World, request: Bytes) {
        let (spaces, expected) = (&self.serial.spaces, self.serial.expected_promotion());
        let is_waiting = |cycle: &&mut Cycle| cycle.phase == PhaseKind::AbortablePreclean && cycle.due > world.now;
        let Some(cycle) = self.serial.old.cycle.as_mut().filter(is_waiting) else { return };
        let eden = spaces.occupancy(world.heap).eden.unwrap_or_default();
        let mark = eden.capacity * self.schedule.eden_percent / 100;
        if spaces.promotion_at_risk(world.heap, expected).is_some() {
            (cycle.due, cycle.preclean_end) = (world.now, PrecleanEnd::PromotionAtRisk);
        } else if cycle.is_sampling && eden.used + request >= mark {
            // The thread sees it when it next wakes, and sleeps once more before it acts, unless a collection wakes it.
            let seen = next_poll(cycle.phase_began.unwrap_or(world.now), POLL, world.now);
            (cycle.due, cycle.preclean_end) = (cycle.due.min(seen + POLL), PrecleanEnd::EdenFilled);
        } else if cycle.is_sampling && world.heap.streams {
            world.heap.shorten_loan(spaces.eden, mark);
        }
    }

    fn remark(&mut self, world: &mut World, mut cycle: Cycle) {
        // Precleaning has dealt with what the program changed up to now.
        world.as_part_of_pause(0, |world| Tracing::advance(world.heap, u64::MAX));
        if self.schedule.scavenges_before_remark {
            self.serial.old.cycle = Some(cycle);
            self.serial.collect_young(world, Cause::CmsFinalRemark, Reason::YoungBeforeRemark);
            if self.serial.old.cycle.is_none() {
                return;
            }
        }
        let (mut report, young) = self.stop(world, CycleStep::Remark, Reason::PrecleanEnded(cycle.preclean_end));
        if !self.audit(world, &mut report) {
            self.serial.old.cycle = None;
            report.spend(self.serial.old.tracing.remark, young);
            return self.serial.spaces.finish(world, report);
        }
        let (spaces, old) = (&mut self.serial.spaces, &mut self.serial.old);
        report.reasons.push(Reason::Remarked { young: young.bytes, threads: old.tracing.remark.threads() });
        let late = old.tracing.finish(spaces, world, &mut report);
        let span = world.heap.area(spaces.old).capacity;
        report.spend(old.tracing.remark, Work { objects: young.objects + late.objects, span, ..young });
        spaces.finish(world, report);

        cycle.enter(PhaseKind::Sweep, world.now);
        cycle.work(world.now, old.tracing.sweep, Work::of_all(world.heap, &[spaces.old]));
        old.cycle = Some(cycle);
    }

    /// All is freed as the phase ends. What came of it is told with the remark, the last pause of the cycle.
    fn sweep(&mut self, world: &mut World, cycle: &Cycle) {
        let (spaces, old) = (&self.serial.spaces, &mut self.serial.old);
        spaces.tlab.end_loan(world.heap);
        world.sample(spaces.occupancy(world.heap));
        let arrived = world.heap.area(spaces.old).used() - cycle.used_at_start;
        let pauses_since = cycle.young_in_phase + 1;
        let (freed, resized) = world.as_part_of_pause(pauses_since, |world| old.tracing.sweep(spaces, world));
        world.sample(spaces.occupancy(world.heap));
        old.full_since_cycle = 0;

        let area = world.heap.area(spaces.old);
        let (free, largest) = (area.usage().free(), world.heap.largest_chunk(spaces.old, area.capacity));
        if let Some(remark) = world.timeline.pauses.iter_mut().nth_back(cycle.young_in_phase) {
            remark.reasons.push(Reason::Swept { freed, free, largest });
            remark.reasons.extend((!arrived.is_zero()).then_some(Reason::FloatingGarbage { arrived }));
            remark.reasons.extend(resized);
        }
    }
}
