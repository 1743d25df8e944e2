//! The dominator tree as nested tiles, each as large as what it retains.

use super::answers::{Answers, Entry, Listed};
use super::{Look, working};
use crate::graph::{Branch, NodeId};
use crate::tr;
use crate::ui::legend::SMALL;
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::ui::widgets::one_line;
use egui::{Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use std::cmp::Reverse;
use std::sync::Arc;

const DEEPEST: usize = 8;
const TITLE: f32 = 16.0;
/// A smaller tile shows nothing inside it.
const ROOM_TO_NEST: Vec2 = vec2(60.0, 44.0);
/// A group whose largest member has less than this share of it is a crowd of specks, and stays one tile.
const LEAST_NESTED_SHARE: f64 = 0.02;
const MOST_CRUMBS: usize = 5;

/// An entry among its siblings.
type Crumb = (Arc<[Entry]>, usize);

#[derive(Default)]
pub struct Treemap {
    /// From the top down to the tile that fills the view.
    zoom: Vec<Crumb>,
}

struct Tiling<'a> {
    ui: &'a Ui,
    answers: &'a mut Answers,
    look: Look<'a>,
    /// Down to the tile in hand.
    way: Vec<Crumb>,
    clicked: Option<Vec<Crumb>>,
}

impl Treemap {
    /// Gives the object that was clicked.
    pub fn show(&mut self, ui: &mut Ui, answers: &mut Answers, look: Look) -> Option<NodeId> {
        ui.horizontal(|ui| self.crumbs(ui, look));
        let top = self.zoom.last().map_or(Branch::Top, |(entries, index)| entries[*index].row.branch);
        let Some(entries) = answers.entries(Listed::Under(top, true)) else { return working(ui, look.text) };
        let (_, area) = ui.allocate_space(ui.available_size().max(Vec2::ZERO));
        let mut tiling = Tiling { ui, answers, look, way: Vec::new(), clicked: None };
        tiling.fill(area, &entries, 0.0, None);
        let mut way = tiling.clicked?;
        let object = way.last().and_then(|(entries, index)| entries[*index].object);
        way.retain(|(entries, index)| entries[*index].row.has_rows);
        self.zoom.extend(way);
        ui.request_repaint();
        object
    }

    fn crumbs(&mut self, ui: &mut Ui, Look { snapshot, text, .. }: Look) {
        let depth = self.zoom.len();
        let mut chosen = ui.selectable_label(depth == 0, tr!(text, "dump-view-whole-heap")).clicked().then_some(0);
        for ((entries, index), level) in self.zoom.iter().zip(1..).skip(depth.saturating_sub(MOST_CRUMBS)) {
            ui.weak("›");
            if ui.selectable_label(level == depth, entries[*index].name(snapshot, text)).clicked() {
                chosen = Some(level);
            }
        }
        if depth == 0 {
            ui.weak(tr!(text, "dump-view-treemap-help"));
        }
        self.zoom.truncate(chosen.unwrap_or(depth));
    }
}

impl Tiling<'_> {
    /// `own` is the size of the parent itself, for which room is left.
    fn fill(&mut self, area: Rect, entries: &Arc<[Entry]>, own: f32, hue: Option<usize>) {
        let mut order: Vec<_> = (0..entries.len()).filter(|&index| !entries[index].row.retained.is_zero()).collect();
        order.sort_by_key(|&index| Reverse(entries[index].row.retained));
        let weights = order.iter().map(|&index| entries[index].row.retained.as_f64() as f32);
        let weights: Vec<_> = weights.chain((own > 0.0).then_some(own)).collect();
        for (index, rect) in order.into_iter().zip(squarify(&weights, area)) {
            if rect.size().min_elem() >= 1.5 {
                self.way.push((entries.clone(), index));
                self.tile(rect.shrink(0.5), &entries[index], hue.unwrap_or(index));
                self.way.pop();
            }
        }
    }

    fn tile(&mut self, rect: Rect, entry: &Entry, hue: usize) {
        let (ui, Look { snapshot, text, .. }, row, depth) = (self.ui, self.look, entry.row, self.way.len());
        let title = || format!("{} · {}", entry.name(snapshot, text), row.retained);
        let place: Vec<_> = self.way.iter().map(|(_, index)| index).collect();
        let response = ui.interact(rect, ui.make_persistent_id(("tile", place)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title()));
        let (dark, is_odds) = (ui.visuals().dark_mode, matches!(row.branch, Branch::Rest | Branch::Folded));
        let colour = if is_odds { palette::ghost(dark) } else { palette::run(hue, dark) };
        let wash = 0.14 + 0.045 * depth as f32 + if response.hovered() { 0.08 } else { 0.0 };
        let [fill, edge] = [wash, 0.7].map(|amount| palette::tint(colour, amount, ui.visuals()));
        ui.painter().rect(rect, 2, fill, (1.0, edge), StrokeKind::Inside);
        if rect.width() > 36.0 && rect.height() > TITLE {
            let words = format!("{}  {}", title(), entry.note(text));
            one_line(ui, rect.shrink2(vec2(4.0, 2.0)), words, SMALL, colors(ui).strong);
        }
        if self.look.is_selected(entry.object) || response.has_focus() {
            ui.painter().rect_stroke(rect, 2, (2.0, palette::emphasis(dark)), StrokeKind::Inside);
        }
        if response.clicked() {
            self.clicked = Some(self.way.clone());
        }
        response.on_hover_ui_at_pointer(|ui| {
            ui.strong(title());
            let class = (!is_odds).then(|| text.class_of(snapshot.graph(), row.node));
            for line in class.into_iter().chain([entry.note(text)]).filter(|line| !line.is_empty()) {
                ui.label(line);
            }
        });
        let is_large = |member: &Entry| member.row.retained.share_of(row.retained) >= LEAST_NESTED_SHARE;
        let has_room = depth < DEEPEST && (rect.size() - ROOM_TO_NEST).min_elem() > 0.0;
        if has_room
            && row.has_rows
            && let Some(entries) = self.answers.entries(Listed::Under(row.branch, true))
            && (entry.object.is_some() || entries.first().is_some_and(is_large))
        {
            let own = entry.object.map_or(0.0, |_| row.shallow.as_f64() as f32);
            self.fill(rect.shrink(3.0).with_min_y(rect.top() + TITLE + 1.0), &entries, own, Some(hue));
        }
    }
}

/// Bruls, Huizing and van Wijk's layout: a strip along the shorter side takes tiles for as long as that makes them squarer.
fn squarify(mut weights: &[f32], mut area: Rect) -> Vec<Rect> {
    let mut tiles = Vec::new();
    while !weights.is_empty() {
        let along = usize::from(area.width() >= area.height());
        let (length, breadth, total) = (area.size()[along], area.size()[1 - along], weights.iter().sum::<f32>());
        let measure = |count: usize| {
            let sum: f32 = weights[..count].iter().sum();
            let ratios = weights[..count].iter().map(|weight| (length * weight / sum) / (breadth * sum / total));
            (sum, ratios.map(|ratio| ratio.max(ratio.recip())).fold(0.0, f32::max))
        };
        let count = (1..weights.len()).find(|&count| measure(count + 1).1 > measure(count).1).unwrap_or(weights.len());
        let (sum, mut tile) = (measure(count).0, area);
        tile.max[1 - along] = area.min[1 - along] + breadth * sum / total;
        for weight in &weights[..count] {
            tile.max[along] = tile.min[along] + length * weight / sum;
            tiles.push(tile);
            tile.min[along] = tile.max[along];
        }
        (area.min[1 - along], weights) = (tile.max[1 - along], &weights[count..]);
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_have_their_share_of_the_area_and_do_not_overlap() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..100 {
            let area = Rect::from_min_size(egui::pos2(5.0, 9.0), vec2(50.0 + 900.0 * random.f32(), 300.0));
            let weights: Vec<_> = (0..random.usize(1..40)).map(|_| 1.0 + random.f32().powi(4) * 1e4).collect();
            let tiles = squarify(&weights, area);
            assert_eq!(tiles.len(), weights.len());
            for (index, (tile, weight)) in tiles.iter().zip(&weights).enumerate() {
                assert!((tile.area() / area.area() - weight / weights.iter().sum::<f32>()).abs() < 1e-4);
                assert!(area.expand(0.01).contains_rect(*tile));
                assert!(tiles[..index].iter().all(|other| other.intersect(*tile).size().min_elem() < 0.01));
            }
        }
    }
}
