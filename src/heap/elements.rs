//! The elements of arrays. Callers check bounds.
//!
//! GC demos make huge primitive arrays and never touch them, so such an array gets host memory a page at a time, when
//! it is first written.

use super::header::{FIRST_ELEMENT, Header};
use super::{Heap, Ref, Shape, Slot};
use crate::jvm::FieldType;

const INLINE_WORDS: usize = 32;
const PAGE_WORDS: usize = 1024;
/// A page starts with its header and its length.
const PAGE_HEAD: usize = 2;

#[inline]
fn data_words(header: Header, length: u32) -> usize {
    ((length as usize) << header.element_width_log()).div_ceil(4)
}

/// How many words follow the length. A paged array has one, for its table of pages.
#[inline]
pub fn stored_words(header: Header, length: u32) -> usize {
    if header.has(Header::PAGED) { 1 } else { data_words(header, length) }
}

#[inline]
pub fn holds_references(shape: &Shape) -> bool {
    shape.element == Some(FieldType::Reference)
}

#[inline]
pub fn array_header(shape: &Shape, length: u32) -> Header {
    let is_paged = !holds_references(shape) && data_words(shape.header, length) > INLINE_WORDS;
    Header(shape.header.0 | (u32::from(is_paged) * Header::PAGED))
}

impl Slot {
    /// In an array of references.
    #[inline]
    pub fn of_element(index: u32) -> Self {
        Self(FIRST_ELEMENT.0 + index)
    }
}

impl Heap {
    #[inline]
    pub fn reference_at(&self, array: Ref, index: u32) -> Ref {
        self.reference(array, Slot::of_element(index))
    }

    #[inline]
    pub fn set_reference_at(&mut self, array: Ref, index: u32, value: Ref) {
        self.set_reference(array, Slot::of_element(index), value);
    }

    /// The bits of a primitive element, extended with zeros.
    #[inline(always)]
    pub fn element(&self, array: Ref, index: u32) -> u64 {
        let header = self.header(array);
        let byte = (index as usize) << header.element_width_log();
        let Some(at) = self.find_word(array, header, byte / 4) else { return 0 };
        let word = self.arena.words[at];
        match header.element_width_log() {
            0 => u64::from((word >> (byte % 4 * 8)) as u8),
            1 => u64::from((word >> (byte % 4 * 8)) as u16),
            2 => u64::from(word),
            _ => u64::from(word) | u64::from(self.arena.words[at + 1]) << 32,
        }
    }

    #[inline(always)]
    pub fn set_element(&mut self, array: Ref, index: u32, bits: u64) {
        self.set_element_of(array, self.header(array), index, bits);
    }

    #[inline]
    pub fn set_elements(&mut self, array: Ref, start: u32, values: impl Iterator<Item = u64>) {
        let header = self.header(array);
        values.zip(start..).for_each(|(bits, index)| self.set_element_of(array, header, index, bits));
    }

    #[inline(always)]
    fn set_element_of(&mut self, array: Ref, header: Header, index: u32, bits: u64) {
        let byte = (index as usize) << header.element_width_log();
        let existing = self.find_word(array, header, byte / 4);
        let Some(at) = existing.or_else(|| (bits != 0).then(|| self.add_page(array, byte / 4))?) else { return };
        let words = &mut self.arena.words;
        match header.element_width_log() {
            2 => words[at] = bits as u32,
            3 => words[at..at + 2].copy_from_slice(&[bits as u32, (bits >> 32) as u32]),
            width_log => {
                let (mask, shift) = ((1 << (8 << width_log)) - 1, byte % 4 * 8);
                words[at] = words[at] & !(mask << shift) | (bits as u32 & mask) << shift;
            }
        }
    }

    /// `System.arraycopy` between arrays of one element type. The ranges may overlap.
    pub fn copy_elements(&mut self, from: Ref, from_index: u32, to: Ref, to_index: u32, count: u32) {
        if self.is_untouched(from) && self.is_untouched(to) {
            return;
        }
        let references = holds_references(self.shape(self.shape_of(from)));
        if references && !self.watches(to) {
            let [from, to] = [from.at(Slot::of_element(from_index)), to.at(Slot::of_element(to_index))];
            return self.arena.words.copy_within(from..from + count as usize, to);
        }
        let backwards = from == to && from_index < to_index;
        for step in 0..count {
            let offset = if backwards { count - 1 - step } else { step };
            if references {
                self.set_reference_at(to, to_index + offset, self.reference_at(from, from_index + offset));
            } else {
                self.set_element(to, to_index + offset, self.element(from, from_index + offset));
            }
        }
    }

    fn is_untouched(&self, array: Ref) -> bool {
        self.header(array).has(Header::PAGED) && self.word(array, FIRST_ELEMENT) == 0
    }

    #[inline]
    fn find_word(&self, array: Ref, header: Header, word: usize) -> Option<usize> {
        if !header.has(Header::PAGED) {
            return Some(array.at(FIRST_ELEMENT) + word);
        }
        let table = self.page_at(array.at(FIRST_ELEMENT))?;
        Some(self.page_at(table + word / PAGE_WORDS)? + word % PAGE_WORDS)
    }

    /// The contents of the page that the word at `link` names.
    #[inline]
    fn page_at(&self, link: usize) -> Option<usize> {
        Some(self.arena.words[link] as usize).filter(|&start| start != 0).map(|start| start + PAGE_HEAD)
    }

    #[cold]
    fn add_page(&mut self, array: Ref, word: usize) -> Option<usize> {
        let words = data_words(self.header(array), self.length(array));
        let table = self.page_or_new(array.at(FIRST_ELEMENT), words.div_ceil(PAGE_WORDS))?;
        Some(self.page_or_new(table + word / PAGE_WORDS, words.min(PAGE_WORDS))? + word % PAGE_WORDS)
    }

    fn page_or_new(&mut self, link: usize, words: usize) -> Option<usize> {
        if self.arena.words[link] == 0 {
            let start = self.arena.claim(PAGE_HEAD + words, &self.shapes)?;
            self.arena.words[start..][..PAGE_HEAD].copy_from_slice(&[Header::PAGE, (PAGE_HEAD + words) as u32]);
            self.arena.words[link] = start as u32;
        }
        self.page_at(link)
    }

    pub(super) fn release_pages(&mut self, array: Ref) {
        let Some(table) = self.page_at(array.at(FIRST_ELEMENT)) else { return };
        let pages = self.arena.words[table - 1] as usize - PAGE_HEAD;
        for link in (table..table + pages).chain([array.at(FIRST_ELEMENT)]) {
            if let Some(page) = self.page_at(link) {
                self.arena.release(page - PAGE_HEAD, self.arena.words[page - 1] as usize);
            }
        }
    }
}
