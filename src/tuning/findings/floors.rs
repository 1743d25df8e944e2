//! What is still in use after the collections that can free all of a pool: the nearest that a timeline comes to the
//! size of the live data.

use super::subject::is_for_metaspace;
use super::{Subject, median};
use crate::timeline::{Cause, CycleStep, Occupancy, Pause, PauseKind};
use crate::units::{Bytes, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pool {
    Heap,
    Metaspace,
    Direct,
}

impl Pool {
    fn used(self, occupancy: &Occupancy) -> Option<Bytes> {
        match self {
            Self::Heap => occupancy.is_recorded().then_some(occupancy.heap.used),
            Self::Metaspace => occupancy.metaspace.map(|usage| usage.used),
            Self::Direct => occupancy.direct.map(|usage| usage.used),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    pub at: Time,
    pub used: Bytes,
    /// The pause that left it, or for a floor the one that traced the heap.
    pub pause: Option<usize>,
}

/// All three are in order.
pub(super) struct Floors {
    /// Garbage included.
    pub levels: Vec<Level>,
    /// The least level from each tracing of the whole heap to the next.
    pub measured: Vec<Level>,
    /// The same, and the levels that a later tracing showed to have been nearly all live.
    pub known: Vec<Level>,
}

/// A tracing of the whole heap, by the index of the first level after it.
struct Tracing {
    level: usize,
    pause: Option<usize>,
}

impl Floors {
    pub fn of(subject: &Subject, pool: Pool) -> Self {
        let (levels, mut tracings) = walk(subject, pool);
        // What the last marking found dead may not have been swept or evacuated yet.
        if tracings.len() > 1 {
            tracings.pop_if(|last| is_remark(subject, last));
        }
        let (mut measured, mut known, mut next) = (Vec::<Level>::new(), Vec::new(), 0);
        let ends = tracings.iter().skip(1).map(|tracing| tracing.level).chain([levels.len()]);
        for (tracing, end) in tracings.iter().zip(ends) {
            let Some(lowest) = (tracing.level..end).min_by_key(|&index| levels[index].used) else { continue };
            let floor = Level { pause: tracing.pause, ..levels[lowest] };
            known.extend(proved_live(&levels[next..tracing.level], floor.used));
            known.push(floor);
            measured.push(floor);
            next = lowest + 1;
        }
        Self { levels, measured, known }
    }

    /// The live data of the later half of the run, when caches have filled.
    pub fn usual(&self) -> Option<Bytes> {
        let half = self.measured.last()?.at / 2;
        median(self.measured.iter().filter(|floor| floor.at >= half).map(|floor| floor.used))
    }
}

/// A rise of which the next tracing frees little was a rise of live data all along.
fn proved_live(rise: &[Level], floor: Bytes) -> impl Iterator<Item = Level> {
    let ends = rise.first().zip(rise.last());
    let garbage = ends.map_or(Bytes::ZERO, |(_, last)| last.used - floor);
    let ends = ends.filter(|(first, last)| garbage * 2 < last.used - first.used);
    ends.into_iter().flat_map(move |(first, last)| {
        let dead = move |level: &Level| garbage.scaled((level.at - first.at).share_of(last.at - first.at));
        rise.iter().map(move |level| Level { used: level.used - dead(level), pause: None, ..*level })
    })
}

fn walk(subject: &Subject, pool: Pool) -> (Vec<Level>, Vec<Tracing>) {
    let timeline = subject.timeline;
    // Between its pauses a generational heap is mostly Eden's garbage.
    let samples = if pool != Pool::Heap || subject.is_low_pause() { &timeline.samples[..] } else { &[] };
    let mut samples = samples
        .iter()
        .filter_map(|one| Some(Level { at: one.at, used: pool.used(&one.occupancy)?, pause: None }))
        .peekable();
    let (mut levels, mut tracings, mut cycle_cause) =
        (Vec::with_capacity(timeline.pauses.len()), Vec::new(), Cause::Unrecorded);
    for (index, pause) in timeline.pauses.iter().enumerate() {
        levels.extend(std::iter::from_fn(|| samples.next_if(|sample| sample.at < pause.at)));
        let after = pool.used(&pause.after);
        while after.is_some() && samples.next_if(|sample| sample.at == pause.at).is_some() {}
        if pause.step == Some(CycleStep::ConcurrentStart) {
            cycle_cause = pause.cause;
        }
        let cause = if pause.step == Some(CycleStep::Remark) { cycle_cause } else { pause.cause };
        // Such collections come while an application starts, and its data grows for good reasons.
        let is_of_startup = pool == Pool::Heap && (is_for_metaspace(cause) || cause == Cause::Warmup);
        if traces_all(pause) && !is_of_startup {
            // A cycle that a full collection overtakes has freed nothing yet.
            let is_overtaken = |last: &mut Tracing| {
                pause.kind == PauseKind::Full && last.level + 2 >= levels.len() && is_remark(subject, last)
            };
            tracings.pop_if(is_overtaken);
            tracings.push(Tracing { level: levels.len(), pause: Some(index) });
        }
        let holds_eden = pool == Pool::Heap && pause.kind == PauseKind::Other && !subject.is_low_pause();
        levels.extend(after.filter(|_| !holds_eden).map(|used| Level { at: pause.at, used, pause: Some(index) }));
    }
    levels.extend(samples);
    if timeline.pauses.is_empty() && subject.is_low_pause() {
        // ZGC without details logs only the heap around each collection.
        let falls = (1..levels.len()).filter(|&index| levels[index].used < levels[index - 1].used);
        tracings.extend(falls.map(|level| Tracing { level, pause: None }));
    }
    (levels, tracings)
}

fn is_remark(subject: &Subject, tracing: &Tracing) -> bool {
    tracing.pause.is_some_and(|index| subject.timeline.pauses[index].step == Some(CycleStep::Remark))
}

pub(super) fn traces_all(pause: &Pause) -> bool {
    pause.kind == PauseKind::Full || pause.is_degenerated() || pause.step.is_some_and(CycleStep::ends_marking)
}
