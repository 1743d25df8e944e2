//! Which soft references a collection clears, and telling what it did with references of every strength.

use super::world::Report;
use crate::heap::{Cleared, SoftPolicy};
use crate::jvm::{Flag, Settings};
use crate::timeline::Reason;
use crate::units::{Bytes, Time};

/// Soft references may sit unused for longer the more of the heap is free.
#[derive(Clone, Copy)]
pub struct SoftReferences {
    idle_per_free_mib: Time,
    max: Bytes,
    /// As the last collection left the heap.
    pub used: Bytes,
}

impl SoftReferences {
    pub fn new(settings: &Settings) -> Self {
        let idle_per_free_mib = Time::from_millis(settings.number(Flag::SoftRefLRUPolicyMSPerMB));
        Self { idle_per_free_mib, max: settings.heap.max, used: Bytes::ZERO }
    }

    pub fn policy(&self, clears_all: bool) -> SoftPolicy {
        let idle = self.idle_per_free_mib * ((self.max - self.used).get() >> 20);
        if clears_all { SoftPolicy::All } else { SoftPolicy::IdleLongerThan(idle) }
    }
}

pub fn tell_references(report: &mut Report, cleared: Cleared, soft: SoftPolicy) {
    let idle = match soft {
        SoftPolicy::IdleLongerThan(limit) => Some(limit),
        SoftPolicy::All => None,
    };
    report.tell_if(cleared.soft > 0, Reason::ClearedSoft { count: cleared.soft, idle });
    report.tell_if(cleared.weak > 0, Reason::ClearedWeak { count: cleared.weak });
    report.tell_if(cleared.finalizable > 0, Reason::QueuedFinalizers { count: cleared.finalizable });
    report.tell_if(cleared.phantom > 0, Reason::QueuedPhantom { count: cleared.phantom });
}
