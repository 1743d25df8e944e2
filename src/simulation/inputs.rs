//! All that a run depends on.

use crate::jvm::{Jdk, Machine};
use crate::units::Time;
use crate::workload::Workload;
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
    Workload(Workload),
}

impl Source {
    pub fn code(&self) -> Option<&str> {
        if let Self::Java { code, .. } = self { Some(code) } else { None }
    }

    pub fn workload(&self) -> Option<&Workload> {
        if let Self::Workload(workload) = self { Some(workload) } else { None }
    }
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
    pub const PAUSES: usize = 500_000;
    /// These two are for programs, since a workload states its duration.
    pub const TIME: Time = Time::from_secs(2 * 3600);
    pub const PAUSED: Time = Time::from_secs(60);

    /// A workload that is slow to simulate stops when so many pauses in a row take this share of the time.
    pub const STREAK: usize = 5_000;
    pub const THRASHING: f64 = 0.9;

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
    /// A Serial heap: a small one for a program, as textbooks use, and for a workload one that holds what it keeps.
    pub fn new(source: Source) -> Self {
        let mib = source
            .workload()
            .map_or(20, |workload| (workload.live_estimate().get() >> 18).clamp(256, 1 << 20).next_power_of_two());
        let young = if source.workload().is_some() { mib / 4 } else { mib / 2 };
        Self {
            source,
            jdk: Jdk::V21,
            machine: Machine::default(),
            flags: format!("-XX:+UseSerialGC -Xms{mib}m -Xmx{mib}m -Xmn{young}m"),
            interventions: Vec::new(),
            limit: Limit::default(),
        }
    }
}
