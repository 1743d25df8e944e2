//! The states that a replay can start from. They are only a cache: which ones exist never changes a result.

use super::state::{Actors, State};
use crate::heap::{FrozenHeap, Heap};
use crate::units::{Bytes, Time};
use std::sync::Arc;
use std::time::{Duration, Instant};

const BUDGET: Bytes = Bytes::mib(320);
const MOST: usize = 256;
/// Of this computer's time. Right after a pause the heap is smallest, so a checkpoint is taken sooner there.
const SPACING_AFTER_PAUSE: Duration = Duration::from_millis(25);
const SPACING: Duration = Duration::from_millis(70);
const LEAST_SPACING: Duration = Duration::from_millis(3);

pub struct Checkpoint {
    heap: FrozenHeap,
    actors: Actors,
    pub at: Time,
    pub allocations: u32,
    /// How long the recording took to get here.
    effort: Duration,
}

impl Checkpoint {
    pub fn restore(&self, spare: Option<&mut Heap>) -> State {
        State { heap: self.heap.thaw(spare), actors: self.actors.clone() }
    }
}

#[derive(Clone)]
pub struct Checkpoints {
    /// In order, and never empty.
    all: Vec<Arc<Checkpoint>>,
    size: Bytes,
    resumed: Instant,
    /// Taking a large checkpoint is slow, and must stay a small part of the recording.
    last_cost: Duration,
}

impl Checkpoints {
    pub fn new(state: &mut State) -> Self {
        let mut checkpoints =
            Self { all: Vec::new(), size: Bytes::ZERO, resumed: Instant::now(), last_cost: Duration::ZERO };
        checkpoints.take(state);
        checkpoints
    }

    /// The last one that `is_early_enough`, or else the start.
    pub fn latest(&self, is_early_enough: impl Fn(&Checkpoint) -> bool) -> &Checkpoint {
        &self.all[self.all.partition_point(|checkpoint| is_early_enough(checkpoint)).saturating_sub(1)]
    }

    pub fn offer(&mut self, state: &mut State, is_after_pause: bool) {
        let spacing = if is_after_pause { SPACING_AFTER_PAUSE } else { SPACING.max(self.last_cost * 2) };
        // A small heap can afford them more often, and a seek is then a small part even of a short run.
        let effort = self.all.last().map_or(Duration::ZERO, |last| last.effort);
        let spacing = spacing.min((self.last_cost * 20).max(effort / 32).max(LEAST_SPACING));
        if self.resumed.elapsed() >= spacing.max(self.last_cost) {
            self.take(state);
            self.thin();
        }
    }

    fn take(&mut self, state: &mut State) {
        let (started, previous) = (Instant::now(), self.all.last());
        let checkpoint = Checkpoint {
            heap: FrozenHeap::new(&mut state.heap, previous.map(|previous| &previous.heap)),
            actors: state.actors.clone(),
            at: state.now(),
            allocations: state.heap.allocations(),
            effort: previous.map_or(Duration::ZERO, |previous| previous.effort + self.resumed.elapsed()),
        };
        self.all.push(Arc::new(checkpoint));
        self.size += self.own_size(self.all.len() - 1);
        (self.resumed, self.last_cost) = (Instant::now(), started.elapsed());
    }

    /// What dropping one frees. Reference counts cannot tell, since copies of a run under way hold checkpoints too.
    fn own_size(&self, index: usize) -> Bytes {
        let neighbours = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|index| self.all.get(index));
        self.all[index].heap.size_beside(neighbours.map(|neighbour| &neighbour.heap))
    }

    /// Drops those that free the most memory for the shortest longer replay.
    fn thin(&mut self) {
        while self.size > BUDGET || self.all.len() > MOST {
            let relief = |index: &usize| {
                let gap = self.all.get(index + 1).unwrap_or(&self.all[*index]).effort - self.all[index - 1].effort;
                (self.own_size(*index) + Bytes::mib(1)).as_f64() / gap.as_secs_f64().powi(2)
            };
            let candidates = (1..self.all.len().max(3) - 1).filter(|&index| index < self.all.len());
            let Some((index, _)) = candidates.map(|index| (index, relief(&index))).max_by(|a, b| a.1.total_cmp(&b.1))
            else {
                return;
            };
            self.size -= self.own_size(index);
            self.all.remove(index);
        }
    }
}
