//! The regions one by one, for people to look at.

use super::{Regions, Run, SpanId};
use crate::heap::{Heap, Place};
use crate::timeline::{Region, RegionDetail, RegionMap, RegionVerdict, Role, Selection};
use crate::units::Bytes;
use std::collections::BTreeMap;
use std::ops::Range;

impl Regions {
    fn stride(&self) -> usize {
        (self.max as usize).div_ceil(RegionMap::MOST)
    }

    /// The cells of the map that show a region of `run`.
    fn cells(&self, run: &Run) -> Range<usize> {
        (run.start as usize).div_ceil(self.stride())..(run.end as usize).div_ceil(self.stride())
    }

    fn fills_down(&self, id: SpanId) -> bool {
        self[id].kind.space.is_young() && self[id].kind.page == 1 && !self.is_large(id)
    }

    /// A span's runs, each with the number of regions that fill before it.
    fn runs_of(&self, id: SpanId) -> impl Iterator<Item = (usize, &Run)> {
        self[id].runs.iter().scan(0, |before, run| Some((std::mem::replace(before, *before + run.len()), run)))
    }

    /// The cells that show a span, each after its place in the order in which the span's regions fill.
    fn members(&self, id: SpanId) -> impl Iterator<Item = (usize, usize)> {
        self.runs_of(id).flat_map(move |(before, run)| {
            self.cells(run).map(move |cell| {
                let offset = cell * self.stride() - run.start as usize;
                (before + if self.fills_down(id) { run.len() - 1 - offset } else { offset }, cell)
            })
        })
    }

    fn cell_of(&self, place: Place) -> Option<usize> {
        let (id, position) = (place.area(), (place.address().get() / self.size.get()) as usize);
        let (before, run) = self.runs_of(id).find(|(before, run)| position < before + run.len())?;
        let offset = if self.fills_down(id) { before + run.len() - 1 - position } else { position - before };
        Some((run.start as usize + offset) / self.stride())
    }

    fn is_large(&self, id: SpanId) -> bool {
        self[id].kind.role == Role::Humongous
    }

    fn used_of_member(&self, heap: &Heap, id: SpanId, position: usize) -> Bytes {
        (self.top(heap, id) - self.bytes(position as u32)).min(self.size)
    }

    pub fn map(&self, heap: &Heap) -> RegionMap {
        let (used, live, continues, selection, verdict) = Default::default();
        let mut regions = vec![
            Region { role: Role::Free, used, live, continues, selection, verdict };
            self.cells(&(0..self.max)).len()
        ];
        for (run, verdict) in &self.emptied {
            for region in &mut regions[self.cells(run)] {
                (region.selection, region.verdict) = (Selection::Emptied, Some(*verdict));
            }
        }
        for id in self.all_spans() {
            let (span, top) = (&self[id], self.top(heap, id));
            let page = if self.is_large(id) { span.regions } else { span.kind.page };
            // Pages that are only lent, and not touched yet, are still free.
            let touched = self.holding(top).next_multiple_of(page) as usize;
            for (position, index) in self.members(id).filter(|member| member.0 < touched) {
                let used = self.used_of_member(heap, id, position);
                regions[index] = Region {
                    role: span.kind.role,
                    used,
                    live: self.live(heap, id).map(|live| used.scaled(live.share_of(top))),
                    continues: position % page as usize >= self.stride(),
                    selection: span.selection,
                    verdict: span.verdict.or(self.is_large(id).then_some(RegionVerdict::Humongous)),
                };
            }
        }
        let free = regions.iter_mut().rev().filter(|region| region.role == Role::Free);
        free.take((self.max - self.committed) as usize / self.stride())
            .for_each(|region| region.role = Role::Uncommitted);
        RegionMap { region_size: self.size, regions, stride: self.stride() }
    }

    /// A large object, or a page of several regions, answers as a whole.
    pub fn detail(&self, heap: &Heap, region: usize) -> RegionDetail {
        let find = |id| Some((id, self.members(id).find(|member| member.1 == region)?.0));
        let Some((id, position)) = self.all_spans().into_iter().find_map(find) else {
            return RegionDetail { contents: Vec::new(), referrers: (!heap.streams).then(Vec::new) };
        };
        let is_whole = self.is_large(id) || self[id].regions == self[id].kind.page;
        let share = if is_whole { 1.0 } else { self.used_of_member(heap, id, position).share_of(self.top(heap, id)) };
        let mut referrers = BTreeMap::<usize, u64>::new();
        heap.each_crossing(|from, to| {
            if let Some(index) = (to == id).then(|| self.cell_of(from)).flatten() {
                *referrers.entry(index).or_default() += 1;
            }
        });
        RegionDetail {
            contents: if share > 0.0 { heap.contents(id, share) } else { Vec::new() },
            referrers: (!heap.streams).then(|| referrers.into_iter().collect()),
        }
    }
}
