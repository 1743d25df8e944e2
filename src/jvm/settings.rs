//! What a JVM has decided by the time it starts.

use super::{BarrierSwitch, Collector, Flag, Jdk, Layout, Note, Origin, Teaching, Textbook, Value};
use crate::units::Bytes;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The computer or container that the simulated JVM sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Machine {
    pub cpus: u32,
    pub ram: Bytes,
    #[serde(skip_serializing_if = "Calibration::is_plain")]
    pub calibration: Calibration,
}

/// How long the collector's work takes on a machine, in percent of what the model's tables say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Calibration {
    /// Mixed collections too.
    pub young_percent: u32,
    pub full_percent: u32,
    /// The phases of a cycle, and the pauses that go through the heap for it.
    pub concurrent_percent: u32,
}

impl Default for Calibration {
    fn default() -> Self {
        Self { young_percent: 100, full_percent: 100, concurrent_percent: 100 }
    }
}

impl Calibration {
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for Machine {
    fn default() -> Self {
        Self { cpus: 4, ram: Bytes::gib(16), calibration: Calibration::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeapSizes {
    pub min: Bytes,
    pub initial: Bytes,
    pub max: Bytes,
}

/// The heap of Serial, Parallel and CMS. Eden and the survivor spaces are as at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generations {
    pub young_min: Bytes,
    pub young_initial: Bytes,
    pub young_max: Bytes,
    pub eden: Bytes,
    /// Each of the two.
    pub survivor: Bytes,
    pub old_min: Bytes,
    pub old_initial: Bytes,
    pub old_max: Bytes,
    pub alignment: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub jdk: Jdk,
    pub machine: Machine,
    /// Under a textbook collector this is Serial, whose rules then only size the heap.
    pub collector: Collector,
    pub textbook: Option<Textbook>,
    /// Only ever set for CMS.
    pub barrier: Option<BarrierSwitch>,
    pub heap: HeapSizes,
    pub generations: Option<Generations>,
    /// For G1 and Shenandoah.
    pub region: Option<Bytes>,
    pub layout: Layout,
    pub notes: Vec<Note>,
    pub(super) values: Values,
}

/// One line of `-XX:+PrintFlagsFinal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listed {
    pub flag: Flag,
    pub value: Value,
    pub origin: Origin,
}

impl Settings {
    /// Whether a real JVM could run so: textbook collectors and a choice of barrier exist only in the model.
    pub fn is_hotspot(&self) -> bool {
        self.textbook.is_none() && self.barrier.is_none()
    }

    /// Whether `-ea` is in force.
    pub fn checks_assertions(&self) -> bool {
        self.values.checks_assertions
    }

    /// Whether `flag` means anything to the collector that runs.
    pub fn heeds(&self, flag: Flag) -> bool {
        if self.textbook.is_some() { Textbook::heeds(flag) } else { flag.affects(self.collector) }
    }

    /// The collector's name in JSON.
    pub fn collector_key(&self) -> String {
        self.textbook.map_or_else(|| self.collector.key().to_owned(), |kind| format!("textbook-{}", kind.key()))
    }

    /// A flag that the JDK lacks answers with how that JDK behaves.
    pub fn value(&self, flag: Flag) -> Value {
        self.values.value(flag)
    }

    pub fn is_on(&self, flag: Flag) -> bool {
        self.values.is_on(flag)
    }

    pub fn number(&self, flag: Flag) -> u64 {
        self.values.number(flag)
    }

    pub fn size(&self, flag: Flag) -> Bytes {
        self.values.size(flag)
    }

    /// A given value stays the user's when the JVM rounds or corrects it.
    pub fn origin(&self, flag: Flag) -> Origin {
        self.values.origin(flag)
    }

    /// The option that would set `flag` to its value here.
    pub fn spelled(&self, flag: Flag) -> String {
        flag.spelled(self.value(flag))
    }

    /// The modelled flags that this JDK has, by name.
    pub fn final_flags(&self) -> Vec<Listed> {
        self.values.list()
    }

    /// The same before the command line and ergonomics.
    pub fn initial_flags(&self) -> Vec<Listed> {
        Values::new(self.jdk).list()
    }

    /// What `-XX:+PrintFlagsInitial` or `-XX:+PrintFlagsFinal` asks for, if either is on.
    pub fn listing(&self) -> Option<Vec<Listed>> {
        if self.is_on(Flag::PrintFlagsInitial) {
            Some(self.initial_flags())
        } else {
            self.is_on(Flag::PrintFlagsFinal).then(|| self.final_flags())
        }
    }
}

/// Every flag's value and origin.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Values {
    pub jdk: Jdk,
    entries: Vec<(Value, Origin)>,
    pub checks_assertions: bool,
}

impl Values {
    pub fn new(jdk: Jdk) -> Self {
        let entries = Flag::VARIANTS.iter().map(|flag| (flag.default(jdk), Origin::Default)).collect();
        Self { jdk, entries, checks_assertions: false }
    }

    pub fn value(&self, flag: Flag) -> Value {
        self.entries[flag as usize].0
    }

    pub fn origin(&self, flag: Flag) -> Origin {
        self.entries[flag as usize].1
    }

    pub fn is_on(&self, flag: Flag) -> bool {
        self.number(flag) != 0
    }

    pub fn number(&self, flag: Flag) -> u64 {
        self.value(flag).as_u64()
    }

    pub fn size(&self, flag: Flag) -> Bytes {
        Bytes::new(self.number(flag))
    }

    pub fn is_given(&self, flag: Flag) -> bool {
        self.origin(flag) == Origin::User
    }

    pub fn is_default(&self, flag: Flag) -> bool {
        self.origin(flag) == Origin::Default
    }

    pub fn give(&mut self, flag: Flag, value: Value) {
        self.entries[flag as usize] = (value, Origin::User);
    }

    pub fn reset(&mut self, flag: Flag) {
        self.entries[flag as usize] = (flag.default(self.jdk), Origin::Default);
    }

    /// The JVM's own decision, which overrules the user's.
    pub fn decide(&mut self, flag: Flag, value: impl Into<Value>) {
        let origin = if self.is_given(flag) { Origin::User } else { Origin::Ergonomic };
        self.entries[flag as usize] = (value.into(), origin);
    }

    /// The JVM's choice where the user made none.
    pub fn suggest(&mut self, flag: Flag, value: impl Into<Value>) {
        let value = value.into();
        if !self.is_given(flag) && value != self.value(flag) {
            self.decide(flag, value);
        }
    }

    fn list(&self) -> Vec<Listed> {
        let present = Flag::VARIANTS.iter().filter(|flag| flag.exists_in(self.jdk));
        let mut list: Vec<_> =
            present.map(|&flag| Listed { flag, value: self.value(flag), origin: self.origin(flag) }).collect();
        list.sort_by_key(|listed| listed.flag.name());
        list
    }
}
