//! All that a run depends on.

use crate::jvm::{Jdk, Machine};
use crate::units::Time;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Source {
    Java {
        code: String,
        /// The static method to run where there is no `main`.
        #[serde(default)]
        method: Option<String>,
    },
}

/// Something that a person did to the running JVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Intervention {
    PerformGc { at: Time },
}

impl Intervention {
    pub fn at(self) -> Time {
        let Self::PerformGc { at } = self;
        at
    }
}

/// Where a run stops if its program does not. Work is allowed a stretch at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limit {
    pub until: Option<Time>,
    pub stretches: u32,
}

impl Default for Limit {
    fn default() -> Self {
        Self { until: None, stretches: 1 }
    }
}

impl Limit {
    pub const STATEMENTS: u64 = 500_000_000;
    pub const TIME: Time = Time::from_secs(2 * 3600);
    pub const PAUSED: Time = Time::from_secs(60);

    /// Twice as far.
    pub fn extended(self) -> Self {
        Self {
            until: self.until.map(|until| until.max(Time::TICK) * 2),
            stretches: self.stretches.max(1).saturating_mul(2),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inputs {
    pub source: Source,
    pub jdk: Jdk,
    #[serde(default)]
    pub machine: Machine,
    pub flags: String,
    #[serde(default)]
    pub interventions: Vec<Intervention>,
    #[serde(default)]
    pub limit: Limit,
}

impl Inputs {
    /// A small Serial heap, as textbooks use.
    pub fn new(source: Source) -> Self {
        Self {
            source,
            jdk: Jdk::V21,
            machine: Machine::default(),
            flags: "-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m".to_owned(),
            interventions: Vec::new(),
            limit: Limit::default(),
        }
    }
}
