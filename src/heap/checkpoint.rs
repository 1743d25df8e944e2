//! Copies of a heap that share whatever did not change between them.

use super::{Block, Heap};
use crate::units::Bytes;
use std::sync::Arc;

const CHUNK: usize = 16 * 1024;

/// A vector in chunks. A chunk that holds only default values takes no memory.
struct Chunks<T> {
    chunks: Vec<Option<Arc<[T]>>>,
    length: usize,
}

impl<T: Copy + Default + PartialEq> Chunks<T> {
    fn new(values: &[T], previous: Option<&Self>) -> Self {
        let is_blank = |chunk: &[T]| chunk.iter().all(|value| *value == T::default());
        let chunks = values.chunks(CHUNK).enumerate().map(|(index, chunk)| {
            let same = previous.and_then(|previous| previous.chunks.get(index)?.clone()).filter(|old| **old == *chunk);
            same.or_else(|| (!is_blank(chunk)).then(|| chunk.into()))
        });
        Self { chunks: chunks.collect(), length: values.len() }
    }

    /// Reuses `values`, since fresh memory costs more than the copy.
    fn thaw(&self, mut values: Vec<T>) -> Vec<T> {
        values.clear();
        values.reserve(self.length);
        for chunk in &self.chunks {
            match chunk {
                Some(chunk) => values.extend_from_slice(chunk),
                None => values.resize((values.len() + CHUNK).min(self.length), T::default()),
            }
        }
        values
    }

    fn size_beside<'a>(&self, others: impl Iterator<Item = &'a Self> + Clone) -> Bytes
    where
        T: 'a,
    {
        let is_shared = |index: usize, chunk| {
            others.clone().filter_map(|other| other.chunks.get(index)?.as_ref()).any(|other| Arc::ptr_eq(other, chunk))
        };
        let chunks = self.chunks.iter().enumerate();
        let own = chunks.filter_map(|(index, chunk)| chunk.as_ref().filter(|&chunk| !is_shared(index, chunk)));
        own.map(|chunk| Bytes::new(size_of_val::<[T]>(chunk) as u64)).sum()
    }
}

pub struct FrozenHeap {
    /// Everything but the two large parts below.
    rest: Heap,
    words: Chunks<u32>,
    blocks: Vec<Chunks<Block>>,
}

impl FrozenHeap {
    pub fn new(heap: &mut Heap, previous: Option<&Self>) -> Self {
        let words = std::mem::take(&mut heap.arena.words);
        let lists: Vec<_> = heap.areas.iter_mut().map(|area| std::mem::take(&mut area.blocks)).collect();
        let earlier = |index| previous.and_then(|previous| previous.blocks.get(index));
        let frozen = Self {
            rest: heap.clone(),
            words: Chunks::new(&words, previous.map(|previous| &previous.words)),
            blocks: lists.iter().enumerate().map(|(index, list)| Chunks::new(list, earlier(index))).collect(),
        };
        heap.arena.words = words;
        for (area, list) in heap.areas.iter_mut().zip(lists) {
            area.blocks = list;
        }
        frozen
    }

    /// `spare` is a heap that is no longer needed, and gives up its memory.
    pub fn thaw(&self, spare: Option<&mut Heap>) -> Heap {
        let mut heap = self.rest.clone();
        heap.arena.words =
            self.words.thaw(spare.map(|spare| std::mem::take(&mut spare.arena.words)).unwrap_or_default());
        for (area, list) in heap.areas.iter_mut().zip(&self.blocks) {
            area.blocks = list.thaw(Vec::new());
        }
        heap
    }

    /// The memory that it takes beyond what it shares with `others`.
    pub fn size_beside<'a>(&self, others: impl Iterator<Item = &'a Self> + Clone) -> Bytes {
        let list = |(index, list): (usize, &Chunks<Block>)| {
            list.size_beside(others.clone().filter_map(move |other| other.blocks.get(index)))
        };
        self.words.size_beside(others.clone().map(|other| &other.words))
            + self.blocks.iter().enumerate().map(list).sum()
    }
}
