//! Which collector runs.

use crate::jvm::settings::Values;
use crate::jvm::{Collector, Flag, FlagError, Note};
use crate::units::Bytes;
use strum::VariantArray;

/// 2 GB, less what firmware may hide.
const SERVER_RAM: Bytes = Bytes::mib(2048 - 256);

pub fn choose(values: &mut Values, cpus: u64, ram: Bytes, notes: &mut Vec<Note>) -> Result<Collector, FlagError> {
    let switches = Collector::VARIANTS.iter().map(|&collector| (collector.flag(), collector));
    let partners = [(Flag::UseParallelOldGC, Collector::Parallel), (Flag::UseParNewGC, Collector::Cms)];
    let mut selected = switches.chain(partners).filter(|&(flag, _)| values.is_given(flag) && values.is_on(flag));
    let collector = match selected.next() {
        None => default(values, cpus, ram)?,
        Some((first, collector)) => {
            if let Some((second, _)) = selected.find(|(_, other)| *other != collector) {
                let [first, second] = [first, second].map(|flag| flag.spelled(true.into()));
                return Err(FlagError::Conflict { first, second });
            }
            if first == Flag::UseParNewGC {
                notes.push(Note::ParNewAsSerial);
                return Ok(Collector::Serial);
            }
            collector
        }
    };
    values.decide(collector.flag(), true);
    Ok(collector)
}

fn default(values: &Values, cpus: u64, ram: Bytes) -> Result<Collector, FlagError> {
    let rules = &values.jdk.release().startup;
    let is_server = !values.is_on(Flag::NeverActAsServerClassMachine)
        && (values.is_on(Flag::AlwaysActAsServerClassMachine) || cpus >= 2 && ram >= SERVER_RAM);
    let default = if is_server { rules.default_collector } else { Collector::Serial };
    if values.is_given(default.flag()) && rules.has_constraints {
        return Err(FlagError::NoCollector { default });
    }
    Ok(default)
}
