//! Why a JVM would not start, and what is worth knowing about a command line that it accepts.

use super::{Collector, Flag, Jdk, Kind, Lock, Textbook, Value};
use crate::units::Bytes;

/// `word` is the option as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum FlagError {
    TooManyWords {
        most: usize,
    },
    OpenQuote {
        word: String,
    },
    Unknown {
        word: String,
        nearest: Option<String>,
    },
    /// `jdks` have it. `instead` does its job in `jdk`.
    NotInJdk {
        word: String,
        jdk: Jdk,
        jdks: Vec<Jdk>,
        instead: Option<String>,
    },
    Locked {
        word: String,
        lock: Lock,
    },
    /// A `kind` of `None` is free text.
    Malformed {
        word: String,
        kind: Option<Kind>,
        nearest: Option<String>,
    },
    MissingArgument {
        word: String,
    },
    OutOfRange {
        word: String,
        least: Value,
        most: Option<Value>,
    },
    NotPowerOfTwo {
        flag: Flag,
        value: Value,
    },
    /// The first may not be larger than the second.
    Exceeds {
        flag: Flag,
        value: Value,
        limit: Flag,
        limit_value: Value,
    },
    TooSmall {
        flag: Flag,
        value: Value,
        least: Value,
    },
    TooLarge {
        flag: Flag,
        value: Value,
        most: Value,
    },
    /// The JVM would need a collection before it has started.
    EdenTooSmall {
        eden: Bytes,
        least: Bytes,
    },
    Needs {
        flag: Flag,
        value: Value,
        needed: Flag,
    },
    /// Both as options.
    Conflict {
        first: String,
        second: String,
    },
    /// The default collector is switched off, and no other on.
    NoCollector {
        default: Collector,
    },
    /// A collector that HotSpot has and Tenure does not know.
    ForeignCollector {
        word: String,
    },
    /// One of Tenure's own options, with a value that it does not have.
    UnknownChoice {
        word: String,
        choices: Vec<String>,
    },
    EmptyMachine,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// Real options that change nothing in the model.
    NotModelled {
        words: Vec<String>,
    },
    /// The JVM warns and ignores it.
    Obsolete {
        word: String,
        jdk: Jdk,
    },
    /// Passed over thanks to `IgnoreUnrecognizedVMOptions`.
    Ignored {
        word: String,
    },
    /// A shell variable or a file of options, whose content is unknown.
    Unexpanded {
        word: String,
    },
    /// It follows the main class, so it goes to the program.
    AfterProgram {
        word: String,
        program: String,
    },
    /// A later option gives the flag another value.
    Overridden {
        word: String,
        by: String,
    },
    NoEffect {
        flag: Flag,
        collector: Collector,
    },
    /// The JVM uses another value than the one given, by more than rounding.
    Adjusted {
        flag: Flag,
        given: Value,
        used: Value,
    },
    /// G1 takes a bound of its young generation from `by` instead.
    Displaced {
        flag: Flag,
        by: Flag,
    },
    /// G1's young generation has a fixed size.
    PauseGoalOff {
        by: Flag,
    },
    /// G1 takes a young generation that leaves no room for the old one.
    YoungFillsHeap,
    /// G1 replaces the given threshold for marking with one that it learns.
    ThresholdAdapts,
    /// `UseParNewGC` without CMS, whose rules are Serial's.
    ParNewAsSerial,
    Textbook(Textbook),
    NoEffectOnTextbook {
        flags: Vec<Flag>,
    },
    BarrierSwitch,
    BarrierNeedsCms,
}
