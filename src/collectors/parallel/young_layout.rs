//! Where Eden and the survivor spaces lie in the young generation.
//!
//! The survivor space in use cannot move, so the sizes that the policy wants are reached over several collections.

use crate::collectors::generational::Spaces;
use crate::collectors::world::Report;
use crate::heap::Heap;
use crate::jvm::Generations;
use crate::timeline::Goal;
use crate::units::Bytes;

/// Eden starts at 0.
#[derive(Clone)]
pub struct YoungLayout {
    committed: Bytes,
    /// Of S0 and S1.
    starts: [Bytes; 2],
}

impl YoungLayout {
    pub fn new(sizes: Generations) -> Self {
        // The first collection copies into the space next to Eden.
        Self { committed: sizes.young_initial, starts: [sizes.eden + sizes.survivor, sizes.eden] }
    }

    pub fn apply(
        &mut self,
        spaces: &Spaces,
        heap: &mut Heap,
        report: &mut Report,
        eden: (Bytes, Goal),
        survivor: Bytes,
    ) {
        let ((eden, goal), sizes) = (eden, spaces.sizes);
        let (from, to) = if spaces.from < spaces.to { (0, 1) } else { (1, 0) };
        self.commit(spaces, heap, (eden + survivor * 2).max(sizes.young_min).min(sizes.young_max), [from, to]);
        if !heap.area(spaces.eden).is_empty() || !heap.area(spaces.to).is_empty() {
            return;
        }
        let from_start = self.starts[from];
        // At its least size, the generation gives all that is spare to Eden.
        let eden = if eden + survivor * 2 <= sizes.young_min { Bytes::MAX } else { eden };
        let (eden, to_start, to_end) = if from_start < self.starts[to] {
            let from_space = heap.area_mut(spaces.from);
            let to_start = self.committed - survivor;
            if to_start < from_start + from_space.capacity {
                from_space.capacity = from_space.top.align_up(sizes.alignment).max(sizes.alignment);
            }
            (eden.min(from_start), to_start.max(from_start + from_space.capacity), self.committed)
        } else {
            let to_end = (self.committed - survivor).min(from_start);
            let to_start = (to_end - survivor).max(sizes.alignment);
            (eden.min(to_start), to_start, to_end)
        };
        self.starts[to] = to_start;
        spaces.resize(heap, report, spaces.eden, eden, goal);
        spaces.resize(heap, report, spaces.to, to_end - to_start, Goal::HoldSurvivors);
    }

    /// Grows, or shrinks as far as the upper survivor space allows.
    fn commit(&mut self, spaces: &Spaces, heap: &mut Heap, wanted: Bytes, [from, to]: [usize; 2]) {
        let (upper, start) = if self.starts[from] > self.starts[to] {
            (spaces.from, self.starts[from])
        } else {
            (spaces.to, self.starts[to])
        };
        let (upper, alignment) = (heap.area_mut(upper), spaces.sizes.alignment);
        self.committed = wanted.max(start + upper.top.align_up(alignment).max(alignment));
        upper.capacity = upper.capacity.min(self.committed - start);
    }
}
