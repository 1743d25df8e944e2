//! What a search for flags has found, as the window and the terminal both tell it.

use super::Text;
use crate::heap::Lifetime;
use crate::jvm::Collector;
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::search::{Advice, Candidate, SPARE_HEAP, Search, Tuned, margin};
use crate::tuning::{Column, Goals};

/// A cell, and whether it meets its goal.
type Judged = (String, Option<bool>);

impl Text {
    pub fn advice_heading(self, tuned: &Tuned) -> String {
        tr!(self, &format!("tune-advice-{}", tuned.advice.key()), ceiling = tuned.ceiling)
    }

    /// The titles, and then for each goal: the present figure, the advised one, and that with the margin.
    pub fn advice_table(self, tuned: &Tuned, Search { inputs, goals, .. }: &Search) -> Option<Vec<[Judged; 4]>> {
        let advised = tuned.advice.candidate()?;
        let titles = ["tune-goal", "tune-now", "tune-advised", "tune-cautious"];
        let titles = titles.map(|id| (tr!(self, id, margin = margin(inputs.machine).to_string()), None));
        let row = |figure| {
            let cell = |run: &dyn Column| (self.figure_value(figure, run.figure(figure)), goals.is_met(figure, run));
            let broken = || (tr!(self, "tune-breaks-down"), Some(false));
            let present = tuned.present.as_ref().map_or_else(broken, |present| cell(&present.run));
            Some([(self.goal(figure, goals)?, None), present, cell(&advised.run), cell(&advised.cautious)])
        };
        Some([titles].into_iter().chain(Goals::FIGURES.into_iter().filter_map(row)).collect())
    }

    /// The margin, and all else that a person should know before taking the advice.
    pub fn advice_remarks(self, tuned: &Tuned, Search { inputs, goals, keeps_heap, .. }: &Search) -> Vec<String> {
        let advised = tuned.advice.candidate();
        let (margin, spare) = (margin(inputs.machine).to_string(), (SPARE_HEAP * 100.0) as u32);
        let mut sites = inputs.source.workload().into_iter().flat_map(|workload| &workload.sites);
        let leak = sites.find(|site| {
            site.rate.bytes_per_second() > 0.0 && site.lifetime.parts().iter().any(|part| part.1 == Lifetime::Forever)
        });
        let is_unjudged = |&figure: &Figure| advised.is_some_and(|one| goals.is_met(figure, &one.run).is_none());
        let unjudged = Goals::FIGURES.into_iter().filter(is_unjudged).filter_map(|figure| self.goal(figure, goals));
        let collector = advised.map(|candidate| candidate.run.settings.collector);
        let is_met = matches!(tuned.advice, Advice::Meets(_));
        let remarks = [
            (is_met && tuned.present.as_ref().is_some_and(|present| present.meets_with_margin(goals)))
                .then(|| tr!(self, "tune-present-meets")),
            keeps_heap.then(|| tr!(self, "tune-keeps-heap")),
            (tuned.untested > 0 && !matches!(tuned.advice, Advice::TooShort))
                .then(|| tr!(self, "tune-untested", count = tuned.untested)),
            advised.filter(|one| one.run.figures.statistics.pauses() == 0).map(|_| tr!(self, "tune-never-collects")),
            leak.map(|site| tr!(self, "tune-leak", site = &site.name)),
            (is_met || matches!(tuned.advice, Advice::Barely(_)))
                .then(|| tr!(self, "tune-margin", margin = margin, spare = spare)),
            collector.is_some_and(Collector::is_low_pause).then(|| tr!(self, "tune-concurrent")),
            (collector == Some(Collector::Shenandoah)).then(|| tr!(self, "tune-shenandoah")),
            tuned.front.iter().any(|point| point.run.figures.is_overloaded).then(|| tr!(self, "measure-overloaded")),
        ];
        let why = tr!(self, "compare-unjudged-help");
        let unjudged = unjudged.map(|goal| format!("{} {why}", tr!(self, "goals-unjudged", goals = goal)));
        unjudged.chain(remarks.into_iter().flatten()).collect()
    }

    pub fn front_titles(self, tuned: &Tuned) -> [String; 5] {
        let [latency, throughput, cpu] = tuned.figures().map(|figure| self.figure_name(figure));
        [self.space_or_heap(None), tr!(self, "compare-collector"), latency, throughput, cpu]
    }

    pub fn front_row(self, tuned: &Tuned, point: &Candidate) -> [String; 5] {
        let [latency, throughput, cpu] =
            tuned.figures().map(|figure| self.figure_value(figure, point.run.figure(figure)));
        [point.heap().to_string(), point.run.settings.collector.name().to_owned(), latency, throughput, cpu]
    }

    /// How a point stands to the goals, if there are any.
    pub fn standing(self, point: &Candidate, goals: &Goals) -> Option<String> {
        let id = match point.meets(goals) {
            true if point.meets_with_margin(goals) => "compare-met",
            true => "tune-thin",
            false => "compare-missed",
        };
        (!goals.is_empty()).then(|| tr!(self, id))
    }
}
