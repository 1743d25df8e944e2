//! Soft, weak, final and phantom references.

use super::header::{FIRST_FIELD, Header};
use super::journal::Cue;
use super::{Block, Heap, Marking, Ref, Slot, Step};
use crate::graph::Strength;
use crate::jvm::{FieldType, Primitive};
use crate::units::Time;

const REFERENT: Slot = FIRST_FIELD;

/// Which softly reachable objects a collection lets go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftPolicy {
    IdleLongerThan(Time),
    All,
}

/// How many references of each strength one collection cleared, or queued for finalization.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cleared {
    pub soft: u64,
    pub weak: u64,
    pub finalizable: u64,
    pub phantom: u64,
}

impl Heap {
    /// `Reference.get()`. It is the hook on a load: a weakly held object that the program picks up is live again.
    pub fn referent(&mut self, reference: Ref) -> Ref {
        let referent = self.reference(reference, REFERENT);
        self.shade(referent);
        referent
    }

    pub fn touch_soft(&mut self, reference: Ref) {
        if let Some(slot) = self.timestamp_slot(reference) {
            self.set_long(reference, slot, self.soft_clock.nanos() / 1_000_000);
        }
    }

    pub fn set_soft_clock(&mut self, uptime: Time) {
        self.soft_clock = uptime;
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn take_pending(&mut self) -> Option<Ref> {
        self.pending.pop_front()
    }

    fn timestamp_slot(&self, reference: Ref) -> Option<Slot> {
        let shape = self.shape(self.shape_of(reference));
        let index = shape.fields.iter().position(|field| field.1 == FieldType::Primitive(Primitive::Long))?;
        Some(shape.slots[index])
    }

    fn is_expired(&self, reference: Ref, policy: SoftPolicy) -> bool {
        let SoftPolicy::IdleLongerThan(limit) = policy else { return true };
        let stamp = self.timestamp_slot(reference).map_or(0, |slot| self.long(reference, slot));
        Time::from_millis((self.soft_clock.nanos() / 1_000_000).saturating_sub(stamp)) > limit
    }

    #[inline]
    fn strength_of(&self, object: Ref) -> Option<Strength> {
        self.shape(self.shape_of(object)).strength
    }
}

impl Marking {
    /// Whether `holder` is a reference whose referent is now set aside instead of traced.
    #[inline]
    pub(super) fn discover(&mut self, heap: &Heap, holder: Ref) -> bool {
        let Some(strength) = heap.strength_of(holder) else { return false };
        let header = heap.header(holder);
        let is_ordinary = header.has(Header::RETIRED) || self.is_young_only && header.has(Header::OLD);
        let is_set_aside = !is_ordinary
            && self.is_white(heap, heap.reference(holder, REFERENT))
            && (strength != Strength::Soft || heap.is_expired(holder, self.soft));
        if is_set_aside {
            self.discovered.push(holder);
        }
        is_set_aside
    }

    /// Finishes the trace. Weak references are cleared before finalizers revive anything, and phantom ones after.
    pub fn process_references(&mut self, heap: &mut Heap, visit: &mut impl FnMut(&mut Heap, Block)) -> Cleared {
        let mut cleared = Cleared { soft: std::mem::take(&mut self.cleared_soft), ..Cleared::default() };
        self.drain(heap, visit);
        heap.cue(Cue::References(self.discovered.len()));
        while !self.discovered.is_empty() {
            cleared.soft += self.clear(heap, Strength::Soft);
            cleared.weak += self.clear(heap, Strength::Weak);
            for reference in self.queue_unreached(heap, Strength::Final) {
                cleared.finalizable += 1;
                self.reach(heap, heap.reference(reference, REFERENT), visit);
            }
            self.drain(heap, visit);
            cleared.phantom += self.clear(heap, Strength::Phantom);
        }
        cleared
    }

    /// Finishes the trace as if every reference were strong.
    pub fn keep_referents(&mut self, heap: &mut Heap, visit: &mut impl FnMut(&mut Heap, Block)) {
        self.drain(heap, visit);
        while let Some(reference) = self.discovered.pop() {
            self.reach(heap, heap.reference(reference, REFERENT), visit);
            self.drain(heap, visit);
        }
    }

    fn clear(&mut self, heap: &mut Heap, strength: Strength) -> u64 {
        let references = self.queue_unreached(heap, strength);
        for &reference in &references {
            heap.set_word(reference, REFERENT, Ref::NULL.to_bits());
        }
        references.len() as u64
    }

    /// Takes the discovered references of one strength, and queues those whose referents nothing else has reached.
    fn queue_unreached(&mut self, heap: &mut Heap, strength: Strength) -> Vec<Ref> {
        let is_taken = |reference: &mut Ref| heap.strength_of(*reference) == Some(strength);
        let mut references: Vec<_> = self.discovered.extract_if(.., is_taken).collect();
        references.retain(|&reference| self.is_white(heap, heap.reference(reference, REFERENT)));
        for &reference in &references {
            *heap.header_mut(reference) |= Header::RETIRED;
            heap.pending.push_back(reference);
            heap.observe(heap.reference(reference, REFERENT).into(), |_| Step::LetGo(strength));
        }
        references
    }
}
