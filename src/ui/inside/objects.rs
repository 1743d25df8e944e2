//! The followed objects as a graph, in the colours of the marking.

use super::layout::Grid;
use super::look::{self, Scene};
use crate::graph::{Colour, Serial, Strength};
use crate::simulation::inside::{Event, Flaw, RootLink, Via, What};
use crate::timeline::Space;
use crate::tr;
use crate::ui::action::Action;
use crate::ui::focus::Keyed;
use crate::ui::graph::{arrow, dashed_frame};
use crate::ui::legend::{Legend, SMALL};
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::ui::widgets::one_line;
use egui::epaint::CubicBezierShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use strum::VariantArray;

const BOX: Vec2 = vec2(138.0, 32.0);
const PITCH: Vec2 = vec2(192.0, 39.0);
const MARGIN: Vec2 = vec2(8.0, 8.0);

pub fn show(ui: &mut Ui, grid: &Grid, scene: Scene, actions: &mut Vec<Action>) {
    ui.painter().rect_filled(ui.max_rect(), 3, palette::canvas(ui.visuals()));
    ScrollArea::both().id_salt("followed").auto_shrink(false).keyed(ui, scene.words.text, |ui| {
        let size = MARGIN * 2.0 + BOX + PITCH * (vec2(grid.size.0 as f32, grid.size.1 as f32) - Vec2::splat(1.0));
        let (_, area) = ui.allocate_space(size.max(Vec2::ZERO));
        let cell = |(column, row): (usize, usize)| {
            Rect::from_min_size(area.min + MARGIN + PITCH * vec2(column as f32, row as f32), BOX)
        };
        let place = |serial| grid.objects.get(&serial).copied().map(cell);
        let (picture, subject) = (&scene.frame.picture, scene.beat.subject);
        let via = if let What::Event(Event::Reached { via, .. }) = &scene.beat.what { Some(via) } else { None };

        for (root, row) in grid.roots.iter().filter(|(root, _)| picture.roots.contains(root)) {
            let is_lit = matches!(via, Some(Via::Root(reaching)) if reaching == root);
            if let Some(target) = place(root.target).filter(|_| picture.parts(root.target).next().is_some()) {
                link(ui, cell((0, *row)), target, Strength::Strong, is_lit.then_some(colors(ui).accent));
            }
            root_box(ui, cell((0, *row)), root, scene);
        }
        let mut labels = Vec::new();
        for (&(holder, _), piece) in &picture.pieces {
            for edge in piece.links.iter().filter(|edge| picture.parts(edge.target).next().is_some()) {
                let is_lit = via == Some(&Via::Holder(Some(holder))) && subject == Some(edge.target);
                let flaw = scene.frame.flaws.get(&(holder, edge.target)).map(|&flaw| look::flaw(ui, flaw));
                if let Some((from, to)) = place(holder).zip(place(edge.target)) {
                    let emphasis = flaw.or(is_lit.then_some(colors(ui).accent));
                    labels.push((&*edge.slot, link(ui, from, to, edge.strength, emphasis)));
                }
            }
        }
        write_labels(ui, labels);
        for (&serial, &position) in &grid.objects {
            if object_box(ui, cell(position), serial, scene) {
                actions.push(Action::SelectObject(Some(serial).filter(|_| scene.selected != Some(serial))));
            }
        }
        if let Some(rect) = subject.and_then(place).filter(|_| scene.is_new) {
            ui.scroll_to_rect(rect.expand(8.0), None);
        }
    });
}

/// Where a link's label goes, and how it looks.
struct Spot {
    anchor: Pos2,
    align: Align2,
    colour: Color32,
    is_emphasised: bool,
}

/// Links that meet share a place. It goes to the one that the step is about, or else to the first.
fn write_labels(ui: &Ui, mut labels: Vec<(&str, Spot)>) {
    labels.sort_by_key(|(_, spot)| !spot.is_emphasised);
    let mut taken = Vec::<Rect>::new();
    for (label, Spot { anchor, align, colour, .. }) in labels {
        let mut job = LayoutJob::simple_singleline(label.to_owned(), FontId::proportional(10.0), colour);
        job.wrap = TextWrapping::truncate_at_width(PITCH.x - BOX.x - 6.0);
        let galley = ui.painter().layout_job(job);
        let place = align.anchor_size(anchor, galley.size());
        if !taken.iter().any(|other| other.intersects(place)) {
            taken.push(place.shrink(1.0));
            ui.painter().galley(place.min, galley, colour);
        }
    }
}

fn link(ui: &Ui, from: Rect, to: Rect, strength: Strength, emphasis: Option<Color32>) -> Spot {
    let colour = emphasis.unwrap_or(palette::strength(strength, ui.visuals().dark_mode));
    let (low, bend, is_near) = (vec2(0.0, 9.0), vec2(24.0, 0.0), (to.left() - from.left()).abs() < PITCH.x * 1.5);
    let curve = |points: [Pos2; 4]| {
        let curve = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
        (0..=16).map(|step| curve.sample(step as f32 / 16.0)).collect::<Vec<_>>()
    };
    let (line, anchor, align) = if is_near && to.left() > from.right() {
        let (start, end) = (from.right_center(), to.left_center());
        (curve([start, start + bend * 0.7, end - bend * 2.2, end]), end - vec2(5.0, 3.0), Align2::RIGHT_BOTTOM)
    } else if is_near && to.right() < from.left() {
        // Lower than the line that may come the other way, so that a cycle shows as two arrows.
        let (start, end) = (from.left_center() + low, to.right_center() + low);
        (curve([start, start - bend, end + bend, end]), start - vec2(4.0, 0.0), Align2::RIGHT_TOP)
    } else {
        // Along the gutters, so that it passes under no box.
        let (start, end, lane) =
            (from.right_center() + low, to.right_center() + low, to.bottom() + (PITCH.y - BOX.y) / 2.0);
        let (out, back) = (start.x + 10.0, end.x + 14.0);
        let line = vec![start, pos2(out, start.y), pos2(out, lane), pos2(back, lane), pos2(back, end.y), end];
        (line, pos2(out + 6.0, start.y), Align2::LEFT_CENTER)
    };
    arrow(ui.painter(), &line, strength, colour, if emphasis.is_some() { 1.4 } else { 1.0 });
    Spot { anchor, align, colour, is_emphasised: emphasis.is_some() }
}

fn lines(ui: &Ui, rect: Rect, title: String, caption: String, ink: Color32) {
    let inner = rect.shrink2(vec2(0.0, 2.0)).with_min_x(rect.left() + 9.0).with_max_x(rect.right() - 3.0);
    one_line(ui, inner, title, FontId::proportional(12.0), ink);
    one_line(ui, inner.with_min_y(inner.top() + 15.0), caption, FontId::proportional(10.0), ink.gamma_multiply(0.85));
}

fn root_box(ui: &Ui, rect: Rect, root: &RootLink, scene: Scene) {
    let text = scene.words.text;
    ui.painter().rect(rect, 14, colors(ui).control, Stroke::new(1.0, colors(ui).line), StrokeKind::Inside);
    lines(ui, rect, text.root_name(root.kind, &root.name), text.root_place(root.kind, &root.owner), colors(ui).text);
}

/// Tells whether it was clicked.
fn object_box(ui: &Ui, rect: Rect, serial: Serial, scene: Scene) -> bool {
    let (words, picture, dark) = (scene.words, &scene.frame.picture, ui.visuals().dark_mode);
    let (text, title, parts) = (words.text, words.object(serial), Vec::from_iter(picture.parts(serial)));
    let colour = parts.iter().find_map(|(id, _)| picture.colour(*id));
    let caption = match parts[..] {
        [] => tr!(text, "inside-gone"),
        [(_, piece)] => {
            let is_survivor = picture.areas.get(&piece.place.area()).is_some_and(|it| it.space == Space::Survivor);
            let age = is_survivor.then(|| format!(" · {}", tr!(text, "inside-age", age = piece.age)));
            format!("{} · {}{}", piece.size, words.area(picture, piece.place.area()), age.unwrap_or_default())
        }
        _ => {
            let size: crate::units::Bytes = parts.iter().map(|(_, piece)| piece.size).sum();
            tr!(text, "inside-parts", size = size, count = parts.len())
        }
    };
    let ink = match parts.first().and_then(|(_, piece)| picture.areas.get(&piece.place.area())) {
        Some(area) => {
            let space = scene.colour_of(area.space, dark);
            let (fill, ink) = colour.map_or((palette::tint(space, 0.2, ui.visuals()), colors(ui).text), look::paint);
            ui.painter().rect(rect, 4, fill, Stroke::new(1.0, look::outline(ui)), StrokeKind::Inside);
            ui.painter().rect_filled(rect.with_max_x(rect.left() + 5.0), 2, space);
            ink
        }
        None => {
            dashed_frame(ui.painter(), rect, Stroke::new(1.0, palette::ghost(dark)));
            colors(ui).weak
        }
    };
    if scene.beat.subject == Some(serial) {
        ui.painter().rect_stroke(rect.expand(1.0), 5, Stroke::new(2.5, colors(ui).accent), StrokeKind::Outside);
    } else if scene.selected == Some(serial) {
        ui.painter().rect_stroke(rect.expand(1.0), 5, Stroke::new(1.5, palette::emphasis(dark)), StrokeKind::Outside);
    }
    let state = colour.map(|colour| format!(", {}", tr!(text, &format!("inside-key-{}", <&str>::from(colour)))));
    let name = format!("{title}, {caption}{}", state.unwrap_or_default());
    lines(ui, rect, title, caption, ink);
    let response = ui.interact(rect, ui.make_persistent_id(("followed", serial)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    response.on_hover_text(&name).clicked()
}

pub fn legend(ui: &Ui, area: Rect, scene: Scene) {
    let (mut legend, text) = (Legend::new(ui, area), scene.words.text);
    let words = |key: &str| (tr!(text, &format!("inside-key-{key}")), tr!(text, &format!("inside-key-{key}-help")));
    let unjudged = palette::tint(scene.colour_of(Space::Old, ui.visuals().dark_mode), 0.2, ui.visuals());
    let marks = Colour::VARIANTS.iter().map(|&colour| (colour.into(), look::paint(colour).0));
    for (key, fill) in marks.chain([("unjudged", unjudged)]) {
        let (label, help) = words(key);
        legend.key(label, help, 14.0, |painter, rect| {
            painter.rect(rect, 2, fill, Stroke::new(1.0, look::outline(ui)), StrokeKind::Inside);
        });
    }
    let bad_colour = scene.frame.good_colour.map(|_| ("bad-colour", Flaw::BadColour));
    for (key, flaw) in [("stale", Flaw::Stale)].into_iter().chain(bad_colour) {
        let (label, help) = words(key);
        legend.line(label, help, look::flaw(ui, flaw));
    }
    if let Some(colour) = scene.frame.good_colour {
        let label = tr!(text, "inside-good-colour", colour = colour.to_string());
        ui.painter().text(area.right_center(), Align2::RIGHT_CENTER, label, SMALL, look::flaw(ui, Flaw::BadColour));
    }
}
