//! The legend of the map, with the number of regions of each kind.

use super::{colour, mark_in};
use crate::jvm::Collector;
use crate::text::Text;
use crate::timeline::{RegionMap, Role, Selection};
use crate::tr;
use crate::ui::legend::Legend;
use crate::ui::palette;
use egui::{Rect, Ui};
use strum::VariantArray;

const MARKS: [(Selection, &str); 3] = [
    (Selection::Chosen, "region-chosen"),
    (Selection::Candidate, "region-candidate"),
    (Selection::Emptied, "region-emptied"),
];

/// There may be millions of regions, so a worker counts them.
pub struct Key {
    /// It decides what a role is called.
    pub(super) collector: Collector,
    roles: [usize; Role::VARIANTS.len()],
    marked: [usize; MARKS.len()],
    /// That of the first region with known garbage.
    with_garbage: Option<Role>,
}

impl Key {
    pub fn of(map: &RegionMap, collector: Collector) -> Self {
        let mut key = Self { collector, roles: Default::default(), marked: Default::default(), with_garbage: None };
        for region in &map.regions {
            key.roles[region.role as usize] += map.stride;
            for (count, (selection, _)) in key.marked.iter_mut().zip(MARKS) {
                *count += usize::from(region.selection == selection) * map.stride;
            }
            let has_garbage = region.live.is_some_and(|live| live < region.used);
            key.with_garbage = key.with_garbage.or(has_garbage.then_some(region.role));
        }
        key
    }

    pub(super) fn show(&self, ui: &Ui, area: Rect, text: Text) {
        let (mut legend, visuals) = (Legend::new(ui, area), ui.visuals());
        for (&role, count) in Role::VARIANTS.iter().zip(self.roles).rev().filter(|&(_, count)| count > 0) {
            let name = format!("{} {count}", text.region_role(role, self.collector));
            legend.swatch(name, text.region_role_help(role, self.collector), colour(role, visuals));
        }
        for ((selection, id), count) in MARKS.into_iter().zip(self.marked).filter(|&(_, count)| count > 0) {
            let mark = palette::selection(selection, visuals.dark_mode);
            let Some((mark, help)) = mark.zip(text.region_selection(selection)) else { continue };
            legend.key(format!("{} {count}", tr!(text, id)), help, 9.0, |painter, rect| {
                painter.rect_filled(rect, 0, colour(Role::Free, visuals));
                painter.rect_filled(mark_in(rect, selection), 0, mark);
            });
        }
        if let Some(role) = self.with_garbage {
            let pale = palette::tint(colour(role, visuals), 0.5, visuals);
            legend.swatch(tr!(text, "region-garbage"), tr!(text, "region-garbage-help"), pale);
        }
    }
}
