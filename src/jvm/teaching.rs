//! Tenure's own options, which no JVM has: a textbook collector, and the barrier of a concurrent marking.

use super::{Collector, Flag, FlagError};
use strum::VariantArray;

/// An option `--name=choice`.
pub trait Teaching: Copy + VariantArray + Into<&'static str> {
    const OPTION: &str;

    fn key(self) -> &'static str {
        self.into()
    }

    fn spelled(self) -> String {
        format!("{}={}", Self::OPTION, self.key())
    }

    fn is_named_by(word: &str) -> bool {
        word.split('=').next() == Some(Self::OPTION)
    }

    fn read(word: &str) -> Result<Self, FlagError> {
        let all = || Self::VARIANTS.iter().copied();
        let unknown =
            || FlagError::UnknownChoice { word: word.to_owned(), choices: all().map(Self::spelled).collect() };
        all().find(|choice| choice.spelled() == word).ok_or_else(unknown)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Textbook {
    ReferenceCounting,
    MarkSweep,
    Semispace,
    MarkCompact,
}

impl Teaching for Textbook {
    const OPTION: &str = "--textbook";
}

impl Textbook {
    /// They have one fixed heap and no TLABs, so only what describes the JVM around a collector is left.
    pub fn heeds(flag: Flag) -> bool {
        use Flag::*;
        let is_for_all = Collector::VARIANTS.iter().all(|&collector| flag.affects(collector));
        let is_unused = matches!(flag, InitialHeapSize | MinHeapSize | SoftRefLRUPolicyMSPerMB);
        flag == UseCompressedOops || is_for_all && !is_unused && !flag.name().contains("TLAB")
    }
}

/// What tells the marking of CMS about the program's stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BarrierSwitch {
    None,
    IncrementalUpdate,
    Satb,
}

impl Teaching for BarrierSwitch {
    const OPTION: &str = "--barrier";
}

pub fn is_teaching_option(word: &str) -> bool {
    Textbook::is_named_by(word) || BarrierSwitch::is_named_by(word)
}
