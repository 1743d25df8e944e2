//! Puts a journal's entries into chapters, and frames each pause with its safepoint. Their order never changes.

use super::{Beat, Chapter, Cue, Event, RootGroup, Via, What};
use crate::heap::journal::{Change, Entry, Journal};
use crate::java::{Activity, ThreadStack};
use crate::jvm::{Collector, Textbook};
use crate::simulation::Run;
use crate::timeline::{CycleStep, Phase, PhaseKind, Reason};

/// The threads beyond these have no steps of their own, at a safepoint or among the roots.
const MOST_THREADS: usize = 6;

/// For each turn, the number of pauses before it and the program's threads.
type Threads = [(usize, Option<Vec<ThreadStack>>)];

struct Narrator<'a> {
    run: &'a Run,
    threads: &'a Threads,
    steps: Vec<Beat>,
    chapter: Chapter,
}

pub fn narrate(run: &Run, journal: Journal, phases: &[Phase], threads: &Threads) -> Option<Vec<Beat>> {
    let Journal { entries, phases_before, .. } = journal;
    let &(first, mut told) = phases_before.first()?;
    let mut narrator = Narrator { run, threads, steps: Vec::new(), chapter: Chapter::Pause(first) };
    let (mut waiting, mut last) = (Vec::new(), first);
    for entry in entries {
        let Event::PauseEnded(index) = entry.event else {
            waiting.push(entry);
            continue;
        };
        waiting.push(entry);
        let ended = phases_before.iter().find(|pause| pause.0 == index).map_or(told, |pause| pause.1);
        let step = run.timeline.pauses.get(index)?.step;
        let mut in_pause = waiting.split_off(if index == first { 0 } else { pause_start(&waiting, step) });
        narrator.phases(phases.get(told..ended)?, waiting);
        waiting = in_pause.split_off(pause_end(&in_pause, step));
        narrator.pause(index, in_pause);
        (told, last) = (ended, index);
    }
    let next = phases_before
        .iter()
        .find(|pause| pause.0 > last && run.timeline.pauses.get(pause.0).is_some_and(|it| it.step.is_some()));
    let tail = phases.get(told..next.map_or(phases.len(), |pause| pause.1))?;
    let is_cycle = run.timeline.pauses[first].step.is_some_and(CycleStep::begins_cycle);
    narrator.phases(if is_cycle { tail } else { &[] }, waiting);
    let is_lost = run.timeline.pauses[last].reasons.iter().any(|reason| matches!(reason, Reason::LostObject(_)));
    if is_cycle && !is_lost {
        narrator.add(What::Finished);
    }
    Some(narrator.steps)
}

/// Where the entries of a pause begin, after those of the phases before it.
fn pause_start(entries: &[Entry], step: Option<CycleStep>) -> usize {
    let after_beside = entries.iter().rposition(|entry| entry.is_beside).map_or(0, |index| index + 1);
    // The marking of ZGC's old generation begins with no pause of its own.
    let references = entries.iter().rposition(|entry| matches!(entry.event, Event::Cue(Cue::References(_))));
    match step {
        Some(CycleStep::MarkEnd) => references.unwrap_or(entries.len() - 1).max(after_beside),
        _ => after_beside,
    }
    .min(entries.len() - 1)
}

/// A snapshot marking is traced at its first instant. All that follows its roots is the concurrent phase's work.
fn pause_end(entries: &[Entry], step: Option<CycleStep>) -> usize {
    let trace = entries.iter().rposition(|entry| matches!(entry.event, Event::Cue(Cue::Trace { .. })));
    let is_past_roots = |entry: &Entry| matches!(entry.event, Event::Cue(Cue::Draining | Cue::Cohorts));
    let is_snapshot = |&trace: &usize| match step {
        Some(CycleStep::ConcurrentStart) => entries[trace].event == Event::Cue(Cue::Trace { is_concurrent: true }),
        _ => step.is_some_and(CycleStep::begins_cycle),
    };
    let past_roots =
        trace.filter(is_snapshot).and_then(|trace| Some(trace + entries[trace..].iter().position(is_past_roots)?));
    past_roots.unwrap_or(entries.len())
}

impl Narrator<'_> {
    fn add(&mut self, what: What) {
        let (changes, mends) = Default::default();
        self.steps.push(Beat { chapter: self.chapter, what, subject: None, changes, mends, real: None });
    }

    /// Gives the last step the changes of `entry`.
    fn absorb(&mut self, entry: Entry) {
        if let Some(last) = self.steps.last_mut() {
            if entry.real.is_some() || !entry.changes.is_empty() {
                last.real = entry.real;
            }
            last.changes.extend(entry.changes);
            last.subject = last.subject.or(entry.subject);
        }
    }

    fn phases(&mut self, phases: &[Phase], entries: Vec<Entry>) {
        let mut entries = entries.into_iter().peekable();
        let is_busy = |phase: &Phase| {
            matches!(phase.kind, PhaseKind::Mark | PhaseKind::Sweep | PhaseKind::Relocate | PhaseKind::Evacuation)
        };
        let is_trace = |entry: &Entry| matches!(entry.event, Event::Cue(Cue::Trace { .. }));
        while let Some(entry) = entries.next_if(|entry| entry.event == Event::TurnEnded) {
            self.absorb(entry);
        }
        for (index, phase) in phases.iter().enumerate() {
            self.chapter = Chapter::Phase(phase.kind);
            self.add(What::PhaseBegins(phase.kind, phase.end - phase.start));
            if phases[index + 1..].iter().all(|later| !is_busy(later)) {
                self.tell(entries.by_ref().collect());
            } else if is_busy(phase) {
                self.tell(std::iter::from_fn(|| entries.next_if(|entry| !is_trace(entry))).collect());
            }
        }
        self.tell(entries.collect());
    }

    fn pause(&mut self, index: usize, mut entries: Vec<Entry>) {
        self.chapter = Chapter::Pause(index);
        let threads = self.threads.iter().rfind(|turn| turn.0 <= index).and_then(|turn| turn.1.as_ref());
        let alive = || threads.into_iter().flatten().filter(|thread| thread.activity != Activity::Ended);
        if self.steps.is_empty() {
            self.add(What::SafepointRequested);
            alive().take(MOST_THREADS).for_each(|thread| self.add(What::ThreadStops(Box::new(thread.clone()))));
        }
        let polling = alive().filter(|it| matches!(it.activity, Activity::Running | Activity::Runnable)).count();
        self.add(What::Safepoint(threads.map(|_| (polling, alive().count() - polling))));
        let end = entries.pop_if(|entry| matches!(entry.event, Event::PauseEnded(_)));
        self.tell(entries);
        let lessons = self.run.timeline.pauses[index].reasons.iter().filter(|it| matches!(it, Reason::Textbook(_)));
        lessons.for_each(|lesson| self.add(What::Lesson(lesson.clone())));
        self.add(What::Resumed);
        end.into_iter().for_each(|end| self.absorb(end));
    }

    fn tell(&mut self, entries: Vec<Entry>) {
        let is_workload = self.run.inputs.source.workload().is_some();
        let is_counting = self.run.settings.textbook == Some(Textbook::ReferenceCounting);
        let mut entries = entries.into_iter().peekable();
        while let Some(mut entry) = entries.next() {
            // The counting collector frees through a trace, which is no part of the algorithm that it stands for.
            if is_counting && !matches!(entry.event, Event::Counted(_) | Event::LetGo(_) | Event::Freed { .. }) {
                entry.changes.retain(|change| !matches!(change, Change::Colour { .. }));
                self.absorb(Entry { subject: None, ..entry });
                continue;
            }
            match entry.event.clone() {
                Event::TurnEnded | Event::PauseEnded(_) | Event::Cue(Cue::Swept | Cue::References(0)) => {}
                Event::ProgramRan { allocated: 0, pauses: 0 } => {}
                Event::Roots(_) | Event::Cue(Cue::Cards(_) | Cue::YoungAsRoots) if is_workload => {}
                Event::ProgramRan { allocated, pauses } => match self.steps.last_mut().map(|last| &mut last.what) {
                    Some(What::Event(Event::ProgramRan { allocated: before, pauses: earlier })) => {
                        (*before, *earlier) = (before.saturating_add(allocated), *earlier + pauses);
                    }
                    _ => self.add(What::Event(entry.event.clone())),
                },
                Event::Roots(counts) => {
                    self.absorb(entry);
                    let reached = std::iter::from_fn(|| entries.next_if(|entry| entry.subject.is_some()));
                    self.roots(counts, reached.collect());
                    continue;
                }
                Event::Cue(Cue::Cards(holders)) if self.run.settings.collector == Collector::G1 && holders > 0 => {
                    [What::CardDirtied(holders), What::CardQueued, What::CardRefined]
                        .into_iter()
                        .for_each(|it| self.add(it));
                    self.add(What::Event(Event::Cue(Cue::RememberedSets(holders))));
                }
                event => self.add(What::Event(event)),
            }
            self.absorb(entry);
        }
    }

    /// Each kind of root, followed by what was reached from it.
    fn roots(&mut self, counts: Vec<(RootGroup, usize)>, entries: Vec<Entry>) {
        use RootGroup::*;
        let mut groups: Vec<_> =
            counts.iter().filter(|it| matches!(it.0, Locals(_))).take(MOST_THREADS).cloned().collect();
        if groups.is_empty() {
            groups.push((Locals("main".to_owned()), 0));
        }
        for group in [Threads, Monitors, Statics, Constants, NativeHandles, Jvm] {
            let count = counts.iter().find(|it| it.0 == group).map_or(0, |it| it.1);
            groups.push((group, count));
        }
        let rank = |entry: &Entry| match &entry.event {
            Event::Reached { via: Via::Root(root), .. } => {
                Some(groups.iter().position(|it| it.0 == RootGroup::of(root.kind, &root.owner)).unwrap_or(0))
            }
            Event::Reached { .. } => Some(groups.len() - 1),
            _ => None,
        };
        let (ranks, mut told): (Vec<_>, _) = (entries.iter().map(rank).collect(), 0);
        for (index, entry) in entries.into_iter().enumerate() {
            // The library's statics lie among the program's, so a later entry may belong to an earlier kind.
            let due = ranks[index].and_then(|_| ranks[index..].iter().flatten().min()).map_or(0, |rank| rank + 1);
            for (group, count) in groups.iter().take(due).skip(told) {
                self.add(What::Roots(group.clone(), *count));
            }
            told = told.max(due);
            self.add(What::Event(entry.event.clone()));
            self.absorb(entry);
        }
        groups.into_iter().skip(told).for_each(|(group, count)| self.add(What::Roots(group, count)));
    }
}
