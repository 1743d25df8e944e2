//! `tenure dump`: the classes and the leak suspects of a real heap dump, or of the model's heap.

use super::arguments::SourceOptions;
use super::diagnostics::{self, Failure};
use super::json;
use super::setup::Loaded;
use super::table::{self, Align::*};
use crate::graph::{ClassTally, Growth, Histogram, ObjectGraph, Progress, RootKind, Snapshot, Suspect, ThreadTrace};
use crate::hotspot::hprof::{self, Dump, DumpError, Facts, Header, Packing};
use crate::session::{EXTENSIONS, SessionError};
use crate::simulation::{self, Keep, Replay, Run};
use crate::text::Text;
use crate::tr;
use crate::units::{Bytes, Time};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::ops::ControlFlow;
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

fn header(bytes: String) -> Header {
    Header::from_repr(bytes.parse().unwrap_or_default()).unwrap_or(Header::Usual)
}

struct Answer {
    /// Where its sizes come from.
    heading: String,
    facts: Option<Facts>,
    histogram: Histogram,
    snapshot: Option<Snapshot>,
    growth: Option<Vec<Growth>>,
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
    let is_source =
        file.extension().is_some_and(|own| EXTENSIONS.iter().any(|source| own.eq_ignore_ascii_case(source)));
    let (heading, facts, histogram, snapshot) = if is_source && !hprof::is_dump(file) {
        let loaded = load()?;
        let run = simulation::record(&loaded.session.inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(()));
        let (snapshot, heading) = of_run(run.map_err(|refusal| loaded.failure(refusal, text))?, text);
        (heading, None, Histogram::default(), Some(snapshot))
    } else if has_flags || method.is_some() || until.is_some() {
        return Err(Failure::input(tr!(text, "dump-takes-no-flags")));
    } else {
        let dump = open(file, options, text)?;
        let snapshot = (!options.histogram).then(|| dump.snapshot(QUIETLY)).transpose().map_err(failure(file))?;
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

fn failure(path: &Path) -> impl FnOnce(DumpError) -> Failure {
    |error| Failure::File(path.to_owned(), SessionError::Dump(error))
}

fn open(path: &Path, options: &Options, text: Text) -> Result<Dump, Failure> {
    let mut dump = Dump::open(path, None, QUIETLY).map_err(failure(path))?;
    let own = Packing::of(dump.facts.layout);
    let chosen = Packing {
        header: options.header.unwrap_or(own.header),
        compressed_oops: options.reference.unwrap_or(own.compressed_oops),
    };
    if chosen != own {
        dump = Dump::open(path, Some(chosen), QUIETLY).map_err(failure(path))?;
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

pub fn write_suspects(snapshot: &Snapshot, out: &mut impl Write, text: Text) -> io::Result<()> {
    writeln!(out, "{}", tr!(text, if snapshot.suspects.is_empty() { "dump-no-suspects" } else { "dump-suspects" }))?;
    for (suspect, number) in snapshot.suspects.iter().zip(1..) {
        writeln!(out, "{number:>2}. {}", text.suspect(snapshot.graph(), suspect))?;
        writeln!(out, "      {}", path(snapshot.graph(), suspect, text)[0])?;
        suspect
            .trail
            .steps
            .iter()
            .try_for_each(|step| writeln!(out, "        {}", text.trail_step(snapshot.graph(), step)))?;
    }
    Ok(())
}

/// The root, and then the class of each step.
fn path(graph: &ObjectGraph, Suspect { trail, .. }: &Suspect, text: Text) -> Vec<String> {
    let root = match trail.root.kind {
        RootKind::Static => format!("static {}.{}", trail.root.owner, trail.root.name),
        _ => text.root_in_brief(&trail.root),
    };
    [root].into_iter().chain(trail.steps.iter().map(|step| text.class_of(graph, step.node))).collect()
}

impl Options {
    fn wants(&self, class: &str) -> bool {
        self.class.as_ref().is_none_or(|part| class.to_lowercase().contains(&part.to_lowercase()))
    }
}

impl Answer {
    fn classes<'a>(&'a self, options: &'a Options) -> impl Iterator<Item = &'a ClassTally> {
        self.histogram.classes.iter().filter(|class| options.wants(&class.name))
    }

    fn write(&self, options: &Options, out: &mut impl Write, text: Text) -> io::Result<()> {
        let (objects, size) = (text.count(self.histogram.objects()), self.histogram.bytes());
        writeln!(out, "{}\n{}", self.heading, tr!(text, "dump-total", objects = objects, size = size))?;
        if let Some(snapshot) = &self.snapshot {
            writeln!(out, "{}\n", text.reach_totals(&snapshot.totals))?;
            write_suspects(snapshot, out, text)?;
        }
        let class = |class: &ClassTally| {
            let sizes = [class.retained, class.garbage]
                .map(|size| size.filter(|_| !options.histogram).as_ref().map(Bytes::to_string));
            [text.count(class.instances), class.bytes.to_string()]
                .into_iter()
                .chain(sizes.into_iter().flatten())
                .chain([class.name.clone()])
                .collect()
        };
        let sizes = ["dump-instances", "dump-shallow", "dump-retained", "dump-garbage"];
        write_table(
            &sizes[..if options.histogram { 2 } else { 4 }],
            self.classes(options).map(class),
            options,
            out,
            text,
        )?;
        if let Some((growth, earlier)) = self.growth.as_ref().zip(options.against.as_ref()) {
            write!(out, "\n{}", tr!(text, "dump-grown", name = earlier.display().to_string()))?;
            let row = |class: &Growth| {
                vec![
                    text.growth(class.added_instances(), false),
                    text.growth(class.added_bytes(), true),
                    class.name.clone(),
                ]
            };
            write_table(
                &sizes[..2],
                growth.iter().filter(|class| options.wants(&class.name)).map(row),
                options,
                out,
                text,
            )?;
        }
        for thread in self.threads(options) {
            writeln!(out, "\n\"{}\"", thread.name)?;
            frames(thread).iter().try_for_each(|frame| writeln!(out, "    at {frame}"))?;
        }
        Ok(())
    }

    fn threads(&self, options: &Options) -> &[ThreadTrace] {
        self.snapshot.as_ref().filter(|_| options.threads).map_or(&[], |snapshot| &snapshot.threads)
    }

    fn json(&self, options: &Options, text: Text) -> Value {
        let class = |class: &ClassTally| {
            let mut row = json!({"name": class.name, "instances": class.instances, "bytes": class.bytes.get()});
            if self.snapshot.is_some() {
                (row["retained"], row["garbage"]) =
                    (json!(class.retained.map(Bytes::get)), json!(class.garbage.map(Bytes::get)));
            }
            row
        };
        let layout = |Facts { layout, .. }| json!({"header": layout.header, "reference": layout.reference, "alignment": layout.alignment});
        let mut answer = json!({
            "objects": self.histogram.objects(),
            "bytes": self.histogram.bytes().get(),
            "complete": self.facts.is_none_or(|facts| facts.damage.is_none()),
            "layout": self.facts.map(layout),
        });
        answer["classes"] = self.classes(options).map(class).collect();
        if let Some(snapshot) = &self.snapshot {
            let suspect = |suspect: &Suspect| {
                let (class, instances) = suspect.elements.clone().unzip();
                json!({
                    "retained": suspect.retained.get(),
                    "path": path(snapshot.graph(), suspect, text),
                    "class": class,
                    "instances": instances,
                    "grip": <&str>::from(suspect.grip),
                    "message": text.suspect(snapshot.graph(), suspect),
                })
            };
            answer["suspects"] = snapshot.suspects.iter().map(suspect).collect();
            answer["reachable"] = snapshot.totals.reachable().get().into();
        }
        if let Some(growth) = &self.growth {
            let row = |class: &Growth| json!({"name": class.name, "instances": class.added_instances() as i64, "bytes": class.added_bytes() as i64});
            answer["growth"] = growth.iter().filter(|class| options.wants(&class.name)).map(row).collect();
        }
        if options.threads {
            answer["threads"] = self
                .threads(options)
                .iter()
                .map(|thread| json!({"name": thread.name, "frames": frames(thread)}))
                .collect();
        }
        answer
    }
}

fn frames(thread: &ThreadTrace) -> Vec<String> {
    thread.frames.iter().map(ToString::to_string).collect()
}

/// Each row has its `sizes` and then its class.
fn write_table(
    sizes: &[&str],
    mut rows: impl Iterator<Item = Vec<String>>,
    options: &Options,
    out: &mut impl Write,
    text: Text,
) -> io::Result<()> {
    let head = sizes.iter().chain(&["dump-class"]).map(|id| tr!(text, id)).collect();
    let shown: Vec<Vec<_>> = [head].into_iter().chain(rows.by_ref().take(options.top)).collect();
    writeln!(out, "\n{}", table::lines([vec![Right; sizes.len()], vec![Left]].concat(), &shown).join("\n"))?;
    match (rows.count(), &options.class) {
        (0, Some(part)) if shown.len() == 1 => writeln!(out, "{}", tr!(text, "dump-no-such-class", text = part)),
        (0, _) => Ok(()),
        (more, _) => writeln!(out, "{}", tr!(text, "dump-more-classes", count = more)),
    }
}
