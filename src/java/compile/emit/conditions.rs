//! Booleans as jumps.

use super::code::{Emitter, Mark};
use crate::java::arithmetic::{Relation, is_floating};
use crate::java::compile::tree::{Expr, Kind};
use crate::java::compile::types::BOOLEAN;
use crate::java::op::Op;

impl Emitter<'_, '_> {
    /// Jumps if `condition` comes out as `when`.
    pub fn branch(&mut self, condition: &Expr, when: bool, target: Mark) {
        let top = self.top;
        match &condition.kind {
            Kind::Constant(value) if (*value != 0) == when => self.jump(target),
            Kind::Constant(_) => {}
            Kind::Not(inner) => self.branch(inner, !when, target),
            Kind::And(pair) | Kind::Or(pair) => {
                let (decides, skip) = (matches!(condition.kind, Kind::Or(_)), self.new_mark());
                self.branch(&pair[0], decides, if decides == when { target } else { skip });
                self.branch(&pair[1], when, target);
                self.place(skip);
            }
            Kind::Compare(relation, pair) => match pair[0].ty.primitive().filter(|&kind| is_floating(kind)) {
                Some(kind) => {
                    let [left, right] = self.operands(pair);
                    self.emit_into(
                        top,
                        &BOOLEAN,
                        Op::CompareFloating { relation: *relation, kind, to: top, left, right },
                    );
                    self.branch_on(top, when, target);
                }
                None => self.compare(if when { *relation } else { relation.negated() }, pair, target),
            },
            _ => {
                let register = self.value(condition);
                self.branch_on(register, when, target);
            }
        }
        self.top = top;
    }

    fn branch_on(&mut self, left: crate::java::op::Register, when: bool, target: Mark) {
        self.emit(match when {
            true => Op::JumpIfNotEqualConstant { left, right: 0, target },
            false => Op::JumpIfEqualConstant { left, right: 0, target },
        });
    }

    fn compare(&mut self, relation: Relation, pair: &[Expr; 2], target: Mark) {
        let op = if let Some(right) = pair[1].constant().filter(|&right| right < i64::MAX) {
            let left = self.value(&pair[0]);
            match relation {
                Relation::Equal => Op::JumpIfEqualConstant { left, right, target },
                Relation::NotEqual => Op::JumpIfNotEqualConstant { left, right, target },
                Relation::Less => Op::JumpIfLessConstant { left, right, target },
                Relation::LessOrEqual => Op::JumpIfLessConstant { left, right: right + 1, target },
                Relation::Greater => Op::JumpIfNotLessConstant { left, right: right + 1, target },
                Relation::GreaterOrEqual => Op::JumpIfNotLessConstant { left, right, target },
            }
        } else {
            let [left, right] = self.operands(pair);
            match relation {
                Relation::Equal => Op::JumpIfEqual { left, right, target },
                Relation::NotEqual => Op::JumpIfNotEqual { left, right, target },
                Relation::Less => Op::JumpIfLess { left, right, target },
                Relation::LessOrEqual => Op::JumpIfNotLess { left: right, right: left, target },
                Relation::Greater => Op::JumpIfLess { left: right, right: left, target },
                Relation::GreaterOrEqual => Op::JumpIfNotLess { left, right, target },
            }
        };
        self.emit(op);
    }
}
