//! One reading of a JVM's counters, as a line of a table or of JSON.

use super::{cell, title};
use crate::cli::json;
use crate::cli::table::{self, Align::*};
use crate::hotspot::live::{Snapshot, Work};
use crate::text::Text;
use crate::timeline::{Space, Usage};
use crate::units::Time;
use serde::Serialize;

const COLUMNS: [&str; 12] =
    ["uptime", "eden", "survivor", "old", "heap", "young", "full", "other", "paused", "classes", "threads", "cause"];
/// The widest cells to expect, since a line is printed before the next is known.
const WIDEST: [usize; COLUMNS.len()] = [8, 8, 8, 8, 8, 6, 4, 6, 8, 6, 4, 0];

pub fn titles(text: Text) -> [String; COLUMNS.len()] {
    COLUMNS.map(|name| title(name, text))
}

pub fn line(cells: [String; COLUMNS.len()], text: Text) -> String {
    let mut aligns = [Right; COLUMNS.len()];
    aligns[COLUMNS.len() - 1] = Left;
    table::lines(aligns, &[cells, titles(text), WIDEST.map(|width| " ".repeat(width))]).swap_remove(0)
}

fn heap(snapshot: &Snapshot) -> Option<Usage> {
    snapshot.occupancy.is_recorded().then_some(snapshot.occupancy.heap)
}

pub fn cells(snapshot: &Snapshot) -> [String; COLUMNS.len()] {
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
        cell(json::cause(snapshot.cause)),
    ]
}

#[derive(Serialize)]
pub struct SampleAnswer {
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

pub fn sample_answer(snapshot: &Snapshot) -> SampleAnswer {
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
        cause: json::cause(snapshot.cause),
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
