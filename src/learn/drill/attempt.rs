//! How far a learner has come with a drill. It is saved, so no field may tell the fault.

use super::{Drill, Fault};
use crate::simulation::{Inputs, Source};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Naming,
    Mending,
    Solved,
    GivenUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attempt {
    pub seed: u32,
    pub stage: Stage,
    /// Those taken in this stage.
    pub hints: u8,
    /// By a hint, by what a wrong answer gave away, or by having chosen the fault.
    pub is_helped: bool,
}

impl Attempt {
    pub const HINTS_PER_STAGE: u8 = 2;

    pub fn new(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn is_over(self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::GivenUp)
    }

    pub fn has_hint(self) -> bool {
        !self.is_over() && self.hints < Self::HINTS_PER_STAGE
    }

    pub fn take_hint(&mut self) {
        if self.has_hint() {
            (self.hints, self.is_helped) = (self.hints + 1, true);
        }
    }

    /// Tells whether it is right.
    pub fn name(&mut self, fault: Fault) -> bool {
        let is_right = fault == Fault::of(self.seed);
        match fault {
            _ if !is_right => self.is_helped = true,
            Fault::Healthy => self.stage = Stage::Solved,
            _ => (self.stage, self.hints) = (Stage::Mending, 0),
        }
        is_right
    }

    /// For a file: without the workload, unless someone has edited it after the debrief.
    pub fn conceal(self, inputs: &mut Inputs) {
        if !self.is_over() || inputs.source == Drill::new(self.seed).inputs.source {
            inputs.source = Source::Java { code: String::new(), method: None };
        }
    }

    pub fn restore(self, inputs: &mut Inputs) {
        if !self.is_over() || inputs.source.workload().is_none() {
            inputs.source = Drill::new(self.seed).inputs.source;
        }
    }
}
