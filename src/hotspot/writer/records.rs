//! Puts the events of a timeline in the order of a log, on the JVM's clock, each with the number of its collection.

use crate::jvm::Collector;
use crate::timeline::{Cause, CycleStep, Pause, Phase, PhaseKind, Reason, Stall, Timeline, ZgcReason};
use crate::units::{Bytes, Time};

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Pause(&'a Pause),
    PhaseStart(&'a Phase),
    /// With its length on the JVM's clock, which runs on through pauses.
    PhaseEnd(&'a Phase, Time),
    Stall(&'a Stall),
    /// These two are ZGC's, which logs a collection apart from its pauses.
    Opens(Collection),
    Closes(Collection, Bytes),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Whole,
    Minor,
    Major,
}

#[derive(Clone, Copy)]
pub struct Collection {
    pub id: usize,
    pub scope: Scope,
    pub cause: Cause,
    pub began: Time,
    pub used: Bytes,
}

/// What stands before a message: "GC(7) y: ".
#[derive(Clone, Copy, Default)]
pub struct Label {
    pub id: usize,
    pub generation: &'static str,
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub event: Event<'a>,
    /// For a pause, when it began.
    pub uptime: Time,
    pub label: Label,
}

/// The order within one instant: a phase ends in a pause, and the next starts after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    PhaseEnd,
    Pause,
    Stall,
    PhaseStart,
    EmptyPhaseEnd,
}

fn turns(timeline: &Timeline) -> Vec<(Time, Turn, usize)> {
    let pauses = timeline.pauses.iter().enumerate().map(|(index, pause)| (pause.at, Turn::Pause, index));
    let stalls = timeline.stalls.iter().enumerate().map(|(index, stall)| (stall.at, Turn::Stall, index));
    let phases = timeline.phases.iter().enumerate().flat_map(|(index, phase)| {
        let end = if phase.end > phase.start { Turn::PhaseEnd } else { Turn::EmptyPhaseEnd };
        [(phase.start, Turn::PhaseStart, index), (phase.end, end, index)]
    });
    let mut turns: Vec<_> = pauses.chain(stalls).chain(phases).collect();
    turns.sort();
    turns
}

pub fn each<'a>(timeline: &'a Timeline, collector: Collector, mut write: impl FnMut(Record<'a>)) {
    let mut numbers = Numbers::default();
    let mut starts = vec![(Time::ZERO, Label::default()); timeline.phases.len()];
    let (mut uptime, mut now, mut next_pause) = (Time::ZERO, Time::ZERO, 0);
    for (at, turn, index) in turns(timeline) {
        let latest = timeline.pauses.get(next_pause).map_or(Time::MAX, |pause| pause.uptime);
        (uptime, now) = ((uptime + (at - now)).min(latest), at);
        match turn {
            Turn::Pause => {
                let pause = &timeline.pauses[index];
                let (label, opened) = numbers.label(pause, collector);
                if let Some(collection) = opened {
                    write(Record { event: Event::Opens(collection), uptime: pause.uptime, label });
                }
                write(Record { event: Event::Pause(pause), uptime: pause.uptime, label });
                (uptime, next_pause) = (pause.uptime + pause.length, index + 1);
            }
            Turn::Stall => {
                let stall = &timeline.stalls[index];
                uptime = (uptime + stall.length).min(latest);
                write(Record { event: Event::Stall(stall), uptime, label: numbers.cycle });
            }
            Turn::PhaseStart => {
                starts[index] = (uptime, numbers.cycle);
                write(Record { event: Event::PhaseStart(&timeline.phases[index]), uptime, label: numbers.cycle });
            }
            Turn::PhaseEnd | Turn::EmptyPhaseEnd => {
                let (phase, (began, label)) = (&timeline.phases[index], starts[index]);
                write(Record { event: Event::PhaseEnd(phase, uptime - began), uptime, label });
                if let Some(collection) = numbers.closed_by(phase, label) {
                    let used = timeline.occupancy_at(at).unwrap_or_default().heap.used;
                    write(Record { event: Event::Closes(collection, used), uptime, label });
                }
            }
        }
    }
}

/// A concurrent cycle keeps one number throughout, while the collections that interrupt it take new ones.
#[derive(Default)]
struct Numbers {
    next: usize,
    cycle: Label,
    /// Generational ZGC runs minor collections while a major one is open.
    minor: Option<Collection>,
    major: Option<Collection>,
}

impl Numbers {
    fn fresh(&mut self) -> Label {
        self.next += 1;
        Label { id: self.next - 1, generation: "" }
    }

    fn label(&mut self, pause: &Pause, collector: Collector) -> (Label, Option<Collection>) {
        let label = match pause.step {
            Some(_) if collector == Collector::Zgc => return self.zgc_label(pause),
            Some(CycleStep::InitialMark | CycleStep::InitMark) => {
                self.cycle = self.fresh();
                self.cycle
            }
            Some(CycleStep::ConcurrentStart) => {
                let own = self.fresh();
                self.cycle = self.fresh();
                own
            }
            None | Some(CycleStep::PrepareMixed | CycleStep::Degenerated) => self.fresh(),
            Some(_) => self.cycle,
        };
        (label, None)
    }

    fn zgc_label(&mut self, pause: &Pause) -> (Label, Option<Collection>) {
        let has = |test: fn(&ZgcReason) -> bool| {
            pause.reasons.iter().any(|reason| matches!(reason, Reason::Zgc(reason) if test(reason)))
        };
        let is_major_open = self.major.is_some_and(|open| open.scope == Scope::Major);
        let scope = match pause.step {
            Some(CycleStep::MarkStart) if has(|reason| *reason == ZgcReason::Minor) => Some(Scope::Minor),
            Some(CycleStep::MarkStart) if is_major_open => None,
            Some(CycleStep::MarkStart) if has(|reason| matches!(reason, ZgcReason::Major | ZgcReason::PromotesAll)) => {
                Some(Scope::Major)
            }
            Some(CycleStep::MarkStart) => Some(Scope::Whole),
            _ => None,
        };
        let opened = scope.map(|scope| {
            let (id, used) = (self.fresh().id, pause.before.heap.used);
            let collection = Collection { id, scope, cause: pause.cause, began: pause.uptime, used };
            *(if scope == Scope::Minor { &mut self.minor } else { &mut self.major }).insert(collection)
        });
        let is_old =
            has(|reason| matches!(reason, ZgcReason::MarkedOld { .. } | ZgcReason::Selected { is_young: false, .. }));
        if let Some(collection) = self.minor.filter(|_| !is_old).or(self.major) {
            let generation = match collection.scope {
                Scope::Whole => "",
                Scope::Minor => "y: ",
                Scope::Major if is_old => "O: ",
                Scope::Major => "Y: ",
            };
            self.cycle = Label { id: collection.id, generation };
        }
        (self.cycle, opened)
    }

    fn closed_by(&mut self, phase: &Phase, label: Label) -> Option<Collection> {
        let is_last = |open: &mut Collection| {
            phase.kind == PhaseKind::Relocate && open.id == label.id && label.generation != "Y: "
        };
        self.minor.take_if(is_last).or_else(|| self.major.take_if(is_last))
    }
}
