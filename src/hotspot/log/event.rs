//! What a log says of one pause, and the [`Pause`] that follows from it.

use super::names::Pool;
use super::scan::{Change, Cursor, Level};
use crate::timeline::{Ages, Cause, CycleStep, Mishap, Occupancy, Pause, PauseKind, Reason, Usage};
use crate::units::{Bytes, Time};
use std::ops::Range;

/// Old is the difference of two sizes that were each cut to kilobytes.
const ROUNDING: Bytes = Bytes::kib(2);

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
    /// A remark that began with a young collection.
    pub holds_young: bool,
    pub has_promotion_failed: bool,
    /// Any other failure. One of CMS's may follow a failed promotion.
    pub mishap: Option<Mishap>,
    pub ages: Option<Box<Ages>>,
    /// Parallel logs a threshold, but keeps no table.
    pub has_age_table: bool,
}

impl Record {
    /// Boxed, since it is large and is handed on several times.
    pub fn new(id: u64, line: usize) -> Box<Self> {
        Box::new(Self {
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
            holds_young: false,
            has_promotion_failed: false,
            mishap: None,
            ages: None,
            has_age_table: false,
        })
    }

    /// Takes over what the young collection within a remark has logged.
    pub fn hold_young(&mut self, inner: Self) {
        (self.young, self.old, self.metaspace, self.ages) = (inner.young, inner.old, inner.metaspace, inner.ages);
        (self.has_age_table, self.has_promotion_failed) = (inner.has_age_table, inner.has_promotion_failed);
        self.holds_young = true;
    }

    pub fn scavenges(&self) -> bool {
        self.kind == PauseKind::Young || (self.holds_young && self.kind == PauseKind::Other)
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
    pub fn take_pause(&mut self) -> Pause {
        let before = self.occupancy(|change| change.before).unwrap_or_default();
        let after = self.occupancy(|change| change.after).unwrap_or_default();
        let mishaps = [self.has_promotion_failed.then_some(Mishap::Promotion), self.mishap];
        Pause {
            at: Time::ZERO,
            uptime: self.uptime,
            length: self.length,
            kind: self.kind,
            cause: self.cause,
            step: self.step,
            cpu: self.cpu,
            before,
            after,
            promoted: self.promoted(&before, &after),
            ages: self.ages.take().filter(|_| self.has_age_table),
            line: None,
            reasons: mishaps.into_iter().flatten().map(Reason::Logged).collect(),
        }
    }

    /// A full or mixed collection also frees a part of Old, so its growth tells nothing.
    fn promoted(&self, before: &Occupancy, after: &Occupancy) -> Option<Bytes> {
        if !self.scavenges() {
            let moves_nothing =
                matches!(self.step, Some(CycleStep::InitialMark | CycleStep::Remark | CycleStep::Cleanup));
            return (moves_nothing && self.kind == PauseKind::Other).then_some(Bytes::ZERO);
        }
        let (before, after) = (before.old?.used, after.old?.used);
        (!self.counts_regions && after + ROUNDING >= before).then_some(after - before)
    }

    fn occupancy(&self, side: impl Fn(&Change) -> Level) -> Option<Occupancy> {
        let usage = |change: &Option<Change>| {
            let (change, level) = change.as_ref().map(|change| (change, side(change)))?;
            Some(Usage { used: level.used, capacity: level.capacity.or(change.after.capacity).unwrap_or_default() })
        };
        let at_least_full = |usage: Usage| Usage { capacity: usage.capacity.max(usage.used), ..usage };
        let (eden, survivor, old) = (usage(&self.eden), usage(&self.survivor), usage(&self.old));
        let young = usage(&self.young).or_else(|| Some(eden? + at_least_full(survivor?)));
        let logged = at_least_full(usage(&self.heap)?);
        // Unified logging rounds the heap down to megabytes, but gives the generations in kilobytes.
        let is_finer = |sum: &Usage| sum.used >= logged.used && sum.used - logged.used < Bytes::mib(1);
        let heap = young.zip(old).map(|(young, old)| young + old).filter(is_finer).unwrap_or(logged);
        let rest = |young: Usage| Usage { used: heap.used - young.used, capacity: heap.capacity - young.capacity };
        // Where only one size follows Metaspace, it is the address space that was reserved, which bounds nothing.
        let is_committed = self.metaspace.is_some_and(|change| change.before.capacity.is_some());
        let committed = |usage: Usage| if is_committed { usage } else { Usage { capacity: Bytes::ZERO, ..usage } };
        Some(Occupancy {
            heap,
            eden,
            survivors: survivor.map(|from| [from, Usage { used: Bytes::ZERO, ..from }]),
            old: old.or(young.map(rest).map(at_least_full)),
            direct: None,
            metaspace: usage(&self.metaspace).map(committed),
        })
    }
}
