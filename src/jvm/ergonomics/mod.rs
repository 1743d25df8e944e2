//! Ergonomics: what the JVM decides for itself, from the machine and from the flags that were given.

mod checks;
mod choice;
mod g1;
mod generations;
mod heap;
mod regions;
mod tuning;

use super::settings::Values;
use super::{Collector, CommandLine, Flag, FlagError, Jdk, Kind, Layout, Machine, Note, Settings, Textbook, reading};
use crate::units::Bytes;
use strum::VariantArray;

/// What `jdk` makes of `line` on `machine`, or why it refuses to start.
pub fn resolve(line: &CommandLine, jdk: Jdk, machine: Machine) -> Result<Settings, FlagError> {
    if machine.cpus == 0 || machine.ram.is_zero() {
        return Err(FlagError::EmptyMachine);
    }
    let (given, mut notes) = reading::read(line, jdk)?;
    let mut values = given.clone();
    let cpus = Some(values.number(Flag::ActiveProcessorCount)).filter(|&cpus| cpus > 0).unwrap_or(machine.cpus.into());
    let (textbook, barrier) = (line.teaching()?, line.teaching()?);
    let collector = match textbook {
        Some(kind) => choice::beside_textbook(&mut values, kind)?,
        None => choice::choose(&mut values, cpus, machine.ram, &mut notes)?,
    };
    checks::before_tuning(&values, collector)?;
    tuning::apply(&mut values, collector, cpus);

    let wanted = heap::wanted(&mut values, collector, machine.ram);
    let region = regions::size(&mut values, collector, wanted)?;
    let mut heap = heap::aligned(&values, wanted, regions::heap_alignment(collector, region))?;
    let generations = match textbook {
        Some(_) => None,
        None => generations::size(&mut values, collector, wanted, &mut heap)?,
    };
    heap::publish(&mut values, heap);
    checks::after_sizing(&values, collector, generations, region)?;

    let layout = layout(&mut values);
    match textbook {
        Some(kind) => notes.extend(textbook_notes(&given, kind)),
        None => notes.extend(surprises(&given, &values, collector)),
    }
    let is_cms = collector == Collector::Cms;
    notes.extend(barrier.map(|_| if is_cms { Note::BarrierSwitch } else { Note::BarrierNeedsCms }));
    let barrier = barrier.filter(|_| is_cms);
    if collector == Collector::G1 {
        notes.extend(g1::notes(&values));
    }
    Ok(Settings { jdk, machine, collector, textbook, barrier, heap, generations, region, layout, notes, values })
}

fn layout(values: &mut Values) -> Layout {
    let (release, is_compressed) = (values.jdk.release(), values.is_on(Flag::UseCompressedOops));
    values.suggest(Flag::UseCompressedClassPointers, true);
    if release.class_pointers_follow_oops && !is_compressed {
        values.decide(Flag::UseCompressedClassPointers, false);
    }
    let header = match (values.is_on(Flag::UseCompressedClassPointers), values.is_on(Flag::UseCompactObjectHeaders)) {
        (false, _) => 16,
        (true, false) => 12,
        (true, true) => 8,
    };
    Layout {
        header,
        reference: if is_compressed { 4 } else { 8 },
        alignment: values.number(Flag::ObjectAlignmentInBytes) as u16,
        fills_inherited_gaps: release.fills_inherited_gaps,
        packs_array_base: release.packs_array_base,
    }
}

fn textbook_notes(given: &Values, kind: Textbook) -> impl Iterator<Item = Note> {
    let is_twin = |flag| Flag::VARIANTS.iter().any(|&other| other.twin() == Some(flag) && given.is_given(other));
    let is_idle = |&flag: &Flag| given.is_given(flag) && !Textbook::heeds(flag) && !is_twin(flag);
    let flags: Vec<_> = Flag::VARIANTS.iter().copied().filter(is_idle).collect();
    [Note::Textbook(kind)].into_iter().chain((!flags.is_empty()).then_some(Note::NoEffectOnTextbook { flags }))
}

/// Flags that were given and do not do what they say.
fn surprises(given: &Values, used: &Values, collector: Collector) -> impl Iterator<Item = Note> {
    /// No size is rounded by more.
    const ROUNDING: Bytes = Bytes::mib(2);
    let is_implied = |flag: Flag| {
        let is_twin = |other: &Flag| other.twin() == Some(flag) && given.value(*other) == given.value(flag);
        Flag::VARIANTS.iter().any(is_twin)
    };
    Flag::VARIANTS.iter().copied().filter(move |&flag| given.is_given(flag) && !is_implied(flag)).filter_map(
        move |flag| {
            let (asked, got) = (given.value(flag), used.value(flag));
            let selects = flag == Flag::UseParNewGC || flag.selects_collector();
            let is_rounded = flag.kind() == Kind::Size
                && flag != Flag::G1HeapRegionSize
                && asked.as_u64().abs_diff(got.as_u64()) < ROUNDING.get();
            if !flag.affects(collector) {
                (!selects).then_some(Note::NoEffect { flag, collector })
            } else {
                (asked != got && !is_rounded).then_some(Note::Adjusted { flag, given: asked, used: got })
            }
        },
    )
}
