//! Forwarding, stale references, and the barriers that deal with them.
//!
//! No reference of the simulation ever goes stale. One counts as stale here from the step in which the collector really
//! moved its target, until the step in which HotSpot would correct it.

use super::{Beat, Chapter, Cue, Event, Flaw, Frame, GoodColour, Mend, Picture, Via, What};
use crate::graph::Serial;
use crate::jvm::Collector;
use crate::simulation::Run;
use crate::timeline::{CycleStep, PhaseKind};

struct Pointers<'a> {
    run: &'a Run,
    frame: Frame,
    steps: Vec<Beat>,
    /// The holder through which the last object was reached.
    holder: Option<Serial>,
    /// Whether something has moved in the present chapter, with no trace to correct the references to it.
    has_moved: bool,
}

pub fn add(run: &Run, before: &Picture, steps: &mut Vec<Beat>) {
    let mut pointers =
        Pointers { run, frame: Frame::new(before.clone()), steps: Vec::new(), holder: None, has_moved: false };
    for beat in steps.drain(..) {
        pointers.take(beat);
    }
    *steps = pointers.steps;
}

impl Pointers<'_> {
    fn take(&mut self, mut beat: Beat) {
        let (chapter, last) = (beat.chapter, self.steps.last().map(|last| last.chapter));
        let is_ending = last != Some(chapter) || matches!(beat.what, What::Resumed | What::Finished);
        if let Some(last) = last.filter(|_| is_ending && std::mem::take(&mut self.has_moved)) {
            self.after_moving(last);
        }
        let is_zgc = self.run.settings.collector == Collector::Zgc;
        match (&beat.what, beat.subject) {
            (What::Event(Event::Reached { via, .. }), Some(serial)) => {
                self.holder = if let Via::Holder(holder) = via { *holder } else { None };
                beat.mends.extend(self.holder.map(|holder| Mend::Heal(holder, serial)));
            }
            (What::Event(Event::Moved { from, to, .. }), Some(serial)) if from != to => {
                beat.mends.push(Mend::Outdate(serial));
                beat.mends.extend(self.holder.take().map(|holder| Mend::Heal(holder, serial)));
            }
            (What::Event(Event::Scanned { .. }), Some(serial)) => beat.mends.push(Mend::HealHolder(serial)),
            (What::Event(Event::Cue(Cue::Moving)), _) => (self.has_moved, self.holder) = (true, None),
            (What::Resumed, _) if !is_zgc && !self.is_evacuated() => {
                beat.mends.push(Mend::HealAll);
            }
            (What::Event(Event::Cue(Cue::Swapped { .. })), _) => beat.mends.push(Mend::HealAll),
            _ => {}
        }
        let what = beat.what.clone();
        self.push(beat);
        match (what, self.step_of(chapter)) {
            (What::Safepoint(_), Some(CycleStep::MarkStart)) => {
                self.insert(chapter, What::ColourFlips(self.marking_colour(chapter)), None);
            }
            (What::Safepoint(_), Some(CycleStep::RelocateStart)) => {
                self.insert(chapter, What::ColourFlips(GoodColour::Remapped), None);
            }
            (What::PhaseBegins(PhaseKind::UpdateReferences, _), _) => {
                self.insert(chapter, What::ReferencesUpdated, Some(Mend::HealAll));
            }
            _ => {}
        }
    }

    /// Shenandoah's references stay stale across the pause that follows its evacuation.
    fn is_evacuated(&self) -> bool {
        self.steps.last().is_some_and(|last| self.step_of(last.chapter) == Some(CycleStep::InitUpdateRefs))
    }

    fn step_of(&self, chapter: Chapter) -> Option<CycleStep> {
        if let Chapter::Pause(index) = chapter { self.run.timeline.pauses.get(index)?.step } else { None }
    }

    /// The two marking colours take turns.
    fn marking_colour(&self, chapter: Chapter) -> GoodColour {
        let index = if let Chapter::Pause(index) = chapter { index } else { 0 };
        let earlier = self.run.timeline.pauses[..index].iter().filter(|it| it.step == Some(CycleStep::MarkStart));
        [GoodColour::Marked1, GoodColour::Marked0][earlier.count() % 2]
    }

    fn after_moving(&mut self, chapter: Chapter) {
        let is_zgc = self.run.settings.collector == Collector::Zgc;
        match chapter {
            // ZGC promotes whole pages where they are.
            Chapter::Pause(_) if is_zgc => {}
            Chapter::Pause(_) => self.insert(chapter, What::ReferencesAdjusted, Some(Mend::HealAll)),
            Chapter::Phase(_) => {
                let example = self.stale().next().and_then(|(holder, target)| {
                    let (_, piece) = self.frame.picture.parts(holder).next()?;
                    Some((holder, piece.links.iter().find(|link| link.target == target)?.slot.clone(), target))
                });
                let heal = example.as_ref().map(|&(holder, _, target)| Mend::Heal(holder, target));
                self.insert(chapter, What::LoadBarrier(example), heal);
                if is_zgc {
                    self.insert(chapter, What::LeftStale(self.stale().count()), None);
                }
            }
        }
    }

    fn stale(&self) -> impl Iterator<Item = (Serial, Serial)> {
        self.frame.flaws.iter().filter(|(_, flaw)| **flaw == Flaw::Stale).map(|(link, _)| *link)
    }

    fn insert(&mut self, chapter: Chapter, what: What, mend: Option<Mend>) {
        let subject = if let Some(Mend::Heal(_, target)) = mend { Some(target) } else { None };
        self.push(Beat { chapter, what, subject, changes: Vec::new(), mends: Vec::from_iter(mend), real: None });
    }

    fn push(&mut self, beat: Beat) {
        self.frame.apply(&beat);
        self.steps.push(beat);
    }
}
