//! Puts a learner's solution to the model.

use super::Drill;
use crate::graph::Root;
use crate::simulation::{self, Inputs, Keep, Outcome, Replay, Run};
use crate::timeline::Figure;
use crate::units::{Bytes, Time};
use std::sync::Arc;

/// Over the whole run. Throughput is a least value, and the others are most values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub figure: Figure,
    pub limit: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// Only its flags count. Its JDK and machine must be the drill's.
    Flags(Box<Inputs>),
    /// The root that is said to leak, as `Class.field`.
    Field(String),
}

impl Solution {
    pub fn field(root: &Root) -> Self {
        Self::Field(field_of(root))
    }
}

fn field_of(root: &Root) -> String {
    format!("{}.{}", root.owner, root.name)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved,
    OtherPlatform,
    /// By the JVM, or because they are Tenure's own and no JVM's.
    Refused,
    OverBudget {
        heap: Bytes,
    },
    BrokeDown {
        outcome: Outcome,
        at: Time,
    },
    /// Each with the figure that was reached.
    Missed(Vec<(Goal, f64)>),
    StillLeaks {
        meets_goals: bool,
    },
    /// What the field holds in the heap, early and late in the run.
    Innocent {
        field: String,
        held: [(Time, Bytes); 2],
    },
}

impl Drill {
    /// `None` once `is_cancelled`.
    pub fn grade(&self, solution: &Solution, is_cancelled: impl Fn() -> bool) -> Option<Verdict> {
        let (inputs, keep) = match solution {
            Solution::Flags(own) if (own.jdk, own.machine) != (self.inputs.jdk, self.inputs.machine) => {
                return Some(Verdict::OtherPlatform);
            }
            Solution::Flags(own) => (&Inputs { flags: own.flags.clone(), ..self.inputs.clone() }, Keep::Timeline),
            Solution::Field(_) => (&self.inputs, Keep::Checkpoints),
        };
        let Ok(run) = simulation::record_unless(inputs, keep, &is_cancelled) else { return Some(Verdict::Refused) };
        Some(match solution {
            _ if run.outcome == Outcome::Running => return None,
            Solution::Field(field) => weigh(field, run)?,
            Solution::Flags(_) => match self.judge(&run) {
                verdict @ (Verdict::Refused | Verdict::OverBudget { .. }) => verdict,
                verdict if self.fault.is_leak() => Verdict::StillLeaks { meets_goals: verdict == Verdict::Solved },
                verdict => verdict,
            },
        })
    }

    /// Against the budget and the goals alone.
    pub fn judge(&self, run: &Run) -> Verdict {
        let (settings, figures) = (&run.settings, run.timeline.figures(Time::ZERO..=Time::MAX));
        let missed = self.goals.iter().filter_map(|&goal| {
            let value = figures.get(goal.figure)?;
            let is_met = if goal.figure == Figure::Throughput { value >= goal.limit } else { value <= goal.limit };
            (!is_met).then_some((goal, value))
        });
        match missed.collect::<Vec<_>>() {
            _ if !settings.is_hotspot() => Verdict::Refused,
            _ if settings.heap.max > self.budget => Verdict::OverBudget { heap: settings.heap.max },
            _ if run.outcome != Outcome::Completed => {
                Verdict::BrokeDown { outcome: run.outcome.clone(), at: run.timeline.end }
            }
            missed if missed.is_empty() => Verdict::Solved,
            missed => Verdict::Missed(missed),
        }
    }
}

/// Takes two dumps, as the learner should. Between them a leak triples.
fn weigh(field: &str, run: Run) -> Option<Verdict> {
    let quarter = Time::from_secs((run.timeline.end.secs() / 4.0) as u64);
    let mut replay = Replay::new(Arc::new(run));
    let mut held_at = |at| {
        replay.seek(at);
        let snapshot = replay.snapshot(&|_, _| Ok(())).ok()?;
        let roots = snapshot.graph().roots.iter().filter(|root| field_of(root) == field);
        Some((at, roots.map(|root| snapshot.graph().size(root.target)).sum::<Bytes>()))
    };
    let held = [held_at(quarter)?, held_at(quarter * 3)?];
    Some(if held[1].1 > held[0].1 * 2 { Verdict::Solved } else { Verdict::Innocent { field: field.to_owned(), held } })
}
