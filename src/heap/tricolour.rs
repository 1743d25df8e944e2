//! A concurrent marking as white, grey and black, and an audit of what its barrier caught and missed.

use super::header::{FIRST_ELEMENT, Header};
use super::{Block, Heap, Marking, Ref, Slot};
use crate::graph::Colour;
use crate::timeline::LostObject;
use crate::units::Bytes;
use std::collections::{BTreeMap, HashSet};

/// Kept only under the barrier switch. No collector has it: it is how Tenure knows better than the marking.
#[derive(Clone, Default)]
pub(super) struct Audit {
    /// The line of the statement that is running.
    line: Option<u32>,
    shaded: Vec<Ref>,
    /// The fields of marked objects that were given a white object with no barrier to see it, and at which line.
    unseen: BTreeMap<(Ref, u32), Option<u32>>,
    lost: Option<LostObject>,
}

/// A finished marking, set against what is really reachable.
#[derive(Clone, Copy, Default)]
pub struct Audited {
    pub shaded: usize,
    pub shaded_in_use: usize,
    pub floating_objects: u64,
    pub floating_bytes: Bytes,
}

impl Marking {
    /// Before the barrier acts on a store of `stored`. `seen` is what the barrier is about to shade.
    pub(super) fn audit_store(&mut self, heap: &mut Heap, holder: Ref, slot: Slot, stored: Ref, seen: Ref) {
        let is_unseen = self.barrier.is_none() && self.is_white(heap, stored) && heap.header(holder).has(self.mark);
        let shades = self.is_white(heap, seen);
        let Some(audit) = &mut self.audit else { return };
        heap.with_journal(|journal, heap, _| {
            journal.store(heap, holder, heap.slot_name(holder, slot), stored, audit.line)
        });
        audit.shaded.extend(shades.then_some(seen));
        if is_unseen {
            audit.unseen.insert((holder, slot.0), audit.line);
        }
    }

    /// Scans up to the next object of one of the program's own classes, so that the library's do not hold a reader up.
    pub fn advance_stepwise(&mut self, heap: &mut Heap) {
        const MOST_AT_ONCE: usize = 32;
        for _ in 0..MOST_AT_ONCE {
            let Some(&next) = self.grey[0].back() else { return };
            self.advance(heap, 1, &mut |_, _| ());
            let shape = heap.shape(heap.shape_of(next));
            if !shape.is_library && shape.element.is_none() {
                return;
            }
        }
    }

    /// For a marking that has looked at the roots again and is drained. See [`Heap::lost_object`].
    pub fn conclude_audit(&mut self, heap: &mut Heap, roots: &[Ref]) -> Audited {
        let Some(mut audit) = self.audit.take() else { return Audited::default() };
        let mut work: Vec<_> = roots.iter().chain(&heap.pending).copied().collect();
        let mut reachable = HashSet::new();
        while let Some(holder) = work.pop() {
            if holder.is_null() || !reachable.insert(holder) {
                continue;
            }
            for slot in heap.reference_slots(holder) {
                let target = heap.reference(holder, slot);
                if !self.is_white(heap, target) {
                    work.push(target);
                } else if let Some(&line) = audit.unseen.get(&(holder, slot.0)) {
                    audit.lost.get_or_insert_with(|| heap.describe_loss(holder, slot, line));
                }
            }
        }
        let mut audited = Audited {
            shaded: audit.shaded.len(),
            shaded_in_use: audit.shaded.iter().filter(|object| reachable.contains(object)).count(),
            ..Audited::default()
        };
        if audit.lost.is_none() {
            // Only garbage holds these. It stays for this cycle, and its fields must not dangle in this computer.
            for (holder, slot) in std::mem::take(&mut audit.unseen).into_keys() {
                self.reach(heap, heap.reference(holder, Slot(slot)), &mut |_, _| ());
            }
            self.drain(heap, &mut |_, _| ());
        }
        let marked = heap.blocks().filter_map(Block::object).filter(|&object| heap.header(object).has(self.mark));
        for object in marked.filter(|object| !reachable.contains(object)) {
            audited.floating_objects += 1;
            audited.floating_bytes += heap.size_of(object);
        }
        self.audit = Some(audit);
        audited
    }
}

impl Heap {
    /// Gives the concurrent marking this barrier, or none, and keeps an audit of it.
    pub fn switch_barrier(&mut self, barrier: Option<super::Barrier>) {
        if let Some(marking) = &mut self.concurrent {
            (marking.barrier, marking.audit) = (barrier, Some(Box::default()));
        }
    }

    /// Tells the audit which line the next stores come from.
    pub fn audit_line(&mut self, line: Option<u32>) {
        if let Some(audit) = self.concurrent.as_mut().and_then(|marking| marking.audit.as_mut()) {
            audit.line = line;
        }
    }

    /// Once there is one, the run must not go on: the sweep would free it.
    pub fn lost_object(&self) -> Option<&LostObject> {
        self.concurrent.as_ref()?.audit.as_ref()?.lost.as_ref()
    }

    fn slot_name(&self, holder: Ref, slot: Slot) -> String {
        let shape = self.shape(self.shape_of(holder));
        let field = shape.slots.iter().position(|other| other.0 == slot.0).map(|index| shape.fields[index].0.clone());
        field.unwrap_or_else(|| format!("[{}]", slot.0.saturating_sub(FIRST_ELEMENT.0)))
    }

    fn describe_loss(&self, holder: Ref, slot: Slot, line: Option<u32>) -> LostObject {
        let name = |object| {
            let class = &self.shape(self.shape_of(object)).name;
            format!("{} #{}", class.rsplit(['.', '$']).next().unwrap_or(class), self.serial(object).0)
        };
        let field = self.slot_name(holder, slot);
        LostObject { object: name(self.reference(holder, slot)), holder: name(holder), field, line }
    }

    /// The colour of each block that a concurrent marking judges, in the order of the graph. Empty without a marking.
    pub(super) fn colours(&self) -> Vec<Option<Colour>> {
        let Some(marking) = &self.concurrent else { return Vec::new() };
        let grey: HashSet<_> = marking.grey.iter().flatten().collect();
        let colour = |object: Ref| match self.header(object).has(Header::MARKED) {
            true if grey.contains(&object) => Some(Colour::Grey),
            true => Some(Colour::Black),
            false => marking.is_white(self, object).then_some(Colour::White),
        };
        self.blocks().map(|block| block.object().and_then(colour)).collect()
    }
}
