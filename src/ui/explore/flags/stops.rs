//! The values that a slider stops at: those that a person would type.

use crate::jvm::{Flag, Kind, Settings};
use crate::units::Bytes;

/// A span with more whole numbers than this has more of them than a slider has pixels.
const MOST_NUMBERS: f64 = 200.0;
const SMALLEST_SIZE: Bytes = Bytes::kib(64);
/// HotSpot rounds a heap to this.
const HEAP_STEP: Bytes = Bytes::mib(2);

/// In rising order, and never empty.
pub fn of(flag: Flag, settings: &Settings) -> Vec<f64> {
    let span = flag.slider();
    let mut stops: Vec<f64> = match flag.kind() {
        Kind::Size => sizes().filter(|&size| suits(flag, size, settings)).map(Bytes::as_f64).collect(),
        Kind::Decimal => (0..=(span.end() * 2.0) as u32).map(|halves| f64::from(halves) / 2.0).collect(),
        _ if *span.end() <= MOST_NUMBERS => (0..=*span.end() as u32).map(f64::from).collect(),
        _ => (0..6).flat_map(|decade| (1..10).map(move |digit| f64::from(digit * 10u32.pow(decade)))).collect(),
    };
    stops.retain(|stop| span.contains(stop) && stop > span.start());
    stops.insert(0, *span.start());
    stops
}

pub fn nearest(stops: &[f64], amount: f64) -> usize {
    let above = stops.partition_point(|&stop| stop < amount).min(stops.len() - 1);
    if above > 0 && amount - stops[above - 1] < stops[above] - amount { above - 1 } else { above }
}

/// Up to eight to each doubling, so that a pixel is about the same share at any size.
fn sizes() -> impl Iterator<Item = Bytes> {
    let doublings = (0..24).map(|shift| SMALLEST_SIZE * (1 << shift));
    let sizes = doublings.flat_map(|base| (8..16).map(move |eighths| base * eighths / 8));
    sizes.filter(|&size| match size {
        _ if size < Bytes::mib(1) => size.get().is_power_of_two(),
        _ if size < Bytes::mib(4) => size.get().is_multiple_of(Bytes::kib(512).get()),
        _ => size.get().is_multiple_of(Bytes::mib(1).get()),
    })
}

fn suits(flag: Flag, size: Bytes, settings: &Settings) -> bool {
    match flag {
        Flag::InitialHeapSize | Flag::MaxHeapSize => size.get().is_multiple_of(HEAP_STEP.get()),
        // A slider that went on past the heap would do nothing for most of its length.
        Flag::NewSize | Flag::MaxNewSize | Flag::PretenureSizeThreshold => size < settings.heap.max,
        Flag::G1HeapRegionSize => size.get().is_power_of_two(),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jvm::{CommandLine, Jdk, Machine, resolve};
    use strum::VariantArray;

    #[test]
    fn every_stop_of_every_slider_is_found_again() {
        let settings = resolve(&CommandLine::parse("-Xmx20m"), Jdk::V21, Machine::default()).unwrap();
        for &flag in Flag::VARIANTS.iter().filter(|flag| flag.is_tunable()) {
            let stops = of(flag, &settings);
            assert!((2..=201).contains(&stops.len()), "{flag:?}: {stops:?}");
            assert!(stops.iter().enumerate().all(|(index, &stop)| nearest(&stops, stop) == index), "{flag:?}");
        }
    }
}
