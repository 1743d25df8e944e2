//! The gap between two parts of the window, which is dragged or moved with the arrow keys.

use super::focus::{Keys, STEP};
use super::theme::colors;
use egui::{CursorIcon, Id, Panel, Rect, Role, Sense, Ui, WidgetInfo};

pub const GAP: f32 = 4.0;
const SMALLEST_PANEL: f32 = 70.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    /// Of its coordinate in a point.
    pub fn index(self) -> usize {
        usize::from(self == Self::Down)
    }
}

/// Gives how far it has been pulled in this frame.
pub fn divider(ui: &Ui, rect: Rect, id: Id, axis: Axis, name: impl Fn() -> String) -> Option<f32> {
    let cursor = if axis == Axis::Across { CursorIcon::ResizeHorizontal } else { CursorIcon::ResizeVertical };
    let (response, along) = (ui.interact(rect.expand(1.0), id, Sense::drag()), axis.index());
    response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, name()));
    if response.hovered() || response.dragged() {
        ui.painter().rect_filled(rect.shrink(1.0), 1, colors(ui).accent);
        ui.set_cursor_icon(cursor);
    }
    let pointer = response.interact_pointer_pos().filter(|_| response.drag_delta()[along] != 0.0);
    let keyed = Some(Keys::of(&response).arrows()[along] * STEP).filter(|&pull| pull != 0.0);
    pointer.map(|pointer| pointer[along] - rect.center()[along]).or(keyed).inspect(|_| ui.request_repaint())
}

/// A panel at the left or the top, with a divider in the last [`GAP`] of it. egui's own takes no keys.
pub fn resizable(
    ui: &mut Ui,
    (key, usual_size): (&'static str, f32),
    axis: Axis,
    name: String,
    show: impl FnOnce(&mut Ui, Panel),
) {
    let (id, along) = (Id::unique((key, "divider")), axis.index());
    let fitting = |size: f32, room: f32| size.min(room * 0.7).max(SMALLEST_PANEL);
    let room = ui.available_size()[along];
    let size = fitting(ui.data_mut(|data| data.get_persisted(id)).unwrap_or(usual_size), room);
    let panel = if axis == Axis::Across { Panel::left(key) } else { Panel::top(key) };
    show(ui, panel.show_separator_line(false).resizable(false).exact_size(size));
    let mut gap = ui.available_rect_before_wrap();
    (gap.min[along], gap.max[along]) = (gap.min[along] - GAP, gap.min[along]);
    if let Some(pull) = divider(ui, gap, id, axis, || name.clone()) {
        ui.data_mut(|data| data.insert_persisted(id, fitting(size + pull, room)));
    }
}
