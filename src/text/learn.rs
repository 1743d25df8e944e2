//! The words around a lesson: what to change, what the model found, and the glossary.

use super::{Language, Text};
use crate::learn::{Change, Ending, Found, Marked, Step, Words};
use crate::simulation::Inputs;
use crate::tr;
use std::ops::Range;
use std::sync::LazyLock;

/// An entry of the glossary.
#[derive(Debug)]
pub struct Term {
    /// The first is its name.
    pub spellings: Vec<String>,
    pub meaning: String,
}

impl Text {
    pub fn words(self, Words { en, zh }: &Words) -> &str {
        if en.is_empty() || self.language() == Language::Chinese && !zh.is_empty() { zh } else { en }
    }

    /// A message `term-…` is its spellings with `|` between them, and its meaning on the next line.
    pub fn glossary(self) -> &'static [Term] {
        fn load(text: Text) -> Vec<Term> {
            let term = |id| {
                let message = tr!(text, id);
                let (spellings, meaning) = message.split_once('\n')?;
                Some(Term { spellings: spellings.split('|').map(str::to_owned).collect(), meaning: meaning.to_owned() })
            };
            text.ids("term-").filter_map(term).collect()
        }
        static ENGLISH: LazyLock<Vec<Term>> = LazyLock::new(|| load(Text::new(Language::English)));
        static CHINESE: LazyLock<Vec<Term>> = LazyLock::new(|| load(Text::new(Language::Chinese)));
        if self.language() == Language::Chinese { &CHINESE } else { &ENGLISH }
    }

    /// Where each term first stands as a whole word, in order and with none inside another.
    pub fn terms_in(self, sentence: &str) -> Vec<(Range<usize>, &'static Term)> {
        let lower = sentence.to_ascii_lowercase();
        let is_in_word = |letter: Option<char>| letter.is_some_and(|letter| letter.is_ascii_alphanumeric());
        let first = |spelling: &String| {
            let mut places = lower
                .match_indices(&spelling.to_ascii_lowercase())
                .map(|(at, found)| at..at + found.len())
                .collect::<Vec<_>>();
            for place in &mut places {
                place.end += usize::from(spelling.is_ascii() && lower[place.end..].starts_with('s'));
            }
            let stands_alone = |place: &Range<usize>| {
                !is_in_word(lower[..place.start].chars().next_back()) && !is_in_word(lower[place.end..].chars().next())
            };
            places.into_iter().find(|place| !spelling.is_ascii() || stands_alone(place))
        };
        let order = |place: &Range<usize>| (place.start, std::cmp::Reverse(place.end));
        let found = self
            .glossary()
            .iter()
            .filter_map(|term| Some((term.spellings.iter().filter_map(first).min_by_key(order)?, term)));
        let mut found: Vec<_> = found.collect();
        found.sort_by_key(|(place, _)| order(place));
        found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        found
    }

    /// What the learner is to do, a sentence for each part. Code stands between backticks.
    pub fn instructions(self, change: &Change, before: &Inputs) -> Vec<String> {
        let Change { set, remove, line, jdk, cpus, perform_gc } = change;
        let edit = |(old, new): &(String, String)| {
            let code = before.source.code().unwrap_or_default();
            let number = code[..code.find(old).unwrap_or_default()].matches('\n').count() + 1;
            tr!(
                self,
                if new.is_empty() { "learn-do-delete" } else { "learn-do-line" },
                line = number,
                old = old,
                new = new
            )
        };
        let parts = [
            jdk.map(|jdk| tr!(self, "learn-do-jdk", jdk = jdk.number())),
            cpus.map(|cpus| tr!(self, "learn-do-cpus", cpus = cpus)),
            (!remove.is_empty()).then(|| tr!(self, "learn-do-remove", flags = remove)),
            (!set.is_empty()).then(|| tr!(self, "learn-do-set", flags = set)),
            line.as_ref().map(edit),
            perform_gc.map(|at| tr!(self, "learn-do-gc", at = at)),
        ];
        parts.into_iter().flatten().collect()
    }

    /// "Young collections: 2 → 5"
    pub fn found(self, found: &Found) -> String {
        let size = |size: &Option<_>| {
            size.map_or_else(|| tr!(self, "measure-unknown"), |size: crate::units::Bytes| size.to_string())
        };
        match found {
            Found::Figure { figure, before, after } => {
                let [before, after] = [before, after].map(|value| self.figure_value(*figure, *value));
                let value = if before == after { after } else { format!("{before} → {after}") };
                tr!(self, "learn-found", name = self.figure_name(*figure), value = value)
            }
            Found::Used { space, pause, used } => {
                tr!(self, "learn-found-used", space = self.space(*space), pause = *pause, size = size(used))
            }
            Found::Capacity { space, capacity } => {
                tr!(self, "learn-found", name = self.space(*space), value = size(capacity))
            }
            Found::Order(order) if order.is_empty() => tr!(self, "window-why-never"),
            Found::Order(order) => tr!(self, "learn-found-order", order = order.chars().take(40).collect::<String>()),
        }
    }

    /// What is wrong with a step, for the one who wrote it.
    pub fn step_flaws(self, step: &Step, inputs: &[Inputs; 2], marked: &Marked) -> Vec<String> {
        let checks = [
            (step.ask.is_some() && marked.right.len() != 1, "learn-flaw-answers"),
            (marked.cues.contains(&None), "learn-flaw-moment"),
            (marked.endings.contains(&Ending::Otherwise), "learn-flaw-ending"),
            (!step.change.is_empty() && Change::is_made(&inputs[0], &inputs[1]), "learn-flaw-change"),
        ];
        let general =
            checks.into_iter().filter(|check| check.0).map(|(_, id)| tr!(self, id, count = marked.right.len()));
        let untrue = marked.untrue.iter().map(|(claim, numbers)| {
            let numbers: Vec<_> = numbers.iter().map(|number| self.found(number)).collect();
            tr!(
                self,
                "learn-flaw-claim",
                claim = ron::to_string(claim).unwrap_or_default(),
                numbers = numbers.join("; ")
            )
        });
        general.chain(untrue).collect()
    }
}
