//! What the flags on the command line make of those that a session or a log has of its own.

use super::diagnostics;
use crate::jvm::Flag::{self, *};
use crate::jvm::{self, CommandLine, FlagError};
use crate::simulation::Inputs;
use crate::text::Text;
use crate::tr;
use strum::VariantArray;

const HEAP_SIZES: &[Flag] =
    &[InitialHeapSize, MaxHeapSize, InitialRAMPercentage, MaxRAMPercentage, MaxRAMFraction, MaxRAM];
/// A JVM ignores the first beside any of the others, wherever it stands.
const OUTRANKED: [(Flag, &[Flag]); 3] = [
    (NewRatio, &[NewSize, MaxNewSize]),
    (MaxRAMPercentage, &[MaxHeapSize]),
    (InitialRAMPercentage, &[InitialHeapSize]),
];

/// The given flags win. Whatever else changes for their sake is told.
pub fn adjusted(base: &Inputs, given: &CommandLine, text: Text) -> String {
    let mut line = CommandLine::parse(&base.flags);
    let is_given = |flags: &[Flag]| !given.only(flags).is_empty();
    if given.names_collector() {
        // The other flags were tuned for the old collector, but a comparison in another heap would say little.
        let sizes = if is_given(HEAP_SIZES) { String::new() } else { line.only(HEAP_SIZES) };
        if !sizes.is_empty() {
            diagnostics::note(tr!(text, "adjust-kept-heap", flags = &sizes), text);
        }
        return given.followed_by(&sizes).to_string();
    }
    for &flag in Flag::VARIANTS.iter().filter(|&&flag| is_given(&[flag])) {
        // `-XX:NewSize` replaces only half of what `-Xmn` sets.
        if flag.shorthand().is_none_or(|short| given.only(&[flag]).contains(short)) {
            line.unset(flag);
        }
    }
    for (flag, stronger) in OUTRANKED {
        let dropped = line.only(stronger);
        if is_given(&[flag]) && !is_given(stronger) && !dropped.is_empty() {
            diagnostics::note(tr!(text, "adjust-dropped", flags = dropped, given = given.only(&[flag])), text);
            stronger.iter().for_each(|&flag| line.unset(flag));
        }
    }
    let mut line = line.followed_by(&given.to_string());
    if let Err(FlagError::Exceeds { flag: InitialHeapSize, value, limit: MaxHeapSize, limit_value }) =
        jvm::resolve(&line, base.jdk, base.machine)
        && is_given(&[InitialHeapSize]) != is_given(&[MaxHeapSize])
    {
        let (flag, value) =
            if is_given(&[MaxHeapSize]) { (InitialHeapSize, limit_value) } else { (MaxHeapSize, value) };
        diagnostics::note(tr!(text, "adjust-moved", flag = flag.spelled(value), given = given.only(HEAP_SIZES)), text);
        line.set(flag, value, base.jdk);
    }
    line.to_string()
}
