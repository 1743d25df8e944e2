//! Buffers that are only lent: what is not used of them goes back, and never counts as used.

use super::{AreaId, Heap, WORD};
use crate::units::Bytes;

impl Heap {
    /// Opens a buffer of `size` bytes, or all that is free, at the top of an area. It must hold at least `least`.
    pub fn lend(&mut self, area: AreaId, least: Bytes, size: Bytes) -> bool {
        self.return_buffer();
        let size = size.min(self.area(area).free()).align_down(WORD);
        let start = (size >= least).then(|| self.bump(area, size)).flatten();
        start.map(|start| self.open_buffer(start, size)).is_some()
    }

    /// The unused part of the buffer, if it lies at the top of this area.
    pub fn lent_in(&self, area: AreaId) -> Bytes {
        let end = self.buffer.next.after(self.buffer_free());
        if end.area() == area && end.address() == self.area(area).top { self.buffer_free() } else { Bytes::ZERO }
    }

    /// Takes back what is lent of an area beyond the address `end`.
    pub fn shorten_loan(&mut self, area: AreaId, end: Bytes) {
        let lent = self.lent_in(area);
        if !lent.is_zero() && self.area(area).top > end {
            self.lend(area, Bytes::ZERO, end - (self.area(area).top - lent));
        }
    }

    /// Opens a whole hole as a buffer, if there is one for objects of `size`. Its rest is lost until the next sweep.
    pub fn lend_hole(&mut self, area: AreaId, size: Bytes) -> bool {
        let Some(room) = self.hole_for(area, size) else { return false };
        self.return_buffer();
        self.take_from_hole(area, size, room).map(|start| self.open_buffer(start, room)).is_some()
    }

    pub fn return_buffer(&mut self) {
        if !self.buffer_free().is_zero() {
            let area = self.buffer.next.area();
            self.area_mut(area).top = self.area(area).top - self.lent_in(area);
            self.close_buffer();
        }
    }

    /// Turns room that was set aside for one object of `size` into a buffer.
    pub fn buffer_from_grant(&mut self, size: Bytes) {
        if let Some(place) = self.grant.take() {
            self.open_buffer(place, size);
        }
    }
}
