//! G1's flags that take the effect away from one another.

use crate::jvm::settings::Values;
use crate::jvm::{Flag, Note};

pub fn notes(values: &Values) -> Vec<Note> {
    let first_given = |flags: &[Flag]| flags.iter().copied().find(|&flag| values.is_given(flag));
    let (least, most, ratio) = (Flag::NewSize, Flag::MaxNewSize, Flag::NewRatio);
    let fixed_by = match (values.is_given(least), values.is_given(most)) {
        (true, true) => (values.size(least) >= values.size(most)).then_some(least),
        (false, false) => first_given(&[ratio]),
        _ => None,
    };
    let displaced = [
        (ratio, first_given(&[least, most])),
        (Flag::G1NewSizePercent, first_given(&[least]).or(fixed_by)),
        (Flag::G1MaxNewSizePercent, first_given(&[most]).map(|most| fixed_by.unwrap_or(most)).or(fixed_by)),
    ];
    let displaced = displaced.into_iter().filter(|&(flag, _)| values.is_given(flag));
    let fills_heap = values.is_given(least) && values.size(least) >= values.size(Flag::MaxHeapSize);
    let adapts = values.is_given(Flag::InitiatingHeapOccupancyPercent) && values.is_on(Flag::G1UseAdaptiveIHOP);
    (fixed_by.map(|by| Note::PauseGoalOff { by }).into_iter())
        .chain(displaced.filter_map(|(flag, by)| Some(Note::Displaced { flag, by: by? })))
        .chain(adapts.then_some(Note::ThresholdAdapts))
        .chain(fills_heap.then_some(Note::YoungFillsHeap))
        .collect()
}
