//! The GC lines that are known to hold nothing that a timeline keeps. Any other that is not read is not understood.

use super::scan::Cursor;

/// How they begin after `GC(n)`, with the most frequent first.
#[rustfmt::skip]
const NUMBERED: &[&str] = &[
    // Table rows, and the parts of a phase.
    " ", "Using ", "Old", "Humongous regions", "Archive regions", "Phase", "Age ",
    // G1
    "MMU", "Attempting ", "Clearing All Soft", "Finalize ",
    "Skipped ", "Class Unloading", "Cleaned string", "Merge ", "Heap ",
    // Serial, Parallel and CMS
    "Mark", "Summary Phase", "Adjust ", "Compact", "Post Compact", "Pre Compact", "Forward", "New tenuring threshold",
    "Promotion failed", "Reference Processing", "Weak",
    // ZGC
    "Load:", "Metaspace:", "NMethods", "Soft", "Final", "Phantom", "Min Capacity", "Small Pages", "Medium Pages",
    "Large Pages", "Relocation", "Young Generation", "Allocation Stalls", "Page Cache", "Uncommit", "Eden  ",
    "Allocated", "Reclaimed", "Promoted", "Y:", "y:", "O:",
    // Shenandoah
    "Pacer for ", "Adaptive ", "Collectable Garbage", "Free", "Good progress", "Bad progress", "Cancel", "Failed to ",
    "Degenerated GC upgrading", "Discovered ", "Encountered ", "Enqueued ", "Evacuation ", "At end of ", "At start of ",
    "After ", "Chosen CSet", "Coalescing ", "Forcing transfer", "Transfer", "Planning to promote", "Start GC cycle",
    "Terminating old", "FullGC done", "Trigger", "Immediate Garbage", "Heuristics ",
];

/// How they begin in JDK 8, within the bracket that follows a time stamp.
#[rustfmt::skip]
const BRACKETED: &[&str] = &[
    "G1Ergonomics", "GC ref-proc", "GC Worker", "SoftReference", "WeakReference", "FinalReference", "PhantomReference",
    "JNI Weak Reference", "Preclean", "CMS", "Unloading", "Loaded ", "Class Histogram", "Heap Dump", "Finalize Marking",
    "deflating ", "updating inline", "compilation policy", "sweeping nmethods", "mark nmethods", "rehashing ",
    "rotating gc log", "purging class",
];

/// Debug and trace lines are for HotSpot's own developers, and come in hundreds of forms.
pub fn is_numbered(decorators: &[u8], text: Cursor) -> bool {
    let is_verbose = || ["[debug", "[trace"].iter().any(|level| Cursor(decorators).has(level));
    // A row of ZGC's age table.
    let is_age = || Cursor(text.0).expect("Survivor ").is_some_and(|age| age.spaces().whole().is_some());
    text.0.is_empty() || NUMBERED.iter().any(|start| text.is_at(start)) || is_age() || is_verbose()
}

pub fn is_bracketed(mut text: Cursor) -> bool {
    text.spaces();
    BRACKETED.iter().any(|start| text.is_at(start))
}
