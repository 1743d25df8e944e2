//! Undo and redo of the JVM's setup and the workload. The editor keeps the program's history itself.

use crate::jvm::{Jdk, Machine};
use crate::simulation::{Inputs, Intervention, Source};
use crate::ui::action::Gesture;
use crate::workload::Workload;

/// The inputs that can change while a point in time stays the same point of the program.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub jdk: Jdk,
    pub machine: Machine,
    pub flags: String,
    pub interventions: Vec<Intervention>,
    pub workload: Option<Box<Workload>>,
}

impl Setup {
    pub fn of(inputs: &Inputs) -> Self {
        Self {
            jdk: inputs.jdk,
            machine: inputs.machine,
            flags: inputs.flags.clone(),
            interventions: inputs.interventions.clone(),
            workload: inputs.source.workload().cloned().map(Box::new),
        }
    }

    pub fn put_into(self, inputs: &mut Inputs) {
        let workload;
        Self {
            jdk: inputs.jdk,
            machine: inputs.machine,
            flags: inputs.flags,
            interventions: inputs.interventions,
            workload,
        } = self;
        if let Some(workload) = workload {
            inputs.source = Source::Workload(*workload);
        }
    }
}

pub struct History {
    opening: Setup,
    past: Vec<Setup>,
    undone: Vec<Setup>,
    gesture: Option<Gesture>,
}

impl History {
    pub fn new(inputs: &Inputs) -> Self {
        Self { opening: Setup::of(inputs), past: Vec::new(), undone: Vec::new(), gesture: None }
    }

    /// Notes that `before` is about to change, and tells whether that begins a new step.
    pub fn record(&mut self, before: Setup, gesture: Gesture) -> bool {
        let begins = gesture == Gesture::Click || self.gesture != Some(gesture);
        if begins {
            self.past.push(before);
            self.undone.clear();
        }
        self.gesture = Some(gesture);
        begins
    }

    pub fn end(&mut self, gesture: Gesture) {
        self.gesture.take_if(|current| *current == gesture);
    }

    pub fn undo(&mut self, current: Setup) -> Option<Setup> {
        self.gesture = None;
        self.past.pop().inspect(|_| self.undone.push(current))
    }

    pub fn redo(&mut self, current: Setup) -> Option<Setup> {
        self.gesture = None;
        self.undone.pop().inspect(|_| self.past.push(current))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// `inputs` with the JDK, machine and flags that the session was opened with.
    pub fn opening_flags(&self, inputs: &Inputs) -> Setup {
        let Setup { jdk, machine, flags, .. } = self.opening.clone();
        Setup { jdk, machine, flags, ..Setup::of(inputs) }
    }
}
