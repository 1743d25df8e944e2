//! Divides the heap of Serial, Parallel and CMS into young and old, and young into its spaces.

use super::heap::{CARD_PAGE, addressable};
use super::tuning;
use crate::jvm::settings::Values;
use crate::jvm::{Collector, Flag, FlagError, Generations, HeapSizes};
use crate::units::Bytes;

/// A generation's least, initial and largest size.
type Span = HeapSizes;

/// `None` for the other collectors. The heap grows if it cannot hold the generations that were asked for.
pub fn size(
    values: &mut Values,
    collector: Collector,
    wanted: HeapSizes,
    heap: &mut HeapSizes,
) -> Result<Option<Generations>, FlagError> {
    let (step, parts) = match collector {
        Collector::Parallel => (Bytes::kib(512), values.number(Flag::InitialSurvivorRatio)),
        Collector::Serial | Collector::Cms => (Bytes::kib(64), values.number(Flag::SurvivorRatio).saturating_add(2)),
        Collector::G1 | Collector::Zgc | Collector::Shenandoah => return Ok(None),
    };
    if collector == Collector::Cms {
        tuning::cms_young(values, wanted.min, wanted.max);
    }
    let rules = &values.jdk.release().startup;
    let mut division = Division::new(values, *heap, step);
    division.reconcile(values);
    addressable(division.heap.max)?;
    let (young, mut old) = if rules.sizes_young_from_min_heap {
        division.upwards_from_min(values)
    } else {
        division.around_initial(values)
    };
    *heap = division.heap;
    if young.max >= heap.max {
        let (value, limit_value) = (values.value(Flag::NewSize), heap.max.into());
        return Err(FlagError::Exceeds { flag: Flag::NewSize, value, limit: Flag::MaxHeapSize, limit_value });
    }
    // Parallel grows Old to take the archived objects. Serial does without them.
    let archived = values.jdk.release().generational.startup.archived;
    if collector == Collector::Parallel && values.is_on(Flag::UseSharedSpaces) && archived > old.initial {
        old.initial = (old.initial + archived.align_up(step)).min(old.max);
    }

    let survivor = (young.initial / parts).align_down(step).max(step);
    let eden = young.initial - survivor * 2;
    if eden < rules.smallest_eden.max(step) {
        return Err(FlagError::EdenTooSmall { eden, least: rules.smallest_eden.max(step) });
    }
    values.decide(Flag::NewSize, young.initial);
    values.decide(Flag::MaxNewSize, young.max);
    values.decide(Flag::OldSize, old.initial);
    values.decide(Flag::MinHeapDeltaBytes, values.size(Flag::MinHeapDeltaBytes).align_up(step));
    Ok(Some(Generations {
        young_min: young.min,
        young_initial: young.initial,
        young_max: young.max,
        eden,
        survivor,
        old_min: old.min,
        old_initial: old.initial,
        old_max: old.max,
        alignment: step,
    }))
}

/// `NewSize`, `MaxNewSize` and `OldSize` while they are made to fit the heap and each other.
struct Division {
    heap: HeapSizes,
    step: Bytes,
    ratio: u64,
    young: Bytes,
    young_max: Option<Bytes>,
    old: Bytes,
    /// Whether `young` had to give way to the heap.
    is_young_cut: bool,
}

impl Division {
    fn new(values: &Values, heap: HeapSizes, step: Bytes) -> Self {
        let old = if Flag::OldSize.exists_in(values.jdk) { values.size(Flag::OldSize) } else { step };
        Self {
            heap,
            step,
            ratio: values.number(Flag::NewRatio),
            young: values.size(Flag::NewSize),
            young_max: (!values.is_default(Flag::MaxNewSize)).then(|| values.size(Flag::MaxNewSize)),
            old: old.align_down(step).max(step),
            is_young_cut: false,
        }
    }

    /// Eden and two survivor spaces.
    fn least_young(&self) -> Bytes {
        self.step * 3
    }

    fn young_share(&self, heap: Bytes) -> Bytes {
        (heap / self.ratio.saturating_add(1)).align_down(self.step).max(self.step)
    }

    fn reconcile(&mut self, values: &Values) {
        let step = self.step;
        if !values.jdk.release().startup.sizes_young_from_min_heap {
            self.young = self.young.min(self.heap.initial - step);
        }
        self.young = self.young.align_down(step).max(self.least_young());
        if let Some(max) = self.young_max {
            if max >= self.heap.max {
                self.is_young_cut = self.young > self.heap.max - step;
                self.young = self.young.min(self.heap.max - step);
            }
            self.young_max = Some(max.min(self.heap.max - step).align_down(step).max(self.young));
        }
        let both = self.young + self.old;
        if both > self.heap.max && values.is_given(Flag::MaxHeapSize) {
            self.young = self.young.scaled(self.heap.max.share_of(both)).align_down(step).max(self.least_young());
            (self.old, self.is_young_cut) = (self.heap.max - self.young, true);
        } else if both > self.heap.max {
            self.heap.max = both.align_up(CARD_PAGE);
        }
    }

    fn largest_young(&self) -> Bytes {
        self.young_max.unwrap_or(self.young_share(self.heap.max).max(self.young))
    }

    /// Young starts at its share of the initial heap, and old takes the rest.
    fn around_initial(&self, values: &Values) -> (Span, Span) {
        let (heap, step, is_old_given) = (self.heap, self.step, values.is_given(Flag::OldSize));
        let mut young = Span { min: self.least_young(), initial: self.young, max: self.largest_young() };
        if heap.initial == heap.max {
            young.max = if values.is_given(Flag::NewSize) { self.young } else { young.max };
            young.initial = young.max;
            young.min = if heap.min == heap.max { young.max } else { young.min };
        } else if values.is_given(Flag::NewSize) {
            young.min = self.young.min(heap.min);
        } else {
            young.initial = self.young_share(heap.initial).max(self.young).min(young.max);
        }
        let rest = heap.initial - self.old;
        if is_old_given && !values.is_given(Flag::NewSize) && self.young_max.is_none() && rest >= self.least_young() {
            young.max = young.max.max(rest);
            young.min = if heap.min == heap.max { young.max } else { young.min };
        }

        let old_max = (heap.max - young.max).max(step);
        let old = if is_old_given { self.old } else { (heap.initial - young.initial).max(step) }.min(old_max);
        young.initial = (heap.initial - old).min(young.max).max(young.min);
        let old_min = if is_old_given { old.min(heap.min - young.min) } else { step };
        (young, Span { min: old_min, initial: (heap.initial - young.initial).max(step), max: old_max })
    }

    /// Each of young's three sizes is its share of the same size of the heap.
    fn upwards_from_min(&self, values: &Values) -> (Span, Span) {
        let (heap, step, max) = (self.heap, self.step, self.largest_young());
        let mut young = Span { min: max, initial: max, max };
        if heap.min != heap.max {
            let share = |heap| self.young_share(heap).max(self.young);
            let is_exact = values.is_given(Flag::NewSize) && !self.is_young_cut;
            let is_default = values.is_default(Flag::NewSize) && !self.is_young_cut;
            young.max = max.min(heap.max - step);
            young.min = if is_default { share(heap.min) } else { self.young }.min(heap.min - step).min(young.max);
            let initial = if is_exact { self.young } else { share(heap.initial) };
            young.initial = initial.min(heap.initial - step).min(young.max).max(young.min);
        }
        let [min, initial, max] =
            [heap.min - young.min, heap.initial - young.initial, heap.max - young.max].map(|rest| rest.max(step));
        let (min, initial) = match values.is_given(Flag::OldSize) && self.old == values.size(Flag::OldSize) {
            true => (min.min(self.old), initial.min(self.old)),
            false => (min, initial),
        };
        (young, Span { min: min.min(max), initial: initial.max(min).min(max), max })
    }
}
