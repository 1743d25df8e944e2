//! The heap in address order. A followed object is never too narrow to see, so the scale is not even.

use super::look::{self, Scene};
use crate::heap::journal::{Change, Stretch};
use crate::heap::{AreaId, Place};
use crate::simulation::inside::{Event, Inside, Picture, What};
use crate::tr;
use crate::ui::graph::{arrow, dashed_frame};
use crate::ui::legend::{Legend, SMALL};
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::ui::widgets::one_line;
use crate::units::Bytes;
use egui::epaint::QuadraticBezierShape;
use egui::{Color32, Painter, Rangef, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use std::collections::{BTreeMap, BTreeSet};

/// What each followed object gets on top of its true width.
const LEAST: f32 = 9.0;
/// Room above the bars, for the arc of a move.
const SKY: f32 = 22.0;
const BAR: f32 = 44.0;
/// A narrower space has no label.
const LABELLED: f32 = 44.0;
const HEIGHT: f32 = SKY + BAR + 30.0;

/// A region's number, or else the area's.
type SlotId = usize;

#[derive(Default)]
struct Slot {
    capacity: Bytes,
    /// Every address at which a followed block starts in some step.
    marks: BTreeSet<Bytes>,
}

/// Every space or region that is in use in some step.
pub struct Slots(BTreeMap<SlotId, Slot>);

fn slot_of(id: AreaId, area: &Stretch) -> SlotId {
    area.first_region.map_or(id.index(), |region| region as usize)
}

impl Slots {
    pub fn new(inside: &Inside) -> Self {
        let (mut slots, mut areas) = (BTreeMap::<_, Slot>::new(), BTreeMap::new());
        let Picture { areas: first_areas, pieces, .. } = inside.before.clone();
        let first = first_areas.into_iter().map(|(id, area)| Change::Area(id, area));
        let first: Vec<_> = first.chain(pieces.into_iter().map(|(id, piece)| Change::Piece(id, Some(piece)))).collect();
        for changes in [&first].into_iter().chain(inside.steps.iter().map(|beat| &beat.changes)) {
            for change in changes {
                if let Change::Area(id, area) = change
                    && !area.capacity.is_zero()
                {
                    areas.insert(*id, slot_of(*id, area));
                    let slot = slots.entry(slot_of(*id, area)).or_default();
                    slot.capacity = slot.capacity.max(area.capacity);
                }
            }
            for change in changes {
                if let Change::Piece(_, Some(piece)) = change
                    && let Some(slot) = areas.get(&piece.place.area()).and_then(|slot| slots.get_mut(slot))
                {
                    slot.marks.insert(piece.place.address());
                }
            }
        }
        Self(slots)
    }
}

/// A slot on the screen.
struct Lane<'a> {
    slot: &'a Slot,
    rect: Rect,
    least: f32,
}

impl Lane<'_> {
    fn x(&self, address: Bytes) -> f32 {
        let even = self.rect.width() - self.least * self.slot.marks.len() as f32;
        let share = address.share_of(self.slot.capacity).min(1.0) as f32;
        self.rect.left() + even * share + self.least * self.slot.marks.range(..address).count() as f32
    }

    fn span(&self, start: Bytes, size: Bytes) -> Rect {
        Rect::from_x_y_ranges(Rangef::new(self.x(start), self.x(start + size)), self.rect.y_range())
    }
}

fn lanes(slots: &Slots, bars: Rect) -> BTreeMap<SlotId, Lane<'_>> {
    // By the root of its size, so that a survivor space is still wide enough to read.
    let weight = |slot: &Slot| {
        (slot.capacity.as_f64() as f32).sqrt() * if slot.marks.is_empty() && slots.0.len() > 8 { 0.3 } else { 1.0 }
    };
    let marks: usize = slots.0.values().map(|slot| slot.marks.len()).sum();
    let least = LEAST.min(bars.width() * 0.55 / marks.max(1) as f32);
    let gap = (bars.width() * 0.1 / slots.0.len() as f32).min(6.0);
    let even = bars.width() - least * marks as f32 - gap * slots.0.len().saturating_sub(1) as f32;
    let (total, mut left) = (slots.0.values().map(weight).sum::<f32>(), bars.left());
    let mut lanes = BTreeMap::new();
    for (&id, slot) in &slots.0 {
        let width = even * weight(slot) / total + least * slot.marks.len() as f32;
        let rect = Rect::from_x_y_ranges(Rangef::new(left, left + width), bars.y_range());
        left += width + gap;
        lanes.insert(id, Lane { slot, rect, least });
    }
    lanes
}

pub fn show(ui: &mut Ui, slots: &Slots, scene: Scene) {
    let (whole, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let (picture, words, painter, dark) = (&scene.frame.picture, scene.words, ui.painter(), ui.visuals().dark_mode);
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!(words.text, "inside-strip")));
    let lanes = lanes(slots, Rect::from_min_size(whole.min + vec2(0.0, SKY), vec2(whole.width(), BAR)));
    let lane_of = |id: AreaId| Some((lanes.get(&slot_of(id, picture.areas.get(&id)?))?, picture.areas.get(&id)?));
    let span = |place: Place, size| Some(lane_of(place.area())?.0.span(place.address(), size));

    for lane in lanes.values() {
        painter.rect(
            lane.rect,
            2,
            palette::canvas(ui.visuals()),
            Stroke::new(1.0, colors(ui).line),
            StrokeKind::Inside,
        );
    }
    let in_use: BTreeSet<_> = picture
        .areas
        .iter()
        .filter(|(_, area)| !area.capacity.is_zero())
        .map(|(&id, area)| slot_of(id, area))
        .collect();
    for (_, lane) in lanes.iter().filter(|(id, lane)| !in_use.contains(id) && lane.rect.width() > LABELLED) {
        let below = lane.rect.translate(vec2(0.0, BAR + 4.0));
        one_line(ui, below, tr!(words.text, "inside-region-free"), SMALL, palette::caption(dark));
    }
    for (&id, area) in picture.areas.iter().filter(|(_, area)| !area.capacity.is_zero()) {
        let (Some((lane, _)), colour) = (lane_of(id), scene.colour_of(area.space, dark)) else { continue };
        painter.rect_filled(lane.span(Bytes::ZERO, area.top), 0, palette::tint(colour, 0.18, ui.visuals()));
        painter.hline(lane.rect.x_range(), lane.rect.bottom() + 1.5, (3.0, colour));
        if area.is_condemned {
            painter.rect_stroke(lane.rect, 2, Stroke::new(1.5, colors(ui).warning), StrokeKind::Outside);
        }
        if lane.rect.width() > LABELLED {
            let below = lane.rect.translate(vec2(0.0, BAR + 4.0));
            one_line(ui, below, words.area(picture, id), SMALL, colors(ui).text);
            let used = picture.bytes_in(id);
            let usage = format!("{used} / {}", area.capacity);
            let usage = if lane.rect.width() > 96.0 { usage } else { used.to_string() };
            one_line(ui, below.translate(vec2(0.0, 13.0)), usage, SMALL, palette::caption(dark));
        }
    }
    for (&place, sum) in &picture.crowd.cells {
        if let Some((rect, (_, area))) = span(place, picture.crowd.cell).zip(lane_of(place.area())) {
            let height = (BAR * sum.bytes.share_of(picture.crowd.cell).min(1.0) as f32).max(2.0);
            let colour = palette::tint(scene.colour_of(area.space, dark), 0.6, ui.visuals());
            painter.rect_filled(rect.with_min_y(rect.bottom() - height).expand2(vec2(0.3, 0.0)), 0, colour);
        }
    }
    for remains in &scene.frame.remains {
        if let Some(rect) = span(remains.place, remains.size) {
            paint_remains(ui, painter, block(rect), remains.is_forwarded);
        }
    }

    let movement =
        if let What::Event(Event::Moved { from, to, .. }) = scene.beat.what { Some((from, to)) } else { None };
    for (&id, piece) in &picture.pieces {
        let Some((rect, (_, area))) = span(piece.place, piece.size).map(block).zip(lane_of(piece.place.area())) else {
            continue;
        };
        let is_subject = scene.beat.subject == Some(id.0);
        let from = movement.filter(|&(from, to)| is_subject && to == piece.place && from != to);
        let from = from.and_then(|(from, _)| span(from, piece.size)).map(block);
        let shown = from.map_or(rect, |from| from.lerp_towards(&rect, scene.progress));
        let fill = picture.colour(id).map_or(scene.colour_of(area.space, dark), |colour| look::paint(colour).0);
        let stroke = match is_subject || scene.selected == Some(id.0) {
            true => Stroke::new(2.0, if is_subject { colors(ui).accent } else { palette::emphasis(dark) }),
            false => Stroke::new(1.0, look::outline(ui)),
        };
        painter.rect(shown, 1, fill, stroke, StrokeKind::Inside);
        if let Some(from) = from {
            arc(painter, from, rect, colors(ui).accent);
        }
        let hover = ui.interact(rect, ui.make_persistent_id(("strip", id)), Sense::hover());
        hover.on_hover_ui(|ui| drop(ui.label(format!("{}, {}", words.object(id.0), piece.size))));
    }
}

fn block(span: Rect) -> Rect {
    span.shrink2(vec2(0.5, 5.0)).with_max_x((span.right() - 0.5).max(span.left() + 2.0))
}

fn arc(painter: &Painter, from: Rect, to: Rect, colour: Color32) {
    let (start, end) = (from.center_top(), to.center_top());
    let peak = pos2((start.x + end.x) / 2.0, start.y - 2.0 * SKY);
    let curve = QuadraticBezierShape::from_points_stroke([start, peak, end], false, Color32::TRANSPARENT, Stroke::NONE);
    let line: Vec<_> = (0..=24).map(|step| curve.sample(step as f32 / 24.0)).collect();
    arrow(painter, &line, crate::graph::Strength::Strong, colour, 1.3);
}

fn paint_remains(ui: &Ui, painter: &Painter, rect: Rect, is_forwarded: bool) {
    if is_forwarded {
        dashed_frame(painter, rect, Stroke::new(1.0, colors(ui).accent));
    } else {
        let stroke = Stroke::new(1.0, palette::ghost(ui.visuals().dark_mode));
        painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
        painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
    }
}

pub fn legend(ui: &Ui, area: Rect, scene: Scene) {
    let (mut legend, text) = (Legend::new(ui, area), scene.words.text);
    let mut key = |key: &str, paint: &dyn Fn(&Painter, Rect)| {
        legend.key(tr!(text, &format!("inside-key-{key}")), tr!(text, &format!("inside-key-{key}-help")), 12.0, paint);
    };
    let others =
        palette::tint(scene.colour_of(crate::timeline::Space::Eden, ui.visuals().dark_mode), 0.6, ui.visuals());
    key("others", &|painter, rect| _ = painter.rect_filled(rect, 1, others));
    key("forwarded", &|painter, rect| paint_remains(ui, painter, rect, true));
    key("dead", &|painter, rect| paint_remains(ui, painter, rect, false));
    let frame = Stroke::new(1.5, colors(ui).warning);
    key("condemned", &|painter, rect| _ = painter.rect_stroke(rect, 1, frame, StrokeKind::Inside));
}
