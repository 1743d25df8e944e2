//! Sentences about JVM flags.

use super::{Explanation, Text, key};
use crate::jvm::{Flag, FlagError, Jdk, Note, Origin};
use crate::tr;

impl Text {
    pub fn flag_help(self, flag: Flag) -> String {
        tr!(self, &format!("flag-{}", flag.name()))
    }

    pub fn origin(self, origin: Origin) -> String {
        tr!(self, "flags-origin", origin = key(origin))
    }

    pub fn flag_error(self, error: &FlagError) -> Explanation {
        let write = |option: &String| tr!(self, "flags-write", option = option);
        let remove = || tr!(self, "flags-remove");
        let (cause, fix) = match error {
            FlagError::TooManyWords { most } => {
                (tr!(self, "flags-too-many-words", most = *most), tr!(self, "flags-too-many-words-fix"))
            }
            FlagError::OpenQuote { word } => {
                (tr!(self, "flags-open-quote", word = word), tr!(self, "flags-open-quote-fix"))
            }
            FlagError::Unknown { word, nearest } => {
                (tr!(self, "flags-unknown", word = word), nearest.as_ref().map_or_else(remove, write))
            }
            FlagError::NotInJdk { word, jdk, jdks, instead } => {
                let jdks = jdks.iter().map(Jdk::to_string).collect::<Vec<_>>().join(", ");
                let fix = match instead {
                    Some(option) => tr!(self, "flags-not-in-jdk-instead", option = option, jdks = jdks),
                    None => tr!(self, "flags-not-in-jdk-fix", jdks = jdks),
                };
                (tr!(self, "flags-not-in-jdk", word = word, jdk = jdk.to_string()), fix)
            }
            FlagError::Locked { word, lock } => (
                tr!(self, "flags-locked", word = word, lock = key(lock)),
                tr!(self, "flags-locked-fix", option = format!("-XX:+{}", lock.switch())),
            ),
            FlagError::Malformed { word, kind, nearest } => {
                let cause = tr!(self, "flags-malformed", word = word, kind = kind.map_or("text", key));
                return Explanation { cause, fix: nearest.as_ref().map(write) };
            }
            FlagError::MissingArgument { word } => (tr!(self, "flags-missing-argument", word = word), remove()),
            FlagError::OutOfRange { word, least, most } => {
                let fix = match most {
                    Some(most) => tr!(self, "flags-between", least = least.to_string(), most = most.to_string()),
                    None => tr!(self, "flags-at-least", least = least.to_string()),
                };
                (tr!(self, "flags-out-of-range", word = word), fix)
            }
            &FlagError::NotPowerOfTwo { flag, value } => (
                tr!(self, "flags-not-power-of-two", word = flag.spelled(value)),
                write(&flag.spelled(value.as_u64().next_power_of_two().into())),
            ),
            &FlagError::Exceeds { flag, value, limit, limit_value } => (
                tr!(self, "flags-exceeds", word = flag.spelled(value), limit = limit.spelled(limit_value)),
                tr!(self, "flags-exceeds-fix", flag = flag.label(), limit = limit.label()),
            ),
            &FlagError::TooSmall { flag, value, least } => (
                tr!(self, "flags-too-small", word = flag.spelled(value)),
                tr!(self, "flags-at-least", least = least.to_string()),
            ),
            &FlagError::TooLarge { flag, value, most } => (
                tr!(self, "flags-too-large", word = flag.spelled(value)),
                tr!(self, "flags-at-most", most = most.to_string()),
            ),
            &FlagError::EdenTooSmall { eden, least } => {
                (tr!(self, "flags-eden-too-small", eden = eden, least = least), tr!(self, "flags-eden-too-small-fix"))
            }
            &FlagError::Needs { flag, value, needed } => (
                tr!(self, "flags-needs", word = flag.spelled(value), needed = needed.label()),
                tr!(self, "flags-needs-fix", needed = needed.label()),
            ),
            FlagError::Conflict { first, second } => {
                (tr!(self, "flags-conflict", first = first, second = second), tr!(self, "flags-conflict-fix"))
            }
            FlagError::NoCollector { default } => {
                (tr!(self, "flags-no-collector", collector = default.name()), tr!(self, "flags-name-a-collector"))
            }
            FlagError::ForeignCollector { word } => {
                (tr!(self, "flags-foreign-collector", word = word), tr!(self, "flags-name-a-collector"))
            }
            FlagError::UnknownChoice { word, choices } => (
                tr!(self, "textbook-unknown-choice", word = word),
                tr!(self, "textbook-choices", choices = choices.join(", ")),
            ),
            FlagError::EmptyMachine => (tr!(self, "flags-empty-machine"), tr!(self, "flags-empty-machine-fix")),
        };
        Explanation::new(cause, fix)
    }

    pub fn flag_note(self, note: &Note) -> String {
        match note {
            Note::NotModelled { words } => tr!(self, "flags-not-modelled", words = words.join(" ")),
            Note::Obsolete { word, jdk } => tr!(self, "flags-obsolete", word = word, jdk = jdk.to_string()),
            Note::Ignored { word } => tr!(self, "flags-ignored", word = word),
            Note::Unexpanded { word } => tr!(self, "flags-unexpanded", word = word),
            Note::AfterProgram { word, program } => tr!(self, "flags-after-program", word = word, program = program),
            Note::Overridden { word, by } => tr!(self, "flags-overridden", word = word, by = by),
            Note::NoEffect { flag, collector } => {
                tr!(self, "flags-no-effect", flag = flag.label(), collector = collector.name())
            }
            &Note::Adjusted { flag, given, used } => {
                tr!(self, "flags-adjusted", word = flag.spelled(given), used = used.to_string())
            }
            Note::Displaced { flag, by } => tr!(self, "flags-displaced", flag = flag.label(), by = by.label()),
            Note::PauseGoalOff { by } => tr!(self, "flags-goal-off", by = by.label()),
            Note::YoungFillsHeap => tr!(self, "flags-young-fills-heap"),
            Note::ThresholdAdapts => tr!(self, "flags-only-first-cycles"),
            &Note::Textbook(kind) => tr!(self, "textbook-note", help = self.textbook_help(kind)),
            Note::NoEffectOnTextbook { flags } => {
                let flags: Vec<_> = flags.iter().map(|flag| flag.label()).collect();
                tr!(self, "textbook-no-effect", flags = flags.join(", "))
            }
            Note::BarrierSwitch => tr!(self, "barrier-note"),
            Note::BarrierNeedsCms => tr!(self, "barrier-needs-cms"),
            Note::ParNewAsSerial => tr!(self, "flags-parnew-as-serial"),
        }
    }
}
