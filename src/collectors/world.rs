//! What a collector works on, and where its pauses are written down.

use crate::heap::{Heap, Ref};
use crate::timeline::{Ages, Cause, Occupancy, Pause, PauseKind, Reason, Sample, Timeline};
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
    pub before: Occupancy,
    pub length: Time,
    pub promoted: Bytes,
    pub reasons: Vec<Reason>,
}

impl Report {
    pub fn new(kind: PauseKind, cause: Cause, before: Occupancy, trigger: &[Reason]) -> Self {
        Self { kind, cause, before, length: Time::ZERO, promoted: Bytes::ZERO, reasons: trigger.to_vec() }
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

    pub(super) fn record(&mut self, report: Report, after: Occupancy, ages: Option<Ages>) {
        let Report { kind, cause, before, length, promoted, reasons } = report;
        self.timeline.samples.extend([before, after].map(|occupancy| Sample { at: self.now, occupancy }));
        self.timeline.pauses.push(Pause {
            at: self.now,
            uptime: self.uptime(),
            length,
            kind,
            cause,
            before,
            after,
            promoted: Some(promoted),
            ages: ages.map(Box::new),
            line: self.line,
            reasons,
        });
        *self.paused += length;
        self.heap.set_soft_clock(self.uptime());
        if let Some(observer) = &mut self.heap.observer {
            observer.pauses += 1;
        }
    }

    /// Adds what turned out after the last pause had ended.
    pub(super) fn add_reason(&mut self, reason: Reason) {
        if let Some(pause) = self.timeline.pauses.last_mut() {
            pause.reasons.push(reason);
        }
    }
}
