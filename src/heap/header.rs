//! The words that start every object in the arena. They are Tenure's own bookkeeping: what the object takes in the
//! simulated heap comes from its shape.

use super::{ShapeId, Slot};
use crate::timeline::Age;

pub const SERIAL: Slot = Slot(1);
/// Two words: a [`Place`](super::Place).
pub const PLACE: Slot = Slot(2);
pub const FIRST_FIELD: Slot = Slot(4);
pub const LENGTH: Slot = Slot(4);
pub const FIRST_ELEMENT: Slot = Slot(5);

/// The first word: shape, age and flags. It is never zero, which is how the arena tells objects from free words.
#[derive(Clone, Copy)]
pub struct Header(pub u32);

impl Header {
    const AGE_SHIFT: u32 = 16;
    const AGE: u32 = 0xF << Self::AGE_SHIFT;
    const WIDTH_SHIFT: u32 = 30;

    pub const EXISTS: u32 = 1 << 20;
    pub const OLD: u32 = 1 << 21;
    pub const REMEMBERED: u32 = 1 << 22;
    /// Reached by the trace of the current pause.
    pub const VISITED: u32 = 1 << 23;
    /// Reached by concurrent marking, which may span several pauses.
    pub const MARKED: u32 = 1 << 24;
    /// A reference object that has been queued, and from now on holds its referent like any field.
    pub const RETIRED: u32 = 1 << 25;
    /// A primitive array whose elements are in pages that exist only once written.
    pub const PAGED: u32 = 1 << 26;
    /// No object, but a page or a table of pages. Its second word is its length.
    pub const PAGE: u32 = 1 << 27;

    pub fn new(shape: ShapeId, element_width_log: u32) -> Self {
        Self(Self::EXISTS | u32::from(shape.0) | element_width_log << Self::WIDTH_SHIFT)
    }

    #[inline]
    pub fn shape(self) -> ShapeId {
        ShapeId(self.0 as u16)
    }

    #[inline]
    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    /// Whether it is old, and not known to refer to anything young.
    #[inline]
    pub fn has_clean_card(self) -> bool {
        self.0 & (Self::OLD | Self::REMEMBERED) == Self::OLD
    }

    pub fn age(self) -> Age {
        ((self.0 & Self::AGE) >> Self::AGE_SHIFT) as Age
    }

    pub fn with_age(self, age: Age) -> Self {
        Self(self.0 & !Self::AGE | u32::from(age) << Self::AGE_SHIFT)
    }

    /// An element takes 2 to this power of bytes in the arena.
    #[inline]
    pub fn element_width_log(self) -> u32 {
        self.0 >> Self::WIDTH_SHIFT
    }
}
