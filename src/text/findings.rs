//! A finding in words: its title, what was seen, and what to do.

use super::Text;
use crate::timeline::Scale;
use crate::tr;
use crate::tuning::findings::{Advice, Change, Finding, Kind, Numbers, Remedy};

impl Text {
    pub fn finding_title(self, kind: Kind) -> String {
        tr!(self, &format!("finding-{}", kind.key()))
    }

    /// Why it matters, and then its numbers.
    pub fn finding_summary(self, finding: &Finding) -> String {
        let what = tr!(self, &format!("finding-{}-what", finding.kind.key()));
        self.sentences([what].into_iter().chain(self.finding_numbers(&finding.numbers)))
    }

    fn finding_numbers(self, numbers: &Numbers) -> Vec<String> {
        let percent = |share: f64| self.amount(Scale::Count, (share * 1000.0).round() / 10.0);
        vec![match *numbers {
            Numbers::Growth { from, to, rate, limit, left, is_early } => {
                let outlook = limit.zip(left).map(|(limit, left)| match left.is_zero() {
                    true => tr!(self, "finding-used-up", limit = limit),
                    false => tr!(self, "finding-time-left", limit = limit, left = left),
                });
                let growth = match rate {
                    Some(rate) => tr!(self, "finding-growth-rate", from = from, to = to, rate = rate),
                    None => tr!(self, "finding-growth", from = from, to = to),
                };
                return [growth]
                    .into_iter()
                    .chain(outlook)
                    .chain(is_early.then(|| tr!(self, "finding-early")))
                    .collect();
            }
            Numbers::ShrinkingGaps { count, first, last } => {
                tr!(self, "finding-gaps", count = count, first = first, last = last)
            }
            Numbers::Crowding { live, room, collections } => {
                tr!(self, "finding-crowding", live = live, room = room, count = collections)
            }
            Numbers::OutOfMemory { at, limit } => tr!(self, "finding-out-of-memory", at = at, limit = limit),
            Numbers::Promotion { promoted, share, old_collections } => {
                tr!(self, "finding-promotion", promoted = promoted, percent = percent(share), count = old_collections)
            }
            Numbers::Frequency { eden, gap, share } => {
                tr!(self, "finding-frequency", eden = eden, gap = gap, percent = percent(share))
            }
            Numbers::Resizes { count, least, most } => {
                tr!(self, "finding-resizes", count = count, least = least, most = most)
            }
            Numbers::Stops { count, total, longest } => {
                tr!(self, "finding-stops", count = count, total = total, longest = longest)
            }
            Numbers::Notes(ref notes) => return notes.iter().map(|note| self.flag_note(note)).collect(),
        }]
    }

    pub fn sentences(self, all: impl Iterator<Item = String>) -> String {
        all.reduce(|first, second| tr!(self, "finding-sentences", first = first, second = second)).unwrap_or_default()
    }

    pub fn advice(self, advice: Advice) -> String {
        tr!(self, &format!("advice-{}", <&str>::from(advice)))
    }

    /// The whole command line where the run's own is known, and otherwise what to change in it.
    pub fn flags_to_try(self, remedy: &Remedy) -> Option<String> {
        remedy.command_line.clone().or_else(|| self.changed_flags(remedy))
    }

    /// "-Xmx2g, without -Xmn". `None` where no flag helps.
    pub fn changed_flags(self, remedy: &Remedy) -> Option<String> {
        let (mut set, mut gone) = (Vec::new(), Vec::new());
        for change in &remedy.changes {
            match change {
                &Change::Set(flag, value) => set.push(flag.spelled(value)),
                Change::Unset(flag) => gone.push(flag.label()),
                Change::Drop(word) => gone.push(word),
            }
        }
        set.extend((!gone.is_empty()).then(|| tr!(self, "finding-without", flags = gone.join(", "))));
        (!set.is_empty()).then(|| set.join(" "))
    }
}
