//! Memory that collections never get back: in the heap, in Metaspace, or behind direct buffers.

use super::floors::{Floors, Level, Pool};
use super::subject::is_explicit;
use super::{Advice, Evidence, Finding, Kind, Numbers, Remedy, Subject, indices, median};
use crate::jvm::Flag;
use crate::timeline::{Cause, CycleStep, PauseKind};
use crate::units::{Bytes, Rate, Time};

/// A pool that is this full after a collection has no further to grow.
const FULL: f64 = 0.8;
/// Each third of a leak grows by at least this share of an even third, which a cache that fills up does not.
const STEADY: f64 = 0.4;
/// Of floors, to tell a line from a step.
const FEWEST: usize = 4;
/// Large applications load classes for this long as they start.
const STARTUP: Time = Time::from_secs(300);

/// From one floor to a later one.
#[derive(Clone, Copy)]
struct Rise {
    from: Level,
    to: Level,
}

impl Rise {
    fn bytes(self) -> Bytes {
        self.to.used - self.from.used
    }

    fn time(self) -> Time {
        self.to.at - self.from.at
    }

    /// A rise may begin while caches still fill. Where its later part is clearly slower, that part is the leak.
    fn past_warm_up(self, floors: &Floors) -> Self {
        let later = floors.known.iter().find(|floor| floor.at >= self.from.at + self.time() / 8);
        let later = later.map(|&from| Self { from, ..self }).filter(|later| later.time() * 2 >= self.time());
        let is_slower = |later: &Self| later.bytes().share_of(self.bytes()) < 0.8 * later.time().share_of(self.time());
        later.filter(|later| !later.bytes().is_zero() && is_slower(later)).unwrap_or(self)
    }

    fn projected(self, at: Time) -> Bytes {
        self.bytes().scaled((at - self.to.at).share_of(self.time()))
    }
}

pub(super) fn find(subject: &Subject, heap_floors: &Floors) -> Vec<Finding> {
    let (metaspace, direct) = (metaspace(subject), direct(subject));
    // Each class or buffer that is kept has a small part in the heap, too.
    let outside = [&metaspace, &direct].into_iter().flatten().map(|(_, rise)| rise.bytes()).max();
    let heap = heap(subject, heap_floors).filter(|(_, rise)| Some(rise.bytes() * 2) > outside);
    let inferred = (heap.is_none() && direct.is_none()).then(|| unrecorded_direct(subject)).flatten();
    [heap, metaspace, direct].into_iter().flatten().map(|(finding, _)| finding).chain(inferred).collect()
}

fn heap(subject: &Subject, floors: &Floors) -> Option<(Finding, Rise)> {
    let limit = subject.heap_limit;
    let matters = |rise: Rise| rise.bytes() >= limit / 10 || rise.bytes() >= rise.from.used.max(Bytes::mib(64));
    let rise =
        steady_rise(subject, floors, Some(subject.old_room()), |rise| rise.time() >= subject.filling && matters(rise))?;
    let limit = Some(limit).filter(|_| subject.is_limit_known);
    Some((finding(Kind::HeapLeak, subject, floors, rise, limit, subject.has_run_out_of_heap()), rise))
}

fn metaspace(subject: &Subject) -> Option<(Finding, Rise)> {
    let floors = Floors::of(subject, Pool::Metaspace);
    let last_ditch = |level: &&Level| {
        let cause = level.pause.map(|index| subject.timeline.pauses[index].cause);
        matches!(cause, Some(Cause::MetadataClearSoft | Cause::LastDitch))
    };
    let reached = floors.levels.iter().filter(last_ditch).map(|level| level.used).max();
    let limit =
        subject.given(Flag::MaxMetaspaceSize).map(Bytes::new).filter(|&size| size < Bytes::gib(1024)).or(reached);
    let matters = |rise: Rise| {
        let is_late = rise.from.at >= STARTUP && rise.bytes() >= Bytes::mib(16).max(rise.from.used / 10);
        let is_long = rise.time() >= STARTUP && rise.bytes() >= Bytes::mib(32);
        let is_fatal = limit.is_some_and(|limit| rise.bytes() >= limit / 4 && rise.to.used >= limit.scaled(FULL));
        is_late || is_long || is_fatal || rise.bytes() >= Bytes::mib(256)
    };
    let rise = steady_rise(subject, &floors, limit, matters)?;
    let is_over = reached.is_some() || subject.has_run_out_of(&["Metaspace"]);
    Some((finding(Kind::MetaspaceLeak, subject, &floors, rise, limit, is_over), rise))
}

fn direct(subject: &Subject) -> Option<(Finding, Rise)> {
    let limit = subject.timeline.samples.last()?.occupancy.direct?.capacity;
    let floors = Floors::of(subject, Pool::Direct);
    let is_over = subject.has_run_out_of(&["irect buffer"]);
    // A tight loop fills it between two samples, and the only collection is the one that fails to free any.
    let at_once = || {
        let rise = Rise { from: *floors.levels.first()?, to: *floors.measured.first()? };
        (is_over && floors.known.len() < FEWEST && rise.bytes() >= limit.scaled(FULL)).then_some(rise)
    };
    let rise = steady_rise(subject, &floors, Some(limit), |rise| rise.bytes() >= limit / 10).or_else(at_once)?;
    Some((finding(Kind::DirectLeak, subject, &floors, rise, Some(limit), is_over), rise))
}

/// The longest rise that goes on to the end of the run.
fn steady_rise(
    subject: &Subject,
    floors: &Floors,
    room: Option<Bytes>,
    matters: impl Fn(Rise) -> bool,
) -> Option<Rise> {
    // The class library sleeps for half a second before it gives up on direct memory, which may be most of a short run.
    let end = if subject.out_of_memory.is_some() { floors.known.last()?.at } else { subject.timeline.end };
    let full = room.map_or(Bytes::MAX, |room| room.scaled(FULL));
    // A program that runs out of memory lets go of its data as it dies.
    let is_last_gasp = |floor: &Level| floor.used >= full && floor.at >= end.scaled(0.98);
    let gasp = floors.known.iter().rposition(is_last_gasp);
    let mut lasting = floors.known[..gasp.map_or(floors.known.len(), |index| index + 1)].to_vec();
    // Only what is never freed again counts.
    let mut least = Bytes::MAX;
    for floor in lasting.iter_mut().rev() {
        least = least.min(floor.used);
        floor.used = least;
    }
    let (to, now) = (*lasting.last()?, floors.levels.last()?);
    let goes_on =
        |rise: Rise| gasp.is_some() || now.used >= (to.used + rise.projected(now.at).scaled(STEADY)).min(full);
    let shortest = end / if to.used >= full { 10 } else { 4 };
    let from_share = |share: f64| {
        let tail = &lasting[lasting.partition_point(|floor| floor.at < to.at.scaled(share))..];
        let rise = Rise { from: *tail.first()?, to };
        let is_long = !rise.time().is_zero() && rise.time() >= shortest;
        (is_long && matters(rise) && is_steady(tail, rise, full) && goes_on(rise)).then_some(rise)
    };
    [0.0, 0.1, 0.25, 0.5, 0.7, 0.85].into_iter().find_map(from_share)
}

fn is_steady(floors: &[Level], rise: Rise, full: Bytes) -> bool {
    let reached = |third: u64| {
        let at = rise.from.at + rise.time() * third / 3;
        let next = floors.partition_point(|floor| floor.at < at).min(floors.len() - 1);
        let (before, after) = (floors[next.saturating_sub(1)], floors[next]);
        before.used + (after.used - before.used).scaled((at - before.at).share_of(after.at - before.at))
    };
    let thirds = [rise.from.used, reached(1), reached(2), rise.to.used];
    let grows = |&[from, to]: &[Bytes; 2]| to - from >= rise.bytes().scaled(STEADY / 3.0);
    // One leap between two floors is a change of state, unless it ends at the limit.
    let leap = floors.array_windows().map(|[from, to]| to.used - from.used).max().unwrap_or_default();
    let is_gradual = leap <= rise.bytes().scaled(if rise.to.used >= full { 0.9 } else { 0.6 });
    floors.len() >= FEWEST && is_gradual && thirds.array_windows().all(grows)
}

fn finding(kind: Kind, subject: &Subject, floors: &Floors, rise: Rise, limit: Option<Bytes>, is_over: bool) -> Finding {
    let pace = rise.past_warm_up(floors);
    let now = rise.to.used + pace.projected(subject.timeline.end);
    let left =
        |limit: Bytes| if is_over { Time::ZERO } else { pace.time().scaled((limit - now).share_of(pace.bytes())) };
    let inside = floors.measured.iter().filter(|floor| (rise.from.at..=rise.to.at).contains(&floor.at));
    Finding {
        kind,
        numbers: Numbers::Growth {
            from: rise.from.used,
            to: rise.to.used,
            rate: (subject.has_times && !rise.time().is_zero()).then(|| Rate::of(pace.bytes(), pace.time())),
            limit,
            left: limit.filter(|_| subject.has_times).map(left),
            is_early: subject.is_real && subject.timeline.pauses.last().is_none_or(|last| last.uptime < STARTUP),
        },
        evidence: Evidence {
            pauses: inside.filter_map(|floor| floor.pause).collect(),
            ranges: vec![rise.from.at..=rise.to.at],
        },
        remedy: Remedy::in_words(match kind {
            Kind::MetaspaceLeak => Advice::ReleaseLoaders,
            Kind::DirectLeak => Advice::ReleaseBuffers,
            _ => Advice::ReleaseObjects,
        }),
    }
}

/// No log records direct memory. But the class library calls `System.gc()` whenever that is used up, so a leak shows as
/// such calls coming ever sooner while the heap has room.
fn unrecorded_direct(subject: &Subject) -> Option<Finding> {
    let timeline = subject.timeline;
    if !subject.has_times || timeline.samples.last().is_some_and(|last| last.occupancy.direct.is_some()) {
        return None;
    }
    let begins_collection =
        |kind, step: Option<_>| kind == PauseKind::Full || step.is_some_and(CycleStep::begins_cycle);
    let calls = indices(subject, |pause| is_explicit(pause.cause) && begins_collection(pause.kind, pause.step));
    let instants: Vec<_> = calls.iter().map(|&index| timeline.pauses[index].at).collect();
    let (start, end) = (*instants.first()?, *instants.last()?);
    let gap_in = |third: u64| {
        let range = start + (end - start) * third / 3..=start + (end - start) * (third + 1) / 3;
        let gaps = instants.array_windows().filter(|[from, _]| range.contains(from)).map(|&[from, to]| to - from);
        let (count, total) = gaps.fold((0, Time::ZERO), |(count, total), gap| (count + 1, total + gap));
        (count >= 2).then(|| total / count)
    };
    let [first, middle, last] = [gap_in(0)?, gap_in(1)?, gap_in(2)?];
    let has_room = median(calls.iter().map(|&index| timeline.pauses[index].after.heap.used))? < subject.heap_limit / 2;
    let shrinks = middle < first.scaled(0.85) && last < middle.scaled(0.85) && last < first / 2;
    let goes_on = timeline.end - end <= (first * 2).max(Time::from_secs(1));
    (shrinks && has_room && goes_on).then(|| Finding {
        kind: Kind::DirectLeak,
        numbers: Numbers::ShrinkingGaps { count: calls.len(), first, last },
        evidence: Evidence { pauses: calls, ranges: vec![start..=end] },
        remedy: Remedy::in_words(Advice::ReleaseBuffers),
    })
}
