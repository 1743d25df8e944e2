//! The keyboard's focus: how it shows, and the keys of whatever is painted by hand or scrolls.

use super::theme::colors;
use crate::text::Text;
use crate::tr;
use egui::scroll_area::ScrollAreaOutput;
use egui::style::ScrollAnimation;
use egui::{EventFilter, Id, Key, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use std::ops::Range;

/// In points, for an arrow key.
pub const STEP: f32 = 24.0;

fn focused(ui: &Ui) -> Option<Response> {
    ui.read_response(ui.memory(|memory| memory.focused())?)
}

/// One ring serves every kind of widget. Comes after all of them.
pub fn ring(ui: &Ui) {
    if let Some(response) = focused(ui).filter(|response| response.interact_rect.is_positive()) {
        let painter = ui.layer_painter(response.layer_id);
        painter.rect_stroke(response.interact_rect, 3, (1.5, colors(ui).accent), StrokeKind::Outside);
    }
}

/// What was pressed in this frame, for the widget that has the focus.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Keys {
    /// Presses to the right and down, less those the other way.
    pub right: isize,
    pub down: isize,
    pages_down: isize,
    /// Plus, less minus.
    pub closer: isize,
    pub home: bool,
    pub end: bool,
    pub enter: bool,
}

impl Keys {
    /// None unless it has the focus, which the arrows then do not take away.
    pub fn of(response: &Response) -> Self {
        if !response.has_focus() {
            return Self::default();
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let keys = response.ctx.input(|input| {
            // With Ctrl, plus and minus scale the window.
            let count = |key| if input.modifiers.command { 0 } else { input.num_presses(key) as isize };
            Self {
                right: count(Key::ArrowRight) - count(Key::ArrowLeft),
                down: count(Key::ArrowDown) - count(Key::ArrowUp),
                pages_down: count(Key::PageDown) - count(Key::PageUp),
                closer: count(Key::Plus) + count(Key::Equals) - count(Key::Minus),
                home: count(Key::Home) > 0,
                end: count(Key::End) > 0,
                enter: count(Key::Enter) + count(Key::Space) > 0,
            }
        });
        if keys != Self::default() {
            response.ctx.request_repaint();
        }
        keys
    }

    pub fn arrows(self) -> Vec2 {
        vec2(self.right as f32, self.down as f32)
    }

    /// Where they lead from `current`, in a list of `count` rows of which a `page` is in view.
    pub fn row(self, current: usize, count: usize, page: usize) -> usize {
        let moved = match (self.home, self.end) {
            (true, _) => 0,
            (_, true) => count,
            _ => current.saturating_add_signed(self.down + self.pages_down * page.max(1) as isize),
        };
        moved.min(count.saturating_sub(1))
    }
}

/// A list is one stop for Tab however long it is, so its rows must take no focus.
pub fn list(ui: &Ui, rect: Rect, id: Id) -> Response {
    ui.interact(rect, id.with("list"), Sense::FOCUSABLE)
}

/// Names something that has a place within it, such as a list's row. That is read out as it changes.
pub fn describe(response: &Response, role: Role, name: &str, place: impl FnOnce() -> String) {
    let place = response.has_focus().then(place);
    response.widget_info(|| WidgetInfo { current_text_value: place.clone(), ..WidgetInfo::labeled(role, true, name) });
}

/// A scroll area that follows the focus within it, and takes the focus itself while there is anything to scroll to.
pub trait Keyed {
    fn keyed<R>(self, ui: &mut Ui, text: Text, contents: impl FnOnce(&mut Ui) -> R) -> R;

    fn keyed_rows(self, ui: &mut Ui, text: Text, height: f32, count: usize, rows: impl FnOnce(&mut Ui, Range<usize>));
}

impl Keyed for ScrollArea {
    fn keyed<R>(self, ui: &mut Ui, text: Text, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let id = ui.next_auto_id().with("keys");
        let shown = self.show(ui, |ui| (contents(ui), scroll(ui, id)).0);
        offer_focus(ui, id, shown, text)
    }

    fn keyed_rows(self, ui: &mut Ui, text: Text, height: f32, count: usize, rows: impl FnOnce(&mut Ui, Range<usize>)) {
        let id = ui.next_auto_id().with("keys");
        let shown = self.show_rows(ui, height, count, |ui, range| {
            rows(ui, range);
            scroll(ui, id);
        });
        offer_focus(ui, id, shown, text)
    }
}

/// Comes last in a scroll area's contents, or an area within them would take the movement.
fn scroll(ui: &Ui, own: Id) {
    const ALL_THE_WAY: f32 = 1e8;
    let Some(focused) = focused(ui) else { return };
    let is_new = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(own, Id::NULL), focused.id) != focused.id);
    if focused.id == own {
        let keys = Keys::of(&focused);
        let far = ALL_THE_WAY * (f32::from(keys.end) - f32::from(keys.home));
        let delta = keys.arrows() * STEP + vec2(0.0, keys.pages_down as f32 * 0.9 * focused.rect.height() + far);
        if delta != Vec2::ZERO {
            ui.scroll_with_delta_animation(-delta, ScrollAnimation::none());
        }
    } else if is_new && !ui.input(|input| input.pointer.any_down() || input.pointer.any_click()) {
        let is_cut_by_this = focused.interact_rect == focused.rect.intersect(ui.clip_rect());
        if is_cut_by_this && focused.interact_rect != focused.rect {
            ui.scroll_to_rect_animation(focused.rect, None, ScrollAnimation::none());
        }
    }
}

fn offer_focus<R>(ui: &Ui, id: Id, shown: ScrollAreaOutput<R>, text: Text) -> R {
    if (shown.content_size - shown.inner_rect.size()).max_elem() > 1.0 {
        let response = ui.interact(shown.inner_rect, id, Sense::FOCUSABLE);
        response.widget_info(|| WidgetInfo::labeled(Role::ScrollView, true, tr!(text, "keys-scroll")));
    }
    shown.inner
}
