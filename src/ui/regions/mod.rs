//! The map of a heap's regions. It is one mesh, so tens of thousands of regions cost no more than a plot.

mod details;

pub use details::details;

use super::legend::{self, Legend};
use super::palette;
use crate::text::Text;
use crate::timeline::{Region, RegionMap, Role, Selection, Space};
use crate::tr;
use egui::{Color32, Mesh, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Visuals, WidgetInfo, pos2, vec2};
use strum::VariantArray;

const LARGEST_CELL: f32 = 56.0;
/// Smaller cells get no gap between them.
const GAPS_FROM: f32 = 5.0;

struct Grid {
    corner: Pos2,
    side: f32,
    columns: usize,
}

impl Grid {
    /// The largest squares that fit, in whole points where there is room for that.
    fn fitting(area: Rect, count: usize) -> Self {
        let holds = |side: f32| (area.width() / side).floor() * (area.height() / side).floor() >= count as f32;
        let sides = (3..=LARGEST_CELL as u32)
            .rev()
            .map(|side| side as f32)
            .chain((1..30).rev().map(|tenths| tenths as f32 / 10.0));
        let side = sides.into_iter().find(|&side| holds(side)).unwrap_or(0.1);
        Self { corner: area.min.round(), side, columns: ((area.width() / side) as usize).max(1) }
    }

    fn gap(&self) -> f32 {
        if self.side >= GAPS_FROM { 1.0 } else { 0.0 }
    }

    fn cell(&self, index: usize) -> Rect {
        let corner = self.corner + vec2((index % self.columns) as f32, (index / self.columns) as f32) * self.side;
        Rect::from_min_size(corner, vec2(self.side - self.gap(), self.side - self.gap()))
    }

    fn index_at(&self, place: Pos2) -> Option<usize> {
        let (column, row) = ((place.x - self.corner.x) / self.side, (place.y - self.corner.y) / self.side);
        (column >= 0.0 && row >= 0.0 && (column as usize) < self.columns)
            .then(|| row as usize * self.columns + column as usize)
    }
}

fn colour(role: Role, visuals: &Visuals) -> Color32 {
    let dark = visuals.dark_mode;
    match role {
        Role::Uncommitted => palette::tint(palette::ghost(dark), 0.08, visuals),
        Role::Free => palette::tint(palette::ghost(dark), 0.3, visuals),
        Role::Eden => palette::space(Space::Eden, dark),
        Role::Survivor => palette::space(Space::Survivor, dark),
        Role::Old => palette::space(Space::Old, dark),
        Role::Regular => palette::space_or_heap(None, dark),
        Role::Humongous => palette::humongous(dark),
    }
}

/// From the bottom: what is live, then known garbage, then what is unused. A mark at the top tells its selection.
fn paint_region(mesh: &mut Mesh, cell: Rect, region: &Region, map: &RegionMap, visuals: &Visuals) {
    let full = colour(region.role, visuals);
    let up_to = |bytes: crate::units::Bytes| {
        cell.with_min_y(cell.bottom() - cell.height() * bytes.share_of(map.region_size).min(1.0) as f32)
    };
    if matches!(region.role, Role::Free | Role::Uncommitted) {
        mesh.add_colored_rect(cell, full);
    } else {
        mesh.add_colored_rect(cell, palette::tint(full, 0.15, visuals));
        mesh.add_colored_rect(up_to(region.used), palette::tint(full, 0.5, visuals));
        mesh.add_colored_rect(up_to(region.live.unwrap_or(region.used)), full);
    }
    if let Some(mark) = palette::selection(region.selection, visuals.dark_mode) {
        mesh.add_colored_rect(mark_in(cell, region.selection), mark);
    }
}

/// The three marks differ in shape as well as in colour.
fn mark_in(cell: Rect, selection: Selection) -> Rect {
    let side = cell.height();
    match selection {
        Selection::Chosen => cell.with_max_y(cell.top() + side * 0.4),
        Selection::Candidate => Rect::from_min_size(cell.min, vec2(side, side) * 0.5),
        _ => Rect::from_center_size(cell.center(), vec2(side, side) * 0.3),
    }
}

fn keys(ui: &Ui, area: Rect, map: &RegionMap, text: Text) {
    let (mut legend, visuals) = (Legend::new(ui, area), ui.visuals());
    let count = |test: &dyn Fn(&Region) -> bool| map.regions.iter().filter(|region| test(region)).count();
    for &role in Role::VARIANTS.iter().rev() {
        let (count, help) = (count(&|region| region.role == role), format!("region-role-{}-help", <&str>::from(role)));
        if count > 0 {
            legend.swatch(format!("{} {count}", text.region_role(role)), tr!(text, &help), colour(role, visuals));
        }
    }
    for (selection, id) in [
        (Selection::Chosen, "region-chosen"),
        (Selection::Candidate, "region-candidate"),
        (Selection::Emptied, "region-emptied"),
    ] {
        let count = count(&|region| region.selection == selection);
        if let Some((mark, help)) =
            palette::selection(selection, visuals.dark_mode).zip(text.region_selection(selection)).filter(|_| count > 0)
        {
            legend.key(format!("{} {count}", tr!(text, id)), help, 9.0, |painter, rect| {
                painter.rect_filled(rect, 0, colour(Role::Free, visuals));
                painter.rect_filled(mark_in(rect, selection), 0, mark);
            });
        }
    }
    if let Some(region) = map.regions.iter().find(|region| region.live.is_some_and(|live| live < region.used)) {
        legend.swatch(
            tr!(text, "region-garbage"),
            tr!(text, "region-garbage-help"),
            palette::tint(colour(region.role, visuals), 0.5, visuals),
        );
    }
}

/// `referrers` are outlined too. A click changes `selected`.
pub fn map(ui: &mut Ui, map: &RegionMap, selected: &mut Option<usize>, referrers: &[(usize, u64)], text: Text) {
    let (whole, count) = (ui.available_rect_before_wrap(), map.regions.len());
    let rows = if whole.width() < 600.0 { 2.0 } else { 1.0 };
    let (area, below) = whole.split_top_bottom_at_y(whole.bottom() - rows * legend::HEIGHT);
    let (grid, response) = (Grid::fitting(area, count), ui.allocate_rect(area, Sense::click()));
    let name = tr!(text, "region-map", count = count, size = map.region_size);
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, &name));

    let mut mesh = Mesh::default();
    for (index, region) in map.regions.iter().enumerate() {
        let cell = grid.cell(index);
        let joined = if region.continues && index % grid.columns > 0 { grid.gap() } else { 0.0 };
        paint_region(
            &mut mesh,
            Rect::from_min_max(pos2(cell.left() - joined, cell.top()), cell.max),
            region,
            map,
            ui.visuals(),
        );
    }
    ui.painter().add(mesh);
    let emphasis = palette::emphasis(ui.visuals().dark_mode);
    for (index, width) in referrers.iter().map(|referrer| (referrer.0, 1.0)).chain(selected.map(|index| (index, 2.5))) {
        ui.painter().rect_stroke(grid.cell(index), 0, Stroke::new(width, emphasis), StrokeKind::Middle);
    }
    keys(ui, below, map, text);

    let pointed = response.hover_pos().and_then(|place| grid.index_at(place)).filter(|&index| index < count);
    if response.clicked() {
        *selected = if response.hovered() { pointed.filter(|_| pointed != *selected) } else { Some(0) };
    }
    selected.take_if(|index| *index >= count);
    if let Some(index) = pointed {
        response.on_hover_ui_at_pointer(|ui| details::summary(ui, map, index, text));
    }
}
