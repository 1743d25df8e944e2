//! The words of a drill. Code stands between backticks.

use super::Text;
use crate::learn::Change;
use crate::learn::drill::{Answer, Attempt, Drill, Fault, Goal, Stage, Verdict};
use crate::tr;

impl Text {
    fn of_fault(self, fault: Fault, part: &str) -> String {
        tr!(self, &format!("drill-{}-{part}", <&str>::from(fault)))
    }

    pub fn fault_name(self, fault: Fault) -> String {
        self.of_fault(fault, "name")
    }

    /// Why the drill cannot have this fault.
    pub fn wrong_fault(self, fault: Fault) -> String {
        self.of_fault(fault, "not")
    }

    pub fn recognising(self, fault: Fault) -> String {
        self.of_fault(fault, "signs")
    }

    pub fn complaint(self, drill: &Drill) -> String {
        tr!(self, &format!("drill-complaint-{}", <&str>::from(drill.complaint)), service = drill.service)
    }

    fn drill_goal(self, Goal { figure, limit }: Goal) -> String {
        format!("{} {}", self.goal_name(figure), self.amount(figure.scale(), limit))
    }

    pub fn drill_goals(self, drill: &Drill) -> String {
        tr!(
            self,
            "drill-goals",
            goals = drill.goals.map(|goal| self.drill_goal(goal).replace(' ', "\u{a0}")).join(" · "),
            budget = drill.budget
        )
    }

    /// Those taken in this stage, the latest first.
    pub fn hints(self, attempt: Attempt) -> impl Iterator<Item = String> {
        let hint = move |number| match (attempt.stage, Fault::of(attempt.seed)) {
            (Stage::Mending, fault) if fault.is_leak() => tr!(self, &format!("drill-leak-mend-{number}")),
            (Stage::Mending, fault) if fault != Fault::Healthy => self.of_fault(fault, &format!("mend-{number}")),
            (_, fault) => self.of_fault(fault, &format!("look-{number}")),
        };
        (1..=attempt.hints.min(Attempt::HINTS_PER_STAGE)).rev().map(hint)
    }

    pub fn drill_verdict(self, drill: &Drill, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Solved => tr!(self, "drill-solved"),
            Verdict::OtherPlatform => tr!(self, "drill-other-platform", jdk = drill.inputs.jdk.number()),
            Verdict::Refused => tr!(self, "drill-refused"),
            Verdict::OverBudget { heap } => tr!(self, "drill-over-budget", heap = *heap, budget = drill.budget),
            Verdict::BrokeDown { outcome, at } => {
                tr!(self, "drill-broke-down", at = *at, outcome = self.outcome(outcome))
            }
            Verdict::Missed(missed) => self.sentences(missed.iter().map(|&(goal, value)| {
                tr!(
                    self,
                    "drill-missed",
                    goal = self.drill_goal(goal),
                    value = self.figure_value(goal.figure, Some(value))
                )
            })),
            Verdict::StillLeaks { meets_goals: true } => tr!(self, "drill-leak-put-off"),
            Verdict::StillLeaks { meets_goals: false } => tr!(self, "drill-leak-not-cured"),
            Verdict::Innocent { field, held: [(first, early), (second, late)] } => {
                tr!(
                    self,
                    "drill-innocent",
                    field = field,
                    first = *first,
                    early = *early,
                    second = *second,
                    late = *late
                )
            }
        }
    }

    pub fn known_answer(self, drill: &Drill) -> String {
        let answer = match &drill.answer {
            Answer::Flags(flags) => {
                let change = Change::between(&drill.inputs.flags, flags);
                self.sentences(self.instructions(&change, &drill.inputs).into_iter())
            }
            Answer::Release(field) => tr!(self, "drill-answer-release", field = *field),
            Answer::LeaveAlone => tr!(self, "drill-answer-none"),
        };
        tr!(self, "drill-answer", answer = answer)
    }
}
