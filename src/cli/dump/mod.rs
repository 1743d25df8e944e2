//! `tenure dump`: the classes and the leak suspects of a real heap dump, or of the model's heap.

mod answer;

pub use answer::write_suspects;

use super::arguments::SourceOptions;
use super::diagnostics::{self, Failure};
use super::json;
use super::setup::Loaded;
use crate::graph::{Histogram, Progress, Snapshot};
use crate::hotspot::hprof::{self, Dump, Header, Packing};
use crate::session;
use crate::simulation::{Replay, Run};
use crate::text::Text;
use crate::tr;
use crate::units::Time;
use answer::Answer;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const QUIETLY: Progress = &|_, _| Ok(());

#[derive(clap::Args)]
#[group(id = "dump")]
pub struct Options {
    #[command(flatten)]
    pub source: SourceOptions,
    #[arg(long)]
    histogram: bool,
    #[arg(long, value_name = "N", default_value_t = 20)]
    top: usize,
    #[arg(long, value_name = "TEXT")]
    class: Option<String>,
    #[arg(long, value_name = "EARLIER")]
    against: Option<PathBuf>,
    #[arg(long, conflicts_with = "histogram")]
    threads: bool,
    #[arg(long, value_name = "BYTES", value_parser = PossibleValuesParser::new(["8", "12", "16"]).map(header))]
    header: Option<Header>,
    #[arg(long, value_name = "BYTES", value_parser = PossibleValuesParser::new(["4", "8"]).map(|size| size == "4"))]
    reference: Option<bool>,
}

impl Options {
    fn wants(&self, class: &str) -> bool {
        self.class.as_ref().is_none_or(|part| class.to_lowercase().contains(&part.to_lowercase()))
    }
}

fn header(bytes: String) -> Header {
    Header::from_repr(bytes.parse().unwrap_or_default()).unwrap_or(Header::Usual)
}

pub fn execute(
    options: &Options,
    has_flags: bool,
    load: impl FnOnce() -> Result<Loaded, Failure>,
    out: &mut impl Write,
    text: Text,
) -> Result<(), Failure> {
    let SourceOptions { file, method, until, jvm } = &options.source;
    let earlier =
        options.against.as_ref().map(|path| open(path, options, text)).transpose()?.map(|dump| dump.histogram);
    let (heading, facts, histogram, snapshot) = if session::is_source_name(file) && !hprof::is_dump(file) {
        let (snapshot, heading) = of_run(load()?.run(text)?, text);
        (heading, None, Histogram::default(), Some(snapshot))
    } else if has_flags || method.is_some() || until.is_some() {
        return Err(Failure::input(tr!(text, "dump-takes-no-flags")));
    } else {
        let dump = open(file, options, text)?;
        let snapshot = (!options.histogram).then(|| dump.snapshot(QUIETLY)).transpose().map_err(Failure::at(file))?;
        (text.dump_layout(&dump.facts), Some(dump.facts), dump.histogram, snapshot)
    };
    let histogram = snapshot.as_ref().map_or(histogram, |snapshot| snapshot.histogram.clone());
    let growth = earlier.map(|earlier| histogram.growth_since(&earlier));
    let answer = Answer { heading, facts, histogram, snapshot: snapshot.filter(|_| !options.histogram), growth };
    let written =
        if jvm.json { json::write(&answer.json(options, text), out) } else { answer.write(options, out, text) };
    // Handing back a gigabyte piece by piece would only delay the exit.
    std::mem::forget(answer);
    Ok(written?)
}

fn open(path: &Path, options: &Options, text: Text) -> Result<Dump, Failure> {
    let mut dump = Dump::open(path, None, QUIETLY).map_err(Failure::at(path))?;
    let own = Packing::of(dump.facts.layout);
    let chosen = Packing {
        header: options.header.unwrap_or(own.header),
        compressed_oops: options.reference.unwrap_or(own.compressed_oops),
    };
    if chosen != own {
        dump = Dump::open(path, Some(chosen), QUIETLY).map_err(Failure::at(path))?;
    }
    dump.facts
        .damage
        .into_iter()
        .for_each(|damage| diagnostics::note(format!("{}: {}", path.display(), text.dump_damage(damage)), text));
    Ok(dump)
}

/// At its first `OutOfMemoryError`, or else at its end, with a sentence that says which.
pub fn of_run(run: Run, text: Text) -> (Snapshot, String) {
    let heading = |id, at: Time| tr!(text, id, at = at);
    let heading = run
        .out_of_memory_at
        .map_or(heading("dump-model-end", run.timeline.end), |at| heading("dump-model-out-of-memory", at));
    let mut replay = Replay::new(Arc::new(run));
    replay.seek_out_of_memory();
    (replay.snapshot(QUIETLY).expect("nothing cancels it"), heading)
}
