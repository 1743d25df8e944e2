//! Unified logging, of JDK 9 and newer: one fact a line, tied together by `GC(n)`.

use super::clock::Stamp;
use super::event::Record;
use super::run::{Line, Run, Runs};
use super::scan::{Change, Cursor, Level};
use super::{names, passed_over};
use crate::jvm::Collector;
use crate::timeline::{Cause, CycleStep, Mishap, PauseKind, PhaseKind, Stall, StallKind, Usage};
use crate::units::{Bytes, Time};

/// A remark may hold a young collection that holds a full one. Anything older than that was cut off.
const MOST_OPEN: usize = 4;

/// A collection of ZGC, whose pauses give neither their cause nor the heap.
#[derive(Clone, Copy)]
struct Cycle {
    id: u64,
    cause: Cause,
    start: Option<Time>,
}

#[derive(Clone, Default)]
pub struct Unified {
    #[expect(clippy::vec_box, reason = "a record is handed on in its box")]
    open: Vec<Box<Record>>,
    cycles: Vec<Cycle>,
    /// ZGC's, at the end of its last collection.
    capacity: Option<Bytes>,
    /// Shenandoah has turned the degenerated pause that is running into a full one.
    is_upgraded: bool,
    /// With details, Shenandoah on JDK 8 stamps a start and an end. Without, its one line is stamped at the start.
    stamps_ends: bool,
}

impl Unified {
    /// `None` unless the line has a `GC(n)`, which is looked for at `mark`.
    pub fn numbered(&mut self, line: Line, mark: usize, runs: &mut Runs) -> Option<()> {
        let (decorators, mut text) = (&line.text[..mark], Cursor(&line.text[mark..]));
        let id = text.expect("GC(")?.whole().filter(|_| matches!(decorators, [] | [.., b' ' | b']']))?;
        text.expect(") ")?;
        if runs.current.first_id.is_none() {
            runs.current.first_id = Some(id);
            runs.current.uptime(Stamp::of_decorators(decorators));
        }
        runs.recognised += 1;
        if let [b'y' | b'Y' | b'O', b':', b' ', rest @ ..] = text.0 {
            text.0 = rest;
        }
        if text.is_at("  ") {
            return Some(());
        }
        if text.eat("Pause ") {
            self.pause(id, text, Stamp::of_decorators(decorators), line, runs);
        } else if text.eat("Concurrent ") {
            concurrent(text, || Stamp::of_decorators(decorators), &mut runs.current);
        } else if text.eat("Garbage Collection ") || text.eat("Major Collection ") || text.eat("Minor Collection ") {
            self.cycle(id, text, Stamp::of_decorators(decorators), &mut runs.current);
        } else if self.detail(id, text, line.number, &mut runs.current).is_none() {
            self.notice_trouble(text);
            if !passed_over::is_numbered(decorators, text) {
                runs.current.not_understood(line);
            }
        }
        Some(())
    }

    /// Shenandoah's backport to JDK 8 has the same messages in brackets: `0.5: [Pause Init Mark, 0.2 ms]`
    pub fn backported(&mut self, line: Line, runs: &mut Runs) -> Option<()> {
        let is_start = line.text.ends_with(b", start]");
        let whole = line.text.strip_suffix(b"]").filter(|whole| is_start || whole.ends_with(b" ms"))?;
        let (before, inside) = whole.split_at(memchr::memrchr(b'[', whole)?);
        let mut text = Cursor(inside);
        let is_pause = text.eat("[Pause ");
        if !is_pause {
            text.expect("[Concurrent ")?;
        }
        runs.recognised += 1;
        self.stamps_ends |= is_start;
        let lag = text.last_time().filter(|_| !self.stamps_ends).unwrap_or_default();
        let stamp = Stamp::before_record(before).after(lag);
        if is_pause {
            self.pause(0, text, stamp, line, runs);
        } else {
            concurrent(text, || stamp, &mut runs.current);
        }
        runs.current.suggest(Some(Collector::Shenandoah));
        Some(())
    }

    fn record(&mut self, id: u64, line: usize) -> &mut Record {
        let index = self.open.iter().position(|record| record.id == id).unwrap_or_else(|| {
            push_recent(&mut self.open, Record::new(id, line));
            self.open.len() - 1
        });
        &mut self.open[index]
    }

    /// `Pause Young (Normal) (G1 Evacuation Pause) 615M->23M(12288M) 7,870ms`, which without its numbers opens a pause.
    fn pause(&mut self, id: u64, title: Cursor, stamp: Stamp, line: Line, runs: &mut Runs) {
        runs.notice_restart(stamp);
        let run = &mut runs.current;
        let opened = self.open.iter().position(|record| record.id == id).map(|index| self.open.remove(index));
        let Some(length) = title.last_time() else {
            run.uptime(stamp);
            if title.has("->") || title.0.last().is_some_and(u8::is_ascii_digit) {
                run.lose_pause(line);
            } else {
                self.record(id, line.number);
            }
            return;
        };
        let end = run.end_of_pause(stamp, length);
        let mut record = opened.unwrap_or_else(|| Record::new(id, line.number));
        run.suggest(names::read_title(title, &mut record));
        if let Some(cycle) = self.cycles.iter().rfind(|cycle| cycle.id == id) {
            record.cause = cycle.cause;
        }
        if std::mem::take(&mut self.is_upgraded) && record.step == Some(CycleStep::Degenerated) {
            record.kind = PauseKind::Full;
        }
        (record.length, record.heap, record.lines.end) = (length, title.find_change(), line.number + 1);
        let inner = run.last.take_if(|inner| holds(&record, inner));
        record.uptime = match (end, &inner) {
            (Some(end), _) => end - length,
            (None, Some(inner)) => inner.uptime,
            (None, None) => run.assumed_start(length),
        };
        if let Some(inner) = inner {
            record.lines.start = record.lines.start.min(inner.lines.start);
            if inner.kind == PauseKind::Full {
                record.kind = PauseKind::Full;
            } else {
                record.hold_young(*inner);
            }
        }
        run.pause(record);
    }

    /// `Garbage Collection (Proactive) 5614M(14%)->1454M(4%)`, which without its numbers opens a collection.
    fn cycle(&mut self, id: u64, mut text: Cursor, stamp: Stamp, run: &mut Run) -> Option<()> {
        let cause = names::cause(text.bracketed()?);
        run.suggest(Some(Collector::Zgc));
        let now = run.uptime(stamp);
        let Some(Change { before, after }) = text.find_change() else {
            // A major collection outlasts many minor ones, so only those that have ended make room.
            self.cycles.retain(|cycle| cycle.id != id);
            if text.0.is_empty() {
                push_recent(&mut self.cycles, Cycle { id, cause, start: now });
            }
            return None;
        };
        let opened = self.cycles.iter().position(|cycle| cycle.id == id).map(|index| self.cycles.remove(index));
        let end = now.unwrap_or_else(|| run.assumed_start(Time::ZERO));
        let start = opened.and_then(|cycle| cycle.start).unwrap_or(end - now.and(text.last_time()).unwrap_or_default());
        let fuller = if before.used > after.used { before } else { after };
        let implied = fuller.percent.filter(|&percent| percent > 0).map(|percent| fuller.used * 100 / percent);
        let capacity = self.capacity.take().or(run.log.heap_max).or(implied).unwrap_or_default().max(fuller.used);
        run.sample(start, Usage { used: before.used, capacity });
        run.sample(end, Usage { used: after.used, capacity });
        Some(())
    }

    /// `None` for a line that was not read.
    fn detail(&mut self, id: u64, mut text: Cursor, line: usize, run: &mut Run) -> Option<()> {
        if text.eat("User=") {
            if let Some(last) = run.last.as_mut().filter(|last| last.id == id && last.lines.end == line) {
                last.read_cpu(text, line)?;
            }
        } else if text.eat("Eden regions: ") {
            let (record, eden) = (self.record(id, line), regions(text)?);
            (record.eden, record.counts_regions) = (run.region.map(eden), true);
        } else if text.eat("Survivor regions: ") {
            self.record(id, line).survivor = run.region.map(regions(text)?);
        } else if text.eat("- age") {
            self.record(id, line).read_age(text)?;
        } else if text.eat("Desired survivor size ") {
            self.record(id, line).read_threshold(text)?;
        } else if text.eat("To-space exhausted") {
            self.record(id, line).mishap = Some(Mishap::Evacuation);
        } else if text.eat("Age table") {
            self.record(id, line).has_age_table = true;
        } else if text.eat(" Capacity:") {
            // The columns are Mark Start, Mark End, Relocate Start and Relocate End.
            self.capacity = text.after(")")?.after(")")?.after(")")?.spaces().size();
        } else if text.eat("Max Capacity: ") {
            run.log.heap_max = text.size();
        } else {
            // DefNew: 3371K(10944K)->0K(11008K) Eden: 3371K(5504K)->0K(5568K) From: 0K(5440K)->0K(5440K)
            let (pool, collector) = names::pool(&mut text)?;
            let change = text.expect(": ")?.change()?;
            run.saw_pool(pool, collector);
            let record = self.record(id, line);
            *record.pool(pool) = Some(change);
            if text.eat(" Eden: ") {
                (record.eden, record.survivor) = (Some(text.change()?), text.expect(" From: ")?.change());
            }
        }
        Some(())
    }

    fn notice_trouble(&mut self, text: Cursor) {
        self.is_upgraded |=
            text.is_at("Cancelling GC: Upgrade To Full") || text.is_at("Degenerated GC upgrading to Full");
        if text.is_at("Promotion failed") {
            self.open.iter_mut().for_each(|record| record.has_promotion_failed = true);
        }
    }

    /// A line without a `GC(n)`.
    pub fn other(&mut self, line: Line, runs: &mut Runs) -> Option<()> {
        let (stamp, mut text) = message(line.text);
        if let Some(collector) = Cursor(text.0).expect("Using ").and_then(|name| names::collector(name.0)) {
            self.start(runs);
            runs.current.log.collector = Some(collector);
        } else if text.is_at("Initializing The Z Garbage Collector") || text.is_at("Heap region size: ") {
            self.start(runs);
        } else if text.eat("Version: ") && (text.0.ends_with(b" (release)") || text.0.ends_with(b"debug)")) {
            self.start(runs);
            runs.current.log.jdk = text.whole().and_then(|number| number.try_into().ok());
        } else if runs.recognised == 0 && !stamp.is_known() {
            return None;
        }
        let run = &mut runs.current;
        // An application may stamp its lines with dates too, but hardly with the JVM's uptime.
        let is_ours = stamp.uptime.is_some() || Cursor(line.text).has("][gc") || (run.has_start && run.events() == 0);
        let now = if is_ours { run.uptime(stamp) } else { None };
        if text.eat("Heap Region Size: ") || text.eat("Heap region size: ") {
            run.region = text.size();
        } else if text.eat("Heap Max Capacity: ") || text.eat("Max Capacity: ") {
            run.log.heap_max = text.size();
        } else if text.eat("Memory: ") {
            run.log.ram = text.after("physical ").unwrap_or(text).size();
        } else if text.eat("CPUs: ") {
            run.log.timeline.cpus = text.after("total, ")?.whole()?.try_into().ok();
        } else if text.eat("Allocation Stall (") {
            let (length, end) = (text.last_time()?, now.or_else(|| run.uptime(stamp))?);
            run.log.timeline.stalls.push(Stall { kind: StallKind::Allocation, at: end - length, length });
        } else {
            self.notice_trouble(text);
        }
        Some(())
    }

    fn start(&mut self, runs: &mut Runs) {
        *self = Self::default();
        runs.start();
    }
}

fn push_recent<T>(recent: &mut Vec<T>, item: T) {
    if recent.len() == MOST_OPEN {
        recent.remove(0);
    }
    recent.push(item);
}

/// Parts the decorators from the message. A container's prefix may come first, with or without brackets.
fn message(line: &[u8]) -> (Stamp, Cursor<'_>) {
    let Some(mut text) = Cursor(line).after("] ") else { return (Stamp::default(), Cursor(line)) };
    let stamp = |text: Cursor| Stamp::of_decorators(&line[..line.len() - text.0.len()]);
    if !stamp(text).is_known() {
        text = text.after("] ").unwrap_or(text);
    }
    (stamp(text), text)
}

/// Whether `inner`, which ended first, was a part of `outer`.
fn holds(outer: &Record, inner: &Record) -> bool {
    let is_such_a_pair = match outer.step {
        Some(CycleStep::Remark) => inner.cause == Cause::CmsFinalRemark && inner.id > outer.id,
        Some(CycleStep::Degenerated) => inner.kind == PauseKind::Full && inner.id >= outer.id,
        _ => outer.kind == PauseKind::Young && inner.kind == PauseKind::Full && inner.id > outer.id,
    };
    is_such_a_pair && outer.length >= inner.length
}

/// `Concurrent Mark (1,635s, 1,726s) 91,058ms`, `Concurrent cleanup 76M->76M(92M) 0.028ms`
fn concurrent(text: Cursor, stamp: impl FnOnce() -> Stamp, run: &mut Run) -> Option<()> {
    let (length, kind) = (text.last_time()?, names::phase(text)?);
    let stamp = stamp();
    // G1 precleans as a part of its marking.
    if (kind, run.log.collector) != (PhaseKind::Preclean, Some(Collector::G1)) {
        run.phase(kind, stamp, length);
    }
    let Change { before, after } = text.find_change()?;
    let (capacity, end) = (after.capacity?, run.uptime(stamp).unwrap_or_else(|| run.assumed_start(Time::ZERO)));
    run.sample(if stamp.is_known() { end - length } else { end }, Usage { used: before.used, capacity });
    run.sample(end, Usage { used: after.used, capacity });
    Some(())
}

/// `76->0(74)`, where the last is the target for the next collection. It still needs the size of a region.
fn regions(mut text: Cursor) -> Option<impl Fn(Bytes) -> Change> {
    let (before, after, target) = (text.whole()?, text.expect("->")?.whole()?, text.expect("(")?.whole()?);
    Some(move |region: Bytes| {
        let level = |used| Level { used: region * used, capacity: Some(region * target.max(used)), percent: None };
        Change { before: level(before), after: level(after) }
    })
}
