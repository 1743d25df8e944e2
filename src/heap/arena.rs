//! The host memory that holds objects.
//!
//! Objects never move here, whatever the simulated collector does, so a [`Ref`](super::Ref) is just an offset. Free
//! words are zero: new objects need no clearing, there is no free list, and a checkpoint can skip what is unused.

use super::elements::stored_words;
use super::header::{Header, LENGTH};
use super::shape::Shape;
use super::{Heap, Ref};

const LIMIT: usize = (Heap::HOST_LIMIT.get() / 4) as usize;
/// How many free words are claimed at a time.
const STRETCH: usize = 4096;

#[derive(Clone, Default)]
pub struct Arena {
    pub words: Vec<u32>,
    /// The words from `cursor` up to `limit` are known to be free.
    cursor: usize,
    limit: usize,
    in_use: usize,
    /// `in_use` at the start of this lap, less what has been freed since. It may wrap below zero.
    lap_base: usize,
    exhausted: bool,
}

/// How many words the object at the start of `words` takes.
#[inline(always)]
pub fn extent(words: &[u32], shapes: &[Shape]) -> usize {
    let header = Header(words[0]);
    if header.has(Header::PAGE) {
        return words[1] as usize;
    }
    let shape = &shapes[usize::from(header.shape().0)];
    shape.words + if shape.element.is_some() { stored_words(header, words[LENGTH.0 as usize]) } else { 0 }
}

impl Arena {
    pub fn new() -> Self {
        // Offset 0 is null, so it is taken by an empty page.
        Self { words: vec![Header::PAGE, 2], cursor: 2, limit: 2, ..Self::default() }
    }

    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// Where `count` zeroed words start, if that takes no search.
    #[inline]
    pub fn at_hand(&self, count: usize) -> Option<usize> {
        (self.cursor + count <= self.limit).then_some(self.cursor)
    }

    /// Takes words that are at hand. The caller must write a header into the first.
    #[inline]
    pub fn take(&mut self, count: usize) {
        self.cursor += count;
        self.in_use += count;
    }

    /// Finds and takes `count` zeroed words.
    pub fn claim(&mut self, count: usize, shapes: &[Shape]) -> Option<usize> {
        let start = self.at_hand(count).or_else(|| self.find_room(count, shapes).then_some(self.cursor))?;
        self.take(count);
        Some(start)
    }

    /// Frees the first of `objects` for as long as their headers have none of the flags `kept`, and tells how many.
    /// They mostly lie side by side, and are then cleared as one.
    pub fn release_while(&mut self, objects: impl Iterator<Item = Ref>, kept: u32, shapes: &[Shape]) -> usize {
        let (mut run, mut count) = (0..0, 0);
        for start in objects.map(|object| object.to_bits() as usize) {
            if Header(self.words[start]).has(kept) {
                break;
            }
            if start != run.end || run.len() >= STRETCH {
                self.release(run.start, run.len());
                run.start = start;
            }
            run.end = start + extent(&self.words[start..], shapes);
            count += 1;
        }
        self.release(run.start, run.len());
        count
    }

    pub fn release(&mut self, start: usize, count: usize) {
        self.words[start..start + count].fill(0);
        self.in_use -= count;
        self.lap_base = self.lap_base.wrapping_sub(count);
    }

    #[cold]
    fn find_room(&mut self, count: usize, shapes: &[Shape]) -> bool {
        let wanted = count.max(STRETCH);
        loop {
            let ahead = &self.words[self.cursor..];
            let free = leading_zeros(&ahead[..wanted.min(ahead.len())]);
            if free >= count {
                self.limit = self.cursor + free;
                return true;
            }
            if free < ahead.len() {
                self.cursor += free + extent(&ahead[free..], shapes);
            } else if self.is_worth_another_lap() {
                (self.cursor, self.lap_base) = (0, self.in_use);
            } else if self.cursor + wanted <= LIMIT {
                self.words.resize(self.cursor + wanted, 0);
            } else {
                (self.limit, self.exhausted) = (self.cursor, true);
                return false;
            }
        }
    }

    /// A lap steps over every object, so it must find much room, and the last one must have paid for itself.
    fn is_worth_another_lap(&self) -> bool {
        let claimed_this_lap = self.in_use.wrapping_sub(self.lap_base);
        self.in_use < self.words.len() / 2 && claimed_this_lap > self.words.len() / 4
    }
}

fn leading_zeros(words: &[u32]) -> usize {
    const LANES: usize = 16;
    if words.first() != Some(&0) {
        return 0;
    }
    let is_clear = |lanes: &&[u32]| lanes.iter().fold(0, |all, word| all | word) == 0;
    let clear = words.chunks_exact(LANES).take_while(is_clear).count() * LANES;
    clear + words[clear..].iter().take_while(|&&word| word == 0).count()
}
