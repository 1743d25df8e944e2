//! A table of names and figures, which may be a tree. Only the rows in view are made.

use crate::text::Text;
use crate::tr;
use crate::ui::focus::{self, Keys};
use crate::ui::theme::colors;
use crate::ui::widgets::Icon;
use egui::style::ScrollAnimation;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Rect, Role, ScrollArea, Sense, StrokeKind, TextFormat, Ui, WidgetInfo, vec2};

const ROW: f32 = 19.0;
const COLUMN: f32 = 92.0;
const INDENT: f32 = 16.0;
const SCROLL_BAR: f32 = 9.0;
const FONT: FontId = FontId::proportional(13.0);

#[derive(Default)]
pub struct Line {
    pub name: String,
    /// Follows the name, more quietly.
    pub note: String,
    pub figures: Vec<String>,
    /// The length of the bar behind the name, from 0 to 1.
    pub share: f64,
    /// `None` outside a tree.
    pub depth: Option<usize>,
    /// `None` with nothing under it.
    pub is_open: Option<bool>,
    pub is_selected: bool,
}

impl Line {
    fn words(&self) -> String {
        let parts = [&self.name, &self.note].into_iter().chain(&self.figures).filter(|part| !part.is_empty());
        parts.map(String::as_str).collect::<Vec<_>>().join(", ")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Click {
    Select,
    Toggle,
}

/// Names rise and figures fall, unless it is reversed. Column 0 has the names.
#[derive(Clone, Copy, PartialEq)]
pub struct Sort {
    pub column: usize,
    pub is_reversed: bool,
}

pub struct Table<'a> {
    /// The ids of the messages over the names and over each figure. The first also tells it from other tables.
    pub heads: &'a [&'static str],
    pub sort: Option<&'a mut Sort>,
    pub rows: usize,
    pub text: Text,
}

impl Table<'_> {
    pub fn show(mut self, ui: &mut Ui, line: impl Fn(usize) -> Line) -> Option<(usize, Click)> {
        let width = (ui.available_width() - SCROLL_BAR).max(0.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        self.header(ui, width);
        let area = ScrollArea::vertical().id_salt(self.heads[0]).auto_shrink(false).min_scrolled_height(0.0);
        let list = focus::list(ui, ui.available_rect_before_wrap(), ui.make_persistent_id(self.heads[0]));
        let (keys, last) = (Keys::of(&list), self.rows.checked_sub(1)?);
        let before = ui.data(|data| data.get_temp(list.id)).unwrap_or(0).min(last);
        let current = keys.row(before, self.rows, (list.rect.height() / ROW) as usize);
        focus::describe(&list, Role::List, &tr!(self.text, "keys-rows", head = tr!(self.text, self.heads[0])), || {
            line(current).words()
        });
        let rows = |ui: &mut Ui, range: std::ops::Range<usize>| {
            if list.gained_focus() || current != before {
                let top = ui.max_rect().top() + (current as f32 - range.start as f32) * ROW;
                let row = ui.max_rect().with_min_y(top).with_max_y(top + ROW);
                ui.scroll_to_rect_animation(row, None, ScrollAnimation::none());
            }
            let is_current = |index| index == current && list.has_focus();
            range.filter_map(|index| Some((index, self.row(ui, width, &line(index), is_current(index))?))).last()
        };
        let clicked = area.show_rows(ui, ROW, self.rows, rows).inner;
        ui.data_mut(|data| _ = data.insert_temp(list.id, clicked.map_or(current, |(index, _)| index)));
        let toggles = keys.right != 0 && line(current).is_open == Some(keys.right < 0);
        let keyed = toggles.then_some(Click::Toggle).or(keys.enter.then_some(Click::Select));
        clicked.or(keyed.map(|click| (current, click)))
    }

    fn cell(&self, row: Rect, column: usize) -> Rect {
        let right = row.right() - (self.heads.len() - 1 - column) as f32 * COLUMN;
        row.with_max_x(right).with_min_x(if column == 0 { row.left() } else { right - COLUMN })
    }

    fn header(&mut self, ui: &mut Ui, width: f32) {
        let (id, rect) = ui.allocate_space(vec2(width, ROW + 2.0));
        ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (1.0, colors(ui).line));
        for (column, head) in self.heads.iter().enumerate() {
            let (cell, mut name) = (self.cell(rect, column), tr!(self.text, head));
            let (sense, role) =
                if self.sort.is_some() { (Sense::click(), Role::Button) } else { (Sense::hover(), Role::Label) };
            let (mut response, help) = (ui.interact(cell, id.with(column), sense), format!("{head}-help"));
            response.widget_info(|| WidgetInfo::labeled(role, true, &name));
            if self.text.has(&help) {
                response = response.on_hover_text(tr!(self.text, &help));
            }
            let mut is_lit = response.has_focus();
            if let Some(sort) = &mut self.sort {
                if response.clicked() {
                    **sort = Sort { column, is_reversed: sort.column == column && !sort.is_reversed };
                    ui.request_repaint();
                }
                if sort.column == column {
                    name += if sort.is_reversed == (column == 0) { " ↓" } else { " ↑" };
                }
                is_lit |= response.hovered() || sort.column == column;
            }
            write(ui, cell, column, name, if is_lit { colors(ui).strong } else { colors(ui).weak });
        }
    }

    fn row(&self, ui: &mut Ui, width: f32, line: &Line, is_current: bool) -> Option<Click> {
        let ((rect, response), colors) = (ui.allocate_exact_size(vec2(width, ROW), Sense::CLICK), colors(ui));
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, line.is_selected, line.words()));
        let (painter, names) = (ui.painter(), self.cell(rect, 0));
        if line.is_selected || response.hovered() {
            painter.rect_filled(rect, 3, if line.is_selected { colors.selection } else { colors.control });
        }
        if is_current {
            painter.rect_stroke(rect, 3, (1.5, colors.strong), StrokeKind::Inside);
        }
        let indent = line.depth.map_or(4.0, |depth| ((depth + 1) as f32 * INDENT + 2.0).min(names.width() / 2.0));
        let names = names.with_min_x(names.left() + indent);
        let bar = names.with_max_x(names.left() + names.width() * line.share.clamp(0.0, 1.0) as f32);
        painter.rect_filled(bar.shrink2(vec2(0.0, 2.0)), 2, colors.accent.gamma_multiply(0.14));

        let mut job = LayoutJob::simple_singleline(line.name.clone(), FONT, colors.text);
        job.append(&line.note, 10.0, TextFormat::simple(FONT, colors.weak));
        job.wrap = TextWrapping::truncate_at_width(names.width() - 4.0);
        let galley = painter.layout_job(job);
        painter.galley(names.left_center() + vec2(2.0, -galley.size().y / 2.0), galley.clone(), colors.text);
        for (figure, column) in line.figures.iter().zip(1..) {
            write(ui, self.cell(rect, column), column, figure.clone(), colors.text);
        }

        let mut click = response.clicked().then_some(Click::Select);
        if let Some(is_open) = line.is_open {
            let place = rect.with_min_x(names.left() - INDENT - 2.0).with_max_x(names.left());
            let knob = ui.interact(place, response.id.with("knob"), Sense::CLICK);
            let (id, icon) = if is_open { ("graph-fold", Icon::Fold) } else { ("graph-expand", Icon::Unfold) };
            knob.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(self.text, id, item = &line.name)));
            icon.paint(ui, place, if knob.hovered() { colors.strong } else { colors.weak });
            click = (knob.clicked() || response.double_clicked()).then_some(Click::Toggle).or(click);
        }
        if galley.elided {
            response.on_hover_text(format!("{} {}", line.name, line.note));
        }
        click
    }
}

fn write(ui: &Ui, cell: Rect, column: usize, words: String, colour: Color32) {
    let align = if column == 0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    ui.painter().text(align.pos_in_rect(&cell.shrink2(vec2(5.0, 0.0))), align, words, FONT, colour);
}
