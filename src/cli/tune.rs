//! `tenure tune`: searches for flags that meet the goals.

use super::arguments::SourceOptions;
use super::diagnostics::Failure;
use super::goals::GoalOptions;
use super::setup::Loaded;
use super::table::{self, Align::*};
use super::{json, output};
use crate::jvm::Collector;
use crate::text::Text;
use crate::tr;
use crate::tuning::Pin;
use crate::tuning::search::{self, Candidate, Search, Tuned};
use clap::builder::PossibleValuesParser;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::PathBuf;
use strum::VariantArray;

#[derive(clap::Args)]
#[group(id = "tune")]
pub struct Options {
    #[command(flatten)]
    pub source: SourceOptions,
    #[command(flatten)]
    goals: GoalOptions,
    #[arg(long, value_name = "COLLECTOR", value_delimiter = ',', value_parser = collector_keys())]
    only: Vec<String>,
    #[arg(long, value_name = "OUT.ron")]
    pub save: Option<PathBuf>,
}

fn collector_keys() -> PossibleValuesParser {
    PossibleValuesParser::new(Collector::VARIANTS.iter().map(|collector| collector.key()))
}

pub fn execute(options: &Options, loaded: Loaded, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let mut loaded = options.goals.put_into(loaded.noting_fit(text), text)?;
    let mut search = Search::new(loaded.session.inputs.clone(), loaded.session.goals);
    search.keeps_heap = loaded.fitted.as_ref().is_some_and(|fitted| fitted.fit.may_hide_live_data());
    let offered: Vec<_> = search.collectors.iter().map(|collector| collector.key()).collect();
    if let Some(absent) = options.only.iter().find(|key| !offered.contains(&key.as_str())) {
        let (jdk, offered) = (search.inputs.jdk.number(), offered.join(", "));
        return Err(Failure::input(tr!(text, "tune-not-offered", collector = absent, jdk = jdk, offered = offered)));
    }
    search.collectors.retain(|one| options.only.is_empty() || options.only.iter().any(|key| key == one.key()));
    let Some(tuned) = search.run(&()).map_err(|refusal| loaded.failure(refusal, text))? else { return Ok(()) };

    if let Some(path) = &options.save {
        let session = &mut loaded.session;
        if let Some(advised) = tuned.advice.candidate() {
            let is_pinned = session.pins.iter().any(|pin| pin.is_setup_of(&session.inputs));
            session.pins.extend((!is_pinned).then(|| Pin::of(tr!(text, "tune-before"), &session.inputs)));
            session.inputs.flags.clone_from(&advised.flags);
        }
        output::save(session, path)?;
    }
    match options.source.jvm.json {
        true => json::write(&answer(&tuned, &search, text), out)?,
        false => write(&tuned, &search, out, text)?,
    }
    match tuned.advice.candidate() {
        Some(advised) => options.goals.verdict(&search.goals, &advised.run, text),
        None if options.goals.is_checking() => Err(Failure::Missed(text.advice_heading(&tuned))),
        None => Ok(()),
    }
}

fn write(tuned: &Tuned, search: &Search, out: &mut impl Write, text: Text) -> io::Result<()> {
    let (jdk, machine) = (search.inputs.jdk.number(), search.inputs.machine);
    let platform = tr!(text, "compare-platform", jdk = jdk, cpus = machine.cpus, ram = machine.ram);
    writeln!(out, "{platform}\n{}\n", tr!(text, "tune-tried", runs = tuned.runs, ceiling = tuned.ceiling))?;
    if !tuned.front.is_empty() {
        let row = |point: &Candidate| {
            let standing = text.standing(point, &search.goals).unwrap_or_default();
            [&text.front_row(tuned, point)[..], &[standing, point.flags.clone()]].concat()
        };
        let rows: Vec<_> = [text.front_titles(tuned).to_vec()].into_iter().chain(tuned.front.iter().map(row)).collect();
        let lines = table::lines([Right, Left, Right, Right, Right, Left, Left], &rows);
        writeln!(out, "{}\n{}\n", tr!(text, "tune-front"), lines.join("\n"))?;
    }
    writeln!(out, "{}", text.advice_heading(tuned))?;
    if let Some((advised, rows)) = tuned.advice.candidate().zip(text.advice_table(tuned, search)) {
        let cell = |(value, is_met): (String, Option<bool>)| {
            is_met.map_or(value.clone(), |met| format!("{value} ({})", text.met(met)))
        };
        let rows: Vec<_> = rows.into_iter().map(|row| row.map(cell)).collect();
        writeln!(out, "\n    {}\n\n{}\n", advised.flags, table::lines([Left; 4], &rows).join("\n"))?;
    }
    text.advice_remarks(tuned, search).iter().try_for_each(|remark| writeln!(out, "{remark}"))
}

fn answer(tuned: &Tuned, search: &Search, text: Text) -> Value {
    let point = |point: &Candidate| {
        let trial = Ok(point.run.clone());
        let mut answer = json!(json::trial(search.inputs.jdk, &point.flags, &trial, &search.goals, text));
        answer["heap_max"] = point.heap().get().into();
        answer["with_margin"] = json!(json::figures(&point.cautious));
        answer
    };
    json!({
        "verdict": tuned.advice.key(),
        "message": text.advice_heading(tuned),
        "notes": text.advice_remarks(tuned, search),
        "margin": search::margin(search.inputs.machine),
        "ceiling": tuned.ceiling.get(),
        "runs": tuned.runs,
        "advised": tuned.advice.candidate().map(point),
        "present": tuned.present.as_ref().map(point),
        "front": tuned.front.iter().map(point).collect::<Vec<_>>(),
    })
}
