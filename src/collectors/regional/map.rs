//! The regions one by one, for people to look at.

use super::{Regions, SpanId};
use crate::heap::Heap;
use crate::timeline::{Region, RegionDetail, RegionMap, RegionVerdict, Role, Selection};
use crate::units::Bytes;
use std::collections::BTreeMap;

impl Regions {
    /// A span's regions, in the order in which they fill.
    fn members(&self, id: SpanId) -> impl Iterator<Item = usize> {
        let fills_down = self[id].kind.space.is_young() && self[id].kind.page == 1 && !self.is_large(id);
        let ordered = move |run: &super::Run| {
            let (start, end) = (run.start, run.end);
            (start..end).map(move |index| if fills_down { start + end - 1 - index } else { index } as usize)
        };
        self[id].runs.iter().flat_map(ordered)
    }

    fn is_large(&self, id: SpanId) -> bool {
        self[id].kind.role == Role::Humongous
    }

    fn used_of_member(&self, heap: &Heap, id: SpanId, position: usize) -> Bytes {
        (self.top(heap, id) - self.bytes(position as u32)).min(self.size)
    }

    pub fn map(&self, heap: &Heap) -> RegionMap {
        let (used, live, continues, selection, verdict) = Default::default();
        let mut regions =
            vec![Region { role: Role::Free, used, live, continues, selection, verdict }; self.max as usize];
        for (run, verdict) in &self.emptied {
            for region in &mut regions[run.start as usize..run.end as usize] {
                (region.selection, region.verdict) = (Selection::Emptied, Some(*verdict));
            }
        }
        for id in self.all_spans() {
            let (span, top) = (&self[id], self.top(heap, id));
            let page = if self.is_large(id) { span.regions } else { span.kind.page };
            // Pages that are only lent, and not touched yet, are still free.
            let touched = self.holding(top).next_multiple_of(page) as usize;
            for (position, index) in self.members(id).enumerate().take(touched) {
                let used = self.used_of_member(heap, id, position);
                regions[index] = Region {
                    role: span.kind.role,
                    used,
                    live: self.live(heap, id).map(|live| used.scaled(live.share_of(top))),
                    continues: !(position as u32).is_multiple_of(page),
                    selection: span.selection,
                    verdict: span.verdict.or(self.is_large(id).then_some(RegionVerdict::Humongous)),
                };
            }
        }
        let free = regions.iter_mut().rev().filter(|region| region.role == Role::Free);
        free.take((self.max - self.committed) as usize).for_each(|region| region.role = Role::Uncommitted);
        RegionMap { region_size: self.size, regions }
    }

    /// A large object, or a page of several regions, answers as a whole.
    pub fn detail(&self, heap: &Heap, region: usize) -> RegionDetail {
        let find = |id| Some((id, self.members(id).position(|member| member == region)?));
        let Some((id, position)) = self.all_spans().into_iter().find_map(find) else {
            return RegionDetail { contents: Vec::new(), referrers: (!heap.streams).then(Vec::new) };
        };
        let is_whole = self.is_large(id) || self[id].regions == self[id].kind.page;
        let share = if is_whole { 1.0 } else { self.used_of_member(heap, id, position).share_of(self.top(heap, id)) };
        let mut referrers = BTreeMap::<usize, u64>::new();
        heap.each_crossing(|from, to| {
            let position = (from.address().get() / self.size.get()) as usize;
            if let Some(index) = (to == id).then(|| self.members(from.area()).nth(position)).flatten() {
                *referrers.entry(index).or_default() += 1;
            }
        });
        RegionDetail {
            contents: if share > 0.0 { heap.contents(id, share) } else { Vec::new() },
            referrers: (!heap.streams).then(|| referrers.into_iter().collect()),
        }
    }
}
