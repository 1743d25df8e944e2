//! The map of a heap's regions. It is one mesh, whose size follows the pixels and not the regions.

mod details;
mod grid;
mod key;

pub use details::details;
pub use key::Key;

use super::focus::{self, Keys};
use super::legend;
use super::palette;
use crate::text::Text;
use crate::timeline::{Region, RegionMap, Role, Selection, Space};
use crate::tr;
use egui::{Color32, Mesh, Rect, Sense, Stroke, StrokeKind, Ui, Visuals};
use grid::Grid;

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
    match selection {
        Selection::Chosen => cell.with_max_y(cell.top() + cell.height() * 0.4),
        Selection::Candidate => Rect::from_min_size(cell.min, cell.size() * 0.5),
        _ => Rect::from_center_size(cell.center(), cell.size() * 0.3),
    }
}

/// Where there are no gaps to tell them apart, neighbours that look alike are painted as one.
fn mesh(map: &RegionMap, grid: &Grid, visuals: &Visuals) -> Mesh {
    let (mut mesh, stride) = (Mesh::default(), grid.stride());
    let look = |region: &Region| (region.role, region.used, region.live, region.selection);
    for (row, regions) in map.regions.chunks(grid.columns).enumerate().step_by(stride) {
        let mut column = 0;
        while let Some(region) = regions.get(column) {
            let later = regions[column..].iter().step_by(stride).skip(1);
            let alike = later.take_while(|other| grid.gap() == 0.0 && look(other) == look(region)).count();
            let width = ((1 + alike) * stride).min(regions.len() - column);
            let cell = grid.cells(row * grid.columns + column, width, stride);
            let joined = if region.continues && column > 0 { grid.gap() } else { 0.0 };
            paint_region(&mut mesh, cell.with_min_x(cell.left() - joined), region, map, visuals);
            column += width;
        }
    }
    mesh
}

/// `referrers` are outlined too. A click or an arrow key changes `selected`.
pub fn map(
    ui: &mut Ui,
    (map, key): (&RegionMap, &Key),
    selected: &mut Option<usize>,
    referrers: &[(usize, u64)],
    text: Text,
) {
    let (whole, count) = (ui.available_rect_before_wrap(), map.regions.len());
    let rows = if whole.width() < 600.0 { 2.0 } else { 1.0 };
    let (area, below) = whole.split_top_bottom_at_y(whole.bottom() - rows * legend::HEIGHT);
    let (grid, response) = (Grid::fitting(area, count), ui.allocate_rect(area, Sense::click()));
    let pointed = response.hover_pos().and_then(|place| grid.index_at(place)).filter(|&index| index < count);
    let keys = Keys::of(&response);
    if keys.right != 0 || keys.down != 0 {
        let moved = |index: usize| index.checked_add_signed(keys.right + keys.down * grid.columns as isize);
        *selected = selected.map_or(Some(0), moved).filter(|&index| index < count).or(*selected);
    } else if response.clicked() {
        *selected = if response.hovered() { pointed.filter(|_| pointed != *selected) } else { selected.xor(Some(0)) };
    }
    selected.take_if(|index| *index >= count);
    let name = tr!(text, "region-map", count = count * map.stride, size = map.region_size);
    let title = |index: usize| text.region_title(index * map.stride, &map.regions[index], key.collector);
    focus::describe(&response, egui::Role::Image, &name, || selected.map(title).unwrap_or_default());

    ui.painter().add(mesh(map, &grid, ui.visuals()));
    let emphasis = palette::emphasis(ui.visuals().dark_mode);
    for (index, width) in referrers.iter().map(|referrer| (referrer.0, 1.0)).chain(selected.map(|index| (index, 2.5))) {
        ui.painter().rect_stroke(grid.cell(index), 0, Stroke::new(width, emphasis), StrokeKind::Middle);
    }
    key.show(ui, below, text);
    if let Some(index) = pointed {
        response.on_hover_ui_at_pointer(|ui| details::summary(ui, (map, key), index, text));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Bytes;
    use egui::{Pos2, vec2};

    #[test]
    fn a_million_regions_that_all_differ_fit_the_map_and_cost_no_more_than_its_pixels() {
        let (continues, selection, verdict) = Default::default();
        let region =
            |used| Region { role: Role::Old, used: Bytes::new(used), live: None, continues, selection, verdict };
        let map = RegionMap { region_size: Bytes::mib(1), regions: (0..1 << 20).map(region).collect(), stride: 1 };
        let area = Rect::from_min_size(Pos2::ZERO, vec2(100.0, 50.0));
        let mesh = mesh(&map, &Grid::fitting(area, map.regions.len()), &Visuals::dark());
        assert!(area.expand(2.0).contains_rect(mesh.calc_bounds()) && mesh.calc_bounds().area() > 0.85 * area.area());
        // Three rectangles to a region.
        assert!(mesh.vertices.len() <= 12 * area.area() as usize);
    }
}
