//! The part of a trace that asks the curves what is alive of cohorts.

use super::cohort::CohortId;
use super::journal::Cue;
use super::observer::Visit;
use super::{AreaId, Block, Heap, Marking};
use crate::units::Time;
use std::cmp::Reverse;

impl Marking {
    /// Reaches the cohorts of `areas` that have live objects at `now`, in the order in which they are copied.
    pub fn reach_cohorts(
        &mut self,
        heap: &mut Heap,
        areas: &[AreaId],
        now: Time,
        visit: &mut impl FnMut(&mut Heap, Block),
    ) {
        let mut living = Vec::with_capacity(32);
        self.judge_cohorts(heap, areas, now, |heap, id| {
            let cohort = &heap.cohorts[id];
            living.push(((heap.cohorts.rank_of(cohort.site), Reverse(cohort.born.end)), id));
        });
        living.sort_by_key(|&(order, _)| order);
        living.into_iter().for_each(|(_, id)| heap.reach_cohort(id, self.mark, visit));
    }

    /// The same in the order in which they lie, for a trace that moves nothing.
    pub fn mark_cohorts(
        &mut self,
        heap: &mut Heap,
        areas: &[AreaId],
        now: Time,
        visit: &mut impl FnMut(&mut Heap, Block),
    ) {
        let mark = self.mark;
        self.judge_cohorts(heap, areas, now, |heap, id| heap.reach_cohort(id, mark, visit));
    }

    /// Shows `living` those that this trace has not reached yet.
    fn judge_cohorts(
        &mut self,
        heap: &mut Heap,
        areas: &[AreaId],
        now: Time,
        mut living: impl FnMut(&mut Heap, CohortId),
    ) {
        heap.cue(Cue::Cohorts);
        for &area in areas {
            for index in 0..heap.area(area).blocks.len() {
                let id = heap.area(area).blocks[index].cohort();
                if let Some(id) = id.filter(|&id| heap.cohorts[id].flags & self.mark == 0) {
                    self.cleared_soft += heap.cohorts.judge(id, now, self.soft);
                    if !heap.cohorts[id].live.is_zero() {
                        living(heap, id);
                    }
                }
            }
        }
    }
}

impl Heap {
    fn reach_cohort(&mut self, id: CohortId, mark: u32, visit: &mut impl FnMut(&mut Heap, Block)) {
        self.cohorts[id].flags |= mark;
        self.observe_visit(id.into(), mark, Visit::Reached);
        visit(self, id.into());
    }
}
