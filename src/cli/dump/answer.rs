//! What `tenure dump` has found, for a person and for scripts.

use super::Options;
use crate::cli::table::{self, Align::*};
use crate::graph::{ClassTally, Growth, Histogram, ObjectGraph, RootKind, Snapshot, Suspect, ThreadTrace, Trail};
use crate::hotspot::hprof::Facts;
use crate::text::Text;
use crate::tr;
use crate::units::Bytes;
use serde_json::{Value, json};
use std::io::{self, Write};

pub struct Answer {
    /// Where its sizes come from.
    pub heading: String,
    pub facts: Option<Facts>,
    pub histogram: Histogram,
    pub snapshot: Option<Snapshot>,
    pub growth: Option<Vec<Growth>>,
}

pub fn write_suspects(snapshot: &Snapshot, out: &mut impl Write, text: Text) -> io::Result<()> {
    writeln!(out, "{}", tr!(text, if snapshot.suspects.is_empty() { "dump-no-suspects" } else { "dump-suspects" }))?;
    for (suspect, number) in snapshot.suspects.iter().zip(1..) {
        writeln!(out, "{number:>2}. {}", text.suspect(snapshot.graph(), suspect))?;
        writeln!(out, "      {}", path(snapshot.graph(), &suspect.trail, text)[0])?;
        suspect
            .trail
            .steps
            .iter()
            .try_for_each(|step| writeln!(out, "        {}", text.trail_step(snapshot.graph(), step)))?;
    }
    Ok(())
}

/// The root, and then the class of each step.
fn path(graph: &ObjectGraph, trail: &Trail, text: Text) -> Vec<String> {
    let root = match trail.root.kind {
        RootKind::Static => format!("static {}.{}", trail.root.owner, trail.root.name),
        _ => text.root_in_brief(&trail.root),
    };
    [root].into_iter().chain(trail.steps.iter().map(|step| text.class_of(graph, step.node))).collect()
}

impl Answer {
    fn classes<'a>(&'a self, options: &'a Options) -> impl Iterator<Item = &'a ClassTally> {
        self.histogram.classes.iter().filter(|class| options.wants(&class.name))
    }

    pub fn write(&self, options: &Options, out: &mut impl Write, text: Text) -> io::Result<()> {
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

    pub fn json(&self, options: &Options, text: Text) -> Value {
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
                    "path": path(snapshot.graph(), &suspect.trail, text),
                    "class": class,
                    "instances": instances,
                    "also_held_by": suspect.sharer.as_ref().map(|trail| path(snapshot.graph(), trail, text)),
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
