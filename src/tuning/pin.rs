//! A setup that is kept, to be compared with others.

use crate::jvm::{Collector, CommandLine, Jdk, Machine};
use crate::simulation::Inputs;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// It holds no source, so it always runs on the session's present one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    #[serde(default)]
    pub name: String,
    pub jdk: Jdk,
    #[serde(default)]
    pub machine: Machine,
    pub flags: String,
}

impl Pin {
    pub fn of(name: impl Into<String>, inputs: &Inputs) -> Self {
        Self { name: name.into(), jdk: inputs.jdk, machine: inputs.machine, flags: inputs.flags.clone() }
    }

    /// The flags of `inputs` under each modelled collector of its JDK, but for the setups that are `pinned` already.
    pub fn of_each_collector(inputs: &Inputs, pinned: &[Self]) -> Vec<Self> {
        let pin = |&collector: &Collector| {
            let mut line = CommandLine::parse(&inputs.flags);
            line.choose(collector, inputs.jdk);
            Self { flags: line.to_string(), ..Self::of(collector.name(), inputs) }
        };
        let offered = Collector::VARIANTS.iter().filter(|&&one| one.is_in(inputs.jdk));
        offered.map(pin).filter(|new| !pinned.iter().any(|old| old.is_setup_of(&new.on(inputs)))).collect()
    }

    /// The source of `inputs` with this setup.
    pub fn on(&self, inputs: &Inputs) -> Inputs {
        Inputs { jdk: self.jdk, machine: self.machine, flags: self.flags.clone(), ..inputs.clone() }
    }

    pub fn is_setup_of(&self, inputs: &Inputs) -> bool {
        (self.jdk, self.machine) == (inputs.jdk, inputs.machine)
            && self.flags.split_whitespace().eq(inputs.flags.split_whitespace())
    }
}
