//! Sentences about collections, and about how a run ended.

use super::{Explanation, Text, key};
use crate::graph::Strength;
use crate::heap::{Heap, Move, Step};
use crate::simulation::{LifeEvent, Limit, LimitReached, Outcome, Refusal};
use crate::timeline::{Caller, Pause, PauseKind, Reason, Space};
use crate::tr;

impl Text {
    pub fn space(self, space: Space) -> String {
        match space {
            Space::Eden => tr!(self, "space-eden"),
            Space::Survivor => tr!(self, "space-survivor"),
            Space::Old => tr!(self, "space-old"),
        }
    }

    pub fn pause_kind(self, kind: PauseKind) -> String {
        match kind {
            PauseKind::Young => tr!(self, "pause-young"),
            PauseKind::Mixed => tr!(self, "pause-mixed"),
            PauseKind::Full => tr!(self, "pause-full"),
            PauseKind::Other => tr!(self, "pause-other"),
        }
    }

    /// Pauses count from 0, as in HotSpot's logs.
    pub fn pause_title(self, index: usize, pause: &Pause) -> String {
        tr!(self, "pause-title", index = index, kind = self.kind_or_step(pause), length = pause.length)
    }

    pub fn reason(self, reason: &Reason) -> String {
        macro_rules! say {
            ($id:literal $(, $name:ident $(= $value:expr)?)*) => {
                tr!(self, concat!("why-", $id) $(, $name = say!(@value $name $($value)?))*)
            };
            (@value $name:ident $value:expr) => { $value };
            (@value $name:ident) => { $name };
        }
        match *reason {
            Reason::G1(reason) => self.g1_reason(reason),
            Reason::EdenFull { request, free, capacity } => say!("eden-full", request, free, capacity),
            Reason::NoRoomInOld { request, free, bypass } => {
                say!("no-room-in-old", request, free, bypass = key(bypass))
            }
            Reason::Requested(Caller::DirectMemory) => say!("direct-memory-full"),
            Reason::Requested(caller) => say!("requested", caller = key(caller)),
            Reason::MetaspaceAtThreshold { threshold } => say!("metaspace-threshold", threshold),
            Reason::MetaspaceAtLimit { max } => say!("metaspace-limit", max),
            Reason::UnloadedClasses { bytes } => say!("unloaded-classes", bytes),
            Reason::MetaspaceThresholdMoved { from, to } => say!("metaspace-threshold-moved", from, to),
            Reason::YoungBeforeFull => say!("young-before-full"),
            Reason::GuaranteeFailed { expected, old_free } => say!("guarantee-failed", expected, old_free),
            Reason::YoungNotEmptied => say!("young-not-emptied"),
            Reason::AfterPromotionFailure => say!("after-promotion-failure"),
            Reason::StillNoRoom { request, eden_free } => say!("still-no-room", request, eden_free),
            Reason::OldHadToGrow => say!("old-had-to-grow"),
            Reason::OldFull { free } => say!("old-full", free),
            Reason::NextPromotionTooLarge { expected, old_free } => say!("next-promotion", expected, old_free),
            Reason::LastDitch { request } => say!("last-ditch", request),
            Reason::Survived { freed, copied, .. } if copied.is_zero() => say!("none-survived", freed),
            Reason::Survived { freed, copied, capacity } => say!("survived", freed, copied, capacity),
            Reason::PromotedByAge { bytes, threshold: 0, .. } => say!("promoted-at-once", bytes),
            Reason::PromotedByAge { bytes, threshold, max } if threshold == max => {
                say!("promoted-by-age", bytes, threshold)
            }
            Reason::PromotedByAge { bytes, threshold, max } => say!("promoted-early", bytes, threshold, max),
            Reason::Overflowed { bytes, capacity } => say!("overflowed", bytes, capacity),
            Reason::PromotionFailed { stranded } => say!("promotion-failed", stranded),
            Reason::DirtyCards { cards } => say!("dirty-cards", cards),
            Reason::Compacted { freed, live } => say!("compacted", freed, live),
            Reason::EmptiedIntoOld { bytes } => say!("emptied-into-old", bytes),
            Reason::LeftInYoung { bytes } => say!("left-in-young", bytes),
            Reason::DeadWood { bytes } => say!("dead-wood", bytes),
            Reason::ClearedSoft { count, idle: Some(idle) } => say!("cleared-idle-soft", count, idle),
            Reason::ClearedSoft { count, idle: None } => say!("cleared-all-soft", count),
            Reason::ClearedWeak { count } => say!("cleared-weak", count),
            Reason::QueuedFinalizers { count } => say!("queued-finalizers", count),
            Reason::QueuedPhantom { count } => say!("queued-phantom", count),
            Reason::BypassedEden { bytes, bypass } => say!("bypassed-eden", bytes, bypass = key(bypass)),
            Reason::ThresholdByAges { from, to, desired } if to < from => say!("threshold-lowered", from, to, desired),
            Reason::ThresholdByAges { from, to, desired } => say!("threshold-raised", from, to, desired),
            Reason::ThresholdByCosts { from, to, is_survivor_full: true } => say!("threshold-for-room", from, to),
            Reason::ThresholdByCosts { from, to, .. } if to < from => say!("threshold-for-young-cost", from, to),
            Reason::ThresholdByCosts { from, to, .. } => say!("threshold-for-full-cost", from, to),
            Reason::Resized { space, from, to, goal } => {
                let way = if to > from { "grew" } else { "shrank" };
                say!("resized", space = self.space(space), way, from, to, goal = key(goal))
            }
            Reason::OutOfMemory { request } => say!("out-of-memory", request),
            Reason::OldAboveFraction { used, capacity, percent } => say!("old-above-fraction", used, capacity, percent),
            Reason::FirstCycle { used, capacity, percent } => say!("first-cycle", used, capacity, percent),
            Reason::OldFillsSoon { left, needed } => say!("old-fills-soon", left, needed),
            Reason::OldGrewForObject => say!("old-grew-for-object"),
            Reason::RequestedCycle => say!("requested-cycle"),
            Reason::PrecleanEnded(end) => say!("preclean-ended", end = key(end)),
            Reason::YoungBeforeRemark => say!("young-before-remark"),
            Reason::Fragmented { free, largest } => say!("fragmented", free, largest),
            Reason::ConcurrentModeFailure { phase } => say!("concurrent-mode-failure", phase = key(phase)),
            Reason::CycleInterrupted { phase } => say!("cycle-interrupted", phase = key(phase)),
            Reason::MarkedRoots { young } => say!("marked-roots", young),
            Reason::Remarked { young, threads } => say!("remarked", young, threads),
            Reason::SweptInPause { freed, is_always } => {
                say!("swept-in-pause", freed, when = if is_always { "always" } else { "for-now" })
            }
            Reason::Swept { freed, free, largest } => say!("swept", freed, free, largest),
            Reason::FloatingGarbage { arrived } => say!("floating-garbage", arrived),
            Reason::Textbook(reason) => self.textbook_reason(reason),
            Reason::Sampled(reason) => self.sampled_reason(reason),
            Reason::Logged(mishap) => tr!(self, &format!("gclog-{}", mishap.to_string().replace(' ', "-"))),
            Reason::LostObject(ref lost) => self.lost_object("why-lost-object", lost),
            Reason::Zgc(reason) => self.zgc_reason(reason),
            Reason::Shenandoah(reason) => self.shenandoah_reason(reason),
            Reason::OverheadLimit => say!("overhead-limit"),
            Reason::GuaranteeWasClose { expected, old_free } => say!("guarantee-close", expected, old_free),
            Reason::SurvivorWasClose { free } => say!("survivor-close", free),
        }
    }

    pub fn happening(self, event: &LifeEvent) -> String {
        let gc = event.pause.unwrap_or_default();
        match event.what {
            Step::Allocated(_) if !event.has_generations => match event.line {
                Some(line) => tr!(self, "life-born-in-heap-at-line", line = line),
                None => tr!(self, "life-born-in-heap"),
            },
            Step::Allocated(space) => match event.line {
                Some(line) => tr!(self, "life-born-at-line", space = self.space(space), line = line),
                None => tr!(self, "life-born", space = self.space(space)),
            },
            Step::Freed if event.pause.is_none() => tr!(self, "life-count-zero"),
            Step::LetGo(Strength::Final) if event.pause.is_none() => tr!(self, "life-count-zero-finalizable"),
            Step::LetGo(_) if event.pause.is_none() => tr!(self, "life-count-zero-let-go"),
            Step::Counted(_) => tr!(self, "life-reached", gc = gc),
            Step::Moved { why: Move::Survived, age, .. } => tr!(self, "life-survived", gc = gc, age = age),
            Step::Moved { why: Move::ReachedAge, age, .. } => tr!(self, "life-reached-age", gc = gc, age = age),
            Step::Moved { why: Move::Overflowed, .. } => tr!(self, "life-overflowed", gc = gc),
            Step::Moved { why: Move::Compacted, to, .. } => {
                tr!(self, "life-compacted", gc = gc, space = self.space(to))
            }
            Step::LetGo(Strength::Final) => tr!(self, "life-finalizable", gc = gc),
            Step::LetGo(Strength::Soft) => tr!(self, "life-let-go", gc = gc, strength = "soft"),
            Step::LetGo(Strength::Phantom) => tr!(self, "life-let-go", gc = gc, strength = "phantom"),
            Step::LetGo(_) => tr!(self, "life-let-go", gc = gc, strength = "weak"),
            Step::Freed => tr!(self, "life-freed", gc = gc),
        }
    }

    pub fn outcome(self, outcome: &Outcome) -> String {
        match outcome {
            Outcome::Running => tr!(self, "outcome-running"),
            Outcome::Completed => tr!(self, "outcome-completed"),
            Outcome::OutOfMemory { message } => tr!(self, "outcome-out-of-memory", message = message),
            Outcome::Exception { description } => tr!(self, "outcome-exception", description = description),
            Outcome::LostObject(lost) => self.lost_object("outcome-lost-object", lost),
            Outcome::Deadlock => tr!(self, "outcome-deadlock"),
            Outcome::Limit(LimitReached::Time(time)) => tr!(self, "outcome-time-limit", time = *time),
            Outcome::Limit(LimitReached::Statements(count)) => {
                tr!(self, "outcome-statement-limit", millions = count / 1_000_000)
            }
            Outcome::Limit(LimitReached::Pauses(count)) => tr!(self, "outcome-pause-count-limit", count = *count),
            Outcome::Limit(LimitReached::Paused(time)) => tr!(self, "outcome-pause-limit", time = *time),
            Outcome::Limit(LimitReached::Thrashing(count)) => {
                tr!(self, "outcome-thrashing", count = *count, percent = (Limit::THRASHING * 100.0) as u32)
            }
            Outcome::Limit(LimitReached::Steps(count)) => tr!(self, "outcome-step-limit", millions = count / 1_000_000),
            Outcome::Limit(LimitReached::Pieces) => tr!(self, "outcome-piece-limit", count = Heap::MOST_PIECES),
            Outcome::Limit(LimitReached::HostMemory) => tr!(self, "outcome-host-memory", size = Heap::HOST_LIMIT),
        }
    }

    pub fn refusal(self, refusal: &Refusal) -> Explanation {
        match refusal {
            Refusal::Flags(error) => self.flag_error(error),
            Refusal::NeedsProgram { option } => Explanation {
                cause: tr!(self, "textbook-needs-program", option = option),
                fix: Some(tr!(self, "textbook-needs-program-fix")),
            },
            Refusal::Java(error) => self.compile_error(error),
            Refusal::Workload(flaw) => self.workload_flaw(flaw),
        }
    }
}
