//! What every plot over time has: the shared axis with its zoom, a grid, the cursor and a row for the legend.

use super::axis::{self, Scale};
use super::{PlotAction, PlotData, Plots};
use crate::text::Text;
use crate::timeline::{Timeline, Usage};
use crate::tr;
use crate::ui::focus::{self, Keys};
use crate::ui::legend::{self, Legend, SMALL};
use crate::ui::palette;
use crate::units::Time;
use egui::{
    Align2, Button, Color32, CursorIcon, Mesh, Painter, PointerButton, PopupAnchor, Pos2, Rect, Response, RichText,
    Role, Sense, Shape, Stroke, Tooltip, Ui, WidgetInfo, pos2, vec2,
};
use std::ops::RangeInclusive;

pub const SCALE_WIDTH: f32 = 50.0;
pub const AXIS_HEIGHT: f32 = 15.0;
const BUTTON_WIDTH: f32 = 78.0;
/// Keeps a pause at the very start or end of a run clear of the border.
const INSET: f32 = 7.0;
/// Presses of an arrow key that take the cursor across the plot.
const KEYS_ACROSS: u64 = 50;
const NARROWEST_NANOS: f64 = 10.0;

pub struct Chart<'a> {
    timeline: &'a Timeline,
    pub painter: Painter,
    pub area: Rect,
    pub response: Response,
    legend: Rect,
    start: Time,
    end: Time,
    top: f64,
    keys: Keys,
    /// The cursor, while the plot has the focus. It is then read out as the pointer's place is.
    keyed: Option<Time>,
}

impl Plots {
    /// Fills the space that is left, and applies this frame's zooming and panning.
    pub(super) fn chart<'a>(&mut self, ui: &mut Ui, data: &PlotData<'a>, name: String, text: Text) -> Chart<'a> {
        let (id, whole) = ui.allocate_space(ui.available_size().max(vec2(160.0, 56.0)));
        let area =
            Rect::from_min_max(whole.min + vec2(SCALE_WIDTH, legend::HEIGHT), whole.max - vec2(2.0, AXIS_HEIGHT));
        let response = ui.interact(area, id, Sense::click_and_drag());
        focus::describe(&response, Role::Figure, &name, || axis::clock(data.cursor).to_string());
        let keys = Keys::of(&response);
        let ruler = Rect::from_min_max(area.left_bottom(), whole.max);
        let ruler = ui.interact(ruler, id.with("ruler"), Sense::DRAG).on_hover_cursor(CursorIcon::ResizeHorizontal);
        self.follow(data.cursor);
        self.navigate(ui, &response, &ruler, data, keys);
        ruler.on_hover_text(tr!(text, "plot-axis-help"));

        let mut legend = Rect::from_min_max(pos2(area.left(), whole.top()), area.right_top());
        let corner = legend.with_min_x(legend.right() - BUTTON_WIDTH).with_max_y(legend.bottom() - 1.0);
        legend.max.x = corner.left();
        if self.range.is_none() {
            let (hint, colour) = (tr!(text, "plot-zoom-hint"), ui.visuals().weak_text_color());
            ui.painter().text(corner.right_center(), Align2::RIGHT_CENTER, hint, SMALL, colour);
        } else if ui
            .place(corner, Button::new(RichText::new(tr!(text, "plot-whole-run")).font(SMALL)).small())
            .clicked()
        {
            self.range = None;
        }

        let (start, end) = self.shown(data.end());
        let keyed = response.has_focus().then_some(data.cursor);
        Chart { keys, keyed, ..Chart::new(ui, data.run.0, response, legend, start..=end, true) }
    }

    fn shown(&self, end: Time) -> (Time, Time) {
        self.range.filter(|(start, _)| *start < end).unwrap_or((Time::ZERO, end))
    }

    fn follow(&mut self, cursor: Time) {
        let has_moved = self.cursor.replace(cursor).is_some_and(|previous| previous != cursor);
        if let Some((start, end)) = self.range.filter(|&(start, end)| has_moved && !(start..=end).contains(&cursor)) {
            let new_start = cursor - (end - start).scaled(0.2);
            self.range = Some((new_start, new_start + (end - start)));
        }
    }

    fn navigate(&mut self, ui: &Ui, plot: &Response, ruler: &Response, data: &PlotData, keys: Keys) {
        let run_end = data.end();
        let (start, end) = self.shown(run_end);
        let mut pan = ruler.drag_delta().x;
        if !plot.dragged_by(PointerButton::Primary) {
            pan += plot.drag_delta().x;
        }
        let (mut zoom, mut anchor) = (1.0, 0.0);
        let inner = plot.rect.shrink(INSET);
        if let Some(pointer) = plot.hover_pos().or(ruler.hover_pos()) {
            let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
            zoom = f64::from(pinch * (scroll.y / 150.0).exp());
            anchor = f64::from(((pointer.x - inner.left()) / inner.width()).clamp(0.0, 1.0));
            pan += scroll.x;
        }
        if keys.closer != keys.down {
            zoom = 2_f64.powi((keys.closer - keys.down) as i32);
            anchor = (data.cursor - start).share_of(end - start).min(1.0);
        }
        if plot.double_clicked() {
            self.range = None;
        } else if zoom != 1.0 || pan != 0.0 {
            let (span, all) = ((end - start).nanos() as f64, run_end.nanos() as f64);
            let new_span = (span / zoom).max(NARROWEST_NANOS).min(all);
            let shift = (span - new_span) * anchor - f64::from(pan / inner.width()) * new_span;
            let start = Time::from_nanos((start.nanos() as f64 + shift).clamp(0.0, all - new_span).round() as u64);
            self.range = (new_span < all).then(|| (start, start + Time::from_nanos(new_span.round() as u64)));
        }
    }
}

impl<'a> Chart<'a> {
    /// One that cannot be zoomed, and has no legend.
    pub fn fixed(
        ui: &Ui,
        timeline: &'a Timeline,
        area: Rect,
        range: RangeInclusive<Time>,
        name: String,
        has_axis: bool,
    ) -> Self {
        let response = ui.interact(area, ui.make_persistent_id(area.top().to_bits()), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, &name));
        Self::new(ui, timeline, response, Rect::NOTHING, range, has_axis)
    }

    fn new(
        ui: &Ui,
        timeline: &'a Timeline,
        response: Response,
        legend: Rect,
        range: RangeInclusive<Time>,
        has_axis: bool,
    ) -> Self {
        let (area, (start, end)) = (response.rect, range.into_inner());
        ui.painter().rect_filled(area, 3, palette::canvas(ui.visuals()));
        let (painter, keys) = (ui.painter_at(area), Keys::default());
        let chart = Self { timeline, painter, area, response, legend, start, end, top: 1.0, keys, keyed: None };
        chart.mark_times(ui, has_axis);
        chart
    }

    /// Raises the floor of the plot, and gives the room below it.
    pub fn take_band(&mut self, height: f32) -> Rect {
        let band;
        (self.area, band) = self.area.split_top_bottom_at_y(self.area.bottom() - height);
        band
    }

    /// From a line down to the floor.
    pub fn fill(&self, line: &[Pos2], colour: Color32) {
        let mut mesh = Mesh::default();
        for &point in line {
            let next = mesh.vertices.len() as u32;
            mesh.colored_vertex(point, colour);
            mesh.colored_vertex(pos2(point.x, self.area.bottom()), colour);
            if next > 0 {
                mesh.add_triangle(next - 2, next - 1, next);
                mesh.add_triangle(next - 1, next, next + 1);
            }
        }
        self.painter.add(mesh);
    }

    pub fn read_usage(&self, ui: &Ui, x: f32, usage: Usage, text: Text) {
        self.read_out(ui, x, |ui| {
            ui.strong(self.instant_at(x));
            ui.label(text.usage(usage));
        });
    }

    pub fn range(&self) -> RangeInclusive<Time> {
        self.start..=self.end
    }

    pub fn x(&self, at: Time) -> f32 {
        let share = (at.nanos() as f64 - self.start.nanos() as f64) / (self.end - self.start).nanos() as f64;
        self.area.left() + INSET + share as f32 * self.width()
    }

    pub fn y(&self, value: f64) -> f32 {
        self.area.bottom() - (value / self.top).min(2.0) as f32 * self.area.height()
    }

    pub fn time_at(&self, x: f32) -> Time {
        let share = f64::from(((x - self.area.left() - INSET) / self.width()).clamp(0.0, 1.0));
        self.start + Time::from_nanos(((self.end - self.start).nanos() as f64 * share).round() as u64)
    }

    /// The stretch of time under each column, `width` wide, with the column's middle.
    pub fn columns(&self, width: f32) -> impl Iterator<Item = (f32, RangeInclusive<Time>)> {
        (0..(self.width() / width).ceil() as u32).map(move |column| {
            let left = self.area.left() + INSET + column as f32 * width;
            (left + width / 2.0, self.time_at(left)..=self.time_at(left + width))
        })
    }

    pub fn legend<'u>(&self, ui: &'u Ui) -> Legend<'u> {
        Legend::new(ui, self.legend)
    }

    pub fn set_scale(&mut self, ui: &Ui, scale: Scale) {
        self.top = scale.top;
        for (mark, label) in scale.marks {
            let (y, colour) = (self.y(mark), palette::caption(ui.visuals().dark_mode));
            self.painter.hline(self.area.x_range(), y, grid(ui));
            ui.painter().text(pos2(self.area.left() - 5.0, y), Align2::RIGHT_CENTER, label, SMALL, colour);
        }
    }

    /// Says why there is nothing to see.
    pub fn explain(&self, ui: &Ui, message: String) {
        let colour = palette::caption(ui.visuals().dark_mode);
        let galley = self.painter.layout(message, egui::TextStyle::Body.resolve(ui.style()), colour, self.width());
        self.painter.galley(self.area.center() - galley.size() / 2.0, galley, colour);
    }

    pub fn cursor(&self, ui: &Ui, at: Time) {
        if self.range().contains(&at) {
            let (x, top, colour) = (self.x(at), self.area.top(), palette::emphasis(ui.visuals().dark_mode));
            self.painter.vline(x, self.area.y_range(), (1.0, colour));
            let head = vec![pos2(x - 4.5, top), pos2(x + 4.5, top), pos2(x, top + 6.0)];
            self.painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
        }
    }

    /// Where the pointer rests, unless it is dragging, or else where the keys have led.
    pub fn pointer(&self) -> Option<Pos2> {
        let keyed = self.keyed.filter(|at| self.range().contains(at)).map(|at| pos2(self.x(at), self.area.top()));
        self.response.hover_pos().or(keyed).filter(|_| !self.response.dragged())
    }

    pub fn read_out(&self, ui: &Ui, x: f32, contents: impl FnOnce(&mut Ui)) {
        self.painter.vline(x, self.area.y_range(), (1.0, palette::ghost(ui.visuals().dark_mode).gamma_multiply(0.6)));
        let anchor = if self.response.hovered() { PopupAnchor::Pointer } else { pos2(x, self.area.bottom()).into() };
        Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), self.response.id, anchor).gap(14.0).show(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            contents(ui);
            if let Some(clock) = self.timeline.wall_clock(self.time_at(x)) {
                ui.weak(format!("{} {}", clock.date(), clock.time_of_day(self.pixel().min(Time::from_secs(1)))));
            }
        });
    }

    /// The presses of the right arrow, less those of the left.
    pub fn steps(&self) -> isize {
        self.keys.right
    }

    /// A click, a drag or a key moves the cursor.
    pub fn seek(&self, data: &PlotData) -> Option<PlotAction> {
        let is_seeking = self.response.clicked() || self.response.dragged_by(PointerButton::Primary);
        let stride = ((self.end - self.start) / KEYS_ACROSS).max(Time::TICK) * self.keys.right.unsigned_abs() as u64;
        let at = match self.keys {
            Keys { home: true, .. } => Time::ZERO,
            Keys { end: true, .. } => Time::MAX,
            Keys { right: 1.., .. } => data.cursor + stride,
            Keys { right: ..=-1, .. } => data.cursor - stride,
            _ => self.time_at(self.response.interact_pointer_pos().filter(|_| is_seeking)?.x),
        };
        let at = at.min(data.run.0.end);
        (at != data.cursor).then_some(PlotAction::Seek(at))
    }

    /// The instant under `x`, with no more digits than a pixel can tell apart.
    pub fn instant_at(&self, x: f32) -> String {
        let step = axis::time_steps().take_while(|step| *step <= self.pixel()).last().unwrap_or(Time::TICK).nanos();
        axis::instant(Time::from_nanos(self.time_at(x).nanos() / step * step))
    }

    fn pixel(&self) -> Time {
        (self.end - self.start).scaled(f64::from(1.0 / self.width()))
    }

    fn width(&self) -> f32 {
        self.area.width() - 2.0 * INSET
    }

    fn mark_times(&self, ui: &Ui, has_labels: bool) {
        let colour = palette::caption(ui.visuals().dark_mode);
        for (at, label) in axis::time_marks(self.timeline, self.range(), self.width()) {
            self.painter.vline(self.x(at), self.area.y_range(), grid(ui));
            if !has_labels {
                continue;
            }
            let label = ui.painter().layout_no_wrap(label, SMALL, colour);
            let left = (self.x(at) - label.size().x / 2.0).min(self.area.right() - label.size().x);
            ui.painter().galley(
                pos2(left.max(self.area.left() - SCALE_WIDTH), self.area.bottom() + 1.0),
                label,
                colour,
            );
        }
    }
}

fn grid(ui: &Ui) -> Stroke {
    Stroke::new(1.0, palette::tint(palette::ghost(ui.visuals().dark_mode), 0.16, ui.visuals()))
}
