//! How far a fitted workload can be trusted: its replay, its doubts and the range of its predictions.

use super::{Explanation, Text};
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::{self, Column, Doubt, Fit, Lack, Prediction, Replayed, TooThin};
use crate::workload::{Lifetime, Workload};

/// A replay that misses a count or the total pause by more than this is called poor.
const POOR: f64 = 0.35;

impl Text {
    pub fn too_thin(self, TooThin { lack, jdk }: TooThin) -> Explanation {
        let cause = match lack {
            Lack::Times => tr!(self, "fit-lacks-times"),
            Lack::Sizes => tr!(self, "fit-lacks-sizes"),
            Lack::Collections(count) => {
                tr!(self, "fit-lacks-collections", count = count, fewest = tuning::FEWEST_COLLECTIONS)
            }
            Lack::Allocation => tr!(self, "fit-lacks-allocation"),
            Lack::Setup => tr!(self, "fit-lacks-setup"),
        };
        Explanation {
            cause,
            fix: Some(tr!(self, "fit-log-with", jdk = jdk.number(), flags = tuning::logging_flags(jdk))),
        }
    }

    pub fn doubt(self, doubt: Doubt, fit: &Fit) -> String {
        let jdk = fit.inputs.jdk;
        tr!(self, &format!("fit-doubt-{}", <&str>::from(doubt)), jdk = jdk.number(), flags = tuning::logging_flags(jdk))
    }

    /// The titles, and then for each figure its name, the real value, the model's, and the error.
    pub fn replay_table(self, fit: &Fit) -> Vec<[String; 4]> {
        let titles = [String::new(), tr!(self, "fit-real"), tr!(self, "fit-replayed"), tr!(self, "fit-error")];
        let row = |replayed: &Replayed| {
            let [real, model] =
                [replayed.real, replayed.model].map(|value| self.amount(replayed.figure.scale(), value));
            [self.figure_name(replayed.figure), real, model, self.replay_error(replayed)]
        };
        [titles].into_iter().chain(fit.replay.iter().map(row)).collect()
    }

    /// "+4%".
    pub fn replay_error(self, replayed: &Replayed) -> String {
        match replayed.error().map(|error| (error * 100.0).round()) {
            None => "–".to_owned(),
            Some(0.0) => "0%".to_owned(),
            Some(percent) => format!("{}{}%", if percent > 0.0 { '+' } else { '−' }, percent.abs()),
        }
    }

    /// A sentence for a replay that is too far off to predict from.
    pub fn replay_warning(self, fit: &Fit) -> Option<String> {
        let is_far = |replayed: &&Replayed| {
            let noise = match replayed.figure {
                Figure::Young | Figure::Full | Figure::Cycles => 2.0,
                // The longest of many real pauses is often a hiccup of the machine.
                Figure::LongestPause => (replayed.real * 2.0 / 3.0).max(0.02),
                Figure::TotalPause => 0.05,
                _ => return false,
            };
            (replayed.model - replayed.real).abs() > (replayed.real * POOR).max(noise)
        };
        if fit.replay_outcome != crate::simulation::Outcome::Completed {
            return Some(tr!(self, "fit-replay-ended", outcome = self.outcome(&fit.replay_outcome)));
        }
        let far: Vec<_> = fit.replay.iter().filter(is_far).map(|far| self.figure_name(far.figure)).collect();
        (!far.is_empty()).then(|| tr!(self, "fit-replay-poor", figure = far.join(", ")))
    }

    /// "3 – 5", or one value where both ends read the same.
    pub fn prediction_range(self, prediction: &Prediction, figure: Figure) -> Option<String> {
        let (low, high) = prediction.range(figure)?.into_inner();
        let [low, high] = [low, high].map(|value| self.amount(figure.scale(), value));
        Some(if low == high { low } else { format!("{low} – {high}") })
    }

    /// The titles, and then for each figure that tells something its name, the real value, the likeliest and the range.
    pub fn prediction_table(self, fit: &Fit, prediction: &Prediction) -> Vec<[String; 4]> {
        use Figure::*;
        let titles = [String::new(), tr!(self, "fit-real"), tr!(self, "fit-predicted"), tr!(self, "fit-range")];
        let row = |figure| {
            let real = fit.replay.iter().find(|replayed| replayed.figure == figure).map(|replayed| replayed.real);
            let most = *prediction.range(figure)?.end();
            let real_value = real.map_or_else(|| "–".to_owned(), |real| self.amount(figure.scale(), real));
            let likeliest = self.figure_value(figure, prediction.likeliest.figure(figure));
            let range = self.prediction_range(prediction, figure)?;
            (most + real.unwrap_or_default() > 0.0).then(|| [self.figure_name(figure), real_value, likeliest, range])
        };
        let figures = [Young, Mixed, Full, Cycles, TotalPause, LongestPause, Stalled, PromotionRate, Throughput];
        [titles].into_iter().chain(figures.into_iter().filter_map(row)).collect()
    }

    /// What the range stands for, and whether any of its workloads broke down.
    pub fn prediction_note(self, prediction: &Prediction) -> String {
        let (count, broken) = (prediction.runs().count(), prediction.breakdowns());
        let basis = tr!(self, if count > 1 { "fit-range-of" } else { "fit-range-of-one" }, count = count);
        if broken == 0 {
            basis
        } else {
            format!("{basis}\n{}", tr!(self, "fit-breakdowns", broken = broken, count = count))
        }
    }

    /// A line for what is resident, and one for each site.
    pub fn fitted_workload(self, workload: &Workload) -> Vec<[String; 3]> {
        let sites = workload.sites.iter().map(|site| {
            let life = match site.lifetime {
                Lifetime::Fixed(life) => tr!(self, "fit-life-fixed", life = life),
                Lifetime::Exponential(life) => tr!(self, "fit-life-mean", life = life),
                _ => tr!(self, "fit-life-forever"),
            };
            [site.name.clone(), site.rate.to_string(), life]
        });
        [["resident".to_owned(), workload.resident.to_string(), tr!(self, "fit-life-forever")]]
            .into_iter()
            .chain(sites)
            .collect()
    }
}
