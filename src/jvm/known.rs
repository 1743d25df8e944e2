//! Every option that the real JVMs know, modelled or not. `tests/conformance/survey` writes the two files.

use super::Jdk;
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Type {
    Switch,
    Signed,
    Unsigned,
    Decimal,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lock {
    Diagnostic,
    Experimental,
}

impl Lock {
    /// The name of the switch that opens it.
    pub fn switch(self) -> &'static str {
        match self {
            Self::Diagnostic => "UnlockDiagnosticVMOptions",
            Self::Experimental => "UnlockExperimentalVMOptions",
        }
    }
}

/// An `-XX` flag as some JDKs define it.
pub struct Definition {
    jdks: &'static str,
    pub holds: Type,
    pub lock: Option<Lock>,
    /// Accepted with a warning, and ignored.
    pub is_obsolete: bool,
    pub default: &'static str,
    pub range: RangeInclusive<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Exact,
    Prefix,
    /// Takes the next word. A long option may join it with `=` instead.
    Argument,
}

/// An option that is not a plain `-XX` flag.
pub struct LauncherOption {
    pub spelling: &'static str,
    jdks: &'static str,
    pub form: Form,
}

fn rows<const N: usize>(file: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    file.lines().skip(1).map(|line| {
        let mut cells = line.split('\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    })
}

static FLAGS: LazyLock<FxHashMap<&str, Vec<Definition>>> = LazyLock::new(|| {
    let mut flags = FxHashMap::<_, Vec<_>>::default();
    for [name, jdks, holds, status, default, least, most] in rows(include_str!("../../assets/flags/hotspot.tsv")) {
        flags.entry(name).or_default().push(Definition {
            jdks,
            holds: holds.parse().expect("the built-in list has known types"),
            lock: status.parse().ok(),
            is_obsolete: status == "obsolete",
            default,
            range: least.parse().unwrap_or(f64::NEG_INFINITY)..=most.parse().unwrap_or(f64::INFINITY),
        });
    }
    flags
});

static LAUNCHER: LazyLock<Vec<LauncherOption>> = LazyLock::new(|| {
    let option = |[spelling, jdks, form]: [&'static str; 3]| LauncherOption {
        spelling,
        jdks,
        form: form.parse().expect("the built-in list has known forms"),
    };
    rows(include_str!("../../assets/flags/launcher.tsv")).map(option).collect()
});

fn lists(jdks: &str, jdk: Jdk) -> bool {
    jdks.split(',').any(|number| number.parse() == Ok(jdk.number()))
}

pub fn definition(name: &str, jdk: Jdk) -> Option<&'static Definition> {
    FLAGS.get(name)?.iter().find(|definition| lists(definition.jdks, jdk))
}

/// The definition, unless the flag is absent or ignored.
pub fn working(name: &str, jdk: Jdk) -> Option<&'static Definition> {
    definition(name, jdk).filter(|definition| !definition.is_obsolete)
}

pub fn jdks_with(name: &str) -> Vec<Jdk> {
    Jdk::VARIANTS.iter().copied().filter(|&jdk| working(name, jdk).is_some()).collect()
}

/// In no order.
pub fn names(jdk: Jdk) -> impl Iterator<Item = &'static str> {
    FLAGS.keys().copied().filter(move |name| working(name, jdk).is_some())
}

pub fn launcher_options() -> &'static [LauncherOption] {
    &LAUNCHER
}

pub fn launcher_option(word: &str) -> Option<&'static LauncherOption> {
    LAUNCHER.iter().find(|option| {
        word.strip_prefix(option.spelling).is_some_and(|rest| match option.form {
            Form::Exact => rest.is_empty(),
            Form::Prefix => true,
            Form::Argument => rest.is_empty() || word.starts_with("--") && rest.starts_with('='),
        })
    })
}

impl LauncherOption {
    pub fn is_in(&self, jdk: Jdk) -> bool {
        lists(self.jdks, jdk)
    }
}
