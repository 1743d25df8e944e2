//! Counting the references to each object, as a collector that never traces would.

use super::header::Header;
use super::{Block, Heap, Ref, SoftPolicy, Step};
use crate::graph::Strength;

pub struct Counts {
    /// The objects whose counts stay above zero once all others are gone.
    pub held: Vec<Ref>,
    /// The count of each of those.
    counts: Vec<u32>,
    pub has_zero: bool,
    /// How many objects and fields were gone through.
    pub work: u64,
}

impl Heap {
    /// An object at zero gives up what it holds, which may bring further counts to zero.
    pub fn count_references(&self, roots: &[Ref], soft: SoftPolicy) -> Counts {
        let mut objects: Vec<_> = self.blocks().filter_map(Block::object).collect();
        objects.sort();
        let index_of = |object: Ref| objects.binary_search(&object).ok();
        let (mut counts, mut work) = (vec![0_u32; objects.len()], objects.len() as u64);
        let fields = objects.iter().flat_map(|&holder| self.counted_targets(holder, soft));
        for target in roots.iter().chain(&self.pending).copied().chain(fields) {
            work += 1;
            index_of(target).into_iter().for_each(|index| counts[index] += 1);
        }
        let mut at_zero: Vec<_> = (0..objects.len()).filter(|&index| counts[index] == 0).collect();
        let has_zero = !at_zero.is_empty();
        while let Some(dead) = at_zero.pop() {
            for index in self.counted_targets(objects[dead], soft).filter_map(index_of) {
                counts[index] -= 1;
                at_zero.extend((counts[index] == 0).then_some(index));
            }
        }
        let (held, counts) = objects.iter().copied().zip(counts).filter(|(_, count)| *count > 0).unzip();
        Counts { held, counts, has_zero, work }
    }

    pub fn observe_counts(&mut self, counts: &Counts) {
        for (&object, &count) in counts.held.iter().zip(&counts.counts) {
            self.observe(object.into(), |_| Step::Counted(count));
        }
    }

    /// A weak, final or phantom reference does not count, and a soft one only until memory runs out.
    fn counted_targets(&self, holder: Ref, soft: SoftPolicy) -> impl Iterator<Item = Ref> {
        let is_uncounted = |strength| strength != Strength::Soft || soft == SoftPolicy::All;
        let skips_referent = self.shape(self.shape_of(holder)).strength.is_some_and(is_uncounted)
            && !self.header(holder).has(Header::RETIRED);
        self.reference_slots(holder).skip(usize::from(skips_referent)).map(move |slot| self.reference(holder, slot))
    }
}
