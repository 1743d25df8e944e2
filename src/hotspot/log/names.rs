//! What HotSpot calls its pauses, phases and collectors, in either format.

use super::event::Record;
use super::scan::Cursor;
use crate::jvm::Collector;
use crate::timeline::{Cause, CycleStep, Mishap, PauseKind, PhaseKind};

const STEPS: [(&str, CycleStep, Option<Collector>); 12] = [
    ("Remark", CycleStep::Remark, None),
    ("Cleanup", CycleStep::Cleanup, Some(Collector::G1)),
    ("Initial Mark", CycleStep::InitialMark, None),
    ("Mark Start", CycleStep::MarkStart, Some(Collector::Zgc)),
    ("Mark End", CycleStep::MarkEnd, Some(Collector::Zgc)),
    ("Relocate Start", CycleStep::RelocateStart, Some(Collector::Zgc)),
    ("Init Mark", CycleStep::InitMark, Some(Collector::Shenandoah)),
    ("Final Mark", CycleStep::FinalMark, Some(Collector::Shenandoah)),
    ("Init Update Refs", CycleStep::InitUpdateRefs, Some(Collector::Shenandoah)),
    ("Final Update Refs", CycleStep::FinalUpdateRefs, Some(Collector::Shenandoah)),
    ("Final Roots", CycleStep::FinalRoots, Some(Collector::Shenandoah)),
    ("Degenerated GC", CycleStep::Degenerated, Some(Collector::Shenandoah)),
];

/// Reads what follows the word "Pause", and gives the collector where only one has such a pause.
pub fn read_title(mut title: Cursor, record: &mut Record) -> Option<Collector> {
    let kinds = [("Young", PauseKind::Young), ("Full", PauseKind::Full), ("Mixed", PauseKind::Mixed)];
    if let Some((_, kind)) = kinds.into_iter().find(|(name, _)| title.eat(name)) {
        record.kind = kind;
        return read_remarks(title, record);
    }
    record.kind = PauseKind::Other;
    let (_, step, collector) = STEPS.into_iter().find(|(name, ..)| title.eat(name))?;
    record.step = Some(step);
    if step != CycleStep::InitialMark {
        return collector;
    }
    // JDK 9 and 10 call G1's Concurrent Start so, and give it a cause. CMS gives none.
    if title.is_at(" (") {
        (record.kind, record.step) = (PauseKind::Young, Some(CycleStep::ConcurrentStart));
        read_remarks(title, record);
        return Some(Collector::G1);
    }
    Some(Collector::Cms)
}

/// `(Concurrent Start) (G1 Humongous Allocation)`, `(Metadata GC Threshold) (young) (initial-mark)`
pub fn read_remarks(mut text: Cursor, record: &mut Record) -> Option<Collector> {
    let mut collector = None;
    while let Some(remark) = text.bracketed() {
        match remark {
            b"Normal" | b"young" => {}
            b"Mixed" | b"mixed" | b"partial" => record.kind = PauseKind::Mixed,
            b"Concurrent Start" | b"initial-mark" => record.step = Some(CycleStep::ConcurrentStart),
            b"Prepare Mixed" => record.step = Some(CycleStep::PrepareMixed),
            b"to-space exhausted" | b"to-space overflow" => record.mishap = Some(Mishap::Evacuation),
            // JDK 22 and newer also say so of a region that was only pinned.
            _ if remark == b"Evacuation Failure" || remark.starts_with(b"Evacuation Failure: Allocation") => {
                record.mishap = Some(Mishap::Evacuation);
            }
            [b'A'..=b'Z', ..] if record.cause == Cause::Unrecorded => {
                record.cause = cause(remark);
                collector = collector.or(remark.starts_with(b"G1 ").then_some(Collector::G1));
                continue;
            }
            _ => continue,
        }
        collector = Some(Collector::G1);
    }
    collector
}

/// Two dashes say that survivors found no room: `(Allocation Failure) --[PSYoungGen`, `pause (young)-- 60M`, `[GC-- 60M`
pub fn read_dashes(text: Cursor, record: &mut Record) {
    if memchr::memchr_iter(b'-', text.0).any(|at| text.0.get(at + 1) == Some(&b'-')) {
        let is_g1 = text.has("(young)") || text.has("(mixed)");
        record.mishap = Some(if is_g1 { Mishap::Evacuation } else { Mishap::Promotion });
    }
}

/// Within a generation's bracket: `ParNew (promotion failed): `, ` (concurrent mode failure): `
pub fn read_mishaps(text: Cursor, record: &mut Record) {
    // Each has an "m", and the usual sizes and times have none, which spares nearly every record the searches.
    if memchr::memchr(b'm', text.0).is_none() {
        return;
    }
    record.has_promotion_failed |= text.has("(promotion failed");
    if let Some(outcome) = text.after("(concurrent mode ") {
        record.mishap = Some(if outcome.is_at("failure") { Mishap::ConcurrentMode } else { Mishap::Interrupted });
    }
}

pub fn cause(name: &[u8]) -> Cause {
    str::from_utf8(name).map_or(Cause::Unrecorded, Cause::named)
}

/// From what follows the word "concurrent". The parts of a phase, and short steps between phases, have no kind.
pub fn phase(text: Cursor) -> Option<PhaseKind> {
    let end = text.0.iter().position(|byte| matches!(byte, b'0'..=b'9' | b'(' | b':' | b',')).unwrap_or(text.0.len());
    Some(match text.0[..end].trim_ascii() {
        b"Mark" | b"Mark Continue" | b"mark" | b"mark-end" | b"marking" => PhaseKind::Mark,
        b"Select Relocation Set" => PhaseKind::SelectRelocationSet,
        b"Relocate" => PhaseKind::Relocate,
        b"evacuation" => PhaseKind::Evacuation,
        b"update references" => PhaseKind::UpdateReferences,
        b"cleanup" | b"cleanup-end" | b"Cleanup for Next Mark" => PhaseKind::Cleanup,
        b"Preclean" | b"preclean" | b"precleaning" => PhaseKind::Preclean,
        b"Abortable Preclean" | b"abortable-preclean" => PhaseKind::AbortablePreclean,
        b"Sweep" | b"sweep" => PhaseKind::Sweep,
        b"Reset" | b"reset" => PhaseKind::Reset,
        b"Rebuild Remembered Sets" | b"Rebuild Remembered Sets and Scrub Regions" => PhaseKind::RebuildRememberedSets,
        b"Undo Cycle" => PhaseKind::Undo,
        _ => return None,
    })
}

/// From what follows the word "Using".
pub fn collector(name: &[u8]) -> Option<Collector> {
    Some(match name {
        b"Serial" => Collector::Serial,
        b"Parallel" => Collector::Parallel,
        b"Concurrent Mark Sweep" => Collector::Cms,
        b"G1" => Collector::G1,
        b"The Z Garbage Collector" => Collector::Zgc,
        b"Shenandoah" => Collector::Shenandoah,
        _ => return None,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pool {
    Young,
    Old,
    Metaspace,
}

/// Takes the name of a part of the heap off the text, and gives the collector that usually has it.
pub fn pool(text: &mut Cursor) -> Option<(Pool, Option<Collector>)> {
    const POOLS: [(&str, Pool, Option<Collector>); 8] = [
        ("Metaspace", Pool::Metaspace, None),
        ("ParNew", Pool::Young, Some(Collector::Cms)),
        ("DefNew", Pool::Young, Some(Collector::Serial)),
        ("PSYoungGen", Pool::Young, Some(Collector::Parallel)),
        ("ParOldGen", Pool::Old, Some(Collector::Parallel)),
        ("PSOldGen", Pool::Old, Some(Collector::Parallel)),
        ("Tenured", Pool::Old, Some(Collector::Serial)),
        ("CMS", Pool::Old, Some(Collector::Cms)),
    ];
    if text.is_at("CMS Perm") {
        return None;
    }
    POOLS.into_iter().find(|(name, ..)| text.eat(name)).map(|(_, pool, collector)| (pool, collector))
}
