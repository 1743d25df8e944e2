//! The Java editor: colours, line numbers, the current line, and errors at their place.

use super::screen::Facts;
use crate::java::{self, CompileError, ErrorKind, Token};
use crate::simulation::Refusal;
use crate::tr;
use crate::ui::action::Action;
use crate::ui::focus::Keyed;
use crate::ui::theme::{Colors, colors};
use crate::ui::widgets::{callout, explanation};
use egui::text::{CCursor, CCursorRange, LayoutJob, TextFormat};
use egui::text_edit::TextEditOutput;
use egui::{
    Align2, ComboBox, Event, FontId, Frame, Id, Key, Margin, Panel, Rect, ScrollArea, Shape, Stroke, TextEdit,
    TextStyle, Ui, pos2, vec2,
};

#[derive(Default)]
pub struct Editor {
    /// Each session gets a text field of its own, or undo would bring back another session's program.
    number: u64,
    highlighted: Option<(bool, LayoutJob)>,
    /// The line that was last scrolled to, so that reading elsewhere is left in peace.
    followed: Option<u32>,
    /// Tab indents once the text has been clicked or typed in. Until then it passes through, as it does any control.
    is_editing: bool,
}

impl Editor {
    pub fn successor(&self) -> Self {
        Self { number: self.number + 1, ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, code: &str, method: Option<&str>, facts: Facts, actions: &mut Vec<Action>) {
        let source = &facts.session.inputs.source;
        let refused = facts.runs.refused.as_deref().and_then(|refused| match &refused.refusal {
            Refusal::Java(error) => Some((error, refused)),
            _ => None,
        });
        let mut jump = false;
        // An empty editor shows its hint, which says more than the refusal does.
        if let Some((error, refused)) = refused.filter(|_| !code.trim().is_empty()) {
            let frame = Frame::new().outer_margin(Margin { top: 3, ..Margin::ZERO });
            Panel::bottom("error").frame(frame).show_separator_line(false).show(ui, |ui| {
                jump = problem(ui, error, &refused.refusal, facts, actions);
            });
        } else if let Some((method, shown)) = method.zip(facts.runs.shown()) {
            method_picker(ui, method, &shown.methods, facts, actions);
        }
        // Places in a text that has been edited since would be wrong.
        let error = refused
            .filter(|(error, refused)| error.has_place() && refused.inputs.source == *source)
            .map(|(error, _)| error);
        let moment =
            facts.scenes.moment.as_ref().filter(|moment| moment.run.inputs.source == *source && !facts.is_stale());
        let line = moment.and_then(|moment| moment.scene.line);

        let font = TextStyle::Monospace.resolve(ui.style());
        let digits = (code.matches('\n').count() + 1).to_string().len().max(2);
        let gutter = digits as f32 * ui.fonts_mut(|fonts| fonts.glyph_width(&font, '0')) + 18.0;
        let area = ui.available_rect_before_wrap();
        let margin =
            Marks { painter: ui.painter_at(area.expand2(vec2(3.0, 0.0))), area, gutter, font, colors: colors(ui) };
        let band = margin.painter.add(Shape::Noop);
        ui.scope_builder(egui::UiBuilder::new().max_rect(area.with_min_x(area.left() + gutter)), |ui| {
            ScrollArea::both().id_salt(self.number).auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                let mut field = self.field(ui, code, facts, actions);
                margin.numbers(&field, line, error.map(|error| error.line));
                let focus = error.map(|error| error.line).or(line);
                if let Some(row) = focus.and_then(|line| row_rect(&field, line)) {
                    let color = if error.is_some() { margin.colors.error } else { margin.colors.accent };
                    let across = Rect::from_x_y_ranges(area.x_range(), row.y_range());
                    margin.painter.set(band, Shape::rect_filled(across, 2, color.gamma_multiply(0.14)));
                    if jump || (self.followed != focus && !field.response.has_focus()) {
                        let in_view = Rect::from_x_y_ranges(ui.clip_rect().shrink(20.0).x_range(), row.y_range());
                        ui.scroll_to_rect(in_view.expand2(vec2(0.0, row.height())), None);
                    }
                }
                self.followed = focus;
                if let Some(error) = error {
                    underline(ui, &mut field, code, error, jump);
                }
            });
        });
    }

    fn field(
        &mut self,
        ui: &mut Ui,
        code: &str,
        Facts { text, .. }: Facts,
        actions: &mut Vec<Action>,
    ) -> TextEditOutput {
        let mut edited = code.to_owned();
        let mut layouter = |ui: &Ui, buffer: &dyn egui::TextBuffer, _: f32| {
            let is_dark = ui.visuals().dark_mode;
            self.highlighted.take_if(|(was_dark, job)| *was_dark != is_dark || job.text != buffer.as_str());
            let (_, job) = self.highlighted.get_or_insert_with(|| (is_dark, highlight(ui, buffer.as_str())));
            ui.painter().layout_job(job.clone())
        };
        let field = TextEdit::multiline(&mut edited)
            .id(Id::unique(("program", self.number)))
            .code_editor()
            .lock_focus(self.is_editing)
            .frame(Frame::NONE)
            .hint_text(tr!(text, "window-program-hint"))
            .desired_width(ui.available_width())
            .desired_rows(1)
            .min_size(ui.available_size())
            .layouter(&mut layouter)
            .show(ui);
        Clone::clone(&*field.response).accessible_name(tr!(text, "window-program"));
        let is_touched = |event: &Event| match event {
            Event::Key { key, pressed, .. } => *pressed && !matches!(key, Key::Tab | Key::ShiftLeft | Key::ShiftRight),
            Event::PointerButton { .. } | Event::Text(_) | Event::Paste(_) => true,
            _ => false,
        };
        self.is_editing =
            field.response.has_focus() && (self.is_editing || ui.input(|input| input.events.iter().any(is_touched)));
        if edited != code {
            // A paste from Windows would otherwise leave an unseen character at the end of each line.
            actions.push(Action::SetCode(edited.replace("\r\n", "\n")));
        }
        field
    }
}

fn highlight(ui: &Ui, code: &str) -> LayoutJob {
    let (colors, font) = (colors(ui), TextStyle::Monospace.resolve(ui.style()));
    let mut job = LayoutJob::default();
    let mut append = |part: &str, color| job.append(part, 0.0, TextFormat::simple(font.clone(), color));
    let mut done = 0;
    for (span, token) in java::highlight(code) {
        let color = match token {
            Token::Keyword => colors.keyword,
            Token::Type | Token::Annotation => colors.type_name,
            Token::String => colors.string,
            Token::Number => colors.number,
            Token::Comment => colors.weak,
        };
        append(&code[done..span.start], colors.text);
        done = span.end;
        append(&code[span], color);
    }
    append(&code[done..], colors.text);
    job
}

/// Lines are never wrapped, so a row is a line.
fn row_rect(field: &TextEditOutput, line: u32) -> Option<Rect> {
    let row = field.galley.rows.get((line as usize).checked_sub(1)?)?;
    Some(row.rect().translate(field.galley_pos.to_vec2()))
}

/// Paints in the margin, which stays put while the text scrolls sideways.
struct Marks {
    painter: egui::Painter,
    area: Rect,
    gutter: f32,
    font: FontId,
    colors: &'static Colors,
}

impl Marks {
    fn numbers(&self, field: &TextEditOutput, current: Option<u32>, faulty: Option<u32>) {
        let rows = &field.galley.rows;
        let first = rows.partition_point(|row| field.galley_pos.y + row.rect().bottom() < self.area.top());
        for line in first as u32 + 1.. {
            let Some(row) = row_rect(field, line).filter(|row| row.top() < self.area.bottom()) else { return };
            let (left, middle) = (self.area.left(), row.center().y);
            let color = if Some(line) == faulty {
                self.colors.error
            } else if Some(line) == current {
                let arrow =
                    vec![pos2(left + 2.0, middle - 4.0), pos2(left + 8.0, middle), pos2(left + 2.0, middle + 4.0)];
                self.painter.add(Shape::convex_polygon(arrow, self.colors.accent, Stroke::NONE));
                self.colors.accent
            } else {
                self.colors.weak.gamma_multiply(0.75)
            };
            self.painter.text(
                pos2(left + self.gutter - 8.0, middle),
                Align2::RIGHT_CENTER,
                line,
                self.font.clone(),
                color,
            );
        }
    }
}

/// A wavy line under the error, as far as the end of its line. `jump` also puts the text cursor there.
fn underline(ui: &Ui, field: &mut TextEditOutput, code: &str, error: &CompileError, jump: bool) {
    let (Some(before), Some(faulty)) = (code.get(..error.span.start), code.get(error.span.clone())) else { return };
    let start = before.chars().count();
    let end = start + faulty.chars().take_while(|&letter| letter != '\n').count();
    let place = |index: usize| field.galley.pos_from_cursor(CCursor::new(index)).translate(field.galley_pos.to_vec2());
    let (from, to) = (place(start), place(end));
    let teeth = ((to.left() - from.left()).clamp(8.0, 2000.0) / 2.0) as usize;
    let wave = (0..=teeth).map(|tooth| from.left_bottom() + vec2(2.0 * tooth as f32, -2.0 * (tooth % 2) as f32));
    ui.painter().add(Shape::line(wave.collect(), Stroke::new(1.2, colors(ui).error)));
    if jump {
        field.state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(start))));
        field.state.clone().store(ui, field.response.id);
        field.response.request_focus();
        ui.scroll_to_rect(from.expand(24.0), None);
    }
}

/// Tells whether the person asked to be taken to the error.
fn problem(
    ui: &mut Ui,
    error: &CompileError,
    refusal: &Refusal,
    Facts { text, .. }: Facts,
    actions: &mut Vec<Action>,
) -> bool {
    if let ErrorKind::ChooseMethod { candidates } | ErrorKind::NoSuchEntry { candidates, .. } = &error.kind
        && !candidates.is_empty()
    {
        callout(ui, colors(ui).accent, |ui| {
            ui.label(tr!(text, "window-choose-method"));
            ScrollArea::vertical().max_height(90.0).keyed(ui, text, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for name in candidates {
                        if ui.button(method_label(name, candidates)).clicked() {
                            actions.push(Action::SetMethod(name.clone()));
                        }
                    }
                });
            });
        });
        return false;
    }
    callout(ui, colors(ui).error, |ui| {
        let jump = error.has_place()
            && ui.link(tr!(text, "window-error-place", line = error.line, column = error.column)).clicked();
        explanation(ui, &text.refusal(refusal));
        jump
    })
}

fn method_picker(ui: &mut Ui, current: &str, methods: &[String], Facts { text, .. }: Facts, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        let label = ui.weak(tr!(text, "window-method"));
        let list = ComboBox::from_id_salt("method").selected_text(method_label(current, methods)).show_ui(ui, |ui| {
            for name in methods {
                if ui.selectable_label(name == current, method_label(name, methods)).clicked() {
                    actions.push(Action::SetMethod(name.clone()));
                }
            }
        });
        list.response.labelled_by(label.id);
    });
}

/// Leaves the class out where all the methods are of one.
fn method_label(name: &str, all: &[String]) -> String {
    match name.rsplit_once('.') {
        Some((class, method))
            if all.iter().all(|other| other.rsplit_once('.').is_some_and(|(other, _)| other == class)) =>
        {
            format!("{method}()")
        }
        _ => format!("{name}()"),
    }
}
