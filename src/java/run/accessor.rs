//! Methods that only read a field of their first argument, or store the others in its fields as most constructors do.
//! They run without a frame.

use super::chain::{Machine, Window};
use super::interpret::present;
use crate::heap::{Heap, Slot};
use crate::java::op::{Op, Register};

/// One word of an argument.
#[derive(Clone, Copy)]
struct Store {
    argument: Register,
    shift: u8,
    slot: Slot,
}

/// Each uses a field of the first argument, which shows that to be a reference. An empty method would not.
enum Effect {
    Get(Slot),
    Set(Box<[Store]>),
}

pub struct Accessor {
    statements: u64,
    effect: Effect,
}

impl Accessor {
    /// `code` starts at the method's entry.
    pub fn of(mut code: &[Op]) -> Option<Self> {
        let (mut stores, mut statements) = (Vec::new(), 0);
        let effect = loop {
            match *code {
                [Op::Statement, ..] => statements += 1,
                [Op::SetWord { from, object: 0, slot } | Op::SetReference { from, object: 0, slot }, ..] => {
                    stores.push(Store { argument: from, shift: 0, slot });
                }
                [Op::SetLong { from, object: 0, slot }, ..] => stores.extend([
                    Store { argument: from, shift: 0, slot },
                    Store { argument: from, shift: 32, slot: Slot(slot.0 + 1) },
                ]),
                [Op::GetWord { to, object: 0, slot }, Op::Return { from }, ..] if to == from && stores.is_empty() => {
                    break Effect::Get(slot);
                }
                [Op::ReturnVoid, ..] if !stores.is_empty() => break Effect::Set(stores.into()),
                _ => return None,
            }
            code = &code[1..];
        };
        Some(Self { statements, effect })
    }

    /// Does all that the call would, with the arguments from `base` on. `None`, with nothing done, where the thread
    /// might stop or throw inside it, or a barrier might have work.
    #[inline(always)]
    pub fn run(&self, machine: &mut Machine, heap: &mut Heap, r: Window, base: Register) -> Option<()> {
        if machine.clock.now + self.statements > machine.deadline || machine.frames.len() >= machine.deepest {
            return None;
        }
        let this = present(r.get(base)).ok()?;
        match &self.effect {
            &Effect::Get(slot) => r.set(base, (heap.word(this, slot) as i32).into()),
            Effect::Set(_) if heap.watches(this) => return None,
            Effect::Set(stores) => {
                for store in stores {
                    heap.set_word(this, store.slot, (r.get(base + store.argument) >> store.shift) as u32);
                }
            }
        }
        if self.statements > 0 {
            machine.clock.pass_statements(self.statements);
        }
        Some(())
    }
}
