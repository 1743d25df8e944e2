//! Reads the options of a command line one by one, as a JDK does before it sizes anything.

use super::command_line::shorthand;
use super::flag::NEVER_TENURE;
use super::known::{self, Definition, Form, Lock, Type};
use super::settings::Values;
use super::words::{Role, Setting, Word};
use super::{CommandLine, Flag, FlagError, Jdk, Kind, Note, Value, spelling};
use crate::units::Bytes;
use strum::VariantArray;

/// Every JDK takes these, whatever follows.
const OPEN_ENDED: [&str; 6] = ["-D", "-javaagent:", "-agentlib:", "-agentpath:", "-Xrun", "-XX:StartFlightRecording"];
const IGNORE_UNRECOGNIZED: &str = "IgnoreUnrecognizedVMOptions";
const MOST_WORDS: usize = 2_000;
/// Of the options after the main class, each of which gets a note.
const MOST_STRAYS: usize = 20;
const LARGEST_STACK: Bytes = Bytes::gib(1);

pub fn read(line: &CommandLine, jdk: Jdk) -> Result<(Values, Vec<Note>), FlagError> {
    let words = line.words();
    if words.len() > MOST_WORDS {
        return Err(FlagError::TooManyWords { most: MOST_WORDS });
    }
    if let Some(word) = words.iter().find(|word| word.has_open_quote) {
        return Err(FlagError::OpenQuote { word: word.text.clone() });
    }
    let options = || words.iter().enumerate().filter(|(_, word)| word.role == Role::Option);
    let mut settings = options().filter_map(|(_, word)| Setting::of(&word.text));
    let ignores = settings.rfind(|setting| setting.name == IGNORE_UNRECOGNIZED).and_then(|setting| setting.sign);
    let mut reader = Reader::new(jdk);
    for (index, word) in options().filter(|(_, word)| !super::is_teaching_option(&word.text)) {
        let argument = words.get(index + 1).filter(|next| next.role == Role::Argument);
        match reader.option(&word.text, argument.map(|argument| argument.text.as_str())) {
            Ok(()) => {}
            Err(error) if ignores == Some(true) && is_ignorable(&error, jdk) => {
                reader.notes.push(Note::Ignored { word: word.text.clone() });
            }
            Err(error) => return Err(with_advice(error, words.get(index + 1), jdk)),
        }
    }
    let Reader { values, mut notes, not_modelled, .. } = reader;
    notes.extend(options_after_program(words));
    notes.extend((!not_modelled.is_empty()).then_some(Note::NotModelled { words: not_modelled }));
    Ok((values, notes))
}

/// Whether `jdk` accepts this one option, once unlocked.
pub fn accepts(option: &str, jdk: Jdk) -> bool {
    Reader { unlocked: Lock::VARIANTS.to_vec(), ..Reader::new(jdk) }.option(option, Some("")).is_ok()
}

fn is_ignorable(error: &FlagError, jdk: Jdk) -> bool {
    match error {
        FlagError::Unknown { word, .. } | FlagError::NotInJdk { word, .. } => word.starts_with('-'),
        FlagError::Malformed { word, .. } | FlagError::Locked { word, .. } => {
            word.starts_with("-XX:") && jdk.release().startup.ignores_malformed
        }
        _ => false,
    }
}

fn with_advice(mut error: FlagError, next: Option<&Word>, jdk: Jdk) -> FlagError {
    let accepted = |guess: Option<String>| guess.filter(|guess| accepts(guess, jdk));
    match &mut error {
        FlagError::Unknown { word, nearest } | FlagError::Malformed { word, nearest, .. } => {
            // People put a space in "-Xmx 512m" and "-XX: +UseG1GC".
            let joined = next.and_then(|next| spelling::nearest(&format!("{word}{}", next.text), jdk));
            let alone = Some(spelling::plain(word));
            *nearest = accepted(alone).or(accepted(spelling::nearest(word, jdk))).or(accepted(joined));
        }
        FlagError::NotInJdk { word, instead, .. } => *instead = accepted(spelling::successor(word)),
        _ => {}
    }
    error
}

fn options_after_program(words: &[Word]) -> impl Iterator<Item = Note> {
    let tail = || words.iter().filter(|word| word.role == Role::Program).map(|word| &word.text);
    let program = tail().find(|word| !word.starts_with('-')).cloned().unwrap_or_default();
    let strays = tail().filter(|word| word.starts_with("-X")).take(MOST_STRAYS);
    strays.map(move |word| Note::AfterProgram { word: word.clone(), program: program.clone() })
}

struct Reader {
    jdk: Jdk,
    values: Values,
    unlocked: Vec<Lock>,
    /// The option that last named each flag.
    named: Vec<(Flag, String)>,
    not_modelled: Vec<String>,
    notes: Vec<Note>,
}

fn malformed(word: &str, kind: Option<Kind>) -> FlagError {
    FlagError::Malformed { word: word.to_owned(), kind, nearest: None }
}

impl Reader {
    fn new(jdk: Jdk) -> Self {
        let values = Values::new(jdk);
        Self { jdk, values, unlocked: vec![], named: vec![], not_modelled: vec![], notes: vec![] }
    }

    fn option(&mut self, word: &str, argument: Option<&str>) -> Result<(), FlagError> {
        if word.starts_with(['$', '%', '@']) {
            self.notes.push(Note::Unexpanded { word: word.to_owned() });
        } else if OPEN_ENDED.iter().any(|start| word.starts_with(start)) {
            self.not_modelled.push(word.to_owned());
        } else if let Some((flag, text)) = shorthand(word) {
            let value = self.size(word, text)?;
            self.give(flag, value, word)?;
            flag.twin().into_iter().for_each(|twin| self.values.give(twin, value));
        } else if let Some(option) = known::launcher_option(word) {
            if !option.is_in(self.jdk) {
                return Err(self.absent(word, Jdk::VARIANTS.iter().copied().filter(|&jdk| option.is_in(jdk)).collect()));
            }
            if option.form == Form::Argument && option.spelling == word && argument.is_none() {
                return Err(FlagError::MissingArgument { word: word.to_owned() });
            }
            self.launcher_option(word, option.spelling)?;
        } else if let Some(setting) = Setting::of(word) {
            self.setting(word, &setting)?;
        } else if word == "-Xshare:on" {
            self.give(Flag::UseSharedSpaces, Value::Switch(true), word)?;
        } else {
            return Err(self.absent(word, Vec::new()));
        }
        Ok(())
    }

    fn absent(&self, word: &str, jdks: Vec<Jdk>) -> FlagError {
        let word = word.to_owned();
        if jdks.is_empty() {
            FlagError::Unknown { word, nearest: None }
        } else {
            FlagError::NotInJdk { word, jdk: self.jdk, jdks, instead: None }
        }
    }

    fn size(&self, word: &str, text: &str) -> Result<Value, FlagError> {
        Kind::Size.parse(text, self.jdk).ok_or_else(|| malformed(word, Some(Kind::Size)))
    }

    fn launcher_option(&mut self, word: &str, spelling: &str) -> Result<(), FlagError> {
        let rest = &word[spelling.len()..];
        match spelling {
            "-Xshare:off" | "-Xshare:auto" => {
                return self.give(Flag::UseSharedSpaces, Value::Switch(spelling == "-Xshare:auto"), word);
            }
            "-Xminf" | "-Xmaxf" => {
                let share: f64 = rest.parse().map_err(|_| malformed(word, Some(Kind::Decimal)))?;
                let flag = if spelling == "-Xminf" { Flag::MinHeapFreeRatio } else { Flag::MaxHeapFreeRatio };
                return self.give(flag, Value::Number((share * 100.0) as u64), word);
            }
            "-Xss" => {
                let size = Bytes::new(self.size(word, rest)?.as_u64());
                self.check_stack(word, size)?;
                self.values.give(Flag::ThreadStackSize, Value::Number(size.get().div_ceil(1024)));
                return Ok(());
            }
            "-ea" | "-enableassertions" | "-da" | "-disableassertions" => {
                self.values.checks_assertions = spelling.starts_with("-e");
                return Ok(());
            }
            // Only the choice of collector is modelled.
            "-Xincgc" => self.values.give(Flag::UseConcMarkSweepGC, true.into()),
            "-XX:+AggressiveHeap" => self.values.give(Flag::UseParallelGC, true.into()),
            "-XX:Flags=" | "-XX:VMOptionsFile=" => {
                self.notes.push(Note::Unexpanded { word: word.to_owned() });
                return Ok(());
            }
            _ => {}
        }
        self.not_modelled.push(word.to_owned());
        Ok(())
    }

    /// Zero asks for the system's default.
    fn check_stack(&self, word: &str, size: Bytes) -> Result<(), FlagError> {
        let least = self.jdk.release().startup.smallest_stack;
        if size.is_zero() || (least..=LARGEST_STACK).contains(&size) {
            return Ok(());
        }
        Err(FlagError::OutOfRange { word: word.to_owned(), least: least.into(), most: Some(LARGEST_STACK.into()) })
    }

    fn setting(&mut self, word: &str, setting: &Setting) -> Result<(), FlagError> {
        let name = setting.name;
        let definition = known::definition(name, self.jdk).ok_or_else(|| self.absent(word, jdks_knowing(name)))?;
        if definition.is_obsolete {
            self.notes.push(Note::Obsolete { word: word.to_owned(), jdk: self.jdk });
            return Ok(());
        }
        let opens = Lock::VARIANTS.iter().copied().find(|lock| lock.switch() == name);
        if let Some(lock) = definition.lock.filter(|lock| opens.is_none() && !self.unlocked.contains(lock)) {
            return Err(FlagError::Locked { word: word.to_owned(), lock });
        }
        let flag = if name == "DefaultMaxRAMFraction" { Some(Flag::MaxRAMFraction) } else { name.parse().ok() };
        let value = self.value(word, setting, definition, flag)?;
        if let ("ThreadStackSize", Some(kib)) = (name, value) {
            self.check_stack(word, Bytes::kib(1) * kib.as_u64())?;
        }
        match (flag, value, opens) {
            (Some(flag), Some(value), _) => self.give(flag, value, word)?,
            (Some(flag), None, _) => self.values.reset(flag),
            (_, Some(Value::Switch(true)), Some(lock)) => self.unlocked.push(lock),
            (.., Some(lock)) => self.unlocked.retain(|&open| open != lock),
            (_, Some(Value::Switch(true)), _) if name == "UseEpsilonGC" => {
                return Err(FlagError::ForeignCollector { word: word.to_owned() });
            }
            _ if name == IGNORE_UNRECOGNIZED => {}
            _ => self.not_modelled.push(word.to_owned()),
        }
        Ok(())
    }

    /// `None` for text, and for a negative number, by which HotSpot means "choose for me".
    fn value(
        &self,
        word: &str,
        setting: &Setting,
        definition: &Definition,
        flag: Option<Flag>,
    ) -> Result<Option<Value>, FlagError> {
        let kind = match definition.holds {
            Type::Text => None,
            Type::Switch => Some(Kind::Switch),
            Type::Decimal => Some(Kind::Decimal),
            Type::Signed | Type::Unsigned => Some(flag.map_or(Kind::Number, Flag::kind)),
        };
        let (kind, text) = match (kind, setting.sign, setting.value) {
            (Some(Kind::Switch), Some(is_on), None) => return Ok(Some(Value::Switch(is_on))),
            (None, None, Some(_)) => return Ok(None),
            (Some(kind), None, Some(text)) => (kind, text),
            _ => return Err(malformed(word, kind)),
        };
        let negated = text.strip_prefix('-').filter(|_| definition.holds == Type::Signed);
        let value = kind.parse(negated.unwrap_or(text), self.jdk).ok_or_else(|| malformed(word, Some(kind)))?;
        let amount = if negated.is_some() { -value.as_f64() } else { value.as_f64() };
        if !definition.range.contains(&amount) {
            return Err(out_of_range(word, kind, &definition.range));
        }
        Ok(negated.is_none().then_some(value))
    }

    fn give(&mut self, flag: Flag, value: Value, word: &str) -> Result<(), FlagError> {
        let range = flag.range(self.jdk);
        if !range.contains(&value.as_f64()) {
            return Err(out_of_range(word, flag.kind(), &range));
        }
        if let Some(index) = self.named.iter().position(|(named, _)| *named == flag) {
            let (_, earlier) = self.named.swap_remove(index);
            if self.values.value(flag) != value {
                self.notes.push(Note::Overridden { word: earlier, by: word.to_owned() });
            }
        }
        self.named.push((flag, word.to_owned()));
        self.values.give(flag, value);
        if self.jdk.release().startup.tenure_switches_set_threshold && value == Value::Switch(true) {
            match flag {
                Flag::AlwaysTenure => self.values.give(Flag::MaxTenuringThreshold, Value::Number(0)),
                Flag::NeverTenure => self.values.give(Flag::MaxTenuringThreshold, Value::Number(NEVER_TENURE)),
                _ => {}
            }
        }
        Ok(())
    }
}

/// Those where it works, or failing that, those that tolerate it.
fn jdks_knowing(name: &str) -> Vec<Jdk> {
    let tolerating = || Jdk::VARIANTS.iter().copied().filter(|&jdk| known::definition(name, jdk).is_some()).collect();
    Some(known::jdks_with(name)).filter(|jdks| !jdks.is_empty()).unwrap_or_else(tolerating)
}

fn out_of_range(word: &str, kind: Kind, range: &std::ops::RangeInclusive<f64>) -> FlagError {
    let most = range.end().is_finite().then(|| kind.value_of(*range.end()));
    FlagError::OutOfRange { word: word.to_owned(), least: kind.value_of(*range.start()), most }
}
