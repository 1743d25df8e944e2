//! The words of a command line, each with the flag and value that it stands for.

use super::command_line::shorthand;
use super::words::{Role, Setting};
use super::{CommandLine, Flag, Jdk, Kind, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Given {
    pub flag: Flag,
    pub value: Value,
    /// As `-Xms`, which sets more than `-XX:InitialHeapSize` does.
    pub is_shorthand: bool,
}

impl Given {
    /// From the table and a number, so no letter of what was typed is in it.
    pub fn spelled(self) -> String {
        if self.is_shorthand { self.flag.spelled(self.value) } else { self.flag.spelled_in_full(self.value) }
    }

    fn read(word: &str, jdk: Jdk) -> Option<Self> {
        if let Some((flag, text)) = shorthand(word) {
            return Some(Self { flag, value: flag.kind().parse(text, jdk)?, is_shorthand: true });
        }
        let setting = Setting::of(word)?;
        let flag: Flag = setting.name.parse().ok()?;
        let value = match (flag.kind(), setting.sign, setting.value) {
            (Kind::Switch, Some(is_on), None) => Value::Switch(is_on),
            (kind, None, Some(text)) => kind.parse(text, jdk)?,
            _ => return None,
        };
        Some(Self { flag, value, is_shorthand: false })
    }
}

impl CommandLine {
    /// Every word after `java`. All but the well-formed options of modelled flags come with `None`.
    pub fn given(&self, jdk: Jdk) -> impl Iterator<Item = (&str, Option<Given>)> {
        let words = self.words().iter().filter(|word| word.role != Role::Shell);
        words.map(move |word| (&word.text[..], Given::read(&word.text, jdk).filter(|_| word.role == Role::Option)))
    }
}
