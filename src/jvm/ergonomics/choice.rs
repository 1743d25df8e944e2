//! Which collector runs.

use crate::jvm::settings::Values;
use crate::jvm::{Collector, Flag, FlagError, Note, Teaching, Textbook};
use crate::units::Bytes;
use strum::VariantArray;

/// 2 GB, less what firmware may hide.
const SERVER_RAM: Bytes = Bytes::mib(2048 - 256);

/// The switches that are given and on, each with the collector that it stands for.
fn selected(values: &Values) -> Vec<(Flag, Collector)> {
    let switches = Collector::VARIANTS.iter().map(|&collector| (collector.flag(), collector));
    let partners = [(Flag::UseParallelOldGC, Collector::Parallel), (Flag::UseParNewGC, Collector::Cms)];
    switches.chain(partners).filter(|&(flag, _)| values.is_given(flag) && values.is_on(flag)).collect()
}

/// The collector whose rules size the heap of a textbook one. None of HotSpot's may be asked for as well.
pub fn beside_textbook(values: &mut Values, kind: Textbook) -> Result<Collector, FlagError> {
    match selected(values).first() {
        Some((flag, _)) => Err(FlagError::Conflict { first: flag.spelled(true.into()), second: kind.spelled() }),
        None => {
            // A flag that has no effect must not be able to stop the run either.
            Flag::VARIANTS.iter().filter(|&&flag| !Textbook::heeds(flag)).for_each(|&flag| values.reset(flag));
            Ok(Collector::Serial)
        }
    }
}

pub fn choose(values: &mut Values, cpus: u64, ram: Bytes, notes: &mut Vec<Note>) -> Result<Collector, FlagError> {
    let mut selected = selected(values).into_iter();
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
