//! The least, initial and largest size of the heap, and whether references are compressed.

use crate::jvm::settings::Values;
use crate::jvm::{Collector, Flag, FlagError, HeapSizes, Value};
use crate::units::Bytes;

/// One page of the card table covers this much heap.
pub const CARD_PAGE: Bytes = Bytes::mib(2);
/// A compressed heap starts above this address, which the default size leaves room for.
const HEAP_BASE: Bytes = Bytes::gib(2);
/// A 64-bit process has no more address space.
const LARGEST: Bytes = Bytes::gib(128 * 1024);

/// Each share of RAM, with the fraction that older JDKs spell it as.
const SHARES: [(Flag, Flag); 3] = [
    (Flag::MaxRAMPercentage, Flag::MaxRAMFraction),
    (Flag::MinRAMPercentage, Flag::MinRAMFraction),
    (Flag::InitialRAMPercentage, Flag::InitialRAMFraction),
];

/// The sizes before any rounding.
pub fn wanted(values: &mut Values, collector: Collector, ram: Bytes) -> HeapSizes {
    let is_ram_given = values.is_given(Flag::MaxRAM)
        || SHARES.iter().any(|&(share, fraction)| values.is_given(share) || values.is_given(fraction));
    let follows_ram = is_ram_given && values.jdk.release().startup.ram_flags_beat_compression;
    let ram = match (values.is_given(Flag::MaxRAM), follows_ram) {
        (true, _) => values.size(Flag::MaxRAM),
        (false, true) => ram,
        (false, false) => ram.min(values.size(Flag::MaxRAM)),
    };
    let [large, small, first] = SHARES.map(|(share, fraction)| {
        if values.is_given(fraction) {
            values.suggest(share, Value::Decimal(100.0 / values.number(fraction).max(1) as f64));
        }
        Bytes::new((ram.as_f64() * values.value(share).as_f64() / 100.0) as u64)
    });

    let [min, initial, mut max] =
        [Flag::MinHeapSize, Flag::InitialHeapSize, Flag::MaxHeapSize].map(|flag| values.size(flag));
    let reach = compressed_reach(values, collector);
    let may_compress = values.is_on(Flag::UseCompressedOops) || !values.is_given(Flag::UseCompressedOops);
    let mut is_compressed = may_compress && collector != Collector::Zgc && max.max(initial).max(min) <= reach;
    if !values.is_given(Flag::MaxHeapSize) {
        max = if small < max { small } else { large.max(max) };
        if !values.size(Flag::ErgoHeapSizeLimit).is_zero() {
            max = max.min(values.size(Flag::ErgoHeapSizeLimit));
        }
        if is_compressed && max > reach - HEAP_BASE {
            is_compressed = !follows_ram || values.is_given(Flag::UseCompressedOops);
            max = if is_compressed { reach - HEAP_BASE } else { max };
        }
        max = max.max(if values.is_given(Flag::InitialHeapSize) { initial } else { min });
    }
    values.decide(Flag::UseCompressedOops, is_compressed);

    let floor = (values.size(Flag::OldSize) + values.size(Flag::NewSize)).min(max);
    let initial = if initial.is_zero() { first.max(floor).max(min).min(max) } else { initial };
    HeapSizes { min: if min.is_zero() { floor.min(initial) } else { min }, initial, max }
}

/// What 32 bits can address, less the collector's largest alignment, which the null page is rounded to.
fn compressed_reach(values: &Values, collector: Collector) -> Bytes {
    let null_page = match collector {
        Collector::G1 => values.jdk.release().startup.g1_null_page,
        Collector::Shenandoah => Bytes::mib(32),
        _ => CARD_PAGE,
    };
    Bytes::gib(4) * values.number(Flag::ObjectAlignmentInBytes) - null_page
}

pub fn aligned(values: &Values, wanted: HeapSizes, alignment: Bytes) -> Result<HeapSizes, FlagError> {
    let HeapSizes { min, initial, max } = wanted;
    let exceeds = |flag, value: Bytes, limit, limit_value: Bytes| {
        Err(FlagError::Exceeds { flag, value: value.into(), limit, limit_value: limit_value.into() })
    };
    if initial > max {
        return exceeds(Flag::InitialHeapSize, initial, Flag::MaxHeapSize, max);
    } else if min > max && values.is_given(Flag::MaxHeapSize) {
        return exceeds(Flag::MinHeapSize, min, Flag::MaxHeapSize, max);
    }
    addressable(max)?;
    let least_max = values.jdk.release().startup.smallest_heap.max(Bytes::mib(1));
    let sizes = [
        (Flag::MaxHeapSize, max, least_max),
        (Flag::InitialHeapSize, initial, Bytes::mib(1)),
        (Flag::MinHeapSize, min, Bytes::mib(1)),
    ];
    if let Some((flag, size, least)) = sizes.into_iter().find(|(_, size, least)| size < least) {
        return Err(FlagError::TooSmall { flag, value: size.into(), least: least.into() });
    }
    if min.align_up(alignment) > initial.align_up(alignment) {
        return exceeds(Flag::MinHeapSize, min, Flag::InitialHeapSize, initial);
    }
    Ok(HeapSizes { min: min.align_up(alignment), initial: initial.align_up(alignment), max: max.align_up(alignment) })
}

pub fn addressable(max: Bytes) -> Result<(), FlagError> {
    match max > LARGEST {
        true => Err(FlagError::TooLarge { flag: Flag::MaxHeapSize, value: max.into(), most: LARGEST.into() }),
        false => Ok(()),
    }
}

pub fn publish(values: &mut Values, heap: HeapSizes) {
    values.decide(Flag::MinHeapSize, heap.min);
    values.decide(Flag::InitialHeapSize, heap.initial);
    values.decide(Flag::MaxHeapSize, heap.max);
    values.suggest(Flag::SoftMaxHeapSize, heap.max);
}
