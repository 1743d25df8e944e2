//! A command line as a person typed it. Edits change one option and leave the rest as it is.

use super::known::Lock;
use super::words::{self, Role, Setting, Word};
use super::{BarrierSwitch, Collector, Flag, Jdk, Teaching, Textbook, Value};
use std::fmt;
use std::ops::Range;
use strum::VariantArray;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CommandLine {
    text: String,
    words: Vec<Word>,
}

/// The flag that a shorthand such as `-Xmn10m` sets, and the value's text.
pub(super) fn shorthand(word: &str) -> Option<(Flag, &str)> {
    Flag::VARIANTS.iter().find_map(|&flag| Some((flag, word.strip_prefix(flag.shorthand()?)?)))
}

fn flag_of(word: &Word) -> Option<Flag> {
    shorthand(&word.text).map(|(flag, _)| flag).or_else(|| Setting::of(&word.text)?.name.parse().ok())
}

/// Whether it switches a collector on or off.
fn selects(word: &Word) -> bool {
    Textbook::is_named_by(&word.text)
        || Setting::of(&word.text).is_some_and(|setting| {
            ["UseParNewGC", "UseParallelOldGC", "UseEpsilonGC"].contains(&setting.name)
                || Collector::VARIANTS.iter().any(|collector| collector.flag().name() == setting.name)
        })
}

impl CommandLine {
    /// Any text is a command line. Whether a JVM accepts it is for [`resolve`](super::resolve) to say.
    pub fn parse(text: &str) -> Self {
        Self { text: text.to_owned(), words: words::split(text) }
    }

    /// From words that a shell has already split.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let quoted = |word: &str| {
            let is_plain = matches!(&words::split(word)[..], [one] if one.text == word);
            if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
        };
        Self::parse(&words.into_iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" "))
    }

    pub(super) fn words(&self) -> &[Word] {
        &self.words
    }

    fn options(&self) -> impl DoubleEndedIterator<Item = &Word> {
        self.words.iter().filter(|word| word.role == Role::Option)
    }

    /// Whether it switches some collector on.
    pub fn names_collector(&self) -> bool {
        self.options().any(|word| selects(word) && !word.text.starts_with("-XX:-"))
    }

    /// Gives `flag` this value in the spelling already in use, and unlocks it if `jdk` needs that.
    pub fn set(&mut self, flag: Flag, value: Value, jdk: Jdk) {
        let sets_as_twin = |word: &Word| shorthand(&word.text).is_some_and(|(other, _)| other.twin() == Some(flag));
        let last = self.options().rfind(|word| flag_of(word) == Some(flag) || sets_as_twin(word));
        let own = last.filter(|word| flag_of(word) == Some(flag));
        // A new shorthand would undo a twin that the person has set apart.
        let is_twin_named = flag.twin().is_some_and(|twin| self.options().any(|word| flag_of(word) == Some(twin)));
        let is_short = own.map_or(!is_twin_named, |word| shorthand(&word.text).is_some());
        let option = if is_short { flag.spelled(value) } else { flag.spelled_in_full(value) };
        let start = match own.map(|word| word.span.clone()) {
            Some(span) => self.replace(span, &option),
            None => {
                self.unset(flag);
                self.append(&option)
            }
        };
        if let Some(lock) = flag.lock(jdk) {
            self.unlock(lock, start);
        }
    }

    /// The options that set one of `flags`, as they are typed.
    pub fn only(&self, flags: &[Flag]) -> String {
        let wanted = self.options().filter(|word| flag_of(word).is_some_and(|flag| flags.contains(&flag)));
        wanted.map(|word| &*word.text).collect::<Vec<_>>().join(" ")
    }

    /// With more options after its own, and so ahead of any program.
    pub fn followed_by(&self, options: &str) -> Self {
        let mut line = self.clone();
        if !options.is_empty() {
            line.append(options);
        }
        line
    }

    pub fn unset(&mut self, flag: Flag) {
        self.remove(|word| flag_of(word) == Some(flag));
    }

    /// Selects `collector` and no other.
    pub fn choose(&mut self, collector: Collector, jdk: Jdk) {
        let first = self.options().find(|word| selects(word)).map(|word| word.span.clone());
        if let Some(span) = first {
            let start = self.replace(span, &collector.flag().spelled(Value::Switch(true)));
            self.remove(|word| selects(word) && word.span.start != start);
        }
        self.set(collector.flag(), Value::Switch(true), jdk);
    }

    pub fn choose_textbook(&mut self, kind: Textbook) {
        self.remove(selects);
        self.append(&kind.spelled());
    }

    pub fn set_barrier(&mut self, barrier: Option<BarrierSwitch>) {
        self.remove(|word| BarrierSwitch::is_named_by(&word.text));
        if let Some(barrier) = barrier {
            self.append(&barrier.spelled());
        }
    }

    /// What one of Tenure's own options is set to. The last wins.
    pub(super) fn teaching<T: Teaching>(&self) -> Result<Option<T>, super::FlagError> {
        self.options().filter(|word| T::is_named_by(&word.text)).try_fold(None, |_, word| T::read(&word.text).map(Some))
    }

    fn unlock(&mut self, lock: Lock, start: usize) {
        let key = format!("-XX:+{}", lock.switch());
        if !self.options().any(|word| word.span.start < start && word.text == key) {
            self.replace(start..start, &format!("{key} "));
        }
    }

    /// Adds an option after the last one, and tells where it starts.
    fn append(&mut self, option: &str) -> usize {
        let last = self.words.iter().take_while(|word| word.role != Role::Program).last();
        match last.map(|word| (word.span.end, word.role)) {
            Some((end, role)) => {
                // The `NAME=` of an assignment touches what follows it.
                let gap = if role == Role::Shell && self.text[end..].starts_with(|c: char| !c.is_whitespace()) {
                    " "
                } else {
                    ""
                };
                self.replace(end..end, &format!(" {option}{gap}")) + 1
            }
            None if self.text.is_empty() => self.replace(0..0, option),
            None => self.replace(0..0, &format!("{option} ")),
        }
    }

    /// Takes each option out with the spaces on one side of it.
    fn remove(&mut self, is_unwanted: impl Fn(&Word) -> bool) {
        let mut text = self.text.clone();
        for Word { span, .. } in self.options().rev().filter(|word| is_unwanted(word)) {
            let after = text[span.end..].trim_start_matches(' ');
            let (before, end) = (&text[..span.start], text.len() - after.len());
            let start = if end > span.end { span.start } else { before.trim_end_matches(' ').len() };
            text.replace_range(start..end, "");
        }
        *self = Self::parse(&text);
    }

    /// Tells where the new text starts.
    fn replace(&mut self, span: Range<usize>, with: &str) -> usize {
        self.text.replace_range(span.clone(), with);
        self.words = words::split(&self.text);
        span.start
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.text)
    }
}
