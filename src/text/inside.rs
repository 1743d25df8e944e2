//! The sentence of each step inside a collection.

use super::Text;
use super::graph::simple_name;
use crate::graph::{Serial, Strength};
use crate::heap::journal::Others;
use crate::heap::{AreaId, Move, Place};
use crate::jvm::{BarrierSwitch, Collector, Textbook};
use crate::simulation::Run;
use crate::simulation::inside::{Beat, Chapter, Cue, Event, GoodColour, Inside, Picture, RootGroup, Via, What};
use crate::timeline::{Pause, PauseKind, Reason, Space};
use crate::tr;
use crate::units::Bytes;

/// Words for one collection.
#[derive(Clone, Copy)]
pub struct Narration<'a> {
    pub text: Text,
    pub run: &'a Run,
    pub inside: &'a Inside,
}

impl Narration<'_> {
    fn pause(&self, chapter: Chapter) -> Option<&Pause> {
        if let Chapter::Pause(index) = chapter { self.run.timeline.pauses.get(index) } else { None }
    }

    pub fn title(&self) -> String {
        let (first, last) = (*self.inside.pauses.start(), *self.inside.pauses.end());
        match first == last {
            true => {
                tr!(self.text, "inside-title", name = self.text.pause_title(first, &self.run.timeline.pauses[first]))
            }
            false => tr!(self.text, "inside-title-cycle", first = first, last = last),
        }
    }

    pub fn chapter(&self, chapter: Chapter) -> String {
        match chapter {
            Chapter::Pause(index) => {
                format!("GC {index} · {}", self.text.pause_name(&self.run.timeline.pauses[index]))
            }
            Chapter::Phase(kind) => self.text.phase_name(kind),
        }
    }

    /// "Order #12". A cohort goes by its site.
    pub fn object(&self, serial: Serial) -> String {
        match self.inside.piece(serial) {
            Some(piece) if piece.count.is_some() && self.run.inputs.source.workload().is_none() => {
                tr!(self.text, "inside-jvm-objects")
            }
            Some(piece) if piece.count.is_some() => format!("{} #{}", piece.class, serial.0),
            piece => format!("{} #{}", piece.map_or("", |piece| simple_name(&piece.class)), serial.0),
        }
    }

    pub fn has_generations(&self) -> bool {
        self.run.timeline.pauses[*self.inside.pauses.start()].before.old.is_some()
    }

    /// "Eden", "S1" or "Old 12".
    pub fn area(&self, picture: &Picture, id: AreaId) -> String {
        let (text, Some(area)) = (self.text, picture.areas.get(&id)) else { return String::new() };
        let has_generations = self.has_generations();
        let survivors = picture.areas.range(..id).filter(|(_, other)| other.space == Space::Survivor);
        match area.first_region {
            Some(region) if has_generations => {
                tr!(text, "inside-region", space = text.space_or_heap(Some(area.space)), region = region)
            }
            Some(region) => tr!(text, "inside-region-plain", region = region),
            None if !has_generations && picture.areas.len() == 2 => tr!(text, "inside-half", number = id.index() + 1),
            None if area.space == Space::Survivor => format!("S{}", survivors.count()),
            None => text.space_or_heap(has_generations.then_some(area.space)),
        }
    }

    fn place(&self, picture: &Picture, place: Place) -> String {
        let address = super::graph::thousands(place.address().get());
        tr!(self.text, "inside-place", area = self.area(picture, place.area()), address = address)
    }

    /// The sentence of every step.
    pub fn sentences(&self) -> Vec<String> {
        let mut picture = self.inside.before.clone();
        let sentence = |beat: &Beat| {
            beat.changes.iter().for_each(|change| picture.apply(change));
            self.sentence(beat, &picture)
        };
        self.inside.steps.iter().map(sentence).collect()
    }

    fn sentence(&self, beat: &Beat, picture: &Picture) -> String {
        let text = self.text;
        match &beat.what {
            What::Event(event) => self.event(event, beat, picture),
            What::SafepointRequested => tr!(text, "inside-safepoint-requested"),
            What::ThreadStops(thread) => {
                let line = thread.frames.iter().find_map(|frame| frame.line);
                let line = line.map(|line| tr!(text, "inside-at-line", line = line)).unwrap_or_default();
                tr!(text, &format!("inside-thread-{}", <&str>::from(thread.activity)), name = &thread.name, line = line)
            }
            &What::Safepoint(Some((polling, safe))) => tr!(text, "inside-safepoint", polling = polling, safe = safe),
            What::Safepoint(None) => tr!(text, "inside-safepoint-workload"),
            What::Roots(group, count) => {
                let thread = if let RootGroup::Locals(thread) = group { thread } else { "" };
                let id = format!("inside-roots-{}{}", <&str>::from(group), if *count == 0 { "-none" } else { "" });
                tr!(text, &id, thread = thread, count = *count)
            }
            &What::CardDirtied(count) => tr!(text, "inside-card-dirtied", count = count),
            What::CardQueued => tr!(text, "inside-card-queued"),
            What::CardRefined => tr!(text, "inside-card-refined"),
            What::ReferencesAdjusted => tr!(text, "inside-adjusted"),
            What::Lesson(reason) => text.reason(reason),
            What::Resumed => self.pause(beat.chapter).map_or_else(String::new, |pause| self.ending(pause)),
            &What::PhaseBegins(kind, length) => {
                let id = if length.is_zero() { "inside-phase-instant" } else { "inside-phase" };
                tr!(text, id, length = length, help = text.phase_help(kind))
            }
            What::ColourFlips(GoodColour::Remapped) => tr!(text, "inside-flips-remapped"),
            What::ColourFlips(colour) => tr!(text, "inside-flips-marking", colour = colour.to_string()),
            What::LoadBarrier(Some((holder, slot, target))) => {
                let id =
                    if self.inside.collector == Collector::Zgc { "inside-load-zgc" } else { "inside-load-shenandoah" };
                tr!(text, id, slot = slot, holder = self.object(*holder), object = self.object(*target))
            }
            What::LoadBarrier(None) => tr!(text, "inside-load-none"),
            What::ReferencesUpdated => tr!(text, "inside-updated"),
            &What::LeftStale(count) => tr!(text, "inside-left-stale", count = count),
            What::Finished => tr!(text, "inside-finished"),
        }
    }

    fn ending(&self, pause: &Pause) -> String {
        let failure = pause.reasons.iter().find(|it| matches!(it, Reason::LostObject(_) | Reason::OutOfMemory { .. }));
        let (before, after) = (pause.before.heap.used, pause.after.heap.used);
        match failure {
            Some(failure) => self.text.reason(failure),
            None => tr!(self.text, "inside-resumed", length = pause.length, before = before, after = after),
        }
    }

    fn event(&self, event: &Event, beat: &Beat, picture: &Picture) -> String {
        let (text, object) = (self.text, &beat.subject.map(|serial| self.object(serial)).unwrap_or_default());
        let plain = |id| tr!(text, id, object = object);
        match *event {
            Event::Cue(cue) => self.cue(cue, beat.chapter, picture),
            Event::Reached { is_resurrected: true, .. } => plain("inside-resurrected"),
            Event::Reached { ref via, .. } => match *via {
                Via::Root(ref root) => {
                    let (name, place) =
                        (text.root_name(root.kind, &root.name), text.root_place(root.kind, &root.owner));
                    tr!(text, "inside-reached-root", root = name, place = place, object = object)
                }
                Via::Holder(Some(holder)) => {
                    tr!(text, "inside-reached-holder", holder = self.object(holder), object = object)
                }
                Via::Holder(None) => plain("inside-reached-other"),
                Via::Finalizer => plain("inside-reached-finalizer"),
                Via::Barrier => plain(match self.run.settings.barrier {
                    Some(BarrierSwitch::IncrementalUpdate) => "inside-reached-update",
                    Some(BarrierSwitch::Satb) => "inside-reached-satb",
                    _ => "inside-reached-barrier",
                }),
                Via::Curve { size, .. } if self.run.inputs.source.workload().is_none() => {
                    tr!(text, "inside-reached-jvm", size = size)
                }
                Via::Curve { live, size } => {
                    tr!(text, "inside-reached-curve", object = object, live = live, size = size)
                }
            },
            Event::Holds => plain("inside-holds"),
            Event::Scanned { sets_aside: None } => plain("inside-scanned"),
            Event::Scanned { sets_aside } => {
                tr!(text, "inside-scanned-reference", object = object, strength = text.reach(sets_aside))
            }
            Event::Moved { from, to, why: Move::Compacted, .. } if from == to => plain("inside-stays"),
            Event::Moved { from, to, .. } if from == to => plain("inside-stays-promoted"),
            Event::Moved { size, from, to, age, why } => {
                let id = match (why, self.inside.collector, beat.chapter) {
                    (_, Collector::Zgc, _) => "inside-moved-zgc",
                    (_, Collector::Shenandoah, Chapter::Phase(_)) => "inside-moved-shenandoah",
                    (Move::Survived, ..) => "inside-moved-survived",
                    (Move::ReachedAge, ..) => "inside-moved-reached-age",
                    (Move::Overflowed, ..) => "inside-moved-overflowed",
                    _ if self.run.settings.textbook == Some(Textbook::Semispace) => "inside-moved-semispace",
                    (Move::Compacted, ..) => "inside-moved-compacted",
                };
                let is_exact = id == "inside-moved-compacted";
                let [from, to] = [from, to]
                    .map(|place| if is_exact { self.place(picture, place) } else { self.area(picture, place.area()) });
                tr!(text, id, object = object, size = size, from = from, to = to, age = age)
            }
            Event::LetGo(Strength::Soft) => plain("inside-let-go-soft"),
            Event::LetGo(Strength::Final) => plain("inside-let-go-final"),
            Event::LetGo(Strength::Phantom) => plain("inside-let-go-phantom"),
            Event::LetGo(_) => plain("inside-let-go-weak"),
            Event::Freed { .. } if self.run.settings.textbook == Some(Textbook::ReferenceCounting) => {
                plain("inside-freed-count")
            }
            Event::Freed { size, was_finalized } => {
                tr!(
                    text,
                    if was_finalized { "inside-freed-finalized" } else { "inside-freed" },
                    object = object,
                    size = size
                )
            }
            Event::Counted(count) => tr!(text, "inside-counted", object = object, count = count),
            Event::Stored { ref slot, former, target, line } => {
                let id = if target.is_some() { "inside-stored" } else { "inside-unlinked" };
                let other = target.or(former).map(|serial| self.object(serial)).unwrap_or_default();
                let line = line.map(|line| tr!(text, "inside-at-line", line = line)).unwrap_or_default();
                tr!(text, id, object = object, slot = slot, other = other, line = line)
            }
            Event::Others(others) => self.others(others),
            Event::ProgramRan { pauses, .. } if self.run.inputs.source.workload().is_some() => {
                tr!(text, "inside-workload-ran", pauses = pauses)
            }
            Event::ProgramRan { allocated, pauses } => {
                tr!(text, "inside-program-ran", count = allocated, pauses = pauses)
            }
            // These are told through other steps.
            Event::Roots(_) | Event::PauseEnded(_) | Event::TurnEnded => String::new(),
        }
    }

    fn cue(&self, cue: Cue, chapter: Chapter, picture: &Picture) -> String {
        let text = self.text;
        let is_full = self.pause(chapter).is_some_and(|pause| pause.kind == PauseKind::Full);
        let condemned = |is_young| -> Bytes {
            let areas = picture.areas.values().filter(|area| area.is_condemned && area.space.is_young() == is_young);
            areas.map(|area| area.capacity).sum()
        };
        match cue {
            Cue::Trace { is_concurrent: true } if self.run.settings.barrier == Some(BarrierSwitch::None) => {
                tr!(text, "inside-trace-unguarded")
            }
            Cue::Trace { is_concurrent: true } => tr!(text, "inside-trace-concurrent"),
            Cue::Trace { .. } if self.inside.collector == Collector::G1 && !is_full => {
                tr!(text, "inside-trace-set", young = condemned(true), old = condemned(false))
            }
            Cue::Trace { .. } if !is_full && condemned(false).is_zero() => tr!(text, "inside-trace-young"),
            Cue::Trace { .. } => tr!(text, "inside-trace-all"),
            Cue::Cards(0) => tr!(text, "inside-cards-none"),
            Cue::Cards(count) => tr!(text, "inside-cards", count = count),
            Cue::RememberedSets(count) => tr!(text, "inside-remembered-sets", count = count),
            Cue::YoungAsRoots => tr!(text, "inside-young-as-roots"),
            Cue::Cohorts => tr!(text, "inside-cohorts"),
            Cue::Draining => tr!(text, "inside-draining"),
            Cue::References(count) => tr!(text, "inside-references", count = count),
            Cue::Sweep { leaves_holes } => tr!(text, if leaves_holes { "inside-sweep-holes" } else { "inside-sweep" }),
            Cue::Moving => tr!(text, if is_full { "inside-sliding" } else { "inside-evacuating" }),
            Cue::Swapped { emptied, filled } => {
                tr!(text, "inside-swapped", emptied = self.area(picture, emptied), filled = self.area(picture, filled))
            }
            Cue::Roots | Cue::Swept => String::new(),
        }
    }

    fn others(&self, others: Others) -> String {
        let Others { reached, survived, promoted, moved, let_go, freed } = others;
        let names = ["reached", "survived", "promoted", "moved", "let-go", "freed"];
        let sums = names.into_iter().zip([reached, survived, promoted, moved, let_go, freed]);
        let parts = sums.filter(|(_, sum)| sum.objects > 0).map(|(name, sum)| {
            let count = super::graph::thousands(sum.objects);
            tr!(self.text, &format!("inside-others-{name}"), count = count, bytes = sum.bytes)
        });
        let list = parts.collect::<Vec<_>>().join(&tr!(self.text, "inside-others-separator"));
        tr!(self.text, "inside-others", list = list)
    }
}
