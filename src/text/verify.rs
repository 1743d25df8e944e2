//! What is said before and after a run on a real JVM.

use super::{Explanation, Text, key};
use crate::hotspot::verify::{Caution, Ending, Plan, VerifyError};
use crate::simulation::Outcome;
use crate::timeline::{Figure, Scale};
use crate::tr;
use crate::tuning::{Goals, LogPin, Verified};

const LAST_LINES: usize = 12;
const LONGEST_LINE: usize = 300;

/// Text from a session or a program must not steer a terminal, or reorder what a person reads before saying yes.
pub fn harmless(text: &str) -> String {
    let is_reordering = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t') || is_reordering(letter), "?")
}

fn last_words(output: &str) -> String {
    let lines: Vec<String> = output.trim().lines().map(|line| line.chars().take(LONGEST_LINE).collect()).collect();
    harmless(&lines[lines.len().saturating_sub(LAST_LINES)..].join("\n"))
}

impl Text {
    pub fn verify_error(self, error: &VerifyError) -> Explanation {
        let (name, detail) = match error {
            VerifyError::Refused(refusal) => return self.refusal(refusal),
            VerifyError::Cancelled => return Explanation { cause: tr!(self, "verify-cancelled"), fix: None },
            VerifyError::NoJdk => ("no-jdk", String::new()),
            VerifyError::NotHotSpot => ("not-hotspot", String::new()),
            VerifyError::NotAJdk(path) => ("not-a-jdk", path.display().to_string()),
            VerifyError::NoCompiler(path) => ("no-compiler", path.display().to_string()),
            VerifyError::System(cause) => ("system", cause.clone()),
            VerifyError::Unsuited(output) => ("unsuited", last_words(output)),
            VerifyError::Compile(output) => ("compile", last_words(output)),
            VerifyError::Start(output) => ("start", last_words(output)),
        };
        let cause = tr!(self, &format!("verify-error-{name}"), detail = detail);
        Explanation::new(cause, tr!(self, &format!("verify-error-{name}-fix")))
    }

    /// What is about to happen, and the risk in it.
    pub fn verify_warning(self, plan: &Plan) -> String {
        let id =
            if plan.inputs.source.workload().is_some() { "verify-warning-workload" } else { "verify-warning-program" };
        tr!(self, id, jdk = plan.jdk.version, limit = plan.time_limit)
    }

    /// The flags that are dropped, and each way in which the run differs from the model's.
    pub fn verify_cautions(self, plan: &Plan) -> Vec<String> {
        let dropped = (!plan.dropped.is_empty()).then(|| harmless(&plan.dropped.join(" ")).replace('\n', " "));
        let dropped = dropped.map(|flags| tr!(self, "verify-dropped", flags = flags));
        let sentence = |caution: &Caution| match *caution {
            Caution::OtherJdk { session, real } => {
                tr!(self, "verify-other-jdk", session = session.number(), real = real)
            }
            Caution::FewerCpus { session, real } => tr!(self, "verify-fewer-cpus", session = session, real = real),
            Caution::OnlyTheStart { played, whole } => {
                tr!(self, "verify-only-the-start", played = played, whole = whole)
            }
            Caution::NoRequests => tr!(self, "verify-no-requests"),
            Caution::NoInterventions => tr!(self, "verify-no-interventions"),
            Caution::UnicodeEscapes => tr!(self, "verify-unicode-escapes"),
        };
        dropped.into_iter().chain(plan.cautions.iter().map(sentence)).collect()
    }

    /// How each of the two runs ended, and the last words of a real one that did not end well.
    pub fn verify_ending(self, verified: &Verified) -> Vec<String> {
        let played = &verified.played;
        let real = tr!(self, &format!("verify-ending-{}", key(played.ending)), time = played.log.timeline.end);
        let has_failed = matches!(played.ending, Ending::Failed | Ending::OutOfMemory);
        let has_model_failed = verified.model_outcome != Outcome::Completed && !verified.model_outcome.can_continue();
        let model = (has_failed || has_model_failed)
            .then(|| tr!(self, "verify-model-ending", outcome = self.outcome(&verified.model_outcome)));
        [Some(real), has_failed.then(|| last_words(&played.output)), model].into_iter().flatten().collect()
    }

    /// The model's column and the real one, with their names.
    pub fn verified_pins(self, verified: &Verified) -> [LogPin; 2] {
        let [mut model, mut real] = [verified.model.clone(), verified.real.clone()];
        model.name = tr!(self, "verify-model");
        real.name = tr!(self, "verify-real", jdk = real.jdk.unwrap_or_default());
        [model, real]
    }

    /// The model's column is worth keeping only where it covers less than the session's own run.
    pub fn pins_to_keep(self, verified: &Verified) -> Vec<LogPin> {
        self.verified_pins(verified).into_iter().skip(usize::from(!verified.model_outcome.can_continue())).collect()
    }

    /// The titles, and then for each figure: its name or goal, the model's value, the real one, and the error in words.
    pub fn verify_table(self, verified: &Verified, goals: &Goals) -> Vec<[String; 4]> {
        let [model, real] = self.verified_pins(verified).map(|pin| pin.name);
        let row = |(figure, model, real): (Figure, f64, f64)| {
            let verdict = goals.is_met(figure, verified).map(|met| format!(" ({})", self.met(met))).unwrap_or_default();
            let name = self.goal(figure, goals).unwrap_or_else(|| self.figure_name(figure));
            let [modelled, measured] = [model, real].map(|value| self.amount(figure.scale(), value));
            [name, modelled, measured + &verdict, self.model_error(figure, model, real)]
        };
        let titles = [String::new(), model, real, tr!(self, "verify-the-model-is")];
        [titles].into_iter().chain(verified.pairs(goals).into_iter().map(row)).collect()
    }

    /// "12% too high", "2.4× too low". Counts that are small, and shares, differ by an amount.
    fn model_error(self, figure: Figure, model: f64, real: f64) -> String {
        let Some(change) = self.figure_change(figure, real, model) else { return tr!(self, "verify-right") };
        let (less, more) = (model.min(real), model.max(real));
        let is_absolute =
            less == 0.0 || figure.scale() == Scale::Share || figure.scale() == Scale::Count && less < 10.0;
        let by = match more / less {
            _ if is_absolute => change.trim_start_matches(['+', '−']).to_owned(),
            factor if factor >= 2.0 => format!("{factor:.1}×"),
            factor if factor < 1.005 => return tr!(self, "verify-right"),
            _ => format!("{:.0}%", (more - less) / real * 100.0),
        };
        tr!(self, if model > real { "verify-too-high" } else { "verify-too-low" }, by = by)
    }
}
