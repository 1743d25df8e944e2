//! `tenure watch`: lists the running JVMs, or prints one's counters as they change.

use super::arguments::WatchOptions;
use super::diagnostics::{self, Failure};
use super::json;
use super::table::{self, Align::*};
use crate::hotspot::live::{self, Facts, Jvm, Recording, Snapshot, Watch, WatchError, Work};
use crate::jvm::Collector;
use crate::session::{RealRun, Session};
use crate::text::{Explanation, Text};
use crate::timeline::{Cause, Space, Usage};
use crate::tr;
use crate::units::{Bytes, Time};
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const COLUMNS: [&str; 12] =
    ["uptime", "eden", "survivor", "old", "heap", "young", "full", "other", "paused", "classes", "threads", "cause"];
/// The widest cells to expect, since a line is printed before the next is known.
const WIDEST: [usize; COLUMNS.len()] = [8, 8, 8, 8, 8, 6, 4, 6, 8, 6, 4, 0];
const NOT_COUNTED: &str = "-";
/// How soon Ctrl-C is noticed.
const NAP: Duration = Duration::from_millis(50);
const SAVE_EVERY: Time = Time::from_secs(10);
/// Each save writes it all, so a long recording waits until one part in this many is new.
const UNSAVED_PARTS: u64 = 100;

pub fn execute(options: &WatchOptions, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let Some(pid) = options.pid else { return list(options.json, out, text) };
    let watch = live::find(pid).and_then(|jvm| Watch::open(&jvm));
    let mut watch = watch.map_err(|error| Failure::Input(text.watch_error(pid, error)))?;
    let is_stopped = Arc::new(AtomicBool::new(false));
    let Some(path) = &options.save else { return follow(&mut watch, options, &is_stopped, |_| Ok(()), out, text) };
    let mut draft = Draft { path, recording: Recording::new(watch.facts().clone()), saved: None };
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, is_stopped.clone())?;
    }
    let followed = follow(&mut watch, options, &is_stopped, |snapshot| draft.push(snapshot), out, text);
    if draft.saved.is_some() { draft.save().and(followed) } else { followed }
}

/// A recording that is saved as it grows, since a closed terminal or a reboot gives no chance to save it at the end.
struct Draft<'a> {
    path: &'a Path,
    recording: Recording,
    /// The uptime at the last save.
    saved: Option<Time>,
}

impl Draft<'_> {
    fn push(&mut self, snapshot: Snapshot) -> Result<(), Failure> {
        let now = snapshot.uptime;
        self.recording.push(snapshot);
        match self.saved {
            // A long watch should not end in the news that it cannot be saved.
            None => self.save()?,
            Some(saved) if now - saved < SAVE_EVERY.max(self.recording.timeline().end / UNSAVED_PARTS) => return Ok(()),
            // A disk that is full now may have room at the end, when a failure is told.
            Some(_) => drop(self.save()),
        }
        self.saved = Some(now);
        Ok(())
    }

    fn save(&self) -> Result<(), Failure> {
        let session = Session::of_real(RealRun::of_recording(self.recording.clone()));
        session.save(self.path).map_err(|error| Failure::File(self.path.to_owned(), error))
    }
}

fn follow(
    watch: &mut Watch,
    options: &WatchOptions,
    is_stopped: &AtomicBool,
    mut keep: impl FnMut(Snapshot) -> Result<(), Failure>,
    out: &mut impl Write,
    text: Text,
) -> Result<(), Failure> {
    let pid = watch.facts().pid;
    for caveat in watch.facts().caveats() {
        diagnostics::note(text.caveat(caveat), text);
    }
    if !options.json {
        let [jdk, collector] = jdk_and_collector(watch.facts());
        writeln!(out, "{}  JDK {jdk}  {collector}  {}", watch.facts().main, watch.facts().flags)?;
        writeln!(out, "{}", line(titles(text), text))?;
    }
    for index in 0..options.samples.unwrap_or(u64::MAX) {
        if index > 0 && !sleep(options.interval, is_stopped) {
            break;
        }
        let snapshot = match watch.sample() {
            Ok(snapshot) => snapshot,
            Err(WatchError::Ended) => {
                diagnostics::note(text.watch_error(pid, WatchError::Ended).cause, text);
                break;
            }
            Err(error) => return Err(Failure::Input(text.watch_error(pid, error))),
        };
        keep(snapshot.clone())?;
        if options.json {
            json::write(&sample_answer(&snapshot), out)?;
        } else {
            writeln!(out, "{}", line(cells(&snapshot), text))?;
        }
        out.flush()?;
    }
    Ok(())
}

/// Whether it slept to the end.
fn sleep(time: Time, is_stopped: &AtomicBool) -> bool {
    let (began, time) = (Instant::now(), Duration::from_nanos(time.nanos()));
    while !is_stopped.load(Ordering::Relaxed) {
        let Some(rest) = time.checked_sub(began.elapsed()) else { return true };
        thread::sleep(rest.min(NAP));
    }
    false
}

fn list(is_json: bool, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    if let Err(error @ WatchError::NoProcessTable) = live::find(std::process::id()) {
        return Err(Failure::Input(text.watch_error(0, error)));
    }
    let jvms = live::list();
    if is_json {
        return Ok(json::write(&ListAnswer { jvms: jvms.iter().map(jvm_answer).collect() }, out)?);
    }
    Ok(print_list(&jvms, out, text)?)
}

fn print_list(jvms: &[Jvm], out: &mut impl Write, text: Text) -> io::Result<()> {
    if jvms.is_empty() {
        return writeln!(out, "{}", tr!(text, "live-none"));
    }
    let mut rows = vec![["pid", "jdk", "collector", "heap-max", "main"].map(|name| title(name, text))];
    for jvm in jvms {
        let facts = jvm.facts.clone().unwrap_or_default();
        let [jdk, collector] = jdk_and_collector(&facts);
        let main = if jvm.in_container { tr!(text, "live-in-container", main = &jvm.main) } else { jvm.main.clone() };
        rows.push([jvm.pid.to_string(), jdk, collector, cell(facts.heap_max), main]);
    }
    writeln!(out, "{}", table::lines([Right, Right, Left, Right, Left], &rows).join("\n"))?;
    for jvm in jvms {
        if let Err(missing) = jvm.facts {
            let Explanation { cause, fix } = text.watch_error(jvm.pid, WatchError::Missing(missing));
            writeln!(out, "\n{cause}\n{}", fix.unwrap_or_default())?;
        }
    }
    Ok(())
}

fn jdk_and_collector(facts: &Facts) -> [String; 2] {
    [cell(facts.jdk), cell(facts.collector().map(Collector::name))]
}

fn cell(value: Option<impl ToString>) -> String {
    value.map_or_else(|| NOT_COUNTED.to_owned(), |value| value.to_string())
}

fn title(name: &str, text: Text) -> String {
    tr!(text, &format!("live-column-{name}"))
}

fn titles(text: Text) -> [String; COLUMNS.len()] {
    COLUMNS.map(|name| title(name, text))
}

fn line(cells: [String; COLUMNS.len()], text: Text) -> String {
    let mut aligns = [Right; COLUMNS.len()];
    aligns[COLUMNS.len() - 1] = Left;
    table::lines(aligns, &[cells, titles(text), WIDEST.map(|width| " ".repeat(width))]).swap_remove(0)
}

fn cause(snapshot: &Snapshot) -> Option<String> {
    (snapshot.cause != Cause::Unrecorded).then(|| snapshot.cause.to_string())
}

fn heap(snapshot: &Snapshot) -> Option<Usage> {
    snapshot.occupancy.is_recorded().then_some(snapshot.occupancy.heap)
}

fn cells(snapshot: &Snapshot) -> [String; COLUMNS.len()] {
    let used = |usage: Option<Usage>| cell(usage.map(|usage| usage.used));
    let count = |work: Option<Work>| cell(work.map(|work| work.count));
    let works = [snapshot.young, snapshot.full, snapshot.other];
    [
        format!("{:.1} s", snapshot.uptime.secs()),
        used(snapshot.occupancy.eden),
        used(snapshot.occupancy.of(Space::Survivor)),
        used(snapshot.occupancy.old),
        used(heap(snapshot)),
        count(snapshot.young),
        count(snapshot.full),
        count(snapshot.other),
        works.iter().flatten().map(|work| work.time).sum::<Time>().to_string(),
        cell(snapshot.population.map(|all| all.classes)),
        cell(snapshot.population.map(|all| all.threads)),
        cell(cause(snapshot)),
    ]
}

#[derive(Serialize)]
struct ListAnswer<'a> {
    jvms: Vec<JvmAnswer<'a>>,
}

#[derive(Serialize)]
struct JvmAnswer<'a> {
    pid: u32,
    main: &'a str,
    in_container: bool,
    jdk: Option<u32>,
    collector: Option<&'static str>,
    flags: Option<&'a str>,
    heap_max: Option<u64>,
    started: Option<String>,
    missing: Option<&'static str>,
}

fn jvm_answer(jvm: &Jvm) -> JvmAnswer<'_> {
    let facts = jvm.facts.as_ref().ok();
    JvmAnswer {
        pid: jvm.pid,
        main: &jvm.main,
        in_container: jvm.in_container,
        jdk: facts.and_then(|facts| facts.jdk),
        collector: facts.and_then(Facts::collector).map(Collector::key),
        flags: facts.map(|facts| facts.flags.as_str()),
        heap_max: facts.and_then(|facts| facts.heap_max).map(Bytes::get),
        started: facts.and_then(|facts| facts.started).map(|started| started.to_string()),
        missing: jvm.facts.as_ref().err().map(Into::into),
    }
}

#[derive(Serialize)]
struct SampleAnswer {
    uptime_s: f64,
    young_collections: Option<u64>,
    full_collections: Option<u64>,
    other_pauses: Option<u64>,
    young_ms: Option<f64>,
    full_ms: Option<f64>,
    other_ms: Option<f64>,
    cause: Option<String>,
    eden_used: Option<u64>,
    survivor_used: Option<u64>,
    old_used: Option<u64>,
    heap_used: Option<u64>,
    metaspace_used: Option<u64>,
    eden_capacity: Option<u64>,
    old_capacity: Option<u64>,
    heap_capacity: Option<u64>,
    classes: Option<u64>,
    threads: Option<u64>,
}

fn sample_answer(snapshot: &Snapshot) -> SampleAnswer {
    let Snapshot { young, full, other, occupancy, population, .. } = *snapshot;
    let used = |usage: Option<Usage>| usage.map(|usage| usage.used.get());
    let capacity = |usage: Option<Usage>| usage.map(|usage| usage.capacity.get());
    let [young_collections, full_collections, other_pauses] = [young, full, other].map(|work| Some(work?.count));
    let [young_ms, full_ms, other_ms] = [young, full, other].map(|work| Some(work?.time.millis()));
    SampleAnswer {
        uptime_s: snapshot.uptime.secs(),
        young_collections,
        full_collections,
        other_pauses,
        young_ms,
        full_ms,
        other_ms,
        cause: cause(snapshot),
        eden_used: used(occupancy.eden),
        survivor_used: used(occupancy.of(Space::Survivor)),
        old_used: used(occupancy.old),
        heap_used: used(heap(snapshot)),
        metaspace_used: used(occupancy.metaspace),
        eden_capacity: capacity(occupancy.eden),
        old_capacity: capacity(occupancy.old),
        heap_capacity: capacity(heap(snapshot)),
        classes: population.map(|all| all.classes),
        threads: population.map(|all| all.threads),
    }
}
