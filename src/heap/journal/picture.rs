//! A heap in a bounded form: a few blocks one by one, and the rest as sums by address.

use crate::graph::{Colour, RootKind, Serial, Strength};
use crate::heap::block::Content;
use crate::heap::{AreaId, Block, Heap, Place, Ref};
use crate::timeline::{Age, Space};
use crate::units::Bytes;
use std::collections::{BTreeMap, BTreeSet};

/// A reference from one followed object to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// A field's name, or an index in brackets.
    pub slot: String,
    pub target: Serial,
    pub strength: Strength,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RootLink {
    pub kind: RootKind,
    pub owner: String,
    pub name: String,
    pub target: Serial,
}

/// The parts of a cohort share its serial.
pub type PieceId = (Serial, Block);

/// A block that is followed.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub class: String,
    /// Of a cohort.
    pub count: Option<u64>,
    pub place: Place,
    pub size: Bytes,
    pub age: Age,
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    pub objects: u64,
    pub bytes: Bytes,
}

/// What a picture keeps of an area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub space: Space,
    pub capacity: Bytes,
    pub top: Bytes,
    pub first_region: Option<u32>,
    pub is_condemned: bool,
}

/// The blocks that are not followed, by the start of the cell that they lie in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crowd {
    pub cell: Bytes,
    pub cells: BTreeMap<Place, Sum>,
}

impl Crowd {
    pub(super) fn add(&mut self, place: Place, block: Sum) {
        self.spread(place, block, |sum, part| Sum {
            objects: sum.objects + part.objects,
            bytes: sum.bytes + part.bytes,
        });
    }

    pub(super) fn remove(&mut self, place: Place, block: Sum) {
        self.spread(place, block, |sum, part| Sum {
            objects: sum.objects.saturating_sub(part.objects),
            bytes: sum.bytes - part.bytes,
        });
    }

    /// Objects count where their block starts.
    fn spread(&mut self, place: Place, mut block: Sum, combine: impl Fn(Sum, Sum) -> Sum) {
        let mut address = place.address();
        while !block.bytes.is_zero() {
            let start = address.align_down(self.cell);
            let (key, bytes) = (Place::new(place.area(), start), block.bytes.min(start + self.cell - address));
            let sum = self.cells.entry(key).or_default();
            *sum = combine(*sum, Sum { objects: std::mem::take(&mut block.objects), bytes });
            if sum.bytes.is_zero() {
                self.cells.remove(&key);
            }
            (address, block.bytes) = (address + bytes, block.bytes - bytes);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub areas: BTreeMap<AreaId, Stretch>,
    pub pieces: BTreeMap<PieceId, Piece>,
    pub crowd: Crowd,
    pub roots: Vec<RootLink>,
    /// Of the trace of a pause, and of the marking beside the program.
    pub colours: [BTreeMap<PieceId, Colour>; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Area(AreaId, Stretch),
    Piece(PieceId, Option<Piece>),
    Crowd(Crowd),
    Roots(Vec<RootLink>),
    Colour { is_concurrent: bool, piece: PieceId, colour: Colour },
    Uncolour { is_concurrent: bool },
}

impl Picture {
    /// Of blocks, dead or alive, and not of the holes between them.
    pub fn bytes_in(&self, area: AreaId) -> Bytes {
        let followed = self.pieces.values().map(|piece| (piece.place, piece.size));
        let all = followed.chain(self.crowd.cells.iter().map(|(&place, sum)| (place, sum.bytes)));
        all.filter(|(place, _)| place.area() == area).map(|(_, bytes)| bytes).sum()
    }

    pub fn apply(&mut self, change: &Change) {
        match change.clone() {
            Change::Area(id, stretch) => drop(self.areas.insert(id, stretch)),
            Change::Piece(id, Some(piece)) => drop(self.pieces.insert(id, piece)),
            Change::Piece(id, None) => drop(self.pieces.remove(&id)),
            Change::Crowd(crowd) => self.crowd = crowd,
            Change::Roots(roots) => self.roots = roots,
            Change::Colour { is_concurrent, piece, colour } => {
                self.colours[usize::from(is_concurrent)].insert(piece, colour);
            }
            Change::Uncolour { is_concurrent } => self.colours[usize::from(is_concurrent)].clear(),
        }
    }

    /// `None` for what no trace judges.
    pub fn colour(&self, piece: PieceId) -> Option<Colour> {
        self.colours.iter().find_map(|colours| colours.get(&piece).copied())
    }

    /// An object, or the parts of a cohort.
    pub fn parts(&self, serial: Serial) -> impl Iterator<Item = (PieceId, &Piece)> {
        let parts = self.pieces.range((serial, Block::default())..).take_while(move |(id, _)| id.0 == serial);
        parts.map(|(id, piece)| (*id, piece))
    }
}

impl Heap {
    pub(super) fn stretch(&self, id: AreaId) -> Stretch {
        let area = self.area(id);
        let (space, capacity, top) = (area.space, area.capacity, area.top);
        Stretch { space, capacity, top, first_region: area.first_region, is_condemned: area.is_condemned }
    }

    pub(super) fn sum_of(&self, block: Block) -> Sum {
        Sum { objects: self.object_count(block), bytes: self.size(block) }
    }

    /// During a trace, an area still lists the blocks that have left it. This has each once.
    pub(super) fn settled_blocks(&self) -> impl Iterator<Item = Block> {
        self.area_ids().flat_map(move |id| {
            self.area(id).blocks().iter().copied().filter(move |&block| self.place(block).area() == id)
        })
    }

    pub(super) fn piece(&self, block: Block, cast: &BTreeSet<Serial>) -> Piece {
        let (class, count, links) = match block.content() {
            Content::Object(object) => (&self.shape(self.shape_of(object)).name, None, self.links(object, cast)),
            Content::Cohort(id) => (&self.cohorts.site_of(id).name, Some(self.object_count(block)), Vec::new()),
        };
        let (place, size, age) = (self.place(block), self.size(block), self.age(block));
        Piece { class: class.clone(), count, place, size, age, links }
    }

    /// The first reference to each target.
    fn links(&self, holder: Ref, cast: &BTreeSet<Serial>) -> Vec<Link> {
        let (shape, mut links) = (self.shape(self.shape_of(holder)), Vec::<Link>::new());
        for (index, slot) in self.reference_slots(holder).enumerate() {
            let target = Some(self.reference(holder, slot)).filter(|it| !it.is_null()).map(|it| self.serial(it));
            if let Some(target) = target.filter(|it| cast.contains(it) && links.iter().all(|link| link.target != *it)) {
                let field = shape.slots.iter().position(|&own| own == slot).filter(|_| shape.element.is_none());
                links.push(Link {
                    slot: field.map_or_else(|| format!("[{index}]"), |field| shape.fields[field].0.clone()),
                    target,
                    strength: shape.strength.filter(|_| index == 0).unwrap_or(Strength::Strong),
                });
            }
        }
        links
    }

    /// Without roots or colours.
    pub(super) fn picture(&self, cast: &BTreeSet<Serial>, cell: Bytes) -> Picture {
        let areas = self.area_ids().map(|id| (id, self.stretch(id))).collect();
        let mut picture = Picture { areas, crowd: Crowd { cell, ..Crowd::default() }, ..Picture::default() };
        for block in self.settled_blocks() {
            let serial = self.block_serial(block);
            if cast.contains(&serial) {
                picture.pieces.insert((serial, block), self.piece(block, cast));
            } else {
                picture.crowd.add(self.place(block), self.sum_of(block));
            }
        }
        picture
    }
}
