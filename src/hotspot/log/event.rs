//! What a log says of one pause, and the [`Pause`] that follows from it.

use super::names::Pool;
use super::scan::{Change, Cursor, Level};
use crate::timeline::{Ages, Cause, CycleStep, Occupancy, Pause, PauseKind, Usage};
use crate::units::{Bytes, Time};
use std::ops::Range;

#[derive(Clone)]
pub struct Record {
    /// The number in `GC(n)`.
    pub id: u64,
    pub lines: Range<usize>,
    pub uptime: Time,
    pub length: Time,
    pub kind: PauseKind,
    pub cause: Cause,
    pub step: Option<CycleStep>,
    pub cpu: Option<Time>,
    pub heap: Option<Change>,
    pub young: Option<Change>,
    pub eden: Option<Change>,
    pub survivor: Option<Change>,
    pub old: Option<Change>,
    pub metaspace: Option<Change>,
    /// Eden and the survivors are in whole regions, too coarse to tell what was promoted.
    pub counts_regions: bool,
    ages: Option<Box<Ages>>,
    /// Parallel logs a threshold, but keeps no table.
    has_age_table: bool,
}

impl Record {
    pub fn new(id: u64, line: usize) -> Self {
        Self {
            id,
            lines: line..line + 1,
            uptime: Time::ZERO,
            length: Time::ZERO,
            kind: PauseKind::Young,
            cause: Cause::Unrecorded,
            step: None,
            cpu: None,
            heap: None,
            young: None,
            eden: None,
            survivor: None,
            old: None,
            metaspace: None,
            counts_regions: false,
            ages: None,
            has_age_table: false,
        }
    }

    pub fn pool(&mut self, pool: Pool) -> &mut Option<Change> {
        match pool {
            Pool::Young => &mut self.young,
            Pool::Old => &mut self.old,
            Pool::Metaspace => &mut self.metaspace,
        }
    }

    /// What follows "Desired survivor size ": `1081344 bytes, new threshold 1 (max 4)`
    pub fn read_threshold(&mut self, mut text: Cursor) -> Option<()> {
        let desired = Some(Bytes::new(text.whole()?));
        let threshold = text.expect(" bytes, new threshold ")?.whole()?.try_into().ok()?;
        text.expect(" (max ")?.eat("threshold ");
        let max_threshold = text.whole()?.try_into().ok()?;
        let ages = self.ages.get_or_insert_default();
        (ages.desired, ages.threshold, ages.max_threshold) = (desired, threshold, max_threshold);
        Some(())
    }

    /// What follows "- age": `   1:    2154608 bytes,    2154608 total`
    pub fn read_age(&mut self, mut text: Cursor) -> Option<()> {
        let age = usize::try_from(text.spaces().whole()?).ok()?;
        let bytes = text.expect(":")?.spaces().whole().filter(|&bytes| bytes < 1 << 60)?;
        *self.ages.as_mut()?.bytes.get_mut(age)? = Bytes::new(bytes);
        self.has_age_table = true;
        Some(())
    }

    /// What follows "user=": `0.06s Sys=0.03s`, `0,06 sys=0,03,`
    pub fn read_cpu(&mut self, mut text: Cursor, line: usize) -> Option<()> {
        self.cpu = Some(text.seconds()? + text.after("=")?.seconds()?);
        self.lines.end = line + 1;
        Some(())
    }

    /// It is not placed in application time yet.
    pub fn into_pause(self) -> (Pause, Range<usize>) {
        let before = self.occupancy(|change| change.before).unwrap_or_default();
        let after = self.occupancy(|change| change.after).unwrap_or_default();
        let old = before.old.zip(after.old).filter(|_| self.kind == PauseKind::Young && !self.counts_regions);
        let pause = Pause {
            at: Time::ZERO,
            uptime: self.uptime,
            length: self.length,
            kind: self.kind,
            cause: self.cause,
            step: self.step,
            cpu: self.cpu,
            before,
            after,
            promoted: old.filter(|(before, after)| after.used >= before.used).map(|old| old.1.used - old.0.used),
            ages: self.ages.filter(|_| self.has_age_table),
            line: None,
            reasons: Vec::new(),
        };
        (pause, self.lines)
    }

    fn occupancy(&self, side: fn(Change) -> Level) -> Option<Occupancy> {
        let usage = |change: Change| {
            let level = side(change);
            Usage { used: level.used, capacity: level.capacity.or(change.after.capacity).unwrap_or(level.used) }
        };
        let [young, eden, survivor, old, metaspace] =
            [self.young, self.eden, self.survivor, self.old, self.metaspace].map(|change| change.map(usage));
        let young = young.or(eden.zip(survivor).map(|(eden, survivor)| eden + survivor));
        let logged = usage(self.heap?);
        // Unified logging rounds the heap down to megabytes, but gives the generations in kilobytes.
        let is_finer = |sum: &Usage| sum.used >= logged.used && sum.used - logged.used < Bytes::mib(1);
        let heap = young.zip(old).map(|(young, old)| young + old).filter(is_finer).unwrap_or(logged);
        let rest = |young: Usage| {
            let used = heap.used - young.used;
            Usage { used, capacity: used.max(heap.capacity - young.capacity) }
        };
        Some(Occupancy {
            heap,
            eden,
            survivors: survivor.map(|from| [from, Usage { used: Bytes::ZERO, ..from }]),
            old: old.or(young.map(rest)),
            direct: None,
            metaspace,
        })
    }
}
