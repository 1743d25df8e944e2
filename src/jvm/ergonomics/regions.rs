//! The size of a region, for the collectors that divide the heap into equal ones.

use super::heap::CARD_PAGE;
use crate::jvm::settings::Values;
use crate::jvm::{Collector, Flag, FlagError, HeapSizes};
use crate::units::Bytes;

/// Both collectors aim at about this many regions.
const TARGET: u64 = 2048;
const LARGEST: Bytes = Bytes::mib(32);

pub fn size(values: &mut Values, collector: Collector, heap: HeapSizes) -> Result<Option<Bytes>, FlagError> {
    let (flag, size) = match collector {
        Collector::G1 => (Flag::G1HeapRegionSize, g1(values, heap)),
        Collector::Shenandoah => (Flag::ShenandoahRegionSize, shenandoah(values, heap)?),
        _ => return Ok(None),
    };
    values.decide(flag, size);
    values.decide(Flag::MinHeapDeltaBytes, values.size(Flag::MinHeapDeltaBytes).align_up(size));
    Ok(Some(size))
}

pub fn heap_alignment(collector: Collector, region: Option<Bytes>) -> Bytes {
    match region {
        Some(region) if collector == Collector::Shenandoah => region,
        _ => CARD_PAGE.max(region.unwrap_or_default()),
    }
}

fn power_below(size: Bytes) -> Bytes {
    Bytes::new(1 << size.get().max(1).ilog2())
}

fn g1(values: &Values, heap: HeapSizes) -> Bytes {
    let (least, given) = (Bytes::mib(1), values.size(Flag::G1HeapRegionSize));
    if values.jdk.release().startup.g1_rounds_regions_up {
        let size = if given.is_zero() { (heap.max / TARGET).min(LARGEST) } else { given };
        Bytes::new(size.get().next_power_of_two()).max(least)
    } else {
        let size = if values.is_given(Flag::G1HeapRegionSize) { given } else { (heap.initial + heap.max) / 2 / TARGET };
        power_below(size).clamp(least, LARGEST)
    }
}

fn shenandoah(values: &Values, heap: HeapSizes) -> Result<Bytes, FlagError> {
    const SMALLEST: Bytes = Bytes::kib(256);
    const FEWEST: u64 = 10;
    let flag = Flag::ShenandoahRegionSize;
    let size = if values.is_given(flag) { values.size(flag) } else { (heap.max / TARGET).clamp(SMALLEST, LARGEST) };
    if size < SMALLEST {
        Err(FlagError::TooSmall { flag, value: size.into(), least: SMALLEST.into() })
    } else if size > LARGEST {
        Err(FlagError::TooLarge { flag, value: size.into(), most: LARGEST.into() })
    } else if heap.max < size * FEWEST {
        Err(FlagError::TooSmall { flag: Flag::MaxHeapSize, value: heap.max.into(), least: (size * FEWEST).into() })
    } else {
        Ok(power_below(size))
    }
}
