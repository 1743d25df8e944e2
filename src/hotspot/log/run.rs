//! Gathers what the lines say into one log for each run of a JVM.

use super::GcLog;
use super::clock::Stamp;
use super::event::Record;
use super::names::Pool;
use super::placing;
use super::spaces::YoungSpaces;
use super::store::PauseStore;
use crate::jvm::{Collector, Jdk};
use crate::timeline::{Ages, Occupancy, PauseKind, Phase, PhaseKind, Sample, Usage};
use crate::units::{Bytes, Time};

const MOST_EXAMPLES: usize = 20;
const LONGEST_EXAMPLE: usize = 300;
/// Between the events of a log without times.
const ASSUMED_GAP: Time = Time::from_secs(1);
/// A pause that ends this long before the last one began belongs to another JVM.
const RESTART: Time = Time::from_millis(100);
/// A log without a header that begins later than this lacks the start of its run.
const LATE: Time = Time::from_secs(60);

/// A line, and its number.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a [u8],
}

/// Until it is finished, its phases, stalls and samples are in uptime.
#[derive(Clone, Default)]
pub struct Run {
    pub log: GcLog,
    /// The last pause, to which later lines may still add.
    pub last: Option<Box<Record>>,
    pub young: YoungSpaces,
    pub region: Option<Bytes>,
    /// The log shows the JVM starting.
    pub has_start: bool,
    pub first_stamp: Option<Stamp>,
    pub first_id: Option<u64>,
    pauses: PauseStore,
    now: Time,
    /// The threshold of the pause that still waits for its table.
    g1_rule: Option<Ages>,
}

impl Run {
    pub fn events(&self) -> usize {
        let timeline = &self.log.timeline;
        let pauses = self.pauses.count() + usize::from(self.last.is_some());
        pauses + timeline.phases.len() + timeline.stalls.len() + timeline.samples.len()
    }

    /// The uptime of a stamp. Where there are only dates, it counts from the first.
    pub fn uptime(&mut self, stamp: Stamp) -> Option<Time> {
        if let Some(wall) = stamp.wall {
            self.log.started.get_or_insert_with(|| wall.before(stamp.uptime.unwrap_or(self.now)));
        }
        let uptime = stamp.uptime.or_else(|| Some(stamp.wall?.since(self.log.started?)))?;
        self.first_stamp.get_or_insert(stamp);
        self.log.has_times = true;
        self.now = self.now.max(uptime);
        Some(uptime)
    }

    /// The uptime at which a pause ended. Where there are only dates, the first pause may have begun before them all.
    pub fn end_of_pause(&mut self, stamp: Stamp, length: Time) -> Option<Time> {
        let end = self.uptime(stamp)?;
        if stamp.uptime.is_some() || end >= length || self.events() > 0 {
            return Some(end);
        }
        self.log.started = stamp.wall.map(|wall| wall.before(length));
        Some(length)
    }

    /// For an event of this length that has no stamp.
    pub fn assumed_start(&mut self, length: Time) -> Time {
        let start = self.now + if self.log.has_times { Time::ZERO } else { ASSUMED_GAP };
        self.now = start + length;
        start
    }

    pub fn suggest(&mut self, collector: Option<Collector>) {
        self.log.collector = self.log.collector.or(collector);
    }

    /// A collector is named for its old generation, whichever young one it is paired with.
    pub fn saw_pool(&mut self, pool: Pool, collector: Option<Collector>) {
        if pool == Pool::Old { self.log.collector = collector } else { self.suggest(collector) }
    }

    pub fn pause(&mut self, record: Box<Record>) {
        self.settle();
        self.now = self.now.max(record.uptime + record.length);
        self.last = Some(record);
    }

    fn settle(&mut self) {
        let Some(mut record) = self.last.take() else { return };
        let pause = self.pauses.push(record.take_pause());
        if !record.counts_regions {
            self.young.divide(pause, record.scavenges(), record.has_promotion_failed);
        }
        self.log.lines_of_pause.push(record.lines.clone());
    }

    /// JDK 8's G1 prints, as a pause begins, the table that the last evacuation left.
    pub fn hand_ages_back(&mut self, record: &mut Record) {
        self.settle();
        let Some(own) = &mut record.ages else { return };
        let table = std::mem::take(&mut own.bytes);
        let rule = self.g1_rule.replace((**own).clone());
        if let Some(last) = self.pauses.latest().find(|pause| pause.kind != PauseKind::Other)
            && last.kind != PauseKind::Full
        {
            last.ages = rule.map(|rule| Box::new(Ages { bytes: table, ..rule }));
        }
        record.has_age_table = false;
    }

    pub fn phase(&mut self, kind: PhaseKind, end: Stamp, length: Time) {
        if let Some(end) = self.uptime(end) {
            self.log.timeline.phases.push(Phase { kind, start: end - length, end, cpu: None });
        }
    }

    pub fn sample(&mut self, at: Time, heap: Usage) {
        self.log.timeline.samples.push(Sample { at, occupancy: Occupancy { heap, ..Occupancy::default() } });
    }

    /// A collection whose record cannot be read may have changed the survivors.
    pub fn lose_pause(&mut self, line: Line) {
        self.settle();
        self.young.survivors = None;
        self.not_understood(line);
    }

    pub fn not_understood(&mut self, line: Line) {
        let unread = &mut self.log.not_understood;
        unread.count += 1;
        if unread.examples.len() < MOST_EXAMPLES {
            let text = String::from_utf8_lossy(example(line.text));
            unread.examples.push((line.number, text.replace(char::is_control, " ")));
        }
    }

    fn finish(mut self) -> GcLog {
        self.settle();
        self.log.timeline.pauses = self.pauses.take();
        let first = self.first_stamp.and_then(|stamp| stamp.uptime).unwrap_or_default();
        let first = self.log.timeline.pauses.first().map_or(first, |pause| pause.uptime.min(first));
        // `timenanos` counts from the start of the machine, even where the log has the start of the JVM.
        let is_unified = self.log.jdk.and_then(Jdk::nearest).is_some_and(|jdk| jdk.release().has_unified_logging);
        let is_whole = first < LATE || (self.has_start && self.first_id.is_none() && !is_unified);
        (self.log.region, self.log.is_unified) = (self.region, self.first_id.is_some());
        self.log.begins = if is_whole { Time::ZERO } else { first };
        self.log.timeline.began = self.log.started.map(|started| started.after(self.log.begins));
        placing::place(&mut self.log.timeline, self.log.begins, self.now);
        self.log
    }
}

pub fn example(text: &[u8]) -> &[u8] {
    &text[..text.len().min(LONGEST_EXAMPLE)]
}

#[derive(Clone, Default)]
pub struct Runs {
    pub current: Run,
    done: Vec<GcLog>,
    events_done: usize,
    /// How many lines could only be from a HotSpot GC log.
    pub recognised: usize,
}

impl Runs {
    pub fn events(&self) -> usize {
        self.events_done + self.current.events()
    }

    /// At a line that a JVM prints as it starts. It prints several, so a run without events goes on.
    pub fn start(&mut self) {
        self.recognised += 1;
        self.split();
        self.current.has_start = true;
        self.current.young.survivors = Some(Bytes::ZERO);
    }

    fn split(&mut self) {
        if self.current.events() > 0 {
            self.events_done = self.events();
            self.done.push(std::mem::take(&mut self.current).finish());
        }
    }

    /// Begins another run if uptime has gone back.
    pub fn notice_restart(&mut self, stamp: Stamp) {
        if stamp.uptime.zip(self.current.last.as_ref()).is_some_and(|(now, last)| now + RESTART < last.uptime) {
            self.split();
        }
    }

    pub fn finish(mut self) -> Vec<GcLog> {
        if self.recognised > 0 {
            self.done.push(self.current.finish());
        }
        self.done
    }
}
