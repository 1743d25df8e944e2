//! `tenure sweep`: one flag through a range of values.

use super::arguments::SourceOptions;
use super::diagnostics::{self, Failure};
use super::setup::Loaded;
use super::table::{self, Align::*};
use super::{flags, json};
use crate::jvm::{Flag, Note, Settings, Value};
use crate::simulation::Inputs;
use crate::text::{Explanation, Text};
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::{Column, Goals, Sweep, Trial};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use std::io::{self, Write};
use strum::VariantArray;

const USUAL_FIGURES: [Figure; 6] =
    [Figure::Young, Figure::Full, Figure::TotalPause, Figure::LongestPause, Figure::Throughput, Figure::PeakLatencyP99];

#[derive(clap::Args)]
#[group(id = "sweep-options")]
pub struct Options {
    #[command(flatten)]
    pub source: SourceOptions,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub flag: String,
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    pub from: Option<String>,
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    pub to: Option<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=i64::from(Sweep::MOST_STEPS)))]
    pub steps: Option<u32>,
    #[arg(long, value_name = "KEY", value_delimiter = ',', value_parser = figure_keys())]
    pub figure: Vec<Figure>,
}

fn figure_keys() -> impl TypedValueParser<Value = Figure> {
    PossibleValuesParser::new(Figure::VARIANTS.iter().map(|figure| figure.key())).try_map(|key| key.parse::<Figure>())
}

pub fn execute(options: &Options, loaded: Loaded, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let (inputs, goals) = (&loaded.session.inputs, &loaded.session.goals);
    let settings = flags::settings_of(inputs, text)?;
    let sweep = sweep(options, &settings, text)?;
    if settings.textbook.is_some() && !settings.heeds(sweep.flag) {
        diagnostics::note(text.flag_note(&Note::NoEffectOnTextbook { flags: vec![sweep.flag] }), text);
    } else if !settings.heeds(sweep.flag) {
        diagnostics::note(text.flag_note(&Note::NoEffect { flag: sweep.flag, collector: settings.collector }), text);
    }
    let values = sweep.values();
    let all: Vec<_> = values.iter().map(|&value| sweep.at(value, inputs)).collect();
    let trials = loaded.try_all(&all, text)?;
    if options.source.jvm.json {
        let point = |((&value, inputs), tried): ((_, &Inputs), _)| {
            let mut point = json!(json::trial(inputs.jdk, &inputs.flags, tried, goals, text));
            point["value"] = json::flag_value(value);
            point
        };
        let points: Vec<_> = values.iter().zip(&all).zip(&trials).map(point).collect();
        return Ok(json::write(&json!({"flag": sweep.flag.name(), "points": points}), out)?);
    }
    let is_known = |&figure: &Figure| trials.iter().flatten().any(|run| run.figures.get(figure).is_some());
    let figures = match &options.figure[..] {
        [] => USUAL_FIGURES.into_iter().filter(is_known).collect(),
        asked => asked.to_vec(),
    };
    writeln!(out, "{}\n{}\n", flags::heading(&settings, text), inputs.flags)?;
    Ok(write(sweep.flag, values.into_iter().zip(&trials), &figures, goals, out, text)?)
}

fn sweep(options: &Options, settings: &Settings, text: Text) -> Result<Sweep, Failure> {
    let flag = Sweep::flag_named(&options.flag).ok_or_else(|| {
        let likeness = |flag: &Flag| strsim::jaro_winkler(&flag.label().to_lowercase(), &options.flag.to_lowercase());
        let nearest = Flag::VARIANTS.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let fix = nearest.map(|flag| tr!(text, "cli-sweep-nearest", flag = flag.label()));
        Failure::Input(Explanation { cause: tr!(text, "cli-sweep-unknown", flag = &options.flag), fix })
    })?;
    let usual = Sweep::around(flag, settings);
    let end = |typed: &Option<String>, usual: f64| {
        let Some(typed) = typed else { return Ok(usual) };
        let example = flag.kind().value_of(usual).to_string();
        let refusal =
            || Failure::input(tr!(text, "compare-bad-end", found = typed, flag = flag.label(), example = example));
        Sweep::read_end(flag, typed, settings.jdk).ok_or_else(refusal)
    };
    let (from, to) = (end(&options.from, usual.from)?, end(&options.to, usual.to)?);
    Ok(Sweep { flag, from, to, steps: options.steps.unwrap_or(usual.steps) })
}

fn write<'a>(
    flag: Flag,
    points: impl Iterator<Item = (Value, &'a Trial)>,
    figures: &[Figure],
    goals: &Goals,
    out: &mut impl Write,
    text: Text,
) -> io::Result<()> {
    let names = figures.iter().map(|&figure| text.figure_name(figure));
    let mut rows: Vec<Vec<_>> = vec![[flag.label().to_owned()].into_iter().chain(names).collect()];
    for (value, trial) in points {
        let whole = trial.as_ref().ok().filter(|run| !run.has_broken_down());
        let cell = |&figure| whole.map_or("–".to_owned(), |run| text.figure_value(figure, run.figures.get(figure)));
        let trouble = text.trouble(trial).map(|(word, why)| format!("{word}: {why}"));
        let remark =
            trouble.or_else(|| text.overridden(flag, value, whole?)).or_else(|| text.goal_count(goals, whole?));
        rows.push([value.to_string()].into_iter().chain(figures.iter().map(cell)).chain(remark).collect());
    }
    let aligns = [vec![Right; figures.len() + 1], vec![Left]].concat();
    writeln!(out, "{}", table::lines(aligns, &rows).join("\n"))
}
