//! The row of keys that says what a view's colours and lines mean.

use super::palette;
use egui::{Color32, FontId, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

pub(super) const SMALL: FontId = FontId::proportional(11.0);
pub(super) const HEIGHT: f32 = 17.0;
const GAP: f32 = 11.0;

/// Lays keys out from the left, and goes on in further rows as far as its area has room.
pub(super) struct Legend<'a> {
    ui: &'a Ui,
    area: Rect,
    next: Pos2,
}

impl<'a> Legend<'a> {
    pub fn new(ui: &'a Ui, area: Rect) -> Self {
        Self { ui, area, next: area.min }
    }

    /// `paint` draws a sample, `width` wide, in front of the label.
    pub fn key(&mut self, label: String, help: String, width: f32, paint: impl FnOnce(&Painter, Rect)) {
        let (painter, colour) = (self.ui.painter(), palette::caption(self.ui.visuals().dark_mode));
        let galley = painter.layout_no_wrap(label.clone(), SMALL, colour);
        let size = vec2(width + 4.0 + galley.size().x, HEIGHT);
        let next_row = pos2(self.area.left(), self.next.y + HEIGHT);
        let mut places = [self.next, next_row].map(|corner| Rect::from_min_size(corner, size)).into_iter();
        let Some(rect) = places.find(|rect| self.area.expand(0.5).contains_rect(*rect)) else { return };
        paint(painter, Rect::from_center_size(rect.left_center() + vec2(width / 2.0, 0.0), vec2(width, 9.0)));
        painter.galley(rect.right_center() - vec2(galley.size().x, galley.size().y / 2.0), galley, colour);
        let response = self.ui.interact(rect, self.ui.make_persistent_id((&label, &help)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
        response.on_hover_text(help);
        self.next = rect.right_top() + vec2(GAP, 0.0);
    }

    pub fn swatch(&mut self, label: String, help: String, colour: Color32) {
        self.key(label, help, 9.0, |painter, rect| {
            painter.rect_filled(rect, 2, colour);
        });
    }

    pub fn dashes(&mut self, label: String, help: String, stroke: Stroke) {
        self.key(label, help, 17.0, |painter, rect| {
            painter.extend(Shape::dashed_line(&[rect.left_center(), rect.right_center()], stroke, 4.0, 2.5));
        });
    }

    pub fn line(&mut self, label: String, help: String, colour: Color32) {
        self.key(label, help, 14.0, |painter, rect| {
            painter.hline(rect.x_range(), rect.center().y, (1.5, colour));
        });
    }
}
