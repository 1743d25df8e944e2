//! What `tenure run` says of a workload that it has fitted: first how well that replays, and then what it predicts.

use super::flags;
use super::table::{self, Align::*};
use crate::jvm::{Machine, Settings};
use crate::simulation::Outcome;
use crate::text::Text;
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::{Fit, Goals, Prediction};
use crate::workload::Workload;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};
use strum::VariantArray;

#[derive(Serialize)]
pub struct Answer<'a> {
    replay: ReplayAnswer<'a>,
    range: BTreeMap<&'static str, Option<[f64; 2]>>,
    breakdowns: usize,
    workload: Option<&'a Workload>,
    alternatives: &'a [Workload],
}

#[derive(Serialize)]
struct ReplayAnswer<'a> {
    jdk: u32,
    command_line: &'a str,
    machine: Machine,
    completed: bool,
    figures: BTreeMap<&'static str, ReplayedAnswer>,
    doubts: Vec<&'static str>,
    warning: Option<String>,
}

#[derive(Serialize)]
struct ReplayedAnswer {
    real: f64,
    model: f64,
    error: Option<f64>,
}

pub fn answer<'a>(fit: &'a Fit, prediction: &Prediction, text: Text) -> Answer<'a> {
    let figures = fit
        .replay
        .iter()
        .map(|one| (one.figure.key(), ReplayedAnswer { real: one.real, model: one.model, error: one.error() }));
    let range = |&figure: &Figure| (figure.key(), prediction.range(figure).map(|range| range.into_inner().into()));
    Answer {
        replay: ReplayAnswer {
            jdk: fit.inputs.jdk.number(),
            command_line: &fit.inputs.flags,
            machine: fit.inputs.machine,
            completed: fit.replay_outcome == Outcome::Completed,
            figures: figures.collect(),
            doubts: fit.doubts.iter().map(<&str>::from).collect(),
            warning: text.replay_warning(fit),
        },
        range: Figure::VARIANTS.iter().map(range).collect(),
        breakdowns: prediction.breakdowns(),
        workload: fit.inputs.source.workload(),
        alternatives: &fit.alternatives,
    }
}

pub fn write_replay(fit: &Fit, own: &Settings, out: &mut impl Write, text: Text) -> io::Result<()> {
    writeln!(out, "{}\n{}\n{}\n", tr!(text, "fit-replay-heading"), flags::heading(own, text), fit.inputs.flags)?;
    writeln!(out, "{}\n", table::lines([Left, Right, Right, Right], &text.replay_table(fit)).join("\n"))?;
    let doubts = fit.doubts.iter().map(|&doubt| text.doubt(doubt, fit));
    let remarks: Vec<_> = text.replay_warning(fit).into_iter().chain(doubts).collect();
    if !remarks.is_empty() {
        writeln!(out, "{}\n", remarks.join("\n"))?;
    }
    let sites = fit.inputs.source.workload().map(|workload| text.fitted_workload(workload)).unwrap_or_default();
    writeln!(out, "{}\n{}\n", tr!(text, "fit-workload-heading"), table::lines([Left, Right, Left], &sites).join("\n"))
}

pub fn write_prediction(
    fit: &Fit,
    prediction: &Prediction,
    command_line: &str,
    goals: &Goals,
    out: &mut impl Write,
    text: Text,
) -> io::Result<()> {
    let run = &prediction.likeliest;
    writeln!(
        out,
        "{}\n{}\n{command_line}\n",
        tr!(text, "fit-prediction-heading"),
        flags::heading(&run.settings, text)
    )?;
    writeln!(
        out,
        "{}\n",
        table::lines([Left, Right, Right, Right], &text.prediction_table(fit, prediction)).join("\n")
    )?;
    writeln!(out, "{}", text.prediction_note(prediction))?;
    text.goal_lines(goals, run).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    if run.outcome != Outcome::Completed {
        writeln!(out, "{}", tr!(text, "compare-ended-at", at = run.end, outcome = text.outcome(&run.outcome)))?;
    }
    Ok(())
}
