//! What to do about a finding, and the command line that does it.

use super::Subject;
use crate::jvm::{self, CommandLine, Flag, Jdk, Value};
use crate::units::Bytes;

/// It prints as its key in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Advice {
    ReleaseObjects,
    ReleaseLoaders,
    ReleaseBuffers,
    LargerHeap,
    LargerOld,
    LargerYoung,
    LargerSurvivors,
    LaterTenuring,
    FreeYoung,
    LooserGoal,
    EarlierCycles,
    LargerRegions,
    SmallerObjects,
    LargerMetaspace,
    CheckMetaspaceLimit,
    ConcurrentExplicit,
    DisableExplicit,
    RemoveExplicit,
    MoreDirectMemory,
    FixedHeap,
    RemoveFlags,
}

/// One edit of a command line.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Set(Flag, Value),
    Unset(Flag),
    /// An option as it was typed.
    Drop(String),
}

impl Change {
    pub(super) fn size(flag: Flag, size: Bytes) -> Self {
        Self::Set(flag, Value::Size(rounded(size)))
    }

    pub(super) fn number(flag: Flag, number: u64) -> Self {
        Self::Set(flag, Value::Number(number))
    }

    pub(super) fn switch(flag: Flag, is_on: bool) -> Self {
        Self::Set(flag, Value::Switch(is_on))
    }

    /// `flags` with each of `changes`, and the rest as it was.
    pub fn apply_all(changes: &[Self], flags: &str, jdk: Jdk) -> String {
        let mut line = CommandLine::parse(flags);
        for change in changes {
            match *change {
                Self::Set(flag, value) => {
                    // A twin that stayed behind would contradict the new value.
                    flag.twin().into_iter().for_each(|twin| line.unset(twin));
                    if flag == Flag::NewSize && !flags.contains("-Xmn") {
                        line.unset(flag);
                    }
                    line.set(flag, value, jdk);
                }
                Self::Unset(flag) => line.unset(flag),
                Self::Drop(ref word) => line = CommandLine::parse(&without(&line.to_string(), word)),
            }
        }
        line.to_string()
    }
}

/// The first only, since a later one may be the option that overrides it.
fn without(flags: &str, word: &str) -> String {
    let is_gap = |next: Option<char>| next.is_none_or(|next| next.is_whitespace() || "\"'".contains(next));
    let sides = flags.match_indices(word).map(|(at, _)| (&flags[..at], &flags[at + word.len()..]));
    match { sides }.find(|(before, after)| is_gap(before.chars().next_back()) && is_gap(after.chars().next())) {
        Some((before, after)) => format!("{before}{}", after.trim_start_matches(' ')).trim_end().to_owned(),
        None => flags.to_owned(),
    }
}

/// Up to a size that a person would type: a multiple of a quarter of the power of two below it.
pub(super) fn rounded(size: Bytes) -> Bytes {
    let power = Bytes::new(1 << size.get().max(1).ilog2());
    size.align_up((power / 4).max(Bytes::mib(1)))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remedy {
    pub advice: Advice,
    /// Empty where no flag helps, as with any leak.
    pub changes: Vec<Change>,
    /// The whole command line with the changes, where the original is known.
    pub command_line: Option<String>,
}

impl Remedy {
    pub(super) fn in_words(advice: Advice) -> Self {
        Self { advice, changes: Vec::new(), command_line: None }
    }

    /// Changes that would do nothing, or that the JVM would refuse, leave only the advice.
    pub(super) fn with_flags(advice: Advice, changes: Vec<Change>, subject: &Subject) -> Self {
        let command_line = subject.flags.map(|flags| Change::apply_all(&changes, flags, subject.jdk));
        let is_refused = subject.settings.as_ref().zip(command_line.as_ref()).is_some_and(|(settings, line)| {
            jvm::resolve(&CommandLine::parse(line), subject.jdk, settings.machine).is_err()
        });
        if is_refused || (subject.flags.is_some() && command_line.as_deref() == subject.flags) {
            return Self::in_words(advice);
        }
        Self { advice, changes, command_line }
    }

    /// Room for three times the live data, as vendors advise, and at least half as much again as now.
    pub(super) fn larger_heap(subject: &Subject, live: Option<Bytes>) -> Self {
        let limit = subject.heap_limit;
        let size = live.map_or(limit * 2, |live| (live * 3).max(limit.scaled(1.5)));
        Self::with_flags(Advice::LargerHeap, heap_of(subject, size), subject)
    }
}

/// A heap of fixed size stays fixed.
pub(super) fn heap_of(subject: &Subject, size: Bytes) -> Vec<Change> {
    let initial = subject.given(Flag::InitialHeapSize).filter(|&initial| initial >= subject.heap_limit.get());
    let flags = initial.map(|_| Flag::InitialHeapSize).into_iter().chain([Flag::MaxHeapSize]);
    flags.map(|flag| Change::size(flag, size)).collect()
}
