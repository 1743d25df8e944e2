//! Which part of the graph is in view, and how large.

use crate::ui::focus::{Keys, STEP};
use egui::emath::TSTransform;
use egui::{FontId, Rect, Response, Ui, Vec2, vec2};

const MARGIN: Vec2 = vec2(9.0, 7.0);
const SMALLEST: f32 = 0.12;
const KEY_ZOOM: f32 = 1.25;
const LARGEST: f32 = 2.5;
/// Left to itself, the view lets the graph run over its edge before it makes the text smaller than this.
const SMALLEST_READABLE: f32 = 0.88;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Camera {
    /// From the graph to the corner of the view, once a person has panned or zoomed.
    chosen: Option<TSTransform>,
    /// The most that the graph has measured. Fitting this keeps the view from pumping as objects come and go.
    extent: Vec2,
}

impl Camera {
    /// Applies this frame's dragging, scrolling and keys, and gives the way from the graph to the screen.
    pub fn update(&mut self, ui: &Ui, canvas: &Response, extent: Vec2) -> TSTransform {
        self.extent = self.extent.max(extent);
        let mut view = self.view(canvas.rect);
        let before = view;
        view.translation += canvas.drag_delta();
        if let Some(pointer) = ui.pointer_hover_pos().filter(|_| canvas.contains_pointer()) {
            let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
            let factor = (view.scaling * pinch * (scroll.y / 300.0).exp()).clamp(SMALLEST, LARGEST) / view.scaling;
            view.translation += (pointer - canvas.rect.min - view.translation) * (1.0 - factor) + vec2(scroll.x, 0.0);
            view.scaling *= factor;
        }
        let keys = Keys::of(canvas);
        let factor = (view.scaling * KEY_ZOOM.powi(keys.closer as i32)).clamp(SMALLEST, LARGEST) / view.scaling;
        view.translation += (canvas.rect.size() / 2.0 - view.translation) * (1.0 - factor) - keys.arrows() * 2.0 * STEP;
        view.scaling *= factor;
        if view != before {
            self.chosen = Some(view);
        }
        TSTransform::from_translation(canvas.rect.min.to_vec2()) * view
    }

    /// Shows all of the graph, however small that makes it.
    pub fn fit(&mut self, canvas: Rect, extent: Vec2) {
        let scale = fitting_scale(canvas, extent);
        *self = Self { chosen: (scale < SMALLEST_READABLE).then(|| TSTransform::new(MARGIN, scale)), extent };
    }

    /// Pans no further than it takes to bring `wanted`, a part of the graph, into view.
    pub fn reveal(&mut self, canvas: Rect, wanted: Rect) {
        let view = self.view(canvas);
        let wanted = (view * wanted).expand(4.0);
        let shift = (-wanted.min.to_vec2()).max(Vec2::ZERO) + (canvas.size() - wanted.max.to_vec2()).min(Vec2::ZERO);
        if shift != Vec2::ZERO {
            self.chosen = Some(TSTransform::from_translation(shift) * view);
        }
    }

    fn view(&self, canvas: Rect) -> TSTransform {
        self.chosen
            .unwrap_or_else(|| TSTransform::new(MARGIN, fitting_scale(canvas, self.extent).max(SMALLEST_READABLE)))
    }
}

fn fitting_scale(canvas: Rect, extent: Vec2) -> f32 {
    ((canvas.size() - 2.0 * MARGIN) / extent.max(Vec2::splat(1.0))).min_elem().clamp(SMALLEST, 1.0)
}

/// In half points, since every size in use takes room in the font atlas. `None` where it would be a smudge.
pub(super) fn font(size: f32, zoom: f32) -> Option<FontId> {
    Some((size * zoom * 2.0).round() / 2.0).filter(|&size| size >= 5.0).map(FontId::proportional)
}
