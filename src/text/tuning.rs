//! The table that compares runs, as the window and the terminal both show it.

use super::{Explanation, Text};
use crate::jvm::{Flag, Settings, Value};
use crate::simulation::{Inputs, Outcome};
use crate::timeline::{Figure, Verdict};
use crate::tr;
use crate::tuning::{self, Column, Difference, Goals, LogPin, Measured, Pin, Trial};
use crate::units::Bytes;
use strum::VariantArray;

pub struct Row {
    pub name: String,
    /// One for each run.
    pub cells: Vec<Cell>,
}

#[derive(Default)]
pub struct Cell {
    pub value: String,
    /// Against the first run.
    pub change: Option<(String, Verdict)>,
    pub meets_goal: Option<bool>,
}

pub struct Comparison {
    pub settings: Vec<Row>,
    pub figures: Vec<Row>,
}

impl Text {
    /// Says so where a run did not use the value that it was given. Rounding is not worth a word.
    pub fn overridden(self, flag: Flag, given: Value, run: &Measured) -> Option<String> {
        let used = run.settings.value(flag);
        let is_far = used.as_u64().abs_diff(given.as_u64()) > (given.as_u64() / 8).max(1);
        is_far.then(|| tr!(self, "compare-overridden", flag = self.flag_in_force(flag, &run.settings)))
    }

    /// A run that is `None` has not ended yet. The logs' columns come last. They show changes only among themselves,
    /// since a log seldom covers the same work as a run.
    pub fn comparison(self, trials: &[Option<&Trial>], goals: &Goals, logs: &[LogPin]) -> Comparison {
        let columns: Vec<_> = trials.iter().map(|trial| trial.and_then(|trial| trial.as_ref().ok())).collect();
        let runs: Vec<_> = columns.iter().copied().flatten().collect();
        let plain = |value: Option<String>| Cell {
            value: value.unwrap_or_else(|| tr!(self, "measure-unknown")),
            ..Cell::default()
        };
        let row = |name, cell: &dyn Fn(&Measured) -> Cell, logged: &dyn Fn(&LogPin) -> Cell| {
            let cells = columns.iter().map(|run| run.map(cell).unwrap_or_default());
            Row { name, cells: cells.chain(logs.iter().map(logged)).collect() }
        };
        let setting = |difference| {
            let cell = |run: &Measured| plain(Some(self.setting(difference, &run.settings)));
            row(self.setting_name(difference), &cell, &|log| {
                plain(match difference {
                    Difference::Jdk => log.jdk.map(|jdk| jdk.to_string()),
                    Difference::Collector => log.collector.clone(),
                    _ => Some("–".to_owned()),
                })
            })
        };
        let first = columns.first().copied().flatten().filter(|first| !first.has_broken_down());
        let (first, first_log) = (first.map(|run| run as &dyn Column), logs.first().map(|log| log as &dyn Column));
        let figure = |figure| {
            let name = self.goal(figure, goals).unwrap_or_else(|| self.figure_name(figure));
            row(name, &|run| self.figure_cell(figure, run, first, goals), &|log| {
                self.figure_cell(figure, log, first_log, goals)
            })
        };
        let (mut differences, mut figures) = (tuning::differing_settings(&runs), tuning::changed_figures(&runs, goals));
        let mut settings = Vec::new();
        if !logs.is_empty() {
            differences.retain(|difference| !matches!(difference, Difference::Jdk | Difference::Collector));
            differences.splice(..0, [Difference::Jdk, Difference::Collector]);
            let is_logged = |figure| logs.iter().any(|log| log.figure(figure).is_some());
            figures =
                Figure::VARIANTS.iter().copied().filter(|&one| figures.contains(&one) || is_logged(one)).collect();
            let length = |run: &Measured| plain(Some(run.end.to_string()));
            settings
                .push(row(tr!(self, "log-length"), &length, &|log| plain(log.length.map(|length| length.to_string()))));
        }
        settings.extend(differences.into_iter().map(setting));
        Comparison { settings, figures: figures.into_iter().map(figure).collect() }
    }

    fn figure_cell(self, figure: Figure, run: &dyn Column, first: Option<&dyn Column>, goals: &Goals) -> Cell {
        let value = run.figure(figure);
        let before = first.filter(|_| !run.has_broken_down()).and_then(|first| first.figure(figure));
        let change = |(from, to)| Some((self.figure_change(figure, from, to)?, figure.judge(from, to)));
        Cell {
            value: self.figure_value(figure, value),
            change: before.zip(value).and_then(change),
            meets_goal: goals.is_met(figure, run),
        }
    }

    fn setting_name(self, difference: Difference) -> String {
        match difference {
            Difference::Jdk => "JDK".to_owned(),
            Difference::Collector => tr!(self, "compare-collector"),
            Difference::Textbook => tr!(self, "textbook-algorithm"),
            Difference::Barrier => tr!(self, "barrier-label"),
            Difference::Cpus => tr!(self, "compare-cpus"),
            Difference::Ram => tr!(self, "compare-ram"),
            Difference::Flag(flag) => flag.label().to_owned(),
        }
    }

    fn setting(self, difference: Difference, settings: &Settings) -> String {
        let applies = |flag: Flag| flag.exists_in(settings.jdk) && settings.heeds(flag);
        match difference {
            Difference::Jdk => settings.jdk.number().to_string(),
            // In two rows, so that four columns still fit side by side.
            Difference::Collector if settings.textbook.is_some() => tr!(self, "textbook-word"),
            Difference::Collector => settings.collector.name().to_owned(),
            Difference::Textbook => settings.textbook.map_or_else(|| "–".to_owned(), |kind| self.algorithm(kind)),
            Difference::Barrier => settings.barrier.map_or_else(|| "–".to_owned(), |set| self.barrier_name(Some(set))),
            Difference::Cpus => settings.machine.cpus.to_string(),
            Difference::Ram => settings.machine.ram.to_string(),
            Difference::Flag(flag) if applies(flag) => match settings.value(flag) {
                Value::Size(size)
                    if !size.get().is_multiple_of(1024) && size > Bytes::mib(1) && size < Bytes::gib(1024) =>
                {
                    size.to_string()
                }
                value => self.flag_value(value),
            },
            Difference::Flag(_) => "–".to_owned(),
        }
    }

    /// "Longest pause ≤ 200 ms", if there is such a goal.
    pub fn goal(self, figure: Figure, goals: &Goals) -> Option<String> {
        let limit = self.amount(figure.scale(), goals.limit(figure)?);
        Some(format!("{} {limit}", self.goal_name(figure)))
    }

    pub fn goal_name(self, figure: Figure) -> String {
        format!("{} {}", self.figure_name(figure), if figure == Figure::Throughput { '≥' } else { '≤' })
    }

    pub fn met(self, is_met: bool) -> String {
        tr!(self, if is_met { "compare-met" } else { "compare-missed" })
    }

    /// "2 of 3 goals met", if any can be judged.
    pub fn goal_count(self, goals: &Goals, run: &Measured) -> Option<String> {
        let judged = goals.judge(run);
        let met = judged.iter().filter(|goal| goal.1).count();
        (!judged.is_empty()).then(|| tr!(self, "compare-goal-count", met = met, all = judged.len()))
    }

    /// A line for each goal that is set.
    pub fn goal_lines(self, goals: &Goals, run: &Measured) -> Vec<String> {
        let line = |figure| {
            let verdict = goals.is_met(figure, run).map_or_else(|| tr!(self, "compare-unjudged"), |met| self.met(met));
            let value = self.figure_value(figure, run.figures.get(figure));
            Some(tr!(self, "compare-goal-line", goal = self.goal(figure, goals)?, verdict = verdict, value = value))
        };
        Goals::FIGURES.into_iter().filter_map(line).collect()
    }

    /// A word and a sentence for a trial whose figures are missing or cover only part of the run.
    pub fn trouble(self, trial: &Trial) -> Option<(String, String)> {
        match trial {
            Err(refusal) => {
                let Explanation { cause, fix } = self.refusal(refusal);
                Some((tr!(self, "compare-refused"), format!("{cause} {}", fix.unwrap_or_default()).trim().to_owned()))
            }
            Ok(run) => run.has_broken_down().then(|| {
                let word = match run.outcome {
                    Outcome::OutOfMemory { .. } => tr!(self, "compare-out-of-memory"),
                    Outcome::LostObject(_) => tr!(self, "lost-word"),
                    _ => tr!(self, "compare-cut-short"),
                };
                let ending = tr!(self, "compare-ended-at", at = run.end, outcome = self.outcome(&run.outcome));
                let why = run.weakness.map(|weakness| format!("\n{}", self.textbook_reason(weakness)));
                (word, ending + &why.unwrap_or_default())
            }),
        }
    }

    /// The pins, each with a name, and then the session's own setup unless it is one of them.
    pub fn contenders(self, pins: &[Pin], inputs: &Inputs) -> Vec<Pin> {
        let named = |(index, pin): (usize, &Pin)| match pin.name.trim() {
            "" => Pin { name: tr!(self, "compare-pin-name", number = index + 1), ..pin.clone() },
            _ => pin.clone(),
        };
        let is_pinned = pins.iter().any(|pin| pin.is_setup_of(inputs));
        let current = (!is_pinned).then(|| Pin::of(tr!(self, "compare-current"), inputs));
        pins.iter().enumerate().map(named).chain(current).collect()
    }
}
