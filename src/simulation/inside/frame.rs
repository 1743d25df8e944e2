//! The heap between two steps: the journal's picture, and what follows from the moves that led to it.

use super::{Beat, Event, GoodColour, Picture, What};
use crate::graph::Serial;
use crate::heap::Place;
use crate::heap::journal::Change;
use crate::units::Bytes;
use std::collections::BTreeMap;

/// What is wrong with a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// ZGC's barrier must look at it before it is used.
    BadColour,
    /// It still has the address that its target has left.
    Stale,
}

/// A change to the state of references. Those of the simulation never go stale, so this follows from the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mend {
    /// All references to this object go stale.
    Outdate(Serial),
    /// From a holder to a target.
    Heal(Serial, Serial),
    HealHolder(Serial),
    HealAll,
}

/// Where a block used to lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remains {
    pub serial: Serial,
    pub place: Place,
    pub size: Bytes,
    /// Whether it leads to a copy. Otherwise it is dead.
    pub is_forwarded: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub picture: Picture,
    /// By holder and target.
    pub flaws: BTreeMap<(Serial, Serial), Flaw>,
    pub remains: Vec<Remains>,
    pub good_colour: Option<GoodColour>,
}

impl Frame {
    pub(super) fn new(picture: Picture) -> Self {
        Self { picture, flaws: BTreeMap::new(), remains: Vec::new(), good_colour: None }
    }

    fn links(&self) -> Vec<(Serial, Serial)> {
        let pieces = self.picture.pieces.iter();
        pieces.flat_map(|(id, piece)| piece.links.iter().map(|link| (id.0, link.target))).collect()
    }

    pub(super) fn apply(&mut self, beat: &Beat) {
        self.leave_remains(beat);
        for change in &beat.changes {
            self.picture.apply(change);
            if let Change::Area(id, area) = *change {
                let top = area.top.min(area.capacity);
                self.remains.retain(|remains| remains.place.area() != id || remains.place.address() < top);
            }
        }
        let links = self.links();
        self.flaws.retain(|link, _| links.contains(link));
        if let What::ColourFlips(colour) = beat.what {
            self.good_colour = Some(colour);
            for &link in &links {
                self.flaws.entry(link).or_insert(Flaw::BadColour);
            }
        }
        for mend in &beat.mends {
            match *mend {
                Mend::Outdate(moved) => {
                    self.flaws.extend(links.iter().filter(|link| link.1 == moved).map(|&link| (link, Flaw::Stale)));
                }
                Mend::Heal(holder, target) => drop(self.flaws.remove(&(holder, target))),
                Mend::HealHolder(holder) => self.flaws.retain(|link, _| link.0 != holder),
                Mend::HealAll => self.flaws.clear(),
            }
        }
    }

    fn leave_remains(&mut self, beat: &Beat) {
        match (&beat.what, beat.subject) {
            (&What::Event(Event::Moved { size, from, to, .. }), Some(serial)) => {
                self.remains.retain(|it| it.place.after(it.size) <= to || to.after(size) <= it.place);
                if from.area() != to.area() {
                    self.remains.push(Remains { serial, place: from, size, is_forwarded: true });
                }
            }
            (What::Event(Event::Freed { .. }), _) => {
                let freed = beat.changes.iter().filter_map(|change| match change {
                    Change::Piece(id, None) => Some((id.0, self.picture.pieces.get(id)?)),
                    _ => None,
                });
                let dead = |(serial, it): (_, &super::Piece)| Remains {
                    serial,
                    place: it.place,
                    size: it.size,
                    is_forwarded: false,
                };
                self.remains.extend(freed.map(dead));
            }
            (What::ReferencesAdjusted, _) => self.remains.clear(),
            _ => {}
        }
    }
}
