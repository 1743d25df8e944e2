//! What ZGC and Shenandoah have in common: they hand out regions, watch how fast those go, and mark and move objects
//! beside the program, which waits only when they fall behind.

mod forecast;
mod schedule;
mod supply;
mod watch;

pub use forecast::{Decaying, RateSampler};
pub use schedule::{Lane, Schedule};
pub use supply::Supply;
pub use watch::{Rule, Watch};

use super::Request;
use super::costs::Work;
use super::regional::SpanId;
use super::world::{Report, World};
use crate::heap::Heap;
use crate::jvm::{Flag, Settings};
use crate::timeline::{Caller, Cause, CycleStep, Occupancy, PauseKind, Reason};
use crate::units::{Bytes, Time};

/// `SoftMaxHeapSize`: the size that the triggers try to stay within.
pub fn soft_max(settings: &Settings) -> Bytes {
    Some(settings.size(Flag::SoftMaxHeapSize))
        .filter(|size| !size.is_zero())
        .unwrap_or(Bytes::MAX)
        .min(settings.heap.max)
}

pub fn share(settings: &Settings, percentage: Flag) -> f64 {
    settings.value(percentage).as_f64() / 100.0
}

/// Whether the whole program waits for the cycle that it has asked for.
pub fn waits_for(request: Request, heap: &Heap) -> bool {
    match request {
        // In a workload, the caller is one thread of many.
        Request::Explicit(caller) => !heap.streams || caller == Caller::DirectMemory,
        Request::Metaspace { .. } => false,
        Request::MetaspaceLastDitch { .. } => true,
    }
}

/// A pause of a cycle. It frees nothing, and its length does not depend on the heap.
pub fn short_pause(step: CycleStep, cause: Cause, length: Time, before: Occupancy, reasons: &[Reason]) -> Report {
    Report { step: Some(step), length, cpu: length, ..Report::new(PauseKind::Other, cause, before, reasons) }
}

pub fn record_short(world: &mut World, report: Report) {
    let after = report.before;
    world.record(report, after, None);
}

/// What it takes to move the live objects of a span.
pub fn work_in(heap: &Heap, spans: &[SpanId]) -> Work {
    let mut work = Work::default();
    spans.iter().flat_map(|&id| heap.area(id).blocks()).for_each(|&block| work.count(heap, block));
    work
}
