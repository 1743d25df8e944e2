//! References as arrows. They keep to the gutters of the grid, so that none passes under a box.

use super::camera::font;
use super::layout::{Cell, GUTTER};
use crate::graph::{Link, Outline, Strength};
use crate::ui::palette;
use egui::emath::TSTransform;
use egui::epaint::{CubicBezierShape, QuadraticBezierShape};
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

/// In the graph's coordinates.
struct Route {
    points: Vec<Pos2>,
    /// Places for the label, best first.
    labels: Vec<(Pos2, Align2)>,
    label_width: f32,
}

pub(super) fn show(ui: &Ui, outline: &Outline, cells: &[Cell], view: TSTransform, selected: Option<usize>) {
    let (painter, dark) = (ui.painter(), ui.visuals().dark_mode);
    let mut links: Vec<_> = outline.links.iter().map(|link| (link, route(cells[link.from], cells[link.to]))).collect();
    // The link that holds an item has the first choice of a place for its label.
    links.sort_by_key(|(link, _)| outline.items[link.to].parent != Some(link.from));
    let colour = |link: &Link| {
        let is_selected = selected == Some(link.from) || selected == Some(link.to);
        let colour = match link.strength {
            Strength::Strong if is_selected => palette::emphasis(dark),
            strength => palette::strength(strength, dark),
        };
        palette::tint(colour, if outline.items[link.from].reach.is_none() { 0.65 } else { 1.0 }, ui.visuals())
    };
    for (link, route) in &links {
        let points: Vec<_> = route.points.iter().map(|&point| view * point).collect();
        if ui.is_rect_visible(Rect::from_points(&points).expand(4.0)) {
            arrow(painter, &points, link.strength, colour(link), view.scaling);
        }
    }

    let Some(font) = font(10.0, view.scaling) else { return };
    let mut taken: Vec<_> = cells.iter().map(|cell| (view * cell.rect()).shrink(1.5)).collect();
    for (link, route) in links.iter().filter(|(link, _)| !link.slots.is_empty()) {
        let names: Vec<_> = link.slots.iter().map(ToString::to_string).collect();
        let mut job = LayoutJob::simple_singleline(names.join(", "), font.clone(), colour(link));
        job.wrap = TextWrapping::truncate_at_width(route.label_width * view.scaling);
        let (mut galley, mut spots) = (painter.layout_job(job.clone()), route.labels.clone());
        // A path has the room below its one row to itself.
        if galley.elided && cells.iter().all(|cell| cell.row == 0) && link.to == link.from + 1 {
            let target = cells[link.to].rect();
            job.wrap.max_width = (target.width() + GUTTER.x - 8.0) * view.scaling;
            galley = painter.layout_job(job);
            spots = vec![(target.left_bottom() + vec2(-GUTTER.x / 2.0, 4.0), Align2::CENTER_TOP)];
        }
        let places = spots.iter().map(|&(anchor, align)| align.anchor_size(view * anchor, galley.size()));
        let mut places = places.filter(|place| ui.is_rect_visible(*place));
        if let Some(place) = places.find(|place| !taken.iter().any(|other| other.intersects(*place))) {
            painter.rect_filled(place.shrink2(vec2(0.0, 1.5)), 2, palette::canvas(ui.visuals()).gamma_multiply(0.85));
            painter.galley(place.min, galley, Color32::PLACEHOLDER);
            taken.push(place.shrink(1.0));
        }
    }
}

/// The weaker the reference, the more broken its line.
pub(in crate::ui) fn arrow(painter: &Painter, points: &[Pos2], strength: Strength, colour: Color32, zoom: f32) {
    let [.., before, tip] = *points else { return };
    let stroke = Stroke::new((1.3 * zoom).max(1.0), colour);
    let zoom = zoom.max(0.5);
    match strength {
        Strength::Strong => drop(painter.line(points.to_vec(), stroke)),
        Strength::Soft => painter.extend(Shape::dashed_line(points, stroke, 8.0 * zoom, 3.0 * zoom)),
        Strength::Weak => painter.extend(Shape::dashed_line(points, stroke, 3.5 * zoom, 3.0 * zoom)),
        Strength::Final => {
            let (dashes, gaps) = ([6.0 * zoom, 1.5 * zoom], [2.5 * zoom; 2]);
            painter.extend(Shape::dashed_line_with_offset(points, stroke, &dashes, &gaps, 0.0));
        }
        Strength::Phantom => painter.extend(Shape::dotted_line(points, colour, 4.0 * zoom, 0.9 * zoom)),
    }
    let along = (tip - before).normalized() * 6.0 * zoom;
    let across = along.rot90() * 0.5;
    painter.add(Shape::convex_polygon(vec![tip, tip - along - across, tip - along + across], colour, Stroke::NONE));
}

fn route(from: Cell, to: Cell) -> Route {
    let (source, target) = (from.rect(), to.rect());
    if to.column == from.column + 1 {
        let end = target.left_center();
        let labels = vec![(end - vec2(4.0, 2.0), Align2::RIGHT_BOTTOM), (end + vec2(-4.0, 2.0), Align2::RIGHT_TOP)];
        Route { points: curve(source.right_center(), end), labels, label_width: GUTTER.x - 5.0 }
    } else if to.column + 1 == from.column {
        // Lower than the line that may come the other way, so that a cycle shows as two arrows.
        let (start, end) = (source.left_center() + vec2(0.0, 8.0), target.right_center() + vec2(0.0, 8.0));
        let labels = vec![(start + vec2(-4.0, 1.0), Align2::RIGHT_TOP), (end + vec2(7.0, 1.0), Align2::LEFT_TOP)];
        Route { points: curve(start, end), labels, label_width: GUTTER.x - 5.0 }
    } else if to.column == from.column && to.row.abs_diff(from.row) == 1 {
        let points = match to.row > from.row {
            true => vec![source.lerp_inside(vec2(0.1, 1.0)), target.lerp_inside(vec2(0.1, 0.0))],
            false => vec![source.lerp_inside(vec2(0.55, 0.0)), target.lerp_inside(vec2(0.55, 1.0))],
        };
        let labels = vec![(points[0].lerp(points[1], 0.5) + vec2(5.0, 0.0), Align2::LEFT_CENTER)];
        Route { points, labels, label_width: source.width() * 0.38 }
    } else {
        // Out to the right, along the gutter beside the target's row, and into its top or bottom.
        let (side, outwards) = if to.row < from.row { (target.bottom(), 1.0) } else { (target.top(), -1.0) };
        let lane = side + outwards * (GUTTER.y - 3.5);
        let start = source.right_center() + vec2(0.0, if lane < source.center().y { -4.0 } else { 4.0 });
        let turn = source.right() + from.gutter() * 0.25;
        let entry = target.lerp_inside(vec2(if turn < target.left() { 0.2 } else { 0.8 }, 0.0)).x;
        let corners = [start, pos2(turn, start.y), pos2(turn, lane), pos2(entry, lane), pos2(entry, side)];
        let beside = |offset: f32, align| (pos2(entry + offset, side + outwards * GUTTER.y / 2.0), align);
        let mut labels = vec![beside(-5.0, Align2::RIGHT_CENTER), beside(5.0, Align2::LEFT_CENTER)];
        if turn < target.left() {
            labels.reverse();
        }
        Route { points: rounded(&corners), labels, label_width: target.width() * 0.7 }
    }
}

/// It does its bending early and arrives level, which leaves room for a label and an arrowhead.
fn curve(start: Pos2, end: Pos2) -> Vec<Pos2> {
    let reach = vec2(end.x - start.x, 0.0);
    let points = [start, start + reach * 0.35, end - reach * 0.9, end - reach * 0.3];
    let bend = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
    (0..=16).map(|step| bend.sample(step as f32 / 16.0)).chain([end]).collect()
}

fn rounded(corners: &[Pos2]) -> Vec<Pos2> {
    let bends = corners.windows(3).flat_map(|three| {
        let towards =
            |other: Pos2| three[1] + (other - three[1]).normalized() * (other.distance(three[1]) / 2.0).min(4.0);
        let points = [towards(three[0]), three[1], towards(three[2])];
        let bend = QuadraticBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
        (0..=3).map(move |step| bend.sample(step as f32 / 3.0))
    });
    corners.first().copied().into_iter().chain(bends).chain(corners.last().copied()).collect()
}
