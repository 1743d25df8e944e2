//! The flags that reach a real JVM. A session may be someone else's, so each is rebuilt from a flag and a number.

use crate::jvm::{CommandLine, Flag, Given, Jdk, Lock, Origin, Settings, Value};
use strum::VariantArray;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passed {
    pub flags: Vec<String>,
    /// As they were typed.
    pub dropped: Vec<String>,
}

/// The choice of collector, the sizes of the heap and what lies beside it, the collectors' knobs, and object layout.
fn is_allowed(flag: Flag) -> bool {
    use Flag::*;
    [UseSerialGC..=MaxDirectMemorySize, MetaspaceSize..=ObjectAlignmentInBytes]
        .iter()
        .any(|range| range.contains(&flag))
}

impl Passed {
    /// For a JVM of release `real` that may use `cpus`. `settings` are what `line` resolves to in the model.
    pub fn of(line: &CommandLine, settings: &Settings, real: Jdk, cpus: u32) -> Self {
        // The real machine would otherwise choose another collector, other sizes and other numbers of threads.
        let ergonomic = [
            (settings.collector.flag(), Value::Switch(true)),
            (Flag::MaxRAM, settings.machine.ram.into()),
            (Flag::ActiveProcessorCount, u64::from(cpus).into()),
        ];
        let is_open =
            |flag: Flag| settings.origin(flag) != Origin::User && !(flag.selects_collector() && line.names_collector());
        let added = ergonomic.into_iter().filter(|pair| is_open(pair.0));
        let (mut passed, mut dropped) = (Vec::new(), Vec::new());
        let unlocking = |lock: &Lock| format!("-XX:+{}", lock.switch());
        for (word, given) in line.given(settings.jdk) {
            match given.filter(|given| is_allowed(given.flag)) {
                Some(given) => passed.push(given),
                None => dropped.push(word.to_owned()),
            }
        }
        passed.extend(added.map(|(flag, value)| Given { flag, value, is_shorthand: false }));
        let is_needed = |&lock: &&Lock| passed.iter().any(|given| given.flag.lock(real) == Some(*lock));
        let keys: Vec<_> = Lock::VARIANTS.iter().filter(is_needed).map(unlocking).collect();
        dropped.retain(|word| !keys.contains(word));
        Self { flags: keys.into_iter().chain(passed.into_iter().map(Given::spelled)).collect(), dropped }
    }
}

/// The flags that write a log into `file`, in the working folder.
pub fn logging(real: Jdk, file: &str) -> Vec<String> {
    match real.release().has_unified_logging {
        true => vec![format!("-Xlog:gc*:file={file}::filecount=0")],
        false => vec![format!("-Xloggc:{file}"), "-XX:+PrintGCDetails".to_owned()],
    }
}
