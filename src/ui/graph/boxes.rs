//! One item of the outline, as a box.

use super::camera::font;
use crate::graph::{Item, Subject};
use crate::text::Text;
use crate::tr;
use crate::ui::palette;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, CursorIcon, Id, Painter, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Click {
    Select,
    Expand,
    Fold,
}

pub(super) struct ItemBox<'a> {
    pub item: &'a Item,
    pub rect: Rect,
    pub zoom: f32,
    pub is_selected: bool,
    pub text: Text,
}

impl ItemBox<'_> {
    pub fn show(&self, ui: &Ui) -> Option<Click> {
        let (item, text) = (self.item, self.text);
        let (title, caption) = (text.item_title(item), text.item_caption(item));
        let id = ui.make_persistent_id(item.key);
        let response = ui.interact(self.rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, self.is_selected, text.item_name(item)));
        self.paint(ui, &response, &title, caption);

        let mut click = match item.serial() {
            Some(_) if response.double_clicked() && item.can_expand() => Some(Click::Expand),
            Some(_) => response.clicked().then_some(Click::Select),
            None => (response.clicked() && item.can_expand()).then_some(Click::Expand),
        };
        let is_near = self.is_selected || ui.rect_contains_pointer(self.rect.expand(7.0 * self.zoom));
        if item.can_expand() && self.knob(ui, id, Click::Expand, true, &tr!(text, "graph-expand", item = &title)) {
            click = Some(Click::Expand);
        }
        if item.can_fold() && self.knob(ui, id, Click::Fold, is_near, &tr!(text, "graph-fold", item = &title)) {
            click = Some(Click::Fold);
        }
        response.on_hover_ui(|ui| {
            ui.strong(text.item_heading(item));
            for line in text.item_facts(item) {
                ui.label(line);
            }
        });
        click
    }

    fn paint(&self, ui: &Ui, response: &Response, title: &str, caption: String) {
        let (item, rect, zoom, visuals) = (self.item, self.rect, self.zoom, ui.visuals());
        let (painter, dark, is_garbage) = (ui.painter(), visuals.dark_mode, item.reach.is_none());
        let largest = item.contents.spaces().max_by_key(|(_, bytes)| *bytes).filter(|_| !item.is_root());
        let colour = largest.map_or(palette::ghost(dark), |(space, _)| palette::space_or_heap(space, dark));
        let rounding = zoom * if item.is_root() { 10.0 } else { 4.0 };
        let wash = if is_garbage { 0.04 } else { 0.18 } + if response.hovered() { 0.1 } else { 0.0 };
        let edge =
            Stroke::new(1.0, palette::tint(colour, if is_garbage || item.is_root() { 0.6 } else { 0.9 }, visuals));
        // A second box behind the first says that there are many.
        if !item.is_root() && (item.serial().is_none() || item.members > 1) {
            let (behind, faint) = (rect.translate(Vec2::splat(3.0 * zoom)), edge.color.gamma_multiply(0.6));
            painter.rect(behind, rounding, palette::canvas(visuals), (1.0, faint), StrokeKind::Inside);
        }
        painter.rect_filled(rect, rounding, palette::tint(colour, wash, visuals));
        if is_garbage {
            dashed_frame(painter, rect, edge);
        } else {
            painter.rect_stroke(rect, rounding, edge, StrokeKind::Inside);
        }
        if !item.is_root() {
            self.stripe(ui, if is_garbage { 0.4 } else { 1.0 });
        }
        if self.is_selected || response.has_focus() {
            painter.rect_stroke(rect, rounding, (2.0, palette::emphasis(dark)), StrokeKind::Outside);
        }

        super::colours::paint(painter, item, rect, zoom);
        let quiet = palette::caption(dark);
        let ink = if is_garbage || item.subject == Subject::Jvm { quiet } else { visuals.strong_text_color() };
        self.line(painter, 9.5, title.to_owned(), 12.5, ink);
        self.line(painter, 23.0, caption, 10.5, quiet.gamma_multiply(if is_garbage { 0.85 } else { 1.0 }));
    }

    /// Down the left side, the share of each space.
    fn stripe(&self, ui: &Ui, strength: f32) {
        let stripe = self.rect.shrink(1.0).with_max_x(self.rect.left() + 5.0 * self.zoom);
        let mut top = stripe.top();
        for (space, bytes) in self.item.contents.spaces() {
            let bottom = top + stripe.height() * bytes.share_of(self.item.contents.bytes()) as f32;
            let colour = palette::tint(palette::space_or_heap(space, ui.visuals().dark_mode), strength, ui.visuals());
            ui.painter().rect_filled(stripe.with_min_y(top).with_max_y(bottom), 1, colour);
            top = bottom;
        }
    }

    /// A line that is too long is set a little smaller before it is cut.
    fn line(&self, painter: &Painter, middle: f32, line: String, size: f32, colour: Color32) {
        let Some(usual) = font(size, self.zoom) else { return };
        let width = self.rect.width() - 14.0 * self.zoom;
        let needed = painter.layout_no_wrap(line.clone(), usual.clone(), colour).size().x;
        let smaller = font(size * (0.96 * width / needed).max(0.85), self.zoom).filter(|_| needed > width);
        let mut job = LayoutJob::simple_singleline(line, smaller.unwrap_or(usual), colour);
        job.wrap = TextWrapping::truncate_at_width(width);
        let galley = painter.layout_job(job);
        painter.galley(
            self.rect.min + vec2(9.0, middle) * self.zoom - vec2(0.0, galley.size().y / 2.0),
            galley,
            colour,
        );
    }

    /// A round button on a right-hand corner: plus at the top, minus at the bottom.
    fn knob(&self, ui: &Ui, id: Id, click: Click, is_visible: bool, name: &str) -> bool {
        let corner = if click == Click::Expand { self.rect.right_top() } else { self.rect.right_bottom() };
        let centre = corner.lerp(self.rect.right_center(), 0.25) - vec2(self.zoom, 0.0);
        let radius = 6.0 * self.zoom;
        let response = ui.interact(
            Rect::from_center_size(centre, Vec2::splat(2.4 * radius)),
            id.with(click as u8),
            Sense::click(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        if is_visible || response.has_focus() {
            let (painter, dark) = (ui.painter(), ui.visuals().dark_mode);
            let is_active = response.hovered() || response.has_focus();
            let stroke = Stroke::new(1.0, if is_active { palette::emphasis(dark) } else { palette::ghost(dark) });
            painter.circle(centre, radius, palette::canvas(ui.visuals()), stroke);
            for arm in [Vec2::X, Vec2::Y].into_iter().take(if click == Click::Expand { 2 } else { 1 }) {
                painter.line_segment([centre - arm * radius * 0.55, centre + arm * radius * 0.55], stroke);
            }
        }
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked()
    }
}

pub(in crate::ui) fn dashed_frame(painter: &Painter, rect: Rect, stroke: Stroke) {
    let rect = rect.shrink(0.5);
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    painter.extend(Shape::dashed_line(&corners, stroke, 3.0, 2.5));
}
