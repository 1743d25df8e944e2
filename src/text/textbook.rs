//! Sentences about the textbook collectors, the barrier switch and the colours of a marking.

use super::Text;
use crate::graph::Colour;
use crate::jvm::{BarrierSwitch, Settings, Teaching, Textbook};
use crate::timeline::{LostObject, TextbookReason};
use crate::tr;

impl Text {
    pub fn collector_name(self, settings: &Settings) -> String {
        settings.textbook.map_or_else(|| settings.collector.name().to_owned(), |kind| self.textbook_name(kind))
    }

    pub fn textbook_name(self, kind: Textbook) -> String {
        tr!(self, "textbook-name", algorithm = self.algorithm(kind))
    }

    pub(super) fn algorithm(self, kind: Textbook) -> String {
        tr!(self, &format!("textbook-{}", kind.key()))
    }

    pub fn textbook_help(self, kind: Textbook) -> String {
        tr!(self, &format!("textbook-{}-help", kind.key()))
    }

    /// `None` is CMS as HotSpot has it.
    pub fn barrier_name(self, barrier: Option<BarrierSwitch>) -> String {
        tr!(self, &format!("barrier-{}", barrier.map_or("unset", Teaching::key)))
    }

    pub fn colour(self, colour: Colour) -> String {
        tr!(self, &format!("colour-{}", <&str>::from(colour)))
    }

    pub fn colour_help(self, colour: Colour) -> String {
        tr!(self, &format!("colour-{}-help", <&str>::from(colour)))
    }

    /// `id` is that of a message about a lost object.
    pub(super) fn lost_object(self, id: &str, LostObject { object, holder, field, line }: &LostObject) -> String {
        let store = line.map_or_else(|| tr!(self, "lost-somewhere"), |line| tr!(self, "lost-at-line", line = line));
        tr!(self, id, object = object, holder = holder, field = field, store = store)
    }

    pub(super) fn textbook_reason(self, reason: TextbookReason) -> String {
        use TextbookReason::*;
        match reason {
            NoRoom { request, free } => tr!(self, "why-textbook-no-room", request = request, free = free),
            LastTry { request } => tr!(self, "why-textbook-last-try", request = request),
            Counted { freed } => tr!(self, "why-textbook-counted", freed = freed),
            Leaked { objects, bytes } => tr!(self, "why-textbook-leaked", objects = objects, bytes = bytes),
            Swept { live, freed, holes, largest } => {
                tr!(self, "why-textbook-swept", live = live, freed = freed, holes = holes, largest = largest)
            }
            OnlyHoles { request, free, largest } => {
                tr!(self, "why-textbook-only-holes", request = request, free = free, largest = largest)
            }
            Copied { live, freed, idle } => tr!(self, "why-textbook-copied", live = live, freed = freed, idle = idle),
            HalfIsIdle { request, idle } => tr!(self, "why-textbook-half-idle", request = request, idle = idle),
            MarksStepwise(barrier) => tr!(self, "why-barrier-stepwise", barrier = barrier.key()),
            Shaded { barrier, shaded, in_use } => {
                tr!(self, &format!("why-barrier-{}", barrier.key()), shaded = shaded, used = in_use)
            }
            Floating { objects, bytes } => tr!(self, "why-barrier-floating", objects = objects, bytes = bytes),
        }
    }
}
