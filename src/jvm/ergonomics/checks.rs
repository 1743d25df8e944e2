//! The rules between flags that make a JVM refuse to start.

use crate::jvm::settings::Values;
use crate::jvm::{Collector, Flag, FlagError, HeapSizes};
use crate::units::Bytes;

fn ordered(values: &Values, flag: Flag, limit: Flag) -> Result<(), FlagError> {
    let (value, limit_value) = (values.value(flag), values.value(limit));
    if value.as_u64() > limit_value.as_u64() {
        Err(FlagError::Exceeds { flag, value, limit, limit_value })
    } else {
        Ok(())
    }
}

/// Applies only to a flag that was given.
fn within(values: &Values, flag: Flag, least: u64, most: u64) -> Result<(), FlagError> {
    let (value, of_kind) = (values.value(flag), |amount| flag.kind().value_of(amount as f64));
    match value.as_u64() {
        _ if !values.is_given(flag) => Ok(()),
        amount if amount < least => Err(FlagError::TooSmall { flag, value, least: of_kind(least) }),
        amount if amount > most => Err(FlagError::TooLarge { flag, value, most: of_kind(most) }),
        _ => Ok(()),
    }
}

fn at_least(values: &Values, flag: Flag, least: u64) -> Result<(), FlagError> {
    within(values, flag, least, u64::MAX)
}

pub fn before_sizing(values: &Values, collector: Collector) -> Result<(), FlagError> {
    let flag = Flag::ObjectAlignmentInBytes;
    if !values.number(flag).is_power_of_two() {
        return Err(FlagError::NotPowerOfTwo { flag, value: values.value(flag) });
    }
    at_least(values, Flag::MaxHeapSize, 1)?;
    if values.size(Flag::NewSize).is_zero() && values.size(Flag::MaxNewSize).is_zero() {
        at_least(values, Flag::NewSize, 1)?;
    }
    if collector != Collector::Serial {
        at_least(
            values,
            Flag::ParallelGCThreads,
            u64::from(values.jdk.release().startup.has_constraints || collector == Collector::Parallel),
        )?;
    }
    match collector {
        Collector::Serial | Collector::Parallel | Collector::Cms => {
            at_least(values, Flag::NewRatio, 1)?;
            at_least(values, Flag::SurvivorRatio, 1)?;
        }
        Collector::G1 => {
            at_least(values, Flag::MaxGCPauseMillis, 1)?;
            ordered(values, Flag::G1NewSizePercent, Flag::G1MaxNewSizePercent)?;
        }
        Collector::Zgc | Collector::Shenandoah => at_least(values, Flag::ConcGCThreads, 1)?,
    }
    Ok(())
}

pub fn after_sizing(
    values: &Values,
    collector: Collector,
    heap: HeapSizes,
    region: Option<Bytes>,
) -> Result<(), FlagError> {
    ordered(values, Flag::MinHeapFreeRatio, Flag::MaxHeapFreeRatio)?;
    ordered(values, Flag::MinMetaspaceFreeRatio, Flag::MaxMetaspaceFreeRatio)?;
    ordered(values, Flag::SoftMaxHeapSize, Flag::MaxHeapSize)?;
    if matches!(collector, Collector::G1 | Collector::Shenandoah) && values.number(Flag::ParallelGCThreads) > 0 {
        ordered(values, Flag::ConcGCThreads, Flag::ParallelGCThreads)?;
    }
    if values.jdk.release().startup.has_constraints {
        if collector == Collector::Parallel {
            ordered(values, Flag::InitialTenuringThreshold, Flag::MaxTenuringThreshold)?;
        }
        let space = region.unwrap_or(if collector == Collector::Parallel { Bytes::kib(512) } else { Bytes::kib(64) });
        within(values, Flag::SurvivorRatio, 1, heap.max.get() / space.get())?;
        if !values.size(Flag::TLABSize).is_zero() {
            at_least(values, Flag::TLABSize, Bytes::kib(2).get())?;
        }
    }
    Ok(())
}
