//! The options that set goals, and the exit status that follows from them.

use super::diagnostics::{self, Failure};
use super::setup::Loaded;
use crate::simulation::Run;
use crate::text::{Explanation, Text};
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::{Column, Depth, Goals, Measured};

#[derive(clap::Args)]
pub struct GoalOptions {
    #[arg(long, value_name = "PERCENT")]
    throughput: Option<String>,
    #[arg(long, value_name = "TIME")]
    max_pause: Option<String>,
    #[arg(long, value_name = "TIME")]
    p99: Option<String>,
    #[arg(long, value_name = "N")]
    full_per_day: Option<String>,
    #[arg(long, value_name = "SIZE")]
    memory: Option<String>,
    #[arg(long)]
    check: bool,
}

impl GoalOptions {
    fn given(&self) -> impl Iterator<Item = (&'static str, Figure, &String)> {
        let all = [
            ("--throughput", Figure::Throughput, &self.throughput),
            ("--max-pause", Figure::LongestPause, &self.max_pause),
            ("--p99", Figure::LatencyP99, &self.p99),
            ("--full-per-day", Figure::FullPerDay, &self.full_per_day),
            ("--memory", Figure::PeakHeap, &self.memory),
        ];
        all.into_iter().filter_map(|(option, figure, typed)| Some((option, figure, typed.as_ref()?)))
    }

    /// Whether goals decide the exit status.
    pub fn is_checking(&self) -> bool {
        self.check || self.given().next().is_some()
    }

    /// Each option replaces the session's goal for its figure.
    pub fn put_into(&self, mut loaded: Loaded, text: Text) -> Result<Loaded, Failure> {
        self.set(&mut loaded.session.goals, text).map(|()| loaded)
    }

    pub fn set(&self, goals: &mut Goals, text: Text) -> Result<(), Failure> {
        for (option, figure, typed) in self.given() {
            goals
                .set(figure, typed)
                .map_err(|error| Failure::input(format!("{option}: {}", text.unit_error(&error))))?;
        }
        if self.is_checking() && goals.is_empty() {
            return Err(Failure::refused("goals-none", text));
        }
        Ok(())
    }

    /// What the command ends with, once it has given its answer.
    pub fn verdict(&self, goals: &Goals, run: &dyn Column, text: Text) -> Result<(), Failure> {
        if !self.is_checking() {
            return Ok(());
        }
        let named = |is_met: Option<bool>| {
            let figures = Goals::FIGURES.into_iter().filter(|&figure| goals.is_met(figure, run) == is_met);
            Some(figures.filter_map(|figure| text.goal(figure, goals)).collect::<Vec<_>>().join(", "))
                .filter(|names| !names.is_empty())
        };
        if let Some(names) = named(None) {
            let (cause, fix) = (tr!(text, "goals-unjudged", goals = names), tr!(text, "compare-unjudged-help"));
            // A build must not pass on a check that looked at nothing.
            if goals.judge(run).is_empty() {
                return Err(Failure::Input(Explanation::new(cause, fix)));
            }
            diagnostics::note(format!("{cause} {fix}"), text);
        }
        named(Some(false)).map_or(Ok(()), |names| Err(Failure::Missed(tr!(text, "goals-missed", goals = names))))
    }

    /// As [`Self::verdict`], and measures the run only if that is asked for.
    pub fn verdict_on_run(&self, goals: &Goals, run: &Run, text: Text) -> Result<(), Failure> {
        if self.is_checking() { self.verdict(goals, &Measured::of(run, Depth::Figures), text) } else { Ok(()) }
    }
}
