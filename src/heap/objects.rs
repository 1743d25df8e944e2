//! What a running program does to the heap: allocating, reading fields, and storing through the barriers.

use super::header::{FIRST_ELEMENT, Header, LENGTH, PLACE, SERIAL};
use super::{Heap, Place, ShapeId, Slot, Step, elements};
use crate::graph::Serial;
use crate::units::Bytes;

/// A reference to an object. It stays the same for as long as the object exists, and may be reused afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ref(u32);

impl Ref {
    pub const NULL: Self = Self(0);

    #[inline]
    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn to_bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub(super) fn at(self, slot: Slot) -> usize {
        self.0 as usize + slot.0 as usize
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Buffer {
    pub next: Place,
    free: u64,
    /// The flags that objects made now start with.
    flags: u32,
}

impl Buffer {
    #[inline(always)]
    fn take(&mut self, size: Bytes) -> Place {
        let place = self.next;
        (self.next, self.free) = (place.after(size), self.free - size.get());
        place
    }
}

/// An object that is about to be made.
#[derive(Clone, Copy)]
pub struct Birth {
    header: Header,
    /// In the arena.
    words: usize,
    /// In the simulated heap.
    pub size: Bytes,
    length: Option<u32>,
}

impl Heap {
    /// Hands the program a new buffer to allocate from.
    pub fn open_buffer(&mut self, start: Place, size: Bytes) {
        self.buffer = Buffer { next: start, free: size.get(), flags: self.birth_flags(start) };
    }

    pub fn buffer_free(&self) -> Bytes {
        Bytes::new(self.buffer.free)
    }

    /// Takes the buffer away, and tells how much of it was unused.
    pub fn close_buffer(&mut self) -> Bytes {
        Bytes::new(std::mem::take(&mut self.buffer.free))
    }

    /// Lets the next object that misses the buffer go to `place`.
    pub fn grant(&mut self, place: Place) {
        self.grant = Some(place);
    }

    pub fn withdraw_grant(&mut self) {
        self.grant = None;
    }

    #[inline(always)]
    pub fn instance(&self, shape: ShapeId) -> Birth {
        let shape = self.shape(shape);
        Birth { header: shape.header, words: shape.words, size: shape.size, length: None }
    }

    #[inline(always)]
    pub fn array(&self, shape: ShapeId, length: u32) -> Birth {
        let header = elements::array_header(self.shape(shape), length);
        let words = FIRST_ELEMENT.0 as usize + elements::stored_words(header, length);
        Birth { header, words, size: self.array_size(shape, length), length: Some(length) }
    }

    /// Fails with the size for which the collector must find room.
    pub fn create(&mut self, birth: Birth) -> Result<Ref, Bytes> {
        let (place, flags) = self.take_room(birth.size).ok_or(birth.size)?;
        let object = Ref(self.arena.claim(birth.words, &self.shapes).ok_or(birth.size)? as u32);
        self.area_mut(place.area()).blocks.push(object.into());
        self.write_head(object, birth, place, flags);
        self.observe(object.into(), |heap| Step::Allocated(heap.area(place.area()).space));
        Ok(object)
    }

    /// The same where it takes no more than moving a few pointers on.
    #[inline(always)]
    pub fn create_at_hand(&mut self, birth: Birth) -> Option<Ref> {
        let object = Ref(self.arena.at_hand(birth.words)? as u32);
        let blocks = &mut self.areas[self.buffer.next.area().index()].blocks;
        if birth.size.get() > self.buffer.free || self.observer.is_some() || blocks.len() == blocks.capacity() {
            return None;
        }
        blocks.push(object.into());
        self.arena.take(birth.words);
        let place = self.buffer.take(birth.size);
        self.write_head(object, birth, place, self.buffer.flags);
        Some(object)
    }

    #[inline(always)]
    fn write_head(&mut self, object: Ref, birth: Birth, place: Place, flags: u32) {
        let (serial, bits) = (self.take_serial(), place.to_bits());
        let head = [birth.header.0 | flags, serial.0, bits as u32, (bits >> 32) as u32];
        self.arena.words[object.0 as usize..object.0 as usize + head.len()].copy_from_slice(&head);
        if let Some(length) = birth.length {
            self.set_word(object, LENGTH, length);
        }
    }

    #[inline]
    pub(super) fn take_room(&mut self, size: Bytes) -> Option<(Place, u32)> {
        if size.get() > self.buffer.free {
            return self.grant.take().map(|place| (place, self.birth_flags(place)));
        }
        Some((self.buffer.take(size), self.buffer.flags))
    }

    #[inline]
    pub(super) fn take_serial(&mut self) -> Serial {
        let serial = Serial(self.next_serial);
        self.next_serial = serial.0.wrapping_add(1);
        serial
    }

    pub(super) fn birth_flags(&self, place: Place) -> u32 {
        let is_old = !self.area(place.area()).space.is_young();
        // What is born during a concurrent marking counts as live for that cycle.
        let is_marked = self.concurrent.as_ref().is_some_and(|marking| marking.covers_births(is_old));
        (u32::from(is_old && !self.area(place.area()).is_watched) * Header::OLD)
            | (u32::from(is_marked) * Header::MARKED)
    }

    #[inline]
    pub(super) fn header(&self, object: Ref) -> Header {
        Header(self.arena.words[object.0 as usize])
    }

    #[inline]
    pub(super) fn header_mut(&mut self, object: Ref) -> &mut u32 {
        &mut self.arena.words[object.0 as usize]
    }

    #[inline]
    pub fn shape_of(&self, object: Ref) -> ShapeId {
        self.header(object).shape()
    }

    #[inline]
    pub fn serial(&self, object: Ref) -> Serial {
        Serial(self.word(object, SERIAL))
    }

    #[inline]
    pub fn length(&self, array: Ref) -> u32 {
        self.word(array, LENGTH)
    }

    #[inline]
    pub fn size_of(&self, object: Ref) -> Bytes {
        let id = self.shape_of(object);
        let shape = self.shape(id);
        if shape.element.is_some() { self.array_size(id, self.length(object)) } else { shape.size }
    }

    #[inline(always)]
    fn array_size(&self, shape: ShapeId, length: u32) -> Bytes {
        self.shape(shape).element.map_or(Bytes::ZERO, |element| self.layout.array_size(element, length))
    }

    #[inline]
    pub(super) fn place_of_object(&self, object: Ref) -> Place {
        Place::from_bits(self.long(object, PLACE))
    }

    #[inline]
    pub fn word(&self, object: Ref, slot: Slot) -> u32 {
        self.arena.words[object.at(slot)]
    }

    #[inline]
    pub fn set_word(&mut self, object: Ref, slot: Slot, value: u32) {
        self.arena.words[object.at(slot)] = value;
    }

    #[inline]
    pub fn long(&self, object: Ref, slot: Slot) -> u64 {
        let words = &self.arena.words[object.at(slot)..][..2];
        u64::from(words[0]) | u64::from(words[1]) << 32
    }

    #[inline]
    pub fn set_long(&mut self, object: Ref, slot: Slot, value: u64) {
        self.arena.words[object.at(slot)..][..2].copy_from_slice(&[value as u32, (value >> 32) as u32]);
    }

    #[inline]
    pub fn reference(&self, object: Ref, slot: Slot) -> Ref {
        Ref(self.word(object, slot))
    }

    /// Whether a barrier looks at stores into `holder`.
    #[inline(always)]
    pub fn watches(&self, holder: Ref) -> bool {
        self.concurrent.is_some() || self.header(holder).has_clean_card()
    }

    #[inline(always)]
    pub fn set_reference(&mut self, holder: Ref, slot: Slot, value: Ref) {
        if self.watches(holder) {
            self.barriers(holder, slot, value);
        }
        self.set_word(holder, slot, value.0);
    }

    #[inline]
    fn barriers(&mut self, holder: Ref, slot: Slot, value: Ref) {
        if self.concurrent.is_some() {
            self.marking_barrier(holder, slot, value);
        }
        if self.header(holder).has_clean_card() && self.is_young(value) {
            self.remember(holder);
        }
    }

    #[inline]
    pub(super) fn is_young(&self, object: Ref) -> bool {
        !object.is_null() && !self.header(object).has(Header::OLD)
    }

    pub(super) fn remember(&mut self, holder: Ref) {
        *self.header_mut(holder) |= Header::REMEMBERED;
        self.remembered.push(holder);
    }

    /// The slots of `object` that hold references, a referent included.
    #[inline]
    pub(super) fn reference_slots(&self, object: Ref) -> impl Iterator<Item = Slot> {
        let shape = self.shape(self.shape_of(object));
        let length = if elements::holds_references(shape) { self.length(object) } else { 0 };
        shape.references.iter().copied().chain((0..length).map(Slot::of_element))
    }
}
