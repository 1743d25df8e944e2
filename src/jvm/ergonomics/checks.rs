//! The rules between flags that make a JVM refuse to start.

use super::heap::CARD_PAGE;
use crate::jvm::settings::Values;
use crate::jvm::{Collector, Flag, FlagError, Generations};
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

pub fn before_tuning(values: &Values, collector: Collector) -> Result<(), FlagError> {
    let (rules, flag) = (&values.jdk.release().startup, Flag::ObjectAlignmentInBytes);
    if !values.number(flag).is_power_of_two() {
        return Err(FlagError::NotPowerOfTwo { flag, value: values.value(flag) });
    }
    at_least(values, Flag::MaxHeapSize, 1)?;
    at_least(values, Flag::MaxMetaspaceSize, rules.smallest_metaspace.get())?;
    if values.size(Flag::NewSize).is_zero() && values.size(Flag::MaxNewSize).is_zero() {
        at_least(values, Flag::NewSize, 1)?;
    }
    if !rules.has_constraints {
        // These are checked by hand instead, against the plain defaults.
        ordered(values, Flag::MinHeapFreeRatio, Flag::MaxHeapFreeRatio)?;
        if values.is_given(Flag::InitialTenuringThreshold) {
            ordered(values, Flag::InitialTenuringThreshold, Flag::MaxTenuringThreshold)?;
        }
    }
    if collector != Collector::Serial && (collector != Collector::Cms || rules.has_constraints) {
        at_least(values, Flag::ParallelGCThreads, 1)?;
    }
    match collector {
        Collector::Serial | Collector::Parallel | Collector::Cms => at_least(values, Flag::NewRatio, 1),
        Collector::G1 => g1_goals(values),
        Collector::Zgc | Collector::Shenandoah => at_least(values, Flag::ConcGCThreads, 1),
    }
}

fn g1_goals(values: &Values) -> Result<(), FlagError> {
    let (flag, needed) = (Flag::GCPauseIntervalMillis, Flag::MaxGCPauseMillis);
    if values.is_given(flag) && !values.is_given(needed) {
        return Err(FlagError::Needs { flag, value: values.value(flag), needed });
    }
    at_least(values, needed, 1)?;
    at_least(values, flag, values.number(needed).saturating_add(1))?;
    within(values, Flag::InitiatingHeapOccupancyPercent, 0, 100)?;
    ordered(values, Flag::G1NewSizePercent, Flag::G1MaxNewSizePercent)
}

pub fn after_sizing(
    values: &Values,
    collector: Collector,
    generations: Option<Generations>,
    region: Option<Bytes>,
) -> Result<(), FlagError> {
    let rules = &values.jdk.release().startup;
    ordered(values, Flag::MinHeapFreeRatio, Flag::MaxHeapFreeRatio)?;
    ordered(values, Flag::MinMetaspaceFreeRatio, Flag::MaxMetaspaceFreeRatio)?;
    ordered(values, Flag::SoftMaxHeapSize, Flag::MaxHeapSize)?;
    if collector == Collector::Shenandoah || collector == Collector::G1 && rules.g1_limits_concurrent_threads {
        ordered(values, Flag::ConcGCThreads, Flag::ParallelGCThreads)?;
    }
    if let (Collector::G1, Some(region)) = (collector, region) {
        g1_has_an_eden(values, region)?;
    }
    if !rules.has_constraints {
        return Ok(());
    }
    // A survivor space cannot be smaller than the step in which spaces are sized.
    let step = generations.map(|sizes| sizes.alignment).or(region).unwrap_or(CARD_PAGE);
    within(values, Flag::SurvivorRatio, 1, values.number(Flag::MaxHeapSize) / step.get())?;
    if !values.size(Flag::TLABSize).is_zero() {
        at_least(values, Flag::TLABSize, Bytes::kib(2).get())?;
    }
    match (collector, generations) {
        (Collector::Parallel, _) => ordered(values, Flag::InitialTenuringThreshold, Flag::MaxTenuringThreshold),
        (Collector::Cms, Some(sizes)) => {
            // Old must hold one of the pieces that marking is divided into.
            let most = values.size(Flag::MaxHeapSize) - Bytes::mib(1);
            if sizes.young_max > most {
                return Err(FlagError::TooLarge {
                    flag: Flag::MaxNewSize,
                    value: sizes.young_max.into(),
                    most: most.into(),
                });
            }
            ordered(values, Flag::ConcGCThreads, Flag::ParallelGCThreads)
        }
        _ => Ok(()),
    }
}

/// Archived objects take whole regions, and start-up needs one more.
fn g1_has_an_eden(values: &Values, region: Bytes) -> Result<(), FlagError> {
    let release = values.jdk.release();
    let archive =
        release.generational.startup.archived.align_up(region).max(region * release.startup.g1_archive_regions);
    let archive = if values.is_on(Flag::UseSharedSpaces) { archive } else { Bytes::ZERO };
    at_least(values, Flag::MaxHeapSize, (archive + region).get())
}
