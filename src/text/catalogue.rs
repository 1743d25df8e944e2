//! Loads the Fluent files of a language and fills in their arguments.

use crate::units::{Bytes, Rate, Time};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

macro_rules! topics {
    ($folder:literal) => {
        topics!($folder: "areas" "cli" "cms" "collections" "compare" "desktop" "drill" "dump" "dump-view" "files" "findings" "fit" "flags" "form" "g1" "glossary" "graph" "growing" "inside" "java" "keys" "learn" "live" "log-reader" "log-view" "low-pause" "monitor" "report" "session" "textbook" "trends" "tune" "verify" "what-if" "window" "workload")
    };
    ($folder:literal: $($topic:literal)*) => {
        &[$(include_str!(concat!("../../assets/locales/", $folder, "/", $topic, ".ftl"))),*]
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    pub fn of_system() -> Self {
        let is_chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        if is_chinese { Self::Chinese } else { Self::English }
    }

    /// Its name as its own readers write it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    fn files(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::English => ("en", topics!("en")),
            Self::Chinese => ("zh-CN", topics!("zh-CN")),
        }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let (tag, sources) = self.files();
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("the language tags are well formed")]);
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new((*source).to_owned()).expect("the built-in messages parse");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        bundle
    }
}

/// The messages of one language. Use it through [`tr!`](crate::tr).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text(Language);

impl Text {
    pub fn new(language: Language) -> Self {
        Self(language)
    }

    pub fn language(self) -> Language {
        self.0
    }

    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// The ids of the messages that begin with `prefix`, in the order of their files.
    pub(super) fn ids(self, prefix: &str) -> impl Iterator<Item = &'static str> {
        let lines = self.0.files().1.iter().flat_map(|source| source.lines());
        lines.filter(move |line| line.starts_with(prefix)).filter_map(|line| line.split(' ').next())
    }

    pub fn message<const N: usize>(self, id: &str, arguments: [(&'static str, Argument); N]) -> String {
        self.format(id, &arguments.into_iter().map(|(name, argument)| (name, argument.0)).collect())
    }

    fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let sentence = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned());
        debug_assert!(sentence.is_some() && errors.is_empty(), "message {id} in {:?}: {errors:?}", self.0);
        sentence.unwrap_or_else(|| id.to_owned())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::English.load());
        static CHINESE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::Chinese.load());
        match self.0 {
            Language::English => &ENGLISH,
            Language::Chinese => &CHINESE,
        }
    }
}

/// A value for a message. Counts stay numbers, so that they choose a plural; units are printed rounded.
pub struct Argument(FluentValue<'static>);

macro_rules! arguments {
    (counts: $($count:ty),*; printed: $($printed:ty),*) => {
        $(impl From<$count> for Argument {
            fn from(count: $count) -> Self {
                Self(count.into())
            }
        })*
        $(impl From<$printed> for Argument {
            fn from(value: $printed) -> Self {
                Self(value.to_string().into())
            }
        })*
    };
}
arguments!(counts: u8, u32, u64, usize, i64; printed: Bytes, Time, Rate, String, &String, &str);

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeMap, BTreeSet};

    /// Each message's id, with the arguments that it reads.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in language.files().1.iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split('=').next().unwrap().trim();
            }
            let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            messages.entry(id).or_default().extend(names);
        }
        messages.remove("");
        messages
    }

    #[test]
    fn both_languages_have_the_same_messages_and_arguments() {
        let (english, chinese) = (messages(Language::English), messages(Language::Chinese));
        for id in english.keys().chain(chinese.keys()) {
            assert_eq!(english.get(id), chinese.get(id), "{id}");
            assert!(Text::new(Language::English).has(id) && Text::new(Language::Chinese).has(id), "{id}");
        }
    }
}
