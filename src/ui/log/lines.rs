//! The lines of a log, wrapped. It scrolls by line numbers, since a million lines are too many for an offset in points.

use crate::hotspot::Lines;
use crate::hotspot::log::gc_id;
use crate::text::Text;
use crate::tr;
use crate::ui::focus::{self, Keys};
use crate::ui::theme::colors;
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align2, CursorIcon, Event, FontId, Label, Rect, Response, RichText, Role, Sense, StrokeKind, Ui, UiBuilder,
    WidgetInfo, pos2, vec2,
};
use std::ops::Range;

const FONT: FontId = FontId::monospace(11.0);
const ROW: f32 = 14.0;
const NOTE: f32 = 17.0;
const BAR: f32 = 9.0;
const THUMB: f32 = 22.0;
/// Laying out a line costs by its length.
const LONGEST_LINE: usize = 1500;

#[derive(Default)]
pub struct LineView {
    /// Lines above the first in view.
    above: usize,
    scrolled: f32,
    followed: Option<Range<usize>>,
    sought: Option<usize>,
}

impl LineView {
    pub fn go_to(&mut self, line: usize) {
        self.sought = Some(line);
    }

    /// Follows `pause` when its lines change. Gives the pause whose lines were clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        lines: &Lines,
        lines_of_pause: &[Range<usize>],
        pause: Option<usize>,
        text: Text,
    ) -> Option<usize> {
        let (id, whole) = ui.allocate_space(ui.available_size().max(vec2(80.0, 2.0 * THUMB)));
        let marked = pause.and_then(|index| lines_of_pause.get(index)).cloned();
        let id_in_log = marked
            .clone()
            .and_then(|own| lines.from(own.start).take(own.len()).last())
            .and_then(|(_, line)| gc_id(line));
        let whole = match pause.zip(id_in_log).filter(|&(index, logged)| index as u64 != logged) {
            Some((index, logged)) => note_numbering(ui, whole, index, logged, text),
            None => whole,
        };
        let (area, bar) = whole.split_left_right_at_x(whole.right() - BAR);
        if marked != self.followed {
            self.above = marked.as_ref().map_or(0, |marked| marked.start.saturating_sub(2));
            self.followed.clone_from(&marked);
        }
        if let Some(line) = self.sought.take() {
            self.above = line.saturating_sub(1);
        }
        self.scroll(ui, whole, bar, lines.count(), text);
        let list = focus::list(ui, area, id);
        let entered = self.take_keys(&list, lines, text).then(|| pause_of(lines_of_pause, self.above + 1)).flatten();

        let (colors, painter) = (colors(ui), ui.painter_at(area));
        let gutter = 7.0 * lines.count().to_string().len() as f32 + 6.0;
        let (mut top, mut clicked) = (area.top(), entered);
        for (number, line) in lines.from(self.above + 1) {
            let cut = if line.len() > LONGEST_LINE { "…" } else { "" };
            let line = String::from_utf8_lossy(&line[..line.len().min(LONGEST_LINE)]) + cut;
            let galley = painter.layout_job(job(ui, &line, area.width() - gutter - 2.0));
            let row = Rect::from_min_size(pos2(area.left(), top), vec2(area.width(), galley.size().y.max(ROW)));
            let own = pause_of(lines_of_pause, number);
            let response = ui.interact(row.intersect(area), id.with(number), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Row, true, &line));
            if marked.as_ref().is_some_and(|marked| marked.contains(&number)) {
                painter.rect_filled(row, 0, colors.selection.gamma_multiply(0.6));
            } else if response.hovered() && own.is_some() {
                painter.rect_filled(row, 0, colors.hovered);
            }
            painter.text(pos2(area.left() + gutter - 6.0, top), Align2::RIGHT_TOP, number, FONT, colors.weak);
            painter.galley(pos2(area.left() + gutter, top), galley, colors.text);
            response.context_menu(|ui| {
                if ui.button(tr!(text, "log-copy-line")).clicked() {
                    ui.copy_text(line.to_string());
                }
            });
            if own.is_some() && response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                clicked = own;
            }
            if list.has_focus() && number == self.above + 1 {
                painter.rect_stroke(row, 0, (1.0, colors.strong), StrokeKind::Inside);
            }
            top = row.bottom();
            if top >= area.bottom() {
                break;
            }
        }
        // The lines stay where they are.
        clicked.inspect(|&index| self.followed = Some(lines_of_pause[index].clone()))
    }

    /// The keys act on the first line in view. Tells whether it was chosen.
    fn take_keys(&mut self, list: &Response, lines: &Lines, text: Text) -> bool {
        let keys = Keys::of(list);
        // Half a page, since lines wrap.
        self.above = keys.row(self.above, lines.count(), (list.rect.height() / ROW / 2.0) as usize);
        let first = || lines.from(self.above + 1).next().map(|(_, line)| String::from_utf8_lossy(line).into_owned());
        focus::describe(list, Role::List, &tr!(text, "keys-log-lines"), || first().unwrap_or_default());
        if list.has_focus() && list.ctx.input(|input| input.events.contains(&Event::Copy)) {
            list.ctx.copy_text(first().unwrap_or_default());
        }
        keys.enter
    }

    fn scroll(&mut self, ui: &Ui, whole: Rect, bar: Rect, count: usize, text: Text) {
        let last = count.saturating_sub(1);
        if ui.rect_contains_pointer(whole) {
            self.scrolled -= ui.input(|input| input.smooth_scroll_delta().y) / ROW;
            self.above = self.above.saturating_add_signed(self.scrolled as isize);
            self.scrolled = self.scrolled.fract();
        }
        let response = ui.interact(bar, ui.make_persistent_id("log-bar"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, tr!(text, "log-scroll")));
        let travel = bar.shrink2(vec2(0.0, THUMB / 2.0)).y_range();
        if let Some(pointer) = response.interact_pointer_pos() {
            self.above = (f64::from(egui::remap_clamp(pointer.y, travel, 0.0..=1.0)) * last as f64) as usize;
        }
        self.above = self.above.min(last);
        let centre = pos2(bar.center().x, egui::lerp(travel, self.above as f32 / last.max(1) as f32));
        ui.painter().rect_filled(bar.shrink2(vec2(2.0, 0.0)), 2, colors(ui).control);
        ui.painter().rect_filled(Rect::from_center_size(centre, vec2(BAR - 4.0, THUMB)), 2, colors(ui).weak);
    }
}

/// Tells why the log has another number for a pause than the window has. Gives the room that is left above.
fn note_numbering(ui: &mut Ui, whole: Rect, index: usize, logged: u64, text: Text) -> Rect {
    let (rest, row) = whole.split_top_bottom_at_y(whole.bottom() - NOTE);
    let note = tr!(text, "log-numbering", index = index.to_string(), logged = logged.to_string());
    let label = Label::new(RichText::new(note).small().color(colors(ui).text)).truncate();
    let mut footer = ui.new_child(UiBuilder::new().max_rect(row.with_min_y(row.top() + 2.0)));
    footer.add(label).on_hover_text(tr!(text, "log-numbering-help"));
    rest
}

fn pause_of(lines_of_pause: &[Range<usize>], line: usize) -> Option<usize> {
    let index = lines_of_pause.partition_point(|lines| lines.start <= line).checked_sub(1)?;
    lines_of_pause[index].contains(&line).then_some(index)
}

/// The decorations of unified logging are paler than the message.
fn job(ui: &Ui, line: &str, width: f32) -> LayoutJob {
    let decorated = line.find("] ").filter(|_| line.starts_with('[') && !line.contains("secs]"));
    let (decorations, message) = line.split_at(decorated.map_or(0, |end| end + 1));
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    for (part, colour) in [(decorations, colors(ui).weak), (message, colors(ui).text)] {
        job.append(part, 0.0, TextFormat { line_height: Some(ROW), ..TextFormat::simple(FONT, colour) });
    }
    job
}
