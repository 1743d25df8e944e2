//! The format of JDK 8 and older: a record is a tree of square brackets over any number of lines, into which other
//! threads print whenever they like.

use super::clock::Stamp;
use super::event::Record;
use super::names::{self, Pool};
use super::passed_over;
use super::run::{self, Line, Run, Runs};
use super::scan::{Change, Cursor};
use crate::jvm::Collector;
use crate::timeline::{Cause, CycleStep, PauseKind};
use crate::units::Bytes;
use memchr::memchr2;
use strum::VariantArray;

/// HotSpot nests no deeper, so these are the unclosed brackets of something else.
const DEEPEST: usize = 12;

/// A bracket that is open within a record.
#[derive(Clone, Copy, PartialEq)]
enum Frame {
    Pool(Pool),
    /// A collection within the pause.
    Collection,
    Other,
}

#[derive(Clone)]
struct Open {
    record: Box<Record>,
    stamp: Stamp,
    /// A remark holds one collection at most, so another means that it was cut off.
    holds_collection: bool,
    /// The heap around that collection.
    inner_heap: Option<Change>,
}

#[derive(Clone, Default)]
pub struct Legacy {
    open: Option<Open>,
    frames: Vec<Frame>,
    /// Of the open record.
    first_line: Vec<u8>,
    /// What comes next still describes the last pause.
    is_after_pause: bool,
    /// The header that comes next is that of another file of the same run.
    is_rotating: bool,
    /// CMS has had its initial mark, and not yet its remark.
    is_marking: bool,
}

impl Legacy {
    /// Whether the line was of this format.
    pub fn line(&mut self, line: Line, runs: &mut Runs) -> bool {
        let (was_open, recognised) = (self.open.is_some(), runs.recognised);
        let mut rest = line.text;
        while let Some(index) = memchr2(b'[', b']', rest) {
            let (before, after) = (Cursor(&rest[..index]), Cursor(&rest[index + 1..]));
            self.text(before);
            if rest[index] == b']' {
                self.close(before, line.number, &mut runs.current);
                rest = after.0;
            } else {
                rest = self.bracket(before, after, line, runs).0;
            }
        }
        self.text(Cursor(rest));
        let is_indented = line.text.starts_with(b"  ");
        let is_of_ages = || was_open && (line.text.ends_with(b" total") || line.text.starts_with(b"Desired "));
        let is_read = runs.recognised > recognised || is_indented || is_of_ages() || (was_open && self.open.is_none());
        is_read || self.header(Cursor(line.text), runs).is_some() || was_open
    }

    /// Gives up on a record that was cut off.
    pub fn abandon(&mut self, run: &mut Run) {
        if let Some(open) = self.open.take() {
            run.lose_pause(Line { number: open.record.lines.start, text: &self.first_line });
        }
        self.frames.clear();
    }

    /// Gives the text from which to go on.
    fn bracket<'a>(&mut self, before: Cursor, mut text: Cursor<'a>, line: Line, runs: &mut Runs) -> Cursor<'a> {
        let is_cms = text.eat("CMS-concurrent-");
        if is_cms || text.eat("GC concurrent-") {
            runs.recognised += 1;
            self.is_after_pause = false;
            if is_cms {
                runs.current.log.collector = Some(Collector::Cms)
            } else {
                runs.current.suggest(Some(Collector::G1))
            }
            let (inside, rest) = text.0.split_at(memchr2(b'[', b']', text.0).unwrap_or(text.0.len()));
            concurrent(Cursor(inside), Stamp::before_record(before.0), &mut runs.current);
            return Cursor(rest.strip_prefix(b"]").unwrap_or(rest));
        }
        if let Some((kind, step, collector)) = collection(&mut text) {
            runs.recognised += 1;
            self.begin(kind, step, Stamp::before_record(before.0), line, runs);
            runs.current.suggest(collector);
        } else if let Some(Open { record, .. }) = &mut self.open {
            let frame = part(text, record, &mut runs.current);
            if self.frames.len() < DEEPEST {
                self.frames.push(frame);
            }
        } else if Stamp::before_record(before.0).is_known() && !text.is_at("Times: ") {
            if runs.recognised > 0 && !passed_over::is_bracketed(text) {
                runs.current.not_understood(line);
                return Cursor(&[]);
            }
        } else if self.is_after_pause
            && let Some(last) = &mut runs.current.last
        {
            self.is_after_pause = !text.is_at("Times: ");
            trailer(text, last, line.number);
        }
        text
    }

    fn begin(&mut self, kind: PauseKind, step: Option<CycleStep>, stamp: Stamp, line: Line, runs: &mut Runs) {
        if let Some(Open { record, holds_collection, .. }) = &mut self.open {
            let is_remark = record.step == Some(CycleStep::Remark) || record.cause == Cause::CmsFinalRemark;
            let may_scavenge = is_remark && runs.current.log.collector != Some(Collector::G1) && !*holds_collection;
            let is_full_within = kind == PauseKind::Full && record.lines.start == line.number;
            if self.frames.is_empty() && (is_full_within || may_scavenge) {
                *holds_collection = true;
                record.kind = if is_full_within && !is_remark { kind } else { record.kind };
                return self.frames.push(Frame::Collection);
            }
        }
        self.abandon(&mut runs.current);
        runs.notice_restart(stamp);
        runs.current.uptime(stamp);
        let mut record = Record::new(0, line.number);
        (record.kind, record.step) = (kind, step);
        self.open = Some(Open { record, stamp, holds_collection: false, inner_heap: None });
        self.is_rotating = false;
        run::example(line.text).clone_into(&mut self.first_line);
    }

    /// What lies between two brackets.
    fn text(&mut self, text: Cursor) {
        let Some(Open { record, inner_heap, .. }) = self.open.as_mut().filter(|_| text.0.len() > 1) else { return };
        let ages = match text.0 {
            row if row.ends_with(b" total") => text.after("- age").and_then(|age| record.read_age(age)),
            [.., b')'] => text.after("Desired survivor size ").and_then(|threshold| record.read_threshold(threshold)),
            _ => None,
        };
        // A row that stands alone holds nothing else, and most lines of a log with ages are such rows.
        if ages.is_some() && matches!(text.0, [b'-' | b'D', ..]) {
            return;
        }
        match self.frames.last() {
            None => {
                names::read_remarks(text, record);
                names::read_dashes(text, record);
                text.note_change(&mut record.heap);
            }
            Some(&Frame::Pool(pool)) => {
                names::read_mishaps(text, record);
                text.note_change(record.pool(pool));
            }
            Some(Frame::Collection) => text.note_change(inner_heap),
            Some(Frame::Other) => {}
        }
    }

    fn close(&mut self, text: Cursor, line: usize, run: &mut Run) -> Option<()> {
        if self.open.is_none() || self.frames.pop().is_some() {
            return None;
        }
        let length = text.last_time()?;
        let Open { mut record, stamp, inner_heap, .. } = self.open.take()?;
        if record.heap.is_none()
            && let Some(level) = text.find_level()
        {
            // Only CMS's own pauses give the heap once, and without details JDK 7 tells no more about them.
            let is_remark =
                record.cause == Cause::CmsFinalRemark || (self.is_marking && record.cause == Cause::Unrecorded);
            record.step = record.step.or(Some(if is_remark { CycleStep::Remark } else { CycleStep::InitialMark }));
            record.kind = if record.kind == PauseKind::Young { PauseKind::Other } else { record.kind };
            record.heap = Some(Change { before: inner_heap.unwrap_or(level).before, ..level });
            (record.holds_young, run.log.collector) = (inner_heap.is_some(), Some(Collector::Cms));
            record.young = record.young.filter(|_| record.holds_young);
        }
        if record.kind != PauseKind::Young {
            self.is_marking = record.step == Some(CycleStep::InitialMark);
        }
        // After a full collection within the pause, the young generation is no longer as its own part left it.
        if let (Some(heap), Some(old), Some(young)) = (record.heap, &mut record.old, &mut record.young) {
            young.after.used = heap.after.used - old.after.used;
            old.before.used = heap.before.used - young.before.used;
        }
        record.uptime = run.uptime(stamp).unwrap_or_else(|| run.assumed_start(length));
        (record.length, record.lines.end) = (length, line + 1);
        match run.log.collector {
            Some(Collector::G1) => run.hand_ages_back(&mut record),
            // These print no row where nothing survived.
            Some(Collector::Serial | Collector::Cms) => record.has_age_table = true,
            _ => {}
        }
        run.pause(record);
        self.is_after_pause = true;
        Some(())
    }

    fn header(&mut self, text: Cursor, runs: &mut Runs) -> Option<()> {
        // Most lines that come here are about safepoints.
        if text.0.ends_with(b" seconds") {
            return Some(());
        } else if text.has("GC log file created") {
            self.is_rotating = true;
        } else if let Some(version) = text.after("VM (").and_then(|rest| rest.after("JRE (")) {
            // OpenJDK 64-Bit Server VM (25.472-b08) for linux-amd64 JRE (Zulu 8.90) (1.8.0_472-b08), built on
            let jdk = Cursor(version.0).expect("1.").copied().or(version.after("(1."))?.whole()?;
            self.start(runs);
            runs.current.log.jdk = jdk.try_into().ok();
        } else {
            let is_bare = text.is_at("-XX:") && text.has("-XX:+PrintCommandLineFlags");
            let flags = if is_bare { text } else { text.after("CommandLine flags: ")? };
            self.start(runs);
            self.is_rotating = false;
            let (log, words) = (&mut runs.current.log, String::from_utf8_lossy(flags.0).replace(char::is_control, " "));
            let is_chosen = |collector: &Collector| flags.has(&format!("-XX:+{}", collector.flag().name()));
            log.collector = Collector::VARIANTS.iter().copied().find(is_chosen).or(log.collector);
            log.heap_max = flags.after("-XX:MaxHeapSize=").and_then(|mut size| size.whole()).map(Bytes::new);
            log.flags = Some(words);
            if matches!(log.collector, Some(Collector::Serial | Collector::Cms)) {
                runs.current.young.keep_ratio_of(flags);
            }
        }
        Some(())
    }

    fn start(&mut self, runs: &mut Runs) {
        if self.is_rotating {
            runs.recognised += 1;
        } else {
            self.abandon(&mut runs.current);
            self.is_marking = false;
            runs.start();
        }
    }
}

/// Takes the name of a collection off what follows a bracket. `[GC ref-proc` and `[GC Worker` are none.
fn collection(text: &mut Cursor) -> Option<(PauseKind, Option<CycleStep>, Option<Collector>)> {
    if text.eat("Full GC") {
        return (!text.is_at("]")).then_some((PauseKind::Full, None, None));
    }
    let mut rest = *Cursor(text.0).expect("GC")?;
    let found = if rest.eat(" pause") {
        (PauseKind::Young, None, Some(Collector::G1))
    } else if rest.eat(" remark") {
        (PauseKind::Other, Some(CycleStep::Remark), Some(Collector::G1))
    } else if rest.eat(" cleanup") {
        (PauseKind::Other, Some(CycleStep::Cleanup), Some(Collector::G1))
    } else {
        let is_young = matches!(rest.spaces().0, [] | [b'(' | b'[' | b'#' | b'0'..=b'9', ..])
            || ["--", "Before GC", "AdaptiveSize"].iter().any(|word| rest.is_at(word));
        is_young.then_some((PauseKind::Young, None, None))?
    };
    *text = rest;
    Some(found)
}

/// A bracket within a record.
fn part(mut text: Cursor, record: &mut Record, run: &mut Run) -> Frame {
    if let Some((pool, collector)) = names::pool(&mut text) {
        run.saw_pool(pool, collector);
        if pool == Pool::Old {
            record.kind = PauseKind::Full;
        }
        return Frame::Pool(pool);
    }
    if text.eat("1 CMS-") {
        // [1 CMS-initial-mark: 7965K(3060544K)]
        record.step = Some(if text.is_at("remark") { CycleStep::Remark } else { CycleStep::InitialMark });
        record.old = text.find_level();
    } else if text.is_at("YG occupancy") && record.kind != PauseKind::Full {
        record.step = Some(CycleStep::Remark);
    }
    Frame::Other
}

/// A bracket after a record, where G1 has its sizes and all have their processor time.
fn trailer(mut text: Cursor, last: &mut Record, line: usize) -> Option<()> {
    if text.eat("Times: user=") {
        return last.read_cpu(text, line);
    } else if text.eat("Eden: ") {
        // [Eden: 0.0B(3070.0M)->0.0B(3072.0M) Survivors: 2048.0K->0.0B Heap: 813.9M(5120.0M)->812.9M(5120.0M)]
        let (eden, survivor) = (text.change()?, text.expect(" Survivors: ")?.change()?);
        last.heap = Some(text.expect(" Heap: ")?.change()?);
        (last.eden, last.survivor, last.counts_regions) = (Some(eden), Some(survivor), true);
    } else {
        last.metaspace = text.expect("Metaspace: ")?.change();
    }
    last.lines.end = line + 1;
    Some(())
}

/// `mark: 0,053/0,071 secs`, of which the second is the time on the wall, or `mark-end, 0.0049460 secs`
fn concurrent(text: Cursor, stamp: Stamp, run: &mut Run) -> Option<()> {
    run.uptime(stamp);
    let length = text.after("/").or(text.after(", "))?.seconds()?;
    run.phase(names::phase(text)?, stamp, length);
    Some(())
}
