//! Small pieces that several panes share.

use super::divider::{Axis, resizable};
use super::theme::colors;
use super::worker::Crash;
use crate::text::{Explanation, Text};
use crate::tr;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Frame, Margin, Rect, Response, RichText, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2};
use egui::{FontId, WidgetInfo, pos2, vec2};

/// Drawn, not taken from a font, so that they share one weight and stay sharp at any scale.
#[derive(Clone, Copy)]
pub enum Icon {
    Play,
    Pause,
    Start,
    PreviousCollection,
    NextCollection,
    PreviousStatement,
    NextStatement,
    Undo,
    Redo,
    Fold,
    Unfold,
    Maximise,
    Restore,
    Close,
}

/// Points on a square from -5 to 5.
type Path = &'static [(f32, f32)];

impl Icon {
    /// Its filled shapes and its lines, and whether they are mirrored.
    fn paths(self) -> (&'static [Path], &'static [Path], bool) {
        const CHEVRON: &[Path] = &[&[(-2.0, -4.5), (2.5, 0.0), (-2.0, 4.5)]];
        const DOUBLE: &[Path] = &[&[(-5.5, -4.5), (0.0, 0.0), (-5.5, 4.5)], &[(0.0, -4.5), (5.5, 0.0), (0.0, 4.5)]];
        const HOOK: &[Path] = &[
            &[(-2.0, -5.0), (-5.0, -2.0), (-2.0, 1.0)],
            &[(-5.0, -2.0), (2.0, -2.0), (4.0, -1.0), (5.0, 1.0), (4.0, 3.2), (2.0, 4.2), (-1.0, 4.2)],
        ];
        match self {
            Self::Play => (&[&[(-3.5, -5.5), (5.5, 0.0), (-3.5, 5.5)]], &[], false),
            Self::Pause => (
                &[
                    &[(-4.0, -5.0), (-1.0, -5.0), (-1.0, 5.0), (-4.0, 5.0)],
                    &[(1.0, -5.0), (4.0, -5.0), (4.0, 5.0), (1.0, 5.0)],
                ],
                &[],
                false,
            ),
            Self::Start => (&[&[(-4.0, -4.5), (3.0, 0.0), (-4.0, 4.5)]], &[&[(4.0, -4.5), (4.0, 4.5)]], true),
            Self::PreviousCollection => (DOUBLE, &[], true),
            Self::NextCollection => (DOUBLE, &[], false),
            Self::PreviousStatement => (&[], CHEVRON, true),
            Self::NextStatement => (&[], CHEVRON, false),
            Self::Undo => (&[], HOOK, false),
            Self::Redo => (&[], HOOK, true),
            Self::Fold => (&[], &[&[(-4.0, 0.0), (4.0, 0.0)]], false),
            Self::Unfold => (&[], &[&[(-4.0, 0.0), (4.0, 0.0)], &[(0.0, -4.0), (0.0, 4.0)]], false),
            Self::Maximise => {
                (&[], &[&[(0.0, -4.0), (4.0, -4.0), (4.0, 0.0)], &[(-4.0, 0.0), (-4.0, 4.0), (0.0, 4.0)]], false)
            }
            Self::Restore => {
                (&[], &[&[(1.0, -5.0), (1.0, -1.0), (5.0, -1.0)], &[(-5.0, 1.0), (-1.0, 1.0), (-1.0, 5.0)]], false)
            }
            Self::Close => (&[], &[&[(-3.5, -3.5), (3.5, 3.5)], &[(-3.5, 3.5), (3.5, -3.5)]], false),
        }
    }

    pub fn paint(self, ui: &Ui, rect: Rect, color: Color32) {
        let (fills, lines, is_mirrored) = self.paths();
        let side = if is_mirrored { -1.0 } else { 1.0 };
        let place = |path: &Path| path.iter().map(|&(x, y)| rect.center() + vec2(x * side, y)).collect();
        ui.painter().extend(fills.iter().map(|path| Shape::convex_polygon(place(path), color, Stroke::NONE)));
        ui.painter().extend(lines.iter().map(|path| Shape::line(place(path), Stroke::new(1.4, color))));
    }
}

/// A button with a face, for the things that people came to press.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, size: Vec2) -> Response {
    let response = ui.add(egui::Button::new("").min_size(size)).accessible_name(name);
    icon.paint(ui, response.rect, ui.style().interact(&response).text_color());
    response
}

/// A button that stays in the background until it is pointed at.
pub fn quiet_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(20.0, 18.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    let is_lit = response.hovered() || response.has_focus();
    if is_lit {
        ui.painter().rect(rect, 4, colors(ui).hovered, Stroke::NONE, StrokeKind::Inside);
    }
    icon.paint(ui, rect, if is_lit { colors(ui).strong } else { colors(ui).weak });
    response.on_hover_text(name)
}

/// The stretch of a slider along which its handle moves.
pub fn rail(slider: &Response) -> Rect {
    slider.rect.shrink2(vec2(slider.rect.height() / 2.5, 0.0))
}

/// Where a slider was tapped, from 0 to 1. egui misses a press and a release that fall within one frame.
pub fn tap(slider: &Response) -> Option<f32> {
    let is_tap = |input: &egui::InputState| input.pointer.primary_pressed() && input.pointer.primary_clicked();
    let pointer = slider.hover_pos().filter(|_| slider.ctx.input(is_tap))?;
    Some(egui::remap_clamp(pointer.x, rail(slider).x_range(), 0.0..=1.0))
}

/// A framed band above the panes, for what leads through them.
pub fn strip(ui: &mut Ui, key: &'static str, text: Text, contents: impl FnOnce(&mut Ui)) {
    // With the menu and the transport, it leaves a window of 720 the least that the panes need.
    const HEIGHT: f32 = 120.0;
    let frame = Frame::new().fill(colors(ui).pane).stroke(Stroke::new(1.0, colors(ui).accent.gamma_multiply(0.6)));
    let frame = frame.corner_radius(5).inner_margin(Margin::symmetric(8, 3));
    let frame = frame.outer_margin(Margin { left: 4, right: 4, top: 0, bottom: 4 });
    let name = tr!(text, "keys-below-strip");
    resizable(ui, (key, HEIGHT), Axis::Down, name, |ui, panel| _ = panel.frame(frame).show(ui, contents));
}

/// A tinted box with a bar at its left, for something that needs attention.
pub fn callout<R>(ui: &mut Ui, color: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame =
        Frame::new().fill(color.gamma_multiply(0.1)).inner_margin(Margin { left: 8, right: 5, top: 4, bottom: 4 });
    let shown = frame.corner_radius(3).show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    });
    let rect = shown.response.rect;
    ui.painter().rect_filled(Rect::from_min_max(rect.min, pos2(rect.left() + 2.0, rect.bottom())), 1, color);
    shown.inner
}

pub fn explanation(ui: &mut Ui, explanation: &Explanation) {
    ui.label(RichText::new(&explanation.cause).color(colors(ui).error));
    if let Some(fix) = &explanation.fix {
        ui.label(fix);
    }
}

/// Says that a worker failed. Tells whether the person wants it to try again.
pub fn crashed(ui: &mut Ui, crash: &Crash, text: Text) -> bool {
    callout(ui, colors(ui).error, |ui| {
        ui.add(egui::Label::new(crash.message(text)).wrap());
        ui.button(tr!(text, "window-run-again")).clicked()
    })
}

/// A row of words and links that wraps as a sentence does.
pub fn phrase(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        contents(ui);
    });
}

/// What a pane says while it has nothing to show.
pub fn placeholder(ui: &mut Ui, message: String) {
    ui.centered_and_justified(|ui| ui.weak(message));
}

pub fn swatch(ui: &mut Ui, color: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(8.0), Sense::hover());
    ui.painter().rect_filled(rect, 2, color);
}

/// Also tells whether it was dismissed, with Escape or a click outside.
pub fn modal<R>(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let frame = Frame::popup(ui.style()).inner_margin(16).corner_radius(8);
    let shown = egui::Modal::new(egui::Id::unique(("modal", name))).frame(frame).show(ui, |ui| {
        ui.set_width(width.min(ui.content_rect().width() - 64.0));
        ui.spacing_mut().item_spacing.y = 7.0;
        ui.spacing_mut().button_padding.x = 12.0;
        contents(ui)
    });
    let is_dismissed = shown.should_close();
    (shown.inner, is_dismissed)
}

/// At the top left of `area`, and cut short to its width.
pub fn one_line(ui: &Ui, area: Rect, line: String, font: FontId, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(line, font, colour);
    job.wrap = TextWrapping::truncate_at_width(area.width());
    ui.painter().galley(area.min, ui.painter().layout_job(job), colour);
}
