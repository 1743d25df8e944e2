//! What has been written into direct buffers. A page takes memory only once it is written.

use crate::heap::Ref;
use rustc_hash::FxHashMap;
use std::sync::Arc;

const PAGE: usize = 1024;

type Pages = FxHashMap<usize, Arc<[i8; PAGE]>>;

/// By the cleaner of each buffer.
#[derive(Clone, Default)]
pub struct Contents(FxHashMap<Ref, Arc<Pages>>);

impl Contents {
    pub fn load(&self, cleaner: Ref, index: usize) -> i8 {
        self.0.get(&cleaner).and_then(|pages| pages.get(&(index / PAGE))).map_or(0, |page| page[index % PAGE])
    }

    pub fn store(&mut self, cleaner: Ref, index: usize, value: i8) {
        let pages = Arc::make_mut(self.0.entry(cleaner).or_default());
        Arc::make_mut(pages.entry(index / PAGE).or_insert_with(|| Arc::new([0; PAGE])))[index % PAGE] = value;
    }

    pub fn release(&mut self, cleaner: Ref) {
        self.0.remove(&cleaner);
    }
}
