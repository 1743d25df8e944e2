//! One row for each pause, the same in every language. What the source does not know is an empty cell.

use super::Report;
use crate::timeline::{Cause, Occupancy, Space};
use crate::units::Bytes;
use std::io::{self, Write};
use strum::VariantArray;

const COLUMNS: &str = "pause,application_s,uptime_s,wall_clock,ms,kind,step,cause,promoted,\
    heap_before,heap_capacity_before,eden_before,survivor_before,old_before,metaspace_before,\
    heap_after,heap_capacity_after,eden_after,survivor_after,old_after,metaspace_after";

impl Report<'_> {
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{COLUMNS}\r\n")?;
        for (index, pause) in self.timeline.pauses.iter().enumerate() {
            let times = [pause.at, pause.uptime].map(|time| self.has_times.then(|| time.secs().to_string()));
            let words = [
                self.timeline.wall_clock(pause.at).map(|clock| clock.to_string()),
                Some(pause.length.millis().to_string()),
                Some(format!("{:?}", pause.kind).to_lowercase()),
                pause.step.map(|step| step.to_string()),
                (pause.cause != Cause::Unrecorded).then(|| as_text(&pause.cause.to_string())),
            ];
            let sizes = [pause.promoted].into_iter().chain(sizes(&pause.before)).chain(sizes(&pause.after));
            write!(out, "{index}")?;
            for cell in times.into_iter().chain(words).chain(sizes.map(|size| Some(size?.get().to_string()))) {
                write!(out, ",{}", cell.unwrap_or_default())?;
            }
            write!(out, "\r\n")?;
        }
        Ok(())
    }
}

fn sizes(occupancy: &Occupancy) -> impl Iterator<Item = Option<Bytes>> {
    let heap = [occupancy.heap.used, occupancy.heap.capacity].map(|size| occupancy.is_recorded().then_some(size));
    let parts = Space::VARIANTS.iter().map(|&space| occupancy.of(space)).chain([occupancy.metaspace]);
    heap.into_iter().chain(parts.map(|usage| Some(usage?.used)))
}

/// A log may name any cause, and a spreadsheet would run one that looks like a formula.
fn as_text(words: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " .()".contains(c);
    match words.starts_with(char::is_alphabetic) {
        true if words.chars().all(is_plain) => words.to_owned(),
        is_word => format!("\"{}{}\"", if is_word { "" } else { "'" }, words.replace('"', "\"\"")),
    }
}
