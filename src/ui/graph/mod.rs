//! The object graph: roots on the left, and what they hold to the right.

mod arrows;
mod boxes;
mod camera;
mod cohorts;
mod colours;
mod details;
mod layout;

pub(super) use arrows::arrow;
pub(super) use boxes::dashed_frame;
pub use cohorts::cohorts;
pub use details::object_details;
pub use layout::boxes_in_row;

use super::legend::{self, Legend, SMALL};
use super::palette;
use crate::graph::{Folds, Item, Outline, Serial, Strength};
use crate::text::Text;
use crate::timeline::Space;
use crate::tr;
use boxes::{Click, ItemBox};
use camera::Camera;
use egui::{
    Align, Align2, Button, CursorIcon, Rect, RichText, Role, Sense, Stroke, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use layout::Layout;
use std::collections::BTreeSet;
use strum::VariantArray;

/// Narrower than this, the kinds of reference get a row of the legend to themselves.
const ONE_ROW_LEGEND: f32 = 720.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphAction {
    Select(Option<Serial>),
    /// The outline must be made again, from [`GraphView::folds`].
    FoldsChanged,
}

#[derive(Clone, Debug, Default)]
pub struct GraphView {
    folds: Folds,
    layout: Layout,
    camera: Camera,
    /// The selected object, once it has been brought into view.
    revealed: Option<Serial>,
}

impl GraphView {
    pub fn folds(&self) -> &Folds {
        &self.folds
    }

    /// Fills the space that is left.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        outline: &Outline,
        selected: Option<Serial>,
        text: Text,
    ) -> Option<GraphAction> {
        let (id, whole) = ui.allocate_space(ui.available_size().max(vec2(160.0, 80.0)));
        let strengths: BTreeSet<_> = outline.links.iter().map(|link| link.strength).collect();
        let has_weak = strengths.last().is_some_and(|&weakest| weakest > Strength::Strong);
        let rows = if has_weak && whole.width() < ONE_ROW_LEGEND { 2.0 } else { 1.0 };
        let is_marking = outline.items.iter().any(|item| item.colours().next().is_some());
        let (whole, colours) = whole.split_top_bottom_at_y(whole.bottom() - f32::from(is_marking) * legend::HEIGHT);
        if is_marking {
            colours::legend(ui, colours, text);
        }
        let (area, footer) = whole.split_top_bottom_at_y(whole.bottom() - rows * legend::HEIGHT - 2.0);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
        let cells = self.layout.arrange(outline);
        let extent = cells.iter().fold(Vec2::ZERO, |extent, cell| extent.max(cell.rect().max.to_vec2()));
        let (mut action, buttons) = self.buttons(ui, footer, area, extent, text);
        let keys = footer.with_min_y(footer.top() + 2.0).with_max_x(buttons.left() - 4.0);
        show_legend(ui, keys, outline, strengths.into_iter().filter(|_| has_weak), text);

        ui.shrink_clip_rect(area);
        ui.painter().rect_filled(area, 3, palette::canvas(ui.visuals()));
        let canvas = ui.interact(area, id, Sense::click_and_drag());
        canvas.widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!(text, "graph-name")));
        if canvas.dragged() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if canvas.double_clicked() {
            self.camera.fit(area, extent);
        } else if canvas.clicked() && selected.is_some() {
            action = Some(GraphAction::Select(None));
        }
        let selected_item = selected.and_then(|_| outline.items.iter().position(|item| item.serial() == selected));
        let view = self.camera.update(ui, &canvas, extent);
        if let Some(index) = selected_item.filter(|_| self.revealed != selected) {
            self.camera.reveal(area, cells[index].rect());
            ui.request_repaint();
        }
        self.revealed = selected.filter(|_| selected_item.is_some() || self.revealed == selected);

        arrows::show(ui, outline, &cells, view, selected_item);
        let mut out_of_view = 0_usize;
        for (index, (item, cell)) in outline.items.iter().zip(&cells).enumerate() {
            let (rect, is_selected) = (view * cell.rect(), selected_item == Some(index));
            out_of_view += usize::from(!area.contains(rect.center()));
            let item_box = ItemBox { item, rect, zoom: view.scaling, is_selected, text };
            let Some(click) = area.intersects(rect).then(|| item_box.show(ui)).flatten() else { continue };
            match click {
                Click::Expand => self.folds.expand(item),
                Click::Fold => self.folds.fold(item),
                Click::Select => {}
            }
            action = Some(if click == Click::Select {
                GraphAction::Select(item.serial())
            } else {
                GraphAction::FoldsChanged
            });
        }
        if outline.items.is_empty() {
            note(ui, area.center(), Align2::CENTER_CENTER, tr!(text, "graph-empty"));
        } else if out_of_view > 0 {
            let message = tr!(text, "graph-out-of-view", count = out_of_view);
            note(ui, area.right_bottom() - vec2(6.0, 4.0), Align2::RIGHT_BOTTOM, message);
        }
        action
    }

    /// Also gives the space that they took, at the right of `footer`.
    fn buttons(
        &mut self,
        ui: &mut Ui,
        footer: Rect,
        area: Rect,
        extent: Vec2,
        text: Text,
    ) -> (Option<GraphAction>, Rect) {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(footer).layout(egui::Layout::right_to_left(Align::Max)));
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut button = |label: String, help: String| {
            ui.add(Button::new(RichText::new(label).font(SMALL)).small()).on_hover_text(help).clicked()
        };
        if button(tr!(text, "graph-fit"), tr!(text, "graph-fit-help")) {
            self.camera.fit(area, extent);
        }
        if button(tr!(text, "graph-tidy"), tr!(text, "graph-tidy-help")) {
            (self.layout, self.camera) = Default::default();
        }
        let is_reset =
            self.folds != Folds::default() && button(tr!(text, "graph-refold"), tr!(text, "graph-refold-help"));
        if is_reset {
            (self.folds, self.camera) = Default::default();
        }
        (is_reset.then_some(GraphAction::FoldsChanged), ui.min_rect())
    }
}

fn show_legend(ui: &Ui, area: Rect, outline: &Outline, strengths: impl Iterator<Item = Strength>, text: Text) {
    let (mut legend, dark) = (Legend::new(ui, area), ui.visuals().dark_mode);
    let is_unknown = |item: &Item| item.contents.spaces().any(|(space, _)| space.is_none());
    let has_spaces = !outline.items.iter().any(is_unknown);
    for space in Space::VARIANTS.iter().copied().map(Some).filter(|_| has_spaces) {
        legend.swatch(text.space_or_heap(space), text.space_help(space), palette::space_or_heap(space, dark));
    }
    if has_spaces || outline.items.iter().any(|item| item.reach.is_none()) {
        legend.key(text.reach(None), text.reach_help(None), 14.0, |painter, rect| {
            boxes::dashed_frame(painter, rect, Stroke::new(1.0, palette::ghost(dark)));
        });
    }
    for strength in strengths {
        legend.key(text.reach(Some(strength)), text.reach_help(Some(strength)), 24.0, |painter, rect| {
            let ends = [rect.left_center(), rect.right_center()];
            arrows::arrow(painter, &ends, strength, palette::strength(strength, dark), 0.9);
        });
    }
}

fn note(ui: &Ui, anchor: egui::Pos2, align: Align2, message: String) {
    let galley = ui.painter().layout_no_wrap(message, SMALL, palette::caption(ui.visuals().dark_mode));
    let rect = align.anchor_size(anchor, galley.size());
    ui.painter().rect_filled(rect.expand2(vec2(4.0, 2.0)), 4, ui.visuals().panel_fill);
    ui.painter().galley(rect.min, galley, egui::Color32::PLACEHOLDER);
}
