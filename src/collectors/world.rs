//! What a collector works on, and where its pauses are written down.

use super::Allocation;
use super::costs::{Cost, Work};
use crate::heap::{AreaId, Cleared, Heap, Order, Ref, SoftPolicy};
use crate::timeline::{Ages, Cause, CycleStep, Occupancy, Pause, PauseKind, Reason, Sample, Timeline};
use crate::units::{Bytes, Time};

pub struct World<'a> {
    pub heap: &'a mut Heap,
    /// Lists the roots of the stopped program.
    pub roots: &'a dyn Fn(&mut Vec<Ref>),
    pub now: Time,
    pub line: Option<u32>,
    /// The length of all pauses so far.
    pub paused: &'a mut Time,
    pub timeline: &'a mut Timeline,
}

/// A pause that is under way.
pub struct Report {
    pub kind: PauseKind,
    pub cause: Cause,
    pub step: Option<CycleStep>,
    pub before: Occupancy,
    pub length: Time,
    pub cpu: Time,
    pub promoted: Bytes,
    pub reasons: Vec<Reason>,
}

impl Report {
    pub fn new(kind: PauseKind, cause: Cause, before: Occupancy, trigger: &[Reason]) -> Self {
        let (length, cpu, promoted) = Default::default();
        // Most pauses have about this many, and growing the list would waste room in a long timeline.
        let mut reasons = Vec::with_capacity(4);
        reasons.extend_from_slice(trigger);
        Self { kind, cause, step: None, before, length, cpu, promoted, reasons }
    }

    pub(super) fn spend(&mut self, cost: Cost, work: Work) {
        self.length += cost.of(work);
        self.cpu += cost.cpu(work);
    }

    pub fn tell_if(&mut self, applies: bool, reason: Reason) {
        if applies {
            self.reasons.push(reason);
        }
    }
}

impl World<'_> {
    pub fn uptime(&self) -> Time {
        self.now + *self.paused
    }

    pub(super) fn list_roots(&self) -> Vec<Ref> {
        let mut roots = Vec::new();
        (self.roots)(&mut roots);
        roots
    }

    /// For a collection that has traced the whole heap.
    pub(super) fn unload_classes(&mut self, report: &mut Report) {
        let from = self.heap.metaspace.threshold;
        let (bytes, to) = (self.heap.unload_classes(self.now), self.heap.metaspace.threshold);
        report.tell_if(!bytes.is_zero(), Reason::UnloadedClasses { bytes });
        report.tell_if(from != to, Reason::MetaspaceThresholdMoved { from, to });
    }

    pub(super) fn sample(&mut self, occupancy: Occupancy) {
        let sample = Sample { at: self.now, occupancy };
        if self.timeline.samples.last() != Some(&sample) {
            self.timeline.samples.push(sample);
        }
    }

    /// In an object's story, what `work` does beside the program belongs to the pause that was `back` pauses ago.
    pub(super) fn as_part_of_pause<T>(&mut self, back: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        self.heap.observer.iter_mut().for_each(|observer| observer.pauses -= back);
        let was_beside = self.heap.with_journal(|journal, _, _| std::mem::replace(&mut journal.is_beside, true));
        let result = work(self);
        self.heap.with_journal(|journal, _, _| journal.end_beside(was_beside == Some(true)));
        self.heap.observer.iter_mut().for_each(|observer| observer.pauses += back);
        result
    }

    pub(super) fn record(&mut self, report: Report, after: Occupancy, ages: Option<Ages>) {
        let Report { kind, cause, step, before, length, cpu, promoted, reasons } = report;
        self.sample(before);
        self.timeline.samples.push(Sample { at: self.now, occupancy: after });
        self.timeline.pauses.push(Pause {
            at: self.now,
            uptime: self.uptime(),
            length,
            kind,
            cause,
            step,
            cpu: Some(cpu),
            before,
            after,
            promoted: Some(promoted),
            ages: ages.map(Box::new),
            line: self.line,
            reasons,
        });
        *self.paused += length;
        self.heap.set_soft_clock(self.uptime());
        self.heap.observe_pause_end(self.timeline.phases.len());
    }

    /// The answer when the last collection has left no room for `request`.
    pub(super) fn refuse(&mut self, request: Bytes) -> Allocation {
        self.add_reason(Reason::OutOfMemory { request });
        Allocation::Refused("Java heap space")
    }

    /// The trace of a full collection: frees all that is dead in `areas`, and moves nothing.
    pub(super) fn trace_whole(&mut self, areas: &[AreaId], soft: SoftPolicy) -> (Work, Cleared) {
        let (roots, heap, mut work) = (self.list_roots(), &mut *self.heap, Work::default());
        let count = &mut |heap: &mut Heap, block| work.count(heap, block);
        let mut marking = heap.condemn(areas, Order::DepthFirst, soft);
        marking.reach_roots(heap, &roots, count);
        marking.mark_cohorts(heap, areas, self.now, count);
        let cleared = marking.process_references(heap, count);
        heap.sweep(&marking, areas);
        (work, cleared)
    }

    /// Adds what turned out after the last pause had ended.
    pub(super) fn add_reason(&mut self, reason: Reason) {
        if let Some(pause) = self.timeline.pauses.last_mut() {
            pause.reasons.push(reason);
        }
    }
}
